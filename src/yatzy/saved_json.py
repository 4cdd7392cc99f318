"""JSON as editors save it: in any Unicode encoding, and with a word processor's improvements."""

import codecs
import json
import re
from typing import Any

# Keeps bytes that are no UTF-8, for `as_windows_text`.
KEEP_BAD_BYTES = "surrogateescape"

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
# Outside strings: a line of comment, the fence around what was pasted from a chat, a last comma.
_LEFTOVER = re.compile(rf"({_STRING.pattern})|^[ \t]*+(?:#|//|```).*|,(?=\s*+[}}\]])", re.MULTILINE)
_BAD_BYTE = re.compile("[\udc80-\udcff]")
_AS_TYPED = str.maketrans(
    dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u00a0\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)


def encoding_of(start: bytes) -> str:
    """From a file's first four bytes. JSON begins with ASCII, so its zero bytes tell the width."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" not in start[:2]:
        return "utf-8-sig"
    width = 32 if b"\0\0" in start[:4] else 16
    return f"utf-{width}-{'le' if start[0] else 'be'}"


def as_windows_text(text: str) -> str:
    """What would not read as UTF-8 is taken for Windows-1252, which older editors save."""
    if text.isascii() or not _BAD_BYTE.search(text):
        return text
    return text.encode(errors=KEEP_BAD_BYTES).decode("cp1252", errors="replace")


def decode(content: bytes) -> str:
    encoding = encoding_of(content)
    if encoding == "utf-8-sig":
        return as_windows_text(content.decode(encoding, KEEP_BAD_BYTES))
    return content.decode(encoding, "replace")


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
