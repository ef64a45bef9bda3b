"""Where the page's files are in the package."""

from pathlib import Path

GENERATED = Path(__file__).parent / "generated"
ICONS = Path(__file__).parent / "icons"
TRANSLATIONS = Path(__file__).parent / "translations"
