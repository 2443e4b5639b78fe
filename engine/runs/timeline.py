"""Plays an iterative algorithm forwards, and backwards by checkpoint and replay."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any, Generic

import numpy as np

from ..base.arrays import Floats, byte_size
from ..base.messages import SILENCE, Message, joined, say
from ..base.progress import pulse
from ..model.document import Problem
from .algorithm import Iterative, Run, S
from .evidence import MOST_COORDINATES, Curve, Evidence, Mark, round_up
from .frame import Frame
from .interventions import Halt, SetQ
from .result import Ending, Stop

CHUNK_SECONDS = 0.01
HISTORY_BYTES = 128 << 20
MOST_CHECKPOINTS = 2048
MARKS_PER_DOUBLING = 128
FIRST_HORIZON = 200
MOST_HAND_MOVES = 200


def next_mark(step: int) -> int:
    """Evidence and convergence are measured at every step up to 256, then at 128 steps in each doubling."""
    stride = 1 << max(0, step.bit_length() - MARKS_PER_DOUBLING.bit_length())
    return (step // stride + 1) * stride


@dataclass(frozen=True)
class _Moment(Generic[S]):
    step: int
    before: S | None
    reached: S
    state: S
    """As `reached`, after any interventions at this step."""
    halt: int | None = None
    """The part after which the step was cut short."""
    by_hand: tuple[Mark, ...] = ()
    """The evidence as Q was dragged here."""


class Timeline(Run, Generic[S]):
    """An algorithm plus an ordered list of (step, intervention)."""

    def __init__(self, algorithm: Iterative[S], interventions: Iterable[tuple[int, Any]] = ()) -> None:
        self.algorithm, self.stride, self.endless = algorithm, algorithm.parts, algorithm.endless
        self.interventions = list(interventions)
        self._stopped: Stop | None = None
        self._limit = None if algorithm.endless else algorithm.step_limit
        self._stops_itself = self._records = self._interactive = True
        self._marks: list[Evidence] = []
        self._points: list[tuple[float, ...]] = []
        """x, log p(v), the ELBO, KL, and the sampled ELBO."""
        self._places: list[Floats | None] = []
        self._first = self._head = self._here = self._arrive(0, None, algorithm.start())
        self._checkpoints = [self._first]
        self._checkpoint_bytes = 0
        self._checkpoint_spacing_seconds = 0.002
        self._unsaved_seconds = 0.0
        self._chunk_steps = 1

    # The cursor

    def cursor_after(self, step: int) -> int:
        return self.algorithm.opening - 1 + step * self.stride

    def _step_at(self, cursor: int) -> int:
        return max(0, -(-(cursor - self.algorithm.opening + 1) // self.stride))

    @property
    def extent(self) -> int:
        if self.end is not None:
            return self.end
        return self.cursor_after(min(round_up(max(self._head.step, FIRST_HORIZON)), self._limit or 2**62))

    def approach(self, cursor: int) -> int:
        deadline = perf_counter() + CHUNK_SECONDS
        target = self._step_at(cursor)
        while self._head.step < target and self.end is None:
            self._extend(target)
            if perf_counter() > deadline:
                break
        return min(cursor, self.cursor_after(self._head.step))

    def _reach(self, cursor: int) -> int:
        while (reached := self.approach(cursor)) < cursor and self.end is None:
            pulse(reached / cursor)
        return reached

    def frame(self, cursor: int) -> Frame:
        reached = self._reach(cursor)
        moment = self._moment(self._step_at(reached))
        part = reached - self.cursor_after(moment.step - 1) if moment.step else reached
        if reached == self.cursor_after(moment.step) and moment.state is not moment.reached:
            frame = self.algorithm.frame(None, moment.state, part)
        else:
            frame = self.algorithm.frame(moment.before, moment.reached, min(part, moment.halt or part))
        if reached == self.end:
            caption = joined(self._ending(), frame.explanation.caption)
            frame = replace(frame, explanation=replace(frame.explanation, caption=caption))
            frame = replace(frame, problems=(*frame.problems, *self._unfinished()))
        x = moment.step - 1 + part / self.stride if moment.step else 0.0
        curve = self._curve(x, frame.reading.evidence)
        if moment.by_hand and x == moment.step:
            curve = self._hand_curve(moment.by_hand, curve)
        return replace(frame, cursor=reached, curve=curve)

    def state_at(self, cursor: int) -> S:
        """After the last whole step, with no evidence recorded on the way."""
        return self._moment(max(0, (cursor - self.algorithm.opening + 1) // self.stride)).state

    def refine(self) -> bool:
        return self.algorithm.refine()

    def intervene(self, cursor: int, intervention: Any) -> int:
        """Acts on the cursor's step and drops the future. Returns the cursor that shows the effect."""
        cursor = self._reach(cursor)
        step = self._step_at(cursor)
        moment, made = self._moment(step), [entry for entry in self.interventions if entry[0] <= step]
        if self.algorithm.halts and step and cursor < self.cursor_after(step):
            halt = Halt(min(cursor - self.cursor_after(step - 1), moment.halt or self.stride))
            moment, made = self._after(moment, halt), [*(entry for entry in made if entry[0] < step), (step, halt)]
        moment, self.interventions = self._after(moment, intervention), [*made, (step, intervention)]
        self._head = self._here = moment
        self._checkpoints = [kept for kept in self._checkpoints if kept.step < step] + [moment]
        self._first = self._checkpoints[0]
        self.end = self._stopped = None
        kept = self._points_up_to(step - 1.0)
        del self._points[kept:], self._places[kept:]
        self._record(moment)
        if self._limit is not None:
            self._limit = step + self.algorithm.step_limit
        return self.cursor_after(step)

    def finish(self, steps: int | None, *, evidence: bool) -> Ending:
        """Runs a new timeline to its end, keeping nothing for rewinding."""
        self._interactive, self._records, self._stops_itself = False, evidence, steps is None
        self._limit = self.algorithm.step_limit if steps is None else steps
        self._record(self._first)
        while self._head.step < self._limit and self.end is None:
            self._extend(self._limit)
        outcome = self.algorithm.outcome(self._head.state)
        found = outcome.problems
        outcome = replace(outcome, problems=lambda: found() + self._unfinished())
        marks = self._marks
        return Ending(outcome, self._stopped or "step limit", self._head.step, lambda: marks)

    def _ending(self) -> Message:
        return {
            "converged": say("Converged."),
            "step limit": say("Stopped at the step limit, not converged."),
            "diverged": say("Stopped: the run diverged."),
        }.get(self._stopped or "", SILENCE)

    def _unfinished(self) -> list[Problem]:
        if self._stopped != "step limit" or not self._stops_itself or self.algorithm.endless:
            return []
        message = say("The run reached its limit of {n} steps before it converged.", n=self._head.step)
        return [Problem("warning", message, kind="unconverged")]

    def _points_up_to(self, x: float) -> int:
        return bisect_right(self._points, x, key=lambda point: point[0])

    def _shifted(self, points: list[tuple[float, ...]]) -> Floats:
        shift = self.algorithm.curve_shift()
        return np.array(points).reshape(-1, 5) + np.array([0.0, shift, shift, 0.0, shift])

    def _hand_curve(self, marks: tuple[Mark, ...], curve: Curve) -> Curve:
        """While Q is in the hand, the curves follow its moves rather than the steps."""
        points = self._shifted([(*mark.evidence.point(x), mark.sampled) for x, mark in enumerate(marks)])[:, :4]
        x_range = (0.0, float(round_up(max(len(marks) - 1, 5), (1, 2, 5, 10))))
        return Curve(points, say("moves by hand"), x_range, trail=curve.trail)

    def _curve(self, x: float, now: Evidence | None) -> Curve:
        if not self._points:
            self._record(self._first)
        count = self._points_up_to(x) if now else 0
        points = self._shifted(self._points[:count])
        shown, sampled = points[:, :4], points[~np.isnan(points[:, 4])][:, ::4]
        trail = tuple(place for place in self._places[:count] if place is not None)
        if now and points[-1, 0] < x:
            shown = np.vstack([shown, now.point(x)])
        x_range = (0.0, float(round_up(max(x, 5), (1, 1.5, 2, 3, 4, 5, 7, 10))))
        return Curve(shown, self.algorithm.step_name, x_range, None, self.algorithm.staircase, sampled, trail)

    # Computing

    def _arrive(self, step: int, before: S | None, reached: S) -> _Moment[S]:
        moment = _Moment(step, before, reached, reached)
        for at, intervention in self.interventions:
            if at == step:
                moment = self._after(moment, intervention)
        return moment

    def _after(self, moment: _Moment[S], intervention: Any) -> _Moment[S]:
        algorithm = self.algorithm
        if isinstance(intervention, Halt):
            assert moment.before is not None
            halted = algorithm.halted(moment.before, moment.reached, intervention.part)
            return _Moment(moment.step, moment.before, halted, halted, intervention.part)
        state = algorithm.intervene(moment.state, intervention)
        if isinstance(intervention, SetQ):
            earlier = moment.by_hand or algorithm.marks(None, moment.state, shown=True)
            moves = (*earlier[-MOST_HAND_MOVES:], *algorithm.marks(None, state, shown=True))
            return replace(moment, state=state, by_hand=tuple(mark._replace(place=None) for mark in moves))
        return replace(moment, state=state, by_hand=())

    def _chunk(self, moment: _Moment[S], target: int) -> _Moment[S]:
        """Advances by about CHUNK_SECONDS. How the work is cut never changes a state."""
        pulse()
        stop = min(target, moment.step + self._chunk_steps, *(at for at, _ in self.interventions if at > moment.step))
        began = perf_counter()
        steps = stop - moment.step
        if self._interactive or self.algorithm.looks_back:
            before = self.algorithm.advance(moment.state, steps - 1) if steps > 1 else moment.state
            arrived = self._arrive(stop, before, self.algorithm.advance(before, 1))
        else:
            arrived = self._arrive(stop, None, self.algorithm.overwrite(moment.state, steps))
        seconds = perf_counter() - began
        self._unsaved_seconds += seconds
        if steps == self._chunk_steps or seconds > CHUNK_SECONDS:
            self._chunk_steps = max(1, int(steps * min(2.0, CHUNK_SECONDS / max(seconds, 1e-9))))
        return arrived

    def _extend(self, target: int) -> None:
        if self._interactive and not self._points:
            self._record(self._first)
        mark = next_mark(self._head.step)
        if not (self._records or self.algorithm.looks_back):
            mark = target
        moment = self._chunk(self._head, min(target, mark, self._limit or target))
        last = moment.step == self._limit
        stop = None
        if moment.step == mark or last:
            if moment.before is not None and moment.state is moment.reached:
                stop = self.algorithm.verdict(moment.before, moment.state)
            if stop == "converged" and not self._stops_itself and not last:
                stop = None
            stop = stop or ("step limit" if last else None)
        if moment.step == mark or last or moment.state is not moment.reached:
            self._record(moment)
        self._head, self._stopped = moment, stop
        self.end = self.cursor_after(moment.step) if stop else None
        if self._interactive and self._unsaved_seconds >= self._checkpoint_spacing_seconds:
            self._keep(moment)

    def _record(self, moment: _Moment[S]) -> None:
        if not self._records:
            return
        marks = self.algorithm.marks(moment.before, moment.reached, shown=self._interactive)
        if moment.state is not moment.reached:
            marks += self.algorithm.marks(None, moment.state, shown=self._interactive)
        if self._interactive:
            self._points += [(*mark.evidence.point(moment.step + mark.offset), mark.sampled) for mark in marks]
            places = (mark.place for mark in marks)
            self._places += [None if at is None or at.size > MOST_COORDINATES else at.flatten() for at in places]
        else:
            self._marks += [mark.evidence for mark in marks]

    def _keep(self, moment: _Moment[S]) -> None:
        self._unsaved_seconds = 0.0
        self._checkpoints.append(moment)
        self._checkpoint_bytes += byte_size(moment.state) + byte_size(moment.before)
        if self._checkpoint_bytes > HISTORY_BYTES or len(self._checkpoints) > MOST_CHECKPOINTS:
            self._checkpoints = self._checkpoints[::2]
            self._checkpoint_bytes //= 2
            self._checkpoint_spacing_seconds *= 2

    def _moment(self, step: int) -> _Moment[S]:
        checkpoint = self._checkpoints[bisect_right(self._checkpoints, step, key=lambda kept: kept.step) - 1]
        known = [moment for moment in (checkpoint, self._here, self._head) if moment.step <= step]
        self._here = max(known, key=lambda moment: moment.step)
        while self._here.step < step:
            self._here = self._chunk(self._here, step)
        return self._here
