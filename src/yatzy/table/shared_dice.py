"""A table that is one game alone, with dice that other games have too."""

from typing import NotRequired

import orjson

from yatzy.errors import InvalidInputError
from yatzy.games import find_game
from yatzy.games.settings import Settings
from yatzy.record import Record
from yatzy.record.fair_dice import SCHEME_BY_ROUND, SharedSource, commitment_to
from yatzy.record.replaying import key_of
from yatzy.shapes import Shape
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import SharedDice, Table
from yatzy.v1.table_requests_pb2 import OpenTable


class SharedDicePart(Shape):
    day: NotRequired[str]
    """There only in a day's game."""
    day_ends_at: NotRequired[int]
    """When that day is over and its secret is out, in milliseconds since 1970."""
    challenge: NotRequired[str]
    """There only if the table was opened to beat this shared game."""


class Challenge(SharedDicePart):
    """A game whose dice anyone can play. It tells nothing of them. While a day's game is on, a
    challenge from it is that day's game."""

    name: str
    total: int
    had_advice: bool
    rules: str
    settings: Settings
    commitment: str
    """That of every game with these dice that was opened as a challenge, or as a day's game."""


def source_of(dice: SharedDice) -> SharedSource:
    return "daily" if dice.day else "challenge"


def describe(dice: SharedDice) -> SharedDicePart:
    described: SharedDicePart = {"challenge": dice.challenge} if dice.challenge else {}
    return described | {"day": dice.day, "day_ends_at": dice.ends_at} if dice.day else described


def secret_at(dice: SharedDice, now: int) -> bytes:
    """Empty while it is hidden. Nothing else lets it out."""
    return dice.secret if now >= dice.ends_at else b""


def can_be_played_again(record: Record) -> bool:
    return record.fairness is not None and record.fairness.scheme == SCHEME_BY_ROUND


def dice_of(table: Table, record: Record, link_id: str, now: int) -> SharedDice:
    """For whoever takes up the challenge of one of the table's games."""
    if record.fairness is None or not can_be_played_again(record):
        raise refusal("no_same_dice")
    own = table.shared_dice
    if now < own.ends_at:
        return SharedDice(secret=own.secret, day=own.day, ends_at=own.ends_at, challenge=link_id)
    # The key and not the secret, since the game's commitment stands in for a token at its table.
    return SharedDice(secret=own.secret or key_of(record, record.fairness), challenge=link_id)


def challenge_of(record: Record, dice: SharedDice) -> Challenge:
    return {
        **describe(dice),
        "name": record.players[0].name,
        "total": record.players[0].total,
        "had_advice": any(record.advice),
        "rules": record.rules,
        "settings": dict(record.settings),
        "commitment": commitment_to(dice.secret).hex(),
    }


def under_rules(request: OpenTable, rules: str, settings: Settings) -> OpenTable:
    """The dice come with their rules, which a request may repeat but not change."""
    game = find_game(rules)
    if request.rules and find_game(request.rules) is not game:
        message = f"rules: these dice are for {rules}"
        raise InvalidInputError("rules_are_set", message, field="rules")
    if (given := orjson.loads(request.settings or b"{}")) and (
        game.read_settings(given) != game.read_settings(settings)
    ):
        message = "settings: these dice come with their own house rules; leave them out"
        raise InvalidInputError("rules_are_set", message, field="settings")
    return OpenTable(
        name=request.name,
        password_hash=request.password_hash,
        rules=rules,
        settings=orjson.dumps(dict(settings)),
    )
