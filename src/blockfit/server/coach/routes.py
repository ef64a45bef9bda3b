"""Hints, reviews and the computer's daily best."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from blockfit.game import Board, Game, Piece, Record, daily_phase, replay
from blockfit.game.pieces import parse_tray
from blockfit.game.rulesets import built_in_ruleset
from blockfit.server.coach.daily_bests import DailyBests
from blockfit.server.coach.workers import Coach, unavailable
from blockfit.server.errors import REFUSALS, RefusedError
from blockfit.server.path_dates import Day
from blockfit.web.review_page import render_review

MAX_REVIEW_MOVES = 6000
MAX_REVIEW_BYTES = 2_000_000
MAX_REVIEWS = 4
# Small, so that a hint never waits long behind a review.
_TRAYS_PER_JOB = 4

router = APIRouter(prefix="/api", tags=["coach"], responses=REFUSALS)


async def _coach(request: Request) -> Coach:
    coach: Coach = request.app.state.coach
    return coach


TheCoach = Annotated[Coach, Depends(_coach)]


class Problem(BaseModel):
    rules: str = Field(examples=["block-fit"])
    board: list[str] = Field(examples=[["######.."] + ["........"] * 7])
    tray: list[str | None] = Field(examples=[["##", None, "##/#."]], max_length=3)


class Solution(BaseModel):
    complete: bool
    moves: list[tuple[int, int, int]]
    points: int


@router.post("/solve")
async def solve(problem: Problem, request: Request, coach: TheCoach) -> Solution:
    """The engine's plan for one tray. `complete` is exact: if it is false, no order places it all."""
    hosted = {rules.id: rules for rules in request.app.state.settings.rules}
    board = Board.parse(hosted.get(problem.rules) or built_in_ruleset(problem.rules), problem.board)
    parse_tray([text for text in problem.tray if text is not None])
    tray = [None if text is None else Piece.parse(text) for text in problem.tray]
    return Solution(**await coach.run("solver.advise", board, tray))


def _reviewable(body: bytes) -> Game:
    record = Record.parse(body)
    if max(len(record.moves), len(record.trays)) > MAX_REVIEW_MOVES:
        detail = f"the record is longer than the limit of {MAX_REVIEW_MOVES:,} pieces; use `blockfit review`"
        raise RefusedError(422, "record-too-long", detail, limit=MAX_REVIEW_MOVES)
    return replay(record)


async def _review_lines(coach: Coach, game: Game) -> AsyncIterator[dict[str, object]]:
    turns = [] if game.is_secret else list(game.turns())
    notes: list[dict[str, Any]] = []
    coach.reviews += 1
    try:
        # Checked again here, for requests that were let in together.
        if coach.reviews > MAX_REVIEWS:
            raise unavailable("busy")
        for start in range(0, len(turns), _TRAYS_PER_JOB):
            yield {"done": start, "total": len(turns)}
            notes += await coach.run("reviewing.note_turns", turns[start : start + _TRAYS_PER_JOB], start)
        review = await coach.run("reviewing.conclude", game, notes)
        html = await asyncio.to_thread(render_review, game, review)
        yield {"review": review, "record": game.record().to_dict(), "html": html}
    except RefusedError as error:
        yield error.body
    finally:
        coach.reviews -= 1


@router.post(
    "/review",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/x-ndjson": {}}}},
    openapi_extra={"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}},
)
async def review(request: Request, coach: TheCoach) -> StreamingResponse:
    """Takes a record as saved. Answers lines of JSON: `done` and `total`, and last `review` or `detail`."""
    game = await asyncio.to_thread(_reviewable, await request.body())
    coach.require_ready()
    if coach.reviews >= MAX_REVIEWS:
        raise unavailable("busy")
    lines = (json.dumps(line) + "\n" async for line in _review_lines(coach, game))
    # The header stops nginx from holding the progress back.
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"x-accel-buffering": "no"})


@router.get("/dailies/{date}/best")
async def computer_best(day: Day, request: Request, coach: TheCoach) -> dict[str, Any]:
    """The best score that the computer found. `record` is null while the date is live."""
    if daily_phase(day) == "future":
        raise RefusedError(422, "not-begun", f"the daily of {day} has not begun anywhere yet")
    coach.require_ready()
    bests: DailyBests = request.app.state.daily_bests
    game = await bests.game_for(day)
    return {"date": day, "best": game.score, "record": None if game.is_secret else game.record().to_dict()}
