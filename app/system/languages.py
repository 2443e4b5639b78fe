"""The languages of the window, through Qt's translators."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...resources import TRANSLATIONS

LANGUAGES = {"en": "English", "zh": "简体中文"}
"""Each under its own name, so that it can be found by someone who reads no other."""


def system_language() -> str:
    spoken = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((name for name in spoken if name in LANGUAGES), "en")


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
