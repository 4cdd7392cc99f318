import socket
from types import SimpleNamespace

import psutil
import pytest

from yatzy_cli.serve import addresses

INTERFACES = {"lo": "127.0.0.1", "wlan0": "192.0.2.7", "docker0": "192.0.2.99"}


@pytest.mark.parametrize(
    ("host", "own", "for_phones"),
    [
        ("127.0.0.1", "http://127.0.0.1:80", []),
        ("::1", "http://[::1]:80", []),
        ("0.0.0.0", "http://127.0.0.1:80", ["http://192.0.2.7:80"]),
        ("192.0.2.7", "http://192.0.2.7:80", ["http://192.0.2.7:80"]),
    ],
)
def test_phones_are_told_only_addresses_that_they_can_reach(monkeypatch, host, own, for_phones):
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in INTERFACES.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    listener = SimpleNamespace(getsockname=lambda: (host, 80))

    assert addresses.own_url(listener) == own
    assert addresses.network_urls(listener) == for_phones


def test_a_port_stays_reserved_until_its_server_listens():
    address = ("127.0.0.1", addresses.reserved_port())
    with socket.socket() as stranger, pytest.raises(OSError, match="in use"):
        stranger.bind(address)
    with socket.create_server(address) as server:
        assert server.getsockname() == address
