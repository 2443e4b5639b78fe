"""Every feature of the engine, on small and large inputs, slowest first; and how time and memory grow with size.

    uv run python tests/benchmarks/features.py [WORD ...]

Words pick rows as in peers.py. `growth` picks the second table.
"""

import subprocess
import sys
import tempfile
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
from workloads import dense, fresh, glass, grid, hmm, patterns, picked, rbm, with_gaps

from elboroom import engine
from elboroom.engine.base.progress import reporting_to
from elboroom.engine.catalogue import family_of, open_run
from elboroom.resources import EXAMPLES

SECONDS = 0.5
FOLDER = tempfile.TemporaryDirectory()


def example(name):
    return engine.load(EXAMPLES / f"{name}.json")


def trained(visible, *hidden, rows, missing=0.0):
    return replace(rbm(visible, *hidden), data=patterns(rows, visible, missing))


def call(function, *arguments, **options):
    return lambda document: lambda: function(document, *arguments, **options)


def run(algorithm, **options):
    """With its history, and every answer read but the model in the file's form."""

    def whole(document):
        result = engine.run(document, algorithm, **options)
        return [getattr(result, key) for key in result.keys() if key != "model"]  # noqa: SIM118

    return call(whole)


def learn(**options):
    return call(lambda document: engine.run(fresh(document), "em", evidence=False, **options))


def seeking(algorithm, steps):
    def prepared(document):
        timeline = open_run(replace(document, algorithm=algorithm))
        cursors = np.random.default_rng(0).integers(timeline.frame(steps * timeline.stride).cursor, size=10).tolist()
        return lambda: [timeline.frame(cursor) for cursor in cursors]

    return prepared


def opening(document):
    engine.save(document, path := Path(FOLDER.name, "open.json"))
    return partial(engine.load, path)


def command(*words):
    def prepared(document):
        engine.save(document, path := Path(FOLDER.name, "run.json"))
        line = [Path(sys.executable).with_name("elboroom"), "run", path, *words]
        return partial(subprocess.run, line, check=True, stdout=subprocess.DEVNULL)

    return prepared


