"""States that a fit would be better without: collapsed, nearly identical or flickering."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import Message, joined, say, state_called
from ...base.progress import pulse
from ...emissions.base import Emission
from ...methods.settling import NOTICEABLE_GAIN
from ...model.document import CannotRun, Fix, Problem
from ..inference.distributions import Posterior
from ..inference.maximising import maximised
from ..inference.observed import Observed
from ..inference.saddles import ALIKE
from ..model import fixes, structure
from ..model.complexity import free_parameters, seen
from ..model.hmm import HmmDocument
from .drawing import FEWEST_VISITS

NARROW, FEW_PER_DIMENSION = 1 / 25, 10
TOO_FEW_PER_DIMENSION = 2
"""Fewer observations cannot show that a narrow state is real."""
BRIEF, LASTING = 2.0, 4.0
NATS_PER_PARAMETER = 1.0
OBSERVATIONS_PER_PARAMETER = 2
MERGING_ITERATIONS, MOST_MERGES, MERGING_WORK = 5, 8, 1 << 31
"""The work is in multiplications, and limits the merges that are tried in a large model."""


def iterated(q: Posterior) -> Posterior:
    """After one more iteration of EM."""
    return q.improved(maximised(q.observed, q.model, q.counts), None)


@dataclass(frozen=True, eq=False)
class Fit:
    """A model's posterior over the training data."""

    document: HmmDocument
    observed: Observed
    q: Posterior
    marginals: Floats

    @cached_property
    def visits(self) -> Floats:
        return self.q.counts.visits

    def dwell(self, states: list[int]) -> float:
        """The mean number of steps for which the chain stays among these states."""
        visits = self.visits[states].sum()
        return float(visits / max(visits - self.q.counts.transitions[np.ix_(states, states)].sum(), 1e-12))

    def showpiece(self, state: int) -> tuple[int, int]:
        """The observation that most surely belongs to the state."""
        sequence, step = self.observed.data.locate(int(self.marginals[:, state].argmax()))
        return self.observed.numbers[sequence], step

    def partner(self, state: int) -> tuple[int, float]:
        """The state in use that emits most like this one, and their overlap."""
        pulse()
        alike = np.where(self.visits >= FEWEST_VISITS, self.q.model.emission.overlaps(state), -1.0)
        alike[state] = -2.0
        return int(alike.argmax()), float(alike.max())

    def merging(self, state: int, into: int) -> Fix:
        names = self.q.model.names
        label = say("Merge {state} into {other}", state=state_called(names[state]), other=state_called(names[into]))
        return Fix(label, partial(fixes.merged, states=[into, state], visits=self.visits))

    @cached_property
    def next_q(self) -> Posterior:
        return iterated(self.q)

    @cached_property
    def later_log_evidence(self) -> float:
        """After as many iterations as a merged model gets, which would otherwise win just by learning on."""
        last, q = self.q, self.next_q
        for _ in range(MERGING_ITERATIONS - 1):
            if q.log_evidence - last.log_evidence > NOTICEABLE_GAIN:
                last, q = q, iterated(q)
        return q.log_evidence


def _with_offers(fit: Fit, problem: Problem) -> Problem:
    """For a problem with one state's variance."""
    (state,), emission = problem.nodes, fit.q.model.emission
    offers = [fit.merging(state, fit.partner(state)[0])] if _few(fit, emission)[state] else []
    if "tied" in emission.shapes and emission.chosen_shape != "tied" and len(fit.visits) > 1:
        offers.append(Fix(say("Tie the variances"), partial(structure.set_shape, shape="tied")))
    return replace(problem, observation=fit.showpiece(state), fixes=tuple(offers))


def _few(fit: Fit, emission: Emission) -> Bools:
    return (fit.visits < FEW_PER_DIMENSION * (len(emission.columns) + 1)) & (fit.visits < fit.visits.mean())


def floored_states(fit: Fit) -> list[Problem]:
    """What a run of EM that ended on this model would say."""
    model = fit.q.model
    found = fit.observed.likelihood.problems(model.emission, fit.q.counts.emission, model.locked, model.names)
    return [_with_offers(fit, problem) if problem.nodes else problem for problem in found]


def _chance_clump(fit: Fit, state: int, dimensions: int) -> bool:
    """Among N observations, some few lie close enough by chance to be worth about log N for each parameter."""
    if fit.visits[state] < TOO_FEW_PER_DIMENSION * (dimensions + 1):
        return True
    allowance = float(np.log(len(fit.marginals)))
    loss, saved = _merging_loss(fit, state, fit.partner(state)[0], allowance)
    return loss < allowance * saved


