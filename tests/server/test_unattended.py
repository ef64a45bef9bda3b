"""A server that is left alone: locks, full disks, silent sockets, lost parents and mistyped databases."""

import resource
import signal
import socket
import sqlite3
import ssl
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import chain

import httpx
import psutil
import psycopg
import pytest
import sqlalchemy as sa

from blockfit.game import BlockFitError
from blockfit.server import database as databases
from blockfit.server.backup import back_up
from blockfit.server.database import Database, DatabaseDownError, UnsuitableDatabaseError
from tests.support.groups import Member, day, result
from tests.support.servers import Server, wait_until

IMPATIENT = """
from blockfit.server import connections
from blockfit.cli import main
connections.REQUEST_SECONDS = 1
main()
"""


def health(client):
    answer = client.get("/api/health").json()
    return answer["database"], answer["database_trouble"]


@contextmanager
def locked_by_another_program(url):
    other = Database(url)
    with other.writing() as connection:
        if not other.is_sqlite:
            connection.exec_driver_sql("LOCK TABLE groups, probes IN EXCLUSIVE MODE")
        yield


@pytest.mark.sweep
def test_behind_another_program_s_lock_writers_are_refused_and_readers_served(serve, database, monkeypatch):
    monkeypatch.setattr(databases, "WAIT_SECONDS", 0.5)
    client = serve(database)
    ann, record = Member.create(client), result(2)[0]
    with locked_by_another_program(database), ThreadPoolExecutor(60) as pool:
        writers = [pool.submit(ann.call, "POST", "results", record) for _ in range(60)]
        assert {writer.result().status_code for writer in writers} == {503}
        assert (ann.table(), health(client)) == ([], ("down", "locked"))
    assert ann.send(2)["score"] > 0 and health(client) == ("ok", None)
    assert client.head("/api/health").status_code == 200


def test_health_tells_of_a_read_only_database(client):
    database = client.app.state.database
    statement = "PRAGMA query_only=ON" if database.is_sqlite else "SET default_transaction_read_only=on; COMMIT"
    database.engine.dispose()
    sa.event.listen(database.engine, "connect", lambda connection, _: connection.execute(statement))
    assert health(client) == ("down", "read-only")


def test_health_tells_of_a_full_database(serve, tmp_path):
    client = serve(str(tmp_path / "db"))
    ann, engine = Member.create(client), client.app.state.database.engine
    engine.dispose()
    sa.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA max_page_count=1"))
    assert any(ann.call("POST", "results", result(9, day(-back))[0]).status_code == 503 for back in range(400))
    assert health(client) == ("down", "full")


def test_health_tells_of_a_disk_that_takes_no_result_and_of_its_return(tmp_path):
    with Server(tmp_path / "db") as server, httpx.Client(base_url=server.url) as client:
        ann, process = Member.create(client), psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (400_000, usual[1]))
        assert any(ann.call("POST", "results", result(3, day(-back))[0]).status_code == 503 for back in range(400))
        assert [health(client)[0] for _ in range(5)] == ["down"] * 5
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert health(client) == ("ok", None) and ann.send(1)["score"]


@pytest.mark.sweep
def test_while_the_database_is_frozen_health_answers_and_every_call_is_refused(serve, postgres, monkeypatch):
    monkeypatch.setattr(databases, "WAIT_SECONDS", 0.5)
    client = serve(postgres.new_database())
    ann, record = Member.create(client), result(2)[0]
    database = client.app.state.database
    with pytest.raises(DatabaseDownError, match="not answered"), database.reading() as connection, postgres.frozen():
        connection.scalar(sa.select(1))
    assert health(client) == ("ok", None)
    with ThreadPoolExecutor(40) as pool, postgres.frozen():
        calls = [pool.submit(ann.call, *call) for call in [("POST", "results", record), ("GET", "me")] * 20]
        assert health(client) == health(client) == ("down", "not-answering")
        assert {call.result(30).json()["code"] for call in calls} == {"database-down"}
    wait_until(lambda: health(client) == ("ok", None), "the database to thaw")
    assert ann.table() == []


def test_a_timeout_in_the_url_wins(postgres, tmp_path):
    for options, seconds in (("", "3"), ("?connect_timeout=9", "9")):
        with Database(postgres.new_database() + options).as_found() as connection:
            assert connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == seconds
    with Database(f"sqlite:///{tmp_path}/db?timeout=9").writing() as connection:
        assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == 9000


@pytest.mark.sweep
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_school_at_one_address_joins_sends_and_looks_twice_within_the_default_limits(database, workers):
    record, together = result(30)[0], threading.Barrier(300)
    with Server(database, "--workers", workers) as server, httpx.Client(base_url=server.url, timeout=120) as client:
        teachers = [Member.create(client) for _ in range(10)]
        calls = [("POST", "results", record), ("PUT", "progress/a", {"text": "a"})]
        calls += [("GET", "me"), ("GET", f"weeks/{day()}/results")] * 2
        # One for all, since making one takes longer than a request.
        certificates = ssl.create_default_context()

        def take_part(number):
            with httpx.Client(base_url=server.url, timeout=120, verify=certificates) as own:
                together.wait()
                body = {"invite": teachers[number % 10].invite, "name": f"Pupil {number}"}
                pupil = Member(own, own.post("/api/members", json=body))
                return [pupil.call(*call).status_code for call in calls]

        with ThreadPoolExecutor(300) as pool:
            assert Counter(chain(*pool.map(take_part, range(300)))) == {200: 1800}
        assert [len(teacher.table()) for teacher in teachers] == [30] * 10


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP])
@pytest.mark.sweep
def test_workers_stop_with_their_parent(tmp_path, ending):
    def usual_signals():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with Server(tmp_path / "db", "--workers", "2", preexec_fn=usual_signals) as server:
        children = psutil.Process(server.process.pid).children()
        server.process.send_signal(ending)

        def has_ended(child):
            with suppress(psutil.NoSuchProcess):
                return child.status() == psutil.STATUS_ZOMBIE
            return True

        assert len(children) >= 2
        wait_until(lambda: all(map(has_ended, children)), "the workers to stop", 60)


