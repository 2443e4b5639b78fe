"""Templates, edits and the file format."""

from dataclasses import replace

import numpy as np
import pytest
from boltzmann_truth import Truth, document_of, random_machine

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.family import BOLTZMANN
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.boltzmann.model.machine import FREE
from elboroom.engine.files.documents import from_text, to_text


@pytest.mark.parametrize(
    ("document", "links", "layers"),
    [
        (templates.full(3, 2), 10, [0, 3, 5]),
        (templates.layered((2, 3), [4]), 24, [0, 6, 10]),
        (templates.layered(4, [3, 2]), 18, [0, 4, 7, 9]),
        (templates.ising(3, 4), 17, [0, 12]),
        (templates.ising(3, 4, torus=True), 24, [0, 12]),
        (templates.ising(2, 1, torus=True), 1, [0, 2]),
    ],
)
def test_templates_have_their_shape_and_survive_a_file(document, links, layers):
    assert len(document.model.links) == links and templates.layer_bounds(document.model) == layers
    assert same(from_text(to_text(document)), document)
    assert len(np.unique(BOLTZMANN.drawn.layout(document.model), axis=0)) == layers[-1]


@pytest.mark.parametrize(
    "make", [lambda: templates.full(0, 0), lambda: templates.full(3000, 0), lambda: templates.layered(3, [0])]
)
def test_impossible_templates_are_refused(make):
    with pytest.raises(engine.InputError, match=r"units?|links"):
        make()


def test_sizes_are_read_as_people_type_them():
    for typed in ("2x3", "2 × 3", " 2 X 3", "2*3"):
        assert templates.typed("deep", typed, "4, 2").model.image == (2, 3)
    assert templates.typed("full", "2×2", "0").model.image == (2, 2)
    for kind, visible, hidden, message in [
        ("rbm", "two", "3", "“two” is not a size"),
        ("rbm", "4", "3, 2", "one number of hidden units"),
        ("deep", "4", "3; x", "not a list of sizes"),
        ("grid", "16", "", "height and a width"),
        ("rbm", "9" * 5000, "3", "not a size"),
    ]:
        with pytest.raises(engine.InputError, match=message):
            templates.typed(kind, visible, hidden)


def test_changing_the_values_keeps_every_log_weight():
    for seed in range(20):
        document = random_machine(seed)
        other = edits.set_values(document, "spin" if document.model.values == "binary" else "binary")
        assert other.model.values != document.model.values
        np.testing.assert_allclose(Truth(other).logs, Truth(document).logs, atol=1e-10)
        np.testing.assert_allclose(edits.set_values(other, document.model.values).model.bias, document.model.bias)


def locked_document():
    links, locked = [["a", "b", 1], ["b", "h", 2], ["a", "h", 3]], [["h", "b"], ["a"]]
    document = document_of(["a", "b"], ["h"], {}, links, [[1, 0], [0, 0], [1, 1]], locked=locked, image=[1, 2])
    return edits.set_held_out(replace(edits.set_temperature(document, 2), selected=2), True)


def test_locks_follow_their_units_through_edits_and_files():
    document = locked_document()
    assert same(from_text(to_text(document)).model, document.model)
    assert from_text(to_text(document)).data.held_out == {2}
    moved = edits.set_visible(document, 0, False).model
    assert moved.names == ("b", "h", "a") and moved.image is None
    assert moved.locked.bias.tolist() == [False, False, True] and moved.weights[moved.locked.weights].tolist() == [2]
    replaced = edits.add_node(edits.remove(document, [0], []), "visible", (0, 0)).model
    assert not replaced.locked.bias.any()
    random = edits.randomise(document, np.random.default_rng(0)).model
    assert (random.weights == document.model.weights).tolist() == [False, True, False]


def test_a_removed_link_takes_its_lock_with_it():
    document = edits.remove(locked_document(), [], [(1, 2)])
    assert not edits.link(document, 1, 2).model.locked.weights.any()
    assert same(from_text(to_text(document)).model, document.model)


def test_held_out_rows_follow_edits_to_the_data():
    document = locked_document()
    assert edits.remove_row(replace(document, selected=0)).data.held_out == {1}
    assert edits.remove_row(document).data.held_out == set()
    assert edits.add_row(edits.cycle_clamp(document, 0)).data.held_out == {2}


def test_corrupting_a_row_changes_the_share_asked_for():
    document, rng = edits.set_row(templates.layered((4, 5), [2]), np.ones(20)), np.random.default_rng(0)
    assert (edits.erase(document, 0.25, rng).data.values == FREE).sum() == 5
    assert (edits.flip(document, 0.1, rng).data.values == 0).sum() == 2
    with pytest.raises(engine.InputError, match="Nothing is observed"):
        edits.erase(templates.ising(2, 2), 0.5, rng)


def test_hidden_links_are_added_until_none_is_missing():
    document, rng = templates.layered(2, [4]), np.random.default_rng(0)
    document = edits.add_hidden_links(edits.add_hidden_links(document, rng), rng)
    assert len(np.unique(document.model.links, axis=0)) == 8 + 6
    with pytest.raises(engine.InputError, match="no pair"):
        edits.add_hidden_links(document, rng)


def test_an_array_of_images_is_data():
    images = np.array([[[1, 0], [np.nan, 1]], [[0, 0], [1, 1]]])
    document = templates.layered((2, 2), [1])
    assert engine.with_data(document, images).data.values.tolist() == [[1, 0, FREE, 1], [0, 0, 1, 1]]
    with pytest.raises(engine.InputError, match=r"row 1, entry 1 \(v1\)"):
        engine.with_data(document, images / 2)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"temperature": 0}, "model.temperature: Expected a number from 0.01 to 100"),
        ({"image": [2, 2]}, "model.image: An image of 2 × 2 needs 4 visible units, and the model has 2"),
        ({"locked": [["a", "b"]]}, "model.locked, entry 1: a and b are not linked"),
        ({"locked": ["weight"]}, "Did you mean “weights”"),
        ({"locked": [[]]}, "one name for a bias, or two for a link"),
    ],
)
def test_bad_keys_are_named(keys, message):
    with pytest.raises(engine.InputError, match=message):
        document_of(["a", "b"], [], {}, [], **keys)
