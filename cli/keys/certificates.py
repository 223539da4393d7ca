"""A private authority and its certificates, for a cluster that has no issuer of its own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from cli.failure import Failure
from cli.private_files import write_private
from cli.services import BACKENDS, Service
from servicekit.clock import system_clock
from servicekit.rpc.tls import AUTHORITY, CERTIFICATE, KEY

_AUTHORITY_KEY = "ca.key"
_AUTHORITY_LIFETIME = timedelta(days=3_650)
_CLOCK_SKEW = timedelta(hours=1)
_SIGNS_CERTIFICATES = x509.KeyUsage(
    digital_signature=False,
    content_commitment=False,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    key_cert_sign=True,
    crl_sign=True,
    encipher_only=False,
    decipher_only=False,
)


@dataclass(frozen=True, slots=True, repr=False)
class Authority:
    certificate: x509.Certificate
    key: ec.EllipticCurvePrivateKey

    @classmethod
    def kept_in(cls, folder: Path) -> Self:
        """Reads the folder's authority, or makes one. Reusing it keeps old certificates trusted."""
        if (folder / AUTHORITY).exists():
            return cls._read(folder)
        key, name = ec.generate_private_key(ec.SECP256R1()), _named("Coverline authority")
        certificate = (
            _draft(name, name, key, _AUTHORITY_LIFETIME)
            .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
            .add_extension(_SIGNS_CERTIFICATES, critical=True)
            .sign(key, hashes.SHA256())
        )
        _write(folder, {_AUTHORITY_KEY: _key_pem(key), AUTHORITY: _pem(certificate)})
        return cls(certificate, key)

    @classmethod
    def _read(cls, folder: Path) -> Self:
        try:
            certificate = x509.load_pem_x509_certificate((folder / AUTHORITY).read_bytes())
            key = serialization.load_pem_private_key((folder / _AUTHORITY_KEY).read_bytes(), None)
            if isinstance(key, ec.EllipticCurvePrivateKey):
                return cls(certificate, key)
        except (ValueError, TypeError):
            pass
        raise Failure(f"The authority in {folder} is damaged, or is not one that this made.")

    def issue(self, folder: Path, hosts: Sequence[str], lifetime: timedelta) -> None:
        """Writes a certificate and its key. With no `hosts`, it is for a client only."""
        key = ec.generate_private_key(ec.SECP256R1())
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self.key.public_key())
        draft = _draft(_named(folder.name), self.certificate.subject, key, lifetime)
        uses = [ExtendedKeyUsageOID.CLIENT_AUTH]
        if hosts:
            uses.append(ExtendedKeyUsageOID.SERVER_AUTH)
            names = x509.SubjectAlternativeName(map(x509.DNSName, hosts))
            draft = draft.add_extension(names, critical=False)
        certificate = (
            draft.add_extension(x509.ExtendedKeyUsage(uses), critical=False)
            .add_extension(issuer, critical=False)
            .sign(self.key, hashes.SHA256())
        )
        trusted = _pem(self.certificate)
        _write(folder, {KEY: _key_pem(key), CERTIFICATE: _pem(certificate), AUTHORITY: trusted})


def write_certificates(
    folder: Path, release: str, domain: str, clients: Sequence[str], lifetime: timedelta
) -> list[Path]:
    """A folder for each service and each client. `domain` follows a Service's name in DNS."""
    # localhost is for `kubectl port-forward`.
    hosts = {str(name): [f"{release}-{name}.{domain}", "localhost"] for name in BACKENDS}
    if taken := hosts.keys() & clients:
        raise Failure(f"--client {taken.pop()} is a service's name. Choose another.")
    for name, its_hosts in hosts.items():
        if (named := _host_in(folder / name)) not in {None, its_hosts[0]}:
            raise Failure(
                f"The certificate in {folder / name} is for {named}, not {its_hosts[0]}. Repeat "
                "the options that made it, or delete the services' folders to rename them."
            )
    hosts |= {name: [] for name in (Service.GATEWAY, *clients)}
    authority = Authority.kept_in(folder)
    for name, its_hosts in hosts.items():
        authority.issue(folder / name, its_hosts, lifetime)
    return [folder / name for name in hosts]


def _host_in(folder: Path) -> str | None:
    with suppress(FileNotFoundError, ValueError):  # A lost or damaged one is simply replaced.
        certificate = x509.load_pem_x509_certificate((folder / CERTIFICATE).read_bytes())
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName)
        return names.value.get_values_for_type(x509.DNSName)[0]
    return None


def _draft(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, lifetime: timedelta
) -> x509.CertificateBuilder:
    now, public = system_clock(), key.public_key()
    return x509.CertificateBuilder(
        issuer_name=issuer,
        subject_name=subject,
        public_key=public,
        serial_number=x509.random_serial_number(),
        not_valid_before=now - _CLOCK_SKEW,
        not_valid_after=now + lifetime,
    ).add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)


def _named(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _pem(certificate: x509.Certificate) -> bytes:
    return certificate.public_bytes(serialization.Encoding.PEM)


def _key_pem(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, content in files.items():
        write_private(folder / name, content.decode())
