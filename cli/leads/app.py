"""The subcommands and their options. Each imports what it needs only when it runs."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from cli.options import StackOrApiKey

app = typer.Typer(
    help=(
        "Bring in people who might buy.\n\n"
        "It needs a running stack's --data-dir, or else COVERLINE_API_KEY with "
        "COVERLINE_IDENTITY_ADDRESS and COVERLINE_ORCHESTRATOR_ADDRESS."
    ),
    no_args_is_help=True,
)


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A CSV or xlsx file.")],
    encoding: Annotated[
        str, typer.Option(help="A CSV file's, such as cp949, if it is not found rightly.")
    ] = "",
    market: Annotated[
        str, typer.Option(help="Its code, for rows that name none. Else their phone's country.")
    ] = "",
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=MEANING",
            help="What a column holds: a field such as email, full_name or phone, or else opt_out, "
            "phone_opt_out, consent or ignore. Can be repeated.",
        ),
    ] = None,
    data_dir: StackOrApiKey = None,
) -> None:
    """Import leads from a file, and list the rows that were rejected. Safe to repeat."""
    from cli.leads.actions import import_leads

    name = typer.format_filename(file.name)  # Bytes that are not UTF-8 cannot be sent.
    asyncio.run(
        import_leads(name, file.read_bytes(), encoding, market.upper(), column or [], data_dir)
    )
