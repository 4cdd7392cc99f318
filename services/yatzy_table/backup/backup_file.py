"""A backup is a zip file: the messages of each table stream, and a manifest.

It owes nothing to the server's own formats, so any version of NATS can take it. Timers are left
out, as no copy of theirs could match every stream's; a restore sets them anew from the tables.
"""

import re
import struct
import tarfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path

import orjson

from yatzy.errors import YatzyError
from yatzy.table import change
from yatzy_runtime.disks import replacing
from yatzy_table.backup import snapshots
from yatzy_table.backup.message import Message, event_in, read_exactly
from yatzy_table.streams import SHARDS, table_stream, table_subject

# 3 is laid out as 2, and may also hold documents.
FORMAT = 3

_MANIFEST = "manifest.json"
# The sequence, and the lengths of the subject and of the data, which follow.
_HEAD = struct.Struct("<QHI")
# What NATS adds to each message that it stores.
_STORED_OVERHEAD = 30
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, tarfile.TarError, struct.error),
    *(LookupError, TypeError, ValueError, RuntimeError, EOFError, OverflowError),
)


async def write(path: Path, messages_of: Callable[[int], AsyncIterator[Message]]) -> int:
    """Returns the number of messages. An older file at `path` stays until the new one is whole."""
    count = 0
    with (
        replacing(path) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for shard in range(SHARDS):
            with archive.open(table_stream(shard), "w", force_zip64=True) as file:
                async for sequence, subject, data in messages_of(shard):
                    name = subject.encode()
                    file.write(_HEAD.pack(sequence, len(name), len(data)) + name + data)
                    count += 1
        archive.writestr(_MANIFEST, orjson.dumps({"format": FORMAT}))
    return count


class Backup:
    """A file that has been read to its end, and found sound."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._deleted: defaultdict[int, set[int]] = defaultdict(set)
        try:
            with zipfile.ZipFile(path) as archive:
                self._manifest = orjson.loads(archive.read(_MANIFEST))
            if self._manifest["format"] > FORMAT:
                raise self._too_new()
            self.stored_bytes = sum(map(self._check, range(SHARDS)))
        except _DAMAGE:
            message = f"{path} is damaged, or was not written by `yatzy backup`"
            raise YatzyError("bad_backup", message) from None

    def messages(self, shard: int) -> Iterator[Message]:
        with zipfile.ZipFile(self._path) as archive, archive.open(table_stream(shard)) as file:
            if self._manifest["format"] == 1:
                first = self._manifest["streams"][table_stream(shard)]["state"]["first_seq"]
                found = snapshots.messages(file, self._deleted[shard])
                yield from (each for each in found if each.sequence >= first)
                file.read()  # the zip's checksum is compared at the end
                return
            while head := file.read(_HEAD.size):
                sequence, name_size, size = _HEAD.unpack(head)
                name = read_exactly(file, name_size).decode()
                yield Message(sequence, name, read_exactly(file, size))

    def _check(self, shard: int) -> int:
        stored_bytes = last = 0
        is_ours = re.compile(re.escape(table_subject(shard, "")) + r"[\w-]+(\.[\w-]+)*").fullmatch
        for message in self.messages(shard):
            if message.sequence <= last or not is_ours(message.subject):
                raise ValueError("a message is out of place")
            if (event := event_in(message)) and event.format > change.FORMAT:
                raise self._too_new()
            last = message.sequence
            stored_bytes += len(message.subject) + len(message.data) + _STORED_OVERHEAD
        return stored_bytes

    def _too_new(self) -> YatzyError:
        return YatzyError("newer_format", f"{self._path} is from a newer Yatzy: upgrade first")
