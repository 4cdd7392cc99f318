"""The champion, the aims of level 4, and the host's switch for live chances."""

import pytest

from tests.table.party import Party
from yatzy.table.computer_turns import computer_turn, needs_best_play
from yatzy.table.view import TableViews


def bots(party):
    return [seat.bot for seat in party.table.seats if seat.bot]


def test_only_a_champion_is_shown_its_opponents():
    party = Party("Åse")
    party.send("Åse", "add_bot")
    party.send("Åse", "add_bot", player="champion")
    party.move("Åse", "start")
    party.send("Åse", "stand_in", name="Åse")
    aims = {}
    for _ in range(3):
        party.step()
        turn = computer_turn(party.table)
        aims[turn.players[0]] = turn.position.get("aim"), len(turn.position.get("opponents", []))
        party.play_turn()
    assert aims == {"one-step": (None, 0), "optimal": (None, 0), "champion": ("win", 2)}


@pytest.mark.parametrize("player", ["yardstick", "optimal", "champion"])
def test_best_play_is_prepared_for_the_two_strongest(player):
    party = Party("Åse")
    party.send("Åse", "add_bot", player=player)
    assert needs_best_play(party.table) == (player != "yardstick")


@pytest.mark.parametrize(
    ("old_rules", "before", "rules", "after"),
    [
        ("sixty-six", ["easy", "strong"], "yatzy", ["naive", "optimal"]),
        ("yatzy", ["one-step", "yardstick", "champion"], "sixty-six", ["easy", "strong", "strong"]),
        ("yatzy", ["champion"], "ten-thousand", ["optimal"]),
        ("yatzy", ["champion"], "maxi", ["champion"]),
    ],
)
def test_another_game_makes_no_one_a_champion(old_rules, before, rules, after):
    party = Party("Åse", rules=old_rules)
    for player in before:
        party.send("Åse", "add_bot", player=player)
    party.send("Åse", "set_rules", rules=rules)
    assert bots(party) == after


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_an_aim_counts_only_at_level_4(level):
    party = Party("Åse", "Bo")
    party.send("Åse", "set_advice_level", name="Åse", level=level)
    party.move("Åse", "start")
    party.move("Åse", "roll")
    views, member = TableViews(party.table), party.member("Åse")
    for aim in ("win", "target"):
        assert (views.position(member, aim, 250) == views.position(member)) == (level < 4)
    assert views.position(party.member("Bo"), "win") is None


def test_the_host_shows_the_chances_until_the_lock_fixes_them():
    party = Party("Åse", "Bo")
    party.move("Åse", "start")
    assert "shows_chances" not in party.view("Bo")
    assert TableViews(party.table).standings() is None
    party.refused("host_only", party.send, "Bo", "show_chances", shown=True)
    party.refused("bad_command", party.send, "Åse", "show_chances")

    party.send("Åse", "show_chances", shown=True)
    assert party.view("Bo")["shows_chances"]
    assert (party.log[-1]["kind"], party.log[-1]["shown"]) == ("chances_set", True)
    assert len(TableViews(party.table).standings()["sheets"]) == 2

    party.send("Åse", "lock_rules")
    assert party.send("Åse", "show_chances", shown=True) is None
    party.refused("rules_locked", party.send, "Åse", "show_chances", shown=False)


def test_a_game_without_chances_turns_them_off():
    party = Party("Åse", "Bo")
    party.send("Åse", "show_chances", shown=True)
    party.send("Åse", "set_rules", rules="maxi")
    assert party.view()["shows_chances"]
    party.send("Åse", "set_rules", rules="sixty-six")
    assert "shows_chances" not in party.view()
    assert (party.log[-1]["kind"], party.log[-1]["shown"]) == ("chances_set", False)
    party.refused("no_chances", party.send, "Åse", "show_chances", shown=True)
