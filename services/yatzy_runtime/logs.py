"""One line a record on standard error. Fields go in `extra`: log.info("…", extra={"table": c})."""

import json
import logging
from datetime import UTC, datetime

from yatzy_runtime.config import Settings

# uvicorn adds the last one, a copy of its message with terminal colours.
_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def configure_logging(settings: Settings, part: str) -> None:
    handler = logging.StreamHandler()
    as_text = _TextFormatter(f"%(asctime)s {part}: %(message)s", "%H:%M:%S")
    handler.setFormatter(_JsonFormatter(part) if settings.log_format == "json" else as_text)
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    # At debug level this library prints frames, and a socket's first frame holds a token.
    logging.getLogger("uvicorn.error").setLevel(max(logging.INFO, logging.root.level))
    logging.captureWarnings(True)


def _fields(record: logging.LogRecord) -> dict[str, object]:
    return {key: value for key, value in vars(record).items() if key not in _NOT_FIELDS}


def _as_json(value: object) -> str:
    return json.dumps(value, default=str)


class _JsonFormatter(logging.Formatter):
    def __init__(self, part: str) -> None:
        super().__init__()
        self.part = part

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "part": self.part,
            "message": record.getMessage(),
            **_fields(record),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return _as_json(entry)


class _TextFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        # Quoted, so that what a player typed cannot pass for a line of its own.
        fields = (f" {key}={_as_json(value)}" for key, value in _fields(record).items())
        return super().formatMessage(record) + "".join(fields)
