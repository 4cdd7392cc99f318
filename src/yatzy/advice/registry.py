"""The coach of each family of games, loaded when first wanted."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from yatzy.advice.coach import Coach
from yatzy.advice.errors import NotOfferedError
from yatzy.games import find_game
from yatzy.games.fields import Fields
from yatzy.games.interface import Game

_COACHES = {
    "sheet": "yatzy.advice.sheet.coach:SheetCoach",
    "sixty-six": "yatzy.advice.sixty_six.coach:SixtySixCoach",
    "ten-thousand": "yatzy.advice.ten_thousand.coach:TenThousandCoach",
}


def coach_for(game: Game[Any]) -> Coach:
    return _coach_of_family(game.family)


def coach_of_position(position: object) -> tuple[Game[Any], Coach]:
    """The game that a position names, which is `yatzy` if it names none, and its coach."""
    rules = position.get("rules") if isinstance(position, dict) else None
    game = find_game(rules or Fields(position, "position").get("rules", "yatzy"))
    return game, coach_for(game)


@cache
def _coach_of_family(family: str) -> Coach:
    if family not in _COACHES:
        raise NotOfferedError("not_offered", f"there is no analysis of {family}")
    coach: Coach = resolve_name(_COACHES[family])()
    return coach
