"""Unpacks S2, the extension of framed Snappy in which NATS packs its snapshots.

Snappy's libraries refuse it. The checksums are passed over, as the zip around it has its own.
"""

import io
from typing import IO

from typing_extensions import Buffer

from yatzy_table.backup.message import read_exactly

_PACKED, _PLAIN = 0, 1
_CHECKSUM_BYTES = 4
_LARGEST_BLOCK = 4 * 2**20
_LITERAL, _SHORT_COPY = 0, 1
# A repeat's length by its code from 5 on: this, plus the number in the next one to three bytes.
_LONG_REPEATS = (8, 260, 65_540)


def read_varint(file: IO[bytes]) -> int:
    number = 0
    for shift in range(0, 70, 7):
        (byte,) = read_exactly(file, 1)
        number |= (byte & 127) << shift
        if byte < 128:
            return number
    raise ValueError("a number without an end")


class Unpacker(io.RawIOBase):
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._block = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer) -> int:
        while not (size := self._block.readinto(buffer)):
            if not (head := self._file.read(4)):
                return 0
            body = read_exactly(self._file, int.from_bytes(head[1:], "little"))[_CHECKSUM_BYTES:]
            if head[0] in (_PACKED, _PLAIN):
                self._block = io.BytesIO(_unpack_block(body) if head[0] == _PACKED else body)
        return size


def _unpack_block(packed: bytes) -> bytearray:
    source, block, offset = io.BytesIO(packed), bytearray(), 0

    def number(width: int) -> int:
        return int.from_bytes(read_exactly(source, width), "little")

    if (size := read_varint(source)) > _LARGEST_BLOCK:
        raise ValueError("too large a block")
    while len(block) < size:
        code, kind = divmod(number(1), 4)
        if kind == _LITERAL:
            block += read_exactly(source, 1 + (code if code < 60 else number(code - 59)))
            continue
        if kind != _SHORT_COPY:
            length, offset = code + 1, number(2 * kind - 2)
        else:
            high, code = divmod(code, 8)
            length = code + 4
            if new_offset := high << 8 | number(1):
                offset = new_offset
            elif code >= 5:  # an offset of 0 repeats the last one
                length = _LONG_REPEATS[code - 5] + number(code - 4)
        if not 0 < offset <= len(block):
            raise ValueError("a copy from outside the block")
        # A copy may overlap what it writes.
        start = len(block) - offset
        block += (block[start : start + length] * (length // offset + 1))[:length]
    if len(block) != size:
        raise ValueError("a block of the wrong size")
    return block
