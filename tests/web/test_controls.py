"""The control rules, and the input faults that other games have."""

import pytest
from playwright.sync_api import expect

from blockfit.game import Board, Game, Move
from tests.support.browser import PHONE, SIDEWAYS, sized, state_of
from tests.support.games import board_with

pytestmark = pytest.mark.usefixtures("without_coach")
EMPTY = board_with("block-fit")
PUZZLE = board_with("block-puzzle-10")
# The 3×3 has no room until the domino clears row 5.
CROWDED = Board.parse(
    "block-fit", ["##.##.#.", ".#..#..#", "#.##.##.", "...#..#.", "######..", "...##.##", "#.#..#..", ".##.#..#"]
)


def test_picking_switching_and_putting_back(desktop):
    desktop.practise(CROWDED, "###/###/###", "##", "#")
    for slot, picked in [(1, 1), (2, 2), (2, -1), (0, 0)]:
        desktop.mouse.click(*desktop.slot_point(slot))
        assert desktop.picked() == picked
    desktop.sees("That piece has no room")
    desktop.keys.type("22")
    assert desktop.picked() == 1
    desktop.mouse.click(*desktop.point(0, 0))
    assert (desktop.picked(), desktop.state()["board"]) == (1, CROWDED.rows)
    desktop.mouse.click(*desktop.point(1, 2))
    desktop.slot(2).click()
    desktop.slot(1).click()
    desktop.keys.press("2")
    assert desktop.picked() == 2


def test_a_press_that_moves_under_8_px_is_a_click(desktop):
    for distance, picked in [(7, 0), (8, -1)]:
        desktop.practise(EMPTY, "#")
        x, y = map(int, desktop.slot_point(0))
        desktop.mouse.move(x, y)
        desktop.mouse.down()
        desktop.mouse.move(x + distance, y)
        desktop.mouse.up()
        assert desktop.picked() == picked


def test_the_preview_follows_the_mouse_and_never_shifts(desktop):
    desktop.practise(board_with("block-fit", "#####..#", "#####..#"), "##/##")
    desktop.slot(0).click()
    desktop.mouse.move(*desktop.point(0, 5))
    assert desktop.previewed() == {(0, 5), (0, 6), (1, 5), (1, 6)}
    assert desktop.squares("[data-clears]") == {(row, column) for row in (0, 1) for column in range(8)}
    desktop.mouse.click(*desktop.point(7, 7))
    assert (desktop.previewed("blocked"), desktop.squares("[data-clears]")) == ({(7, 7)}, set())
    desktop.mouse.move(2, 2)
    assert desktop.squares("[data-preview]") == set()
    desktop.mouse.click(*desktop.point(0, 5))
    assert desktop.state()["score"] == 34


def test_block_fit_shows_the_nearest_spot_and_a_second_tap_takes_it(phone):
    for second in [(0, 0), (0, 2)]:
        phone.practise(EMPTY, "###", "#")
        phone.tap(phone.slot_point(0))
        phone.tap(phone.point(7, 7))
        assert phone.previewed() == {(7, 5), (7, 6), (7, 7)}
        phone.tap(phone.point(0, 0))
        assert (phone.previewed(), phone.squares("[data-filled]")) == ({(0, 0), (0, 1), (0, 2)}, set())
        phone.tap(phone.point(*second))
        assert phone.squares("[data-filled]") == {(0, 0), (0, 1), (0, 2)}


def test_ties_go_to_the_upper_and_another_pick_drops_the_pending_tap(phone):
    phone.practise(board_with("block-fit", "........", ".#......"), "#", "#")
    phone.tap(phone.slot_point(0))
    phone.tap(phone.point(1, 1))
    assert phone.previewed() == {(0, 1)}
    phone.tap(phone.slot_point(1))
    phone.tap(phone.point(1, 1))
    assert (phone.previewed(), phone.state()["score"]) == ({(0, 1)}, 0)


