import asyncio

import pytest

from tests.services.table.caller import Caller
from tests.support.processes import Part
from tests.support.waiting import eventually
from yatzy.advice.errors import AnalysisUnavailableError
from yatzy.table.computer_turns import ComputerTurn
from yatzy.v1.table_pb2 import Table
from yatzy_runtime.clock import now
from yatzy_table.computers import Computers
from yatzy_table.store import EventStore
from yatzy_table.streams import TIMER_STREAM
from yatzy_table.tables import Tables


async def hand_the_turn_to_a_computer(table):
    await table.send("Åse", "add_bot", player="naive")
    await table.send("Åse", "set_pace", pace="fast")
    await table.move("Åse", "start")
    await table.play_while_on_turn("Åse")


async def timers_settle_at(client, count):
    async def settled():
        return (await client.jetstream().stream_info(TIMER_STREAM)).state.messages == count

    await eventually(settled, f"{count} timers to be left")


async def test_a_computer_waits_out_an_outage_and_survives_its_workers_death(
    nats_server, client, running, start_worker, analysis_service
):
    doomed = running(Part("worker", nats_url=nats_server.url, log_level="debug"))
    table = await Caller(client).open()
    await hand_the_turn_to_a_computer(table)
    await eventually(lambda: "computer waits" in doomed.output)
    stalled = await table.view()
    assert (stalled["turn"], stalled["game"]["rolls_made"]) == (1, 1)
    doomed.kill()

    await start_worker(analysis_address=analysis_service.address)
    await table.sees(lambda seen: seen["turn"] == 0, "the computer to finish its turn")
    log = (await table.document("Åse", log={}))["entries"]
    rolls = [entry for entry in log if entry["kind"] == "rolled" and entry["seat"] == 1]
    assert rolls[0]["dice"] == stalled["dice"]
    await timers_settle_at(client, 0)


async def test_reading_a_table_mends_a_lost_timer(table, client, monkeypatch):
    monkeypatch.setattr("yatzy.table.limits.CLOCK_SECONDS", range(1, 10))
    monkeypatch.setattr("yatzy_table.tables._OVERDUE_SECONDS", 1)
    await table.send("Åse", "set_clock", seconds=2)
    await table.move("Åse", "start")
    await client.jetstream().purge_stream(TIMER_STREAM)
    await table.sees(lambda seen: seen["dice"], "the clock to run out")


async def test_a_read_does_not_wait_for_the_mending(table, monkeypatch):
    may_end = asyncio.Event()
    monkeypatch.setattr(Tables, "mend_timer", lambda *_: may_end.wait())
    try:
        assert (await table.view())["code"] == table.code
    finally:
        may_end.set()


async def test_many_reads_of_an_overdue_table_add_one_timer(table, client):
    tables = Tables(EventStore(client), idle_seconds=60, cache_size=1)
    # At a version yet to come, so that its timer stays.
    overdue = Table(code=table.code, version=99, timer_id=1, due_at=now() - 50_000)
    await tables.mend_timer(Table(code=table.code))
    await tables.mend_timer(Table(code=table.code, version=99, timer_id=2, due_at=now()))
    await timers_settle_at(client, 0)
    for _ in range(5):
        await tables.mend_timer(overdue)
    await timers_settle_at(client, 1)


async def test_the_clock_fires_past_a_thousand_sleeping_timers(table, client, monkeypatch):
    store = EventStore(client)
    sleeper = Table(code=table.code, version=1, timer_id=1, due_at=now() + 3_600_000)
    for _ in range(11):
        await asyncio.gather(*(store.set_timer(sleeper) for _ in range(100)))
    monkeypatch.setattr("yatzy.table.limits.CLOCK_SECONDS", range(1, 10))
    await table.send("Åse", "set_clock", seconds=1)
    await table.move("Åse", "start")
    await table.sees(lambda seen: seen["dice"], "the clock to run out")
    log = (await table.document("Åse", log={}))["entries"]
    assert [(entry["kind"], entry.get("by")) for entry in log[-2:]] == [
        ("time_up", None),
        ("rolled", "clock"),
    ]


async def test_a_timer_wakes_while_others_keep_being_put_to_sleep(table, client):
    store = EventStore(client)
    sleeper = Table(code=table.code, version=1, timer_id=1, due_at=now() + 3_600_000)
    await table.send("Åse", "set_pace", pace="fast")
    await table.send("Åse", "stand_in", name="Åse")
    await table.move("Åse", "start")

    for _ in range(3000):
        await store.set_timer(sleeper)
        if (await table.view())["dice"]:
            break
    else:
        pytest.fail("the stand-in never rolled")


async def test_a_timer_waits_for_an_event_that_is_held_up(table, monkeypatch):
    await table.send("Åse", "set_pace", pace="fast")
    await table.send("Åse", "stand_in", name="Åse")
    append, last, looks = EventStore.append, EventStore.last, []

    async def counted_last(store, code):
        looks.append(code)
        return await last(store, code)

    async def held_up(store, event, after):
        await eventually(lambda: len(looks) >= 2, "the timer to come too early, twice")
        return await append(store, event, after)

    monkeypatch.setattr(EventStore, "last", counted_last)
    monkeypatch.setattr(EventStore, "append", held_up)
    await table.move("Åse", "start")
    await table.sees(lambda seen: seen["dice"], "the stand-in to roll")


async def test_a_player_whose_table_is_being_built_gives_way_to_a_weaker_one():
    class StillBuilding:
        async def choose_move(self, position, player, seed):
            if player == "optimal":
                raise AnalysisUnavailableError("not_ready", "still solving")
            return f"by {player}"

    turn = ComputerTurn(1, 1, "", ["by yardstick", "by naive"], {}, ("optimal", "yardstick"))
    assert await Computers(StillBuilding()).choose(turn, "ACDEFH") == ("by yardstick", False)
