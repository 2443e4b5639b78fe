"""Axes, tooltips, menus and findings use the table's times and names."""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

import numpy as np
import pytest
from driver import as_svg, reading, words_on
from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.catalogue import open_run
from elboroom.engine.data.rows import Rows
from elboroom.engine.data.sequences import BadObservation, Sequences
from elboroom.engine.data.table import Cells, DataTable, TableColumn
from elboroom.engine.diagnosis import examine
from elboroom.engine.hmm.model import data_edits, structure
from elboroom.engine.model import terms
from elboroom.resources import EXAMPLES
from elboroom.widgets.drawing import painting
from elboroom.widgets.drawing.time_axis import TimeAxis

NILE = EXAMPLES / "nile.json"
MARKUP = "<b>{n}</b> & co"


def table(count, **roles):
    columns = (TableColumn(name, role, Cells.of(cells)) for name, (role, cells) in roles.items())
    return DataTable(tuple(columns), np.arange(count))


def timed(times):
    """The Nile's model, on as many flows as there are times."""
    nile = engine.load(NILE)
    data = Sequences.of([np.resize(nile.data.values, (len(times), 1))])
    return replace(nile, data=replace(data, table=table(len(times), when=("time", times))), algorithm="exact")


def herd(names, *, years=True):
    """The Nile's flows, once for each name."""
    nile = engine.load(NILE)
    roles = {"ID": ("sequence", [name for name in names for _ in range(100)])} if any(names) else {}
    if years:
        roles["year"] = "time", [str(1871 + step) for _ in names for step in range(100)]
    data = replace(Sequences.of([nile.data.values] * len(names)), table=table(100 * len(names), **roles))
    return replace(nile, data=data, algorithm="exact")


def with_outlier(document, sequence, step):
    return replace(data_edits.set_observation(replace(document, selected=sequence), step, 9000), selected=0)


def dates(count, pattern, start=datetime(2019, 11, 17), **apart):
    return [(start + index * timedelta(**apart)).strftime(pattern) for index in range(count)]


def tooltip(view, at):
    QApplication.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, at.toPoint(), view.mapToGlobal(at.toPoint())))
    words = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    for widget in QApplication.topLevelWidgets():
        if widget.inherits("QTipLabel"):
            widget.close()
    return words


def findings(document):
    return " ".join(str(problem.message) for problem in examine(document, run=False)[0])


SPELLINGS = {
    "years": (lambda: [str(1871 + step) for step in range(100)], "0"),
    "quarters": (lambda: [f"{1954 + step // 4}Q{step % 4 + 1}" for step in range(2, 228)], "Q1"),
    "days": (lambda: dates(900, "%Y-%m-%d", days=1), "-01"),
    "day first": (lambda: dates(2000, "%d/%m/%Y", days=1), ""),
    "long": (lambda: dates(3000, "%Y-%m-%dT%H:%M:%S.000000+01:00", minutes=5), "T00:00:00.000000+01:00"),
    "a million": (lambda: [str(4_000_017 + step) for step in range(10**6)], "00000"),
    "backwards": (lambda: [str(3000 - step) for step in range(500)], ""),
    "words": (lambda: ["w" * (1 + step * 7 % 60) for step in range(300)], ""),
    "one": (lambda: ["2020-02-30"], ""),
}


@pytest.mark.parametrize("kind", SPELLINGS)
def test_labels_are_the_tables_and_neither_touch_nor_leave_the_axis(qapp, kind):
    make, round_ending = SPELLINGS[kind]
    times = make()
    axis, rng = TimeAxis.of(timed(times)), np.random.default_rng(0)
    assert all(mark.words.endswith(round_ending) for mark in axis.marks(QRectF(0, 0, 900, 9), 0, len(times)))
    for _ in range(150):
        span = min(len(times), 3 * len(times) ** rng.random())
        first, box = rng.uniform(0, len(times) - span), QRectF(60, 0, rng.uniform(330, 1400), 17)
        marks = axis.marks(box, first, span)
        assert marks
        for mark in marks:
            assert mark.words == terms.shortened(times[mark.step])
            assert mark.x == pytest.approx(box.left() + (mark.step + 0.5 - first) / span * box.width())
            assert mark.width == min(painting.width_of(mark.words, 12), box.width())
            assert box.left() <= mark.left <= mark.x <= mark.left + mark.width + 1e-6 <= box.right() + 1e-5
        assert all(a.left + a.width < b.left for a, b in pairwise(marks))


