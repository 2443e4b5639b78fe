"""How long the window takes to show a new frame of a large machine, with each Stage tab open.

QT_QPA_PLATFORM=offscreen uv run python tests/benchmarks/boltzmann_window.py
"""

import tempfile
from dataclasses import replace
from pathlib import Path
from time import perf_counter

import numpy as np
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from elboroom.app.window import Window
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.family import BOLTZMANN
from elboroom.engine.boltzmann.model import FREE, BoltzmannDocument, Rows
from elboroom.engine.catalogue import open_run
from elboroom.widgets import theme
from elboroom.widgets.scene import Scene


def documents() -> dict[str, tuple[BoltzmannDocument, int]]:
    rows = (np.random.default_rng(0).random((500, 784)) < 0.15).astype(np.int8)
    rbm = replace(templates.layered((28, 28), [128]), data=Rows(rows))
    half = replace(rbm, data=Rows(np.where(np.arange(784) < 392, rows, FREE).astype(np.int8)))
    return {
        "64×64 grid, Gibbs": (templates.ising(64, 64), 1000),
        "784×128 RBM, Gibbs": (half, 1000),
        "784×128 RBM, learning": (replace(rbm, algorithm="em"), 33),
    }


def main() -> None:
    application = QApplication([])
    theme.apply(application, "light")
    with tempfile.TemporaryDirectory() as folder:
        window = Window(BOLTZMANN.blank(), QSettings(str(Path(folder, "settings.ini")), QSettings.Format.IniFormat))
    window.resize(1440, 900)
    window.first_painted.disconnect()
    window.show()
    panels = (window.model, window.inspector, window.stage, window.evidence)
    for opening, (name, (document, first)) in enumerate(documents().items(), 1):
        run = open_run(BOLTZMANN.placed(document))
        scenes = [Scene(frame.document, frame, opening=opening) for frame in map(run.frame, range(first, first + 20))]
        window.stage.show_scene(scenes[0])
        for key in list(window.stage.tabs.buttons):
            window.stage.choose(key)
            times = []
            for scene in scenes:
                began = perf_counter()
                for panel in panels:
                    panel.show_scene(scene)
                application.processEvents()
                times.append(perf_counter() - began)
            print(f"{name:<24}{key:<12}median {1e3 * np.median(times):5.1f} ms")
    window.close_without_asking()


if __name__ == "__main__":
    main()
