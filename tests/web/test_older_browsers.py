"""Safari 15 and Chrome 100, as far as a current Chromium can stand in for them."""

import re

from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web.folders import GENERATED
from tests.support.browser import PHONE, download, import_backup
from tests.support.group_pages import create

WITHOUT_NEWER_FEATURES = """
  for (const [owner, names] of [
    [AbortSignal, "timeout any"], [AbortSignal.prototype, "throwIfAborted"], [Object, "hasOwn groupBy"],
    [String.prototype, "at"], [Array.prototype, "findLast findLastIndex toSorted toReversed"],
    [window, "structuredClone BroadcastChannel requestIdleCallback"], [HTMLElement.prototype, "inert"],
    [HTMLDialogElement.prototype, "showModal close"], [Promise, "withResolvers"],
  ]) for (const name of names.split(" ")) delete owner[name];"""


def test_the_style_sheets_use_nothing_that_they_lack():
    styles = "".join(path.read_text("utf-8") for path in GENERATED.glob("*.css"))
    newer = r"\d(?:cq|[dsl]v)[hw]|:has\(|@container|@layer|color-mix|subgrid|[{;](?:scale|rotate|translate):"
    assert len(styles) > 10_000 and re.findall(newer, styles) == []


def test_a_game_dialogs_a_group_and_a_backup_work_without_newer_features(device):
    tab = device(PHONE)
    tab.page.add_init_script(WITHOUT_NEWER_FEATURES)
    tab.go("block-fit?seed=a").play_out(Game(seed="a"), "finger_drag", moves=2)
    tab.button("Pause").tap()
    tab.button("New game").tap()
    tab.answer("New game")
    expect(tab.page.locator("[data-score]")).to_have_text("0")
    create(tab, "Home", "Ann")
    tab.answer("Yes, that was me")
    tab.in_group()
    import_backup(tab, download(tab.go("backup"), "Export everything"))
    tab.sees("Imported")
    expect(tab.page.locator("dialog, .shade")).to_have_count(0)


def test_a_browser_that_is_too_old_gets_a_plain_notice(phone):
    phone.page.add_init_script("delete Document.prototype.replaceChildren; delete Element.prototype.replaceChildren")
    phone.page.goto(phone.url)
    phone.sees("no older than Safari 15 or Chrome 100")
