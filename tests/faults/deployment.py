"""Three NATS nodes and two of each service, as processes on loopback."""

import asyncio
import contextlib
import json
import sys
import time
import urllib.error

from tests.faults import witnessed_worker
from tests.support.link import Link
from tests.support.ports import free_port
from tests.support.processes import NatsServer, Part, recent_nats_server
from tests.support.push_service import PushService
from tests.support.small_disk import SmallDisk
from tests.support.waiting import DIRECT_HTTP
from yatzy_runtime.push_key import new_push_key
from yatzy_table.streams import SHARDS

_CATCH_UP_SECONDS = 60
_DISK_MEBIBYTES = 1024
# As in the manifests.
RESERVE_MEBIBYTES = 256
# So short a wait that an undo and a computer's move now and then meet.
_WORKER = {"stream_replicas": 3, "undo_seconds": 0.3}


@contextlib.contextmanager
def deployment_for(faults, folder):
    """On disks in memory if some are to be filled."""
    with contextlib.ExitStack() as stack:
        if not any(name.startswith("fill") for name in faults):
            yield Deployment(folder)
            return
        disks = [SmallDisk(folder / f"disk-{number}", _DISK_MEBIBYTES) for number in range(3)]
        yield Deployment(folder, list(map(stack.enter_context, disks)))


class Deployment:
    def __init__(self, folder, disks=(None, None, None)):
        """`disks` are SmallDisks, for the faults that fill them."""
        route_ports = [free_port() for _ in range(3)]
        routes = ", ".join(f"nats://127.0.0.1:{port}" for port in route_ports)
        self.nodes = [
            NatsServer(
                folder / f"nats-{number}",
                # Unadvertised, so that the services reach the nodes through the links alone.
                f'server_name: "{number}"\nping_interval: "2s"\nping_max: 2\n'
                f"cluster {{ name: yatzy, listen: 127.0.0.1:{port}, routes: [{routes}],"
                " no_advertise: true }",
                program=recent_nats_server(),
                jetstream="sync_interval: always",
                disk=disks[number],
                reserve_mebibytes=RESERVE_MEBIBYTES if disks[number] else 0,
            )
            for number, port in enumerate(route_ports)
        ]
        self.links = [Link(node.port) for node in self.nodes]
        self.analyses = [Part("analysis") for _ in range(2)]
        common = {
            "nats_url": ",".join(f"nats://127.0.0.1:{link.port}" for link in self.links),
            "analysis_address": "ipv4:" + ",".join(part.address for part in self.analyses),
        }
        self.push_service = PushService()
        pushing = {"push_key": new_push_key(), "push_services": self.push_service.url}
        self.workers = [Part("worker", **_WORKER, **pushing, **common) for _ in range(2)]
        self.purged_events = folder / "purged"
        self.purged_events.mkdir()
        for worker in self.workers:
            worker.command = [sys.executable, "-m", witnessed_worker.__name__]
            worker.env[witnessed_worker.FOLDER_VARIABLE] = str(self.purged_events)
        self.gateways = [Part("gateway", rate_limits="off", **common) for _ in range(2)]
        self.table_streams = SHARDS
        # Of the latest fault that struck a leader.
        self.election = None
        self.processes = [*self.nodes, *self.analyses, *self.workers, *self.gateways]

    @contextlib.asynccontextmanager
    async def running(self):
        with contextlib.ExitStack() as stack:
            stack.enter_context(self.push_service)
            for link in self.links:
                stack.callback(link.cut)
                stack.callback((await link.listen()).close)
            for process in self.processes:
                stack.callback(process.kill)
                process.start(wait=False)
            await self.wait_until_whole()
            yield self

    async def add_streams(self, count):
        """As an operator does it. The other worker has to find them by itself."""
        self.table_streams += count
        worker = self.workers[0]
        worker.env["YATZY_TABLE_STREAMS"] = str(self.table_streams)
        await asyncio.to_thread(worker.stop)
        worker.start(wait=False)
        await self.wait_until_whole()

    async def wait_until_whole(self):
        """Every process is ready, and every replica has caught up."""
        for process in self.processes:
            await asyncio.to_thread(process.wait_ready)
        await asyncio.gather(*map(self._wait_until_caught_up, self.nodes))

    async def _wait_until_caught_up(self, node):
        """As a startup probe: one success will do. While writes go on, health comes and goes,
        since it asks that every stream has applied all that is committed at that instant."""
        deadline = time.monotonic() + _CATCH_UP_SECONDS
        while trouble := await asyncio.to_thread(self._trouble_of, node):
            if time.monotonic() > deadline:
                raise TimeoutError(
                    f"A NATS node did not catch up: {trouble}\n{node.output[-3000:]}"
                )
            await asyncio.sleep(0.05)

    def streams_on(self, node):
        url = f"http://127.0.0.1:{node.monitor_port}/jsz?consumers=true"
        with DIRECT_HTTP.open(url, timeout=30) as response:
            accounts = json.load(response).get("account_details", [])
        return {each["name"]: each for one in accounts for each in one.get("stream_detail", [])}

    def leader_of(self, stream, *, consumer=False):
        for node in self.nodes:
            detail = self.streams_on(node)[stream]
            if leader := (detail["consumer_detail"][0] if consumer else detail)["cluster"].get(
                "leader"
            ):
                return self.nodes[int(leader)]
        return None

    def _trouble_of(self, node):
        try:
            with DIRECT_HTTP.open(f"http://127.0.0.1:{node.monitor_port}/healthz", timeout=5):
                has_all = len(self.streams_on(node)) == self.table_streams + 1
                return "" if has_all else "a stream is missing"
        except urllib.error.HTTPError as error:
            with error:
                return error.read().decode()
        except OSError as error:
            return str(error)
