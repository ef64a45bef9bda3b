"""Groups in the page, on several devices."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import DESKTOP, PHONE, download, import_backup
from tests.support.group_pages import create, day_rows, join, link_from, member_with_a_score, rows_of
from tests.support.groups import Member, day
from tests.support.servers import Server
from tests.support.years import history


@pytest.mark.sweep
def test_three_devices_one_of_them_offline_for_a_while_see_the_same_table(at_home):
    laptop, phone, tablet = at_home(DESKTOP), at_home(), at_home()
    odd = '<i>"O\'Neil" 😀 שלום'
    create(laptop, "<b>Us</b>", "Mum")
    laptop.people().button("Invite").click()
    code = laptop.page.get_by_role("img", name="QR code")
    assert code.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0
    assert laptop.axe_violations() == []
    laptop.answer("Close")
    invite = link_from(laptop, "Invite")
    join(phone, invite, "mum")
    phone.sees("already has that nickname")
    assert phone.axe_violations() == []
    join(phone, invite, odd)
    join(tablet, invite, "Kid")
    for tab in (phone, tablet):
        tab.in_group()
        expect(tab.page.locator("h1")).to_have_text("<b>Us</b>")

    tablet.page.context.set_offline(True)
    offline = tablet.go("daily").play_out(Game.daily(day()), "tap", moves=3)
    tablet.go("group").sees("1 result from this device will be sent")
    with laptop.page.expect_response("**/api/results?*"):
        ended = laptop.go("daily").play_out(Game.daily(day()))
    abandoned = phone.go("daily").play_out(Game.daily(day()), "tap", moves=1)
    with phone.page.expect_response("**/api/results?*"):
        phone.link("Back").tap()
    scores = {"Mum": ended.score, odd: abandoned.score}
    expect(day_rows(laptop.go("group"))).to_have_text(rows_of(scores))
    with tablet.page.expect_response("**/api/results?*"):
        tablet.page.context.set_offline(False)
    for tab in (tablet, phone.go("group"), laptop.go("group")):
        expect(day_rows(tab)).to_have_text(rows_of(scores | {"Kid": offline.score}))
    laptop.page.get_by_role("radio", name="All time").click()
    laptop.sees("Days won")
    assert laptop.axe_violations() == phone.axe_violations() == []


@pytest.mark.sweep
def test_a_shared_tablet_asks_who_is_playing_and_keeps_their_games_apart(at_home):
    tablet = at_home()
    create(tablet, "Home", "Ann")
    tablet.people()
    tablet.button("Add a player on this device").click()
    tablet.sees("Someone else on this device")
    join(tablet, tablet.page.url, "Ben")
    tablet.in_group()
    create(tablet, "Class", "Benjamin")
    tablet.answer("Ben")
    tablet.in_group()
    games = {}
    for name, moves in {"Ann": 3, "Ben": 1}.items():
        tablet.go("daily").answer(name)
        tablet.slot(0).wait_for()
        assert (tablet.state()["score"], tablet.best()) == (0, 0)
        games[name] = tablet.play_out(Game.daily(day()), "tap", moves=moves)
    tablet.reload()
    assert tablet.best() == games["Ben"].score
    picker = tablet.go("group").page.get_by_label("Group and member")
    picker.select_option(label="Home · Ann")
    expect(day_rows(tablet)).to_have_text(rows_of({"Ann": games["Ann"].score, "Ben": games["Ben"].score}))
    picker.select_option(label="Class · Benjamin")
    expect(day_rows(tablet)).to_have_text(rows_of({"Benjamin": games["Ben"].score}))
    tablet.page.get_by_label("Show people outside the group").check()
    expect(day_rows(tablet)).to_have_text(rows_of({"Ann": games["Ann"].score, "Benjamin": games["Ben"].score}))
    picker.select_option(label="Home · Ann")
    tablet.page.get_by_role("link", name="Continue").click()
    tablet.slot(0).wait_for()
    assert tablet.best() == games["Ann"].score


@pytest.mark.sweep
def test_renaming_rejoining_removing_and_leaving(at_home):
    creator, lost, found = at_home(DESKTOP), at_home(), at_home()
    create(creator, "Home", "Ann")
    invite = link_from(creator, "Invite")
    join(lost, invite, "Ben")
    lost.people()
    assert "#/join?code=" in link_from(lost, "Add my second device")
    lost.button("Change my nickname").click()
    join_field = lost.page.get_by_role("textbox")
    join_field.fill("Benny")
    join_field.press("Enter")
    lost.sees("Benny")
    creator.go("group").people()
    found.page.goto(link_from(creator, "Rejoin link"))
    found.button("Continue").click()
    found.people()
    found.sees("Benny you")
    found.go("backup").sees("keys to your groups")
    creator.button("Remove").click()
    creator.answer("Remove")
    expect(creator.button("Remove")).to_have_count(0)
    found.go("group").button("Forget this group").click()
    found.sees("Start a group")
    creator.button("Replace the invite").click()
    creator.answer("Replace")
    creator.sees("Anyone with this link")
    creator.answer("Close")
    found.page.goto(invite)
    found.sees("invite is not valid")
    creator.button("Leave the group").click()
    creator.answer("Leave")
    creator.sees("Start a group")
    assert creator.axe_violations() == []


def test_on_loopback_the_page_explains_how_to_let_others_in_and_old_games_can_be_watched(desktop, server):
    ann = Member.create(httpx.Client(base_url=server.url))
    score = ann.send(2, day(-3))["score"]
    game = desktop.go("daily").play_out(Game.daily(day()), moves=2)
    join(desktop, f"{server.url}#/join?invite={ann.invite}", "Ben")
    desktop.answer("Yes, that was me")
    expect(day_rows(desktop)).to_have_text(rows_of({"Ben": game.score}))
    desktop.people().button("Invite").click()
    desktop.sees("blockfit --lan")
    desktop.answer("Close")
    for _ in range(3):
        desktop.button("Earlier").click()
    desktop.button("Watch Ann").click()
    desktop.page.get_by_role("slider").press("End")
    desktop.sees(f"The end. Score {score}.")


@pytest.mark.sweep
def test_a_backup_from_another_member_s_device_keeps_the_two_apart(at_home):
    phone, tablet = at_home(), at_home()
    scores = {"Mum": member_with_a_score(phone, "Mum", 3)}
    scores["Kid"] = member_with_a_score(tablet, "Kid", 1, link_from(phone.go("group"), "Invite"))
    backup = download(phone.go("backup"), "Export everything")
    import_backup(tablet, backup)
    tablet.answer("No, two people")
    tablet.sees("Imported")
    import_backup(tablet, backup)
    tablet.sees("Imported")
    expect(day_rows(tablet.go("group"))).to_have_text(rows_of(scores))
    for name, score in scores.items():
        tablet.go("daily").answer(name)
        tablet.slot(0).wait_for()
        assert tablet.best() == score
    tablet.go("group").people()
    tablet.button("Leave the group").click()
    tablet.sees("Your games stay on this device")
    tablet.answer("Leave")
    expect(tablet.page.get_by_label("Group and member")).to_have_count(0)
    assert tablet.play_as("Kid", "daily").best() == scores["Kid"]


def test_someone_else_s_daily_is_not_credited_to_a_new_member(at_home):
    tablet = at_home()
    game = tablet.go("daily").play_out(Game.daily(day()), "tap", moves=2)
    create(tablet, "Home", "Gran")
    tablet.answer("No, someone else")
    tablet.sees("No results yet")
    tablet.page.get_by_label("Show people outside the group").check()
    expect(day_rows(tablet)).to_have_text(rows_of({"Guest": game.score}))
    tablet.sees("Still to play")
    tablet.go("daily").answer("Guest")
    tablet.slot(0).wait_for()
    assert tablet.best() == game.score


@pytest.mark.sweep
def test_a_member_who_is_removed_and_invited_again_is_one_player(at_home):
    creator, phone = at_home(), at_home()
    create(creator, "Home", "Ann")
    invite = link_from(creator, "Invite")
    score = member_with_a_score(phone, "Cy", 2, invite)
    creator.go("group").people()
    creator.button("Remove").click()
    creator.answer("Remove")
    expect(creator.button("Remove")).to_have_count(0)
    join(phone, invite, "Cy")
    expect(day_rows(phone)).to_have_text(rows_of({"Cy": score}))
    assert sum(key.startswith("member:") for key in phone.stored()) == 1


@pytest.mark.sweep
def test_a_member_whose_browser_was_wiped_gets_their_progress_back_with_a_rejoin_link(device, server):
    ann, made = Member.create(httpx.Client(base_url=server.url)), history(day(), 100, players=1, senders=0, puzzles=1)
    old, wiped = device(), device()
    old.store_texts(made.texts()).store({"best:boxes-9": {"score": 4321}, "settings": {"theme": "dark"}}).reload()
    rating = old.tidied().go("stats/puzzles").page.locator("dd").first.inner_text()
    join(old, f"{server.url}#/join?invite={ann.invite}", "Player 0")
    old.page.wait_for_function("() => Object.entries(localStorage).some(([key]) => key.includes('/copy:'))")
    [(key, membership)] = [(key, json.loads(text)) for key, text in old.stored().items() if key.startswith("member:")]
    own = {"authorization": f"Bearer {membership['token']}"}
    parts = ann.client.get("/api/progress", headers=own).json()["parts"]
    assert len(parts) > 2 and ann.call("GET", "progress").json() == {"parts": {}}
    for part in parts:
        assert membership["token"] not in ann.client.get(f"/api/progress/{part}", headers=own).text
        assert ann.call("GET", f"progress/{part}").status_code == 404

    code = ann.call("POST", f"members/{key.removeprefix('member:')}/link").json()["code"]
    for _ in range(2):
        wiped.go(f"join?code={code}_").sees("Played before?")
    wiped.button("Continue").click()
    wiped.in_group()
    assert (wiped.streak(), wiped.go("boxes-9").best()) == (100, 4321)
    assert wiped.go(f"daily/{day(-90)}").best() == made.days[day(-90)]["Player 0"]
    assert wiped.go("stats/puzzles").page.locator("dd").first.inner_text() == rating != "–"
    expect(wiped.page.locator("html[data-theme=dark]")).to_have_count(1)

    # A browser that deletes the archive alone gets it back too, and does not send the server what is left.
    archived = {key for key in old.archived() if key.startswith("best:")}
    old.page.goto(f"{old.url}404.html")
    old.page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('blockfit:/:').onsuccess = done))")
    old.page.goto(old.url)
    old.sees("has deleted the game's older results")
    old.go("table").page.wait_for_function("() => localStorage['blockfit:/:@/device:'].includes('\"archive\"')")
    assert {key for key in old.archived() if key.startswith("best:")} == archived
    texts = "".join(ann.client.get(f"/api/progress/{part}", headers=own).text for part in parts)
    assert archived and all(key in texts for key in archived)


def test_two_tabs_on_home_do_not_set_each_other_off(device, server):
    ann, one = Member.create(httpx.Client(base_url=server.url)), device()
    join(one, f"{server.url}#/join?invite={ann.invite}", "Ben")
    one.in_group()
    one.go().page.evaluate("addEventListener('storage', ({ key }) => (window.heard = [...(window.heard ?? []), key]))")
    other = device(beside=one)
    with other.page.expect_response("**/api/weeks/**"):
        other.go()
    other.tidied().page.evaluate("localStorage.done = 1")
    heard = one.page.wait_for_function("() => window.heard?.includes('done') && window.heard").json_value()
    assert [key for key in heard if "/answer:" in key] == []


@pytest.mark.sweep
def test_after_a_restore_results_come_back_and_links_use_the_new_address(device, blockfit, tmp_path):
    with Server(tmp_path / "db") as first:
        tab = device(PHONE, first.url, service_workers="allow")
        create(tab, "Home", "Ann")
        tab.in_group()
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        assert blockfit("backup", tmp_path / "backup", "--database", tmp_path / "db").code == 0
        scores = rows_of({"Ann": tab.go("daily").play_out(Game.daily(day()), "tap", moves=2).score})
        expect(day_rows(tab.go("group"))).to_have_text(scores)
        tab.in_group()
    with Server(tmp_path / "backup", "--public-url", "https://example.org/", port=first.port):
        assert link_from(tab, "Invite").startswith("https://example.org/#/join?invite=")
        rejoin = blockfit("rejoin", "Ann", "--database", tmp_path / "backup", "--port", first.port)
        assert rejoin.out.startswith("https://example.org/#/join?code=")
        tab.reload()
        expect(day_rows(tab)).to_have_text(scores)
