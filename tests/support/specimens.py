"""A small document of any family or kind of emission, made through the interfaces alone."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

import numpy as np
from newcomers import LAMPS, Exponential, Logistic

from elboroom import engine
from elboroom.engine import catalogue
from elboroom.engine.data.sequences import Sequences
from elboroom.engine.data.symbols import Symbols
from elboroom.engine.emissions import kinds
from elboroom.engine.emissions.numeric import Numeric
from elboroom.engine.hmm.inference.generate import with_sample
from elboroom.engine.hmm.model import structure

FAMILIES = catalogue.FAMILIES | {LAMPS.name: LAMPS}
EMISSIONS = kinds.EMISSIONS | {each.kind: each for each in (Exponential, Logistic)}
ALGORITHMS = [(name, algorithm) for name, family in FAMILIES.items() for algorithm in family.algorithms]


def _value(support, rng):
    if isinstance(support, Symbols):
        return str(rng.choice(support.names))
    return float(rng.choice(support.only)) if support.only else round(float(rng.normal()), 2)


def of_family(name, rows=6):
    family, rng = FAMILIES[name], np.random.default_rng(0)
    document = family.placed(family.blank())
    for kind, _ in product(family.node_kinds, range(2)):
        document = family.drawn.add_node(document, kind, (0.0, 0.0))
    for a, b in product(range(len(document.model.names)), repeat=2):
        with suppress(engine.InputError):
            document = family.drawn.link(document, a, b)
    data = [[_value(column.support, rng) for column in family.columns(document.model)] for _ in range(rows)]
    if len(data[0]) == 1:
        data = [value for (value,) in data]
    document = family.with_data(document, [data] if isinstance(document.data, Sequences) else data)
    return replace(family.tidied(family.randomise(document, rng)), typed=())


def of_emission(kind, steps=400, template="full", dimensions=1):
    """Two states that are well apart, with data of their own."""
    document = structure.set_kind(catalogue.FIRST_FAMILY.blank(), kind)
    if isinstance(document.model.emission, Numeric):
        document = structure.set_features(document, list("xy"[:dimensions]))
    document = structure.from_template(document, template, 2)
    model = document.model
    if isinstance(model.emission, Numeric):
        means, variances = np.array([[2.0, 30], [20, 3]]), np.array([[1.0, 16], [9, 2]])
        model = replace(model, emission=model.emission.with_moments(means[:, :dimensions], variances[:, :dimensions]))
    else:
        model = model.with_table("emission", np.array([[0.95, 0.05], [0.1, 0.9]]))
    document = with_sample(replace(document, model=model), steps, 1, np.random.default_rng(0))
    return catalogue.family_of(document).placed(document)
