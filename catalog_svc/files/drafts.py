"""A set of files that are checked and published together."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from catalog_svc.files.documents import Problem, ProductFileError, read_document
from catalog_svc.files.limits import Budget
from catalog_svc.files.loader import LoadedDefinition, load, located
from catalog_svc.rules.definitions import Definition, identify
from catalog_svc.rules.field_checks import check_agreement
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.terms import Terms
from servicekit.types.draft_limits import MOST_DRAFT_BYTES, MOST_DRAFT_FILES

SAMPLES = Path(__file__).parents[1] / "products"

Files = Mapping[str, bytes]  # By relative path, with forward slashes.


@dataclass(frozen=True, slots=True)
class CatalogDraft:
    entries: Mapping[str, LoadedDefinition]  # The sound ones, by code.
    problems: tuple[Problem, ...]

    def beside(self, published: Iterable[Definition], today: date) -> "CatalogDraft":
        """The draft less the entries that conflict with the catalog or with each other."""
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
        return CatalogDraft(dict(sorted(sound.items())), tuple(problems))


def check_limits(files: Collection[tuple[str, bytes]]) -> None:
    if not 0 < len(files) <= MOST_DRAFT_FILES:
        raise ValueError(f"Must have from 1 to {MOST_DRAFT_FILES} files.")
    if sum(len(content) for _, content in files) > MOST_DRAFT_BYTES:
        raise ValueError(f"Must be at most {MOST_DRAFT_BYTES // 1_000_000} MB in all.")
    for path, count in Counter(path for path, _ in files).items():
        # They are exported again under these names.
        if re.search(r"(^|/)\.{0,2}(/|$)|[\\:\x00-\x1f]", path) or len(path) > 200:
            raise ValueError(f"'{path[:80]}' is not a relative path with forward slashes.")
        if count > 1:
            raise ValueError(f"Two files are named {path}.")


def read_draft(files: Files, *, skip_examples: bool = False) -> CatalogDraft:
    def opener(path: str) -> tuple[str, bytes] | None:
        # A browser uploads files without their folders.
        name = path if any("/" in each for each in files) else posixpath.basename(path)
        return (name, files[name]) if name in files else None

    entries: dict[str, LoadedDefinition] = {}
    problems: list[Problem] = []
    budget = Budget()
    for path in _roots(files):
        try:
            entry = load(path, opener, budget, skip_examples=skip_examples)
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
    return CatalogDraft(entries, tuple(dict.fromkeys(problems)))


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def paths_in(folder: Path) -> list[Path]:
    """Its files at any depth, less hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    )


def read_folder(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths_in(folder)}


def _roots(files: Files) -> list[str]:
    """The YAML files that are not parts: they say what they are, or nothing includes them.

    One that is not included and stands in a folder of parts is a part that nothing uses yet.
    """
    contents: dict[str, Mapping[str, Any] | None] = {}
    budget = Budget()
    for name in sorted(files):
        if is_yaml(name):
            try:
                contents[name] = read_document(name, files[name], budget).content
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
