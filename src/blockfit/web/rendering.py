"""The Jinja environment behind every page. It escapes all that it is given."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from blockfit.web.languages import ENGLISH, Language
from blockfit.web.pictures import draw_board, draw_piece

_ENVIRONMENT = Environment(
    loader=PackageLoader("blockfit.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(draw_board=draw_board)


def render(template: str, language: Language = ENGLISH, /, **values: object) -> str:
    """Templates get their words from `t` and `tn`, as the scripts do."""
    return _ENVIRONMENT.get_template(template).render(
        values,
        t=language.markup,
        tn=language.plural_markup,
        translated=language.translated,
        number=language.number,
        percent=language.percent,
        draw_piece=partial(draw_piece, language=language),
    )
