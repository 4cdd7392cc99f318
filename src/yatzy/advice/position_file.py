"""Positions from a file or a pipe, as people and editors write them."""

import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from yatzy import saved_json
from yatzy.errors import InvalidInputError

LONGEST_POSITION = 1_000_000
_KEEP_BYTES = "surrogateescape"


def read_positions(source: BufferedReader) -> Iterator[tuple[str, object]]:
    """Each JSON value with its place, such as `line 3`, as soon as its last line has come.

    One a line is the usual form. A value may also span lines, and a list gives its members.
    """
    lines: list[str] = []
    first = depth = length = 0
    for number, line in enumerate(_lines(source), 1):
        if not lines:
            if len(line) <= LONGEST_POSITION and _is_filler(line):
                continue
            first = number
        lines.append(line)
        length += len(line)
        if length > LONGEST_POSITION:
            raise _error("too_large", first, f"a position is over {LONGEST_POSITION:,} characters")
        depth += saved_json.open_brackets(line)
        # A program that has sent a broken line waits for its answer, and sends no more.
        if depth <= 0 or (number == first and _is_past_mending(line)):
            yield from _values("".join(lines), first)
            lines, depth, length = [], 0, 0
    if lines:
        yield from _values("".join(lines), first)


def _lines(source: BufferedReader) -> Iterator[str]:
    """A pipe cannot be read ahead. Its start shows how lines end; each is decoded as it comes."""
    unicode = saved_json.encoding_of(source.peek(), among=saved_json.UNICODE)
    text = TextIOWrapper(source, unicode, _KEEP_BYTES)
    try:
        while line := text.readline(LONGEST_POSITION + 1):
            yield line if line.isascii() else saved_json.decode(line.encode(errors=_KEEP_BYTES))
    except UnicodeDecodeError as cause:
        message = f"the {unicode} text is damaged: {cause.reason}"
        raise InvalidInputError("bad_json", message, field="position") from None


def _is_filler(line: str) -> bool:
    return not line.startswith("{") and not saved_json.tidied(line).strip()


def _is_past_mending(line: str) -> bool:
    """Whether no further lines can make it JSON."""
    try:
        saved_json.parse(line)
    except json.JSONDecodeError as cause:
        return cause.pos < len(cause.doc)
    except (RecursionError, ValueError):
        pass
    return True


def _values(text: str, first: int) -> Iterator[tuple[str, object]]:
    try:
        value = saved_json.parse(text.rstrip().removesuffix(","))
    except json.JSONDecodeError as cause:
        place = f"line {first + cause.lineno - 1}, " if cause.lineno > 1 else ""
        problem = f"not JSON ({cause.msg.removesuffix(' at')} at {place}column {cause.colno})"
        example = '{"dice": "33355", "rolls_left": 2}'
        raise _error("bad_json", first, f"{problem}; a position is like {example}") from None
    except (RecursionError, ValueError):
        raise _error("bad_json", first, "nested too deeply, or a number is too long") from None
    if isinstance(value, list):
        for number, member in enumerate(value, 1):
            yield f"line {first}, position {number}", member
    else:
        yield f"line {first}", value


def _error(code: str, line: int, cause: str) -> InvalidInputError:
    return InvalidInputError(code, cause, field="position").at(f"line {line}")
