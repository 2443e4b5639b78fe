"""Reading tables, against pandas in the same run."""

import tempfile
from functools import partial
from pathlib import Path
from timeit import repeat

import numpy as np
import pandas as pd

from elboroom import engine
from elboroom.engine.data.times import times_of

ROWS = 10**6


def tables():
    rng = np.random.default_rng(0)
    numbers = {name: rng.normal(size=ROWS).round(4) for name in ("x", "y")}
    ids = np.repeat([f"a{number}" for number in range(1000)], ROWS // 1000)
    days = np.tile(pd.date_range("2000-01-01", periods=ROWS // 1000), 1000)
    panel = pd.DataFrame({"date": days, "id": ids, **numbers})
    yield "A date, an id and two numbers", panel, {}
    yield "The same, with semicolons and decimal commas", panel, {"sep": ";", "decimal": ","}
    yield "A date-time for each row", panel.assign(date=pd.date_range("2000-01-01", periods=ROWS, freq="min")), {}
    yield "Two numbers", pd.DataFrame(numbers), {}


def main():
    model = engine.load(
        {"startprob_": [1.0], "transmat_": [[1.0]], "means_": [[0.0, 0]], "covars_": [np.eye(2)]}
        | {"feature_names_in_": ["x", "y"]}
    )
    with tempfile.TemporaryDirectory() as folder:
        for number, (title, table, options) in enumerate(tables()):
            table.to_csv(path := Path(folder, f"{number}.csv"), index=False, **options)
            readers = partial(engine.with_data, model, path), partial(pd.read_csv, path, **options)
            ours, theirs = (min(repeat(read, times_of.cache_clear, number=1)) for read in readers)
            print(f"| {title} | {1000 * ours:.0f} | {1000 * theirs:.0f} | {theirs / ours:.2f} |")


if __name__ == "__main__":
    main()
