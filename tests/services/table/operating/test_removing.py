"""A name or a line that an operator removes is gone from all that is served."""

import asyncio
import zlib

import orjson
import pytest

from tests.services.table.caller import Caller
from tests.services.table.stored_parties import store_party
from tests.services.table.test_folding import whole_log
from tests.support.waiting import eventually
from tests.table.party import Party
from yatzy.errors import YatzyError
from yatzy.record import read_record, verify
from yatzy.table import folding
from yatzy.table.name_removal import NameRemover, hash_of
from yatzy.table.subjects import CHAT
from yatzy.v1.table_documents_pb2 import (
    Appraisal,
    Chat,
    FoldedGame,
    FoldedLog,
    Ledger,
    Subscriptions,
)
from yatzy.v1.table_pb2 import RemovedName, TableEvent
from yatzy_runtime.clock import now
from yatzy_table.operating import removing
from yatzy_table.operating.removing import remove_lines, remove_name
from yatzy_table.operating.storage import Storage

RUDE = "Rude Word"


def rude_evening():
    """A finished game, an abandoned one, and one under way."""
    party = Party("Åse", RUDE)
    party.now = now()
    party.send("Åse", "name_table", name=f"{RUDE}'s table")
    party.send(RUDE, "add_local_player", name="Cato")
    party.send(RUDE, "remove", name="Cato")
    party.send("Åse", "set_watching", who="listed", names=[RUDE.upper()])
    for name in ("Nice", RUDE):
        party.send(RUDE, "rename", name=name)
    for end in (party.play_out, lambda: party.send("Åse", "abandon"), party.play_turn):
        commitment = party.view()["fairness"]["next"]["commitment"]
        party.send(RUDE, "contribute", commitment=commitment, value="01")
        party.move("Åse", "start")
        party.play_turn()
        end()
    return party


async def all_served(table):
    link = await table.document("Åse", share={"game_number": 1})
    served = {
        "view": await table.view("Åse"),
        "log": await whole_log(table, forwards=True),
        "first": await table.document("Åse", game={"game_number": 1}),
        "shared": await Caller(table.client).document("", shared={"id": bytes.fromhex(link["id"])}),
    }
    for kind in ("record", "games", "standings", "chat"):
        served[kind] = await table.document("Åse", **{kind: {}})
    return served


async def test_a_name_leaves_the_past_and_the_game_under_way(client, start_worker, monkeypatch):
    monkeypatch.setattr(folding, "VERSIONS_A_PART", 25)
    await start_worker()
    table, storage = await store_party(client, party := rude_evening()), Storage(client)
    await table.send(RUDE, "say", text="I am rude  word, no rude wordsmith")
    await storage.documents.update(
        Subscriptions, table.code, "push", lambda it: not setattr(it.nudges[1], "by", RUDE)
    )
    await storage.documents.update(
        Appraisal, table.code, "appraisal", lambda it: bool(it.players.add(name=RUDE))
    )
    before = orjson.dumps(await all_served(table)).decode()

    assert await remove_name(storage, table.code, "rude WORD") == "Anon 1"

    served = await all_served(table)
    assert served["view"].pop("version") == party.table.version + 1
    assert (await storage.head(table.code)).event.table.changed_at == party.table.changed_at
    assert served["chat"]["messages"][0]["text"] == "I am Anon 1, no rude wordsmith"
    renamed = orjson.loads(before.replace(f"{RUDE}'s table", "").replace(RUDE, "Anon 1"))
    for kind in ("log", "first", "shared", "games", "standings"):
        assert served[kind] == renamed[kind]

    while (await table.view())["phase"] == "playing":
        for who in ("Åse", RUDE):
            await table.play_while_on_turn(who)
    served = await all_served(table)
    assert "rude word" not in orjson.dumps(served).decode().lower().replace("wordsmith", "")
    assert verify(read_record(served["first"])) and verify(read_record(served["record"]))
    standings = {each["name"]: each["games"] for each in served["standings"]["players"]}
    assert standings == {"Åse": 2, "Anon 1": 2}
    kinds = {"push": Subscriptions, "appraisal": Appraisal, "ledger": Ledger, CHAT: Chat}
    async for name in storage.documents.names(table.code):
        kind = kinds.get(name, FoldedLog if name.count(".") == 2 else FoldedGame)
        assert RUDE not in str((await storage.documents.read(kind, table.code, name)).content)
    assert b"rude" not in (await storage.head(table.code)).event.SerializeToString().lower()


