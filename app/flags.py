"""The flags that say how to read a model and its data, which every command shares."""

import argparse
import shlex
from dataclasses import fields

from .. import engine
from ..engine.document import Document
from ..engine.importing.choices import Choices, Unclear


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


def choices(options: argparse.Namespace) -> Choices:
    return Choices.of({choice.name: getattr(options, choice.name) for choice in fields(Choices)})


def load(options: argparse.Namespace) -> Document:
    return engine.load(options.file, options.data, **vars(choices(options)))


def advice(unclear: Unclear) -> str:
    return "Add " + " or ".join(f"{_flag(unclear.choice)} {shlex.quote(answer)}" for answer in unclear.answers)
