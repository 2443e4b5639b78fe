"""Files as people save them give the numbers of clean ones, or a message that says why not."""

import gzip
from dataclasses import replace

import numpy as np
import openpyxl
import pandas as pd
import pytest

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.boltzmann import templates
from elboroom.engine.hmm.model.structure import set_symbols
from elboroom.engine.importing import fitting
from elboroom.engine.importing.choices import Choices, Unclear
from elboroom.engine.importing.data import grid
from elboroom.engine.importing.data.reading import Reading
from elboroom.engine.importing.data.source import Source
from elboroom.resources import EXAMPLES

pytestmark = pytest.mark.filterwarnings("ignore::elboroom.engine.importing.choices.ReadingNote")

MODELS = {
    name: engine.load(EXAMPLES / f"{file}.json")
    for name, file in (("one", "nile"), ("two", "old-faithful"), ("words", "three-decoders"), ("dna", "lambda-phage"))
} | {"bits": templates.layered(3, [2]), "new": None}
FLOW = [[1120.5, 963, None, -0.25]]
PAIRS = [[[3.6, 79], [1.8, 54], [3.333, None], [2.25, 62]]]


@pytest.fixture
def read(tmp_path):
    def read(model, content, name="data.csv", **choices):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return listed(
            Reading(MODELS.get(model, model) if isinstance(model, str) else model, Choices.of(choices)).read(
                Source(tmp_path / name)
            )
        )

    return read


def listed(document):
    data = document.data
    if document.model.family == "boltzmann":
        return data.values.tolist()
    return [np.asarray(part).tolist() for part in data.split(document.model.emission.decode(data.values))]


@pytest.mark.parametrize("name", ["data.csv", "data.txt"])
@pytest.mark.parametrize("model", ["one", "new"])
@pytest.mark.parametrize(
    "content",
    [
        "year,volume\n1871,1120.5\n1872,963\n1873,\n1874,-0.25\n",
        "1871,1120.5\n1872,963\n1873,NA\n1874,-0.25",
        "sep=;\r\nJahr;Größe\r\n1871;1.120,5\r\n1872;963\r\n1873;n/a\r\n1874;−0,25\r\n".encode(
            "cp1252", "xmlcharrefreplace"
        ).replace(b"&#8722;", b"-"),
        "year\tvolume\r\n1871\t1120,5\r\n1872\t963\r\n1873\t\r\n1874\t−0,25\r\n".encode("utf-16"),
        "年份,流量\n1871,1120.5\n1872,963\n1873,?\n1874,-0.25\n".encode("gbk"),
        '\ufeffThe Nile, at Aswan\n\n,volume\n0,"1,120.5"\n\n1, 963 \n,\n2,#N/A\n3,-.25\nSource: Cobb,\n',
        "volume\n1120,5\n963\nNA\n-0,25\n",
        'volume\n1120.5\n963\n""\n-0.25\n\n',
        "volume,year\nm3,-\n1120.5,1871\n963,1872\nNaN,1873\n-2.5e-1,1874\nTotal,7490\n",
        "year,volume\n,-\n1871,1120.5\n1872,963\n1873,-\n1874,-0.25\n",
        "# year volume\n1871   1120.5\n1872   963\n1873   nan\n1874   -0.25\n",
        '"volume"\n"1",1120.5\n"2",963\n"3",NA\n"4",-0.25\n',
        gzip.compress(b"date,volume\n2020-01-01,1120.5\n2020-01-02,963\n2020-01-03,\n2020-01-04,-0.25\n"),
    ],
)
def test_one_series_however_it_is_saved(content, model, name, read):
    assert read(model, content, name) == FLOW


