"""The engine against the fastest peer of each workload, as a Markdown table.

    uv run --group peers python tests/benchmarks/peers.py [WORD ...]

A row runs if its name has all the words. Commas give a choice: `K=8,K=64 EM`.
"""

import logging
import os
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import geometric_mean

import boltzmann_races
import hmm_races
import racing
from workloads import picked

ROWS = {row.name: row for row in (*hmm_races.ROWS, *boltzmann_races.ROWS)}
WHOLE_LOOPS = "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=100000000"
"""Makes most of dynamax several times faster. XLA reads it once, so rows that are faster without get a process."""


def race(name):
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    os.environ["XLA_FLAGS"] = "" if ROWS[name].stock_xla else WHOLE_LOOPS
    return racing.run(ROWS[name].build())


def main(words):
    print("| Workload | Ours, ms | Fastest peer, ms | Times as fast | Target |\n|---|---|---|---|---|")
    ratios = []
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        for name in picked(ROWS, words):
            row = ROWS[name]
            ours, theirs, peer = apart.submit(race, name).result() if row.stock_xla else race(name)
            ratio = theirs / ours
            ratios += [ratio] * row.in_mean
            target = f"{row.target:g}" + ", **missed**" * int(ratio < row.target)
            print(f"| {name} | {1e3 * ours:.1f} | {peer} {1e3 * theirs:.1f} | {ratio:.1f} | {target} |", flush=True)
    if ratios:
        mean, least = geometric_mean(ratios), min(ratios)
        print(
            f"\nOver {len(ratios)} HMM and sampling rows, the geometric mean is {mean:.1f} and the least {least:.1f}."
        )


if __name__ == "__main__":
    main(sys.argv[1:])
