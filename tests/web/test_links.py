"""Links open what was sent, in a real browser. `link_properties.js` tries many more of them."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web import export_site
from tests.support.browser import PHONE, finish, state_of
from tests.support.games import DATA, lost_game
from tests.support.links import daily_try, deal_address, paste, result_address
from tests.support.servers import static_host

DATE, NOON = "2026-12-20", "2026-12-20T12:00Z"


@pytest.mark.sweep
def test_the_page_writes_links_as_their_format_says_and_a_result_s_is_short(desktop):
    daily, lost = daily_try(DATE), lost_game()
    desktop.at(NOON).store({"player": {"name": "Marta", "identities": ["k3f9k3f9k3f9k3"]}})
    finish(desktop, daily).button("Share").click()
    link = desktop.page.get_by_role("textbox").input_value().split()[-1]
    assert link == f"{desktop.url}#/{result_address(daily, 'k3f9k3f9k3f9k3', 'Marta', late=True, tries=(0, None))}"
    assert len(link.removeprefix(desktop.url)) <= 86
    desktop.sees("others paste the message")
    finish(desktop, lost).button("This deal").click()
    desktop.button("Challenge a friend").click()
    assert desktop.page.get_by_role("textbox").input_value().endswith(f"#/{deal_address(lost, 'Marta')}")


@pytest.mark.sweep
def test_punctuation_after_an_address_is_not_part_of_it(desktop):
    for ending in (".", ")", "?fbclid=x", "&amp;utm_source=y", "_"):
        desktop.go("boxes-9?seed=other").go(f"boxes-9?seed=k3f9{ending}")
        expect(desktop.slot(0)).to_be_visible()
        assert desktop.saved("boxes-9").seed == "k3f9"
    desktop.go("boxes-9?seed=k3f9%2E").slot(0).wait_for()
    assert desktop.saved("boxes-9").seed == "k3f9."
    assert desktop.at(NOON).go("daily.").state() == state_of(Game.daily(DATE))
    puzzle = (DATA / "formats" / "puzzle-links-1.txt").read_text("utf-8").split()[1].removeprefix("#/")
    for address in (f"{puzzle}_", f"{puzzle}?fbclid=x", puzzle.replace("&", "&amp;")):
        expect(desktop.go(address).slot(0)).to_be_visible()
    desktop.go(puzzle[:-1]).sees("cut short")


@pytest.mark.parametrize("host", ["server", "export"])
@pytest.mark.sweep
def test_a_link_whose_hash_was_encoded_is_recovered(device, server, tmp_path, host):
    game = daily_try(DATE)
    export_site(tmp_path / "games")
    with static_host(tmp_path) as url:
        tab = device(PHONE, server.url if host == "server" else f"{url}games/").at(NOON)
        if host == "export":
            page = (tmp_path / "games" / "404.html").read_bytes()
            tab.page.route(
                lambda url: "%2" in url, lambda route: route.fulfill(status=404, content_type="text/html", body=page)
            )
        for name, encode in {
            "Ann": lambda link: link.replace("#", "%23"),
            "Ben": lambda link: quote(quote(link, safe=""), safe=""),
        }.items():
            tab.page.goto(tab.url + encode(f"#/{result_address(game, name * 2, name)}"), wait_until="commit")
            tab.sees(name)
        tab.page.goto(f"{tab.url}%23/daily", wait_until="commit")
        expect(tab.slot(0)).to_be_visible()


def test_a_link_on_empty_storage_says_what_to_do_and_offers_itself(phone):
    phone.page.add_init_script(
        "navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false"
    )
    address = deal_address(Game("boxes-9", "a"), "")
    phone.go(address).button("Played before?").tap()
    phone.button("Copy").tap()
    phone.sees("The text is selected")
    selected = phone.page.evaluate(
        "((box) => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)"
    )
    assert selected == f"{phone.url}#/{address}"
    phone.store({"best:block-fit": {"score": 5}}).go(address).slot(0).wait_for()
    expect(phone.button("Played before?")).to_have_count(0)


def test_any_link_can_be_pasted_where_there_is_no_address_bar(phone):
    paste(phone, f"Try this: https://example.org/#/{deal_address(Game('boxes-9', 'a.'), '')}.")
    phone.slot(0).wait_for()
    assert phone.saved("boxes-9").seed == "a."


def test_own_links_from_a_chat_give_those_dailies_back(phone):
    games = [daily_try(f"2026-{day}") for day in ("01-05", "12-18", "12-19", "12-20")]
    chat = "\n".join(
        f"https://example.org/#/{result_address(game, name * 2, name)}" for game in games for name in ("Ann", "Ben")
    )
    paste(phone.at(NOON), chat)
    phone.sees("8 new results")
    assert phone.streak() == 0
    paste(phone, chat)
    phone.button("Ann").tap()
    phone.answer("Yes, that is me")
    expect(phone.button("Ann")).to_have_count(0)
    expect(phone.button("Ben")).to_have_count(0)
    assert (phone.streak(), phone.go("daily/2026-01-05").best()) == (3, games[0].score)
    paste(phone, chat)
    phone.sees("Nothing new")
