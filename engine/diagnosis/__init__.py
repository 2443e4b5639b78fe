"""What is wrong with a model, a fit or a run. Each family brings its own `Checks`.

Every threshold is listed in docs/diagnosis.md.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..base.lazy import lazily
from ..base.messages import Message, joined, say
from ..catalogue import CHECKPOINTS, family_of
from ..model.checks import Finding
from ..model.document import Document, Problem
from ..runs.frame import Frame
from . import timing

_CAUSES = ("backwards", "repeated-time", "time-gap", "mismatch", "diverged", "held-out-falling", "below-baseline")
"""Listed before what may be only their symptoms."""
JUDGED_RUNS = ("em", "gibbs", CHECKPOINTS)
NORMAL_WHILE_LEARNING = ("unconverged", "below-baseline", "surprising", "mismatch")


class Findings(NamedTuple):
    problems: list[Problem]
    unchecked: list[Message]

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "Findings":
        found = list(findings)
        problems = [each for each in found if isinstance(each, Problem)]
        return cls(problems, [each for each in found if isinstance(each, Message)])


def closing_words(problems: Sequence[Problem], unchecked: Sequence[Message]) -> Message:
    """Under a list of problems. Only a full check can say that there are none."""
    if unchecked or problems:
        return joined(*unchecked)
    return say("No problems found.")


def fit_findings(document: Document) -> Iterator[Finding]:
    """Of a runnable document's model on its data, the quickest to find first."""
    yield from timing.findings(document)
    if checks := family_of(document).checks:
        yield from checks.fit(document)
    else:
        yield say("The fit is not checked: this kind of model has no checks.")


def fit_problems(document: Document) -> list[Problem]:
    return Findings.of(fit_findings(document)).problems


def run_problems(start: Document, frame: Frame, ended: bool, steered: bool = False) -> list[Problem]:
    """Of the run that went from `start` to this frame. One that was `steered` by hand cannot be replayed from there."""
    checks = family_of(start).checks
    return list(checks.run(start, frame, ended, steered)) if checks else []


def run_findings(start: Document, frame: Frame, ended: bool, steered: bool) -> Iterator[Finding]:
    if start.algorithm != CHECKPOINTS:  # their frames bring their own problems
        yield from run_problems(start, frame, ended, steered)
    yield from lazily("diagnosis.unchecked:of_run")(start, frame, steered)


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


def _has_error(problems: list[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def examine(document: Document, *, run: bool = True) -> Findings:
    """What `check` finds, and what it has not checked."""
    found = family_of(document).problems(document)
    if _has_error(found):
        return Findings(combined(found), [])
    of_fit, unchecked = Findings.of(fit_findings(document))
    found = combined(found, of_fit)
    if not run:
        unchecked.append(say("Learning and sampling are not checked: their trial runs were left out."))
    elif not _has_error(found) and (checks := family_of(document).checks):
        for title, finding in checks.trials(document):
            if isinstance(finding, Message):
                unchecked.append(finding)
            elif not any(_repeats(known, finding) for known in found):
                found.append(replace(finding, message=say("{place}: {cause}", place=title, cause=finding.message)))
    return Findings(combined(found), unchecked)


def check(document: Document, *, run: bool = True) -> list[Problem]:
    """What the checks find wrong with a model on its data, errors first. `examine` also says what they left out.

    With `run`, trial runs from this model show how sampling and learning would fare.
    """
    return examine(document, run=run).problems
