"""Puts the site, groups and the coach together as one ASGI application."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from blockfit import __version__
from blockfit.extras import has_engine
from blockfit.server.coach import routes as coach_routes
from blockfit.server.coach.daily_bests import DailyBests
from blockfit.server.coach.reviews import MAX_REVIEW_BYTES, Reviews
from blockfit.server.coach.workers import Coach
from blockfit.server.database import Database, DatabaseDownError, Trouble, UnsuitableDatabaseError
from blockfit.server.errors import RefusedError, explain_refusals
from blockfit.server.groups import member_routes, result_routes
from blockfit.server.guards import Guards
from blockfit.server.health import DatabaseProbe
from blockfit.server.settings import Settings
from blockfit.server.static import site_routes
from blockfit.web.site import SiteOptions, build_site


class Health(BaseModel):
    app: str = "blockfit"
    version: str = __version__
    database: str
    database_trouble: Trouble | None = None
    coach: str
    public_url: str | None
    lan_url: str | None


def create_app(settings: Settings | None = None) -> FastAPI:
    """Migrates the database, and raises if it is a newer release's or not ours. One that is down is tried later."""
    settings = settings or Settings()
    coaching = settings.coach and has_engine()
    site = build_site(SiteOptions(True, settings.public_url, settings.lan_url, rules=settings.rules))
    database = Database(settings.database)
    try:
        database.migrate()
    except UnsuitableDatabaseError:
        raise
    except DatabaseDownError as error:
        logging.getLogger("blockfit").warning("The game works, but groups must wait: %s", error)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        app.state.daily_bests.stop()
        app.state.coach.stop()
        database.engine.dispose()

    # The interactive docs load scripts from another origin, so only the description itself is served.
    app = FastAPI(title="Block Fit", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.settings, app.state.database = settings, database
    app.state.coach = Coach()
    app.state.reviews = Reviews(app.state.coach, settings.review_seconds_per_minute)
    app.state.daily_bests = DailyBests(database, settings.daily_effort)
    explain_refusals(app)

    @app.exception_handler(DatabaseDownError)
    async def database_down(_request: Request, _error: DatabaseDownError) -> JSONResponse:
        detail = "the groups' database is not available; try again later"
        return RefusedError(503, "database-down", detail, headers={"retry-after": "30"}).response()

    probe = DatabaseProbe(database)

    @app.head("/api/health", include_in_schema=False)
    @app.get("/api/health", tags=["hosting"])
    async def health() -> Health:
        """200 whenever the game can be played, which needs neither the database nor the coach."""
        trouble = await probe.trouble()
        return Health(
            database="down" if trouble else "ok",
            database_trouble=trouble,
            coach=app.state.coach.state if coaching else "off",
            public_url=settings.public_url,
            lan_url=settings.lan_url,
        )

    app.include_router(member_routes.router)
    app.include_router(result_routes.router)
    if coaching:
        app.include_router(coach_routes.router)
    app.include_router(site_routes(site))
    larger_bodies = {"/api/review": MAX_REVIEW_BYTES}
    app.add_middleware(Guards, settings=settings, content_policy=site.content_policy, larger_bodies=larger_bodies)
    return app
