"""A card whose tabs come from the family's views, each view made when it is first shown."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget

from ..common.card import Card
from ..common.controls import discard
from ..common.family_views import Tab
from ..common.scene import Intents, Scene
from ..drawing import painting
from ..drawing.canvas import View
from ..drawing.theme import colours


class TabbedCard(Card):
    region: str

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__()
        self.intents, self.scene = intents, scene
        self.stack = QStackedWidget()
        self.body.addWidget(self.stack, 1)
        self._views: dict[Tab, View] = {}
        self._unfilled: frozenset[str] = frozenset()
        self.tabs.chosen.connect(self.choose)
        self.fill.clicked.connect(self._toggle_filling)

    def all_tabs(self) -> tuple[Tab, ...]:
        raise NotImplementedError

    @property
    def tab(self) -> Tab:
        offered = self.offered()
        wanted = [tab for tab in offered if tab.key == self.scene.viewing.tabs.get(self.region)]
        return (wanted or [tab for tab in offered if tab.preferred(self.scene.document)] or offered)[0]

    @property
    def view(self) -> View:
        tab = self.tab
        if tab not in self._views:
            self._views[tab] = tab.make(self.intents, self.scene)
            self._views[tab].setAccessibleName(self._views[tab].accessibleName() or tab.title())
            self.stack.addWidget(self._views[tab])
        return self._views[tab]

    def offered(self) -> list[Tab]:
        return [tab for tab in self.all_tabs() if tab.offered(self.scene.document)]

    def choose(self, key: str) -> None:
        self.intents.view(tabs={**self.scene.viewing.tabs, self.region: key})

    def take_focus(self) -> None:
        target = self.view if self.view.focusPolicy() & Qt.FocusPolicy.TabFocus else self.tabs.buttons[self.tab.key]
        target.setFocus(Qt.FocusReason.TabFocusReason)
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)

    def _toggle_filling(self) -> None:
        viewing = self.scene.viewing
        filled = viewing.regions == (self.region,)
        self._unfilled = self._unfilled if filled else viewing.hidden
        self.intents.view(hidden=self._unfilled if filled else viewing.only(self.region).hidden)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """For a figure: the open tab, under its name."""
        title, rest = QRectF(box.left() + 4, box.top(), box.width() - 8, 28), box.adjusted(0, 31, 0, 0)
        painting.write(painter, title, self.tab.title(), colours().ink, 16, painting.LEFT, bold=True)
        title.setLeft(title.left() + painting.width_of(self.tab.title(), 16, bold=True) + 4)
        self.draw_content(painter, title, rest)

    def draw_content(self, painter: QPainter, header: QRectF, box: QRectF) -> None:
        self.view.export(painter, box)

    def show_scene(self, scene: Scene) -> None:
        if scene.opening != self.scene.opening or scene.document.model.family != self.scene.document.model.family:
            # They leave the stack as they are deleted. Removing one would hand it to Python, which could then
            # delete it in the middle of deleting its child.
            for view in self._views.values():
                discard(view)
            self._views = {}
        self.scene = scene
        self.fill.setChecked(scene.viewing.regions == (self.region,))
        self.tabs.offer({tab.key: tab.title() for tab in self.offered()}, self.tab.key)
        self.stack.setCurrentWidget(self.view)
        self.view.show_scene(scene)
