"""The formulas and captions of EM's two steps."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats
from ...base.messages import Message, joined, number, say
from ...emissions.likelihoods.base import Likelihood
from ...model.document import Cell
from ...runs.evidence import Evidence
from ...runs.formulas import EQUALS, MOST_TERMS, TIMES, answer, figure, separated
from ...runs.frame import Explanation, Formula, Term
from ..inference.observed import Counts
from ..model.hmm import Hmm


class Narration(NamedTuple):
    about_q: Message
    caption: Message
    remark: Message


E_STEPS = {
    "exact": Narration(
        say("Q is the exact posterior under the current parameters."),
        say("The E-step sets Q to the posterior, and counts how often Q expects each event."),
        say("The E-step closed the gap. It cannot move log p(v)."),
    ),
    "mean-field": Narration(
        say("Q is a product over the steps, improved from the last one."),
        say("The E-step raises the ELBO by coordinate ascent, and counts how often Q expects each event."),
        say("A gap stays, so log p(v) can fall while the ELBO rises."),
    ),
    "viterbi": Narration(
        say("Q puts all its mass on the best path under the current parameters."),
        say("The E-step puts Q on the best path, and counts the events along it."),
        say("One path cannot close the gap."),
    ),
    "gibbs": Narration(
        say("Q is the Markov chain fitted to this E-step's sampled paths."),
        say("The E-step lets the Gibbs chains run on, and counts the events in their samples."),
        say("Samples are noisy, so an E-step can lower the ELBO."),
    ),
}


def opening() -> Explanation:
    formula = ("E:  Q ← argmax", Term("Q", "sub"), " ELBO        M:  θ ← argmax", Term("θ", "sub"), " ELBO")
    return Explanation(
        (formula,), say("EM raises the ELBO over Q and over the parameters θ in turn. Press Play, or → to step.")
    )


def _name(model: Hmm, state: int) -> Term:
    return Term(model.names[state], node=state)


def e_step(model: Hmm, counts: Counts, caption: Message) -> Explanation:
    visits = counts.visits
    busiest = np.sort(np.argsort(-visits, kind="stable")[:MOST_TERMS]).tolist()
    parts = [(_name(model, state), ": ", answer(number(visits[state]))) for state in busiest]
    formula = (Term(say("expected visits")), "  Σ", Term("t", "sub"), " Q(h", Term("t", "sub"), "):   ",
               *separated([*parts, *[("…",)] * (len(visits) > len(busiest))], ",   "))  # fmt: skip
    return Explanation((formula,), caption)


def _counted_tables(model: Hmm, counts: Counts, likelihood: Likelihood) -> dict[str, Floats]:
    tables = {"start": (counts.visits if model.transition is None else counts.first)[None]}
    if model.transition is not None:
        tables["transition"] = counts.exits(model)
    return tables | likelihood.counted(counts.emission)


def _probability_update(old: Hmm, new: Hmm, counts: Counts, likelihood: Likelihood) -> tuple[Formula, float] | None:
    """The formula of the probability that moved most, and its old value."""
    tables = _counted_tables(old, counts, likelihood)
    changes = {key: np.abs(new.tables[key].values - old.tables[key].values) for key in tables}
    key = max(changes, key=lambda key: changes[key].max())
    if changes[key].max() == 0:
        return None
    row, column = map(int, np.unravel_index(changes[key].argmax(), changes[key].shape))
    table, free = new.tables[key], ~new.locked[key][row]
    outcome = Term(table.columns[column], node=column if table.column_nodes and column < len(new.names) else None)
    first: Formula = () if new.transition is None else (" ", Term(say("first")))
    event = (outcome, *first) if key == "start" else (outcome, " | ", _name(new, row))
    room: Formula = () if free.all() else (figure(table.values[row, free].sum()), TIMES)
    ratio = (figure(tables[key][row, column]), " / ", figure(tables[key][row, free].sum()))
    result = Term(number(table.values[row, column]), "result", cell=Cell(key, row, column))
    return ("p(", *event, ")", EQUALS, *room, *ratio, EQUALS, result), float(old.tables[key].values[row, column])


def _mean_update(old: Hmm, new: Hmm, counts: Counts, likelihood: Likelihood) -> Formula | None:
    """The formula of the mean or rate that moved most, among those that are plain weighted averages."""
    if (averages := likelihood.averages(old.emission, counts.emission, old.locked)) is None:
        return None
    sums, weights, averaged = averages
    key = old.emission.table_keys[0]
    table = new.tables[key]
    changes = np.where(averaged & (weights > 0), np.abs(table.values - old.tables[key].values), -1.0)
    if changes.max() < 0:
        return None
    state, dimension = map(int, np.unravel_index(changes.argmax(), changes.shape))
    which: Formula = (Term(table.columns[dimension], "sub"),) if len(table.columns) > 1 else ()
    result = Term(number(table.values[state, dimension]), "result", cell=Cell(key, state, dimension))
    return (old.emission.parameters[0].symbol, *which, "(", _name(new, state), ") = Σ Q·v / Σ Q", EQUALS,
            figure(sums[state, dimension]), " / ", figure(weights[state, dimension]), EQUALS, result)  # fmt: skip


def m_step(old: Hmm, new: Hmm, counts: Counts, likelihood: Likelihood) -> Explanation:
    formulas = [formula] if (formula := _mean_update(old, new, counts, likelihood)) else []
    caption = say("The M-step sets every free number to what Q's counts say.")
    if update := _probability_update(old, new, counts, likelihood):
        formulas.append(update[0])
        caption = joined(caption, say("This probability moved most: it was {old:.4g}.", old=update[1]))
    return Explanation(tuple(formulas), caption)


def about_m_step(before: Evidence, after: Evidence) -> Message:
    if before.elbo == -np.inf:
        return say("The last E-step left the ELBO at −∞. Moves of probability 0 stay 0.")
    return say(
        "The M-step moved the ELBO by {bound:+.3g} and log p(v) by {evidence:+.3g} nats.",
        bound=(after.elbo or 0.0) - (before.elbo or 0.0),
        evidence=(after.log_evidence or 0.0) - (before.log_evidence or 0.0),
    )


def leap() -> Explanation:
    caption = say(
        "EM had all but stopped beside a saddle, with two states nearly alike. They were moved apart, and this is "
        "where a few iterations led from there."
    )
    return Explanation((), caption)
