"""What a subscribed device is told, and which changes get a follow-up for that."""

import base64
import json
import string
from pathlib import Path

import pytest

from tests.table.party import Party
from yatzy.table import notice_texts
from yatzy.table.follow_ups import NOTIFY, follow_ups_between
from yatzy.table.notice_texts import worded
from yatzy.table.notices import moment_of, notice_due
from yatzy.table.nudging import Nudge
from yatzy.table.tokens import authenticate, hash_token
from yatzy.v1.table_documents_pb2 import SeatGrant, Subscriptions

HOUR = 3_600_000


class Subscribed(Party):
    """After each change that gets a follow-up, it tells what is due, as a worker would."""

    def __init__(self, *names, **rules):
        self.stored, self.told, self.follow_ups = Subscriptions(), [], []
        super().__init__(*names, **rules)

    def subscribe(self, name):
        self.table.subscribers.append(member := self.member(name))
        told = moment_of(self.table)
        self.stored.devices.add(token_hash=hash_token(name), member=member, told=told)
        return self

    def store(self, event):
        before = self.table if self.events else None
        if super().store(event) and before:
            for each in follow_ups_between(before, self.table):
                if each.name == NOTIFY.name:
                    self.follow_ups.append(each)
                    self.tell()
        return event

    def tell(self):
        for device in self.stored.devices:
            if notice := notice_due(self.table, self.stored, device):
                device.told, device.nudged_at = notice.moment, notice.nudged_at or device.nudged_at
                self.told.append(worded(notice, self.table, "en"))

    def nudge(self, who, command_id):
        sender = authenticate(self.table, hash_token(who))
        is_new = Nudge(id=command_id).add_to(self.stored, self.table, sender, self.now)
        self.tell()
        return is_new

    @property
    def kinds(self):
        return [each["kind"] for each in self.told]


def test_a_game_tells_of_its_beginning_each_own_turn_and_its_end():
    party = Subscribed("Åse", "Ola").subscribe("Ola")
    party.move("Åse", "start")
    party.play_out()

    assert party.kinds == ["begun", *["turn"] * 15, "over"]
    assert len(party.follow_ups) == 17
    winner = next(each["name"] for each in party.view()["players"] if each["place"] == 1)
    assert party.told[-1]["body"] == f"The game is over. Winner: {winner}."


@pytest.mark.parametrize(
    ("rules", "guests"), [("ten-thousand", ["Ola"]), ("sixty-six", ["Ola", "Per", "Kari"])]
)
def test_every_family_tells_each_turn_once(rules, guests):
    party, turns = Subscribed("Åse", *guests, rules=rules).subscribe("Ola"), set()
    party.move("Åse", "start")
    for _ in range(150):
        if party.view()["phase"] == "playing" and party.view("Ola")["legal"]:
            turns.add(party.table.game.turns)
        if party.view()["phase"] == "playing":
            party.step()

    told = [each["turns"] for each in party.told if each["kind"] == "turn"]
    assert len(turns) > 2
    assert told[: len(turns)] == sorted(turns)


def test_whoever_begins_gets_one_notice_and_not_two():
    party = Subscribed("Åse", "Ola").subscribe("Åse")
    party.move("Åse", "start")

    assert [each["body"] for each in party.told] == ["A game has begun, and it is your turn, Åse."]


def test_a_table_without_subscribers_gets_no_follow_up():
    party = Subscribed("Åse", "Ola")
    party.move("Åse", "start")
    party.play_out()

    assert party.follow_ups == []


def test_an_undo_tells_neither_player_of_a_turn_again():
    party = Subscribed("Åse", "Ola").subscribe("Åse").subscribe("Ola")
    for move in ("start", "roll", "score chance"):
        party.move("Åse", move)
    assert party.follow_ups[-1].delay == party.system.durations.undo
    party.send("Åse", "undo")
    party.move("Åse", "score ones")

    assert [(it["kind"], it["turns"]) for it in party.told] == [
        ("turn", 0),
        ("begun", 0),
        ("turn", 1),
    ]


