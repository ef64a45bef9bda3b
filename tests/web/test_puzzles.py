"""Puzzles in the page."""

import json

import pytest
from playwright.sync_api import expect

from blockfit.game import Move
from blockfit.web import export_site
from blockfit.web.puzzle_files import shipped_puzzles
from tests.support.browser import CONTROLLED, DESKTOP, PHONE, download, finish, import_backup, sized
from tests.support.games import DATA, lost_game
from tests.support.puzzles import ShownPuzzle, address_of
from tests.support.rating import difficulty_for, ratings_after
from tests.support.servers import static_host

BY_BOARD = {tuple(puzzle["board"]): puzzle for puzzle in shipped_puzzles()}


def shipped(shown):
    return BY_BOARD[tuple(shown.start[0].rows)]


def past_the_lessons(tab, results=(1,), difficulty=850):
    tries = [[number, f"old{number}", result, difficulty, 0] for number, result in enumerate(results)]
    return tab.store({"puzzles:2026-01": {"tries": tries}})


def tries_of(tab):
    """Those of this month. Earlier ones move to the archive."""
    months = [text for key, text in tab.stored().items() if "puzzles:" in key and "2026-01" not in key]
    return [each for text in months for each in json.loads(text)["tries"]]


def go_on(tab):
    tab.button("Next puzzle").click()
    return ShownPuzzle(tab)


@pytest.mark.parametrize(
    ("kind", "way"),
    [
        (PHONE, "finger_drag"),
        *(pytest.param(*each, marks=pytest.mark.sweep) for each in [(PHONE, "tap"), (DESKTOP, "mouse_drag")]),
        (DESKTOP, "keys"),
    ],
)
@pytest.mark.sweep
def test_a_puzzle_from_home_is_failed_tried_again_and_solved(device, kind, way):
    tab = past_the_lessons(device(kind), difficulty=1300).go()
    tab.page.get_by_role("link", name="Puzzles").click()
    first = ShownPuzzle(tab).fail(way)
    tab.button("Try again").click()
    again = ShownPuzzle(tab).solve(way)
    assert again.start == first.start != go_on(tab).start
    assert [each[2:4] for each in tries_of(tab)] == [[0, shipped(first)["difficulty"]]]


@pytest.mark.sweep
def test_ten_lessons_come_first_and_then_the_rating_picks(desktop):
    desktop.go("puzzles")
    lessons = set()
    for number in range(1, 11):
        shown = ShownPuzzle(desktop)
        expect(desktop.page.locator("h1")).to_have_text(f"Puzzles · Lesson {number}/10")
        lessons.add(desktop.page.locator(".about").inner_text())
        shown.solve().tab.button("Next puzzle").click()
    assert len(lessons) == 10 and "" not in lessons
    tries = []
    for result in (1, 1, 0):
        shown = ShownPuzzle(desktop)
        difficulty = shipped(shown)["difficulty"]
        assert abs(difficulty - difficulty_for(ratings_after(tries)[-1] if tries else 850)) < 80
        shown.solve() if result else shown.fail()
        tries.append((difficulty, result))
        desktop.sees(f"Rating {round(ratings_after(tries)[-1])} ·")
        desktop.button("Next puzzle").click()


@pytest.mark.sweep
def test_the_page_s_rating_is_python_s_and_is_on_home_in_statistics_and_in_a_backup(device):
    results = [(number * 7 % 5 > 0) / (1 + (number % 9 == 0)) for number in range(120)]
    rating = round(ratings_after((1000, result) for result in results)[-1])
    old, new = past_the_lessons(device(), results, 1000), device()
    data = download(old.go("backup"), "Export everything")
    for _ in range(2):
        import_backup(new, data)
        new.sees("Imported")
    for tab in (old, new):
        tab.go().sees(f"Rating {rating}")
        assert tab.go("stats").page.locator("dd").all_inner_texts() == [str(rating), "120", "80%"]
        assert tab.page.get_by_role("img", name="Ratings").get_attribute("aria-label").endswith(f", {rating}")


@pytest.mark.parametrize("goal", ["place", "points"])
def test_a_solution_in_another_order_is_accepted_and_a_dead_end_is_told_at_once(desktop, goal):
    puzzle = next(
        p for p in BY_BOARD.values() if p["goal"] == goal and p["traits"]["orders"] > 2 < p["traits"]["traps"]
    )
    orders = set()
    for pick in (0, -1):
        shown = ShownPuzzle(desktop.go(address_of(puzzle))).solve(pick=pick)
        orders.add(tuple(move.slot for move in shown.game.moves))
        assert shown.element.get_attribute("data-goal") == str(puzzle["points"] if goal == "points" else goal)
    assert len(orders) == 2
    assert ShownPuzzle(desktop.go(address_of(puzzle))).fail().game.pieces == 1
    assert tries_of(desktop) == []


