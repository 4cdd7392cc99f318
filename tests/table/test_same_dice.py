"""Dice by round and roll, and tables that share them."""

import base64
import json
from collections import defaultdict
from dataclasses import replace
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.table.party import Party
from yatzy.games import GAMES
from yatzy.record import RecordError, read_record, verify
from yatzy.record.fair_dice import FairChance, draw_number, game_key
from yatzy.table import commands, daily, shared_dice
from yatzy.table.command import COMMANDS, Aside
from yatzy.table.folding import Folding, listed
from yatzy.table.invitation import invitation_to
from yatzy.table.summary import summary_of
from yatzy.table.tokens import hash_token
from yatzy.v1.table_documents_pb2 import Ledger
from yatzy.v1.table_pb2 import SharedDice, TableEvent

DATA = Path(__file__).parents[1] / "data"
SECRET = bytes(range(100, 132))
MIDNIGHT = 1_800_000_600_000
TODAY = SharedDice(secret=SECRET, day="2027-01-15", ends_at=MIDNIGHT)
LINK = "ab" * 16
FIVE_DICE = [
    name for name, game in GAMES.items() if game.family == "sheet" and not name.startswith("maxi")
]


def played(**opening):
    party = Party("Åse", **opening)
    party.move("Åse", "start")
    party.play_out()
    return party


def rolls_of(record):
    """By round and roll."""
    rolls, rounds, made = {}, 0, 0
    for step in record.steps:
        if step.chance:
            rolls[rounds, made], made = step.chance[0].values, made + 1
        else:
            rounds, made = rounds + 1, 0
    return rolls


def assert_same_dice(records):
    seen = defaultdict(set)
    for record in records:
        for place, faces in rolls_of(record).items():
            seen[place].add(faces)
    for (_, made), rolls in seen.items():
        longest = max(rolls, key=len)
        assert all(longest[: len(faces)] == faces for faces in rolls)
        assert made > 0 or len(longest) == 5
    assert sum(len(rolls) > 1 for rolls in seen.values()) >= 3, "the games must differ"
    assert len({faces for (_, made), rolls in seen.items() if not made for faces in rolls}) > 10


def test_the_documented_example_never_changes():
    key = game_key(bytes(range(32)), [bytes.fromhex("01020304"), b"\xff"])
    rolls = [FairChance(key, draw_number(*place)).roll(5) for place in [(0, 1), (1, 0), (14, 2)]]
    assert rolls == [(4, 3, 2, 6, 3), (5, 1, 4, 3, 2), (1, 4, 6, 2, 3)]


def test_a_days_games_have_the_same_dice_whatever_is_chosen():
    assert_same_dice([played(shared=TODAY, seed=seed).record() for seed in range(8)])


@pytest.mark.parametrize("rules", FIVE_DICE)
def test_a_challenge_has_the_dice_of_any_game_alone_with_five(rules):
    first = Party("Åse", rules=rules, settings={"bonus": 20})
    commitment = first.view()["fairness"]["next"]["commitment"]
    first.send("Åse", "contribute", commitment=commitment, value="c0ffee")
    first.move("Åse", "start")
    first.play_out()
    record = first.record()
    dice = shared_dice.dice_of(first.table, record, LINK, first.now)
    friends = [played(shared=dice, seed=seed, rules=rules) for seed in range(2, 8)]
    again = shared_dice.dice_of(friends[0].table, friends[0].record(), LINK, first.now)
    records = [record, *(each.record() for each in friends)]

    assert_same_dice(records)
    assert again == dice
    assert all(verify(read_record(each.to_json())) for each in records)
    assert (records[1].dice, records[1].challenge, records[1].day) == ("challenge", LINK, None)
    # It would find the first game at its table without a token.
    assert commitment not in json.dumps([friends[0].view(), records[1].to_json()])


@pytest.mark.parametrize(
    ("guests", "rules"), [(["Bo"], "yatzy"), ([], "maxi"), ([], "ten-thousand")]
)
def test_other_games_keep_the_first_scheme(guests, rules):
    party = Party("Åse", *guests, rules=rules, settings={"target": 1000} if "-" in rules else {})
    party.move("Åse", "start")
    party.play_out()
    record = party.record()
    assert (record.version, record.fairness.scheme) == (1, "hmac-sha256-1")
    assert {event.format for event in party.events} == {1}
    party.refused("no_same_dice", shared_dice.dice_of, party.table, record, LINK, party.now)


def test_an_undo_and_a_rule_change_leave_the_dice_as_they_were():
    party, twin = Party("Åse"), Party("Åse")
    for each in (party, twin):
        each.move("Åse", "start")
        each.move("Åse", "roll")
    party.move("Åse", "score chance")
    party.send("Åse", "undo")
    for each in (party, twin):
        each.move("Åse", "hold none")
    assert party.view()["dice"] == twin.view()["dice"]
    party.send("Åse", "set_rules", settings={"bonus": 1})
    party.play_out()
    assert verify(party.record()) and party.record().fairness.scheme == "hmac-sha256-2"


