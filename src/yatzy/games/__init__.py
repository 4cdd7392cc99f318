"""The rule sets that a table can play. A new game is a folder here and a line in GAMES."""

from yatzy.games.interface import Game
from yatzy.games.names import one_of
from yatzy.games.sheet.game import SHEET_GAMES
from yatzy.games.sixty_six.game import SixtySixGame
from yatzy.games.ten_thousand.game import TenThousand

__all__ = ["GAMES", "Game", "find_game"]

_REGISTERED: list[Game] = [*SHEET_GAMES, TenThousand(), SixtySixGame()]
GAMES = {game.name: game for game in _REGISTERED}


def find_game(name: object) -> Game:
    """The rule set of that name, in any letter case. Raises InvalidInputError."""
    return GAMES[one_of(name, GAMES, "rules")]
