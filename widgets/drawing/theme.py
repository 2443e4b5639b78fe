"""Named colours and type, in light and dark."""

import re
from dataclasses import dataclass, fields
from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from ...resources import FONTS

FAMILY = "Source Sans 3"
CHINESE_FAMILIES = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI")
"""Named, or the system might choose the Japanese forms of the same characters."""
# The first are Okabe and Ito's colours for colour-blind viewers, less the two that stand for ELBO and KL.
STATE_COLOURS = ("#e69f00", "#cc79a7", "#009e73", "#56b4e9", "#8064b5", "#a6a118", "#a5683f", "#2aa7b0", "#77859c")


@dataclass(frozen=True, eq=False)
class Theme:
    window: QColor
    card: QColor
    well: QColor
    line: QColor
    faint: QColor
    muted: QColor
    ink: QColor
    accent: QColor
    elbo: QColor
    kl: QColor
    good: QColor
    warning: QColor
    error: QColor
    focus: QColor
    positive: QColor
    negative: QColor


def _theme(colours: str) -> Theme:
    return Theme(*(QColor(f"#{colour}") for colour in colours.split()))


# fmt: off
THEMES = {
    #                window card   well   line   faint  muted  ink    accent elbo   kl
    "light": _theme("f1f3f7 ffffff f2f4f8 dde2ea 98a2b6 5b6780 1b2230 0072b2 0072b2 c85500 "
                    # good  warn   error  focus  plus   minus
                    "00835f a86500 c62f3e e69f00 7b4f9d 1f8f8b"),
    "dark": _theme("12161d 1b212b 242c38 333d4c 66738a 9ca9bf e9edf4 4aa8e8 56b4e9 f28c45 "
                   "3cc79d e8ad4a f2737f f0b03a b48ad6 4cc4be"),
}
# fmt: on
_current, _zoom = [THEMES["light"]], [1.0]


def colours() -> Theme:
    return _current[0]


def zoom() -> float:
    """How much larger than usual all type and lines are."""
    return _zoom[0]


def px(length: float) -> int:
    """For a widget's size. What is painted needs none of this, since its painter is scaled."""
    return round(length * _zoom[0])


def mix(base: QColor, other: QColor, amount: float) -> QColor:
    return _mixed(base.rgb(), other.rgb(), round(100 * min(max(amount, 0.0), 1.0)))


@lru_cache(8192)
def _mixed(base: int, other: int, percent: int) -> QColor:
    pairs = ((base >> shift & 255, other >> shift & 255) for shift in (16, 8, 0))
    return QColor(*(round(start + (end - start) * percent / 100) for start, end in pairs))


def tint(colour: QColor, amount: float) -> QColor:
    """Opaque: so much of the colour over a card."""
    return mix(colours().card, colour, amount)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor.fromRgba(round(255 * min(max(opacity, 0.0), 1.0)) << 24 | colour.rgb() & 0xFFFFFF)


@cache
def state_colour(node_id: int) -> QColor:
    if node_id < len(STATE_COLOURS):
        return QColor(STATE_COLOURS[node_id])
    return QColor.fromHslF(node_id * 0.381966 % 1, 0.55, 0.48).toRgb()


def state_ink(node_id: int) -> QColor:
    """A state's colour, with enough contrast for text."""
    return mix(state_colour(node_id), colours().ink, 0.18)


def sign_colour(value: float) -> QColor:
    return colours().positive if value >= 0 else colours().negative


@cache
def font(size: float = 14, *, bold: bool = False) -> QFont:
    """`size` is in pixels."""
    made = QFont([FAMILY, *CHINESE_FAMILIES])
    made.setPixelSize(max(2, round(size)))  # a subscript of less would have no size
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


