"""Errors that nothing expected. Each is logged and shown once, and the window carries on."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, wraps
from inspect import isfunction
from traceback import walk_tb
from typing import Any

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent
from shiboken6 import Shiboken

from ...widgets.common.words import tr
from . import folders

_log = logging.getLogger("elboroom")
_PURE_VIRTUAL = {"rowCount": 0, "columnCount": 0, "boundingRect": QRectF()}
_DRAWING = ("Event", "event", "eventFilter", "paint", "boundingRect", "shape", "itemChange")


def _installation() -> str:
    from importlib.metadata import version  # slow to import, and seldom needed
    from platform import platform, python_version

    return f"ELBO Room {version('elboroom')}, Python {python_version()}, {platform()}"


class _Messenger(QObject):
    told = Signal(str)


class ErrorLog(logging.Handler):
    """Takes errors from any thread. One that comes again from the same line, as in painting, is dropped."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self._messenger = _Messenger()
        self._seen: set[object] = set()
        self.setFormatter(logging.Formatter("%(asctime)s %(threadName)s: %(message)s"))

    def show_in(self, owner: QObject, show: Callable[[str], object]) -> None:
        # Queued, since the error may have come from another thread or in the middle of painting.
        self._messenger.setParent(owner)
        self._messenger.told.connect(show, Qt.ConnectionType.QueuedConnection)

    def emit(self, record: logging.LogRecord) -> None:
        kind, error, trace = record.exc_info or (None, None, None)
        key = kind, *[(frame.f_code, line) for frame, line in walk_tb(trace)][-1:]
        if key in self._seen:
            return
        self._seen.add(key)
        entry = f"{_installation()}\n{self.format(record)}\n"
        with suppress(OSError):
            print(entry, file=sys.stderr)
        words = tr("Something failed unexpectedly: {cause}", cause=repr(error)[:200])
        with suppress(OSError):  # a full disk must not make a second error of the first
            path = folders.logs() / "errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(entry, file=file)
            words += "\n" + tr("Your work is still here. The details are in {path}", path=str(path))
        self._messenger.told.emit(words)


def _report(error: BaseException | None) -> None:
    _log.error("An error was not handled", exc_info=error)


def _guarded(override: Callable[..., Any], original: Callable[..., Any]) -> Callable[..., Any]:
    kept_open = False

    @wraps(override)
    def guarded(*arguments: Any, **keywords: Any) -> Any:
        nonlocal kept_open
        try:
            return override(*arguments, **keywords)
        except Exception as error:
            _report(error)
        if isinstance(arguments[-1], QCloseEvent):  # there is one chance to save, and no trap after it
            arguments[-1].setAccepted(kept_open)
            kept_open = True
            return None
        with suppress(NotImplementedError, TypeError):
            return original(*arguments)
        return _PURE_VIRTUAL.get(override.__name__)

    return guarded


def _descendants(kind: type) -> Iterator[type]:
    children: list[type] = type.__subclasses__(kind)
    for child in children:
        yield child
        yield from _descendants(child)


def _guard_overrides(kind: type) -> None:
    """An exception that leaves an override, such as `sizeHint`, crashes PySide. Qt's own method answers instead."""
    ours = kind.__module__.startswith("elboroom.")
    if ours or kind.__module__.startswith("pyqtgraph."):
        bases = [base for base in kind.__mro__ if base.__module__.startswith("PySide6.")]
        for name, method in list(vars(kind).items()):
            wanted = isfunction(method) and not name.startswith("_") and (ours or name.endswith(_DRAWING))
            if wanted and (base := next((base for base in bases if hasattr(base, name)), None)):
                setattr(kind, name, _guarded(method, getattr(base, name)))


@cache
def guard_overrides() -> None:
    for kind in set(_descendants(Shiboken.Object)):
        _guard_overrides(kind)
    # Many views are imported only when they are first shown.
    Shiboken.Object.__init_subclass__ = classmethod(_guard_overrides)  # type: ignore[assignment, method-assign]


def catch_errors() -> ErrorLog:
    """Once, before any widget is made."""
    log = ErrorLog()
    _log.addHandler(log)
    sys.excepthook = lambda _, error, __: _report(error)
    threading.excepthook = lambda failure: _report(failure.exc_value)
    guard_overrides()
    return log
