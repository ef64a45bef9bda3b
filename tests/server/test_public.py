"""A server that is left on a public address: its cap, its log, and what its host can do."""

import configparser
import io
import json
import os
import random
import re
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from blockfit.cli import main
from blockfit.server.database import Database
from tests.support.groups import Member, day, result
from tests.support.postgres import Postgres
from tests.support.servers import UNLIMITED, Server, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"
DATED = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d{4} "


@pytest.fixture
def host(database, capsys):
    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as ended:
            main(["groups", *arguments, "--database", database, "--json"])
        printed = capsys.readouterr()
        assert ended.value.code == code, printed.err
        return printed.err if code else json.loads(printed.out)

    return run


def noise(size, seed=0):
    return random.Random(seed).randbytes(size // 2).hex()


def files_of(database):
    return b"".join(path.read_bytes() for path in Path(database).parent.glob("groups.db*"))


def size_of(database):
    with closing(Database(database)) as opened, opened.reading() as connection:
        return len(files_of(database)) if opened.is_sqlite else opened.bytes_used(connection)


def logged(server, words):
    return wait_until(lambda: [line for line in server.lines if re.match(f"{DATED}.*{words}", line)], words)


def test_the_host_makes_lists_and_removes_groups_whatever_the_limits(serve, database, host, monkeypatch):
    client = serve(database, new_groups=False)
    assert client.post("/api/groups", json={"name": "Mine", "member": "Eve"}).json()["code"] == "no-new-groups"
    with monkeypatch.context() as earlier:
        earlier.setattr("blockfit.server.groups.membership.now_ms", lambda: 1_700_000_000_000)
        idle = host("create", "Last year", "--public-url", "https://example.org/")
    made = host("create", "Class 4", "--public-url", "https://example.org/")
    teacher = Member(client, client.post("/api/members", json={"invite": made["invite"], "name": "Teacher"}))
    assert teacher.call("GET", "me").json()["creator"]
    pupil = teacher.bring("Pupil")
    pupil.send(9), teacher.send(3), pupil.keep("bests", "x" * 1000)
    assert host()[1] == {**host()[1], "id": made["id"], "members": 2, "bytes": 1400, "last_active": day()}
    assert [(group["id"], group["last_active"]) for group in host("--idle", "300")] == [(idle["id"], "2023-11-14")]

    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert "2 members, 2 results" in host("remove", made["id"], code=1)
    assert "no group has the id" in host("remove", "nothing", "--yes", code=1)
    host("remove", made["id"], "--member", "pupil", "--yes")
    assert [winner for _, winner, _ in teacher.wins()] == [teacher.id]
    host("remove", made["id"], "--yes")
    assert teacher.call("GET", "me").status_code == 401 and [group["id"] for group in host()] == [idle["id"]]


def test_what_is_removed_is_erased_and_its_room_is_used_again(serve, database, host):
    client = serve(database, max_storage=4)
    gone, staying = Member.create(client, "Zebedee", "Quokkas"), Member.create(client)
    leaver = staying.bring("Xanthippe")
    assert leaver.keep("a", "wombat " * 9000).is_success
    assert staying.call("DELETE", f"members/{leaver.id}").is_success
    is_file = "://" not in database
    assert not is_file or not re.search(b"wombat|anthippe", files_of(database))
    refusals = [gone.keep(f"p{n}", "platypus" + noise(400_000, n)) for n in range(12)]
    assert refusals[-1].json()["code"] == staying.keep("a", noise(900_000)).json()["code"] == "storage-full"
    host("remove", gone.call("GET", "me").json()["group"], "--yes")
    assert not is_file or not re.search(b"platypus|ebedee|Quokkas", files_of(database))
    assert size_of(database) < 1_000_000 and staying.keep("a", noise(900_000)).is_success


def test_a_creator_closes_the_group_and_opens_it_again(client):
    ann = Member.create(client)
    ben = ann.bring("Ben")
    assert ben.call("PATCH", "group", {"closed": True}).json()["code"] == "creator-only"
    assert ann.call("PATCH", "group", {"closed": True}).json()["closed"]
    assert client.post("/api/members", json={"invite": ann.invite, "name": "Ben 2"}).json()["code"] == "group-closed"
    assert client.post("/api/devices", json=ann.call("POST", f"members/{ben.id}/link").json()).is_success
    ann.call("PATCH", "group", {"closed": False})
    assert ann.bring("Cy").call("GET", "me").json()["closed"] is False


def test_only_accepted_progress_counts_against_an_address(serve, tmp_path):
    client = serve(str(tmp_path / "groups.db"), progress_per_hour=1)
    ann = Member.create(client)
    assert {client.put("/api/progress/a", json={"text": "x" * 600_000}).status_code for _ in range(5)} == {401}
    assert [ann.keep(part, "x" * 600_000).status_code for part in "ab"] == [200, 429]


@pytest.mark.sweep
def test_a_visitor_cannot_take_the_database_far_past_its_cap(database):
    cap = 8
    old = [{"record": result(30, day(-20 - back))[0]} for back in range(31)]
    recent = [
        {"record": result(30, day(-back))[0], "played": when} for back in range(12) for when in ("on-date", "later")
    ]
    with (
        Server(database, "--workers", "2", "--max-storage", str(cap), *UNLIMITED) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
        ThreadPoolExecutor(6) as pool,
    ):
        earlier = Member.create(client)

        def admitted(path, bodies):
            answers = list(pool.map(lambda body: client.post(f"/api/{path}", json=body), bodies))
            assert "storage-full" in {answer.json().get("code") for answer in answers}
            return [Member(client, answer) for answer in answers if answer.is_success]

        creators = admitted("groups", [{"name": "Spam", "member": "Eve"}] * 300)
        for size in (900_000, 100_000):
            list(pool.map(lambda each, size=size: each.keep(f"p{size}", noise(size, each.id)), creators[:2]))
        visitors = creators + admitted("members", [{"invite": each.invite, "name": "Mal"} for each in creators])
        for size in (900_000, 30_000):
            list(pool.map(lambda each, size=size: each.keep("more", noise(size, each.id)), visitors[:30]))
        for body in ({"results": old}, {"results": recent}):
            list(pool.map(lambda each, body=body: each.call("POST", "results/batch", body), visitors))
        assert size_of(database) <= 1.1 * cap * 1_000_000
        earlier.send(5)
        assert earlier.table() == [("Ann", result(5)[1], 1)]
        assert len(logged(server, "limit of 8 MB")) <= 8


@pytest.mark.sweep
def test_the_log_dates_the_start_an_outage_its_end_and_a_worker_s_death():
    with Postgres() as postgres, Server(postgres.new_database(), "--workers", "2") as server:
        with httpx.Client(base_url=server.url) as client:
            ann = Member.create(client)
            postgres.stop()
            assert client.get("/api/health").json()["database_trouble"] == "not-answering"
            postgres.start()
            assert client.get("/api/health").json()["database"] == "ok"
        children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
        os.kill(int(children[-1]), signal.SIGKILL)
        for words in ("is starting", "migrated", "not-answering", "works again", "A worker has stopped"):
            assert len(logged(server, words)) == 1
        assert not re.search(f"{ann.token}|{ann.invite}|/api/", "".join(server.lines))


def command_of(unit, root):
    """A unit's command and environment, with its folders under `root` and this installation in place of its own."""
    text = (DEPLOY / unit).read_text().replace("/var/lib", str(root))
    text = text.replace("/opt/blockfit/bin", str(Path(sys.executable).parent))
    parser = configparser.ConfigParser(strict=False)
    parser.read_string(text)
    return shlex.split(parser["Service"]["ExecStart"]), os.environ | dict(
        re.findall(r"(?m)^Environment=(\w+)=(.*)", text)
    )


@pytest.mark.sweep
def test_the_units_serve_and_keep_a_week_of_backups_that_restore(serve, tmp_path):
    (*program, verb, option), environment = command_of("blockfit.service", tmp_path)
    assert (verb, option) == ("serve", "--no-browser")
    folder = tmp_path / "blockfit/backups"
    folder.mkdir(parents=True)
    for name in ["notes.db", *(f"blockfit-2026-01-0{n}T033000.000000Z.db" for n in range(1, 9))]:
        (folder / name).touch()
    with Server(environment["BLOCKFIT_DATABASE"], command=program, env=environment) as server:
        with httpx.Client(base_url=server.url) as client:
            ann = Member.create(client)
            score = ann.send(5)["score"]
        command, environment = command_of("blockfit-backup.service", tmp_path)
        subprocess.run(command, env=environment, check=True)
    kept = sorted(folder.iterdir())
    assert len(kept) == 8 and "01-03" in kept[0].name and kept[-1].name == "notes.db"
    subprocess.run([*program, "restore", kept[-2], "--database", tmp_path / "new.db"], env=environment, check=True)
    ann.client = serve(str(tmp_path / "new.db"))
    assert ann.table() == [("Ann", score, 1)]
