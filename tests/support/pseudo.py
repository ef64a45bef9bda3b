"""A made-up language, in which every message is 40% longer and has no plain Latin letter."""

import math
import re

from babel.messages import Catalog
from babel.messages.pofile import read_po

from blockfit.web.folders import GENERATED
from blockfit.web.languages import Language

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçđéƒğħíĵķĺɱñóþɋŕšţúʋŵẋýžÁƁÇĐÉƑĞĦÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴẊÝŽ"
)


def disguised(message):
    parts = re.split(r"(<code>.*?</code>|<[^>]*>|\{\w+\})", message)
    # A word takes the space after it into account, so that the whole grows by 40% too.
    parts[::2] = [re.sub(r"(\S+)( ?)", lambda found: _grown(*found.groups()), part) for part in parts[::2]]
    return "".join(parts)


def _grown(word, space):
    return (word + (word * 2)[: math.ceil(0.4 * len(word + space))]).translate(_LETTERS) + space


def pseudo_language():
    """It passes for Greek, so that dates have no Latin letters either."""
    catalogue = Catalog("el")
    with (GENERATED / "messages.pot").open("rb") as file:
        for message in read_po(file):
            if message.id:
                text = tuple(map(disguised, message.id)) if message.pluralizable else disguised(message.id)
                catalogue.add(message.id, text, message.locations)
    return Language("el", "el", catalogue)
