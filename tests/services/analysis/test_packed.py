"""AnalyzePacked, held to what the calls for one position say."""

import json
import random
import re
import subprocess
import sys
import threading
from itertools import islice
from pathlib import Path

import grpc
import numpy as np
import pytest

import yatzy
from tests.services.analysis.calls import refusal
from tests.support.waiting import PATIENCE
from yatzy.advice.engine import Engine
from yatzy.advice.jobs import Asker, Pace, Rank
from yatzy.advice.sheet.rows import COLUMNS, check_rows
from yatzy.errors import InvalidInputError
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import RULE_SETS, sheet_rules
from yatzy.solver.encoding import move_names
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceStub, add_AnalysisServiceServicer_to_server
from yatzy_analysis.analysis_service import AnalysisService
from yatzy_analysis.packed import LARGEST_PACKED_BATCH

# Fives and Yatzy are open.
GOOD = {"open": 1 << 4 | 1 << 14, "upper": 43, "dice": 33355, "rolls_left": 1, "yatzy_scored": 0}


def random_row(rules, whim, among):
    boxes = whim.getrandbits(len(rules.boxes)) & among or among
    return {
        "open": boxes,
        "upper": whim.choice(sorted(rules.possible_upper_sums(boxes))),
        "dice": int("".join(whim.choices(whim.choice(["123456", "4"]), k=rules.dice_count))),
        "rolls_left": whim.randint(0, 2 + rules.most_saved(boxes)),
        "yatzy_scored": whim.random() < 0.5 and not boxes >> rules.yatzy_box & 1,
    }


def packed(rows, **fields):
    columns = {name: [row[name] for row in rows] for name in COLUMNS}
    columns["yatzy_scored"] = list(map(bool, columns["yatzy_scored"]))
    return pb.AnalyzePackedRequest(**columns | fields)


def unpacked(answer):
    names = (answer.move_names[move] for move in answer.moves)
    pairs = zip(names, answer.values, strict=True)
    return [list(islice(pairs, count)) for count in answer.move_counts]


@pytest.mark.parametrize(
    ("name", "settings", "among"),
    [
        ("Yatzy", {"order": "forced"}, 2**15 - 1),
        ("yahtzee-hasbro", {}, 2**13 - 1),
        ("maxi", {}, 0b1100_0000_0000_0001_0010),
    ],
)
def test_it_gives_the_very_moves_and_values_of_the_other_calls(stub, name, settings, among):
    rules, whim = sheet_rules(name, settings), random.Random(0)
    listed = stub.ListRuleSets(pb.ListRuleSetsRequest()).rule_sets
    boxes = next(each.boxes for each in listed if each.name == rules.name)
    rows, game = (
        [random_row(rules, whim, among) for _ in range(520)],
        {"rules": name, "settings": settings},
    )
    spelled = [
        game
        | row
        | {"open": [box for bit, box in enumerate(boxes) if row["open"] >> bit & 1]}
        | {"dice": str(row["dice"])}
        for row in rows
    ]

    answer = stub.AnalyzePacked(packed(rows, **game))
    best_two = stub.AnalyzePacked(packed(rows, **game, most_moves=2))

    # The fields take a short cut, and JSON goes to the coach.
    for positions in (spelled, [{"json": json.dumps(each)} for each in spelled]):
        analyses = stub.AnalyzeBatch(pb.AnalyzeBatchRequest(positions=positions)).analyses
        assert unpacked(answer) == [list(zip(it.moves, it.values, strict=True)) for it in analyses]
        assert {(it.unit, it.exact) for it in analyses} == {(answer.unit, True)}
    assert unpacked(best_two) == [moves[:2] for moves in unpacked(answer)]


@pytest.mark.parametrize(
    ("column", "given", "cause"),
    [
        ("open", 0, "from 1 to 32767"),
        ("open", 2**32 - 1, "from 1 to 32767"),
        ("upper", 200, "the most is 80"),
        ("upper", -1, "-1"),
        ("dice", 33357, "1 to 6, not '7'"),
        ("dice", 3335, "5 dice"),
        ("dice", -33355, "-33355"),
        ("dice", 2**31 - 1, "1 to 6"),
        ("rolls_left", 3, "0 to 2"),
        ("yatzy_scored", True, "is open"),
    ],
)
def test_the_first_bad_position_is_named_with_its_cause(stub, column, given, cause):
    rows = [*[GOOD] * 300, GOOD | {column: given}, GOOD | {"dice": 0}]
    code, info, bad_request = refusal(lambda: stub.AnalyzePacked(packed(rows)))
    [violation] = bad_request.field_violations
    assert (code, info.metadata["position"]) == (grpc.StatusCode.INVALID_ARGUMENT, "300")
    assert violation.field == f"{column}[300]"
    assert cause in violation.description


