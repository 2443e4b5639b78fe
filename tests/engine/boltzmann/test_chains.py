"""Gibbs sampling: the right distribution, the same chain however it is run, and honest judgements."""

import warnings
from dataclasses import replace

import numpy as np
import pytest
from boltzmann_truth import Truth, clique, random_machine, two_modes, with_model

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.algorithms.gibbs import Gibbs
from elboroom.engine.boltzmann.algorithms.interventions import SetTemperature
from elboroom.engine.boltzmann.algorithms.mean_field import MeanField
from elboroom.engine.boltzmann.algorithms.settings import GibbsSettings, MeanFieldSettings
from elboroom.engine.boltzmann.inference.sweeps import anneal, log_weights, nothing_clamped, place, walked
from elboroom.engine.boltzmann.inference.wiring import structure_of, wiring_of
from elboroom.engine.boltzmann.kernels import ordered
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.catalogue import open_run
from elboroom.engine.data.rows import Rows
from elboroom.engine.methods import chain_statistics
from elboroom.engine.runs.frame import formula_text

SPARSE, DENSE = random_machine(5, units=6, density=0.5), random_machine(2, units=10, density=1.0, scale=0.4)


def codes(on):
    return on @ (1 << np.arange(on.shape[1])[::-1])


def misfit(counts, shares):
    """Pearson's χ², in standard deviations from its mean. Rare configurations are pooled."""
    expected = shares * counts.sum()
    common = expected >= 5
    counts, expected = (np.append(x[common], x[~common].sum() + 1) for x in (counts, expected))
    return (((counts - expected) ** 2 / expected).sum() - common.sum()) / np.sqrt(2 * common.sum())


@pytest.mark.parametrize("document", [SPARSE, DENSE, two_modes()], ids=["sparse links", "dense links", "two modes"])
@pytest.mark.parametrize("kind", ["plain", "tempered", "counted"])
@pytest.mark.parametrize("row", [None, 0])
def test_each_kind_of_sweep_preserves_the_exact_joint(document, kind, row):
    coldness, count = 0.5 if kind == "tempered" else 1.0, 100_000
    truth = Truth(with_model(document, temperature=document.model.temperature / coldness), row)
    model, clamps = document.model, np.where(truth.free, -1, truth.on[0]).astype(np.int8)[None]
    starts = truth.on[np.random.default_rng(0).choice(len(truth.on), count, p=truth.shares)] > 0
    if kind == "counted":
        rows = replace(document, data=Rows(clamps[:, : model.visible]))
        sampler = Gibbs(rows, GibbsSettings(chains=count)).sampler
        recent = np.zeros((1, 4, len(sampler.traced) + 2))
        walkers = sampler.advance(model, sampler.restarted(model, starts, 0, recent), 1).walkers
    else:
        walkers = place(model, clamps, starts)
        anneal(model, walkers, 1, np.full(2, coldness))
    ends = walkers.values > 0.5
    assert (ends != starts).any() and (ends == starts)[:, ~truth.free].all()
    assert misfit(np.bincount(codes(ends[:, truth.free]), minlength=len(truth.on)), truth.shares) < 4
    np.testing.assert_allclose(walkers.log_weights[:50], log_weights(model, walkers.values[:50]), atol=1e-10)


@pytest.mark.parametrize("hidden", [[9], [9, 4]])
@pytest.mark.parametrize("values", ["binary", "spin"])
def test_sweeping_a_layer_at_once_gives_the_same_chains(hidden, values):
    rng = np.random.default_rng(0)
    document = edits.randomise(templates.layered(12, hidden), rng)
    model = edits.set_temperature(edits.set_values(document, values), 1.5).model
    assert len(structure_of(model).layers) == len(hidden) + 1
    some = np.pad(rng.integers(-1, 2, (4, 12)), ((0, 0), (0, sum(hidden))), constant_values=-1).astype(np.int8)
    for clamps in (nothing_clamped(model), some):
        walkers = place(model, clamps, rng.random((20, len(model.names))) < 0.5)
        by_layers = walked(model, clamps, walkers.values > 0.5, 3, 25, 7)
        anneal(model, walkers, 3, np.ones(26), 7)
        np.testing.assert_array_equal(by_layers, walkers.values > 0.5)


def test_those_models_use_both_forms_of_wiring():
    assert (wiring_of(SPARSE.model).firsts < 0).all() and (wiring_of(DENSE.model).firsts >= 0).all()


