"""Damages good input at random. A reader must give a result that can be run, saved and reopened, or an InputError."""

import copy
import gzip
import io
import json
import math
import re
import shutil
import warnings
import zipfile
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
import polars as pl
from scipy import sparse
from scipy.io import savemat

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import algorithms_for, family_of, open_run
from elboroom.engine.diagnosis import timing
from elboroom.engine.exporting.rows import with_results
from elboroom.engine.files.documents import from_text, to_text
from elboroom.engine.hmm.model import data_edits
from elboroom.engine.importing.choices import Choices
from elboroom.engine.importing.data.recasting import observing, with_role
from elboroom.engine.importing.data.source import Source
from elboroom.engine.importing.preview import examine
from elboroom.engine.lessons.format import load_lesson, save_lesson
from elboroom.engine.lessons.lesson import Lesson
from elboroom.engine.model.document import Cell
from elboroom.engine.model.editing.text import read_block
from elboroom.engine.runs.subject import Memo
from elboroom.engine.studies.study import studied

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
RAW = {path.stem: json.loads(path.read_bytes()) for path in sorted(FIXTURES.glob("*.json"))}
DOCUMENTS = {name: engine.load(FIXTURES / f"{name}.json") for name in RAW}

NUMBERS = [0, 1, -1, 2, 3, 0.5, -0.0, 1e-320, 1e-9, 1e6, 1e15, 1e100, -1e100, 1e308, 2**31, 2**63, math.inf, math.nan]
VALUES = [*NUMBERS, 10**400, None, True, "", " ", "x", "1", "\0", "\ud800", "{x}", "end", "..", [], {}, [[]], [None]]
WORDS = [
    *("0", "1", "-1", "-0", "2", "1e308", "1e-320", "1e999", "nan", "inf", "9" * 30, "9" * 5000, "1/0", "1,000", "50%"),
    *("²", "٣", "１", "−", "-", "e", ".", "NA", "?", "{", "#", ">", "[", "()", "1_0", "晴", "\0", "\ufeff", "\x85"),
    *('"', "'", ",", ";", "\t", " ", "\xa0", "\n", "\n\n", "\r", "sep=;\n", "sequence", "Total", ""),
]  # fmt: skip

TABLES = [
    "sequence,eruption,wait\na,1.8,54\na,,79\nb,4.5,85\n",
    'Counts\n\nyear;calls;visits\n2001;0;1\n2002;7;NA\n2003;"1.200,0";4\nTotal;1207;5\n',
    "a\tb\n1\t-1\n?\t1\n",
    "day,doing\n1,walk\n2,shop\n3,walk\n",
    "1.25\n\n-0.5\n3\n",
    "# prices\ndate,id,close\n2024-01-05,a,1.5\n2024-01-05,b,2\n2024-01-08,a,-99\n2024-01-11,a,4\n2024-01-02,b,3\n",
    "year,month,count\n1990,11,3\n1990,12,0\n1991,1,7\n1991,3,2\n1991,3,2\n",
    "id,t1,t2,t3\nann,walk,shop,\nbo,shop,shop,walk\n",
]
TEXTS = ['walk shop ? walk\n"shop", walk\n', "(1.8, 54) (2, 60)\n4.5 85\n", "1 -1\n? 1\n", "1/4 25% 0,5\n"]
BLOCKS = ["0.25\t0.75\n0.5\t0.5\n", "\tA\tB\nA\t1/4\t75%\n", "[[2, 0.5], [1, 3]]", "0,5\n", "3"]
FASTA = ">one first\nACGTN\nacg-t\n\n;note\n>two\nTTGA*\n"
UAI = "MARKOV\n3\n2 2 2\n3\n1 0\n2 0 1\n2 1 2\n\n2\n0.4 0.6\n4\n1 2 3 4 # note\n4\n2 1 1 2\n"
DIMOD = {
    "type": "BinaryQuadraticModel",
    "variable_labels": ["a", 1, [0, 1]],
    "variable_type": "SPIN",
    "linear_biases": [0.5, -1.0, 0.0],
    "quadratic_biases": [1.0, -2.0],
    "quadratic_head": [0, 1],
    "quadratic_tail": [1, 2],
    "offset": 0.5,
}
CHAIN = {"startprob_": [0.5, 0.5], "transmat_": [[0.9, 0.1], [0.2, 0.8]]}
MEANS = {"means_": [[0.0, 1.0], [3.0, 2.0]], "X": [[0.1, 1.0], [2.0, 2.5], [3.0, 1.0]]}
BITS = {"X": [[0, 1, 1], [1, 0, 0]]}
ARRAYS = [
    CHAIN | {"emissionprob_": [[0.5, 0.5], [0.1, 0.9]], "symbols": ["H", "T"], "X": [[0], [1], [1]], "lengths": [2, 1]},
    CHAIN | {"lambdas_": [[1.0], [5.0]], "feature_names_in_": ["n"], "X": [[1], [6]], "states": ["a", "b"]},
    CHAIN | MEANS | {"_covars_": [[1.0, 2.0], [1.0, 3.0]], "covariance_type": "diag"},
    MEANS | {"weights_": [0.5, 0.5], "covariances_": [np.eye(2), 2 * np.eye(2)]},
    BITS | {"components_": np.ones((2, 3)), "intercept_visible_": np.zeros(3), "intercept_hidden_": np.ones(2)},
    BITS | {"W": np.ones((2, 3)), "v_bias": np.zeros(3), "h_bias": np.ones(2), "image": [1, 3]},
    {"bias": np.ones(3), "links": [[0, 1], [1, 2]], "weights": [1.0, -1.0], "n_visible": 1, "values": "spin"},
    BITS | {"model.W": np.ones((2, 3)), "model.vb": np.zeros(3), "model.hb": np.ones(2), "loss": np.ones(3)},
    CHAIN | {"emissionprob_": [[0.5, 0.5], [0.1, 0.9]], "n_trials": [1, 1], "X": [[0, 1], [1, 0]]},
    {"startprob_posterior_": [1.0, 2.0], "transmat_posterior_": np.ones((2, 2)), "means_posterior_": MEANS["means_"]}
    | {"scale_posterior_": [2.0, 3.0], "dof_posterior_": [4.0, 5.0], "covariance_type": "spherical"}
    | {"feature_names_in_": np.array(["a", "b"], object)},
    {"coefficients": np.ones(6), "noise": 0.5, "X": [0.5, 1.0]},
]
TYPES = [bool, np.uint8, np.int64, np.uint64, np.float16, ">f8", complex, "U8", "S8", "M8[s]", "V8", object]


