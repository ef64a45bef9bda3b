"""The groups API, on each database."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import ANY

import pytest
import sqlalchemy as sa

from blockfit.engine import best_daily
from blockfit.game import Game, daily_phase, replay
from blockfit.server.backup import back_up, restore
from blockfit.server.database import Database
from blockfit.server.groups import membership, results
from blockfit.server.schema import metadata
from tests.support.games import finished_daily, played
from tests.support.groups import Member, day, result


def dump(client):
    with client.app.state.database.reading() as connection:
        return {table.name: sorted(map(str, connection.execute(sa.select(table)))) for table in metadata.sorted_tables}


@contextmanager
def on_time():
    """Lets results for past dates arrive as if on the day."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(results, "daily_phase", lambda _: "live")
        yield


def refused(answer, status, cause):
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True), answer.text


def test_each_member_s_best_counts_and_ties_share_a_rank(client):
    ann = Member.create(client)
    ben, cy, _ = (ann.bring(name) for name in ("Ben", "Cy", "Idle"))
    low, high = result(2)[1], result(4)[1]
    assert [ben.send(moves) for moves in (2, 4, 4, 2)] == [
        {"score": score, "best": best, "late": False, "proof": ANY}
        for score, best in [(low, low), (high, high), (high, high), (low, high)]
    ]
    ann.send(2)
    cy.send(4)
    assert ann.table() == cy.table() == [("Ben", high, 1), ("Cy", high, 1), ("Ann", low, 3)]


def test_a_week_runs_from_monday_to_sunday_and_a_tie_wins_the_day_for_each(client):
    ann = Member.create(client)
    ben = ann.bring("Ben")
    sunday, monday, tuesday, next_sunday = (f"2026-11-{number:02}" for number in (1, 2, 3, 8))
    with on_time():
        plays = {sunday: (4, 1), monday: (3, 3), tuesday: (1, 4), next_sunday: (1, 2)}
        scores = {date: (ann.send(a, date)["score"], ben.send(b, date)["score"]) for date, (a, b) in plays.items()}
    late = ann.send(5, tuesday)["score"]
    week = [(each["date"], each["id"], each["score"]) for each in ann.call("GET", f"weeks/{tuesday}/results").json()]
    everything = [(date, who.id, score) for date in plays for who, score in zip((ann, ben), scores[date], strict=True)]
    assert sorted(week) == sorted([*everything[2:], (tuesday, ann.id, late)])
    won = [(sunday, ann.id), (monday, ann.id), (monday, ben.id), (tuesday, ben.id), (next_sunday, ben.id)]
    assert ann.wins() == sorted((date, who, max(scores[date])) for date, who in won)


def test_a_late_result_is_kept_marked_and_not_ranked(client):
    ann, past = Member.create(client), day(-3)
    ben = ann.bring("Ben")
    with on_time():
        ranked = ann.send(2, past)["score"]
    late = ben.send(4, past)
    ann.send(1, past)
    assert late["late"] and ann.table(past) == [("Ann", ranked, 1), ("Ben", late["score"], "late")]


def test_games_can_be_watched_only_once_the_date_has_ended_everywhere(client):
    ann, outsider = Member.create(client), Member.create(client)
    ben = ann.bring("Ben")
    ben.send(3)
    best = ben.send(4, day(-3))["score"]
    ben.send(1, day(-3))
    refused(ann.call("GET", f"days/{day()}/games/{ben.id}"), 403, "ended everywhere")
    refused(outsider.call("GET", f"days/{day(-3)}/games/{ben.id}"), 404, "no such member")
    assert replay(ann.call("GET", f"days/{day(-3)}/games/{ben.id}").json()).score == best


def test_refusals_change_nothing(client):
    ann, outsider = Member.create(client), Member.create(client, "Other")
    ben, gone = ann.bring("Ben"), ann.bring("Gone")
    ben.send(1)
    ann.call("DELETE", f"members/{gone.id}")
    assert ann.call("POST", "invites").json()["invite"] != ann.invite
    record, before = result(4)[0], dump(client)
    for cause, body in {
        "not 9999": record | {"score": 9999},
        "move 2: piece 1 of the tray is already placed": record | {"moves": [[0, 0, 0]] * 2},
        "does not deal it": record | {"trays": [["#", "#", "#"]]},
        "has not begun": result(2, day(3))[0],
        "only a daily": Game().record().to_dict(),
        "assisted": record | {"assisted": True},
    }.items():
        refused(ben.call("POST", "results", body), 422, cause)
    refused(gone.call("POST", "results", record), 401, "not a member's")
    refused(gone.call("GET", f"days/{day()}"), 401, "not a member's")
    refused(client.get(f"/api/days/{day()}"), 401, "Authorization")
    refused(client.post("/api/members", json={"invite": ann.invite, "name": "Late"}), 404, "invite is not valid")
    for method, path in [("DELETE", f"members/{ann.id}"), ("POST", f"members/{ann.id}/link")]:
        refused(outsider.call(method, path), 404, "no such member")
        refused(ben.call(method, path), 403, "creator")
    refused(ben.call("POST", "invites"), 403, "creator")
    refused(ben.call("PATCH", "me", {"name": " ａNN\u200b"}), 409, "already has that nickname")  # noqa: RUF001
    assert outsider.table() == outsider.wins() == []
    assert dump(client) == before