def test_a_unit_is_on_exactly_when_its_draw_is_below_its_conditional():
    document = replace(random_machine(1, units=30, density=0.6, rows=1, scale=0.5), seed=7)
    model, gibbs = document.model, Gibbs(document, GibbsSettings(chains=1))
    matrix, draws = np.zeros((30, 30)), np.empty(30)
    matrix[tuple(model.links.T)] = model.weights
    values = gibbs.start().walkers.values[0].copy()
    for sweep in range(600):
        ordered.draws(7, 0, sweep, draws)
        for unit in gibbs.free:
            odds = (1 - model.low) * (model.bias[unit] + (matrix + matrix.T)[unit] @ values) / model.temperature
            values[unit] = 1 if draws[unit] < 1 / (1 + np.exp(-odds)) else model.low
    np.testing.assert_array_equal(gibbs.advance(gibbs.start(), 600).walkers.values[0], values)


@pytest.mark.parametrize("cuts", [(1, 1199), (30, 7, 1163), (549, 1, 650)])
def test_advancing_a_then_b_is_advancing_both(cuts):
    for algorithm in Gibbs(DENSE, GibbsSettings(3, 37)), MeanField(DENSE, MeanFieldSettings()):
        state = algorithm.start()
        for steps in cuts:
            state = algorithm.advance(state, steps)
        assert same(state, algorithm.advance(algorithm.start(), 1200))


def test_the_watched_chain_is_the_one_that_runs_flat_out_with_every_row():
    document = replace(random_machine(4, units=7, rows=80), algorithm="gibbs", selected=41)
    run = open_run(document)
    assert len(run.algorithm.clamps) == 1
    frames = [run.frame(cursor) for cursor in range(25 * run.stride + 1)]
    np.testing.assert_array_equal(
        frames[-1].picture.comparison.on, engine.run(document, "gibbs", steps=25).marginals[41]
    )


@pytest.mark.parametrize("algorithm", ["gibbs", "mean-field"])
def test_stepping_by_units_or_by_sweeps_shows_the_same_run(algorithm):
    runs = [
        open_run(replace(DENSE, algorithm=algorithm, settings={algorithm: {"step": by}})) for by in ("unit", "sweep")
    ]
    assert runs[0].stride > runs[1].stride == 1
    by_unit, by_sweep = (run.frame(3 * run.stride) for run in runs)
    assert by_unit.reading == by_sweep.reading and by_unit.explanation == by_sweep.explanation


def test_burn_in_is_not_counted():
    document = replace(SPARSE, algorithm="gibbs", settings={"gibbs": {"burn_in": 30}})
    run = open_run(document)
    assert "Burning in: 20 sweeps" in str(run.frame(10 * run.stride).picture.mixing.verdict)
    picture = run.frame(50 * run.stride).picture
    assert picture.counted_from == 31
    np.testing.assert_allclose(picture.comparison.on[picture.units], picture.raster[:, 30:].mean(axis=(0, 1)))


@pytest.mark.parametrize("algorithm", ["gibbs", "mean-field"])
def test_the_temperature_acts_in_mid_run_and_is_replayed(algorithm):
    document, hot = replace(two_modes(), algorithm=algorithm), edits.set_temperature(two_modes(), 4.0)
    run = open_run(document)
    before = run.frame(6)
    changed = run.frame(run.intervene(6, SetTemperature(4.0)))
    np.testing.assert_array_equal(changed.spotlight.levels, before.spotlight.levels)
    later = run.frame(9000)
    assert later.document.model.temperature == 4 and run.frame(3).document.model.temperature == 1
    assert later.reading.evidence.log_evidence == pytest.approx(Truth(hot, 0).log_total - Truth(hot).log_total)
    assert later.reading.evidence.kl == pytest.approx(engine.run(hot, algorithm).kl, abs=2e-3)
    assert "/ 4 )" in formula_text(later.explanation.formulas[0])
    assert open_run(document, run.interventions).frame(9000).reading == later.reading


def series(kind, rng, chains, count):
    noise = rng.normal(size=(chains, count))
    for step in range(1, count):
        noise[:, step] += {"sticky": 0.95, "alternating": -0.6}.get(kind, 0.5) * noise[:, step - 1]
    apart = np.arange(chains)[:, None]
    return {"binary": noise > 0.4, "tied": noise.round(), "apart": noise + apart, "spread": noise * (1 + apart)}.get(
        kind, noise
    ) * 1.0


