"""What is too large or too deep is refused with the reason, and a save that fails leaves the old file whole."""

import gzip
import io
import json
import os
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import fuzzing
import numpy as np
import pytest
from fuzzing import CHAIN, DIMOD, DOCUMENTS, FIXTURES, RAW

from elboroom import engine
from elboroom.engine.base import disk, memory
from elboroom.engine.base.messages import from_log
from elboroom.engine.boltzmann import templates
from elboroom.engine.catalogue import open_run
from elboroom.engine.files import json_text
from elboroom.engine.hmm.inference import lattice
from elboroom.engine.lessons.format import load_lesson, save_lesson
from elboroom.engine.model.editing.text import read_block
from elboroom.resources import COURSE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="sets limits as Linux does")


def npy(header, body=b""):
    packed = io.BytesIO()
    np.lib.format.write_array_header_1_0(packed, {"fortran_order": False} | header)
    return packed.getvalue() + body


def npz(**arrays):
    np.savez_compressed(packed := io.BytesIO(), **arrays)
    return packed.getvalue()


def zipped(content):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.npy", content)
    return packed.getvalue()


def as_json(value):
    return json.dumps(value).encode()


def wide(rows):
    model = {"family": "boltzmann", "visible": [f"v{unit}" for unit in range(20_000)]}
    return as_json({"format": 1, "model": model, "data": [[]] * rows})


def with_gaps(count):
    model = {
        "family": "mixture",
        "states": ["a"],
        "weights": [1],
        "emission": {"kind": "poisson", "rates": [[1] * 999]},
    }
    return as_json({"format": 1, "model": model, "data": [[None] * count]})


def nested_label():
    return as_json(DIMOD).replace(b"[0, 1]]", b"[" * 700 + b"]" * 701)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.json", lambda: b"[" * 200_000, "nested too deeply"),
        ("a.json", nested_label, "nested too deeply"),
        ("a.json", lambda: b"[" + b"[]," * 1_000_000, "GB of memory"),
        ("a.json", lambda: b"[" + b"0," * 3_000_000, "more than the limit of 2,000,000"),
        ("a.json", lambda: wide(20_000), "GB of memory"),
        ("a.json", lambda: with_gaps(100_000), "GB of memory"),
        ("a.json", lambda: b" " * 9_000_000, "larger than the limit"),
        ("a.json.gz", lambda: gzip.compress(b" " * 9_000_000), "Unpacked"),
        ("a.uai", lambda: b"MARKOV 1 2 19000000", "GB of memory"),
        ("a.npz", lambda: zipped(bytes(9_000_000)), "Unpacked"),
        ("a.npz", lambda: npz(startprob_=np.ones(2001), transmat_=[1]), "limit of 2,000"),
        ("a.npz", lambda: npz(**CHAIN, means_=np.ones((2, 9000)), covars_=np.ones(2)), "GB of memory"),
        ("a.npz", lambda: npz(**fuzzing.ARRAYS[6] | {"links": [[0, 1.5], [1, 1e300]]}), "A link must join"),
    ],
)
def test_a_model_past_a_limit(name, content, reason, tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_BYTES", 8 << 20)
    monkeypatch.setattr(json_text, "MOST_VALUES", 2_000_000)
    monkeypatch.setattr(memory, "available", lambda: 100 << 20)
    with pytest.raises(engine.InputError, match=f"{name}: .*{reason}"):
        engine.load(fuzzing.written(tmp_path / name, content()))


@pytest.mark.parametrize(
    "content",
    [
        npy({"descr": "<f8", "shape": (10**12, 0)}),
        npy({"descr": "<f8", "shape": (10**12,)}),
        npy({"descr": "<U1", "shape": (1,)}, b"\xff" * 4),
    ],
)
def test_an_array_that_lies_about_itself(content, tmp_path):
    with pytest.raises(engine.InputError, match="does not hold a plain NumPy array"):
        engine.with_data(DOCUMENTS["boltzmann"], fuzzing.written(tmp_path / "a.npy", content))


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", b"1," * 99_999 + b"1\n" + b"1\n" * 9999, "cells"),
        ("a.fasta", b">\nA\n" * 400_000, "GB of memory"),
    ],
    ids=["ragged", "records"],
)
def test_data_past_a_limit(name, content, reason, tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "available", lambda: 100 << 20)
    with pytest.raises(engine.InputError, match=reason):
        engine.with_data(DOCUMENTS["hmm"], fuzzing.written(tmp_path / name, content))


