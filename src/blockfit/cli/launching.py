"""Runs the server, and tells the user how to reach it."""

import json
import multiprocessing
import os
import signal
import sys
import threading
import time
import webbrowser
from dataclasses import replace

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from blockfit import __version__
from blockfit.cli import addresses
from blockfit.cli.drawing import counted
from blockfit.cli.output import print_qr_code, say
from blockfit.game import BlockFitError, Ruleset
from blockfit.server.app import create_app
from blockfit.server.connections import KEEP_ALIVE_SECONDS, ExpiringProtocol
from blockfit.server.log import log, start_logging
from blockfit.server.settings import Settings

_HANDOVER = "BLOCKFIT_WORKER_SETTINGS"


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _stop_on_hangup() -> None:
    """Uvicorn would restart its workers, which would then keep the port with no terminal to stop them from."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        Multiprocess.handle_hup = Multiprocess.handle_term  # type: ignore[method-assign]


def worker_app() -> FastAPI:
    """What each of several workers runs."""
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    start_logging()
    fields = json.loads(os.environ[_HANDOVER])
    return create_app(Settings(**fields | {"rules": tuple(map(Ruleset.parse, fields["rules"]))}))


def _open_browser(url: str) -> None:
    # With no screen, `webbrowser` would start a text browser in this terminal.
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)


def _announce(host: str, port: int, settings: Settings, others: list[str], browser: bool) -> None:
    while not addresses.health_of(host, port):
        time.sleep(0.05)
    url = addresses.url_of(host, port)
    say(f"Block Fit is at {url} (Ctrl-C stops it)")
    if shared := settings.public_url or settings.lan_url:
        say(f"On a phone or another device: {shared}")
        print_qr_code(shared)
        if others and not settings.public_url:
            say(f"If that does not answer, try {', '.join(addresses.url_of(other, port) for other in others)}")
        say("Saves are tied to that address. If it changes, move them with More > Backup.")
    if browser:
        _open_browser(url)


def launch(settings: Settings, host: str, port: int, workers: int, browser: bool) -> None:
    everywhere = host in addresses.ANY_ADDRESS
    local = {"0.0.0.0": addresses.LOOPBACK, "::": "::1"}.get(host, host)
    free = addresses.free_port(host, port)
    if free is None:
        if not addresses.health_of(local, port):
            raise BlockFitError(f"another program is using port {port}; stop it, or choose a port with --port")
        url = addresses.url_of(local, port)
        say(f"Block Fit is already running at {url}")
        if everywhere or settings != Settings():
            say("It keeps the options that it was started with. To change them, stop it first.")
        if browser:
            _open_browser(url)
        return
    reachable = addresses.home_addresses() if everywhere else [] if addresses.is_loopback(host) else [host]
    if reachable:
        settings = replace(settings, lan_url=addresses.url_of(reachable[0], free))
    elif everywhere and not settings.public_url:
        say("No home-network address was found. Check the connection, or give one with --public-url.")
    start_logging()
    log.info("Block Fit %s is starting on port %d, with %s.", __version__, free, counted(workers, "worker"))
    # Built here even for workers, so that a bad database stops the start with one clear message.
    app = create_app(settings)
    os.environ[_HANDOVER] = json.dumps(vars(settings), default=Ruleset.to_dict)
    threading.Thread(target=_announce, args=(local, free, settings, reachable[1:], browser), daemon=True).start()
    _stop_on_hangup()
    uvicorn.run(
        app if workers == 1 else f"{__name__}:worker_app",
        factory=workers > 1,
        host=host,
        port=free,
        workers=workers,
        log_config=None,
        log_level="info",
        # A busy machine may take far longer to start a worker than the five seconds that Uvicorn allows.
        timeout_worker_healthcheck=60,
        access_log=False,
        server_header=False,
        http=ExpiringProtocol,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )
