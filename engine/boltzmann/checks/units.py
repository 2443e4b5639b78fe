"""Hidden units that do no useful work, and mean field that depends on its start."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import SILENCE, Message, joined, listed, say
from ...base.progress import pulse, spans
from ...diagnosis.shared import FEWEST_OBSERVATIONS, with_settings
from ...model import terms
from ...model.document import Fix, Problem
from ...model.settings import build
from ..algorithms.settings import MeanFieldSettings
from ..algorithms.tempered import factorised_terms
from ..inference.clamped import Clamped
from ..inference.distributions import Factorised
from ..inference.sweeps import fields_and_log_weights
from ..inference.wiring import structure_of
from ..model import fixes
from ..model.machine import FREE, Boltzmann, BoltzmannDocument

STILL = 0.01
STUCK_LOG_ODDS = float(np.log((1 - STILL) / STILL))
SATURATED_LOG_ODDS, SOFTENED_LOG_ODDS = 15.0, 4.0
PARALLEL, FEWEST_LINKS, LEAST_LENGTH = 0.99, 6, 1.0
MOST_COMPARED = 1 << 24
"""Hidden units × units."""
MOST_ROWS, EXACT_SECONDS = 2000, 0.5
APART, SHARE_OF_ROWS, BETTER_BOUND = 0.5, 0.25, 0.01
MEAN_FIELD_ROWS, MEAN_FIELD_NANOSECONDS, RANDOM_STARTS = 24, 200_000, 4


def spread_out(rows: Ints, most: int) -> Ints:
    return rows[np.linspace(0, len(rows) - 1, min(most, len(rows))).round().astype(int)]


def _named(model: Boltzmann, units: Ints, one: Message, many: Message) -> Message:
    return Message((one if len(units) == 1 else many).template, {"units": listed(model.names[unit] for unit in units)})


def _restart_label(count: int) -> Message:
    return say("Start it afresh") if count == 1 else say("Start them afresh")


def chances_on(model: Boltzmann, clamps: Ints) -> Floats:
    """Rows × units, exact where that is quick and otherwise by mean field."""
    rows = Clamped(model, clamps)
    if rows.seconds <= EXACT_SECONDS:
        return rows.sums.on
    return Factorised.flat(model, clamps, MeanFieldSettings().start).improved(model, None).on


def _log_odds(model: Boltzmann, clamps: Ints) -> tuple[Floats, Floats]:
    """Rows × units: the chance of being on, and the log odds given the others' means."""
    on = chances_on(model, clamps)
    return on, (1 - model.low) * fields_and_log_weights(model, model.means(on))[0][:, : len(model.names)]


def _log_odds_range(model: Boltzmann) -> tuple[Floats, Floats]:
    """Over every setting of the neighbours."""
    model, count = model.tempered, len(model.names)
    ends = np.sort([model.weights * model.low, model.weights], axis=0)
    low, high = (model.bias + np.bincount(model.links.ravel(), end.repeat(2), count) for end in ends)
    return (1 - model.low) * low, (1 - model.low) * high


def _stuck(model: Boltzmann, units: Ints, on: bool, where: Message) -> Iterator[Problem]:
    if len(units):
        if on:
            what = _named(model, units, say("{units} is stuck on"), say("{units} are stuck on"))
        else:
            what = _named(model, units, say("{units} is stuck off"), say("{units} are stuck off"))
        message = say("{what} {where}. A unit that never changes says nothing about the data.", what=what, where=where)
        given = {"units": units.tolist(), "on": [on] * len(units)}
        offers = (
            Fix(_restart_label(len(units)), partial(fixes.restarted_stuck, **given)),
            Fix(say("Remove it") if len(units) == 1 else say("Remove them"), partial(fixes.without_stuck, **given)),
        )
        yield Problem("warning", message, tuple(units.tolist()), None, "stuck", offers)


def _saturated(model: Boltzmann, units: Ints, typical: Floats) -> Iterator[Problem]:
    if len(units):
        message = say(
            "{what}: log odds of ±{size:.0f} on a typical row leave a chain almost no chance to flip, and learning "
            "almost no gradient. A high learning rate does this.",
            what=_named(model, units, say("{units} is saturated"), say("{units} are saturated")),
            size=float(np.median(typical[units])),
        )
        change = partial(fixes.softened, units=units.tolist(), factors=SOFTENED_LOG_ODDS / typical[units])
        offers = (Fix(say("Scale the weights down"), change),)
        yield Problem("warning", message, tuple(units.tolist()), None, "saturated", offers)


