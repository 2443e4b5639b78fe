"""The user's table stays whole, each column has a role, and what could be read in two ways is asked about."""

import csv
import io
import subprocess
import sys
import warnings
from dataclasses import replace

import numpy as np
import pandas as pd
import polars as pl
import pytest
import scipy.io
import scipy.sparse

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.base.arrays import same
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.catalogue import family_of
from elboroom.engine.data.holding_out import held_out
from elboroom.engine.diagnosis import timing
from elboroom.engine.exporting.tables import save_columns
from elboroom.engine.files.documents import from_json, from_text, to_json, to_text
from elboroom.engine.hmm.model import data_edits, structure
from elboroom.engine.importing import fitting
from elboroom.engine.importing.choices import Choices, ReadingNote, Unclear
from elboroom.engine.importing.data.reading import Reading
from elboroom.engine.importing.data.recasting import observing, with_role
from elboroom.engine.importing.data.source import Source
from elboroom.resources import EXAMPLES

pytestmark = pytest.mark.filterwarnings("ignore::elboroom.engine.importing.choices.ReadingNote")


def chain(emission):
    model = {"family": "hmm", "states": ["low", "high"], "start": [0.5, 0.5], "transition": [[0.9, 0.1], [0.2, 0.8]]}
    return from_json({"format": 1, "model": model | {"emission": emission}})


ONE = chain({"kind": "gaussian", "means": [[0], [3]], "covariances": [[[1]], [[1]]]})
TWO = chain(
    {"kind": "gaussian", "means": [[0, 1], [1, 5]], "covariances": [np.eye(2).tolist()] * 2}
    | {"features": ["angle", "length"]}
)
SIDES = chain({"kind": "categorical", "symbols": ["L", "R"], "probabilities": [[0.9, 0.1], [0.2, 0.8]]})
DIE = chain({"kind": "categorical", "symbols": ["1", "2", "3"], "probabilities": [[0.8, 0.1, 0.1], [0.2, 0.3, 0.5]]})
NOISE = np.random.default_rng(0).normal(size=400).round(2) + 0.005
PANEL = (
    'day,ticker,v,note,regime\n1,b,0.5,"a, b",low\n1,a,3.5,=1+1,\n2,b,,-0.50,\n'
    "2,a,2.5,,HIGH\n3,b,0.25,x,\n3,a,2.75,y,\n"
)


@pytest.fixture
def read(tmp_path):
    def read(model, content, name="data.csv", **choices):
        (tmp_path / name).write_text(content, "utf-8")
        if model is None:
            return Reading(None, Choices.of(choices)).read(Source(tmp_path / name))
        document = engine.with_data(model, tmp_path / name, **choices)
        assert same(from_text(to_text(document)), document)
        return document

    return read


@pytest.fixture
def rows(tmp_path):
    def rows(document):
        save_columns(family_of(document).exchange.tables["rows"].columns(document), tmp_path / "rows.csv")
        return list(csv.reader(io.StringIO((tmp_path / "rows.csv").read_text("utf-8-sig"))))

    return rows


def written(**columns):
    count = len(next(iter(columns.values())))
    return pd.DataFrame(columns | {"v": NOISE[:count]}).to_csv(index=False)


def roles(document):
    return {column.name: column.role for column in document.data.table.columns if column.role != "observed"}


def parts(document):
    return [part.ravel().tolist() for part in document.data.split(document.data.values)]


SUBJECTS, TRIALS = np.repeat(["m1", "m2"], 12), np.tile(np.repeat([1, 2], 6), 2)


