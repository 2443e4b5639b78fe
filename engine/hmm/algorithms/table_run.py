"""What the algorithms that reveal one sequence's tables have in common."""

from abc import abstractmethod
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from ...base.messages import SILENCE, Message, counted, say
from ...runs.algorithm import Direct
from ...runs.evidence import Evidence
from ...runs.frame import Explanation, Frame, Reading, Spotlight
from ...runs.result import Outcome
from ...runs.subject import Subjects, Unavailable
from ..explaining.narration import Narrator
from ..explaining.pictures import Trellis
from ..inference.distributions import BestPath, Posterior
from ..inference.lattice import Lattice, PrefixEvidence
from ..inference.observed import Observed
from ..inference.subject import Paths
from ..kernels import halves
from ..model.hmm import HmmDocument


def exact_outcome(document: HmmDocument) -> Outcome:
    q, marginals = Posterior.with_marginals(Observed(document.model, document.data), document.model)
    evidence = Evidence(q.log_evidence, q.log_evidence - q.entropy(), q.entropy(), 0.0)
    return Outcome(document, lambda: evidence, lambda: document.data.split(marginals))


def decoded_outcome(document: HmmDocument) -> Outcome:
    model, observed = document.model, Observed(document.model, document.data)
    q = BestPath.of(observed, model)

    def evidence() -> Evidence:
        return Evidence.of(float(halves.log_evidences(observed.chain(model)).sum()), float(q.log_joints.sum()), 0.0)

    def paths() -> list[list[str]]:
        return [path.tolist() for path in document.data.split(np.array(model.names, object).take(q.path))]

    return Outcome(document, evidence, q.marginals, {"paths": paths})


class TableRun(Direct):
    """Animates the selected sequence. The Evidence panel shows its last completed prefix."""

    kind: type[Posterior | BestPath] = Posterior

    def __init__(self, document: HmmDocument, settings: Any) -> None:
        self.document, self.settings, self.model = document, settings, document.model
        self.steps, self.states = len(document.data[document.selected]), len(document.model.names)

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.model, self.document.data, self.document.selected)

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.model, self.lattice.observed.data, self.lattice.chain)

    @cached_property
    def evidence(self) -> PrefixEvidence:
        return self.prefix_evidence()

    @cached_property
    def total(self) -> Evidence | None:
        return self.outcome().evidence() if len(self.document.data) > 1 else None

    @abstractmethod
    def prefix_evidence(self) -> PrefixEvidence: ...

    @abstractmethod
    def describe_q(self, seen: int) -> tuple[Message, Message]:
        """What Q is, and a remark on it, once so many observations are taken in."""

    def _prefix(self, seen: int) -> Paths:
        if not seen:
            raise Unavailable(say("No observation has been taken in yet. Press →, or Play."))
        model, observed = self.model, self.lattice.observed
        if seen < self.steps:
            data = self.document.data.with_sequence(self.document.selected, observed.data.values[:seen], aligned=True)
            observed = Observed(model, data, [self.document.selected], unfinished=True)
        return Paths(model, self.kind.of(observed, model))

    @cached_property
    def _every(self) -> Paths:
        return Paths(self.model, self.kind.of(Observed(self.model, self.document.data), self.model))

    def describe_v(self, seen: int) -> Message:
        if seen == self.steps:
            what = say("the whole sequence")
        else:
            what = counted(seen, say("the first observation"), say("the first {n} observations"))
        pinned = any(step < seen for step in self.narrator.pins)
        return say("{observations} with the pinned states", observations=what) if pinned else what

    def make_frame(
        self,
        cursor: int,
        seen: int,
        position: Message,
        explanation: Explanation,
        spotlight: Spotlight,
        picture: Trellis,
    ) -> Frame:
        about_q, remark = self.describe_q(seen) if seen else (say("No observation has been taken in yet."), SILENCE)
        reading = Reading(self.evidence.after(seen), about_q, remark, self.total)
        curve = self.evidence.curve(seen)
        subjects = Subjects(cache(partial(self._prefix, seen)), lambda: self._every)
        return Frame(
            self.document, position, reading, explanation, spotlight, picture, (), curve, cursor, subjects=subjects
        )
