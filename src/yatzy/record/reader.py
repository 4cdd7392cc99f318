"""Reads a record from JSON, however it was saved, and says what is wrong when it cannot."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from yatzy import saved_json
from yatzy.errors import InvalidInputError, quoted
from yatzy.games import find_game
from yatzy.games.interface import Game
from yatzy.games.names import folded
from yatzy.games.settings import Settings, whole_number
from yatzy.record.fair_dice import SCHEME, Draw
from yatzy.record.model import (
    FORMAT,
    VERSION,
    Contribution,
    Fairness,
    Move,
    Player,
    Record,
    RecordError,
    RuleChange,
)

MAX_BYTES = 8 * 2**20
MAX_STEPS = 20_000

Kind = TypeVar("Kind")
_KIND_NAMES: dict[type, str] = {str: "a text", list: "a list", dict: "an object"}


def read_record(given: bytes | str | Mapping[str, Any]) -> Record:
    """From a file's content or parsed JSON. Checks the form alone; `replay` checks the game."""
    document = _checked_document(_parse(given) if isinstance(given, bytes | str) else given)
    try:
        game = find_game(_expect(document.get("rules"), str, "rules"))
    except RecordError:
        raise
    except InvalidInputError as error:
        raise _damaged("rules", error.message) from None
    players = tuple(
        _player(each, f"players[{index}]")
        for index, each in enumerate(_list(document.get("players"), "players", 16))
    )
    if not players:
        raise _damaged("players", "there are none")
    steps = _list(document.get("steps"), "steps", MAX_STEPS)
    return Record(
        rules=game.name,
        settings=_settings(game, document.get("settings"), "settings"),
        players=players,
        first=_number(document.get("first"), "first", range(len(players))),
        steps=tuple(
            _step(game, each, f"steps[{index}]", len(players)) for index, each in enumerate(steps)
        ),
        set_up=_draws(document.get("set_up"), "set_up"),
        fairness=_fairness(document.get("fairness")),
        table=_text(document.get("table") or "", "table"),
        game_number=_number(document.get("game_number") or 1, "game_number"),
        started_at=_number(document.get("started_at") or 0, "started_at"),
        finished_at=_number(document.get("finished_at") or 0, "finished_at"),
    )


def _parse(content: bytes | str) -> Any:
    if len(content) > MAX_BYTES:
        message = f"a record can be {MAX_BYTES // 2**20} MiB at most"
        raise RecordError("record_too_large", message, field="record", limit=MAX_BYTES)
    text = content if isinstance(content, str) else saved_json.decode(content)
    try:
        return saved_json.parse(text)
    except json.JSONDecodeError as error:
        if not saved_json.tidied(text[:10_000]).lstrip().startswith("{"):
            raise _not_a_record() from None
        if saved_json.open_brackets(text) > 0 and "\n" not in error.doc[error.pos :].strip():
            raise RecordError(
                "record_cut_short", "the record is cut short: its JSON never ends", field="record"
            ) from None
        cause = f"broken JSON at line {error.lineno}, column {error.colno}"
        raise _damaged("record", cause) from None
    except (RecursionError, ValueError):
        raise _damaged("record", "its nesting or one of its numbers is far too large") from None


def _checked_document(given: object) -> dict[str, Any]:
    document = _object(given, "record") if isinstance(given, Mapping) else {}
    if not _is_word(document.get("format"), FORMAT):
        raise _not_a_record()
    version = _number(document.get("version"), "version", range(1, 2**53))
    if version > VERSION:
        raise RecordError(
            "record_too_new",
            f"the record has version {version}, and this release reads up to {VERSION}; upgrade",
            field="version",
            version=version,
        )
    return document


def _is_word(value: object, word: str) -> bool:
    return isinstance(value, str) and folded(value) == folded(word)


def _not_a_record() -> RecordError:
    message = f'this is no game record: one is a JSON object with "format": "{FORMAT}"'
    return RecordError("not_a_record", message, field="record")


def _damaged(field: str, cause: str) -> RecordError:
    place = "" if field == "record" else f" at {field}"
    return RecordError("record_damaged", f"the record is damaged{place}: {cause}", field=field)


