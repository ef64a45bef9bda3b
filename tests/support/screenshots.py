"""Takes screenshots of every screen, at phone, sideways and desktop size and in both themes.

Run `python -m tests.support.screenshots FOLDER`. It also puts them on contact sheets there. Phones show Roboto, so
install that first (`fonts-roboto-unhinted`)."""

import argparse
import os
import re
import tempfile
from datetime import date, timedelta
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from blockfit.game import Game
from blockfit.web.site_rulesets import page_routes
from tests.support.browser import Tab, finish, middle_of, sized
from tests.support.chromium import launch_chromium
from tests.support.games import cut, lost_game, played, reference_daily, tidy
from tests.support.journey import answered_level, failed_level, finish_level, resume_level, solved_up_to
from tests.support.links import daily_try, result_link
from tests.support.servers import Server

SIZES = {"phone": (390, 664), "sideways": (667, 375), "desktop": (1280, 800)}
# Beside each screen's own address.
ADDRESSES = ["stats/block-fit", "help/scoring", "group/new"]
HOSTED = ("--public-url", "https://example.org/")
ROBOTO = """<fontconfig><include>/etc/fonts/fonts.conf</include>
<match><edit name="family" mode="prepend" binding="strong"><string>Roboto</string></edit></match></fontconfig>"""


def use_roboto(folder):
    """For the browsers that are started afterwards."""
    (Path(folder) / "fonts.conf").write_text(ROBOTO)
    os.environ["FONTCONFIG_FILE"] = str(Path(folder) / "fonts.conf")


def first_clear(game, start):
    """The number of the first move from `start` on that clears a line."""
    return next(n for n in range(start, game.pieces) if cut(game, n).play(game.moves[n]).lines)


def settle_in(tab, today):
    """A player with a few days behind them, and a relative."""
    days = {date.fromisoformat(today) - timedelta(back): score for back, score in enumerate([120, 380, 290, 150], 1)}
    bests = {f"best:daily/{day}": {"score": score, "onTime": True, "finished": True} for day, score in days.items()}
    tab.store(bests | {"best:block-fit": {"score": 1204}, "best:combo-8": {"score": 8310}})
    tab.store({"settings": {"taught": True, "soundOffered": True}})
    tab.go(result_link(daily_try(today), "mum001", "Mum").partition("#/")[2])


def hold(tab, game, number):
    """Holds the piece of a move over its spot, and returns what drops it."""
    before, move = cut(game, number), game.moves[number]
    tab.page.locator("[data-flair]").wait_for()
    if tab.page.evaluate("navigator.maxTouchPoints"):
        tab.finger_aim(*move)
        return lambda: tab.touch("End")
    tab.mouse_lift(move.slot, middle_of(before.tray[move.slot], *move[1:]))
    return tab.mouse.up


def journey_scenes(tab):
    tab.go("journey/1").page.locator(".demo").wait_for()
    yield "level-first"
    tab.store(solved_up_to(40)).go("journey")
    yield "chapter"
    tab.go().page.locator(".mosaic").wait_for()
    yield "home-journey"
    for number in (43, 63, 104):
        tab.store(solved_up_to(number - 1))
        resume_level(tab, cut(answered_level(number), number % 7))
        yield f"level-{number}"
    level = answered_level(43)
    number = first_clear(level, 3)
    resume_level(tab.store(solved_up_to(42)), cut(level, number))
    drop = hold(tab, level, number)
    yield "level-drag"
    drop()
    for name, game in (("failed", failed_level(109)), ("solved", answered_level(116)), ("last", answered_level(125))):
        finish_level(tab.store(solved_up_to(game.setup.number - 1)), game)
        yield f"level-{name}"


def scenes(tab):
    """Yields each screen's name while the tab shows it."""
    daily = reference_daily()
    usual = played(Game.daily(daily.seed), tidy)
    tab.at(f"{daily.seed}T12:00Z").go()
    yield "home-new"
    tab.go("daily").page.locator(".demo").wait_for()
    yield "first-move"
    settle_in(tab, daily.seed)
    yield "link"
    tab.go()
    yield "home"
    tab.page.locator(".game button").click()
    yield "block-puzzle"
    number = first_clear(usual, 9)
    drop = hold(tab.resume(cut(usual, number)), usual, number)
    yield "drag"
    drop()
    combo = played(Game("combo-8", "a"), tidy, 40)
    tab.resume(next(game for n in range(40, 0, -1) if (game := cut(combo, n)).board.combo > 2 and not game.is_over))
    yield "combo"
    tab.resume(played(Game("boxes-9", "a"), tidy, 16)).keys.press("2")
    yield "boxes"
    tab.page.locator(".tools button").last.click()
    yield "paused"
    finish(tab, daily, onTime=True)
    tab.page.locator(".computer", has_text=re.compile(r"\d")).wait_for(timeout=90_000)
    yield "daily-rewarded"
    finish(tab, daily, onTime=True)
    tab.page.locator(".computer", has_text=re.compile(r"\d")).wait_for(timeout=90_000)
    yield "daily-won"
    tab.page.locator(".actions .primary").click()
    yield "share"
    tab.resume(played(Game.daily(daily.seed))).page.locator(".links a").wait_for()
    yield "daily-lost"
    tab.resume(lost_game("combo-8", choose=tidy)).page.locator(".links a").wait_for()
    yield "combo-lost"
    tab.page.locator(".links a").click()
    tab.page.locator("[data-verdict]").wait_for()
    yield "review"
    yield from journey_scenes(tab)
    for address in [*page_routes()["screens"], *ADDRESSES]:
        tab.go(address)
        yield "at-" + address.replace("/", "-")


def contact_sheets(paths, stem, across):
    pictures = [Image.open(path) for path in paths]
    width, height = (side + 12 for side in pictures[0].size)
    each = across * (2 if height > width else 3)
    for start in range(0, len(pictures), each):
        group = pictures[start : start + each]
        sheet = Image.new("RGB", (width * across, height * -(-len(group) // across)), "grey")
        for index, picture in enumerate(group):
            sheet.paste(picture, (6 + width * (index % across), 6 + height * (index // across)))
        sheet.save(f"{stem}-{start // each + 1}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=SIZES, help="names, or sizes such as 320x568")
    parser.add_argument("--themes", nargs="+", default=["light", "dark"])
    parser.add_argument("--locale", default="en-GB")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument("--until", help="the name of the last screen to take")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "groups.db", *HOSTED) as server:
        use_roboto(scratch)
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            for size, theme in ((size, theme) for size in given.sizes for theme in given.themes):
                width, height = SIZES.get(size) or map(int, size.split("x"))
                options = {"color_scheme": theme, "locale": given.locale, "timezone_id": "UTC"}
                page = browser.new_page(
                    **sized(width, height), **options, device_scale_factor=given.scale, reduced_motion="reduce"
                )
                page.on("pageerror", print)
                paths = []
                for name in scenes(Tab(page, server.url)):
                    paths.append(given.folder / f"{size}-{theme}-{name}.png")
                    page.wait_for_timeout(150)
                    page.screenshot(path=paths[-1])
                    if name == given.until:
                        break
                page.close()
                contact_sheets(paths, given.folder / f"sheet-{size}-{theme}", 5 if width < height else 2)


if __name__ == "__main__":
    main()
