"""`coverline leads`. What it needs is imported only when it runs."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.failure import Failure, failures_explained
from servicekit.errors import ServiceError

if TYPE_CHECKING:
    from coverline.orchestrator.v1.leads_pb2 import ImportLeadsRequest, LeadImport
    from servicekit.lead_import_client import Importer

app = typer.Typer(
    help=(
        "Bring in people who might buy.\n\n"
        "It needs a running stack's --data-dir, or else COVERLINE_API_KEY with "
        "COVERLINE_IDENTITY_ADDRESS and COVERLINE_ORCHESTRATOR_ADDRESS."
    ),
    no_args_is_help=True,
)


@app.command("import")
@failures_explained()
def import_file(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A CSV or xlsx file.")],
    encoding: Annotated[
        str, typer.Option(help="Of a CSV file that is not UTF-8, such as cp949 or utf-16.")
    ] = "",
    market: Annotated[
        str, typer.Option(help="US or KR, for rows that name none. Else their phone's country.")
    ] = "",
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=MEANING",
            help="What a column means: opt_out, phone_opt_out, consent or ignore. Can be repeated.",
        ),
    ] = None,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            help="A running stack's folder. Without it, COVERLINE_API_KEY, or else .coverline."
        ),
    ] = None,
) -> None:
    """Import leads from a file, and list the rows that were rejected. Safe to repeat."""
    import asyncio

    asyncio.run(_import(file.read_bytes(), encoding, market.upper(), column or [], data_dir))


async def _import(
    content: bytes, encoding: str, market: str, answers: list[str], data_dir: Path | None
) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from cli.connection import signed_in
    from coverline.orchestrator.v1 import leads_pb2 as pb
    from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceStub
    from servicekit.lead_import_client import Importer, column_meanings

    async with signed_in(data_dir) as connection:
        importer = Importer(
            LeadServiceStub(connection.channel_to("orchestrator")), connection.token
        )
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        terminal = Console(stderr=True)
        with Progress(*columns, console=terminal, disable=not terminal.is_terminal) as bar:
            task = bar.add_task("Importing", total=None)
            options = pb.ImportLeadsRequest(encoding=encoding, market=market)
            options.columns.update(column_meanings(answers))
            async for state in importer.progress(await _start(importer, options, content)):
                bar.update(task, total=state.total_rows, completed=state.done_rows)
        await _report(importer, state)
    if state.status == pb.IMPORT_STATUS_FAILED:
        raise Failure("The import stopped part of the way. Run it again for the rest.")


async def _start(
    importer: "Importer", options: "ImportLeadsRequest", content: bytes
) -> "LeadImport":
    from servicekit.lead_import_client import unclear_columns

    try:
        return await importer.start(options, content)
    except ServiceError as refusal:
        if not (unclear := unclear_columns(refusal)):
            raise
        flags = " ".join(f"--column {shlex.quote(f'{heading}=MEANING')}" for heading in unclear)
        raise Failure(f"{refusal.message}\nRun it again, adding: {flags}") from None


async def _report(importer: "Importer", state: "LeadImport") -> None:
    async for each in importer.rejections(state.import_id):
        where = f"{each.sheet}, row" if each.sheet else "Row"
        typer.echo(f"{where} {each.row}: {each.reason}")
    for kind, names in (("Columns", state.ignored_columns), ("Sheets", state.ignored_sheets)):
        if names:
            typer.echo(f"{kind} not read: {', '.join(names)}")
    typer.echo(
        f"Imported: {state.imported:,}. Duplicates: {state.duplicates:,}. "
        f"Rejected: {state.rejected_rows:,}."
    )
    if state.opt_outs:
        typer.echo(f"Opt-outs recorded: {state.opt_outs:,}.")
