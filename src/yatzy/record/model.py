"""A finished game: its rules, rule changes, rolls and moves."""

from dataclasses import dataclass

from yatzy.errors import InvalidInputError
from yatzy.games.interface import JsonObject
from yatzy.games.settings import Settings
from yatzy.record.fair_dice import SCHEME, Draw

FORMAT = "yatzy-record"
VERSION = 1


class RecordError(InvalidInputError):
    """A record that cannot be read, is no legal game, or does not follow from its secret."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    total: int
    place: int
    # A computer player's strength.
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    move: str
    chance: tuple[Draw, ...] = ()
    # Why a computer made a person's move: "stand_in" or "clock".
    by: str | None = None


@dataclass(frozen=True, slots=True)
class RuleChange:
    # All the settings, from here on.
    settings: Settings


@dataclass(frozen=True, slots=True)
class Contribution:
    name: str
    value: bytes


@dataclass(frozen=True, slots=True)
class Fairness:
    commitment: bytes
    secret: bytes
    contributions: tuple[Contribution, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    rules: str
    # As they were at the start.
    settings: Settings
    players: tuple[Player, ...]
    first: int
    steps: tuple[Move | RuleChange, ...]
    # What setting the game up drew.
    set_up: tuple[Draw, ...] = ()
    # Absent from a game that was not played at a table.
    fairness: Fairness | None = None
    table: str = ""
    game_number: int = 1
    # Milliseconds since 1970.
    started_at: int = 0
    finished_at: int = 0

    def to_json(self) -> JsonObject:
        return {
            "format": FORMAT,
            "version": VERSION,
            "table": self.table,
            "game_number": self.game_number,
            "started_at": self.started_at,
            "finished_at": self.finished_at,
            "rules": self.rules,
            "settings": dict(self.settings),
            "players": [
                {"name": each.name, "bot": each.bot, "total": each.total, "place": each.place}
                for each in self.players
            ],
            "first": self.first,
            "fairness": None if self.fairness is None else _fairness_json(self.fairness),
            "set_up": _draws_json(self.set_up),
            "steps": [_step_json(step) for step in self.steps],
        }


def _fairness_json(fairness: Fairness) -> JsonObject:
    return {
        "scheme": SCHEME,
        "commitment": fairness.commitment.hex(),
        "secret": fairness.secret.hex(),
        "contributions": [
            {"name": each.name, "value": each.value.hex()} for each in fairness.contributions
        ],
    }


def _draws_json(draws: tuple[Draw, ...]) -> list[JsonObject]:
    return [{draw.kind: list(draw.values)} for draw in draws]


def _step_json(step: Move | RuleChange) -> JsonObject:
    if isinstance(step, RuleChange):
        return {"settings": dict(step.settings)}
    written: JsonObject = {"seat": step.seat, "move": step.move}
    if step.chance:
        written["chance"] = _draws_json(step.chance)
    if step.by:
        written["by"] = step.by
    return written
