"""The follow-up that tells a table's subscribers what they have not been told.

A notice is marked as told, with compare-and-set, just before it is sent, and the mark is taken back
only when the push service is known not to have it. So none is ever sent twice, and a worker that is
killed between the mark and the sending loses that one.
"""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial

import nats.errors
import orjson
from nats.aio.client import Client

from yatzy.table import queries
from yatzy.table.follow_ups import NOTIFY
from yatzy.table.notice_texts import worded
from yatzy.table.notices import Notice, is_in_force, notice_due
from yatzy.v1.table_documents_pb2 import Subscription, Subscriptions
from yatzy.v1.table_pb2 import Table
from yatzy_runtime.clock import now
from yatzy_runtime.signals import IS_LOOKING, signals_subject
from yatzy_table import metrics
from yatzy_table.documents import Documents
from yatzy_table.push.sender import Outcome, Sender
from yatzy_table.push.subscribing import PUSH, device_of
from yatzy_table.store import EventStore, Stored
from yatzy_table.tables import Tables
from yatzy_table.tasks import all_of

# Only a gateway at which the player is looking answers.
LOOKING_SECONDS = 1.0
# Milliseconds between looks at a notice that has to wait, and the same once the turn is old.
LOOK_AGAIN = 5000
_LOOK_AGAIN_LATER = 30_000
_OLD_TURN = 120_000
# Doubled after each failure, so the attempts span an hour.
FIRST_RETRY = 5000
_LONGEST_RETRY = 600_000
ATTEMPTS = 13
_DAY_SECONDS = 86_400


