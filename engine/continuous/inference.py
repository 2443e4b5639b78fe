"""Inference in the continuous model: exactly by quadrature, and by stochastic gradients on a Gaussian Q."""

import math
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.messages import SILENCE, Message, from_log, say
from ..base.progress import spans
from ..methods import sgvi
from ..methods.sgvi import Climb, Sampled
from ..model import terms
from ..model.document import Problem
from ..model.settings import NoSettings
from ..runs.algorithm import Direct, Iterative
from ..runs.evidence import Curve, Evidence, Mark
from ..runs.formulas import EQUALS, answer
from ..runs.frame import Explanation, Frame, Reading, Spotlight
from ..runs.interventions import SetQ
from ..runs.result import Outcome, Stop
from ..runs.subject import Subjects
from ..studies.gradients import Scatter
from .distributions import Gaussians, Posterior
from .model import ContinuousDocument
from .pictures import COORDINATES, Density, Plane
from .settings import SgviSettings
from .subject import Points

BOUNDS = np.array([1e7, 1e7, 25.0, 25.0, 1e7])
"""Far beyond any posterior that the model's limits allow."""
MOST_DRAWN_SAMPLES = 100


class _Truth:
    """The posteriors, against which any Q is read."""

    def __init__(self, document: ContinuousDocument) -> None:
        self.document, self.exact = document, Posterior.of(document.model, document.data.values, document.data)
        self.selected = self.exact.only(document.selected)

    @cached_property
    def plane(self) -> Plane:
        own = self.selected
        return Plane(Density.of(own.model, own.values[0], own.means[0], own.covariances[0]), own.means[0])

    def every(self, q: Posterior | Gaussians) -> Points:
        return Points(self.exact, q, range(len(self.document.data)))

    def shown(self, q: Posterior | Gaussians) -> Points:
        return Points(self.selected, q.only(self.document.selected), [self.document.selected])

    def subjects(self, q: Posterior | Gaussians) -> Subjects:
        return Subjects(partial(self.shown, q), partial(self.every, q))

    def reading(self, q: Posterior | Gaussians, about: Message, remark: Message) -> Reading:
        total = self.every(q).evidence() if len(self.document.data) > 1 else None
        return Reading(self.shown(q).evidence(), about, remark, total)

    def outcome(self, q: Posterior | Gaussians) -> Outcome:
        def marginals() -> Floats:
            return np.stack([q.means, np.sqrt(np.diagonal(q.covariances, axis1=1, axis2=2))], axis=-1)

        return Outcome(self.document, self.every(q).evidence, marginals, {"covariances": lambda: q.covariances})


class Exact(Direct):
    end = 0

    def __init__(self, document: ContinuousDocument, settings: NoSettings) -> None:
        self.document, self.truth = document, _Truth(document)

    def outcome(self) -> Outcome:
        return self.truth.outcome(self.truth.exact)

    def frame(self, cursor: int) -> Frame:
        truth, ceiling = self.truth, float(self.truth.selected.moments.log_evidence[0])
        about, remark = say("Q is the exact posterior."), say("Q equals the posterior, so there is no gap.")
        formula = ("p(v) = ∬ N(z; 0, I) × N(v; f(z), σ²) dz", EQUALS, answer(from_log(ceiling)))
        caption = say("By quadrature, which is possible only because z has two dimensions. SGVI needs no such sum.")
        points = np.array([[0.0, ceiling, ceiling, 0.0], [1.0, ceiling, ceiling, 0.0]])
        return Frame(
            self.document,
            say("finished"),
            truth.reading(truth.exact, about, remark),
            Explanation((formula,), caption),
            Spotlight(),
            truth.plane,
            curve=Curve(points, say("summed at once"), (0.0, 1.0), points),
            subjects=truth.subjects(truth.exact),
        )


