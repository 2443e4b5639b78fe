"""A Q over paths, as the studies see it."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np

from ...base.arrays import Floats, log, times_log
from ...base.messages import SILENCE, InputError, Message, from_log, say
from ...model import terms
from ...model.document import Cell
from ...model.editing.rows import room_beside, with_probabilities
from ...runs.evidence import MOST_COORDINATES, Evidence
from ...runs.profile import Profile
from ...runs.subject import Listing, Memo, RowTerms, Subject, Terrain, Unavailable
from ...studies.gap import StepGaps
from ..kernels import ascend, halves
from ..kernels.chain import Chain, Impossible
from ..model.hmm import Hmm
from .distributions import PathQ, Product
from .gaps import first_fault, step_gaps
from .lattice import all_paths
from .maximising import maximised

LANDSCAPE_SWEEPS = 60


def parameter_name(model: Hmm, cell: Cell) -> Message:
    table = model.tables[cell.table]
    row, column = table.rows[cell.row], table.columns[cell.column]
    if cell.table == "start":
        return say("p({state})", state=column) if model.transition is None else say("p({state} first)", state=column)
    if table.kind == "probability":
        return say("p({outcome} | {state})", outcome=column, state=row)
    return say("{table} of {column} in {state}", table=table.title, column=column, state=row)


class Paths(Subject):
    model: Hmm

    def __init__(self, model: Hmm, q: PathQ) -> None:
        self.model, self.q, self.observed, self.rows = model, q, q.observed, q.observed.numbers

    @property
    def key(self) -> tuple[object, ...]:
        return super().key, len(self.observed.data.values)  # a prefix is another subject

    @cached_property
    def chain(self) -> Chain:
        return self.observed.chain(self.model)

    def single(self, index: int) -> "Paths":
        return Paths(self.model, self.q.only(index))

    def _log_evidences(self, memo: Memo) -> Floats:
        return memo(("log evidences", self.key), lambda: halves.log_evidences(self.chain))

    def evidence(self, memo: Memo) -> Evidence:
        joint = self.observed.expected_log_joint(self.model, self.q.statistics())
        return Evidence.of(float(self._log_evidences(memo).sum()), joint, self.q.entropy())

    def by_row(self, memo: Memo) -> RowTerms:
        ceilings, gaps = (
            self._log_evidences(memo),
            np.add.reduceat(step_gaps(self.q, self.model), self.chain.offsets[:-1]),
        )
        return RowTerms(ceilings, ceilings - gaps, gaps)

    def listing(self, memo: Memo) -> Listing:
        steps, states = self.chain.steps, self.chain.states
        if (paths := all_paths(steps, states)) is None:
            count = from_log(steps * math.log(states), 2)
            raise Unavailable(
                say("There are {count} paths, too many to list. Shorten the sequence to see them.", count=count)
            )
        return Listing(paths, self.q.log_probability(0, paths), self.chain.log_joints(paths))

    def gap(self, memo: Memo) -> StepGaps:
        gaps = step_gaps(self.q, self.model)
        fault = first_fault(self.q.beliefs(), self.observed, self.model) if np.isinf(gaps).any() else None
        return StepGaps(gaps, fault.message if fault else SILENCE)

    def terrain(self, memo: Memo) -> Terrain:
        if not isinstance(self.q, Product):
            raise Unavailable(say("Only a Q that is a product over the steps has coordinates to choose from."))
        if self.q.values.size > MOST_COORDINATES:
            raise Unavailable(say("A landscape is drawn for up to {most} steps × states.", most=MOST_COORDINATES))
        return PathTerrain(self.q, self.chain, memo(("other starts", self.key), self._starts))

    def _starts(self) -> Floats:
        starts = [Product.starting(self.observed, self.model, start).values for start in ("viterbi", "uniform")]
        return np.array([*starts, halves.smooth(self.chain).posterior])

    def suggested_cell(self) -> Cell:
        """The one that an M-step would move most, among the emissions if it moves those."""
        old, new = self.model.tables, maximised(self.observed, self.model, self.q.statistics()).tables
        best = self.model.emission.table_keys[0]
        keys = [best, *(key for key in old if old[key].kind == "probability" and old[key].values.shape[1] > 1)]
        key = next((key for key in keys if not self.model.locked[key].all() and old[key].values.size > 1), best)
        inside = (old[key].values > 0) & (new[key].values > 0) & (new[key].values != 1)
        moves = np.abs(new[key].values - old[key].values) + 1e3 * inside * (old[key].kind == "probability")
        return Cell(key, *map(int, np.unravel_index(moves.argmax(), moves.shape)))

    def _range(self, cell: Cell) -> tuple[tuple[float, float], float]:
        """A parameter's limits, and a change that is large for it."""
        table = self.model.tables[cell.table]
        row, value = table.values[cell.row], float(table.values[cell[1:]])
        if table.kind == "probability":
            held = self.model.locked[cell.table][cell.row].copy()
            held[cell.column] = False
            if held.sum() == len(row) - 1:
                held[:] = False  # a row that is locked whole can still be looked at
            if len(row) == 1:
                raise Unavailable(say("This probability is alone in its row, so it is always 1."))
            return (0.0, max(value, room_beside(row, held).item())), 1.0
        return self.model.emission.range_of(cell)

    def profile(self, cell: Cell, memo: Memo) -> Profile:
        model, counts, entropy = self.model, self.q.statistics(), self.q.entropy()
        table = model.tables.get(cell.table)
        if table is None or cell.row >= len(table.rows) or cell.column >= len(table.columns):
            raise Unavailable(say("That parameter is no longer in the model."))
        held = model.locked[cell.table][cell.row]
        locked = bool(held[cell.column] or (table.kind == "probability" and (~held).sum() == 1))
        held = held & (np.delete(~held, cell.column).any())

        def model_at(value: float) -> Hmm:
            if value == table.values[cell[1:]]:
                return model
            values = table.values.copy()
            values[cell[1:]] = value
            if table.kind == "probability":
                values[cell.row] = with_probabilities(values[cell.row], [cell.column], np.array([value]), held)
            return model.with_table(cell.table, values)

        def along(measure: Callable[[Hmm], float]) -> Callable[[float], float]:
            def at(value: float) -> float:
                try:
                    return measure(model_at(value))
                except (InputError, Impossible):
                    return -math.inf

            return lru_cache(8)(at)

        return Profile(
            parameter_name(model, cell),
            float(table.values[cell[1:]]),
            *self._range(cell),
            model_at,
            along(lambda moved: float(halves.log_evidences(self.observed.chain(moved)).sum())),
            along(lambda moved: self.observed.expected_log_joint(moved, counts) + entropy),
            locked,
        )


