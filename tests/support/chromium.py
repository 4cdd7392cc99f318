"""Finding and starting the browser."""

import os
import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")


def find_chromium():
    """CHROMIUM, else one on PATH, else None for the one that Playwright installs."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
