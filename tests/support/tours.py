"""Tours of every screen and dialog, in any language, with a reader who notes what is wrong on the way."""

import re

from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web.help_pages import TOPICS
from blockfit.web.site_rulesets import page_routes
from tests.support.browser import finish
from tests.support.games import DATA, cut, lost_game, played, snug
from tests.support.groups import day
from tests.support.journey import answered_level, failed_level, finish_level, solved_up_to
from tests.support.links import daily_try, deal_address, result_address, result_link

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
# Addresses, the seed that these tests use and a language's own name are the same in every language.
NOT_WORDS = r"https?://\S+|#/\S+|lost\d+|^H$|^English$"


class Proofreader:
    """`inspect` gives the faults of what a tab shows, and is told whether that is a whole screen."""

    def __init__(self, tab, language, inspect):
        self.tab, self.language, self.inspect, self.faults = tab, language, inspect, {}
        self.words = language.translated

    def check(self, where, is_screen=False):
        self.tab.settle()
        if found := self.inspect(self.tab, is_screen):
            self.faults[where] = found

    def visit(self, address):
        self.tab.go(address)
        self.check(address, is_screen=True)

    def control(self, english):
        name = self.words(english)
        inside = self.tab.page.locator("dialog, main:not(:has(~ dialog))").last
        return (
            inside.get_by_role("button", name=name, exact=True)
            .or_(inside.get_by_role("link", name=name, exact=True))
            .first
        )

    def press(self, english, then_sees=None):
        self.control(english).click()
        if then_sees:
            self.tab.sees(self.words(then_sees))
        self.check(f"after {english}")


def latin_texts(tab):
    return [text for text in set(tab.page.evaluate(ALL_TEXT)) if re.search("[A-Za-z]", re.sub(NOT_WORDS, "", text))]


def playing_and_the_coach(reader):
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
    reader.press("Review", "The whole game")
    tab.go(f"daily/{day(-3)}")
    reader.press("Share")
    tab.go("boxes-9")
    reader.press("Hint", "Show a hint?")
    reader.press("Show the hint", "Try this.")
    flow = played(Game("flow-8", "lost0"), snug)
    tab.resume(cut(flow, -1)).page.locator("[data-stage]").wait_for()
    reader.check("Flow")
    finish(tab, flow).page.locator(".links a").wait_for()
    reader.check("Flow's ending")
    tab.go().page.locator(".game button").click()
    tab.page.get_by_role("dialog").wait_for()
    reader.check("the choice of board")
    reader.visit("solver?board=11")
    for name in ("Add a piece", "Draw my own", "Add it", "Close", "Done", "Paste", "Open", "Close"):
        reader.press(name)
    tab.go("solver?tray=11_101")
    tab.sees(reader.words("Apply, and go to the next tray"))
    reader.check("the steps")
    reader.press("Apply, and go to the next tray")
    reader.visit("puzzles")
    reader.press("Hint", "Place the marked piece next.")
    reader.press("Hint")
    for name in ("See the answer", "Close", "Share", "Close"):
        reader.press(name)
    tab.store({"game:classic-10": "damaged"})
    screens = ["", *page_routes()["screens"], "stats/puzzles", "nowhere", "daily/x", "classic-10"]
    for address in [*screens, *(f"help/{topic}" for topic in TOPICS)]:
        reader.visit(address)
    expect(tab.page.locator("html")).to_have_attribute("lang", reader.language.code)


def players_backups_and_groups(reader):
    tab = reader.tab
    tab.go("daily").play_out(Game.daily(day()), "tap", moves=1)
    reader.visit("join?invite=x")
    reader.visit("group")
    for field, text in zip(tab.page.get_by_role("textbox").all(), ["Σπίτι", "Άννα"], strict=False):
        field.fill(text)
    reader.press("Create", "Yes, that was me")
    reader.press("Yes, that was me", "Members")
    tab.people()
    for name in ("Invite", "Add my second device", "Change my nickname", "Replace the invite", "Leave the group"):
        reader.control(name).click()
        reader.control("Close").wait_for()
        reader.check(name)
        reader.press("Close")
    reader.press("Add a player on this device", "Nickname")
    tab.page.get_by_role("textbox").fill("άννα")
    reader.control("Join").click()
    tab.page.locator(".failed").wait_for()
    reader.check("a nickname that is taken")
    backup = (DATA / "formats/backup-1-two-players.json").read_text("utf-8")
    backup = backup.replace('"Ann"', '"Ζωή"').replace('"Ben"', '"Νίκος"').replace('"Home"', '"Τάξη"')
    for text in ("{", backup):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
        tab.go("backup").page.get_by_label(reader.words("Import a backup")).set_input_files(file)
        tab.page.locator(".failed, dialog").wait_for()
        reader.check("importing")
    reader.press("Import")
    reader.press("Someone else", "Imported. The backup's games, bests and statistics are now here too.")
    reader.visit("players")
    for name in ("Merge", "Close", "Remove", "Close", "Add a player", "Close"):
        reader.press(name)
    for address in ("daily", "stats", "calendar", ""):
        reader.visit(address)
    reader.press("Say whose")


def the_table(reader):
    tab = reader.tab
    tab.store({"player": {"name": "Άννα"}}).go("daily").play_out(Game.daily(day()), "tap", moves=1)
    links = [result_link(daily_try(day(back)), name * 6, "Ζωή", late=-back) for name, back in (("a", 0), ("b", -1))]
    reader.visit("result?v=2")
    reader.visit("table")
    tab.people()
    reader.press("Paste results")
    tab.page.get_by_role("textbox").fill(" ".join([*links, "#/result?v=1"]))
    reader.press("Add")
    reader.check("after a paste")
    tab.go("table/with/aaaaaa").sees(reader.words("Latest days"))
    for name in ("Rename", "Close", "Merge", "Close", "This is me", "Close", "Remove", "Close"):
        reader.press(name)
    for back in (-2, 1):
        reader.visit(
            result_address(daily_try(day(back)), "cccccc", "Ρέα") if back < 0 else deal_address(lost_game(), "Ρέα")
        )
    reader.visit("trophies")
    reader.visit("table")
    tab.button(reader.words("Earlier")).click()
    reader.check("yesterday")
    for choice in tab.page.get_by_role("radio").all():
        choice.click()
        reader.check("each table")
    reader.visit("")


def the_journey(reader):
    tab = reader.tab
    reader.visit("journey/451")
    for number in (25, 51, 101):
        tab.store(solved_up_to(number - 1))
        reader.visit(f"journey/{number}")
    reader.press("Hint", "After a hint, this try earns one star at most.")
    reader.press("Not now")
    for game in (failed_level(109), answered_level(125)):
        tab.store(solved_up_to(game.setup.number - 1))
        finish_level(tab, game)
        reader.check("a level's ending")
    reader.press("All levels")
    reader.press("Next chapter")
    reader.visit("")


TOURS = [playing_and_the_coach, the_journey, players_backups_and_groups, the_table]
