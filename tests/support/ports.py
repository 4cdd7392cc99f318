"""Loopback ports that stay free while a server starts or restarts on them."""

import itertools
import os
import socket

# Below the range that the kernel gives to outgoing connections, and a stretch for each process.
_FIRST, _STRETCH, _STRETCHES = 12000, 200, 100
_START = os.getpid() % _STRETCHES * _STRETCH
_offsets = itertools.count(_START)


def free_port():
    while True:
        port = _FIRST + next(_offsets) % (_STRETCH * _STRETCHES)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
