"""A stand-in for a browser's push service, on loopback. It checks and decrypts as RFC 8292 and RFC 8291 say."""

import base64
import json
import os
import queue
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.process import PATIENCE


def to_text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def to_bytes(text):
    return base64.urlsafe_b64decode(f"{text}==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status = self.server.status
        self.server.received.put((self.path, self.headers, body))
        self.server.may_answer.wait(PATIENCE)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """Use it in a `with`. A server started with its `limits` posts here, and nowhere else."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.limits = {
            "PUSH_SERVICES": re.escape(self.url),
            "SECONDS_BEFORE_A_PUSH": 0,
            "SECONDS_TO_PUSH": PATIENCE,
            "VISITOR_RATE": (10_000, 10_000),
        }
        self.received = queue.Queue()
        self.status = 201
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def subscription(self, name):
        keys = {"p256dh": to_text(self._public), "auth": to_text(self._auth)}
        return {"endpoint": f"{self.url}/{name}", "expirationTime": None, "keys": keys}

    def next_message(self):
        """Its subscription's name, and its content. `headers`, `signed_by` and `claims` then describe it."""
        path, self.headers, body = self.received.get(timeout=PATIENCE)
        token, self.signed_by = re.fullmatch(r"vapid t=(.+), ?k=(.+)", self.headers["Authorization"]).groups()
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(to_bytes(signature)[start : start + 32]) for start in (0, 32))
        point(to_bytes(self.signed_by)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        self.claims = json.loads(to_bytes(signed.partition(".")[2]))
        return path[1:], json.loads(self._decrypt(body))

    def _decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")
