"""Years of play are kept, whatever happens on the way."""

import json
import re

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import FILL_STORAGE, download, finish, import_backup, state_of
from tests.support.games import DATA, lost_game, played
from tests.support.group_pages import rows_of
from tests.support.links import paste, result_link, table_rows
from tests.support.years import history

TODAY, NOON = "2027-02-10", "2027-02-10T12:00Z"
# Two years' shelves, and the recent weeks.
DAYS = 60
BLOCKED = "indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }"
# At the given write to IndexedDB the page stops dead, until it is closed.
HANG = """(writes) => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...parts) {
    if (!writes--) { console.log("hung"); for (;;); }
    return put.apply(this, parts);
  };
}"""


@pytest.fixture(scope="module")
def year():
    return history(TODAY, DAYS, players=1, senders=2, puzzles=1)


def exported(tab):
    return json.loads(download(tab.go("backup"), "Export everything"))


def assert_whole(tab, made):
    """Players' ids differ from device to device, so they are compared by name."""
    entries = exported(tab)["entries"]

    def by_name(found):
        names = {key.split("/")[0]: entry.get("name") for key, entry in found.items() if key.endswith("/player:")}
        kept = {key: entry for key, entry in found.items() if re.search("/(best|shared|puzzles|sender):", key)}
        return {(names.get(key.split("/")[0]), key.split("/", 1)[1]): entry for key, entry in kept.items()}

    assert by_name(entries) == by_name(made.packed())
    expect(table_rows(tab.go("table"), "All time")).to_have_text(rows_of(made.wins()))
    assert tab.streak() == len(made.days)


def migrated(tab, made):
    tab.store_texts(made.texts()).reload()
    return tab.tidied()


def killed(tab, device, writes, begin):
    """A new page on the same storage."""
    with tab.page.expect_console_message(lambda message: message.text == "hung"):
        begin(f"({HANG})({writes})")
    tab.page.close()
    return device(beside=tab).go()


@pytest.mark.sweep
def test_an_earlier_release_s_history_moves_to_the_archive_and_reads_as_before(desktop, year):
    old = played(Game.daily("2026-12-25"), moves=2)
    desktop.at(NOON).store({"game:daily/2026-12-25": {"record": old.record().to_dict(), "onTime": True}})
    migrated(desktop, year).reload()
    assert [key for key in desktop.stored() if "2026-" in key] == []
    assert_whole(desktop, year)
    desktop.reload()
    expect(table_rows(desktop.go("table/2026-12-31"))).to_have_text(rows_of(year.days["2026-12-31"]))
    desktop.go().reload()
    assert (desktop.go("daily/2026-12-25").state(), desktop.best()) == (
        state_of(old),
        year.days["2026-12-25"]["Player 0"],
    )
    desktop.play_out(old, moves=2)
    desktop.go("stats/puzzles").sees(str(DAYS))


@pytest.mark.sweep
@pytest.mark.parametrize(("years", "players", "senders"), [(10, 4, 10), (6, 1, 30)])
def test_every_entry_of_many_years_survives_import_export_and_reopening(device, years, players, senders):
    made = history(TODAY, 365 * years + 2, players, senders)
    backup = made.backup()
    for _ in range(2):
        tab = device().at(NOON)
        import_backup(tab, backup)
        if players > 1:
            tab.page.get_by_role("dialog").wait_for(timeout=120_000)
            tab.answer("Import")
        expect(tab.page.get_by_text("Imported")).to_be_visible(timeout=120_000)
        tab.page.close()
        tab = device(beside=tab)
        assert_whole(tab, made)
        assert sum(map(len, tab.stored().values())) < 200_000
        backup = json.dumps(exported(tab)).encode()