def bent_text(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        begin = rng.randrange(len(text) + 1)
        end = begin + rng.choice([0, 0, 1, 1, 3, 10, len(text)])
        text = (
            text[:begin] + rng.choice([rng.choice(WORDS)] * 4 + [text[begin:end] * rng.choice([2, 2, 60])]) + text[end:]
        )
    return text


def bent_bytes(content, rng):
    """Mostly as it was, so that most inputs get past the outermost layer."""
    content = bytearray(gzip.compress(content, mtime=0) if rng.random() < 0.05 else content)
    for _ in range(rng.choice([0] * 8 + [1, 3]) if content else 0):
        content[rng.randrange(len(content))] = rng.randrange(256)
    return bytes(content[: rng.randrange(len(content) + 1)] if rng.random() < 0.02 else content)


def encoded(text, rng):
    return bent_bytes(text.encode(rng.choice(["utf-8"] * 8 + ["utf-16", "gb18030"])), rng)


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def bent_json(value, rng):
    value = copy.deepcopy(value)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        if not (places := list(_places(value))):
            break
        if rng.random() < 0.5:  # a strange number gets further in than a strange shape
            places = [(holder, key) for holder, key in places if type(holder[key]) in (int, float)] or places
        (holder, key), (other, its_key) = rng.choices(places, k=2)
        old, deep = holder[key], json.loads("[" * 90 + "]" * 90)
        if rng.random() < 0.15:
            del holder[key]
        else:
            alike = rng.choice(NUMBERS) if type(old) in (int, float) else old * 2 if type(old) is list else deep
            holder[key] = copy.deepcopy(rng.choice([rng.choice(VALUES), alike, alike, other[its_key], [old]]))
    return bent_bytes(json.dumps(value).encode(), rng)


def bent_array(array, rng):
    array = np.array(array)
    with warnings.catch_warnings(action="ignore"), suppress(ValueError, TypeError, IndexError, OverflowError):
        match rng.randrange(4):
            case 0:
                return array.astype(rng.choice(TYPES))
            case 1:
                return rng.choice([array.T, array[None], array.ravel(), array[:0], array[..., :0], array[0], array[1:]])
            case 2:
                return np.full(array.shape if rng.random() < 0.7 else (), rng.choice(NUMBERS))
        array = array.astype(float)
        array.flat[rng.randrange(array.size)] = rng.choice(NUMBERS)
    return array


def written(path, content):
    path.write_bytes(content)
    return path


def document(rng, folder):
    return engine.load(written(folder / "a.json", bent_json(rng.choice(list(RAW.values())), rng)))


def dimod(rng, folder):
    return engine.load(written(folder / "a.json", bent_json(DIMOD, rng)))


def uai(rng, folder):
    texts = [UAI, rng.choice(["1 0 1\n", "2\n1 0 1\n2 1 0 2 1\n"])]
    which = rng.random() < 0.4
    texts[which] = bent_text(texts[which], rng)
    written(folder / "a.uai.evid", texts[1].encode())
    return engine.load(written(folder / "a.uai", encoded(texts[0], rng)))


def npz(rng, folder):
    arrays, packed = dict(rng.choice(ARRAYS)), io.BytesIO()
    for _ in range(rng.choice([1, 1, 2])):
        donor = arrays if rng.random() < 0.85 else rng.choice(ARRAYS)
        key = rng.choice(list(donor))
        arrays[key] = bent_array(donor[key], rng)
        if rng.random() < 0.08:
            del arrays[key]
    rng.choice([np.savez, np.savez_compressed])(packed, **arrays)
    return engine.load(written(folder / "a.npz", bent_bytes(packed.getvalue(), rng)))


def _previewed(origin, rng, targets=DOCUMENTS):
    """As the window reads data, for a new model and for each that might take it, with whatever the user has chosen."""
    offers = {
        "layout": ["table", "words", "characters"],
        "header": ["yes", "no"],
        "decimal": ["point", "comma"],
        "blank_rows": ["skip", "missing", "split"],
        "columns": [["2"], ["2-3"], ["3-1"], ["wait", "wait"], ["9" * 30], ["²"]],
        "sequence": ["1", "none", "2"],
        "time": ["1", "none", "1,2", "3"],
        "label": ["1", "2"],
        "missing": ["-99", "none", "walk 1"],
        "threshold": ["0.5", "x"],
        "held_out": [0.01, 0.5, 0.99],
    }
    choices = Choices.of({key: rng.choice(answers) for key, answers in offers.items() if rng.random() < 0.08})
    source, errors = Source(origin), []
    for target in rng.sample([None, *targets.values()], len(targets) + 1):
        preview = examine(source, target, choices)
        if preview.error is None and target:
            return preview.document
        errors += [preview.error] * bool(preview.error)
    raise errors[0]


def table(rng, folder):
    return _previewed(written(folder / "a.csv", encoded(bent_text(rng.choice(TABLES), rng), rng)), rng)


def workbook(rng, folder):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    for row in ["id", "calls", "visits"], ["a", 1, 1], ["a", 7, None], ["b", 5, 1]:
        book.active.append(row)
    book.active.cell(rng.randint(1, 6), rng.randint(1, 5), rng.choice([*NUMBERS, True, "#N/A", "=1+1", " ", "x"]))
    book.save(packed)
    if rng.random() < 0.6:
        with zipfile.ZipFile(packed) as sound, zipfile.ZipFile(packed := io.BytesIO(), "w") as bent:
            for name in sound.namelist():
                text = sound.read(name).decode()
                if "sheet1" in name:
                    number = rng.choice(list(re.finditer(r"\b[A-Z]?\d+", text)))
                    word = rng.choice([*WORDS, "A0", "XFD1048576", "A4294967295", "ZZZZZZZ1", "A1:B1", "99"])
                    text = text[: number.start()] + word + text[number.end() :]
                bent.writestr(name, text)
    return _previewed(written(folder / "a.xlsx", bent_bytes(packed.getvalue(), rng)), rng)


def npy(rng, folder):
    packed = io.BytesIO()
    np.save(packed, bent_array(rng.choice([[0, 1, 1], [[1, 1], [1, 1]], [[1.5, 50.0]], ["walk", "shop"]]), rng))
    return _previewed(written(folder / "a.npy", bent_bytes(packed.getvalue(), rng)), rng)


def parquet(rng, folder):
    columns = {"id": ["a", "a", "b"], "day": [date(2024, 1, n) for n in (1, 3, 2)], "calls": [1, None, 5]}
    odd = [[[1], [2], []], [b"a", b"\xff", b""], [None] * 3, [1e308, math.inf, math.nan], [True, False, None]]
    packed = io.BytesIO()
    pl.DataFrame(columns | {rng.choice([*columns, "more"]): rng.choice(odd)}).write_parquet(packed)
    return _previewed(written(folder / "a.parquet", bent_bytes(packed.getvalue(), rng)), rng)


def matlab(rng, folder):
    odd = [{"x": [1.0, 2]}, "words", sparse.csr_array(np.eye(2)), np.array([np.ones(2), np.ones(3)], object), [1j, 2]]
    packed = io.BytesIO()
    savemat(packed, {"calls": [1, 7, 5], "other": rng.choice(odd)}, do_compression=rng.random() < 0.5)
    return _previewed(
        written(folder / "a.mat", bent_bytes(packed.getvalue(), rng)),
        rng,
        {"one": rng.choice(list(DOCUMENTS.values()))},
    )


def sparse_matrix(rng, folder):
    packed = io.BytesIO()
    sparse.save_npz(packed, rng.choice([sparse.csr_array, sparse.coo_array, sparse.dia_array])(np.eye(2)))
    arrays = dict(np.load(io.BytesIO(packed.getvalue())))
    key = rng.choice(list(arrays))
    np.savez(packed := io.BytesIO(), **arrays | {key: bent_array(arrays[key], rng)})
    return _previewed(written(folder / "a.npz", packed.getvalue()), rng)


def json_data(rng, folder):
    return _previewed(written(folder / "a.json", bent_json(rng.choice(list(RAW.values()))["data"], rng)), rng)


def fasta(rng, folder):
    dna = engine.load(CHAIN | {"emissionprob_": np.full((2, 4), 0.25), "symbols": list("ACGT")})
    return _previewed(written(folder / "a.fasta", encoded(bent_text(FASTA, rng), rng)), rng, {"dna": dna})


def pasted_data(rng, folder):
    return _previewed(bent_text(rng.choice(TEXTS + TABLES), rng), rng)


def typed_data(rng, folder):
    target, text = rng.choice(list(DOCUMENTS.values())), bent_text(rng.choice(TEXTS), rng)
    if target.model.family in ("hmm", "mixture") and rng.random() < 0.7:
        typing = data_edits.type_sequence if rng.random() < 0.6 else lambda d, t: data_edits.type_observation(d, 0, t)
        return typing(target, text if rng.random() < 0.7 else rng.choice(WORDS))
    return family_of(target).with_data(target, text)


def pasted_block(rng, folder):
    target = rng.choice(list(DOCUMENTS.values()))
    family = family_of(target)
    into = rng.choice(family.tables(target.model))
    corner = Cell(into.key, *(rng.randrange(size) for size in into.values.shape))
    return family.set_cells(family.placed(target), corner, read_block(bent_text(rng.choice(BLOCKS), rng)))


def lesson(rng, folder):
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    scenes = json.loads((FIXTURES / "scenes.lesson").read_bytes())
    return load_lesson(written(folder / "a.lesson", bent_json(scenes, rng)))


READERS = [
    *(document, lesson, uai, npz, dimod, table, workbook, npy, parquet, matlab, sparse_matrix, json_data, fasta),
    *(pasted_data, typed_data, pasted_block),
]


def _shows_numbers(run, cursor):
    frame = run.frame(cursor)
    evidence = frame.reading.evidence
    numbers = (evidence.log_evidence, evidence.elbo, evidence.kl) if evidence else ()
    assert not any(math.isnan(each) for each in numbers if each is not None), evidence
    return frame


def _reopens(document):
    try:
        assert same(from_text(to_text(document)), document)
    except engine.InputError as error:
        raise AssertionError(error) from error


def _table_survives(document, column, rng):
    """Any change of role, and any fix of its times, leaves a table that can be saved and exported."""
    changes = [fix.change for found in timing.findings(document) for fix in getattr(found, "fixes", ())]
    changes += [partial(with_role, index=column, role=role) for role in ("time", "sequence", "label", "carried")]
    changes.append(partial(observing, index=column, dimension=0, choices=Choices()))
    for change in rng.sample(changes, 3):
        with suppress(engine.InputError):
            document = change(document)
        _reopens(document)
        assert len({len(cells) for _, cells in with_results(document, [])}) == 1


def survives(result, rng, folder):
    """Raises InputError only for what cannot be run, such as data that the model rules out."""
    if isinstance(result, Lesson):
        try:
            save_lesson(result, folder / "b.lesson")
            assert same(load_lesson(folder / "b.lesson"), result)
        except engine.InputError as error:
            raise AssertionError(error) from error
        for scene in result.scenes:
            for snapshot in (scene.snapshot, *scene.pins):
                if all(at < 100 for at, _ in snapshot.interventions):  # a long replay is slow, not wrong
                    frame = _shows_numbers(snapshot.run(), min(snapshot.cursor, 8))
                    if rng.random() < 0.1:
                        studied(frame, [scene.viewing.bound, scene.viewing.samples], Memo())
        return
    _reopens(result)
    if table := result.data.table:
        _table_survives(result, rng.randrange(len(table.columns)), rng)
    algorithm = rng.choice(list(algorithms_for(result)))
    frame = _shows_numbers(open_run(replace(result, algorithm=algorithm, showing="")), 4)
    _reopens(replace(result, model=frame.document.model))  # as Keep does
