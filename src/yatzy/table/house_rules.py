"""The rule set and settings in force at a table."""

from functools import lru_cache
from types import MappingProxyType
from typing import Any

import orjson

from yatzy.games import find_game
from yatzy.games.interface import Game
from yatzy.games.settings import Settings, house_rules_in
from yatzy.v1.table_pb2 import Table


def rules_of(table: Table) -> tuple[Game[Any], Settings]:
    return _read_rules(table.rules, table.settings)


def store_rules(table: Table, game: Game[Any], settings: Settings) -> None:
    changed = house_rules_in(game.settings, settings)
    table.rules = game.name
    table.settings = orjson.dumps(changed).decode() if changed else ""


@lru_cache(maxsize=1024)
def _read_rules(rules: str, settings: str) -> tuple[Game[Any], Settings]:
    game = find_game(rules)
    return game, MappingProxyType(dict(game.read_settings(orjson.loads(settings or "{}"))))
