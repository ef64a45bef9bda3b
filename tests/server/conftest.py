import os
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from blockfit.server.app import create_app
from blockfit.server.settings import Settings
from blockfit.server.static import site_routes
from blockfit.web.site import build_site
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


SITES, ROUTES = {}, {}


@pytest.fixture
def serve(monkeypatch):
    def site_for(options):
        """Rendering and compressing the site takes far longer than most tests here, so they share the result."""
        key = options.public_url, options.lan_url, tuple(options.rules), options.join_only
        if key not in SITES:
            SITES[key] = build_site(options)
        return SITES[key]

    def routes_for(site):
        if site.version not in ROUTES:
            ROUTES[site.version] = site_routes(site)
        return ROUTES[site.version]

    monkeypatch.setattr("blockfit.server.app.build_site", site_for)
    monkeypatch.setattr("blockfit.server.app.site_routes", routes_for)
    with ExitStack() as stack:
        yield lambda database, **limits: stack.enter_context(
            TestClient(create_app(Settings(database=database, **limits)))
        )


@pytest.fixture
def client(serve, database):
    return serve(database)