def test_names_stay_text(client):
    names = [
        "<img src=x onerror=alert(1)>",
        "O'Brien\"; DROP TABLE members;--",
        "👨‍👩‍👧 Zoë",
        "\u202eمريم",
        "{{ 7*7 }}",
    ]
    ann = Member.create(client, group="<b>")
    for name in names:
        ann.bring(name).send(1)
    assert [row[0] for row in ann.table()] == names
    for name, cause in {" \u200b": "empty", "a\0": "control", "\ud800": "", "x" * 41: "limit of 40"}.items():
        body = json.dumps({"invite": ann.invite, "name": name})
        refused(client.post("/api/members", content=body, headers={"content-type": "application/json"}), 422, cause)


def test_a_link_admits_one_device_once_and_expires(client, monkeypatch):
    ann = Member.create(client)
    ben = ann.bring("Ben")
    for maker in (ben, ann):
        code = maker.call("POST", f"members/{ben.id}/link").json()["code"]
        assert client.get("/api/me", headers={"authorization": f"Bearer {code}"}).status_code == 401
        for _ in range(2):
            assert client.post("/api/devices/preview", json={"code": code}).json()["name"] == "Ben"
        second = Member(client, client.post("/api/devices", json={"code": code}))
        assert (second.id, second.send(3)["best"]) == (ben.id, ben.send(1)["best"])
        refused(client.post("/api/devices", json={"code": code}), 404, "used or has expired")
    stored = str(dump(client))
    assert not any(secret in stored for secret in (ann.token, ben.token, second.token))
    monkeypatch.setattr(membership, "LINK_DAYS", 0)
    refused(client.post("/api/devices", json=ben.call("POST", f"members/{ben.id}/link").json()), 404, "expired")
    refused(client.post("/api/devices", json={"code": ben.token}), 404, "expired")


def test_leaving_deletes_a_member_s_data_and_the_last_one_takes_the_group(client):
    ann = Member.create(client)
    ben = ann.bring("Ben")
    ann.send(3)
    ann.keep("bests", "text")
    assert ben.call("PATCH", "me", {"name": "ben"}).json()["name"] == "ben"
    assert ann.call("DELETE", f"members/{ann.id}").status_code == 204
    assert ann.id not in str(dump(client))
    assert ben.call("GET", "me").json()["members"] == [{"id": ben.id, "name": "ben", "creator": True}]
    ben.call("DELETE", f"members/{ben.id}")
    assert not any(dump(client).values())


def test_concurrent_results_never_lower_a_best(client):
    ann = Member.create(client)
    with ThreadPoolExecutor(8) as pool:
        receipts = list(pool.map(ann.send, [6, 1, 5, 2, 4, 3] * 6))
    assert all(receipt["best"] >= receipt["score"] for receipt in receipts)
    assert ann.table() == [("Ann", result(6)[1], 1)]


def test_concurrent_joins_respect_names_and_the_size_limit(serve, database):
    client = serve(database, max_members=4)
    ann = Member.create(client)
    with ThreadPoolExecutor(8) as pool:
        bodies = [{"invite": ann.invite, "name": name} for name in "aabbccddeeff"]
        statuses = sorted(pool.map(lambda body: client.post("/api/members", json=body).status_code, bodies))
    assert statuses == [200] * 3 + [409] * 9
    refused(client.post("/api/members", json=bodies[0] | {"name": "z"}), 409, "limit is 4 members")


def test_a_device_s_word_on_when_it_played_decides_whether_a_result_ranks(client):
    ann = Member.create(client)

    def send(date, played):
        receipt = ann.call("POST", f"results?played={played}", result(2, date)[0]).json()
        assert ("proof" in receipt) != receipt["late"]
        (row,) = ann.call("GET", f"days/{date}").json()["rows"]
        return receipt["late"], row["rank"], row["sent_later"]

    assert send(day(), "later") == send(day(-10), "on-date") == (True, None, False)
    assert send(day(-3), "on-date") == send(day(-7), "on-date") == (False, 1, True)
    assert send(day(1) if daily_phase(day(1)) == "live" else day(-1), "on-date") == (False, 1, False)


def test_days_won_pass_on_when_their_winner_leaves_or_is_beaten(client):
    ann = Member.create(client)
    ben, cy = ann.bring("Ben"), ann.bring("Cy")
    for member, moves in ((ann, 1), (ben, 2), (cy, 3)):
        member.send(moves)
    assert ann.wins() == [(day(), cy.id, result(3)[1])]
    ann.call("DELETE", f"members/{cy.id}")
    assert ann.call("GET", "winners").json() == [{"id": ben.id, "date": day(), "score": result(2)[1]}]


