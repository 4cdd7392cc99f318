"""The typed service that other programs call."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from yatzy.advice.coach import headline
from yatzy.advice.engine import Engine, game_of
from yatzy.advice.jobs import Asker, Pace, Rank
from yatzy.errors import InvalidInputError, busy
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceServicer
from yatzy_analysis import messages
from yatzy_analysis.calls import Context, EngineService, peer, rpc
from yatzy_runtime.capacity import Capacity

LARGEST_BATCH = 2_000
MOST_GAMES = 1_000_000
# About a third of a millisecond of work. Between slices other calls, and a cancellation, get in.
_BATCH_SLICE = 16


class AnalysisService(EngineService, AnalysisServiceServicer):
    def __init__(self, engine: Engine, most_waiting: int) -> None:
        super().__init__(engine)
        self._batches, self._streams = Capacity(most_waiting, busy), Capacity(most_waiting, busy)

    @rpc
    async def ListRuleSets(self, _: pb.ListRuleSetsRequest, __: Context) -> pb.ListRuleSetsResponse:
        return pb.ListRuleSetsResponse(rule_sets=messages.rule_sets())

    @rpc
    async def Analyze(self, request: pb.AnalyzeRequest, context: Context) -> pb.AnalyzeResponse:
        response = pb.AnalyzeResponse()
        await self._analyze(request.position, response.analysis, "position", peer(context))
        return response

    @rpc
    async def AnalyzeBatch(
        self, request: pb.AnalyzeBatchRequest, context: Context
    ) -> pb.AnalyzeBatchResponse:
        if len(request.positions) > LARGEST_BATCH:
            raise InvalidInputError(
                "too_large",
                f"a batch holds at most {LARGEST_BATCH:,} positions; "
                f"this has {len(request.positions):,}",
                field="positions",
            )
        response, asker = pb.AnalyzeBatchResponse(), peer(context)
        with self._batches:
            for index, position in enumerate(request.positions):
                await self._analyze(position, response.analyses.add(), f"positions[{index}]", asker)
                if index % _BATCH_SLICE == _BATCH_SLICE - 1:
                    await asyncio.sleep(0)
        return response

    @rpc
    async def AnalyzeStream(  # type: ignore[override]  # The stubs know only generators.
        self, requests: AsyncIterator[pb.AnalyzeStreamRequest], context: Context
    ) -> None:
        with self._streams:
            async for request in requests:
                response = pb.AnalyzeStreamResponse()
                await self._analyze(request.position, response.analysis, "position", peer(context))
                await context.write(response)

    @rpc
    async def EvaluateSheet(
        self, request: pb.EvaluateSheetRequest, context: Context
    ) -> pb.EvaluateSheetResponse:
        coach = self._engine.coach(game_of(sheet := messages.position_json(request)))
        value = await self._run(lambda _: coach.sheet_value(sheet), peer(context), coach.pace)
        return pb.EvaluateSheetResponse(value=value, unit="points")

    @rpc
    async def Solve(self, request: pb.SolveRequest, context: Context) -> pb.SolveResponse:
        coach, settings = self._engine.coach_under(request.rules or "yatzy", request.settings)
        figures = await self._run(lambda _: coach.optimum(settings), peer(context))
        return pb.SolveResponse(expected_score=headline(figures), unit="points")

    @rpc
    async def GetDistribution(
        self, request: pb.GetDistributionRequest, context: Context
    ) -> pb.GetDistributionResponse:
        coach, settings = self._engine.coach_under(request.rules or "yatzy", request.settings)
        figures = await self._run(lambda _: coach.distribution(settings), peer(context))
        return messages.distribution(figures)

    @rpc
    async def Simulate(self, request: pb.SimulateRequest, context: Context) -> pb.SimulateResponse:
        coach, settings = self._engine.coach_under(request.rules or "yatzy", request.settings)
        trial = coach.read_trial(request.player, request.games, request.seed, 1, MOST_GAMES)
        play = partial(coach.simulate, settings, trial)
        figures = await self._run(play, peer(context), Pace.LONG)
        return messages.simulation(figures, trial.games)

    @rpc
    async def Review(self, request: pb.ReviewRequest, context: Context) -> pb.ReviewResponse:
        def answer(_: object) -> pb.ReviewResponse:
            review = self._engine.review(request.record_json, request.measure)
            return messages.review(review, self._engine.coach(game_of(review)))

        return await self._run(answer, peer(context, Rank.REVIEW))

    async def _analyze(
        self, message: pb.Position, analysis: pb.Analysis, place: str, asker: Asker
    ) -> None:
        try:
            position = messages.position_json(message)
            coach = self._engine.coach(game_of(position))
            with coach.remarking_on(position) as remarks:
                weighed = await self._run(
                    lambda _: coach.weigh(position), asker, coach.pace_of(position)
                )
        except InvalidInputError as error:
            raise error.at(path := f"{place}.{error.field}", field=path) from None
        analysis.moves.extend(weighed["moves"])
        analysis.values.extend(weighed["moves"].values())
        analysis.unit, analysis.exact = weighed["unit"], weighed["exact"]
        analysis.unknown_keys.extend(remarks.get("unknown_keys", ()))
