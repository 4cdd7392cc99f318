import contextlib

import nats
import pytest

from tests.services.table.caller import Caller
from tests.support.ports import free_port
from yatzy_runtime.coach_client import CoachClient
from yatzy_runtime.grpc_connection import open_analysis_channel
from yatzy_table.config import WorkerSettings
from yatzy_table.worker import Worker


@pytest.fixture
async def client(nats_server):
    connection = await nats.connect(
        nats_server.url, max_reconnect_attempts=-1, reconnect_time_wait=0.1
    )
    yield connection
    with contextlib.suppress(OSError):
        await connection.close()


@pytest.fixture
async def start_worker(nats_server):
    """Starts a worker in this process. By default its analysis service is down."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(**given):
            given.setdefault("analysis_address", f"127.0.0.1:{free_port()}")
            settings = WorkerSettings(nats_url=nats_server.url, **given)
            channel = await stack.enter_async_context(open_analysis_channel(settings))
            worker = Worker(settings, CoachClient(channel))
            stack.push_async_callback(worker.drain)
            await worker.start()
            return worker

        yield start


@pytest.fixture
async def table(client, start_worker):
    """Åse's table, served by one worker."""
    await start_worker()
    return await Caller(client).open("Åse")
