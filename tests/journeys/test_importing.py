"""Other tools' models, data, watching and exporting, in the real window."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.app import show
from elboroom.app.documents import following
from elboroom.app.documents.origin import Origin
from elboroom.app.system import showing
from elboroom.engine.base.arrays import same
from elboroom.engine.importing import checkpoints
from elboroom.resources import EXAMPLES

SERIES = np.array([0.1, -0.2, 0.3, 5.2, 4.9, 5.1, 0.0, 0.2, 5.0, 4.7])


def arrays(mean=4.0, states=2):
    transition = np.full((states, states), 1 / states)
    means = np.linspace(0, mean, states)[:, None]
    return {"startprob_": transition[0], "transmat_": transition, "means_": means, "covars_": np.ones((states, 1, 1))}


def dialog(user):
    user.settle()
    return QApplication.activeModalWidget()


def click_column(user, column):
    table = dialog(user).table
    user.click(table.viewport(), table.visualRect(table.cells.index(0, column)).center())


def confirm(user):
    user.click(dialog(user).confirm)
    user.refocus()


def drop(user, widget, *paths):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path) for path in paths])
    at, actions = widget.mapTo(user.window, QPointF(9, 9)), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(at, actions, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(user.window.windowHandle(), event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    QApplication.processEvents()
    user.settle()


@pytest.fixture
def table(tmp_path):
    rows = (f"{'AB'[row // 5]};{value};{2 * value}".replace(".", ",") for row, value in enumerate(SERIES))
    (tmp_path / "levels.csv").write_text("\n".join(["Levels", "site;low;high", *rows]))
    return tmp_path / "levels.csv"


def test_a_dropped_model_and_its_data_and_save_spares_the_foreign_file(user, table):
    np.savez(path := user.folder / "fit.npz", **arrays())
    before = path.read_bytes()
    drop(user, user.window.transport.title, table, path)
    assert "2 would do: low and high" in dialog(user).summary.text()
    assert not dialog(user).confirm.isEnabled()
    click_column(user, 1)
    user.give_role(dialog(user).table, 0, "Sequence")
    user.choose(dialog(user).fields["held_out"], "50%")
    confirm(user)
    data = user.document.data
    assert (data.values[:, 0].tolist(), data.lengths.tolist(), data.held_out) == (SERIES.tolist(), [5, 5], {1})
    assert user.frame.reading.total.log_evidence == pytest.approx(engine.log_likelihood(engine.load(arrays(), SERIES)))
    user.keys("Ctrl+S")
    user.name_file(user.folder / "fit.json")
    assert path.read_bytes() == before


def test_from_a_file_to_a_fitted_model(user, table):
    user.menu("File", "New model from data")
    user.name_file(table)
    user.press_button("One sequence", dialog(user))
    click_column(user, 2)
    confirm(user)
    assert user.document.model.emission.features == ("low",)
    assert sorted(user.document.model.emission.means[:, 0]) == pytest.approx([0.08, 4.98])
    assert user.window.windowTitle().startswith("• levels")


def test_a_failed_or_cancelled_import_leaves_the_document_alone(user, table):
    before = user.document
    drop(user, user.editor, table)
    assert "symbols" in dialog(user).summary.text()
    user.press_button("Read it for a new model", dialog(user))
    user.press_button("By site", dialog(user))
    assert dialog(user).confirm.isEnabled()
    user.press_button("Cancel", dialog(user))
    user.refocus()
    (user.folder / "fit.pkl").write_bytes(b"\x80")
    drop(user, user.window.evidence, user.folder / "fit.pkl")
    assert "numpy.savez" in user.complaint
    assert user.document is before


def test_pasted_cells(user):
    QApplication.clipboard().setText("day\t<b>did</b>\n1\tWalk\n2\t\n3\tshop\n")
    user.menu("File", "Paste data")
    confirm(user)
    assert user.document.data.values.tolist() == [0, -1, 1]


def test_an_ambiguous_model_is_asked_about(user):
    matrix = np.array([[2.0, 1], [1, 3]])
    np.savez(user.folder / "gmm.npz", weights_=[0.5, 0.5], means_=np.eye(2), covariances_=matrix)
    user.keys("Ctrl+O")
    user.name_file(user.folder / "gmm.npz")
    user.press_button("One shared matrix", dialog(user))
    user.refocus()
    assert np.array_equal(user.document.model.emission.covariances[1], matrix)


@pytest.fixture
def train(user, monkeypatch):
    """Overwrites the watched file, and waits for the window to show it."""
    path = user.folder / "fit.npz"
    monkeypatch.setattr(following, "BROKEN_SECONDS", 0.0)

    def write(mean):
        np.savez(path, **arrays(mean), X=SERIES)
        user.wait(lambda: any(kept.model.emission.means[-1, 0] == mean for kept in user.document.checkpoints))
        user.settle()

    user.window.files.open_origin(Origin(path), watch=True)
    user.wait(lambda: "Still watching" in user.complaint)
    return write


def test_watching_survives_half_a_file_and_keeps_each_checkpoint(user, train):
    path = user.folder / "fit.npz"
    train(1.0)
    path.write_bytes(path.read_bytes()[:300])
    user.wait(lambda: "partly written" in user.complaint)
    train(3.0)
    train(5.0)
    wanted = [engine.log_likelihood(engine.load(arrays(mean), SERIES)) for mean in (1.0, 3.0, 5.0)]
    assert user.frame.curve.points[:, 1] == pytest.approx(wanted)
    assert not user.controller.session.modified
    user.keys("Left")
    train(6.0)
    assert str(user.frame.position) == "checkpoint 2 of 4"
    user.keys("Ctrl+K")
    train(7.0)
    assert (user.document.model.emission.means[1, 0], user.document.algorithm) == (3.0, "exact")
    np.savez(path, **arrays(states=3))
    user.wait(lambda: "another shape" in user.complaint)
    assert not user.window.menus.actions["watch"].isChecked()
    user.run("Checkpoints")
    user.keys("Ctrl+S")
    user.name_file(user.folder / "kept.json")
    assert engine.load(user.folder / "kept.json").model.emission.means[1, 0] == 3.0


def test_data_that_had_no_preview_says_what_was_left_out(user):
    (data := user.folder / "flow.csv").write_text("River survey\nyear,volume\n1,1120\n2,963\n")
    user.window.files.open_origin(Origin(EXAMPLES / "nile.json", data))
    user.settle()
    assert "left out: “River survey”" in user.complaint


def test_checkpoints_keep_the_names_that_the_data_gave(user):
    path, data = user.folder / "fit.npz", user.folder / "flow.csv"
    np.savez(path, **arrays(1.0))
    data.write_text("flow\n" + "\n".join(map(str, SERIES)))
    user.window.files.open_origin(Origin(path, data), watch=True)
    follower = user.window.files.follower
    user.wait(lambda: follower._tried and user.document.checkpoints and not user.controller.jobs.running)
    np.savez(path, **arrays(2.0))
    user.wait(lambda: user.document.model.emission.means[-1, 0] == 2.0)
    assert [kept.model.emission.features for kept in user.document.checkpoints] == [("flow",)] * 2


def test_the_checkpoints_are_capped_and_a_new_shape_starts_afresh(user, train, monkeypatch):
    monkeypatch.setattr(checkpoints, "MOST_CHECKPOINTS", 3)
    for mean in range(1, 6):
        train(float(mean))
    assert user.frame.curve.points[:, 0].tolist() == [1, 3, 5]
    np.savez(user.folder / "fit.npz", **arrays(states=3), X=SERIES)
    user.wait(lambda: len(user.document.model.names) == 3)
    assert len(user.document.checkpoints) == 1
    user.menu("File", "Watch the file")
    assert user.window.files.follower.path is None


def test_a_checkpoint_that_cannot_produce_the_data_stays_on_the_timeline(user):
    raw, path = json.loads((EXAMPLES / "three-decoders.json").read_text(encoding="utf-8")), user.folder / "a.json"
    path.write_text(json.dumps(raw))
    drop(user, user.editor, path)
    user.menu("File", "Watch the file")
    raw["model"]["emission"]["probabilities"] = [[1, 0, 0]] * 3
    path.write_text(json.dumps(raw))
    user.wait(lambda: len(user.document.checkpoints) == 2)
    user.settle()
    assert "probability 0" in str(user.frame.problems[0].message)
    user.keys("Left")
    assert np.isfinite(user.frame.reading.evidence.log_evidence)
    user.keys("Ctrl+S")  # asks for a name, or the next checkpoint would overwrite what was saved
    user.answer("Yes")  # the earlier checkpoint, which no file holds any longer
    user.name_file(user.folder / "b.json")
    assert engine.load(user.folder / "b.json").model.emission.probabilities[0, 0] == 0.8
    assert json.loads(path.read_text()) == raw


def test_exports_are_of_what_is_on_screen(user):
    user.run("EM")
    user.keys("End")
    learned = user.controller.shown
    user.menu("File", "Export numbers", "Model as .npz")
    user.name_file(user.folder / "learned")
    assert same(engine.load(user.folder / "learned.npz").model, learned.model)
    user.menu("File", "Export numbers", "Curves")
    user.name_file(user.folder / "curves.csv")
    assert np.array_equal(np.loadtxt(user.folder / "curves.csv", delimiter=",", skiprows=1), user.frame.curve.points)
    user.menu("File", "Export numbers", "Copy as Python for hmmlearn")
    assert repr(learned.model.start.tolist()) in QApplication.clipboard().text()


def test_show_returns_at_once_and_its_window_holds_the_model(monkeypatch, tmp_path):
    reporting = (
        "from elboroom.app import launch; from elboroom.app.system import showing; from elboroom.engine import save; "
        "opened = launch.show_document; "
        "launch.show_document = lambda document: opened(document, lambda files: "
        f"(save(files.parent().controller.shown, {str(tmp_path / 'seen.json')!r}), files.parent().close())); "
        "raise SystemExit(showing.serve())"
    )
    monkeypatch.setattr(showing, "_PROGRAM", reporting)
    with pytest.raises(engine.InputError, match="add up to the 10"):
        show(arrays(), SERIES, lengths=[3])
    window = show(arrays(), SERIES, lengths=[4, 6])
    assert window.returncode is None
    assert window.wait(120) == 0
    assert same(engine.load(tmp_path / "seen.json").data, engine.load(arrays(), SERIES, lengths=[4, 6]).data)


def test_launching_loads_no_reader_and_show_leaves_the_notebook_alone():
    unwanted = {"chardet", "clevercsv", "python_calamine", "hmmlearn", "sklearn", "dimod"}
    program = (
        "import os, sys; before = dict(os.environ); from elboroom.app import show;"
        "from elboroom.app.system import showing;"
        "assert 'PySide6' not in sys.modules and dict(os.environ) == before;"
        f"import elboroom.app.launch; assert not {unwanted} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
