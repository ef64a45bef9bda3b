"""What differs between machines: their network adapters, their shells and the wheels that exist for them."""

import tomllib

import ifaddr
import pytest
from packaging.requirements import Requirement

from blockfit import extras
from blockfit.cli import addresses
from tests.support.games import ROOT


@pytest.mark.parametrize(
    ("others", "routed"),
    [
        ({"bridge100": "192.168.64.1"}, "10.0.0.7"),
        ({"Ethernet 3": "192.168.56.1"}, "10.0.0.7"),
        ({"VMware Virtual Ethernet Adapter for VMnet8": "192.168.9.1"}, None),
        ({"utun4": "10.8.0.2", "bridge100": "192.168.64.1"}, "10.8.0.2"),
    ],
)
def test_the_home_address_comes_before_virtual_ones(monkeypatch, others, routed):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in (others | {"en0": "10.0.0.7"}).items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_route_address", lambda: routed)
    assert addresses.home_addresses()[0] == "10.0.0.7"


def test_numba_is_asked_for_only_where_it_has_wheels():
    needs = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    marker = next(need.marker for need in needs if need.name == "numba")
    with_wheels = [("linux", "x86_64"), ("linux", "aarch64"), ("darwin", "arm64"), ("win32", "AMD64")]
    machines = [*with_wheels, ("win32", "ARM64"), ("win32", "x86"), ("darwin", "x86_64"), ("linux", "armv7l")]
    asked = [each for each in machines if marker.evaluate({"sys_platform": each[0], "platform_machine": each[1]})]
    assert asked == with_wheels


def test_install_advice_is_quoted_for_windows_there(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(extras.MissingExtraError) as missing:
        patch.setattr(extras, "find_spec", lambda name: True)
        patch.setattr(extras.sys, "platform", "win32")
        patch.setattr(extras.sys, "executable", r"C:\Program Files\python.exe")
        with extras.needs_extra("gym", "This"):
            raise ModuleNotFoundError
    assert r'"C:\Program Files\python.exe" -m pip install "gymnasium' in str(missing.value)


def test_help_has_examples_and_gives_switches_no_type(blockfit):
    assert "blockfit --lan" in blockfit("--help").out
    assert "<bool>" not in blockfit("--help").out + blockfit("serve", "--help").out
