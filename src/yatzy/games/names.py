"""Names of rule sets, boxes and settings, read as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from yatzy.errors import InvalidInputError, quoted

Named = TypeVar("Named")

_LONGEST_NAME = 100
_MOST_REMEMBERED = 1024
_SEPARATORS = re.compile(r"[\s_\-]+")


class _FoldedNames(dict[str, str]):
    """Reading a position folds thirty names, and a known one costs no Python call here."""

    def __missing__(self, name: str) -> str:
        if len(name) > _LONGEST_NAME:
            return name
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        result = self[name] = _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold())
        return result


# Equal for names that differ only in letter case, spaces, dashes and underscores.
folded: Callable[[str], str] = _FoldedNames().__getitem__


def look_up(
    given: object,
    by_folded_name: Mapping[str, Named],
    choices: Iterable[str],
    *,
    what: str,
    field: str,
) -> Named:
    """What `given` names, or an error with the code `unknown_<what>` that lists the choices."""
    if isinstance(given, str) and (key := folded(given)) in by_folded_name:
        return by_folded_name[key]
    listed = list(choices)
    raise InvalidInputError(
        f"unknown_{what}",
        f"unknown {what} {quoted(given)}; choose from {', '.join(listed)}",
        field=field,
        choices=listed,
    )
