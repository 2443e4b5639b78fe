"""Sums that a run only asks for once it is under way still arrive."""

from dataclasses import replace

import numpy as np
import pytest

from elboroom import engine
from elboroom.engine.boltzmann import templates
from elboroom.engine.data.rows import Rows
from elboroom.widgets.boltzmann.controls import Controls


def test_log_z_follows_a_change_of_temperature(user):
    user.open_example("ising")
    user.wait(lambda: user.frame.reading.evidence.log_evidence is not None)
    user.fill(user.window.inspector.page.findChild(Controls).temperature.value, "4\n")
    user.wait(lambda: user.frame.reading.evidence.log_evidence is not None)
    assert user.frame.reading.evidence.log_evidence == pytest.approx(engine.log_partition(user.document))


def test_the_last_learned_model_gets_a_better_estimate(user):
    rows = Rows((np.random.default_rng(0).random((150, 40)) < 0.2).astype(np.int8))
    user.open_document(replace(templates.layered(40, [40]), data=rows, algorithm="em", settings={"em": {"limit": 9}}))
    user.keys("End")
    user.wait(lambda: user.frame.picture.scores.points[-1, 3] <= 0.05)
    assert "a reverse run agrees" in str(user.frame.reading.remark)
