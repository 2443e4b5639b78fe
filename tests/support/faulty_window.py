"""Run as a program: the real application, with a fault planted in each place where one can arise."""

import json
import threading
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from elboroom.app import launch
from elboroom.app.running import worker
from elboroom.app.window.main_window import Window
from elboroom.widgets.common.controls import Note
from elboroom.widgets.drawing.canvas import Canvas
from elboroom.widgets.evidence.plot import _Curves
from elboroom.widgets.inspector.table_cells import TableModel

OVERRIDES = [
    (Canvas, "paintEvent"),
    (Canvas, "event"),
    (Note, "sizeHint"),
    (TableModel, "rowCount"),
    (TableModel, "data"),
    (_Curves, "boundingRect"),
    (Window, "closeEvent"),
]
failing, told = set(), []


@cache
def kind_for(place):
    return type(place, (Exception,), {})


def fault(place):
    raise kind_for(place)


def plant(owner, name):
    sound = getattr(owner, name)

    def faulty(*arguments):
        return fault(name) if name in failing else sound(*arguments)

    faulty.__name__ = name
    setattr(owner, name, faulty)


def script(window):
    """Yields each thing that it waits for."""
    controller = window.controller
    controller.complained.connect(lambda words, _: told.append(words))
    controller.try_out(replace(controller.session.document, title="Unsaved"))
    controller.view(hidden=frozenset(), tabs={"inspector": "parameters"})
    yield lambda: controller.scene.frame and window.findChildren(QTableView)
    for name in [*(name for _, name in OVERRIDES), "open_run", "slot", "thread", "job", "late"]:
        failing.add(name)
        for turn in range(1 if name == "closeEvent" else 2):
            match name:
                case "closeEvent":
                    window.close()
                case "open_run":
                    controller.try_out(replace(controller.session.document, seed=turn + 1))
                case "slot":
                    QTimer.singleShot(0, lambda: fault("slot"))
                case "thread":
                    threading.Thread(target=fault, args=["thread"]).start()
                case "job":
                    controller.compute("Failing", lambda: fault("job"), print)
                case "late":
                    members = {"__module__": "elboroom.widgets.late", "sizeHint": lambda _: fault("late")}
                    type("ImportedLate", (QWidget,), members)(window).adjustSize()
                case "rowCount" | "data":  # through Qt's own code, as a view asks
                    cells = window.findChild(QTableView).model()
                    cells.index(0, 0).data()
                case _:
                    for note in window.findChildren(Note):
                        note.updateGeometry()
                    window.resize(window.width() + 3, window.height())
                    window.grab()
            yield lambda: controller.playback.settled and not controller.jobs.running
        failing.clear()
    controller.try_out(replace(controller.session.document, seed=9))
    yield lambda: controller.playback.settled and controller.scene.frame
    print(json.dumps({"told": told, "title": controller.session.document.title, "open": window.isVisible()}))
    window.close_without_asking()


def follow(steps, condition=lambda: True):
    try:
        condition = next(steps) if condition() else condition
    except StopIteration:
        return
    except Exception:
        QApplication.exit(1)
        raise
    QTimer.singleShot(1, lambda: follow(steps, condition))


if __name__ == "__main__":
    for place in (*OVERRIDES, (worker, "open_run")):
        plant(*place)
    launch.WarmUp.start = lambda _: None
    raise SystemExit(launch.show_document(None, lambda files: follow(script(files.parent()))))