@pytest.mark.parametrize("writes", [2, *(pytest.param(n, marks=pytest.mark.sweep) for n in (0, 1, 3, 4))])
@pytest.mark.sweep
def test_a_page_killed_in_mid_migration_loses_nothing(device, year, writes):
    tab = device().at(NOON)
    tab.page.goto(f"{tab.url}404.html")
    tab.page.evaluate(
        "(texts) => { for (const key in texts) localStorage[`blockfit:/:${key}`] = texts[key]; }", year.texts()
    )

    def begin(hang):
        tab.page.add_init_script(hang)
        tab.page.goto(tab.url, wait_until="commit")

    again = killed(tab, device, writes, begin)
    again.tidied()
    assert_whole(again, year)


@pytest.mark.parametrize(("writes", "told"), [(0, "please import it again"), (4, "has now been finished")])
@pytest.mark.sweep
def test_a_page_killed_in_mid_import_loses_nothing_and_says_what_happened(device, year, writes, told):
    tab = device().at(NOON).go("backup")

    def begin(hang):
        tab.page.evaluate(hang)
        import_backup(tab, year.backup())

    again = killed(tab, device, writes, begin)
    again.sees(told)
    if not writes:
        assert again.streak() == 0
        import_backup(again, year.backup())
        again.sees("Imported")
    assert_whole(again, year)


@pytest.mark.sweep
@pytest.mark.warns("reach its older results")
def test_without_indexeddb_history_stays_where_it_is_and_the_player_is_told(desktop, year):
    desktop.page.add_init_script(BLOCKED)
    import_backup(desktop.at(NOON), year.backup())
    desktop.sees("Imported")
    desktop.reload()
    desktop.sees("refuses the game its room")
    assert_whole(desktop, year)


@pytest.mark.sweep
@pytest.mark.warns("reach its older results")
def test_an_archive_that_cannot_be_opened_is_reported_and_left_alone(device, year):
    tab = migrated(device().at(NOON), year)
    blocked = device(beside=tab)
    blocked.page.add_init_script(BLOCKED)
    assert blocked.streak() == DAYS
    blocked.sees("Nothing has been deleted")
    exported(blocked)
    blocked.sees("only the recent weeks")
    assert_whole(tab, year)


@pytest.mark.sweep
@pytest.mark.warns("reach its older results")
def test_an_archived_try_is_not_replaced_while_the_archive_cannot_be_opened(device):
    old = played(Game.daily("2026-12-25"), moves=6)
    tab = device().at(NOON).store({"game:daily/2026-12-25": {"record": old.record().to_dict()}})
    tab.reload()
    blocked = device(beside=tab.tidied())
    blocked.page.add_init_script(BLOCKED)
    blocked.go("daily/2026-12-25").sees("Your games are safe")
    assert tab.go("daily/2026-12-25").state() == state_of(old)


@pytest.mark.sweep
def test_a_clock_that_was_fast_for_a_day_hides_nothing(desktop):
    made, game = history(TODAY, 3, players=1, senders=1), played(Game.daily(TODAY), moves=4)
    desktop.at("2027-04-01T12:00Z").store_texts(made.texts()).store(
        {f"game:daily/{TODAY}": {"record": game.record().to_dict()}}
    )
    desktop.reload()
    desktop.tidied().page.clock.set_system_time(NOON)
    desktop.reload()
    assert desktop.go("daily").state() == state_of(game)
    desktop.tidied().go("table").reload()
    expect(table_rows(desktop)).to_have_text(rows_of(made.days[TODAY]))


def test_an_import_that_the_archive_refuses_changes_nothing(desktop, year):
    before = desktop.at(NOON).store({"best:boxes-9": {"score": 5}, "player": {"identities": ["identity0"]}}).stored()
    refusing = """() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...parts) {
        if (parts[1].includes("shared")) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, parts);
      };
    }"""
    desktop.page.evaluate(refusing)
    import_backup(desktop, year.backup())
    desktop.sees("no room")
    assert (desktop.stored(), desktop.archived()) == (before | {"@/device:": '{"v":3}'}, {})