class Notifier:
    def __init__(
        self,
        client: Client,
        store: EventStore,
        documents: Documents,
        tables: Tables,
        sender: Sender,
    ) -> None:
        self._client, self._store, self._documents = client, store, documents
        self._tables, self._sender = tables, sender
        self._deliveries: set[asyncio.Task[int | None]] = set()

    async def notify(self, head: Stored) -> None:
        table = head.event.table
        stored = (await self._documents.read(Subscriptions, table.code, PUSH)).content
        if not all(is_in_force(device, table) for device in stored.devices):
            stored = await self._forget_ended(table.code)
        if self._sender.public_key is None:
            return
        due = [(it, notice) for it in stored.devices if (notice := notice_due(table, stored, it))]
        waits = await all_of(self._attend(table, *each) for each in due)
        if pending := [wait for wait in waits if wait is not None]:
            await self._look_again(table, min(pending))

    async def finish(self) -> None:
        """What is marked as told must be sent by this worker, or by none."""
        if self._deliveries:
            await asyncio.wait(self._deliveries)

    async def _forget_ended(self, code: str) -> Subscriptions:
        while True:
            document = await self._documents.read(Subscriptions, code, PUSH)
            # Read second, so that it knows every token in the document.
            table, stored = (await self._tables.read(code)).event.table, document.content
            for device in [it for it in stored.devices if not is_in_force(it, table)]:
                stored.devices.remove(device)
            for member in set(stored.nudges) - {member.id for member in table.members}:
                del stored.nudges[member]
            if await self._documents.write(document):
                return stored

    async def _attend(self, table: Table, device: Subscription, notice: Notice) -> int | None:
        """The least milliseconds until it needs another look, or None."""
        if device.retry_at > now():
            return device.retry_at - now()
        if (entry := queries.open_entry(table)) and entry.protected_until > now():
            return entry.protected_until - now()
        if await self._is_looking(table.code, device.member):
            if notice.can_wait:
                return 0
            await self._change(table.code, device, partial(_mark_told, notice))
            return None
        await self._sender.prepare()
        delivery = asyncio.create_task(self._deliver(table.code, device, notice))
        self._deliveries.add(delivery)
        delivery.add_done_callback(self._deliveries.discard)
        return await asyncio.shield(delivery)

    async def _is_looking(self, code: str, member: int) -> bool:
        question = orjson.dumps({IS_LOOKING: member})
        with contextlib.suppress(TimeoutError, nats.errors.Error):
            await self._client.request(signals_subject(code), question, LOOKING_SECONDS)
            return True
        return False

    async def _deliver(self, code: str, device: Subscription, notice: Notice) -> int | None:
        if (service := self._sender.service_of(device.endpoint)) is None:
            # The operator has taken it off the list.
            return None
        with self._sender.place_at(service) as has_room:
            if not has_room:
                metrics.PUSHES.labels(service, "crowded").inc()
                return 0
            if (claim := await self._claim(code, device.token_hash, notice)) is None:
                return None
            table, before = claim
            notification = worded(notice, table, before.language)
            outcome = await self._sender.send(service, before, notification, _life(notice, table))
        await self._settle(table, before, notice, outcome)
        return None

    async def _claim(
        self, code: str, token_hash: bytes, notice: Notice
    ) -> tuple[Table, Subscription] | None:
        """The table and the subscription as they were, unless the notice is no longer due."""
        while True:
            document = await self._documents.read(Subscriptions, code, PUSH)
            table = (await self._tables.read(code)).event.table
            device = device_of(document.content, token_hash)
            if device is None or notice_due(table, document.content, device) != notice:
                return None
            before = Subscription.FromString(device.SerializeToString())
            _mark_told(notice, device)
            if await self._documents.write(document):
                return table, before

    async def _settle(
        self, table: Table, before: Subscription, notice: Notice, outcome: Outcome
    ) -> None:
        if outcome.name == "dead":
            await self._documents.update(Subscriptions, table.code, PUSH, partial(_drop, before))
        if outcome.name != "later" or before.failures + 1 >= ATTEMPTS:
            return
        asked = 1000 * outcome.retry_after_seconds
        wait = min(max(FIRST_RETRY << before.failures, asked), _LONGEST_RETRY)

        def take_back(device: Subscription) -> None:
            if device.told == max(before.told, notice.moment):
                device.told, device.nudged_at = before.told, before.nudged_at
                device.failures, device.retry_at = before.failures + 1, now() + wait

        await self._change(table.code, before, take_back)
        # From here, since a worker that is stopping no longer waits for the follow-up itself.
        await self._look_again(table, wait)

    async def _change(
        self, code: str, device: Subscription, change: Callable[[Subscription], None]
    ) -> None:
        def apply(stored: Subscriptions) -> bool:
            if latest := device_of(stored, device.token_hash):
                change(latest)
            return latest is not None

        await self._documents.update(Subscriptions, code, PUSH, apply)

    async def _look_again(self, table: Table, least_wait: int) -> None:
        """On a grid of times, each of which is stored once. Were each timer to sleep and come
        again by itself, every turn of a watched game would add one."""
        is_old = queries.is_playing(table) and now() - table.game.turn_started_at > _OLD_TURN
        step = _LOOK_AGAIN_LATER if is_old and not least_wait else LOOK_AGAIN
        # The margin keeps clear of a time that a worker with a faster clock has already used.
        at = ((now() + least_wait + LOOK_AGAIN // 5) // step + 1) * step
        later = NOTIFY._replace(delay=at - now())
        await self._store.set_follow_up(table, later, once_for=f"at-{at}")


def _mark_told(notice: Notice, device: Subscription) -> None:
    device.told = max(device.told, notice.moment)
    device.nudged_at = max(device.nudged_at, notice.nudged_at)
    device.failures = device.retry_at = 0


def _drop(dead: Subscription, stored: Subscriptions) -> bool:
    """Unless the device has subscribed anew meanwhile."""
    device = device_of(stored, dead.token_hash)
    if device is None or device.endpoint != dead.endpoint:
        return False
    stored.devices.remove(device)
    return True


def _life(notice: Notice, table: Table) -> int:
    """The seconds for which the service keeps it for a device that is off."""
    if not notice.can_wait:
        return _DAY_SECONDS
    deadline = queries.clock_deadline(table)
    return 7 * _DAY_SECONDS if deadline is None else max(1, (deadline - now()) // 1000)