@pytest.mark.sweep
def test_silent_sockets_and_half_sent_bodies_expire_quietly(tmp_path):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))

    command = [sys.executable, "-c", IMPATIENT]
    with Server(tmp_path / "db", command=command, preexec_fn=few_files) as server:
        sockets = [socket.create_connection(("127.0.0.1", server.port), timeout=60) for _ in range(140)]
        sockets[0].sendall(b"POST /api/groups HTTP/1.1\r\nhost: a\r\ncontent-length: 99\r\n\r\n{")
        for each in sockets:
            with each, suppress(ConnectionResetError):
                assert each.recv(1) == b""
        assert httpx.get(server.url).status_code == 200
    assert "Traceback" not in "".join(server.lines) and sum("Too many" in line for line in server.lines) == 1


@pytest.mark.sweep
def test_ctrl_c_during_a_request_is_quiet(tmp_path):
    def usual_signals():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with (
        Server(tmp_path / "db", preexec_fn=usual_signals) as server,
        socket.create_connection(("127.0.0.1", server.port)) as asking,
    ):
        asking.sendall(b"POST /api/groups HTTP/1.1\r\nhost: a\r\nexpect: 100-continue\r\ncontent-length: 9\r\n\r\n")
        assert b"100 Continue" in asking.recv(100)
        server.process.send_signal(signal.SIGINT)
        server.process.wait(60)
    assert "Traceback" not in "".join(server.lines)


def test_redeeming_a_link_as_its_member_is_removed_never_deadlocks(client):
    ann = Member.create(client)
    with ThreadPoolExecutor(2) as pool:
        for _ in range(24):
            ben, together = ann.bring("Ben"), threading.Barrier(2)
            code = ben.call("POST", f"members/{ben.id}/link").json()

            def call(*request, together=together):
                together.wait()
                return ann.call(*request).status_code

            answers = pool.submit(call, "POST", "devices", code), pool.submit(call, "DELETE", f"members/{ben.id}")
            assert [answer.result() for answer in answers] in ([200, 204], [404, 204])


def test_no_password_is_logged(serve, postgres, caplog):
    missing = postgres.new_database() + "-missing"
    for url in (f"{missing}?password=hunter2", missing.replace("blockfit@", "blockfit:hunter2@")):
        assert health(serve(url))[0] == "down"
    assert "cannot be used" in caplog.text and "hunter2" not in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("host=db dbname=games password=hunter2", "keywords"),
        ("~nobody-here/x.db", "no known user"),
        ("sqlite:///a.db?timeout=abc", "option"),
        ("postgresql://u:hunter2@hunter2@localhost/x", "%40"),
    ],
)
def test_a_mistyped_database_gets_one_message_and_no_file(text, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BlockFitError, match=cause) as refusal:
        Database(text)
    assert "hunter2" not in str(refusal.value) and not list(tmp_path.iterdir())


@pytest.mark.parametrize("table", ["recipes (name text)", "alembic_version AS SELECT 'ae1027a6acf' AS version_num"])
def test_another_application_s_database_is_refused_untouched(serve, database, table):
    engine = Database(database).engine
    with engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {table}")
    with pytest.raises(UnsuitableDatabaseError, match="another application's"):
        serve(database)
    assert sa.inspect(engine).get_table_names() == [table.split()[0]]


def test_an_sql_ascii_database_is_named(serve, postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE ascii ENCODING 'SQL_ASCII' TEMPLATE template0")
    with pytest.raises(UnsuitableDatabaseError, match="SQL_ASCII"):
        serve(url.rpartition("/")[0] + "/ascii")


def test_a_backup_of_a_corrupt_database_names_it_and_writes_nothing(serve, tmp_path):
    Member.create(serve(str(path := tmp_path / "broken.db"))).send(2)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'results'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises((BlockFitError, OSError), match=r"broken\.db.*(damaged|malformed)"):
        back_up(Database(str(path)), tmp_path / "copy.db")
    assert not (tmp_path / "copy.db").exists()


def test_over_plain_http_the_origin_must_be_the_server_s(serve, tmp_path):
    client = serve(str(tmp_path / "db"), public_url="https://games.example.org/fit/")
    origins = {"http://testserver": 200, "https://games.example.org": 200, "http://testserver:81": 403, "null": 403}
    for origin, status in origins.items():
        answer = client.post("/api/groups", json={"name": "a", "member": "b"}, headers={"origin": origin})
        assert answer.status_code == status, origin
