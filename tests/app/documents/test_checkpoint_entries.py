"""A checkpoint with two models, in the window."""

import numpy as np
from PySide6.QtWidgets import QApplication, QMessageBox


def test_the_window_asks_which_model_to_open(user):
    one = {"W": np.ones((2, 3)), "v_bias": np.zeros(3), "h_bias": np.zeros(2)}
    entries = {
        f"{name}.{key}": scale * array for name, scale in (("model", 1), ("ema", 2)) for key, array in one.items()
    }
    np.savez(user.folder / "run.npz", **entries, epoch=3)
    user.window.files.open_all([user.folder / "run.npz"])
    user.wait(lambda: isinstance(QApplication.activeModalWidget(), QMessageBox))
    assert "holds 2 models" in QApplication.activeModalWidget().text()
    user.press_button("ema", QApplication.activeModalWidget())
    user.wait(lambda: user.document.title == "run")
    assert user.document.model.weights.tolist() == [2.0] * 6
