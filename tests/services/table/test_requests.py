import asyncio
import logging
import os

import pytest

from tests.services.table.caller import Caller, refused
from tests.support.waiting import eventually
from yatzy.record import read_record, verify
from yatzy.table import commands
from yatzy.table.change import FORMAT, SystemInputs
from yatzy.table.codes import code_for
from yatzy.table.log import log_entries
from yatzy.table.refusals import RefusalError
from yatzy.table.subjects import REQUESTS, events_subject
from yatzy.table.tokens import hash_token
from yatzy.v1.table_pb2 import TableEvent
from yatzy.v1.table_requests_pb2 import OpenTable, TableReply
from yatzy_runtime.clock import now
from yatzy_table.past import event_reader, history
from yatzy_table.store import EventStore


async def listen(client, code):
    events = []

    async def hear(message):
        events.append(TableEvent.FromString(message.data))

    await client.subscribe(events_subject(code), cb=hear)
    await client.flush()
    return events


async def test_a_move_sent_many_times_through_two_workers_counts_once(table, client, start_worker):
    await start_worker()
    events = await listen(client, table.code)
    await table.move("Åse", "start")
    for number, move in enumerate(["roll", "hold none", "hold none"]):
        copies = [table.move("Åse", move, id=str(number), version=2 + number) for _ in range(12)]
        answers = await asyncio.gather(*copies)
        assert all(answer == answers[0] for answer in answers)
    await eventually(lambda: len(events) >= 4)
    assert [event.table.version for event in events] == [2, 3, 4, 5]
    assert (await table.view())["version"] == 5


async def test_of_rival_moves_on_one_version_exactly_one_is_stored(table, start_worker):
    await start_worker()
    await table.move("Åse", "start")
    seen = await table.move("Åse", "roll")
    rivals = [table.move("Åse", move, version=seen["version"]) for move in seen["legal"]]
    answers = await asyncio.gather(*rivals, return_exceptions=True)
    outcomes = [getattr(answer, "code", "stored") for answer in answers]
    assert sorted(outcomes) == ["stale_version"] * (len(rivals) - 1) + ["stored"]


async def test_a_whole_game_through_workers_with_stale_caches_has_a_record(table, start_worker):
    await start_worker(cached_tables=1)
    with refused("no_record"):
        await table.document("Åse", record={})
    await table.move("Åse", "start")
    finished = await table.play_while_on_turn("Åse")
    await table.move("Åse", "start")
    record = read_record(await table.document("Åse", record={}))
    verify(record)
    assert record.players[0].total == finished["players"][0]["total"]
    with refused("wrong_token"):
        await table.document("a stranger", record={})


async def test_the_log_is_whole_page_by_page_in_both_directions(table, client, monkeypatch):
    monkeypatch.setattr(history, "EVENTS_A_PAGE", 7)
    events = await listen(client, table.code)
    await table.move("Åse", "start")
    version = (await table.play_while_on_turn("Åse"))["version"]
    await eventually(lambda: len(events) == version - 1)
    told = [entry for event in events for entry in log_entries(event)]

    page = await table.document("Åse", log={})
    backwards = page["entries"]
    while page["more"]:
        page = await table.document("Åse", log={"before": backwards[0]["version"]})
        backwards = page["entries"] + backwards
    assert (backwards[0]["kind"], backwards[1:]) == ("opened", told)

    forwards, page = backwards[:1], {"more": True}
    while page["more"]:
        page = await table.document("Åse", log={"after": forwards[-1]["version"]})
        forwards += page["entries"]
    assert forwards == backwards
    for beyond in ({"after": 2**64 - 1}, {"before": 0}):
        assert await table.document("Åse", log=beyond) == {"entries": [], "more": False}


async def test_opening_again_finds_the_same_table_and_passes_over_a_code_in_use(table, client):
    taken = code_for(hash_token("Bo"), 0)
    other = commands.open_table(
        taken, b"x", OpenTable(name="X", rules="yatzy"), SystemInputs(now(), os.urandom)
    )
    await EventStore(client).append(other, after=0)
    first, second = await Caller(client).open("Bo"), await Caller(client).open("Bo")
    assert first.code == second.code != taken
    assert (await first.view("Bo"))["version"] == 1


