"""A card whose tabs come from the family's kit, each view made when it is first shown."""

from PySide6.QtWidgets import QStackedWidget

from ..canvas import View
from ..card import Card
from ..kit import Tab
from ..scene import Intents, Scene


class TabbedCard(Card):
    region: str

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__()
        self.intents, self.scene = intents, scene
        self.stack = QStackedWidget()
        self.body.addWidget(self.stack, 1)
        self._views: dict[Tab, View] = {}
        self.tabs.chosen.connect(self.choose)

    def all_tabs(self) -> tuple[Tab, ...]:
        raise NotImplementedError

    @property
    def tab(self) -> Tab:
        offered = self._offered()
        wanted = [tab for tab in offered if tab.key == self.scene.viewing.tabs.get(self.region)]
        return (wanted or [tab for tab in offered if tab.preferred(self.scene.document)] or offered)[0]

    @property
    def view(self) -> View:
        tab = self.tab
        if tab not in self._views:
            self._views[tab] = tab.make(self.intents, self.scene)
            self.stack.addWidget(self._views[tab])
        return self._views[tab]

    def _offered(self) -> list[Tab]:
        return [tab for tab in self.all_tabs() if tab.offered(self.scene.document)]

    def choose(self, key: str) -> None:
        self.intents.view(tabs={**self.scene.viewing.tabs, self.region: key})

    def show_scene(self, scene: Scene) -> None:
        if scene.opening != self.scene.opening or scene.document.model.family != self.scene.document.model.family:
            for view in self._views.values():
                self.stack.removeWidget(view)
                view.deleteLater()
            self._views = {}
        self.scene = scene
        self.tabs.offer({tab.key: tab.title() for tab in self._offered()}, self.tab.key)
        self.stack.setCurrentWidget(self.view)
        self.view.show_scene(scene)
