"""Every refusal is `{"detail": "one sentence that names the cause"}`."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from blockfit.game import BlockFitError


class Refusal(BaseModel):
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused; nothing changed"},
    503: {"model": Refusal, "description": "The database or the engine is not available; try again"},
}


def refusal(status: int, detail: str, headers: dict[str, str] | None = None) -> JSONResponse:
    # JSON may carry half a surrogate pair, which UTF-8 cannot.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


def explain_bad_input(app: FastAPI) -> None:
    @app.exception_handler(BlockFitError)
    async def against_the_rules(_request: Request, error: BlockFitError) -> JSONResponse:
        return refusal(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def wrong_shape(_request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"])
        return refusal(422, f"{place}: {first['msg']}")