def test_every_view_of_the_nile_has_its_years(user):
    user.open_example("nile")
    user.run("Viterbi")
    window = user.window
    assert {"year", "1880", "1900", "1950"} <= set(user.stage)
    assert "step" not in user.stage
    assert "1900" in user.words_in(window.stage, "paths")
    assert {"1871", "1872"} <= set(user.words_in(window.model, "unrolled"))
    assert {"1900", "observations seen, by year"} <= set(words_on(window.figures.figure("evidence")))
    assert {"1900", "year"} <= set(user.words_in(window.evidence, "gap"))
    fit = user.tab(window.stage, "fit")
    lowest = fit._chart.point(456, 0) - QPointF(0, 9)
    assert tooltip(fit, lowest) == "1913 (step 43): 456"


def test_the_trellis_speaks_of_1898_at_every_zoom(user):
    user.open_example("nile")
    user.run("Forward")
    view = user.window.stage.view
    assert tooltip(view, view.grid().centre(27, 0)).startswith("1898 (step 28): 1100")
    user.right_click(view, view.grid().centre(27, 0))
    offered = [action.text() for action in QApplication.activePopupWidget().actions()]
    assert {"Pin 1898 to high", "Change the observation at 1898…"} <= set(offered)
    user.pick("Zoom in")
    assert {"1896", "1897", "1898", "1899", "1960"} <= set(user.stage)  # the last is on the overview
    assert tooltip(view, view.grid().overview.center() + QPointF(3, 0)) == "1921 (step 51)"
    user.press_button("Smoothed")
    user.click(view, view.grid().centre(27, 0))
    assert user.window.transport.position.text().endswith("1898 (step 28)")
    assert "Given the whole sequence, 1898 is high" in user.formula
    assert "to 1897, filtered" in reading(view)


def test_a_forecast_has_no_year(qapp):
    nile = engine.load(NILE)
    longer = data_edits.splice(nile, 100, 0, nile.model.emission.encode([None] * 2))
    marks = TimeAxis.of(longer).marks(QRectF(0, 0, 600, 9), 98, 4)
    assert [mark.words for mark in marks] == ["1969", "1970", "step 101", "step 102"]


def test_a_typed_name_selects_its_sequence_and_stays_text(user):
    long = "chromosome " * 40 + "end"
    user.window.resize(1280, 720)
    user.open_document(replace(herd("abcde"), data=replace(herd("abcde").data, table=None)))
    user.tab(user.window.inspector, "data")
    width = user.window.inspector.width()
    user.open_document(herd(["elk-115", "elk-11", MARKUP, long, "2"]))
    page = user.tab(user.window.inspector, "data")
    field = page.picker.number
    assert field.text() == "elk-115"
    for typed, selected in (("ELK-11", 1), ("2", 4), ("1", 0), ("chromo", 3)):
        user.fill(field, typed + "\n")
        assert user.document.selected == selected
    assert "…" in field.text()
    assert field.text().endswith("end")
    assert (user.window.width(), user.window.inspector.width()) == (1280, width)
    assert page.minimumSizeHint().width() <= page.width()
    user.fill(field, "moose\n")
    assert "No name starts with “moose”" in user.complaint
    user.fill(field, "3\n")
    view = user.window.stage.view
    assert tooltip(view, view.grid().centre(27, 0)).startswith(f"{MARKUP}\n1898 (step 28)")
    assert f"{MARKUP} · Shade" in reading(view)
    assert b"<b>" not in as_svg(view)
    assert {"elk-115", MARKUP} <= set(user.words_in(user.window.evidence, "samples"))


