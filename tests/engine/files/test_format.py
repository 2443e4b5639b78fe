"""Documents and data: saved whole, read as people write them, and refused with a cause and a place."""

import copy
import json
import os
import random
import stat
from dataclasses import replace

import numpy as np
import oracle
import pytest

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import FAMILIES, family_of
from elboroom.engine.files.documents import from_text, to_text
from elboroom.resources import EXAMPLES, FIRST_EXAMPLE

TEXT = FIRST_EXAMPLE.read_text(encoding="utf-8")
WEATHER = json.loads(TEXT)
RAWS = [
    *(oracle.random_hmm(seed, kind, mixture=seed == 2) for kind in oracle.KINDS for seed in (1, 2)),
    *map(oracle.random_machine, range(4)),
]


@pytest.mark.parametrize("raw", RAWS)
def test_a_document_comes_back_bit_for_bit(raw, tmp_path):
    document, rng = oracle.document(raw), np.random.default_rng(0)
    model = replace(document.model, ids=document.model.ids[::-1])
    if model.family != "boltzmann":
        for key, table in model.tables.items():
            model = model.with_mask(key, rng.random(table.values.shape) < 0.6)
    document = replace(
        family_of(document).placed(document),
        model=model,
        title='晴 "x"',
        seed=2**52 + 1,
        selected=len(document.data) - 1,
    )
    engine.save(document, tmp_path / "a.json")
    assert same(engine.load(tmp_path / "a.json"), document)


@pytest.mark.parametrize("family", FAMILIES)
def test_an_empty_canvas_is_a_document(family):
    blank = FAMILIES[family].blank()
    assert same(from_text(to_text(blank)), blank)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_encodings_and_line_ends(encoding):
    assert same(from_text(TEXT.replace("\n", "\r\n").encode(encoding)), from_text(TEXT))


def changed(raw, path, value):
    raw = copy.deepcopy(raw)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    place = raw
    for key in parents:
        place = place[key]
    place[last] = value
    return raw


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", 3, "has format 3"),
        ("titel", "x", "Unknown key “titel”. Did you mean “title”"),
        ("model.emission.probs", [], "model.emission: Unknown key “probs”"),
        ("model.family", "HMM2", "model.family: “HMM2” is not known"),
        ("model.states.2", "Sunny", "“Sunny” is used 2 times"),
        ("model.transition.1", [0.1, 0.3, 0.5], r"row 2 \(Cloudy\): the probabilities sum to 0.9"),
        ("model.transition.1", [0.5, 0.5], r"row 2 \(Cloudy\): Expected 3 entries"),
        ("model.transition.0.0", "0.6", r"row 1 \(Sunny\), entry 1: Expected a number"),
        ("model.start", [1.2, -0.2, 0], "model.start: a probability cannot be negative"),
        ("model.start.0", float("nan"), "model.start, entry 1"),
        ("model.end", [0.1, 0, 0], r"\(Sunny\) with its end: the probabilities sum to 1.1"),
        ("model.locked", ["transitions"], "Did you mean “transition”"),
        ("data.0.1", "umbrela", "sequence 1, observation 2: “umbrela” .* Did you mean “umbrella”"),
        ("pins", [{"step": 9, "state": "Sunny"}], "pins, entry 1.step: Expected a whole number from 1 to 4"),
        ("run.settings", {"em": {"limit": 0}}, "run.settings.em: limit must be"),
    ],
)
def test_bad_documents_name_the_cause_and_the_place(path, value, message):
    with pytest.raises(engine.InputError, match=message):
        oracle.document(changed(WEATHER, path, value))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1, column 1"),
        (b'{"format": 1, "format": 1}', "appears twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{\n"title": "caf\xe9"}', "Line 2 is not UTF-8"),
        (b'{"format": ' + b"9" * 5000 + b"}", "too many digits"),
    ],
    ids=range(5),
)
def test_bad_text(content, message):
    with pytest.raises(engine.InputError, match=message):
        from_text(content)


def places(value, path=""):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, child in children for found in (f"{path}{key}", *places(child, f"{path}{key}."))]


