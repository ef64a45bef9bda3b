import os
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from blockfit.server.app import create_app
from blockfit.server.settings import Settings
from tests.support.postgres import Postgres, find_postgres


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "groups.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda database, **limits: stack.enter_context(
            TestClient(create_app(Settings(database=database, **limits)))
        )


@pytest.fixture
def client(serve, database):
    return serve(database)