@pytest.mark.parametrize(
    ("names", "years", "place"),
    [
        (["elk-115", "elk-163", "elk-287"], True, "1898 of elk-287"),
        (["elk-115", "elk-163", "elk-287"], False, "step 28 of elk-287"),
        (["7", "8", "9"], True, "1898 of ID 9"),
        (["", "", ""], True, "1898 of sequence 3"),
        (["a", "b", "x" * 500 + "\nz"], True, "1898 of " + "x" * 20 + "…" + "x" * 17 + " z"),
    ],
)
@pytest.mark.parametrize("held_out", [(), (0,), (2,)])
def test_a_finding_names_the_documents_sequence_though_it_comes_from_a_subset(names, years, place, held_out):
    document = with_outlier(herd(names, years=years), 2, 27)
    document = replace(document, data=replace(document.data, held_out=frozenset(held_out)))
    assert f"at {place}, is very surprising" in findings(document)
    plain = replace(document, data=replace(document.data, table=None))
    assert "at sequence 3, observation 28, is very surprising" in findings(plain)


def test_errors_and_positions_name_the_year():
    nile = engine.load(NILE)
    for algorithm in ("gibbs", "mean-field"):
        short = replace(timed(["1897", "1898", "1899"]), algorithm=algorithm)
        assert str(open_run(short).frame(2).position) == "sweep 1 · 1898 (step 2)"
    with pytest.raises(BadObservation, match=r"^At 1898: "):
        structure.set_kind(data_edits.set_observation(nile, 27, -2.5), "poisson")
    stuck = replace(nile, model=nile.model.with_table("transition", np.eye(2)))
    stuck = data_edits.toggle_pin(data_edits.toggle_pin(stuck, 0, 0), 27, 1)
    assert "probability 0 from 1898: it is pinned to low" in findings(stuck)


def test_check_says_the_year_and_keeps_its_numbers(tmp_path, capsys):
    raw = json.loads(NILE.read_text(encoding="utf-8"))
    raw["data"][0][27] = 9000
    (path := tmp_path / "flood.json").write_text(json.dumps(raw))
    assert not cli.main(["check", str(path), "--quick", "--json"])
    (found,) = [each for each in json.loads(capsys.readouterr().out) if each["kind"] == "surprising"]
    assert "at 1898, is very surprising" in found["message"]
    assert found["observation"] == [1, 28]


def test_rows_go_by_their_times(user):
    document = engine.load(EXAMPLES / "bars-and-stripes.json")
    days = dates(len(document.data), "%Y-%m-%d", days=1)
    user.open_document(replace(document, data=replace(document.data, table=table(len(days), day=("time", days)))))
    page = user.tab(user.window.inspector, "data")
    user.fill(page.picker.number, "2019-11-19\n")
    assert user.document.selected == 2
    assert page.table.model().headerData(2, page.table.verticalHeader().orientation()) == "2019-11-19"
    assert str(terms.opening_title(user.document.data, 2)) == "Row 3 (2019-11-19)"


def test_a_time_that_a_whole_sequence_shares_names_no_step():
    document = with_outlier(herd(["a", "b"]), 1, 27)
    shared = table(2, ID=("sequence", ["a", "b"]), sampled=("time", ["2020", "2021"]))
    document = replace(document, data=replace(document.data, table=replace(shared, rows=np.repeat([0, 1], 100))))
    assert TimeAxis.of(document) is None
    assert "at step 28 of b, is very surprising" in findings(document)


def test_a_machines_finding_names_the_row():
    document = engine.load(EXAMPLES / "digits.json")
    model, values = document.model, document.data.values[:200].copy()
    on, bias = values.mean(axis=0).clip(0.01, 0.99), np.zeros(len(model.names))
    bias[: model.visible] = np.log(on / (1 - on))
    values[2] = on < 0.5
    data = Rows(values, table=table(200, day=("time", dates(200, "%Y-%m-%d", days=1))))
    fitted = replace(document, model=replace(model, bias=bias, weights=0 * model.weights), algorithm="exact")
    assert "Row 3 (2019-11-19) is very surprising" in findings(replace(fitted, data=data))
    assert "Row 3 is very surprising" in findings(replace(fitted, data=Rows(values)))