def _expect(value: object, kind: type[Kind], field: str) -> Kind:
    if not isinstance(value, kind):
        raise _damaged(field, f"expected {_KIND_NAMES[kind]}, found {_found(value)}")
    return value


def _object(value: object, field: str) -> dict[str, Any]:
    """With its keys in lower case."""
    if not isinstance(value, Mapping):
        raise _damaged(field, f"expected an object, found {_found(value)}")
    return {key.strip().lower(): each for key, each in value.items() if isinstance(key, str)}


def _found(value: object) -> str:
    if value is None:
        return "nothing"
    return _KIND_NAMES[type(value)] if type(value) in (list, dict) else quoted(value)


def _list(value: object, field: str, limit: int) -> list[Any]:
    items = _expect(value, list, field)
    if len(items) > limit:
        raise _damaged(field, f"more than {limit} items")
    return items


def _text(value: object, field: str) -> str:
    text = _expect(value, str, field)
    if len(text) > 200:
        raise _damaged(field, "more than 200 characters")
    return text.encode(errors="replace").decode()


def _number(value: object, field: str, allowed: range = range(-(2**53), 2**53)) -> int:
    number = whole_number(value)
    if number is None or number not in allowed:
        span = f" from {allowed[0]} to {allowed[-1]}" if len(allowed) <= 256 else ""
        raise _damaged(field, f"expected a whole number{span}, found {_found(value)}")
    return number


def _hex(value: object, field: str) -> bytes:
    text = _text(value, field)
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise _damaged(field, f"{quoted(text)} is not hexadecimal") from None


def _settings(game: Game[Any], value: Any, field: str) -> Settings:
    try:
        return game.read_settings(value)
    except InvalidInputError as error:
        raise _damaged(field, error.message) from None


def _player(value: object, field: str) -> Player:
    given = _object(value, field)
    return Player(
        name=_text(given.get("name"), f"{field}.name"),
        total=_number(given.get("total"), f"{field}.total"),
        place=_number(given.get("place"), f"{field}.place"),
        bot=_text(given.get("bot") or "", f"{field}.bot") or None,
    )


def _step(game: Game[Any], value: object, field: str, players: int) -> Move | RuleChange:
    given = _object(value, field)
    if "move" not in given and "settings" in given:
        return RuleChange(_settings(game, given["settings"], f"{field}.settings"))
    return Move(
        seat=_number(given.get("seat"), f"{field}.seat", range(players)),
        move=_text(given.get("move"), f"{field}.move"),
        chance=_draws(given.get("chance"), f"{field}.chance"),
        by=_text(given["by"], f"{field}.by") if given.get("by") else None,
    )


def _draws(value: object, field: str) -> tuple[Draw, ...]:
    if value is None:
        return ()
    return tuple(_draw(_object(each, field), field) for each in _list(value, field, 256))


def _draw(given: dict[str, object], field: str) -> Draw:
    if "shuffle" not in given:
        faces = _list(given.get("roll"), f"{field}.roll", 256)
        return Draw("roll", tuple(_number(face, field, range(1, 7)) for face in faces))
    order = tuple(_number(each, field) for each in _list(given["shuffle"], field, 256))
    if sorted(order) != list(range(len(order))):
        raise _damaged(field, "a shuffle must hold each card once")
    return Draw("shuffle", order)


def _fairness(value: object) -> Fairness | None:
    if value is None:
        return None
    given = _object(value, "fairness")
    if not _is_word(given.get("scheme"), SCHEME):
        raise _damaged("fairness.scheme", f"expected {SCHEME}, found {_found(given.get('scheme'))}")
    field = "fairness.contributions"
    listed = [_object(each, field) for each in _list(given.get("contributions"), field, 64)]
    return Fairness(
        commitment=_hex(given.get("commitment"), "fairness.commitment"),
        secret=_hex(given.get("secret"), "fairness.secret"),
        contributions=tuple(
            Contribution(_text(each.get("name"), field), _hex(each.get("value"), field))
            for each in listed
        ),
    )