@pytest.mark.parametrize(
    "content",
    [
        "eruptions,waiting\n3.6,79\n1.8,54\n3.333,\n2.25,62\n",
        "Waiting (min);note;Eruptions\n79;a;3,6\n54;b;1,8\n;c;3,333\n62;d;2,25\n",
        "waiting,length\n79,3.6\n54,1.8\n,3.333\n62,2.25\n",
        ",0,1\n0,3.6,79\n1,1.8,54\n2,3.333,\n3,2.25,62\n",
        "3.6,79\n1.8,54\n3.333\n2.25,62\n",
    ],
)
def test_columns_are_matched_by_name_or_else_taken_in_order(content, read):
    assert read("two", content) == PAIRS


@pytest.mark.parametrize(
    "content",
    [
        "sequence,day,activity\nAnn,1,walk\nBo,1,umbrella\nANN,2, SHOP\nＢo.,2,NA\n",
        "id;activity\n7;Walk\n;shop\n8;umbrella\n8;\n;\n",
        "walk,shop\numbrella,?\n",
    ],
)
def test_sequences_of_symbols(content, read):
    assert read("words", content) == [["walk", "shop"], ["umbrella", None]]


def test_symbols_in_a_chinese_encoding_and_numbers_as_symbols(read):
    weather = set_symbols(MODELS["words"], ["晴", "多云", "雨"])
    assert read(weather, "天气\n晴\n雨\n多云\n晴\n".encode("gbk")) == [["晴", "雨", "多云", "晴"]]
    dice = engine.load(EXAMPLES / "casino.json")
    assert read(dice, "t,roll\n11,6.0\n12,\n13,1.0\n") == [["6", None, "1"]]


def test_rows_of_a_machine(read):
    assert read("bits", "label,a,b,c\n7,1,0,\n3,TRUE,false,1\n5,0,0,0\n") == [[1, 0, -1], [1, 0, 1], [0, 0, 0]]


def test_blank_rows_can_be_gaps_or_breaks(read):
    assert read("one", "x\n1\n\n2\n3\n", blank_rows="missing") == [[1, None, 2, 3]]
    assert read("one", "x\n1\n\n2\n3\n", blank_rows="split") == [[1], [2, 3]]


def test_text_and_fasta(read):
    assert read("dna", "; note\n>a b\nACg\nTN\n\n>c\r\nT-\n", "a.fa") == [[*"ACGT", None], ["T", None]]
    assert read("new", ">a\nacgtacgtacgtn\n", "a.txt") == [[*"ACGT" * 3, None]]
    assert read("new", "The cat saw the dog.\nThe end\n", "a.txt") == [
        ["The", "cat", "saw", "The", "dog"],
        ["The", "end"],
    ]
    assert read("new", "to be\n", "a.txt", layout="characters") == [[*"to␣be"]]
    assert read("new", "HHTHTTHHHTHTHHT\n", "a.txt") == [[*"HHTHTTHHHTHTHHT"]]
    assert read("new", "011010001010111010101000101\n", "a.txt") == [[*"011010001010111010101000101"]]
    assert read("new", "weather\nsun\nrain\nSun\nrain\nnone\n") == [["sun", "rain", "sun", "rain", "none"]]


@pytest.mark.parametrize(
    ("model", "content", "choice", "answer", "wanted"),
    [
        ("one", 'x\n"1,120"\n963\n', "decimal", "point", [[1120, 963]]),
        ("one", "year;x\n1;1.120\n2;963\n", "decimal", "comma", [[1120, 963]]),
        ("one", "1,5\n7,25\n", "decimal", "comma", [[1.5, 7.25]]),
        ("one", "a,b\n1,5\n7,2\n4,4\n", "columns", "b", [[5, 2, 4]]),
        ("two", "0,1\n3.6,79\n", "header", "yes", [[[3.6, 79]]]),
        ("words", "diary\nactivity\nwalk\nshop\nwalk\n", "header", "yes", [["walk", "shop", "walk"]]),
    ],
)
def test_what_is_ambiguous_is_asked(model, content, choice, answer, wanted, read):
    with pytest.raises(Unclear) as caught:
        read(model, content)
    assert (caught.value.choice, answer in caught.value.answers) == (choice, True)
    assert read(model, content, **{choice: answer}) == wanted


