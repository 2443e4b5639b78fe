"""The command line, the window, the open document and the threads that serve it."""

from subprocess import Popen
from typing import Any


def show(model: Any, data: Any = None, lengths: Any = None, **choices: Any) -> "Popen[bytes]":
    """Opens a window on whatever `load` takes, and returns at once. Bad input raises `InputError` here.

    The window is another process, which outlives a script. Call `wait()` on the result to wait until it is closed.
    """
    from .system.showing import start

    return start(model, data, choices | {"lengths": lengths})
