"""Checks of what lets the services call each other: addresses, certificates and signing keys."""

from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import grpc
from cryptography import x509
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from cli.doctor.findings import Caution, Check
from cli.failure import Failure
from cli.services import BACKENDS, Service, variable
from servicekit.clock import system_clock
from servicekit.crypto.keys import public_key_of
from servicekit.rpc import client
from servicekit.rpc.tls import Credentials
from servicekit.settings import ServerSettings

_RENEW_WITHIN = timedelta(days=30)


def checks(service: Service, settings: ServerSettings) -> dict[str, Check]:
    given = dict(settings)
    found: dict[str, Check] = {}
    if settings.tls_dir:
        found["certificate"] = partial(_is_current, settings.tls_dir)
    if key := given.get("signing_key"):
        public = f"{service}_public_key"
        found["signing key"] = partial(_is_known, key.get_secret_value(), given[public], public)
    for other in BACKENDS:
        if address := given.get(f"{other}_address"):
            found[other] = partial(_answers, other, address, settings.tls_dir)
    return found


async def _is_current(folder: Path) -> str:
    certificate = x509.load_pem_x509_certificate(Credentials.read(folder).chain)
    start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
    if not start <= (now := system_clock()) <= end:
        raise Failure(f"It is valid only from {start:%Y-%m-%d %H:%M} to {end:%Y-%m-%d %H:%M} UTC.")
    if end - now < _RENEW_WITHIN:
        raise Caution(f"It expires on {end:%Y-%m-%d}. Renew it.")
    return f"Valid until {end:%Y-%m-%d}."


async def _is_known(signing_key: str, public_keys: str, name: str) -> str:
    if public_key_of(signing_key) not in public_keys.lower():
        raise Failure(f"{variable(name)} lacks its public half, so its tokens would be refused.")
    return f"It matches {variable(name)}."


async def _answers(service: Service, address: str, tls_dir: Path | None) -> str:
    """Checks an address. It avoids `client.call`, which hides gRPC's own error message."""
    listing = reflection_pb2.ServerReflectionRequest(list_services="")
    async with client.channel(address, tls_dir) as channel:
        stub: Any = reflection_pb2_grpc.ServerReflectionStub(channel)  # type: ignore[arg-type]
        try:
            [answer] = [each async for each in stub.ServerReflectionInfo(iter([listing]))]
        except grpc.aio.AioRpcError as error:
            raise Failure(f"{address}: {error.details()}") from None
    served = (each.name for each in answer.list_services_response.service)
    if not any(name.startswith(f"coverline.{service}.") for name in served):
        raise Failure(f"{address} answers, but is not the {service} service.")
    return f"Answers at {address}{', over mutual TLS' if tls_dir else ''}."