def test_a_record_does_not_verify_under_the_other_scheme():
    record = played().record()
    relabelled = replace(record, fairness=replace(record.fairness, scheme="hmac-sha256-1"))
    with pytest.raises(RecordError, match="the secret gives"):
        verify(relabelled)


@pytest.mark.parametrize("ending", ["finish", "abandon", "leave"])
def test_nothing_tells_the_days_secret_before_the_day_is_over(ending):
    party, told = Party("Åse", shared=TODAY), []
    commitment = party.view("Åse")["fairness"]["next"]["commitment"]
    party.move("Åse", "start")
    party.step()
    told += [
        party.view("Åse"),
        summary_of(party.table, party.table.members[0], is_subscribed=False),
    ]
    if ending == "finish":
        party.play_out()
        told.append(party.record().to_json())
        dice = shared_dice.dice_of(party.table, party.record(), LINK, party.now)
        told.append(shared_dice.challenge_of(party.record(), dice))
        assert (dice.day, dice.ends_at) == (TODAY.day, MIDNIGHT)
        with pytest.raises(RecordError, check=lambda error: error.code == "record_waiting"):
            verify(read_record(party.record().to_json()))
        assert verify(party.record().with_secret(SECRET))
    else:
        party.send("Åse", ending)
    folding = Folding(Ledger())
    assert [folding.add(event) for event in party.events][-1]
    told += [party.view("Åse"), party.log, invitation_to(party.table), listed(folding.game)]

    assert commitment in json.dumps(told)
    assert SECRET.hex() not in json.dumps(told)
    assert commitment != folding.game.commitment.hex()


def test_a_game_begun_before_midnight_is_finished_after_it_and_none_begins_then():
    begun, late = Party("Åse", shared=TODAY), Party("Åse", shared=TODAY)
    begun.now, late.now = MIDNIGHT - 1, MIDNIGHT
    begun.move("Åse", "start")
    late.refused("day_is_over", late.move, "Åse", "start")
    begun.now = MIDNIGHT
    begun.play_out()
    record = begun.record()
    assert verify(record) and record.day == TODAY.day
    assert begun.view()["fairness"]["current"]["secret"] == SECRET.hex()
    assert not shared_dice.dice_of(begun.table, record, LINK, MIDNIGHT).day


def test_it_is_one_game_alone_under_set_rules_and_without_advice():
    party = Party("Åse", shared=TODAY)
    allowed = {"move", "undo", "abandon", "leave", "rename", "set_password", "keep_table", "renew"}
    for kind, command in COMMANDS.items():
        if kind not in allowed and not issubclass(command, Aside):
            given = command.model_construct(id=kind)
            arguments = party.table, hash_token("Åse"), given, party.system
            party.refused("shared_dice", commands.apply, *arguments)
    party.refused("table_closed", party.join, "Bo")
    party.move("Åse", "start")
    party.play_out()
    party.refused("one_game_only", party.move, "Åse", "start")
    assert (party.view("Åse")["legal"], party.view()["fairness"]["next"]) == ([], None)


def test_a_record_has_the_highest_advice_of_each_player_during_the_game():
    party = Party("Åse", "Bo", "Cato")
    party.send("Åse", "set_advice_level", name="Åse", level=3)
    party.send("Åse", "set_advice_level", name="Cato", level=4)
    party.send("Åse", "set_advice_level", name="Cato", level=0)
    party.move("Åse", "start")
    for name, level in [("Åse", 1), ("Bo", 4), ("Bo", 0)]:
        party.send("Åse", "set_advice_level", name=name, level=level)
    party.play_out()
    assert party.record().to_json()["advice"] == [3, 4, 0]


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Oslo", date(2027, 3, 28), 23),
        ("Europe/Oslo", date(2027, 10, 31), 25),
        # Its clocks skip midnight itself.
        ("America/Havana", date(2027, 3, 14), 23),
        ("Pacific/Kiritimati", date(2027, 1, 1), 24),
    ],
)
def test_a_day_runs_from_midnight_to_midnight(zone, day, hours):
    zone = ZoneInfo(zone)
    start, end = daily.end_of(day - date.resolution, zone), daily.end_of(day, zone)
    assert end - start == hours * 3_600_000
    days = [daily.day_at(moment, zone) - day for moment in (start - 1, start, end - 1, end)]
    assert [each.days for each in days] == [-1, 0, 0, 1]


def test_a_days_game_stored_in_format_4_goes_on_with_its_dice():
    party, stored = Party(), json.loads((DATA / "table-event-4.json").read_text())
    party.events = [TableEvent.FromString(base64.b64decode(stored["event"]))]
    party.move("Åse", "hold none", id="new")
    assert (party.view()["day"], party.view()["dice"]) == ("2027-01-15", stored["next_dice"])


def test_the_sample_of_a_days_record_verifies_with_its_secret_and_is_written_as_it_was():
    stored = (DATA / "record-2-daily.json").read_text()
    record = read_record(stored)
    assert list(record.to_json().items()) == list(json.loads(stored).items())
    assert verify(record.with_secret(SECRET)).end.totals == (record.players[0].total,)