def test_block_puzzle_aims_first_and_places_on_the_same_square(phone):
    phone.practise(PUZZLE, "###", "#")
    phone.tap(phone.slot_point(0))
    for _ in range(2):
        phone.tap(phone.point(0, 0))
    assert phone.previewed("blocked") == {(0, 0), (0, 1)}
    phone.tap(phone.point(4, 4))
    phone.tap(phone.point(4, 5))
    assert (phone.previewed(), phone.state()["score"]) == ({(4, 4), (4, 5), (4, 6)}, 0)
    phone.tap(phone.point(4, 5))
    assert phone.state()["score"] == 3


def test_keys_pick_aim_and_place_without_repeating(desktop):
    desktop.practise(board_with("block-puzzle-9", *["........."] * 4, "....#...."), "#", "###", "#")
    desktop.page.get_by_role("grid").focus()
    desktop.keys.press("Tab")
    desktop.keys.press("Enter")
    expect(desktop.page.get_by_role("grid")).to_be_focused()
    assert desktop.previewed() == {(3, 4)}
    desktop.keys.type("2wwwwwaaaaasd")
    assert desktop.previewed() == {(1, 1), (1, 2), (1, 3)}
    for key, score in [("Space", 3), ("Enter", 4)]:
        # Held down: the repeats must not pick and place the next piece.
        for _ in range(4):
            desktop.keys.down(key)
        desktop.keys.up(key)
        assert (desktop.state()["score"], desktop.picked()) == (score, -1)
        expect(desktop.slot(0)).to_be_focused()
        desktop.keys.press("3")
    desktop.keys.press("1")
    desktop.button("Pause").focus()
    desktop.keys.press("Enter")
    expect(desktop.button("Resume")).to_be_visible()
    assert desktop.state()["score"] == 4


@pytest.mark.parametrize(("rules", "presses"), [("block-fit", 2), ("block-puzzle-10", 1)])
def test_escape_pauses_and_nothing_is_placed_while_paused(desktop, rules, presses):
    desktop.go(rules).keys.press("1")
    for _ in range(presses):
        expect(desktop.button("Pause")).to_be_visible()
        desktop.keys.press("Escape")
    for control in (desktop.button("Resume"), desktop.button("New game"), desktop.link("Help")):
        expect(control).to_be_visible()
    desktop.keys.press("2")
    desktop.keys.press("Enter")
    desktop.mouse_lift(0, (4, 4))
    desktop.mouse.up()
    assert desktop.state()["score"] == 0
    desktop.keys.press("Escape")
    desktop.button("Pause").click()
    desktop.button("Resume").click()
    desktop.play_out(desktop.saved(rules), "keys", moves=1)


@pytest.mark.parametrize(
    ("kind", "shown"),
    [(SIDEWAYS, True), (PHONE, False), (sized(980, 700), False), ({"viewport": SIDEWAYS["viewport"]}, False)],
    ids=["sideways phone", "upright phone", "sideways tablet", "small window"],
)
def test_arrow_buttons_appear_only_when_squares_are_small_and_sideways(device, kind, shown):
    tab = device(kind).go("block-puzzle-10")
    tab.page.locator("[data-flair]").wait_for()
    expect(tab.button("Place")).to_be_visible(visible=shown)
    assert not shown or tab.box(".pad")["top"] >= tab.box(".tray")["bottom"]


def test_a_grey_piece_gets_its_colour_back(desktop):
    game = desktop.practise(CROWDED, "###/###/###", "##")
    expect(desktop.slot(0)).to_have_attribute("data-stuck", "")
    desktop.play(game, Move(1, 4, 6))
    expect(desktop.page.locator("[data-stuck]")).to_have_count(0)


def test_a_mouse_holds_the_piece_by_its_middle_square_at_board_scale(desktop):
    desktop.practise(EMPTY, "..#/..#/###")
    desktop.mouse_lift(0, (4, 4))
    held = desktop.box(".floater")
    assert (held["left"], held["top"]) == pytest.approx(desktop.point(2.5, 1.5), abs=1)
    assert (held["right"], held["bottom"]) == pytest.approx(desktop.point(5.5, 4.5), abs=1)


