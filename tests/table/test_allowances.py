"""What is not a move can neither end a game nor go on for ever, and stops no one else."""

import itertools
import re
from pathlib import Path

import pytest

from tests.table.party import Party
from yatzy.errors import YatzyError
from yatzy.record import verify
from yatzy.record.model import MAX_STEPS
from yatzy.table import commands, limits
from yatzy.table.command_reader import read_command
from yatzy.table.tokens import hash_token
from yatzy.v1.table_requests_pb2 import ReclaimSeat

ALLOWANCES = [
    "PASSWORD_CHARACTERS",
    "CHANGES_A_GUEST",
    "CHANGES_BEFORE_SLOW_JOINS",
    "CHANGES_BEFORE_A_JOIN",
    "CHANGES_OF_GUESTS",
    "CHANGES_OF_HOSTS",
    "CHANGES_BEFORE_A_NEW_HOST",
    "RULE_CHANGES_A_GAME",
]


@pytest.fixture
def small(monkeypatch):
    """A tenth of each allowance, to be quick."""
    for name in ALLOWANCES:
        monkeypatch.setattr(limits, name, getattr(limits, name) // 10)


def host_of(party):
    return party.view()["host"]["name"]


def pace(party, who):
    party.send(who, "set_pace", pace="normal" if party.table.fast_pace else "fast")


def contribute(party, who):
    if coming := party.view()["fairness"]["next"]:
        party.send(who, "contribute", commitment=coming["commitment"], value="ab")


def password(party, n):
    command = read_command({"id": str(n), "command": "set_password", "password": f"hash {n}"})
    party.store(commands.apply(party.table, hash_token("Bo"), command, party.system))


def new_device(party, n):
    request = ReclaimSeat(member=party.table.members[2].id, password_hash="hash")
    party.store(commands.reclaim(party.table, hash_token(f"device {n}"), request, party.system))


def come_and_go(party, n):
    party.join(f"Guest {n}")
    contribute(party, f"Guest {n}")
    party.send(f"Guest {n}", "leave")


def come_and_go_slowly(party, n):
    party.now += 1000 * limits.SLOW_JOIN_SECONDS
    come_and_go(party, n)


def under_many_names(party, n):
    party.join(f"Guest {n}")
    for _ in range(limits.CHANGES_A_GUEST - 1):
        pace(party, f"Guest {n}")
    party.send(f"Guest {n}", "leave")


def be_removed(party, n):
    party.join(f"Guest {n}")
    party.send("Åse", "remove", name=f"Guest {n}")


def share_a_device(party, n):
    party.send("Bo", "add_local_player", name="Kid")
    party.send("Bo", "remove", name="Kid")


def seat_a_computer(party, n):
    party.send("Åse", "add_bot")
    party.send("Åse", "remove", name="Robo 1")


def stand_in(party, n):
    party.send("Åse", "stand_in", name="Bo")
    party.send("Bo", "resume")


def start_again(party, n):
    if party.view()["phase"] == "playing":
        party.send("Åse", "abandon")
    contribute(party, "Bo")
    party.send("Åse", "lock_rules")
    party.move("Åse", "start")


def hand_over(party, n):
    party.send(host_of(party), "hand_over", name="Bo" if host_of(party) == "Åse" else "Åse")


def take_turns_away(party, n):
    party.now += 120_000
    party.report_host_away("Åse", "Bo")


LOOPS = {
    "a guest's pace": lambda party, n: pace(party, "Bo"),
    "the host's pace": lambda party, n: pace(party, "Åse"),
    "clock": lambda party, n: party.send("Åse", "set_clock", seconds=86_400 - n),
    "level": lambda party, n: party.send("Åse", "set_advice_level", name="Bo", level=1 + n % 2),
    "rules": lambda party, _: party.send(
        "Åse", "set_rules", settings={"bonus": int(not party.view()["settings"]["bonus"])}
    ),
    "watching": lambda party, n: party.send("Åse", "set_watching", who="listed", names=[str(n)]),
    **{
        loop.__name__: loop
        for loop in (
            *(password, new_device, come_and_go, under_many_names, be_removed, share_a_device),
            *(seat_a_computer, stand_in, start_again, hand_over, take_turns_away),
            come_and_go_slowly,
        )
    },
}


def exhaust(party, loop):
    """Repeats until the table stores no more, and gives the refusal's code if there is one."""
    for n in range(party.table.version, party.table.version + limits.CHANGES_BEFORE_A_NEW_HOST + 2):
        version = party.table.version
        try:
            loop(party, n)
        except YatzyError as error:
            return error.code
        if party.table.version == version:
            return None
    raise AssertionError("the table stores changes without end")


@pytest.mark.parametrize("phase", ["waiting", "playing", "finished"])
@pytest.mark.parametrize("loop", LOOPS)
def test_every_loop_ends_and_leaves_the_table_playable(small, loop, phase):
    party = Party("Åse", "Bo", rules="kniffel")
    party.join("Cato", password_hash="hash")
    party.send("Åse", "stand_in", name="Cato")
    if phase != "waiting":
        party.move("Åse", "start")
    if phase == "finished":
        party.play_out()
    before = party.table.version

    code = exhaust(party, LOOPS[loop])
    assert code in ("too_many_changes", "too_many_joins", "too_many_rules") or "away" in loop
    assert party.table.version - before <= limits.CHANGES_OF_GUESTS + limits.CHANGES_OF_HOSTS + 50
    assert phase != "playing" or party.view()["phase"] == "playing"

    host = host_of(party)
    party.send(host, "remove", name="Bo" if host == "Åse" else "Åse")
    if party.view()["phase"] != "playing":
        party.move(host, "start")
    party.play_out()
    verify(party.record())


def test_one_guest_uses_up_only_their_own_allowance_and_each_move_gives_one_back():
    party = Party("Åse", "Bo", "Cato")
    party.move("Åse", "start")
    for _ in range(limits.CHANGES_A_GUEST):
        pace(party, "Bo")
    assert party.refused("too_many_changes", pace, party, "Bo").status == 409
    assert party.send("Bo", "set_pace", pace="normal") is None, "no change, so nothing to refuse"
    pace(party, "Cato")
    pace(party, "Åse")
    party.join("Dina")
    party.step()
    pace(party, "Bo")
    party.refused("too_many_changes", pace, party, "Bo")
    party.send("Bo", "leave")


def test_coming_and_going_slows_and_then_stops_newcomers_but_no_one_at_the_table(small):
    party = Party("Åse", "Bo")
    assert exhaust(party, come_and_go) == "too_many_joins"
    party.now += 1000 * limits.SLOW_JOIN_SECONDS
    party.join("Dina")
    assert exhaust(party, come_and_go_slowly) == "too_many_joins"
    pace(party, "Bo")
    party.send("Åse", "set_rules", rules="maxi")
    party.move("Åse", "start")
    party.play_out()
    party.join("Cato")


def test_a_table_with_nothing_left_gets_its_players_a_new_host_and_their_dice(small):
    party = Party("Åse", "Bo", rules="sixty-six")
    exhaust(party, under_many_names)
    for guest in [each.name for each in party.table.members[2:]]:
        party.send("Åse", "remove", name=guest)
    assert exhaust(party, LOOPS["clock"]) == "too_many_changes"
    take_turns_away(party, 0)
    party.send("Bo", "add_bot")
    party.send("Bo", "add_bot")
    contribute(party, "Åse")
    party.move("Bo", "start")
    assert party.view()["fairness"]["current"]["contributions"] == [{"name": "Åse", "value": "ab"}]
    party.step()


def test_only_moves_count_towards_the_length_of_a_game(monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_A_GAME", 10)
    party = Party("Åse", "Bo")
    party.move("Åse", "start")
    for n in range(9):
        for loop in ("a guest's pace", "rules", "come_and_go"):
            LOOPS[loop](party, n)
        party.step()
    assert party.view()["phase"] == "playing"
    party.step()
    assert party.log[-1]["reason"] == "too_long"


def test_each_game_has_its_own_bound_on_changes_of_rules(small):
    party = Party("Åse")
    for _ in range(2):
        party.move("Åse", "start")
        assert exhaust(party, LOOPS["rules"]) == "too_many_rules"
        party.play_out()
        steps = len(party.record().steps)
        assert steps == party.table.game.moves + limits.RULE_CHANGES_A_GAME


def test_a_familys_table_is_as_free_after_many_restless_evenings_as_on_the_first(small):
    party = Party("Åse", "Bo", "Cato")
    numbers = itertools.count()
    for _ in range(6):
        for loop in sorted(LOOPS.keys() - {"under_many_names", "start_again", "new_device"}):
            for _ in range(2):
                LOOPS[loop](party, next(numbers))
        party.move("Åse", "start")
        party.play_out()
        assert (party.table.guests_changes, party.table.hosts_changes) == (0, 0)


def test_the_docs_state_each_allowance():
    assert limits.EVENTS_A_GAME + limits.RULE_CHANGES_A_GAME <= MAX_STEPS
    page = Path("docs/limits.md").read_text()
    for name in ALLOWANCES:
        assert re.search(
            rf"\| {getattr(limits, name):,}( characters)? \|.*`table.limits.{name}` \|", page
        ), name