def _duplicates(model: Boltzmann, units: Ints) -> Iterator[Problem]:
    """A unit with the opposite weights is the same unit, with on and off exchanged."""
    count = len(model.names)
    if not 1 < len(units) <= MOST_COMPARED / count:
        return
    place, vectors = np.full(count, len(units)), np.zeros((len(units) + 1, count))
    place[units] = np.arange(len(units))
    for own, other in (model.links.T, model.links.T[::-1]):
        vectors[place[own], other] = model.tempered.weights
    lengths = np.linalg.norm(vectors[:-1], axis=1)
    telling = (lengths >= LEAST_LENGTH) & (np.count_nonzero(vectors[:-1], axis=1) >= FEWEST_LINKS)
    units, vectors = units[telling], vectors[:-1][telling] / lengths[telling, None]
    free = np.ones(len(units), bool)
    for span in spans(len(units), (1 << 26) // max(vectors.size, 1)):
        for first, cosines in enumerate(np.abs(vectors[span] @ vectors.T), span.start):
            group = np.flatnonzero(free & (cosines >= PARALLEL))
            if free[first] and len(group) > 1:
                free[group], nodes = False, units[group].tolist()
                message = say(
                    "{units} are duplicates: their weights are parallel (cosine {cosine:.3f}), "
                    "so they find one feature.",
                    units=listed(model.names[unit] for unit in nodes),
                    cosine=float(cosines[group].min()),
                )
                label = say("Start {units} afresh", units=listed(model.names[unit] for unit in nodes[1:]))
                offers = (Fix(label, partial(fixes.restarted, units=nodes[1:])),)
                yield Problem("warning", message, tuple(nodes), None, "duplicate", offers)


def unit_problems(document: BoltzmannDocument) -> Iterator[Problem]:
    model, data = document.model, document.data
    hidden = np.arange(len(model.names)) >= model.visible
    if not hidden.any():
        return
    rows = np.flatnonzero((data.values != FREE).any(axis=1))
    typical = np.zeros(len(hidden))
    if len(rows) >= FEWEST_OBSERVATIONS:
        clamps = model.clamps(data)
        on, log_odds = _log_odds(model, clamps[spread_out(rows, MOST_ROWS)])
        typical, where = np.median(np.abs(log_odds), axis=0), say("in every row")
        never, always = on.max(axis=0) < STILL, on.min(axis=0) > 1 - STILL
        # A unit that only a few rows turn on may have been missed among those.
        for span in spans(len(rows) * (len(rows) > MOST_ROWS and (hidden & (never | always)).any()), MOST_ROWS):
            on = chances_on(model, clamps[rows[span]])
            never, always = never & (on.max(axis=0) < STILL), always & (on.min(axis=0) > 1 - STILL)
    else:
        low, high = _log_odds_range(model)
        never, always, where = high < -STUCK_LOG_ODDS, low > STUCK_LOG_ODDS, say("whatever the other units do")
    yield from _stuck(model, np.flatnonzero(hidden & never), False, where)
    yield from _stuck(model, np.flatnonzero(hidden & always), True, where)
    moving = hidden & ~never & ~always
    yield from _saturated(model, np.flatnonzero(moving & (typical > SATURATED_LOG_ODDS)), typical)
    yield from _duplicates(model, np.flatnonzero(moving))


def coupled_rows(document: BoltzmannDocument, rows: Ints) -> Ints:
    """Those in which a link joins two free units. Elsewhere the posterior is a product."""
    model, clamps = document.model, document.model.clamps(document.data)
    links, coupled = model.links[model.weights != 0], []
    for row in rows.tolist():
        pulse()
        coupled.append((clamps[row] == FREE)[links].all(axis=1).any())
    return rows[np.array(coupled, bool)]


def start_dependence(document: BoltzmannDocument) -> Iterator[Problem]:
    model = document.model
    most = min(MEAN_FIELD_ROWS, 1 + MEAN_FIELD_NANOSECONDS // structure_of(model).sweep_nanoseconds)
    rows = coupled_rows(document, spread_out(np.arange(len(document.data)), most))
    if not len(rows):
        return
    clamps, rng = model.clamps(document.data)[rows], np.random.default_rng(document.seed)
    flat = [build(MeanFieldSettings, document.settings.get("mean-field", {})).start, 0.05, 0.95]
    starts = [*flat, *rng.random((RANDOM_STARTS, *clamps.shape))]
    ends = np.array([Factorised.flat(model, clamps, start).improved(model, None).on for start in starts])
    ranges = np.ptp(ends, axis=0)
    if (ranges.max(axis=1) > APART).mean() < SHARE_OF_ROWS:
        return
    worst = int((ranges > APART).sum(axis=1).argmax())
    units = np.flatnonzero(ranges[worst] > APART)
    gap = float(np.ptp([sum(factorised_terms(model, end[worst : worst + 1])) for end in ends]))
    message = joined(
        say(
            "Mean field depends on its start: {units} on from some starts and off from others.",
            units=_named(model, units, say("{units} ends"), say("{units} end")),
        ),
        say("That is in {row}.", row=terms.title(document.data, int(rows[worst])))
        if len(document.data) > 1
        else SILENCE,
        say("The ELBOs differ by up to {gap:.3g}.", gap=gap) if gap > BETTER_BOUND else say("Each finds one mode."),
    )
    bounds = [sum(factorised_terms(model, end)) for end in ends[: len(flat)]]
    best = flat[int(np.argmax(bounds))]
    better = Fix(say("Start from {start}", start=best), partial(with_settings, algorithm="mean-field", start=best))
    offers = (better,) if max(bounds) > bounds[0] + BETTER_BOUND and document.algorithm != "em" else ()
    yield Problem("warning", message, tuple(units.tolist()), (int(rows[worst]), 0), "start-dependent", offers)