async def test_bad_requests_are_refused_with_their_cause(table, client):
    for code in ("AAAAAA", "*", ">", "a b\r\n"):
        with refused("no_such_table"):
            await Caller(client, code).view()
    with refused("unknown_rules"):
        await Caller(client).open("Bo", rules="chess")
    with refused("bad_command"):
        await table.ask("Åse", command={"id": "1"})
    answer = await client.request(REQUESTS, b"\xff\xff", timeout=30)
    assert TableReply.FromString(answer.data).refusal.status == 422


async def test_a_request_that_no_one_waits_for_any_more_is_not_acted_on(table):
    start = table.command("move", move="start")
    with refused("too_late"):
        await table.ask("Åse", command=start, expires_at=now() - 1)
    assert (await table.view())["version"] == 1
    assert (await table.ask("Åse", command=start, expires_at=2**62)).version == 2


async def test_a_table_stored_by_a_newer_release_is_left_alone(table, client):
    store = EventStore(client)
    last = await store.last(table.code)
    last.event.format = FORMAT + 1
    await store.append(last.event, after=last.sequence)
    with refused("newer_format"):
        await table.move("Åse", "start")


async def test_past_its_limit_a_worker_refuses_at_once_and_recovers(client, start_worker):
    await start_worker(max_requests=2)
    table = await Caller(client).open()
    answers = await asyncio.gather(*(table.view() for _ in range(50)), return_exceptions=True)
    refusals = [(each.status, each.code) for each in answers if isinstance(each, RefusalError)]
    assert set(refusals) == {(503, "busy")}
    assert len(refusals) < 50
    assert (await table.move("Åse", "start"))["phase"] == "playing"


async def test_a_fault_is_logged_with_table_and_command_and_changes_nothing(table, caplog):
    caplog.set_level(logging.DEBUG, "yatzy_table")
    with pytest.MonkeyPatch.context() as patch, refused("table_fault"):
        patch.setattr("yatzy.table.playing.set_up", lambda change: 1 / 0)
        await table.move("Åse", "start", id="the-id")
    assert (await table.view())["version"] == 1
    failure = next(record for record in caplog.records if record.exc_info)
    assert (failure.table, failure.command) == (table.code, "the-id")


async def test_a_record_is_read_in_batches_and_leaves_out_all_but_the_games_steps(
    table, monkeypatch
):
    monkeypatch.setattr(event_reader, "_EVENTS_A_BATCH", 7)
    await table.move("Åse", "start")
    for seconds in range(1000, 1020):
        await table.send("Åse", "set_clock", seconds=seconds)
    finished = await table.play_while_on_turn("Åse")
    played = verify(read_record(await table.document("Åse", record={})))
    assert len(played.steps) == finished["version"] - 22


async def test_a_transfer_is_good_for_ten_minutes(table, monkeypatch):
    anyone = Caller(table.client)
    offer = {"id": b"\1", "grants": [{"code": table.code}]}
    expires_at = (await anyone.ask(offer=offer)).transfer.expires_at
    assert expires_at == pytest.approx(now() + 600_000, abs=60_000)

    monkeypatch.setattr("yatzy_table.transfers.now", lambda: expires_at + 1)

    with refused("no_such_transfer"):
        await anyone.ask("phone", claim={"id": b"\1"})


async def test_a_game_alone_begun_through_a_released_gateway_is_one_that_it_can_show(table):
    for kind in ({"move": {"move": "start"}}, {"set_rules": {"rules": "kniffel"}}):
        reply = await table.ask("Åse", command={"id": str(kind), **kind})
        assert (reply.event.step.set_up, reply.event.format) == (True, 1)
    assert (await table.send("Åse", "set_rules", rules="yatzy"))["fairness"]["current"]["scheme"]