class Sgvi(Iterative[Climb]):
    step_name = say("gradient steps")
    step_limit = 2000
    endless = True

    def __init__(self, document: ContinuousDocument, settings: SgviSettings) -> None:
        sgvi.require_usable(settings, 5 * len(document.data))
        self.document, self.settings, self.truth = document, settings, _Truth(document)
        self.values, self.row = document.data.values, document.selected
        self.bounds = BOUNDS[: 5 if settings.covariance == "full" else 4]

    def start(self) -> Climb:
        """Q starts as the prior."""
        return Climb.starting(np.zeros((len(self.values), len(self.bounds))))

    def _q(self, state: Climb) -> Gaussians:
        return Gaussians(self.values, state.parameters)

    def _noise(self, rows: Ints, step: int) -> Floats:
        """By Box and Muller's method."""
        draws = sgvi.uniforms(self.document.seed, rows, step, self.settings.samples, 2)
        radii, angles = np.sqrt(-2 * np.log1p(-draws[..., :1])), 2 * math.pi * draws[..., 1:]
        return radii * np.sin(angles + np.array([math.pi / 2, 0.0]))

    def _gradients(self, parameters: Floats, step: int) -> Floats:
        found = np.empty(parameters.shape)
        for span in spans(len(parameters), (1 << 15) // self.settings.samples):
            q, noise = (
                Gaussians(self.values[span], parameters[span]),
                self._noise(np.arange(span.start, span.stop), step),
            )
            found[span] = q.sample(self.document.model, noise, self.settings.estimator).gradients
        return found

    def _sample(self, state: Climb, rows: Ints | None = None, estimator: str = "") -> Sampled:
        """The selected row's Q, with the draws that it or each of `rows` has in the next step."""
        noise = self._noise(np.array([self.row]) if rows is None else rows, state.steps)
        return self._q(state).only(self.row).sample(self.document.model, noise, estimator or self.settings.estimator)

    def _true_gradient(self, state: Climb) -> Floats:
        return self._q(state).only(self.row).true_gradients(self.document.model)[0]

    def advance(self, state: Climb, steps: int) -> Climb:
        return state.climbed(steps, self._gradients, self.settings, self.bounds, stops=True)

    def verdict(self, before: Climb, state: Climb) -> Stop | None:
        return "diverged" if state.lost.any() else None

    def intervene(self, state: Climb, intervention: SetQ) -> Climb:
        parameters = state.parameters[self.row].copy()
        parameters[list(intervention.coordinates)] = intervention.values
        return state.placed(self.row, parameters.clip(-self.bounds / 2, self.bounds / 2))

    def total(self, state: Climb) -> Evidence:
        return self.truth.every(self._q(state)).evidence()

    def marks(self, before: Climb | None, state: Climb, *, shown: bool) -> list[Mark]:
        if not shown:
            return [Mark(0.0, self.total(state))]
        drawn, evidence = self._sample(state), self.truth.shown(self._q(state)).evidence()
        return [Mark(0.0, evidence, float((drawn.log_joints - drawn.log_qs).mean()), state.parameters[self.row])]

    def _problems(self, state: Climb) -> list[Problem]:
        if not state.lost.any():
            return []
        row, rate = int(state.lost.argmax()), self.settings.learning_rate
        called = terms.numbered(self.truth.document.data, row)
        message = say("The Q of observation {n} blew up. Lower the rate from {rate}.", n=called, rate=rate)
        return [Problem("warning", message, (), (row, 0))]

    def outcome(self, state: Climb) -> Outcome:
        return replace(self.truth.outcome(self._q(state)), problems=lambda: self._problems(state))

    def _scatter(self, state: Climb, count: int) -> Scatter:
        names, estimators = dict(enumerate(COORDINATES[: len(self.bounds)])), ("score", "baseline", "reparameterised")
        sample = partial(self._sample, state)
        return sgvi.scatter(sample, self.row, count, self.settings, estimators, self._true_gradient(state), names)

    def _explain(self, before: Climb | None, state: Climb) -> Explanation:
        if before is None:
            return sgvi.explain_idle(
                self.settings,
                "z",
                say("Drag the ellipse to move Q by hand. Press Play, and noisy gradients take over."),
            )
        if state.lost[self.row]:
            return sgvi.explain_idle(self.settings, "z", self._problems(state)[0].message)
        parameters = before.parameters[self.row], state.parameters[self.row]
        gradients = self._sample(before).gradients[0], self._true_gradient(before)
        return sgvi.explain_step(
            self.settings, "z", COORDINATES.__getitem__, np.arange(len(self.bounds)), parameters, gradients
        )

    def frame(self, before: Climb | None, state: Climb, part: int) -> Frame:
        q, full, problems = self._q(state), self.settings.covariance == "full", self._problems(state)
        about = say("Q is a Gaussian with a full covariance.") if full else say("Q is a Gaussian along the axes.")
        curved = self.document.model.curvature.any()
        remark = say("f is curved, so the posterior is not Gaussian and a gap stays.") if curved else SILENCE
        samples = q.only(self.row).points(self._noise(np.array([self.row]), state.steps))[0, :MOST_DRAWN_SAMPLES]
        return Frame(
            self.document,
            say("step {n}", n=state.steps) if state.steps else say("ready"),
            self.truth.reading(q, about, problems[0].message if problems else remark),
            self._explain(before, state),
            Spotlight(),
            replace(self.truth.plane, parameters=state.parameters[self.row], samples=samples),
            tuple(problems),
            subjects=replace(self.truth.subjects(q), gradients=partial(self._scatter, state)),
        )
