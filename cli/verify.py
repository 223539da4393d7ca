"""`coverline verify`: checks a sale file with nothing but the file and a public key."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from pydantic import ValidationError

from application_svc.approvals.model import ApprovalKind, ApprovalStatus, CaseApproval
from application_svc.canonical_json import canonical, content_hash
from application_svc.cases.model.offers import Price
from application_svc.cases.rules.progress import insured_birth_dates
from application_svc.sale_file import signing
from application_svc.sale_file.document import SaleFile
from catalog_svc.rules import rating
from catalog_svc.rules.evaluation import CustomerFacts
from catalog_svc.rules.recompute import Recomputed, recompute
from catalog_svc.rules.terms import TODAY
from cli.failure import Failure
from servicekit.types.money import Money

_MAX_BYTES = 32 * 2**20


def verify(file: Path, key: Path) -> None:
    public_key = _public_key(key)
    try:
        for finding in findings(_read(file), public_key):
            print(finding)
    except signing.NotGenuine as fault:
        raise Failure(f"{file} does not verify. {fault}") from None
    print("Verified.")


def findings(saved: bytes, key: Ed25519PublicKey) -> Iterator[str]:
    """Each thing that is in order, until one is not: that raises NotGenuine."""
    try:
        document = signing.parse(saved)
    except (ValueError, RecursionError) as error:
        raise signing.NotGenuine(f"It is not JSON: {error}.") from None
    signing.check_signature(document, key)
    try:
        file = SaleFile.model_validate_json(canonical(document))
    except ValidationError:
        raise signing.NotGenuine("It is signed, but in a format that is not known here.") from None
    application, product = file.application, file.product
    yield f"Sale       {application.submission_ref}: {product.code} version {product.version}"
    yield f"Status     {application.status} (version {file.version} of the file)"
    yield f"Signature  made by key {signing.key_id(key)}; nothing has changed since"
    found = _recomputed(file)
    yield f"Inputs     {len(found.price.inputs)} worked out again from the needs"
    yield f"Premium    {_written(found.price.premium)}, worked out again step by step"
    for line in found.price.lines:
        kept = "" if line.refundable else ", not refundable"
        yield f"           {_written(line.amount)} {line.id} ({line.kind.lower()}{kept})"
    if found.price.commission:
        yield f"Commission {_written(found.price.commission)}"
    yield f"Rules      {_rules(file, found)} applied again, with the same results"
    yield f"Disclosed  {_disclosures(file, found)} required, all shown and acknowledged"
    if found.referred_by or file.evaluation.referred:
        yield f"Referral   approved by {_approver(file)}"
    if outcome := application.outcome:
        number = f", policy {outcome.policy_number}" if outcome.policy_number else ""
        yield f"Outcome    {outcome.status}{number}, as the carrier reported it"
    if file.cancellation and file.cancellation.refund:
        refund = _written(file.cancellation.refund)
        yield f"Refund     {refund}, as recorded ({file.cancellation.cancellation_ref})"


def _recomputed(file: SaleFile) -> Recomputed:
    if (stated := file.evaluation.price) is None:
        raise signing.NotGenuine("The offer that was accepted has no price.")
    given = _facts_of(file, stated)
    try:
        recomputed = recompute(
            file.product_definition, given, file.application.answers, stated.inputs
        )
    except ValueError as error:
        raise signing.NotGenuine(f"Its premium cannot be worked out again. {error}") from None
    found = recomputed.price
    if wrong := {file.premium, stated.premium} - {found.premium}:
        raise signing.NotGenuine(
            f"It states a premium of {_written(wrong.pop())}, "
            f"but its product and facts give {_written(found.premium)}."
        )
    # How a formula is written out may change between releases. What it comes to may not.
    if [(s.name, s.result) for s in stated.working] != [(s.name, s.result) for s in found.working]:
        raise signing.NotGenuine("Its working is not what its product and facts give.")
    if _itemised(stated) != _itemised(found):
        raise signing.NotGenuine("Its lines or commission are not what its product and facts give.")
    return recomputed


def _facts_of(file: SaleFile, stated: Price) -> CustomerFacts:
    """What the accepted offer should have been priced on."""
    quote, latest = file.accepted.quote, file.needs_versions[-1:]
    if not (
        quote
        and [needs.needs_assessment_id for needs in latest] == [file.accepted.needs_assessment_id]
    ):
        raise signing.NotGenuine("The offer that was accepted is no quote for its latest needs.")
    # The market's time zone is not in the file, but its day is never further than this from UTC's.
    if stated.inputs.get(TODAY) not in [
        quote.create_time.date() + timedelta(n) for n in (-1, 0, 1)
    ]:
        raise signing.NotGenuine("It was not priced as of the day of its quote.")
    case = file.case
    return CustomerFacts(
        facts=case.needs.facts | file.evaluation.changed_facts | case.looked_up,
        insured_birth_dates=list(insured_birth_dates(case, file.applicant.date_of_birth)),
    )


def _itemised(price: Price | rating.Price) -> object:
    return [(it.id, it.kind, it.amount, it.refundable) for it in price.lines], price.commission


def _rules(file: SaleFile, found: Recomputed) -> int:
    results = file.evaluation.rule_results
    if wrong := {each.rule for each in results if not each.passed} ^ set(found.referred_by):
        names = ", ".join(sorted(wrong))
        raise signing.NotGenuine(f"Its product and facts give another result for: {names}.")
    return len(results)


def _disclosures(file: SaleFile, found: Recomputed) -> int:
    required = {each.id for each in file.evaluation.disclosures}
    left_out = [name for name in found.disclosures if name not in required]
    if missing := file.application.unacknowledged(file.evaluation) + left_out:
        raise signing.NotGenuine(f"These were not acknowledged: {', '.join(missing)}.")
    return len(file.evaluation.disclosures)


def _approver(file: SaleFile) -> str:
    referrals = [each for each in file.approvals if each.kind is ApprovalKind.REFERRAL]
    if not referrals or (approval := referrals[-1]).status is not ApprovalStatus.APPROVED:
        raise signing.NotGenuine("It was referred, and no manager approved it.")
    if content_hash(approval.content) != approval.content_hash or not _is_of(approval, file):
        raise signing.NotGenuine("What the manager approved is not what was sold.")
    return str(approval.staff_id)


def _is_of(approval: CaseApproval, file: SaleFile) -> bool:
    """Compares values, since how a statement is set out may change between releases."""
    content, evaluation = approval.content, file.evaluation
    assert evaluation.price, "checked with the premium"
    seen = {
        section.name: {line.name: line.value for line in section.lines if line.value is not None}
        for section in content.sections
    }
    offer = {"product_code": file.product.code, "product_version": file.product.version}
    return (
        (approval.case_id, approval.subject_id) == (file.case_id, file.application.application_id)
        and (content.customer, content.amount) == (file.applicant.full_name, file.premium)
        and content.reasons == evaluation.referral_reasons
        and all(section in content.sections for section in file.particulars)
        and seen.get("section.offer", {}).items() >= offer.items()
        and seen.get("section.lookups", {}).items() <= file.case.looked_up.items()
        and seen.get("section.working") == {s.name: s.result for s in evaluation.price.working}
    )


def _written(money: Money) -> str:
    return f"{money.amount} {money.currency}"


def _public_key(path: Path) -> Ed25519PublicKey:
    try:
        key = load_pem_public_key(_read(path))
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise Failure(f"{path} is not an Ed25519 public key in PEM form.")
    return key


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            saved = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    if len(saved) > _MAX_BYTES:
        raise Failure(f"{path} is larger than {_MAX_BYTES // 2**20} MiB.")
    return saved
