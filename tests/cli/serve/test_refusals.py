"""Whatever keeps `yatzy serve` from starting gets one line that says what to do."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support.ports import free_port
from tests.support.processes import Process
from tests.support.waiting import http_status
from yatzy_cli.serve.nats_program import find_nats_server


@pytest.fixture
def refusal(tmp_path):
    def run(*flags, **environment):
        command = [sys.executable, "-m", "yatzy_cli", "serve", "--port", 0, "--data", tmp_path]
        done = subprocess.run(
            [*map(str, [*command, *flags])],
            env=os.environ | environment,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stdout) == (2, "")
        (line,) = done.stderr.splitlines()
        return line

    return run


def test_a_busy_port(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        line = refusal("--port", port)

    assert f"Port {port} is already in use" in line
    assert "--port" in line


def test_a_data_folder_in_use_is_left_undisturbed(refusal, serve):
    assert "A yatzy serve is already" in refusal("--data", serve.data)
    assert http_status(f"{serve.url}/readyz") == 200


def test_a_file_for_a_data_folder(refusal):
    assert "it is a file" in refusal("--data", __file__)


def test_a_host_that_is_no_name(refusal):
    assert "--host 0.0.0.0" in refusal("--host", "..")


def test_no_nats_server_and_no_way_to_fetch_one(refusal, tmp_path):
    line = refusal(PATH=str(tmp_path), HOME=str(tmp_path), XDG_CACHE_HOME=str(tmp_path))

    assert "install nats-server" in line


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo nats-server: v2.7.4", "too old"),
        ("exit 1", "does not run"),
        ('[ "$1" = --version ] && echo nats-server: v2.10.1', "nats.log"),
    ],
)
def test_a_nats_server_that_will_not_do(refusal, tmp_path, script, cause):
    program = tmp_path / "nats-server"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)

    assert cause in refusal(PATH=str(tmp_path), XDG_CACHE_HOME=str(tmp_path))


def test_an_absent_server_is_named_without_its_password(refusal):
    where = f"127.0.0.1:{free_port()}"

    line = refusal("--nats", f"nats://yatzy:hunter2@{where}")

    assert where in line
    assert "hunter2" not in line


def test_an_address_that_is_not_for_nats(refusal):
    assert "nats://HOST:PORT" in refusal("--nats", "http://127.0.0.1")


def test_a_server_without_jetstream(refusal, running):
    port = free_port()
    running(Process([find_nats_server().path, "--addr", "127.0.0.1", "--port", port]))

    assert "-js" in refusal("--nats", f"127.0.0.1:{port}")
