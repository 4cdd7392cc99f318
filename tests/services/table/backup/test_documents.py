"""All that is stored beside the events is in a backup, also while it is being replaced."""

import asyncio
import hashlib
from pathlib import Path

import nats

from tests.services.table.backup.stores import serving
from tests.services.table.caller import Caller, refused
from tests.services.table.stored_parties import store_party, stored_subjects
from tests.services.table.test_folding import evening, whole_log
from tests.support.processes import NatsServer
from tests.support.waiting import eventually
from yatzy.record import read_record, verify
from yatzy_table.backup import archive, backup_file, transfer
from yatzy_table.config import WorkerSettings
from yatzy_table.streams import shard_of

SAMPLE = Path(__file__).parents[3] / "data/backups/format-3.zip"


async def restore(server, file):
    async with await nats.connect(server.url) as client:
        assert await archive.restore(client, file, WorkerSettings(), replace=False) == 1


async def test_games_that_are_folded_and_purged_during_a_backup_are_in_it(
    nats_server, running, tmp_path, monkeypatch
):
    monkeypatch.setattr(transfer, "_BATCH_BYTES", 2000)
    party, records = evening(4)
    async with serving(nats_server) as client:
        table = await store_party(client, party)
        await table.send("Åse", "say", text="Før")

        async def is_purged():
            return (await stored_subjects(client, table.code))[""] < 10

        async def overtaken(shard):
            count = 0
            async for message in transfer.stored_messages(client, shard):
                yield message
                if shard == shard_of(table.code) and (count := count + 1) == 5:
                    await table.document("Åse", games={})
                    await table.send("Åse", "say", text="Under")
                    await eventually(is_purged)

        await backup_file.write(tmp_path / "games.zip", overtaken)

    await restore(target := running(NatsServer(tmp_path / "target")), tmp_path / "games.zip")

    async with serving(target) as table.client:
        assert await whole_log(table, forwards=True) == party.log
        for number, record in records.items():
            assert await table.document("Bo", game={"game_number": number}) == record
        said = (await table.document("Bo", chat={}))["messages"]
        assert [line["text"] for line in said] == ["Før", "Under"]


async def test_the_sample_with_one_of_each_document_is_read_and_played_on(nats_server, monkeypatch):
    """Events of format 2; and of format 1 a ledger, an appraisal, a chat, a link, a transfer and
    folded games, one of them abandoned and with a log in two parts."""
    for part in ("tables", "transfers", "expiry"):
        monkeypatch.setattr(f"yatzy_table.{part}.now", lambda: 1_798_870_000_000)
    await restore(nats_server, SAMPLE)

    async with serving(nats_server) as client:
        table, anyone = Caller(client, "ACDEFH"), Caller(client)
        seen, log = await table.view("Bo"), await whole_log(table, forwards=True)
        standings = await table.document("Bo", standings={})
        record, games, chat = await asyncio.gather(
            *(table.document("Bo", **{kind: {}}) for kind in ("record", "games", "chat"))
        )
        commitment = bytes.fromhex(record["fairness"]["commitment"])
        link = hashlib.sha256(b"shared game " + commitment).digest()[:16]
        shared = await anyone.document("", shared={"id": link})
        (grant,) = (await anyone.ask("phone", claim={"id": b"\1"})).transfer.grants
        await table.ask("phone", add_device=grant)
        undone = await table.send("phone", "undo")
        with refused("table_closed"):
            await table.ask("Cato", join={"name": "Cato"})

    assert (seen["name"], seen["kept"], seen["leisurely"]) == ("Hytta", True, True)
    assert [entry["version"] for entry in log][-1] == seen["version"] > 2000
    assert len({entry["version"] for entry in log}) == seen["version"]
    assert [each["game_number"] for each in games["games"]] == [3, 1]
    assert verify(read_record(record)) and record["first_drawn"]
    assert shared["steps"] == record["steps"]
    assert [(line["name"], line["text"]) for line in chat["messages"]] == [("Bosse", "Hei 👏")]
    players = {each["name"]: each for each in standings["players"]}
    assert [players[name]["games"] for name in ("Åse", "Lille Bo")] == [2, 2]
    assert players["Lille Bo"]["reviewed_games"] == 2
    assert players["Lille Bo"]["loss"] > 10
    assert undone["legal"]
