"""`yatzy tables`, and `--data`, against a running `yatzy serve`."""

import contextlib
import logging
import os
import pty
import subprocess
import sys

import orjson
import pytest

from tests.gateway.clients import Api, accepted
from tests.support.command import run_here
from tests.support.processes import Serve
from tests.support.waiting import PATIENCE
from yatzy_cli.tables import printing


@pytest.fixture(autouse=True)
def own_logging(monkeypatch):
    """The commands set up logging for their process, which is here that of the tests."""
    monkeypatch.setattr("yatzy_cli.nats_access.configure_logging", lambda *_: None)
    yield
    logging.getLogger("yatzy_runtime").setLevel(logging.NOTSET)


@pytest.fixture
def api(serve):
    with contextlib.closing(Api(serve)) as opened:
        yield opened


@pytest.fixture
def tables(serve):
    def run(*arguments):
        done = run_here("tables", *arguments, "--data", serve.data)
        assert (done.returncode, done.stderr) == (0, "")
        return orjson.loads(done.stdout) if "--json" in arguments else done.stdout

    return run


def refusal(*arguments):
    done = run_here(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def test_tables_are_listed_by_filter_and_by_page(api, tables):
    playing, waiting = api.game()[0].code, api.open(rules="kniffel").code

    def listed(*flags):
        return {each["code"]: each for each in tables("list", "--json", *flags)["tables"]}

    everything = listed()
    assert everything[waiting].items() >= {"rules": "kniffel", "phase": "waiting"}.items()
    assert listed("--phase", "Playing").keys() & {playing, waiting} == {playing}
    assert listed("--rules", "KNIFFEL", "--active", "5m").keys() & {playing, waiting} == {waiting}
    assert tables("list", "--idle", "1 d") == "No tables\n"
    first, second = list(everything)[:2]
    assert tables("list", "--limit", 1).endswith(f"add --after {first}\n")
    assert tables("list", "--limit", 1, "--json")["next"] == first
    assert list(listed("--limit", 1, "--after", first.lower())) == [second]


def test_show_gives_people_and_chat_as_typed_and_no_secret(api, tables):
    host = api.open("[red]Åse[/]", rules="sixty-six", password="hemmelig")
    for name in (":smile: Bo", "Cato", "Dag"):
        api.join(host.code, name)
    host.play("start")
    host.command("say", text="[bold]Hei")

    text, shown = tables("show", host.code.lower()), tables("show", host.code, "--json")

    assert all(each in text for each in ("[red]Åse[/]", ":smile: Bo", "[bold]Hei", "playing"))
    assert shown["members"][0] == {
        "name": "[red]Åse[/]",
        "role": "player",
        "devices": 1,
        "notified_devices": 0,
        "can_come_back": True,
    }
    # A hash or a secret is a long word, and a hand is a list of words.
    assert max(map(len, text.replace("=", " ").split())) < 32
    lists = {key for key, value in shown.items() if isinstance(value, list)}
    assert lists == {"members", "players", "names_in_standings", "chat"}
    assert shown["players"][0].keys() == {"name", "bot", "total", "left"}


def test_no_text_can_steer_a_terminal():
    assert printing._as_text("a\x1b[2J\x9b\u202e\n👩‍👧") == "a\\x1b[2J\\x9b\\u202e\\n👩‍👧"


def test_delete_closes_the_sockets_at_once(api, tables):
    host, guest = api.game()
    socket = guest.socket()

    assert tables("delete", host.code.lower()) == f"Deleted {host.code}\n"

    assert socket.close_code() == 4404
    assert host.request("GET").status_code == 404
    assert host.code not in tables("list", "--limit", 100_000)


@pytest.mark.parametrize(("answer", "status"), [(b"\n", 200), (b"y\n", 404)])
def test_delete_asks_first_on_a_terminal(api, serve, answer, status):
    host = api.open()
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    command = [sys.executable, "-m", "yatzy_cli", "tables", "delete", host.code]

    done = subprocess.run(
        [*command, "--data", serve.data], stdin=terminal, capture_output=True, timeout=PATIENCE
    )

    os.close(keyboard), os.close(terminal)
    assert "with Åse\nDelete it for good?" in done.stderr.decode()
    assert (done.returncode, host.request("GET").status_code) == (int(status == 200), status)


def test_a_name_and_a_line_are_removed(api, tables):
    host = api.open("Rude")
    host.command("say", text="Worse")

    assert "Anon 1" in tables("remove-name", host.code, "rude")
    tables("remove-chat", host.code, 1)

    assert accepted(host.request("GET", "/invitation"))["host"] == "Anon 1"
    assert accepted(host.request("GET", "/chat")) == {"messages": []}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "AAAAAA"], "no table AAAAAA"),
        (["delete", "*"], "'*' is no table code"),
        (["list", "--idle", "7"], "write 90s"),
        (["list", "--rules", "chess"], "chess"),
        (["list", "--phase", "over"], "finished"),
        (["list", "--limit", "0"], "--limit"),
        (["remove-chat", "AAAAAA", "first"], "NUMBER"),
        (["remove-name", "AAAAAA", " "], "a name is needed"),
        (["rename"], "remove-name"),
    ],
)
def test_bad_input_gets_one_line(serve, arguments, cause):
    assert cause in refusal("tables", *arguments, "--data", serve.data)


def test_a_folder_on_which_nothing_runs_is_named(tmp_path):
    assert "check --data" in refusal("tables", "list", "--data", tmp_path / "absent")
    (tmp_path / "lock").touch()
    line = refusal("backup", tmp_path / "games.zip", "--data", tmp_path)
    assert f"No yatzy serve is running on {tmp_path}" in line


def test_a_running_serve_is_backed_up_and_goes_into_another_folder(
    api, serve, tmp_path, monkeypatch
):
    monkeypatch.setenv("YATZY_NATS_URL", "not heeded")
    monkeypatch.setenv("YATZY_NATS_CA_FILE", "nor this")
    file = tmp_path / "games.zip"
    api.open()

    assert run_here("backup", file, "--data", serve.data).stdout.startswith("Saved")
    assert run_here("restore", file, "--data", tmp_path / "new").stdout.startswith(
        f"Tables restored into the new folder {tmp_path / 'new'}: "
    )

    assert "--replace" in refusal("restore", file, "--data", tmp_path / "new")


@pytest.mark.slow
def test_a_serve_with_added_streams_plays_on_from_its_backup(running, tmp_path):
    first = running(Serve(tmp_path / "first", table_streams=16, rate_limits="off"))
    with contextlib.closing(Api(first)) as api:
        hosts = [api.game()[0] for _ in range(20)]
        views = [host.view() for host in hosts]
    run_here("backup", tmp_path / "games.zip", "--data", first.data)
    assert "A yatzy serve is already" in refusal(
        "restore", tmp_path / "games.zip", "--data", first.data
    )

    run_here("restore", tmp_path / "games.zip", "--data", tmp_path / "second")

    with contextlib.closing(Api(running(Serve(tmp_path / "second", rate_limits="off")))) as api:
        for host, view in zip(hosts, views, strict=True):
            assert host.through(api).view() == view
            socket = host.through(api).socket()
            socket.move("score chance")
            assert socket.next("view")["view"]["version"] == view["version"] + 1
