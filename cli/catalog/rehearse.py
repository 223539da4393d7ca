"""`coverline catalog rehearse`."""

import csv
from collections.abc import Sequence
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from cli.catalog.connection import Catalog
from cli.catalog.drafts import checked
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceStub
from coverline.catalog.v1 import publishing_pb2 as pb
from gateway import rate_rehearsal
from gateway.rate_rehearsal import Rehearsal, effect_of
from servicekit.i18n.translator import translator_for
from servicekit.types.money import Money

_MOST_SHOWN = 20


async def rehearse(catalog: Catalog, paths: Sequence[Path], out: Path | None) -> None:
    draft, revisions = await checked(catalog, paths, skip_examples=True)
    if not any(revision.changed and revision.objective for revision in revisions):
        typer.echo("Nothing to rehearse: these files change no product.")
        return
    archive = ArchiveServiceStub(catalog.channel_to("application"))
    batches = rate_rehearsal.rehearse(archive, catalog.publishing, catalog.token, draft, revisions)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    rehearsal = Rehearsal()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Rehearsing", total=None)
        async for rehearsal in batches:
            progress.update(bar, completed=rehearsal.done, total=rehearsal.total)
    _report(rehearsal)
    if out:
        _write(rehearsal, out)
    elif len(rehearsal.changes) > _MOST_SHOWN:
        typer.echo(f"These are the first {_MOST_SHOWN}. For all of them, add --csv FILE.")


def _report(rehearsal: Rehearsal) -> None:
    words = translator_for("en")
    typer.echo(
        words("catalog.rehearsal.summary", count=rehearsal.done, changes=len(rehearsal.changes))
    )
    for effect, count in rehearsal.effects.most_common():
        typer.echo(f"{count:>8,}  {words(f'catalog.effects.{effect}')}")
    if rehearsal.changes:
        table = Table("Case", "Product", "Before", "After", box=None, pad_edge=False)
        table.columns[0].no_wrap = True
        for change in rehearsal.changes[:_MOST_SHOWN]:
            before, after = rate_rehearsal.before_and_after(words, change)
            table.add_row(change.case_id, change.product_code, before, after)
        Console(markup=False, emoji=False).print("", table, sep="\n")


def _write(rehearsal: Rehearsal, out: Path) -> None:
    def cells(result: pb.RehearsedResult) -> list[object]:
        premium = Money(result.premium.amount_minor, result.premium.currency)
        return [premium.amount if premium.currency else "", " ".join(result.failed_rules)]

    with out.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        sides = [f"{what}_{when}" for when in ("before", "after") for what in ("premium", "rules")]
        rows.writerow(["case_id", "product_code", "effect", "currency", *sides])
        for each in rehearsal.changes:
            currency = each.after.premium.currency or each.before.premium.currency
            named = [each.case_id, each.product_code, effect_of(each), currency]
            rows.writerow([*named, *cells(each.before), *cells(each.after)])
    typer.echo(f"Wrote {out}.")
