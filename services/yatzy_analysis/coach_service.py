"""The service that tables and the gateway call, for any game."""

from functools import partial
from typing import Any

import orjson

from yatzy.advice import Coach
from yatzy.advice.arguments import read_level, read_player
from yatzy.advice.engine import game_of
from yatzy.advice.errors import AnalysisUnavailableError
from yatzy.advice.jobs import NOBODY, Asker, Pace, Rank
from yatzy.games.interface import Game
from yatzy.games.settings import Settings
from yatzy.v1 import coach_pb2 as pb
from yatzy.v1.coach_pb2_grpc import CoachServiceServicer
from yatzy_analysis.calls import Context, EngineService, rpc
from yatzy_analysis.messages import read_json, read_rules

_PLAYER = Asker(Rank.TABLE)


class CoachService(EngineService, CoachServiceServicer):
    @rpc
    async def Advise(self, request: pb.AdviseRequest, _: Context) -> pb.AdviseResponse:
        position, game, coach = self._read(request.position_json)
        ask = partial(coach.advise, position, read_level(game, request.level), request.language)
        asker = Asker(Rank.PUBLIC, request.caller) if request.caller else _PLAYER
        with coach.remarking_on(position) as remarks:
            advice = await self._run(lambda _: ask(), asker, coach.pace)
        return pb.AdviseResponse(advice_json=orjson.dumps({**advice, **remarks}))

    @rpc
    async def Guard(self, request: pb.GuardRequest, _: Context) -> pb.GuardResponse:
        position, game, coach = self._read(request.position_json)
        level, move = read_level(game, request.level), game.read_move(request.move)
        asked = await self._run(lambda _: coach.guard(position, level, move), _PLAYER, coach.pace)
        return pb.GuardResponse(question_json=orjson.dumps(asked))

    @rpc
    async def GuardAll(self, request: pb.GuardAllRequest, _: Context) -> pb.GuardAllResponse:
        position, game, coach = self._read(request.position_json)
        level = read_level(game, request.level)
        asked = await self._run(lambda _: coach.guard_all(position, level), _PLAYER, coach.pace)
        return pb.GuardAllResponse(questions_json=orjson.dumps(asked))

    @rpc
    async def ChooseMove(self, request: pb.ChooseMoveRequest, _: Context) -> pb.ChooseMoveResponse:
        position, game, coach = self._read(request.position_json)
        ask = partial(coach.choose_move, position, read_player(game, request.player), request.seed)
        # Even an instant move waits its turn if nobody waits for it.
        asker, pace = (NOBODY, Pace.BRIEF) if request.computers_only else (_PLAYER, coach.pace)
        return pb.ChooseMoveResponse(move=await self._run(lambda _: ask(), asker, pace))

    @rpc
    async def Review(
        self, request: pb.CoachServiceReviewRequest, _: Context
    ) -> pb.CoachServiceReviewResponse:
        ask = partial(self._engine.review, request.record_json, request.measure)
        review = await self._run(lambda _: orjson.dumps(ask()), Asker(Rank.REVIEW, request.caller))
        return pb.CoachServiceReviewResponse(review_json=review)

    @rpc
    async def Explain(self, request: pb.ExplainRequest, _: Context) -> pb.ExplainResponse:
        game, settings = _rules_of(request)
        coach, asker = self._engine.coach(game), Asker(Rank.PUBLIC, request.caller)
        figures = await self._run(lambda _: coach.explain(game, settings), asker)
        return pb.ExplainResponse(figures_json=orjson.dumps(figures))

    @rpc
    async def Prepare(self, request: pb.PrepareRequest, _: Context) -> pb.PrepareResponse:
        game, settings = _rules_of(request)
        ask = partial(self._engine.coach(game).prepare, game, settings)
        try:
            self._engine.scheduler.submit(
                lambda _: ask(), NOBODY, Pace.INSTANT, waits=False
            ).result()
        except AnalysisUnavailableError as error:
            if error.code != "not_ready":
                raise
            return pb.PrepareResponse(**error.details)
        return pb.PrepareResponse(ready=True, progress=1)

    def _read(self, position_json: bytes) -> tuple[Any, Game[Any], Coach]:
        position = read_json(position_json, "position")
        game = game_of(position)
        return position, game, self._engine.coach(game)


def _rules_of(request: pb.ExplainRequest | pb.PrepareRequest) -> tuple[Game[Any], Settings]:
    return read_rules(request.rules, read_json(request.settings_json or b"{}", "settings"))
