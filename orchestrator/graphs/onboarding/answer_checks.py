"""Has the catalog apply a product's rules to an application's answers."""

from uuid import UUID

from coverline.application.v1.application_pb2 import Case, GetCaseRequest
from coverline.catalog.v1.catalog_pb2 import CheckAnswersRequest
from coverline.catalog.v1.catalog_pb2 import CheckAnswersResponse as Verdict
from orchestrator.clients import Clients
from orchestrator.conversation import case_view
from orchestrator.product_cache import ProductCache, ProductSet
from servicekit.auth.tokens import Caller
from servicekit.errors import Violation, invalid_fields
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode, facts
from servicekit.types.facts import Facts

__all__ = ["Verdict", "check", "reasons", "refuse_conflicts"]


async def check(
    clients: Clients, products: ProductCache, caller: Caller, case: Case, changes: Facts
) -> Verdict:
    """Of the case's answers with `changes`. A product with no such rules costs no call."""
    answers, chosen = facts(case.application.answers) | changes, case_view.chosen(case)
    if not (answers and chosen):
        return Verdict()
    evaluation = chosen.offer.evaluation
    if not (await products.version(caller, evaluation)).checks_answers:
        return Verdict()
    request = encode(
        CheckAnswersRequest,
        product_code=evaluation.product_code,
        product_version=evaluation.product_version,
        inputs=evaluation.price.inputs,
        answers=answers,
    )
    return await clients.call(clients.catalog.CheckAnswers, request, caller)


def reasons(t: Translator, verdict: Verdict) -> list[str]:
    texts = *verdict.refusals, *(conflict.reason for conflict in verdict.conflicts)
    return list(dict.fromkeys(t.pick(text.by_locale) for text in texts))


async def refuse_conflicts(
    clients: Clients,
    products: ProductCache,
    caller: Caller,
    *,
    session_id: UUID,
    answers: Facts,
    product_set: ProductSet,
    t: Translator,
) -> None:
    """Refuses a form whose answers break a rule, as one with any other bad field is refused."""
    checked = {q.name for p in product_set.products if p.checks_answers for q in p.questions}
    if not checked & answers.keys():
        return
    request = GetCaseRequest(case_id=str(session_id))
    case = await clients.call(clients.application.GetCase, request, caller)
    faults = [
        Violation(f"fields.{name}", t.pick(conflict.reason.by_locale))
        for conflict in (await check(clients, products, caller, case, answers)).conflicts
        # One that another answer could settle is raised once this form has been taken.
        if set(conflict.facts) <= answers.keys()
        for name in conflict.facts[:1]
    ]
    if faults:
        raise invalid_fields(faults)
