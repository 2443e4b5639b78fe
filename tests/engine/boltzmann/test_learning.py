"""The kinds of Q, and EM over them."""

from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest
from boltzmann_truth import Truth, document_of, log_likelihood, random_machine, with_model

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.algorithms.learning import Learning
from elboroom.engine.boltzmann.algorithms.settings import EmSettings
from elboroom.engine.boltzmann.inference.distributions import Factorised, Posterior, Sampled
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.catalogue import open_run
from elboroom.engine.data.rows import Rows

MACHINE = random_machine(1, units=6, rows=12, density=1.0, scale=0.5)
EXACT = {"negative_phase": "exact"}


def example(name):
    return engine.load(files("elboroom.resources") / "examples" / f"{name}.json")


def test_the_machine_has_all_three_kinds_of_link_and_missing_entries():
    assert set((MACHINE.model.links < MACHINE.model.visible).sum(axis=1)) == {0, 1, 2}
    assert (MACHINE.data.values == -1).any()


@pytest.mark.parametrize("kind", ["posterior", "product", "samples"])
def test_each_q_reports_what_its_own_probabilities_imply(kind):
    for seed in range(12):
        document = random_machine(seed, units=5)
        model, clamps = document.model, document.model.clamps(document.data)
        q = {
            "posterior": Posterior.of(model, clamps),
            "product": Factorised.flat(model, clamps, 0.3),
            "samples": Sampled.scattered(model, clamps, seed),
        }[kind].improved(model, 1)
        entropy = log_weight = pairs = 0.0
        for row in range(len(clamps)):
            truth = Truth(document, row)
            shares = np.exp([q.log_probability(row, on[truth.free] > 0) for on in truth.on])
            assert shares.sum() == pytest.approx(1)
            np.testing.assert_allclose(q.marginals()[row], shares @ truth.on, atol=1e-10)
            entropy -= shares[shares > 0] @ np.log(shares[shares > 0])
            log_weight, pairs = log_weight + shares @ truth.logs, pairs + shares @ truth.products
        assert (q.entropy(), q.statistics().log_weight(model)) == pytest.approx((entropy, log_weight))
        np.testing.assert_allclose(q.statistics().pairs, pairs, atol=1e-10)


@pytest.mark.parametrize("seed", [7, 1, 2, 13])
def test_an_exact_update_is_the_gradient_of_the_mean_log_likelihood(seed):
    document = random_machine(seed, units=5, rows=6, density=1.0)
    learned = engine.run(document, "em", steps=1, learning_rate=0.3, **EXACT).document.model
    for name in ("bias", "weights"):
        old = getattr(document.model, name)
        for index, nudge in enumerate(1e-5 * np.eye(len(old))):
            up, down = (log_likelihood(with_model(document, **{name: old + sign * nudge})) for sign in (1, -1))
            assert getattr(learned, name)[index] - old[index] == pytest.approx(0.3 * (up - down) / 2e-5 / 6, abs=1e-7)


@pytest.mark.parametrize("settings", [{"chains": 10_000}, {"negative_phase": "cd"}, {"e_step": "gibbs", **EXACT}])
def test_sampled_updates_approach_the_exact_one(settings):
    many = replace(MACHINE, data=Rows(np.tile(MACHINE.data.values, (800, 1))))
    exact = engine.run(MACHINE, "em", steps=1, learning_rate=1, **EXACT).document.model
    sampled = engine.run(many, "em", steps=1, learning_rate=1, batch=0, sweeps=20, evidence=False, **settings)
    assert np.abs(exact.weights - MACHINE.model.weights).max() > 0.15
    np.testing.assert_allclose(sampled.document.model.weights, exact.weights, atol=0.04)


def test_cd_leaves_a_model_alone_that_already_fits_its_data():
    # The linked hidden units do not depend on v, so their statistics are the same in the data and in the model.
    document = document_of(["v"], ["a", "b"], {"a": -1, "b": -1}, [["a", "b", 2]], [[0], [1]] * 100_000)
    learned = engine.run(document, "em", steps=1, learning_rate=1, batch=0, negative_phase="cd", evidence=False)
    assert learned.document.model.weights[0] == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize("e_step", ["exact", "mean-field"])
def test_small_exact_steps_climb_a_staircase(e_step):
    result = engine.run(MACHINE, "em", steps=40, learning_rate=0.05, e_step=e_step, **EXACT)
    assert len(result.history) == 81 and (np.diff([mark["elbo"] for mark in result.history]) > -1e-9).all()
    assert result.log_evidence == pytest.approx(log_likelihood(result.document))
    assert (result.kl == 0) == (e_step == "exact") and result.history[1]["kl"] > 0


