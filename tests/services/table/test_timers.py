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


async def hand_the_turn_to_a_computer(table):
    await table.send("Åse", "add_bot", player="naive")
    await table.send("Åse", "set_pace", pace="fast")
    await table.move("Åse", "start")
    await table.play_while_on_turn("Åse")


async def stored_timers(client):
    return (await client.jetstream().stream_info(TIMER_STREAM)).state.messages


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

    async def settled():
        return await stored_timers(client) == 0

    await eventually(settled, "the timer to be settled")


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
