"""The newest nats-server that has run on a data folder.

An older one may drop what it cannot read, without a word, so none is ever started there.
"""

from pathlib import Path

import orjson

from yatzy.errors import YatzyError
from yatzy_cli.serve.nats_program import Version, read_version, version_text
from yatzy_runtime import disks

FORMAT = 1

_NOTE = "nats-version.json"
# The newest that there was while `yatzy serve` left no note.
_NEWEST_WITHOUT_A_NOTE = (2, 15, 0)


def of_folder(folder: Path) -> Version:
    """Empty for a folder without games."""
    if not (folder / "jetstream").exists():
        return ()
    if known := max(_noted(folder / _NOTE), _logged(folder / "nats.log")):
        return known
    # Only version 2.9 keeps an index beside each block of messages.
    is_oldest = any(folder.glob("jetstream/*/streams/*/msgs/*.idx"))
    return () if is_oldest else _NEWEST_WITHOUT_A_NOTE


def note(folder: Path, version: Version) -> None:
    """Comes before the server's start, so that it is on the disk first."""
    with disks.replacing(folder / _NOTE) as file:
        file.write(orjson.dumps({"format": FORMAT, "nats_server": version_text(version)}))


def _noted(file: Path) -> Version:
    if not file.exists():
        return ()
    try:
        noted = orjson.loads(file.read_bytes())
        if noted["format"] > FORMAT:
            raise YatzyError("newer_format", f"{file.parent} is from a newer Yatzy: upgrade first")
        return tuple(map(int, noted["nats_server"].split(".")))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise YatzyError("bad_data_folder", f"{file} is damaged: delete that file") from None


def _logged(file: Path) -> Version:
    if not file.exists():
        return ()
    with file.open("rb") as log:
        return read_version(log.read(1000).partition(b"Version:")[2])
