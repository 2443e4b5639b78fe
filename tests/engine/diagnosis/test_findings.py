"""Each finding is raised by a planted fault, names its place, and goes when its fix is applied."""

import json
import pickle
from dataclasses import replace

import fits
import numpy as np
import pytest

from elboroom import engine
from elboroom.app.cli import main
from elboroom.engine import diagnosis
from elboroom.engine.boltzmann import templates
from elboroom.engine.catalogue import open_run
from elboroom.engine.data.rows import Rows
from elboroom.engine.diagnosis.shared import with_settings
from elboroom.engine.files.documents import from_text
from elboroom.engine.hmm.model import data_edits, edits
from elboroom.resources import EXAMPLES


def of_kind(problems, kind):
    return [problem for problem in problems if problem.kind == kind]


def found(document, kind):
    (problem,) = of_kind(engine.check(document, run=False), kind)
    return problem


def assert_each_fix_mends(document, problem):
    assert problem.fixes
    for fix in problem.fixes:
        after = engine.check(pickle.loads(pickle.dumps(fix)).change(document), run=False)
        assert not of_kind(after, problem.kind), fix.label
        assert all(each.severity != "error" for each in after)


def coin(data, algorithm="exact", **changes):
    emission = {"kind": "categorical", "symbols": ["H", "T", "edge"], "probabilities": [[0.9, 0.1, 0], [0.1, 0.9, 0]]}
    model = {"family": "hmm", "states": ["A", "B"], "start": [0.5, 0.5], "transition": [[0.9, 0.1], [0.1, 0.9]]}
    document = {"format": 1, "model": model | {"emission": emission} | changes, "data": data}
    return replace(from_text(json.dumps(document)), algorithm=algorithm)


def with_emission(document, **changes):
    return replace(document, model=replace(document.model, emission=replace(document.model.emission, **changes)))


def with_extra_state(document, mean, variance):
    """Reached from every state, and left at once."""
    model = document.model
    moves = np.pad(0.99 * model.transition, (0, 1), constant_values=0.01)
    moves[-1] = [*np.full(len(model.names), 1 / len(model.names)), 0]
    extra = replace(model.emission, means=np.array([[mean]]), covariances=np.array([[[variance]]]))
    model = replace(model, names=(*model.names, "X"), ids=(*model.ids, 9), start=np.append(model.start, 0))
    return replace(document, model=replace(model, transition=moves, emission=model.emission.joined(extra)))


# Hidden Markov models


def test_swapped_columns_are_suspected_and_nothing_is_offered_for_removal():
    fitted = engine.run(engine.load(EXAMPLES / "old-faithful.json"), "em").document
    swapped = engine.with_data(fitted, fitted.data.values[:, ::-1].copy())
    first, *others = engine.check(swapped, run=False)
    assert first.kind == "mismatch" and "order of the columns" in str(first.message)
    assert not first.fixes and not {"surprising", "unused"} & {problem.kind for problem in others}
    assert not of_kind(engine.check(fitted, run=False), "mismatch")


def test_an_impossible_observation():
    document = coin([["H", "T"], ["H", "H", "edge", "edge"]])
    problem = found(document, "impossible")
    assert (problem.severity, problem.observation) == ("error", (1, 2))
    assert_each_fix_mends(document, problem)


@pytest.mark.parametrize(("kind", "value"), [("gaussian", 60.0), ("poisson", 400)])
def test_a_surprising_observation(kind, value):
    document = data_edits.set_observation(fits.truth(1, kind), 41, value)
    problem = found(document, "surprising")
    assert problem.observation == (0, 41) and "observation 42" in str(problem.message)
    assert_each_fix_mends(document, problem)


def test_an_unreachable_state_is_not_also_called_unused():
    document = edits.add_node(fits.truth(1), "state", (0, 0))
    assert [(problem.kind, problem.nodes) for problem in engine.check(document)] == [("unreachable", (3,))]
    assert_each_fix_mends(document, found(document, "unreachable"))


def test_an_unused_state():
    document = with_extra_state(fits.truth(1), 500.0, 1.0)
    assert found(document, "unused").nodes == (3,)
    assert_each_fix_mends(document, found(document, "unused"))


def test_identical_states():
    emission = {"kind": "categorical", "symbols": ["H", "T"], "probabilities": [[0.5, 0.5], [0.5, 0.5]]}
    document = coin([["H", "T"]], emission=emission)
    assert found(document, "identical").nodes == (0, 1)
    assert_each_fix_mends(document, found(document, "identical"))


def test_nearly_identical_states():
    source = fits.truth(2, states=2, family="mixture")
    model = source.model.subset([0, 1, 1])
    model = replace(model, names=("A", "B", "C"), ids=(0, 1, 2), start=model.start * [1, 0.5, 0.5])
    document = with_emission(replace(source, model=model), means=model.emission.means + np.array([[0], [0], [0.05]]))
    assert set(found(document, "identical").nodes) == {1, 2}
    assert_each_fix_mends(document, found(document, "identical"))


