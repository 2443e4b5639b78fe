"""The languages of the window, through Qt's translators."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase

from ...resources import TRANSLATIONS

LANGUAGES = {"en": "English", "zh": "简体中文"}
"""Each under its own name, so that it can be found by someone who reads no other."""


def system_language() -> str:
    spoken = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((name for name in spoken if name in LANGUAGES), "en")


def missing_font(language: str) -> str:
    """In English, since nothing else could be read."""
    if language == "zh" and not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        return "Chinese needs a font that this computer lacks. On Debian or Ubuntu: sudo apt install fonts-noto-cjk"
    return ""


def speak(language: str) -> None:
    """Holds for the widgets that are made from now on."""
    application = QCoreApplication.instance()
    assert application
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    if language == "zh":
        qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_zh_CN", qts), ("zh_CN", str(TRANSLATIONS))):
            translator = QTranslator(application)
            translator.load(name, folder)
            application.installTranslator(translator)
