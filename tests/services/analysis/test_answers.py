"""Each call of the analysis service, over real gRPC."""

import json
import subprocess
import sys

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

import yatzy
from tests.advice.games import SHEET_POSITIONS, play
from tests.services.analysis.calls import position, refusal
from yatzy.v1 import analysis_pb2 as pb

PLAIN = [line for line in SHEET_POSITIONS if not line.get("settings")]


def message(line):
    fields = ("rules", "open", "upper", "dice", "rolls_left", "yatzy_scored")
    return pb.Position(**{field: line.get(field) for field in fields})


def values(analysis):
    return dict(zip(analysis.moves, analysis.values, strict=True))


def test_singly_in_a_batch_and_in_a_stream_it_gives_the_reference_values(stub):
    positions = list(map(message, PLAIN))
    singly = [stub.Analyze(pb.AnalyzeRequest(position=each)).analysis for each in positions]
    batch = stub.AnalyzeBatch(pb.AnalyzeBatchRequest(positions=positions)).analyses
    stream = stub.AnalyzeStream(pb.AnalyzeStreamRequest(position=each) for each in positions)
    assert singly == list(batch) == [answer.analysis for answer in stream]
    assert len(singly) > 100
    for analysis, line in zip(singly, PLAIN, strict=True):
        assert values(analysis) == pytest.approx(line["moves"], abs=1e-8)


@pytest.mark.parametrize(
    "given",
    [
        {"rules": "ten-thousand", "dice": "115234", "turn_points": 300},
        {
            "rules": "maxi",
            "open": ["tower", "yatzy"],
            "upper": 84,
            "dice": "333556",
            "rolls_left": 7,
        },
    ],
    ids=lambda given: given["rules"],
)
def test_any_game_can_be_asked_about_in_json(stub, given):
    answer = stub.Analyze(pb.AnalyzeRequest(position=pb.Position(json=json.dumps(given))))
    assert values(answer.analysis) == yatzy.move_values(given)


def test_solve_distribution_and_simulate_agree(stub):
    rules = {"rules": "Yatzy", "settings": {"order": "forced"}}
    optimum = stub.Solve(pb.SolveRequest(**rules)).expected_score
    assert optimum == yatzy.solve(settings={"order": "forced"})
    exact = stub.GetDistribution(pb.GetDistributionRequest(**rules))
    assert (exact.mean, sum(exact.chances)) == pytest.approx((optimum, 1))
    played = stub.Simulate(pb.SimulateRequest(**rules, games=4000, seed=1))
    assert (sum(played.histogram.values()), played.unit, exact.unit) == (4000, "points", "points")
    assert played.mean == pytest.approx(optimum, abs=4 * exact.sd / 4000**0.5)


def test_a_review_is_the_librarys(stub):
    record = json.dumps(play(["naive", "optimal"], seed=1).to_json()).encode()
    answer = stub.Review(pb.ReviewRequest(record_json=record))
    assert json.loads(answer.review_json) == json.loads(json.dumps(yatzy.review(record)))
    naive, optimal = answer.players
    assert naive.total == pytest.approx(naive.par + naive.luck - naive.loss)
    assert any(choice.mark for choice in naive.choices)
    assert optimal.loss == 0
    code, info, _ = refusal(lambda: stub.Review(pb.ReviewRequest(record_json=record[:-40])))
    assert code == grpc.StatusCode.INVALID_ARGUMENT, info


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"dice": "33357"}, "dice", "7"),
        ({"dice": "3335"}, "dice", "5 dice"),
        ({"open": ["fives", "bingo"]}, "open", "bingo"),
        ({"open": ["fives", "Femmere"]}, "open", "twice"),
        ({"open": []}, "open", "full"),
        ({"upper": 200}, "upper", "the most is 80"),
        ({"rolls_left": 3}, "rolls_left", "0 to 2"),
        ({"rules": "poker"}, "rules", "kniffel"),
        ({"settings": {"colour": "red"}}, "settings", "colour"),
        ({"json": "{}"}, "json", "not both"),
    ],
)
def test_a_bad_position_names_the_field_and_the_cause(stub, fields, field, cause):
    batch = pb.AnalyzeBatchRequest(positions=[position(), position(**fields)])
    code, _, bad_request = refusal(lambda: stub.AnalyzeBatch(batch))
    [violation] = bad_request.field_violations
    assert code == grpc.StatusCode.INVALID_ARGUMENT
    assert violation.field.startswith(f"positions[1].{field}")
    assert cause in violation.description


@pytest.mark.parametrize(
    ("method", "sent", "reason"),
    [
        ("AnalyzeBatch", pb.AnalyzeBatchRequest(positions=[position()] * 2001), "TOO_LARGE"),
        ("Analyze", pb.AnalyzeRequest(position={"json": "[" * 70_000}), "TOO_LARGE"),
        ("Analyze", pb.AnalyzeRequest(position={"json": "[" * 60_000}), "BAD_JSON"),
        ("Simulate", pb.SimulateRequest(games=1_000_001), "BAD_GAMES"),
        ("Solve", pb.SolveRequest(rules="maxi"), "NOT_OFFERED"),
        ("Solve", pb.SolveRequest(rules="sixty-six"), "NOT_OFFERED"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_past_a_limit_is_refused(stub, method, sent, reason):
    assert refusal(lambda: getattr(stub, method)(sent))[1].reason == reason


def test_health_checks_and_reflection(analysis_service, channel_to):
    channel, name = channel_to(analysis_service), "yatzy.v1.AnalysisService"
    health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=name))
    assert health.status == health.SERVING
    described = ProtoReflectionDescriptorDatabase(channel)
    assert name in described.get_services()
    assert described.FindFileContainingSymbol(name).service[0].method[0].name == "Analyze"


def test_the_example_client(analysis_service):
    def run(dice):
        command = [sys.executable, "examples/grpc_client.py", analysis_service.address, dice]
        return subprocess.run(command, capture_output=True, text=True)

    expected = yatzy.advise("33355", rolls_left=1, open=["fives", "full_house", "yatzy"], upper=43)
    move, value = next(iter(expected.items()))
    assert run("33355").stdout.splitlines()[0] == f"{move}: {value:.2f}"
    assert "INVALID_ARGUMENT: position.dice" in run("3335").stderr
