"""A table's name, life, pace and door, and the places of its members."""

import pytest

from tests.table.party import Party, names
from yatzy.table import commands, limits
from yatzy.table.invitation import invitation_to
from yatzy.table.limits import DAY
from yatzy.table.tokens import hash_token
from yatzy.v1.table_documents_pb2 import SeatGrant
from yatzy.v1.table_requests_pb2 import ReclaimSeat


@pytest.fixture
def party():
    return Party("Åse", "Bo")


def add_device(party, token, giver, member=""):
    grant = SeatGrant(token_hash=hash_token(giver), member=party.member(member))
    return party.add_device(token, grant)


@pytest.mark.parametrize(
    "command",
    ["name_table", "keep_table", "set_leisurely", "close_table", "open_table", "set_chat"],
)
def test_only_the_host_decides(party, command):
    party.refused("host_only", party.send, "Bo", command, name="Hytta", on=False)


def test_a_name_is_tidied_bounded_and_can_be_removed(party):
    party.send("Åse", "name_table", name="  På\n hytta ")
    assert party.view()["name"] == invitation_to(party.table)["name"] == "På hytta"
    party.refused("name_too_long", party.send, "Åse", "name_table", name="x" * 41)
    party.send("Åse", "name_table", name=" ")
    assert "name" not in party.view()


def test_a_kept_table_says_when_it_would_expire_and_a_use_a_day_renews_it(party):
    assert party.view()["expires_at"] == party.now + 30 * DAY
    party.send("Åse", "keep_table")
    assert party.view()["expires_at"] == party.now + 400 * DAY

    party.now += DAY - 1
    assert party.send("Bo", "renew") is None
    party.now += 1
    party.send("Bo", "renew")
    assert party.view()["expires_at"] == party.now + 400 * DAY

    party.send("Åse", "keep_table", kept=False)
    assert party.view()["expires_at"] == party.now + 30 * DAY


@pytest.mark.parametrize("command", ["keep_table", "close_table", "set_leisurely"])
def test_what_the_first_release_would_get_wrong_has_a_format_that_it_refuses(party, command):
    assert party.events[-1].format == 1
    assert party.send("Åse", command).format == party.move("Åse", "start").format == 2


def test_a_leisurely_turn_takes_up_to_a_week_and_the_host_stays_host(party):
    party.send("Åse", "set_clock", seconds=30)
    party.send("Åse", "set_leisurely")
    assert party.view()["clock"]["seconds"] == 0
    party.refused("bad_command", party.send, "Åse", "set_clock", seconds=7 * 86_400 + 1)
    party.send("Åse", "set_clock", seconds=7 * 86_400)
    party.move("Åse", "start")
    assert party.table.due_at == party.now + 7 * DAY

    party.now += 13 * DAY
    assert party.report_host_away("Bo") is None
    party.refused("host_not_silent", party.send, "Bo", "take_over")


def test_a_player_can_replace_a_leisurely_host_who_is_gone_for_good(party):
    party.join("Cato", watch=True)
    party.send("Åse", "set_leisurely")
    party.now = party.view()["host_replaceable_at"]

    party.refused("not_seated", party.send, "Cato", "take_over")
    party.send("Bo", "take_over")

    assert party.view()["host"]["name"] == "Bo"


def test_a_closed_table_shuts_out_whoever_was_removed_and_tells_them_no_name(party):
    party.join("Cato", password_hash="hash")
    party.send("Åse", "name_table", name="Hytta")
    party.send("Åse", "remove", name="Bo")
    party.send("Åse", "close_table")

    for name in ("Bo", "Dina", "Åse"):
        for watch in (True, False):
            party.refused("table_closed", party.join, name, token="new", watch=watch)
    outside = invitation_to(party.table)
    assert [outside[key] for key in ("closed", "name", "host", "players")] == [True, None, None, []]

    claim = ReclaimSeat(member=party.member("Cato"), password_hash="hash")
    party.store(commands.reclaim(party.table, hash_token("tablet"), claim, party.system))
    add_device(party, "phone", giver="Åse")
    assert [party.view(it)["you"]["name"] for it in ("tablet", "phone")] == ["Cato", "Åse"]
    party.send("Åse", "open_table")
    party.join("Dina")


def test_a_transfer_never_signs_out_the_device_that_gave_it(party):
    for number in range(2 * limits.DEVICES_A_MEMBER):
        add_device(party, f"device {number}", giver="Bo")

    assert party.member("Bo") == party.member("device 7") != party.member("device 0") == 0
    assert add_device(party, "device 7", giver="Bo") is None


def test_a_seat_is_given_back_in_everyones_sight_and_its_lost_device_is_out(party):
    party.join("Cato")
    party.send("Bo", "set_password", password="set by the finder")
    party.refused("host_only", add_device, party, "new", giver="Cato", member="Bo")

    add_device(party, "new", giver="Åse", member="Bo")

    assert (party.view("new")["you"]["name"], party.member("Bo")) == ("Bo", 0)
    assert not party.view("new")["you"]["has_password"]
    assert {"kind": "seat_given_back", "name": "Bo", "by": "Åse"}.items() <= party.log[-1].items()


def test_a_new_name_heads_the_column_and_the_record(party):
    party.send("Bo", "add_local_player", name="Kid")
    party.move("Åse", "start")
    party.refused("name_taken", party.send, "Bo", "rename", name="åse")
    party.refused("no_such_player", party.send, "Åse", "rename", name="X", old_name="Kid")

    party.send("Bo", "rename", name="Lille Bo", old_name="kid")
    party.send("Bo", "rename", name="BO")

    assert names(party.view()["players"]) == ["Åse", "BO", "Lille Bo"]
    assert party.view("Bo")["you"]["name"] == "BO"
    party.play_out()
    assert [each.name for each in party.record().players] == ["Åse", "BO", "Lille Bo"]


def test_a_listed_spectator_may_watch_under_a_new_name(party):
    party.join("Cato", watch=True)
    party.send("Åse", "set_watching", who="listed", names=["cato"])

    party.send("Cato", "rename", name="Onkel")

    assert party.view()["watch"]["names"] == ["Onkel"]


def test_renaming_is_bounded_until_a_game_ends(party):
    for number in range(limits.RENAMINGS):
        party.send("Bo", "rename", name=f"Bo {number}")
    party.refused("too_many_renamings", party.send, "Bo", "rename", name="Bo")

    party.move("Åse", "start")
    party.send("Åse", "abandon")
    party.send("Bo", "rename", name="Bo")


def test_tonights_score_counts_wins_until_a_long_pause(party):
    def play():
        party.move("Åse", "start")
        assert "tonight" not in party.view()
        party.play_out()
        return [int(each["place"] == 1) for each in party.view()["players"]]

    def score():
        tonight = party.view()["tonight"]
        return tonight["games"], [each["wins"] for each in tonight["players"]]

    wins = [play() for _ in range(6)]
    party.send("Åse", "rename", name="Mamma")
    party.send("Bo", "leave")
    party.join("Bo", token="back again")
    assert score() == (6, [sum(column) for column in zip(*wins, strict=True)])
    assert min(score()[1]) > 0

    party.now = party.view()["tonight"]["until"] + 1
    wins = play()
    assert score() == (1, wins)


def test_a_name_that_only_heads_a_column_is_said_to_be_free_after_the_game(party):
    party.move("Åse", "start")
    party.send("Åse", "remove", name="Bo")

    assert party.refused("name_taken", party.join, "Bo", token="new").details["until_game_ends"]
    assert (
        "until_game_ends" not in party.refused("name_taken", party.join, "Åse", token="x").details
    )
