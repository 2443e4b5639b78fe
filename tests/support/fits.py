"""Seeded fits to data from known models: healthy ones, and ones with a planted fault."""

import json
from dataclasses import replace

import numpy as np

from elboroom import engine
from elboroom.engine import diagnosis
from elboroom.engine.boltzmann import calls, templates
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.catalogue import family_of, open_run
from elboroom.engine.data.rows import Rows
from elboroom.engine.files.documents import from_text
from elboroom.engine.hmm.inference import generate
from elboroom.engine.hmm.model import structure
from elboroom.resources import EXAMPLES

KINDS = ("categorical", "gaussian", "poisson")


def _emission(rng, kind, states, dimensions):
    if kind == "categorical":
        symbols = states + int(rng.integers(0, 5))
        table = 0.35 * rng.dirichlet(np.ones(symbols), states) + 0.65 * np.eye(states, symbols)
        return {"kind": kind, "symbols": [f"s{n}" for n in range(symbols)], "probabilities": table.tolist()}
    levels = np.array([rng.permutation(states) for _ in range(dimensions)]).T
    if kind == "poisson":
        return {"kind": kind, "rates": np.square(1 + levels * rng.uniform(1.4, 2.2)).tolist()}
    factors = np.eye(dimensions) * rng.uniform(0.6, 1.3, (states, 1, 1))
    factors += 0.3 * np.tril(rng.normal(size=factors.shape), -1)
    means = levels * rng.uniform(3, 5) + rng.normal(0, 0.2, levels.shape)
    return {"kind": kind, "means": means.tolist(), "covariances": (factors @ factors.mT).tolist()}


def truth(seed, kind="gaussian", states=3, length=300, sequences=1, *, family="hmm", sticky=0.9, dimensions=1):
    """A random model, with data drawn from it."""
    rng = np.random.default_rng(seed)
    model = {"family": family, "states": [f"S{n + 1}" for n in range(states)]}
    model["emission"] = _emission(rng, kind, states, dimensions)
    if family == "mixture":
        model["weights"] = rng.dirichlet(np.full(states, 6.0)).tolist()
    else:
        moves = sticky * np.eye(states) + (1 - sticky) * rng.dirichlet(np.full(states, 3.0), states)
        model |= {"start": [1 / states] * states, "transition": moves.tolist()}
    document = from_text(json.dumps({"format": 1, "model": model}))
    return engine.with_data(document, engine.sample(document, length, sequences, seed=seed).data)


def holding_out(document, rows):
    return replace(document, data=replace(document.data, held_out=frozenset(rows)))


def started(document, states, seed=0):
    """As Template and then Start from data leave it."""
    template = "mixture" if document.model.transition is None else "full"
    blank = structure.from_template(document, template, states)
    return replace(generate.fitted_to_data(blank, np.random.default_rng(seed)), algorithm="em")


def fitted(document, **settings):
    return engine.run(document, "em", evidence=False, **settings).document


def healthy_source(seed):
    """A model with its data, of any kind and many sizes."""
    rng = np.random.default_rng([seed, 1])
    kind, states, sequences = KINDS[seed % 3], int(rng.integers(2, 6)), int(rng.choice([1, 1, 5, 10]))
    family = "mixture" if kind != "categorical" and rng.random() < 0.3 else "hmm"
    length = int(rng.choice([100, 300, 1000])) * states // sequences
    sticky = float(rng.choice([0.95, 0.9, 0.8] if kind == "categorical" else [0.95, 0.8, 0.5, 0.0]))
    dimensions = int(rng.choice([1, 1, 2, 4]))
    document = truth(seed, kind, states, length, sequences, family=family, sticky=sticky, dimensions=dimensions)
    return holding_out(document, range(4, sequences, 5))


def healthy_start(seed):
    """Starting values with the right number of states. EM may still end in a poor optimum."""
    source = healthy_source(seed)
    return started(source, len(source.model.names), seed)


def reaches_the_truth(seed):
    """Whether EM from `healthy_start` ends as high as it does from the model that made the data."""
    ends = [engine.run(start(seed), "em", evidence=False).log_evidence for start in (healthy_start, healthy_source)]
    return ends[0] > ends[1] - 1


def digits():
    return engine.load(EXAMPLES / "digits.json")


def healthy_machine_start(seed):
    """An RBM, a deep or a fully linked machine, for the digits or for rows drawn from a machine of its own shape."""
    rng = np.random.default_rng([seed, 2])
    visible, hidden, shape = int(rng.integers(8, 17)), int(rng.integers(3, 9)), seed % 4
    if shape == 0:
        start = replace(templates.layered(64, [hidden + 6], seed), data=digits().data)
        return replace(start, algorithm="em", seed=seed)

    def make(seed):
        if shape == 3:
            return templates.full(visible, 3, seed)
        return templates.layered(visible, [hidden, 2][:shape], seed)

    source = edits.set_values(edits.randomise(edits.set_values(make(seed), "spin"), rng), "binary")
    source = replace(source, model=replace(source.model, temperature=2.0))
    rows = calls.with_sampled_rows(source, int(rng.choice([500, 2000])), seed).data
    return replace(make(seed + 1), data=Rows(rows.values, rows.held_out), algorithm="em", seed=seed)


def panel(start):
    """What the Problems tab lists once the document's algorithm has been run to its end."""
    frame = open_run(start).frame(2**62)
    learned = frame.document
    found = family_of(start).problems(start), frame.problems
    return diagnosis.combined(*found, diagnosis.fit_problems(learned), diagnosis.run_problems(start, frame, True))
