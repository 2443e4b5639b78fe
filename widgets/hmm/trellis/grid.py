"""Where the trellis' rows and columns fall on the screen, at any zoom."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from ...drawing import painting

WIDEST_COLUMN = 230.0
ROOMY_COLUMN = 84.0
AXIS_HEIGHT = 17.0
OVERVIEW_HEIGHT = 16.0
LEAST_CELL_HEIGHT = 13.0
LEAST_SIDE = 16.0


@dataclass(frozen=True)
class Window:
    """The steps in view. Step t covers t to t + 1."""

    first: float
    span: float

    def within(self, steps: int) -> "Window":
        span = min(max(self.span, min(3.0, steps)), steps)
        return Window(min(max(self.first, 0.0), steps - span), span)

    def holds(self, step: int) -> bool:
        return self.first <= step and step + 1 <= self.first + self.span + 1e-6


class Grid:
    def __init__(
        self, box: QRectF, steps: int, names: tuple[str, ...], window: Window | None, strip_height: float
    ) -> None:
        self.steps, self.states = steps, len(names)
        widest = max((painting.width_of(name, 15, bold=True) for name in names[:64]), default=0.0)
        left = box.left() + min(max(widest + 20, 54), 128)
        self.window = (window or Window(0, steps)).within(steps)
        zoomed = self.window.span < steps
        width = min(max(box.right() - 8 - left, LEAST_SIDE), WIDEST_COLUMN * self.window.span)
        bottom = max(
            box.bottom() - AXIS_HEIGHT - (OVERVIEW_HEIGHT + 3) * zoomed, box.top() + strip_height + 8 + LEAST_SIDE
        )
        self.strip = QRectF(left, box.top() + 4, width, strip_height)
        self.plot = QRectF(QPointF(left, self.strip.bottom() + 4), QPointF(left + width, bottom))
        self.gutter = QRectF(box.left() + 4, self.plot.top(), left - box.left() - 8, self.plot.height())
        self.axis = QRectF(left, bottom, width, AXIS_HEIGHT)
        self.overview = QRectF(left, self.axis.bottom() + 1, width, OVERVIEW_HEIGHT) if zoomed else None
        self.column = width / self.window.span
        self.row = self.plot.height() / self.states
        self.begin = max(0, math.floor(self.window.first))
        self.stop = min(steps, math.ceil(self.window.first + self.window.span - 1e-9))
        self._origin = self.x(0), self.y(0)
        # A circle where there is room, and otherwise a pill that still holds a number.
        height = min(self.row * (0.7 if self.row > 40 else 0.82), self.column * 0.62, 66)
        self._first_cell = painting.around(self.centre(0, 0), max(height, min(self.column * 0.64, 62)), height)

    @property
    def detail(self) -> float:
        """0 for the heat map, 1 for cells, and between them as one fades into the other."""
        return 0.0 if self.row < LEAST_CELL_HEIGHT else min(max((self.column - 26) / 12, 0.0), 1.0)

    def edge(self, step: float) -> float:
        return self.plot.left() + (step - self.window.first) * self.column

    def x(self, step: float) -> float:
        return self.edge(step + 0.5)

    def y(self, state: int) -> float:
        return self.plot.top() + (state + 0.5) * self.row

    def centre(self, step: int, state: int) -> QPointF:
        return QPointF(self._origin[0] + step * self.column, self._origin[1] + state * self.row)

    def cell(self, step: int, state: int) -> QRectF:
        return self._first_cell.translated(step * self.column, state * self.row)

    def band(self, step: int) -> QRectF:
        """A step's whole column, with its observation."""
        width, top = max(4.0, min(self.column, 124)), self.strip.top() - 3
        return QRectF(self.x(step) - width / 2, top, width, self.plot.bottom() - top)

    def observation(self, step: int) -> QRectF:
        return painting.around(QPointF(self.x(step), self.strip.center().y()), min(self.column - 4, 96), 26)

    def time_at(self, x: float) -> float:
        return self.window.first + (x - self.plot.left()) / self.column

    def overview_time_at(self, x: float) -> float:
        return (x - self.plot.left()) / self.plot.width() * self.steps

    def step_at(self, x: float) -> int:
        return min(max(int(self.time_at(x)), 0), self.steps - 1)

    def state_at(self, y: float) -> int:
        return min(max(int((y - self.plot.top()) / self.row), 0), self.states - 1)
