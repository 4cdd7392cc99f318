"""Names of rule sets, boxes and settings, read as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from yatzy.errors import InvalidInputError, quoted

Named = TypeVar("Named")

_LONGEST_NAME = 100
_SEPARATORS = re.compile(r"[\s_\-]+")


def folded(name: str) -> str:
    """Equal for names that differ only in letter case, spaces, dashes and underscores."""
    return name if len(name) > _LONGEST_NAME else _fold(name)


# Reading a position folds thirty names.
@lru_cache(maxsize=1024)
def _fold(name: str) -> str:
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold())


def look_up(
    given: object, known: Mapping[str, Named], choices: Iterable[str], what: str, field: str
) -> Named:
    """`known` is by folded name. Raises `unknown_<what>`, which lists the choices."""
    if isinstance(given, str) and (key := folded(given)) in known:
        return known[key]
    listed = list(choices)
    fault = f"the {what} is missing" if given is None else f"unknown {what} {quoted(given)}"
    message = f"{fault}; choose from {', '.join(listed)}"
    raise InvalidInputError(f"unknown_{what}", message, field=field, choices=listed)


def one_of(given: object, names: Collection[str], what: str) -> str:
    """The same, where the names are few and stand for themselves."""
    if isinstance(given, str) and given in names:
        return given
    return look_up(given, {folded(name): name for name in names}, names, what=what, field=what)
