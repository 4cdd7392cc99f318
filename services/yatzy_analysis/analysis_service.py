"""The typed service that other programs call."""

import asyncio
from collections.abc import AsyncIterator

from yatzy.advice import coach_of_position
from yatzy.advice.arguments import read_games, read_player
from yatzy.advice.coach import headline
from yatzy.advice.reviewing import review_file
from yatzy.errors import InvalidInputError
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceServicer
from yatzy_analysis import messages
from yatzy_analysis.calls import Context, rpc
from yatzy_analysis.scheduler import Scheduler

LARGEST_BATCH = 2_000
MOST_GAMES = 1_000_000
# About a third of a millisecond of work. Between slices other calls, and a cancellation, get in.
_BATCH_SLICE = 16


class AnalysisService(AnalysisServiceServicer):
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    @rpc
    async def Analyze(self, request: pb.AnalyzeRequest, _: Context) -> pb.AnalyzeResponse:
        response = pb.AnalyzeResponse()
        await self._analyze(request.position, response.analysis, "position")
        return response

    @rpc
    async def AnalyzeBatch(
        self, request: pb.AnalyzeBatchRequest, _: Context
    ) -> pb.AnalyzeBatchResponse:
        if len(request.positions) > LARGEST_BATCH:
            raise InvalidInputError(
                "too_large",
                f"a batch holds at most {LARGEST_BATCH:,} positions; "
                f"this has {len(request.positions):,}",
                field="positions",
            )
        response = pb.AnalyzeBatchResponse()
        with self._scheduler.batches:
            for index, position in enumerate(request.positions):
                await self._analyze(position, response.analyses.add(), f"positions[{index}]")
                if index % _BATCH_SLICE == _BATCH_SLICE - 1:
                    await asyncio.sleep(0)
        return response

    @rpc
    async def AnalyzeStream(  # type: ignore[override]  # The stubs know only generators.
        self, requests: AsyncIterator[pb.AnalyzeStreamRequest], context: Context
    ) -> None:
        with self._scheduler.streams:
            async for request in requests:
                response = pb.AnalyzeStreamResponse()
                await self._analyze(request.position, response.analysis, "position")
                await context.write(response)

    @rpc
    async def Solve(self, request: pb.SolveRequest, _: Context) -> pb.SolveResponse:
        game, settings, coach = messages.read_rules(request.rules, request.settings)
        figures = await self._scheduler.think(lambda: coach.optimum(game, settings))
        return pb.SolveResponse(expected_score=headline(figures))

    @rpc
    async def GetDistribution(
        self, request: pb.GetDistributionRequest, _: Context
    ) -> pb.GetDistributionResponse:
        game, settings, coach = messages.read_rules(request.rules, request.settings)
        figures = await self._scheduler.think(lambda: coach.distribution(game, settings))
        return messages.distribution_message(figures)

    @rpc
    async def Simulate(self, request: pb.SimulateRequest, _: Context) -> pb.SimulateResponse:
        game, settings, coach = messages.read_rules(request.rules, request.settings)
        player, games = read_player(game, request.player), read_games(request.games, MOST_GAMES)
        figures = await self._scheduler.run_long(
            lambda progress: coach.simulate(
                game, settings, player, games, request.seed, 1, progress
            )
        )
        return messages.simulation_message({"games": games} | figures)

    @rpc
    async def Review(self, request: pb.ReviewRequest, _: Context) -> pb.ReviewResponse:
        return await self._scheduler.think(
            lambda: messages.review_message(review_file(request.record_json, request.measure))
        )

    async def _analyze(self, message: pb.Position, analysis: pb.Analysis, place: str) -> None:
        try:
            position = messages.position_json(message)
            _, coach = coach_of_position(position)
            values = await self._scheduler.answer(coach, lambda: coach.move_values(position))
        except InvalidInputError as error:
            raise messages.located(error, place) from None
        analysis.moves.extend(values)
        analysis.values.extend(values.values())
