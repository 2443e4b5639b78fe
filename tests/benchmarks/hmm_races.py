"""The rows for hidden Markov models: a workload, a task, the peers that are fastest at it, and the target."""

from functools import cache, partial

import numpy as np
import workloads
from hmm_peers import ITERATIONS, dynamax, dynamax_gaussian, dynamax_two_filter, hmmlearn, log_joint, pomegranate
from racing import Entrant, Race, Row

from elboroom import engine

TASKS = ("forward", "smoothing", "Viterbi", "EM")
SIZES = {
    "K=2, T=10⁶": (2, 10**6),
    "K=8, T=10⁵": (8, 10**5),
    "K=64, T=2·10⁴": (64, 20_000),
    "K=256, T=5,000": (256, 5000),
    "K=8, 1,000 sequences of 100": (8, 100, 1000),
}
TARGETS = (2, 4, 4, 5, 2.5)
FASTEST = (
    ([hmmlearn, dynamax], [hmmlearn, dynamax], [hmmlearn], [hmmlearn, dynamax]),
    ([hmmlearn, dynamax], [hmmlearn, dynamax], [hmmlearn], [hmmlearn, dynamax]),
    ([dynamax], [dynamax_two_filter], [hmmlearn], [dynamax_two_filter]),
    ([pomegranate, dynamax], [pomegranate, dynamax_two_filter], [hmmlearn], [dynamax]),
    ([dynamax], [dynamax], [dynamax], [dynamax, dynamax_two_filter]),
)
hmm = cache(workloads.hmm)


def read(result, *keys):
    """A result computes its answers when they are first read."""
    return [getattr(result, key) for key in (*keys, "history", "problems")]


def ours(document, task):
    call, answer = {
        "forward": (lambda: engine.log_likelihood(document), float),
        "smoothing": (lambda: engine.smooth(document), np.concatenate),
        "Viterbi": (lambda: engine.decode(document), partial(log_joint, document)),
        "EM": (
            lambda: read(engine.run(document, "em", steps=ITERATIONS), "document"),
            lambda found: found[0].model.moves,
        ),
        "run exact": (
            lambda: read(engine.run(document, "exact"), "marginals", "log_evidence"),
            lambda found: np.append(found[0], found[1]),
        ),
        "run viterbi": (
            lambda: read(engine.run(document, "viterbi"), "elbo", "log_evidence", "paths"),
            lambda found: found[:2],
        ),
    }[task]
    return Entrant("ours", call, answer)


def race(size, task, peers, tolerance=1e-7, **kind):
    document = hmm(*size, **kind)
    # In a left-to-right model the scaled recursion loses states, so the slow one in logarithms is the judge.
    referee = hmmlearn(document, task, "log") if kind.get("one_way") else None
    return Race(ours(document, task), [peer(document, task) for peer in peers], tolerance, referee)


def rows():
    for (name, size), target, fastest in zip(SIZES.items(), TARGETS, FASTEST, strict=True):
        for task, peers in zip(TASKS, fastest, strict=True):
            stock = len(size) == 3 and task == "Viterbi"
            yield Row(f"HMM {task}, {name}", target, partial(race, size, task, peers), stock_xla=stock)
    for kind in ("diagonal", "full"):
        # dynamax's M-step has weak priors.
        build = partial(race, (8, 10**5), "EM", [dynamax_gaussian], 1e-3, kind=kind)
        yield Row(f"HMM EM, {kind} Gaussian, K=8, D=4, T=10⁵", 6, build)
    for name in ("K=8, T=10⁵", "K=64, T=2·10⁴"):
        build = partial(race, SIZES[name], "forward", [hmmlearn], one_way=True)
        yield Row(f"HMM forward, left to right, {name}", 2, build)
    for task, peers in (("run exact", [hmmlearn, dynamax]), ("run viterbi", [hmmlearn])):
        yield Row(f"Whole {task}, K=8, T=10⁵", 2, partial(race, (8, 10**5), task, peers), in_mean=False)


ROWS = list(rows())
