"""Numbers at the edge of what floats can hold, and data that no path explains."""

import numpy as np
import oracle
import pytest
from numpy.testing import assert_allclose

from elboroom import engine
from elboroom.engine.hmm.inference.lattice import Lattice
from elboroom.engine.hmm.inference.observed import Observed
from elboroom.engine.hmm.kernels import chain as chains
from elboroom.engine.hmm.kernels import decode, halves
from elboroom.engine.runs import cores


def hmm(start, transition, emission, data, **more):
    names = [f"S{state}" for state in range(len(start))]
    model = {"family": "hmm", "states": names, "start": list(start), "transition": np.asarray(transition).tolist()}
    return {"format": 1, "model": model | {"emission": emission} | more, "data": data}


def symbols(table):
    return {"kind": "categorical", "symbols": list("xyz"[: len(table[0])]), "probabilities": np.asarray(table).tolist()}


def normals(means, variance=1.0):
    return {"kind": "gaussian", "means": [[mean] for mean in means], "covariances": [[[variance]]] * len(means)}


def savage(seed):
    """Probabilities spread over hundreds of orders of magnitude, often in a one-way chain."""
    rng = np.random.default_rng(seed)
    count = int(rng.choice([2, 3, 5, 8, 9, 17, 33]))

    def rows(height, width):
        logs = -rng.exponential(rng.choice([1, 30, 200]), (height, width))
        return np.exp(np.maximum(logs - logs.max(axis=1, keepdims=True), -700))

    moves = rows(count, count) * (rng.random((count, count)) < rng.choice([0.3, 1]))
    moves = (np.triu(moves) if seed % 2 else moves) + np.diag(rng.random(count) ** 3)
    start, table = rows(1, count)[0], rows(count, 3)
    if seed % 3:
        emission, items = symbols(table / table.sum(axis=1, keepdims=True)), list("xyz")
    else:
        means = rng.normal(0, rng.choice([1, 20, 200]), count)
        emission, items = normals(means.tolist()), (rng.choice(means, 3) + rng.normal(size=3)).tolist()
    data = [[items[pick] for pick in np.repeat(rng.integers(3, size=6), rng.integers(1, 60, 6))] for _ in range(2)]
    return hmm(start / start.sum(), moves / moves.sum(axis=1, keepdims=True), emission, data)


@pytest.mark.parametrize("seed", range(60))
def test_no_state_is_lost_to_underflow(seed, monkeypatch):
    if seed % 4 == 0:
        monkeypatch.setattr(chains, "WORK_PER_CALL", 1)  # many calls, each carrying on from the last
    if seed % 5 < 3:
        monkeypatch.setattr(halves, "SHORTEST_NANOSECONDS", 0)  # from both ends, on two cores
        monkeypatch.setattr(cores, "SHORTEST_NANOSECONDS", 1)
    raw = savage(seed)
    document = oracle.document(raw)
    chain = Observed(document.model, document.data).chain(document.model)
    smoothed, pairs = halves.smooth(chain, count=True), 0
    for row in range(2):
        alpha, beta, counts = oracle.in_logs(raw, row)
        evidence, lattice, pairs = (
            np.logaddexp.reduce(alpha[-1]),
            Lattice(document.model, document.data, row),
            pairs + counts,
        )
        assert halves.log_evidences(chain)[row] == pytest.approx(evidence, rel=1e-11, abs=1e-9)
        assert_allclose(smoothed.posterior[document.data.span(row)], np.exp(alpha + beta - evidence), atol=1e-7)
        assert_allclose(lattice.log_alpha, alpha, rtol=1e-11, atol=1e-8)
        assert_allclose(lattice.log_beta, beta, rtol=1e-11, atol=1e-8)
        assert np.isfinite(lattice.prefixes).all()
        start, moves, _, emitted = oracle.chain_of(raw, row)
        best = start + emitted[0]
        for later in emitted[1:]:
            best = (best[:, None] + moves).max(axis=0) + later
        path = decode.viterbi(chain).path[document.data.span(row)]
        assert sum(part.sum() for part in decode.path_terms(lattice.chain, path)) == pytest.approx(
            best.max(), rel=1e-11, abs=1e-9
        )
    assert_allclose(smoothed.transitions, pairs, rtol=1e-6, atol=1e-7)