@pytest.mark.parametrize(
    ("model", "content", "message"),
    [
        ("one", "Title\n\nyear,volume\n1,2\n2,x\n3,4\n4,5", r"Row 5, column 2 \(volume\): “x” is not a number"),
        ("one", "flow\n#DIV/0!\n2\n3\n", "Row 2, column 1"),
        ("one", "flow\ninf\n2\n3\n", "Row 2, column 1"),
        ("one", "flow\nabout 5\n2\n3\n", "“about 5” is not a value"),
        ("two", "a,b\n3,6,79\n1,8,54\n", "Row 2 has 3 cells.*decimal comma"),
        ("two", 'a,b,c\n1,2,"x\n3,4,y\n', "Line 2 has a quote"),
        ("words", "wlak\nshop\nwalk\n", "Row 1, column 1: .*Did you mean “walk”"),
        ("bits", "a,b,c\n1,0,1\n0,2,1\n", r"Row 3, column 2 \(b\): Expected 0 or 1"),
        ("dna", ">x\nACGTZ\n", r"Record 1 \(x\), item 5"),
        ("one", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "does not hold text"),
        ("two", "é,waiting\n1,2\n3,\0é\n5,6\n7,8\n".encode("utf-8-sig"), "Row 3, column 2"),
        ("one", ",,\n,,\n", "empty"),
    ],
)
def test_bad_data_names_its_place(model, content, message, read):
    with pytest.raises(engine.InputError, match=message):
        read(model, content)


