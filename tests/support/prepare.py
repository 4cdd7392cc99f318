"""Fetches the programs that the tests start, or says what to install. `make test` runs it."""

import sys

from tests.support.chromium import fetch_chromium, find_chromium
from yatzy.errors import YatzyError
from yatzy_cli.serve.debian_packages import UnpackError
from yatzy_cli.serve.nats_program import find_nats_server

if __name__ == "__main__":
    try:
        find_nats_server()
        if not find_chromium():
            fetch_chromium()
    except YatzyError as error:
        sys.exit(error.message)
    except UnpackError as error:
        sys.exit(f"Chromium cannot be fetched ({error}): install it, or name one in CHROMIUM")
