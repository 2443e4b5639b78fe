"""What a finished run returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..base.lazy import lazy
from ..model.document import Document, Problem
from .evidence import Evidence

Stop = Literal["finished", "converged", "step limit", "diverged"]
EVIDENCE_KEYS = ("log_evidence", "elbo", "kl", "expected_log_joint", "entropy")


@dataclass(frozen=True)
class Outcome:
    """An algorithm's final answers. Each is a call, made only if that answer is asked for."""

    document: Document
    evidence: Callable[[], Evidence]
    marginals: Callable[[], Any]
    extras: dict[str, Callable[[], Any]] = field(default_factory=dict)
    """Answers that only some algorithms have, such as `paths`."""
    problems: Callable[[], list[Problem]] = list
    estimated: tuple[str, ...] = ()


class Ending(NamedTuple):
    outcome: Outcome
    stopped: Stop
    steps: int
    history: Callable[[], list[Evidence]]


class Result:
    """Attributes are the keys of `elboroom run --json`. Costly ones are computed on first access."""

    def __init__(self, ending: Ending, check: Callable[[Document], list[Problem]]) -> None:
        self._outcome, self.stopped, self.steps, self._history = ending
        self._check, self.estimated = check, list(self._outcome.estimated)
        self._extra_keys = tuple(self._outcome.extras)
        self.document = self._outcome.document
        """The document that was run, with the learned model if there is one."""

    @lazy
    def evidence(self) -> Evidence:
        return self._outcome.evidence()

    @lazy
    def marginals(self) -> Any:
        return self._outcome.marginals()

    @lazy
    def history(self) -> list[dict[str, float | None]]:
        return [{"log_evidence": mark.log_evidence, "elbo": mark.elbo, "kl": mark.kl} for mark in self._history()]

    @lazy
    def problems(self) -> list[dict[str, str]]:
        found = [*self._check(self.document), *self._outcome.problems()]
        return [{"severity": problem.severity, "message": str(problem.message)} for problem in found]

    def __getattr__(self, name: str) -> Any:
        if name in EVIDENCE_KEYS:
            return getattr(self.evidence, name)
        if name.startswith("_") or name not in self._extra_keys:
            raise AttributeError(f"This run's result has no {name!r}")
        value = vars(self)[name] = self._outcome.extras[name]()
        return value

    def __getstate__(self) -> dict[str, object]:
        """The calls that make the answers cannot cross to another process, so every answer is made now."""
        answers = {key: getattr(self, key) for key in (*self.keys(), "evidence", "document")}
        return answers | {"_extra_keys": self._extra_keys}

    def keys(self) -> list[str]:
        return [
            *EVIDENCE_KEYS,
            "estimated",
            "marginals",
            *self._extra_keys,
            "history",
            "stopped",
            "steps",
            "problems",
        ]

    def __repr__(self) -> str:
        return f"<Result: {self.stopped} after {self.steps} steps, with {', '.join(self.keys())}>"
