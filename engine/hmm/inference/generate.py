"""Data from a model, and starting values from data."""

from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import InputError, say
from ...base.progress import pulse
from ...compiled.vectors import table
from ...data.sequences import Sequences, require_within_limit
from ...data.symbols import Symbols
from ...emissions.base import Values
from ...emissions.numeric import centre_and_spread
from ...model.document import CannotRun
from ...model.editing.layout import is_chain
from ...model.editing.rows import refilled
from ..checks.drawing import model_problems
from ..kernels.walk import walks
from ..model.data_edits import set_sequence
from ..model.hmm import Hmm, HmmDocument
from .observed import Observed

CLUSTERED_STEPS = 5000
CLUSTERING_ROUNDS = 20
CLUSTERING_STARTS = 4
SHARED_WEIGHT = 0.02
"""Every state gets a little of every observation, so that no probability or variance starts at 0."""


def draw(model: Hmm, length: int, count: int, rng: np.random.Generator) -> tuple[list[Ints], list[Values]]:
    """Paths and observations. With an end state, `length` is the most that a sequence may have."""
    for problem in model_problems(model):
        if problem.severity == "error":
            raise CannotRun(problem)
    if length < 1 or count < 1:
        raise InputError(say("Sample at least one sequence of at least one step."))
    require_within_limit(length * count)
    paths = Sequences.of(walks(model.start, model.exits, length, count, rng))
    return paths.split(paths.values), paths.split(model.emission.sample(rng, paths.values))


def with_sample(document: HmmDocument, length: int, count: int, rng: np.random.Generator) -> HmmDocument:
    """One new sequence replaces the selected one; several replace all the data."""
    sequences = draw(document.model, length, count, rng)[1]
    if count > 1:
        return replace(document, data=Sequences.of(sequences), selected=0)
    pins = tuple(pin for pin in document.data.pins if pin.sequence != document.selected)
    return set_sequence(replace(document, data=replace(document.data, pins=pins)), sequences[0])


def _nearest(points: Floats, centres: Floats) -> Ints:
    return (points @ centres.T - np.square(centres).sum(axis=1) / 2).argmax(axis=1)


def _k_means(points: Floats, count: int, rng: np.random.Generator) -> Floats:
    centres = points[rng.integers(len(points), size=count)]
    distances = np.square(points - centres[0]).sum(axis=1)
    for index in range(1, count):
        if distances.sum() > 0:
            centres[index] = points[rng.choice(len(points), p=distances / distances.sum())]
        distances = np.minimum(distances, np.square(points - centres[index]).sum(axis=1))
    for _ in range(CLUSTERING_ROUNDS):
        pulse()
        labels = _nearest(points, centres)
        for index in np.unique(labels):
            centres[index] = points[labels == index].mean(axis=0)
    return centres[np.argsort(centres[:, 0])]


def _clusters(points: Floats, count: int, rng: np.random.Generator) -> Ints:
    some = points[rng.permutation(len(points))[:CLUSTERED_STEPS]]
    tries = [_k_means(some, count, rng) for _ in range(CLUSTERING_STARTS)]
    return _nearest(points, min(tries, key=lambda centres: np.square(some - centres[_nearest(some, centres)]).sum()))


def _labels(model: Hmm, data: Sequences, rng: np.random.Generator) -> Ints:
    """A first guess at each step's state."""
    count, values = len(model.names), data.values
    links = np.argwhere(model.moves > 0)
    if model.transition is not None and count > 1 and is_chain(links) and (links[:, 1] >= links[:, 0]).all():
        return np.concatenate([np.arange(length) * count // length for length in data.lengths])
    support = model.emission.columns[0].support
    if isinstance(support, Symbols):
        # A lone symbol says little, so cluster short stretches by how often they use each one.
        symbols = len(support.names) + 1
        size = (
            1 if model.transition is None else max(1, round((len(values) / count) ** 0.5), len(values) * symbols >> 22)
        )
        stretch = np.arange(len(values)) // size
        counts = np.bincount(stretch * symbols + values + 1, minlength=(stretch[-1] + 1) * symbols).reshape(-1, symbols)
        return _clusters(np.sqrt(counts[:, 1:] / counts.sum(axis=1, keepdims=True)), count, rng)[stretch]
    if support.lowest == 0:
        values = np.sqrt(values)  # such values spread more as they grow, and k-means would split the largest
    centre, spread = centre_and_spread(values)
    return _clusters(np.nan_to_num((values - centre) / np.sqrt(spread)), count, rng)


def fitted_to_data(document: HmmDocument, rng: np.random.Generator) -> HmmDocument:
    """Emissions from clusters of the training data or, left to right, from equal stretches of each sequence."""
    model, data = document.model, document.data
    training = [index for index in data.training() if len(data[index])]
    if not model.names or not training:
        raise InputError(say("Starting values need states, and some data that is not held out."))
    observed = Observed(model, data, training)
    count, steps = len(model.names), len(observed.data.values)
    labels = _labels(model, observed.data, rng)
    for pin in observed.data.pins:
        labels[observed.data.offsets[pin.sequence] + pin.step] = pin.state
    weights = table(steps, count)[:steps]
    shared = SHARED_WEIGHT / count * (1e-2 if model.emission.has_spread else 1.0)
    # A little noise keeps states apart that got no observations, or the same ones.
    weights[:] = shared * rng.uniform(0.5, 1.5, weights.shape)
    weights[np.arange(steps), labels] += 1.0
    statistics = observed.likelihood.statistics(model.emission, weights)
    statistics = observed.likelihood.padded(statistics, 1 / len(model.emission.names))
    learned = replace(model, emission=observed.likelihood.maximised(model.emission, statistics, model.locked))
    if model.transition is None:
        learned = replace(learned, start=refilled(model.start, weights.sum(axis=0), model.locked["start"][0]))
    return replace(document, model=learned, typed=())
