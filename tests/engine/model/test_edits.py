"""Edits keep a document legal, whatever their order."""

import itertools
import random
from contextlib import suppress

import numpy as np
import oracle
import pytest

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import FAMILIES, family_of
from elboroom.engine.files.documents import from_text, to_text
from elboroom.engine.hmm.model import data_edits, edits, structure
from elboroom.engine.model.document import Cell
from elboroom.engine.model.editing.text import read_block, read_number
from elboroom.resources import FIRST_EXAMPLE

HMM = FAMILIES["hmm"]


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
@pytest.mark.parametrize("row", range(3))
def test_values_typed_in_any_order_all_stand(order, row):
    document = engine.load(FIRST_EXAMPLE)
    for wanted in ([0.6, 0.3, 0.1], [0.05, 0.9, 0.05], [0, 0, 1], [0.7, 0.3, 0]):
        for column in order:
            document = HMM.set_cell(document, Cell("transition", row, column), wanted[column])
            assert document.model.transition[row].sum() == pytest.approx(1, abs=1e-12)
        assert document.model.transition[row].tolist() == wanted


def test_symbols_keep_their_numbers_and_their_data():
    document = engine.load(FIRST_EXAMPLE)
    moved = structure.set_symbols(document, ["umbrella", "stroll", "shop"])
    assert engine.log_likelihood(moved) == pytest.approx(engine.log_likelihood(document))
    assert moved.model.emission.to_text(moved.data.values) == "stroll umbrella umbrella umbrella"
    with pytest.raises(engine.InputError, match=r"“umbrella” cannot go .* observation 2"):
        structure.set_symbols(document, ["walk", "shop"])


def test_pins_and_locks_follow_their_states_and_steps():
    document = data_edits.toggle_pin(HMM.placed(engine.load(FIRST_EXAMPLE)), 2, 2)
    document = edits.set_locks(document, "transition", np.arange(9).reshape(3, 3) == 5, True)
    document = data_edits.splice(HMM.drawn.remove(document, [0], []), 0, 1, document.data.values[:0])
    assert document.data.pins == ((0, 1, 1),)
    assert document.model.locked["transition"].tolist() == [[False, True], [False, False]]


def random_edit(document, rng):
    family, count = family_of(document), len(document.model.names)
    tables = [table for table in family.tables(document.model) if table.values.size]

    def node():
        return rng.randrange(count)

    def cell():
        table = rng.choice(tables)
        return Cell(table.key, *map(rng.randrange, table.values.shape))

    def lock():
        key, *place = cell()
        where = np.zeros(document.model.tables[key].values.shape, bool)
        where[rng.choice([tuple(place), place[0], ...])] = True
        return edits.set_locks(document, key, where, rng.random() < 0.7)

    options = [lambda: family.drawn.add_node(document, rng.choice(list(family.node_kinds)), (rng.random(), 0.0))] * (
        count < 5 and bool(family.node_kinds)
    )
    if count:
        options += [lambda: family.drawn.link(document, node(), node())] * 3 + [
            lambda: family.set_cell(document, cell(), rng.choice([0, 1, rng.random(), -1, 3])),
            lambda: family.drawn.remove(
                document, [node()] * rng.randrange(2), [(node(), node())] * (document.model.family != "mixture")
            ),
            lambda: family.drawn.merge(document, family.drawn.extract(document, {node()})) if count < 5 else document,
            lambda: family.drawn.rename(document, node(), rng.choice(["a", "S1", " ", "h2"])),
            lambda: family.randomise(document, np.random.default_rng(0)),
            lambda: family.tidied(document),
        ]
    if count and document.model.family in ("hmm", "mixture"):
        options += [
            lock,
            lambda: structure.set_kind(
                document, rng.choice(["categorical", "gaussian", "poisson"]), keep_data=rng.random() < 0.7
            ),
            lambda: structure.set_end_state(document, rng.random() < 0.5 and document.model.family == "hmm"),
            lambda: family.placed(
                structure.from_template(document, rng.choice(["full", "left-to-right", "mixture"]), rng.randint(1, 4))
            ),
            lambda: data_edits.type_sequence(document, rng.choice(["a b ? a", "1 2 2 0", "1.5 ?", ""])),
            lambda: data_edits.toggle_pin(document, 0, node()) if len(document.data[document.selected]) else document,
            lambda: rng.choice([data_edits.add_sequence, data_edits.remove_sequence, data_edits.remove_sequence])(
                document
            ),
        ]
        if document.model.emission.kind == "gaussian":
            options.append(lambda: structure.set_shape(document, rng.choice(["full", "diagonal", "spherical", "tied"])))
            options.append(lambda: structure.set_features(document, "xyz"[: rng.randint(1, 3)]))
    return rng.choice(options)()


@pytest.mark.parametrize(("family", "seed"), list(itertools.product(FAMILIES, range(4))))
def test_any_series_of_edits_leaves_a_document_that_saves_and_runs_or_says_why_not(family, seed):
    document, rng = FAMILIES[family].blank(), random.Random(seed)
    for _ in range(250):
        with suppress(engine.InputError):
            document = random_edit(document, rng)
        assert same(from_text(to_text(document)), document)
        for table in family_of(document).tables(document.model):
            if table.kind == "probability" and table.values.size:
                assert set(table.values.sum(axis=1).round(11)) <= {0, 1}
        with suppress(engine.InputError):
            result = engine.run(document, "em" if family in ("hmm", "mixture") else "exact", steps=2)
            assert np.isfinite(oracle.reported(result.evidence)).all()


def test_typed_numbers_and_pasted_blocks():
    assert [read_number(text) for text in ("0,25", " 1/4", "25%", "−2.5e−1", "０.５", "0,125")] == [
        0.25,
        0.25,
        0.25,
        -0.25,
        0.5,
        0.125,
    ]
    for text in ("1 2\n3 4", "1;2\r\n3;4\r\n", "1,2,\n3, 4", "\ta\tb\nx\t1\t2\ny\t3\t4", "[[1, 2],\n [3, 4]]"):
        assert read_block(text).tolist() == [[1, 2], [3, 4]]
    assert read_block("0,5\n0,25").tolist() == [[0.5], [0.25]]
    for text, message in (("inf", "not a number"), ("1\t2\n3", "row 2 has 1"), ("1\t2\n3\tx", "row 2, column 2")):
        with pytest.raises(engine.InputError, match=message):
            read_block(text)
