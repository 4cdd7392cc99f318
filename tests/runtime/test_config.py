import os
import subprocess
import sys

import pytest

from yatzy.errors import InvalidInputError
from yatzy_runtime.config import AdminSettings, AnalysisServerSettings, NatsSettings


def test_case_and_spaces_are_forgiven_and_an_empty_variable_is_unset(monkeypatch):
    monkeypatch.setenv("YATZY_LOG_LEVEL", " DEBUG ")
    monkeypatch.setenv("YATZY_ADMIN_PORT", "")

    settings = AdminSettings.load()

    assert (settings.log_level, settings.admin_port) == ("debug", None)


@pytest.mark.parametrize(
    ("settings", "variable", "value", "named"),
    [
        (AdminSettings, "YATZY_ADMIN_PORT", "70000", "YATZY_ADMIN_PORT"),
        (AdminSettings, "YATZY_LOG_FORMAT", "xml", "'json' or 'text'"),
        (NatsSettings, "YATZY_NATS_CA_FILE", "/no/such/file", "YATZY_NATS_CA_FILE"),
        (NatsSettings, "YATZY_NATS_PASSWORD", "hunter2", "YATZY_NATS_USER"),
        (NatsSettings, "YATZY_NATS_URL", "http://yatzy:hunter2@localhost", "nats://HOST:PORT"),
        (NatsSettings, "YATZY_NATS_URL", "nats://localhost:many", "nats://HOST:PORT"),
        (AnalysisServerSettings, "YATZY_ANALYSIS_KEY_FILE", __file__, "YATZY_ANALYSIS_CERT_FILE"),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(monkeypatch, settings, variable, value, named):
    monkeypatch.setenv(variable, value)

    with pytest.raises(InvalidInputError) as refusal:
        settings.load()

    assert named in refusal.value.message
    assert value not in refusal.value.message


def test_servers_may_be_listed_with_spaces_and_without_a_scheme(monkeypatch):
    monkeypatch.setenv("YATZY_NATS_URL", "localhost:4222, tls://localhost:4223 ,localhost")

    assert NatsSettings.load().nats_servers == [
        "nats://localhost:4222",
        "tls://localhost:4223",
        "nats://localhost",
    ]


@pytest.mark.parametrize("part", ["gateway", "worker", "analysis"])
def test_a_part_with_a_bad_setting_ends_with_one_line(part):
    done = subprocess.run(
        [sys.executable, "-m", "yatzy_cli", part],
        env=os.environ | {"YATZY_LOG_LEVEL": "loud"},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert "YATZY_LOG_LEVEL" in line
