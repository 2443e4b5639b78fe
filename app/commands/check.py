"""The `elboroom check` command, which never loads Qt."""

import argparse
import sys
from collections.abc import Sequence

from ...engine.diagnosis import closing_words, examine
from ...engine.files import json_text
from ...engine.model.document import CannotRun, Document, Problem
from . import flags


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="elboroom check",
        description="List what is wrong with a model on its data.",
        epilog="The exit status is 1 if the model cannot be run, and otherwise 0, even with warnings.",
    )
    parser.add_argument("file", metavar="FILE")
    flags.add_data(parser)
    parser.add_argument("--json", action="store_true", help="print the problems as a JSON list")
    parser.add_argument("--quick", action="store_true", help="leave out the trial runs of learning and sampling")
    return parser


def _as_json(problem: Problem, document: Document) -> dict[str, object]:
    place = problem.observation
    return {
        "severity": problem.severity,
        "message": str(problem.message),
        "kind": problem.kind or None,
        "nodes": [document.model.names[node] for node in problem.nodes],
        "observation": place and [int(place[0]) + 1, int(place[1]) + 1],
        "fixes": [str(fix.label) for fix in problem.fixes],
    }


def _as_text(problem: Problem) -> str:
    offers = "".join(f"\n  the window offers: {fix.label}" for fix in problem.fixes)
    return f"{problem.severity}: {problem.message}{offers}"


def check(arguments: Sequence[str]) -> None:
    options = _parser().parse_args(arguments)
    document = flags.load(options)
    problems, unchecked = examine(document, run=not options.quick)
    if options.json:
        sys.stdout.writelines(json_text.pieces([_as_json(problem, document) for problem in problems]))
        print(flush=True)
        for message in unchecked:  # beside the list, which holds only problems
            print(message, file=sys.stderr)
    else:
        lines = [*map(_as_text, problems), str(closing_words(problems, unchecked))]
        print("\n".join(filter(None, lines)), flush=True)
    if problems and problems[0].severity == "error":
        raise CannotRun(problems[0])
