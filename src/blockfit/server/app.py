"""Puts the site and groups together as one ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from blockfit import __version__
from blockfit.server.database import Database, DatabaseDownError, Trouble, UnsuitableDatabaseError
from blockfit.server.errors import RefusedError, explain_refusals
from blockfit.server.groups import member_routes, progress_routes, result_routes
from blockfit.server.guards import Guards
from blockfit.server.health import DatabaseProbe
from blockfit.server.log import log
from blockfit.server.queueing import Lanes
from blockfit.server.settings import Settings
from blockfit.server.static import site_routes
from blockfit.server.storage import Storage
from blockfit.web.site import SiteOptions, build_site


class Health(BaseModel):
    app: str = "blockfit"
    version: str = __version__
    database: str
    database_trouble: Trouble | None = None
    public_url: str | None
    lan_url: str | None


def create_app(settings: Settings | None = None) -> FastAPI:
    """Migrates the database, and raises if it is a newer release's or not ours. One that is down is tried later."""
    settings = settings or Settings()
    site = build_site(
        SiteOptions(
            True, settings.public_url, settings.lan_url, rules=settings.rules, join_only=not settings.new_groups
        )
    )
    database = Database(settings.database)
    storage = Storage(database, settings.max_storage)
    try:
        database.migrate()
    except UnsuitableDatabaseError:
        raise
    except DatabaseDownError as error:
        log.warning("The game works, but groups must wait: %s", error)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        database.close()

    # The interactive docs load scripts from another origin, so only the description itself is served.
    app = FastAPI(title="Block Fit", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.settings, app.state.database, app.state.lanes = settings, database, Lanes(database)
    app.state.storage = storage
    explain_refusals(app)

    @app.exception_handler(DatabaseDownError)
    async def database_down(_request: Request, _error: DatabaseDownError) -> JSONResponse:
        detail = "the groups' database is not available; try again later"
        return RefusedError(503, "database-down", detail, headers={"retry-after": "30"}).response()

    probe = DatabaseProbe(database)

    @app.head("/api/health", include_in_schema=False)
    @app.get("/api/health", tags=["hosting"])
    async def health() -> Health:
        """200 whenever the game can be played, which does not need the database."""
        trouble = await probe.trouble()
        return Health(
            database="down" if trouble else "ok",
            database_trouble=trouble,
            public_url=settings.public_url,
            lan_url=settings.lan_url,
        )

    app.include_router(member_routes.router)
    app.include_router(result_routes.router)
    app.include_router(progress_routes.router)
    app.include_router(site_routes(site))
    app.add_middleware(Guards, settings=settings, content_policy=site.content_policy)
    return app
