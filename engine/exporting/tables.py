"""Posteriors, paths, samples and curves as CSV. Sequences, steps and rows are counted from 1."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import calls
from ..base import writing
from ..base.messages import InputError, Message, say
from ..base.progress import spans
from ..boltzmann.model.format import with_data
from ..data.sequences import Sequences
from ..emissions.categorical import Categorical
from ..methods.mixing import DOUBTS
from ..model.document import Document
from ..runs.frame import Frame

DRAWS, MOST_DRAWN_STEPS, SHORTEST_SAMPLE = 100, 2_000_000, 100
SWEEPS, BURN_IN = 1000, 100
Columns = list[tuple[str, NDArray[Any]]]


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    return f"'{name}" if re.match(r"\s*[=+\-@]|[\t\r]", name) and not re.fullmatch(r"-\d+(\.\d+)?", name) else name


def _named(names: Sequence[str], positions: NDArray[Any]) -> NDArray[Any]:
    return np.array([*map(_as_text, names), "NA"], object)[positions]


def _each(names: Iterable[str], table: NDArray[Any], pattern: str = "{}") -> Columns:
    return list(zip(map(pattern.format, names), table.T, strict=True))


def _steps(data: Sequences) -> Columns:
    sequence = np.repeat(np.arange(len(data)), data.lengths)
    return [("sequence", sequence + 1), ("step", np.arange(len(sequence)) - data.offsets[sequence] + 1)]


def _observed(document: Document, data: Sequences) -> Columns:
    emission = document.model.emission
    if isinstance(emission, Categorical):
        return [*_steps(data), ("symbol", _named(emission.symbols, data.values))]
    return [*_steps(data), *_each(emission.features, data.values)]


def _rows(document: Document) -> Columns:
    return [("row", np.arange(1, len(document.data) + 1))]


def _state_posteriors(document: Document) -> Columns:
    return _observed(document, document.data) + _each(
        document.model.names, np.concatenate(calls.smooth(document)), "P({})"
    )


def _state_paths(document: Document) -> Columns:
    path = _named(document.model.names, np.concatenate(calls.decode(document)))
    return [*_observed(document, document.data), ("state", path)]


def _posterior_paths(document: Document) -> Columns:
    count = max(1, min(DRAWS, MOST_DRAWN_STEPS // max(len(document.data.values), 1)))
    paths = _named(document.model.names, np.hstack(calls.sample_paths(document, count, seed=document.seed)))
    return _observed(document, document.data) + _each(map(str, range(1, count + 1)), paths.T, "sample {}")


def _sequences_from_model(document: Document) -> Columns:
    length = max(int(document.data.lengths.max()), SHORTEST_SAMPLE)
    count = max(1, min(len(document.data), MOST_DRAWN_STEPS // length))
    paths, values = calls.sample(document, length, count, seed=document.seed)
    return [*_observed(document, Sequences.of(values)), ("state", _named(document.model.names, np.concatenate(paths)))]


def _doubt(state: str) -> str:
    """For a heading, since a table has nowhere else to say that its chains cannot be believed."""
    doubt = DOUBTS.get(state)
    return f" ({doubt.template})" if doubt else ""


def _unit_posteriors(document: Document) -> Columns:
    try:
        on, pattern = calls.moments(document).on, "P({} on)"
    except InputError:
        sampled = calls.run(document, "gibbs", steps=SWEEPS, evidence=False)
        on, pattern = sampled.marginals, "P({} on), Gibbs estimate" + _doubt(sampled.diagnostics["state"])
    return _rows(document) + _each(document.model.names, on, pattern)


def _best_units(document: Document) -> Columns:
    values, log_shares = map(np.concatenate, zip(*calls.most_probable(document, 1), strict=True))
    return [*_rows(document), *_each(document.model.names, values.astype(int)), ("log p(h | v)", log_shares)]


def _posterior_units(document: Document) -> Columns:
    rows, names = len(document.data), document.model.names
    chains = max(1, min(DRAWS, 10 * DRAWS // rows))
    values = calls.sample_units(document, SWEEPS, chains, seed=document.seed).reshape(-1, len(names))
    row, draw = np.divmod(np.arange(len(values)), chains)
    # Where chains end says little of how they mixed, so as many others are judged. Only one sample of each is needed.
    judged = calls.run(document, "gibbs", steps=SWEEPS, evidence=False, chains=chains, burn_in=BURN_IN)
    state = judged.diagnostics["state"]
    doubt = "" if state == "short" else _doubt(state)
    return [("row", row + 1), ("Gibbs chain" + doubt, draw + 1), *_each(names, values.astype(int))]


def _units_from_model(document: Document) -> Columns:
    return _posterior_units(with_data(document, []))[1:]


def _gaussian_posteriors(document: Document) -> Columns:
    moments, names = calls.run(document, "exact", evidence=False).marginals, document.model.names[:-1]
    spreads = _each(names, moments[..., 0], "mean of {}") + _each(names, moments[..., 1], "deviation of {}")
    return [*_rows(document), ("v", document.data.values), *spreads]


class Export(NamedTuple):
    title: Message
    columns: Callable[[Document], Columns]


_POSTERIORS, _SAMPLES, _MODEL_SAMPLES = (
    say("Posteriors"),
    say("Samples from the posterior"),
    say("Samples from the model"),
)
_OF_STATES = {
    "posteriors": Export(_POSTERIORS, _state_posteriors),
    "paths": Export(say("Best paths"), _state_paths),
    "samples": Export(_SAMPLES, _posterior_paths),
    "model-samples": Export(_MODEL_SAMPLES, _sequences_from_model),
}
EXPORTS = {
    "hmm": _OF_STATES,
    "mixture": _OF_STATES | {"paths": Export(say("Best components"), _state_paths)},
    "boltzmann": {
        "posteriors": Export(_POSTERIORS, _unit_posteriors),
        "paths": Export(say("Best configurations"), _best_units),
        "samples": Export(_SAMPLES, _posterior_units),
        "model-samples": Export(_MODEL_SAMPLES, _units_from_model),
    },
    "continuous": {"posteriors": Export(_POSTERIORS, _gaussian_posteriors)},
}


def curves(frame: Frame) -> Columns:
    """Those of the Evidence panel, as far as the cursor."""
    assert frame.curve
    reading = frame.reading
    terms = zip((*reading.names, "KL"), (*[reading.error is not None] * 2, reading.kl_estimated), strict=True)
    names = [f"{name}{' (estimate)' * estimated}" for name, estimated in terms]
    return _each([str(frame.curve.x_label), *names], frame.curve.points)


def _spelled(values: NDArray[Any]) -> list[Any]:
    if values.dtype.kind != "f":
        return values.tolist()
    return ["NA" if value != value else repr(value).removesuffix(".0") for value in values.tolist()]


def _lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _pieces(columns: Columns) -> Iterator[str]:
    yield _lines([[_as_text(name) for name, _ in columns]])
    for span in spans(len(columns[0][1]), 10_000 // len(columns)):
        yield _lines(zip(*(_spelled(values[span]) for _, values in columns), strict=True))


def save_columns(columns: Columns, path: Path) -> None:
    writing.write_text(path, chain(["\ufeff"], _pieces(columns)))  # without the mark, Excel does not read UTF-8
