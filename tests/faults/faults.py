"""The faults. Each is a context manager that does the harm on entry and mends it on exit."""

import asyncio
import contextlib
from functools import partial

from tests.faults.deployment import RESERVE_MEBIBYTES
from tests.faults.elections import Election
from tests.support.small_disk import MIB
from tests.support.waiting import PATIENCE, eventually
from yatzy_table.streams import TIMER_STREAM, table_stream


async def _target(name, deployment, tables, chooser):
    if name == "stream leader":
        stream = table_stream(chooser.choice(tables).ledger.shard)
        return await eventually(lambda: asyncio.to_thread(deployment.leader_of, stream))
    if name == "timer leader":
        find = partial(deployment.leader_of, TIMER_STREAM, consumer=True)
        return await eventually(lambda: asyncio.to_thread(find))
    parts = {
        "gateway": deployment.gateways,
        "worker": deployment.workers,
        "analysis": deployment.analyses,
    }
    return chooser.choice(parts[name])


async def _victim(name, deployment, *scene):
    process = await _target(name, deployment, *scene)
    if process in deployment.nodes:
        deployment.election = Election(deployment, process)
    return process


@contextlib.asynccontextmanager
async def _kill(name, *scene):
    process = await _victim(name, *scene)
    await asyncio.to_thread(process.kill)
    yield
    process.start(wait=False)


@contextlib.asynccontextmanager
async def _pause(name, *scene):
    process = await _victim(name, *scene)
    await asyncio.to_thread(process.pause)
    yield
    process.resume()


@contextlib.asynccontextmanager
async def _restart(name, *scene):
    process = await _victim(name, *scene)
    await asyncio.to_thread(process.stop)
    process.start(wait=False)
    yield


@contextlib.asynccontextmanager
async def _cut_sockets(deployment, tables, chooser):
    for table in tables:
        for player in table.players:
            player.cut()
    yield


@contextlib.asynccontextmanager
async def _cut_nats_connections(deployment, tables, chooser):
    for link in deployment.links:
        link.cut()
    yield


@contextlib.asynccontextmanager
async def _rolling_restart(deployment, tables, chooser):
    for process in deployment.processes:
        await asyncio.to_thread(process.stop)
        process.start(wait=False)
        await deployment.wait_until_whole()
    yield


@contextlib.asynccontextmanager
async def _kill_everything(deployment, tables, chooser):
    for process in deployment.processes:
        process.popen.kill()
    for process in deployment.processes:
        await asyncio.to_thread(process.popen.wait)
        process.start(wait=False)
    yield


@contextlib.asynccontextmanager
async def _fill_one_disk(deployment, *scene):
    async with _full_disks([await _target("stream leader", deployment, *scene)]):
        yield


@contextlib.asynccontextmanager
async def _full_disks(nodes, warning=RESERVE_MEBIBYTES * MIB // 2):
    """The last `warning` bytes are filled only once the node has stopped by itself. As on
    Kubernetes it is then started again, with room or without."""

    def fill(node):
        node.disk.fill(leaving=warning)
        node.popen.wait(PATIENCE)
        node.disk.fill()
        node.start(wait=False)

    await asyncio.gather(*(asyncio.to_thread(fill, node) for node in nodes))
    yield
    for node in nodes:
        node.disk.make_room()


FAULTS = {
    f"{verb} {name}": partial(fault, name)
    for name in ("gateway", "worker", "analysis", "stream leader", "timer leader")
    for verb, fault in (("kill", _kill), ("pause", _pause), ("restart", _restart))
} | {
    "cut sockets": _cut_sockets,
    "cut NATS connections": _cut_nats_connections,
    "fill one disk": _fill_one_disk,
    "fill every disk": lambda deployment, *_: _full_disks(deployment.nodes),
    "rolling restart": _rolling_restart,
    "kill everything": _kill_everything,
}
# NATS can lose moves to this one, so it is struck only when named.
SUDDEN_FILL = "fill every disk at once"
FAULTS[SUDDEN_FILL] = lambda deployment, *_: _full_disks(deployment.nodes, warning=0)
