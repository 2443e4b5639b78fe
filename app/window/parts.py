"""What lasts as long as the window does, while its widgets come and go."""

from dataclasses import dataclass

from PySide6.QtWidgets import QMainWindow

from ..documents.files import Files
from ..documents.lesson_session import LessonSession
from .appearance import Appearance
from .controller import Controller


@dataclass(frozen=True)
class Parts:
    window: QMainWindow
    controller: Controller
    files: Files
    lesson_session: LessonSession
    appearance: Appearance