@pytest.mark.parametrize(
    ("columns", "wanted", "lengths"),
    [
        ({"trial": np.tile(range(1, 7), 2), "subject": np.repeat([1, 2], 6)}, ["time", "sequence"], [6, 6]),
        ({"id": np.tile([1, 2, 3], 4), "day": np.repeat([1, 2, 3, 4], 3)}, ["sequence", "time"], [4, 4, 4]),
        ({"subject": SUBJECTS, "session": np.repeat(list("abcd"), 6)}, ["carried", "sequence"], [6] * 4),
        ({"subject": SUBJECTS, "sex": np.repeat(["f", "m"], 12)}, ["sequence", "carried"], [12, 12]),
        ({"individual-local-identifier": SUBJECTS}, ["sequence"], [12, 12]),
        ({"year": np.repeat([1990, 1991], 12), "month": np.tile(range(1, 13), 2)}, ["time", "time"], [24]),
        ({"when": pd.date_range("2024-01-01", periods=9, freq="h")}, ["time"], [9]),
        (
            {"date": np.repeat(["2024-01-01", "2024-01-02"], 2), "time": ["22:00", "23:00", "0:00", "1:00"]},
            ["time"] * 2,
            [4],
        ),
        ({"id": [4, 9, 2, 77, 30], "time": [0.7, 0.2, 0.9, 0.1, 0.5]}, ["carried", "carried"], [5]),
        ({"subject": [0.7, 0.2, 0.7, 0.1, 0.2]}, ["carried"], [5]),
    ],
)
def test_values_decide_roles(columns, wanted, lengths, read):
    document = read(ONE, written(**columns))
    assert (list(roles(document).values()), document.data.lengths.tolist()) == (wanted, lengths)


@pytest.mark.parametrize(
    ("columns", "answer", "lengths"),
    [
        ({"subject": SUBJECTS, "trial": TRIALS}, "subject,trial", [6] * 4),
        ({"trial": TRIALS, "subject": SUBJECTS}, "trial,subject", [6] * 4),
        ({"subject": SUBJECTS, "block": TRIALS}, "subject,block", [6] * 4),
        ({"trial": np.tile(range(1, 7), 2)}, "none", [12]),
        ({"trial": np.tile(range(1, 7), 2)}, "restarts", [6, 6]),
        ({"day": np.repeat([1, 2, 3], 6)}, "day", [6] * 3),
        ({f"s{n}": NOISE[n : n + 24] for n in range(20)} | {"tag": SUBJECTS}, "tag", [12, 12]),
        ({"date": [f"2024-01-0{n}" for n in "1122334"], "ticker": list("abbaaba")}, "ticker", [4, 3]),
    ],
)
def test_sequences_that_could_be_drawn_in_two_ways_are_asked_about_once(columns, answer, lengths, read):
    with pytest.raises(Unclear) as caught:
        read(ONE, written(**columns))
    assert (caught.value.choice, answer in caught.value.answers) == ("sequence", True)
    document = read(ONE, written(**columns), sequence=answer)
    assert document.data.lengths.tolist() == lengths
    if answer != "restarts" and not any(name[-1].isdigit() for name in columns):
        assert same(read(document, written(**columns)), document)