@pytest.mark.parametrize(("chains", "count"), [(4, 500), (2, 21), (3, 64)])
def test_r_hat_and_effective_sample_size_match_arviz(chains, count):
    rng, kinds = np.random.default_rng(count), ["plain", "sticky", "alternating", "binary", "tied", "apart", "spread"]
    draws = np.array([series(kind, rng, chains, count) for kind in kinds * 3])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import arviz

        r_hats = [float(arviz.rhat(one, method="rank")) for one in draws]
        bulk, mean = ([float(arviz.ess(one, method=method)) for one in draws] for method in ("bulk", "mean"))
    np.testing.assert_allclose(chain_statistics.r_hat(draws), r_hats, rtol=1e-9)
    np.testing.assert_allclose(chain_statistics.bulk_ess(draws), bulk, rtol=1e-8)
    np.testing.assert_allclose(chain_statistics.mean_ess(draws), mean, rtol=1e-8)


def test_the_figures_on_screen_are_the_worst_over_the_chains_on_screen():
    run = open_run(replace(DENSE, algorithm="gibbs"))
    picture = run.frame(300 * run.stride).picture
    units = picture.raster.transpose(2, 0, 1) * 1.0
    energies = (-picture.energies / DENSE.model.temperature).round(7)
    draws = np.array([*units, units.sum(axis=0), energies])
    assert picture.mixing.r_hat == pytest.approx(np.nanmax(chain_statistics.r_hat(draws)))
    assert picture.mixing.effective == pytest.approx(np.nanmin(chain_statistics.bulk_ess(draws)))


def test_error_bars_allow_for_autocorrelation():
    results = [engine.run(two_modes(), "gibbs", steps=5000, seed=seed, evidence=False) for seed in range(60)]
    misses = np.array([abs(result.marginals[0, 2] - 0.5) for result in results])
    errors = np.array([result.diagnostics["standard_errors"]["h1"] for result in results])
    assert (misses <= 1.96 * errors).mean() >= 0.85 and errors.mean() < 2 * np.sqrt((misses**2).mean())
    assert (misses <= 1.96 * 0.5 / np.sqrt(20_000)).mean() < 0.4


def test_the_verdict_follows_the_run():
    def state(document, steps, **settings):
        return engine.run(document, "gibbs", steps=steps, evidence=False, **settings).diagnostics["state"]

    assert [state(two_modes(), steps) for steps in (5, 500, 200_000)] == ["early", "unmixed", "mixed"]
    assert sum(state(replace(DENSE, seed=seed), 3000) == "mixed" for seed in range(20)) >= 19


def test_frozen_chains_are_called_stuck_and_get_no_sample_size():
    for chains in (1, 4):
        result = engine.run(clique(8, 20, -70), "gibbs", steps=1000, chains=chains)
        assert result.diagnostics["state"] == "stuck" and result.diagnostics["effective_sample_size"] is None
        assert result.problems[0]["message"].startswith("Stuck: chain")


def test_chains_frozen_in_both_modes_are_not_excused_by_right_marginals():
    found = engine.run(clique(8, 20, -70), "gibbs", steps=500, chains=400).diagnostics
    assert found["distance_to_exact"] < 0.02 and "hardly leaves" not in found["verdict"]
    assert "hardly leaves" in engine.run(clique(3, 0, 30), "gibbs", steps=500).diagnostics["verdict"]


def test_chains_that_flicker_in_different_modes_are_stuck_too():
    found = engine.run(edits.set_temperature(templates.ising(8, 8), 1.0), "gibbs", steps=1000).diagnostics
    assert found["state"] == "stuck" and "different modes" in found["verdict"]


def test_a_chain_in_one_mode_is_caught_by_the_exact_answer():
    document = edits.add_node(clique(8, 20, -70), "hidden", (0, 0))
    found = engine.run(document, "gibbs", steps=5000, chains=1).diagnostics
    assert found["state"] == "unmixed" and "exact answer" in found["verdict"]
    assert found["distance_to_exact"] == pytest.approx(0.5)


def test_a_large_lattice_is_traced_in_part_and_shown_whole():
    run = open_run(templates.ising(64, 64))
    assert run.stride == 1
    picture = run.frame(30 * run.stride).picture
    assert picture.raster.shape == (4, 30, 64) and picture.states.shape == (4, 4096)
    assert picture.mixing.state == "unmixed"
