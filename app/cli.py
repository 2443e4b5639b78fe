"""The `elboroom` command. `run` never loads Qt."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from .. import engine
from ..engine.catalogue import ALGORITHMS, entry_for
from ..engine.files import json_text
from ..engine.messages import InputError, quoted, say
from ..engine.settings import build
from . import report
from .check import check


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="elboroom",
        description="Open ELBO Room's window.",
        epilog="To work without the window, see: elboroom run --help, elboroom check --help",
    )
    parser.add_argument("file", metavar="FILE", nargs="?", help="a document; without one, an example opens")
    parser.add_argument("--data", metavar="FILE", help="data to use in place of the document's")
    return parser


def _run_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="elboroom run", description="Run an algorithm on a document.")
    offer = "; ".join(f"{family}: {', '.join(entries)}" for family, entries in ALGORITHMS.items())
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--algorithm", metavar="NAME", required=True, help=offer)
    parser.add_argument("--data", metavar="FILE", help="data to use in place of the document's")
    parser.add_argument("--steps", metavar="N", type=int, help="take exactly N steps, rather than stop at convergence")
    parser.add_argument("--seed", metavar="N", type=int)
    parser.add_argument("--set", metavar="KEY=VALUE", action="append", default=[], help="a setting of the algorithm")
    parser.add_argument("--json", action="store_true", help="print the whole result as JSON")
    parser.add_argument("--save", metavar="OUT", help="save the document, with the learned model if there is one")
    return parser


def _run(options: argparse.Namespace) -> None:
    settings = {}
    for assignment in options.set:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(say("--set needs KEY=VALUE, not {given}.", given=quoted(assignment)))
        settings[key.strip()] = value.strip()
    document = engine.load(options.file, options.data)
    chosen = build(entry_for(replace(document, algorithm=options.algorithm)).settings, settings)
    result = engine.run(
        document,
        options.algorithm,
        steps=options.steps,
        seed=options.seed,
        evidence=options.json,
        **{key: getattr(chosen, key) for key in settings},
    )
    if options.save:
        engine.save(result.document, options.save)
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
        if arguments[:1] == ["check"]:
            check(arguments[1:])
            return 0
        options = _window_parser().parse_args(arguments)
        import_module(".desktop", __package__).require_qt()
        return int(import_module(".launch", __package__).open_window(options.file, options.data))
    except InputError as error:
        print(f"elboroom: {error}", file=sys.stderr)
    except MemoryError:
        print("elboroom: There is not enough memory for this model and data.", file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except KeyboardInterrupt:
        return 130
    return 1