def test_a_nudge_names_a_first_piece_and_leaves_the_rating_alone_even_after_leaving(desktop):
    shown = ShownPuzzle(past_the_lessons(desktop, difficulty=1400).go("puzzles"))
    desktop.keys.press("h")
    desktop.sees("Place the marked piece")
    assert int(shown.element.get_attribute("data-nudge")) in {move.slot for move in shown.moves()}
    spoken = desktop.page.locator("#announcer").inner_text()
    assert any(f"Piece {move.slot + 1}: {shown.start[1][move.slot].name}" in spoken for move in shown.moves())
    desktop.go().go("puzzles")
    assert ShownPuzzle(desktop).solve().start == shown.start
    assert tries_of(desktop)[-1][2:4] == [0.5, 0]


@pytest.mark.sweep
def test_the_answer_counts_as_a_miss_and_solves_the_puzzle(desktop):
    shown = ShownPuzzle(past_the_lessons(desktop).go("puzzles"))
    for _ in range(2):
        desktop.button("Hint").click()
    desktop.answer("See the answer")
    desktop.page.get_by_role("slider").press("End")
    for move in shipped(shown)["moves"]:
        shown.game.play(Move(*move))
    expect(desktop.page.get_by_role("dialog").get_by_role("img", name=" ".join(shown.game.board.rows))).to_be_visible()
    expect(shown.element).to_have_attribute("data-outcome", "failed")
    desktop.reload()
    ShownPuzzle(desktop).solve()
    assert [each[2] for each in tries_of(desktop)] == [0]


@pytest.mark.sweep
def test_leaving_passes_over_no_puzzle_and_back_leads_home(desktop):
    past_the_lessons(desktop).go().page.get_by_role("link", name="Puzzles").click()
    ShownPuzzle(desktop).solve()
    second = go_on(desktop)
    desktop.page.go_back()
    desktop.page.get_by_role("link", name="Puzzles").click()
    assert ShownPuzzle(desktop).start == second.start


@pytest.mark.sweep
def test_a_shared_link_opens_the_same_puzzle_for_someone_else(at_home):
    sender, friend = at_home(), at_home()
    shown = ShownPuzzle(past_the_lessons(sender, [1] * 5, 1500).go("puzzles")).solve("tap")
    sender.button("Share").tap()
    friend.page.goto(sender.page.get_by_role("textbox").input_value().split()[-1])
    opened = ShownPuzzle(friend).solve("tap")
    assert (opened.start, opened.points) == (shown.start, shown.points)
    friend.button("More puzzles").tap()
    friend.sees("Lesson 1/10")


def test_links_and_storage_of_the_first_version_open(desktop):
    for link in (DATA / "formats/puzzle-links-1.txt").read_text().split():
        ShownPuzzle(desktop.go(link.removeprefix("#/") + ").")).solve()
    desktop.store_texts(json.loads((DATA / "formats/puzzle-tries-1.json").read_bytes()))
    desktop.at("2027-01-31T12:00Z").go("stats/puzzles").sees("1 tray that you lost on")
    assert desktop.page.locator("dd").all_inner_texts()[1] == "13"
    desktop.go("puzzles").sees("You once lost on this tray")


def test_a_bad_link_names_its_cause(desktop):
    good = address_of(next(puzzle for puzzle in BY_BOARD.values() if puzzle["goal"] == "points"))
    for address, cause in [
        (good[:60], "cut short"),
        (good.partition("&goal")[0], "cut short"),
        (good.replace("board=", "board=0"), "Its board is not 8×8"),
        (f"{good}0", "It has no answer"),
        (good.replace("v=1", "v=2"), "newer release"),
    ]:
        desktop.go(address).sees(cause)
    desktop.link("More puzzles").click()
    desktop.sees("Lesson 1/10")


@pytest.mark.sweep
def test_an_avoidable_loss_comes_back_days_later_until_it_is_solved(desktop):
    game = next(game for game in map(lost_game, ["block-puzzle-9", "classic-10", "block-fit"]) if game.rescue())
    *_, last = game.turns()
    finish(desktop.at("2027-01-01T12:00Z"), game).sees("could have fitted")

    def on(day):
        desktop.page.clock.set_system_time(f"2027-01-{day:02}T13:00Z")
        return desktop.go("puzzles")

    on(3).sees("Lesson 1/10")
    on(4).go().sees("A second chance")
    shown = ShownPuzzle(on(4), game.rules).fail()
    assert shown.start == (last.board, last.tray)
    desktop.sees("It will come back")
    on(5).sees("Lesson 1/10")
    ShownPuzzle(on(8), game.rules).solve()
    on(30).sees("Lesson 1/10")


