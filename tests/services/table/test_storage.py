import asyncio
import contextlib
import shutil
import subprocess
import sys

import httpx
import nats
import pytest

from tests.services.table.caller import Caller, refused, sweep
from tests.support.ports import free_port
from tests.support.processes import NatsServer, Part
from tests.support.small_disk import SmallDisk
from tests.support.waiting import PATIENCE, eventually, http_status
from yatzy.errors import YatzyError
from yatzy.record import read_record, verify
from yatzy_cli.serve.nats_program import find_nats_server
from yatzy_runtime.clock import now
from yatzy_table import tables
from yatzy_table.store import EventStore
from yatzy_table.streams import SHARDS, shard_of

DAY = 86_400_000


@pytest.fixture
def nats_server(running, tmp_path):
    return running(NatsServer(tmp_path / "nats", jetstream="max_file_store: 100000"))


async def has_room(client):
    with contextlib.suppress(YatzyError):
        return await Caller(client).open("Cato")


async def test_many_workers_create_the_streams_at_once(client, start_worker):
    workers = await asyncio.gather(*(start_worker() for _ in range(6)))
    assert all(worker.is_ready() for worker in workers)
    opened = [await Caller(client).open(f"Host {number}") for number in range(40)]
    assert {shard_of(table.code) for table in opened} == set(range(SHARDS))
    assert len(await client.jetstream().streams_info()) == SHARDS + 1


async def test_only_idle_tables_expire_and_a_living_one_keeps_its_whole_past(
    table, client, monkeypatch
):
    start = now()

    def on_day(day):
        monkeypatch.setattr(tables, "now", lambda: start + day * DAY)

    idle = await Caller(client).open("Bo")
    await table.move("Åse", "start")
    on_day(29)
    await table.move("Åse", "roll")
    assert (await idle.view())["version"] == 1
    on_day(58)
    with refused("no_such_table"):
        await idle.move("Bo", "start")

    store = EventStore(client)
    await sweep(client, idle_since=start + 28 * DAY)
    assert await store.last(idle.code) is None
    await table.play_while_on_turn("Åse")
    verify(read_record(await table.document("Åse", record={})))


async def test_workers_delete_idle_tables_by_themselves(client, start_worker):
    await start_worker(table_idle_days=0.5 / 86_400)
    table, store = await Caller(client).open(), EventStore(client)

    async def is_deleted():
        return await store.last(table.code) is None

    await eventually(is_deleted)
    assert [await store.claim("job") for _ in range(2)] == [True, False]


async def test_full_storage_refuses_moves_keeps_old_games_and_recovers(table, client, nats_server):
    idle = await Caller(client).open("Bo")
    await idle.move("Bo", "start")
    await idle.play_while_on_turn("Bo")
    record = await idle.document("Bo", record={})
    await asyncio.sleep(0.01)
    idle_since = now()
    with refused("storage_full"):
        for seconds in range(10, 1000):
            accepted = await table.send("Åse", "set_clock", seconds=seconds)
    assert (await table.view())["version"] == accepted["version"]
    assert (await idle.document("Bo", log={"after": 0}))["entries"][0]["kind"] == "opened"
    verify(read_record(record))

    await sweep(client, idle_since)
    if not find_nats_server().can_sync_writes:
        # Version 2.9.10 counts purged messages against its limit until it is started again.
        nats_server.stop()
        nats_server.start()
    await eventually(lambda: has_room(client))
    assert (await table.move("Åse", "start"))["phase"] == "playing"


async def test_workers_stop_at_their_own_limit_and_go_on_when_there_is_room(
    client, start_worker, monkeypatch
):
    monkeypatch.setattr("yatzy_table.worker._CHECK_SECONDS", 0.25)
    await start_worker(storage_gb=10_000 / 1e9)
    table = await Caller(client).open()
    with refused("storage_full"):
        for seconds in range(10, 1000):
            accepted = await table.send("Åse", "set_clock", seconds=seconds)
            await asyncio.sleep(0.005)
    assert (await table.view())["version"] == accepted["version"]

    await sweep(client, now() + 1)
    assert await eventually(lambda: has_room(client))


