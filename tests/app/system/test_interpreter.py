import gc
import weakref
from dataclasses import replace

import numpy as np

from elboroom.app.running import worker
from elboroom.app.system import interpreter
from elboroom.engine.base import memory


def test_a_run_that_found_no_room_runs_once_its_frozen_forerunner_is_freed(user, monkeypatch):
    cycle = [np.zeros(1)]
    cycle.append(cycle)
    tables, open_run, controller = weakref.ref(cycle[0]), worker.open_run, user.controller
    monkeypatch.setattr(memory, "resident", lambda: 3 << 30 if tables() is not None else 1 << 20)
    watch = interpreter.FullCollection(controller)
    watch.stop()
    try:
        controller.try_out(replace(user.document, seed=1))
        user.settle()
        watch.look()
        del cycle
        monkeypatch.setattr(memory, "available", lambda: 0 if tables() is not None else 3 << 30)
        monkeypatch.setattr(worker, "open_run", lambda document: memory.require_memory(1 << 30) or open_run(document))
        controller.try_out(replace(user.document, seed=2))
        user.settle()
        gc.collect()
        assert user.frame is None and tables() is not None
        watch.look()
        user.settle()
        assert user.frame and tables() is None
    finally:
        gc.unfreeze()
