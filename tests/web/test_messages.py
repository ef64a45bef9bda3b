"""Every word comes from the catalogue, and longer words still fit."""

import re

import pytest
from babel.messages import Catalog

from blockfit.game import RULESETS
from blockfit.web.languages import ENGLISH, Language
from blockfit.web.site import SiteOptions, build_site
from tests.support.browser import DESKTOP, sized
from tests.support.pseudo import pseudo_language
from tests.support.tours import TOURS, Proofreader, latin_texts


def speaking(tab, language):
    """Gives the tab a site that also has this language. Its API is still the real server's."""
    files = build_site(SiteOptions(groups=True, languages=(ENGLISH, language))).files
    types = {"js": "text/javascript", "css": "text/css", "html": "text/html; charset=utf-8"}

    def serve(route):
        path = route.request.url.removeprefix(tab.url) or "index.html"
        route.fulfill(body=files[path], content_type=types.get(path.rpartition(".")[2], "text/plain"))

    tab.page.route(re.compile(f"^{re.escape(tab.url)}(v/.*)?$"), serve)
    return tab


@pytest.mark.parametrize("tour", [TOURS[0], *(pytest.param(tour, marks=pytest.mark.sweep) for tour in TOURS[1:])])
@pytest.mark.sweep
def test_every_word_is_translated_and_longer_words_fit(device, tour):
    language = pseudo_language()
    tab = speaking(device(sized(320, 568), locale="el-GR"), language)
    reader = Proofreader(tab, language, lambda tab, _: latin_texts(tab) + tab.overflowing())
    tour(reader)
    assert reader.faults == {}


@pytest.mark.warns("Failed to fetch")
def test_home_and_play_need_only_the_first_part_of_a_catalogue(device):
    tab = speaking(device(sized(320, 568), locale="el-GR"), pseudo_language())
    tab.page.route("**/later.js*", lambda route: route.abort())
    assert [latin_texts(tab.go(address)) for address in ("", "daily", "combo-8")] == [[], [], []]


def test_plurals_and_numbers_follow_the_language_in_scripts_and_templates_alike(device):
    catalogue = Catalog("pl")
    catalogue.add(("{count} line", "{count} lines"), ("{count} linia", "{count} linie", "{count} linii"))
    tab = speaking(device(DESKTOP, locale="pl-PL"), Language("pl", "pl", catalogue))
    for biggest, words in [(1, "1 linia"), (3, "3 linie"), (5, "5 linii")]:
        tally = {"games": 1, "total": 12345, "lines": 9, "biggest": biggest, "recent": []}
        tab.store({"stats:daily/x": tally}).go("stats").sees(words)
        tab.sees("12\N{NO-BREAK SPACE}345")
        tab.go("help/scoring").sees(words)


def test_pieces_have_ids_that_are_not_their_names():
    ids = {piece.text: piece.id for rules in RULESETS.values() for piece in rules.pieces}
    assert len(set(ids.values())) == len(ids) and all(re.fullmatch("[a-z0-9-]+", each) for each in ids.values())
    assert [ids[text] for text in ("#", "##", "##/#.", "###/.#.")] == ["dot", "line-2-flat", "corner-2-nw", "t-stem-s"]
