"""The Inspector's pages as a figure shows them: their numbers and words, without the controls."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.base.messages import Message
from ...engine.data.rows import Rows
from ...engine.diagnosis import closing_words
from ...engine.model.editing.tables import Table
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.theme import colours
from .table import LEAST_COLUMN_WIDTH, NAME_WIDTH, ROW_HEIGHT
from .table_cells import TableModel, draw_cell

MOST_WORDS = 300


def _draw_table(painter: QPainter, box: QRectF, table: Table, scene: Scene, pitch: float) -> None:
    """As many rows and columns as fit, with a word about any that do not."""
    theme, cells, room = colours(), TableModel(table, scene, lambda *_: False, None), box.width() - NAME_WIDTH
    rows, columns = round(box.height() / pitch) - 1, min(len(table.columns), int(room / LEAST_COLUMN_WIDTH))
    cells.light(scene)
    width, name = min(room / max(columns, 1), 110), QRectF(box.left(), box.top(), NAME_WIDTH, pitch)
    title = text(table.title) if (rows, columns) == table.values.shape else tr("{title}, in part", title=table.title)
    painting.write(painter, name, title, theme.muted, 14, painting.LEFT, bold=True, smallest=9)
    for row in range(rows):
        place = name.translated(0, (row + 1) * pitch)
        painting.write(painter, place, text(table.rows[row]), theme.ink, 14, painting.LEFT, smallest=11)
    for column in range(columns):
        place = QRectF(name.right() + column * width + 1, box.top() + 1, width - 2, pitch - 2)
        painting.write(painter, place, text(table.columns[column]), theme.muted, 14, smallest=11)
        for row in range(rows):
            draw_cell(painter, place.translated(0, (row + 1) * pitch), cells, row, column, selected=False)


def _draw_tables(painter: QPainter, box: QRectF, scene: Scene) -> None:
    tables = [table for table in scene.family.tables(scene.document.model) if table.values.size]
    lines = sum(len(table.rows) + 1.3 for table in tables)
    pitch, top = min(max(box.height() / max(lines, 1), 18), ROW_HEIGHT), box.top()
    for table in tables:
        rows = max(1, min(len(table.rows), int((len(table.rows) + 1.3) * box.height() / pitch / lines - 1.29)))
        if top + (rows + 1) * pitch <= box.bottom() + 2:
            _draw_table(painter, QRectF(box.left(), top, box.width(), (rows + 1) * pitch), table, scene, pitch)
        top += (rows + 1.3) * pitch


def _data(scene: Scene) -> list[Message | str]:
    document, data = scene.document, scene.document.data
    single_numbers = isinstance(data, Rows) and data.values.ndim == 1
    rows = range(min(len(data), MOST_WORDS + 1)) if single_numbers else [document.selected]
    words = [word for row in rows for word in scene.family.spelled(document, row, MOST_WORDS + 1)]
    words[MOST_WORDS:] = ["…" for _ in words[MOST_WORDS:]]
    return [" · ".join(map(text, scene.family.summary(document))), "  ".join(words)]


def draw_inspector(painter: QPainter, box: QRectF, page: str, scene: Scene) -> None:
    if page == "parameters":
        _draw_tables(painter, box, scene)
        return
    findings = [*(problem.message for problem in scene.problems), closing_words(scene.problems, scene.unchecked)]
    words = "\n\n".join(map(text, _data(scene) if page == "data" else filter(None, findings)))
    painting.write_wrapped(painter, box, words, colours().ink, 14, painting.TOP_LEFT)
