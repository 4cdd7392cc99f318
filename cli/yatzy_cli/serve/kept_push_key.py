"""The key with which `yatzy serve` signs its pushes. Subscriptions last only as long as it does."""

import sys
from pathlib import Path

import orjson

from yatzy.errors import YatzyError
from yatzy_runtime import disks
from yatzy_runtime.push_key import new_push_key, read_push_key

_FORMAT = 1
_NAME = "push-key.json"


def kept_push_key(folder: Path) -> str:
    """Makes one at the first start, which only its owner may read. Empty if none can be kept."""
    file = folder / _NAME
    try:
        if not file.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with disks.replacing(file) as draft:
                draft.write(orjson.dumps({"format": _FORMAT, "private_key": new_push_key()}))
        kept = orjson.loads(file.read_bytes())
        if kept["format"] > _FORMAT:
            raise YatzyError("newer_format", f"{folder} is from a newer Yatzy: upgrade first")
        key: str = kept["private_key"]
        read_push_key(key)
    except OSError as error:
        # With --nats, the games need no folder.
        print(f"Cannot keep {file} ({error.strerror}): no notifications are sent", file=sys.stderr)
        return ""
    except (ValueError, LookupError, TypeError, AttributeError):
        raise YatzyError("bad_data_folder", f"{file} is damaged: delete that file") from None
    return key
