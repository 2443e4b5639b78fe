"""Work in small steps lets a late window have the GIL. The clock here is the test's own."""

import pytest
from PySide6.QtCore import QTimer

from elboroom.app.running import giving_way
from elboroom.app.running.jobs import Job
from elboroom.engine.base.progress import pulse, reporting_to
from elboroom.engine.experiments.parallel import as_finished


@pytest.mark.parametrize(
    ("pulse_seconds", "window", "naps"),
    [(0.0002, "late", True), (0.0002, "on time", False), (0.0002, "not polling", False), (0.01, "late", False)],
)
def test_only_brisk_work_naps_and_only_for_a_late_window(qapp, monkeypatch, pulse_seconds, window, naps):
    clock, napped, timer = [100.0], [], QTimer(interval=16)
    for name, value in {"perf_counter": lambda: clock[0], "sleep": napped.append, "_due": {}}.items():
        monkeypatch.setattr(giving_way, name, value)
    monkeypatch.setattr(giving_way, "_pace", giving_way._Pace())
    timer.start()
    giving_way.expect(timer)
    if window == "not polling":
        timer.stop()
        giving_way.expect(timer)
    with reporting_to(Job("", print, print, True).watch):
        for _ in range(200):
            clock[0] += pulse_seconds
            if window == "on time":
                giving_way.expect(timer)
            pulse()
    timer.stop()
    assert bool(napped) == naps


def test_an_experiment_on_its_own_thread_is_paced_by_its_caller():
    heard = []
    with reporting_to(heard.append):
        list(as_finished([lambda: [pulse(0.5) for _ in range(7)]], 1))
    assert heard.count(None) == 7
