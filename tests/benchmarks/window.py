"""What a user feels, in the real window: `uv run python tests/benchmarks/window.py`. It needs a display.

Run it twice, so that the kernels are compiled. Words after the command pick parts, by their functions' names.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
import psutil
import workloads
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.app.documents.bundled import read
from elboroom.app.system.interpreter import share_the_interpreter
from elboroom.app.window.main_window import Window
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.model.machine import FREE
from elboroom.engine.catalogue import FAMILIES, family_of, open_run
from elboroom.engine.data.rows import Rows
from elboroom.engine.experiments.restarts import restarts
from elboroom.engine.model.document import Cell
from elboroom.engine.runs.interventions import SetQ
from elboroom.engine.studies.viewing import Viewing
from elboroom.resources import EXAMPLES
from elboroom.widgets.common.scene import Edit, Scene
from elboroom.widgets.dialogs.export import Order
from elboroom.widgets.drawing import theme

SECONDS = 4.0


def example(name, **changes):
    return replace(read(EXAMPLES / f"{name}.json"), **changes)


def endless_em(document):
    return replace(document, algorithm="em", settings={"em": {"tolerance": 0.0, "limit": 10**7}})


def spin(until):
    """Runs the event loop, and returns the gaps in ms between the turns of a 1 ms timer."""
    loop, timer, turns = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer), [perf_counter()]

    def turn():
        turns.append(perf_counter())
        if until():
            loop.quit()

    timer.timeout.connect(turn)
    timer.start()
    loop.exec()
    timer.stop()
    return 1e3 * np.diff(turns)


def opened(window, document):
    window.controller.open(document)
    return spin(lambda: window.controller.playback.settled)


def heading(*columns):
    print("\n|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")


def gaps(window):
    heading("Flat out", "Gap, 99th percentile", "Longest gap", "Speed against no window", "Pause")
    playback = window.controller.playback
    for name, document in {
        "Gibbs, two modes": example("two-modes"),
        "Gibbs, casino": example("casino", algorithm="gibbs"),
        "EM, K=12, T=1,000": endless_em(workloads.hmm(12, 1000)),
        "Gibbs, Ising grid": example("ising"),
        "EM, digits": example("digits"),
        "SGVI, banana": example("banana"),
        "SGVI, two modes": example("two-modes", algorithm="sgvi"),
        "EM, K=8, T=10⁶": endless_em(workloads.hmm(8, 10**6)),
        "EM, K=256, T=5,000": endless_em(workloads.hmm(256, 5000)),
    }.items():
        alone, began = open_run(document), perf_counter()
        while perf_counter() - began < SECONDS and alone.end is None:
            reached = alone.approach(2**62)
        rate = reached / (perf_counter() - began)
        opened(window, document)
        playback.set_speed(float("inf"))
        playback.toggle()
        began = perf_counter()
        found = spin(lambda began=began: perf_counter() - began > SECONDS or not playback.playing)
        share = playback.frame.cursor / (perf_counter() - began) / rate
        began = perf_counter()
        playback.seek(playback.frame.cursor)
        spin(lambda: not playback.playing)
        pause = 1e3 * (perf_counter() - began)
        print(f"| {name} | {np.percentile(found, 99):.0f} ms | {found.max():.0f} ms | {share:.0%} | {pause:.0f} ms |")


def edits(window):
    heading("Edit to all panels painted", "95th percentile")
    for name in ("three-decoders", "em-staircase", "casino", "nile", "old-faithful", "lambda-phage", "two-modes"):
        opened(window, example(name))
        family, times = family_of(window.controller.session.document), []
        cell = Cell("bias" if name == "two-modes" else "start", 0, 0)
        for value in np.linspace(0.2, 0.8, 40):
            began = perf_counter()
            window.controller.edit(
                Edit("", lambda d, family=family, cell=cell, value=value: family.set_cell(d, cell, value))
            )
            spin(lambda: window.controller.playback.settled)
            QApplication.processEvents()
            times.append(1e3 * (perf_counter() - began))
        print(f"| {name} | {np.percentile(times, 95):.0f} ms |")


def drags(window):
    heading("Dragging Q, to all panels painted", "Median", "95th percentile")
    for name, algorithm, tab, coordinate in (
        ("three-decoders", "by-hand", "trellis", 4),
        ("three-decoders", "by-hand", "derivation", 4),
        ("casino", "by-hand", "trellis", 4),
        ("lambda-phage", "by-hand", "trellis", 4),
        ("two-modes", "by-hand", "posterior", 2),
        ("two-modes", "by-hand", "landscape", 2),
        ("banana", "sgvi", "posterior", 1),
    ):
        opened(window, example(name, algorithm=algorithm))
        window.stage.choose(tab)
        times = []
        for value in np.linspace(0.05, 0.95, 100):
            began = perf_counter()
            window.controller.intervene(SetQ((coordinate,), (value,)))
            spin(lambda: window.controller.playback.settled)
            QApplication.processEvents()
            times.append(1e3 * (perf_counter() - began))
        print(f"| {name}, {tab} | {np.median(times):.0f} ms | {np.percentile(times, 95):.0f} ms |")


def frames(window):
    heading("Viterbi on", "First frame", "Longest gap meanwhile", "Zoom, median", "Zoom, worst", "Scrub, longest turn")
    for name, document in {
        "K=8, T=10⁶, symbols": workloads.hmm(8, 10**6),
        "K=8, T=10⁶, Gaussian": workloads.hmm(8, 10**6, kind="scalar"),
        "K=256, T=5,000": workloads.hmm(256, 5000),
    }.items():
        opening, view, zooms, scrubs = opened(window, document), window.stage.view, [], []
        for factor in [1.35] * 42 + [1 / 1.35] * 42:
            began = perf_counter()
            view.zoom(factor)
            view.repaint()
            zooms.append(1e3 * (perf_counter() - began))
        window.transport.slider.setSliderDown(True)
        for cursor in np.linspace(0, window.controller.playback.current.end, 40).astype(int).tolist():
            window.controller.seek(cursor)
            scrubs.append(spin(lambda: window.controller.playback.settled and not window.workspace.is_behind).max())
        window.transport.slider.setSliderDown(False)
        times = (opening.sum(), opening.max(), np.median(zooms), max(zooms), np.median(scrubs))
        print(f"| {name} |", *(f"{value:.0f} ms |" for value in times))


def checks(window):
    heading("While checking", "Takes", "Gap, 99th percentile", "Longest gap")
    controller, digits = window.controller, example("digits")
    for name, document in {
        "K=8, T=10⁶, Gaussian": workloads.hmm(8, 10**6, kind="scalar"),
        "K=256, T=5,000": workloads.hmm(256, 5000),
        "digits, learned": engine.run(digits, "em", steps=300, evidence=False).document,
        "digits, 128 hidden": replace(templates.layered((8, 8), [128]), data=digits.data),
    }.items():
        opened(window, document)
        found = spin(lambda: not controller.scene.checking)
        print(f"| {name} | {found.sum() / 1e3:.1f} s | {np.percentile(found, 99):.0f} ms | {found.max():.0f} ms |")
    for name, document in {
        "restarts, K=6, T=300": workloads.hmm(6, 300, kind="scalar"),
        "restarts, digits": digits,
    }.items():
        opened(window, document)
        controller.compute("Restarts", partial(restarts, document), len)
        found = spin(lambda: not controller.jobs.running)
        print(f"| {name} | {found.sum() / 1e3:.1f} s | {np.percentile(found, 99):.0f} ms | {found.max():.0f} ms |")


def machines(window):
    heading("Scrubbing a large machine", "Longest turn of the event loop, median", "All panels painted, median")
    rows = (np.random.default_rng(0).random((500, 784)) < 0.15).astype(np.int8)
    rbm = replace(templates.layered((28, 28), [128]), data=Rows(rows))
    half = replace(rbm, data=Rows(np.where(np.arange(784) < 392, rows, FREE).astype(np.int8)))
    for name, document, first in (
        ("64×64 grid, Gibbs", templates.ising(64, 64), 1000),
        ("784×128 RBM, Gibbs", half, 1000),
        ("784×128 RBM, learning", replace(rbm, algorithm="em"), 33),
    ):
        run = open_run(family_of(document).placed(document))
        opened(window, FAMILIES["boltzmann"].blank())
        frames = [run.frame(cursor) for cursor in range(first, first + 20)]
        for tab in ("image", "chains", "mixing", "posterior") if first > 99 else ("learning", "statistics"):
            times = []
            for frame in frames:
                scene, turns = Scene(frame.document, frame, viewing=Viewing(tabs={"stage": tab})), []
                for card in window.workspace.regions.cards.values():
                    began = perf_counter()
                    card.show_scene(scene)
                    QApplication.processEvents()
                    turns.append(1e3 * (perf_counter() - began))
                times.append((max(turns), sum(turns)))
            print(f"| {name}: {tab} |", *(f"{value:.0f} ms |" for value in np.median(times, axis=0)))


def chores(window):
    heading("Chore", "Takes", "Longest gap")
    controller, files, folder = window.controller, window.files, Path(tempfile.mkdtemp())
    rbm = engine.with_data(templates.layered((28, 28), [500]), np.random.default_rng(0).random((1000, 784)) < 0.15)
    np.savetxt(folder / "rows.csv", np.random.default_rng(0).normal(size=10**6), "%.5f")

    def at_rest():
        return controller.playback.settled and not controller.jobs.running

    def timed(name, act):
        began = perf_counter()
        act()
        first = 1e3 * (perf_counter() - began)
        gaps = spin(at_rest)
        print(f"| {name} | {first + gaps.sum():,.0f} ms | {max(first + gaps[0], gaps.max()):.0f} ms |", flush=True)

    def change(document):
        return family_of(document).set_cell(document, Cell("bias", 0, 0), 1.0)

    def export(kind):
        window.figures.export(Order("scene", kind, 2.0, 0, 12, 2.0), folder / f"figure.{kind}")

    def tidy():
        window.model.choose("graph")
        window.model.editor.tidy()

    rbm = family_of(rbm).placed(rbm)
    timed("Show a 784×500 RBM", lambda: controller.open(replace(rbm, algorithm="mean-field"), folder / "rbm.json"))
    timed("Edit it", lambda: controller.edit(Edit("", change)))
    timed("Undo", controller.undo)
    timed("Save it", files.save)
    timed("Open it", lambda: files.open(folder / "rbm.json"))
    opened(window, workloads.hmm(60, 100))
    timed("Tidy 60 states, all linked", tidy)
    opened(window, example("nile"))
    timed("Preview 10⁶ rows of data", lambda: files.open(folder / "rows.csv"))
    timed("Take them", QApplication.activeModalWidget().confirm.click)
    opened(window, example("two-modes"))
    timed("Seek to sweep 10⁶ of a Gibbs run", lambda: controller.seek(3 * 10**6))
    timed("Seek back into the middle", lambda: controller.seek(1_234_567))
    opened(window, example("three-decoders"))
    for kind in ("png", "svg", "pdf", "mp4"):
        timed(f"Export the scene as {kind.upper()}", partial(export, kind))
    timed("Open the gallery, with every thumbnail", window.open_gallery)
    timed("Start the course", window.lesson_session.open_course)
    timed("Next scene", lambda: window.lesson_session.go(2))
    shutil.rmtree(folder)


def memory(window):
    """Ten minutes long, so only when it is asked for."""
    opened(window, example("ising"))
    window.controller.playback.set_speed(float("inf"))
    window.controller.playback.toggle()
    for minute in range(1, 11):
        began = perf_counter()
        spin(lambda began=began: perf_counter() - began > 60)
        sweeps, size = window.controller.playback.frame.cursor, psutil.Process().memory_info().rss >> 20
        print(f"After {minute} min and {sweeps:,} sweeps of the Ising grid: {size} MB", flush=True)


BARE = """
import os, pyqtgraph
application = pyqtgraph.mkQApp()
class Plot(pyqtgraph.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
plot = Plot()
plot.show()
application.exec()
"""
OURS = """
import os
from elboroom.app import cli
from elboroom.app.window import controller
{}
cli.main([])
"""
PAINTED = "controller.Controller.start = lambda _: os._exit(0)"
ANSWERED = """
compose = controller.Controller._compose
controller.Controller._compose = lambda self: os._exit(0) if self.playback.frame else compose(self)
"""


def launch(_):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every launch would compile all the sources

    def seconds(program, **environment):
        began = perf_counter()
        subprocess.run([sys.executable, "-c", program], env=os.environ | environment, check=True)
        return perf_counter() - began

    bare, ours = np.min([(seconds(BARE), seconds(OURS.format(PAINTED))) for _ in range(7)], axis=0)
    print(f"\nLaunch to the first painted window: {ours:.2f} s, {ours / bare:.2f}× a bare pyqtgraph window")
    with tempfile.TemporaryDirectory() as empty:
        cold, warm = (seconds(OURS.format(ANSWERED), NUMBA_CACHE_DIR=empty) for _ in range(2))
    print(f"Launch to the first example's answer: {warm:.1f} s, or {cold:.1f} s with nothing compiled")


def main():
    application = QApplication([])
    theme.apply(application, "light")
    share_the_interpreter(application)
    with tempfile.TemporaryDirectory() as folder:
        window = Window(None, QSettings(str(Path(folder, "settings.ini")), QSettings.Format.IniFormat))
        window.show()
        try:
            spin(lambda: window.controller.playback.settled)
            for part in (gaps, edits, drags, frames, machines, checks, chores, launch, memory):
                if part.__name__ in sys.argv[1:] or (not sys.argv[1:] and part is not memory):
                    part(window)
        finally:
            window.close_without_asking()


if __name__ == "__main__":
    main()
