"""The formulas and sentences of learning."""

import numpy as np

from ...base.messages import SILENCE, Message, joined, number, say
from ...runs.formulas import EQUALS, PLUS, answer, figure
from ...runs.frame import Explanation, Formula, Term
from ..algorithms.settings import EmSettings
from ..inference.updates import Learned
from ..model.machine import Boltzmann, bias_cell, link_cell
from .pictures import Scores

_DATA, _MODEL = Term(say("data"), "sub"), Term(say("model"), "sub")


def opening() -> Explanation:
    formula: Formula = ("Δw = ", Term(say("rate")), " × ( ⟨x x′⟩", _DATA, " − ⟨x x′⟩", _MODEL, " )")
    caption = say("A link grows if its ends agree more in the data than in the model. Press Play, or → to step.")
    return Explanation((formula,), caption)


def about_q(settings: EmSettings) -> Message:
    return {
        "exact": say("Q is each row's exact posterior."),
        "mean-field": say("Q is a product for each row, found by coordinate ascent."),
        "gibbs": say("Q is the histogram of a few Gibbs samples for each row."),
        "sgvi": say("Q is a product for each row, climbed by noisy gradients."),
    }[settings.e_step]


def e_step() -> Explanation:
    formula: Formula = (
        "⟨x x′⟩",
        _DATA,
        EQUALS,
        Term(say("the mean over the rows of")),
        " E",
        Term("Q", "sub"),
        "[x x′]",
    )
    caption = say("The E-step fills in each row's free units. It can raise the ELBO, but cannot move log p(v).")
    return Explanation((formula,), caption)


def m_step(old: Boltzmann, state: Learned, settings: EmSettings) -> Explanation:
    """The update of the weight that moved most or, if none did, of the bias."""
    new, (data, own) = state.model, state.means
    assert data is not None and own is not None
    moves = np.abs(new.weights - old.weights)
    if moves.any():
        link, which = int(moves.argmax()), say("Every number takes such a step; of the weights, this one moved most.")
        a, b = old.links[link].tolist()
        name: Formula = ("w(", Term(old.names[a], node=a), ", ", Term(old.names[b], node=b), ")")
        cell, numbers = link_cell(a, b), (old.weights[link], data.pairs[link], own.pairs[link], new.weights[link])
    elif (moves := np.abs(new.bias - old.bias)).any():
        unit, which = int(moves.argmax()), say("Every number takes such a step; this one moved most.")
        name = ("b(", Term(old.names[unit], node=unit), ")")
        cell, numbers = bias_cell(unit), (old.bias[unit], data.units[unit], own.units[unit], new.bias[unit])
    else:
        return Explanation(opening().formulas, say("Nothing moved: the numbers are locked, or their gradient is 0."))
    was, seen, expected, now = (number(float(value), ".3f") for value in numbers)
    divisor: Formula = () if old.temperature == 1 else (" / ", figure(old.temperature))
    gap: Formula = (
        " × ( ",
        seen,
        _DATA,
        " − ",
        f"({expected})" if numbers[2] < 0 else expected,
        _MODEL,
        " )",
        *divisor,
    )
    formula = (*name, " ← ", Term(was, cell=cell), PLUS, figure(settings.learning_rate), *gap, EQUALS, answer(now))
    source = {
        "exact": say("The model's averages are exact."),
        "cd": say("The model's averages come from chains started at the data (CD-{k}).", k=settings.sweeps),
        "pcd": say("The model's averages come from {n} persistent chains.", n=settings.chains),
    }[settings.negative_phase]
    return Explanation((formula,), joined(which, source))


def against_baseline(scores: Scores) -> Message:
    _, trained, held_out, _ = scores.points[-1].tolist()
    if not np.isnan(held_out):
        return say(
            "Nats per held-out row: {score:.2f}, against {baseline:.2f} for independent units.",
            score=held_out,
            baseline=scores.baselines[1],
        )
    if np.isnan(trained):
        return SILENCE
    return say(
        "Nats per row: {score:.3f}, against {baseline:.3f} for independent units.",
        score=trained,
        baseline=scores.baselines[0],
    )
