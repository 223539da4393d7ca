"""A set of files that are checked and published together."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from catalog_svc.files.documents import Problem, ProductFileError, read_document
from catalog_svc.files.loading import Loaded, load, located
from catalog_svc.rules.asking import check_agreement
from catalog_svc.rules.definitions import Definition, identify
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.terms import Terms

SAMPLES = Path(__file__).parents[1] / "products"

Files = Mapping[str, bytes]  # By relative path, with forward slashes.
_YAML = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Draft:
    entries: Mapping[str, Loaded]  # The sound ones, by code.
    problems: tuple[Problem, ...]

    def beside(self, published: Iterable[Definition], today: date) -> "Draft":
        """The same draft, less whatever does not fit with the catalog or with the rest of it."""
        staying = [each for each in published if identify(each).code not in self.entries]
        others, sound, problems = list(staying), {}, list(self.problems)
        # Market rules go first, so that a product which falls short of them is the one blamed.
        for code, entry in sorted(self.entries.items(), key=lambda e: _is_product(e[1].definition)):
            try:
                with located(entry.document):
                    _check_fit(entry.definition, others, today)
            except ProductFileError as error:
                problems += error.problems
            else:
                sound[code] = entry
                others.append(entry.definition)
        return Draft(dict(sorted(sound.items())), tuple(problems))


def read_draft(files: Files) -> Draft:
    def opener(path: str) -> tuple[str, bytes] | None:
        # A browser uploads files without their folders.
        name = path if any("/" in each for each in files) else posixpath.basename(path)
        return (name, files[name]) if name in files else None

    entries: dict[str, Loaded] = {}
    problems: list[Problem] = []
    for path in _roots(files):
        try:
            entry = load(path, opener)
            if (code := identify(entry.definition).code) in entries:
                cause = f"{entries[code].path} is also {code}."
                raise entry.document.error(Flaw(("code",), cause))
            entries[code] = entry
        except ProductFileError as error:
            problems += error.problems
    if not entries and not problems:
        cause = "No file is a product, with a 'code', or a market's rules, with 'market_rules'."
        problems.append(Problem(min(files, default=""), 1, cause))
    # A mistake in a part is found once for each product that includes it.
    return Draft(entries, tuple(dict.fromkeys(problems)))


def read_folder(folder: Path) -> dict[str, bytes]:
    """Its YAML and CSV files at any depth, less hidden ones."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if name.lower().endswith((*_YAML, ".csv")) and "/." not in f"/{name}" and path.is_file()
    }


def _roots(files: Files) -> list[str]:
    """The YAML files that are no part: they say what they are, or nothing includes them.

    One that is not included and stands in a folder of parts is a part that nothing uses yet.
    """
    contents: dict[str, Mapping[str, Any] | None] = {}
    for name in sorted(files):
        if name.lower().endswith(_YAML):
            try:
                contents[name] = read_document(name, files[name]).content
            except ProductFileError:
                contents[name] = None
    included = {
        posixpath.basename(str(part).replace("\\", "/"))
        for content in contents.values()
        if content and (parts := content.get("include"))
        for part in (parts if isinstance(parts, list) else [parts])
    }
    top = min((name.count("/") for name in contents), default=0)
    return [
        name
        for name, content in contents.items()
        if content is None
        or content.keys() & {"code", "market_rules", "include"}
        or (name.count("/") == top and posixpath.basename(name) not in included)
    ]


def _is_product(definition: Definition) -> bool:
    return isinstance(definition, Terms)


def _check_fit(definition: Definition, others: Iterable[Definition], today: date) -> None:
    market = identify(definition).market
    neighbours = [each for each in others if identify(each).market == market]
    products = [each.product for each in neighbours if isinstance(each, Terms)]
    if isinstance(definition, Rulebook):
        for product in products:
            definition.check_worded(product, today)
        return
    check_agreement(definition.product, products)
    for rulebook in neighbours:
        if isinstance(rulebook, Rulebook):
            rulebook.check_worded(definition.product, today)
