"""A product may name only a carrier that the operator has connected for its tenant."""

from collections.abc import Mapping
from uuid import UUID

from catalog_svc.files.documents import ProductFileError
from catalog_svc.files.drafts import CatalogDraft
from catalog_svc.files.loader import located
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.terms import Terms
from servicekit.types.carriers import DEFAULT_CARRIER, CarrierAccess


def with_known_carriers(
    draft: CatalogDraft, carriers: Mapping[str, CarrierAccess], tenant_id: UUID
) -> CatalogDraft:
    """The draft less the products whose applications would have nowhere to go."""
    known = [DEFAULT_CARRIER, *(name for name, it in carriers.items() if it.is_open_to(tenant_id))]
    sound, problems = {}, list(draft.problems)
    for code, entry in draft.entries.items():
        try:
            with located(entry.document):
                if isinstance(entry.definition, Terms):
                    _check(entry.definition.product.carrier, known)
        except ProductFileError as error:
            problems += error.problems
        else:
            sound[code] = entry
    return CatalogDraft(sound, tuple(problems))


def _check(carrier: str | None, known: list[str]) -> None:
    if carrier and carrier not in known:
        connected = ", ".join(known)
        raise Flaw(("carrier",), f"'{carrier}' is not connected. Your carriers are: {connected}.")