@pytest.mark.sweep
def test_each_player_has_their_own(desktop):
    past_the_lessons(desktop).store({"player": {"name": "Ann"}}).store({"player": {"name": "Ben"}}, "ben")
    desktop.play_as("Ben", "puzzles").sees("Lesson 1/10 · Ben")
    ShownPuzzle(desktop).solve()
    go_on(desktop).tab.sees("Lesson 2/10 · Ben")
    desktop.go()
    desktop.play_as("Ann", "puzzles").sees("Puzzles · Ann")


@pytest.mark.parametrize("address", ["", "puzzles"], ids=["after Home alone", "after one puzzle was opened"])
@pytest.mark.sweep
def test_an_hour_of_puzzles_near_the_player_s_level_is_there_offline_on_an_export(device, tmp_path, address):
    export_site(tmp_path / "site")
    with static_host(tmp_path) as host:
        tab = past_the_lessons(device(PHONE, f"{host}site/", service_workers="allow"), [1] * 8, 1100)
        tab.page.evaluate(CONTROLLED)
        if address:
            ShownPuzzle(tab.go(address))
    tab.page.close()
    tab = device(PHONE, tab.url, beside=tab)
    first = ShownPuzzle(tab.go("puzzles")).solve("tap")
    assert go_on(tab).start != first.start
    kept = tab.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const requests = (await cache.keys()).filter(({ url }) => url.includes("/puzzles/"));
      const files = await Promise.all(requests.map(async (request) => (await cache.match(request)).json()));
      return files.flatMap((file) => file.starters ?? file).map((puzzle) => puzzle[3]);
    }""")
    near = [
        difficulty for difficulty in kept if abs(difficulty - shipped(first)["difficulty"]) < (100 if address else 400)
    ]
    assert len(near) >= 120 and len(kept) < len(BY_BOARD) / 4


@pytest.mark.parametrize(("size", "theme"), [((320, 568), "light"), ((667, 375), "dark")])
@pytest.mark.sweep
def test_every_state_fits_and_passes_axe(device, size, theme):
    tab = past_the_lessons(device(sized(*size), color_scheme=theme), [1] * 8, 1700)

    def check():
        assert (tab.axe_violations(), tab.overflowing()) == ([], [])

    shown = ShownPuzzle(tab.go("puzzles"))
    assert shown.points
    tab.button("Hint").tap()
    check()
    shown.fail("tap")
    check()
    tab.button("Try again").tap()
    ShownPuzzle(tab).solve("tap")
    check()
    tab.go("stats/puzzles")
    check()


@pytest.mark.sweep
def test_a_double_tap_on_next_picks_no_piece_and_enter_goes_on(phone):
    first = ShownPuzzle(past_the_lessons(phone.at("2027-01-31T12:00Z")).go("puzzles")).solve("tap")
    phone.double_tap(phone.button("Next puzzle"), lambda: ShownPuzzle(phone))
    second = ShownPuzzle(phone)
    assert phone.picked() == -1 and second.start != first.start
    second.solve("keys")
    phone.keys.press("Enter")
    assert ShownPuzzle(phone).start != second.start and phone.picked() == -1
    expect(phone.slot(0)).to_be_focused()


@pytest.mark.sweep
def test_a_puzzle_that_is_open_in_two_tabs_counts_once(device):
    slow = ShownPuzzle(past_the_lessons(device()).go("puzzles"))
    quick = ShownPuzzle(device(beside=slow.tab).go("puzzles")).solve()
    go_on(quick.tab).solve()
    slow.fail()
    assert [each[2] for each in tries_of(slow.tab)] == [1, 1]


def test_a_lesson_that_was_failed_comes_back_until_it_is_solved(desktop):
    first = ShownPuzzle(desktop.go("puzzles")).fail("keys")
    assert go_on(desktop).start != first.start
    again = ShownPuzzle(desktop.go().go("puzzles")).solve("keys")
    assert again.start == first.start != ShownPuzzle(desktop.go().go("puzzles")).start


def test_a_puzzle_solved_after_it_was_failed_in_another_tab_says_that_only_the_first_try_counts(desktop, device):
    shown = ShownPuzzle(past_the_lessons(desktop).go("puzzles"))
    ShownPuzzle(device(url=desktop.url, beside=desktop).go("puzzles")).fail("keys")
    desktop.page.wait_for_function("Object.keys(localStorage).some((key) => /puzzles:(?!2026-01)/.test(key))")
    shown.solve("keys")
    desktop.sees("Only your first try counts.")
