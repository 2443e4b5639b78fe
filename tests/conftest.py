import gc
import os
import threading
from uuid import uuid4

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test, and no process that one starts, sees the user's own settings, autosaves or logs."""
    folder = tmp_path_factory.getbasetemp() / f"home-{uuid4().hex}"
    monkeypatch.setenv("ELBOROOM_HOME", str(folder))
    return folder


@pytest.fixture
def user(qtbot, qapp, tmp_path, caplog):
    """A person at the real window. Fails the test if an override raises, or a window or a thread outlives it."""
    from driver import User

    from elboroom.app.system.errors import guard_overrides

    guard_overrides()
    gc.disable()  # as the application does: a collection on the worker would destroy widgets there
    threads = set(threading.enumerate())
    person = User(qtbot, qapp, tmp_path)
    yield person
    person.leave()
    gc.enable()
    assert not [each.exc_info for each in caplog.get_records("call") if "not handled" in each.message]
    gc.collect()
    assert set(threading.enumerate()) <= threads
    assert not [widget for widget in qapp.topLevelWidgets() if widget.isVisible()]


def pytest_addoption(parser):
    parser.addoption("--fuzz-inputs", type=int, default=60, help="damaged inputs for each reader")
    parser.addoption("--fuzz-seed", type=int, default=0)
    parser.addoption("--monkey-actions", type=int, default=120, help="random actions in each round")
    parser.addoption("--monkey-rounds", type=int, default=6, help="each opens an example in a new window")
    parser.addoption("--monkey-seed", type=int, default=0)


def pytest_make_parametrize_id(val):
    """Archives hold the time at which they were made, and every process must see the same names."""
    return "bytes" if isinstance(val, bytes) else None
