"""Saved games, fairness links, statistics and settings."""

import json
import random

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, replay
from tests.support.browser import FILL_STORAGE, PHONE, download, finish, state_of
from tests.support.games import DATA, cut, lost_game, played, tidy
from tests.support.links import deal_address


def colours(tab):
    return tab.page.get_by_role("gridcell").evaluate_all("(cells) => cells.map((cell) => cell.dataset.family)")


@pytest.mark.sweep
def test_a_killed_page_and_back_then_forward_keep_everything(device):
    tab = device().go()
    tab.page.get_by_role("region", name="Free play").get_by_role("link").click()
    untouched = tab.state()
    tab.reload()
    assert tab.state() == untouched
    game = tab.play_out(tab.saved("block-fit"), moves=4)
    before = colours(tab)
    tab.page.go_back()
    tab.sees(f"Continue · {game.score}")
    tab.page.go_forward()
    tab.slot(0).wait_for()
    assert (tab.state(), colours(tab)) == (state_of(game), before)
    tab.play_out(game, moves=1)
    before = colours(tab)
    tab.page.close(run_before_unload=False)
    again = device(beside=tab).go("block-fit")
    assert (again.state(), colours(again), again.best()) == (state_of(game), before, game.score)
    again.play_out(game, moves=2)


@pytest.mark.parametrize("fault", ["throws", "full"])
def test_without_storage_the_game_plays_and_says_so_once(desktop, fault):
    if fault == "throws":
        desktop.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error('no') } })")
    else:
        desktop.go().page.evaluate(FILL_STORAGE)
    game = desktop.go("block-fit?seed=a").play_out(Game(seed="a"), moves=2)
    expect(desktop.page.get_by_text("cannot save")).to_have_count(1)
    desktop.button("Dismiss").click()
    desktop.go().go("block-fit").play_out(game, moves=2)
    expect(desktop.page.get_by_text("cannot save")).to_have_count(0)


def test_only_what_can_be_computed_again_gives_way_to_a_save(desktop):
    moves = [list(move) for move in played(Game.daily("2026-10-01"), tidy).moves]
    cache = {f"computer:2026-10-0{day}": {"engine": "x", "moves": moves, "at": 1} for day in range(1, 6)}
    desktop.store(cache, player="").store({"best:block-fit": {"score": 9}}).page.evaluate(FILL_STORAGE)
    desktop.go("boxes-9?seed=a").page.wait_for_function("() => 'blockfit:/:@first/game:boxes-9' in localStorage")
    game = desktop.play_out(Game("boxes-9", "a"), moves=2)
    assert desktop.saved("boxes-9").moves == game.moves and "best:block-fit" in desktop.stored()
    expect(desktop.page.get_by_text("cannot save")).to_have_count(0)


SOUND = played(Game(seed="a"), tidy, 5).record().to_dict()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"v":1,"record":{"form', "is damaged"),
        (json.dumps({"v": 2, "record": SOUND | {"moves": [[0, 0, 0]] * 2}}), "is damaged"),
        (json.dumps({"v": 2, "record": Game("boxes-9").record().to_dict()}), "is damaged"),
        (json.dumps({"v": 4, "record": SOUND}), "newer release"),
        (json.dumps({"v": 2, "record": SOUND | {"format": 4}}), "newer release"),
    ],
    ids=["cut short", "illegal", "another game's", "newer entry", "newer record"],
)
def test_an_unreadable_save_is_set_aside(desktop, text, cause):
    other = played(Game("classic-10", "b"), tidy, 4)
    desktop.resume(other).store({"game:block-fit": text, "best:block-fit": {"score": 500}}).go("block-fit").sees(cause)
    desktop.play_out(desktop.saved("block-fit"), moves=1)
    assert [json.loads(entry)["text"] for key, entry in desktop.stored().items() if key.startswith("@/aside:")] == [
        text
    ]
    assert desktop.best() == 500
    assert desktop.go("classic-10").state() == state_of(other)


def test_with_no_room_to_set_it_aside_it_is_left_where_it_is(desktop):
    desktop.store({"game:block-fit": '{"v":4}'}).page.evaluate(FILL_STORAGE)
    desktop.go("block-fit?seed=a").play_out(Game(seed="a"), moves=2)
    assert desktop.page.evaluate("localStorage['blockfit:/:@first/game:block-fit']") == '{"v":4}'


def test_a_tab_reloads_when_another_runs_a_newer_release(device):
    old = device().go()
    newer = device(beside=old).go("more")
    old.page.route(old.url, lambda route: route.fulfill(content_type="text/html", body="A newer release"))
    with old.page.expect_event("load"):
        newer.store({"best:block-fit": '{"v":4}'})
    assert newer.stored() == {"best:block-fit": '{"v":4}'}


