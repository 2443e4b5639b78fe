"""Finds an RBM's matrix and biases in a state dict, which has no standard names and may hold much else."""

import re
from itertools import combinations
from typing import NamedTuple

from ...base.fields import Field
from ...base.messages import InputError, listed, quoted, say
from ...base.progress import pulse
from ...importing.choices import Choices
from ...importing.models.entries import several
from ...importing.models.named import Named

MOST_ARRAYS = 200
"""Beyond this it is another kind of network, and trying every pair of its vectors would be slow."""
_OPTIMISER = re.compile(r"optim|optimi[sz]ers?")
_TRAINING = re.compile(
    r"loss(es)?|history|hist|err(ors?)?|scores?|costs?|acc|accuracy|metrics?|lrs?|epochs?|steps?|times?|curves?"
    r"|momentum|velocity|grads?|gradients?|exp|square"
)
"""A word in the name of a training record, or of an optimiser's buffer such as exp_avg."""
_BIAS = re.compile(r".*(bias|intercept).*|b|vb|bv|hb|bh|(.* )?(a|b|c|v|h|vb|bv|hb|bh|visible|hidden)|b (v|h|vis|hid).*")
_SPREAD = re.compile(r"(log)?(sigmas?|stds?|var|variances?|precisions?)")


class Rbm(NamedTuple):
    """The keys of its arrays."""

    matrix: str
    biases: tuple[str, str]


def _words(key: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower())


def _is_parameter(named: Named, key: str) -> bool:
    if named[key].dtype.kind != "f" or named[key].ndim == 0:
        return False
    last = _words(re.split(r"[./]", key)[-1])
    return not any(map(_OPTIMISER.fullmatch, _words(key))) and not any(map(_TRAINING.fullmatch, last))


def _likeliest(pairs: list[tuple[str, str]], matrix: str, matrices: list[str]) -> list[tuple[str, str]]:
    """Those that are called biases and, beside W and ema_W, those that say ema just when the matrix does."""
    words = [set(_words(key)) for key in matrices]
    marks = set.union(*words) - set.intersection(*words)
    own = marks & set(_words(matrix))

    def rank(pair: tuple[str, str]) -> tuple[int, int]:
        called_biases = sum(bool(_BIAS.fullmatch(" ".join(_words(key)))) for key in pair)
        return called_biases, sum(marks & set(_words(key)) == own for key in pair)

    best = max(map(rank, pairs))
    return [pair for pair in pairs if rank(pair) == best]


def _candidates(named: Named, keys: list[str]) -> dict[str, Rbm]:
    """By the name of the matrix, and of the biases too where the matrix does not settle them."""
    vectors = [key for key in keys if named[key].size == max(named[key].shape)]
    by_sizes: dict[tuple[int, ...], list[tuple[str, str]]] = {}
    for first, second in combinations(vectors, 2):
        by_sizes.setdefault(tuple(sorted((named[first].size, named[second].size))), []).append((first, second))
    matrices = [key for key in keys if key not in vectors and tuple(sorted(named[key].shape)) in by_sizes]
    found: dict[str, Rbm] = {}
    for matrix in matrices:
        pulse()
        pairs = _likeliest(by_sizes[tuple(sorted(named[matrix].shape))], matrix, matrices)
        found |= {matrix if len(pairs) == 1 else "+".join((matrix, *pair)): Rbm(matrix, pair) for pair in pairs}
    return found


def _require_one_layer(named: Named, found: list[Rbm]) -> None:
    """Matrices that have one side in common are the layers of one network, and neither is the model."""
    pairs = {rbm.biases: rbm.matrix for rbm in found}
    for (first, one), (second, other) in combinations(pairs.items(), 2):
        if len({*first} & {*second}) == 1 and sorted(named[one].shape) != sorted(named[other].shape):
            raise InputError(
                say(
                    "{first} and {second} are layers of a deeper network. A state dict opens only if it is an RBM, "
                    "with one matrix and two biases.",
                    first=quoted(one),
                    second=quoted(other),
                )
            )


def _account_for(named: Named, others: list[str], rbm: Rbm) -> None:
    """Another array that is as long as a layer could be part of the model, and so is never dropped in silence."""
    others = [key for key in others if {*named[key].shape} & {*named[rbm.matrix].shape}]
    if spreads := [key for key in others if any(map(_SPREAD.fullmatch, _words(key)))]:
        raise InputError(
            say(
                "{key} looks like the spread of Gaussian units, and ELBO Room's units are binary. "
                "If it is no part of the model, leave it out.",
                key=quoted(spreads[0]),
            )
        )
    if others := others + named.pickled:
        named.notes.append(
            say(
                "The RBM was read from {used}, without {others}.",
                used=listed(map(quoted, (rbm.matrix, *rbm.biases))),
                others=listed(map(quoted, others)),
            )
        )


def find_rbm(named: Named, choices: Choices) -> Rbm | None:
    keys = [key for key in named if _is_parameter(named, key)]
    if len(keys) > MOST_ARRAYS or not 0 < len(found := _candidates(named, keys)) <= MOST_ARRAYS:
        return None
    _require_one_layer(named, list(found.values()))
    if choices.entry is None and len(found) > 1:
        raise several(list(found))
    rbm = found[next(iter(found)) if choices.entry is None else Field(choices.entry, "entry").choice(found)]
    offered = {key for each in found.values() for key in (each.matrix, *each.biases)}
    _account_for(named, [key for key in keys if key not in offered], rbm)
    return rbm
