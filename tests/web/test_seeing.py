"""Layout, accessibility and the help."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from blockfit.game import RULESETS, Game, piece_odds
from blockfit.web.help_pages import TOPICS
from blockfit.web.site import build_site
from blockfit.web.site_rulesets import page_routes
from scripts.generate import collect_messages
from tests.support.browser import PHONE, SIZES, sized
from tests.support.games import board_with, cut, first_fit, lost_game, played, reference_daily, tidy
from tests.support.links import daily_try, paste, result_link

pytestmark = pytest.mark.usefixtures("without_coach")
SCREENS = [
    "",
    *page_routes()["screens"],
    "nowhere",
    *(f"help/{topic}" for topic in TOPICS),
]
PARTS = ".bar .round, .bar h1, .score, .chip, [data-best], .frame, .slot, .pad button, .over h2, .over .button"
BOXES = """(parts) => parts.filter((part) => part.checkVisibility() && !part.matches("p:empty"))
  .map((part) => ({ name: part.className + part.textContent, ...part.getBoundingClientRect().toJSON() }))"""
OVERFLOW = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.mark.parametrize(("width", "height"), [*SIZES, (640, 360), (568, 260)])
@pytest.mark.sweep
def test_everything_is_on_screen_without_overlap(device, width, height):
    tab = device(sized(width, height)).at("2026-12-20T12:00Z")
    paste(tab, " ".join(result_link(daily_try(date), "gran01", "Gran") for date in ("2026-12-10", "2026-12-20")))
    for game in (
        Game("block-puzzle-10"),
        Game.daily("2026-12-20"),
        Game("combo-8"),
        lost_game(),
        played(Game.daily("2026-12-10")),
        reference_daily(),
    ):
        tab.resume(game)
        if game.is_over:
            tab.link("Review").wait_for()
        tab.next_frame()
        boxes = tab.page.locator(PARTS).evaluate_all(BOXES)
        assert tab.page.evaluate(OVERFLOW) == [width, height]
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width and 0 <= box["top"] < box["bottom"] <= height, box
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) < 1, (a["name"], b["name"])
        if game.is_complete:
            continue
        board, tray = (next(box for box in boxes if box["name"].startswith(name)) for name in ("frame", "slot"))
        assert tray["left"] > board["right"] - 1 if width > height or game.is_over else tray["top"] > board["bottom"]
        assert game.is_over or board["width"] - 10 > (0.8 if min(width, height) > 360 else 0.75) * min(width, height)
    for address in SCREENS:
        assert tab.go(address).page.evaluate(OVERFLOW)[0] == width, address
    assert tab.resume(played(Game("block-puzzle-10"), tidy, 3)).go().overflowing() == []


@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.sweep)])
def test_no_screen_has_an_axe_violation(device, theme):
    tab, found = device(PHONE, color_scheme=theme).at("2026-12-20T12:00Z"), {}

    def check(name):
        found[name] = tab.axe_violations()

    for ended in (played(Game.daily("2026-12-20")), lost_game()):
        game = cut(ended, -1)
        tab.resume(game).keys.press(str(ended.moves[-1].slot + 1))
        check(f"{game.mode} in mid-game")
        tab.button("Pause").click()
        tab.sees("Keep playing")
        check("paused")
        tab.button("Resume").click()
        tab.play(game, ended.moves[-1], "keys")
        tab.link("Review").wait_for()
        check(f"{game.mode} at game over")
    for name in ("Show how", "This deal", "Challenge a friend"):
        tab.button(name).click()
        check(name)
        if name != "This deal":
            tab.answer("Close")
    for address in SCREENS:
        tab.go(address)
        check(address)
    tab.store({"settings": {"contrast": True}, "game:boxes-9": "damaged"}).reload()
    tab.go("boxes-9")
    check("high contrast, with a notice")
    assert {name: violations for name, violations in found.items() if violations} == {}


@pytest.mark.sweep
def test_a_whole_game_by_keyboard_with_names_announcements_and_focus(desktop):
    game = Game(seed="reader")
    desktop.go("block-fit?seed=reader").page.evaluate("""() => {
      window.spoken = [];
      new MutationObserver(() => spoken.push(announcer.textContent)).observe(announcer, { childList: true });
    }""")
    active = "document.getElementById(document.activeElement.getAttribute('aria-activedescendant')).ariaLabel"
    desktop.page.get_by_role("grid", name="Board").focus()
    desktop.keys.press("ArrowDown")
    assert desktop.page.evaluate(active) == "Row 2, column 1, empty."
    desktop.keys.press("1")
    assert desktop.page.evaluate(active).endswith("empty. It fits.")
    while not game.is_over:
        move = first_fit(game)
        expect(desktop.slot(move.slot)).to_have_accessible_name(f"Piece {move.slot + 1}: {game.tray[move.slot].name}")
        desktop.play(game, move, "keys")
        spoken = desktop.page.wait_for_function("() => spoken.length && spoken.splice(0)").json_value()
        assert len(spoken) == 1 and f"Score {game.score}" in spoken[0] and len(spoken[0]) < 80
        assert desktop.page.evaluate("document.activeElement.matches('[data-piece], [data-over]')")
    assert spoken[0].endswith("No room left")


def test_a_screen_reader_s_own_clicks_pick_and_place(phone):
    phone.practise(board_with("block-fit"), "#", "#")
    phone.slot(0).evaluate("(slot) => slot.click()")
    phone.page.get_by_role("gridcell", name="Row 1, column 2,").evaluate("(cell) => cell.click()")
    assert phone.squares("[data-filled]") == {(0, 1)}


def test_icons_are_labelled_svg_and_nothing_needs_an_emoji_font(phone):
    # Emoji appear only in text that is pasted in or shared, and never in a message.
    text = "".join(str(message.id) for message in collect_messages()) + build_site().files["index.html"].decode()
    text = text.replace("★", "")  # a letter in every text font, and no emoji
    assert re.findall("[\u2300-\u23ff\u25b6\u25c0\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]", text) == []
    drawn = "(buttons) => buttons.map((each) => Boolean(each.ariaLabel && each.querySelector('use').getBBox().width))"
    assert phone.go("block-fit").page.locator(".round:visible").evaluate_all(drawn) == [True] * 3


def test_help_calls_each_game_what_home_calls_it(desktop):
    headings = desktop.go("help/scoring").page.locator("h2").all_inner_texts()
    assert any("Free play" in each for each in headings) and not any("Block Fit" in each for each in headings)


def test_help_shows_true_odds_and_worked_examples(desktop):
    desktop.resume(played(Game(seed="a"), tidy, 1)).button("Pause").click()
    desktop.link("Help").click()
    desktop.link("The pieces and their odds").click()
    desktop.sees("Solomon W. Golomb")
    odds = [f"{float(share):.1%}" for share in piece_odds(RULESETS["block-fit"]).values()]
    expect(desktop.page.locator(".gallery").first.locator("li")).to_have_text(odds)
    for topic, phrases in {
        "scoring": ["4 squares + 30 for two lines = 34", "12 + 12 = 24", "2 + 42 = 44"],
        "questions": ["Can I turn a piece?", "half the board empty", "Is 9×9 harder", "1010!", "Tetris"],
        "dealing": ["up to 20"],
    }.items():
        for phrase in phrases:
            desktop.go(f"help/{topic}").sees(phrase)