SEQUENCES = {
    "K=3, T=50": partial(hmm, 3, 50),
    "K=13, T=7·10⁴": partial(hmm, 13, 70_000),
    "K=37, T=2·10⁴, sparse": partial(hmm, 37, 20_000, density=0.1),
    "K=64, T=2·10⁴, left to right": partial(hmm, 64, 20_000, one_way=True),
    "K=5, 10⁴ sequences of 7": partial(hmm, 5, 7, 10_000),
    "K=6, T=5·10⁴, Poisson": partial(hmm, 6, 50_000, kind="poisson"),
    "K=6, T=5·10⁴, D=7, a fifth missing": lambda: with_gaps(hmm(6, 50_000, kind="full", size=7), 0.2),
}
ON_SEQUENCES = {
    "filtered": call(engine.filtered),
    "5 best paths": call(engine.best_paths, 5),
    "5 sampled paths": call(engine.sample_paths, 5),
    "run exact": run("exact"),
    "run viterbi": run("viterbi"),
    "run gibbs, 20 sweeps": run("gibbs", steps=20),
    "run mean-field, 20 sweeps": run("mean-field", steps=20),
    "run em, 10 iterations": run("em", steps=10),
    "run em, 10 Viterbi iterations": run("em", steps=10, e_step="viterbi"),
}
LARGE_RBM, DIGITS = partial(trained, 784, 500, rows=1000), partial(example, "digits")
FEATURES = {
    f"HMM {name}; {size}": (build, task) for size, build in SEQUENCES.items() for name, task in ON_SEQUENCES.items()
} | {
    "HMM sample, 10⁶ steps; K=13": (partial(hmm, 13, 10), call(engine.sample, 10**6)),
    "HMM run gibbs, 10⁴ sweeps; casino": (partial(example, "casino"), run("gibbs")),
    "HMM 10 seeks in 10⁵ sweeps; casino": (partial(example, "casino"), seeking("gibbs", 10**5)),
    "HMM tidy; K=256": (partial(hmm, 256, 10), call(lambda document: family_of(document).tidied(document))),
    "Mixture run em; Old Faithful": (partial(example, "old-faithful"), run("em")),
    "Machine run gibbs, 10⁴ sweeps; two modes": (partial(example, "two-modes"), run("gibbs")),
    "Machine run gibbs, 10⁴ sweeps; 12×12 glass": (partial(glass, 12), run("gibbs")),
    "Machine run gibbs, 100 sweeps; digits": (DIGITS, run("gibbs", steps=100)),
    "Machine 10 seeks in 10⁴ sweeps; 64×64 grid": (partial(grid, 64), seeking("gibbs", 10**4)),
    "Machine run mean-field; 12×12 glass": (partial(glass, 12), run("mean-field")),
    "Machine run mean-field; 100×10×9, 500 rows": (partial(trained, 100, 10, 9, rows=500), run("mean-field")),
    "Machine run sgvi, 2,000 steps; two modes": (partial(example, "two-modes"), run("sgvi")),
    "Machine run sgvi, 50 steps; digits": (DIGITS, run("sgvi", steps=50)),
    "Machine run exact; 64×16, 1,500 rows, a tenth missing": (
        partial(trained, 64, 16, rows=1500, missing=0.1),
        run("exact"),
    ),
    "Machine run exact; 30 units, all linked": (partial(dense, 30), run("exact")),
    "Machine moments; 784×20": (partial(rbm, 784, 20), call(engine.moments)),
    "Machine annealing, 1,000 temperatures; 16×16 grid": (
        partial(grid, 16),
        call(engine.estimate_log_partition, temperatures=1000),
    ),
    "Machine annealing, 100 temperatures; 784×500": (LARGE_RBM, call(engine.estimate_log_partition, temperatures=100)),
    "Machine run em, 2,000 updates; digits": (DIGITS, run("em")),
    "Machine 50 updates; 64×16, a tenth missing": (partial(trained, 64, 16, rows=1500, missing=0.1), learn(steps=50)),
    "Machine 10 updates; 784×500": (LARGE_RBM, learn(steps=10)),
    "Machine 10 updates by CD, ±1 units; 784×500": (
        lambda: with_spins(LARGE_RBM()),
        learn(steps=10, negative_phase="cd"),
    ),
    "Machine 10 updates by mean field; 784×100×50": (
        partial(trained, 784, 100, 50, rows=1000),
        learn(steps=10, e_step="mean-field"),
    ),
    "Machine 10 updates by Gibbs; 784×100×50": (
        partial(trained, 784, 100, 50, rows=1000),
        learn(steps=10, e_step="gibbs"),
    ),
    "Machine save; 784×500": (LARGE_RBM, call(engine.save, Path(FOLDER.name, "save.json"))),
    "Machine open; 784×500": (LARGE_RBM, opening),
    "Machine tidy; 784×500": (LARGE_RBM, call(lambda document: family_of(document).tidied(document))),
    "Continuous run sgvi; banana": (partial(example, "banana"), run("sgvi")),
    "Continuous run exact; banana": (partial(example, "banana"), run("exact")),
    "Command run viterbi; three decoders": (partial(example, "three-decoders"), command("--algorithm", "viterbi")),
    "Command run exact --json; K=8, T=10⁵": (partial(hmm, 8, 10**5), command("--algorithm", "exact", "--json")),
    "Command run gibbs; two modes": (partial(example, "two-modes"), command("--algorithm", "gibbs")),
}
GROWTH = {
    "Smoothing, K=8, T=10⁶": (lambda times: hmm(8, times * 10**6), call(engine.smooth)),
    "Smoothing, Gaussian, K=2, T=10⁵": (lambda times: hmm(2, times * 10**5, kind="scalar"), call(engine.smooth)),
    "Viterbi, K=8, T=10⁵": (lambda times: hmm(8, times * 10**5), call(engine.decode)),
    "EM, K=8, 1,000 sequences of 100": (lambda times: hmm(8, 100, times * 1000), run("em", steps=10)),
    "Gibbs, grid of 4,096 units": (lambda times: grid(round(64 * times**0.5)), call(engine.sample_units, 200)),
    "PCD epoch, 784×128, 2,000 rows": (
        lambda times: trained(784, 128, rows=times * 2000),
        lambda document: learn(steps=len(document.data) // 100)(document),
    ),
}


def with_spins(document):
    return replace(document, model=replace(document.model, values="spin"))


def seconds(work):
    """The best of at least two calls, the first of which may compile."""
    times = []
    while len(times) < 2 or sum(times[1:]) < SECONDS:
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return min(times)


def longest_silence(work):
    """Seconds between pulses, during which a Cancel would wait."""
    marks = [perf_counter()]
    with reporting_to(lambda _: marks.append(perf_counter())):
        work()
    return np.diff([*marks, perf_counter()]).max()


def megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main(words):
    times = {}
    for name in picked(FEATURES, words):
        build, task = FEATURES[name]
        work = task(build())
        times[name] = seconds(work), longest_silence(work)
    if times:
        print("| Feature | Input | ms | Longest between pulses |\n|---|---|---|---|")
    for name in sorted(times, key=times.get, reverse=True):
        print(f"| {name.replace('; ', ' | ')} | {1e3 * times[name][0]:,.1f} | {1e3 * times[name][1]:,.0f} |")
    if names := picked([f"growth: {name}" for name in GROWTH], words):
        print("\n| Workload | ms | At ten times the size | Peak MB | At ten times the size |\n|---|---|---|---|---|")
    for name in (name.removeprefix("growth: ") for name in names):
        build, task = GROWTH[name]
        works = [task(build(times)) for times in (1, 10)]
        figures = [1e3 * seconds(work) for work in works] + [megabytes(work) for work in works]
        print(f"| {name} | {' | '.join(f'{figure:,.1f}' for figure in figures)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
