"""`coverline people`. What it needs is imported only when it runs."""

from datetime import date
from email.utils import parseaddr
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import UUID

import typer

from cli.failure import Failure, failures_explained

if TYPE_CHECKING:
    from cli.connection import Connection
    from coverline.orchestrator.v1.privacy_pb2 import PrivacyRequest, Subject

app = typer.Typer(
    help=(
        "Export or erase all that is held of one person.\n\n"
        "It needs a running stack's --data-dir, or else COVERLINE_API_KEY with "
        "COVERLINE_IDENTITY_ADDRESS and COVERLINE_ORCHESTRATOR_ADDRESS."
    ),
    no_args_is_help=True,
)

_Who = Annotated[
    list[str],
    typer.Argument(help="An email address, or party IDs, or with --born a name in quotes."),
]
_Born = Annotated[
    str, typer.Option(help="As YYYY-MM-DD, for someone who is only named on others' applications.")
]
_DataDir = Annotated[
    Path | None,
    typer.Option(
        help="A running stack's folder. Without it, COVERLINE_API_KEY, or else .coverline."
    ),
]
_POLL_SECONDS = 0.25


@app.command()
@failures_explained()
def export(
    who: _Who,
    to: Annotated[Path, typer.Option(dir_okay=False, help="The zip file to write.")],
    born: _Born = "",
    data_dir: _DataDir = None,
) -> None:
    """Save a person's data as a zip of JSON documents, which only you can read."""
    import asyncio

    from cli.private_files import write_private

    subject = _subject(who, born)
    if not to.parent.is_dir():
        raise Failure(f"There is no folder {to.parent}.")
    asyncio.run(_show("Export", subject, data_dir))
    write_private(to, asyncio.run(_export(subject, data_dir)))
    typer.echo(f"Saved {to}.")


@app.command()
@failures_explained()
def erase(
    who: _Who,
    born: _Born = "",
    opt_out: Annotated[
        bool, typer.Option("--opt-out", help="Never send marketing to their addresses again.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: _DataDir = None,
) -> None:
    """Erase a person, and print the receipt as JSON. It cannot be undone."""
    import asyncio

    from pydantic_core import to_json

    from servicekit.rpc.convert import to_dict

    subject = _subject(who, born)
    asyncio.run(_show("Erase", subject, data_dir))
    if not yes:
        typer.confirm("Erase this person? It cannot be undone.", abort=True, err=True)
    receipt = asyncio.run(_erase(subject, opt_out, data_dir))
    typer.echo(to_json(to_dict(receipt), indent=2).decode())


def _subject(who: list[str], born: str) -> "Subject":
    from coverline.common.v1.retention_pb2 import NamedPerson
    from coverline.orchestrator.v1.privacy_pb2 import Subject

    if born:
        try:
            day = date.fromisoformat(born.strip())
        except ValueError:
            raise Failure("Give --born as a year, a month and a day, like 1990-02-03.") from None
        return Subject(named=NamedPerson(full_name=" ".join(who), date_of_birth=str(day)))
    if len(who) == 1 and "@" in who[0]:
        return Subject(email=parseaddr(who[0])[1] or who[0])  # As copied from their mail.
    try:
        return Subject(party_ids=[str(UUID(each.strip())) for each in who])
    except ValueError:
        raise Failure(
            "Give one email address, or else party IDs. "
            "To find someone by name or phone, open Personal data in the console."
        ) from None


async def _show(verb: str, subject: "Subject", data_dir: Path | None) -> None:
    from cli.connection import signed_in
    from coverline.identity.v1.people_pb2 import FindPersonRequest
    from coverline.identity.v1.people_pb2_grpc import PersonServiceStub
    from servicekit.rpc.client import call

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


async def _export(subject: "Subject", data_dir: Path | None) -> bytes:
    from cli.connection import signed_in
    from coverline.orchestrator.v1 import privacy_pb2 as pb
    from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceStub
    from servicekit.rpc.client import call

    async with signed_in(data_dir) as connection:
        privacy, token = PrivacyServiceStub(connection.channel_to("orchestrator")), connection.token
        taken = await call(privacy.ExportPerson, pb.ExportPersonRequest(subject=subject), token)
        done = await _completed(connection, taken)
        name = pb.DownloadExportRequest(privacy_request_id=done.privacy_request_id)
        return (await call(privacy.DownloadExport, name, token)).zip


async def _erase(subject: "Subject", opt_out: bool, data_dir: Path | None) -> "PrivacyRequest":
    from cli.connection import signed_in
    from coverline.orchestrator.v1.privacy_pb2 import ErasePersonRequest
    from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceStub
    from servicekit.rpc.client import call

    async with signed_in(data_dir) as connection:
        privacy = PrivacyServiceStub(connection.channel_to("orchestrator"))
        request = ErasePersonRequest(subject=subject, opt_out=opt_out)
        taken = await call(privacy.ErasePerson, request, connection.token)
        return await _completed(connection, taken)


async def _completed(connection: "Connection", request: "PrivacyRequest") -> "PrivacyRequest":
    import asyncio

    from coverline.orchestrator.v1 import privacy_pb2 as pb
    from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceStub
    from servicekit.errors import ServiceError
    from servicekit.rpc.client import call

    typer.echo(f"Request {request.privacy_request_id} goes on even if you stop waiting.", err=True)
    get = PrivacyServiceStub(connection.channel_to("orchestrator")).GetPrivacyRequest
    name = pb.GetPrivacyRequestRequest(privacy_request_id=request.privacy_request_id)
    while request.status != pb.PRIVACY_STATUS_COMPLETED:
        await asyncio.sleep(_POLL_SECONDS)
        try:
            request = await call(get, name, connection.token)
        except ServiceError as refusal:
            if not refusal.transient:  # Or else another replica will finish it.
                raise
    return request
