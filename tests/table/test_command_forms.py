"""A command is one class, and reaches workers of this release and of the first."""

import orjson
import pytest

from tests.table.party import Party
from yatzy.errors import InvalidInputError
from yatzy.table.command import COMMANDS, Command
from yatzy.table.command_reader import from_message, read_command, to_message
from yatzy.v1.table_pb2 import WATCHING_LISTED
from yatzy.v1.table_requests_pb2 import TableCommand

NAMED = {"name": "Åse"}
# As JSON, and as release 0.1.0 writes and reads it.
RELEASED = [
    ("move", {"move": "roll"}, None),
    ("move", {"move": "roll", "version": 0}, None),
    ("set_rules", {"rules": "maxi"}, None),
    ("set_rules", {"settings": {"bonus": 35}}, {"settings": orjson.dumps({"bonus": 35})}),
    ("set_advice_level", NAMED | {"level": 0}, None),
    ("add_bot", {}, None),
    ("add_bot", {"player": "naive"}, None),
    ("set_watching", {"who": "listed", "names": ["Bo"]}, {"who": WATCHING_LISTED, "names": ["Bo"]}),
    ("set_clock", {"seconds": 0}, None),
    ("set_pace", {"pace": "fast"}, {"fast": True}),
    ("set_pace", {"pace": "normal"}, {}),
    ("set_password", {"password": "hash"}, {"password_hash": "hash"}),
    ("set_password", {"password": ""}, {}),
    ("contribute", {"commitment": "61", "value": "62"}, {"commitment": b"a", "value": b"b"}),
    *((kind, NAMED, None) for kind in ("add_local_player", "remove", "hand_over", "stand_in")),
    *((kind, {}, None) for kind in ("lock_rules", "leave", "take_seat", "resume", "abandon")),
]


def test_every_released_command_is_tried_here():
    assert {kind for kind, *_ in RELEASED} == {
        field.name for field in TableCommand.DESCRIPTOR.oneofs[0].fields
    }


@pytest.mark.parametrize(("kind", "fields", "released_fields"), RELEASED)
def test_a_released_command_is_written_and_read_in_both_forms(kind, fields, released_fields):
    command = read_command({"id": "1", "command": kind, **fields})
    released = TableCommand(
        id="1", **{kind: fields if released_fields is None else released_fields}
    )
    written = to_message(command)
    assert from_message(written).model_dump() == command.model_dump(exclude={"command"})
    assert from_message(released).model_dump(include={"id", *fields}) == command.model_dump(
        include={"id", *fields}
    )
    for later in ("name", "json", "knows_rounds"):
        written.ClearField(later)
    assert written == released


def test_a_move_has_no_field_that_its_short_way_would_lose():
    assert set(COMMANDS["move"].model_fields) == {
        "id",
        *TableCommand.Move.DESCRIPTOR.fields_by_name,
    }


def test_a_new_command_takes_its_class_and_nothing_else():
    class DoubleClock(Command):
        times: int = 1

        def carry_out(self, change, member):
            change.table.clock_seconds <<= self.times

    try:
        party = Party("Åse")
        party.send("Åse", "set_clock", seconds=60)
        party.send("Åse", "Double clock", times=2)
        assert party.view()["clock"]["seconds"] == 240
        sent = to_message(read_command({"id": "1", "command": "double_clock"}))
        assert from_message(sent).times == 1
    finally:
        del COMMANDS["double_clock"]
    with pytest.raises(InvalidInputError, match="this release has no such command"):
        from_message(sent)


def test_a_message_that_names_no_command_is_told_so():
    with pytest.raises(InvalidInputError, match=r"the command is missing; choose from .*move"):
        read_command({"id": "a1", "move": "roll"})
