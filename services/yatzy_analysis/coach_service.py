"""The service that tables and the gateway call, for any game."""

from functools import partial
from typing import Any, cast

import orjson

from yatzy.advice.coach import Coach
from yatzy.advice.engine import game_of
from yatzy.advice.jobs import NOBODY, Asker, Pace, Rank
from yatzy.advice.shapes import GRADES, Grade
from yatzy.errors import AnalysisUnavailableError
from yatzy.games.names import one_of
from yatzy.games.settings import Settings
from yatzy.v1 import coach_pb2 as pb
from yatzy.v1.coach_pb2_grpc import CoachServiceServicer
from yatzy_analysis.calls import Context, EngineService, rpc
from yatzy_analysis.messages import read_json

_PLAYER = Asker(Rank.TABLE)
_AboutRules = pb.ExplainRequest | pb.GetAnchorsRequest | pb.DrawPuzzleRequest | pb.PrepareRequest


class CoachService(EngineService, CoachServiceServicer):
    @rpc
    async def Advise(self, request: pb.AdviseRequest, _: Context) -> pb.AdviseResponse:
        position, coach = self._read(request.position_json)
        ask = partial(coach.advise, position, coach.read_level(request.level), request.language)
        asker = Asker(Rank.PUBLIC, request.caller) if request.caller else _PLAYER
        with coach.remarking_on(position) as remarks:
            advice = await self._run(lambda _: ask(), asker, coach.pace_of(position))
        return pb.AdviseResponse(advice_json=orjson.dumps({**advice, **remarks}))

    @rpc
    async def Guard(self, request: pb.GuardRequest, _: Context) -> pb.GuardResponse:
        position, coach = self._read(request.position_json)
        level, move = coach.read_level(request.level), request.move
        asked = await self._run(
            lambda _: coach.guard(position, level, move), _PLAYER, coach.pace_of(position)
        )
        return pb.GuardResponse(question_json=orjson.dumps(asked))

    @rpc
    async def GuardAll(self, request: pb.GuardAllRequest, _: Context) -> pb.GuardAllResponse:
        position, coach = self._read(request.position_json)
        level = coach.read_level(request.level)
        asked = await self._run(
            lambda _: coach.guard_all(position, level), _PLAYER, coach.pace_of(position)
        )
        return pb.GuardAllResponse(questions_json=orjson.dumps(asked))

    @rpc
    async def GetChances(self, request: pb.GetChancesRequest, _: Context) -> pb.GetChancesResponse:
        standings, coach = self._read(request.standings_json)
        # Play waits for advice and for computers' moves, but not for this.
        asker = Asker(Rank.REVIEW, request.caller)
        chances = await self._run(lambda _: coach.chances(standings), asker, Pace.QUICK)
        return pb.GetChancesResponse(chances_json=orjson.dumps(chances))

    @rpc
    async def ChooseMove(self, request: pb.ChooseMoveRequest, _: Context) -> pb.ChooseMoveResponse:
        position, coach = self._read(request.position_json)
        player = coach.game.read_player(request.player)
        ask = partial(coach.choose_move, position, player, request.seed)
        # Even an instant move waits its turn if nobody waits for it.
        asker, pace = (
            (NOBODY, Pace.BRIEF) if request.computers_only else (_PLAYER, coach.pace_of(position))
        )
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
        (coach, settings), asker = self._rules_of(request), Asker(Rank.PUBLIC, request.caller)
        figures = await self._run(lambda _: coach.explain(settings), asker)
        return pb.ExplainResponse(figures_json=orjson.dumps(figures))

    @rpc
    async def GetAnchors(self, request: pb.GetAnchorsRequest, _: Context) -> pb.GetAnchorsResponse:
        (coach, settings), asker = self._rules_of(request), Asker(Rank.PUBLIC, request.caller)
        anchors = await self._run(lambda _: coach.anchors(settings), asker)
        return pb.GetAnchorsResponse(anchors_json=orjson.dumps(anchors))

    @rpc
    async def DrawPuzzle(self, request: pb.DrawPuzzleRequest, _: Context) -> pb.DrawPuzzleResponse:
        (coach, settings), asker = self._rules_of(request), Asker(Rank.PUBLIC, request.caller)
        grade = cast(Grade, one_of(request.grade, GRADES, "grade"))
        draw = partial(coach.draw, settings, grade, request.seed)
        drawn = await self._run(draw, asker, Pace.QUICK)
        return pb.DrawPuzzleResponse(drawn_json=orjson.dumps(drawn))

    @rpc
    async def PosePuzzle(self, request: pb.PosePuzzleRequest, _: Context) -> pb.PosePuzzleResponse:
        position, coach = self._read(request.position_json)
        puzzle = await self._run(lambda _: coach.pose(position), Asker(Rank.PUBLIC, request.caller))
        return pb.PosePuzzleResponse(puzzle_json=orjson.dumps(puzzle))

    @rpc
    async def Prepare(self, request: pb.PrepareRequest, _: Context) -> pb.PrepareResponse:
        coach, settings = self._rules_of(request)
        submit = self._engine.scheduler.submit
        try:
            submit(lambda _: coach.prepare(settings), NOBODY, Pace.INSTANT, waits=False).result()
        except AnalysisUnavailableError as error:
            if error.code != "not_ready":
                raise
            return pb.PrepareResponse(**error.details)
        return pb.PrepareResponse(ready=True, progress=1)

    def _read(self, position_json: bytes) -> tuple[Any, Coach]:
        position = read_json(position_json, "position")
        return position, self._engine.coach(game_of(position))

    def _rules_of(self, request: _AboutRules) -> tuple[Coach, Settings]:
        settings = read_json(request.settings_json or b"{}", "settings")
        return self._engine.coach_under(request.rules or "yatzy", settings)
