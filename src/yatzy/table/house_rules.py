"""The rule set and settings in force at a table."""

from functools import lru_cache
from types import MappingProxyType

import orjson

from yatzy.games import find_game
from yatzy.games.interface import Game
from yatzy.games.settings import Settings
from yatzy.games.stored import changed_settings
from yatzy.v1.table_pb2 import Table


def rules_of(table: Table) -> tuple[Game, Settings]:
    return _read_rules(table.rules, table.settings)


def store_rules(table: Table, game: Game, settings: Settings) -> None:
    table.rules, table.settings = game.name, changed_settings(game.settings, settings)


@lru_cache(maxsize=1024)
def _read_rules(rules: str, settings: str) -> tuple[Game, Settings]:
    game = find_game(rules)
    return game, MappingProxyType(dict(game.read_settings(orjson.loads(settings or "{}"))))
