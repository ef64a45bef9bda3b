"""Exporting and importing backups."""

import json

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web.folders import ICONS
from tests.support.browser import FILL_STORAGE, download, finish, import_backup, state_of
from tests.support.games import lost_game, played, tidy

SOUND = played(Game(seed="a"), tidy, 5).record().to_dict()


@pytest.mark.sweep
def test_a_backup_carries_everything_and_merges(device):
    old, new = device(), device()
    ended, going = lost_game(), played(Game("boxes-9", "old"), tidy, 5)
    finish(old, ended).resume(going).store({"best:classic-10": {"score": 50}, "settings": {"theme": "dark"}})
    backup = download(old.go("backup"), "Export everything")
    finish(new, lost_game(avoidable=True, choose=tidy)).resume(played(Game("boxes-9", "new"), tidy, 2))
    new.store({"best:classic-10": {"score": 900}, "best:block-fit": {"score": 1}})
    import_backup(new, backup)
    new.answer("Yes, the same person")
    new.answer("The one in the backup")
    new.sees("Imported")
    once = json.loads(download(new, "Export everything"))
    import_backup(new, backup)
    new.sees("Imported")
    assert json.loads(download(new, "Export everything")) == once
    expect(new.page.locator("html[data-theme=dark]")).to_have_count(1)
    assert new.go("boxes-9").state() == state_of(going)
    assert (new.go("classic-10").best(), new.go("block-fit").best()) == (900, ended.score)
    assert new.go("stats").page.locator("dd").first.inner_text() == "2"


BACKUP = {"app": "blockfit", "format": 1, "entries": {"best:block-fit": {"v": 1, "score": 77}}}


@pytest.mark.sweep
def test_a_backup_goes_through_the_share_sheet_or_as_text_and_only_then_silences_the_reminder(device):
    old, new = device(), device()
    old.page.add_init_script("""
      navigator.storage.persisted = async () => false;
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (window.cancels) throw new DOMException("", "AbortError");
        window.shared = await files[0].text();
      };""")
    old.store({"stats:block-fit/x": {"games": 20, "total": 9, "lines": 0, "biggest": 0, "recent": []}})
    download(old.store({"best:block-fit": {"score": 77}}).go("backup"), "Export everything")
    old.page.evaluate("window.cancels = true")
    old.button("Share or copy").click()
    old.answer("Share")
    expect(old.go().link("Back up")).to_be_visible()
    old.go("backup").page.evaluate("window.cancels = false")
    old.button("Share or copy").click()
    old.answer("Share")
    text = old.page.wait_for_function("() => window.shared").json_value()
    assert old.page.get_by_role("textbox").input_value() == text
    assert "backedUp" in old.stored()["@/device:"]
    new.go("backup").button("Paste a backup").click()
    new.page.get_by_role("textbox").fill(text)
    new.answer("Import")
    new.sees("Imported")
    assert new.go("block-fit").best() == 77


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_backup_as_people_save_it(desktop, encoding):
    text = json.dumps(BACKUP, indent=2)
    titled = f"Mum’s phone\r\n\r\n```json\r\n{text}\r\n```\r\n".replace('"app"', '"App"')
    import_backup(desktop, (titled if encoding == "cp1252" else text).encode(encoding))
    desktop.sees("Imported")
    assert desktop.go("block-fit").best() == 77


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(desktop, tmp_path):
    before = desktop.store({"best:block-fit": {"score": 1}, "best:boxes-9": {"score": 1}}).stored()
    illegal = {"game:block-fit": {"v": 1, "record": SOUND | {"moves": [[0, 9, 9]]}}}
    for cause, content in {
        "It is empty": "",
        "not a Block Fit file": "a shopping list",
        "not a Block Fit backup": "{}",
        "one game's record": json.dumps(SOUND),
        "damaged or cut short": json.dumps(BACKUP)[:-5],
        "newer release": json.dumps(BACKUP | {"format": 5}),
        "Move 1 is not allowed": json.dumps(BACKUP | {"entries": BACKUP["entries"] | illegal}),
        "deeper than the limit": '{"a":' + "[" * 100_000,
        "not a Block Fit file.": (ICONS / "card.png").read_bytes().decode("latin-1"),
    }.items():
        import_backup(desktop, content.encode())
        desktop.sees(cause)
        assert desktop.stored() == before
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(200_000_001)
    desktop.page.get_by_label("Import a backup").set_input_files(huge)
    desktop.sees("larger than the limit of 200 MB")
    desktop.page.evaluate(FILL_STORAGE)
    same_size = {"best:boxes-9": {"v": 1, "score": 2}, "game:block-fit": {"v": 1, "record": SOUND}}
    desktop.store({"best:boxes-9": '{"v":2,"score":1}'})
    import_backup(desktop, json.dumps(BACKUP | {"entries": same_size}).encode())
    desktop.answer("Yes, the same person")
    desktop.sees("no room")
    assert desktop.page.evaluate("JSON.parse(localStorage['blockfit:/:@first/best:boxes-9']).score") == 1