class PathTerrain(Terrain):
    def __init__(self, q: Product, chain: Chain, starts: Floats) -> None:
        self.model, self.chain, self.shape, self._starts = q.model, chain, q.values.shape, starts
        self._data = q.observed.data
        self.place, (steps, states) = q.values.ravel(), self.shape
        self.seconds = 1e-9 * LANDSCAPE_SWEEPS / 2 * steps * (30 + 12 * states + states**2 / 2)
        # The two steps in a row that the posterior is least sure of.
        posterior = starts[-1]
        doubts = 1 - posterior.max(axis=1)
        step = int((doubts[:-1] * doubts[1:] + 1e-3 * doubts[:-1]).argmax()) if steps > 1 else 0
        state = int(posterior[step].argmax())
        following = (
            state if steps > 1 and posterior[step + 1, state] > 0.05 else int(posterior[step + (steps > 1)].argmax())
        )
        other = (step + 1) * states + following if steps > 1 else (state + 1) % states
        self.suggested = step * states + state, other

    def names(self) -> dict[int, Message]:
        steps, states = self.shape
        times = (terms.when(self._data, 0, step) for step in range(steps))
        names = (say("Q({when} is {state})", when=at, state=name) for at in times for name in self.model.names)
        return dict(enumerate(names)) if states > 1 and steps * states > 2 else {}

    def starts(self) -> Floats:
        return self._starts.reshape(len(self._starts), -1)

    def moved(self, places: Floats, coordinates: tuple[int, int], values: Floats) -> Floats:
        beliefs, (steps, states) = places.reshape(-1, *self.shape).copy(), np.divmod(coordinates, self.shape[1])
        for step in set(steps.tolist()):
            here = steps == step
            beliefs[:, step] = with_probabilities(beliefs[:, step], states[here].tolist(), values[:, here])
        beliefs[(np.abs(beliefs[:, steps].sum(axis=2) - 1) > 1e-9).any(axis=1)] = np.nan
        return beliefs.reshape(len(places), -1)

    def climbed(self, places: Floats, held: tuple[int, int]) -> Floats:
        """Each place is a sequence of its own."""
        (steps, states), chain = self.shape, self.chain
        copies = chain._replace(rows=np.tile(chain.rows, len(places)), offsets=np.arange(len(places) + 1) * steps)
        beliefs, mask, pulls = places.reshape(-1, states).copy(), np.zeros(self.shape, bool), ascend.pulls_of(chain)
        mask.flat[list(held)] = True
        for _ in range(LANDSCAPE_SWEEPS):
            if ascend.sweep(copies, pulls, beliefs, mask) <= 1e-5:
                break
        return beliefs.reshape(len(places), -1)

    def heights(self, places: Floats) -> Floats:
        beliefs, chain = places.reshape(-1, *self.shape), self.chain
        moves = chain.log_moves[:, : chain.states]
        logs = chain.log_emitted[chain.rows] - log(np.where(beliefs > 0, beliefs, 1.0))
        logs[:, 0] += chain.log_start
        logs[:, -1] += chain.log_end
        arriving = beliefs[:, :-1] @ np.where(moves > -np.inf, moves, 0.0)
        logs[:, 1:] += np.where(beliefs[:, :-1] @ (moves == -np.inf) > 0, -np.inf, arriving)
        return times_log(beliefs, logs).sum(axis=(1, 2))
