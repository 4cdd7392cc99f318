"""JSON as editors save it: in Unicode or Windows-1252, and with a word processor's improvements."""

import json
import re
from collections.abc import Sequence
from typing import Any

import chardet

UNICODE = ("utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")))

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
# Outside strings: a line of comment, the fence around what was pasted from a chat, a last comma.
_LEFTOVER = re.compile(rf"({_STRING.pattern})|^[ \t]*+(?:#|//|```).*|,(?=\s*+[}}\]])", re.MULTILINE)
_AS_TYPED = str.maketrans(
    dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u00a0\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)


def encoding_of(content: bytes, among: Sequence[str] = (*UNICODE, "cp1252")) -> str:
    """Among all encodings, a few Norwegian letters would be too little to go by."""
    found = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=among, no_match_encoding="utf-8"
    )
    # It names none for what is no text, which the JSON parser then refuses.
    return found["encoding"] or "utf-8"


def decode(content: bytes) -> str:
    return content.decode(encoding_of(content), "replace")


def tidied(text: str) -> str:
    """With plain quotes and spaces, and without what JSON forbids but people leave in."""
    return _LEFTOVER.sub(lambda found: found[1] or " " * len(found[0]), text.translate(_AS_TYPED))


def open_brackets(text: str) -> int:
    """How many more are opened than closed, outside strings."""
    bare = _STRING.sub("", text)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")


def parse(text: str) -> Any:
    """Raises what `json.loads` does. Valid JSON is left alone: a name may hold curly quotes."""
    try:
        return json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        if (tidy := tidied(text)) == text:
            raise
        try:
            return json.loads(tidy)
        except json.JSONDecodeError as other:
            raise max(error, other, key=lambda each: each.pos) from None
