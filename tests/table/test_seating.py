import pytest

from tests.table.party import Party, names
from yatzy.table import commands, limits
from yatzy.table.tokens import hash_token
from yatzy.v1.table_requests_pb2 import ReclaimSeat

SIX = ("Åse", "Bo", "Cato", "Dina", "Even", "Frida")


def test_a_latecomer_has_a_seat_at_once_and_plays_from_the_next_game():
    party = Party("Åse")
    party.move("Åse", "start")
    party.join("Bo")
    seen = party.view("Bo")
    assert (seen["role"], names(seen["waiting"]), seen["legal"]) == ("waiting", ["Bo"], [])
    party.refused("not_in_this_game", party.move, "Bo", "roll")
    party.play_out()
    party.move("Åse", "start")
    assert names(party.view()["players"]) == ["Åse", "Bo"]
    assert party.view("Bo")["role"] == "player"


def test_the_seventh_watches_and_may_take_a_seat_that_comes_free():
    party = Party(*SIX, "Geir")
    party.move("Åse", "start")
    party.move("Åse", "roll")
    assert party.view("Geir")["role"] == "spectator"
    assert party.view("Geir")["game"] == party.view("Åse")["game"]
    party.refused("no_free_seat", party.send, "Geir", "take_seat")
    party.refused("not_seated", party.move, "Geir", "roll")
    party.send("Bo", "leave")
    party.send("Geir", "take_seat")
    assert party.view("Geir")["role"] == "waiting"
    party.refused("already_seated", party.send, "Geir", "take_seat")


def test_the_host_chooses_who_may_watch():
    party = Party(*SIX, "Geir", "Hege")
    party.refused("host_only", party.send, "Bo", "set_watching", who="no_one")
    party.send("Åse", "set_watching", who="listed", names=["hege", "Ivar"])
    assert names(party.view()["spectators"]) == ["Hege"]
    party.refused("removed", party.send, "Geir", "take_seat")
    party.refused("watching_not_allowed", party.join, "Jon")
    party.join("IVAR")
    party.send("Åse", "set_watching", who="no_one")
    assert party.view()["spectators"] == []
    party.send("Bo", "leave")
    party.join("Jon")
    assert party.view("Jon")["role"] == "player"


def test_one_may_come_only_to_watch_if_the_host_allows_it():
    party = Party("Åse")
    party.join("Bo", watch=True)
    assert (party.view("Bo")["role"], party.log[-1]["role"]) == ("spectator", "spectator")
    party.send("Åse", "set_watching", who="listed", names=["Bo"])
    party.refused("seats_only", party.join, "Geir", watch=True)
    party.join("Geir")
    assert names(party.view()["players"]) == ["Åse", "Geir"]


def test_spectators_leave_room_for_every_seat():
    party = Party("Åse")
    for number in range(limits.PEOPLE - limits.SEATS):
        party.join(f"Pupil {number}", watch=True)
    party.refused("table_full", party.join, "One more", watch=True)
    for name in SIX[1:]:
        party.join(name)
    assert len(party.table.members) == limits.PEOPLE


def test_a_taken_name_tells_whether_a_password_would_help():
    party = Party("Åse")
    party.join("Bo", password_hash="hash")
    party.send("Åse", "add_bot")
    refusals = [
        party.refused("name_taken", party.join, name, token="another device")
        for name in ("åse", "bo", "Robo 1")
    ]
    assert [each.details.get("has_password") for each in refusals] == [False, True, None]


def test_a_table_has_room_for_a_school_class_and_no_more():
    party = Party(*(f"Pupil {number}" for number in range(limits.PEOPLE)))
    party.refused("table_full", party.join, "One more")


@pytest.mark.parametrize("typed", ["Åse", "åSE", " A\u030ase ", "Å\u200bse", "Åｓｅ", "Å\u200dse"])
def test_no_one_takes_a_seat_by_typing_its_name(typed):
    party = Party("Åse")
    party.refused("name_taken", party.join, typed, token="another device")


def test_joining_twice_with_one_token_counts_once():
    party = Party("Åse", "Bo")
    assert party.join("Bo") is None


