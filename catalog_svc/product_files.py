"""Turns product files into checked terms, or into an error that names the file and the line."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from catalog_svc.documents import Document, read_document
from catalog_svc.rules.examples import check_examples
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.product import Product
from catalog_svc.rules.terms import Terms, check_agreement, terms_of

SAMPLES = Path(__file__).parent / "products"

# pydantic's own words for these are a programmer's.
_CAUSES = {
    "extra_forbidden": "Is not a known key.",
    "missing": "Is required.",
    "model_type": "Must be a mapping of keys to values.",
    "dict_type": "Must be a mapping of keys to values.",
    "string_type": "Must be a single value.",
}


@dataclass(frozen=True, slots=True)
class ProductFile:
    definition: str  # As JSON, with all that it includes. This is what a version stores.
    terms: Terms


def load_folder(folder: Path) -> list[ProductFile]:
    files: list[ProductFile] = []
    for path in sorted(folder.glob("*.yaml")):
        files.append(load_product(path, beside=[file.terms.product for file in files]))
    return files


def load_product(path: Path, beside: Iterable[Product] = ()) -> ProductFile:
    """Checks its schema, its formulas, its examples and that it agrees with other products."""
    document = _with_includes(path)
    try:
        terms = terms_of(Product.model_validate(document.content))
        check_agreement(terms.product, beside)
        check_examples(terms)
    except ValidationError as error:
        raise document.error(*map(_flaw, error.errors())) from None
    except Flaw as flaw:
        raise document.error(flaw) from None
    return ProductFile(json.dumps(document.content, ensure_ascii=False), terms)


def _with_includes(path: Path) -> Document:
    own = read_document(path)
    included = own.content.pop("include", [])
    merged = Document({}, {})
    for name in included if isinstance(included, list) else [included]:
        part = path.parent / str(name)
        if not part.is_file():
            raise own.error(Flaw(("include",), f"There is no file {part}."))
        merged = read_document(part).over(merged)
    return own.over(merged)


def _flaw(error: ErrorDetails) -> Flaw:
    place = tuple(key for key in error["loc"] if key != "[key]")
    return Flaw(place, _CAUSES.get(error["type"]) or error["msg"].removeprefix("Value error, "))
