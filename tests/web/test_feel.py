"""Motion, celebrations, sound, and what hasty fingers do."""

import io
from itertools import pairwise

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from blockfit.game import Game, Move, replay
from blockfit.web.site import SiteOptions, build_site
from tests.support.browser import SIDEWAYS, download, finish, middle_of, sized, state_of
from tests.support.games import board_with, cut, lost_game, played, reference_daily, tidy

pytestmark = pytest.mark.usefixtures("without_coach")
WATCH = """() => {
  window.moving = {};
  window.moments = [];
  new MutationObserver((changes) => {
    for (const { effect, animationName } of document.getAnimations()) {
      const { endTime, iterations } = effect.getComputedTiming();
      moving[animationName] = { endTime, iterations, frames: effect.getKeyframes() };
    }
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    moments.push(...added.filter((node) => node.matches?.(".celebration")).map((node) => node.textContent));
  }).observe(document.body, { childList: true, subtree: true });
}"""
# The share of the effects' canvas that is lit.
LIGHT = """() => {
  const canvas = document.querySelector(".effects");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let light = 0;
  for (let at = 0; at < data.length; at += 4) light += data[at + 1] * data[at + 3];
  return light / (data.length / 4) / 255 ** 2;
}"""
STEP_MS = 32
KEYFRAME_FIELDS = {"transform", "opacity", "offset", "easing", "composite", "computedOffset"}
HEAR = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...given) { tones++; return start.apply(this, given); };
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audioMadeIn = window.event?.type; }
};"""


def watched(tab):
    tab.page.locator("[data-flair]").wait_for()
    tab.page.evaluate(WATCH)
    return tab


def clear_lines(tab, count):
    """With a tile left over, and another piece to come. Gives the words, the animations and each step's light."""
    game = tab.practise(board_with("block-fit", *["#######."] * count, "#......."), "/".join("#" * max(1, count)), "#")
    watched(tab).page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 1)
    tab.play(game, Move(0, 0, 7))
    light = []
    while len(light) < 4 or light[-1]:
        tab.page.clock.run_for(STEP_MS)
        light.append(tab.page.evaluate(LIGHT))
    tab.page.clock.run_for(1000)
    tab.page.clock.resume()
    expect(tab.page.locator("#announcer")).to_contain_text(f"Score {game.score}")
    expect(tab.page.locator("[data-playing], .celebration")).to_have_count(0)
    expect(tab.page.locator("[data-score]")).to_have_text(str(game.score))
    return *tab.page.evaluate("[moments, moving]"), [each for each in light if each]


def swells_once(levels, ripple=0):
    peak = levels.index(max(levels))
    return all(a <= b + ripple for side in (levels[: peak + 1], levels[peak:][::-1]) for a, b in pairwise(side))


@pytest.mark.parametrize("motion", ["no-preference"])
@pytest.mark.sweep
def test_ordinary_moves_are_short_larger_clears_look_larger_and_nothing_flashes(phone):
    phone.at("2027-01-31T12:00Z").store({"settings": {"soundOffered": True}})
    words, animations, light = zip(*(clear_lines(phone, count) for count in range(5)), strict=True)
    assert [set(each) for each in words] == [set(), set(), {"Double!+32"}, {"Triple!+63"}, {"4 lines!+104"}]
    lengths = [STEP_MS * len(each) for each in light]
    assert max(lengths[:2]) < 300 < lengths[2] < lengths[3] < lengths[4] <= 1000
    assert [sum(each) for each in light] == sorted(map(sum, light))
    # A flash is a change of a tenth of full brightness, and back.
    assert all(swells_once(each, ripple=0.02) for each in light)
    assert all(animations[2:])
    for each in (each for moving in animations for each in moving.values()):
        assert {name for frame in each["frames"] for name in frame} <= KEYFRAME_FIELDS
        opacities = [float(frame["opacity"]) for frame in each["frames"] if "opacity" in frame] or [1]
        assert each["iterations"] == 1 and each["endTime"] <= 1000 and swells_once(opacities)


def test_with_reduced_motion_nothing_moves_and_a_rare_moment_is_still_named(phone):
    assert clear_lines(phone.at("2027-01-31T12:00Z"), 4) == (["4 lines!+104"], {}, [])


def moment_of(tab, game, number):
    before = cut(game, number)
    watched(tab.resume(before)).play(before, game.moves[number], "keys")
    return tab.page.wait_for_function("() => moments[0]").json_value()


