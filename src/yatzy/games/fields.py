"""The fields of a JSON object that a person may have written, such as a position."""

from collections.abc import Mapping
from typing import Any

from yatzy.errors import InvalidInputError, must_be
from yatzy.games.names import folded
from yatzy.games.settings import read_number, truth


class Fields:
    """Keys match in any letter case and with any separator. A null counts as absent."""

    __slots__ = ("_values", "_what")

    def __init__(self, given: object, what: str) -> None:
        if not isinstance(given, Mapping):
            raise must_be(f"bad_{what}", what, "a JSON object", given)
        self._what = what
        self._values = {
            folded(key): value
            for key, value in given.items()
            if isinstance(key, str) and value is not None
        }

    def __contains__(self, name: str) -> bool:
        return folded(name) in self._values

    def get(self, name: str, default: object = None) -> Any:
        return self._values.get(folded(name), default)

    def required(self, name: str) -> Any:
        if (value := self.get(name)) is None:
            raise InvalidInputError("missing_field", f"the {self._what} lacks {name}", field=name)
        return value

    def number(self, name: str, *, most: int, default: int | None = None) -> int:
        given = self.required(name) if default is None else self.get(name, default)
        return read_number(given, range(most + 1), name)

    def flag(self, name: str) -> bool:
        given = self.get(name, False)
        value = truth(given)
        if value is None:
            raise must_be("bad_flag", name, "true or false", given)
        return value
