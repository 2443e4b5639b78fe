"""Every kind of Q, on random models: what is reported against its definition, summed over every configuration."""

import itertools
import math
from dataclasses import replace

import numpy as np
import oracle
import pytest
from numpy.testing import assert_allclose

from elboroom.engine.base.messages import Message
from elboroom.engine.catalogue import open_run
from elboroom.engine.files.documents import to_json
from elboroom.engine.model.document import Cell
from elboroom.engine.runs.interventions import ExtraEStep, NextMStep, SetQ
from elboroom.engine.runs.subject import Memo
from elboroom.engine.studies.bound import TraceBound
from elboroom.engine.studies.derivation import Derive
from elboroom.engine.studies.gap import LocateGap
from elboroom.engine.studies.landscape import Survey
from elboroom.engine.studies.samples import KL, BySample
from elboroom.engine.studies.study import studied

PATH_QS = [
    *((name, {}) for name in ("exact", "viterbi", "gibbs", "by-hand", "mean-field")),
    *(("em", {"e_step": step}) for step in ("exact", "mean-field", "viterbi", "gibbs")),
    ("em", {"e_step": "mean-field", "updates": 1}),
]
UNIT_QS = [
    *((name, {}) for name in ("exact", "gibbs", "by-hand", "mean-field", "sgvi")),
    ("sgvi", {"estimator": "score", "optimiser": "plain"}),
    *(("em", {"e_step": step, "updates": 2}) for step in ("exact", "mean-field", "gibbs", "sgvi")),
]


def opened(raw, algorithm, settings=None):
    return open_run(replace(oracle.document(raw), algorithm=algorithm, settings={algorithm: settings or {}}))


def frames(raw, algorithm, settings):
    run = opened(raw, algorithm, settings)
    return [run.frame(cursor) for cursor in ((4, 5, 30) if run.end is None else (run.end,))]


def answer(frame, study):
    return studied(frame, [study]).studies[study]


def listed(frame, raw):
    """Q, as the engine lists it, and the joint, as the oracle works it out, both by configuration."""
    raw, row = raw | {"model": to_json(frame.document)["model"]}, frame.document.selected
    listing = frame.subjects.shown().only(row).listing(Memo())
    q = dict(zip(map(tuple, listing.configurations.tolist()), np.exp(listing.log_q), strict=True))
    if raw["model"]["family"] != "boltzmann":
        return q, oracle.log_joints(raw, row)
    free = [frame.document.model.names.index(name) for name in listing.units]
    return q, {tuple(bits[unit] for unit in free): log for bits, log in oracle.machine_joints(raw, row).items()}


def check(frame, raw):
    q, joints = listed(frame, raw)
    truth = oracle.terms(q, joints)
    assert sum(q.values()) == pytest.approx(1)
    derivation, samples = answer(frame, Derive()), answer(frame, BySample())
    assert_allclose(oracle.reported(derivation.evidence), truth, atol=1e-8)
    assert_allclose(samples.terms[0], [truth[0], truth[1] + truth[2], truth[3]], atol=1e-8)
    shown = frame.reading.evidence
    assert shown.kl == pytest.approx(samples.totals[2] if frame.reading.rows > 1 else truth[3], abs=1e-8)
    lines = derivation.lines
    possible = lines.log_joint > -math.inf
    assert_allclose(lines.log_joint[possible] - lines.log_posterior[possible], truth[0], atol=1e-9)
    return q, joints, truth[3]


def chain_rule(q, joints):
    """For each step, the mean under Q of log Q(h_t | earlier) − log p(h_t | earlier, v)."""

    def prefixes(logs, length):
        found = {}
        for path, log in logs.items():
            found[path[:length]] = np.logaddexp(found.get(path[:length], -math.inf), log)
        return found

    log_q, evidence, kls = {path: math.log(share) for path, share in q.items() if share}, oracle.total(joints), [0.0]
    for length in range(1, len(next(iter(q))) + 1):
        ours, exact = prefixes(log_q, length), prefixes(joints, length)
        kls.append(sum(math.exp(log) * (log - exact[h] + evidence) for h, log in ours.items()))
    return np.diff(kls)


@pytest.mark.parametrize(("algorithm", "settings"), PATH_QS)
def test_a_q_over_paths(algorithm, settings):
    for seed, kind in enumerate(["categorical", "categorical", "poisson", "categorical"]):
        raw = oracle.random_hmm(seed, kind, sequences=2, zeros=0.25 * (seed % 2))
        for frame in frames(raw, algorithm, settings):
            q, joints, kl = check(frame, raw)
            gaps = answer(frame, LocateGap())
            assert gaps.gaps.sum() == pytest.approx(kl, abs=1e-8)
            if math.isinf(kl):
                assert "probability 0" in str(gaps.cause) or "cannot" in str(gaps.cause)
            else:
                assert_allclose(gaps.gaps, chain_rule(q, joints), atol=1e-7)


@pytest.mark.parametrize(("algorithm", "settings"), UNIT_QS)
def test_a_q_over_units(algorithm, settings):
    for seed in (0, 2, 4, 5):
        raw = oracle.random_machine(seed)
        for frame in frames(raw, algorithm, settings):
            if frame.reading.names[0].template == "log p(v)":
                check(frame, raw)


def correlation(shares, a, b):
    x, weights = np.array(list(shares), float)[:, [a, b]], np.array(list(shares.values()))
    covariance = np.cov(x.T, aweights=weights, ddof=0)
    return covariance[0, 1] / math.sqrt(covariance[0, 0] * covariance[1, 1])


