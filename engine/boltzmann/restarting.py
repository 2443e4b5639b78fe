"""Starting, scoring and lining up the fits of a Boltzmann machine."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.progress import pulse
from ..experiments import fits
from ..experiments.matching import cosines, partners
from ..runs.fit import Fit
from .checks.units import chances_on, spread_out
from .inference.sweeps import nothing_clamped
from .inference.totals import LogTotal
from .model import edits, fixes
from .model.machine import Boltzmann, BoltzmannDocument

QUICK_SPACING, SLOW_SPACING = 1.3, 4.0
MOST_COMPARED = 500


def fresh_start(
    document: BoltzmannDocument, rng: np.random.Generator, number: int, same_arrows: bool
) -> BoltzmannDocument:
    return replace(fixes.afresh(document, rng), seed=int(rng.integers(2**31)))


def activity_of(document: BoltzmannDocument) -> Floats:
    """How each hidden unit's chance of being on departs from its mean, over evenly spaced training rows."""
    model, data = document.model, document.data
    on = chances_on(model, model.clamps(data)[spread_out(data.training(), MOST_COMPARED)])[:, model.visible :]
    return on - on.mean(axis=0)


def fitted(start: BoltzmannDocument, number: int) -> Fit:
    quick = LogTotal(start.model, nothing_clamped(start.model), start.seed).quick
    fit, data = fits.learned(start, number, QUICK_SPACING if quick else SLOW_SPACING), start.data
    held_out = None if fit.held_out is None else fit.held_out / len(data.held_out)
    error = None if fit.error is None else fit.error * len(data.training())
    return replace(fit, held_out=held_out, error=error, activity=activity_of(fit.document))


def _roles(model: Boltzmann) -> Ints:
    """A number for each hidden unit, the same for those that have the same neighbours and no locks."""
    hidden = range(model.visible, len(model.names))
    roles: dict[bytes, int] = {}
    locked = set(np.flatnonzero(model.locked.bias).tolist()) | set(model.links[model.locked.weights].ravel().tolist())
    both_ways = np.concatenate([model.links, model.links[:, ::-1]])
    both_ways = both_ways[np.argsort(both_ways[:, 0], kind="stable")]
    pulse()
    around = np.split(both_ways[:, 1], np.searchsorted(both_ways[:, 0], range(1, len(model.names))))
    keys = {unit: np.sort(around[unit]).tobytes() for unit in hidden}
    alike = Counter(keys.values())
    for unit in hidden:
        if unit in locked:
            keys[unit] = str(unit).encode()
        elif alike[keys[unit]] == 1:  # units that are linked to each other are alike if each counts itself
            keys[unit] = b"+" + np.sort(np.append(around[unit], unit)).tobytes()
    return np.array([roles.setdefault(keys[unit], len(roles)) for unit in hidden], int)


def lined_up(fit: Fit, reference: Fit, start: BoltzmannDocument) -> Fit:
    """With its hidden units in the reference's order. A unit also matches its opposite."""
    assert fit.activity is not None and reference.activity is not None
    model, roles, likeness = fit.document.model, _roles(start.model), cosines(reference.activity, fit.activity)
    order = partners(likeness, roles[:, None] == roles)
    moved = edits.arranged(fit.document, range(model.visible), (order + model.visible).tolist()).model
    document = replace(fit.document, model=replace(moved, names=model.names, ids=model.ids, locks=model.locks))
    agreement = likeness[np.arange(len(order)), order]
    return replace(fit, document=document, activity=fit.activity[:, order], agreement=agreement)
