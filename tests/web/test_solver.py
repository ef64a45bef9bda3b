"""The solver's screen: painting, picking, pasting and reading a picture."""

import base64
import random

import pytest
from playwright.sync_api import expect

from blockfit.engine.solver import advise
from blockfit.formats.pictures import MAX_PICTURE_BYTES
from blockfit.game import Board, Game, Piece, Position
from blockfit.pictures import read_picture
from tests.support.browser import CONTROLLED, DESKTOP, PHONE, SIDEWAYS, position_query, sized
from tests.support.games import ROOT, board_with, pieces, played, tidy
from tests.support.made_up_games import huge_png, not_a_game, saved, screenshot, tilted, turned, with_score_over

SHOT = screenshot(7, 8)
LOOKS = sorted(path.stem for path in (ROOT / "page/board/looks").glob("*.css"))
TRANSFER = """([kind, text]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt())], "a.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, clipboardData: transfer, dataTransfer: transfer };
  return document.activeElement.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""
# What the system does for the manifest's share target.
SHARE = """async (text) => {
  const { share_target: target } = await (await fetch("manifest.webmanifest")).json();
  const { action, method, enctype } = target;
  const form = Object.assign(document.createElement("form"), { action, method, enctype });
  const input = Object.assign(document.createElement("input"), { type: "file", name: target.params.files[0].name });
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt())], "a.png"));
  input.files = transfer.files;
  form.append(input);
  document.body.append(form);
  form.submit();
}"""


@pytest.fixture(params=[(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
def tab(request, device):
    return device(request.param[0], color_scheme=request.param[1])


def as_file(data):
    return {"name": "shot.png", "mimeType": "image/png", "buffer": data}


def choose(tab, data):
    tab.page.get_by_label("Read a screenshot").set_input_files(as_file(data))


def filled_in(rows):
    return {(row, column) for row, line in enumerate(rows) for column, mark in enumerate(line) if mark == "#"}


def shows(tab, board, tray):
    query = position_query(board, tray)
    tab.page.wait_for_function("(query) => location.hash.endsWith(query)", arg=query)
    expect(tab.page.locator("[data-filled]")).to_have_count(len(filled_in(board.rows)))
    assert tab.squares("[data-filled]") == filled_in(board.rows)


def shows_shot(tab):
    shows(tab, Board.parse("block-fit", SHOT.board), SHOT.tray)


def shows_the_engine_s_steps(tab, board, tray):
    """Gives the game after them."""
    game = Game.custom(board.rules, [tray], board)
    moves = advise(board, game.tray).moves
    expect(tab.page.locator(".steps li")).to_have_count(len(moves))
    for number, move in enumerate(moves, 1):
        squares = {(move.row + row, move.column + column) for row, column in Piece.parse(tray[move.slot]).squares}
        assert tab.squares(f"[data-step-{number}]") == squares
        expect(tab.slot(move.slot).locator("[data-number]")).to_have_attribute("data-number", str(number))
        game.play(move)
    return game


@pytest.mark.sweep
def test_a_painted_position_is_solved_as_soon_as_it_has_a_piece(tab):
    tab.go("solver").page.get_by_role("grid").wait_for()
    tab.mouse.move(*tab.point(0, 0))
    tab.mouse.down()
    tab.mouse.move(*tab.point(0, 5))
    tab.mouse.up()
    tab.mouse.click(*tab.point(4, 4))
    for key in ("Space", "ArrowUp", "Enter"):
        tab.keys.press(key)
    board = board_with("block-fit", "######..", "........", "........", "....#...")
    tab.button("Add a piece").first.click()
    assert tab.axe_violations() == []
    tab.answer("line of 2, flat")
    expect(tab.page.locator(".steps li")).to_have_count(1)
    tab.answer("Draw my own")
    for name in ("Row 2, column 2,", "Row 2, column 4,"):
        tab.page.get_by_role("dialog").get_by_role("gridcell", name=name).click()
    tab.answer("Add it")
    tab.answer("Done")
    shows(tab, board, ["##", "#.#"])
    tab.reload()
    game = shows_the_engine_s_steps(tab, board, ["##", "#.#"])
    assert tab.axe_violations() == []
    tab.button("Apply, and go to the next tray").click()
    assert game.lines == 1
    shows(tab, game.board, [])
    tab.go("solver?board=11").sees("not a position")


@pytest.mark.sweep
def test_the_picker_stays_open_for_three_pieces_and_a_piece_can_be_changed_or_removed(phone):
    board = board_with("block-fit")
    phone.go("solver").button("Add a piece").last.tap()
    for name in ("2×2 square", "2×2 square", "line of 2, flat"):
        phone.answer(name)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    shows(phone, board, ["##/##", "##/##", "##"])
    phone.slot(1).tap()
    phone.answer("Draw my own")
    phone.page.get_by_role("dialog").get_by_role("gridcell", name="Row 1, column 1,").tap()
    phone.answer("Add it")
    shows(phone, board, ["##/##", ".#/##", "##"])
    phone.slot(0).tap()
    phone.answer("Remove")
    shows_the_engine_s_steps(phone, board, [".#/##", "##"])


def test_a_step_shows_the_board_as_it_then_stands_and_a_tap_goes_back_without_painting(phone):
    board, tray = board_with("block-fit", "######..", *["#.#.#.#.", ".#.#.#.#"] * 3, "#.#.#.#."), ["####", "##"]
    phone.go(f"solver?{position_query(board, tray)}")
    shows_the_engine_s_steps(phone, board, tray)
    phone.page.locator(".steps button").last.tap()
    expect(phone.page.locator(".steps button").last).to_have_attribute("aria-pressed", "true")
    expect(phone.page.get_by_role("grid")).to_be_in_viewport(ratio=0.95)
    assert len(phone.squares("[data-step-2]")) == 4
    assert (phone.squares("[data-filled][data-row='0']"), phone.squares("[data-step-1]")) == (set(), set())
    phone.page.locator(".steps button").first.tap()
    expect(phone.page.locator("[data-leaving][data-row='0']")).to_have_count(6)
    phone.tap(phone.point(7, 1))
    shows(phone, board, tray)
    shows_the_engine_s_steps(phone, board, tray)


@pytest.mark.sweep
def test_undo_takes_back_one_change_at_a_time(phone):
    start = board_with("block-fit", "######..")
    phone.go(f"solver?{position_query(start, ['##'])}").button("Apply, and go to the next tray").tap()
    shows(phone, board_with("block-fit"), [])
    for column in range(3):
        phone.tap(phone.point(0, column))
    phone.button("Add a piece").first.tap()
    phone.answer("2×2 square")
    phone.answer("Done")
    phone.reload()
    for row in ("###.....", "##......", "#.......", "........"):
        phone.button("Undo").tap()
        shows(phone, board_with("block-fit", row), [])
    phone.button("Undo").tap()
    shows(phone, start, ["##"])
    expect(phone.button("Undo")).to_be_disabled()


def test_clearing_is_undone_and_the_edge_of_a_larger_board_is_kept(desktop):
    board = board_with("block-puzzle-10", "#........#")
    desktop.go("more").page.get_by_role("link", name="Solver").click()
    choice = desktop.page.get_by_label("Board size")
    expect(choice.locator("option")).to_have_count(6)
    names = choice.locator("option").all_inner_texts()
    assert names[:5] == ["8×8", "8×8 with combos", "9×9", "9×9 with boxes", "10×10"] and names[5].startswith("10×10 · ")
    choice.select_option("block-puzzle-10")
    expect(desktop.page.get_by_role("gridcell")).to_have_count(100)
    for column in (0, 9):
        desktop.mouse.click(*desktop.point(0, column))
    filled = desktop.page.locator("[data-filled]")
    for rules, count in (("block-fit", 1), ("block-puzzle-10", 2)):
        choice.select_option(rules)
        expect(filled).to_have_count(count)
    for undo in (desktop.button("Undo").click, desktop.page.go_back):
        desktop.button("Clear").click()
        expect(filled).to_have_count(0)
        undo()
        expect(filled).to_have_count(2)
    assert desktop.page.url.endswith(position_query(board, []))
    desktop.link("Back").click()
    desktop.sees("Calendar")


def test_it_plays_for_points_across_pasted_trays_and_offers_no_apply_when_stuck(desktop):
    position = Position(board_with("block-puzzle-10", *["########.."] * 2), (pieces(["#/#"]), pieces(["#/#"])))
    desktop.go("solver").button("Paste").click()
    desktop.page.get_by_role("textbox").fill(str(position))
    desktop.answer("Open")
    desktop.sees("1 more tray follows")
    desktop.page.get_by_label("Score the most").check()
    for points in (2, 42):
        desktop.sees(f"Every piece fits, for {points} points")
        desktop.button("Apply, and go to the next tray").click()
    expect(desktop.page.locator("ol")).to_have_count(0)
    stuck = board_with("block-fit", *["#.#.#.#.", ".#.#.#.#"] * 4)
    desktop.go(f"solver?{position_query(stuck, ['#', '###/###/###'])}").sees("cannot all be placed")
    expect(desktop.page.get_by_text("Apply")).to_have_count(0)


@pytest.mark.sweep
def test_three_taps_lead_from_home_to_the_answer_and_nothing_is_sent(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append((request.method, request.url)))
    phone.go().link("More").tap()
    phone.page.get_by_role("link", name="Solver").tap()
    with phone.page.expect_file_chooser() as chooser:
        phone.page.get_by_label("Read a screenshot").tap()
    assert not any("reader/" in url for _, url in asked)
    chooser.value.set_files(as_file(saved(SHOT.image)))
    shows_shot(phone)
    shows_the_engine_s_steps(phone, Board.parse("block-fit", SHOT.board), SHOT.tray)
    assert {method for method, _ in asked} == {"GET"}
    assert phone.axe_violations() == [] and phone.overflowing() == []
    phone.button("Your picture").tap()
    expect(phone.page.locator("dialog canvas")).to_be_visible()


def test_a_doubtful_square_is_marked_until_a_tap_corrects_it(phone):
    square, image = with_score_over(SHOT)
    choose(phone.go("solver"), saved(image))
    phone.sees("Check what is marked")
    read = phone.squares("[data-filled]")
    assert (phone.squares("[data-unsure]"), read - {square}) == ({square}, filled_in(SHOT.board))
    phone.tap(phone.point(*square))
    assert (phone.squares("[data-unsure]"), phone.squares("[data-filled]")) == (set(), read ^ {square})
    phone.button("Undo").tap()
    assert (phone.squares("[data-unsure]"), phone.squares("[data-filled]")) == ({square}, read)


@pytest.mark.parametrize("seeds", [range(20, 23), pytest.param(range(23, 45), marks=pytest.mark.sweep)])
def test_the_page_reads_what_python_reads(desktop, seeds):
    large = SHOT.image.resize((SHOT.image.width * 2, SHOT.image.height * 2))
    webp = [saved(screenshot(seed).image, "WEBP", lossless=seed == 1, method=0) for seed in (1, 2)]
    desktop.go("solver")
    for data in (turned(large, "JPEG", 6), *webp, *(saved(screenshot(seed, 8 + seed % 3).image) for seed in seeds)):
        position = read_picture(data).position()
        choose(desktop, data)
        shows(desktop, position.board, position.trays[0])


def own_game_as_read_and_as_played(device, look, turn):
    number = LOOKS.index(look) + turn
    rules = ("block-fit", "boxes-9", "block-puzzle-10")[number % 3]
    kind, theme = (sized(390, 664), SIDEWAYS, DESKTOP)[number // 3 % 3], ("light", "dark")[number % 2]
    game = played(Game(rules, look), tidy, 9 + number % 4)
    tab = device(kind, color_scheme=theme, device_scale_factor=1 if kind is DESKTOP else 2)
    tab.store({"settings": {"look": look, "taught": True}}).resume(game).page.locator("[data-flair]").wait_for()
    tab.page.wait_for_function("() => [...document.querySelectorAll('[href*=looks]')].every((link) => link.sheet)")
    tab.next_frame()
    picture = tab.page.screenshot()
    seen = read_picture(picture)
    found = (seen.rules.id, list(seen.board), seen.tray), (rules, game.board.rows, tuple(filter(None, game.tray)))
    if found[0] == found[1]:
        choose(tab.go("solver"), picture)
        shows(tab, game.board, seen.tray)
    tab.page.close()
    return found


@pytest.mark.parametrize("look", LOOKS)
def test_screenshots_of_our_own_game_are_read_in_every_look(device, look):
    seen, played_game = own_game_as_read_and_as_played(device, look, 0)
    assert seen == played_game


@pytest.mark.sweep
def test_nearly_all_are_read_on_other_boards_and_screens_too(device):
    pairs = [own_game_as_read_and_as_played(device, look, turn) for look in LOOKS for turn in (4, 8)]
    assert all(seen[:2] == game[:2] for seen, game in pairs) and sum(seen != game for seen, game in pairs) <= 1


@pytest.mark.sweep
def test_a_picture_is_pasted_or_dropped(device):
    tab = device(permissions=["clipboard-read", "clipboard-write"]).go("solver")
    text = base64.b64encode(saved(SHOT.image)).decode()
    copy = """(text) => navigator.clipboard.write([new ClipboardItem({
      "image/png": new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt())], { type: "image/png" }) })])"""
    tab.page.evaluate(copy, text)

    def by_button():
        tab.button("Paste").click()
        tab.answer("Paste a picture")

    for way in (lambda: tab.keys.press("Control+v"), by_button, lambda: tab.page.evaluate(TRANSFER, ["drop", text])):
        way()
        shows_shot(tab)
        tab.button("Undo").click()
        shows(tab, board_with("block-fit"), [])


@pytest.mark.sweep
def test_a_picture_shared_to_the_installed_app_is_read_and_not_kept(device):
    # The page's own policy forbids forms, which here stand in for the system.
    tab = device(PHONE, service_workers="allow", bypass_csp=True).go()
    tab.page.evaluate(CONTROLLED)
    with tab.page.expect_navigation():
        tab.page.evaluate(SHARE, base64.b64encode(saved(SHOT.image)).decode())
    shows_shot(tab)
    assert not any("shared" in name for name in tab.page.evaluate("caches.keys()"))
    tab.go("solver?shared").sees("did not arrive")


@pytest.mark.sweep
def test_a_refused_picture_names_the_cause_and_changes_nothing(phone, tmp_path):
    board = board_with("block-fit", "##......")
    phone.go(f"solver?{position_query(board, ['#'])}")
    (large := tmp_path / "large.png").write_bytes(bytes(MAX_PICTURE_BYTES + 1))
    phone.page.get_by_label("Read a screenshot").set_input_files(large)
    phone.sees("larger than 50 MB")
    for data, cause in (
        (saved(not_a_game("text")), "No board was found"),
        (huge_png(60000), "more than 40 megapixels"),
        (b"........", "not a PNG, JPEG or WebP"),
        (saved(SHOT.image)[:40], "That picture is damaged"),
        (saved(screenshot(7, 7).image), "That board is 7×7"),
    ):
        choose(phone, data)
        phone.sees(cause)
        phone.keys.press("Escape")
    for file in ("reader.wasm", "worker.js"):
        # What has been fetched is kept for as long as the page is open.
        phone.reload()
        phone.page.route(f"**/reader/{file}", lambda route: route.abort())
        choose(phone, saved(SHOT.image))
        phone.sees("could not be loaded")
        phone.page.unroute(f"**/reader/{file}")
    shows(phone, board, ["#"])
    choose(phone, saved(SHOT.image))
    shows_shot(phone)


def test_a_photo_at_an_angle_is_read_once_its_corners_are_dragged_onto_the_board(tab):
    (image, moved), (left, top, pitch) = tilted(SHOT.image, random.Random(3), 0.13), SHOT.grid
    choose(tab.go("solver"), saved(image))
    tab.sees("Drag the four rings")
    assert tab.axe_violations() == []
    field = tab.box(".corners")
    # In an order that crosses the rings.
    for number, (x, y) in enumerate(((1, 0), (0, 0), (1, 1), (0, 1)), 1):
        across, down = moved(left + 8 * x * pitch, top + 8 * y * pitch)
        tab.button(f"Corner {number}").focus()
        ring = tab.button(f"Corner {number}").bounding_box()
        tab.mouse.move(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
        tab.mouse.down()
        tab.mouse.move(field["left"] + across * field["width"], field["top"] + down * field["height"], steps=3)
        tab.mouse.up()
    tab.answer("Read the board")
    shows_shot(tab)


def test_a_swipe_over_the_board_scrolls_and_changes_nothing(phone):
    board = Board.parse("block-fit", SHOT.board)
    phone.go(f"solver?{position_query(board, SHOT.tray)}").page.locator(".steps li").first.wait_for()
    (x, y), address = phone.point(6, 3), phone.page.url
    phone.touch("Start", (x, y))
    for step in range(1, 20):
        phone.touch("Move", (x, y - 10 * step))
    phone.touch("End")
    phone.page.wait_for_function("scrollY > 50")
    assert phone.page.url == address and phone.squares("[data-filled]") == filled_in(SHOT.board)


def test_a_combo_can_be_set_and_outlasts_a_screenshot(desktop):
    desktop.go("solver?rules=combo-8").page.get_by_label("Combo", exact=True).fill("4")
    desktop.keys.press("Tab")
    choose(desktop, saved(SHOT.image))
    desktop.page.locator(".steps li").first.wait_for()
    assert "rules=combo-8" in desktop.page.url and desktop.page.url.endswith("combo=4-3")


@pytest.mark.parametrize("fault", ["HEIC", "a scrambled canvas", "a login page"])
def test_a_picture_that_cannot_be_read_here_says_why(phone, fault):
    if fault == "a scrambled canvas":
        noise = "(x, y, w, h) => new ImageData(new Uint8ClampedArray(4 * w * h).map((_, n) => n * 77 % 256), w)"
        phone.page.add_init_script(f"CanvasRenderingContext2D.prototype.getImageData = {noise}")
    if fault == "a login page":
        phone.page.route("**/reader.wasm", lambda route: route.fulfill(body="<p>Sign in", content_type="text/html"))
    choose(phone.go("solver"), b"\0\0\0\x18ftypheic" + bytes(40) if fault == "HEIC" else saved(SHOT.image))
    phone.sees({"HEIC": "Take a screenshot of it", "a login page": "Check the connection"}.get(fault, "Allow canvas"))
