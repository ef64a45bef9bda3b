"""A member's copy of their progress, on each database."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

from blockfit.server.backup import back_up, restore
from blockfit.server.database import Database
from blockfit.server.groups import progress
from tests.support.groups import Member

TEXT = '{"Zoë 😀": "\0\r\n\'; DROP TABLE progress;--"}'
TAG = hashlib.sha256(TEXT.encode()).hexdigest()[:16]


def refusal(answer):
    return answer.status_code, answer.json()["code"], answer.json().get("limit")


def test_a_part_comes_back_as_sent_and_only_its_latest_version_can_be_replaced(client):
    ann = Member.create(client)
    assert refusal(ann.call("GET", "progress/2027-q1")) == (404, "no-such-part", None)
    assert refusal(ann.keep("2027-q1", TEXT, TAG)) == (409, "progress-changed", None)
    assert ann.keep("2027-q1", TEXT).json() == {"tag": TAG}
    assert [ann.keep("2027-q1", "lost", stale).status_code for stale in (None, "0" * 16)] == [409, 409]
    assert ann.call("GET", "progress/2027-q1").json() == {"tag": TAG, "text": TEXT}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda text: ann.keep("2027-q1", text, TAG), "abcdef"))
    (won,) = [answer.json() for answer in answers if answer.status_code != 409]
    assert ann.call("GET", "progress").json() == {"parts": {"2027-q1": won["tag"]}}


def test_only_that_member_s_tokens_read_it_and_a_link_gives_another(client):
    ann = Member.create(client)
    ben = ann.bring("Ben")
    ben.keep("bests", TEXT)
    for other in (ann, ann.bring("Cy"), Member.create(client, "Ben")):
        assert other.call("GET", "progress").json() == {"parts": {}}
        assert other.call("GET", "progress/bests").status_code == 404 and other.keep("bests", "mine").is_success
    assert client.get("/api/progress/bests").status_code == 401
    for maker in (ann, ben):
        code = maker.call("POST", f"members/{ben.id}/link").json()
        assert (
            Member(client, client.post("/api/devices", json=code)).call("GET", "progress/bests").json()["text"] == TEXT
        )
    ann.call("DELETE", f"members/{ben.id}")
    assert ben.call("GET", "progress/bests").status_code == 401
    assert ann.bring("Ben").call("GET", "progress").json() == {"parts": {}}


def test_the_limits_are_in_bytes_and_a_full_copy_can_still_be_rewritten(client, monkeypatch):
    ann = Member.create(client)
    for text in ("é" * 500_001, "x" * 7_000_000):
        assert refusal(ann.keep("a", text)) == (413, "progress-too-large", 1_000_000)
    tags = [ann.keep(name, mark * 1_000_000).json()["tag"] for name, mark in zip("abcdefgh", '\0"xxxxxx', strict=True)]
    assert refusal(ann.keep("i", "x")) == (413, "progress-too-large", 8_000_000)
    monkeypatch.setattr(progress, "MAX_PARTS", 8)
    assert ann.keep("a", "", tags[0]).is_success and refusal(ann.keep("i", "x")) == (413, "progress-too-large", 8)
    assert {ann.keep(name, "x").status_code for name in ("A", "a_b", "a" * 21, "a%0A")} == {422}
    headers = {"authorization": f"Bearer {ann.token}", "content-type": "application/json"}
    assert client.put("/api/progress/b", content=json.dumps({"text": "\ud800"}), headers=headers).status_code == 422


def test_one_address_cannot_fill_the_disk_with_progress(serve, tmp_path):
    ann = Member.create(serve(str(tmp_path / "db"), progress_per_hour=1))
    assert ann.keep("a", "x" * 600_000).is_success
    assert refusal(ann.keep("b", "x" * 600_000)) == (429, "too-many-requests", 1) and ann.send(1)["score"]


def test_progress_and_proofs_survive_a_move_to_either_database_and_back(serve, database, tmp_path):
    ann = Member.create(serve(first := str(tmp_path / "first.db")))
    ann.keep("bests", TEXT)
    proof = ann.send(2)["proof"]
    restore(Database(first), Database(database))
    back_up(Database(database), tmp_path / "backup.db")
    for url in (database, str(tmp_path / "backup.db")):
        ann.client = serve(url)
        assert (ann.call("GET", "progress/bests").json(), ann.send(2)["proof"]) == ({"tag": TAG, "text": TEXT}, proof)


def test_a_part_can_be_sent_as_an_edit_of_the_one_that_it_replaces(client):
    ann = Member.create(client)
    tag = ann.keep("now", "one two three").json()["tag"]

    def edit(pieces, replaces=tag):
        return ann.call("PATCH", "progress/now", {"pieces": pieces, "replaces": replaces})

    refused = [edit([[9, 5]]), edit([[0, 13]] * 80_000), edit(["x"], "stale"), edit([[-1, 1]])]
    assert [answer.json()["code"] for answer in refused] == [
        "bad-request",
        "progress-too-large",
        "progress-changed",
        "bad-request",
    ]
    assert edit([[8, 5], ", ", [0, 3]]).is_success and ann.call("GET", "progress/now").json()["text"] == "three, one"


def test_a_member_sees_and_signs_out_only_their_own_devices(client):
    ann = Member.create(client)
    ben = ann.bring("Ben")
    score = ben.send(3)["score"]

    def linked(by, agent):
        code = by.call("POST", f"members/{ben.id}/link").json()
        return Member(client, client.post("/api/devices", json=code, headers={"user-agent": agent}))

    tablet = linked(ben, "Mozilla/5.0 (Linux; Android 14)")
    assert "rejoined" not in ben.call("GET", "progress").json()
    stranger = linked(ann, "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)")
    devices = {each["kind"]: each for each in tablet.call("GET", "me/devices").json()}
    assert {kind: (each["current"], each["rejoined"]) for kind, each in devices.items()} == {
        "Android": (True, False),
        "iPhone": (False, True),
        "": (False, False),
    }
    unused = stranger.call("POST", f"members/{ben.id}/link").json()
    path = f"me/devices/{devices['iPhone']['id']}"
    assert [who.call("DELETE", path).status_code for who in (ann, ben, ben)] == [404, 204, 404]
    assert client.post("/api/devices", json=unused).json()["code"] == "link-spent"
    assert [stranger.call("GET", f"me?member={who}").json()["code"] for who in (ben.id, "gone")] == [
        "signed-out",
        "not-a-member",
    ]
    assert ann.table() == [("Ben", score, 1)] and tablet.call("GET", "progress").json()["rejoined"] > 0
