"""`diff` and `publish`."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from uuid import uuid4

import typer

from catalog_svc.files.documents import Problem
from cli.catalog.connection import Catalog
from cli.catalog.files import gather
from coverline.catalog.v1 import publishing_pb2 as pb
from servicekit.wire import encode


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
        if not revision.changed:
            typer.echo(f"{revision.code}: the same as version {revision.base_version}.")
        elif not revision.differences:
            typer.secho(f"{revision.code}: not on sale yet.", bold=True)
        else:
            typer.secho(
                f"{revision.code}: differs from version {revision.base_version}.", bold=True
            )
        for each in revision.scheduled:
            warning = f"Version {each.version} is scheduled for {each.effective_date}."
            typer.secho(f"{warning} Publishing for then or earlier calls it off.", fg="yellow")
        for difference in revision.differences:
            typer.echo(f"  {difference.place}")
            if difference.before:
                typer.secho(f"    - {difference.before}", fg="red")
            if difference.after:
                typer.secho(f"    + {difference.after}", fg="green")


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
    scheduled = {revision.code: revision.scheduled for revision in revisions}
    for version in published.versions:
        typer.echo(f"{version.code}: version {version.version}, from {version.effective_date}.")
        for each in scheduled[version.code]:
            if each.effective_date >= version.effective_date:
                called_off = f"Version {each.version}, scheduled for {each.effective_date}"
                typer.secho(f"  {called_off}, is called off.", fg="yellow")
    if not published.versions:
        typer.echo("Nothing to publish: the catalog already has these files.")
