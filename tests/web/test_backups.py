"""Exporting and importing backups."""

import json

from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import FILL_STORAGE, download, finish, import_backup, state_of
from tests.support.games import lost_game, played, tidy

SOUND = played(Game(seed="a"), tidy, 5).record().to_dict()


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
    once = new.stored()
    import_backup(new, backup)
    new.sees("Imported")
    assert new.stored() == once
    expect(new.page.locator("html[data-theme=dark]")).to_have_count(1)
    assert new.go("boxes-9").state() == state_of(going)
    assert (new.go("classic-10").best(), new.go("block-fit").best()) == (900, ended.score)
    assert new.go("stats").page.locator("dd").first.inner_text() == "2"


BACKUP = {"app": "blockfit", "format": 1, "entries": {"best:block-fit": {"v": 1, "score": 77}}}


def test_a_backup_as_people_save_it(desktop):
    text = json.dumps(BACKUP, indent=2)
    titled = f"Mum’s phone\r\n\r\n```json\r\n{text}\r\n```\r\n".replace('"app"', '"App"')
    for data in (text.encode("utf-8-sig"), text.encode("utf-16"), text.encode("utf-16-be"), titled.encode("cp1252")):
        desktop.store({"best:block-fit": {"score": 1}})
        import_backup(desktop, data)
        desktop.answer("Yes, the same person")
        desktop.sees("Imported")
        assert desktop.go("block-fit").best() == 77


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(desktop):
    before = desktop.store({"best:block-fit": {"score": 1}, "best:boxes-9": {"score": 1}}).stored()
    illegal = {"game:block-fit": {"v": 1, "record": SOUND | {"moves": [[0, 9, 9]]}}}
    for cause, content in {
        "It is empty": "",
        "not a Block Fit file": "a shopping list",
        "not a Block Fit backup": "{}",
        "one game's record": json.dumps(SOUND),
        "damaged or cut short": json.dumps(BACKUP)[:-5],
        "newer release": json.dumps(BACKUP | {"format": 3}),
        "Move 1 is not allowed": json.dumps(BACKUP | {"entries": BACKUP["entries"] | illegal}),
        "deeper than the limit": '{"a":' + "[" * 100_000,
        "larger than the limit of 12 MB": " " * 12_000_001,
    }.items():
        import_backup(desktop, content.encode())
        desktop.sees(cause)
        assert desktop.stored() == before
    desktop.page.evaluate(FILL_STORAGE)
    same_size = {"best:boxes-9": {"v": 1, "score": 2}, "game:block-fit": {"v": 1, "record": SOUND}}
    desktop.store({"best:boxes-9": '{"v":2,"score":1}'})
    import_backup(desktop, json.dumps(BACKUP | {"entries": same_size}).encode())
    desktop.answer("Yes, the same person")
    desktop.sees("no room")
    assert desktop.page.evaluate("JSON.parse(localStorage['blockfit:/:@first/best:boxes-9']).score") == 1
