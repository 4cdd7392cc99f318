"""Which endpoints a worker would send to. Nothing here is contacted."""

import pytest

from yatzy.errors import InvalidInputError
from yatzy_table.config import WorkerSettings
from yatzy_table.push.services import service_of


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:B_c-1", "https://fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gA", None),
        ("https://web.push.apple.com/QGx", "https://*.push.apple.com"),
        ("https://wns2-db5p.notify.windows.com/w/?token=B%2b%3d", "https://*.notify.windows.com"),
    ],
)
def test_the_browsers_services_are_known(endpoint, service):
    assert service_of(endpoint) == (service or endpoint.partition("/wpush")[0])


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com\\@other.example/a",
        "https://fcmXgoogleapis.com/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://push.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/å",
        "https://push.example/a",
    ],
)
def test_nothing_else_is(endpoint):
    assert service_of(endpoint) is None


def test_the_operator_can_name_more(monkeypatch):
    monkeypatch.setenv("YATZY_PUSH_SERVICES", "https://Push.example/, https://*.ntfy.example:8443")
    named = WorkerSettings.load().push_services

    assert service_of("https://push.example/a", named) == "https://push.example"
    assert service_of("https://eu.ntfy.example:8443/a", named) == "https://*.ntfy.example:8443"
    assert service_of("https://eu.ntfy.example/a", named) is None


@pytest.mark.parametrize(
    ("name", "value"),
    [("KEY", "hunter2"), ("KEY", "A" * 43), ("CONTACT", "me@here"), ("SERVICES", "https://*")],
)
def test_a_bad_setting_is_named_and_not_repeated(monkeypatch, name, value):
    monkeypatch.setenv(f"YATZY_PUSH_{name}", value)
    with pytest.raises(InvalidInputError, match=f"YATZY_PUSH_{name}") as caught:
        WorkerSettings.load()
    assert value not in caught.value.message
