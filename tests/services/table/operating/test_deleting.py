"""A table that an operator deletes leaves nothing, and stays gone."""

import asyncio
import itertools

import pytest
from nats.js.errors import APIError

from tests.faults.deployment import Deployment
from tests.services.table.backup.stores import serving
from tests.services.table.caller import Caller, refused, sweep
from tests.services.table.stored_parties import stored_bytes
from tests.services.table.test_added_streams import HOST, MORE
from tests.support.processes import NatsServer, debian_nats_server
from yatzy.errors import YatzyError
from yatzy.table.subjects import CHAT
from yatzy.v1.table_documents_pb2 import Chat, SeatGrant
from yatzy_runtime.clock import now
from yatzy_table.documents import Document, Documents
from yatzy_table.operating import deleting
from yatzy_table.operating.deleting import delete_table
from yatzy_table.operating.storage import Storage
from yatzy_table.store import EventStore


@pytest.fixture(params=["2.15", pytest.param("2.9", marks=pytest.mark.slow)])
def nats_server(request, running, tmp_path):
    program = debian_nats_server(request.param)
    return running(NatsServer(tmp_path, program=program, jetstream="max_file_store: 300000"))


async def test_its_documents_links_and_transfers_go_with_it(client, start_worker):
    await start_worker(table_streams=MORE)
    table, anyone = await Caller(client).open(HOST), Caller(client)
    own, other = SeatGrant(code=table.code.lower()), SeatGrant(code="ACDEFH")
    await table.move(HOST, "start")
    await table.play_while_on_turn(HOST)
    await table.send(HOST, "say", text="Hei")
    await table.document(HOST, share={"game_number": 1})
    await anyone.ask(offer={"id": b"1", "grants": [own]})
    await anyone.ask(offer={"id": b"2", "grants": [own, other]})

    await delete_table(Storage(client), table.code)

    with refused("no_such_table"):
        await table.move(HOST, "start")
    assert list((await anyone.ask(claim={"id": b"2"})).transfer.grants) == [other]
    await Documents(client).delete("transfer", b"2".hex())
    assert await stored_bytes(client) == 0
    with pytest.raises(YatzyError, match=f"no table {table.code}"):
        await delete_table(Storage(client), table.code)


async def delete_under_play(client, tables):
    async def send_until_gone(table, host, command, field, values):
        with refused("no_such_table"):
            for value in values:
                await table.send(host, command, **{field: value})

    for number in range(tables):
        table = await Caller(client).open(host := f"Host {number}")
        await asyncio.gather(
            send_until_gone(table, host, "set_clock", "seconds", itertools.count(100)),
            send_until_gone(table, host, "say", "text", itertools.repeat("Hei")),
            delete_table(Storage(client), table.code),
        )


async def test_moves_and_chat_that_race_with_it_bring_nothing_back(client, start_worker):
    await start_worker(table_streams=MORE)
    await delete_under_play(client, tables=10)
    assert await stored_bytes(client) == 0


@pytest.mark.slow
async def test_nor_do_they_in_a_cluster(running, tmp_path):
    nodes = [running(node) for node in Deployment(tmp_path).nodes]
    async with serving(nodes[0], stream_replicas=3, table_streams=MORE) as client:
        await delete_under_play(client, tables=100)
        assert await stored_bytes(client) == 0


async def test_a_document_that_comes_too_late_is_not_left_behind(table, client):
    await delete_table(Storage(client), table.code)
    with refused("no_such_table"):
        await Documents(client).write(Document(table.code, CHAT, Chat()))
    assert await stored_bytes(client) == 0


async def test_one_that_is_cut_off_leaves_the_table_gone_and_the_rest_to_the_sweep(
    table, client, monkeypatch
):
    await table.send("Åse", "keep_table")
    await table.send("Åse", "say", text="Hei")
    monkeypatch.setattr(deleting, "delete_links", None)
    with pytest.raises(TypeError):
        await delete_table(Storage(client), table.code)

    with refused("no_such_table"):
        await table.move("Åse", "start")
    await sweep(client, now() - 60_000)
    assert await stored_bytes(client) == 0


async def test_full_storage_does_not_keep_a_table_from_being_deleted(table, client):
    for size in (50_000, 1000, 0):
        with pytest.raises(APIError):
            while True:
                await client.jetstream().publish("yatzy.store.0.BULK", bytes(size))

    await delete_table(Storage(client), table.code)

    assert await EventStore(client).last(table.code) is None
