"""Where the server can be reached, and who has its port."""

import errno
import ipaddress
import json
import os
import socket
from urllib.parse import urlsplit

from blockfit.errors import quoted
from blockfit.game import BlockFitError

DEFAULT_PORT = 8473
LOOPBACK = "127.0.0.1"
ANY_ADDRESS = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v")
_TUNNELS = ("tun", "utun", "wg")
# Reserved for documentation, so it is no host's, and only the default route leads to it.
_NOWHERE = ("192.0.2.1", 9)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def check_public_url(url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise BlockFitError(f"--public-url must look like https://example.org/games/, not {quoted(url)}")
    return url.rstrip("/") + "/"


def default_route_address() -> str | None:
    """The address that this machine's traffic leaves from. Connecting a datagram socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        return None if probe.connect_ex(_NOWHERE) else str(probe.getsockname()[0])


def home_addresses() -> list[str]:
    """This machine's private IPv4 addresses, the likeliest to be the home network first.

    That is the default route's, unless a VPN has taken the route over."""
    import ifaddr

    found, routed = [], default_route_address()
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if address.is_private and not address.is_loopback and not address.is_link_local:
                text = str(address)
                doubts = name.startswith(_TUNNELS), text != routed, name.startswith(_VIRTUAL_ADAPTERS)
                found.append((*doubts, not text.startswith("192.168."), text))
    return [address for *_, address in sorted(found)]


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def free_port(host: str, port: int) -> int | None:
    """The port that a server would get, or None if it is taken."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise BlockFitError(f"cannot listen on {host}, port {port}: {cause}; check --host and --port") from None


def health_of(host: str, port: int) -> dict[str, object] | None:
    """What Block Fit says of itself there, or None if it is not there."""
    import http.client

    connection = http.client.HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/api/health")
        answer = json.loads(connection.getresponse().read(10_000))
    except (OSError, ValueError, http.client.HTTPException):
        return None
    finally:
        connection.close()
    return answer if isinstance(answer, dict) and answer.get("app") == "blockfit" else None


def shared_url(port: int) -> str:
    """The address that the server on this machine puts in links."""
    health = health_of(LOOPBACK, port) or {}
    return str(health.get("public_url") or health.get("lan_url") or url_of(LOOPBACK, port))
