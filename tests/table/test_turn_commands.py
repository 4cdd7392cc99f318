"""Undo, and who begins."""

import collections
import dataclasses

import orjson
import pytest

from tests.table.party import Party
from yatzy.record import RecordError, read_record, verify
from yatzy.record.fair_dice import draw_first
from yatzy.table.limits import UNDOS_A_ROLL


def enter(party, who, box="chance"):
    party.move(who, "roll")
    before = party.view(who)
    party.move(who, f"score {box}")
    return before


@pytest.fixture
def party():
    party = Party("Åse", "Bo")
    party.move("Åse", "start")
    return party


def test_an_undo_brings_back_the_dice_and_rolls_and_is_logged(party):
    before = enter(party, "Åse")
    assert ("can_undo" in party.view("Åse"), "can_undo" in party.view("Bo")) == (True, False)
    party.refused("nothing_to_undo", party.send, "Bo", "undo")

    party.send("Åse", "undo")

    after = party.view("Åse")
    assert all(after[key] == before[key] for key in ("game", "turn", "legal", "players"))
    assert [entry["kind"] for entry in party.log[-2:]] == ["scored", "undone"]
    party.refused("nothing_to_undo", party.send, "Åse", "undo")


def test_the_record_leaves_the_entry_out_and_verifies(party):
    enter(party, "Åse")
    party.send("Åse", "undo")
    party.move("Åse", "score ones")
    party.play_out()

    record = read_record(orjson.dumps(party.record().to_json()))

    assert [step.move for step in record.steps[:2]] == ["roll", "score ones"]
    played = verify(record)
    assert played.game.encode(played.end) == party.table.game.state


@pytest.mark.parametrize(
    "since",
    [
        lambda party: party.move("Bo", "roll"),
        lambda party: party.send("Åse", "set_rules", settings={"bonus": 35}),
        lambda party: party.send("Åse", "abandon"),
    ],
)
def test_it_is_too_late_after_a_roll_or_a_change_of_the_game(party, since):
    enter(party, "Åse")
    since(party)

    assert "can_undo" not in party.view("Åse")
    party.refused("nothing_to_undo", party.send, "Åse", "undo")


def test_a_late_undo_leaves_a_later_entry_alone(party):
    enter(party, "Åse")
    first = party.table.version
    party.join("Cato")
    party.send("Åse", "undo", version=first)
    party.move("Åse", "score ones")

    party.refused("stale_version", party.send, "Åse", "undo", version=first)


def test_there_are_only_so_many_for_one_roll(party):
    enter(party, "Åse")
    for _ in range(UNDOS_A_ROLL):
        party.send("Åse", "undo")
        party.move("Åse", "score ones")
    party.refused("nothing_to_undo", party.send, "Åse", "undo")

    enter(party, "Bo")
    party.send("Bo", "undo")


def test_the_last_entry_stands_since_the_secret_is_out():
    party = Party("Åse")
    party.move("Åse", "start")
    party.play_out()

    party.refused("nothing_to_undo", party.send, "Åse", "undo")


def test_it_buys_no_time_and_takes_back_nothing_that_the_clock_did(party):
    party.send("Åse", "set_clock", seconds=60)
    party.now += 50_000
    enter(party, "Åse")
    party.now += 30_000
    party.send("Åse", "undo")
    assert party.view()["clock"]["deadline"] == party.now + 10_000

    while party.view()["turn"] == 0:
        party.let_computer_move()
    party.refused("nothing_to_undo", party.send, "Åse", "undo")


@pytest.mark.parametrize(("pace", "wait"), [("normal", 4000), ("fast", 2000)])
def test_a_computer_waits_for_it(pace, wait):
    party = Party("Åse")
    party.send("Åse", "add_bot")
    party.send("Åse", "set_pace", pace=pace)
    party.move("Åse", "start")

    enter(party, "Åse")
    assert party.table.due_at == party.now + wait
    party.send("Åse", "undo")
    assert party.table.due_at == 0


def test_on_a_shared_phone_it_goes_back_to_the_player_before():
    party = Party("Åse")
    party.send("Åse", "add_local_player", name="Kid")
    party.move("Åse", "start")
    party.play_turn()
    enter(party, "Åse")

    party.send("Åse", "undo")

    assert (party.view()["turn"], party.log[-1]["name"]) == (1, "Kid")


def test_in_ten_thousand_a_bank_can_be_undone_and_a_bust_cannot():
    party = Party("Åse", "Bo", rules="ten-thousand", settings={"opening": 0})
    party.move("Åse", "start")
    endings = set()
    while len(endings) < 2:
        who = party.view()["players"][party.view()["turn"]]["name"]
        party.play_turn()
        endings.add(ending := party.log[-1]["kind"])
        assert ("can_undo" in party.view(who)) == (ending == "banked")
        if ending == "banked":
            party.send(who, "undo")
            assert party.table.game.state == party.events[-3].table.game.state
            party.play_turn()


def test_no_card_can_be_taken_back():
    party = Party("Åse", "Bo", "Cato", rules="sixty-six", settings={"seats": 3, "deals": 1})
    party.move("Åse", "start")
    party.play_out()

    assert not any(event.table.game.HasField("last_entry") for event in party.events)


def test_the_host_chooses_who_begins_one_game(party):
    party.refused("game_in_progress", party.send, "Åse", "choose_first", name="Bo")
    party.send("Åse", "abandon")
    party.refused("host_only", party.send, "Bo", "choose_first", name="Bo")
    party.refused("no_such_player", party.send, "Åse", "choose_first", name="Cato")
    party.send("Åse", "draw_first")

    party.send("Åse", "choose_first", name="bo")

    assert party.view()["first"] == {"drawn": False, "name": "Bo"}
    party.move("Åse", "start")
    assert party.view()["turn"] == 1


def test_a_drawn_first_player_is_checked_with_the_dice():
    party = Party("Åse", "Bo", "Cato")
    party.send("Åse", "draw_first")
    assert party.view()["first"] == {"drawn": True, "name": None}
    party.move("Åse", "start")
    party.play_out()

    record = read_record(orjson.dumps(party.record().to_json()))

    assert record.first_drawn
    verify(record)
    with pytest.raises(RecordError, match="the secret draws seat"):
        verify(dataclasses.replace(record, first=(record.first + 1) % 3))


def test_every_seat_is_drawn_about_as_often():
    drawn = collections.Counter(draw_first(key.to_bytes(32), 5) for key in range(5000))

    assert sorted(drawn) == [0, 1, 2, 3, 4]
    assert all(900 < count < 1100 for count in drawn.values())
