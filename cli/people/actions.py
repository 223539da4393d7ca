"""Makes a privacy request of the orchestrator, and waits for it to complete."""

import asyncio
from datetime import date
from email.utils import parseaddr
from pathlib import Path
from uuid import UUID

import typer
from pydantic_core import to_json

from cli.connection import Connection, signed_in
from cli.failure import Failure
from cli.private_files import write_private
from coverline.common.v1.retention_pb2 import NamedPerson
from coverline.identity.v1.people_pb2 import FindPersonRequest
from coverline.identity.v1.people_pb2_grpc import PersonServiceStub
from coverline.orchestrator.v1 import privacy_pb2 as pb
from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceStub
from servicekit.errors import ServiceError
from servicekit.rpc.client import call
from servicekit.rpc.convert import to_dict

_POLL_SECONDS = 0.25


def export(subject: pb.Subject, to: Path, data_dir: Path | None) -> None:
    if not to.parent.is_dir():
        raise Failure(f"There is no folder {to.parent}.")
    asyncio.run(_show("Export", subject, data_dir))
    write_private(to, asyncio.run(_export(subject, data_dir)))
    typer.echo(f"Saved {to}.")


def erase(subject: pb.Subject, data_dir: Path | None, *, opt_out: bool, yes: bool) -> None:
    asyncio.run(_show("Erase", subject, data_dir))
    if not yes:
        typer.confirm("Erase this person? It cannot be undone.", abort=True, err=True)
    receipt = asyncio.run(_erase(subject, opt_out, data_dir))
    typer.echo(to_json(to_dict(receipt), indent=2).decode())


def subject_of(who: list[str], born: str) -> pb.Subject:
    if born:
        try:
            day = date.fromisoformat(born.strip())
        except ValueError:
            raise Failure("Give --born as a year, a month and a day, like 1990-02-03.") from None
        return pb.Subject(named=NamedPerson(full_name=" ".join(who), date_of_birth=str(day)))
    if len(who) == 1 and "@" in who[0]:
        return pb.Subject(email=parseaddr(who[0])[1] or who[0])  # As copied from their mail.
    try:
        return pb.Subject(party_ids=[str(UUID(each.strip())) for each in who])
    except ValueError:
        raise Failure(
            "Give one email address, or else party IDs. "
            "To find someone by name or phone, open Personal data in the console."
        ) from None


async def _show(verb: str, subject: pb.Subject, data_dir: Path | None) -> None:
    if subject.HasField("named"):
        return
    async with signed_in(data_dir) as connection:
        find = PersonServiceStub(connection.channel_to("identity")).FindPerson
        request = FindPersonRequest(party_ids=subject.party_ids, email=subject.email)
        person = await call(find, request, connection.token)
    for verdict, parties in ((verb, person.parties), ("Leave", person.others)):
        for party in parties:
            who = party.details.full_name, party.details.email, party.details.phone
            typer.echo("  ".join((verdict, party.party_id, *who)), err=True)


async def _export(subject: pb.Subject, data_dir: Path | None) -> bytes:
    async with signed_in(data_dir) as connection:
        privacy, token = PrivacyServiceStub(connection.channel_to("orchestrator")), connection.token
        taken = await call(privacy.ExportPerson, pb.ExportPersonRequest(subject=subject), token)
        done = await _completed(connection, taken)
        name = pb.DownloadExportRequest(privacy_request_id=done.privacy_request_id)
        return (await call(privacy.DownloadExport, name, token)).zip


async def _erase(subject: pb.Subject, opt_out: bool, data_dir: Path | None) -> pb.PrivacyRequest:
    async with signed_in(data_dir) as connection:
        privacy = PrivacyServiceStub(connection.channel_to("orchestrator"))
        request = pb.ErasePersonRequest(subject=subject, opt_out=opt_out)
        taken = await call(privacy.ErasePerson, request, connection.token)
        return await _completed(connection, taken)


async def _completed(connection: Connection, request: pb.PrivacyRequest) -> pb.PrivacyRequest:
    typer.echo(f"Request {request.privacy_request_id} goes on even if you stop waiting.", err=True)
    get = PrivacyServiceStub(connection.channel_to("orchestrator")).GetPrivacyRequest
    name = pb.GetPrivacyRequestRequest(privacy_request_id=request.privacy_request_id)
    while request.status != pb.PRIVACY_STATUS_COMPLETED:
        await asyncio.sleep(_POLL_SECONDS)
        try:
            request = await call(get, name, connection.token)
        except ServiceError as error:
            if not error.transient:  # Or else another replica will finish it.
                raise
    return request
