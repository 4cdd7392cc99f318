import json
import logging

import pytest

from yatzy_runtime.config import Settings
from yatzy_runtime.logs import configure_logging

FORGED = "Åse\n12:00:00 worker: all is well"


@pytest.fixture(autouse=True)
def own_root_logger(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.root.level
    yield
    logging.root.setLevel(level)
    logging.captureWarnings(False)


def test_a_record_is_one_line_of_json_with_its_fields_and_exception(capsys):
    configure_logging(Settings(), "worker")

    logging.getLogger("any").error("failed", extra={"command": FORGED}, exc_info=KeyError("x"))

    (line,) = capsys.readouterr().err.splitlines()
    entry = json.loads(line)
    assert (entry["part"], entry["level"], entry["message"]) == ("worker", "error", "failed")
    assert entry["command"] == FORGED
    assert "KeyError" in entry["exception"]


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.parametrize("typed", [FORGED, "half a pair \ud83c", 10**30])
def test_whatever_a_field_holds_stays_on_its_line(capsys, log_format, typed):
    configure_logging(Settings(log_format=log_format), "worker")

    logging.getLogger("any").info("refused", extra={"command": typed})

    (line,) = capsys.readouterr().err.splitlines()
    assert "refused" in line
