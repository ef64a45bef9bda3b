"""Redraws the app's icons and the README's pictures from the real page. Run `python -m scripts.pictures`."""

import base64
import io
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from blockfit.engine import best_daily
from blockfit.game import Game
from tests.support.browser import PHONE, Tab
from tests.support.chromium import launch_chromium
from tests.support.games import ROOT, cut
from tests.support.servers import Server

ICONS = ROOT / "src/blockfit/web/icons"
DATE = "2026-12-20"


def draw_icons(browser: Browser) -> None:
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto((ICONS / "icon.svg").as_uri())
        Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(64).save(
            ICONS / f"icon-{side}.png", optimize=True
        )


CARD = """<body style="margin: 0; height: 630px; display: flex; align-items: center; gap: 64px; padding: 0 70px;
  background: #f7f4ed; color: #1e2433; font: 40px / 1.3 system-ui, sans-serif">
<img src="data:image/png;base64,{board}" style="width: 490px; border-radius: 18px">
<div><b style="font-size: 104px; letter-spacing: -0.03em">Block Fit</b>
<p style="color: #545d70">The same thirty pieces for everyone, every day.</p></div>"""


def draw_card(browser: Browser, tab: Any, best: Game) -> None:
    """What a chat app shows for a link: the board before a large clear."""
    tab.resume(cut(best, biggest_clear(best))).settle()
    board = base64.b64encode(tab.page.locator(".frame").screenshot()).decode()
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(CARD.format(board=board))
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(128).save(ICONS / "card.png", optimize=True)


def biggest_clear(game: Game) -> int:
    clears = [cut(game, number).play(move).lines for number, move in enumerate(game.moves)]
    return clears.index(max(clears))


def snap(tab: Any, at_ms: int | None = None) -> Image.Image:
    """With `at_ms`, every running animation is first set to that moment."""
    if at_ms is not None:
        tab.page.evaluate(
            "(ms) => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = ms; })", at_ms
        )
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def film(tab: Any, best: Game) -> list[Image.Image]:
    """The three moves that end with the game's biggest clear."""
    last = biggest_clear(best)
    game = cut(best, last - 2)
    tab.store({f"best:daily/{DATE}": {"score": game.score}}).resume(game)
    tab.page.clock.run_for(200)
    tab.page.locator("[data-flair]").wait_for()
    frames = [snap(tab)] * 8
    for move in best.moves[last - 2 : last + 1]:
        start = tab.slot_point(move.slot)
        end = tab.finger_aim(*move)
        tab.settle()
        for step in range(1, 9):
            share = 1 - (1 - step / 8) ** 2
            tab.touch("Move", [a + (b - a) * share for a, b in zip(start, end, strict=True)])
            frames.append(snap(tab))
        frames += frames[-1:] * 7
        tab.cdp.send("Animation.setPlaybackRate", {"playbackRate": 0})
        tab.touch("End")
        tab.page.clock.run_for(80)
        length = 940 if move is best.moves[last] else 300
        frames += [snap(tab, at_ms) for at_ms in range(20, length, 55)]
        tab.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        tab.cdp.send("Animation.setPlaybackRate", {"playbackRate": 1})
        tab.page.clock.run_for(1000)
        frames += [snap(tab)] * 5
    return frames + frames[-1:] * 12


def main() -> None:
    best = Game.daily(DATE)
    for move in best_daily(DATE).moves:
        best.play(move)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch_chromium(playwright)
        draw_icons(browser)
        with Server(Path(folder) / "groups.db") as server:
            size: Any = {**PHONE, "viewport": {"width": 340, "height": 640}, "timezone_id": "UTC"}
            light, dark = (Tab(browser.new_page(**size, color_scheme=theme), server.url) for theme in ("light", "dark"))
            for tab in (light, dark):
                tab.at(f"{DATE}T12:00Z").store({"settings": {"taught": True}})
            draw_card(browser, Tab(browser.new_page(**PHONE, device_scale_factor=2), server.url), best)
            light.page.clock.pause_at(f"{DATE}T12:01Z")
            frames = film(light, best)
            dark.store({"puzzles:2026-12": {"tries": [[0, "earlier", 1, 1500, 0]] * 4}}).go("puzzles")
            left, right = snap(light.go()), snap(dark)
    strips = [Image.new("RGB", (1044, 640), "#8a8f9a") for _ in frames]
    for strip, frame in zip(strips, frames, strict=True):
        for index, picture in enumerate((left, frame, right)):
            strip.paste(picture, (352 * index, 0))
    sample = Image.new("RGB", (1044, 640 * len(strips[::6])))
    for index, strip in enumerate(strips[::6]):
        sample.paste(strip, (0, 640 * index))
    palette = sample.quantize(255, kmeans=2)
    first, *rest = (strip.quantize(palette=palette, dither=Image.Dither.NONE) for strip in strips)
    first.save(ROOT / "docs/game.gif", save_all=True, append_images=rest, duration=60, loop=0, optimize=True)


if __name__ == "__main__":
    main()
