"""A worker's life: connect, see to the streams, serve, and drain."""

import asyncio
import contextlib
import logging

import nats.errors
from nats.aio.subscription import Subscription

from yatzy.table.refusals import RefusalError
from yatzy.table.subjects import REQUESTS
from yatzy_runtime.admin import admin_endpoint
from yatzy_runtime.coach_client import CoachClient
from yatzy_runtime.grpc_connection import open_analysis_channel
from yatzy_runtime.lifecycle import calm_garbage_collector, unless_stopped
from yatzy_runtime.nats_client import NatsClient
from yatzy_runtime.nats_connection import connect_nats
from yatzy_table import metrics
from yatzy_table.computers import Computers
from yatzy_table.config import WorkerSettings
from yatzy_table.expiry import sweep_for_ever
from yatzy_table.history import History
from yatzy_table.requests import Requests
from yatzy_table.store import EventStore
from yatzy_table.streams import TIMER_DELIVERY, WORKER_GROUP, ensure_streams
from yatzy_table.tables import Tables
from yatzy_table.timers import Timers

log = logging.getLogger(__name__)

_CHECK_SECONDS = 5.0
_RETRY_SECONDS = 0.25
_DRAIN_SECONDS = 8.0


async def serve(settings: WorkerSettings, stop: asyncio.Event) -> None:
    async with open_analysis_channel(settings) as channel:
        worker = Worker(settings, CoachClient(channel))
        calm_garbage_collector()
        async with admin_endpoint(settings, worker.is_ready):
            try:
                await unless_stopped(stop, worker.start())
                await stop.wait()
            finally:
                await worker.drain()


class Worker:
    def __init__(self, settings: WorkerSettings, coach: CoachClient) -> None:
        self._settings = settings
        self._client = NatsClient()
        self._store = EventStore(self._client)
        self._idle_seconds = settings.table_idle_days * 86_400
        self._tables = Tables(self._store, self._idle_seconds, settings.cached_tables)
        self._history = History(self._store)
        computers = Computers(coach)
        self._requests = Requests(self._tables, self._history, computers, settings.max_requests)
        self._timers = Timers(self._tables, computers)
        self._subscriptions: list[Subscription] = []
        self._upkeep: list[asyncio.Task[None]] = []
        self._streams_answer = False

    def is_ready(self) -> bool:
        """Play needs NATS and every stream, but not the analysis service."""
        return bool(self._upkeep) and self._client.is_connected and self._streams_answer

    async def start(self) -> None:
        client = self._client
        await connect_nats(self._settings, "worker", on_reconnect=self._forget, client=client)
        await self._wait_for_streams()
        self._subscriptions = [
            await client.subscribe(REQUESTS, WORKER_GROUP, self._requests.receive),
            await client.subscribe(TIMER_DELIVERY, WORKER_GROUP, self._timers.receive),
        ]
        with contextlib.suppress(nats.errors.Error):
            await client.flush()
        self._upkeep = [
            asyncio.create_task(self._watch_streams()),
            asyncio.create_task(sweep_for_ever(self._store, self._idle_seconds)),
        ]
        log.info("ready")

    async def drain(self) -> None:
        """Takes no more work, and answers what it has taken."""
        while self._upkeep:
            self._upkeep.pop().cancel()
        if not self._client.is_connected:
            return
        with contextlib.suppress(TimeoutError, nats.errors.Error):
            async with asyncio.timeout(_DRAIN_SECONDS):
                for subscription in self._subscriptions:
                    await subscription.drain()  # type: ignore[no-untyped-call]
                await self._requests.tasks.finish()
                await self._timers.finish()
                await self._client.flush()
                await self._client.close()

    async def _forget(self) -> None:
        # The server that answers now may hold a restored backup, or nothing at all.
        self._tables.forget()
        self._history.forget()
        self._streams_answer = False

    async def _wait_for_streams(self) -> None:
        failures = 0
        while True:
            try:
                stored_bytes = await ensure_streams(self._client, self._settings.stream_replicas)
            except RefusalError as error:
                self._streams_answer = False
                if (failures := failures + 1) % 20 == 4:
                    log.warning("waiting for JetStream", extra={"code": error.code})
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._streams_answer = True
                self._note_storage(stored_bytes)
                return

    def _note_storage(self, stored_bytes: int) -> None:
        """We stop short of NATS's own limit, at which a replica may drop a write that the leader
        has acknowledged."""
        if room_gb := self._settings.storage_gb:
            share = stored_bytes / (room_gb * 1e9)
            metrics.STORAGE_USED.set(share)
            self._store.is_full = share >= 1

    async def _watch_streams(self) -> None:
        while True:
            for _ in range(int(_CHECK_SECONDS / _RETRY_SECONDS)):
                if self._streams_answer:
                    await asyncio.sleep(_RETRY_SECONDS)
            await self._wait_for_streams()