async def test_a_worker_outlives_nats_says_so_and_drains_on_sigterm(nats_server, client, running):
    worker = running(Part("worker", nats_url=nats_server.url))
    table = await Caller(client).open()
    await table.move("Åse", "start")
    before = await table.move("Åse", "roll")

    nats_server.kill()
    await eventually(lambda: not worker.is_ready())
    assert http_status(f"{worker.url}/healthz") == 200
    nats_server.start()
    await eventually(worker.is_ready)
    assert await table.view("Åse") == before

    nats_server.kill()
    shutil.rmtree(nats_server.folder / "jetstream")
    nats_server.start()
    with refused("no_such_table"):
        await table.move("Åse", "hold none")

    await table.open()
    asked = [asyncio.create_task(table.ask_once(read={})) for _ in range(100)]
    await asked[0]
    await client.flush()
    worker.popen.terminate()
    assert len(await asyncio.gather(*asked)) == 100
    assert worker.popen.wait(PATIENCE) == 0


def test_a_worker_that_still_waits_for_nats_ends_on_sigterm():
    worker = Part("worker", nats_url=f"nats://127.0.0.1:{free_port()}")
    worker.is_ready = lambda: "NATS error" in worker.output
    with worker:
        assert worker.stop() == 0
        assert "Traceback" not in worker.output


def test_replicas_without_a_cluster_get_one_line(nats_server, monkeypatch):
    monkeypatch.setenv("YATZY_NATS_URL", nats_server.url)
    monkeypatch.setenv("YATZY_STREAM_REPLICAS", "3")
    command = [sys.executable, "-m", "yatzy_table"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 2
    assert ended.stderr.endswith("3 needs a NATS cluster; one server takes 1\n")


async def test_a_server_that_takes_no_writes_is_named_until_it_is_restarted(running, tmp_path):
    """A worker that cannot see the disk, as in a container."""
    disk = running(SmallDisk(tmp_path / "disk", 8))
    server = running(NatsServer(tmp_path / "small", disk=disk))
    worker = running(Part("worker", nats_url=server.url))
    async with await nats.connect(server.url, reconnect_time_wait=0.1) as client:
        table = await Caller(client).open()
        await table.move("Åse", "start")
        disk.fill()
        with refused("storage_full"):
            await table.play_while_on_turn("Åse")
        before = await table.view("Åse")

        ready = await asyncio.to_thread(httpx.get, f"{worker.url}/readyz")
        assert (ready.status_code, "NATS has found its disk" in ready.text) == (503, True)
        assert http_status(f"{worker.url}/readyz?for=reading") == 200

        disk.make_room()
        server.kill()
        server.start()
        await eventually(worker.is_ready)
        assert await table.view("Åse") == before
        assert (await table.play_while_on_turn("Åse"))["phase"] == "finished"


async def test_a_clock_that_ran_out_on_a_full_disk_takes_no_turn_at_once(
    running, client, start_worker, tmp_path, monkeypatch
):
    monkeypatch.setattr("yatzy.table.limits.CLOCK_SECONDS", range(1, 10))
    disk = running(SmallDisk(tmp_path / "disk", 8))
    await start_worker(storage_folder=disk.folder)
    table = await Caller(client).open()
    await table.send("Åse", "set_clock", seconds=3)
    deadline = (await table.move("Åse", "start"))["clock"]["deadline"]
    disk.fill()
    await eventually(lambda: now() > deadline + 1000)

    disk.make_room()
    room_at = now()

    await table.sees(lambda seen: seen["dice"], "the clock to run out")
    log = (await table.document("Åse", log={}))["entries"]
    assert next(each["at"] for each in log if each["kind"] == "time_up") > room_at + 2000
