"""Fetching with the real apt-get and dpkg, from a repository that the test makes."""

import hashlib
import os
import shutil
import subprocess

import pytest

from yatzy.errors import YatzyError
from yatzy_cli.serve.nats_program import find_nats_server, programs_folder

pytestmark = pytest.mark.skipif(not shutil.which("apt-get"), reason="needs apt")

CONTROL = "Package: nats-server\nVersion: 2.10.99\nArchitecture: all\nDescription: a stand-in\n"


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """The only apt source, on a machine with an empty cache and no nats-server."""
    package, folder, tools = tmp_path / "package", tmp_path / "repository", tmp_path / "tools"
    for new in (package / "DEBIAN", package / "usr/sbin", folder, tools):
        new.mkdir(parents=True)
    (package / "DEBIAN").chmod(0o755)
    (package / "DEBIAN/control").write_text(CONTROL)
    (package / "usr/sbin/nats-server").write_text("#!/bin/sh\necho nats-server: v2.10.99\n")
    (package / "usr/sbin/nats-server").chmod(0o755)
    subprocess.run(["dpkg", "--build", package, folder / "nats.deb"], check=True)
    archive = (folder / "nats.deb").read_bytes()
    (folder / "Packages").write_text(
        f"{CONTROL}Filename: ./nats.deb\nSize: {len(archive)}\n"
        f"SHA256: {hashlib.sha256(archive).hexdigest()}\n"
    )
    (tmp_path / "sources.list").write_text(f"deb [trusted=yes] copy:{folder} ./\n")
    (tmp_path / "apt.conf").write_text(
        f'Dir::Etc::SourceList "{tmp_path}/sources.list";\nDir::Etc::SourceParts "-";\n'
        f'Dir::State::status "{os.devnull}";\n'
    )
    for name in ("apt-get", "dpkg", "dpkg-deb", "tar"):
        (tools / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "Åse's cache"))
    return folder


def test_a_missing_server_is_fetched_into_the_cache_once(repository):
    program = find_nats_server()
    shutil.rmtree(repository)

    assert program.path.is_relative_to(programs_folder())
    assert program.version == (2, 10, 99)
    assert find_nats_server() == program


def test_a_damaged_download_leaves_nothing_and_says_what_to_install(repository):
    (repository / "nats.deb").write_bytes(b"cut short")

    with pytest.raises(YatzyError, match="install nats-server"):
        find_nats_server()

    assert not list(programs_folder().iterdir())
