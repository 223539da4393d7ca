"""The `coverline` command. Each subcommand imports what it needs only when it runs."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from cli.catalog.app import app as catalog
from cli.failure import ExplainingGroup
from cli.keys.app import app as keys
from cli.leads.app import app as leads
from cli.loading import loading_code
from cli.options import DEFAULT_DATA_DIR, StackFolder
from cli.people.app import app as people
from cli.read import read
from cli.services import Service

app = typer.Typer(
    cls=ExplainingGroup,
    help="Sell insurance by conversation, in the US and Korea.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_Held = Annotated[bool, typer.Option(hidden=True)]


@app.command()
def up(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The app's port; 0 for any free one.")
    ] = 8080,
    data_dir: Annotated[
        Path, typer.Option(file_okay=False, help="Where the database, keys and logs are kept.")
    ] = DEFAULT_DATA_DIR,
) -> None:
    """Run everything on this machine, with a sandbox in place of the outside systems."""
    from cli.up import up

    up(port, data_dir)


@app.command()
def demo() -> None:
    """Play one typed conversation to a submitted application, on a temporary stack."""
    from cli.demo import demo

    demo()


@app.command()
def serve(service: Service, held: _Held = False) -> None:
    """Run one service, configured by COVERLINE_* variables."""
    from cli.serve import serve

    serve(service, held=held)


@app.command()
def migrate(held: _Held = False) -> None:
    """Bring the database at COVERLINE_DATABASE_URL up to date."""
    with loading_code(held=held):
        from cli.migrate import MigrateSettings, migrate
        from cli.production import check_for_production
        from cli.settings import load

    check_for_production(settings := load(MigrateSettings))
    asyncio.run(migrate(settings))
    typer.echo("The database is up to date.")


@app.command()
def doctor(
    service: Annotated[
        Service | None,
        typer.Argument(
            envvar="COVERLINE_SERVICE",
            help="The service whose variables are set. Without it, all of a running stack.",
        ),
    ] = None,
    data_dir: StackFolder = DEFAULT_DATA_DIR,
) -> None:
    """Check a deployment's settings and connections. It changes nothing and sends no message."""
    from cli.doctor.command import doctor

    if not asyncio.run(doctor(service, data_dir)):
        raise typer.Exit(1)


@app.command()
def play(
    files: Annotated[list[Path], typer.Argument(dir_okay=False, help="YAML conversations.")],
    data_dir: StackFolder = DEFAULT_DATA_DIR,
    show: Annotated[
        bool, typer.Option(help="Print every transcript, not only failed ones.")
    ] = False,
) -> None:
    """Play conversations against a running stack, and check that they go as written."""
    from cli.play.command import play

    asyncio.run(play(files, data_dir, show=show))


@app.command()
def score(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="JSON Lines: a customer on each.")],
    data_dir: StackFolder = DEFAULT_DATA_DIR,
    url: Annotated[
        str | None, typer.Option(help="A test deployment's gateway. Set COVERLINE_API_KEY too.")
    ] = None,
    sandbox_url: Annotated[
        str | None, typer.Option(help="The sandbox that stands in for its outside systems.")
    ] = None,
    transcripts: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write every conversation to this file.")
    ] = None,
    at_once: Annotated[int, typer.Option(min=1, max=32, help="Customers played at a time.")] = 3,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
) -> None:
    """Play scripted customers in their own words, and score how well they are understood."""
    from cli.score.command import score, target_of

    target = target_of(data_dir, url, sandbox_url)
    asyncio.run(score(file, target, at_once=at_once, transcripts=transcripts, as_json=as_json))


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A sale file.")],
    key: Annotated[Path, typer.Option(dir_okay=False, help="The public key, as a PEM file.")],
) -> None:
    """Check a sale file offline, and work its premium out again."""
    from cli.verify import verify

    verify(file, key)


app.add_typer(catalog, name="catalog")
app.add_typer(keys, name="keys")
app.add_typer(leads, name="leads")
app.add_typer(people, name="people")

tenants = typer.Typer(help="Make and list tenants.", no_args_is_help=True)
app.add_typer(tenants, name="tenants")

_StackFolder = Annotated[
    Path | None,
    typer.Option(
        help="A running stack's folder. Without it, COVERLINE_DATABASE_URL, or else .coverline."
    ),
]


@tenants.command("create")
def create_tenant(
    name: Annotated[str, typer.Argument(help="The insurer or broker, as its staff will see it.")],
    host: Annotated[str, typer.Option(help="The host name at which it is reached.")],
    admin_email: Annotated[str, typer.Option(help="Its first admin's email address.")],
    admin_name: Annotated[str, typer.Option(help="Their name.")] = "Admin",
    locale: Annotated[str, typer.Option(help="Their language: en or ko.")] = "en",
    samples: Annotated[
        bool | None,
        typer.Option(help="Give it the sample products. Not in production, by default."),
    ] = None,
    data_dir: _StackFolder = None,
) -> None:
    """Make a tenant, with its first admin."""
    from cli.tenants import create

    admin = {"admin_email": admin_email, "admin_name": admin_name, "locale": locale}
    asyncio.run(create(data_dir, samples, name=name, host=host, **admin))


@tenants.command()
def add_samples(
    host: Annotated[str | None, typer.Option(help="The tenant, unless it is the default.")] = None,
    data_dir: _StackFolder = None,
) -> None:
    """Put the sample products on sale for a tenant."""
    from cli.tenants import add_samples

    asyncio.run(add_samples(data_dir, host))


@tenants.command("list")
def list_tenants(data_dir: _StackFolder = None) -> None:
    """Print each tenant's ID, host name and name."""
    from cli.tenants import show

    asyncio.run(show(data_dir))


@tenants.command()
def reset_password(
    email: Annotated[str, typer.Argument(help="A member of staff.")],
    host: Annotated[
        str | None, typer.Option(help="Their tenant, unless it is the default.")
    ] = None,
    data_dir: _StackFolder = None,
) -> None:
    """Give someone a new password, for when no admin can sign in."""
    from cli.tenants import reset_password

    asyncio.run(reset_password(data_dir, email, host))


app.command()(read)
