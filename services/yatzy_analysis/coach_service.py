"""The service that tables and the gateway call, for any game."""

from typing import Any

import orjson

from yatzy.advice import Coach, coach_of_position
from yatzy.advice.arguments import read_level, read_player
from yatzy.advice.reviewing import review_file
from yatzy.advice.solves import NotReadyError
from yatzy.games.interface import Game
from yatzy.games.settings import Settings
from yatzy.v1 import coach_pb2 as pb
from yatzy.v1.coach_pb2_grpc import CoachServiceServicer
from yatzy_analysis.calls import Context, rpc
from yatzy_analysis.messages import read_json, read_rules
from yatzy_analysis.scheduler import Scheduler


class CoachService(CoachServiceServicer):
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    @rpc
    async def Advise(self, request: pb.AdviseRequest, _: Context) -> pb.AdviseResponse:
        position = read_json(request.position_json, "position")
        game, coach = coach_of_position(position)
        level = read_level(game, request.level)
        advice = await self._scheduler.answer(
            coach, lambda: coach.advise(position, level, request.language)
        )
        return pb.AdviseResponse(advice_json=orjson.dumps(advice))

    @rpc
    async def Guard(self, request: pb.GuardRequest, _: Context) -> pb.GuardResponse:
        position = read_json(request.position_json, "position")
        game, coach = coach_of_position(position)
        level, move = read_level(game, request.level), game.read_move(request.move)
        question = await self._scheduler.answer(coach, lambda: coach.guard(position, level, move))
        return pb.GuardResponse(question_json=orjson.dumps(question))

    @rpc
    async def GuardAll(self, request: pb.GuardAllRequest, _: Context) -> pb.GuardAllResponse:
        position = read_json(request.position_json, "position")
        game, coach = coach_of_position(position)
        level = read_level(game, request.level)
        questions = await self._scheduler.answer(coach, lambda: coach.guard_all(position, level))
        return pb.GuardAllResponse(questions_json=orjson.dumps(questions))

    @rpc
    async def ChooseMove(self, request: pb.ChooseMoveRequest, _: Context) -> pb.ChooseMoveResponse:
        position = read_json(request.position_json, "position")
        game, coach = coach_of_position(position)
        player = read_player(game, request.player)
        move = await self._scheduler.answer(
            coach, lambda: coach.choose_move(position, player, request.seed)
        )
        return pb.ChooseMoveResponse(move=move)

    @rpc
    async def Review(
        self, request: pb.CoachServiceReviewRequest, _: Context
    ) -> pb.CoachServiceReviewResponse:
        review = await self._scheduler.think(
            lambda: orjson.dumps(review_file(request.record_json, request.measure))
        )
        return pb.CoachServiceReviewResponse(review_json=review)

    @rpc
    async def Explain(self, request: pb.ExplainRequest, _: Context) -> pb.ExplainResponse:
        game, settings, coach = _rules_of(request)
        figures = await self._scheduler.think(lambda: coach.explain(game, settings))
        return pb.ExplainResponse(figures_json=orjson.dumps(figures))

    @rpc
    async def Prepare(self, request: pb.PrepareRequest, _: Context) -> pb.PrepareResponse:
        game, settings, coach = _rules_of(request)
        try:
            coach.prepare(game, settings)
        except NotReadyError as not_ready:
            return pb.PrepareResponse(
                progress=not_ready.solve.progress,
                seconds_left=self._scheduler.seconds_left(not_ready.solve),
            )
        return pb.PrepareResponse(ready=True, progress=1)


def _rules_of(request: pb.ExplainRequest | pb.PrepareRequest) -> tuple[Game[Any], Settings, Coach]:
    return read_rules(request.rules, read_json(request.settings_json or b"{}", "settings"))
