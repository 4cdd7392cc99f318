"""What AnalyzeStream promises, however far it reads ahead."""

import asyncio
import queue

import grpc
import pytest

from tests.services.analysis.calls import metric, position, refusal
from tests.support.waiting import PATIENCE, wait_until
from yatzy.v1 import analysis_pb2 as pb
from yatzy_analysis.inbox import Inbox

# Those with a total go to the coach, and the others take the short cut.
POSITIONS = [
    position(dice=f"{11111 + n % 6 + n // 6 % 6 * 10}", total=None if n % 7 else 150)
    for n in range(100)
]
REQUESTS = [pb.AnalyzeStreamRequest(position=each) for each in POSITIONS]


@pytest.fixture
def expected(stub):
    return list(stub.AnalyzeBatch(pb.AnalyzeBatchRequest(positions=POSITIONS)).analyses)


def test_a_client_that_waits_for_each_answer_gets_it(stub, expected):
    outbox = queue.SimpleQueue()
    answers = stub.AnalyzeStream(iter(outbox.get, None), timeout=PATIENCE)
    for request, analysis in zip(REQUESTS[:10], expected, strict=False):
        outbox.put(request)
        assert next(answers).analysis == analysis
    outbox.put(None)
    assert list(answers) == []


def test_a_request_with_several_positions_gets_one_answer_in_its_place(stub, expected):
    several = pb.AnalyzeStreamRequest(positions=POSITIONS[1:-1])
    first, middle, last = stub.AnalyzeStream(iter([REQUESTS[0], several, REQUESTS[-1]]))
    assert [first.analysis, *middle.analyses, last.analysis] == expected


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"position": position(dice="33357")}, "position.dice"),
        ({}, "position.open"),
        ({"positions": [position(), position(upper=200)]}, "positions[1].upper"),
        ({"positions": [position()], "position": position()}, "positions"),
        ({"positions": [position()] * 2001}, "positions"),
    ],
)
def test_a_bad_request_ends_it_after_every_earlier_answer(stub, expected, bad, field):
    answers = stub.AnalyzeStream(iter([*REQUESTS, pb.AnalyzeStreamRequest(**bad), *REQUESTS]))
    assert [next(answers).analysis for _ in REQUESTS] == expected
    code, _, bad_request = refusal(lambda: next(answers))
    assert (code, bad_request.field_violations[0].field) == (
        grpc.StatusCode.INVALID_ARGUMENT,
        field,
    )


def test_bytes_that_are_no_request_end_it_in_their_turn(analysis_service, channel_to):
    call = channel_to(analysis_service).stream_stream("/yatzy.v1.AnalysisService/AnalyzeStream")
    answers = call(iter([*(each.SerializeToString() for each in REQUESTS), b"\xff"]))
    assert all(next(answers) for _ in REQUESTS)
    with pytest.raises(grpc.RpcError):
        next(answers)


def test_a_cancelled_stream_ends_in_the_service(analysis_service, stub):
    def ended():
        method = "AnalysisService.AnalyzeStream"
        return metric(analysis_service, "yatzy_analysis_call_seconds_count", method=method)

    before, answers = ended(), stub.AnalyzeStream(iter(lambda: REQUESTS[1], None))
    next(answers)
    answers.cancel()
    wait_until(lambda: ended() > before, "the stream to end")


@pytest.mark.parametrize(("length", "most"), [(10, 32), (40_000, 2)])
async def test_reading_stops_until_the_requests_are_taken(length, most):
    class Flood:
        reads = 0

        async def read(self):
            self.reads += 1
            await asyncio.sleep(0)
            return pb.AnalyzeStreamRequest(position={"json": " " * length})

    with Inbox(flood := Flood()) as inbox:
        for runs in (1, 2):
            for _ in range(200):
                await asyncio.sleep(0)
            assert flood.reads == runs * most
            assert len(await inbox.take()) == most
