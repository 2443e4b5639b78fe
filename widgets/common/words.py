"""Translation, and keeping users' text as text."""

from html import escape

from PySide6.QtCore import QCoreApplication

from ...engine.base.messages import Message


def translated(template: str) -> str:
    """For words that are data, such as a bundled example's title."""
    return QCoreApplication.translate("elboroom", template)


def tr(template: str, /, **arguments: object) -> str:
    """A translated phrase with its {arguments} filled in. The template must be a literal."""
    return Message(template, arguments).render(translated)


def text(words: Message | str) -> str:
    """What the engine said, translated. Plain strings are users' own, and stay as they are."""
    return words.render(translated) if isinstance(words, Message) else words


def as_tooltip(plain: str) -> str:
    """Qt guesses whether a tooltip is HTML, so always make it so."""
    return f"<qt>{escape(plain).replace(chr(10), '<br>')}</qt>" if plain else ""


def as_menu_text(plain: str) -> str:
    return plain.replace("&", "&&").replace("\t", " ")
