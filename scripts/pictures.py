"""Redraws the app's icons, its preview card and the docs' pictures from the real page.

Run `python -m scripts.pictures`, with Roboto installed."""

import base64
import io
import re
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from blockfit.game import Game
from tests.support.browser import Tab, finish, sized
from tests.support.chromium import launch_chromium
from tests.support.games import ROOT, cut, played, reference_daily, tidy
from tests.support.screenshots import first_clear, hold, settle_in, use_roboto
from tests.support.servers import Server

ICONS = ROOT / "src/blockfit/web/icons"
WIDTH, HEIGHT, GAP = 360, 750, 10
FRAME_MS = 50
LOOKS = ["bright", "wood", "glass", "sweets", "paper", "bricks", "wool", "neon"]
CARD = """<body style="margin: 0; height: 630px; display: flex; align-items: center; gap: 70px; padding: 0 76px;
  background: radial-gradient(90% 120% at 25% 0, #5a3fe0, #191a52); color: #fff; font: 44px / 1.25 sans-serif">
<img src="data:image/png;base64,{board}" style="width: 480px; border-radius: 21px; transform: rotate(-4deg);
  box-shadow: 0 24px 60px #0008">
<div><b style="font-size: 116px; font-weight: 900; letter-spacing: -0.03em; white-space: nowrap">Block Fit</b>
<p style="margin: 10px 0 40px; color: #dcdcff">The same thirty pieces for everyone, every day.</p>
<b style="padding: 18px 44px; border-radius: 26px; background: #ffcb36; box-shadow: 0 7px #cf8600; color: #33210a">
Play free</b></div>"""


def picture_of(target: Any) -> Image.Image:
    return Image.open(io.BytesIO(target.screenshot())).convert("RGB")


def save_small(picture: Image.Image, path: Path) -> None:
    palette = picture.quantize(256, kmeans=2)
    picture.quantize(palette=palette).save(path, optimize=True)


def draw_icons(browser: Browser) -> None:
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto((ICONS / "icon.svg").as_uri())
        save_small(picture_of(page), ICONS / f"icon-{side}.png")


def board_in_look(tab: Any, look: str) -> Any:
    """A colourful board, with a piece held over a line that it clears."""
    game = played(Game("block-fit", "k"), tidy, 40)
    tab.store({"settings": {"taught": True, "look": look}})
    number = first_clear(game, 13)
    hold(tab.resume(cut(game, number)), game, number)
    tab.page.wait_for_timeout(300)
    return tab.page.locator(".frame")


def draw_card(browser: Browser, tab: Any) -> None:
    """What a chat app shows for a link."""
    board = base64.b64encode(board_in_look(tab, "bright").screenshot()).decode()
    tab.touch("Cancel")
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(CARD.format(board=board))
    save_small(picture_of(page), ICONS / "card.png")


def draw_looks(tab: Any) -> None:
    side = 250
    sheet = Image.new("RGB", (4 * (side + GAP) + GAP, 2 * (side + GAP) + GAP), "#14153d")
    for index, look in enumerate(LOOKS):
        board = picture_of(board_in_look(tab, look)).resize((side, side), Image.Resampling.LANCZOS)
        tab.touch("Cancel")
        sheet.paste(board, (GAP + index % 4 * (side + GAP), GAP + index // 4 * (side + GAP)))
    save_small(sheet, ROOT / "docs/looks.png")


def film(tab: Any, daily: Game) -> list[Image.Image]:
    """The three moves that end with the game's first clear. The page's clock is stopped, and moved on by frames."""

    def frames(count: int) -> list[Image.Image]:
        taken = []
        for _ in range(count):
            tab.page.clock.run_for(FRAME_MS)
            tab.page.evaluate("(ms) => document.getAnimations().forEach((each) => each.currentTime += ms)", FRAME_MS)
            taken.append(picture_of(tab.page))
        return taken

    last = first_clear(daily, 0)
    tab.resume(cut(daily, last - 2), onTime=True).page.locator("[data-target]").wait_for()
    tab.page.clock.pause_at(f"{daily.seed}T12:30Z")
    tab.cdp.send("Animation.setPlaybackRate", {"playbackRate": 0})
    reel = frames(1) * 8
    for move in daily.moves[last - 2 : last + 1]:
        start, end = tab.slot_point(move.slot), tab.finger_aim(*move)
        for step in range(1, 9):
            share = 1 - (1 - step / 8) ** 2
            tab.touch("Move", [a + (b - a) * share for a, b in zip(start, end, strict=True)])
            reel += frames(1)
        reel += reel[-1:] * 7
        tab.touch("End")
        reel += frames(22 if move is daily.moves[last] else 7)
        reel += reel[-1:] * 4
    return reel + reel[-1:] * 12


def draw_animation(light: Any, dark: Any) -> None:
    """Home, a big clear and an ending, side by side."""
    daily = reference_daily()
    for tab in (light, dark):
        settle_in(tab.at(f"{daily.seed}T12:00Z"), daily.seed)
    light.go().page.get_by_text("beat Mum").wait_for()
    home = picture_of(light.page)
    finish(light, daily, onTime=True).page.locator(".computer", has_text=re.compile(r"\d")).wait_for()
    light.settle()
    ending, strips = picture_of(light.page), []
    for frame in film(dark, daily):
        strips.append(Image.new("RGB", (3 * WIDTH + 2 * GAP, HEIGHT), "#8a8fb0"))
        for index, picture in enumerate((home, frame, ending)):
            strips[-1].paste(picture, ((WIDTH + GAP) * index, 0))
    sample = Image.new("RGB", (strips[0].width, HEIGHT * len(strips[::8])))
    for index, strip in enumerate(strips[::8]):
        sample.paste(strip, (0, HEIGHT * index))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (strip.quantize(palette=palette, dither=Image.Dither.NONE) for strip in strips)
    first.save(ROOT / "docs/game.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "groups.db") as server:
        use_roboto(folder)
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)

            def phone(theme: Any, scale: int = 1) -> Any:
                options = {"color_scheme": theme, "timezone_id": "UTC", "device_scale_factor": scale}
                return Tab(browser.new_page(**sized(WIDTH, HEIGHT), **options), server.url)

            draw_icons(browser)
            sharp = phone("dark", 2)
            draw_card(browser, sharp)
            draw_looks(sharp)
            draw_animation(phone("light"), phone("dark"))


if __name__ == "__main__":
    main()
