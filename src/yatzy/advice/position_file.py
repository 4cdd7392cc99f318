"""Positions from a file or a pipe, as people and editors write them."""

import codecs
import json
import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from yatzy.errors import InvalidInputError

LONGEST_POSITION = 1_000_000

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
# Word processors and phones put these in place of what was typed.
_AS_TYPED = str.maketrans({"“": '"', "”": '"', "\u00a0": " ", "\ufeff": None, "\u200b": None})


def read_positions(source: BufferedReader) -> Iterator[tuple[int, object]]:
    """Each JSON value with the number of its first line, as soon as its last line has come.

    One a line is the usual form. A value may also span lines, and a list gives its members.
    """
    text = TextIOWrapper(source, _encoding(source.peek(4)), errors="surrogateescape")
    lines: list[str] = []
    number = depth = length = 0
    while line := _next_line(text, number + 1):
        number += 1
        line = _repaired(line)
        if not lines and not line.strip() and len(line) <= LONGEST_POSITION:
            continue
        lines.append(line)
        length += len(line)
        first = number - len(lines) + 1
        if length > LONGEST_POSITION:
            raise _error("too_large", first, f"a position is over {LONGEST_POSITION:,} characters")
        bare = _STRING.sub("", line)
        depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
        if depth <= 0:
            yield from _values("".join(lines), first)
            lines, depth, length = [], 0, 0
    if lines:
        yield from _values("".join(lines), number - len(lines) + 1)


def at_line(number: int, error: InvalidInputError) -> InvalidInputError:
    return InvalidInputError(error.code, f"line {number}: {error.message}", **error.details)


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def _next_line(text: TextIOWrapper, number: int) -> str:
    try:
        return text.readline(LONGEST_POSITION + 1)
    except UnicodeError:
        raise _error("bad_encoding", number, "this is not text; save the file as UTF-8") from None


def _repaired(line: str) -> str:
    if line.isascii():
        return line
    if _NOT_UTF_8.search(line):
        line = line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
    return line.translate(_AS_TYPED)


def _values(text: str, first: int) -> Iterator[tuple[int, object]]:
    try:
        value = json.loads(text.rstrip().removesuffix(","))
    except json.JSONDecodeError as cause:
        place = f"line {first + cause.lineno - 1}, " if cause.lineno > 1 else ""
        problem = f"not JSON ({cause.msg.removesuffix(' at')} at {place}column {cause.colno})"
        raise _error("bad_json", first, problem) from None
    except (RecursionError, ValueError):
        raise _error("bad_json", first, "nested too deeply, or a number is too long") from None
    for member in value if isinstance(value, list) else [value]:
        yield first, member


def _error(code: str, number: int, cause: str) -> InvalidInputError:
    return at_line(number, InvalidInputError(code, cause, field="position"))