def test_the_same_attempt_admits_the_same_member(client):
    ann = Member.create(client)
    code = ann.call("POST", f"members/{ann.id}/link").json()
    bodies = {"groups": {"name": "a", "member": "b"}, "members": {"invite": ann.invite, "name": "Ben"}, "devices": code}
    for path, body in bodies.items():
        tries = [Member(client, client.post(f"/api/{path}", json=body | {"attempt": path.ljust(32)})) for _ in range(3)]
        assert {each.call("GET", "me").json()["id"] for each in tries} == {tries[0].id}
    refused(client.post("/api/members", json=bodies["members"] | {"attempt": "x" * 32}), 409, "server's host")


def test_tokens_and_codes_are_letters_and_digits_which_no_chat_cuts_off(client):
    ann = Member.create(client)
    codes = {ann.call("POST", f"members/{ann.id}/link").json()["code"] for _ in range(12)}
    assert len(codes) == 12 and all(each.isalnum() and len(each) == 32 for each in (*codes, ann.invite))
    assert ann.token.isalnum()


def test_after_a_restore_a_proof_ranks_its_own_result_as_it_was_and_no_other(serve, client, database, tmp_path):
    ann, old, older = Member.create(client), day(-40), day(-41)
    ben = ann.bring("Ben")
    back_up(Database(database), tmp_path / "backup.db")

    def send(member, moves, date, proof=""):
        return member.call("POST", f"results?played=on-date&proof={proof}", result(moves, date)[0]).json()

    with on_time():
        proof = send(ann, 3, old)["proof"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(results, "GRACE", timedelta(100))
        marked = send(ann, 3, older)["proof"]
    assert send(ann, 3, old)["proof"] == proof
    before = [ann.call("GET", path).json() for path in (f"days/{old}", f"days/{older}", "results")], ann.wins()
    restore(Database(str(tmp_path / "backup.db")), Database(str(tmp_path / "restored.db")))
    ann.client = ben.client = serve(str(tmp_path / "restored.db"))
    assert ann.call("GET", "results").json() == {"ranked": {}, "late": {}}
    assert [send(ann, 3, old, proof)["proof"], send(ann, 3, older, marked)["proof"]] == [proof, marked]
    assert (
        [ann.call("GET", path).json() for path in (f"days/{old}", f"days/{older}", "results")],
        ann.wins(),
    ) == before
    others = [(ben, 3, old, proof), (ann, 4, old, proof), (ann, 3, day(-42), proof), (ann, 2, old, "é")]
    assert [send(*each)["late"] for each in others] == [True] * 4
    assert ben.call("GET", "results").json() == {"ranked": {}, "late": {old: result(3, old)[1]}}


def test_a_month_of_whole_games_goes_in_one_call_and_a_bad_one_does_not_stop_the_rest(client):
    ann, dates = Member.create(client), [day(-20 - back) for back in range(28)]
    with on_time():
        proof = ann.send(1, dates[0])["proof"]
    ann.send(2, dates[0])
    whole = [{"record": result(30, date)[0], "played": "on-date", "proof": "0" * 20} for date in dates[1:]]
    sent = [{"record": {}}, {"record": result(1, day(3))[0]}, {"record": result(1, dates[0])[0], "proof": proof}]
    sent += [{"record": result(30)[0], "played": "on-date"}, *whole]
    answers = ann.call("POST", "results/batch", {"results": sent}).json()["results"]
    assert [each.get("code", each.get("late")) for each in answers] == [
        "against-the-rules",
        "not-begun",
        False,
        False,
        *[True] * 27,
    ]
    held = ann.call("GET", "results").json()
    assert (sorted(held["ranked"]), sorted(held["late"])) == ([dates[0], day()], sorted(dates))
    refused(ann.call("POST", "results/batch", {"results": [*sent, sent[0]]}), 422, "at most 31")


def test_a_day_counts_as_finished_if_any_try_was_even_when_a_stuck_one_scored_more(client):
    ann, whole = Member.create(client), finished_daily("bronze").record().to_dict()
    ben, cy, date = ann.bring("Ben"), ann.bring("Cy"), whole["seed"]
    best = best_daily(date, 20_000).moves
    stuck = played(Game.daily(date), lambda game: best[game.pieces], 29).record().to_dict()
    for record in (stuck, whole, stuck):
        ann.call("POST", "results", record)
    ben.call("POST", "results", stuck)
    ben.call("POST", "results?finished=true", stuck)
    cy.call("POST", "results/batch", {"results": [{"record": stuck, "finished": False}]})
    score = replay(stuck).score
    entries = {each["id"]: (each["score"], each["pieces"]) for each in ann.call("GET", f"weeks/{date}/results").json()}
    assert score > replay(whole).score and entries == {ann.id: (score, 30), ben.id: (score, 30), cy.id: (score, 29)}
