"""The looks, the themes' colours, and how large the board and the tray are."""

import io
import re
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat
from playwright.sync_api import expect

from blockfit.game import Board, Game
from blockfit.web.languages import shipped_languages
from tests.support.browser import PHONE, sized
from tests.support.games import ROOT, board_with, cut, lost_game, played, reference_daily, tidy

pytestmark = pytest.mark.usefixtures("without_coach")
LOOKS = {path.stem: path.read_text("utf-8") for path in sorted((ROOT / "page/board/looks").glob("*.css"))}
FAMILIES = ["line", "block", "corner", "ell", "tee", "skew", "dot", "plain"]
PHONES = [(360, 600), (375, 553), (390, 664), (430, 932)]
# A word that does not end on the line on which it begins.
BROKEN_WORDS = """() => {
  const [found, walker] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\p{sc=Latin}{2,}/gu)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
    }
  }
  return found;
}"""


def properties(css):
    return dict(re.findall(r"--([\w-]+):\s*([^;]+);", css))


def contrast_ratio(*colours):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else (c / 269 + 0.0521) ** 2.4 for c in ImageColor.getrgb(colour)[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_every_look_sets_every_property_has_a_material_of_its_own_and_is_in_the_list():
    assert len({tuple(properties(css)) for css in LOOKS.values()}) == 1
    assert len({properties(css)["material"] for css in LOOKS.values()}) == len(LOOKS) >= 6
    assert set(re.findall(r"(\w+): t\(", (ROOT / "page/features/rewards/looks.js").read_text("utf-8"))) == set(LOOKS)


def test_every_tile_stands_out_from_its_board():
    for name, look in ((name, properties(css)) for name, css in LOOKS.items()):
        for family in FAMILIES:
            ratios = [contrast_ratio(look[f"tile-{family}"], look[empty]) for empty in ("empty", "empty-shaded")]
            assert min(ratios) >= 3, (name, family)


def test_text_stands_out_from_the_gradients_which_axe_cannot_judge():
    light, dark = (
        (ROOT / "page/platform/styles/themes.css").read_text("utf-8").split(":root[data-contrast]")[0].split("[data")
    )
    for theme in (properties(light), properties(light) | properties(dark)):
        pairs = [(text, ground) for text in ("ink", "muted", "alarm") for ground in ("top", "paper", "card")]
        for text, ground in [*pairs, ("on-accent", "accent"), ("cue-light", "daily"), ("cue-light", "journey")]:
            stops = re.findall(r"#\w+", theme[ground])
            assert min(contrast_ratio(theme[text], stop) for stop in stops) >= 4.5, (text, ground)


def test_only_themes_and_looks_hold_colours():
    sources = [path for path in (ROOT / "page").rglob("*.*") if path.parent.name != "looks" and path.stem != "themes"]
    colour = re.compile(r"""[\s"(]#(?!0000\b)[\da-f]{3,8}\b(?![(.\w]| =)|\b(?:rgb|hsl)a?\(""")
    assert [path.name for path in sources if colour.search(path.read_text("utf-8"))] == []


def states_in_grey(tab):
    """A picture of a square in each state, and of a tray's tile with and without room."""

    def greys(**selectors):
        tab.next_frame()
        screen = Image.open(io.BytesIO(tab.page.screenshot())).convert("L")
        boxes = {name: tab.box(selector) for name, selector in selectors.items()}
        corners = {name: [box[side] for side in ("left", "top", "right", "bottom")] for name, box in boxes.items()}
        return {name: screen.crop(box).resize((48, 48)) for name, box in corners.items()}

    tab.practise(board_with("block-fit", "######..", "........", "#......."), "##", "###/###/###")
    tab.mouse.click(*tab.slot_point(0))
    tab.mouse.move(*tab.point(0, 6))
    found = greys(
        empty="[data-row='5']",
        filled="[data-row='2']",
        roomy="[data-slot='1'] .piece",
        clears="[data-filled][data-clears]",
    )
    for name, square in {"fits": (4, 4), "blocked": (2, 0)}.items():
        tab.mouse.move(*tab.point(*square))
        found |= greys(**{name: f"[data-preview={name}]"})
    scattered = Board.parse("block-fit", ["........", "........", "..#..#.."] * 2 + ["........"] * 2)
    tab.practise(scattered, "##", "###/###/###")
    return found | greys(stuck="[data-stuck] .piece")


def assert_states_differ(tab, name):
    states = states_in_grey(tab)
    for one, other in [*combinations(["empty", "filled", "clears", "fits", "blocked"], 2), ("roomy", "stuck")]:
        # The share of the picture that differs by much more than a change of hue could.
        apart = ImageChops.difference(states[one], states[other]).point(lambda level: level > 50)
        assert ImageStat.Stat(apart).mean[0] > 0.08, (name, one, other)
    return states["filled"].tobytes()


@pytest.mark.sweep
def test_states_differ_in_greyscale_in_every_look_and_only_the_chosen_one_is_loaded(device):
    tab, asked, tiles = device({"viewport": PHONE["viewport"]}), [], set()
    tab.page.on("request", lambda request: asked.extend(re.findall(r"looks/(\w+)\.css", request.url)))
    for name in LOOKS:
        tab.store({"settings": {"look": name, "taught": True}}).go("nowhere")
        tab.page.wait_for_function("() => [...document.querySelectorAll('[href*=looks]')].every((link) => link.sheet)")
        tiles.add(assert_states_differ(tab, name))
        assert asked == ([] if name == "bright" else [name])
        asked.clear()
    assert len(tiles) == len(LOOKS)


@pytest.mark.sweep
def test_states_differ_in_forced_colours_and_in_the_dark_theme(device):
    for options in ({"forced_colors": "active"}, {"color_scheme": "dark"}):
        assert_states_differ(device({"viewport": PHONE["viewport"]}, **options), options)


def test_a_look_is_chosen_in_settings_and_one_that_cannot_be_loaded_leaves_the_default(phone):
    def board_colour():
        return phone.go("block-fit").page.locator(".frame").evaluate("(it) => getComputedStyle(it).backgroundColor")

    phone.store({"feats": {"stars": 900}})
    usual = board_colour()
    phone.go("settings").page.get_by_label("Neon").check()
    phone.reload()
    expect(phone.page.get_by_label("Neon")).to_be_checked()
    phone.page.wait_for_function("() => document.querySelector('[href*=neon]').sheet")
    assert board_colour() != usual
    phone.page.route("**/looks/*", lambda route: route.abort())
    phone.reload()
    assert board_colour() == usual
    wood = phone.go("settings").page.locator(".choice", has_text="Wood")
    expect(wood).to_contain_text("Needs a connection")
    expect(wood.locator(".sample > *")).to_have_count(0)


def board_and_tile(tab):
    """The board's width, and the least and the greatest side of a tray's tile."""
    tab.page.locator("[data-flair]").wait_for()
    tab.next_frame()
    sides = tab.page.locator("[data-piece]").evaluate_all("""(slots) => slots.map((slot) =>
      slot.querySelector(".piece").getBoundingClientRect().width / slot.dataset.piece.split("/")[0].length)""")
    return tab.box("[role=grid]")["width"], min(sides), max(sides)


def retry_of_a_daily(tab):
    """It has the fullest header."""
    game = played(Game.daily("2026-11-01"), tidy, 3)
    return tab.store({"best:daily/2026-11-01": {"score": 250}}).resume(game, seen=10)


@pytest.mark.parametrize(
    "code",
    [pytest.param(each.code, marks=[] if each.code == "en" else pytest.mark.sweep) for each in shipped_languages()],
)
def test_the_board_is_the_page_and_tray_tiles_are_half_a_square_at_one_scale(device, code):
    tab = device(PHONE, locale=code).at("2026-11-01T12:00Z")
    for width, height in PHONES:
        tab.page.set_viewport_size({"width": width, "height": height})
        board, *sides = board_and_tile(retry_of_a_daily(tab))
        assert tab.overflowing() == [] and tab.box(".tray")["bottom"] <= height
        tab.practise(board_with("block-fit"), "#####", "#/#/#/#/#", "#")
        same, *longest = board_and_tile(tab)
        assert same == board >= 0.88 * width
        assert board / 16 <= min(sides + longest) == pytest.approx(max(sides + longest), abs=0.05)
        piece, painted = (tab.box(f"[data-slot='1'] {part}") for part in (".piece", "canvas"))
        assert (painted["left"], painted["top"]) == (piece["left"], piece["top"]) and piece["bottom"] <= height


def test_large_gives_a_bigger_board_tray_and_text_and_enlarged_text_never_shrinks_the_board(device):
    def sizes():
        text = tab.go("more").page.locator(".menu b").first.bounding_box()["height"]
        return *board_and_tile(tab.go("combo-8"))[:2], text

    tab = device(sized(390, 664))
    usual = sizes()
    tab.go("settings").page.get_by_label("Large board and text").check()
    large = sizes()
    assert all(before < after for before, after in zip(usual, large, strict=True))
    tab.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    enlarged = sizes()
    assert enlarged[:2] == large[:2] and enlarged[2] > 1.4 * large[2]


@pytest.mark.parametrize("size", [(375, 553), (360, 560), (320, 568)])
def test_large_enlarges_the_text_of_a_game_and_its_ending_on_a_small_phone(device, size):
    def sizes(large):
        tab.store({"settings": {"large": large, "taught": True}, "best:combo-8": {"score": 99_999}})
        found = []
        for shown, parts in ((cut(game, -1), "h1, .aims > p, .score"), (game, ".over h2, .over dt, .actions .button")):
            tab.resume(shown).page.locator(".aims .chip" if shown is not game else ".over dt").first.wait_for(
                state="attached"
            )
            tab.settle()
            found += tab.page.locator(parts).evaluate_all("all => all.map(one => getComputedStyle(one).fontSize)")
            assert tab.overflowing() == []
        return [float(each.removesuffix("px")) for each in found]

    tab, game = device(sized(*size)), lost_game("combo-8")
    assert [pair for pair in zip(sizes(False), sizes(True), strict=True) if pair[1] < 1.05 * pair[0]] == []


def test_home_fits_a_phone(device):
    tab = device(sized(390, 664)).go()
    tab.link("Level 1").wait_for()
    assert tab.box(".tabs")["bottom"] == 664 and tab.box(".tabs")["top"] >= tab.box(".games")["bottom"]


@pytest.mark.parametrize(
    ("width", "height", "code", "font"),
    [
        (320, 568, "de", 16),
        pytest.param(568, 320, "de", 16, marks=pytest.mark.sweep),
        pytest.param(390, 664, "en", 24, marks=pytest.mark.sweep),
        pytest.param(568, 320, "en", 24, marks=pytest.mark.sweep),
    ],
)
@pytest.mark.sweep
def test_on_small_screens_and_with_large_text_all_fits_and_no_word_breaks(device, width, height, code, font):
    tab, faults = device(sized(width, height), locale=code).at("2026-11-01T12:00Z"), {}
    tab.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": font}})

    def check(name):
        tab.next_frame()
        faults[name] = tab.overflowing() + tab.page.evaluate(BROKEN_WORDS)

    tab.go("block-puzzle-10").page.locator("[data-flair]").wait_for()
    tab.keys.press("Escape")
    check("paused")
    assert tab.page.locator("h1").evaluate("(title) => title.scrollHeight <= title.clientHeight + 1")
    for name, game in {"lost": lost_game("combo-8"), "won": reference_daily()}.items():
        tab.resume(game).page.locator(".links a").wait_for()
        check(name)
    for address in ("", "settings", "trophies", "calendar", "more"):
        tab.go(address)
        check(address)
    expect(tab.page.locator("[href='#/settings']")).to_be_in_viewport()
    expect(tab.go().page.locator("[href='#/more']")).to_be_in_viewport(ratio=0.9)
    assert {name: found for name, found in faults.items() if found} == {}
