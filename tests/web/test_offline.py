"""The static site, offline play and updates."""

import shutil

import pytest
from playwright.sync_api import expect

from blockfit.engine import best_daily
from blockfit.game import BlockFitError, Game
from blockfit.web import export_site
from tests.support.browser import CONTROLLED, PHONE, state_of
from tests.support.games import cases, lost_game, played, tidy
from tests.support.links import deal_address
from tests.support.servers import Server, static_host


@pytest.mark.sweep
def test_a_game_is_played_and_continued_with_the_server_stopped(device, tmp_path):
    with Server(tmp_path / "groups.db") as server:
        tab = device(PHONE, server.url, service_workers="allow").go("block-puzzle-9?seed=a")
        game = tab.play_out(Game("block-puzzle-9", "a"), "tap", moves=2)
        tab.page.evaluate(CONTROLLED)
        assert tab.cdp.send("Page.getAppManifest")["errors"] == []
        # The test's browser profile is a private one, which is the only objection allowed.
        objections = tab.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in objections} <= {"in-incognito"}
        assert tab.page.evaluate("fetch('api/health').then((answer) => answer.ok)")
    tab.page.close()
    tab = device(url=server.url, beside=tab).go("block-puzzle-9")
    tab.button("Hint").tap()
    tab.sees("Try this")
    tab.tap(tab.slot_point(tab.picked()))
    tab.reload()
    tab.play_out(game, "tap", moves=2)
    tab.reload()
    tab.play_out(game, "tap")
    tab.sees("all three pieces")
    tab.go("help/tips").sees("Keep room")
    assert tab.page.evaluate("fetch('api/health').then(() => 'answered', () => 'failed')") == "failed"


@pytest.mark.sweep
def test_an_export_works_from_any_sub_path_without_what_needs_a_server(device, tmp_path):
    export_site(tmp_path / "games" / "one", "https://example.org/blocks/")
    export_site(tmp_path / "games" / "two")
    with static_host(tmp_path) as host:
        one = device(url=f"{host}games/one/", service_workers="allow")
        requests = []
        one.page.context.on("request", lambda request: requests.append(request.url))
        game = played(Game(seed="a"), tidy, 4)
        one.resume(game).page.evaluate(CONTROLLED)
        expect(one.go().link("Group")).to_have_count(0)
        one.go("group").sees("no such page")
        lost = lost_game("boxes-9")
        one.resume(lost).button("This deal").click()
        one.button("Challenge a friend").click()
        assert (
            one.page.locator("textarea")
            .input_value()
            .endswith(f"https://example.org/blocks/#/{deal_address(lost, '')}")
        )
        assert [url for url in requests if not url.startswith(one.url[:-1]) or "/api/" in url] == []
        two = device(url=f"{host}games/two/", beside=one).go("block-fit")
        two.page.evaluate(CONTROLLED)
        assert two.state()["score"] == 0
    one.go("block-fit").reload()
    assert one.state() == state_of(game)


@pytest.mark.sweep
def test_the_whole_coach_works_on_an_export_whose_host_stopped_after_one_visit_to_home(device, tmp_path):
    export_site(tmp_path / "games" / "blocks")
    with static_host(tmp_path) as host:
        tab = device(PHONE, f"{host}games/blocks/", service_workers="allow").go()
        tab.page.evaluate(CONTROLLED)
    tab.page.close()
    tab = device(url=tab.url, beside=tab)
    tab.go("boxes-9").keys.press("h")
    tab.answer("Show the hint")
    tab.sees("Try this")
    tab.keys.press("Enter")
    assert tab.saved("boxes-9").pieces == 1
    tab.resume(lost_game("classic-10")).link("Review").tap()
    tab.link("Try it again").first.tap()
    expect(tab.page.locator("h1")).to_have_text("Practice")
    tab.go("solver?tray=11_111&goal=points")
    expect(tab.page.locator("ol li")).to_have_count(2)
    case = cases("dailies")[0]
    points = best_daily(case["date"]).points
    best = f"the computer's best is {points}"
    tab.resume(played(Game.daily(case["date"]))).button("This deal").tap()
    tab.button("And with every tray known?").tap()
    tab.sees("The computer is searching")
    expect(tab.page.get_by_text(best)).to_be_visible(timeout=120_000)
    tab.reload()
    tab.button("This deal").tap()
    tab.button("And with every tray known?").tap()
    tab.sees(best)
    # The one for short questions, and none for a second search.
    assert len(tab.page.workers) <= 1
    tab.button("Watch").tap()
    tab.page.get_by_role("slider").press("End")
    tab.sees(f"The end. Score {points}.")