def test_a_medal_a_combo_an_emptied_board_and_passing_the_best_are_celebrated(desktop):
    daily = reference_daily()
    assert "Gold medal" in moment_of(desktop, daily, next(n for n in range(30) if cut(daily, n + 1).score >= 330))
    expect(desktop.page.locator("#announcer")).to_contain_text("Gold medal")
    combo = played(Game("combo-8", "a"), tidy, 40)
    assert "Combo ×2" in moment_of(desktop, combo, next(n for n in range(40) if cut(combo, n + 1).board.combo == 2))
    game = desktop.practise(board_with("block-fit", "#######."), "#", "#")
    watched(desktop).play(game, Move(0, 0, 7))
    assert "Board cleared!" in desktop.page.wait_for_function("() => moments[0]").json_value()
    classic = played(Game("classic-10", "a"), tidy, 2)
    desktop.store({"best:classic-10": {"score": cut(classic, 1).score}})
    assert "New best!" in moment_of(desktop, classic, 1)


@pytest.mark.sweep
def test_the_new_best_badge_follows_from_what_is_stored(phone):
    game = lost_game()
    finish(phone.store({"best:block-fit": {"score": 5}}), game).sees("New best")
    phone.link("Review").tap()
    expect(phone.page.locator("h1")).to_have_text("Review")
    phone.link("Back").tap()
    expect(phone.page.locator(".over .badge")).to_have_text("New best")
    daily = played(Game.daily("2027-01-31"))
    first = phone.at("2027-01-31T12:00Z").resume(cut(daily, -2)).play_out(cut(daily, -2), "tap", moves=1)
    phone.reload()
    phone.play_out(first, "tap")
    phone.link("Review").wait_for()
    expect(phone.page.locator(".over .badge")).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_first_visit_shows_the_first_move_until_one_is_made(phone):
    phone.go("daily").sees("Drag a piece to the board")
    expect(phone.page.locator(".demo")).to_be_visible()
    phone.tap(phone.slot_point(0))
    expect(phone.page.locator(".demo, .status:not(:empty)")).to_have_count(0)
    phone.tap(phone.slot_point(0))
    expect(phone.page.locator(".demo")).to_be_visible()
    phone.finger_aim(0, 0, 0)
    phone.touch("End")
    phone.next_frame()
    expect(phone.page.locator(".demo")).to_have_count(0)


@pytest.mark.parametrize(("kind", "way"), [(sized(390, 720), "tap"), (SIDEWAYS, "buttons")])
def test_the_result_takes_no_tap_for_half_a_second(device, kind, way):
    tab, ended = device(kind).at("2027-01-31T12:00Z"), lost_game("block-puzzle-10")
    game = cut(ended, -1)
    watched(tab.resume(game)).page.clock.pause_at("2027-01-31T12:01Z")
    tab.play(game, ended.moves[-1], way)
    box = tab.box(".over .primary")
    again = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.page.clock.run_for(400)
    tab.tap(again)
    assert tab.state() == state_of(ended)
    tab.page.clock.run_for(150)
    tab.tap(again)
    expect(tab.page.locator("[data-over]")).to_have_count(0)


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
def test_a_finger_back_in_its_slot_puts_the_piece_back_and_the_last_row_can_be_reached(device, size):
    tab = device(sized(*size))
    game = tab.practise(board_with("block-fit"), "#", "##", "#")
    tab.finger_lift(1)
    tab.touch("Move", (tab.slot_point(1)[0], tab.box("[data-slot='1']")["top"] + 2))
    tab.touch("End")
    assert tab.state() == state_of(game)
    tab.play(game, Move(1, 7, 3), "finger_drag")


def test_a_refusal_goes_when_the_aim_moves_and_the_arrow_buttons_pick_a_piece(device):
    tab = device(SIDEWAYS)
    tab.practise(board_with("block-puzzle-10", *["." * 10] * 3, "....#....."), "#", "##")
    tab.button("Move up").tap()
    assert tab.picked() == 0
    tab.button("Move up").tap()
    tab.button("Place").tap()
    tab.sees("It does not fit there")
    tab.keys.press("ArrowUp")
    expect(tab.page.locator(".status")).to_have_text("")


def test_a_shared_deal_that_was_never_begun_gives_way_and_a_finished_one_is_dealt_again(desktop):
    desktop.go("block-fit?seed=shared").go().page.get_by_role("region", name="Free play").get_by_role("link").click()
    desktop.slot(0).wait_for()
    assert not desktop.saved("block-fit").record().replayed
    ended = lost_game()
    assert desktop.resume(ended).go(f"block-fit?seed={ended.seed}").state() == state_of(Game(seed=ended.seed))


