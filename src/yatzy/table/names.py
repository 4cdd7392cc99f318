"""Names and lines of chat: as typed, less what cannot be seen or would disturb other text."""

import unicodedata

from yatzy.errors import InvalidInputError
from yatzy.table.limits import NAME_LENGTH

# Joiners and tags are invisible, but emoji and several scripts need them.
_JOINERS = frozenset("\u200c\u200d") | frozenset(map(chr, range(0xE0020, 0xE0080)))
# Letters and symbols by category, yet blank on the page.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_INVISIBLE = _JOINERS | frozenset(map(chr, [0x34F, *range(0xFE00, 0xFE10)]))


def clean_name(typed: str, limit: int = NAME_LENGTH) -> str:
    """Raises InvalidInputError when nothing is left of the name, or too much."""
    return clean_text(typed, "name", limit)


def clean_text(typed: str, field: str, limit: int) -> str:
    """One line. The errors' codes are `empty_FIELD` and `FIELD_too_long`."""
    if len(typed) > 20 * limit:
        raise _too_long(field, limit)
    kept = "".join(character for character in typed if _belongs(character))
    text = " ".join(unicodedata.normalize("NFC", kept).split())
    if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
        raise InvalidInputError(f"empty_{field}", f"a {field} is needed", field=field)
    if len(text) > limit:
        raise _too_long(field, limit)
    return text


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


def _too_long(field: str, limit: int) -> InvalidInputError:
    message = f"a {field} can have {limit} characters at most"
    return InvalidInputError(f"{field}_too_long", message, field=field, limit=limit)
