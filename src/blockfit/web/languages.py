"""The languages that the page speaks. Each is a gettext catalogue that the scripts and the templates share."""

import json
import string
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path
from typing import Literal, SupportsFloat

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup

from blockfit.errors import BlockFitError
from blockfit.game.generator import seed_key
from blockfit.web.folders import GENERATED, TRANSLATIONS

PluralForms = dict[str, str]


@dataclass(frozen=True)
class Language:
    """`code` is its tag, as in `<html lang>`. `locale` decides how numbers and dates are written."""

    code: str
    locale: str
    catalogue: Catalog

    @cached_property
    def _locale(self) -> Locale:
        return Locale.parse(self.locale, sep="-")

    def _entry(self, english: str) -> Message | None:
        """A translation that is marked as fuzzy is only a tool's guess."""
        found = self.catalogue.get(english)
        return None if found is None or found.fuzzy else found

    def translated(self, english: str) -> str:
        """The message in this language, or in English if the catalogue lacks it."""
        found = self._entry(english)
        return found.string if found and isinstance(found.string, str) and found.string else english

    def markup(self, english: str, /, **values: object) -> Markup:
        """A template's message, which may hold tags. Its `{name}`s are filled in, and escaped."""
        return self._filled(self.translated(english), values)

    def plural_markup(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        """As `markup`, in the form that suits `{count}`."""
        found = self._entry(singular)
        form = found.string[c2py(self.catalogue.plural_expr)(count)] if found and found.string else ""
        return self._filled(form or (singular if count == 1 else plural), {"count": count, **values})

    def _filled(self, message: str, values: dict[str, object]) -> Markup:
        shown = {
            name: self.number(value) if isinstance(value, int | float) else value for name, value in values.items()
        }
        return Markup(message).format(**shown)

    def number(self, value: float) -> str:
        """Rounded to a whole number."""
        return format_decimal(round(value), locale=self._locale)

    def percent(self, share: SupportsFloat, decimals: int = 0) -> str:
        """A share from 0 to 1."""
        pattern = str(self._locale.percent_formats[None].pattern).replace("0", f"0.{'0' * decimals}".rstrip("."))
        return format_percent(float(share), pattern, self._locale)

    def for_scripts(self, part: Literal["first", "later"]) -> dict[str, str | PluralForms]:
        """The messages of one bundle of scripts. Plural forms go by the names that `Intl.PluralRules` gives."""
        form_number = c2py(self.catalogue.plural_expr)
        numbers = {self._locale.plural_form(count): form_number(count) for count in (*range(200), 1_000_000)}
        messages: dict[str, str | PluralForms] = {}
        for english in _message_parts()[part]:
            found = self._entry(english)
            if found and isinstance(found.string, tuple | list):
                messages[script_key(english)] = {name: found.string[number] for name, number in numbers.items()}
            elif self.translated(english) != english:
                messages[script_key(english)] = self.translated(english)
        return messages


def script_key(english: str) -> str:
    """What the page looks a message up by: a hash of five digits in base 36. A test finds no two alike."""
    digits, number = "", seed_key("message", english) % 36**5
    while number or not digits:
        number, digit = divmod(number, 36)
        digits = (string.digits + string.ascii_lowercase)[digit] + digits
    return digits


@cache
def _message_parts() -> dict[str, list[str]]:
    return dict(json.loads((GENERATED / "message-parts.json").read_bytes()))


ENGLISH = Language("en", "en-GB", Catalog())


def read_language(path: Path) -> Language:
    """The file's name is its language's tag, as browsers write it (`nl-BE`) or as gettext does (`nl_BE`)."""
    tag = path.stem.replace("_", "-")
    try:
        Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        raise BlockFitError(f"{path}: a catalogue is named by its language's tag, like it.po or pt-BR.po") from None
    try:
        with path.open("rb") as file:
            return Language(tag, tag, read_po(file, abort_invalid=True))
    except (PoFileError, ValueError) as error:
        raise BlockFitError(f"{path} is not a gettext catalogue: {error}") from None


@cache
def shipped_languages() -> tuple[Language, ...]:
    """English, and a language for each catalogue in `translations/`."""
    return (ENGLISH, *map(read_language, sorted(TRANSLATIONS.glob("*.po"))))