@pytest.mark.parametrize(
    ("model", "content", "choice", "answer", "wanted"),
    [
        (ONE, "x\n1.5\n\n2\n3\n", "blank_rows", "missing", [[1.5, np.nan, 2, 3]]),
        (ONE, "x\n\n1.5\n2\n3\n", "blank_rows", "missing", [[np.nan, 1.5, 2, 3]]),
        (ONE, "x,\n1.5,\n,\n3,\n", "blank_rows", "split", [[1.5], [3]]),
        (TWO, "angle,length\n1.5,2\n,\n3,4\n", "blank_rows", "missing", [[1.5, 2, np.nan, np.nan, 3, 4]]),
        (TWO, "turn,step\n1.5,2.5\n3,4\n", "columns", "step,turn", [[2.5, 1.5, 4, 3]]),
        (ONE, "step,angle\n0.7,1.6\n2.1,-1.1\n1.6,0.7\n", "columns", "step", [[0.7, 2.1, 1.6]]),
        (ONE, "year\n1871\n1872\n1873\n", "columns", "year", [[1871, 1872, 1873]]),
        (ONE, "x\n1.5\n-999\n2.5\n9999\n2\n", "missing", "-999 9999", [[1.5, np.nan, 2.5, np.nan, 2]]),
        (ONE, "0\n3\n5\n2\n8\n", "header", "yes", [[3, 5, 2, 8]]),
        (
            TWO,
            "gene,0,24\n" + "".join(f"g{n},{n * n}.5,.5\n" for n in range(4)),
            "header",
            "yes",
            [[0.5, 0.5, 1.5, 0.5, 4.5, 0.5, 9.5, 0.5]],
        ),
        (ONE, "co2\n315.7\n-99.99\n317.5\n", "missing", "-99.99", [[315.7, np.nan, 317.5]]),
        (ONE, "co2\n315.7\n-99.99\n317.5\n", "missing", "none", [[315.7, -99.99, 317.5]]),
        (SIDES, "id,t1,t2,t3\n7,L,R,R\n9,R,L,\n", "layout", "words", [[0, 1, 1], [1, 0]]),
    ],
)
def test_other_questions(model, content, choice, answer, wanted, read):
    with pytest.raises(Unclear) as caught:
        read(model, content)
    assert (caught.value.choice, answer in caught.value.answers) == (choice, True)
    np.testing.assert_equal(parts(read(model, content, **{choice: answer})), wanted)


@pytest.mark.parametrize(
    ("model", "content", "choices", "wanted"),
    [
        (ONE, "subject,v\np1,\np1,0.5\np 2,1.5\np 2,\n", {}, [[np.nan, 0.5], [1.5, np.nan]]),
        (ONE, "subject,v\np1\0,1.5\n,\np1,0.5\n", {}, [[1.5, 0.5]]),
        (ONE, "name,x\nann a,1.5\nbo b,0.5\ncy c,\n", {}, [[1.5, 0.5, np.nan]]),
        (ONE, "name,x\nann,missing\nbo,1.5\ncy,0.5\n", {"missing": "missing"}, [[np.nan, 1.5, 0.5]]),
        (ONE, "date,x\nyyyy-mm-dd,cms\n2020-01-01,1.5\n2020-01-02,0.5\n", {}, [[1.5, 0.5]]),
        (ONE, "t,x\n1,1.5\n2,2.5\n3,0.5\n\nMin,0.5\nSD,1\n", {}, [[1.5, 2.5, 0.5]]),
        (ONE, "id,x\na,1.5\na,1\nb,5\nb,2\n,9.5\n", {}, [[1.5, 1], [5, 2]]),
        (ONE, "id,x\na,1.5\na,1\nb,5\nb,2\n,9.25\n", {}, [[1.5, 1], [5, 2, 9.25]]),
        (ONE, "id,x\na,1.5\na,1\na Total,2.5\nb,5\nb Total,5\nGrand Total,7.5\n", {}, [[1.5, 1], [5]]),
        (
            chain({"kind": "categorical", "symbols": ["0", "1"], "probabilities": [[0.5, 0.5]] * 2}),
            "ok\nTRUE\nFALSE\n",
            {},
            [[1, 0]],
        ),
        (ONE, "subject,v\np0,\np1,0.5\np1,1.5\n", {}, [[np.nan], [0.5, 1.5]]),
        (ONE, "# a b c\n" * 90 + "1990   0.5\n1991  1.5\n1992   0.25\n", {}, [[0.5, 1.5, 0.25]]),
        (
            ONE,
            "Price,Close,High\nTicker,X,X\nDate,,\n2024-01-01,2.5,3\n2024-01-02,1,2\n",
            {"columns": "Close"},
            [[2.5, 1]],
        ),
        (ONE, '"","x"\n"1",0.5\n"2",0.25\n"5",4\n"11",2\n', {}, [[0.5, 0.25, 4, 2]]),
        (ONE, '"x"\n"a b" 0.5\n"c" 0.25\n"d e" 4\n', {}, [[0.5, 0.25, 4]]),
        (ONE, "t;x\n1;1,5\n2;M\n3;-99,0\n4;2\n", {"missing": "M, -99"}, [[1.5, np.nan, np.nan, 2]]),
        (ONE, 'v,note\n1.5,"two\nlines"\n2.5,5" nail\n', {}, [[1.5, 2.5]]),
        (TWO, "length,angle\n1.5,2\n3,4\n", {"columns": "length,angle"}, [[2, 1.5, 4, 3]]),
    ],
)
def test_no_row_is_lost_and_no_column_swapped(model, content, choices, wanted, read):
    np.testing.assert_equal(parts(read(model, content, **choices)), wanted)


