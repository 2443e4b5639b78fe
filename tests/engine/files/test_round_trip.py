"""Whatever can be made can be saved, and comes back to the last bit. Files of format 1 always open."""

import json
import math
import random
from dataclasses import fields, is_dataclass, replace
from itertools import product

import numpy as np
import pytest
from fuzzing import DOCUMENTS, FIXTURES, RAW

from elboroom import engine
from elboroom.engine.boltzmann.model import edits as units
from elboroom.engine.catalogue import FAMILIES, family_of
from elboroom.engine.files.documents import to_text
from elboroom.engine.hmm.model import data_edits, structure
from elboroom.engine.hmm.model import edits as states
from elboroom.engine.lessons.format import load_lesson, save_lesson
from elboroom.engine.lessons.lesson import Lesson, LessonScene
from elboroom.engine.lessons.snapshots import FAR, Snapshot
from elboroom.engine.model.document import Cell
from elboroom.engine.model.graph import moved
from elboroom.resources import COURSE

NAMES = ["<b>x</b>", "=1+1", '"; import os', "晴", "1", "1.0", "null", "?", "a b", "\\", "🙂", "NA", "A", "a"]


def bits(value):
    """Unlike ==, this tells 0.0 from −0.0."""
    if isinstance(value, np.ndarray):
        return value.shape, [*map(bits, value.ravel().tolist())]
    if is_dataclass(value):
        return {part.name: bits(getattr(value, part.name)) for part in fields(value) if part.compare}
    if isinstance(value, dict):
        return {key: bits(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [*map(bits, value)]
    return value.hex() if isinstance(value, float) else value


def edited(document, rng):
    family, model, generator = family_of(document), document.model, np.random.default_rng(rng.randrange(2**32))
    a, b = (rng.randrange(len(model.names) or 1) for _ in range(2))
    tables, flag = [table for table in family.tables(model) if table.values.size], rng.random() < 0.5
    value = rng.choice([rng.random(), rng.gauss(0, 9), -0.0, 5e-324, 1.0, 1e6, -1e6, 1e100])
    edits = [
        lambda: family.drawn.add_node(document, rng.choice([*family.node_kinds] or [""]), (rng.gauss(0, 99), 0.1)),
        lambda: replace(document, seed=rng.randrange(2**53), title=rng.choice(NAMES), description="a\n\u2028b"),
        lambda: replace(document, selected=rng.randrange(len(document.data))),
    ]
    if model.names:
        edits += [
            lambda: family.drawn.rename(document, a, rng.choice(NAMES)),
            lambda: family.drawn.link(document, a, b),
            lambda: family.drawn.remove(document, [a], []),
            lambda: family.drawn.merge(document, family.drawn.extract(document, {a, b})),
            lambda: family.randomise(document, generator),
            lambda: moved(document, [a], (rng.gauss(0, 99), rng.choice([0.0, 0.0, 0.0, 1e8]))),
            lambda: replace(document, model=engine.run(document, "em", steps=2, evidence=False).document.model),
        ]
    if tables:
        table = rng.choice(tables)
        cell = Cell(table.key, *map(rng.randrange, table.values.shape))
        edits += [lambda: family.set_cell(document, cell, value)] * 3
        if model.family != "continuous":
            locking, where = units if model.family == "boltzmann" else states, generator.random(table.values.shape)
            edits += [lambda: locking.set_locks(document, table.key, where < 0.5, flag)]
    if model.family == "boltzmann":
        edits += [
            lambda: units.set_values(document, "spin" if flag else "binary"),
            lambda: units.set_temperature(document, 0.01 + rng.random()),
            lambda: units.set_image(document, (1, model.visible) if model.visible else None),
            lambda: units.set_held_out(document, flag),
            lambda: (units.add_row if flag else units.remove_row)(document),
            lambda: units.set_visible(document, a, flag) if model.names else document,
            lambda: replace(document, settings={"em": {"learning_rate": 1000.0}}),
        ]
    elif model.family != "continuous":
        steps = len(document.data[document.selected])
        edits += [
            lambda: structure.set_kind(document, rng.choice(["categorical", "gaussian", "poisson"]), keep_data=flag),
            lambda: (structure.set_symbols if model.emission.kind == "categorical" else structure.set_features)(
                document, rng.sample(NAMES, rng.randint(1, 3))
            ),
            lambda: structure.set_end_state(document, flag) if model.family == "hmm" else document,
            lambda: data_edits.type_sequence(document, " ".join(rng.choices(["1", "-0", "?", "0.1", "晴"], k=2))),
            lambda: (data_edits.add_sequence if flag else data_edits.remove_sequence)(document),
            lambda: data_edits.set_held_out(document, flag),
            lambda: data_edits.toggle_pin(document, rng.randrange(steps), a) if steps and model.names else document,
        ]
    try:
        return rng.choice(edits)()
    except engine.InputError:
        return document


@pytest.mark.parametrize("start", [*DOCUMENTS, *(f"blank {family}" for family in FAMILIES)])
def test_any_edited_document_comes_back_alone_and_in_a_lesson(start, tmp_path, pytestconfig):
    scenes = []
    for seed in range(pytestconfig.getoption("--fuzz-inputs") // 15):
        rng, document = random.Random(seed), DOCUMENTS.get(start) or FAMILIES[start.split()[1]].blank()
        document = family_of(document).placed(document)
        for _ in range(20):
            document = edited(document, rng)
            engine.save(document, tmp_path / "a.json")
            assert bits(engine.load(tmp_path / "a.json")) == bits(document), seed
        scenes.append(LessonScene(Snapshot(document, cursor=rng.choice([0, 7, FAR])), heading=rng.choice(NAMES)))
    save_lesson(lesson := Lesson("晴", tuple(scenes)), tmp_path / "a.lesson")
    assert bits(load_lesson(tmp_path / "a.lesson")) == bits(lesson)


@pytest.mark.parametrize("path", [FIXTURES / "scenes.lesson", COURSE])
def test_a_lesson_comes_back(path, tmp_path):
    save_lesson(lesson := load_lesson(path), tmp_path / "a.lesson")
    assert bits(load_lesson(tmp_path / "a.lesson")) == bits(lesson)


def test_many_rows_come_back_even_if_some_are_empty(tmp_path):
    ragged = engine.with_data(DOCUMENTS["hmm"], [[], *[["walk"], ["shop", None]] * 3000])
    for document in ragged, engine.with_data(FAMILIES["boltzmann"].blank(), [[]] * 6000):
        engine.save(document, tmp_path / "a.json")
        assert bits(engine.load(tmp_path / "a.json")) == bits(document)


# The files in fixtures/format-1 are frozen: a new format adds a folder, and changes none of these.


def unordered(raw):
    return raw | {"model": raw["model"] | {"locked": sorted(map(str, raw["model"].get("locked", [])))}}


@pytest.mark.parametrize("name", RAW)
def test_no_key_of_format_1_is_lost(name):
    assert unordered(json.loads(to_text(DOCUMENTS[name]))) == unordered(RAW[name])


def test_format_1_keeps_its_meaning():
    first = 0.6 * 0.8 * 0.2 + 0.4 * 0.3 * 0.5, 0.3 * 0.2 * 0.1 + 0.5 * 0.7 * 0.2
    third = 0.6 * 0.8 * (0.7 * 0.8 * 0.1 + 0.2 * 0.3 * 0.2) + 0.4 * 0.3 * (0.3 * 0.8 * 0.1 + 0.5 * 0.3 * 0.2)
    evidence = math.prod([*first, 0.6 * 0.2 * 0.1 + 0.4 * 0.7 * 0.2, third])
    assert engine.log_likelihood(DOCUMENTS["hmm"]) == pytest.approx(math.log(evidence))
    weights = [
        math.exp((2 + 0.5 * a - 0.25 * h + g + 1.5 * a * h - 0.75 * b * h + 0.5 * h * g) / 1.5)
        for a, b, h, g in product((-1, 1), repeat=4)
    ]
    assert engine.log_partition(DOCUMENTS["boltzmann"]) == pytest.approx(math.log(sum(weights)))


def test_a_format_1_lesson_keeps_its_meaning():
    first, second, third = load_lesson(FIXTURES / "scenes.lesson").scenes
    assert (first.chapter, first.plays_from, first.snapshot.cursor, first.snapshot.document.selected) == (
        "Paths",
        2,
        FAR,
        0,
    )
    assert first.snapshot.document.data.values.tolist() == [1, 0, 0]
    assert (first.pins[0].document.showing, first.pins[0].cursor) == ("greedy", 3)
    assert (first.viewing.regions, first.viewing.bound.cell) == (("stage", "evidence"), Cell("transition", 0, 1))
    assert [
        (at, *vars(each).values()) for at, each in second.snapshot.interventions + third.snapshot.interventions
    ] == [
        *[(1, (2,), (0.25,)), (2, 2.0), (3, 3, True)],
        *[(1,), (2, Cell("rates", 1, 0))],
    ]


@pytest.mark.parametrize(("name", "read"), [("a.json", engine.load), ("a.lesson", load_lesson)])
def test_a_newer_format_is_refused_by_name_whatever_else_it_holds(name, read, tmp_path):
    (tmp_path / name).write_text('{"novel": 1, "format": 3, "model": {"family": "novel"}}')
    with pytest.raises(engine.InputError, match=f"{name}: This document has format 3; this version reads format [12]"):
        read(tmp_path / name)
