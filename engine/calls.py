"""The engine's public calls. Each takes a document, and raises `InputError` on input that it cannot use."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .base.arrays import Floats, Ints
from .base.messages import InputError, say
from .catalogue import family_of, open_run, require_runnable
from .model.document import Document
from .model.settings import SEED, Setting
from .runs.result import Result

if TYPE_CHECKING:
    from .boltzmann.calls import Moments
    from .boltzmann.inference.annealing import Estimate
    from .hmm.calls import Path, Sample

_COUNT = Setting(1, say("Count"), say("How many."), bounds=(1, 10**9))
_RANKS = Setting(1, say("Count"), say("How many."), bounds=(1, 1000))
_STEPS = Setting(1, say("Steps"), say("How many steps a run takes."), bounds=(0, 10**15))


def run(
    document: Document,
    algorithm: str,
    *,
    steps: int | None = None,
    seed: int | None = None,
    evidence: bool = True,
    **settings: Any,
) -> Result:
    """Runs an algorithm for exactly `steps` steps, or until it converges or reaches its limit.

    The seed and settings default to those saved in the document. `evidence=False` skips the history.
    """
    chosen = {**document.settings, algorithm: {**document.settings.get(algorithm, {}), **settings}}
    seed = document.seed if seed is None else SEED.read("seed", seed)
    document = replace(document, algorithm=algorithm, showing="", settings=chosen, seed=seed)
    steps = None if steps is None else _STEPS.read("steps", steps)
    return Result(open_run(document, interactive=False).finish(steps, evidence=evidence), family_of(document).problems)


def _call(name: str, document: Document, *arguments: Any, needs_data: bool = True) -> Any:
    family = family_of(document)
    if name not in family.calls:
        raise InputError(say("{call} does not apply to the {family} family.", call=name, family=family.name))
    if needs_data:
        require_runnable(document)
    return family.calls[name](document, *arguments)


def log_likelihood(document: Document) -> float:
    """log p(v), summed over the data."""
    if "log_likelihood" in family_of(document).calls:
        return float(_call("log_likelihood", document))
    return float(run(document, "exact", evidence=False).log_evidence)


def log_partition(document: Document) -> float:
    """The exact log Z of a Boltzmann machine."""
    return float(_call("log_partition", document))


def estimate_log_partition(document: Document, *, temperatures: int | None = None, seed: int = 0) -> "Estimate":
    """log Z by annealed importance sampling, with its band and its reverse check, even where it could be exact.

    Without `temperatures`, their number grows until the estimate is good or the budget is spent.
    """
    count = None if temperatures is None else _COUNT.read("temperatures", temperatures)
    return _call("estimate_log_partition", document, count, SEED.read("seed", seed))


def moments(document: Document) -> "Moments":
    """A Boltzmann machine's exact marginals, pair statistics and entropy, given each row."""
    return _call("moments", document)


def most_probable(document: Document, count: int) -> list[tuple[Floats, Floats]]:
    """For each row of a Boltzmann machine, count × units of values, best first, and each one's log p(h | v)."""
    return _call("most_probable", document, _RANKS.read("count", count))


def sample_units(document: Document, sweeps: int, chains: int = 1, *, seed: int = 0) -> Floats:
    """Rows × chains × units: a Boltzmann machine's values after Gibbs sweeps from random starts, given each row.

    The chains are not judged. The `diagnostics` of `run(document, "gibbs")` say whether such chains mix.
    """
    sizes = _COUNT.read("sweeps", sweeps), _COUNT.read("chains", chains)
    return _call("sample_units", document, *sizes, SEED.read("seed", seed))


def smooth(document: Document) -> list[Floats]:
    """For each sequence, steps × states of p(h_t | all observations)."""
    return _call("smooth", document)


def filtered(document: Document) -> list[Floats]:
    """For each sequence, steps × states of p(h_t | v₁…v_t)."""
    return _call("filtered", document)


def predicted(document: Document) -> list[Floats]:
    """For each sequence, steps × states of p(h_t | v₁…v_t₋₁)."""
    return _call("predicted", document)


def decode(document: Document) -> list[Ints]:
    """For each sequence, the most probable path, as positions in the states."""
    return _call("decode", document)


def best_paths(document: Document, count: int) -> "list[list[Path]]":
    """For each sequence, its most probable paths, best first."""
    return _call("best_paths", document, _COUNT.read("count", count))


def sample_paths(document: Document, count: int, *, seed: int = 0) -> list[Ints]:
    """For each sequence, count × steps of paths drawn exactly from the posterior."""
    return _call("sample_paths", document, _COUNT.read("count", count), SEED.read("seed", seed))


def sample(document: Document, length: int, count: int = 1, *, seed: int = 0) -> "Sample":
    """Paths and observations from the model. With an end state, `length` is the most that a sequence may have."""
    sizes = _COUNT.read("length", length), _COUNT.read("count", count)
    return _call("sample", document, *sizes, SEED.read("seed", seed), needs_data=False)
