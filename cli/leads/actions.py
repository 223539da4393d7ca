"""Sends a file of leads to the orchestrator, and reports on the import."""

import shlex
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cli.connection import signed_in
from cli.failure import Failure
from coverline.orchestrator.v1 import leads_pb2 as pb
from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceStub
from servicekit.errors import ServiceError
from servicekit.lead_import_client import Importer, column_meanings, unclear_columns


async def import_leads(
    name: str, content: bytes, encoding: str, market: str, answers: list[str], data_dir: Path | None
) -> None:
    async with signed_in(data_dir) as connection:
        importer = Importer(
            LeadServiceStub(connection.channel_to("orchestrator")), connection.token
        )
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        terminal = Console(stderr=True)
        with Progress(*columns, console=terminal, disable=not terminal.is_terminal) as bar:
            task = bar.add_task("Importing", total=None)
            options = pb.ImportLeadsRequest(encoding=encoding, market=market, file_name=name)
            options.columns.update(column_meanings(answers))
            async for state in importer.progress(await _start(importer, options, content)):
                bar.update(task, total=state.total_rows, completed=state.done_rows)
        await _report(importer, state)
    if state.status == pb.IMPORT_STATUS_FAILED:
        raise Failure("The import stopped part of the way. Run it again for the rest.")


async def _start(
    importer: Importer, options: pb.ImportLeadsRequest, content: bytes
) -> pb.LeadImport:
    try:
        return await importer.start(options, content)
    except ServiceError as error:
        if not (unclear := unclear_columns(error)):
            raise
        flags = " ".join(f"--column {shlex.quote(f'{heading}=MEANING')}" for heading in unclear)
        raise Failure(f"{error.message}\nRun it again, adding: {flags}") from None


async def _report(importer: Importer, state: pb.LeadImport) -> None:
    for warnings in False, True:
        async for each in importer.rejections(state.import_id, warnings=warnings):
            where = f"{each.sheet}, row" if each.sheet else "Row"
            lacks_one = warnings and not all(c.startswith("OTHER_COLUMN_") for c in each.causes)
            outcome = " It was imported without that value." if lacks_one else ""
            typer.echo(f"{where} {each.row}: {each.reason}{outcome}")
    for kind, names in (("Columns", state.ignored_columns), ("Sheets", state.ignored_sheets)):
        if names:
            typer.echo(f"{kind} not read: {', '.join(names)}")
    typer.echo(
        f"Imported: {state.imported:,}. Duplicates: {state.duplicates:,}. "
        f"Rejected: {state.rejected_rows:,}."
    )
    if state.opt_outs:
        typer.echo(f"Opt-outs recorded: {state.opt_outs:,}.")
