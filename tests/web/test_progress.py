"""Progress only grows, across tabs, backups and a member's devices."""

import json
from itertools import count

import httpx
import pytest
from playwright.sync_api import expect

from blockfit.game import Game, medal_of
from blockfit.journey import shipped_level
from tests.support.browser import PHONE, download, import_backup, state_of
from tests.support.games import cut, finished_daily, lost_game, played, reference_daily, tidy
from tests.support.group_pages import day_rows, join, rows_of
from tests.support.groups import Member, day
from tests.support.journey import answered_level, resume_level, solved_up_to
from tests.support.links import daily_try, paste, result_link, table_rows
from tests.support.puzzles import ShownPuzzle
from tests.support.servers import UNLIMITED, Server, copy_database, wait_until
from tests.support.years import history

DATE, NOON = "2026-12-20", "2026-12-20T12:00Z"
WAKE = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"


class Account:
    """Ann's membership of a new group, from its creator's side."""

    def __init__(self, url, tab, group="Home"):
        self.url, self.host = url, Member.create(httpx.Client(base_url=url), "Host", group)
        tab.store({"player": {"name": "Ann"}})
        join(tab, f"{url}#/join?invite={self.host.invite}", "Ann")
        tab.in_group()
        self.id = self.host.call("GET", "me").json()["members"][1]["id"]
        self.headers = {"authorization": f"Bearer {json.loads(tab.stored()[f'member:{self.id}'])['token']}"}

    def link(self, tab, rejoin=False):
        path = f"members/{self.id}/link"
        answer = self.host.call("POST", path) if rejoin else self.host.client.post(f"/api/{path}", headers=self.headers)
        tab.go(f"join?code={answer.json()['code']}").button("Continue").click()
        tab.in_group()
        return tab

    def copy(self):
        """The server's entries, by their keys."""

        def get(path):
            return self.host.client.get(f"/api/progress{path}", headers=self.headers).json()

        parts = [json.loads(get(f"/{name}")["text"])["entries"] for name in get("")["parts"]]
        return {key.removeprefix("@me/"): entry for part in parts for key, entry in part.items()}

    def sent(self, tab, holds):
        tab.page.evaluate(WAKE)
        wait_until(lambda: holds(self.copy()), "the server's copy", 30)


def has_moves(count):
    return lambda copy: len(copy.get("game:block-fit", {}).get("record", {}).get("moves", ())) == count


def delete_archive(tab):
    tab.page.goto(f"{tab.url}404.html")
    tab.page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('blockfit:/:').onsuccess = done))")
    tab.page.goto(tab.url)


def tried_again(tab, moves):
    tab.button("Pause").click()
    tab.button("Start over").click()
    tab.answer("Start over")
    expect(tab.page.locator("[data-score]")).to_have_attribute("data-score", "0")
    tab.page.locator(".twin-shield").wait_for(state="detached")
    return tab.play_out(Game.daily(day()), moves=moves)


def figures(tab, category):
    page = tab.go(f"stats/{category}").page
    return dict(zip(page.locator("dt").all_inner_texts(), page.locator("dd").all_inner_texts(), strict=True))


def test_a_tablet_that_only_opens_home_takes_the_later_game_and_settings_and_passes_them_on(device, server):
    phone, tablet, game = device(), device(), played(Game(seed="a"), tidy, 4)
    account = Account(server.url, phone.resume(game))
    account.sent(phone, has_moves(4))
    account.link(tablet).go()
    phone.go("block-fit").play_out(game, choose=tidy, moves=12)
    phone.go("settings").page.get_by_label("Large board and text").check()
    account.sent(phone, lambda copy: has_moves(16)(copy) and copy["settings:"].get("large"))
    tablet.page.evaluate(WAKE)
    tablet.sees(f"Continue · {game.score}")
    for tab in (tablet, account.link(device(), rejoin=True)):
        assert tab.go("block-fit").state() == state_of(game)
        expect(tab.page.locator("html[data-large]")).to_have_count(1)
    assert has_moves(16)(account.copy())


