"""From JSON to a command, and between a command and the message that takes it to a worker."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Annotated, Any

import orjson
from pydantic import Field, PlainValidator

from yatzy.errors import InvalidInputError
from yatzy.games.names import one_of
from yatzy.models import as_object
from yatzy.table import (  # noqa: F401  They fill COMMANDS.
    chat,
    home_commands,
    nudging,
    pad_commands,
    playing,
    rule_changes,
    seat_commands,
    turn_commands,
)
from yatzy.table.command import COMMANDS, Command, encode_settings
from yatzy.table.log import WATCHING_NAMES, WATCHING_NUMBERS
from yatzy.v1.table_requests_pb2 import TableCommand

# Release 0.1.0 has a field for each of its commands, and its workers and gateways know no other
# form. These have other fields there than here: what to write, and what to make of it.
_RELEASED = TableCommand.DESCRIPTOR.oneofs_by_name["kind"].fields
_RELEASED_FIELDS = {it.name: it.message_type.fields_by_name for it in _RELEASED if it.message_type}
_SPELLED_OTHERWISE: dict[str, tuple[Any, Any]] = {
    "set_pace": (
        lambda it: {"fast": it.pace == "fast"},
        lambda it: {"pace": "fast" if it.fast else "normal"},
    ),
    "set_password": (
        lambda it: {"password_hash": it.password},
        lambda it: {"password": it.password_hash},
    ),
    "set_rules": (
        lambda it: {"settings": encode_settings(it.settings)},
        lambda it: {"settings": orjson.loads(it.settings or b"null")},
    ),
    "set_watching": (
        lambda it: {"who": WATCHING_NUMBERS[it.who]},
        lambda it: {"who": WATCHING_NAMES[it.who], "names": it.names[:]},
    ),
}


def read_command(given: object) -> Command:
    """Raises InvalidInputError."""
    return COMMANDS[one_of(as_object(given).get("command"), COMMANDS, "command")].read(given)


def _requiring(**keys: dict[str, str]) -> Callable[[dict[str, Any]], None]:
    """As `allOf`, since generators of types misread keys that stand beside `anyOf`."""
    also = {"type": "object", "properties": keys, "required": list(keys)}
    return lambda schema: schema.update(allOf=[{"anyOf": schema.pop("anyOf")}, also])


_READ = PlainValidator(read_command, json_schema_input_type=reduce(or_, COMMANDS.values()))
_NAMED = {"command": {"type": "string"}}
AnyCommand = Annotated[Command, _READ, Field(json_schema_extra=_requiring(**_NAMED))]
CommandMessage = Annotated[
    Command, _READ, Field(json_schema_extra=_requiring(type={"const": "command"}, **_NAMED))
]


def to_message(command: Command) -> TableCommand:
    if isinstance(command, playing.MakeMove):
        # Nearly every command is one, and the general way would add 3% to its CPU.
        move: Any = {"move": command.move, "version": command.version}
        return TableCommand(id=command.id, move=move, knows_rounds=True)
    kind = command.kind
    released: dict[str, Any] = {}
    if kind in _RELEASED_FIELDS:
        released[kind] = {name: vars(command).get(name) for name in _RELEASED_FIELDS[kind]}
    if kind in _SPELLED_OTHERWISE:
        released[kind] |= _SPELLED_OTHERWISE[kind][0](command)
    fields = orjson.dumps(vars(command), default=bytes.hex)
    return TableCommand(id=command.id, name=kind, json=fields, knows_rounds=True, **released)


def from_message(message: TableCommand) -> Command:
    if (move := message.move).move:
        version = move.version if move.HasField("version") else None
        return playing.MakeMove(id=message.id, move=move.move, version=version)
    kind = message.name or message.WhichOneof("kind")
    if kind not in COMMANDS:
        raise InvalidInputError("bad_command", "this release has no such command", field="command")
    if message.json:
        return COMMANDS[kind].read(orjson.loads(message.json))
    body = getattr(message, kind)
    fields = {
        name: value for name in _RELEASED_FIELDS[kind] if (value := getattr(body, name)) != ""
    }
    if kind in _SPELLED_OTHERWISE:
        fields |= _SPELLED_OTHERWISE[kind][1](body)
    return COMMANDS[kind].read({**fields, "id": message.id})
