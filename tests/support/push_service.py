"""A push service on loopback, and the devices behind it.

It holds a request to RFC 8030 and 8292, and decrypts it as RFC 8291 says, with none of the
libraries that the worker uses for that.

    with PushService() as service:          # start workers with push_services=service.url
        device = service.device(key)        # `key` from GET …/push
        PUT …/push with device.subscription
        device.wait_for(1)                  # the notifications so far, decrypted
        assert service.faults == []
"""

import base64
import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.waiting import PATIENCE, wait_until

_CURVE = ec.SECP256R1()
_LARGEST_BODY = 4096


class Device:
    """One browser's subscription, for the server whose public key is `server_key`."""

    def __init__(self, endpoint, server_key):
        self.endpoint, self.server_key = endpoint, server_key
        # The notifications that the service accepted, and of each its headers and signed claims.
        self.received, self.headers, self.claims = [], [], []
        self.attempts = 0
        # Statuses, or pairs of a status and headers, for the next attempts. After them, 201.
        self.answers = []
        self._key, self._secret = ec.generate_private_key(_CURVE), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    @property
    def subscription(self):
        keys = {"p256dh": _to_base64(self._point), "auth": _to_base64(self._secret)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    @property
    def kinds(self):
        return [each["kind"] for each in self.received]

    def wait_for(self, count):
        wait_until(lambda: len(self.received) >= count, f"{count} notifications")
        return self.received

    def decrypt(self, body):
        salt, record_size, key_length = body[:16], int.from_bytes(body[16:20]), body[20]
        their_point, record = body[21 : 21 + key_length], body[21 + key_length :]
        assert len(record) <= record_size, "more than one record"
        shared = self._key.exchange(ec.ECDH(), _public_key(their_point))
        material = _derive(shared, self._secret, b"WebPush: info\0" + self._point + their_point, 32)
        key = _derive(material, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(material, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2"), "no mark of the last record"
        return json.loads(padded[:-1])


class PushService:
    def __init__(self):
        # Requests that no real service would take.
        self.faults = []
        # While this is cleared, the service accepts pushes but keeps its answers back.
        self.answering = threading.Event()
        self.answering.set()
        self._devices = {}
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def device(self, server_key):
        path = f"/push/{secrets.token_urlsafe(16)}"
        self._devices[path] = Device(self.url + path, server_key)
        return self._devices[path]

    def take(self, path, headers, body):
        """The status and the headers of the answer."""
        if (device := self._devices.get(path)) is None:
            return 404, {}
        try:
            claims = self._verified_claims(headers["Authorization"], device)
            _check_delivery(headers, body)
            notification = device.decrypt(body)
        except Exception as fault:
            self.faults.append(repr(fault))
            return 400, {}
        answer = device.answers.pop(0) if device.answers else 201
        if answer == 201:
            device.headers.append(headers)
            device.claims.append(claims)
            device.received.append(notification)
        device.attempts += 1
        return answer if isinstance(answer, tuple) else (answer, {})

    def _verified_claims(self, authorization, device):
        token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
        assert key == device.server_key, "signed by another key than the subscription's"
        head, claims, signature = map(_from_base64, token.split("."))
        assert json.loads(head)["alg"] == "ES256"
        assert len(signature) == 64
        pair = encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
        signed = token.rpartition(".")[0].encode()
        _public_key(_from_base64(key)).verify(pair, signed, ec.ECDSA(SHA256()))
        claims = json.loads(claims)
        assert claims["aud"] == self.url
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("mailto:", "https://"))
        return claims


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, length = self.server.service, int(self.headers["Content-Length"])
        # A sender that is killed half way has sent nothing.
        if len(body := self.rfile.read(length)) < length:
            return
        status, headers = service.take(self.path, self.headers, body)
        service.answering.wait(PATIENCE)
        try:
            self.send_response(status)
            for name, value in {"Content-Length": "0", **headers}.items():
                self.send_header(name, value)
            self.end_headers()
        except OSError:
            pass

    def log_message(self, *_):
        pass


def _check_delivery(headers, body):
    assert headers["Content-Encoding"] == "aes128gcm"
    assert headers["TTL"].isdecimal()
    assert headers.get("Urgency", "normal") in ("very-low", "low", "normal", "high")
    assert re.fullmatch(r"[\w-]{0,32}", headers.get("Topic", ""), re.ASCII)
    assert len(body) <= _LARGEST_BODY


def _derive(material, salt, info, length):
    return HKDF(SHA256(), length, salt, info).derive(material)


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)


def _to_base64(raw):
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()


def _from_base64(text):
    return base64.urlsafe_b64decode(text + "==")
