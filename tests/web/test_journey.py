"""The journey in the page."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from blockfit.engine import review
from blockfit.game import Game, replay
from blockfit.journey import shipped_level, shipped_levels
from blockfit.web import export_site
from blockfit.web.folders import GENERATED
from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.browser import CONTROLLED, PHONE, download, import_backup, state_of
from tests.support.games import DATA, cut, played
from tests.support.journey import answered_level, failed_level, finish_level, resume_level, solved_up_to
from tests.support.servers import static_host, wait_until


def outcome(tab):
    ending = tab.page.locator("[data-outcome]")
    return ending.get_attribute("data-outcome"), int(ending.get_attribute("data-stars"))


def marks(tab, chapter):
    return json.loads(tab.stored()[f"journey:{chapter}"])


@pytest.mark.parametrize("hint_every", [11, pytest.param(1, marks=pytest.mark.sweep)])
def test_in_the_page_s_rules_every_answer_earns_three_stars_and_is_what_the_hints_give(hint_every):
    levels = [level.to_dict() for level in shipped_levels()]
    site = {"rulesets": rules_for_page(site_rulesets())}
    request = {"site": site, "levels": levels, "module": str(GENERATED / "journey.wasm"), "hintEvery": hint_every}
    script = Path(__file__).with_name("journey_mirror.js")
    found = json.loads(subprocess.check_output(["node", script], input=json.dumps(request).encode()))
    assert found == [{"stars": 3, "hints": level["moves"]} for level in levels]


@pytest.mark.sweep
def test_a_newcomer_goes_from_home_through_a_level_to_the_next(phone):
    tab, level = phone.go(), shipped_level(1)
    tab.link("Level 1").tap()
    tab.sees("Fill a row to collect its gems.")
    tab.sees(f"by piece {level.stars[1]}")
    tab.page.locator(".demo").wait_for()
    assert tab.squares("[data-gem][aria-label$='It holds a gem.']") == set(level.gems)
    game = Game.start(level)
    tab.play(game, level.moves[0], "finger_drag")
    expect(tab.page.locator("#announcer")).to_contain_text("4 gems left. Piece 2 of 30. 3 stars by piece")
    tab.reload()
    tab.slot(0).wait_for()
    assert (tab.state(), tab.squares("[data-gem]")) == (state_of(game), set(game.board.gems))
    assert tab.page.locator("[data-outcome]").count() == 0
    for move in level.moves[1:]:
        tab.play(game, move, "tap")
    assert outcome(tab) == ("solved", 3) and tab.axe_violations() == []
    tab.button("Details").tap()
    record = replay(download(tab, "Save replay"))
    tab.answer("Close")
    assert record.is_won and record.setup == level
    tab.button("Next level").tap()
    tab.sees("Columns clear too.")
    assert "record" not in tab.stored()["game:level/1"]
    tab.link("Back").tap()
    tab.page.get_by_role("link", name="The chick, 1 of 25 solved").tap()
    expect(tab.link("The chick 1, 3 stars")).to_be_visible()
    expect(tab.page.locator(".levels a")).to_have_count(2)
    assert tab.axe_violations() == []


@pytest.mark.sweep
def test_a_level_opens_after_three_failed_tries_at_the_one_before_and_not_by_its_address(desktop):
    tab, lost = desktop.store(solved_up_to(59)), failed_level(60)
    tab.go("journey/61").sees("The whale 11 is not open yet.")
    tab.go("journey/451").sees("There is no such level.")
    for left in ("2 more tries", "1 more try"):
        finish_level(tab, lost)
        tab.reload()
        tab.sees(left)
        assert outcome(tab) == ("failed", 0) and tab.button("Next level").count() == 0
    tab.button("Try again").click()
    assert tab.state() == state_of(cut(lost, 0))
    finish_level(tab, lost)
    tab.button("Next level").click()
    expect(tab.page.locator("h1")).to_have_text("The whale 11")


@pytest.mark.sweep
def test_a_hinted_try_earns_one_star_and_stars_never_go_down(desktop):
    tab, level = desktop.store(solved_up_to(1)), shipped_level(2)
    for earlier in (0, 3):
        resume_level(tab, Game.start(level))
        for number, _ in enumerate(level.moves):
            tab.button("Hint").click()
            if not number:
                tab.sees("one star at most")
                tab.answer("Show the hint")
            tab.sees("Try this.")
            tab.keys.press("Enter")
        assert outcome(tab) == ("solved", 1) and marks(tab, 1)["stars"][1] == max(1, earlier)
        finish_level(tab, answered_level(2))
        assert marks(tab, 1)["stars"][1] == 3


def test_the_last_level_of_a_chapter_finishes_its_picture(phone):
    tab = phone.store(solved_up_to(24))
    assert tab.go("journey").page.locator(".mosaic .missing").count() > 0
    finish_level(tab, answered_level(25))
    tab.sees("Picture complete!")
    assert tab.page.locator(".mosaic .missing").count() == 0 and tab.overflowing() == []
    tab.page.set_viewport_size({"width": 844, "height": 390})
    expect(tab.page.locator(".mosaic")).to_be_in_viewport(ratio=1)
    tab.button("See the board").tap()
    expect(tab.page.get_by_role("grid")).to_be_visible()
    tab.go("journey")
    expect(tab.page.locator("h1")).to_have_text("The tortoise")
    tab.button("Previous chapter").tap()
    tab.reload()
    tab.sees("Chapter 1 · 25 of 25 solved")


def test_stars_belong_to_a_player_and_merge_by_the_best(desktop):
    ours = {"journey:1": {"stars": [1, 3] + [0] * 23, "failures": [0, 0, 2] + [0] * 22}}
    tab = desktop.store(ours)
    import_backup(tab, (DATA / "formats/backup-3-journey.json").read_bytes())
    tab.sees("6 stars")
    tab.answer("Yes, the same person")
    tab.sees("Imported")
    assert marks(tab, 1)["stars"][:4] == [3, 3, 0, 1] and marks(tab, 1)["failures"][:4] == [0, 0, 3, 0]
    tab.store({"player": {"name": "Ann"}}).store({"player": {"name": "Ben"}}, "ben")
    tab.go().link("Level 5").click()
    tab.answer("Ben")
    expect(tab.page.locator("h1")).to_have_text("The chick 1 · Ben")


def test_two_unfinished_tries_at_one_level_are_named_by_it_in_an_import(desktop):
    ours, theirs = cut(answered_level(3), 1), played(Game.start(shipped_level(3)), moves=2)
    entries = {"@first/game:level/3": {"v": 2, "record": theirs.record().to_dict()}}
    tab = resume_level(desktop.store(solved_up_to(2)), ours)
    import_backup(tab, json.dumps({"app": "blockfit", "format": 2, "entries": entries}).encode())
    tab.answer("Yes, the same person")
    tab.sees("The chick 3 has two unfinished games.")
    tab.answer("The one in the backup")
    tab.sees("Imported")
    tab.go("journey/3")
    assert tab.state() == state_of(theirs)


@pytest.mark.sweep
def test_the_next_chapter_and_the_hints_are_kept_for_offline_play(device, tmp_path):
    export_site(tmp_path / "site")
    with static_host(tmp_path) as host:
        tab = device(PHONE, f"{host}site/", service_workers="allow").go()
        tab.page.evaluate(CONTROLLED)
        tab.store(solved_up_to(99)).go("journey/99")
        kept = (
            "Promise.all([1, 13, 2, 3, 4, 5, 6].map(async (n) => Boolean(await caches.match(`v/journey/${n}.json`))))"
        )
        wait_until(lambda: tab.page.evaluate(kept) == [True, True, False, False, True, True, False], "the chapters")
    tab.page.close()
    tab = device(url=tab.url, beside=tab).go("journey/100")
    finish_level(tab, answered_level(100))
    tab.button("Next level").tap()
    tab.sees("The rocket 1")
    tab.keys.press("h")
    tab.answer("Show the hint")
    tab.sees("Try this.")


def test_a_level_s_record_is_reviewed_by_its_goal_as_in_python(desktop):
    def open_record(fields):
        file = {"name": "level.json", "mimeType": "application/json", "buffer": json.dumps(fields).encode()}
        desktop.go("review").page.get_by_label("Open a record").set_input_files(file)
        return desktop.page.locator("[data-verdict]")

    solved = answered_level(1)
    assert solved.pieces == 3 and any(solved.tray)
    found = review(solved)
    assert (found["ending"], len(found["trays"]), found["chances"]) == ("complete", 1, [])
    expect(open_record(solved.record().to_dict())).to_contain_text(f"The chick 1 · {solved.score} pointsYou used 3")
    failed = next(game for number in range(101, 126) if (game := played(Game.start(shipped_level(number)))).rescue())
    assert review(failed)["avoidable"] and not review(failed)["chances"]
    expect(open_record(failed.record().to_dict())).to_have_attribute("data-verdict", "avoidable")
    for number in (2, 451, "one"):
        open_record(solved.record().to_dict() | {"level": number})
        desktop.sees("not those of its level")