@pytest.mark.sweep
def test_play_from_home_starts_anew_and_old_ended_tries_make_way(desktop):
    old, today = (played(Game.daily(date)) for date in ("2026-10-01", "2026-12-20"))
    unfinished = played(Game.daily("2026-10-02"), moves=1)
    finish(finish(desktop.at("2026-12-20T12:00Z").go().tidied(), old).resume(unfinished), today)
    desktop.reload()
    assert [key[-5:] for key in desktop.tidied().stored() if key.startswith("game:")] == ["12-20"]
    desktop.go().link("Try again").click()
    desktop.slot(0).wait_for()
    assert (desktop.state(), desktop.best()) == (state_of(Game.daily("2026-12-20")), today.score)
    assert desktop.go("daily/2026-10-01").best() == old.score


@pytest.mark.parametrize("fixture", ["browser-storage-1", "browser-storage-2"])
@pytest.mark.sweep
def test_fuzzed_storage_never_gives_a_blank_page(desktop, fixture):
    chooser = random.Random(5)
    entries = json.loads((DATA / "formats" / f"{fixture}.json").read_bytes())
    scraps = ["", "null", "[]", "{}", '"', "-1", "1e999", '"x"', "true"]
    desktop.at("2026-12-24T12:00Z")
    for _ in range(8):
        damaged = {}
        for key, text in entries.items():
            start = chooser.choice([index + 1 for index, mark in enumerate(text) if mark in ":,["])
            end = next(index for index in range(start, len(text)) if text[index] in ",]}")
            damaged[key] = text[:start] + chooser.choice(scraps) + text[end:]
        signs = {"": ".game", "daily": ".board, dialog", "block-fit": ".board, dialog", "stats": ".figures"}
        for address, sign in signs.items():
            assert desktop.store_texts(damaged).go(address).page.locator(sign).count(), damaged


