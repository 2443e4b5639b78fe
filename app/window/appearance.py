"""Theme, text size and language, which are remembered, and whether the window is presenting."""

from PySide6.QtCore import QObject, QSettings, QSize, Signal
from PySide6.QtWidgets import QApplication

from ...widgets.drawing import theme
from ..system.languages import LANGUAGES, speak, system_language

TEXT_SIZES = (0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
SCENE, CROWDED_SCENE = QSize(860, 555), QSize(1020, 690)
"""The least room, before zooming, that a presented scene needs."""
LEAST_SCENE, LEAST_WINDOW = QSize(760, 500), QSize(1020, 560)
"""Text stops growing where the widgets would no longer fit the screen."""


class Appearance(QObject):
    recoloured = Signal()
    changed = Signal()
    """Widgets have to be made anew."""

    def __init__(self, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.theme = "dark" if settings.value("theme") == "dark" else "light"
        self.chosen_language = str(settings.value("language")) if settings.value("language") in tuple(LANGUAGES) else ""
        """Empty to follow the system."""
        self._sizes = {
            False: next((size for size in TEXT_SIZES if str(size) == str(settings.value("text"))), 1.0),
            True: 1.0,
        }
        self._screen: QSize | None = None
        self._scene = SCENE
        speak(self.language)
        self._apply()

    @property
    def language(self) -> str:
        return self.chosen_language or system_language()

    @property
    def presenting(self) -> bool:
        return self._screen is not None

    def _apply(self) -> None:
        application, screen = QApplication.instance(), self._screen
        assert isinstance(application, QApplication)
        scene = self._scene
        fitted = max(1.0, min(screen.width() / scene.width(), screen.height() / scene.height())) if screen else 1.0
        room, least = screen or application.primaryScreen().availableSize(), LEAST_SCENE if screen else LEAST_WINDOW
        most = max(1.0, min(room.width() / least.width(), room.height() / least.height()))
        self._is_largest = fitted * self._sizes[self.presenting] >= most
        theme.apply(application, self.theme, round(min(fitted * self._sizes[self.presenting], most), 2))

    def set_theme(self, name: str) -> None:
        self.theme = name
        self._settings.setValue("theme", name)
        self._apply()
        self.recoloured.emit()

    def set_language(self, language: str) -> None:
        self.chosen_language = language
        self._settings.setValue("language", language)
        speak(self.language)
        self.changed.emit()

    def change_text_size(self, by: int) -> None:
        """By 0, back to the usual. A presentation has a size of its own."""
        if by > 0 and self._is_largest:
            return
        index = TEXT_SIZES.index(self._sizes[self.presenting]) + by if by else TEXT_SIZES.index(1.0)
        self._sizes[self.presenting] = TEXT_SIZES[min(max(index, 0), len(TEXT_SIZES) - 1)]
        self._settings.setValue("text", str(self._sizes[False]))
        self._apply()
        self.changed.emit()

    def make_room(self, *, crowded: bool) -> None:
        scene, self._scene = self._scene, CROWDED_SCENE if crowded else SCENE
        if self.presenting and scene is not self._scene:
            self._apply()
            self.changed.emit()

    def present(self, screen: QSize | None) -> None:
        """On a screen of this size or, with None, no longer."""
        self._screen = screen
        self._apply()
        self.changed.emit()
