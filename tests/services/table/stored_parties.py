"""Tables put straight into the streams, as a release without folding left them."""

from tests.services.table.caller import Caller
from yatzy_table.backup.changeover import states
from yatzy_table.store import EventStore, links_after
from yatzy_table.streams import table_stream, table_subject


async def store_party(client, party):
    store, last = EventStore(client), None
    for event in party.events:
        event.links[:] = links_after(last) if last else []
        last = await store.append(event, after=last.sequence if last else 0)
    return Caller(client, party.table.code)


async def stored_subjects(client, owner):
    """How many messages each document has; and under the empty name, the events."""
    shard = await EventStore(client).shard(owner)
    own = table_subject(shard, owner)
    info = await client.jetstream().stream_info(table_stream(shard), subjects_filter=">")
    return {
        subject[len(own) + 1 :]: count
        for subject, count in (info.state.subjects or {}).items()
        if subject.startswith(own)
    }


async def stored_bytes(client):
    return sum(each.bytes for each in await states(client))
