"""The gateway's and the table worker's line to the analysis service."""

import asyncio
import itertools
from collections.abc import Mapping
from typing import Any, cast

import grpc
import orjson

from yatzy.advice.shapes import (
    Advice,
    Anchors,
    Chances,
    Drawn,
    Figures,
    Grade,
    Puzzle,
    Question,
    Review,
)
from yatzy.errors import InvalidInputError
from yatzy.games.interface import Standings
from yatzy.games.settings import Settings
from yatzy.v1 import coach_pb2 as pb
from yatzy.v1 import coach_pb2_grpc
from yatzy_runtime.grpc_errors import from_status
from yatzy_runtime.tracing import HEADER, current_trace, traced

# Long enough for the service to solve a five-dice rule set first, on a busy machine.
_PATIENT_SECONDS = 15.0
# The move of whoever asks about a single one waits for the answer.
_GUARD_SECONDS = 1.0
# After this a computer player asks again, perhaps another replica.
_THINKING_SECONDS = 5.0
# A call that is no longer wanted has this long to end by itself, as nearly all do. Cancelling
# stops its work, but leaks a kilobyte: https://github.com/grpc/grpc/issues/43360
_GRACE_SECONDS = 1.0
# Bounds that leak. Past it, a call that is no longer wanted ends at its deadline.
_MOST_CANCELLED = 20_000
_cancelled = itertools.count()
Position = Mapping[str, object]


class CoachClient:
    """Every call raises a YatzyError and nothing else.

    InvalidInputError and IllegalMoveError blame the question. NotOfferedError is final.
    AnalysisUnavailableError has the code `analysis_unavailable`, `analysis_busy`, or
    `not_ready` with `progress` and perhaps `seconds_left`.
    """

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._stub = coach_pb2_grpc.CoachServiceStub(channel)

    async def advise(
        self, position: Position, level: int, language: str = "en", caller: str = ""
    ) -> Advice:
        """Without a caller, it is for a player at a table."""
        request = pb.AdviseRequest(
            position_json=_json(position), level=level, language=_text(language), caller=caller
        )
        return cast(Advice, orjson.loads((await _call(self._stub.Advise, request)).advice_json))

    async def guard(self, position: Position, level: int, move: str) -> Question | None:
        request = pb.GuardRequest(position_json=_json(position), level=level, move=_text(move))
        answer = await _call(self._stub.Guard, request, _GUARD_SECONDS)
        return cast(Question | None, orjson.loads(answer.question_json))

    async def guard_all(self, position: Position, level: int) -> dict[str, Question]:
        request = pb.GuardAllRequest(position_json=_json(position), level=level)
        answer = await _call(self._stub.GuardAll, request)
        return cast(dict[str, Question], orjson.loads(answer.questions_json))

    async def chances(self, standings: Standings, caller: str = "") -> Chances:
        request = pb.GetChancesRequest(standings_json=_json(standings), caller=caller)
        answer = await _call(self._stub.GetChances, request)
        return cast(Chances, orjson.loads(answer.chances_json))

    async def choose_move(
        self, position: Position, player: str, seed: int = 0, computers_only: bool = False
    ) -> str:
        request = pb.ChooseMoveRequest(position_json=_json(position), player=player)
        request.seed, request.computers_only = seed % 2**64, computers_only
        return str((await _call(self._stub.ChooseMove, request, _THINKING_SECONDS)).move)

    async def review(self, record: bytes, measure: str = "", caller: str = "") -> Review:
        request = pb.CoachServiceReviewRequest(
            record_json=record, measure=_text(measure), caller=caller
        )
        return cast(Review, orjson.loads((await _call(self._stub.Review, request)).review_json))

    async def explain(self, rules: str, settings: Settings, caller: str = "") -> Figures:
        request = pb.ExplainRequest(rules=rules, settings_json=_json(dict(settings)), caller=caller)
        return cast(Figures, orjson.loads((await _call(self._stub.Explain, request)).figures_json))

    async def anchors(self, rules: str, settings: Settings, caller: str = "") -> Anchors:
        request = pb.GetAnchorsRequest(rules=rules, settings_json=_json(dict(settings)))
        request.caller = caller
        answer = await _call(self._stub.GetAnchors, request)
        return cast(Anchors, orjson.loads(answer.anchors_json))

    async def draw_puzzle(
        self, rules: str, settings: Settings, grade: Grade, seed: int, caller: str = ""
    ) -> Drawn:
        request = pb.DrawPuzzleRequest(rules=rules, settings_json=_json(dict(settings)))
        request.grade, request.seed, request.caller = grade, seed, caller
        return cast(Drawn, orjson.loads((await _call(self._stub.DrawPuzzle, request)).drawn_json))

    async def pose_puzzle(self, position: Position, caller: str = "") -> Puzzle:
        request = pb.PosePuzzleRequest(position_json=_json(position), caller=caller)
        return cast(Puzzle, orjson.loads((await _call(self._stub.PosePuzzle, request)).puzzle_json))

    async def prepare(self, rules: str, settings: Settings) -> None:
        request = pb.PrepareRequest(rules=rules, settings_json=_json(dict(settings)))
        await _call(self._stub.Prepare, request)


@traced("ask the analysis")
async def _call(method: Any, request: object, seconds: float = _PATIENT_SECONDS) -> Any:
    trace = current_trace()
    call = method(request, timeout=seconds, metadata=((HEADER, trace),) if trace else None)
    try:
        return await asyncio.shield(call)
    except asyncio.CancelledError:
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, _cancel, call)
        raise
    except grpc.aio.AioRpcError as failure:
        raise from_status(failure) from None


def _cancel(call: grpc.aio.Call) -> None:
    if not call.done() and next(_cancelled) < _MOST_CANCELLED:
        call.cancel()


def _json(value: object) -> bytes:
    """Settings arrive checked, so only a position can be at fault."""
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError as cause:
        raise InvalidInputError("bad_json", f"position: {cause}", field="position") from None


def _text(text: str) -> str:
    # JSON can carry half a surrogate pair, which protobuf refuses.
    return text.encode(errors="replace").decode()
