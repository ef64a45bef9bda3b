"""The host's log: dated lines about the server as a whole, and never one for each request."""

import asyncio
import logging
import time

log = logging.getLogger("blockfit")

_QUIET_SECONDS = 600
_quiet_until: dict[str, float] = {}


def warn_now_and_then(message: str) -> None:
    """Logs what may happen with every request, at most once in ten minutes."""
    if time.monotonic() >= _quiet_until.get(message, 0):
        _quiet_until[message] = time.monotonic() + _QUIET_SECONDS
        log.warning(message)


def _is_asyncio_news(record: logging.LogRecord) -> bool:
    # It logs a traceback for every connection that it cannot accept.
    if "out of system resource" not in str(record.msg):
        return True
    warn_now_and_then("Too many connections are open; new ones wait. See `ulimit -n`.")
    return False


def _is_uvicorn_news(record: logging.LogRecord) -> bool:
    message = str(record.msg)
    if message.startswith("Child process") and message.endswith("died"):
        log.warning("A worker has stopped, and another takes its place: %s", message)
        return False
    # A request that is still waiting when the server stops is cancelled, which is no fault.
    is_cancelled = isinstance(record.exc_info, tuple) and record.exc_info[0] is asyncio.CancelledError
    # Its warnings are about single requests.
    return record.levelno > logging.WARNING and not is_cancelled and "timeout graceful shutdown" not in message


def start_logging() -> None:
    """Sends this process's log to standard error, without what a host cannot act on."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z")
    log.setLevel(logging.INFO)
    logging.getLogger("asyncio").addFilter(_is_asyncio_news)
    logging.getLogger("uvicorn.error").addFilter(_is_uvicorn_news)