@pytest.mark.parametrize("labels", ["s1 s1 s1 s1 s1 s1", "a b c d e f"])
def test_unknown_symbols_at_the_top_are_no_header(labels, read):
    cells = zip(labels.split(), ["sleep", "sleep", "L", "R", "L", "L"], strict=True)
    with pytest.raises(engine.InputError, match="sleep"):
        read(SIDES, "session,side\n" + "".join(f"{a},{b}\n" for a, b in cells))


def test_what_is_left_out_is_reported_in_python_and_on_the_command_line(tmp_path, capsys):
    (path := tmp_path / "a.csv").write_text("River survey\nyear,flow\n1,900\n# dry\n2,1100.5\n3,950\nTotal,2950.5\n")
    with warnings.catch_warnings(record=True, action="always") as heard:
        engine.load(EXAMPLES / "nile.json", path)
    assert {each.category for each in heard} == {ReadingNote}
    assert cli.main(["run", str(EXAMPLES / "nile.json"), "--algorithm", "exact", "--data", str(path)]) == 0
    for said in (" ".join(str(each.message) for each in heard), capsys.readouterr().err):
        assert all(words in said for words in ("River survey", "Total 2950.5", "1 comment"))


def test_the_table_comes_back_in_its_own_order_with_the_results(read, rows):
    document = read(ONE, PANEL, sequence="ticker")
    assert parts(document)[1] == [3.5, 2.5, 2.75]
    header, *lines = rows(document)
    assert header == ["day", "ticker", "v", "note", "regime", "state", "P(low)", "P(high)"]
    assert [line[:5] for line in lines[:3]] == [
        ["1", "b", "0.5", "a, b", "low"],
        ["1", "a", "3.5", "'=1+1", ""],
        ["2", "b", "NA", "-0.50", ""],
    ]
    assert [line[5] for line in lines] == ["low", "high"] * 3
    assert [float(line[6]) for line in lines] == np.stack(engine.smooth(document), 1)[..., 0].ravel().tolist()
    assert [line[:5] for line in rows(read(ONE, PANEL, sequence="none", held_out=0.3))[1:]] == [
        line[:5] for line in lines
    ]


def test_the_table_follows_every_edit(read, rows):
    document = read(ONE, PANEL, sequence="ticker")
    for edit, days in [
        (lambda d: data_edits.type_cell(d, 1, 0, "7"), "1 1 2 2 3 3"),
        (lambda d: data_edits.splice(d, 1, 1, d.data.values[:0]), "1 1 2 3 3"),
        (lambda d: data_edits.set_observation(d, 3, 1.5), "1 1 2 2 3  3"),
        (data_edits.remove_sequence, "1 2 3"),
        (data_edits.add_sequence, "1 1 2 2 3 3"),
        (lambda d: structure.from_template(d, "full", 3), "1 1 2 2 3 3"),
        (lambda d: structure.set_kind(structure.set_features(d, ["price"]), "gamma"), "1 1 2 2 3 3"),
    ]:
        edited = edit(document)
        assert same(from_text(to_text(edited)).data, edited.data)
        if edited.data.lengths.all():
            header, *lines = rows(edited)
            assert (header[:3], " ".join(line[0] for line in lines)) == (["day", "ticker", "v"], days)
    assert data_edits.clear(document).data.table is None


def test_a_column_s_name_survives_a_spell_as_symbols():
    counts = engine.with_data(structure.set_features(ONE, ["calls"]), np.array([1, 0, 2]))
    symbols = from_text(to_text(structure.set_kind(counts, "categorical")))
    assert structure.set_kind(symbols, "poisson").model.emission.names == ("calls",)


def test_a_machine_keeps_its_table(read, rows):
    document = read(templates.layered(2, [1]), "name,v1,v2\nann,1,0\nbo,,1\ncy,0,0\n")
    document = edits.remove_row(replace(edits.add_row(document), selected=0))
    assert same(from_text(to_text(document)).data, document.data)
    assert [line[:3] for line in rows(document)] == [["name", "v1", "v2"], ["bo", "NA", "1"], ["cy", "0", "0"]]
    assert rows(document)[0][3:] == ["P(h1 on)"]


def test_roles_change_afterwards_as_if_the_file_were_read_again(read):
    whole, by_ticker = read(ONE, PANEL, sequence="none"), read(ONE, PANEL, sequence="ticker")
    assert same(with_role(whole, 1, "sequence"), by_ticker)
    assert same(with_role(by_ticker, 1, "carried"), whole)
    labelled = with_role(by_ticker, 4, "label")
    assert labelled.data.pins == ((0, 0, 0), (1, 1, 1))
    assert same(labelled, read(ONE, PANEL, sequence="ticker", label="regime"))
    assert with_role(labelled, 1, "carried").data.pins == ((0, 0, 0), (0, 3, 1))
    assert same(with_role(labelled, 4, "carried"), by_ticker)
    days = observing(by_ticker, 0, 0, Choices())
    assert (parts(days), roles(days)["v"]) == ([[1, 2, 3]] * 2, "carried")
    assert same(with_role(observing(days, 2, 0, Choices()), 0, "time"), by_ticker)
    with pytest.raises(engine.InputError, match="“a, b” is not one of the states"):
        with_role(by_ticker, 3, "label")


def test_known_states_name_a_new_model_s_states_and_survive_holding_out(read):
    holder = read(None, written(mood=["calm", "", "", "wild", ""] * 6), label="mood")
    fitted = fitting.fitted(holder, fitting.Recipe("hmm", "gaussian", 2), 0.2)
    assert (fitted.model.names, len(fitted.data.pins)) == (("calm", "wild"), 12)
    assert fitted.data.pins[-1] == (1, 4, 1)
    assert held_out(holder, 0.2).data.table.rows.tolist() == list(range(30))


def dated(pattern, start="2021-01-01", periods=60, freq="D", **more):
    return list(pd.date_range(start, periods=periods, freq=freq, **more).strftime(pattern))


EVEN_TIMES = {
    "years": [str(year) for year in range(1871, 1931)],
    "positions": [str(200 * n) for n in range(60)],
    "decimal years": [f"{1958 + n / 12:.3f}" for n in range(60)],
    "quarters": [str(each) for each in pd.period_range("1954Q3", periods=60, freq="Q")],
    "months": dated("%Y-%m", freq="MS"),
    "month ends": dated("%Y-%m-%d", freq="ME"),
    "named months": dated("%b %Y", freq="MS"),
    "American months": dated("%m/%d/%Y", freq="MS"),
    "American days": dated("%m/%d/%y"),
    "European days": dated("%d.%m.%Y"),
    "compact days": dated("%Y%m%d"),
    "compact months": dated("%Y%m", freq="MS"),
    "weeks": dated("%d/%m/%Y", freq="W"),
    "trading days": dated("%Y-%m-%d", freq="B"),
    "trading days with summer time": dated("%Y-%m-%d %H:%M:%S%z", "2021-03-01", freq="B", tz="America/New_York"),
    "hours": dated("%Y-%m-%dT%H:%M:%SZ", freq="h"),
    "clock": dated("%H:%M:%S", freq="10s"),
}


def kinds(document):
    return [getattr(found, "kind", str(found)) for found in timing.findings(document)]


