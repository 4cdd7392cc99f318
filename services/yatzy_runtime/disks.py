"""When the disk under NATS counts as full, and writing a file safely.

After a write that fails, NATS may take no more until it is restarted, and version 2.9 answers no
read either. So changes stop while there is still room for what NATS writes of its own accord.
"""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

# A worker answers with why no change can be stored, or with nothing.
NO_ROOM_SUBJECT = "yatzy.no-room"
NATS_REFUSES = "NATS has found its disk or its max_file_store full, and takes no writes"

_MIB = 2**20
_LARGEST_RESERVE = 32 * _MIB
_RESERVED_FILES = 64


def shortage(folder: Path) -> str:
    """A sentence that names the folder's disk if it is full, and else nothing."""
    disk = os.statvfs(folder)
    size, free = disk.f_blocks * disk.f_frsize, disk.f_bavail * disk.f_frsize
    reserve = min(size // 16, _LARGEST_RESERVE)
    if free < reserve:
        return f"{full_disk(folder)} (play needs {reserve / _MIB:.2g} MiB free)"
    # A file system that does not count its files reports none.
    if disk.f_files and disk.f_favail < _RESERVED_FILES:
        return f"{full_disk(folder)} (it has too many files)"
    return ""


def full_disk(folder: Path) -> str:
    folder = folder.resolve()
    mount_point = next(each for each in (folder, *folder.parents) if each.is_mount())
    return f"the disk at {mount_point} is full"


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of the old one only once it is whole, and on the disk."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.touch(0o600)  # a backup holds password hashes, and the secrets behind dice to come
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
