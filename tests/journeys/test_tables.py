"""The user's table in the real window: its roles, its questions, its times, and getting it back."""

import numpy as np
import pandas as pd
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from elboroom.engine.boltzmann import templates

PRICES = """date,site,flow,level,regime
2024-01-04,dam,1100,7,high
2024-01-04,weir,900,3,
2024-01-05,dam,1150,8,
2024-01-05,weir,-999,2,
2024-01-08,dam,1000,6,
2024-01-08,weir,850,4,low
2024-01-11,dam,870,5,
2024-01-11,weir,820,1,
"""


def preview(user, content):
    (path := user.folder / "river.csv").write_text(content)
    user.menu("File", "Open data")
    user.name_file(path)
    return QApplication.activeModalWidget()


def shown_roles(model):
    return [model.heading(section).role for section in range(model.columnCount())]


def with_river(user):
    user.open_example("nile")
    dialog = preview(user, PRICES)
    for answer in ("By site", "It is missing"):
        assert not dialog.confirm.isEnabled()
        user.press_button(answer, dialog)
    return dialog


def confirm(user, dialog):
    user.click(dialog.confirm)
    user.refocus()


def test_the_preview_asks_and_shows_each_role_and_asks_no_more(user):
    dialog = with_river(user)
    assert shown_roles(dialog.table.cells) == ["time", "sequence", "observed", "carried", "carried"]
    assert "2024-01-08 is followed by 2024-01-11" in dialog.notes.text()
    user.give_role(dialog.table, 4, "Known state")
    user.give_role(dialog.table, 3, "Covariate")
    assert shown_roles(dialog.table.cells) == ["time", "sequence", "observed", "covariate", "label"]
    confirm(user, dialog)
    assert (user.document.data.name(1), user.document.data.pins) == ("weir", ((0, 0, 0), (1, 2, 1)))
    dialog = preview(user, PRICES.replace("-999", "-5"))
    assert dialog.confirm.isEnabled()
    assert shown_roles(dialog.table.cells) == ["time", "sequence", "observed", "covariate", "label"]


def test_the_data_tab_edits_cells_and_roles_and_each_can_be_undone(user):
    confirm(user, with_river(user))
    table = user.tab(user.window.inspector, "data").table
    assert [table.steps.words(1, section) for section in range(4)] == ["2024-01-05", "dam", "1150", "8"]
    user.double_click(table.viewport(), table.visualRect(table.steps.index(0, 2)).center())
    user.keys("Ctrl+A")
    user.type("1234\n")
    assert user.document.data[0][0] == 1234
    user.give_role(table, 1, "Carried along")
    assert user.document.data.lengths.tolist() == [8]
    table.scrollTo(table.steps.index(0, 3))
    user.give_role(table, 3, "Observed")
    assert user.document.data.values[:, 0].tolist() == [7, 3, 8, 2, 6, 4, 5, 1]
    assert table.steps.words(0, 2) == "1234"
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert (user.document.data.lengths.tolist(), shown_roles(table.steps)[1:3]) == ([4, 4], ["sequence", "observed"])


def test_a_newly_observed_column_is_asked_about_too(user):
    user.open_example("nile")
    confirm(user, preview(user, "flow,depth\n900,3.5\n950,-99\n1100,4.5\n"))
    table = user.tab(user.window.inspector, "data").table
    user.click(table.header.viewport(), QPoint(table.header.sectionViewportPosition(1) + 9, 9))
    (first := QApplication.activePopupWidget()).actions()[0].trigger()
    first.close()
    user.wait(QApplication.activePopupWidget)
    user.pick("It is missing")
    np.testing.assert_equal(user.document.data.values[:, 0], [3.5, np.nan, 4.5])


def test_a_gap_is_mended_with_one_click_and_the_table_is_exported_whole(user):
    confirm(user, with_river(user))
    page = user.tab(user.window.inspector, "problems")
    user.wait(lambda: any(each.isVisible() and "skip a stretch" in each.message.text() for each in page.findings))
    user.press_button("Insert 4 missing steps", page)
    assert user.document.data.lengths.tolist() == [6, 6]
    user.menu("File", "Export numbers", "Your table")
    user.name_file(path := user.folder / "out.csv")
    user.wait(path.exists)
    written, given = pd.read_csv(path), pd.read_csv(user.folder / "river.csv", na_values=[-999])
    assert written[list(given)].equals(given)
    assert list(written)[5:] == ["state", "P(high)", "P(low)"]


def test_grey_images_show_their_threshold(user):
    user.open_document(templates.layered((4, 4), [2]))
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.integers(0, 2, (8, 16)) * rng.integers(100, 201, (8, 16))).add_prefix("p")
    table["p0"], table["p15"] = 200, 0
    dialog = preview(
        user, pd.concat([pd.DataFrame({"digit": [3, 1, 4, 1, 5, 9, 2, 6]}), table], axis=1).to_csv(index=False)
    )
    user.press_button("On above 100", dialog)
    assert dialog.images.isVisible()
    user.click(entry := dialog.entries["threshold"])
    QTest.keySequence(entry, QKeySequence.StandardKey.SelectAll)
    QTest.keyClicks(entry, "150\r")
    user.settle()
    confirm(user, dialog)
    assert np.array_equal(user.document.data.values, table > 150)
    user.click(user.tab(user.window.inspector, "data").columns.button)
    user.pick("digit: carried along", "Covariate")
    assert user.document.data.table.columns[0].role == "covariate"
