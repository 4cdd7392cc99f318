"""Commands as clients write them in JSON, checked for form and turned into messages."""

from collections.abc import Callable, Mapping
from typing import Any

import orjson

from yatzy.errors import InvalidInputError
from yatzy.games.names import folded, look_up
from yatzy.games.settings import whole_number
from yatzy.table import limits
from yatzy.table.names import clean_name
from yatzy.table.view import WATCHING_NAMES
from yatzy.v1.table_requests_pb2 import TableCommand

Given = Mapping[str, object]


def read_command(given: Given, password_hash: str = "") -> TableCommand:
    """Raises InvalidInputError. The caller hashes the password of a `set_password`."""
    name = _choice(given, "command", {name: name for name in _FIELD_READERS})
    fields = _FIELD_READERS[name](given)
    if name == "set_password":
        fields["password_hash"] = password_hash
    if isinstance(number := given.get("id"), int):
        given = {"id": str(number)}
    arguments: dict[str, Any] = {name: fields}
    return TableCommand(id=_text(given, "id", limits.COMMAND_ID_LENGTH), **arguments)


def encode_settings(settings: object) -> bytes:
    """Settings as a request carries them. The game judges their names and values."""
    if settings is None:
        return b""
    try:
        encoded = orjson.dumps(settings)
    except orjson.JSONEncodeError:
        encoded = b""
    if not encoded.startswith(b"{") or len(encoded) > limits.SETTINGS_BYTES:
        raise _malformed("settings", "a small object of names and values")
    return encoded


def _malformed(field: str, expected: str) -> InvalidInputError:
    return InvalidInputError("bad_command", f"{field} must be {expected}", field=field)


def _text(given: Given, field: str, limit: int) -> str:
    value = given.get(field)
    if not isinstance(value, str) or not 0 < len(value) <= limit:
        raise _malformed(field, f"a text of 1 to {limit} characters")
    return value.encode(errors="replace").decode()


def _optional_text(given: Given, field: str) -> str:
    return "" if given.get(field) is None else _text(given, field, 100)


def _number(given: Given, field: str, limit: int) -> int:
    value = whole_number(given.get(field))
    if value is None or not 0 <= value <= limit:
        raise _malformed(field, f"a whole number from 0 to {limit}")
    return value


def _choice(given: Given, field: str, choices: Mapping[str, Any]) -> Any:
    value = given.get(field)
    if isinstance(value, str) and value in choices:
        return choices[value]
    by_folded_name = {folded(name): choice for name, choice in choices.items()}
    return look_up(value, by_folded_name, choices, what=field, field=field)


def _hex(given: Given, field: str, limit: int) -> bytes:
    try:
        value = bytes.fromhex(_text(given, field, 2 * limit))
    except ValueError:
        value = b""
    if not value:
        raise _malformed(field, f"1 to {limit} bytes in hexadecimal")
    return value


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise _malformed("name", "a text")
    return clean_name(value)


def _nothing(given: Given) -> dict[str, Any]:
    return {}


def _named(given: Given) -> dict[str, Any]:
    return {"name": _name(given.get("name"))}


def _move(given: Given) -> dict[str, Any]:
    version = None if given.get("version") is None else _number(given, "version", 2**63 - 1)
    return {"move": _text(given, "move", limits.MOVE_LENGTH), "version": version}


def _watching(given: Given) -> dict[str, Any]:
    names = given.get("names") or []
    if not isinstance(names, list) or len(names) > limits.PEOPLE:
        raise _malformed("names", f"a list of at most {limits.PEOPLE} names")
    who = _choice(given, "who", {name: value for value, name in WATCHING_NAMES.items()})
    return {"who": who, "names": [_name(name) for name in names]}


def _clock(given: Given) -> dict[str, Any]:
    allowed = limits.CLOCK_SECONDS
    seconds = whole_number(given.get("seconds"))
    if seconds != 0 and (seconds is None or seconds not in allowed):
        raise _malformed("seconds", f"0 for no clock, or from {allowed[0]} to {allowed[-1]}")
    return {"seconds": seconds}


_FIELD_READERS: dict[str, Callable[[Given], dict[str, Any]]] = {
    "move": _move,
    "set_rules": lambda given: {
        "rules": _optional_text(given, "rules"),
        "settings": encode_settings(given.get("settings")),
    },
    "lock_rules": _nothing,
    "set_advice_level": lambda given: _named(given) | {"level": _number(given, "level", 4)},
    "add_bot": lambda given: {"player": _optional_text(given, "player")},
    "add_local_player": _named,
    "remove": _named,
    "leave": _nothing,
    "take_seat": _nothing,
    "hand_over": _named,
    "set_watching": _watching,
    "set_clock": _clock,
    "set_pace": lambda given: {"fast": _choice(given, "pace", {"normal": False, "fast": True})},
    "stand_in": _named,
    "resume": _nothing,
    "set_password": _nothing,
    "contribute": lambda given: {
        "commitment": _hex(given, "commitment", 32),
        "value": _hex(given, "value", limits.CONTRIBUTION_BYTES),
    },
    "abandon": _nothing,
}
