"""Each state emits a vector from a normal distribution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from ..base.fields import Field
from ..base.lazy import lazily
from ..base.matrices import is_positive_definite
from ..base.messages import InputError, Message, say
from ..model.document import Cell
from ..model.editing.tables import Table
from ..model.parameters import ANY_NUMBER, Parameter
from .base import Values, with_average
from .numeric import Numeric, centre_and_spread
from .vectors import read_vectors

ASYMMETRY = 1e-6
LARGEST_COVARIANCE = 1e210
"""Above what EM can learn from the largest data."""


def _fault(matrix: Floats) -> Message | None:
    if (np.diag(matrix) <= 0).any():
        return say("A variance must be greater than 0.")
    if not is_positive_definite(matrix):
        return say("The covariances are too large for the variances: the matrix is not positive definite.")
    return None


def spherical(matrices: Floats) -> Floats:
    """Each matrix with its average variance in every direction. One that is so already keeps its bits."""
    variances = np.diagonal(matrices, axis1=1, axis2=2)
    least = variances.min(axis=1, keepdims=True)
    return (least + (variances - least).mean(axis=1, keepdims=True))[:, :, None] * np.eye(matrices.shape[1])


@dataclass(frozen=True, eq=False)
class Gaussian(Numeric):
    means: Floats
    """States × dimensions."""
    covariances: Floats
    """States × dimensions × dimensions, whatever the shape."""
    shape: str = "full"

    kind = "gaussian"
    title = say("Gaussian")
    parameters = (
        Parameter("means", say("Mean"), ANY_NUMBER, "μ"),
        Parameter("covariances", say("Covariance"), ANY_NUMBER),
    )
    likelihood = lazily("emissions.likelihoods.gaussian:GaussianLikelihood")
    working_tables = 1
    shapes: ClassVar = {
        "full": say("Full"),
        "diagonal": say("Diagonal"),
        "spherical": say("Spherical"),
        "tied": say("Tied"),
    }

    @property
    def chosen_shape(self) -> str:
        return self.shape

    @property
    def tilts(self) -> bool:
        return self.shape in ("full", "tied")

    def _from_variances(self, variances: Floats) -> Floats:
        matrices = variances[:, :, None] * np.eye(len(self.features))
        return spherical(matrices) if self.shape == "spherical" else matrices

    def log_density(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return -np.square((x - self.means) / self.deviations) / 2 - np.log(self.deviations * np.sqrt(2 * np.pi))

    def cumulative(self, x: Floats) -> Floats:
        from scipy.special import ndtr

        return ndtr((x - self.means) / self.deviations)

    def with_moments(self, means: Floats, variances: Floats) -> Self:
        return replace(self, means=means, covariances=self._from_variances(variances))

    @classmethod
    def filled(cls, features: tuple[str, ...], count: int) -> Self:
        return cls(features, np.zeros((count, len(features))), np.tile(np.eye(len(features)), (count, 1, 1)))

    @classmethod
    def preference(cls, numbers: Floats) -> float | None:
        return 2

    @property
    def deviations(self) -> Floats:
        return np.sqrt(np.diagonal(self.covariances, axis1=1, axis2=2))

    @classmethod
    def read(cls, field: Field, states: Sequence[str]) -> Self:
        field.keys(("kind", "features", "means", "covariances", "shape"))
        features, means = read_vectors(field, "means", states)
        shape = field.get("shape", "full").choice(cls.shapes)
        size = len(features)
        matrices = np.empty((len(states), size, size))
        for state, given in enumerate(field["covariances"].rows(states)):
            lines = given.items(size) if isinstance(given.value, list) or size > 1 else [given]
            matrix = np.array([line.numbers(size, LARGEST_COVARIANCE) for line in lines])
            deviations = np.sqrt(np.abs(np.diag(matrix)))
            if (np.abs(matrix - matrix.T) > ASYMMETRY * np.outer(deviations, deviations)).any():
                raise given.error(say("A covariance matrix must be symmetric."))
            matrices[state] = (matrix + matrix.T) / 2
            if fault := _fault(matrices[state]):
                raise given.error(fault)
            if shape == "diagonal" and np.count_nonzero(matrix) > size:
                raise given.error(say("The shape is diagonal, but there are entries off the diagonal."))
            if shape == "spherical" and not np.allclose(matrix, matrix[0, 0] * np.eye(size), rtol=1e-9, atol=0):
                raise given.error(say("The shape is spherical, but this is not one variance times the identity."))
            if shape == "tied" and not np.allclose(matrices[state], matrices[0], rtol=1e-9, atol=0):
                raise given.error(say("The shape is tied, but this matrix differs from the first."))
        matrices = spherical(matrices) if shape == "spherical" else matrices
        return cls(features, means, matrices[[0] * len(states)] if shape == "tied" else matrices, shape)

    def write(self) -> dict[str, Any]:
        return super().write() | {"shape": self.shape}

    @property
    def entries(self) -> tuple[Ints, Ints]:
        """The entry of the matrix that each column of the covariance table holds: variances first."""
        diagonal = np.arange(1 if self.shape == "spherical" else len(self.features))
        above = np.triu_indices(len(diagonal) if self.tilts else 0, 1)
        return np.concatenate([diagonal, above[0]]), np.concatenate([diagonal, above[1]])

    def tables(self, states: tuple[str, ...]) -> list[Table]:
        first, second = self.entries
        names = self.features
        columns: tuple[str | Message, ...] = (say("all dimensions"),)
        if len(first) >= len(names):
            pairs = zip(first, second, strict=True)
            columns = tuple(names[a] if a == b else f"{names[a]} × {names[b]}" for a, b in pairs)
        title = say("Variance") if len(columns) <= len(names) else say("Covariance")
        spread = self.covariances[:, first, second]
        shared = self.shape == "tied" and len(states) > 0
        return [
            Table("means", say("Mean"), states, names, self.means, "number", True),
            Table("covariances", title, (say("all states"),), columns, spread[:1], "number")
            if shared
            else Table("covariances", title, states, columns, spread, "number", True),
        ]

    def matrices(self, table: Any) -> Any:
        """A covariance table, or its locks, as a matrix for each state."""
        first, second = np.diag_indices(len(self.features)) if self.shape == "spherical" else self.entries
        matrices = np.zeros(self.covariances.shape, table.dtype)
        matrices[:, first, second] = matrices[:, second, first] = table
        return matrices

    def with_table(self, key: str, values: Floats, states: Sequence[str]) -> Self:
        if key == "means":
            return replace(self, means=values)
        matrices = self.matrices(values)
        for state, matrix in zip(states, matrices, strict=True):
            if fault := _fault(matrix):
                raise InputError(say("{state}: {cause}", state=state, cause=fault))
        return replace(self, covariances=matrices)

    def with_shape(self, shape: str) -> Self:
        matrices = self.covariances
        if shape == "diagonal":
            matrices = matrices * np.eye(len(self.features))
        elif shape == "spherical":
            matrices = spherical(matrices)
        elif shape == "tied" and len(matrices):
            matrices = np.repeat(matrices.mean(axis=0, keepdims=True), len(matrices), axis=0)
        return replace(self, covariances=matrices, shape=shape)

    def joined(self, other: Self) -> Self:
        whole = super().joined(other.with_shape(self.shape))
        if self.shape == "tied" and len(self.means):
            return replace(whole, covariances=self.covariances[[0] * len(whole.means)])
        return whole

    def pooled(self, states: list[int], shares: Floats) -> Self:
        means = with_average(self.means, states, shares)
        if self.shape == "tied":
            return replace(self, means=means)
        gaps = self.means[states] - means[states[0]]
        about_mean = self.covariances[states] + gaps[:, :, None] * gaps[:, None, :]
        covariances = with_average(self.covariances, states, shares, about_mean)
        return replace(self, means=means, covariances=covariances).with_shape(self.shape)

    def range_of(self, cell: Cell) -> tuple[tuple[float, float], float]:
        if cell.table == "means":
            return super().range_of(cell)
        a, b = (int(indices[cell.column]) for indices in self.entries)
        size = float(self.deviations[cell.row, a] * self.deviations[cell.row, b])
        return ((1e-3 * size, 1e100), 2 * size) if a == b else ((-size, size), size)

    def block(self, state: int, dimensions: Sequence[int]) -> Floats:
        return self.covariances[state][np.ix_(dimensions, dimensions)]

    def with_block(self, state: int, dimensions: Sequence[int], block: Floats, states: Sequence[str]) -> Self:
        """The other dimensions follow by a linear map, so the matrix stays valid."""
        old, where = self.covariances[state], np.ix_(dimensions, dimensions)
        if self.shape == "spherical":
            table = self.covariances[:, 0, :1].copy()
            table[state] = np.diag(block).mean()
            return self.with_table("covariances", table, states)
        mapping = np.eye(len(old))
        mapping[where] = np.linalg.cholesky(block) @ np.linalg.inv(np.linalg.cholesky(old[where]))
        first, second = self.entries
        table = self.covariances[:, first, second]
        table[slice(None) if self.shape == "tied" else state] = (mapping @ old @ mapping.T)[first, second]
        return self.with_table("covariances", table, states)

    def width(self, state: int, visits: Floats) -> float:
        whitening = np.linalg.inv(np.linalg.cholesky(np.average(self.covariances, 0, visits)))
        return float(np.linalg.eigvalsh(whitening @ self.covariances[state] @ whitening.T)[0])

    def new_state(self, values: Values) -> Self:
        """At the observation furthest from every mean, or past the last mean if there is no data."""
        centre, spread = centre_and_spread(values)
        some = values[:: max(1, len(values) // 1000)]
        some = np.where(np.isnan(some), centre, some)
        if len(self.means):
            distances = np.array([(np.square(some - mean) / spread).sum(axis=1) for mean in self.means]).min(axis=0)
            past = self.means.max(axis=0) + 3 * np.sqrt(np.diag(self.covariances[-1]))
            centre = some[distances.argmax()] if len(some) else past
        matrices = self.covariances[-1:] if len(self.means) and not len(some) else self._from_variances(spread[None])
        return replace(self, means=centre[None], covariances=matrices.copy())

    def randomised(self, rng: np.random.Generator, values: Values, locked: dict[str, Bools]) -> Self:
        centre, spread = centre_and_spread(values)
        means = np.where(locked["means"], self.means, centre + np.sqrt(spread) * rng.normal(size=self.means.shape))
        kept = self.matrices(locked["covariances"]).any(axis=(1, 2))
        fresh = self._from_variances(spread[None])
        return replace(self, means=means, covariances=np.where(kept[:, None, None], self.covariances, fresh))

    def overlaps(self, state: int) -> Floats:
        between, gaps = (self.covariances + self.covariances[state]) / 2, self.means - self.means[state]
        own = np.linalg.slogdet(self.covariances)[1]
        with np.errstate(over="ignore", invalid="ignore"):  # only for states that are far apart
            distances = (gaps * np.linalg.solve(between, gaps[:, :, None])[:, :, 0]).sum(axis=1)
        distances[~np.isfinite(distances)] = np.inf
        return np.exp(-distances / 8 - np.linalg.slogdet(between)[1] / 2 + (own + own[state]) / 4)

    def sample(self, rng: np.random.Generator, states: Ints) -> Values:
        values = rng.normal(size=(len(states), len(self.features)))
        for state, factor in enumerate(np.linalg.cholesky(self.covariances)):
            steps = np.flatnonzero(states == state)
            values[steps] = self.means[state] + values[steps] @ factor.T
        return values
