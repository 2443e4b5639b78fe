"""What a frame offers for study: some rows of data, a model, and a Q over their hidden variables."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from ..base.arrays import Floats, Ints
from ..base.messages import InputError, Message, say
from ..model import terms
from ..model.document import Cell, Data
from .evidence import Evidence
from .profile import Profile

T = TypeVar("T")
MOST_REMEMBERED = 8


class Unavailable(InputError):
    """A study cannot be made of this subject, for the reason given."""


class Memo:
    """Keeps the few costly things that the frames of one run have in common."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Any] = {}

    def __call__(self, key: Hashable, compute: Callable[[], T]) -> T:
        self._kept[key] = value = self._kept.pop(key) if key in self._kept else compute()
        if len(self._kept) > MOST_REMEMBERED:
            del self._kept[next(iter(self._kept))]
        return value


class Listing(NamedTuple):
    """Every configuration of one row's hidden variables."""

    configurations: Ints
    """Each variable's state, or 1 for a unit that is on."""
    log_q: Floats
    log_joint: Floats
    units: tuple[str, ...] = ()
    """Empty for a path."""


class Terrain(ABC):
    """One row's ELBO as a function of Q's coordinates. `places` have a row of all coordinates for each Q."""

    place: Floats
    """Where Q stands."""
    suggested: tuple[int, int]
    """Two coordinates that are worth a look."""
    seconds: float
    """Roughly what it takes to climb from one place."""
    normalised = True
    """False if the heights still have log Z in them."""

    @abstractmethod
    def names(self) -> dict[int, Message]:
        """Of the coordinates that can move."""

    def span(self, coordinate: int) -> tuple[float, float]:
        return 0.0, 1.0

    @abstractmethod
    def starts(self) -> Floats:
        """A few places, far apart, that do not depend on where Q stands."""

    def moved(self, places: Floats, coordinates: tuple[int, int], values: Floats) -> Floats:
        """With two coordinates set. NaN throughout where no Q has those values."""
        places = places.copy()
        places[:, coordinates] = values
        return places

    @abstractmethod
    def climbed(self, places: Floats, held: tuple[int, int]) -> Floats:
        """With the other coordinates taken uphill as far as they go."""

    @abstractmethod
    def heights(self, places: Floats) -> Floats: ...


class Subject(ABC):
    model: Any
    rows: Sequence[int]
    """Their places in the document's data."""

    @property
    def key(self) -> Hashable:
        """Equal for two subjects of one run if only Q differs."""
        return self.model, len(self.rows), self.rows[0]

    def only(self, row: int, data: Data | None = None) -> "Subject":
        """`data` is the document's, which may have a name for the row."""
        if row not in self.rows:
            title = terms.title(data, row) if data is not None and data.name(row) else say("row {n}", n=row + 1)
            raise Unavailable(say("Learning has no Q for {row}: it is held out, or was not scored.", row=title))
        return self if len(self.rows) == 1 else self.single(list(self.rows).index(row))

    @abstractmethod
    def single(self, index: int) -> "Subject": ...

    @abstractmethod
    def evidence(self, memo: Memo) -> Evidence:
        """Summed over the rows, and exact."""

    @abstractmethod
    def by_row(self, memo: Memo) -> "RowTerms": ...

    @abstractmethod
    def suggested_cell(self) -> Cell:
        """A parameter that is worth a look."""

    @abstractmethod
    def profile(self, cell: Cell, memo: Memo) -> Profile: ...

    # Of a single row

    @abstractmethod
    def listing(self, memo: Memo) -> Listing: ...

    @abstractmethod
    def gap(self, memo: Memo) -> Any:
        """Where the KL lies, in the family's own terms."""

    @abstractmethod
    def terrain(self, memo: Memo) -> Terrain: ...


class RowTerms(NamedTuple):
    """For each row. NaN where a term is not available."""

    log_evidence: Floats
    elbo: Floats
    kl: Floats
    error: float | None = None
    """If the first two rest on an estimate of log Z, the half-width of its band."""


@dataclass(frozen=True, eq=False)
class Subjects:
    """Each is made only if a study asks for it."""

    shown: Callable[[], Subject]
    """What the Evidence panel describes."""
    every: Callable[[], Subject]
    """All the rows that the algorithm gives a Q."""
    gradients: Callable[[int], Any] | None = None
    """For stochastic gradients: so many estimates by each estimator, beside the truth."""
