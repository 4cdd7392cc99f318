"""The stored tables, as a command reaches them."""

import orjson
from nats.aio.client import Client

from yatzy.errors import YatzyError, ignoring, quoted
from yatzy.table.codes import read_code
from yatzy.table.deletion import is_deletion_mark
from yatzy.table.inspection import Inspection, inspect
from yatzy.table.subjects import CHAT
from yatzy.v1.table_documents_pb2 import Chat, Subscriptions
from yatzy_runtime.signals import LOOK_AGAIN, signals_subject
from yatzy_table.documents import Documents
from yatzy_table.past.event_reader import EventReader
from yatzy_table.past.folder import Folder
from yatzy_table.push.subscribing import PUSH
from yatzy_table.store import EventStore, Stored
from yatzy_table.streams import table_stream

_FLUSH_SECONDS = 10


def typed_code(typed: str) -> str:
    with ignoring("no_such_table"):
        return read_code(typed)
    message = f"{quoted(typed)} is no table code: one has six letters and digits, such as ACDEFH"
    raise YatzyError("no_such_table", message)


def no_table(code: str) -> YatzyError:
    return YatzyError("no_such_table", f"There is no table {code}")


class Storage:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.store = EventStore(client)
        self.documents = Documents(client, store=self.store)
        self.reader = EventReader(self.store)
        self.folder = Folder(self.store, self.documents, self.reader)

    async def head(self, code: str) -> Stored:
        """Also of a table that has expired and awaits the sweep: only workers know when that is."""
        last = await self.store.last(code)
        if last is None or is_deletion_mark(last.event):
            raise no_table(code)
        return last

    async def inspect(self, code: str) -> Inspection:
        head = await self.head(code)
        table = head.event.table
        chat = await self.documents.read(Chat, code, CHAT)
        subscriptions = await self.documents.read(Subscriptions, code, PUSH)
        ledger = await self.folder.ledger(table)
        return inspect(table, table_stream(head.shard), ledger, chat.content, subscriptions.content)

    async def tell_gateways(self, code: str) -> None:
        """They close the table's sockets: for good if it is gone, or so that its pages catch up."""
        await self._client.publish(signals_subject(code), orjson.dumps({LOOK_AGAIN: True}))
        await self._client.flush(_FLUSH_SECONDS)