def test_a_flickering_state():
    source = fits.truth(1)
    document = with_extra_state(source, source.model.emission.means[0, 0] + 0.7, 0.5)
    problem = found(document, "flickering")
    assert problem.nodes == (3,) and "into S1" in str(problem.message)
    assert_each_fix_mends(document, problem)


def test_a_brief_state_that_the_data_needs_is_left_alone():
    model = with_extra_state(fits.truth(1), 40.0, 1.0)
    document = engine.with_data(model, engine.sample(model, 3000, seed=1).data)
    assert engine.check(fits.fitted(document), run=False) == []


def test_an_outlier_is_not_blamed_on_its_neighbour_or_on_a_state():
    model = with_extra_state(fits.truth(1), 40.0, 1.0)
    moves = model.model.transition.copy()
    moves[3] = [1e-12, 1e-12, 1e-12, 1 - 3e-12]
    document = data_edits.set_observation(replace(model, model=replace(model.model, transition=moves)), 41, 60.0)
    assert found(document, "surprising").observation == (0, 41)
    needed = fits.fitted(engine.with_data(model, engine.sample(model, 3000, seed=1).data))
    assert not of_kind(engine.check(data_edits.set_observation(needed, 41, -300.0), run=False), "flickering")


def test_a_collapsed_variance():
    source = fits.truth(1)
    document = fits.fitted(with_extra_state(source, source.data.values[100, 0], 1e-8), steps=3)
    problem = found(document, "collapsed")
    assert (problem.nodes, problem.observation) == ((3,), (0, 100))
    assert_each_fix_mends(document, problem)


def test_a_fit_that_stopped_early_is_told_from_the_true_model_on_fresh_data():
    source = fits.truth(3)
    assert engine.check(source) == []
    capped = replace(fits.fitted(fits.started(source, 6), steps=4), algorithm="exact")
    assert_each_fix_mends(capped, found(capped, "unconverged"))


def test_a_run_at_its_cap_says_what_it_was_gaining():
    start = with_settings(fits.started(fits.truth(3), 6), "em", limit=4)
    (problem,) = of_kind(fits.panel(start), "unconverged")
    before, after = (engine.run(start, "em", steps=steps).log_evidence for steps in (3, 4))
    assert f"still gaining {after - before:.2g} " in str(problem.message)


def test_a_model_below_the_baseline():
    document = coin([["H", "T"] * 40])
    assert "below the −0.7" in str(found(document, "below-baseline").message)


def test_a_falling_held_out_score():
    start = fits.started(fits.holding_out(fits.truth(0, states=2, length=60, sequences=8), range(1, 8)), 8)
    (problem,) = of_kind(fits.panel(start), "held-out-falling")
    end = fits.fitted(start)
    scores = [engine.run(each, "em", steps=0).held_out_log_evidence for each in (end, problem.fixes[0].change(end))]
    assert scores[1] > scores[0] + 0.02 * 420 and problem.observation[0] in start.data.held_out


def test_path_chains_that_have_not_mixed():
    emission = {"kind": "categorical", "symbols": ["H", "T"], "probabilities": [[0.6, 0.4], [0.4, 0.6]]}
    sticky = [[1 - 1e-9, 1e-9], [1e-9, 1 - 1e-9]]
    document = with_settings(coin([["H", "T"] * 3], "gibbs", emission=emission, transition=sticky), "gibbs", chains=1)
    (problem,) = of_kind(engine.check(document), "unmixed")
    assert problem.nodes and problem.observation


def test_path_mean_field_that_depends_on_its_start():
    document = replace(fits.truth(0, "categorical", sticky=0.99), algorithm="mean-field")
    document = with_settings(document, "mean-field", start="uniform")
    problem = found(document, "start-dependent")
    assert engine.run(problem.fixes[0].change(document), "mean-field").elbo > engine.run(document, "mean-field").elbo
    assert_each_fix_mends(document, problem)


# Boltzmann machines


@pytest.fixture(scope="module")
def small_rbm():
    digits = fits.digits()
    rows = Rows(digits.data.values[:600], frozenset(range(0, 600, 4)))
    return with_settings(replace(templates.layered((8, 8), [6]), data=rows, algorithm="em"), "em", limit=400)


@pytest.fixture(scope="module")
def trained(small_rbm):
    document = fits.fitted(small_rbm)
    assert engine.check(document, run=False) == []
    return document


def with_unit(document, unit, bias, weights):
    model = document.model
    biases, all_weights = model.bias.copy(), model.weights.copy()
    biases[unit], all_weights[model.links[:, 1] == unit] = bias, weights
    return replace(document, model=replace(model, bias=biases, weights=all_weights))


