"""What members ask about notifications: to get them, to stop them, and to nudge another."""

from functools import partial

from yatzy.errors import InvalidInputError
from yatzy.table import queries
from yatzy.table.change import Change, SystemInputs
from yatzy.table.follow_ups import NOTIFY
from yatzy.table.notices import is_in_force, moment_of
from yatzy.table.nudging import Nudge, obstacle_to_nudge
from yatzy.table.push_state import PushState
from yatzy.table.refusals import refusal
from yatzy.v1.table_documents_pb2 import Subscription, Subscriptions
from yatzy.v1.table_pb2 import Member, Table, TableEvent
from yatzy.v1.table_requests_pb2 import TableRequest
from yatzy_runtime.clock import now
from yatzy_table.documents import Documents
from yatzy_table.push.sender import Sender
from yatzy_table.store import EventStore
from yatzy_table.tables import Tables

# The name of the document.
PUSH = "push"


class Subscribing:
    def __init__(
        self, store: EventStore, documents: Documents, tables: Tables, sender: Sender
    ) -> None:
        self._store, self._documents, self._tables, self._sender = store, documents, tables, sender
        self.public_key = sender.public_key

    async def answer(self, table: Table, member: Member, request: TableRequest) -> PushState:
        token_hash, key = request.token_hash, self.public_key
        if request.push.HasField("subscribe"):
            stored = await self._subscribe(table, member, token_hash, request.push.subscribe)
        elif request.push.HasField("unsubscribe"):
            without = partial(_remove, token_hash)
            stored = await self._documents.update(Subscriptions, table.code, PUSH, without)
        else:
            stored = (await self._documents.read(Subscriptions, table.code, PUSH)).content
        return {
            "key": key,
            "subscribed": device_of(stored, token_hash) is not None,
            "can_nudge": bool(key) and not obstacle_to_nudge(stored, table, member, now()),
        }

    async def has_subscription(self, table: Table, member: Member, token_hash: bytes) -> bool:
        if member.id not in table.subscribers:
            return False
        stored = (await self._documents.read(Subscriptions, table.code, PUSH)).content
        return device_of(stored, token_hash) is not None

    async def nudge(self, table: Table, member: Member, command: Nudge) -> None:
        self._require_key()
        stored = await self._documents.update(
            Subscriptions, table.code, PUSH, lambda it: command.add_to(it, table, member, now())
        )
        # Also for a repeat, since the first attempt may have ended just here.
        times = sum(each.at for each in stored.nudges.values())
        await self._store.set_follow_up(table, NOTIFY, once_for=f"nudge-{times}")

    async def _subscribe(
        self, table: Table, member: Member, token_hash: bytes, asked: Subscription
    ) -> Subscriptions:
        self._require_key()
        if not queries.seats_of(table, member.id):
            raise refusal("not_seated")
        if self._sender.service_of(asked.endpoint) is None:
            message = "endpoint: this server does not send to that push service"
            raise InvalidInputError("unknown_push_service", message, field="endpoint")
        # The table comes first: a mark without a subscription costs a look, the reverse a turn.
        if member.id not in table.subscribers:
            await self._tables.change(table.code, partial(_mark_subscriber, member.id))
        asked.token_hash, asked.member, asked.told = token_hash, member.id, moment_of(table)
        stored = await self._documents.update(Subscriptions, table.code, PUSH, partial(_put, asked))
        # For whatever has happened since the table was read.
        latest = (await self._tables.read(table.code)).event.table
        if moment_of(latest) != asked.told or not is_in_force(asked, latest):
            await self._store.set_follow_up(latest, NOTIFY, once_for=f"new-{now()}")
        return stored

    def _require_key(self) -> None:
        if self.public_key is None:
            raise refusal("push_off")


def device_of(stored: Subscriptions, token_hash: bytes) -> Subscription | None:
    return next((each for each in stored.devices if each.token_hash == token_hash), None)


def _mark_subscriber(member: int, table: Table, system: SystemInputs) -> TableEvent | None:
    if member in table.subscribers:
        return None
    change = Change(table, system)
    marked = {member, *table.subscribers}
    change.table.subscribers[:] = [each.id for each in table.members if each.id in marked]
    return None if change.is_empty() else change.finish()


def _put(asked: Subscription, stored: Subscriptions) -> bool:
    if (device := device_of(stored, asked.token_hash)) is None:
        if nudge := stored.nudges.get(asked.member):
            asked.nudged_at = nudge.at
        stored.devices.append(asked)
        return True
    before = device.SerializeToString()
    device.endpoint, device.language, device.site = asked.endpoint, asked.language, asked.site
    device.public_key, device.auth_secret = asked.public_key, asked.auth_secret
    return device.SerializeToString() != before


def _remove(token_hash: bytes, stored: Subscriptions) -> bool:
    if device := device_of(stored, token_hash):
        stored.devices.remove(device)
    return device is not None
