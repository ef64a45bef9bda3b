"""The Jinja environment behind every page and fragment. It escapes all that it is given."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from blockfit.web.pictures import draw_board, draw_piece

_ENVIRONMENT = Environment(
    loader=PackageLoader("blockfit.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(draw_board=draw_board, draw_piece=draw_piece)
_ENVIRONMENT.filters["grouped"] = "{:,.0f}".format
_ENVIRONMENT.filters["percent"] = lambda share, digits=0: f"{float(share):.{digits}%}"


def render(template: str, /, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
