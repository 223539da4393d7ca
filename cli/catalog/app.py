"""The subcommands and their options. Each imports what it needs only when it runs."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.options import StackOrApiKey

if TYPE_CHECKING:
    from cli.catalog.connection import Catalog

app = typer.Typer(
    help=(
        "Check, compare, rehearse and publish products and market rules.\n\n"
        "All but `check` and `ask` need a catalog: a running stack's --data-dir, or else "
        "COVERLINE_API_KEY with COVERLINE_IDENTITY_ADDRESS, COVERLINE_CATALOG_ADDRESS and, to "
        "rehearse, COVERLINE_APPLICATION_ADDRESS."
    ),
    no_args_is_help=True,
)

_Paths = Annotated[list[Path], typer.Argument(exists=True, help="YAML files, or folders of them.")]
_Code = Annotated[str, typer.Argument(help="A product's code, or a market's for its rules.")]

_Day = Annotated[
    datetime | None,
    typer.Option("--from", formats=["%Y-%m-%d"], help="The market's day. Today, unless given."),
]


@app.command()
def check(paths: _Paths) -> None:
    """Find mistakes in files, and run their examples. Needs no running stack."""
    from cli.catalog.files import check

    check(paths)


@app.command()
def ask(
    paths: _Paths,
    questions: Annotated[
        Path,
        typer.Option(
            exists=True,
            dir_okay=False,
            help='JSON Lines: {"product", "text", "clauses"} on each line.',
        ),
    ],
) -> None:
    """Score the clauses quoted for labelled questions about cover. Needs no running stack."""
    from cli.catalog.questions import score

    score(paths, questions)


@app.command()
def diff(paths: _Paths, data_dir: StackOrApiKey = None) -> None:
    """Show how files differ from the newest published versions."""
    from cli.catalog.drafts import diff

    _run(data_dir, lambda catalog: diff(catalog, paths))


@app.command()
def rehearse(
    paths: _Paths,
    csv: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write every change to this file.")
    ] = None,
    data_dir: StackOrApiKey = None,
) -> None:
    """Replay past cases against files, and show whose price or eligibility would change."""
    from cli.catalog.rehearse import rehearse

    _run(data_dir, lambda catalog: rehearse(catalog, paths, csv))


@app.command()
def publish(paths: _Paths, day: _Day = None, data_dir: StackOrApiKey = None) -> None:
    """Make a version of whatever the files change: all of it, or none."""
    from cli.catalog.drafts import publish

    _run(data_dir, lambda catalog: publish(catalog, paths, day.date() if day else None))


@app.command("list")
def list_versions(
    code: Annotated[str, typer.Argument(help="Only this product's or market's.")] = "",
    data_dir: StackOrApiKey = None,
) -> None:
    """List every version, with its day and where it stands."""
    from cli.catalog.versions import show

    _run(data_dir, lambda catalog: show(catalog, code.upper()))


@app.command()
def retire(code: _Code, day: _Day = None, data_dir: StackOrApiKey = None) -> None:
    """Take a product off sale. Its open quotes and its sales keep their versions."""
    from cli.catalog.versions import retire

    _run(data_dir, lambda catalog: retire(catalog, code.upper(), day.date() if day else None))


@app.command()
def export(
    code: _Code,
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write the files.")],
    version: Annotated[int, typer.Option(min=0, max=10**6, help="The newest, unless given.")] = 0,
    data_dir: StackOrApiKey = None,
) -> None:
    """Write out the files of a version, to start from."""
    from cli.catalog.versions import export

    _run(data_dir, lambda catalog: export(catalog, code.upper(), version, folder))


def _run(data_dir: Path | None, work: Callable[["Catalog"], Awaitable[None]]) -> None:
    from cli.catalog.connection import connected

    async def run() -> None:
        async with connected(data_dir) as catalog:
            await work(catalog)

    asyncio.run(run())