def test_statistics_count_a_game_that_is_under_way(desktop):
    game = desktop.at("2027-01-31T12:00Z").go("daily").play_out(Game.daily("2027-01-31"), moves=6)
    desktop.go("stats").sees("Continue your game")
    expect(desktop.page.locator(".card.figures dd")).to_contain_text(["1", str(game.score), "–", str(game.lines)])


@pytest.mark.sweep
def test_any_kept_game_can_be_downloaded_sent_and_replayed(desktop, device):
    game = lost_game()
    finish(desktop, game).button("Play again").click()
    desktop.go("stats/block-fit").button("This deal").click()
    desktop.sees("Fair dealing swaps a tray")
    assert replay(download(desktop, "Download this game")).score == game.score
    desktop.button("Challenge a friend").click()
    link = desktop.page.locator("textarea").input_value().split()[-1]
    desktop.answer("Close")
    desktop.button("Play this deal again").click()
    desktop.sees("replaying a deal")
    assert desktop.state() == state_of(Game(seed=game.seed))
    friend = device().go(link.removeprefix(f"{desktop.url}#/"))
    friend.button(f"Beat {game.score}").click()
    friend.sees("replaying a deal")
    assert friend.state() == state_of(Game(seed=game.seed))
    friend.reload()
    expect(friend.page.locator("[data-target]")).to_have_attribute("data-target", str(game.score))
    friend.button("Pause").click()
    friend.button("New game").click()
    expect(friend.page.locator("[data-target]")).to_have_count(0)


def test_a_browser_s_forced_dark_mode_leaves_the_cues_alone(desktop):
    def picture():
        return Image.open(io.BytesIO(desktop.page.locator(".frame").screenshot())).convert("RGB")

    # As on a phone in dark mode, whose player has chosen the light theme.
    desktop.page.emulate_media(color_scheme="dark")
    game = desktop.store({"settings": {"theme": "light"}}).practise(board_with("block-fit", "######.."), "##", "#")
    desktop.slot(0).click()
    desktop.mouse.move(*desktop.point(*middle_of(game.tray[0], 0, 6)))
    usual = picture()
    desktop.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    changed = sum(ImageChops.difference(usual, picture()).convert("L").histogram()[21:])
    # A rounded corner may be smoothed differently. One square has thousands of pixels.
    assert changed < 20


@pytest.mark.sweep
def test_sound_is_switched_on_the_pause_panel_unlocked_by_a_click_and_grows_with_the_clear(phone):
    phone.page.add_init_script(HEAR)
    tones = []
    for count in range(5):
        game = phone.practise(
            board_with("block-fit", *["#######."] * count, "#......."), "/".join("#" * max(1, count)), "#"
        )
        watched(phone)
        if not count:
            phone.button("Pause").tap()
            phone.button("Sound: off").tap()
            phone.button("Keep playing").tap()
            assert phone.page.evaluate("audioMadeIn") == "click"
        phone.play(game, Move(0, 0, 7), "finger_drag")
        expect(phone.page.locator("#announcer")).to_contain_text(f"Score {game.score}")
        tones.append(phone.page.evaluate("[tones, (tones = 0)][0]"))
    assert tones == sorted(set(tones)) and tones[0] > 0


def test_sound_is_offered_once_after_a_first_clear(phone):
    for offers in (1, 0):
        game = phone.practise(board_with("block-fit", "######..", "#......."), "#", "#", "#")
        watched(phone).play(game, Move(0, 0, 6), "tap")
        expect(phone.page.locator("#announcer")).to_contain_text("Score 1.")
        expect(phone.button("Turn on sound")).to_have_count(0)
        phone.play(game, Move(1, 0, 7), "tap")
        expect(phone.page.locator("#announcer")).to_contain_text("Score 12.")
        expect(phone.button("Turn on sound")).to_have_count(offers)
    phone.store({"settings": {}}).play(
        phone.practise(board_with("block-fit", "#######.", "#......."), "#", "#"), Move(0, 0, 7), "tap"
    )
    phone.button("Turn on sound").wait_for()
    assert phone.box(".sound-offer")["right"] <= phone.box("h1")["left"]
    phone.button("Turn on sound").tap()
    expect(phone.go("settings").page.get_by_label("Sound")).to_be_checked()


def test_the_header_shows_no_best_that_repeats_the_score_and_home_no_countdown_before_the_daily(phone):
    phone.at("2027-01-31T12:00Z").go()
    expect(phone.page.get_by_text("Next in")).to_have_count(0)
    phone.go("daily").play_out(Game.daily("2027-01-31"), "tap", moves=1)
    expect(phone.page.locator("[data-best]")).to_have_text("1 of 30 placed")
    phone.go().sees("Next in")


