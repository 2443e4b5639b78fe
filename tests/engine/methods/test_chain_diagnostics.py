"""Every chain that feeds a result is judged, in every family, and healthy chains pass however many there are."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from boltzmann_truth import Truth, random_machine

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.boltzmann.inference import mixing
from elboroom.engine.boltzmann.inference.modes import local_modes
from elboroom.engine.boltzmann.inference.sweeps import log_weights
from elboroom.engine.boltzmann.model.machine import FREE
from elboroom.engine.catalogue import family_of, open_run
from elboroom.engine.experiments.methods import compare_methods
from elboroom.engine.hmm.algorithms import gibbs
from elboroom.engine.hmm.algorithms.settings import GibbsSettings
from elboroom.engine.methods.batches import batch_length, batch_lengths, no_counts
from elboroom.engine.methods.chain_diagnostics import Survey, Tally


def glued(rows, size=4):
    """A loose unit, and some that can only turn together."""
    names = [f"u{unit}" for unit in range(size + 1)]
    links = [[a, b, 4] for a, b in product(names[1:], repeat=2) if a < b]
    model = {"family": "boltzmann", "values": "spin", "visible": names, "hidden": [], "bias": {"u1": 0.5}}
    return engine.load({"format": 1, "model": model | {"links": links}, "data": rows})


EASY_ROW, HARD_ROW = [None, 1, 1, 1, 1], [1, None, None, None, None]


def coin(sequences, switch):
    emission = {"kind": "categorical", "symbols": ["x", "y"], "probabilities": [[0.6, 0.4], [0.4, 0.6]]}
    moves = [[1 - switch, switch], [switch, 1 - switch]]
    model = {"family": "hmm", "states": ["a", "b"], "start": [0.5, 0.5], "transition": moves, "emission": emission}
    return engine.load({"format": 1, "model": model, "data": [list(sequence) for sequence in sequences]})


def sampled(document, steps=1000, **settings):
    return engine.run(document, "gibbs", steps=steps, evidence=False, **settings)


def said(result):
    return " ".join(problem["message"] for problem in result.problems)


def test_a_stuck_row_is_named_whichever_is_selected():
    result = sampled(glued([EASY_ROW] * 70 + [HARD_ROW] + [EASY_ROW] * 30))
    assert result.diagnostics["state"] == "stuck" and result.diagnostics["row"] == 71
    assert said(result).startswith("Row 71: Stuck")
    assert list(result.diagnostics["standard_errors"]) == ["u1", "u2", "u3", "u4"]


def test_a_stuck_sequence_is_named_and_both_families_have_the_same_keys():
    result = sampled(coin(["x", "x" * 12], 1e-6))
    assert result.diagnostics["state"] == "stuck" and said(result).startswith("Sequence 2: Stuck")
    assert result.diagnostics.keys() == sampled(glued([HARD_ROW])).diagnostics.keys()


@pytest.mark.parametrize("document", [glued([EASY_ROW, HARD_ROW]), coin(["x", "x" * 12], 1e-6)])
def test_a_frame_does_not_hide_a_doubt_about_another_row(document):
    run = open_run(replace(document, algorithm="gibbs"))
    picture = run.frame(1000 * run.stride).picture
    assert picture.mixing.state == "mixed"
    assert picture.mixing.or_worse(picture.worst).state == "stuck"


def coin_flips(chains, series, sweeps, rng):
    counts = no_counts(chains, series)
    for batch, length in enumerate(batch_lengths(sweeps)):
        counts[:, batch] = rng.binomial(length, 0.5, (chains, series))
    return counts


def judged(counts, sweeps):
    chains, _, series = counts.shape
    on = counts.sum(axis=(0, 1)) / (chains * sweeps)
    return Survey(Tally(chains, sweeps, on, np.full(series, np.nan), np.array([0, series]), counts)).of_row(0)


def test_one_series_of_one_chain_is_enough_to_fail():
    counts = coin_flips(12, 5000, 1000, np.random.default_rng(0))
    assert judged(counts, 1000).state == "mixed"
    counts[11, :, 4321] = 0
    found = judged(counts, 1000)
    assert found.state == "unmixed" and found.worst_series == 4321


def test_the_sample_size_of_a_two_state_chain_is_the_textbook_one():
    sweeps, chains, switch = 4096, 200, 0.05
    flips = np.random.default_rng(0).random((chains, sweeps)) < switch
    on = (flips.cumsum(axis=1) + np.arange(chains)[:, None]) % 2
    found = judged(on.reshape(chains, 4, -1, 1).sum(axis=2), sweeps)
    assert found.effective == pytest.approx(chains * sweeps * switch / (1 - switch), rel=0.15)


def test_batches_count_each_chains_own_samples_however_the_run_is_cut():
    algorithm = gibbs.Gibbs(coin(["xyx", "yy"], 0.3), GibbsSettings(3))
    state, expected = algorithm.start(), no_counts(3, 10).reshape(3, 4, 5, 2)
    for sweep in range(45):
        state = algorithm.advance(state, 1)
        expected[:, sweep // batch_length(45)] += state.paths[:, :, None] == np.arange(2)
    np.testing.assert_array_equal(state.batches.reshape(expected.shape), expected)
    assert same(state.batches, algorithm.overwrite(algorithm.overwrite(algorithm.start(), 7), 38).batches)
    assert not algorithm.start().batches.any()


def test_sequences_too_long_to_compare_chains_are_still_held_to_the_exact_answer(monkeypatch):
    monkeypatch.setattr(gibbs, "MOST_BATCH_COUNTS", 0)
    assert sampled(coin(["x" * 12], 1e-6), chains=5).diagnostics["state"] == "unmixed"
    result = sampled(coin(["xyxxy"], 0.3))
    assert result.diagnostics["state"] == "matched" and not result.problems


def test_healthy_chains_pass_however_many_rows_there_are():
    rng = np.random.default_rng(0)
    documents = [random_machine(1, units=10, rows=500, scale=0.4), coin(rng.choice(["x", "y"], (300, 10)), 0.3)]
    for document, seed in product(documents, range(3)):
        assert sampled(document, seed=seed).diagnostics["state"] == "mixed"


def memories():
    """Nearly all the weight is in 32 narrow modes, and a chain from a random start finds none of them."""
    patterns = (np.random.default_rng(0).random((32, 144)) < 0.5) * 1.0
    bias = 144 * (np.log(2) - np.log1p(np.exp(3.0))) + 20 + 3.0 * (1 - patterns).sum(axis=1)
    arrays = {"components_": 3.0 * (2 * patterns - 1), "intercept_hidden_": bias, "intercept_visible_": np.zeros(144)}
    return engine.load(arrays, np.full((1, 144), np.nan))


def test_chains_that_all_miss_the_heavy_modes_are_not_mixed():
    result = sampled(memories(), 3000)
    assert result.marginals[0, 144:].max() < 0.01
    assert result.diagnostics["state"] == "unmixed" and "miss a probable mode" in result.diagnostics["verdict"]


@pytest.mark.parametrize("seed", range(12))
def test_no_mode_contradicts_the_true_posterior(seed):
    document = random_machine(seed, units=8, scale=0.2 + seed / 4)
    model, truth = document.model, Truth(document)
    modes = local_modes(model, np.full((1, 8), FREE, np.int8))
    mean = truth.shares @ log_weights(model, model.means(truth.on * 1.0))
    assert not mixing.contradicts(modes, (truth.shares @ truth.on).clip(0, 1), mean, 0.0)


def test_an_e_steps_chains_are_held_to_the_exact_answer():
    def complains(document):
        return "E-step's Gibbs chains" in said(engine.run(document, "em", steps=0, e_step="gibbs"))

    assert complains(coin(["x" * 30] * 4, 1e-12)) and not complains(coin(["xyxx" * 8] * 4, 0.3))
    assert not complains(glued([EASY_ROW] * 20))
    leaning = glued([HARD_ROW] * 20)
    assert complains(replace(leaning, model=replace(leaning.model, bias=np.array([0, 0, 0, 0, 3.0]))))


@pytest.mark.parametrize(
    ("document", "row"), [(glued([EASY_ROW] * 70 + [HARD_ROW]), 70), (coin(["x", "x" * 12], 1e-9), 1)]
)
def test_check_finds_a_stuck_row_that_is_not_selected(document, row):
    problems = engine.check(replace(document, algorithm="gibbs"))
    assert [problem.observation[0] for problem in problems if problem.kind == "unmixed"] == [row]


def test_exports_say_when_their_chains_are_stuck():
    def headings(document, what):
        return [name for name, _ in family_of(document).exchange.tables[what].columns(document)]

    assert headings(glued([EASY_ROW]), "samples")[1] == "Gibbs chain"
    assert headings(glued([EASY_ROW, HARD_ROW]), "samples")[1] == "Gibbs chain (stuck)"
    assert headings(glued([EASY_ROW]), "model-samples")[0] == "Gibbs chain (stuck)"
    assert headings(glued([[None] * 41], 40), "posteriors")[1] == "P(u0 on), Gibbs estimate (stuck)"


def test_the_comparison_of_methods_says_when_gibbs_is_stuck():
    trials = compare_methods(coin(["x" * 12], 1e-9), seconds=1e9)
    assert [str(trial.ending) for trial in trials if trial.document.algorithm == "gibbs"] == ["stuck · 10,000 sweeps"]


def test_the_window_shows_the_verdict_on_a_hidden_markov_models_chains(user):
    user.open_document(replace(coin(["xyxxyx"], 0.3), algorithm="gibbs"))
    assert "Too early" in " ".join(user.stage)
    user.keys("End")
    assert "R-hat" in " ".join(user.stage) and "Stuck" not in " ".join(user.stage)
    user.open_document(replace(coin(["x", "x" * 12], 1e-6), algorithm="gibbs"))
    user.keys("End")
    assert "Sequence 2: Stuck" in " ".join(user.stage)
