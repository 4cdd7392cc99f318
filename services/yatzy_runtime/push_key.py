"""The key that signs pushes (RFC 8292). Any 32 random bytes are one, written in base64."""

import base64
import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_BYTES = 32


def new_push_key() -> str:
    return secrets.token_urlsafe(_BYTES)


def read_push_key(text: str) -> ec.EllipticCurvePrivateKey:
    """Raises ValueError."""
    try:
        if len(raw := from_base64(text)) == _BYTES:
            return ec.derive_private_key(int.from_bytes(raw), ec.SECP256R1())
    except ValueError:
        pass
    raise ValueError("give 32 random bytes in base64, as `openssl rand -base64 32` prints them")


def public_half(key: ec.EllipticCurvePrivateKey) -> str:
    """As a browser takes it for `applicationServerKey`."""
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).rstrip(b"=").decode()


def from_base64(text: str) -> bytes:
    """In either alphabet, padded or not. Raises ValueError."""
    bare = text.strip().rstrip("=")
    return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)
