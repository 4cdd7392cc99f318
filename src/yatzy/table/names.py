"""People's names: shown as typed, less what cannot be seen or would disturb the text around."""

import unicodedata

from yatzy.errors import InvalidInputError
from yatzy.table.limits import NAME_LENGTH

# Joiners and tags are invisible, but emoji and several scripts need them.
_JOINERS = frozenset("\u200c\u200d") | frozenset(map(chr, range(0xE0020, 0xE0080)))
# Letters and symbols by category, yet blank on the page.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_INVISIBLE = _JOINERS | frozenset(map(chr, [0x34F, *range(0xFE00, 0xFE10)]))


def clean_name(typed: str) -> str:
    """Raises InvalidInputError when nothing is left of the name, or too much."""
    if len(typed) > 20 * NAME_LENGTH:
        raise _too_long()
    kept = "".join(character for character in typed if _belongs(character))
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise InvalidInputError("empty_name", "a name is needed", field="name")
    if len(name) > NAME_LENGTH:
        raise _too_long()
    return name


def name_key(name: str) -> str:
    """Equal for names that people would take for the same."""
    visible = "".join(
        character for character in name if _belongs(character) and character not in _INVISIBLE
    )
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def _belongs(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return character not in _BLANKS and unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _too_long() -> InvalidInputError:
    message = f"a name can have {NAME_LENGTH} characters at most"
    return InvalidInputError("name_too_long", message, field="name", limit=NAME_LENGTH)