async def test_one_that_is_cut_off_is_finished_and_a_name_that_returns_goes_again(
    table, client, monkeypatch
):
    await table.ask(RUDE, join={"name": RUDE})
    await table.send(RUDE, "say", text="Hei")
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(removing, "_places", None)
        await remove_name(Storage(client), table.code, RUDE)

    assert await remove_name(Storage(client), table.code, RUDE) == "Anon 1"
    await table.ask("again", join={"name": RUDE})
    assert await remove_name(Storage(client), table.code, RUDE) == "Anon 2"

    assert (await table.document("Åse", chat={}))["messages"][0]["name"] == "Anon 1"
    log = await whole_log(table, forwards=True)
    assert [each["name"] for each in log] == ["Åse", "Anon 1", "Anon 2"]


@pytest.mark.parametrize("word", ["Bo", "Rude", "hei"])
async def test_a_word_that_nobody_bore_is_refused(table, client, word):
    await table.ask(RUDE, join={"name": RUDE})
    await table.send("Åse", "name_table", name=f"Hei {RUDE}")
    await table.send("Åse", "say", text=f"Hei {RUDE}")
    with pytest.raises(YatzyError, match=f"has been called '{word}'"):
        await remove_name(Storage(client), table.code, word)
    assert (await table.document("Åse", chat={}))["messages"][0]["text"] == f"Hei {RUDE}"


async def test_play_and_folding_go_on_during_a_removal(table, client):
    await table.send("Åse", "add_local_player", name=RUDE)

    async def play():
        for _ in range(2):
            await table.move("Åse", "start")
            await table.play_while_on_turn("Åse")
            await table.document("Åse", games={})

    async def remove():
        async def first_game_is_over():
            return (await table.view())["has_record"]

        await eventually(first_game_is_over)
        await remove_name(Storage(client), table.code, RUDE)

    await asyncio.gather(play(), remove())

    served = await all_served(table)
    assert RUDE not in orjson.dumps(served).decode()
    assert [each["games"] for each in served["standings"]["players"]] == [2, 2]


def test_only_names_are_replaced():
    remover = NameRemover(RemovedName(key_hash=hash_of("clock"), replacement="Anon 1"))
    entries = [
        {"kind": "rolled", "seat": 0, "name": "Clock", "by": "clock", "writer": "Clock"},
        {"kind": "removed", "name": "Clock (3)", "by": "Clock"},
    ]
    part = FoldedLog(entries=zlib.compress(orjson.dumps(entries)))

    assert remover.from_log(part)
    assert not remover.from_log(part) and not remover.from_event(TableEvent())

    assert orjson.loads(zlib.decompress(part.entries)) == [
        {"kind": "rolled", "seat": 0, "name": "Anon 1", "by": "clock", "writer": "Anon 1"},
        {"kind": "removed", "name": "Anon 1 (3)", "by": "Anon 1"},
    ]


async def test_a_line_stays_removed_and_its_number_is_not_used_again(table, client):
    await table.send("Åse", "say", text="Hei")
    await table.ask("Åse", command=(rude := table.command("say", text=RUDE)))

    with pytest.raises(YatzyError, match="no line 3"):
        await remove_lines(Storage(client), table.code, [1, 3])
    await remove_lines(Storage(client), table.code, [2])
    await table.ask("Åse", command=rude)
    await table.send("Åse", "say", text="Unnskyld")

    said = (await table.document("Åse", chat={}))["messages"]
    assert [(line["number"], line["text"]) for line in said] == [(1, "Hei"), (3, "Unnskyld")]
