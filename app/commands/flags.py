"""The flags that commands share: how to read a model and its data, and what to run."""

import argparse
import shlex
import sys
from dataclasses import fields, replace

from ...engine.base.messages import InputError, quoted, say
from ...engine.catalogue import FAMILIES, entry_for
from ...engine.files import targets
from ...engine.importing.choices import Choices, Unclear
from ...engine.importing.loading import open_source
from ...engine.model.document import Document
from ...engine.model.settings import SEED, build


def _flag(choice: str) -> str:
    return "--" + choice.replace("_", "-")


def _share(text: str) -> float:
    return float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", metavar="FILE", help="data to use in place of the document's")
    group = parser.add_argument_group("how to read the files", "None of these is needed unless a message asks for it.")
    for choice in fields(Choices):
        kind = _share if choice.name == "held_out" else str
        answers, about = choice.metadata["answers"] or None, choice.metadata["about"]
        group.add_argument(_flag(choice.name), type=kind, choices=answers, help=about)


def add_run(parser: argparse.ArgumentParser, *, required: bool) -> None:
    offer = "; ".join(f"{name}: {', '.join(family.algorithms)}" for name, family in FAMILIES.items())
    parser.add_argument("--algorithm", metavar="NAME", required=required, help=offer)
    parser.add_argument("--steps", metavar="N", type=int, help="take exactly N steps, rather than stop at convergence")
    parser.add_argument("--seed", metavar="N", type=int)
    parser.add_argument("--set", metavar="KEY=VALUE", action="append", default=[], help="a setting of the algorithm")


def with_run(document: Document, options: argparse.Namespace) -> Document:
    given = {}
    for assignment in options.set:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(say("--set needs KEY=VALUE, not {given}.", given=quoted(assignment)))
        given[key.strip()] = value.strip()
    if options.algorithm not in (None, document.algorithm):
        document = replace(document, algorithm=options.algorithm, showing="")
    name, built = document.algorithm, build(entry_for(document).settings, given)
    chosen = {**document.settings.get(name, {}), **{key: getattr(built, key) for key in given}}
    seed = document.seed if options.seed is None else SEED.read("seed", options.seed)
    return replace(document, settings={**document.settings, name: chosen}, seed=seed)


def choices(options: argparse.Namespace) -> Choices:
    return Choices.of({choice.name: getattr(options, choice.name) for choice in fields(Choices)})


def load(options: argparse.Namespace) -> Document:
    found, _ = open_source(options.file, options.data, choices(options))
    for note in found.notes:
        print(f"elboroom: {note}", file=sys.stderr)
    return found.document


def require_safe_output(options: argparse.Namespace) -> None:
    targets.require_not_read(options.output, [options.file, options.data])
    targets.require_room_for_export(options.output)


def advice(unclear: Unclear) -> str:
    return "Add " + " or ".join(f"{_flag(unclear.choice)} {shlex.quote(answer)}" for answer in unclear.answers)
