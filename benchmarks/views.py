"""What a view costs as plain dicts, and as objects of pydantic and of msgspec.

Prints the table in docs/architecture.md. It needs the extra `benchmark`.
"""

import statistics
import time
from collections.abc import Callable
from typing import Any

import msgspec
import orjson
import pydantic

from tests.table.party import Party
from yatzy.table.view import view

# Maps by name, which no library would make a class of.
_MAPS = ("scores", "previews", "settings")


def type_of(value: Any, define: Callable[[dict[str, Any]], type], key: str = "") -> Any:
    if isinstance(value, list):
        return list[type_of(value[0], define) if value else str]  # type: ignore[misc]
    if isinstance(value, dict) and key not in _MAPS:
        return define({name: type_of(each, define, name) for name, each in value.items()})
    return type(value)


def microseconds(work: Callable[[], object]) -> float:
    rounds = []
    for _ in range(15):
        began = time.process_time()
        for _ in range(500):
            work()
        rounds.append((time.process_time() - began) / 500 * 1e6)
    return statistics.median(rounds)


def main() -> None:
    party = Party("Åse", "Ola", "Kari", "Per")
    party.move("Åse", "start")
    while party.table.game.moves < 60 or not party.view()["dice"]:
        party.step()
    table = party.table
    seen = view(table, table.host)
    model = type_of(seen, lambda fields: pydantic.create_model("Part", **fields))
    struct = type_of(seen, lambda fields: msgspec.defstruct("Part", fields.items()))
    ways: dict[str, Callable[[], bytes]] = {
        "Typed dicts and orjson": lambda: orjson.dumps(seen),
        "msgspec structs": lambda: msgspec.json.encode(msgspec.convert(seen, struct)),
        "pydantic models": lambda: model.model_validate(seen).model_dump_json().encode(),
    }
    print(f"Working out the view takes {microseconds(lambda: view(table, table.host)):.0f} µs.\n")
    print("| From its values to JSON | µs |\n| --- | --: |")
    for name, way in ways.items():
        assert orjson.loads(way()) == seen
        print(f"| {name} | {microseconds(way):.0f} |")


if __name__ == "__main__":
    main()
