"""What is stored beside the events: one message for each name, replaced with compare-and-set.

A document's owner is a table's code, or a word in lower case for those that are found without one.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

import nats.errors
import orjson
from nats.aio.client import Client

from yatzy.table.refusals import refusal
from yatzy_table import metrics
from yatzy_table.free_space import FreeSpace
from yatzy_table.jetstream import raw_request
from yatzy_table.messages import get_message, purge, subjects_in
from yatzy_table.streams import document_subject, shard_of, table_stream

FORMAT = 1
_ATTEMPTS = 12


class Content(Protocol):
    """A message of table_documents.proto."""

    format: int

    @classmethod
    def FromString(cls, s: bytes) -> Self: ...
    def SerializeToString(self) -> bytes: ...


ContentT = TypeVar("ContentT", bound=Content)


@dataclass(slots=True)
class Document(Generic[ContentT]):
    owner: str
    name: str
    content: ContentT
    # 0 while none is stored.
    sequence: int = 0


class Documents:
    def __init__(self, client: Client, space: FreeSpace | None = None) -> None:
        self._client = client
        self._space = space or FreeSpace(client)

    async def read(self, kind: type[ContentT], owner: str, name: str) -> Document[ContentT]:
        """One that is not there is empty, and has the format 0."""
        request = {"last_by_subj": document_subject(owner, name)}
        data, sequence = await get_message(self._client, shard_of(owner), request) or (b"", 0)
        content = kind.FromString(data)
        if content.format > FORMAT:
            raise refusal("newer_format")
        return Document(owner, name, content, sequence)

    async def write(self, document: Document[ContentT]) -> bool:
        """False if another has been stored since this one was read."""
        document.content.format = FORMAT
        subject, older = document_subject(document.owner, document.name), document.sequence
        data = document.content.SerializeToString()
        headers = {"Nats-Expected-Last-Subject-Sequence": str(older)}
        if not (answer := await self._space.write(subject, data, headers)):
            return False
        metrics.STORED_BYTES.inc(len(data))
        document.sequence = answer["seq"]
        if older:
            await self._drop(document.owner, older)
        return True

    async def update(
        self, kind: type[ContentT], owner: str, name: str, change: Callable[[ContentT], bool]
    ) -> ContentT:
        """`change` says whether it changed anything, and may run several times."""
        for attempt in range(_ATTEMPTS):
            document = await self.read(kind, owner, name)
            if not change(document.content) or await self.write(document):
                return document.content
            await asyncio.sleep(0.002 * attempt)
        raise refusal("busy")

    async def names(self, owner: str) -> AsyncIterator[str]:
        start = document_subject(owner, "")
        async for subject in subjects_in(self._client, shard_of(owner), f"{start}>"):
            yield subject.removeprefix(start)

    async def delete(self, owner: str, name: str = ">") -> None:
        """Without a name, all that the owner has."""
        await purge(self._client, shard_of(owner), document_subject(owner, name))

    async def _drop(self, owner: str, sequence: int) -> None:
        """By sequence, since before 2.12 a purge looks through the whole stream. A copy that is
        left behind is never read, and goes with its owner."""
        subject = f"$JS.API.STREAM.MSG.DELETE.{table_stream(shard_of(owner))}"
        request = orjson.dumps({"seq": sequence, "no_erase": True})
        with contextlib.suppress(nats.errors.Error):
            await raw_request(self._client, subject, request)