def asset_version(site):
    return next(path.split("/")[1] for path in site.files if path.startswith("v/"))


@pytest.mark.sweep
def test_an_update_neither_interrupts_a_game_nor_mixes_files(device, tmp_path, monkeypatch):
    old = asset_version(export_site(tmp_path / "site"))
    with static_host(tmp_path) as host:
        tab = device(url=f"{host}site/", service_workers="allow").go("block-fit?seed=a")
        game = tab.play_out(Game(seed="a"), moves=2)
        tab.page.evaluate(CONTROLLED)
        shutil.rmtree(tmp_path / "site")
        monkeypatch.setattr("blockfit.web.site.render_help", lambda *_: {"index": "<h1>A new release</h1>"})
        new = asset_version(export_site(tmp_path / "site"))
        tab.keys.press("3")
        tab.page.evaluate("""new Promise(async (taken) => {
          navigator.serviceWorker.addEventListener("controllerchange", () => taken());
          (await navigator.serviceWorker.ready).update();
        })""")

        def versions_loaded():
            tab.go("stats").sees("Games played")
            names = tab.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
            return {name.split("/v/")[1].split("/")[0] for name in names if "/v/" in name and "/v/journey/" not in name}

        assert tab.picked() == 2
        tab.play_out(game, "keys", moves=2)
        assert versions_loaded() == {old}
        tab.reload()
        assert versions_loaded() == {new} != {old}
        assert tab.go("block-fit").state() == state_of(game)


@pytest.mark.sweep
def test_a_page_whose_release_the_host_has_dropped_moves_to_the_new_one_with_its_game(device, tmp_path, monkeypatch):
    export_site(tmp_path / "site")
    with static_host(tmp_path) as host:
        tab = device(url=f"{host}site/", service_workers="allow").go("block-fit?seed=a")
        game = tab.play_out(Game(seed="a"), moves=2)
        tab.page.evaluate(CONTROLLED)
        shutil.rmtree(tmp_path / "site")
        monkeypatch.setattr("blockfit.web.site.render_help", lambda *_: {"index": "<h1>A new release</h1>"})
        export_site(tmp_path / "site")
        with tab.page.expect_event("load"):
            tab.go("settings").page.get_by_label("Language").select_option("de")
        tab.page.get_by_label("Language").select_option("de")
        tab.sees("Einstellungen")
        assert tab.go("block-fit").state() == state_of(game)


COUNT_CACHED = """async () => {
  const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(kept)).flat().length;
}"""


@pytest.mark.sweep
def test_any_visit_refills_the_cache_and_english_and_the_bare_address_work_offline(device, tmp_path):
    export_site(tmp_path / "site")
    with static_host(tmp_path) as host:
        tab = device(url=f"{host}site/", service_workers="allow", locale="de-DE")
        with tab.page.expect_request(tab.url[:-1]):
            tab.go()
        tab.page.evaluate(CONTROLLED)
        kept = tab.page.evaluate(COUNT_CACHED)
        tab.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
        tab.reload()
        tab.page.evaluate(
            f"async () => {{ while ((await ({COUNT_CACHED})()) < {kept}) await new Promise(nextFrame); }}"
        )
    tab.store({"settings": {"language": "en"}}).page.close()
    tab = device(url=tab.url, beside=tab)
    tab.page.goto(f"{tab.url[:-1]}#/help/tips")
    tab.sees("Keep room")


def test_the_coach_loads_at_the_second_try_after_the_host_answered_with_a_page(device):
    tab, answers = device(), ["<html>Sign in to the Wi-Fi</html>"]
    tab.page.context.route(
        "**/engine.wasm",
        lambda route: route.fulfill(content_type="text/html", body=answers[0]) if answers else route.fallback(),
    )
    tab.store({"settings": {"asksBeforeHint": False}}).go("boxes-9").button("Hint").click()
    tab.sees("could not be loaded")
    answers.clear()
    tab.button("Hint").click()
    tab.sees("Try this")


def test_an_export_overwrites_only_an_earlier_export(tmp_path):
    export_site(tmp_path / "ours")
    export_site(tmp_path / "ours")
    (tmp_path / "index.html").write_text("my own page")
    with pytest.raises(BlockFitError, match="is not Block Fit's"):
        export_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "my own page"
