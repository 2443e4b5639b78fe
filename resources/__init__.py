"""Files that ship with the application."""

from pathlib import Path

FONTS = Path(__file__).parent / "fonts"
ICON = Path(__file__).parent / "icons" / "elboroom.svg"
EXAMPLES = Path(__file__).parent / "examples"
FIRST_EXAMPLE = EXAMPLES / "three-decoders.json"
COURSE = Path(__file__).parent / "lessons" / "course.lesson"
TRANSLATIONS = Path(__file__).parent / "translations"
