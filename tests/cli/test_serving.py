import os
import re
import subprocess
import sys

import httpx
import pytest

from tests.support.groups import Member
from tests.support.servers import Server, static_host, wait_until

ON_A_HOME_NETWORK = """
import ifaddr
from blockfit.cli import addresses, main
addresses.default_route_address = lambda: None
adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
ifaddr.get_adapters = lambda: [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
main()
"""


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("serving") / "groups.db"


@pytest.fixture(scope="module")
def server(database):
    with Server(database, "--lan", command=[sys.executable, "-c", ON_A_HOME_NETWORK]) as running:
        yield running


def test_lan_gives_the_home_address_and_a_qr_code(server):
    wait_until(lambda: "Saves are tied to that address" in "".join(server.lines), "the announcement")
    assert f"another device: http://192.168.1.20:{server.port}/\n" in "".join(server.lines)
    assert sum("█" in line for line in server.lines) > 10
    assert f"192.168.1.20:{server.port}" in httpx.get(server.url).text


def test_a_second_start_opens_the_first(server):
    command = [sys.executable, "-m", "blockfit", "--port", str(server.port)]
    output = subprocess.check_output(command, env=os.environ | {"BROWSER": "echo opened %s"}, text=True)
    assert f"already running at {server.url}" in output and f"opened {server.url}" in output


def test_another_program_on_the_port_is_named(blockfit, tmp_path):
    with static_host(tmp_path) as url:
        answer = blockfit("--no-browser", "--port", httpx.URL(url).port)
    assert answer.code == 1 and "another program" in answer.err and "--port" in answer.err


def test_backup_restore_and_rejoin(blockfit, server, database, tmp_path):
    api = httpx.Client(base_url=server.url)
    ann = Member.create(api, "Ann", "[b]Home")
    assert "Wrote 1 group" in blockfit("backup", tmp_path / "copy.db", "--database", database).out
    assert blockfit("backup", tmp_path / "copy.db", "--database", database).code == 1
    assert "Restored 1 group" in blockfit("restore", tmp_path / "copy.db").out
    assert "[b]Home" in blockfit("rejoin").out
    code = re.search(
        r"#/join\?code=(\S+)", blockfit("rejoin", "ann", "--database", database, "--port", server.port).out
    )[1]
    assert Member(api, api.post("/api/devices", json={"code": code})).id == ann.id


def test_export_keeps_out_of_another_site(blockfit, tmp_path):
    assert [blockfit("export", tmp_path / "site").code for _ in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("mine")
    assert "not Block Fit's" in blockfit("export", tmp_path).err
    assert (tmp_path / "index.html").read_text() == "mine"