@pytest.mark.parametrize("e_step", ["exact", "mean-field", "gibbs"])
@pytest.mark.parametrize("phase", ["exact", "cd", "pcd"])
@pytest.mark.parametrize("batch", [0, 5])
def test_every_combination_learns_and_is_the_same_however_it_is_run(e_step, phase, batch):
    settings = {"e_step": e_step, "negative_phase": phase, "batch": batch, "learning_rate": 0.03}
    learning = Learning(MACHINE, EmSettings(**settings))
    whole = learning.advance(learning.start(), 40)
    assert same(learning.advance(learning.advance(learning.start(), 13), 27), whole)
    run = open_run(replace(MACHINE, algorithm="em", settings={"em": settings}))
    run.frame(0), run.frame(7)
    assert same(run.frame(41 * run.stride - 1).document.model, whole.model)
    assert log_likelihood(replace(MACHINE, model=whole.model)) > log_likelihood(MACHINE) + 3


def test_locked_numbers_stay_and_held_out_rows_are_only_scored():
    where = np.zeros((6, 6), bool)
    where[0] = True
    document = edits.set_locks(edits.set_locks(MACHINE, "weights", where, True), "bias", where[:1], True)
    document = edits.set_held_out(document, True)
    result = engine.run(document, "em", steps=20, **EXACT)
    learned, old = result.document.model, document.model
    np.testing.assert_array_equal(learned.weights == old.weights, old.links[:, 0] == 0)
    np.testing.assert_array_equal(learned.bias, old.bias)
    without = engine.run(edits.remove_row(document), "em", steps=20, **EXACT)
    np.testing.assert_array_equal(without.document.model.weights, learned.weights)
    assert result.held_out_log_evidence == pytest.approx(log_likelihood(result.document, [0]))
    np.testing.assert_allclose(result.marginals[0], Truth(result.document, 0).marginals)


def test_the_baseline_is_independent_units_with_a_count_added_only_for_held_out_rows():
    document = document_of(["a", "b"], [], {}, [], [[1, 0], [1, None], [0, 1]])
    result = engine.run(edits.set_held_out(replace(document, selected=2), True), "em", steps=0)
    assert result.baseline_log_evidence == 0
    assert engine.run(document, "em", steps=0).baseline_log_evidence == pytest.approx(np.log(4 / 27 * 1 / 4))
    assert result.held_out_baseline_log_evidence == pytest.approx(np.log(1 / 4 * 1 / 3))


def test_exact_learning_converges_to_the_frequencies_in_the_data():
    document = document_of(["a", "b"], [], {}, [["a", "b", 0]], [[0, 0], [0, 1], [1, 0], [1, 1], [1, 1]])
    result = engine.run(document, "em", learning_rate=2, **EXACT)
    assert result.stopped == "converged" and result.document.model.weights[0] == pytest.approx(np.log(2), abs=1e-3)


def test_the_default_digits_run_beats_the_baseline_on_held_out_rows():
    result = engine.run(example("digits"), "em")
    assert result.held_out_log_evidence > result.held_out_baseline_log_evidence + 4 * 299
    assert (result.stopped, result.estimated, result.problems) == ("step limit", [], [])


def test_bars_and_stripes_is_learned_at_the_default_rate():
    result = engine.run(example("bars-and-stripes"), "em", steps=600, evidence=False)
    assert result.log_evidence > result.baseline_log_evidence + 2 * 30


def test_weights_that_blow_up_stop_the_run_and_noise_does_not():
    wild = engine.run(example("digits"), "em", learning_rate=10)
    assert wild.stopped == "diverged" and wild.steps < 20 and "blew up" in wild.problems[0]["message"]
    noisy = engine.run(
        example("bars-and-stripes"), "em", steps=1500, negative_phase="pcd", batch=1, chains=1, evidence=False
    )
    assert (noisy.stopped, noisy.steps) == ("step limit", 1500)


def large_rbm():
    rows = np.random.default_rng(0).random((150, 40)) < 0.2
    return replace(templates.layered(40, [40]), data=Rows(rows.astype(np.int8), frozenset(range(20))), algorithm="em")


def test_a_machine_with_no_exact_z_is_scored_by_estimates_and_can_still_blow_up():
    run = open_run(replace(large_rbm(), settings={"em": {"limit": 50}}))
    frame = run.frame(40)
    assert frame.picture.scores.points[:, 0].tolist() == [0, 1, 2, 4, 8, 16, 32]
    assert frame.reading.error > 0 and "after update 32" in str(frame.reading.about_q)
    assert run.frame(99).cursor == run.end == 50
    assert "held_out_log_evidence" in engine.run(large_rbm(), "em", steps=1, evidence=False).estimated
    assert engine.run(large_rbm(), "em", learning_rate=100, evidence=False).stopped == "diverged"


@pytest.mark.parametrize(
    ("document", "settings", "message"),
    [
        (templates.full(2, 2), {}, "Nothing is observed"),
        (edits.set_held_out(document_of(["a"], [], {}, [], [[1]]), True), {}, "Every row is held out"),
        (large_rbm(), EXACT, "Z is too large.*PCD or CD"),
        (edits.set_row(templates.full(1, 40), [1]), {}, "Row 1 is too large.*mean-field or the Gibbs"),
    ],
)
def test_learning_that_cannot_work_says_why(document, settings, message):
    with pytest.raises(engine.InputError, match=message):
        engine.run(document, "em", **settings)