@pytest.mark.parametrize("motion", ["no-preference"])
@pytest.mark.sweep
def test_an_interrupted_drag_leaves_nothing_behind(phone):
    for interruption in ("cancel", "blur", "escape", "turn"):
        game = phone.practise(EMPTY, "##", "#")
        phone.finger_aim(0, 2, 2)
        assert phone.previewed() == {(2, 2), (2, 3)}
        if interruption == "turn":
            phone.page.set_viewport_size({"width": 844, "height": 390})
        elif interruption == "blur":
            phone.page.evaluate("dispatchEvent(new Event('blur'))")
        elif interruption == "escape":
            phone.keys.press("Escape")
        else:
            phone.touch("Cancel")
        expect(phone.page.locator(".floater, [data-preview], [data-lifted], [aria-pressed=true]")).to_have_count(0)
        if interruption != "cancel":
            phone.touch("End")
        assert phone.state() == state_of(game)
        phone.play(game, Move(0, 7, 0), "finger_drag")


def test_after_a_resize_the_preview_is_still_under_the_mouse(desktop):
    desktop.practise(EMPTY, "#")
    desktop.slot(0).click()
    x, y = desktop.point(3, 3)
    desktop.mouse.move(x, y)
    desktop.page.set_viewport_size({"width": 1000, "height": 560})
    script = "([x, y]) => document.elementFromPoint(x, y).matches('[data-preview]:not([data-row=\"3\"])')"
    assert desktop.page.evaluate(f"new Promise(requestAnimationFrame).then(() => ({script})([{x}, {y}]))")


def test_a_second_finger_changes_nothing(phone):
    phone.practise(EMPTY, "##", "#")
    first = (*phone.finger_aim(0, 2, 2), 0)
    pause = phone.box("[aria-label=Pause]")
    for target in (phone.slot_point(1), phone.point(6, 6), (pause["x"] + 20, pause["y"] + 20)):
        phone.touch("Start", first, (*target, 1))
        phone.touch("End", (*target, 1))
        assert (phone.picked(), phone.previewed()) == (0, {(2, 2), (2, 3)})
    phone.touch("Move", (first[0], first[1] + phone.box("[role=gridcell]")["height"], 0))
    phone.touch("End")
    assert phone.squares("[data-filled]") == {(3, 2), (3, 3)}


def test_a_near_miss_snaps_and_a_far_one_goes_home(desktop):
    desktop.practise(board_with("block-fit", "#####...", "#####...", "#####...", "#####..."), "#", "#")
    desktop.mouse_lift(0, (1, 1))
    assert desktop.previewed("blocked") == {(1, 1)}
    desktop.mouse.up()
    assert (desktop.state()["score"], desktop.picked()) == (0, -1)
    desktop.mouse_lift(0, (3, 4))
    assert desktop.previewed() == {(3, 5)}
    desktop.mouse.up()
    assert (3, 5) in desktop.squares("[data-filled]")


def test_a_finger_that_slips_on_a_slot_places_nothing(device):
    tab = device(sized(320, 568))
    tab.practise(EMPTY, "##", "#")
    x, y = tab.slot_point(0)
    tab.touch("Start", (x, y))
    tab.touch("Move", (x, y - 20))
    tab.touch("End")
    assert tab.state()["score"] == 0


@pytest.mark.parametrize("kind", [sized(320, 568), PHONE, SIDEWAYS], ids=["small", "upright", "sideways"])
def test_the_piece_rides_above_the_finger_and_reaches_every_row(device, kind):
    tab = device(kind)
    tab.practise(PUZZLE, "#", "#/#/#/#/#")
    for slot, height in [(0, 1), (1, 5)]:
        _, above = tab.finger_lift(slot)
        for row in range(11 - height):
            x, y = tab.point(row - 0.5, 9)
            tab.touch("Move", (x, y - above))
            assert y - above < kind["viewport"]["height"]
            assert tab.previewed() == {(row + part, 9) for part in range(height)}
            assert tab.box(".floater")["bottom"] <= y - above - 17
        tab.touch("Cancel")


