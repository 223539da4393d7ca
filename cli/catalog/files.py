"""Gathers files from disk, and checks them there."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import typer

from catalog_svc.files.documents import Problem, ProductFileError
from catalog_svc.files.drafts import check_limits, is_yaml, paths_in, read_draft
from catalog_svc.files.loader import load
from catalog_svc.rules.advice import warnings
from catalog_svc.rules.terms import Terms
from cli.failure import Failure


@dataclass(frozen=True, slots=True)
class DraftFiles:
    folder: Path
    files: dict[str, bytes]  # By their paths within it.

    def lines(self, problems: Iterable[Problem]) -> list[str]:
        """With each file's path from the current folder."""
        return [
            str(each._replace(path=os.path.relpath(self.folder / each.path))) for each in problems
        ]

    def refuse(self, problems: Iterable[Problem]) -> None:
        if lines := self.lines(problems):
            raise Failure("\n".join(lines))


def gather(paths: Sequence[Path]) -> DraftFiles:
    """The files named, the YAML in the folders named, and their parts and tables."""
    found: dict[Path, bytes] = {}

    def opener(name: str) -> tuple[str, bytes] | None:
        if not (path := Path(name)).is_file():
            return None
        found[path] = path.read_bytes()
        _check_limits([(path.name, found[path])], path)
        return name, found[path]

    for path in paths:
        within = (
            [each for each in paths_in(path) if is_yaml(each.name)] if path.is_dir() else [path]
        )
        if not within or not is_yaml(within[0].name):
            raise Failure(f"{path}: Name a YAML file, or a folder that has some.")
        for each in within:
            with suppress(ProductFileError):  # It is found again, with the files together.
                load(Path(os.path.abspath(each)).as_posix(), opener)  # noqa: PTH100
    folder = Path(os.path.commonpath([path.parent for path in found]))
    files = {path.relative_to(folder).as_posix(): content for path, content in found.items()}
    _check_limits(list(files.items()), folder)
    return DraftFiles(folder, files)


def check(paths: Sequence[Path]) -> None:
    gathered = gather(paths)
    draft = read_draft(gathered.files).beside([], datetime.now(UTC).date())
    for code, entry in draft.entries.items():
        if isinstance(entry.definition, Terms):
            count = len(entry.definition.product.examples.cases)
            typer.echo(f"{code}: sound, and {count} of {count} examples hold.")
            advice = entry.document.error(*warnings(entry.definition)).problems
            for line in gathered.lines(
                each._replace(cause=f"Warning: {each.cause}") for each in advice
            ):
                typer.echo(line, err=True)
        else:
            typer.echo(f"{code}: sound market rules.")
    gathered.refuse(draft.problems)


def _check_limits(files: Sequence[tuple[str, bytes]], where: Path) -> None:
    try:
        check_limits(files)
    except ValueError as error:
        raise Failure(f"{where}: {error}") from None