def test_a_table_whose_first_column_is_empty_is_not_searched_for_ever_for_a_fasta_record(tmp_path):
    table = fuzzing.written(tmp_path / "a.txt", b";calls;visits\r\n" + b"; 1; 2\r\n" * 200)
    assert engine.with_data(DOCUMENTS["poisson"], table).data.values.tolist() == [[1, 2]] * 200


def test_a_nan_that_signals_is_a_missing_value(tmp_path):
    np.save(tmp_path / "a.npy", np.array([0x7FF0000000000001, 0], np.uint64).view(float))
    assert np.isnan(engine.with_data(DOCUMENTS["continuous"], tmp_path / "a.npy").data.values).tolist() == [True, False]


@linux_only
def test_a_file_without_end(monkeypatch):
    monkeypatch.setattr(disk, "MOST_BYTES", 8 << 20)
    with pytest.raises(engine.InputError, match="larger than the limit"):
        engine.load("/dev/zero")


def test_a_run_that_would_not_fit_is_refused_first(monkeypatch):
    document = engine.with_data(DOCUMENTS["hmm"], np.zeros(2_000_000, int))
    monkeypatch.setattr(memory, "available", lambda: 100 << 20)
    with pytest.raises(engine.InputError, match=r"needs about 0\.1 GB of memory"):
        engine.run(document, "exact")


@pytest.mark.parametrize(
    ("algorithm", "settings"), [("exact", {}), ("mean-field", {}), ("sgvi", {}), ("em", {"batch": 0})]
)
def test_a_machine_that_would_not_fit_is_refused_first(algorithm, settings, monkeypatch):
    document = engine.with_data(templates.layered(2, [998]), np.zeros((4000, 2), int))
    monkeypatch.setattr(memory, "available", lambda: 100 << 20)
    with pytest.raises(engine.InputError, match="GB of memory"):
        assert engine.run(document, algorithm, **settings).marginals


def test_a_packed_text_is_refused_before_it_is_all_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_TEXT_BYTES", 1 << 20)
    torn = gzip.compress(b"1\n" * 9_000_000)[:-50]
    with pytest.raises(engine.InputError, match="text is larger than the limit"):
        engine.with_data(DOCUMENTS["hmm"], fuzzing.written(tmp_path / "a.csv.gz", torn))


def test_a_cap_on_the_container_counts_as_the_memory_that_there_is(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "CONTAINER_CAP", tmp_path / "memory.max")
    memory.CONTAINER_CAP.write_text("max\n")
    assert memory.available() > 100 << 20
    memory.CONTAINER_CAP.write_text(f"{memory.resident() + (50 << 20)}\n")
    assert 0 < memory.available() < 100 << 20


@linux_only
def test_a_cap_on_the_process_counts_as_the_memory_that_there_is():
    program = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
