"""Checks of what a coach is asked with, shared by the library, the command and the services."""

from typing import Any

from yatzy.advice.coach import Coach, Trial
from yatzy.errors import InvalidInputError, quoted
from yatzy.games.interface import Game
from yatzy.games.names import one_of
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
    return one_of(player or game.computer_players[-1], game.computer_players, "player")


def read_measure(coach: Coach, measure: str | None) -> str:
    return one_of(measure or coach.measures[0], coach.measures, "measure")


def read_trial(
    game: Game[Any],
    player: str | None,
    games: object,
    seed: object,
    threads: object,
    most_games: int = MOST_GAMES,
) -> Trial:
    player, games = read_player(game, player), _within(games, 1, most_games, "games")
    return Trial(player, games, _within(seed, 0, 2**64 - 1, "seed"), read_threads(threads))


def read_threads(threads: object) -> int | None:
    return None if threads is None else _within(threads, 1, _MOST_THREADS, "threads")


def _within(given: object, least: int, most: int, field: str) -> int:
    number = whole_number(given)
    if number is None or not least <= number <= most:
        raise InvalidInputError(
            f"bad_{field}",
            f"{field} cannot be {quoted(given)}; choose a whole number from {least} to {most:,}",
            field=field,
        )
    return number