@pytest.mark.parametrize("seed", [0, 4, 5])
def test_the_missed_correlations_are_the_posteriors(seed):
    raw = oracle.random_machine(seed)
    frame = opened(raw, "mean-field").frame(50)
    missed, (_, joints) = answer(frame, LocateGap()), listed(frame, raw)
    free = sorted(set(missed.pairs.ravel().tolist()))
    wanted = [correlation(oracle.posterior(joints), free.index(a), free.index(b)) for a, b in missed.pairs.tolist()]
    assert len(wanted) == math.comb(len(next(iter(joints))), 2) > 0
    assert_allclose(missed.posterior, wanted, atol=1e-9)
    assert_allclose(missed.q, 0, atol=1e-9)


@pytest.mark.parametrize("raw", [oracle.random_hmm(2, zeros=0), oracle.random_machine(4)], ids=["paths", "units"])
def test_moving_q_by_hand_leaves_the_evidence_and_ascent_goes_on_from_there(raw):
    run, rng = opened(raw, "by-hand"), np.random.default_rng(0)
    first = run.frame(0)
    coordinates = list(answer(first, Survey()).names)
    for _ in range(5):
        cursor = run.intervene(0, SetQ((int(rng.choice(coordinates)),), (rng.random(),)))
        check(frame := run.frame(cursor), raw)
        assert frame.reading.evidence.log_evidence == first.reading.evidence.log_evidence
    bounds = [run.frame(at).reading.evidence.elbo for at in range(cursor, cursor + 12)]
    assert bounds[0] != first.reading.evidence.elbo
    assert all(later >= earlier - 1e-12 for earlier, later in itertools.pairwise(bounds))
    assert bounds[-1] > bounds[0]


@pytest.mark.parametrize("raw", [oracle.random_hmm(2, zeros=0), oracle.random_machine(4)], ids=["paths", "units"])
def test_the_landscape_holds_the_elbo_of_each_q_on_it(raw):
    run = opened(raw, "mean-field")
    land = answer(run.frame(0), Survey(optimised=False))
    for up, across in ((3, 5), (10, 2), (7, 7)):
        run = opened(raw, "mean-field")
        cursor = run.intervene(0, SetQ(land.coordinates, (land.x[across], land.y[up])))
        assert run.frame(cursor).reading.evidence.elbo == pytest.approx(land.heights[up, across])


BOUNDED = [
    (oracle.random_hmm(2, zeros=0, sequences=1), Cell("transition", 0, 1)),
    (oracle.random_hmm(3, "poisson", sequences=1), Cell("rates", 0, 0)),
    (oracle.random_hmm(4, "full", sequences=1), Cell("means", 0, 0)),
    (oracle.random_machine(4), None),
]


def evidence_of(raw, document, model):
    raw = raw | {"model": to_json(replace(document, model=model))["model"]}
    joints = oracle.machine_joints if raw["model"]["family"] == "boltzmann" else oracle.log_joints
    return sum(oracle.total(joints(raw, row)) for row in range(len(raw["data"])))


@pytest.mark.parametrize(("raw", "cell"), BOUNDED)
def test_the_bound_touches_after_an_e_step_and_an_m_step_climbs_to_its_peak(raw, cell):
    run = opened(raw, "em")
    frame = run.frame(1)
    bound = answer(frame, TraceBound(cell))
    assert (bound.elbo <= bound.log_evidence + 1e-9).all()
    assert bound.now.elbo == pytest.approx(bound.now.log_evidence)
    assert bound.peak.elbo == bound.elbo.max() > bound.now.elbo
    profile = frame.subjects.shown().profile(bound.cell, Memo())
    for index in (10, 40, 70):
        model = profile.model_at(bound.values[index])
        assert bound.log_evidence[index] == pytest.approx(evidence_of(raw, frame.document, model))
    climbed = run.frame(run.intervene(1, NextMStep(bound.cell)) + 1)
    assert climbed.reading.evidence.elbo == pytest.approx(bound.peak.elbo)
    assert climbed.reading.evidence.log_evidence == pytest.approx(bound.peak.log_evidence)
    assert run.frame(3).reading.evidence.kl == pytest.approx(0, abs=1e-9)


def test_the_rest_of_a_row_scales_in_proportion():
    raw = oracle.random_hmm(2, zeros=0)
    frame = opened(raw, "exact").frame(10**9)
    old = frame.document.model.tables["emission"].values[0]
    new = frame.subjects.shown().profile(Cell("emission", 0, 0), Memo()).model_at(0.9).tables["emission"].values[0]
    assert_allclose(new, [0.9, *(0.1 * old[1:] / old[1:].sum())])


def test_further_e_steps_narrow_the_gap_under_the_same_parameters():
    run = opened(oracle.random_hmm(2, zeros=0, longest=9), "em", {"e_step": "mean-field", "updates": 1})
    before = run.frame(1).reading.evidence
    after = run.frame(run.intervene(1, ExtraEStep())).reading.evidence
    assert (after.log_evidence, after.kl < before.kl) == (before.log_evidence, True)


def test_samples_sort_by_any_column():
    frame = opened(oracle.random_hmm(2, zeros=0, sequences=5), "mean-field").frame(3)
    plain, ranked = answer(frame, BySample()), answer(frame, BySample(KL, descending=True))
    assert ranked.rows.tolist() == np.argsort(-plain.terms[:, 2], kind="stable").tolist()
    assert ranked.totals[2] == pytest.approx(frame.reading.total.kl)


def test_a_study_that_cannot_be_made_says_why():
    raw = oracle.random_hmm(2, zeros=0)
    raw["data"][0] *= 40
    frame = opened(raw, "exact").frame(10**9)
    assert isinstance(answer(frame, Survey()), Message)
    assert "too many to list" in str(answer(frame, Derive()).lines)
