"""Connections to PostgreSQL that give up on a server which has stopped answering."""

import os
import time
from collections.abc import Generator
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import make_conninfo

_CONNECT_SECONDS = 3
_PING_SECONDS = 2.0


class SilenceError(psycopg.OperationalError, TimeoutError):
    """The server has said nothing for too long."""


class ImpatientConnection(psycopg.Connection[Any]):
    """A frozen server enforces no timeout of its own, and its machine keeps the socket alive. So the client counts."""

    silence_seconds = _PING_SECONDS

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        return super().wait(self._until_silent(gen), *arguments, **options)

    def _until_silent(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg wakes its generators several times a second, and sends them 0 if the socket was not ready."""
        heard_at = time.monotonic()
        try:
            state = next(steps)
            while True:
                if ready := (yield state):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > self.silence_seconds:
                    self.pgconn.finish()
                    raise SilenceError(f"it has not answered for {self.silence_seconds:g} seconds")
                state = steps.send(ready)
        except StopIteration as end:
            return end.value


def postgres_engine(url: sa.URL, silence_seconds: float) -> sa.Engine:
    """A statement may take `silence_seconds`. The ping before a connection is used again gets less."""
    is_given = "connect_timeout" in url.query or "PGCONNECT_TIMEOUT" in os.environ
    defaults = {} if is_given else {"connect_timeout": _CONNECT_SECONDS}
    engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=defaults)

    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, arguments: Any, options: Any) -> ImpatientConnection:
        try:
            connection = ImpatientConnection.connect(*arguments, **options)
        except psycopg.errors.ConnectionTimeout as error:
            raise SilenceError(str(error)) from None
        except psycopg.OperationalError as error:
            # A server that is stopped gives the same kind of error as one that turns the password down.
            address = make_conninfo(*arguments, **{name: options[name] for name in options.keys() - {"context"}})
            if psycopg.pq.PGconn.ping(address.encode()) in (psycopg.pq.Ping.NO_RESPONSE, psycopg.pq.Ping.REJECT):
                raise SilenceError(str(error)) from None
            raise
        connection.silence_seconds = silence_seconds
        return connection

    @sa.event.listens_for(engine, "checkout")
    def lend(connection: ImpatientConnection, *_: object) -> None:
        connection.silence_seconds = silence_seconds

    @sa.event.listens_for(engine, "checkin")
    def take_back(connection: ImpatientConnection | None, *_: object) -> None:
        if connection is not None:
            connection.silence_seconds = _PING_SECONDS

    return engine