@pytest.mark.parametrize("name", ["yatzy", "kniffel", "maxi", "maxi-no-saving"])
def test_rows_are_refused_just_where_a_position_is(name):
    def is_refused(read, *arguments):
        try:
            read(*arguments)
        except InvalidInputError:
            return True
        return False

    rules, whim = sheet_rules(name), random.Random(1)
    for _ in range(300):
        row = random_row(rules, whim, rules.all_boxes)
        row[whim.choice(COLUMNS[1:4])] += whim.choice([-200, -3, -1, 1, 3, 200])
        row["yatzy_scored"] = whim.random() < 0.2
        spelled = row | {"rules": name, "open": rules.names_in(row["open"])}
        rows = np.array([list(row.values())])
        assert is_refused(check_rows, rules, rows) == is_refused(Position.read, spelled), row


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        # The size is judged before anything else.
        (packed([GOOD] * (LARGEST_PACKED_BATCH + 1), rules="maxi"), "TOO_LARGE"),
        (packed([GOOD] * 2, dice=[33355]), "UNEVEN_COLUMNS"),
        (packed([GOOD] * 2, upper=[]), "UNEVEN_COLUMNS"),
        (packed([GOOD] * 2, yatzy_scored=[False]), "UNEVEN_COLUMNS"),
        (packed([GOOD], rules="ten-thousand"), "NOT_OFFERED"),
        (packed([GOOD], rules="maxi", open=[2**20 - 1], upper=[0], dice=[333556]), "NOT_OFFERED"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_request_that_cannot_be_answered_is_refused(stub, sent, reason):
    assert refusal(lambda: stub.AnalyzePacked(sent))[1].reason == reason


@pytest.mark.parametrize("count", [0, 1, LARGEST_PACKED_BATCH])
def test_any_count_up_to_the_limit_is_answered(stub, count):
    answer = stub.AnalyzePacked(packed([GOOD] * count, yatzy_scored=[]))
    assert (len(answer.move_counts), len(answer.values)) == (count, sum(answer.move_counts))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_longest_answer_fits_a_clients_usual_limit(rules):
    names, count = move_names(rules), len(rules.boxes) + 2**rules.dice_count - 1
    shared = pb.AnalyzePackedResponse(move_names=names, unit="points").ByteSize()
    last_moves = {"moves": [len(names) - 1] * count, "values": [1] * count}
    one = pb.AnalyzePackedResponse(move_counts=[count], **last_moves).ByteSize()
    # A column has one tag and one length, however many positions there are.
    heads_of_one, heads_of_all = 7, 15
    assert shared + heads_of_all + (one - heads_of_one) * LARGEST_PACKED_BATCH <= 4 * 2**20


async def test_it_waits_while_a_table_is_advised():
    engine, advised, server = Engine(), threading.Event(), grpc.aio.server()
    add_AnalysisServiceServicer_to_server(AnalysisService(engine, 8), server)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        async with grpc.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
            ask = AnalysisServiceStub(channel).AnalyzePacked
            expected = await ask(packed([GOOD]))
            engine.scheduler.submit(lambda _: advised.wait(PATIENCE), Asker(Rank.TABLE), Pace.QUICK)
            with pytest.raises(grpc.RpcError, match="DEADLINE_EXCEEDED"):
                await ask(packed([GOOD]), timeout=0.2)
            advised.set()
            assert await ask(packed([GOOD])) == expected
    finally:
        advised.set()
        await server.stop(None)
        engine.scheduler.close()


def test_the_example_client(analysis_service):
    command = [sys.executable, "examples/grpc_packed_client.py", analysis_service.address]
    lines = subprocess.check_output(command, text=True).splitlines()
    move, value = next(iter(yatzy.advise("33355", rolls_left=2).items()))
    assert len(lines) == 252
    assert f"33355: {move}, {value:.2f}" in lines


def test_the_documented_call_prints_what_the_page_says(stub, capsys):
    page = Path("docs/analysis-service.md").read_text()
    [code] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(code, {"analysis_pb2": pb, "service": stub})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^# (.*)", code, re.MULTILINE)