def test_no_scroll_selection_or_zoom_but_pinch_works(phone):
    phone.practise(PUZZLE, "#", "#")
    phone.page.evaluate("addEventListener('pointercancel', () => { window.takenOver = true; })")
    for start in (phone.slot_point(0), phone.point(2, 2)):
        phone.touch("Start", start)
        for step in range(1, 5):
            phone.touch("Move", (start[0], start[1] + 25 * step))
        phone.touch("End")
    x, y = phone.point(4, 4)
    phone.cdp.send("Input.synthesizeTapGesture", {"x": x, "y": y, "tapCount": 2, "gestureSourceType": "touch"})
    view = "[scrollY, visualViewport.scale, String(getSelection()), Boolean(window.takenOver)]"
    assert phone.page.evaluate(view) == [0, 1, "", False]
    assert phone.page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY") == "none"
    phone.touch("Start", (x - 20, y, 0), (x + 20, y, 1))
    for spread in range(30, 130, 10):
        phone.touch("Move", (x - spread, y, 0), (x + spread, y, 1))
    phone.touch("End")
    assert phone.page.evaluate("visualViewport.scale") > 1.2


def test_a_tap_and_its_emulated_click_count_once(phone):
    phone.practise(PUZZLE, "#", "#")
    phone.page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")
    phone.tap(phone.slot_point(0))
    phone.tap(phone.point(4, 4))
    assert phone.page.evaluate("clicks") == 2
    assert (phone.picked(), phone.state()["score"]) == (0, 0)


@pytest.mark.parametrize("motion", ["no-preference"])
def test_input_does_not_wait_for_a_clear(desktop):
    game = desktop.at("2027-01-31T12:00Z").practise(board_with("block-fit", "#######.", "#......."), "#", "##", "#")
    desktop.page.clock.pause_at("2027-01-31T12:01Z")
    desktop.play(game, Move(0, 0, 7))
    desktop.page.clock.run_for(50)
    desktop.play(game, Move(1, 0, 0))
    expect(desktop.page.locator("[data-playing]")).to_have_count(1)


def test_other_buttons_shortcuts_and_typing_are_not_moves(desktop):
    desktop.practise(EMPTY, "#", "#")
    for button in ("right", "middle"):
        desktop.mouse.click(*desktop.slot_point(0), button=button)
    for keys in ("Control+1", "Alt+1", "Meta+1"):
        desktop.keys.press(keys)
    assert desktop.picked() == -1
    desktop.keys.press("2")
    aimed = desktop.previewed()
    desktop.keys.press("Meta+w")
    desktop.page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    desktop.keys.type("1w ")
    assert (desktop.page.locator("input").input_value(), desktop.picked(), desktop.previewed()) == ("1w ", 1, aimed)
    desktop.mouse.click(*desktop.point(1, 1), button="right")
    assert desktop.state()["score"] == 0


KEYBOARDS = {
    "AZERTY by position": [("é", "Digit2"), ("z", "KeyW"), ("q", "KeyA")],
    "AZERTY by letter": [("2", "Digit2"), ("w", "KeyZ"), ("a", "KeyQ")],
    "Caps Lock": [("2", "Digit2"), ("W", "KeyW"), ("A", "KeyA")],
    "number pad": [("2", "Numpad2"), ("ArrowUp", "ArrowUp"), ("ArrowLeft", "ArrowLeft")],
    "number pad without Num Lock": [("ArrowDown", "Numpad2"), ("ArrowUp", "Numpad8"), ("ArrowLeft", "Numpad4")],
}


def test_other_keyboards_pick_and_aim(desktop):
    for presses in KEYBOARDS.values():
        desktop.practise(EMPTY, "##", "#")
        for key, code in presses:
            for kind in ("keyDown", "keyUp"):
                desktop.cdp.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
        assert (desktop.picked(), desktop.previewed()) == (1, {(2, 2)}), presses


def test_a_first_visit_teaches_with_one_line_that_goes_away(desktop, phone):
    desktop.go("block-fit").sees("press 1, 2 or 3")
    phone.go("block-fit?seed=a").sees("Drag a piece to the board. Full lines clear.")
    phone.play_out(Game(seed="a"), "tap", moves=1)
    expect(phone.go("daily").page.locator(".status")).to_have_text("")