def test_a_checked_password_lets_a_new_device_in_and_the_old_ones_stay():
    party = Party("Åse")
    party.join("Bo", password_hash="hash")

    def reclaim(who, device, password_hash):
        request = ReclaimSeat(member=party.member(who), password_hash=password_hash)
        party.store(commands.reclaim(party.table, hash_token(device), request, party.system))

    party.refused("wrong_password", reclaim, "Bo", "tablet", "an older hash")
    party.refused("wrong_password", reclaim, "Åse", "tablet", "")
    reclaim("Bo", "tablet", "hash")
    assert party.view("tablet") == party.view("Bo")
    for number in range(limits.DEVICES_A_MEMBER - 1):
        reclaim("tablet", f"phone {number}", "hash")
    party.refused("wrong_token", party.send, "Bo", "resume")


def test_a_computer_finishes_the_column_of_someone_who_leaves():
    party = Party("Åse", "Bo")
    party.move("Åse", "start")
    party.send("Bo", "leave")
    assert party.send("Bo", "leave") is None
    party.refused("left", party.move, "Bo", "roll")
    party.refused("name_taken", party.join, "Bo", token="someone else")
    party.play_out()
    assert [player["left"] for player in party.view()["players"]] == [False, True]
    assert {step.by for step in party.record().steps if step.seat == 1} == {"stand_in"}


def test_a_game_that_all_its_people_have_left_ends_and_the_next_to_come_is_host():
    party = Party("Åse")
    party.send("Åse", "add_bot")
    party.move("Åse", "start")
    party.send("Åse", "leave")
    assert (party.view()["phase"], party.view()["host"], party.table.due_at) == ("waiting", None, 0)
    assert party.view()["legal"] == []
    party.join("Bo")
    assert party.view("Bo")["legal"] == ["start"]


def test_only_the_host_removes_others():
    party = Party("Åse", "Bo", "Cato")
    party.refused("host_only", party.send, "Bo", "remove", name="Cato")
    party.refused("no_such_player", party.send, "Åse", "remove", name="Nobody")
    party.send("Åse", "remove", name="bo")
    party.refused("removed", party.send, "Bo", "take_seat")
    party.refused("removed", party.join, "Bo")
    assert names(party.view()["players"]) == ["Åse", "Cato"]


def test_the_role_is_handed_over_and_passes_on_when_the_host_leaves():
    party = Party("Åse", "Bo", "Cato")
    party.send("Åse", "add_bot")
    party.refused("not_a_person", party.send, "Åse", "hand_over", name="Robo 1")
    party.send("Åse", "hand_over", name="Cato")
    party.refused("host_only", party.move, "Åse", "start")
    party.send("Cato", "leave")
    assert party.view()["host"]["name"] == "Åse"


@pytest.mark.parametrize(
    ("present", "heir"),
    [
        (["Åse", "Geir", "Even", "Dina"], "Even"),
        (["Bo", "Dina"], "Dina"),
        (["Geir", "Bo"], "Bo"),
        (["Geir"], "Geir"),
        (["Åse", "Nobody"], "Cato"),
    ],
)
def test_who_follows_a_host_who_leaves(present, heir):
    party = Party(*SIX, "Geir")
    party.send("Åse", "stand_in", name="Bo")
    party.send("Åse", "leave", present=present)
    assert party.view()["host"]["name"] == heir


def test_the_role_passes_to_a_player_who_is_present_after_two_minutes():
    party = Party(*SIX, "Geir")
    party.now += 100_000
    party.send("Åse", "set_clock", seconds=30)
    party.now += 119_999
    assert party.report_host_away("Cato") is None
    party.now += 1
    assert party.report_host_away("Geir") is None
    party.report_host_away("Geir", "Dina", "Cato")
    assert (
        party.log[-1] | {"kind": "host_changed", "name": "Cato", "reason": "away"} == party.log[-1]
    )
    assert party.report_host_away("Dina") is None


def test_up_to_four_share_a_device_also_at_an_online_table():
    party = Party("Åse", "Bo")
    for name in ("Cato", "Dina", "Even"):
        party.send("Bo", "add_local_player", name=name)
    party.refused("device_full", party.send, "Bo", "add_local_player", name="Frida")
    party.send("Bo", "remove", name="Even")
    party.move("Åse", "start")
    assert party.view("Bo")["you"]["seats"] == [1, 2, 3]
    party.refused("not_your_turn", party.move, "Bo", "roll")
    party.play_turn()
    party.play_turn()
    party.move("Bo", "roll")
    assert (party.log[-1]["kind"], party.log[-1]["name"]) == ("rolled", "Cato")
    party.send("Bo", "leave")
    assert party.view()["free_seats"] == 5
