"""What is wrong with a model, a fit or a run. The checks load numba, so they are imported only when they run.

Every threshold is listed in docs/diagnosis.md.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..catalogue import family_of, implementation
from ..document import Document, Problem
from ..messages import say
from ..runs.frame import Frame

_MODULES = {"hmm": "diagnosis.hmm", "mixture": "diagnosis.hmm", "boltzmann": "diagnosis.boltzmann"}
_CAUSES = ("mismatch", "diverged", "held-out-falling", "below-baseline")
"""Listed before what may be only their symptoms."""
JUDGED_RUNS = ("em", "gibbs")
NORMAL_WHILE_LEARNING = ("unconverged", "below-baseline", "surprising", "mismatch")


def _checks(name: str, document: Document, *arguments: Any) -> Any:
    module = _MODULES.get(document.model.family)
    return implementation(f"{module}:{name}")(document, *arguments) if module else []


def fit_problems(document: Document) -> Iterator[Problem]:
    """Of a runnable document's model on its data, the quickest to find first."""
    yield from _checks("fit_problems", document)


def run_problems(start: Document, frame: Frame, ended: bool, steered: bool = False) -> list[Problem]:
    """Of the run that went from `start` to this frame. One that was `steered` by hand cannot be replayed from there."""
    return list(_checks("run_problems", start, frame, ended, steered))


def _repeats(later: Problem, earlier: Problem) -> bool:
    if not later.kind or later.kind != earlier.kind:
        return later.message == earlier.message
    return set(earlier.nodes) <= set(later.nodes) and earlier.observation in (None, later.observation)


def combined(*lists: Iterable[Problem]) -> list[Problem]:
    """Errors first, and each thing once: a later list says it in more detail."""
    found: list[Problem] = []
    for later in map(list, lists):
        by_node: dict[int | None, list[Problem]] = {None: later}
        for problem in later:
            for node in problem.nodes:
                by_node.setdefault(node, []).append(problem)
        found = [
            old
            for old in found
            if not any(_repeats(new, old) for new in by_node.get(old.nodes[0] if old.nodes else None, ()))
        ] + later
    unreachable = {problem.nodes for problem in found if problem.kind == "unreachable"}
    found = [problem for problem in found if problem.kind != "unused" or problem.nodes not in unreachable]
    unconverged = [problem for problem in found if problem.kind == "unconverged"]
    found = [problem for problem in found if problem.kind != "unconverged" or problem is unconverged[-1]]
    return sorted(found, key=lambda problem: (problem.severity, problem.kind not in _CAUSES))


def check(document: Document, *, run: bool = True) -> list[Problem]:
    """Everything that is wrong with a model on its data, errors first.

    With `run`, trial runs from this model show how sampling and learning would fare.
    """
    found = family_of(document).problems(document)
    if all(problem.severity != "error" for problem in found):
        found = combined(found, fit_problems(document))
    if run and all(problem.severity != "error" for problem in found):
        for title, problem in _checks("trial_problems", document):
            if not any(_repeats(known, problem) for known in found):
                found.append(replace(problem, message=say("{place}: {cause}", place=title, cause=problem.message)))
    return combined(found)
