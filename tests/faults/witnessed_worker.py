"""A worker that writes down the events that it is about to purge, so the checker has them all.

It spares a table that has a file CODE.spared, since a purge hides that a replica lacks an event.
"""

import os
import uuid
from pathlib import Path

from yatzy.v1.table_pb2 import TableEvent
from yatzy_table.__main__ import main
from yatzy_table.messages import get_message
from yatzy_table.store import EventStore

FOLDER_VARIABLE = "PURGED_EVENTS"

_delete = EventStore.delete


async def witnessed_delete(store, code, through):
    shard, sequence = await store.shard(code), through + 1
    folder = Path(os.environ[FOLDER_VARIABLE])
    if (folder / f"{code}.spared").exists():
        return
    lines = []
    # By links, as the fold read them. A gap then means that a leader lacks a folded event.
    while sequence and (found := await get_message(store._client, shard, {"seq": sequence})):
        lines.append(f"{sequence} {found.data.hex()}")
        sequence = next(iter(TableEvent.FromString(found.data).links), 0)
    # A name of its own, as a second purge of the same events may have seen only some of them.
    draft = folder / f"{code}.{uuid.uuid4().hex}.draft"
    draft.write_text("\n".join(lines))
    draft.rename(draft.with_suffix(".events"))
    await _delete(store, code, through)


def run():
    EventStore.delete = witnessed_delete
    main()


if __name__ == "__main__":
    run()
