"""Whole games in Firefox and WebKit, through Selenium. `.ci/run` installs them and selects these tests."""

import json
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from blockfit.engine import hint, review
from blockfit.game import Game
from blockfit.web import export_site
from tests.support.browser import READ_STATE, key_presses, middle_of, state_of
from tests.support.games import first_fit, lost_game
from tests.support.servers import static_host

pytestmark = pytest.mark.other_browsers

BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
AIMED = "return [...document.querySelectorAll('[data-preview]')].map((cell) => [+cell.dataset.row, +cell.dataset.col])"
AVOIDS_GPU = "return document.querySelector('canvas').getContext('2d').getContextAttributes().willReadFrequently"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        yield running


def centre(driver, selector):
    box = driver.execute_script(BOX, selector)
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def square(driver, row, column):
    return centre(driver, f"[data-row='{row}'][data-col='{column}']")


def by_click(driver, move, piece):
    actions = ActionBuilder(driver, duration=0)
    actions.pointer_action.move_to_location(*centre(driver, f"[data-slot='{move.slot}']")).click()
    actions.pointer_action.move_to_location(*square(driver, *middle_of(piece, *move[1:]))).click()
    actions.perform()


def by_drag(driver, move, piece):
    actions = ActionBuilder(driver, PointerInput("mouse", "mouse"), duration=0)
    actions.pointer_action.move_to_location(*centre(driver, f"[data-slot='{move.slot}']")).pointer_down()
    actions.pointer_action.move_to_location(*square(driver, 3, 3))
    actions.pointer_action.move_to_location(*square(driver, *middle_of(piece, *move[1:]))).pointer_up()
    actions.perform()


def by_keys(driver, move, piece):
    ActionChains(driver).send_keys(str(move.slot + 1)).perform()
    rows, columns = zip(*WebDriverWait(driver, 10, 0.02).until(lambda _: driver.execute_script(AIMED)), strict=True)
    arrows = [getattr(Keys, f"ARROW_{name.upper()}") for name in key_presses((min(rows), min(columns)), move[1:])]
    ActionChains(driver).send_keys(*arrows, Keys.SPACE if move.slot else Keys.RETURN).perform()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    export_site(folder)
    # Neither browser's window gets as narrow as a phone, so a frame stands in for one.
    frame = '<iframe src="./#/boxes-9?seed=whole" width="390" height="664" style="border: 0"></iframe>'
    (folder / "phone.html").write_text(frame)
    with static_host(folder) as url:
        yield url


@pytest.mark.parametrize(("way", "rules"), [(by_click, "block-fit"), (by_drag, "boxes-9"), (by_keys, "classic-10")])
def test_a_whole_game(driver, server, site, way, rules):
    def enter_page():
        if way is by_drag:
            driver.switch_to.frame(0)
            assert driver.execute_script("return innerWidth") == 390
        wait.until(lambda _: driver.find_element("css selector", "[role=gridcell]"))

    game, wait = Game(rules, "whole"), WebDriverWait(driver, 15, 0.02)
    driver.set_window_size(1100, 900)
    driver.get(f"{site}phone.html" if way is by_drag else f"{server.url}#/{rules}?seed=whole")
    enter_page()
    while not game.is_over:
        move = first_fit(game)
        way(driver, move, game.tray[move.slot])
        game.play(move)
        wait.until(lambda _: driver.execute_script(f"return ({READ_STATE})()") == state_of(game))
    # With canvases on its GPU, WebKit crashed in about one game of four.
    assert driver.execute_script(AVOIDS_GPU) == isinstance(driver, webdriver.WebKitGTK)
    driver.switch_to.default_content()
    # Reloading the frame's holder would follow the deal's link anew, and not reopen the save.
    driver.get(f"{site}#/{rules}") if way is by_drag else driver.refresh()
    # Selenium reads no text until the panel has begun to fade in.
    assert wait.until(lambda _: driver.find_element("css selector", "[data-over] h2").text) == "No room left"


def test_a_hint_and_a_review(driver, server, site):
    def shown(selector):
        return WebDriverWait(driver, 30, 0.02).until(lambda _: driver.find_elements("css selector", selector))

    def store(key, game):
        text = json.dumps({"v": 2, "record": game.record().to_dict()})
        driver.execute_script("localStorage[arguments[0]] = arguments[1]", f"blockfit:/:@first/{key}", text)

    game = lost_game("block-puzzle-9")
    driver.set_window_size(1100, 900)
    for url in (site, server.url):
        fresh = Game("block-puzzle-10", "hinted")
        driver.get(url)
        store("game:block-puzzle-10", fresh)
        driver.get(f"{url}#/block-puzzle-10")
        shown("[role=gridcell]")
        ActionChains(driver).send_keys("h").perform()
        shown("dialog[open]")
        ActionChains(driver).send_keys(Keys.RETURN).perform()
        hinted = {
            (int(cell.get_attribute("data-row")), int(cell.get_attribute("data-col"))) for cell in shown("[data-hint]")
        }
        slot, row, column = hint(fresh).moves[0]
        assert hinted == {(row + r, column + c) for r, c in fresh.tray[slot].squares}
        store("kept:1-a", game)
        driver.get(f"{url}#/review?of=kept:1-a")
        card, lesson = shown("[data-lesson]")[0], review(game)["lessons"][0]
        assert card.get_attribute("data-lesson") == lesson["kind"]
        assert card.get_attribute("data-tray") == str(lesson["tray"])
