"""The subcommands and their options. Each imports what it needs only when it runs."""

import asyncio
import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from cli.options import DEFAULT_DATA_DIR

app = typer.Typer(help="Generate keys, and rotate those that seal data.", no_args_is_help=True)

_StackFolder = Annotated[
    Path | None,
    typer.Option(
        help="A running stack's folder. Without it, the service whose COVERLINE_DATABASE_URL and "
        "COVERLINE_SEAL_KEYS are set, or else .coverline."
    ),
]


@app.command()
def generate(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write the files.")],
) -> None:
    """Generate a deployment's keys and passwords, as one file of variables for each process."""
    from cli.keys.key_set import write_env_files

    for path in write_env_files(folder):
        typer.echo(path)


@app.command()
def add(
    data_dir: Annotated[Path, typer.Option(help="The stack's folder.")] = DEFAULT_DATA_DIR,
) -> None:
    """Give each service of a local stack a new key to seal with, from its next start."""
    from cli.keys.rotation import add

    add(data_dir)


@app.command()
def status(data_dir: _StackFolder = None) -> None:
    """Say which seal keys are needed, and how much is left to reseal."""
    from cli.keys.rotation import status

    asyncio.run(status(data_dir))


@app.command()
def rotate(data_dir: _StackFolder = None) -> None:
    """Reseal everything with the first key, while the services run. Safe to interrupt."""
    from cli.keys.rotation import rotate

    try:
        asyncio.run(rotate(data_dir))
    except KeyboardInterrupt:
        typer.echo("Interrupted. Keep every key, and run this again to carry on.", err=True)
        raise typer.Exit(130) from None


def _labels(names: str | list[str] | None) -> str | list[str] | None:
    for name in [names] if isinstance(names, str) else names or ():
        if not re.fullmatch(r"[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?", name):
            raise typer.BadParameter("Use up to 63 small letters, digits, hyphens and dots.")
    return names


@app.command()
def certificates(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write them.")],
    namespace: Annotated[str, typer.Option(callback=_labels)] = "coverline",
    release: Annotated[str, typer.Option(callback=_labels, help="Helm's.")] = "coverline",
    cluster_domain: Annotated[str, typer.Option(callback=_labels)] = "cluster.local",
    client: Annotated[
        list[str] | None,
        typer.Option(callback=_labels, help="An internal system that calls the gRPC APIs."),
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=3_650, help="How long they last.")] = 365,
) -> None:
    """Make certificates for mutual TLS on Kubernetes. Run it again to renew them."""
    from cli.keys.certificates import write_certificates

    domain, lifetime = f"{namespace}.svc.{cluster_domain}", timedelta(days=days)
    for path in write_certificates(folder, release, domain, client or [], lifetime):
        typer.echo(path)
