"""Mutual TLS, from a folder laid out as Kubernetes mounts a certificate's Secret."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import grpc
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from servicekit.errors import Misconfigured

CERTIFICATE, KEY, AUTHORITY = "tls.crt", "tls.key", "ca.crt"


@dataclass(frozen=True, slots=True)
class Credentials:
    """A process shows the same certificate to those that it calls and those that call it."""

    chain: bytes
    key: bytes = field(repr=False)
    authorities: bytes

    @classmethod
    def read(cls, folder: Path) -> Self:
        """gRPC would take any bytes, and then fail every handshake without saying why."""
        name = CERTIFICATE
        try:
            certificate = x509.load_pem_x509_certificate(chain := (folder / name).read_bytes())
            name = KEY
            private = load_pem_private_key(key := (folder / name).read_bytes(), password=None)
            name = AUTHORITY
            x509.load_pem_x509_certificates(authorities := (folder / name).read_bytes())
        except OSError as error:
            raise Misconfigured(f"COVERLINE_TLS_DIR: {folder / name}: {error.strerror}.") from None
        except (ValueError, TypeError):
            raise Misconfigured(f"COVERLINE_TLS_DIR: {name} is not unencrypted PEM.") from None
        if private.public_key() != certificate.public_key():
            raise Misconfigured(f"COVERLINE_TLS_DIR: {KEY} is not the key of {CERTIFICATE}.")
        return cls(chain, key, authorities)

    def for_client(self) -> grpc.ChannelCredentials:
        return grpc.ssl_channel_credentials(self.authorities, self.key, self.chain)

    def for_server(self) -> grpc.ServerCredentials:
        return grpc.ssl_server_credentials(
            [(self.key, self.chain)], self.authorities, require_client_auth=True
        )