def test_a_device_that_loses_its_archive_cannot_make_the_server_poorer_and_gets_it_back(device, server):
    tab, made = device().at("2026-10-21T12:00Z"), history("2026-10-21", 2, players=1, senders=0)
    account = Account(server.url, tab.store_texts(made.texts()))
    account.sent(tab, lambda copy: "best:daily/2026-10-20" in copy)
    tab.page.route("**/api/**", lambda route: route.abort())
    tab.page.clock.set_system_time("2026-11-20T12:00Z")
    tab.reload()
    assert "best:daily/2026-10-20" in tab.tidied().archived()
    delete_archive(tab)
    tab.sees("has deleted the game's older results")
    for date in ("2026-11-18", "2026-11-19", "2026-11-20"):
        tab.go(f"daily/{date}").play_out(Game.daily(date), moves=2)
    tab.page.unroute("**/api/**")
    account.sent(tab, lambda copy: "best:daily/2026-11-20" in copy)
    for date, scores in made.days.items():
        assert account.copy()[f"best:daily/{date}"]["score"] == scores["Player 0"] == tab.go(f"daily/{date}").best()


def test_signing_a_lost_device_out_keeps_the_results_and_a_rejoin_link_is_reported(device, server):
    lost, kept = device(), device()
    account = Account(server.url, lost)
    score = lost.go("daily").play_out(Game.daily(day()), moves=3).score
    expect(day_rows(lost.go("table"))).to_have_text(rows_of({"Ann": score}))
    account.link(kept, rejoin=True)
    lost.page.evaluate(WAKE)
    lost.sees("A rejoin link for Ann in Home was used")
    expect(kept.page.locator("#notices")).to_be_empty()

    kept.people()
    kept.button("My devices").click()
    expect(kept.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["This devicerejoined", "added on"])
    assert kept.axe_violations() == []
    kept.button("Sign out").click()
    kept.answer("Sign out")
    expect(kept.page.get_by_role("dialog")).to_have_count(0)
    lost.go("table").sees("Ask the group's creator for a rejoin link")
    assert account.host.table() == [("Ann", score, 1)]
    expect(table_rows(kept.go("table"), "All time")).to_have_text(rows_of({"Ann": 1, "Host": 0}))


@pytest.mark.sweep
def test_a_phone_restored_from_a_backup_can_sign_out_the_one_that_made_it(device, server):
    lost, new = device(), device()
    Account(server.url, lost)
    import_backup(new, download(lost.go("backup"), "Export everything"))
    new.sees("Imported")
    new.go("table").people()
    new.button("My devices").click()
    new.button("Sign out copies").click()
    new.answer("Sign out")
    expect(new.page.get_by_role("dialog")).to_have_count(0)
    lost.go("table").sees("Signed out")
    new.go("table").in_group()


@pytest.mark.sweep
def test_a_game_that_is_finished_on_one_device_and_given_up_on_another_counts_once(device, server):
    phone, tablet, whole = device(), device(), lost_game(choose=tidy)
    account = Account(server.url, phone.resume(game := cut(whole, -3)))
    account.sent(phone, has_moves(game.pieces))
    account.link(tablet).page.route("**/api/**", lambda route: route.abort())
    moves = iter(whole.moves[-3:])
    phone.go("block-fit").play_out(game, choose=lambda _: next(moves))
    tablet.go("block-fit").button("Pause").click()
    tablet.button("New game").click()
    tablet.answer("New game")
    for tab in (phone, tablet):
        ShownPuzzle(tab.go("puzzles")).solve()
        tab.button("Next puzzle").wait_for()
    account.sent(phone, lambda copy: any(key.startswith("puzzles:") for key in copy))
    tablet.page.unroute("**/api/**")
    account.sent(tablet, lambda copy: any(len(entry.get("tries", ())) == 2 for entry in copy.values()))
    expect(tablet.go("stats/block-fit").page.locator("dt:text-is('Average') + dd")).to_have_text(str(whole.score))
    found = figures(tablet, "block-fit")
    assert (found["Games played"], found["Average"], figures(tablet, "puzzles")["Tried"]) == (
        "1",
        str(whole.score),
        "1",
    )


