"""Every word comes from the catalogue, and longer words still fit."""

import re

import pytest
from babel.messages import Catalog
from playwright.sync_api import expect

from blockfit.game import RULESETS, Game
from blockfit.web.help_pages import TOPICS
from blockfit.web.languages import ENGLISH, Language
from blockfit.web.site import SiteOptions, build_site
from tests.support.browser import DESKTOP, sized
from tests.support.games import DATA, cut, lost_game, played
from tests.support.groups import day
from tests.support.links import daily_try, result_link
from tests.support.pseudo import disguised, pseudo_language

ALL_TEXT = """() => {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.getAttribute) texts.push(...["aria-label", "title", "alt"].map((name) => node.getAttribute(name) ?? ""));
    else if (!node.parentElement.closest("script, code")) texts.push(node.data);
  }
  return texts;
}"""
# Addresses, and the seed that these tests use, are the same in every language.
NOT_WORDS = r"https?://\S+|#/\S+|lost\d+|^H$"


def speaking(tab, language):
    """Gives the tab a site that also has this language. Its API is still the real server's."""
    files = build_site(SiteOptions(groups=True, languages=(ENGLISH, language))).files
    types = {"js": "text/javascript", "css": "text/css", "html": "text/html; charset=utf-8"}

    def serve(route):
        path = route.request.url.removeprefix(tab.url) or "index.html"
        route.fulfill(body=files[path], content_type=types.get(path.rpartition(".")[2], "text/plain"))

    tab.page.route(re.compile(f"^{re.escape(tab.url)}(v/.*)?$"), serve)
    return tab


class Proofreader:
    def __init__(self, tab):
        self.tab, self.faults = tab, {}

    def check(self, where):
        self.tab.settle()
        texts = self.tab.page.evaluate(ALL_TEXT)
        plain = {text for text in texts if re.search("[A-Za-z]", re.sub(NOT_WORDS, "", text))}
        if found := [*plain, *self.tab.overflowing()]:
            self.faults[where] = found

    def visit(self, address):
        self.tab.go(address)
        self.check(address)

    def control(self, english):
        name = disguised(english)
        inside = self.tab.page.locator("dialog, main:not(:has(~ dialog))").last
        return (
            inside.get_by_role("button", name=name, exact=True)
            .or_(inside.get_by_role("link", name=name, exact=True))
            .first
        )

    def press(self, english, then_sees=None):
        self.control(english).click()
        if then_sees:
            self.tab.sees(disguised(then_sees))
        self.check(f"after {english}")


@pytest.fixture
def reader(device, server):
    reader = Proofreader(speaking(device(sized(320, 568), locale="el-GR"), pseudo_language()))
    yield reader
    assert reader.faults == {}


def test_playing_and_the_coach_in_a_longer_language(reader):
    tab = reader.tab
    for ended in (played(Game.daily(day(-3))), lost_game()):
        game = cut(ended, -1)
        tab.resume(game).keys.press(str(ended.moves[-1].slot + 1))
        reader.check("in mid-game")
        reader.press("Pause")
        reader.press("Start over" if game.mode == "daily" else "New game")
        reader.press("Cancel")
        reader.press("Resume")
        tab.play(game, ended.moves[-1], "keys")
        reader.press("This deal")
        reader.press("Close")
    for name in ("Show how", "Next move", "Close", "This deal", "Challenge a friend", "Close", "Close"):
        reader.press(name)
    reader.press("Review", "The whole game")
    reader.press("Try it again", "Practice")
    tab.go(f"daily/{day(-3)}")
    reader.press("Review", "Points, tray by tray")
    tab.go(f"daily/{day(-3)}")
    reader.press("Share")
    tab.go("boxes-9")
    reader.press("Hint", "Show a hint?")
    reader.press("Show the hint", "Try this.")
    reader.visit("combo-8")
    reader.visit("solver?board=11")
    for name in ("Add a piece", "Draw my own", "Add it", "Close", "Paste", "Open", "Close"):
        reader.press(name)
    tab.go("solver?tray=11_101")
    reader.press("Solve", "Apply, and go to the next tray")
    reader.visit("puzzles")
    reader.press("Hint", "Start with this piece:")
    reader.press("Hint")
    for name in ("See the answer", "Close", "Share", "Close"):
        reader.press(name)
    tab.store({"game:classic-10": "damaged"})
    screens = [
        "",
        "more",
        "stats",
        "stats/puzzles",
        "calendar",
        "settings",
        "backup",
        "review",
        "nowhere",
        "daily/x",
        "classic-10",
    ]
    for address in [*screens, *(f"help/{topic}" for topic in TOPICS)]:
        reader.visit(address)
    expect(tab.page.locator("html")).to_have_attribute("lang", "el")


def test_players_backups_and_groups_in_a_longer_language(reader):
    tab = reader.tab
    tab.go("daily").play_out(Game.daily(day()), "tap", moves=1)
    reader.visit("join?invite=x")
    reader.visit("group")
    for field, text in zip(tab.page.get_by_role("textbox").all(), ["Σπίτι", "Άννα"], strict=False):
        field.fill(text)
    reader.press("Create", "Yes, that was me")
    reader.press("Yes, that was me", "Members")
    tab.page.get_by_text(disguised("Members"), exact=True).click()
    for name in ("Invite", "Add my second device", "Change my nickname", "Replace the invite", "Leave the group"):
        reader.control(name).click()
        reader.control("Close").wait_for()
        reader.check(name)
        reader.press("Close")
    reader.press("Add a player on this device", "Nickname")
    tab.page.get_by_role("textbox").fill("άννα")
    reader.press("Join", "Someone in this group already has that nickname.")
    backup = (DATA / "formats/backup-1-two-players.json").read_text("utf-8")
    backup = backup.replace('"Ann"', '"Ζωή"').replace('"Ben"', '"Νίκος"').replace('"Home"', '"Τάξη"')
    for text in ("{", backup):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
        tab.go("backup").page.get_by_label(disguised("Import a backup")).set_input_files(file)
        tab.page.locator(".failed, dialog").wait_for()
        reader.check("importing")
    reader.press("Import")
    reader.press("Someone else", "Imported.")
    reader.visit("players")
    for name in ("Merge", "Close", "Remove", "Close", "Add a player", "Close"):
        reader.press(name)
    for address in ("daily", "stats", "calendar", ""):
        reader.visit(address)
    reader.press("Say whose")


def test_the_table_in_a_longer_language(reader):
    tab = reader.tab
    tab.store({"player": {"name": "Άννα"}}).go("daily").play_out(Game.daily(day()), "tap", moves=1)
    links = [result_link(daily_try(day(back)), name * 6, "Ζωή", late=-back) for name, back in (("a", 0), ("b", -1))]
    reader.visit("result?v=2")
    reader.visit("table")
    reader.press("Paste results")
    tab.page.get_by_role("textbox").fill(" ".join([*links, "#/result?v=1"]))
    reader.press("Add")
    tab.page.get_by_text(disguised("People from links")).click()
    for name in ("Rename", "Close", "Merge", "Close", "Remove", "Close"):
        reader.press(name)
    tab.button(disguised("Earlier")).click()
    reader.check("yesterday")
    for choice in tab.page.get_by_role("radio").all():
        choice.click()
        reader.check("each table")
    reader.visit("")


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
