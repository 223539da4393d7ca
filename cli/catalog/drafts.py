"""`coverline catalog diff` and `publish`."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from uuid import uuid4

import typer

from catalog_svc.files.documents import Problem
from cli.catalog.connection import Catalog
from cli.catalog.files import gather
from coverline.catalog.v1 import publishing_pb2 as pb
from servicekit.rpc.convert import encode


async def checked(
    catalog: Catalog, paths: Sequence[Path], *, skip_examples: bool = False
) -> tuple[pb.Draft, list[pb.Revision]]:
    """Fails unless the files are sound, and fit with the catalog."""
    gathered = gather(paths)
    files = [pb.DraftFile(path=path, content=content) for path, content in gathered.files.items()]
    draft = pb.Draft(files=files)
    request = pb.CheckDraftRequest(draft=draft, skip_examples=skip_examples)
    found = await catalog.call(catalog.publishing.CheckDraft, request)
    gathered.refuse(Problem(each.path, each.line, each.cause) for each in found.problems)
    return draft, list(found.revisions)


async def diff(catalog: Catalog, paths: Sequence[Path]) -> None:
    _, revisions = await checked(catalog, paths, skip_examples=True)
    for revision in revisions:
        typer.secho(f"{revision.code}: {_comparison(revision)}.", bold=revision.changed)
        if day := revision.off_sale_date:
            typer.secho(f"Off sale since {day}. Publishing puts it back on sale.", fg="yellow")
        for each in revision.scheduled:
            warning = f"Version {each.version} is scheduled for {each.effective_date}."
            undoing = "Publishing for then or earlier calls it off."
            if each.retires:
                warning = f"It goes off sale on {each.effective_date}."
                undoing += " Publishing for later puts it back on sale."
            typer.secho(f"{warning} {undoing}", fg="yellow")
        for difference in revision.differences:
            typer.echo(f"  {difference.place}")
            if difference.before:
                typer.secho(f"    - {difference.before}", fg="red")
            if difference.after:
                typer.secho(f"    + {difference.after}", fg="green")


def _comparison(revision: pb.Revision) -> str:
    if not revision.compared_version:
        return "not on sale yet"
    relation = "differs from" if revision.differences else "the same as"
    return f"{relation} version {revision.compared_version}"


async def publish(catalog: Catalog, paths: Sequence[Path], day: date | None) -> None:
    draft, revisions = await checked(catalog, paths)
    request = encode(
        pb.PublishDraftRequest,
        request_id=uuid4(),
        draft=draft,
        effective_date=day,
        base_versions={revision.code: revision.base_version for revision in revisions},
    )
    published = await catalog.call(catalog.publishing.PublishDraft, request)
    reviewed = {revision.code: revision for revision in revisions}
    for version in published.versions:
        typer.echo(f"{version.code}: version {version.version}, from {version.effective_date}.")
        for undone in _undone(reviewed[version.code], version.effective_date):
            typer.secho(f"  {undone}", fg="yellow")
    if not published.versions:
        typer.echo("Nothing to publish: the catalog already has these files.")


def _undone(revision: pb.Revision, day: str) -> Iterator[str]:
    if revision.off_sale_date:
        yield f"It was off sale since {revision.off_sale_date}, and is put back on sale."
    for each in revision.scheduled:
        what = "Taking it off sale" if each.retires else f"Version {each.version}"
        if each.effective_date >= day:
            yield f"{what}, scheduled for {each.effective_date}, is called off."
        elif each.retires:
            yield f"It goes off sale on {each.effective_date}, and is then put back on sale."