def test_a_state_that_falls_far_behind_can_still_win():
    raw = hmm([1, 0], [[0.99, 0.01], [0, 1]], symbols([[0.9, 0.1], [0.1, 0.9]]), [["y"] * 2000 + ["x"] * 3000])
    result = engine.run(oracle.document(raw), "exact")
    assert result.log_evidence == pytest.approx(np.logaddexp.reduce(oracle.in_logs(raw)[0][-1]), rel=1e-12)
    assert_allclose(result.marginals[0][1999], [1, 0], atol=1e-12)


@pytest.mark.parametrize("shift", [1e6, 1e10])
def test_data_far_from_zero_is_learned_as_if_it_were_near(shift):
    data = (np.random.default_rng(0).normal(size=200) + np.repeat([0, 4, 0, 4], 50)).round(2)
    near, far = (
        engine.run(
            oracle.document(
                hmm([0.5, 0.5], [[0.9, 0.1], [0.1, 0.9]], normals([by + 1, by + 3]), [(data + by).tolist()])
            ),
            "em",
            steps=20,
        )
        for by in (0, shift)
    )
    assert far.log_evidence == pytest.approx(near.log_evidence, abs=1e-3)
    assert_allclose(far.model["emission"]["covariances"], near.model["emission"]["covariances"], rtol=1e-5)


def test_data_far_from_every_mean_is_learned():
    data = [1e4 + value for value in (0.0, 1.0, 2.0, 5.0)]
    result = engine.run(oracle.document(hmm([0.5, 0.5], [[0.9, 0.1], [0.1, 0.9]], normals([0, 1]), [data])), "em")
    assert_allclose(result.model["emission"]["means"], [[0], [np.mean(data)]])
    assert_allclose(result.model["emission"]["covariances"][1], [[np.var(data)]])
    assert any("S0" in problem["message"] for problem in result.problems)


def test_ties_go_to_the_first_state():
    document = oracle.document(hmm([0.5, 0.5], [[0.5, 0.5]] * 2, symbols([[0.5, 0.5]] * 2), [["x", "y", "x"], ["y"]]))
    assert engine.run(document, "viterbi").paths == [["S0"] * 3, ["S0"]]
    assert len({tuple(path.states) for path in engine.best_paths(document, 20)[0]}) == 8


ONE_WAY = ([1, 0], [[0.5, 0.5], [0, 1]], symbols([[1, 0, 0], [0, 1, 0]]))


@pytest.mark.parametrize("algorithm", ["exact", "viterbi", "em", "gibbs"])
@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (
            hmm(*ONE_WAY, [["x"], ["x", "y", "x", "z"]]),
            "sequence 2, observation 3: no state that can be reached there emits x",
        ),
        (hmm(*ONE_WAY, [["x", "z"]]), "observation 2: no state emits z"),
        (hmm(*ONE_WAY, [["y"]]), "observation 1: no state that can be reached"),
        (hmm(*ONE_WAY, [["x", "y"]]) | {"pins": [{"step": 2, "state": "S0"}]}, "observation 2: it is pinned to S0"),
        (
            hmm([1, 0], [[0.5, 0.5], [0, 0.5]], ONE_WAY[2], [["x", "x"]], end=[0, 0.5]),
            "observation 2: .* can end the sequence",
        ),
        (hmm([1], [[1]], {"kind": "poisson", "rates": [[0]]}, [[0, 0, 2]]), "observation 3: no state emits 2"),
    ],
)
def test_impossible_data_names_its_first_impossible_observation(raw, message, algorithm):
    with pytest.raises(engine.InputError, match=message):
        engine.run(oracle.document(raw), algorithm, steps=1)
