"""Deletes a table in play.

A mark is appended first, as a move would be. Nothing can be appended after it, and if the command
dies, the next sweep deletes the rest. A purge alone could be overtaken in a cluster, whose leader
checks a move before the purge has taken effect.
"""

from yatzy.errors import ignoring
from yatzy.table.deletion import deletion_mark, is_deletion_mark
from yatzy.table.refusals import refusal
from yatzy_table.daily.days import forget_table
from yatzy_table.expiry import erase
from yatzy_table.operating.storage import Storage, no_table
from yatzy_table.past.shared_games import delete_links
from yatzy_table.store import EventStore, Stored
from yatzy_table.transfers import Transfers

_ATTEMPTS = 100


async def delete_table(storage: Storage, code: str) -> None:
    store, documents = storage.store, storage.documents
    if (head := await store.last(code)) is None:
        raise no_table(code)
    last = await _mark(store, code, head)
    await storage.tell_gateways(code)
    await delete_links(documents, storage.folder, code)
    # What is left of these gives nothing once the table is gone.
    with ignoring("storage_full"):
        await Transfers(documents).withdraw(code)
        await forget_table(documents, head.event.table)
    # Twice, with that in `erase`: in a cluster, a document that is being replaced can overtake one.
    await documents.delete_in(last.shard, code)
    await erase(store, documents, code, last)
    if is_deletion_mark(last.event):
        return
    # Without a mark, a move may have got in as soon as there was room.
    with ignoring("no_such_table"):
        await delete_table(storage, code)
    await storage.tell_gateways(code)


async def _mark(store: EventStore, code: str, last: Stored) -> Stored:
    """Gives the last event. On full storage no mark can be stored."""
    with ignoring("storage_full"):
        for _ in range(_ATTEMPTS):
            if is_deletion_mark(last.event):
                return last
            mark = await store.append(deletion_mark(code), last.sequence, last.shard)
            if (latest := mark or await store.last(code)) is None:
                raise no_table(code)
            last = latest
        raise refusal("busy")
    return last
