"""Checks of what a coach is asked with, shared by the library, the command and the services."""

from typing import Any

from yatzy.advice.coach import Coach
from yatzy.errors import InvalidInputError, quoted
from yatzy.games.interface import Game
from yatzy.games.names import folded, look_up
from yatzy.games.settings import whole_number

MOST_GAMES = 10_000_000
_MOST_THREADS = 256


def read_level(game: Game[Any], level: int) -> int:
    if level not in game.advice_levels:
        choices = ", ".join(map(str, game.advice_levels))
        raise InvalidInputError(
            "bad_level", f"{game.name} has no level {level}; choose from {choices}", field="level"
        )
    return level


def read_player(game: Game[Any], player: str | None) -> str:
    """The strongest if none is named."""
    return _one_of(game.computer_players, player or game.computer_players[-1], "player")


def read_measure(coach: Coach, measure: str | None) -> str:
    return _one_of(coach.measures, measure or coach.measures[0], "measure")


def read_games(games: object, most: int = MOST_GAMES) -> int:
    return _within(games, 1, most, "games")


def read_seed(seed: object) -> int:
    return _within(seed, 0, 2**64 - 1, "seed")


def read_threads(threads: object) -> int | None:
    return None if threads is None else _within(threads, 1, _MOST_THREADS, "threads")


def _one_of(names: tuple[str, ...], given: str, what: str) -> str:
    return look_up(given, {folded(name): name for name in names}, names, what=what, field=what)


def _within(given: object, least: int, most: int, field: str) -> int:
    number = whole_number(given)
    if number is None or not least <= number <= most:
        raise InvalidInputError(
            f"bad_{field}",
            f"{field} cannot be {quoted(given)}; choose a whole number from {least} to {most:,}",
            field=field,
        )
    return number