@pytest.mark.parametrize("raw", RAWS)
def test_any_damage_gives_a_result_or_a_message(raw):
    rng, refused = random.Random(0), 0
    raw = json.loads(to_text(family_of(oracle.document(raw)).placed(oracle.document(raw))))
    junk = [
        None,
        True,
        -1,
        0,
        1e99,
        10**400,
        1e-300,
        0.5,
        "",
        "x",
        "\ud800",
        [],
        [[]],
        [None],
        [[1, 2], 3],
        {},
        {"a": 1},
        float("inf"),
    ]
    for _ in range(150):
        try:
            document = oracle.document(changed(raw, rng.choice(places(raw)), rng.choice(junk)))
            to_text(document).encode()
            assert not np.isnan(engine.run(document, "exact").log_evidence)
        except engine.InputError as error:
            refused += 1
            str(error)
    assert refused > 50


def test_rows_that_miss_one_by_rounding_are_rescaled():
    for row in ([0.333] * 3, [0.33] * 3, [0.67, 0.17, 0.17]):
        assert oracle.document(changed(WEATHER, "model.start", row)).model.start.sum() == pytest.approx(1, abs=1e-15)


@pytest.mark.parametrize(
    "data",
    [
        np.array([0, 2, -1, 1]),
        np.array([[0], [2], [-1], [1]]),
        [np.array([0, 2, -1, 1])],
        ["walk", "umbrella", None, "shop"],
        [[" Walk", "UMBRELLA ", "NA", "shop"]],
    ],
)
def test_symbols_in_any_form(data):
    assert engine.load(FIRST_EXAMPLE, data).data.values.tolist() == [0, 2, -1, 1]


@pytest.mark.parametrize(
    ("example", "text", "sequences"),
    [
        ("three-decoders", "\ufeffwalk, shop\r\n\r\n?;umbrella\r\n", [[0, 1], [-1, 2]]),
        ("three-decoders", "walk\nshop\n\nwalk\n", [[0, 1, 0]]),
        ("lambda-phage", "ACG\ntta\n", [[0, 1, 2], [3, 3, 0]]),
        ("nile", "1.5\n−2\n3e2\n", [[[1.5], [-2], [300]]]),
        ("nile", "1,5 2,5\n3, 4", [[[1.5], [2.5]], [[3], [4]]]),
        ("old-faithful", "3,6;79\n1.8\t54\n2.5,60\n", [[[3.6, 79], [1.8, 54], [2.5, 60]]]),
    ],
)
def test_text_data(example, text, sequences, tmp_path):
    (tmp_path / "a.txt").write_bytes(text.encode())
    data = engine.load(EXAMPLES / f"{example}.json", tmp_path / "a.txt").data
    assert [data[row].tolist() for row in range(len(data))] == sequences


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,5\n2,5", "one number or two"),
        ("1,120 963", "could mean 1120 or 1.120"),
        ("1 2 x", "observation 3: “x”"),
        ("\n", "is empty"),
    ],
)
def test_unclear_text_is_refused(text, message, tmp_path):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(engine.InputError, match=message):
        engine.load(EXAMPLES / "nile.json", tmp_path / "a.txt")


def test_awkward_symbols_survive_being_shown_as_text():
    raw = changed(
        changed(WEATHER, "model.emission.symbols", ["heavy rain", 'a,"b"', "?"]),
        "data",
        [["?", None, 'a,"b"', "heavy rain"]],
    )
    document = oracle.document(raw)
    emission, values = document.model.emission, document.data.values
    assert emission.from_text(emission.to_text(values)).tolist() == values.tolist() == [2, -1, 1, 0]
    assert emission.from_text("heavy rain heavy rain").tolist() == [0, 0]


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_saving_writes_through_a_link_and_keeps_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_text('{"format": 1, "model": "old"}')
    real.chmod(0o640)
    link.symlink_to(real)
    engine.save(from_text(TEXT), link)
    assert link.is_symlink()
    assert (engine.load(real).title, stat.S_IMODE(real.stat().st_mode)) == (WEATHER["title"], 0o640)
