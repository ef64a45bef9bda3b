"""Limits, headers, migrations, backups, crashes and outages."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from blockfit.game import BlockFitError, replay
from blockfit.server.backup import back_up, open_existing, restore
from blockfit.server.database import Database, UnsuitableDatabaseError
from blockfit.server.schema import metadata
from tests.support.games import DATA, ROOT
from tests.support.groups import Member, day, result
from tests.support.servers import UNLIMITED, Server

MIGRATIONS = [int(path.name[1:5]) for path in sorted((ROOT / "src/blockfit/server/migrations/versions").glob("v*.py"))]


def test_limits_on_size_and_rate(serve, tmp_path):
    client = serve(str(tmp_path / "db"), max_body=200, requests_per_minute=6, groups_per_hour=3)
    for body in (b"x" * 201, iter([b"x" * 150] * 2)):
        answer = client.post("/api/groups", content=body)
        assert (answer.status_code, answer.json()) == (
            413,
            {"detail": "the request is larger than the limit of 200 bytes", "code": "too-large", "limit": 200},
        )
    Member.create(client)
    assert "3 new groups an hour" in client.post("/api/groups", json={}).json()["detail"]
    answers = [client.get("/api/health") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 0 < int(answers[-1].headers["retry-after"]) <= 60
    assert client.get("/").status_code == 200


def test_headers(serve, tmp_path):
    client = serve(str(tmp_path / "db"))
    page = client.get("/")
    for answer in (page, client.get("/api/me"), client.get("/nowhere")):
        policy = answer.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "'unsafe" not in policy
        assert answer.headers["x-content-type-options"] == "nosniff"
    assert client.get("/api/health").headers["cache-control"] == "no-store"
    assert client.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    foreign = client.post("/api/groups", json={"name": "a", "member": "b"}, headers={"sec-fetch-site": "cross-site"})
    assert foreign.status_code == 403


@pytest.mark.sweep
def test_workers_that_start_together_migrate_once_to_the_declared_schema(database):
    script = "import sys, blockfit.server.database as d; print(flush=True); input(); d.Database(sys.argv[1]).migrate()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    workers = [subprocess.Popen([sys.executable, "-c", script, database], **pipes) for _ in range(3)]
    for worker in workers:
        worker.stdout.readline()
    for worker in workers:
        worker.stdin.write(b"\n")
        worker.stdin.close()
    assert [worker.wait() for worker in workers] == [0] * 3
    with Database(database).engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_migrations_lead_to_the_declared_schema(database):
    with Database(database).reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(serve, database):
    newer = Database(database)
    with newer.engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32))")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('0999')")
    before = newer.is_sqlite and Path(database).read_bytes()
    with pytest.raises(UnsuitableDatabaseError, match=r"newer release \(version 0999\)"):
        serve(database)
    assert sa.inspect(newer.engine).get_table_names() == ["alembic_version"]
    assert before == (newer.is_sqlite and Path(database).read_bytes())


def test_the_game_outlasts_its_database_and_groups_come_back_with_it(serve, postgres):
    url = postgres.new_database()
    ann = Member.create(serve(url))
    postgres.stop()
    try:
        started_during = serve(url)
        for client in (ann.client, started_during):
            assert (client.get("/").status_code, client.get("/api/health").json()["database"]) == (200, "down")
        assert ann.call("POST", "results", result(1)[0]).status_code == 503
    finally:
        postgres.start()
    assert ann.bring("Ben").send(1)["score"] > 0
    assert started_during.get("/api/health").json()["database"] == "ok"


def test_a_damaged_database_file_stops_only_the_groups(serve, tmp_path):
    (tmp_path / "db").write_text("not a database" * 100)
    client = serve(str(tmp_path / "db"))
    assert (client.get("/").status_code, client.get("/api/health").json()["database"]) == (200, "down")
    assert (tmp_path / "db").read_text() == "not a database" * 100


def test_a_backup_of_a_running_server_opens_whole(serve, client, database, tmp_path):
    ann = Member.create(client)
    ann.bring("Ben").send(3)
    table = ann.table()
    assert back_up(Database(database), tmp_path / "backup.db") == 1
    with pytest.raises(BlockFitError, match="already holds groups"):
        restore(Database(str(tmp_path / "backup.db")), Database(database))
    ann.client = serve(shutil.copy(tmp_path / "backup.db", str(tmp_path / "moved.db")))
    assert ann.table() == table != []


def test_copying_never_changes_its_source(client, database, tmp_path):
    Member.create(client)
    back_up(Database(database), backup := tmp_path / "backup.db")
    with closing(sqlite3.connect(other := tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    (players := tmp_path / "backup.json").write_text("{}")
    before = [path.read_bytes() for path in (backup, other)]
    assert restore(open_existing(str(backup)), Database(str(tmp_path / "new.db"))) == 1
    for path, cause in {other: "not a Block Fit database", players: "More > Backup"}.items():
        with pytest.raises(BlockFitError, match=cause):
            open_existing(str(path))
    assert [path.read_bytes() for path in (backup, other)] == before


@pytest.mark.parametrize("migration", MIGRATIONS)
def test_an_earlier_database_opens_whole(serve, database, tmp_path, migration):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((DATA / "formats" / f"database-{migration}.sql").read_text("utf-8"))
    restore(Database(str(tmp_path / "old.db")), Database(database))
    token = (DATA / "formats" / "database-1.token").read_text().strip()
    proofs = []
    for client in (serve(database), serve(str(tmp_path / "old.db"))):
        client.headers["authorization"] = f"Bearer {token}"
        rows = client.get("/api/days/2026-12-20").json()["rows"]
        assert [(row["name"], row["rank"], row["late"]) for row in rows] == [("Ann", 1, False), ("Zoë 😀", None, True)]
        assert client.get("/api/winners").json() == [{"id": rows[0]["id"], "date": "2026-12-20", "score": 33}]
        assert replay(client.get(f"/api/days/2026-12-20/games/{rows[0]['id']}").json()).score == rows[0]["score"]
        assert client.get("/api/progress/bests").json().get("text") == ("Zoë 😀" if migration >= 4 else None)
        record = client.get(f"/api/days/2026-12-20/games/{rows[0]['id']}").json()
        proofs.append(client.post("/api/results", json=record).json()["proof"])
        assert client.post(
            "/api/members", json={"invite": client.get("/api/me").json()["invite"], "name": "New"}
        ).is_success
    # An older database gets a random key each time that it is migrated.
    assert (proofs[0] == proofs[1]) == (migration >= 4)


@pytest.mark.sweep
def test_after_kill_9_under_load_every_acknowledged_result_is_there_and_no_secret_is_logged(serve, database):
    dates = [day(-3 - offset) for offset in range(60)]
    records = [result(2, date)[0] for date in dates]
    acknowledged, enough = [], threading.Event()
    with Server(database, "--workers", "2", *UNLIMITED) as server, ThreadPoolExecutor(6) as pool:
        ann = Member.create(httpx.Client(base_url=server.url))
        members = [ann, *(ann.bring(f"Child {number}") for number in range(5))]

        def keep_sending(member):
            with suppress(httpx.TransportError):
                for record in records:
                    score = member.call("POST", "results", record).raise_for_status().json()["score"]
                    acknowledged.append((member.id, record["seed"], score))
                    if len(acknowledged) >= 100:
                        enough.set()

        senders = [pool.submit(keep_sending, member) for member in members]
        assert enough.wait(60)
        server.kill()
    assert [sender.result() for sender in senders] and len(acknowledged) < 360
    ann.client = serve(database)
    kept = {(row["id"], date, row["score"]) for date in dates for row in ann.call("GET", f"days/{date}").json()["rows"]}
    assert set(acknowledged) <= kept
    assert not any(secret in "".join(server.lines) for member in members for secret in (member.token, member.invite))
