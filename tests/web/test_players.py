"""Several people on one device, and one person on several."""

import json

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import PHONE, download, finish, import_backup, sized, state_of
from tests.support.games import cut, lost_game, played, tidy
from tests.support.group_pages import create, day_rows, join, link_from, member_with_a_score, rows_of
from tests.support.groups import day


def past_dailies(*offsets):
    return {f"best:daily/{day(offset)}": {"score": 100 - offset, "onTime": True} for offset in offsets}


def with_players(tab, *names):
    for number, name in enumerate(names):
        tab.store({"player": {"name": name, "since": number}}, f"p{number}" if number else "first")
    return tab


def names_on(tab):
    return tab.go("players").page.locator("section h2").all_inner_texts()


def on_card(tab, name, action):
    tab.go("players").page.get_by_role("region", name=name, exact=True).get_by_role("button", name=action).click()


@pytest.fixture
def shared_tablet(at_home):
    """Ann and Ben are in one group, and Ann has a streak."""
    tablet = at_home().store(past_dailies(-1, -2))
    create(tablet, "Home", "Ann")
    tablet.answer("Yes, that was me")
    join(tablet, link_from(tablet, "Invite"), "Ben")
    tablet.people()
    tablet.sees("Ben you")
    return tablet


def test_one_player_sees_no_picker_and_needs_no_name(phone):
    for address in ("", "stats", "calendar", "settings", "block-fit", "daily"):
        expect(phone.go(address).page.locator(".who, dialog")).to_have_count(0)
    phone.play_out(Game.daily(day()), "tap", moves=1)
    assert names_on(phone) == ["You"]


@pytest.mark.sweep
def test_an_import_asks_whose_game_was_played_on_the_new_phone(shared_tablet, at_home):
    phone = at_home()
    game = phone.go("daily").play_out(Game.daily(day()), "tap", moves=3)
    import_backup(phone, download(shared_tablet.go("backup"), "Export everything"))
    phone.answer("Import")
    question = phone.page.get_by_role("dialog", name="Whose games are on this device?")
    expect(question).to_contain_text(f"today {game.score}")
    expect(question.get_by_role("button", name="Ann")).to_contain_text("2-day streak · daily best 102")
    assert phone.axe_violations() == []
    phone.answer("Ben")
    phone.sees("Imported")
    expect(day_rows(phone.go("group"))).to_have_text(rows_of({"Ben": game.score}))
    assert (phone.play_as("Ann", "daily").best(), phone.streak()) == (0, 2)


def test_closing_a_question_imports_nothing(shared_tablet, at_home):
    phone = at_home().store(past_dailies(-1))
    before = phone.stored()
    import_backup(phone, download(shared_tablet.go("backup"), "Export everything"))
    phone.answer("Import")
    phone.answer("Close")
    phone.sees("Nothing was changed")
    assert phone.stored() == before


@pytest.mark.sweep
def test_a_member_who_was_invited_again_is_one_player_after_an_import(at_home):
    creator, old, new = at_home(), at_home(), at_home()
    create(creator, "Home", "Ann")
    invite = link_from(creator, "Invite")
    score = member_with_a_score(old, "Cy", 2, invite)
    backup = download(old.store(past_dailies(-1, -2)).go("backup"), "Export everything")
    creator.go("group").people()
    creator.button("Remove").click()
    creator.answer("Remove")
    expect(creator.button("Remove")).to_have_count(0)
    join(new, invite, "Cy")
    new.in_group()
    import_backup(new, backup)
    new.answer("Yes, the same person")
    new.sees("Imported")
    expect(day_rows(new.go("group"))).to_have_text(rows_of({"Cy": score}))
    assert (names_on(new), new.streak()) == (["Cy"], 3)
    assert sum(key.startswith("member:") for key in new.stored()) == 1


