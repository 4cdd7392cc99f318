"""The typed service that other programs call."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sized
from functools import partial

from yatzy.advice.coach import headline
from yatzy.advice.engine import Engine, game_of
from yatzy.advice.jobs import Asker, Pace, Progress, Rank
from yatzy.advice.sheet.rows import check_rows, ranked_slices
from yatzy.advice.sheet.tables import SheetTables
from yatzy.errors import InvalidInputError, busy
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceServicer
from yatzy_analysis import messages, packed
from yatzy_analysis.calls import Context, EngineService, peer, rpc
from yatzy_analysis.inbox import Inbox
from yatzy_analysis.plain_positions import answer_if_plain
from yatzy_runtime.capacity import Capacity

LARGEST_BATCH = 2_000
MOST_GAMES = 1_000_000
# Under a millisecond of work. Between slices other calls, and a cancellation, get in.
_BATCH_SLICE = 16


class AnalysisService(EngineService, AnalysisServiceServicer):
    def __init__(self, engine: Engine, most_waiting: int) -> None:
        super().__init__(engine)
        self._batches, self._streams = Capacity(most_waiting, busy), Capacity(most_waiting, busy)
        self._sheet_tables = SheetTables(engine)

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
        _check_size(request.positions)
        response = pb.AnalyzeBatchResponse()
        with self._batches:
            await self._analyze_all(request.positions, response.analyses.add, peer(context))
        return response

    @rpc
    async def AnalyzePacked(
        self, request: pb.AnalyzePackedRequest, context: Context
    ) -> pb.AnalyzePackedResponse:
        rows, rules = packed.read_rows(request), packed.read_rules(request)
        check_rows(rules, rows)

        def answer(progress: Progress) -> pb.AnalyzePackedResponse:
            slices = ranked_slices(self._sheet_tables, rules, rows, progress)
            return packed.response(rules, slices, request.most_moves)

        # It takes a core as a solve does, so it queues with those.
        return await self._run(answer, peer(context), Pace.QUICK)

    @rpc
    async def AnalyzeStream(  # type: ignore[override]  # The stubs know only generators.
        self, _: AsyncIterator[pb.AnalyzeStreamRequest], context: Context
    ) -> None:
        asker = peer(context)
        with self._streams, Inbox(context) as inbox:
            while requests := await inbox.take():
                plain_responses = list(map(self._plain_response, requests))
                # Any other may be slow or fail, so it waits until those before it are written.
                for request, plain in zip(requests, plain_responses, strict=True):
                    await context.write(plain or await self._stream_response(request, asker))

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

    def _plain_response(self, request: pb.AnalyzeStreamRequest) -> pb.AnalyzeStreamResponse | None:
        if request.positions:
            return None
        response = pb.AnalyzeStreamResponse()
        is_plain = answer_if_plain(request.position, response.analysis, self._engine.cache)
        return response if is_plain else None

    async def _stream_response(
        self, request: pb.AnalyzeStreamRequest, asker: Asker
    ) -> pb.AnalyzeStreamResponse:
        response = pb.AnalyzeStreamResponse()
        if not request.positions:
            await self._analyze(request.position, response.analysis, "position", asker)
        elif request.HasField("position"):
            message = "give either position or positions, not both"
            raise InvalidInputError("bad_position", message, field="positions")
        else:
            _check_size(request.positions)
            await self._analyze_all(request.positions, response.analyses.add, asker)
        return response

    async def _analyze_all(
        self, positions: Iterable[pb.Position], add: Callable[[], pb.Analysis], asker: Asker
    ) -> None:
        for index, position in enumerate(positions):
            await self._analyze(position, add(), f"positions[{index}]", asker)
            if index % _BATCH_SLICE == _BATCH_SLICE - 1:
                await asyncio.sleep(0)

    async def _analyze(
        self, message: pb.Position, analysis: pb.Analysis, place: str, asker: Asker
    ) -> None:
        if answer_if_plain(message, analysis, self._engine.cache):
            return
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


def _check_size(positions: Sized) -> None:
    if len(positions) > LARGEST_BATCH:
        message = f"a batch holds at most {LARGEST_BATCH:,} positions; this has {len(positions):,}"
        raise InvalidInputError("too_large", message, field="positions")