_SHEET = """
QMainWindow, QStatusBar, QDialog {{ background: {window}; }}
QStatusBar::item {{ border: none; }}
QMenuBar {{ background: {card}; color: {muted}; padding: 2px 6px 0; }}
QMenuBar::item {{ padding: 3px 8px; border-radius: 4px; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {soft}; color: {ink}; }}
QMenu {{ background: {card}; border: 1px solid {line}; padding: 4px; }}
QMenu::item {{ padding: 4px 22px 4px 12px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px 6px; }}
QToolTip {{ background: {ink}; color: {card}; border: none; padding: 4px 6px; }}
#bar {{ background: {card}; border-bottom: 1px solid {line}; }}
#card {{ background: {card}; border: 1px solid {line}; border-radius: 7px; }}
#toast {{ background: {ink}; color: {card}; border-radius: 6px; padding: 7px 11px; }}
QSplitter::handle {{ background: transparent; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="error"] {{ color: {error}; }}
QLabel[role="warning"] {{ color: {warning}; }}
QLabel[role="good"] {{ color: {good}; }}
QLabel[role="keys"] {{ color: {accent}; }}
#backdrop {{ background: {window}; }}
QListWidget {{ border: 1px solid {line}; border-radius: 5px; outline: none; }}
QListWidget::item {{ padding: 3px; }}
QListWidget::item:selected {{ background: {soft}; color: {ink}; }}
QLineEdit, QPlainTextEdit, QComboBox, QDoubleSpinBox {{
    background: {card}; border: 1px solid {line}; border-radius: 5px; padding: 2px 6px;
    selection-background-color: {accent}; selection-color: {card};
}}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus, #title:focus {{ border-color: {accent}; }}
QLineEdit[wrong="true"], QPlainTextEdit[wrong="true"] {{ border-color: {error}; }}
#title {{ border-color: transparent; }}
#title:hover:!focus {{ border-color: {line}; }}
QComboBox {{ padding-right: 22px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 0; }}
QComboBox QAbstractItemView {{
    background: {card}; border: 1px solid {line}; outline: none;
    selection-background-color: {soft}; selection-color: {ink};
}}
QPushButton {{ background: {card}; color: {muted}; border: 1px solid {line}; border-radius: 11px; padding: 2px 10px; }}
QPushButton:hover, QPushButton:focus, QPushButton:default {{ border-color: {accent}; color: {ink}; outline: none; }}
QPushButton[role="due"] {{ border: 1px dashed {accent}; color: {accent}; }}
QPushButton:checked {{ background: {soft}; border-color: {accent}; color: {accent}; }}
QPushButton:disabled {{ color: {faint}; }}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton[role="primary"] {{ background: {accent}; border-color: {accent}; color: {card}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QDialogButtonBox QPushButton {{ padding: 4px 14px; color: {ink}; }}
QDialog QPushButton:disabled {{ background: {card}; border-color: {line}; color: {faint}; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {faint}; border-radius: 2px; background: {card}; }}
QScrollArea, QTableView, QHeaderView, #page {{ background: {card}; border: none; outline: none; }}
QScrollBar {{ background: transparent; width: 9px; height: 9px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 1px; min-height: 24px; min-width: 24px; }}
QScrollBar::handle:hover {{ background: {faint}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSlider {{ min-height: 22px; }}
QSlider::groove:horizontal {{ height: 4px; background: {line}; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {accent}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    background: {card}; border: 2px solid {accent}; width: 12px; margin: -6px 0; border-radius: 7px;
}}
QSlider::handle:horizontal:disabled {{ border-color: {line}; }}
QProgressBar {{ background: {line}; border: none; border-radius: 2px; max-height: 4px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 2px; }}
"""


def apply(application: QApplication, name: str, magnification: float = 1.0) -> None:
    """Colours change at once. A new magnification takes hold in widgets that are made afterwards."""
    theme = _current[0] = THEMES[name]
    _zoom[0] = magnification
    if application.font().family() != FAMILY:
        for file in sorted(FONTS.glob("*.ttf")):
            QFontDatabase.addApplicationFont(str(file))
        application.setStyle("Fusion")
    application.setFont(font(px(14)))
    palette, role = QPalette(theme.card, theme.window), QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), theme.ink),
        ((role.Base, role.HighlightedText), theme.card),
        ((role.Highlight, role.Link), theme.accent),
        ((role.PlaceholderText,), theme.faint),
    ):
        for each in roles:
            palette.setColor(each, colour)
    application.setPalette(palette)
    names = {part.name: getattr(theme, part.name).name() for part in fields(theme)}
    sheet = _SHEET.format(soft=tint(theme.accent, 0.13).name(), **names)
    # Rounded down, since a corner whose radius is over half the height is not rounded at all.
    application.setStyleSheet(re.sub(r"\d+(?=px)", lambda size: str(max(1, int(int(size[0]) * magnification))), sheet))