def test_workbooks(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Data")
    for row in (
        ["Geyser"],
        [],
        [None, "eruption", "waiting"],
        *([None, *pair] for pair in PAIRS[0][:3]),
        [None, "2,25", "62"],
    ):
        sheet.append(row)
    book.save(path)
    assert listed(engine.with_data(MODELS["two"], path)) == PAIRS
    book.copy_worksheet(sheet)["B4"] = "#DIV/0!"
    book.copy_worksheet(sheet).title = "Again"
    book.save(path)
    with pytest.raises(Unclear, match="sheet='Data' or sheet='Again'"):
        engine.with_data(MODELS["two"], path)
    with pytest.raises(engine.InputError, match=r"Row 4, column 2 \(eruption\)"):
        engine.with_data(MODELS["two"], path, sheet="Data Copy")
    sheet["XFD1000000"] = 1
    book.save(path)
    with pytest.raises(engine.InputError, match="limit of 50,000,000 cells"):
        engine.with_data(MODELS["two"], path)


def test_arrays_and_data_frames(tmp_path):
    table = np.array([[1, 0.1, 5], [1, np.nan, 6], [2, 1 / 3, 7]])
    np.save(tmp_path / "a.npy", table)
    assert listed(engine.with_data(MODELS["one"], tmp_path / "a.npy", columns=2, sequence=1)) == [[0.1, None], [1 / 3]]
    for odd in (np.zeros((0, 3, 0)), np.ones(2, complex)):
        with pytest.raises(engine.InputError, match="empty, or holds complex"):
            engine.with_data(MODELS["one"], odd)
    assert listed(engine.with_data(MODELS["bits"], np.eye(3).reshape(3, 1, 3, 1))) == np.eye(3).tolist()


def test_data_frames_alone_and_in_lists():
    frame = pd.DataFrame({"waiting": [79, 54, None], "eruption": [3.6, 1.8, 3.333]})
    rows = [[3.6, 79], [1.8, 54], [3.333, None]]
    assert listed(engine.with_data(MODELS["two"], frame)) == [rows]
    assert listed(engine.with_data(MODELS["two"], [frame, frame[:1]])) == [rows, rows[:1]]
    assert listed(engine.with_data(MODELS["one"], [frame.waiting[:1], frame.waiting])) == [[79], [79, 54, None]]
    with pytest.raises(engine.InputError, match="Data frame 2 does not have the columns of the first"):
        engine.with_data(MODELS["two"], [frame, frame[["eruption", "waiting"]]])


def test_a_table_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(grid, "MOST_CELLS", 1000)
    with pytest.raises(engine.InputError, match="limit of 1,000 cells"):
        read("two", "1,2\n" * 600)


def test_the_held_out_share():
    values = np.arange(10.0)
    chain = engine.with_data(MODELS["one"], values, held_out=0.2)
    assert (listed(chain)[1], chain.data.held_out) == ([8, 9], {1})
    mixture = replace(MODELS["one"], model=replace(MODELS["one"].model, transition=None))
    assert listed(engine.with_data(mixture, values, held_out=0.2))[1] == [4, 9]
    assert engine.with_data(MODELS["one"], values, lengths=[2] * 5, held_out=0.4).data.held_out == {1, 4}
    assert len(engine.with_data(MODELS["bits"], np.ones((20, 3)), held_out=0.25).data.held_out) == 5


def test_the_command_line_has_the_same_choices(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("site,low flow,high\nA,800,1100\nB,900,1250\nA,700,1000\nB,750,1300\n")
    command = ["run", str(EXAMPLES / "nile.json"), "--algorithm", "exact", "--data", str(tmp_path / "a.csv")]
    assert cli.main(command) == 1
    assert "Add --columns 'low flow' or --columns high" in capsys.readouterr().err
    choices = ["--columns", "high", "--sequence", "site", "--held-out", "50%", "--save", str(tmp_path / "b.json")]
    assert cli.main(command + choices) == 0
    saved = engine.load(tmp_path / "b.json")
    assert (listed(saved), saved.data.held_out) == ([[1100, 1000], [1250, 1300]], {1})


@pytest.mark.parametrize(
    ("example", "kind"), [("nile", "gaussian"), ("old-faithful", "gaussian"), ("casino", "categorical")]
)
def test_a_new_model_is_as_good_as_em_from_a_good_start(example, kind):
    known = engine.load(EXAMPLES / f"{example}.json")
    holder = Reading(None, Choices()).take(known.data.values + (kind == "categorical"))
    assert next(iter(fitting.starters_for(holder)[known.model.family].kinds(holder))) == kind
    document = fitting.fitted(holder, fitting.Recipe(known.model.family, kind, 2))
    assert engine.log_likelihood(document) > engine.run(known, "em").log_evidence - 0.05


def test_a_new_machine_beats_independent_units():
    holder = Reading(None, Choices(header="no")).take(np.repeat([[1, 1, 0, 0], [0, 0, 1, 1]], 10, axis=0))
    assert next(iter(fitting.starters_for(holder))) == "boltzmann"
    assert engine.log_likelihood(fitting.fitted(holder, fitting.Recipe("boltzmann", "", 3))) / 20 > -2 * np.log(2)


@pytest.mark.parametrize(
    ("labels", "asked"),
    [
        ("ABC" * 10, True),
        ("A" * 18 + "B" * 12, True),
        ("AAAAABBBBB" * 3, False),
        ("A" * 30, False),
        ("A" * 9 + "B" * 12 + "A" * 9, False),
    ],
)
def test_a_column_that_could_name_sequences_is_asked_about(labels, asked, tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "machine,volume\n" + "".join(f"{each},{n * n}.5\n" for n, each in enumerate(labels))
    )
    if asked:
        with pytest.raises(Unclear, match="sequence='machine' or sequence='none'"):
            engine.with_data(MODELS["one"], path)
    else:
        assert len(engine.with_data(MODELS["one"], path).data) == 1
    assert len(engine.with_data(MODELS["one"], path, sequence="none").data) == 1
    assert len(engine.with_data(MODELS["one"], path, sequence="machine").data) == len(set(labels))


def test_the_columns_that_are_suggested_are_not_labels(read):
    rows = "".join(f"{101 + n // 10 * 7},{n * n}.5,{n**3}.25\n" for n in range(30))
    with pytest.raises(Unclear, match="columns='temp,pressure'"):
        read("two", "unit,temp,pressure\n" + rows)