@pytest.mark.sweep
def test_players_are_chosen_at_import_and_taken_off_a_device_without_leaving_their_group(shared_tablet, at_home):
    backup = download(shared_tablet.go("backup"), "Export everything")
    choosy, hasty = at_home(), at_home()
    import_backup(choosy, backup)
    choosy.page.get_by_label("Ben").uncheck()
    choosy.answer("Import")
    choosy.sees("Imported")
    import_backup(hasty, backup)
    hasty.answer("Import")
    hasty.sees("Imported")
    on_card(hasty, "Ben", "Remove")
    hasty.sees("They stay in their groups")
    hasty.answer("Remove")
    expect(hasty.page.locator("section")).to_have_count(1)
    for phone in (choosy, hasty):
        assert (names_on(phone), phone.streak()) == (["Ann"], 2)
        expect(phone.go("group").page.locator(".member bdi")).to_have_text(["Ann", "Ben"])


@pytest.mark.parametrize(
    ("answer", "streak", "names"), [("No, someone else", 0, ["Guest", "Gran"]), ("Yes, that was me", 2, ["Gran"])]
)
def test_a_newcomer_is_asked_before_they_get_the_streak_on_a_device(at_home, answer, streak, names):
    tablet = at_home().store(past_dailies(-1, -2))
    create(tablet, "Home", "Gran")
    expect(tablet.page.get_by_role("dialog", name="Was that you, Gran?")).to_contain_text("2-day streak")
    tablet.answer(answer)
    tablet.in_group()
    assert (tablet.streak(), names_on(tablet)) == (streak, names)


@pytest.mark.sweep
def test_each_player_has_their_own_free_play_best_statistics_and_settings(phone):
    lost = lost_game()
    finish(phone, lost).go("players").button("Add a player").click()
    phone.page.get_by_label("Name of who has played so far").fill("Ann")
    phone.page.get_by_label("New player's name").fill(" ann ")
    phone.answer("Add")
    phone.sees("must differ")
    phone.page.get_by_label("New player's name").fill("<b>Ben")
    phone.answer("Add")
    phone.sees("<b>Ben")
    assert (phone.play_as("<b>Ben", "block-fit?seed=b").state(), phone.best()) == (state_of(Game(seed="b")), 0)
    bens = phone.play_out(Game(seed="b"), "tap", moves=2)
    phone.go("settings").page.get_by_label("Dark").tap()
    assert phone.go("stats/block-fit").page.locator("dd").all_inner_texts()[:3] == ["1", "0", "–"]
    phone.button("Player: <b>Ben").tap()
    phone.answer("Ann")
    expect(phone.page.locator("dd").nth(1)).to_have_text(str(lost.score))
    expect(phone.page.locator("html[data-theme=light]")).to_have_count(1)
    # She has only just said who she is.
    assert phone.go("block-fit").state() == state_of(lost)
    phone.button("Play again").click()
    phone.answer("<b>Ben")
    expect(phone.page.locator("h1")).to_have_text("Free play · <b>Ben")
    assert phone.state() == state_of(bens)


@pytest.mark.sweep
def test_a_game_knows_its_player_whoever_was_picked_meanwhile(shared_tablet):
    tablet, whole = shared_tablet, played(Game.daily(day()))
    game = cut(whole, -1)
    tablet.store({f"game:daily/{day()}": {"record": game.record().to_dict(), "onTime": True}}).play_as("Ann", "daily")
    tablet.go("calendar").button("Player: Ann").tap()
    tablet.answer("Ben")
    tablet.sees("No streak right now")
    tablet.page.go_back()
    expect(tablet.page.locator("h1")).to_have_text("Daily challenge · Ann")
    tablet.play(game, whole.moves[-1], "tap")
    tablet.sees("3-day streak")
    tablet.link("Family").click()
    tablet.people()
    tablet.sees("Ann you")
    expect(day_rows(tablet)).to_have_text(rows_of({"Ann": whole.score}))


