"""The `elboroom` command. `run` never loads Qt."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

# OpenBLAS's threads wait for each other, so beside the window or any busy program they are far slower than one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from .. import engine
from ..engine.base.messages import InputError, say
from ..engine.files import json_text, targets
from ..engine.files.documents import write_document
from ..engine.importing.choices import Unclear
from .commands import export as export_command
from .commands import flags, report
from .commands.check import check


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="elboroom",
        description="Open ELBO Room's window.",
        epilog="Without the window, there are: run, check, export, render and desktop-entry. Each takes --help.",
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a model, or data for a new one; without it, an example"
    )
    parser.add_argument("--watch", action="store_true", help="follow FILE as a training loop overwrites it")
    parser.add_argument("--version", action="store_true", help="print the version")
    flags.add_data(parser)
    return parser


def _run_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="elboroom run", description="Run an algorithm on a document.")
    parser.add_argument("file", metavar="FILE")
    flags.add_run(parser, required=True)
    flags.add_data(parser)
    parser.add_argument("--json", action="store_true", help="print the whole result as JSON")
    parser.add_argument("--save", metavar="OUT", help="save the document, with the learned model if there is one")
    return parser


def _run(options: argparse.Namespace) -> None:
    if options.save:  # before the run, which may be long
        if options.data != options.file:
            targets.require_not_read(Path(options.save), [options.data])
        targets.require_room_for_document(Path(options.save))
    document = flags.with_run(flags.load(options), options)
    result = engine.run(document, document.algorithm, steps=options.steps, evidence=options.json)
    if options.save:
        write_document(result.document, Path(options.save))
    if options.json:
        sys.stdout.writelines(json_text.pieces({key: getattr(result, key) for key in result.keys()}))  # noqa: SIM118
        print()
    else:
        print(report.summary(result))


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if arguments[:1] == ["run"]:
            _run(_run_parser().parse_args(arguments[1:]))
            sys.stdout.flush()
            return 0
        if arguments[:1] == ["export"]:
            return export_command.main(arguments[1:])
        if arguments[:1] == ["render"]:
            return int(import_module(".commands.render", __package__).main(arguments[1:]))
        if arguments[:1] == ["check"]:
            check(arguments[1:])
            return 0
        if arguments[:1] == ["desktop-entry"]:
            return int(import_module(".system.desktop_entry", __package__).main(arguments[1:]))
        options = _window_parser().parse_args(arguments)
        if options.version:
            print("elboroom", import_module("importlib.metadata").version("elboroom"))
            return 0
        if options.watch and not options.file:
            raise InputError(say("--watch needs the FILE to follow."))
        choices = flags.choices(options)
        import_module(".system.desktop", __package__).require_qt()
        gc.disable()  # the window collects for itself, and nothing that is loading now is garbage
        launch = import_module(".launch", __package__)
        return int(launch.open_window(options.file, options.data, choices, watch=options.watch))
    except Unclear as unclear:
        print(f"elboroom: {unclear.message} {flags.advice(unclear)}", file=sys.stderr)
    except InputError as error:
        print(f"elboroom: {error}", file=sys.stderr)
    except MemoryError:
        print("elboroom: There is not enough memory for this model and data.", file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except KeyboardInterrupt:
        return 130
    return 1