@pytest.mark.sweep
def test_after_a_wipe_the_player_chooses_between_two_games_and_relatives_come_back(device, server):
    old, wiped, game = device(), device(), played(Game(seed="a"), tidy, 30)
    paste(old, result_link(theirs := daily_try(day()), "gran01", "Gran"))
    account = Account(server.url, old.resume(game))
    account.sent(old, lambda copy: has_moves(30)(copy) and "@/sender:gran01" in copy)
    begun = wiped.store({"player": {"name": "Ann"}}).go("block-fit").play_out(wiped.saved("block-fit"), moves=1)
    account.link(wiped, rejoin=True).page.get_by_label("Show people outside the group").check()
    expect(day_rows(wiped)).to_have_text(rows_of({"Gran": theirs.score}))
    wiped.go("block-fit").sees("Which game goes on?")
    wiped.answer("The one from another device")
    expect(wiped.page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
    wiped.go("stats/block-fit")
    expect(wiped.page.locator(".recent", has_text="given up").locator("b")).to_have_text([str(begun.score)])


def test_an_older_backup_replaces_no_newer_choice_and_a_try_that_gives_way_is_in_statistics(desktop):
    desktop.store(solved_up_to(2)).go("settings").page.get_by_label("Dark").check()
    resume_level(desktop, played(Game.start(shipped_level(3)), moves=2))
    older = download(desktop.go("backup"), "Export everything")
    desktop.go("settings").page.get_by_label("Light").check()
    resume_level(desktop, cut(answered_level(3), 1))
    import_backup(desktop, older)
    desktop.answer("The one on this device")
    desktop.sees("Imported")
    expect(desktop.page.locator("html[data-theme=light]")).to_have_count(1)
    expect(desktop.go("stats/journey").page.locator(".recent")).to_contain_text(["The chick 3"])


@pytest.mark.sweep
def test_a_very_long_game_is_copied_and_a_copy_that_is_refused_is_reported(device, server):
    tab, game = device(), Game("block-fit", "long")
    dots = {"trays": [["#"] * 3] * 2501, "moves": [[n % 3, 0, n % 8] for n in range(7500)]}
    account = Account(server.url, tab.store({"game:block-fit": {"record": game.record().to_dict() | dots}}))
    account.sent(tab, has_moves(7500))
    refusal = {"status": 429, "json": {"code": "too-many-requests", "detail": ""}}
    tab.page.route("**/api/progress/*", lambda route: route.fulfill(**refusal))
    tab.go("settings").page.get_by_label("Dark").check()
    tab.go().sees("Some of your progress has not been copied to Home. The server has had too many requests")


@pytest.mark.sweep
def test_a_daily_from_one_group_s_copy_is_sent_to_no_other_group(device, server):
    ann, creator = device(), device()
    first, second = Account(server.url, ann, "Club"), Account(server.url, ann, "Home")
    own = ann.go("daily").play_out(Game.daily(day()), moves=2).score
    second.sent(ann, lambda copy: f"best:daily/{day()}" in copy)
    theirs = tried_again(first.link(creator, rejoin=True).go("daily"), 9)
    first.sent(creator, lambda copy: copy.get(f"best:daily/{day()}", {}).get("score") == theirs.score)
    ann.page.evaluate(WAKE)
    expect(ann.page.locator("[data-best]")).to_have_attribute("data-best", str(theirs.score))
    assert second.host.table() == [("Ann", own, 1)]

    # A later try of her own still counts there, although it is no best here.
    better = tried_again(ann, 4)
    tried_again(ann, 0)
    assert own < better.score < theirs.score
    second.sent(ann, lambda copy: copy[f"best:daily/{day()}"]["score"] == better.score)
    wait_until(lambda: second.host.table() == [("Ann", better.score, 1)], "her result", 30)
    assert first.host.table() == [("Ann", theirs.score, 1)]


@pytest.mark.sweep
def test_a_phone_linked_after_the_server_s_backup_is_told_to_rejoin_and_its_results_then_arrive(device, tmp_path):
    with Server(tmp_path / "live.db", *UNLIMITED) as server:
        account, phone = Account(server.url, device(url=server.url)), device(url=server.url)
        copy_database(tmp_path / "live.db", tmp_path / "backup.db")
        account.link(phone)
        copy_database(tmp_path / "backup.db", tmp_path / "live.db")
        score = phone.go("daily").play_out(Game.daily(day()), moves=3).score
        phone.go("table").sees("Ask the group's creator for a rejoin link")
        account.link(phone, rejoin=True)
        wait_until(lambda: account.host.table() == [("Ann", score, 1)], "the result", 30)


def test_after_a_flight_east_home_offers_the_date_that_saves_the_streak(device):
    tab = device(timezone_id="Australia/Sydney").at("2026-12-22T03:00Z")
    tab.store_texts(history(DATE, 5, players=1, senders=0).texts()).go("daily").play_out(
        Game.daily("2026-12-22"), moves=1
    )
    tab.go().sees("would make your streak 7 days")
    tab.link("Play 21 December").click()
    tab.slot(0).wait_for()
    tab.play_out(Game.daily("2026-12-21"), moves=1)
    assert tab.streak() == 7
    expect(tab.page.locator(".offer")).not_to_contain_text("is still open")


@pytest.mark.sweep
def test_a_first_archiving_draws_another_tab_s_home_only_a_few_times(device):
    home = device().at(NOON).go().tidied()
    other = device(beside=home)
    other.page.goto(f"{other.url}404.html")
    count = "window.draws = 0; new MutationObserver(() => draws++).observe(app, { childList: true })"
    home.page.evaluate(count)
    store = "(texts) => { for (const key in texts) localStorage[`blockfit:/:${key}`] = texts[key]; }"
    other.page.evaluate(store, history(DATE, 200, players=1, senders=1).texts())
    other.page.goto(other.url)
    other.tidied()
    assert home.streak() == 200 and home.page.evaluate("draws") < 100


def test_a_tab_that_storage_has_outgrown_reloads_before_it_exports(desktop):
    desktop.store({"best:block-fit": {"score": 5}}).go("backup").tidied()
    desktop.page.evaluate("""localStorage["blockfit:/:@/device:"] = '{"v":99}'; window.isStale = true""")
    desktop.page.on("download", lambda _: pytest.fail("it exported"))
    with desktop.page.expect_event("load"):
        desktop.button("Export everything").click()
    assert desktop.page.evaluate("window.isStale") is None


@pytest.mark.sweep
def test_when_only_local_storage_is_deleted_the_archive_comes_back_under_its_players_names(desktop):
    desktop.at(NOON).store_texts(history(DATE, 60, players=2, senders=0).texts()).reload()
    desktop.tidied().page.evaluate("localStorage.clear()")
    desktop.reload()
    desktop.sees("The older results are back")
    expect(desktop.go("players").page.locator("h2")).to_have_text(["Player 0", "Player 1"])


@pytest.mark.parametrize("agrees", [True, False])
def test_stars_alone_bring_the_offer_of_a_backup_unless_the_browser_now_agrees_to_keep_them(desktop, agrees):
    agreeing = f"window.asked = 0; navigator.storage.persist = async () => ++asked && {json.dumps(agrees)}"
    desktop.page.add_init_script(agreeing)
    desktop.store(solved_up_to(130)).go().page.wait_for_function("() => asked")
    desktop.next_frame()
    expect(desktop.link("Back up")).to_have_count(0 if agrees else 1)
    desktop.go("more").go().sees("Journey")
    assert desktop.page.evaluate("asked") == 1


@pytest.mark.sweep
@pytest.mark.warns("reach its older results")
def test_a_connection_to_the_archive_that_stays_lost_is_mended_by_a_reload(desktop):
    made = history(DATE, 60, players=1, senders=0)
    desktop.at(NOON).store_texts(made.texts()).reload()
    desktop.tidied().reload()
    desktop.tidied().page.evaluate("""() => {
      const lost = () => { throw new DOMException("Connection to Indexed Database server lost", "UnknownError"); };
      IDBDatabase.prototype.transaction = indexedDB.open = lost;
    }""")
    with desktop.page.expect_event("load"):
        desktop.page.evaluate("location.hash = '#/daily/2026-11-01'")
    desktop.slot(0).wait_for()
    assert desktop.best() == made.days["2026-11-01"]["Player 0"]


@pytest.mark.parametrize("length", [10, 500_000])
def test_android_is_offered_copy_only_where_the_backup_fits_its_clipboard(device, length):
    tab = device(PHONE, user_agent="Mozilla/5.0 (Linux; Android 14) Chrome/130")
    tab.store({"aside:0": {"text": "x" * length}}, player="").go("backup").button("Share or copy").click()
    tab.page.get_by_role("dialog").wait_for()
    expect(tab.button("Copy")).to_have_count(int(length == 10))


def test_a_try_with_a_hint_shows_no_medal_and_says_why(desktop):
    game = finished_daily("silver")
    earlier = cut(game, -1)
    earlier.assisted = True
    desktop.resume(earlier).play(earlier, game.moves[-1])
    desktop.sees("earns no medal")
    expect(desktop.page.locator(".prize .medal, .scoreboard .medal")).to_have_count(0)
    desktop.button("Share").click()
    assert "Silver" not in desktop.page.locator("textarea").input_value()


def test_a_trophy_is_earned_by_exactly_what_its_card_says(desktop):
    def earned():
        trophies = desktop.go("trophies").page.locator("[data-trophy][data-earned]")
        return set(trophies.evaluate_all("(all) => all.map((each) => each.dataset.trophy)"))

    whole = reference_daily()
    assert earned() == set()
    number = next(n for n in count(1) if medal_of(cut(whole, n)))
    clears = [cut(whole, n).play(whole.moves[n]).lines for n in range(number)]
    moves = iter(whole.moves)
    desktop.go(f"daily/{whole.seed}").play_out(Game.daily(whole.seed), choose=lambda _: next(moves), moves=number)
    assert number < 30 and max(clears) >= 2
    assert {"silvers-1", "clear-2", "medals-1"} & earned() == {"silvers-1", "clear-2"}

    level = next(game for n in count(26) if (game := answered_level(n)).progress.biggest_clear >= 3)
    desktop.page.evaluate("localStorage.clear()")
    assert "clear-3" not in earned()
    resume_level(desktop.store(solved_up_to(level.setup.number - 1)), game := Game.start(level.setup))
    moves = iter(level.moves)
    desktop.play_out(game, choose=lambda _: next(moves))
    desktop.sees("New tiles")
    expect(desktop.page.locator(".reward b")).not_to_contain_text("New tiles")
    assert "clear-3" in earned()


@pytest.mark.parametrize(
    ("days", "told", "rested"), [(7, "A rest day has kept", 1), (5, "Your 5-day streak has ended", 0)]
)
def test_a_missed_day_is_told_whether_it_was_a_rest_day_or_the_end(desktop, days, told, rested):
    desktop.at(NOON).store_texts(history("2026-12-18", days, players=1, senders=1).texts()).go().sees(told)
    expect(desktop.page.locator(".week .rested")).to_have_count(rested)