def test_full_storage_from_an_earlier_release_makes_room_and_drops_nothing(desktop, year):
    desktop.at(NOON).page.goto(f"{desktop.url}404.html")
    desktop.page.evaluate(
        "(texts) => { for (const key in texts) localStorage[`blockfit:/:${key}`] = texts[key]; }", year.texts()
    )
    desktop.page.evaluate(FILL_STORAGE)
    desktop.page.goto(f"{desktop.url}#/boxes-9?seed=a")
    desktop.tidied()
    expect(desktop.page.locator("#notices")).to_be_empty()
    game = desktop.play_out(Game("boxes-9", "a"), moves=2)
    assert desktop.saved("boxes-9").moves == game.moves
    desktop.store({"best:boxes-9": '{"v":2,"score":0}'})
    assert len(exported(desktop)["entries"].keys() & year.entries.keys()) == len(year.entries)


def test_after_a_refused_write_a_backup_holds_the_unsaved_game_and_all_that_is_older(desktop):
    made = history(TODAY, 5, players=1, senders=1)
    before = desktop.at(NOON).store_texts(made.texts()).stored()
    desktop.page.evaluate(FILL_STORAGE)
    desktop.go("boxes-9?seed=a").sees("cannot save")
    desktop.play_out(Game("boxes-9", "a"), moves=2)
    entries = exported(desktop)["entries"]
    assert len(entries["@first/game:boxes-9"]["record"]["moves"]) == 2 and entries.keys() > made.entries.keys()
    assert desktop.stored() == before


@pytest.mark.sweep
def test_two_tabs_agree_on_the_archive(device, year):
    one = migrated(device().at(NOON), year)
    other = device(beside=one)
    rows = table_rows(other.go("table"), "All time")
    expect(rows).to_have_count(3)
    one.go("table/with/sender01").button("Remove").click()
    one.answer("Remove")
    expect(rows).to_have_count(2)
    paste(one, result_link(played(Game.daily("2025-06-01"), moves=1), "gran01", "Gran"))
    expect(rows).to_have_count(3)


@pytest.mark.sweep
def test_the_thirty_latest_records_are_kept(desktop):
    lost = lost_game()
    desktop.store({f"kept:{1700000000000 + n}-x": {"record": lost.record().to_dict()} for n in range(40)}).reload()
    finish(desktop, lost).reload()
    desktop.tidied()
    assert sorted(key for key in desktop.archived() if key.startswith("kept:"))[:29] == [
        f"kept:{1700000000011 + n}-x" for n in range(29)
    ]
    desktop.reload()
    expect(desktop.go("stats/block-fit").link("Review")).to_have_count(30)


@pytest.mark.parametrize("text", ['{"v":2,"score":12,"onT', ""])
def test_a_damaged_best_leaves_the_streak_whole(desktop, text):
    texts = history(TODAY, 40, players=1, senders=0).texts() | {"@first/best:daily/2027-02-07": text}
    desktop.at(NOON).store_texts(texts).reload()
    desktop.sees("damaged")
    assert desktop.streak() == 40
    desktop.reload()
    assert desktop.streak() == 40


@pytest.mark.sweep
def test_either_store_may_be_cleared_without_the_other(desktop, year):
    migrated(desktop.at(NOON), year).page.evaluate("localStorage.clear()")
    desktop.reload()
    assert "days:2026" in desktop.tidied().stored()
    desktop.page.goto(f"{desktop.url}404.html")
    desktop.page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('blockfit:/:').onsuccess = done))")
    desktop.page.goto(desktop.url)
    desktop.sees("has deleted the game's older results")


def test_the_first_archive_opens_whole(desktop):
    stored = json.loads((DATA / "formats" / "browser-storage-3.json").read_bytes())
    desktop.at("2026-12-20T12:00Z").restore(stored)
    assert_whole(desktop, history("2026-12-20", 30, players=1, senders=2, puzzles=1))
    expect(desktop.go("stats/block-fit").link("Review")).to_have_count(1)


def test_the_third_backup_format_opens_whole(desktop):
    import_backup(desktop.at("2026-12-20T12:00Z"), (DATA / "formats" / "backup-3.json").read_bytes())
    desktop.sees("Imported")
    assert_whole(desktop, history("2026-12-20", 30, players=1, senders=2, puzzles=1))
    expect(desktop.go("stats/block-fit").link("Review")).to_have_count(1)
