"""The engine against hmmlearn's fastest mode, through the public calls: `uv run python tests/benchmarks/hmm.py`.

Each pair runs alternately in one process, the best of several turns counts, and the answers must agree.
"""

import logging
import sys
from time import perf_counter

import numpy as np
import workloads
from hmmlearn.hmm import CategoricalHMM, GaussianHMM

from elboroom import engine

ITERATIONS = 10
WORKLOADS = {
    "K=2, T=10⁶": lambda: workloads.hmm(2, 10**6),
    "K=8, T=10⁵": lambda: workloads.hmm(8, 10**5),
    "K=13, T=7·10⁴": lambda: workloads.hmm(13, 70_000),
    "K=64, T=2·10⁴": lambda: workloads.hmm(64, 20_000),
    "K=256, T=5,000": lambda: workloads.hmm(256, 5000),
    "K=8, 1,000 sequences of 100": lambda: workloads.hmm(8, 100, 1000),
    "K=8, T=10⁵, Gaussian, D=4, diagonal": lambda: workloads.hmm(8, 10**5, kind="diagonal"),
    "K=8, T=10⁵, Gaussian, D=4, full": lambda: workloads.hmm(8, 10**5, kind="full"),
    "K=8, T=10⁵, left to right": lambda: workloads.hmm(8, 10**5, one_way=True),
    "K=64, T=2·10⁴, left to right": lambda: workloads.hmm(64, 20_000, one_way=True),
}


def peer_of(document):
    model, emission = document.model, document.model.emission
    options = {"n_iter": ITERATIONS, "tol": -np.inf, "init_params": "", "implementation": "scaling"}
    if emission.kind == "categorical":
        peer = CategoricalHMM(len(model.names), n_features=len(emission.symbols), **options)
        peer.emissionprob_ = emission.probabilities.copy()
    else:
        diagonal = emission.shape == "diagonal"
        peer = GaussianHMM(len(model.names), "diag" if diagonal else "full", covars_prior=0, **options)
        peer.means_ = emission.means.copy()
        peer.covars_ = np.einsum("kii->ki", emission.covariances).copy() if diagonal else emission.covariances.copy()
    peer.startprob_, peer.transmat_ = model.start.copy(), model.transition.copy()
    return peer


def race(ours, theirs, comparable=None):
    """Both best times in seconds, and whether the answers agree."""
    agree = np.allclose((comparable or ours)(), theirs(), rtol=1e-7, atol=1e-7)
    times, began = [], perf_counter()
    while len(times) < 2 or (len(times) < 15 and perf_counter() - began < 1.5):
        marks = [perf_counter()]
        for call in (ours, theirs):
            call()
            marks.append(perf_counter())
        times.append(np.diff(marks))
    return *np.min(times, axis=0), agree


def pairs(document):
    data = document.data
    given = (data.values.reshape(len(data.values), -1), data.lengths)
    peer = peer_of(document)
    return (
        (lambda: engine.log_likelihood(document), lambda: peer.score(*given)),
        (lambda: engine.smooth(document)[-1], lambda: peer.predict_proba(*given)[data.span(len(data) - 1)]),
        # Paths may tie, so the two are compared by their log joint.
        (lambda: engine.decode(document), lambda: peer.decode(*given)[0], lambda: engine.run(document, "viterbi").elbo),
        (
            lambda: engine.run(document, "em", steps=ITERATIONS).model["transition"],
            lambda: peer_of(document).fit(*given).transmat_,
        ),
    )


def main():
    logging.disable(logging.WARNING)
    print("| Workload | Forward | Smoothing | Viterbi | EM, 10 iterations |\n|---|---|---|---|---|")
    for name, make in WORKLOADS.items():
        if all(word in name for word in sys.argv[1:]):
            results = [race(*pair) for pair in pairs(make())]
            cells = [
                f"{1e3 * ours:.1f} ms, **{theirs / ours:.1f}×**" + " (differs)" * (not agree)
                for ours, theirs, agree in results
            ]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