@pytest.mark.parametrize(("bias", "words"), [(-60, "h3 is stuck off"), (60, "h3 is stuck on")])
def test_a_stuck_unit_can_go_without_changing_the_model(trained, bias, words):
    document = with_unit(trained, 66, bias, trained.model.around(66)[1])
    problem = found(document, "stuck")
    assert problem.nodes == (66,) and words in str(problem.message)
    assert_each_fix_mends(document, problem)
    assert engine.log_likelihood(problem.fixes[1].change(document)) == pytest.approx(engine.log_likelihood(document))


def test_a_saturated_unit(trained):
    document = with_unit(trained, 68, 30 * trained.model.bias[68], 30 * trained.model.around(68)[1])
    assert found(document, "saturated").nodes == (68,)
    assert_each_fix_mends(document, found(document, "saturated"))


@pytest.mark.parametrize("sign", [1, -1])
def test_duplicate_units(trained, sign):
    document = with_unit(trained, 68, sign * trained.model.bias[64], sign * trained.model.around(64)[1])
    assert found(document, "duplicate").nodes == (64, 68)
    assert_each_fix_mends(document, found(document, "duplicate"))


def test_a_surprising_row(trained):
    values = trained.data.values.copy()
    values[17] = 1 - values[17]
    document = replace(trained, data=replace(trained.data, values=values))
    assert found(document, "surprising").observation[0] == 17
    assert_each_fix_mends(document, found(document, "surprising"))


def test_two_modes_trap_both_the_chains_and_mean_field():
    document = engine.load(EXAMPLES / "two-modes.json")
    document = replace(document, model=replace(document.model, temperature=0.4), algorithm="gibbs", settings={})
    problems = engine.check(document)
    assert {problem.kind for problem in problems} == {"unmixed", "start-dependent"}
    assert all(problem.nodes for problem in problems)
    assert engine.check(engine.load(EXAMPLES / "no-hidden-links.json")) == []


def test_too_high_a_rate_is_named_first_and_mended(small_rbm):
    start = with_settings(small_rbm, "em", learning_rate=2)
    first = fits.panel(start)[0]
    assert "learning rate" in str(first.message).lower() and "high" in str(first.message)
    assert engine.check(first.fixes[0].change(fits.fitted(start)), run=False) == []


def test_too_low_a_rate_is_not_called_too_high(small_rbm):
    start = with_settings(small_rbm, "em", learning_rate=0.002)
    problems = fits.panel(start)
    assert [problem.kind for problem in problems] == ["below-baseline", "unconverged"]
    assert "needs more learning" in str(problems[0].message)
    assert not of_kind(engine.check(problems[0].fixes[0].change(fits.fitted(start)), run=False), "below-baseline")


def test_a_machine_that_overfits_can_go_back_to_its_best(small_rbm):
    start = replace(small_rbm, data=replace(small_rbm.data, held_out=frozenset(range(12, 600))))
    frame = open_run(start).frame(2**62)
    (problem,) = diagnosis.run_problems(start, frame, True)
    assert problem.kind == "held-out-falling" and "overfitting" in str(problem.message)
    best = engine.run(problem.fixes[0].change(frame.document), "em", steps=0).held_out_log_evidence / 588
    assert best == pytest.approx(frame.picture.scores.points[:, 2].max())


# Healthy fits


def test_at_most_one_in_twenty_healthy_fits_gets_a_finding():
    seeds = [seed for seed in range(22) if fits.reaches_the_truth(seed)]
    assert len(seeds) >= 20
    assert sum(bool(fits.panel(fits.healthy_start(seed))) for seed in seeds) <= len(seeds) / 20


def test_healthy_machines_get_no_finding():
    assert [fits.panel(fits.healthy_machine_start(seed)) for seed in (1, 3)] == [[], []]


@pytest.mark.parametrize("seed", [10030, 10036, 10104, 10161])
def test_a_held_out_move_that_training_lacked_is_no_finding(seed):
    assert fits.panel(fits.healthy_start(seed)) == []


def test_starting_values_separate_small_rates_from_each_other():
    assert fits.reaches_the_truth(10007)


# The command


def check(capsys, tmp_path, document, *options):
    engine.save(document, tmp_path / "model.json")
    return main(["check", str(tmp_path / "model.json"), *options]), *capsys.readouterr()


def test_check_lists_warnings_and_succeeds(capsys, tmp_path):
    assert check(capsys, tmp_path, fits.truth(3)) == (0, "No problems found.\n", "")
    status, out, error = check(
        capsys, tmp_path, data_edits.set_observation(fits.truth(3), 4, 99.0), "--json", "--quick"
    )
    first = json.loads(out)[0]
    assert status == 0 and "trial runs were left out" in error
    assert (first["severity"], first["kind"], first["observation"]) == ("warning", "surprising", [1, 5])


def test_check_fails_on_what_cannot_be_run(capsys, tmp_path):
    status, out, error = check(capsys, tmp_path, coin([["H", "edge"]]), "--json")
    assert status == 1 and json.loads(out)[0]["severity"] == "error"
    assert error.count("\n") == 1 and "sequence 1, observation 2" in error
