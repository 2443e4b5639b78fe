"""The formula that Gibbs sampling and mean field share: a unit's input, through the sigmoid."""

import numpy as np

from ...base.arrays import Floats
from ...base.messages import from_log, joined, number, say
from ...runs.formulas import EQUALS, PLUS, answer, figure, log_figure
from ...runs.frame import Explanation, Formula, Spotlight, Term
from ..model.machine import Boltzmann, bias_cell, link_cell

MOST_NEIGHBOURS = 5


def probability_text(log_odds: float) -> str:
    """Three decimals, unless they would hide how close to 0 or 1 it is."""
    log_rarer = -float(np.logaddexp(0, abs(log_odds)))
    if log_rarer > np.log(0.0005):
        return number(float(np.exp(-np.logaddexp(0, -log_odds))), ".3f")
    return from_log(log_rarer, 2) if log_odds < 0 else f"1 − {from_log(log_rarer, 2)}"


def log_odds(model: Boltzmann, unit: int, values: Floats) -> float:
    others, weights = model.around(unit)
    return float((1 - model.low) * (model.bias[unit] + weights @ values[others]) / model.temperature)


def signed(value: float) -> str:
    return " − " if value < 0 else PLUS


def sigmoid_of(model: Boltzmann, field: Formula) -> Formula:
    """σ of a field, which ±1 units double and the temperature divides."""
    divisor = "" if model.temperature == 1 else f" / {number(model.temperature)}"
    if model.low or divisor:
        return ("σ( 2×(" if model.low else "σ( (", *field, f"){divisor} )")
    return ("σ( ", *field, " )")


def through_sigmoid(model: Boltzmann, unit: int, values: Floats) -> Formula:
    """σ( bias + weight×value + … ) = σ(input) = probability."""
    others, weights = model.around(unit)
    pulls = weights * values[others]
    shown = np.sort(np.argsort(-np.abs(pulls), kind="stable")[: MOST_NEIGHBOURS - (len(pulls) > MOST_NEIGHBOURS)])
    terms: list[Term | str] = [figure(model.bias[unit], cell=bias_cell(unit))]
    for other, weight in zip(others[shown].tolist(), weights[shown], strict=True):
        value = number(values[other], ".3g") if values[other] >= 0 else f"({number(values[other], '.3g')})"
        terms += [signed(weight), figure(abs(weight), cell=link_cell(unit, other)), "×", Term(value, node=other)]
    if len(shown) < len(pulls):
        rest = np.delete(pulls, shown).sum()
        terms += [signed(rest), figure(abs(rest)), Term(say("from {n} more", n=len(pulls) - len(shown)), "sub")]
    odds = log_odds(model, unit, values)
    return (
        *sigmoid_of(model, tuple(terms)),
        EQUALS,
        f"σ({number(round(odds, 9))})",
        EQUALS,
        answer(probability_text(odds)),
    )


def unit_spotlight(model: Boltzmann, unit: int, on: Floats) -> Spotlight:
    others = model.around(unit)[0].tolist()
    cells = {bias_cell(unit), *(link_cell(unit, other) for other in others)}
    return Spotlight(unit, frozenset({unit, *others}), frozenset(cells), on)


def conditional(model: Boltzmann, unit: int, values: Floats, log_weights: Floats, draw: float) -> Explanation:
    """One Gibbs update. `log_weights` are of the configuration with the unit on, and off."""
    name, (on, off) = model.names[unit], map(log_figure, log_weights)
    sigmoid: Formula = ("p(", Term(name, node=unit), " = 1 | ", Term(say("the rest")), ")", EQUALS,
                        *through_sigmoid(model, unit, values))  # fmt: skip
    ratio: Formula = (Term(say("p(on, rest) / [ p(on, rest) + p(off, rest) ]")), EQUALS,
                      "(", on, "/Z) / (", on, "/Z + ", off, "/Z)",
                      EQUALS, answer(probability_text(log_odds(model, unit, values))))  # fmt: skip
    drawn = number(draw, ".4f")
    if values[unit] == 1:
        result = say("Chain 1 draws {draw}, which is below that, so {name} is on.", draw=drawn, name=name)
    else:
        result = say("Chain 1 draws {draw}, which is not below that, so {name} is off.", draw=drawn, name=name)
    return Explanation((sigmoid, ratio), joined(say("Z cancels, so only the neighbours matter."), result))


def general_conditional(model: Boltzmann) -> Formula:
    field: Formula = ("b", Term("j", "sub"), " + Σ", Term("i", "sub"), " w", Term("ij", "sub"), " x", Term("i", "sub"))
    return ("p(h", Term("j", "sub"), " = 1 | ", Term(say("the rest")), ")", EQUALS, *sigmoid_of(model, field))
