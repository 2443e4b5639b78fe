"""How often healthy fits get a finding, and how often fits with too many states do.

uv run python tests/benchmarks/diagnosis.py [FIRST_SEED] [COUNT]
"""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "support"))

import fits

from elboroom import engine


def tally(title, documents):
    flagged, kinds = [], Counter()
    for found in documents:
        flagged.append(bool(found))
        kinds.update({problem.kind for problem in found})
    print(f"{title}: {sum(flagged)} of {len(flagged)}", dict(kinds), flush=True)


if __name__ == "__main__":
    first, count = (int(word) for word in (sys.argv[1:] or (20_000, 300)))
    seeds = range(first, first + count)
    healthy = list(filter(fits.reaches_the_truth, seeds))
    for index, kind in enumerate(fits.KINDS):
        tally(f"healthy, {kind}", (fits.panel(fits.healthy_start(seed)) for seed in healthy if seed % 3 == index))
    tally("poor optimum", (fits.panel(fits.healthy_start(seed)) for seed in seeds if seed not in healthy))
    tally("true model", (engine.check(fits.healthy_source(seed)) for seed in seeds))
    tally("healthy, Boltzmann", (fits.panel(fits.healthy_machine_start(seed)) for seed in seeds[: count // 5]))
    tally("6 states for 3", (fits.panel(fits.started(fits.truth(seed), 6, seed)) for seed in seeds[: count // 6]))