@pytest.mark.sweep
def test_merging_keeps_every_best_and_asks_between_unfinished_games(device):
    tab = with_players(device(), "Ann", "Annie")
    games = {"first": played(Game(seed="a"), tidy, 2), "p1": played(Game(seed="b"), tidy, 5)}
    for (player, game), offset in zip(games.items(), (-1, -2), strict=True):
        tab.store({"game:block-fit": {"record": game.record().to_dict()}, **past_dailies(offset)}, player)
    playing = device(beside=tab).play_as("Annie", "block-fit")
    on_card(tab, "Annie", "Merge")
    tab.answer("Ann")
    tab.answer("The one from Annie")
    expect(tab.page.locator("section h2")).to_have_text(["Ann"])
    assert (tab.streak(), tab.go("block-fit").state()) == (2, state_of(games["p1"]))
    tab.go("stats/block-fit").sees("2 pieces · given up")
    expect(playing.page.locator("h1")).to_have_text("Free play")
    playing.play_out(games["p1"], moves=1)
    assert names_on(tab) == ["Ann"]


def test_entries_that_this_release_does_not_know_travel_in_a_backup(device):
    old, new = device(), device()
    old.store({"novel:thing": {"worth": 1}}).store_texts({"stray": "anything"})
    import_backup(new, download(old.go("backup"), "Export everything"))
    new.sees("Imported")
    stored = new.stored()
    assert (json.loads(stored["novel:thing"])["worth"], json.loads(stored["@/aside:0:stray"])["text"]) == (
        1,
        "anything",
    )


def test_a_long_name_fits_everywhere(device):
    tab, name = device(sized(320, 568)), "W" * 40
    with_players(tab, name, "Ben")
    for address in ("", "calendar", "stats", "settings", "players", "daily"):
        assert tab.go(address).overflowing() == [], address
    tab.answer(name)
    tab.slot(0).wait_for()
    assert tab.overflowing() == []


def test_an_empty_installed_app_offers_an_import(device):
    tab = device(PHONE)
    tab.page.add_init_script("navigator.standalone = true")
    tab.go().link("Import").tap()
    tab.link("When browsers delete games").tap()
    tab.sees("for seven days")
    tab.sees("starts empty")


@pytest.mark.parametrize("answer", ["Not now", "Back up"])
def test_a_player_with_much_to_lose_is_offered_a_backup_rarely(phone, answer):
    def is_offered():
        phone.go("more").go()
        phone.page.evaluate("navigator.storage.persisted().then(() => new Promise(nextFrame))")
        return phone.link("Back up").is_visible()

    phone.at(f"{day()}T12:00Z").store(past_dailies(*range(-6, 0)))
    assert not is_offered()
    phone.store(past_dailies(-7))
    assert is_offered()
    for days, offered in [(1, False), (7, True)]:
        phone.page.clock.set_system_time(f"{day(days)}T12:00Z")
        assert is_offered() == offered
    phone.page.get_by_label(answer).or_(phone.link(answer)).click()
    if answer == "Back up":
        download(phone, "Export everything")
        phone.button("I have it").click()
    assert not is_offered()
    phone.page.clock.set_system_time(f"{day(68)}T12:00Z")
    assert is_offered()


@pytest.mark.sweep
def test_two_members_of_one_group_are_not_merged(shared_tablet):
    on_card(shared_tablet, "Ben", "Merge")
    shared_tablet.answer("Ann")
    shared_tablet.sees("two members of one group")
    assert names_on(shared_tablet) == ["Ann", "Ben"]


@pytest.mark.sweep
def test_a_group_s_address_shows_and_plays_for_the_player_who_is_switched_to(at_home):
    tab = with_players(at_home(), "Ann", "Kid")
    create(tab, "Home", "Ann")
    tab.answer("Ann")
    tab.in_group()
    tab.button("Player: Ann").tap()
    tab.answer("Kid")
    tab.button("Player: Kid").wait_for()
    tab.link("Play today's daily").tap()
    expect(tab.page.locator("h1")).to_have_text("Daily challenge · Kid")
