"""A subscription, as a browser's `PushSubscription.toJSON()` gives it."""

import re

from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import Field, field_validator

from yatzy.models import Model
from yatzy.table.limits import PUSH_ENDPOINT_LENGTH
from yatzy.table.notice_texts import Language
from yatzy_runtime.push_key import from_base64

# RFC 8291 fixes both.
_POINT_BYTES, _SECRET_BYTES = 65, 16
_HOST_NAME = re.compile(r"https?://([A-Za-z0-9.-]{1,253})(:[0-9]+)?")


class PushKeys(Model):
    p256dh: str = Field(max_length=100)
    """The device's public key: an uncompressed point on P-256, in base64."""
    auth: str = Field(max_length=100)
    """Its secret of 16 bytes, in base64."""

    @property
    def public_key(self) -> bytes:
        return from_base64(self.p256dh)

    @property
    def auth_secret(self) -> bytes:
        return from_base64(self.auth)

    @field_validator("p256dh")
    @classmethod
    def _is_a_point(cls, given: str) -> str:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(given, _POINT_BYTES))
        return given

    @field_validator("auth")
    @classmethod
    def _is_a_secret(cls, given: str) -> str:
        _decoded(given, _SECRET_BYTES)
        return given


class PushSubscription(Model):
    endpoint: str = Field(max_length=PUSH_ENDPOINT_LENGTH)
    """At one of the browsers' push services, or one that the operator has named."""
    keys: PushKeys
    language: Language = "en"


def host_name_of(origin: str) -> str:
    return found[1] if (found := _HOST_NAME.fullmatch(origin)) else "localhost"


def _decoded(given: str, length: int) -> bytes:
    if len(raw := from_base64(given)) != length:
        raise ValueError(f"expected {length} bytes")
    return raw