def narrow_states(fit: Fit, spared: set[int]) -> Iterator[Problem]:
    model, visits = fit.q.model, fit.visits
    if not (emission := model.emission).has_spread:
        return
    for state in np.flatnonzero((visits >= FEWEST_VISITS) & _few(fit, emission)).tolist():
        pulse()
        width = emission.width(state, visits)
        if state not in spared and width < NARROW and _chance_clump(fit, state, len(emission.columns)):
            message = say(
                "The variance of {state} has collapsed onto about {n}: it is {width:.2g} of the states' average.",
                state=state_called(model.names[state]),
                n=_observations(visits[state]),
                width=width,
            )
            yield _with_offers(fit, Problem("warning", message, (state,), kind="collapsed"))


def _observations(visits: float) -> Message:
    return say("{n} observations", n=round(visits)) if visits >= 1.5 else say("1 observation")


def _merging_loss(fit: Fit, state: int, into: int, allowance: float = NATS_PER_PARAMETER) -> tuple[float, int]:
    """What log p(v) falls by without the state, once EM has had a few iterations; and the parameters saved."""
    document = fixes.merged(fit.document, [into, state], fit.visits)
    observed = fit.observed
    if document.data is not fit.document.data:
        observed = Observed(document.model, document.data, observed.numbers)
    saved = free_parameters(fit.q.model) - free_parameters(document.model)
    try:
        q = Posterior.of(observed, document.model)
        for _ in range(MERGING_ITERATIONS):
            if fit.later_log_evidence - q.log_evidence < 0:
                break
            last, q = q, iterated(q)
            # EM's gains shrink, so most merges can be seen to be hopeless after one iteration.
            if fit.later_log_evidence - q.log_evidence > allowance * saved + 10 * (q.log_evidence - last.log_evidence):
                break
    except CannotRun:
        return np.inf, saved
    return fit.later_log_evidence - q.log_evidence, saved


def _suspects(fit: Fit, spared: set[int]) -> list[tuple[float, int, int, str]]:
    """The overlap, the state, its partner and the kind of problem, the most alike first."""
    model, found = fit.q.model, []
    used = np.flatnonzero(fit.visits >= FEWEST_VISITS).tolist()
    dwells = {state: fit.dwell([state]) for state in used}
    for state in sorted(set(used) - spared) if len(used) > 1 else ():
        partner, overlap = fit.partner(state)
        lasting = max(*dwells.values(), fit.dwell([state, partner])) >= LASTING
        if model.transition is not None and dwells[state] < BRIEF and lasting:
            found.append((overlap, state, partner, "flickering"))
        elif overlap >= ALIKE:
            found.append((overlap, state, partner, "identical"))
    return sorted(found, key=lambda suspect: (-round(suspect[0], 9), fit.visits[suspect[1]]))


def can_judge_surplus(fit: Fit) -> bool:
    return bool(seen(fit.observed.data.values).sum() >= OBSERVATIONS_PER_PARAMETER * free_parameters(fit.q.model))


def surplus_states(fit: Fit, spared: set[int]) -> Iterator[Problem]:
    """A brief stay or a likeness can be real, so each is reported only if the data would not miss the state."""
    model, values = fit.q.model, fit.observed.data.values
    if not can_judge_surplus(fit):
        return
    work = len(values) * len(model.names) * (len(model.names) + values[0].size ** 2 + 32) * MERGING_ITERATIONS
    tried: set[frozenset[int]] = set()
    for overlap, state, partner, kind in _suspects(fit, spared):
        if (pair := frozenset((state, partner))) in tried or len(tried) >= min(MOST_MERGES, 1 + MERGING_WORK // work):
            continue
        tried.add(pair)
        loss, saved = _merging_loss(fit, state, partner)
        if loss >= NATS_PER_PARAMETER * saved:
            continue
        name, other = state_called(model.names[state]), state_called(model.names[partner])
        if kind == "flickering":
            symptom = say("{state} flickers: a visit lasts {dwell:.1f} steps.", state=name, dwell=fit.dwell([state]))
        else:
            symptom = say(
                "{state} and {other} are nearly identical: their emissions overlap by {overlap:share}.",
                state=name,
                other=other,
                overlap=min(overlap, 1.0),
            )
        cost = say("costs only {loss:.1f} in log p(v)", loss=loss) if loss >= 0.05 else say("costs nothing")
        verdict = say(
            "Merging {state} into {other} and refitting {cost} and saves {n} parameters, "
            "so there are too many states, or the fit is stuck in a poor optimum. Experiments can try fewer.",
            state=name,
            other=other,
            cost=cost,
            n=saved,
        )
        nodes, where = ((state,), fit.showpiece(state)) if kind == "flickering" else ((state, partner), None)
        yield Problem("warning", joined(symptom, verdict), nodes, where, kind, (fit.merging(state, partner),))
