"""Finds and starts Chromium. Run as a module, it fails if none starts."""

import os
import shutil

from playwright.sync_api import sync_playwright

# A name that is not loopback to the browser, so that pages there are not a secure context.
HOME_HOST = "home.test"
WHOLE_BROWSERS = ("chromium", "chromium-browser")
# Chromium without its windows, which takes a quarter off a test's time.
SHELL = "chromium-headless-shell"
# Each window would load pages for its unseen address bar. This list replaces Playwright's, hence its second line.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,MediaRouter,DialMediaRouteProvider,Translate,OptimizationHints,RenderDocument"
)


def launch_chromium(playwright, names=(*WHOLE_BROWSERS, SHELL)):
    """The first of those programs that is installed, or else Playwright's own."""
    found = os.environ.get("BLOCKFIT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    # Every name but the test's own fails at once, so that the browser reaches nothing else.
    rules = f"MAP {HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    flags = [f"--host-resolver-rules={rules}", f"--disable-features={UNWANTED}", "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=found, args=flags)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launch_chromium(playwright).close()
