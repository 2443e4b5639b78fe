"""A Q over z, as the studies see it."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from ..base.arrays import Floats
from ..base.messages import InputError, Message, say
from ..base.progress import pulse
from ..model.document import Cell
from ..runs.evidence import Evidence
from ..runs.profile import Profile
from ..runs.subject import Listing, Memo, RowTerms, Subject, Terrain, Unavailable
from .distributions import Gaussians, Posterior
from .family import with_cells
from .model import LARGEST, LEAST_NOISE, TERMS, Quadratic
from .pictures import COORDINATES
from .quadrature import log_evidences

LANDSCAPE_STEPS = 70


class Points(Subject):
    model: Quadratic

    def __init__(self, exact: Posterior, q: Posterior | Gaussians, rows: Sequence[int]) -> None:
        self.model, self.exact, self.q, self.rows = exact.model, exact, q, rows

    def single(self, index: int) -> "Points":
        return Points(self.exact.only(index), self.q.only(index), [self.rows[index]])

    def evidence(self, memo: Memo | None = None) -> Evidence:
        terms = self.exact.moments.log_evidence, self.q.expected_log_joints(self.model), self.q.entropies
        return Evidence.of(*(float(term.sum()) for term in terms))

    def by_row(self, memo: Memo) -> RowTerms:
        ceilings, bounds = self.exact.moments.log_evidence, self.q.expected_log_joints(self.model) + self.q.entropies
        return RowTerms(ceilings, bounds, ceilings - bounds)

    def listing(self, memo: Memo) -> Listing:
        raise Unavailable(say("Here h is the point z, so the sums are integrals and there is no table."))

    def gap(self, memo: Memo) -> object:
        raise Unavailable(say("The gap lies wherever Q's ellipse and the posterior's contours differ."))

    def terrain(self, memo: Memo) -> Terrain:
        if not isinstance(self.q, Gaussians):
            raise Unavailable(say("Only a Gaussian Q has coordinates to choose from."))
        return GaussianTerrain(self.exact, self.q.parameters[0])

    def suggested_cell(self) -> Cell:
        return Cell("coefficients", 0, 0)

    def profile(self, cell: Cell, memo: Memo) -> Profile:
        model, q, entropy = self.model, self.q, float(self.q.entropies.sum())

        def model_at(value: float) -> Quadratic:
            return with_cells(model, cell, np.array([[value]]))

        def along(measure: Callable[[Quadratic], Floats], plus: float = 0.0) -> Callable[[float], float]:
            def at(value: float) -> float:
                try:
                    return float(measure(model_at(value)).sum()) + plus
                except InputError:
                    return -math.inf

            return lru_cache(8)(at)

        curves = along(lambda moved: log_evidences(moved, q.values)), along(q.expected_log_joints, entropy)
        if cell.table == "noise":
            limits = max(model.noise / 20, LEAST_NOISE), LARGEST
            return Profile(say("noise σ"), model.noise, limits, 2 * model.noise, model_at, *curves)
        name = say("coefficient of {term}", term=TERMS[cell.column])
        return Profile(
            name, float(model.coefficients[cell.column]), (-LARGEST, LARGEST), 4 * model.noise, model_at, *curves
        )


class GaussianTerrain(Terrain):
    suggested = 0, 1
    seconds = 1e-6 * LANDSCAPE_STEPS

    def __init__(self, exact: Posterior, parameters: Floats) -> None:
        self.model, self.value, self.place = exact.model, exact.values[0], parameters
        self.mean, self.spreads = exact.means[0], np.sqrt(np.diag(exact.covariances[0]))

    def names(self) -> dict[int, Message]:
        return dict(enumerate(COORDINATES[: len(self.place)]))

    def span(self, coordinate: int) -> tuple[float, float]:
        if coordinate < 2:
            return self.mean[coordinate] - 2.5 * self.spreads[coordinate], self.mean[coordinate] + 2.5 * self.spreads[
                coordinate
            ]
        if coordinate < 4:
            return math.log(self.spreads[coordinate - 2]) - 3.0, math.log(self.spreads[coordinate - 2]) + 0.7
        return -1.5 * self.spreads[1], 1.5 * self.spreads[1]

    def starts(self) -> Floats:
        sides = [self.mean + self.spreads * signs for signs in ((1, -0.5), (-1, -0.5), (0.01, 1))]
        return np.array([[*mean, *np.log(self.spreads / 3), 0.0] for mean in sides])[:, : len(self.place)]

    def _q(self, places: Floats) -> Gaussians:
        return Gaussians(np.full(len(places), self.value), places)

    def climbed(self, places: Floats, held: tuple[int, int]) -> Floats:
        """By the true gradient's signs, with strides that grow while a sign holds: that suits any scale."""
        strides, signs = np.full(places.shape, 0.1), np.zeros(places.shape)
        strides[:, held] = 0.0
        for _ in range(LANDSCAPE_STEPS):
            pulse()
            now = np.sign(self._q(places).true_gradients(self.model))
            strides = np.minimum(strides * np.select([now * signs > 0, now * signs < 0], [1.2, 0.5], 1.0), 0.5)
            signs = np.where(now * signs < 0, 0.0, now)
            places = places + signs * strides
        return places

    def heights(self, places: Floats) -> Floats:
        q = self._q(places)
        return q.expected_log_joints(self.model) + q.entropies
