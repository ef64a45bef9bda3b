"""The languages that the page speaks. Each is a gettext catalogue that the scripts and the templates share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from gettext import c2py
from typing import SupportsFloat

from babel import Locale
from babel.messages import Catalog
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup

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

    def translated(self, english: str) -> str:
        """The message in this language, or in English if the catalogue lacks it."""
        found = self.catalogue.get(english)
        return found.string if found and isinstance(found.string, str) and found.string else english

    def markup(self, english: str, /, **values: object) -> Markup:
        """A template's message, which may hold tags. Its `{name}`s are filled in, and escaped."""
        return self._filled(self.translated(english), values)

    def plural_markup(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        """As `markup`, in the form that suits `{count}`."""
        found = self.catalogue.get(singular)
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

    def for_scripts(self) -> dict[str, str | PluralForms]:
        """The messages that the scripts use. Plural forms go by the names that `Intl.PluralRules` gives."""
        form_number = c2py(self.catalogue.plural_expr)
        numbers = {self._locale.plural_form(count): form_number(count) for count in (*range(200), 1_000_000)}
        messages: dict[str, str | PluralForms] = {}
        for message in self.catalogue:
            if not message.id or not message.string or _only_in_templates(path for path, _ in message.locations):
                continue
            if isinstance(message.string, str):
                messages[str(message.id)] = message.string
            else:
                messages[message.id[0]] = {name: message.string[number] for name, number in numbers.items()}
        return messages


def _only_in_templates(paths: Iterable[str]) -> bool:
    return {path.partition("/")[0] for path in paths} == {"templates"}


ENGLISH = Language("en", "en-GB", Catalog())
