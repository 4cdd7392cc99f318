import hashlib

import pytest

from tests.table.party import Party, names
from yatzy.record import verify
from yatzy.table import commands, limits
from yatzy.table.computer_turns import FAST_PACE, NORMAL_PACE, computer_turn


def started(*people, **options):
    party = Party(*people, **options)
    party.move(people[0], "start")
    return party


def test_only_the_host_starts_and_only_between_games():
    party = Party("Åse", "Bo")
    assert (party.view("Åse")["legal"], party.view("Bo")["legal"]) == (["start"], [])
    party.refused("no_game", party.move, "Åse", "roll")
    party.refused("host_only", party.move, "Bo", "start")
    party.move("Åse", " Start ")
    party.refused("game_in_progress", party.move, "Åse", "start")


def test_a_move_with_an_old_version_is_refused_but_a_repeat_is_not():
    party = started("Åse")
    version = party.table.version
    party.move("Åse", "roll", id="first", version=version)
    party.refused("stale_version", party.move, "Åse", "hold none", version=version)
    assert party.move("Åse", "roll", id="first", version=version) is None


def test_each_senders_last_eight_ids_are_remembered():
    party = started("Åse", "Bo")
    for number in range(9):
        party.send("Åse", "set_clock", seconds=100 + number, id=str(number))
    for number in range(1, 9):
        assert party.send("Åse", "set_clock", seconds=5, id=str(number)) is None
    assert party.send("Bo", "set_pace", pace="fast", id="8") is not None
    assert party.send("Åse", "set_clock", seconds=5, id="0") is not None


def test_a_roll_that_was_not_stored_comes_out_the_same_again():
    party = started("Åse")
    party.move("Åse", "roll")
    lost = party.view()["game"]["faces"]
    party.events.pop()
    party.now += 5000
    party.move("Åse", "roll")
    assert party.view()["game"]["faces"] == lost


def test_the_winner_begins_the_next_game():
    winners = set()
    for seed in range(4):
        party = started("Åse", "Bo", "Cato", seed=seed)
        party.play_out()
        (winner,) = [each["name"] for each in party.view()["players"] if each["place"] == 1]
        party.move("Åse", "start")
        assert names(party.view()["players"])[party.view()["turn"]] == winner
        winners.add(winner)
    assert len(winners) > 1


def test_after_a_shared_win_the_first_turn_moves_on_one_seat(monkeypatch):
    monkeypatch.setattr("yatzy.games.interface.Game.places", lambda game, state: (1, 3, 1))
    party = started("Åse", "Bo", "Cato")
    for expected in (1, 2):
        party.play_out()
        party.move("Åse", "start")
        assert party.view()["turn"] == expected


def test_the_secret_is_committed_to_before_a_game_and_shown_only_after():
    party = Party("Åse", "Bo")
    commitment = party.view()["fairness"]["next"]["commitment"]
    party.send("Bo", "contribute", commitment=commitment, value="c0ffee")
    assert party.send("Bo", "contribute", commitment=commitment, value="01") is None
    party.move("Åse", "start")
    party.refused(
        "stale_commitment", party.send, "Åse", "contribute", commitment=commitment, value="01"
    )
    assert party.view()["fairness"]["current"] == {
        "commitment": commitment,
        "contributions": [{"name": "Bo", "value": "c0ffee"}],
        "secret": None,
    }
    party.play_out()
    fairness = party.view()["fairness"]
    assert hashlib.sha256(bytes.fromhex(fairness["current"]["secret"])).hexdigest() == commitment
    assert fairness["next"]["commitment"] != commitment
    verify(party.record())


def test_a_contribution_changes_the_dice():
    rolls = set()
    for value in ("01", "02", "03"):
        party = Party("Åse")
        commitment = party.view()["fairness"]["next"]["commitment"]
        party.send("Åse", "contribute", commitment=commitment, value=value)
        party.move("Åse", "start")
        party.move("Åse", "roll")
        rolls.add(tuple(party.view()["game"]["faces"]))
    assert len(rolls) == 3


def test_a_computer_moves_at_a_pace_that_one_can_follow():
    party = Party("Åse")
    party.refused("unknown_player", party.send, "Åse", "add_bot", player="genius")
    party.send("Åse", "add_bot", player="One Step")
    assert party.view()["players"][1]["bot"] == "one-step"
    party.move("Åse", "start")
    assert party.table.due_at == 0
    party.play_turn()
    party.let_computer_move()
    assert party.table.due_at == party.now + NORMAL_PACE
    turn = computer_turn(party.table)
    assert commands.computer_move(party.table, turn, "roll", party.system) is None
    party.send("Åse", "set_pace", pace="fast")
    assert party.table.due_at == party.now + FAST_PACE
    party.let_computer_move()
    party.now += NORMAL_PACE
    assert commands.computer_move(party.table, turn, "roll", party.system) is None


def test_when_the_clock_runs_out_a_computer_finishes_that_turn():
    party = started("Åse", "Bo")
    party.send("Åse", "set_clock", seconds=30)
    deadline = party.now + 30_000
    party.now += 10_000
    party.move("Åse", "roll")
    assert party.view()["clock"] == {"seconds": 30, "deadline": deadline}
    assert party.table.due_at == deadline
    assert "time_up" not in party.view()
    while party.view()["turn"] == 0:
        party.let_computer_move()
        assert party.view().get("time_up", False) == (party.view()["turn"] == 0)
    assert party.table.due_at == party.now + 30_000
    assert [entry["name"] for entry in party.log if entry["kind"] == "time_up"] == ["Åse"]
    assert party.log[-1]["by"] == "clock"
    party.send("Åse", "set_clock", seconds=0)
    assert party.table.due_at == 0


@pytest.mark.parametrize("comeback", [{"command": "resume"}, {"command": "move", "move": "roll"}])
def test_a_stand_in_plays_until_the_player_returns_and_the_record_shows_it(comeback):
    party = started("Åse", "Bo")
    party.refused("host_only", party.send, "Bo", "stand_in", name="Åse")
    party.send("Åse", "stand_in", name="Bo")
    for _ in range(3):
        party.play_turn()
    stood_in = sum(event.step.by == "stand_in" for event in party.events)
    party.send("Bo", comeback["command"], **comeback)
    assert party.table.due_at == 0
    party.play_out()
    marks = [step.by for step in party.record().steps if step.seat == 1]
    assert stood_in >= 2
    assert marks == ["stand_in"] * stood_in + [None] * (len(marks) - stood_in)


def test_the_host_can_end_a_game_early_and_the_last_record_stays():
    party = started("Åse", "Bo")
    party.play_out()
    record = party.record()
    party.move("Åse", "start")
    party.refused("host_only", party.send, "Bo", "abandon")
    party.send("Åse", "abandon")
    assert party.view()["phase"] == "waiting"
    assert party.record() == record


def test_an_endless_game_is_ended_while_its_record_could_still_be_read(monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_A_GAME", 10)
    party = started("Åse")
    party.play_out()
    assert (party.table.version, party.log[-1]["reason"]) == (12, "too_long")


def test_an_event_is_no_larger_in_the_fiftieth_game_than_in_the_first():
    party = Party("Åse")
    sizes = []
    for _ in range(50):
        party.move("Åse", "start")
        party.play_out()
        sizes.append(party.events[-1].ByteSize())
        del party.events[:-1]
    assert max(sizes) < sizes[0] + 40 < 1000