@pytest.mark.parametrize("name", EVEN_TIMES)
def test_times_that_are_out_of_step_are_noticed_and_mended(name, read):
    times, values = np.array(EVEN_TIMES[name]), NOISE[:60]

    def of(order):
        return read(ONE, pd.DataFrame({"time": times[order], "v": values[order]}).to_csv(index=False))

    def mended(document, kind, fix=0):
        (problem,) = timing.findings(document)
        assert problem.kind == kind
        document = problem.fixes[fix].change(document)
        assert not kinds(document)
        assert same(from_text(to_text(document)), document)
        return parts(document)

    assert (roles(whole := of(np.arange(60))), kinds(whole)) == ({"time": "time"}, [])
    assert mended(of(np.arange(60)[::-1]), "backwards") == parts(whole)
    assert mended(of(np.r_[0:31, 30:60]), "repeated-time") == parts(whole)
    holed = of(np.r_[0:20, 23:60])
    np.testing.assert_equal(mended(holed, "time-gap"), [np.r_[values[:20], [np.nan] * 3, values[23:]].tolist()])
    assert mended(holed, "time-gap", 1) == [values[:20].tolist(), values[23:].tolist()]
    assert times[23] in str(engine.check(holed, run=False)[0].message)


MONTHS, DAYS = pd.date_range("2020-09-01", periods=40, freq="MS"), pd.date_range("2019-12-01", periods=400)


@pytest.mark.parametrize(
    "columns",
    [
        {"month": MONTHS.month, "year": MONTHS.year},
        {"year": MONTHS.year[:8], "month": MONTHS.month[:8]},
        {"Year": MONTHS.year, "Month": MONTHS.strftime("%b")},
        {"year": MONTHS.year[::3], "quarter": "Q" + MONTHS.quarter[::3].astype(str)},
        {"day": DAYS.day, "month": DAYS.month, "year": DAYS.year},
        {"year": DAYS.year, "doy": DAYS.day_of_year},
        {"time": dated("%H:%M", "2021-01-01 20:00", 9, "h")},
        {"date": dated("%m/%d/%y", "1965-01-01", 9, "YS")},
    ],
)
def test_calendars_in_parts_are_one_even_time(columns, read):
    document = read(ONE, written(**columns))
    assert (set(roles(document).values()), len(document.data), kinds(document)) == ({"time"}, 1, [])
    lines = written(**columns).splitlines(keepends=True)
    assert kinds(read(ONE, "".join(lines[:4] + lines[5:]))) == ["time-gap"]


def test_a_change_of_role_keeps_earlier_work(read):
    table = "id,site,year,x\na,s,2003,1.5\n,s,2002,2.5\n,s,2001,0.5\nb,s,2003,5.5\n,s,2002,1\n,s,2001,4\n"
    document = read(ONE, table, held_out=0.5)
    document = with_role(next(timing.findings(document)).fixes[0].change(document), 1, "sequence")
    assert (parts(document), document.data.name(1)) == ([[0.5, 2.5, 1.5], [4, 1, 5.5]], "b · s")
    assert with_role(document, 0, "carried").data.held_out == document.data.held_out == {1}


def test_a_newly_observed_column_keeps_its_name_and_is_not_guessed_at(read):
    document = read(ONE, "x;y\n1,25;1.120\n5,5;1.160\n", columns="x")
    with pytest.raises(Unclear, match=r"\(y\): “1.120” could mean"):
        observing(document, 1, 0, Choices())
    changed = observing(document, 1, 0, Choices(decimal="comma"))
    assert (parts(changed), changed.model.emission.names) == ([[1120, 1160]], ("y",))


def test_known_states_go_with_the_rows_that_gave_them(read):
    document = read(ONE, PANEL, sequence="ticker", label="regime")
    assert data_edits.type_sequence(document, "9 0.5 ? 0.25").data.pins == ((1, 1, 1),)