def test_a_stand_ins_turn_is_not_told_until_the_player_is_back():
    party = Subscribed("Åse", "Ola").subscribe("Ola")
    party.move("Åse", "start")
    party.send("Åse", "stand_in", name="Ola")
    party.play_turn()
    assert party.kinds == ["begun"]
    party.send("Ola", "resume")
    assert party.kinds == ["begun", "turn"]


def test_someone_who_waits_for_the_next_game_hears_nothing_of_this_one():
    party = Subscribed("Åse")
    party.move("Åse", "start")
    party.join("Ola")
    party.subscribe("Ola").play_out()

    assert party.told == []


def sign_out(party):
    for number in range(4):
        grant = SeatGrant(token_hash=hash_token(f"phone {number - 1}" if number else "Ola"))
        party.add_device(f"phone {number}", grant)


def give_seat_back(party):
    party.add_device("new", SeatGrant(token_hash=hash_token("Åse"), member=party.member("Ola")))


@pytest.mark.parametrize(
    "end",
    [
        lambda party: party.send("Ola", "leave"),
        lambda party: party.send("Åse", "remove", name="Ola"),
        sign_out,
        give_seat_back,
    ],
)
def test_a_subscription_ends_with_its_token(end):
    party = Subscribed("Åse", "Ola").subscribe("Ola")
    end(party)
    assert len(party.follow_ups) == 1
    party.move("Åse", "start")
    party.play_turn()

    assert party.told == []


def test_a_player_gets_one_nudge_a_day_from_all_the_others():
    party = Subscribed("Åse", "Ola", "Per").subscribe("Åse")
    party.move("Åse", "start")

    assert party.nudge("Ola", "first")
    assert not party.nudge("Ola", "first")
    party.now += 22 * HOUR + 1
    refusal = party.refused("nudged_already", party.nudge, "Per", "first")
    assert refusal.details == {"name": "Åse", "hours": 2}
    party.now += 2 * HOUR
    party.nudge("Per", "second")

    assert [each["body"] for each in party.told[1:]] == [
        "Ola is waiting for you. Your turn, Åse.",
        "Per is waiting for you. Your turn, Åse.",
    ]


def test_a_nudge_is_not_told_in_a_later_turn():
    party = Subscribed("Åse", "Ola").subscribe("Åse")
    party.move("Åse", "start")
    Nudge(id="1").add_to(party.stored, party.table, party.table.members[1], party.now)
    party.play_turn()
    party.play_turn()

    assert party.kinds == ["turn", "turn"]


def test_a_nudge_that_could_reach_nobody_says_why():
    party = Subscribed("Åse", "Ola").subscribe("Åse")
    party.send("Åse", "add_bot")
    party.join("Kari", watch=True)
    party.refused("no_game", party.nudge, "Ola", "1")
    party.move("Åse", "start")
    party.refused("not_seated", party.nudge, "Kari", "1")
    party.refused("nobody_to_nudge", party.nudge, "Åse", "1")
    party.play_turn()
    party.refused("not_subscribed", party.nudge, "Åse", "1")
    party.play_turn()
    party.refused("nobody_to_nudge", party.nudge, "Åse", "1")


def test_each_language_has_every_text_with_the_same_blanks():
    def blanks(texts):
        parse = string.Formatter().parse
        return {key: {part[1] for part in parse(text)} - {None} for key, text in texts.items()}

    nb, en, pl = (blanks(notice_texts._TEXTS[name]) for name in ("nb", "en", "pl"))
    assert nb == en == pl


def test_subscriptions_stored_in_format_1_are_read():
    sample = json.loads((Path(__file__).parents[1] / "data/subscriptions-1.json").read_text())
    party = Party("Åse", "Ola")
    party.move("Åse", "start")
    stored = Subscriptions.FromString(base64.b64decode(sample["subscriptions"]))
    (device,) = stored.devices

    notice = notice_due(party.table, stored, device)

    assert (stored.format, device.endpoint) == (1, "https://push.example/abc")
    assert (
        worded(notice, party.table, device.language)["body"] == "Ola venter på deg. Din tur, Åse."
    )
