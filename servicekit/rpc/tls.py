"""Mutual TLS, from a folder laid out as Kubernetes mounts a certificate's Secret.

An issuer replaces the files long before they expire, and nothing restarts the process. gRPC's
Python binding does not watch them, so that is done here.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import lru_cache, partialmethod
from pathlib import Path
from typing import Any, NamedTuple, Self

import grpc
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from servicekit.errors import Misconfigured

log = logging.getLogger(__name__)

CERTIFICATE, KEY, AUTHORITY = "tls.crt", "tls.key", "ca.crt"

_REREAD_SECONDS = 10


class Credentials(NamedTuple):
    """A process's certificate, key and trusted authorities, used as both client and server."""

    chain: bytes
    key: bytes
    authorities: bytes

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            read = cls(*((folder / name).read_bytes() for name in (CERTIFICATE, KEY, AUTHORITY)))
        except OSError as error:
            raise Misconfigured(f"COVERLINE_TLS_DIR: {error.filename}: {error.strerror}.") from None
        _check(*read)
        return read


@lru_cache(maxsize=8)  # An RSA key takes tens of milliseconds to load.
def _check(chain: bytes, key: bytes, authorities: bytes) -> None:
    """Validates the files. gRPC takes any bytes, then fails every handshake without saying why."""
    name = CERTIFICATE
    try:
        certificate = x509.load_pem_x509_certificate(chain)
        name = KEY
        private = load_pem_private_key(key, password=None)
        name = AUTHORITY
        x509.load_pem_x509_certificates(authorities)
    except (ValueError, TypeError):
        raise Misconfigured(f"COVERLINE_TLS_DIR: {name} is not unencrypted PEM.") from None
    if private.public_key() != certificate.public_key():
        raise Misconfigured(f"COVERLINE_TLS_DIR: {KEY} is not the key of {CERTIFICATE}.")


class _Watched:
    def __init__(self, folder: Path) -> None:
        self.credentials = Credentials.read(folder)
        self._folder, self._read_at = folder, time.monotonic()

    def has_changed(self) -> bool:
        """Rereads the files now and then. Damaged or half-replaced ones are ignored."""
        if (now := time.monotonic()) - self._read_at < _REREAD_SECONDS:
            return False
        self._read_at, before = now, self.credentials
        try:
            self.credentials = Credentials.read(self._folder)
        except Misconfigured as error:
            log.warning("cannot renew the certificate", extra={"cause": str(error)})
        return self.credentials != before


def server_credentials(folder: Path) -> grpc.ServerCredentials:
    watched = _Watched(folder)

    def configuration() -> grpc.ServerCertificateConfiguration:
        chain, key, authorities = watched.credentials
        return grpc.ssl_server_certificate_configuration([(key, chain)], authorities)

    def before_handshake() -> Any:  # The stubs do not know that None keeps the last one.
        return configuration() if watched.has_changed() else None

    return grpc.dynamic_ssl_server_credentials(
        configuration(), before_handshake, require_client_authentication=True
    )


class RenewingChannel:
    """A channel's credentials are fixed, so this one opens another whenever the files change."""

    def __init__(
        self, folder: Path, connect: Callable[[grpc.ChannelCredentials], grpc.aio.Channel]
    ) -> None:
        self._watched, self._connect = _Watched(folder), connect
        # The old ones may still carry streams. Once idle, gRPC drops their connections.
        self._channels = [self._open()]

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self, grace: float | None = None) -> None:
        await asyncio.gather(*(channel.close(grace) for channel in self._channels))

    def _open(self) -> grpc.aio.Channel:
        chain, key, authorities = self._watched.credentials
        return self._connect(grpc.ssl_channel_credentials(authorities, key, chain))

    def _method(self, kind: str, *definition: Any, **options: Any) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            if self._watched.has_changed():
                self._channels.append(self._open())
            return getattr(self._channels[-1], kind)(*definition, **options)(*arguments, **named)

        return call

    unary_unary = partialmethod(_method, "unary_unary")
    unary_stream = partialmethod(_method, "unary_stream")
    stream_unary = partialmethod(_method, "stream_unary")
    stream_stream = partialmethod(_method, "stream_stream")