def test_a_whole_number_chooses_a_frame_s_column_of_that_label():
    assert parts(engine.with_data(ONE, pd.DataFrame([[0.5, 1.5, 2.5]]), columns=[1])) == [[1.5]]


def test_times_that_cannot_be_judged_are_not_passed(read):
    assert kinds(read(ONE, written(time=np.cumsum(np.abs(NOISE[:60]))))) == ["uneven-times"]
    assert "not checked" in kinds(read(ONE, written(season=["wet", "dry"] * 2), time="season"))[0]


def test_fasta_records_keep_their_names_with_any_share_of_uncertain_bases(read, rows):
    document = read(None, ">chr1 first one\nNNRYKMSWBDHVA\n>chr2\nCGTn\n", "a.fa")
    assert (document.model.emission.names, document.data.name(1)) == (tuple("ACGT"), "chr2")
    assert rows(structure.from_template(document, "full", 2))[13][:4] == ["chr1", "first one", "13", "A"]
    assert "R" in read(None, ">protein\nMKRLEQ\n", "a.fa").model.emission.names


def test_a_record_keeps_its_name_when_its_letters_are_edited(read, rows):
    document = structure.from_template(read(None, ">one\nACG\n>two\nTT\n", "a.fa"), "full", 2)
    for edited in (data_edits.type_sequence(document, "ACGT"), data_edits.set_observation(document, 3, "T")):
        assert [line[0] for line in rows(edited)[1:]] == ["one"] * 4 + ["two"] * 2
    assert data_edits.type_sequence(data_edits.add_sequence(document), "AC").data.name(2) == ""


def test_frames_keep_their_index_and_parquet_is_a_frame(tmp_path):
    frame = pd.DataFrame(
        {"subject": list("aabb"), "t": pd.to_datetime(["2024-01-01", "2024-01-02"] * 2), "v": NOISE[:4]}
    )
    document = engine.with_data(ONE, frame.set_index(["subject", "t"]))
    assert (document.data.name(1), document.data.time(1, 1), parts(document)[1]) == ("b", "2024-01-02", [*NOISE[2:4]])
    pl.DataFrame(frame.to_dict("list")).write_parquet(tmp_path / "a.parquet")
    assert same(engine.with_data(ONE, tmp_path / "a.parquet"), document)
    assert engine.with_data(ONE, [frame[:2], frame[:2]]).data.lengths.tolist() == [2, 2]


def test_matlab_files(tmp_path):
    path, cell = tmp_path / "a.mat", np.array([NOISE[:2], NOISE[2:5]], object)
    scipy.io.savemat(path, {"run": {"year": np.arange(1990, 1995), "v": NOISE[:5]}, "rate": 30})
    document = engine.with_data(ONE, path)
    assert (parts(document), document.data.time(0, 4)) == ([[*NOISE[:5]]], "1994")
    scipy.io.savemat(path, {"trials": cell, "other": NOISE[:7]})
    with pytest.raises(Unclear, match="sheet='trials' or sheet='other'"):
        engine.with_data(ONE, path)
    assert parts(engine.with_data(ONE, path, sheet="trials")) == [[*NOISE[:2]], [*NOISE[2:5]]]
    path.write_bytes(b"MATLAB 7.3 MAT-file" + bytes(200))
    with pytest.raises(engine.InputError, match="-v7"):
        engine.with_data(ONE, path)


def test_sparse_matrices(tmp_path):
    machine, matrix = templates.layered(3, [1]), scipy.sparse.csr_array(np.eye(3)[[0, 2]])
    scipy.sparse.save_npz(tmp_path / "a.npz", matrix)
    scipy.io.savemat(tmp_path / "a.mat", {"X": matrix})
    for data in (matrix, scipy.sparse.coo_matrix(matrix), tmp_path / "a.npz", tmp_path / "a.mat"):
        assert engine.with_data(machine, data).data.values.tolist() == [[1, 0, 0], [0, 0, 1]]


