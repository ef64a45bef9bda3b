"""The shipped translations, and how the page chooses, loads and keeps one."""

import gzip
import re
from dataclasses import replace

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web import export_site
from blockfit.web.folders import GENERATED
from blockfit.web.languages import script_key, shipped_languages
from blockfit.web.site import build_site
from tests.support.browser import CONTROLLED, PHONE, finish, sized
from tests.support.games import played, tidy
from tests.support.links import daily_try, result_link
from tests.support.servers import static_host
from tests.support.tours import TOURS, Proofreader

LANGUAGES = {language.code: language for language in shipped_languages()[1:]}
BROWSERS = {"de": "de-AT", "es": "es-MX", "fr": "fr-CA", "pl": "pl-PL", "pt-BR": "pt-BR", "zh-Hans": "zh-CN"}
with (GENERATED / "messages.pot").open("rb") as file:
    MESSAGES = [message for message in read_po(file) if message.id]


def forms_of(text):
    return [text] if isinstance(text, str) else list(text)


def catalogue_faults(language):
    def marks(text):
        # A language may need a value twice.
        return sorted(re.findall(r"<code>.*?</code>|<[^>]*>", text)), set(re.findall(r"\{[^}]*\}", text))

    catalogue, faults = language.catalogue, []
    for message in MESSAGES:
        english, found = forms_of(message.id), catalogue.get(message.id)
        forms = forms_of(found.string) if found and not found.fuzzy else [""]
        if not all(forms) or len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
            faults.append(f"missing: {english[0]}")
        elif any(marks(form) != marks(english[-1]) for form in forms):
            faults.append(f"other placeholders or tags: {english[0]}")
    known = {forms_of(message.id)[0] for message in MESSAGES}
    return faults + [f"unused: {each.id}" for each in catalogue if each.id and forms_of(each.id)[0] not in known]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_catalogue_has_every_message_with_its_placeholders_and_tags(code):
    assert catalogue_faults(LANGUAGES[code]) == []


def test_that_check_finds_a_missing_message_and_a_wrong_placeholder():
    catalogue = Catalog("de")
    for message in LANGUAGES["de"].catalogue:
        if message.id and message.id != "Pause":
            catalogue.add(message.id, "Rekord {beste}" if message.id == "Best {best}" else message.string)
    faults = catalogue_faults(replace(LANGUAGES["de"], catalogue=catalogue))
    assert sorted(faults) == ["missing: Pause", "other placeholders or tags: Best {best}"]


def test_no_two_messages_share_a_key():
    assert len({script_key(forms_of(message.id)[0]) for message in MESSAGES}) == len(MESSAGES)


def test_the_first_load_is_within_its_budget_in_every_language():
    sizes = {path: len(gzip.compress(body)) for path, body in build_site().files.items() if "/puzzles/" not in path}
    catalogues = [size for path, size in sizes.items() if path.endswith("/first.json")]
    headers = 300
    assert len(catalogues) == len(LANGUAGES) >= 6
    assert sizes["index.html"] + headers <= 33_000 and sizes["index.html"] + max(catalogues) + 2 * headers <= 36_000


