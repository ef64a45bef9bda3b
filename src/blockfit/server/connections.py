"""Keeps connections that never finish a request from using up the server."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

REQUEST_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 8000
# Longer than the two minutes for which Caddy reuses a connection, so that a proxy never sends on one that is closing.
KEEP_ALIVE_SECONDS = 130


class ExpiringProtocol(H11Protocol):
    """Uvicorn times only the pause between requests. This also times a request's arrival, from its first byte."""

    _expiry: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expire_at(self.loop.time() + REQUEST_SECONDS)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        due = self._expiry.when() if self._expiry else self.loop.time() + REQUEST_SECONDS
        arriving = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        self._expire_at(due + len(data) / SLOWEST_BYTES_A_SECOND if arriving else None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._expire_at(None)
        super().connection_lost(exc)

    def _expire_at(self, moment: float | None) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = None if moment is None else self.loop.call_at(moment, self.transport.abort)
