"""Trophies, looks and statistics follow from what is stored."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.journey import shipped_level
from tests.support.browser import download, finish, import_backup
from tests.support.games import DATA, lost_game, played, tidy
from tests.support.journey import answered_level, finish_level
from tests.support.links import daily_try
from tests.support.years import history

DATE, NOON = "2026-12-20", "2026-12-20T12:00Z"


def earned(tab):
    trophies = tab.go("trophies").page.locator("[data-trophy][data-earned]")
    return set(trophies.evaluate_all("(all) => all.map((each) => each.dataset.trophy)"))


@pytest.mark.sweep
def test_a_new_player_sees_every_trophy_with_its_progress_and_a_first_daily_earns_a_look(phone):
    assert (
        earned(
            phone.at(NOON).store(
                {"stats:block-fit/x": {"games": 1, "total": 9, "lines": 250, "biggest": 1, "recent": []}}
            )
        )
        == set()
    )
    expect(phone.page.locator("[data-trophy=lines-1000]")).to_contain_text("250/1,000")
    expect(phone.page.get_by_role("radio", name="Wood")).to_be_disabled()
    assert phone.page.locator("[data-trophy]").count() > 24 and phone.axe_violations() == []
    game = next(
        game
        for back in range(1, 19)
        if (game := daily_try(f"2026-12-{back:02}")).is_complete
        and game.score - sum(len(piece.squares) for tray in game.record().trays for piece in tray) > 10 * game.lines
    )
    finish(phone, game).sees("new trophies")
    phone.button("Use it").tap()
    expect(phone.page.locator("html[data-look=wood]")).to_have_count(1)
    assert {"medals-1", "clear-2"} <= earned(phone)
    finish(phone, lost_game()).sees("No room left")
    expect(phone.page.get_by_text("new troph")).to_have_count(0)


@pytest.mark.parametrize(
    ("fixture", "today", "answers"), [("backup-1", "2026-12-24", []), ("backup-2", "2026-12-25", ["Import"])]
)
@pytest.mark.sweep
def test_what_earlier_releases_stored_counts_and_importing_twice_changes_nothing(desktop, fixture, today, answers):
    desktop.at(f"{today}T13:00Z")
    found = []
    for _ in range(2):
        import_backup(desktop, (DATA / "formats" / f"{fixture}.json").read_bytes())
        for answer in answers:
            desktop.answer(answer)
        desktop.sees("Imported")
        trophies = earned(desktop)
        found.append((trophies, desktop.page.locator(".cabinet .towards").all_inner_texts(), desktop.streak()))
    assert found[0] == found[1] and found[0][2] == 2 and "2/3" in found[0][1]


@pytest.mark.sweep
def test_an_archived_month_earns_its_trophies_and_a_rest_day_keeps_the_streak(desktop):
    made = history("2026-12-18", 45, players=1, senders=1)
    desktop.at(NOON).store_texts(made.texts()).reload()
    desktop.tidied().reload()
    desktop.sees("A rest day has kept your streak")
    assert desktop.streak() == 45
    assert {"streak-30", "family-1", "puzzles-5"} <= earned(desktop)
    expect(desktop.page.get_by_role("img", name="1 rest day held")).to_be_visible()
    before = json.loads(download(desktop.go("backup"), "Export everything"))
    earned(desktop)
    assert json.loads(download(desktop.go("backup"), "Export everything")) == before


def test_a_combo_counts_although_its_game_was_given_up(desktop):
    games = (played(Game("combo-8", str(seed)), tidy, 20) for seed in count())
    game = next(game for game in games if game.board.combo >= 4 and not game.is_over)
    assert earned(desktop) == set()
    desktop.resume(game).button("Pause").click()
    desktop.button("New game").click()
    desktop.answer("New game")
    assert "combo-4" in earned(desktop)


def test_the_seventh_day_is_a_milestone_and_earns_a_rest_day(phone):
    phone.at(NOON).store_texts(history("2026-12-19", 6, players=1, senders=0).texts())
    finish(phone, daily_try(DATE), onTime=True).sees("You have earned a rest day")
    expect(phone.page.locator(".milestone")).to_have_text("7-day streak")


def figures(tab, category):
    page = tab.go(f"stats/{category}").page
    return dict(zip(page.locator("dt").all_inner_texts(), page.locator("dd").all_inner_texts(), strict=True))


def test_statistics_count_yesterday_s_unfinished_try_and_leave_a_known_deal_out_of_the_average(desktop):
    half = daily_try("2026-12-19", 15)
    desktop.at(NOON).store({"game:daily/2026-12-19": {"record": half.record().to_dict()}})
    assert (figures(desktop, "daily")["Games played"], figures(desktop, "daily")["Lines"]) == ("1", str(half.lines))
    expect(desktop.link("Play a first game")).to_have_count(0)
    shared, own = lost_game(choose=tidy), lost_game()
    earlier = played(Game(seed=shared.seed), tidy, shared.pieces - 1)
    desktop.store({"game:block-fit": {"record": earlier.record().to_dict() | {"replayed": True}}}).go("block-fit")
    desktop.play(earlier, shared.moves[-1])
    finish(desktop, own).sees("No room left")
    found = figures(desktop, "block-fit")
    assert shared.score > own.score and found["Best"] == found["Average"] == str(own.score)


def test_home_offers_the_review_of_a_daily_that_was_played_late_but_while_it_was_live(desktop):
    finish(desktop.at("2026-12-21T08:00Z"), daily_try(DATE)).link("Review").click()
    desktop.sees("Home will offer it")
    desktop.page.clock.set_system_time("2026-12-21T13:00Z")
    desktop.go().sees("review of your daily of 20 December")


def test_every_trophy_has_a_picture(phone):
    emblems = phone.go("trophies").page.locator("[data-trophy] .emblem svg")
    emblems.first.wait_for()
    widths = emblems.evaluate_all("(pictures) => pictures.map((picture) => picture.getBBox().width)")
    assert len(widths) == 34 and min(widths) > 5


def test_an_added_player_keeps_the_theme_but_earns_their_own_looks_and_hears_of_their_own_trophies(phone):
    phone.store({"feats": {"stars": 900}, "settings": {"look": "neon", "theme": "dark"}})
    finish_level(phone, answered_level(1))
    phone.sees("new troph")
    phone.go("players").button("Add a player").click()
    phone.page.get_by_label("Name of who has played so far").fill("Ann")
    phone.page.get_by_label("New player's name").fill("Ben")
    phone.answer("Add")
    phone.play_as("Ben", "journey/1")
    expect(phone.page.locator("html[data-theme=dark][data-look=bright]")).to_have_count(1)
    game = Game.start(shipped_level(1))
    for move in game.setup.moves:
        phone.play(game, move, "keys")
    phone.sees("new troph")
