"""Ports to listen on, and the addresses that people can open."""

import errno
import ipaddress
import socket
import time

import psutil

from yatzy.errors import YatzyError, quoted

# Long enough for the gateway of a killed `yatzy serve` to let go.
_WAIT_SECONDS = 1
_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "bridge", "utun")


def listening_socket(host: str, port: int) -> socket.socket:
    """Gateways inherit this, so they share one port and a restart refuses no connection."""
    deadline = time.monotonic() + _WAIT_SECONDS
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    while True:
        try:
            return socket.create_server(
                (host.strip("[]"), port), family=family, backlog=2048, dualstack_ipv6=host == "::"
            )
        except (OSError, ValueError, TypeError) as error:
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE or time.monotonic() > deadline:
                raise YatzyError("cannot_listen", _remedy(number, host, port)) from None
        time.sleep(0.05)


def _remedy(number: int | None, host: str, port: int) -> str:
    if number == errno.EADDRINUSE:
        return f"Port {port} is already in use: stop what uses it, or choose another with --port"
    if number == errno.EACCES:
        return f"Port {port} needs more rights: choose one above 1023 with --port"
    return f"{quoted(host)} is no address of this machine: try --host 127.0.0.1 or --host 0.0.0.0"


def reserved_port() -> int:
    """For a minute the system gives it to nobody who asks for just any port, as a connection on
    it lingers. A server can still listen there."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        with socket.create_connection(server.getsockname()):
            server.accept()[0].close()
        return int(server.getsockname()[1])


def own_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ipaddress.ip_address(host).is_unspecified else host, port)


def network_urls(listener: socket.socket) -> list[str]:
    """Where other devices reach the listener: nowhere when it is on loopback."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        hosts = [
            address.address
            for interface, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if address.family == socket.AF_INET and not interface.startswith(_VIRTUAL_INTERFACES)
        ]
    reachable = (ipaddress.ip_address(host) for host in hosts)
    return [_url(str(ip), port) for ip in reachable if not (ip.is_loopback or ip.is_link_local)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
