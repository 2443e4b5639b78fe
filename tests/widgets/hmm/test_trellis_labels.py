"""Whatever the trellis labels as a distribution is that distribution, at every position of the cursor."""

from dataclasses import replace

import numpy as np
import oracle
import pytest
from driver import reading, words_on

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.engine.hmm.algorithms.forward_backward import PASS_COUNTS
from elboroom.resources import FIRST_EXAMPLE
from elboroom.widgets.hmm.trellis.heat import stretches


def enumerated(raw):
    """By the first word of each label."""
    states, steps = len(raw["model"]["states"]), len(raw["data"][0])

    def belief(raw, step):
        longer = raw | {"data": [[*raw["data"][0], None]]}  # the sequence's end is no observation so far
        return oracle.marginals(oracle.posterior(oracle.log_joints(longer, prefix=step + 1)), states)[step]

    def before(step):
        pins = [pin for pin in raw["pins"] if pin["step"] <= step]
        return raw | {"data": [[*raw["data"][0][:step], None]], "pins": pins}

    return {
        "posterior": oracle.marginals(oracle.posterior(oracle.log_joints(raw)), states),
        "filtered": [belief(raw, step) for step in range(steps)],
        "predicted": [belief(before(step), step) for step in range(steps)],
    }


@pytest.mark.parametrize("seed", range(1, 9))
def test_every_column_holds_one_table_and_the_one_that_it_names(seed):
    raw = oracle.random_hmm(seed, sequences=1)
    truth, document = enumerated(raw), oracle.document(raw)
    for algorithm, showing in [*(("exact", showing) for showing in PASS_COUNTS), ("viterbi", "")]:
        run = open_run(replace(document, algorithm=algorithm, showing=showing))
        for cursor in range(run.end + 1):
            trellis = run.frame(cursor).picture
            steps, states = trellis.over.heat.values.shape
            for step in range(steps):
                assert len({trellis.layer_at(step, state) for state in range(states)} - {None}) <= 1
            for layer, begin, stop in stretches(trellis):
                assert all(trellis.layer_at(step, 0) is layer for step in range(begin, stop))
                expected = truth[str(layer.heat_meaning).split()[0]][begin:stop]
                assert np.allclose(layer.heat.values[begin:stop], expected, atol=1e-9)
                assert layer.logs is not None or layer.meaning == layer.heat_meaning


@pytest.mark.parametrize("algorithm", ["gibbs", "mean-field", "em"])
def test_an_approximation_sums_to_one_and_is_not_called_the_posterior(algorithm):
    for seed in range(1, 4):
        raw = oracle.random_hmm(seed, sequences=1, zeros=0)
        run = open_run(replace(oracle.document(raw), algorithm=algorithm))
        for cursor in range(12):
            trellis = run.frame(cursor).picture
            assert "posterior" not in str(trellis.over.meaning)
            assert not trellis.done or np.allclose(trellis.over.heat.values.sum(axis=1), 1)
            assert not trellis.reference or np.allclose(trellis.reference.values, enumerated(raw)["posterior"])


def test_clicking_a_smoothed_cell_shows_its_whole_column_and_names_the_filtered_ones(user):
    posterior = engine.run(engine.load(FIRST_EXAMPLE), "exact").marginals[0]
    user.run("Forward")
    user.press_button("Smoothed")
    view = user.window.stage.view
    user.click(view, view.grid().centre(1, 0))
    assert {f"{share:.3g}" for share in posterior[1] if share >= 0.001} <= set(words_on(view))
    assert "to step 1, filtered p(state | observations so far); then posterior" in reading(view)
