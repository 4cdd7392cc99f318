"""As much of Colyseus's protocol as the room in colyseus/ uses. It has no client for Python."""

import struct
from typing import Any

from loadtests.match import check

JOINED, MESSAGE, WHOLE_STATE, PATCH = 10, 13, 14, 15

_NEXT_OBJECT = 255
_SHORT_STRING = 0xA0
# The low bits of an operation on a schema give the field, and the high ones say what to do with it.
_FIELD_BITS = 0x3F
_UINT8, _INT8, _UINT16, _UINT32 = map(struct.Struct, ("B", "b", "<H", "<I"))

# A number, a schema's fields in order, or a list that holds the layout of an array's items.
Layout = struct.Struct | tuple[tuple[str, "Layout"], ...] | list["Layout"]
_SHEET: Layout = (("boxes", [_INT8]), ("total", _UINT16))
_TABLE: Layout = (
    ("version", _UINT32),
    ("playing", _UINT8),
    ("turn", _UINT8),
    ("rolls", _UINT8),
    ("dice", [_UINT8]),
    ("sheets", [_SHEET]),
)


def message(kind: str, number: int) -> bytes:
    """MessagePack writes a number below 128 as itself."""
    return bytes([MESSAGE, _SHORT_STRING | len(kind), *kind.encode(), number])


class Screen:
    """One player's copy of the room's state. An array is a dictionary, by index."""

    def __init__(self) -> None:
        self.state: dict[str, Any] = {}
        self._objects: dict[int, tuple[Any, Any]] = {0: (_TABLE, self.state)}

    def apply(self, frame: bytes) -> None:
        """The room has under 128 objects and deletes none, so an id or an index is one byte."""
        layout, values = self._objects[0]
        at = 1
        while at < len(frame):
            if frame[at] == _NEXT_OBJECT:
                layout, values = self._objects[frame[at + 1]]
                at += 2
                continue
            if isinstance(layout, list):
                check(not frame[at] & _FIELD_BITS, "an array was cleared or reordered")
                key, kind = frame[at + 1], layout[0]
                at += 2
            else:
                key, kind = layout[frame[at] & _FIELD_BITS]
                at += 1
            if isinstance(kind, struct.Struct):
                (values[key],) = kind.unpack_from(frame, at)
                at += kind.size
            else:
                values[key] = self._objects.setdefault(frame[at], (kind, {}))[1]
                at += 1
