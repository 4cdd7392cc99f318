"""Many askers, impatient ones, and too many."""

import threading

import grpc
import pytest

from tests.services.analysis.calls import metric, position, refusal
from tests.support.processes import Part
from tests.support.waiting import PATIENCE, wait_until
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceStub

ENDLESS = pb.SimulateRequest(rules="maxi", player="one-step", games=1_000_000)


@pytest.fixture
def start(running, channel_to, tmp_path):
    def start_service(**settings):
        service = running(Part("analysis", cache=tmp_path, **settings))
        return service, AnalysisServiceStub(channel_to(service))

    return start_service


def test_rules_are_solved_once_however_many_ask_and_whoever_gives_up(start):
    service, stub = start()
    request = pb.SolveRequest(rules="kniffel")
    impatient = stub.Solve.future(request, timeout=0.05)
    answers = [stub.Solve.future(request) for _ in range(20)]
    assert impatient.code() == grpc.StatusCode.DEADLINE_EXCEEDED
    assert len({answer.result().expected_score for answer in answers}) == 1
    assert metric(service, "yatzy_solves_total") == 1


def test_a_flood_of_new_rules_is_refused_while_solved_ones_are_answered(start):
    _, stub = start(analysis_queue=8)
    known = pb.AnalyzeRequest(position=position(rules="kniffel"))
    expected = stub.Analyze(known)
    flood = [
        stub.Solve.future(pb.SolveRequest(settings={"bonus": str(bonus)})) for bonus in range(40)
    ]
    refused = wait_until(lambda: next((it for it in flood if it.done() and it.exception()), None))
    assert refused.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
    assert stub.Analyze(known) == expected
    assert not all(call.done() for call in flood)


@pytest.mark.parametrize("ending", ["deadline", "cancellation"])
def test_work_stops_when_its_call_ends(start, ending):
    """Simulations take turns, so the second would wait minutes behind one that went on."""
    service, stub = start()
    endless = stub.Simulate.future(ENDLESS, timeout=1 if ending == "deadline" else None)
    if ending == "cancellation":
        with pytest.raises(grpc.FutureTimeoutError):
            endless.result(timeout=1)
        endless.cancel()
    wait_until(lambda: metric(service, "yatzy_analysis_calls_total", code="CANCELLED"))
    short = stub.Simulate(pb.SimulateRequest(player="naive", games=10), timeout=PATIENCE / 3)
    assert sum(short.histogram.values()) == 10


def test_one_stream_too_many_is_refused(start):
    _, stub = start(analysis_queue=1)
    request, done = pb.AnalyzeStreamRequest(position=position(rules="kniffel")), threading.Event()

    def kept_open():
        yield request
        done.wait(PATIENCE)

    first = stub.AnalyzeStream(kept_open())
    next(first)
    code, info, _ = refusal(lambda: next(stub.AnalyzeStream(iter([request]))))
    done.set()
    assert (code, info.reason) == (grpc.StatusCode.RESOURCE_EXHAUSTED, "ANALYSIS_BUSY")
    assert list(first) == []
    assert len(list(stub.AnalyzeStream(iter([request])))) == 1


def test_a_large_table_is_built_in_the_background_and_carries_on_after_a_restart(start, tmp_path):
    service, stub = start(large_tables="maxi")

    def progress():
        code, info, _ = refusal(lambda: stub.Solve(pb.SolveRequest(rules="maxi")))
        assert (code, info.reason) == (grpc.StatusCode.UNAVAILABLE, "NOT_READY")
        return float(info.metadata["progress"])

    wait_until(progress)
    endgame = position(rules="maxi", dice="333556", upper=50, rolls_left=4)
    assert stub.Analyze(pb.AnalyzeRequest(position=endgame)).analysis.moves
    [partial] = wait_until(lambda: list(tmp_path.glob("tables/large-*.partial")))
    assert service.stop() == 0
    kept = partial.read_bytes()

    _, stub = start(large_tables="maxi")
    wait_until(progress)
    assert partial.read_bytes().startswith(kept)