from elboroom.engine.base import memory
print(memory.available())
"""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    assert 0 < int(subprocess.check_output([sys.executable, "-P", "-c", program], env=environment)) < 1 << 30


@pytest.mark.parametrize("showing", ["messages", "filtered", "predicted"])
def test_long_data_shows_the_same_without_a_copy_of_its_table(showing, monkeypatch):
    document = engine.with_data(DOCUMENTS["hmm"], np.random.default_rng(0).integers(2, size=3001))
    document = replace(document, algorithm="exact", showing=showing)
    copied, filtered = open_run(document).frame(99), engine.filtered(document)
    monkeypatch.setattr(lattice, "MOST_COPIED_CELLS", 0)
    lean = open_run(document).frame(99)
    ours, theirs = lean.picture.over.heat, copied.picture.over.heat
    assert not isinstance(ours.values, np.ndarray) and ours.values[-1, 1] == theirs.values[-1, 1]
    assert all(np.array_equal(ours.binned(5, stop, 40), theirs.binned(5, stop, 40)) for stop in (30, 90, 3001))
    assert lean.explanation == copied.explanation and np.array_equal(engine.filtered(document), filtered)


def test_scenes_that_name_one_file_share_its_data():
    scenes = load_lesson(COURSE).scenes
    assert len({id(scene.snapshot.document.data) for scene in scenes}) < len(scenes)


# Numbers at the edge, each of which the fuzzer once broke something with.


@pytest.mark.parametrize("data", [[[1.0, 1.0], [1e100, None], [5.0, 1.0]], [[1e15, 1e15], [1e15, 1e15]]])
def test_what_is_learned_from_huge_numbers_can_be_opened_again(data, tmp_path):
    document = engine.with_data(DOCUMENTS["mixture"], [data])
    document = replace(document, model=replace(document.model, locks=frozenset()))
    engine.save(learned := engine.run(document, "em", steps=2).document, tmp_path / "a.json")
    assert np.array_equal(engine.load(tmp_path / "a.json").model.emission.means, learned.model.emission.means)


def test_other_numbers_at_the_edge():
    assert from_log(-2e30) == "exp(−2e30)"
    for bad in (
        lambda: engine.load(RAW["continuous"] | {"data": [10**400]}),
        lambda: engine.load(RAW["continuous"] | {"run": {"speed": 0}}),
        lambda: engine.load({"weights_": [1.0], "means_": [[0.0, 0.0]], "covariances_": np.full((1, 2, 2), 2.0)}),
        lambda: engine.load(fuzzing.ARRAYS[2] | {"covariance_type": np.array(b"\xff" * 8, "V8")}),
        lambda: read_block("1e308"),
        lambda: read_block(","),
    ):
        with pytest.raises(engine.InputError):
            bad()


# Saving

OLD = '{"format": 1, "model": "old"}'


def savers():
    lesson = load_lesson(FIXTURES / "scenes.lesson")
    return [lambda path: engine.save(DOCUMENTS["hmm"], path), lambda path: save_lesson(lesson, path)]


def fails_harmlessly(save, path, reason):
    with pytest.raises(engine.InputError, match=f"{path.name} .*{reason}"):
        save(path)
    return [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, OLD)]


@linux_only
@pytest.mark.parametrize("save", savers())
def test_a_disk_that_fills_part_way(save, tmp_path):
    import resource

    path, before = fuzzing.written(tmp_path / "a.json", OLD.encode()), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200, before[1]))
    try:
        assert fails_harmlessly(save, path, "File too large")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@linux_only
@pytest.mark.parametrize("save", savers())
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_folder_or_file(save, folder_mode, file_mode):
    with TemporaryDirectory() as folder:  # pytest's own is closed to other users
        (path := fuzzing.written(Path(folder, "a.json"), OLD.encode())).chmod(file_mode)
        path.parent.chmod(folder_mode)
        user = os.geteuid()
        os.seteuid(user or 65534)  # nothing is read-only to root
        try:
            assert fails_harmlessly(save, path, "Permission denied")
        finally:
            os.seteuid(user)


@pytest.mark.parametrize("save", savers())
def test_nothing_is_saved_that_would_be_too_large_to_open(save, tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_BYTES", 200)
    assert fails_harmlessly(save, fuzzing.written(tmp_path / "a.json", OLD.encode()), "could not be opened again")


def test_a_title_that_is_not_unicode_does_not_stop_a_save(tmp_path):
    engine.save(replace(DOCUMENTS["hmm"], title="caf\udce9"), tmp_path / "a.json")
    assert engine.load(tmp_path / "a.json").title == "caf?"
