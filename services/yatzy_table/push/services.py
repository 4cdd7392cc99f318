"""The push services that a worker will send to. An endpoint comes from a user, and could
otherwise point the worker at anything that it can reach."""

import re
from collections.abc import Sequence

# Chrome and its kin, Chrome's test channels, Firefox, Safari, and Edge on Windows.
BROWSERS_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

_LABEL = "[a-z0-9-]+"
_SERVICE = re.compile(rf"https?://(\*\.)?{_LABEL}(\.{_LABEL})*(:[0-9]{{1,5}})?")
# Narrower than any parser of addresses, so that none can find another host in it.
_PATH = r"/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]*"


def read_service(given: str) -> str:
    """Raises ValueError."""
    if not _SERVICE.fullmatch(service := given.rstrip("/").lower()):
        raise ValueError("give a scheme and a host without a path, such as https://push.example")
    return service


def service_of(endpoint: str, also: Sequence[str] = ()) -> str | None:
    """The browsers' or the operator's service that has this endpoint. `*` stands for one label."""
    for service in (*BROWSERS_SERVICES, *also):
        if re.fullmatch(re.escape(service).replace(r"\*", _LABEL) + _PATH, endpoint):
            return service
    return None
