"""How well a hidden Markov model or a mixture predicts each observation."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...base.arrays import Bools, Floats, log_sum
from ...base.messages import SILENCE, joined, say
from ...base.progress import pulse, spans
from ...compiled.vectors import table
from ...data.symbols import Symbols
from ...diagnosis.shared import FEWEST_OBSERVATIONS, MOST_LISTED, STANDARD_ERRORS, standard_error, surprising
from ...emissions.base import Values
from ...model.document import Problem
from ..inference.observed import Observed
from ..kernels import forward
from ..model import fixes
from ..model.complexity import seen
from ..model.hmm import Hmm, HmmDocument

MOST_FOR_QUARTILES = 20_000
FORGIVEN = 0.01
LEAST_SHORTFALL = 0.01
"""Per observation."""


def predictions(observed: Observed, model: Hmm) -> Floats:
    """log p(v_t | v₁…v_t₋₁) at each step. Raises `CannotRun` at an impossible one."""
    with observed.inferring(model) as chain:
        predicted = forward.log_predicted(chain)
    logs = np.empty(chain.steps)
    for span in spans(chain.steps, (1 << 18) // chain.states):
        # By state, because NumPy reduces across a short last axis very slowly.
        before = np.ascontiguousarray(predicted[span].T)
        before -= before.max(axis=0)
        logs[span] = log_sum(before + chain.log_emitted[chain.rows[span]].T, 0) - log_sum(before, 0)
    return logs


def _vague(model: Hmm, values: Values) -> Floats:
    """Each step's log probability if every symbol were as likely, or if numbers had very heavy tails."""
    support = model.emission.columns[0].support
    if isinstance(support, Symbols):
        return -np.log(len(support.names)) * seen(values)
    logs = np.zeros(len(values))
    for column in values.T:
        pulse()
        some = column[~np.isnan(column)]
        if len(some):
            low, middle, high = np.percentile(some[:: len(some) // MOST_FOR_QUARTILES + 1], [25, 50, 75])
            if support.whole:
                terms = np.log(middle + 1) - np.log(column + middle + 1) - np.log(column + middle + 2)
            else:
                scale = (high - low) / 2 or some.std() or abs(middle) or 1.0
                terms = np.log(scale / np.pi) - 2 * np.log(np.hypot(scale, column - middle))
                terms[column == support.lowest] = np.log(0.5)  # there a model has a mass, and not a density
            logs += np.nan_to_num(terms)
    return logs


def forgiving(model: Hmm) -> Hmm:
    """With a little probability for every start, move and symbol, which a fit denies to any that it never saw."""
    for key, numbers in model.tables.items():
        if numbers.kind == "probability":
            model = model.with_table(key, (1 - FORGIVEN) * numbers.values + FORGIVEN / numbers.values.shape[1])
    return model


def surprises(observed: Observed, model: Hmm, logs: Floats, judge: Hmm | None = None) -> Iterator[Problem]:
    """`logs` are the model's predictions. If there is a `judge`, it must be surprised too."""
    data = observed.data
    vague = _vague(model, data.values)
    worst = surprising(np.maximum(logs, predictions(observed, judge)) if judge else logs, vague)
    if model.transition is not None and (follows := np.isin(worst - 1, worst) & ~np.isin(worst, data.offsets)).any():
        # An outlier drags the chain into an odd state, from which an ordinary next observation looks surprising too.
        emitted, rows = observed.likelihood.log_table(model.emission)
        worst = worst[~follows | (emitted[rows[worst]].max(axis=1) < vague[worst])]
    if 2 * len(worst) > (count := int(seen(data.values).sum())) >= FEWEST_OBSERVATIONS:
        cause = say("{n} of the {count} observations are very surprising.", n=len(worst), count=count)
        advice = say("If the model was fitted to such data, check the order of the columns, and their units.")
        if isinstance(model.emission.columns[0].support, Symbols):
            advice = say("If the model was fitted to such data, check the order of the symbols.")
        sequence, step = data.locate(int(worst[0]))
        yield Problem("warning", joined(cause, advice), (), (observed.numbers[sequence], step), "mismatch")
        return
    sequences = np.searchsorted(data.offsets, worst, "right") - 1
    places = list(
        zip(np.array(observed.numbers)[sequences].tolist(), (worst - data.offsets[sequences]).tolist(), strict=True)
    )
    listed = worst[: MOST_LISTED if len(worst) <= MOST_LISTED else 1]
    for position, (sequence, step) in zip(listed, places, strict=False):
        message = say(
            "“{value}”, at {place}, is very surprising: its log probability is {log:,.1f}, "
            "where {typical:,.1f} is typical.",
            value=model.emission.label(data.values[position]),
            place=observed.place(*data.locate(position)),
            log=float(logs[position]),
            typical=float(np.median(logs[seen(data.values)])) if seen(data.values).any() else 0.0,
        )
        pinned = any(pin[:2] == data.locate(position) for pin in data.pins)
        offers = [fixes.unpinning(sequence, step)] * pinned + [fixes.forgetting([(sequence, step)])]
        more = SILENCE
        if len(listed) < len(worst):
            more = say("It is the worst of {n}.", n=len(worst))
            offers.append(fixes.forgetting(places))
        yield Problem("warning", joined(message, more), (), (sequence, step), "surprising", tuple(offers))


def one_state(observed: Observed, model: Hmm) -> Hmm:
    """The independent baseline: one emission of the same kind for all of the data. Symbols get one count more."""
    alone, steps = replace(model.subset([0]), locks=frozenset()), len(observed.data.values)
    weights = table(steps, 1)[:steps]
    weights[:] = 1.0
    statistics = observed.likelihood.statistics(alone.emission, weights)
    statistics = observed.likelihood.padded(statistics, 1)
    return replace(alone, emission=observed.likelihood.maximised(alone.emission, statistics, alone.locked))


def below_baseline(
    document: HmmDocument, training: Observed, scored: Observed, logs: Floats, usable: Bools
) -> Iterator[Problem]:
    """`logs` are the predictions of the scored sequences, and `usable` says which of them to count."""
    table, rows = scored.likelihood.log_table(one_state(training, document.model).emission)
    baseline = table[rows, 0]
    usable = usable & np.isfinite(baseline)
    if usable.sum() < FEWEST_OBSERVATIONS:
        return
    leads = np.where(usable, logs - baseline, 0.0)
    if -leads[usable].mean() > max(STANDARD_ERRORS * standard_error(leads[usable]), LEAST_SHORTFALL):
        sequence, step = scored.data.locate(int(leads.argmin()))
        message = say(
            "{data} score {score:.3f} each, below the {baseline:.3f} of independent draws from one state. "
            "The model loses most at {place}.",
            data=say("Observations") if scored is training else say("Held-out observations"),
            score=float(logs[usable].mean()),
            baseline=float(baseline[usable].mean()),
            place=scored.place(sequence, step),
        )
        yield Problem("warning", message, (), (scored.numbers[sequence], step), "below-baseline")