def test_masks_and_numbered_symbols_and_lists_of_rows():
    np.testing.assert_equal(parts(engine.with_data(ONE, np.ma.masked_equal([1, -9, 2], -9))), [[1, np.nan, 2]])
    np.testing.assert_equal(parts(engine.with_data(ONE, np.float32([1, -99.99]), missing=-99.99)), [[1, np.nan]])
    assert parts(engine.with_data(SIDES, [np.ma.masked_equal([1, 7], 7)])) == [[1, -1]]
    assert parts(engine.with_data(DIE, np.array([1, 3]))) == parts(engine.with_data(DIE, np.array([0, 2]))) == [[0, 2]]
    for data, model, choice in ((np.array([1, 2]), DIE, "integers"), ([[0.5], [1.5]], ONE, "layout")):
        with pytest.raises(Unclear, match=choice):
            engine.with_data(model, data)
    assert parts(engine.with_data(DIE, np.array([1, 2]), integers="symbols")) == [[0, 1]]
    assert parts(engine.with_data(DIE, np.array([1, 2]), integers="positions")) == [[1, 2]]
    assert parts(engine.with_data(ONE, [[0.5], [1.5]], layout="table")) == [[0.5, 1.5]]
    assert parts(engine.with_data(ONE, [[0.5], [1.5], [2.5]], [1, 2])) == [[0.5], [1.5, 2.5]]
    assert parts(engine.with_data(TWO, [[0.5, 1], [1.5, 2]])) == [[0.5, 1, 1.5, 2]]


@pytest.mark.parametrize("model", [templates.layered((7, 7), [2]), None])
@pytest.mark.parametrize(("at", "header"), [(0, True), (0, False), (49, False)])
def test_grey_images_go_through_a_threshold_and_their_class_is_set_aside(model, at, header, read):
    rng = np.random.default_rng(0)
    pixels = rng.integers(0, 256, (30, 49)) * (rng.random((30, 49)) < 0.4)
    pixels[:, [0, -1]], pixels[0, 1], classes = 0, 255, rng.integers(0, 10, 30)
    table = pd.DataFrame(pixels).add_prefix("pixel")
    table.insert(at, "label", classes)
    with pytest.raises(Unclear, match=r"threshold='127\.5'"):
        read(model, table.to_csv(index=False, header=header))
    data = read(model, table.to_csv(index=False, header=header), threshold=100).data
    assert np.array_equal(data.values, pixels > 100)
    assert data.table.columns[at].cells.tolist() == list(map(str, classes))
    if model:
        assert np.array_equal(
            engine.with_data(model, pixels.reshape(30, 7, 7), threshold=100).data.values, pixels > 100
        )


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"columns": [{"cells": ["a"]}, {"cells": ["a", "b"]}]}, "entry 2.cells: Expected 1 entries"),
        ({"columns": [{"cells": ["a", "b"]}]}, "2 cells, and the data has 100"),
        ({"columns": [{"role": "date"}]}, "“date” is not known"),
        ({"columns": [{"cells": ["a"]}], "rows": [2] * 100}, "from 0 to 1"),
    ],
)
def test_a_bad_table_names_its_place(table, message):
    saved = from_text(to_text(engine.load(EXAMPLES / "nile.json")))
    value = to_json(saved) | {"data": saved.data.values[:, 0].tolist(), "layout": None, "table": table}
    value["model"] = {
        "family": "mixture",
        "states": ["a"],
        "weights": [1],
        "emission": {"kind": "poisson", "rates": [[1]]},
    }
    with pytest.raises(engine.InputError, match=message):
        from_json(value)


def test_polars_loads_only_for_a_table():
    program = (
        "import sys, numpy; from elboroom import engine; import elboroom.app.launch; nile = engine.load(sys.argv[1]);"
        "engine.check(nile, run=False); engine.with_data(nile, numpy.ones(3)); assert 'polars' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-P", "-c", program, EXAMPLES / "nile.json"], check=False).returncode == 0
