"""Each test runs in Firefox and in WebKit, against `yatzy serve`."""

import pytest

from tests.other_browsers.engines import Firefox, FirefoxProcess, WebKit
from tests.other_browsers.player import Player


@pytest.fixture(scope="session")
def firefox_process(tmp_path_factory):
    with FirefoxProcess() as process:
        process.start(tmp_path_factory.mktemp("firefox"))
        yield process


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
def new_browser(request, running, tmp_path_factory):
    """`new_browser()` starts one with nothing stored."""

    def start():
        browser = running(request.param())
        if request.param is Firefox:
            browser.start(request.getfixturevalue("firefox_process"))
        else:
            browser.start(tmp_path_factory.mktemp("browser"))
        return browser

    return start


@pytest.fixture
def player(new_browser):
    """`player(server)` is a new person on an English phone, who is at no page yet.

    A script error, or a breach of the content security policy, fails the test.
    """
    browsers = []

    def arrive(server):
        browsers.append(new_browser())
        return Player(browsers[-1], server.url)

    yield arrive
    assert [error for browser in browsers for error in browser.errors()] == []