def faults_on_small_screens(tab, is_screen):
    faults = []
    for width, height in ((667, 375), (320, 568)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.next_frame()
        faults += [(width, fault) for fault in tab.overflowing()]
    return faults + (tab.axe_violations() if is_screen else [])


@pytest.mark.parametrize(
    "code", [pytest.param(code, marks=[] if code == "de" else pytest.mark.sweep) for code in LANGUAGES]
)
def test_a_relative_opens_a_result_link_and_plays_the_daily_to_its_result(device, code):
    tab, language = device(sized(320, 568), locale=BROWSERS.get(code, code)), LANGUAGES[code]
    asked, today = [], "2026-12-30"
    tab.at(f"{today}T12:00Z").page.on("request", lambda request: asked.append(request.url))
    tab.page.goto(tab.url + "#" + result_link(daily_try(today), "sender1", "Sam").partition("#")[2])
    tab.link(language.translated("Beat {name}").format(name="Sam")).tap()
    expect(tab.page.locator("html")).to_have_attribute("lang", code)
    tab.slot(0).wait_for()
    tab.play_out(Game.daily(today), "tap", tidy, 1)
    finish(tab, game := played(Game.daily(today), tidy), onTime=True)
    tab.sees(language.translated("Daily complete" if game.is_complete else "No room left"))
    tab.page.locator(".over .card").wait_for(state="attached")
    assert faults_on_small_screens(tab, is_screen=True) == []
    tab.button(language.translated("Share")).tap()
    shared = tab.page.locator("textarea").input_value()
    assert shared.startswith(language.translated("Block Fit daily, {date}").partition("{")[0])
    assert {url.split("/")[-2] for url in asked if re.search("(first|later).json", url)} == {code}


@pytest.mark.sweep
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_fits_and_passes_axe(device, code, tour):
    reader = Proofreader(
        device(sized(320, 568), locale=BROWSERS.get(code, code)), LANGUAGES[code], faults_on_small_screens
    )
    tour(reader)
    assert reader.faults == {}


@pytest.mark.parametrize(
    ("locale", "code", "score", "date"),
    [
        ("es-MX", "es", "12,345", "31 de enero"),
        ("es-ES", "es", "12.345", "31 de enero"),
        ("zh-CN", "zh-Hans", "12,345", "1月31日"),
        ("zh-TW", "en", "12,345", "31 January"),
        ("it-IT", "en", "12,345", "31 January"),
    ],
)
def test_the_browser_s_language_picks_the_words_the_numbers_and_the_dates(device, locale, code, score, date):
    tab = device(locale=locale).at("2027-01-31T12:00Z").store({"best:block-fit": {"score": 12345}}).go()
    expect(tab.page.locator("html")).to_have_attribute("lang", code)
    tab.sees(score)
    tab.sees(date)


def test_a_reader_of_traditional_chinese_gets_their_next_language(desktop):
    languages = "Object.defineProperty(navigator, 'languages', { value: ['zh-TW', 'zh', 'fr'] })"
    desktop.page.add_init_script(languages)
    expect(desktop.go().page.locator("html")).to_have_attribute("lang", "fr")


def test_chinese_leaves_no_game_s_name_in_english():
    assert [each.id for each in LANGUAGES["zh-Hans"].catalogue if each.id and "Block Puzzle" in str(each.string)] == []


@pytest.mark.sweep
def test_settings_lists_each_language_in_its_own_name_and_each_player_has_their_own(desktop):
    desktop.store({"player": {"name": "Ann"}}).store({"player": {"name": "Ben"}}, "ben")
    select = desktop.go("settings").page.locator("select")
    names = ["English", "Deutsch", "Español", "Français", "Polski", "Português (Brasil)", "中文（简体）"]  # noqa: RUF001
    assert select.locator("option").all_inner_texts()[1:] == names
    select.select_option("pl")
    desktop.sees(LANGUAGES["pl"].translated("This translation was made by an AI model."))
    expect(select).to_be_focused()
    speaking = desktop.page.locator("html").get_attribute("lang")
    chooser = desktop.page.locator(".who").inner_text()
    desktop.play_as({"Ann": "Ben", "Ben": "Ann"}[chooser], "block-fit").button("Pause").wait_for()
    desktop.play_as(chooser, "block-fit").button(LANGUAGES[speaking].translated("Pause")).wait_for()


@pytest.mark.warns("Failed to fetch")
def test_a_language_that_cannot_be_loaded_leaves_english_until_it_can(device):
    tab = device(locale="de-DE")
    tab.page.route("**/de/*.json", lambda route: route.abort())
    tab.go().sees("Daily challenge")
    tab.page.unroute("**/de/*.json")
    tab.link("More").click()
    tab.sees(LANGUAGES["de"].translated("How to play"))


@pytest.mark.sweep
def test_an_export_keeps_a_player_s_own_language_and_english_offline(device, tmp_path):
    export_site(tmp_path / "site")
    with static_host(tmp_path) as host:
        tab = device(PHONE, f"{host}site/", service_workers="allow", locale="fr-FR").go()
        tab.page.evaluate(CONTROLLED)
    tab.page.close()
    tab, french = device(PHONE, tab.url, beside=tab), LANGUAGES["fr"]
    tab.go("help/tips").sees(french.translated("Tips and strategy"))
    kept = tab.page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
    )
    assert {url.split("/")[-3] for url in kept if "/help/" in url} == {"fr", "en"}
    tab.go("settings").page.locator("select").select_option("de")
    tab.sees(french.translated("That language could not be loaded. It needs a connection the first time."))
    expect(tab.page.locator("select")).to_have_value("")
