"""Every refusal has a `detail`, which names the cause in English, and a `code`, which never changes."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException as FrameworkError

from blockfit.game import BlockFitError


class Refusal(BaseModel):
    """`limit` is given where one was passed."""

    detail: str
    code: str
    limit: int | None = None


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused; nothing changed"},
    507: {"model": Refusal, "description": "The server has reached its limit of storage"},
    503: {"model": Refusal, "description": "The database is not available; try again"},
}


class RefusedError(HTTPException):
    """Raise it to refuse a request."""

    def __init__(
        self, status: int, code: str, detail: str, *, limit: int | None = None, headers: dict[str, str] | None = None
    ) -> None:
        # JSON may carry half a surrogate pair, which UTF-8 cannot.
        super().__init__(status, detail.encode(errors="replace").decode(), headers)
        self.body = Refusal(detail=self.detail, code=code, limit=limit).model_dump(exclude_none=True)

    def response(self) -> JSONResponse:
        """The answer to send."""
        return JSONResponse(self.body, self.status_code, self.headers)


def refusal_for(error: BlockFitError | RefusedError) -> RefusedError:
    """What the rules forbid is refused too."""
    return error if isinstance(error, RefusedError) else RefusedError(422, "against-the-rules", str(error))


def explain_refusals(app: FastAPI) -> None:
    """Gives every refusal the same form, the framework's own included."""

    @app.exception_handler(FrameworkError)
    async def refused(_request: Request, error: FrameworkError) -> JSONResponse:
        if not isinstance(error, RefusedError):
            code = HTTPStatus(error.status_code).name.lower().replace("_", "-")
            error = RefusedError(error.status_code, code, error.detail, headers=dict(error.headers or {}))
        return error.response()

    @app.exception_handler(BlockFitError)
    async def against_the_rules(_request: Request, error: BlockFitError) -> JSONResponse:
        return refusal_for(error).response()

    @app.exception_handler(RequestValidationError)
    async def wrong_shape(_request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"])
        return RefusedError(422, "bad-request", f"{place}: {first['msg']}").response()
