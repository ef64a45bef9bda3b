"""Whatever a tap uncovers ignores that tap's twin."""

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web.site_rulesets import page_routes
from tests.support.browser import PHONE, SIDEWAYS, state_of
from tests.support.games import board_with, lost_game, played, reference_daily, tidy

NOW = "2026-11-01T12:00Z"
UNDER_WAY = played(Game(seed="a"), tidy, 2)
CONTROLS = (
    ":is(a, button, label:not(.field, :has(:disabled)), summary):not([data-repeats], :disabled, [inert] *):visible"
)
# `SCREENS` has the play screen in its own states.
ADDRESSES = ["", *(name for name in page_routes()["screens"] if name not in ("daily", "practice"))]
# All that a tap could change. The device's own entry and the feats change in the background.
EVERYTHING = """() => [
  location.hash,
  Object.entries(localStorage).filter(([key]) => !/\\/(device|feats):/.test(key)).sort(),
  [...document.querySelectorAll("dialog, details, input, .paused, [data-over], [data-slot], [data-preview]")].map(
    (each) => [each.ariaLabel, each.ariaPressed, each.open, each.checked, { ...each.dataset }],
  ),
]"""


def picked(tab):
    tab.resume(UNDER_WAY).page.locator("[data-flair]").wait_for()
    tab.keys.press(str(next(slot for slot, piece in enumerate(UNDER_WAY.tray, 1) if piece)))
    return tab


def paused(tab):
    picked(tab).button("Pause").press("Enter")
    return tab


def pressed(tab, name):
    tab.page.get_by_role("button", name=name).first.press("Enter")
    tab.page.get_by_role("dialog").wait_for()


def ended(tab, game):
    """Once it has looked for new trophies, which may add a control."""
    tab.resume(game).link("Review").wait_for()
    tab.page.wait_for_function("() => localStorage['blockfit:/:@/device:']?.includes('featsRead')")


SCREENS = {
    "playing": picked,
    "paused": paused,
    "a new game": lambda tab: pressed(paused(tab), "New game"),
    "a hint": lambda tab: pressed(picked(tab), "Hint"),
    "a lost game": lambda tab: ended(tab, lost_game()),
    "a whole daily": lambda tab: ended(tab, reference_daily()),
    "the choice of board": lambda tab: pressed(tab.go(), "Block Puzzle"),
    **{address or "home": lambda tab, address=address: tab.go(address) for address in ADDRESSES},
}


def at_rest(tab, loading):
    """What the page holds once it has stopped changing."""
    seen = []
    while loading or len(seen) < 4 or seen[-4:] != seen[-1:] * 4:
        tab.page.locator("h1").wait_for()
        tab.next_frame()
        seen = [] if loading else [*seen, tab.page.evaluate(EVERYTHING)]
    return seen[-1]


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name in ("paused", "a new game") else pytest.mark.sweep) for name in SCREENS],
)
@pytest.mark.warns("cannot run the coach")
def test_a_double_tap_on_any_control_does_what_one_tap_does(phone, name):
    def controls():
        phone.page.clock.resume()
        phone.go("more").page.evaluate("localStorage.clear()")
        SCREENS[name](phone)
        at_rest(phone, loading)
        return phone.page.locator("dialog, main:not(:has(~ dialog))").last.locator(CONTROLS)

    loading = set()
    if name not in ("a hint", "solver"):
        # The engine answers from a worker, at no moment that a test could wait for.
        phone.page.add_init_script("delete window.WebAssembly")
    phone.at(NOW).go().tidied().page.on("filechooser", lambda _: None)
    phone.page.on("request", lambda request: request.resource_type != "fetch" or loading.add(request))
    for ending in ("requestfinished", "requestfailed"):
        phone.page.on(ending, lambda request: loading.discard(request))
    count = controls().count()
    assert count > 1
    for index in range(count):
        control, once = controls().nth(index), []
        label = control.evaluate("(control) => control.ariaLabel ?? control.textContent")
        phone.double_tap(control, lambda once=once: once.append(at_rest(phone, loading)))
        assert [at_rest(phone, loading)] == once, label


def test_a_double_tap_on_keep_playing_or_on_an_answer_places_nothing(phone):
    phone.at(NOW)
    phone.double_tap(paused(phone).button("Keep playing"))
    assert phone.state() == state_of(UNDER_WAY) and phone.picked() >= 0
    pressed(phone, "Hint")
    phone.double_tap(phone.button("Not now"))
    assert phone.state() == state_of(UNDER_WAY)


def test_a_double_tap_on_place_only_aims_and_on_a_piece_picks_it(device):
    tab = device(SIDEWAYS).at(NOW)
    game = tab.practise(board_with("block-fit"), "##", "#")
    tab.double_tap(tab.button("Place"))
    assert tab.state() == state_of(game) and tab.previewed()
    tab.double_tap(tab.slot(1))
    assert tab.picked() == 1
    tab.slot(1).tap()
    assert tab.picked() == -1


def test_a_double_click_picks_a_piece(desktop):
    desktop.practise(board_with("block-fit"), "##", "#")
    desktop.slot(1).dblclick()
    assert desktop.picked() == 1


def test_a_drag_straight_after_a_tap_and_a_second_press_of_an_arrow_are_no_twins(device):
    tab = device(SIDEWAYS).at(NOW)
    tab.practise(board_with("block-fit"), "#", "#")
    tab.keys.press("1")
    tab.double_tap(tab.button("Move left"))
    assert tab.previewed() == {(3, 1)}
    tab.page.clock.pause_at("2026-11-01T12:05Z")
    tab.tap(tab.slot_point(1))
    tab.finger_aim(1, 2, 2)
    tab.touch("End")
    assert tab.squares("[data-filled]") == {(2, 2)}


def test_double_taps_in_the_solver_do_one_thing(device):
    tab = device(PHONE).at(NOW)
    tab.go("solver").button("Add a piece").first.tap()
    tab.double_tap(tab.button("2×2 square"))
    assert tab.squares("[data-filled]") == set() and tab.page.url.endswith("tray=11-11")
    tab.answer("Done")
    tab.double_tap(tab.button("Apply, and go to the next tray"))
    expect(tab.page.locator("[data-filled]")).to_have_count(4)
    assert tab.page.url.endswith("tray=")