@pytest.mark.sweep
def test_two_tabs_stay_in_step_and_a_stale_one_overwrites_nothing(device):
    one = device().go("block-fit")
    other, stale = device(beside=one).go("block-fit"), device(beside=one)
    stale.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    stale.go("block-fit")
    game = one.saved("block-fit")
    for mover, watcher in [(one, other), (other, one)]:
        mover.play_out(game, moves=1)
        expect(watcher.page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
        assert watcher.state() == state_of(game)
    assert stale.state()["score"] == 0
    stale.keys.press("3")
    stale.keys.press("Enter")
    assert (stale.state(), stale.best(), one.saved("block-fit").moves) == (state_of(game), game.score, game.moves)


def test_a_dismissed_ending_is_still_an_ending(desktop):
    game = lost_game()
    finish(desktop, game).link("Review").wait_for()
    desktop.keys.press("Escape")
    expect(desktop.button("See the result")).to_be_visible()
    expect(desktop.link("Review")).to_be_hidden()
    expect(desktop.button("Play again")).to_be_visible()
    desktop.reload()
    desktop.sees("No room left")
    assert desktop.state() == state_of(game)
    desktop.button("Play again").click()
    assert (desktop.state()["score"], desktop.best()) == (0, game.score)


def test_a_new_game_asks_first_and_keeps_the_best(desktop):
    game = desktop.go("block-fit").play_out(desktop.saved("block-fit"), moves=2)
    desktop.button("Pause").click()
    for answer, score in [("Cancel", game.score), ("New game", 0)]:
        desktop.button("New game").click()
        desktop.answer(answer)
        assert (desktop.state()["score"], desktop.best()) == (score, game.score)


def test_a_link_asks_before_it_replaces_a_game_and_sets_no_best(desktop):
    mine = played(Game(seed="mine"), tidy, 3)
    desktop.resume(mine).go("block-fit?seed=<b>theirs").answer("Keep my game")
    desktop.reload()
    assert desktop.state() == state_of(mine)
    desktop.go("block-fit?seed=<b>theirs").answer("Open the deal")
    theirs = desktop.play_out(Game(seed="<b>theirs"), moves=2)
    assert desktop.go("block-fit?seed=<b>theirs").state() == state_of(theirs)
    assert desktop.best() == 0


@pytest.mark.sweep
def test_the_end_shows_the_seed_and_offers_the_deal(desktop):
    game = lost_game()
    finish(desktop, game).button("This deal").click()
    downloaded = replay(download(desktop, "Download this game"))
    assert (downloaded.record(), downloaded.first_foreign_tray()) == (game.record(), None)
    desktop.button("Challenge a friend").click()
    assert desktop.page.locator("textarea").input_value().endswith(f"{desktop.url}#/{deal_address(game, '')}")
    desktop.answer("Close")
    desktop.button("Play this deal again").click()
    better = desktop.play_out(Game(seed=game.seed), choose=tidy, moves=game.pieces + 6)
    assert better.score > desktop.best() == game.score


def test_a_record_whose_seed_was_changed_is_not_said_to_come_from_it(desktop):
    record = lost_game().record().to_dict() | {"seed": "another"}
    desktop.store({"kept:1790000000000-x": {"record": record}}).go("stats/block-fit").button("This deal").click()
    desktop.sees(f"tray {replay(record).first_foreign_tray()} is not what the seed")


def test_the_end_says_whether_the_last_tray_could_have_gone_down_and_how(desktop):
    desktop.resume(lost_game("boxes-9", avoidable=False)).sees("no way to fit all three")
    game = lost_game("block-puzzle-9")
    desktop.resume(game).button("Show how").click()
    last = list(game.turns())[-1]
    for step, move in enumerate(game.rescue(), 1):
        desktop.button("Next move").click()
        desktop.sees(f"Move {step} of 3. {last.tray[move.slot].name}")
        expect(desktop.page.locator("dialog [data-preview=fits]")).to_have_count(len(last.tray[move.slot].squares))


def test_a_replay_plays_by_itself_until_it_is_paused_stepped_or_over(desktop):
    clock = desktop.page.clock
    clock.install()
    desktop.resume(lost_game("block-puzzle-9")).button("Show how").click()
    clock.pause_at(desktop.page.evaluate("Date.now()") / 1000 + 1)
    dialog = desktop.page.locator("dialog")
    play, pause = (dialog.get_by_role("button", name=name) for name in ("Play all moves", "Pause"))
    for stop, step in ((pause, 2), (desktop.button("Previous move"), 2)):
        play.press("Enter")
        clock.run_for(700 if stop is pause else 0)
        stop.press("Enter")
        clock.run_for(5000)
        expect(dialog).to_contain_text(f"Move {step} of 3.")
    play.press("Enter")
    clock.run_for(700)
    expect(dialog).to_contain_text("The end.")
    play.press("Enter")
    expect(dialog).to_contain_text("Move 1 of 3.")


def test_statistics_add_up_the_games_played(desktop):
    games = [lost_game(), lost_game(choose=tidy)]
    for game in games:
        finish(desktop, game).reload()
    figures = desktop.go("stats").page.locator("dd").all_inner_texts()
    scores = [game.score for game in games]
    biggest = max(cut(game, n).play(move).lines for game in games for n, move in enumerate(game.moves))
    expected = [2, max(scores), (sum(scores) + 1) // 2, sum(game.lines for game in games), biggest]
    assert [int(text.split()[0]) for text in figures] == expected
    expect(desktop.page.get_by_role("img", name=f"Scores, oldest first: {scores[0]}, {scores[1]}")).to_be_visible()


def test_settings_take_effect_and_last(device):
    tab = device(PHONE, viewport={"width": 844, "height": 390})
    tab.page.add_init_script("""
      window.heard = { tones: 0, buzzes: 0, persist: 0 };
      OscillatorNode.prototype.start = () => heard.tones++;
      OscillatorNode.prototype.stop = () => {};
      navigator.vibrate = () => heard.buzzes++;
      navigator.storage.persist = async () => heard.persist++;""")
    # Sound and vibration load after the board.
    tab.go("boxes-9?seed=a").page.locator("[data-flair]").wait_for()
    game = tab.play_out(Game("boxes-9", "a"), "tap", moves=1)
    tab.page.wait_for_function("() => heard.buzzes")
    assert tab.page.evaluate("heard") == {"tones": 0, "buzzes": 1, "persist": 1}
    tab.go("settings")
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.page.get_by_label("Letter and number keys").evaluate("(input) => input.click()")
    for label in ("Dark", "High contrast", "Sound", "Vibration", "Left", "Places at once"):
        tab.page.get_by_label(label).tap()
    tab.link("Back").tap()
    tab.reload()
    tab.page.locator("[data-flair]").wait_for()
    move = game.legal_moves()[0]
    tab.keys.press("3")
    assert tab.picked() == -1
    tab.by_tap(move, game.tray[move.slot], lambda: pytest.fail("the tap asked for a second"))
    tab.page.wait_for_function("() => heard.tones")
    assert tab.page.evaluate("[heard.buzzes, heard.persist]") == [0, 0]
    assert tab.box(".tray")["right"] < tab.box(".board")["left"]
    assert tab.page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 21, 61)"
    expect(tab.page.locator("html[data-contrast]")).to_have_count(1)
