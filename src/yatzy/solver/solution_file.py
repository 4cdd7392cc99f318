"""The cache's files: a header, and then sections that each carry their length and checksum.

A file from another version or for other rules has no sound section. One that is cut short or
damaged has those before the fault, which is also how an interrupted solve carries on.
"""

import hashlib
import json
import logging
import mmap
import secrets
import struct
import zlib
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import numpy as np

from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import rules_spec
from yatzy.solver.scores import Distribution

# Covers this container, the extension's layout and row formats, and how ties are broken.
FORMAT_VERSION = 1

_MAGIC = b"YATZYTBL"
_HEADER = struct.Struct("<8sI32s")
_SECTION = struct.Struct("<QI")

log = logging.getLogger(__name__)


def fingerprint(rules: SheetRules) -> bytes:
    return hashlib.sha256(json.dumps(rules_spec(rules), sort_keys=True).encode()).digest()


class SectionFile:
    """Only one process may write at a time. Readers need no lock."""

    def __init__(self, path: Path, rules_fingerprint: bytes, version: int | None = None) -> None:
        self.path = path
        self._header = _HEADER.pack(_MAGIC, version or FORMAT_VERSION, rules_fingerprint)

    def read(self, *, mapped: bool = False, verify: bool = True) -> list[memoryview]:
        """The sound sections. Mapped ones are shared with other processes, and paged in on use."""
        try:
            with self.path.open("rb") as file:
                content = memoryview(
                    mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if mapped else file.read()
                )
        except (OSError, ValueError):
            return []
        if content[: _HEADER.size] != self._header:
            return []
        sections: list[memoryview] = []
        rest = content[_HEADER.size :]
        while len(rest) >= _SECTION.size:
            size, checksum = _SECTION.unpack_from(rest)
            section, rest = rest[_SECTION.size :][:size], rest[_SECTION.size :][size:]
            if len(section) < size or (verify and checksum != self._sum(len(sections), section)):
                break
            sections.append(section)
        return sections

    def write(self, sections: Iterable[memoryview]) -> None:
        """Readers see the old file or the whole new one, and those who mapped the old keep it."""
        draft = self.path.with_name(f"{self.path.name}.{secrets.token_hex(8)}.draft")
        try:
            with draft.open("wb") as file:
                file.write(self._header)
                for number, section in enumerate(sections):
                    file.writelines(self._framed(number, section))
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def append(self, earlier: list[memoryview], section: memoryview) -> None:
        """Puts `section` after the file's `earlier` ones, in place of anything else there."""
        end = _HEADER.size + sum(_SECTION.size + each.nbytes for each in earlier)
        with self.path.open("r+b" if earlier else "wb") as file:
            file.write(self._header)
            file.truncate(end)
            file.seek(end)
            file.writelines(self._framed(len(earlier), section))

    def _framed(self, number: int, section: memoryview) -> tuple[bytes, memoryview]:
        return _SECTION.pack(section.nbytes, self._sum(number, section)), section

    def _sum(self, number: int, section: memoryview) -> int:
        return zlib.crc32(section, zlib.crc32(self._header, number))


def read_distribution(file: SectionFile) -> Distribution | None:
    match file.read():
        case [chances, figures]:
            return Distribution(np.frombuffer(bytes(chances)), **json.loads(bytes(figures)))
    return None


def keep_distribution(file: SectionFile, distribution: Distribution) -> None:
    """A table's exact score distribution is kept because it takes longer than the table."""
    figures = asdict(distribution)
    sections = (figures.pop("chances").tobytes(), json.dumps(figures).encode())
    try:
        file.write(map(memoryview, sections))
    except OSError as error:
        log.warning("could not keep the score distribution: %s", error)
