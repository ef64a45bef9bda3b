"""Hints, reviews and the computer's daily best, for programs. The page runs the engine itself."""

import asyncio
import json
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from blockfit.game import Board, Piece, daily_phase
from blockfit.game.pieces import parse_tray
from blockfit.game.rulesets import built_in_ruleset
from blockfit.server.coach import jobs
from blockfit.server.coach.daily_bests import DailyBests
from blockfit.server.coach.reviews import Reviews, reviewable
from blockfit.server.coach.workers import Coach
from blockfit.server.errors import REFUSALS, RefusedError
from blockfit.server.path_dates import Day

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
    moves, points, complete = await coach.run(jobs.plan_tray, board, tray)
    return Solution(complete=complete, moves=list(moves), points=points)


@router.post(
    "/review",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/x-ndjson": {}}}},
    openapi_extra={"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}},
)
async def review(request: Request) -> StreamingResponse:
    """Takes a record as saved. Answers lines of JSON: `done` and `total`, and last `review` or `detail`."""
    reviews: Reviews = request.app.state.reviews
    client, body = request.client.host if request.client else "", await request.body()
    # This only refuses early, while a status can still be sent. The stream takes its own place in the queue.
    with reviews.admitted(client):
        game = await asyncio.to_thread(reviewable, body, request.app.state.settings.rules)
    lines = (json.dumps(line) + "\n" async for line in reviews.lines(game, client))
    # The header stops nginx from holding the progress back.
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"x-accel-buffering": "no"})


@router.get("/dailies/{date}/best")
async def computer_best(day: Day, request: Request) -> dict[str, Any]:
    """The best score that the computer found. `record` is null while the date is live."""
    if daily_phase(day) == "future":
        raise RefusedError(422, "not-begun", f"the daily of {day} has not begun anywhere yet")
    bests: DailyBests = request.app.state.daily_bests
    game = await bests.game_for(day)
    return {"date": day, "best": game.score, "record": None if game.is_secret else game.record().to_dict()}