def test_a_lost_game_leads_with_what_was_achieved_and_keeps_its_board_and_stuck_pieces_in_view(phone):
    game = lost_game("combo-8", choose=tidy)
    longest = max(cut(game, number).board.combo for number in range(game.pieces + 1))
    phone.resume(game).link("Review").wait_for()
    said = " ".join(phone.page.locator("[data-over]").inner_text().split())
    parts = [str(game.score), "No room left", f"Longest combo ×{longest}", "Share", "could have fitted"]
    assert [said.index(part) for part in parts] == sorted(said.index(part) for part in parts)
    for selector in ("[role=grid]", "[data-stuck] .piece"):
        expect(phone.page.locator(selector).first).to_be_in_viewport(ratio=1)


@pytest.mark.warns("Failed to fetch")
def test_a_game_can_be_ended_and_begun_again_without_the_later_code(phone):
    phone.page.route("**/later.js*", lambda route: route.abort())
    finish(phone, lost_game()).sees("No room left")
    phone.button("Play again").tap()
    expect(phone.page.locator("[data-score]")).to_have_text("0")


def test_a_link_has_a_preview_card():
    files = build_site(SiteOptions(public_url="https://example.org/blocks/")).files
    assert b'property="og:image" content="https://example.org/blocks/icons/card.png"' in files["index.html"]
    assert Image.open(io.BytesIO(files["icons/card.png"])).size == (1200, 630) and b"card.png" not in files["sw.js"]


@pytest.mark.warns("Multiple readback")
def test_canvases_that_were_wiped_in_the_background_are_painted_when_the_page_is_shown(phone):
    phone.go("stats").go("block-fit").slot(0).wait_for()
    painted = """() => [...document.querySelectorAll("main canvas")].filter((canvas) => canvas.width && canvas.height &&
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)).length"""
    phone.page.wait_for_function(painted)
    wipe = """() => { for (const canvas of document.querySelectorAll("canvas"))
      canvas.getContext("2d").clearRect(-1e4, -1e4, 2e4, 2e4); }"""
    phone.next_frame()
    before = phone.page.evaluate(painted)
    phone.page.evaluate(wipe)
    assert phone.page.evaluate(painted) == 0
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    phone.page.wait_for_function(f"count => ({painted})() === count", arg=before)


def test_canvases_follow_a_change_of_the_pixel_ratio_alone(desktop):
    widths = "[...document.querySelectorAll('.layers > canvas, .slot canvas')].map((canvas) => canvas.width)"
    watched(desktop.go("block-fit")).next_frame()
    before = desktop.page.evaluate(widths)
    desktop.cdp.send(
        "Emulation.setDeviceMetricsOverride", {"width": 1280, "height": 800, "deviceScaleFactor": 2, "mobile": False}
    )
    # A real screen makes Chromium look at its media queries again. An emulated one needs this.
    desktop.cdp.send("Emulation.setEmulatedMedia", {"media": "screen"})
    desktop.page.wait_for_function(f"(before) => {widths}.every((width, n) => width > 1.9 * before[n])", arg=before)


def test_enter_places_a_piece_that_the_mouse_has_aimed(desktop):
    game = desktop.practise(board_with("block-fit"), "##", "#")
    desktop.slot(0).click()
    desktop.mouse.move(*desktop.point(2, 3))
    desktop.keys.press("Enter")
    game.play((0, 2, 3))
    assert desktop.state()["board"] == game.board.rows


def test_keys_that_are_off_are_not_suggested(desktop):
    desktop.store({"settings": {"shortcuts": False}}).go("block-fit").sees("Drag a piece to the board. Full lines")


def test_a_drag_from_the_tray_is_never_a_fling(phone):
    phone.practise(board_with("block-fit"), "##", "#")
    phone.page.evaluate("addEventListener('touchmove', (event) => { window.isCancelled = event.defaultPrevented })")
    phone.finger_aim(0, 2, 3)
    assert phone.page.evaluate("isCancelled")


@pytest.mark.warns("Failed to fetch dynamically", "Event")
def test_pause_has_a_panel_without_the_later_code(phone):
    phone.page.route("**/later.js*", lambda route: route.abort())
    phone.go("block-fit").button("Pause").tap()
    phone.button("Keep playing").tap()
    expect(phone.page.locator(".paused")).to_have_count(0)
