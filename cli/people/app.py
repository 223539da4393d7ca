"""The subcommands and their options. Each imports what it needs only when it runs."""

from pathlib import Path
from typing import Annotated

import typer

from cli.options import StackOrApiKey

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


@app.command()
def export(
    who: _Who,
    to: Annotated[Path, typer.Option(dir_okay=False, help="The zip file to write.")],
    born: _Born = "",
    data_dir: StackOrApiKey = None,
) -> None:
    """Save a person's data as a zip of JSON documents, which only you can read."""
    from cli.people.actions import export, subject_of

    export(subject_of(who, born), to, data_dir)


@app.command()
def erase(
    who: _Who,
    born: _Born = "",
    opt_out: Annotated[
        bool, typer.Option("--opt-out", help="Never send marketing to their addresses again.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: StackOrApiKey = None,
) -> None:
    """Erase a person, and print the receipt as JSON. It cannot be undone."""
    from cli.people.actions import erase, subject_of

    erase(subject_of(who, born), data_dir, opt_out=opt_out, yes=yes)
