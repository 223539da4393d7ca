"""What staff see of a session beyond its view: captured values, offers and node attempts."""

from dataclasses import dataclass, replace

from coverline.application.v1 import application_pb2
from coverline.orchestrator.v1 import desk_pb2 as pb
from orchestrator.clients import Clients, doing_without
from orchestrator.conversation import render
from orchestrator.conversation.model import Prompt
from orchestrator.desk import captured_values, history, summary
from orchestrator.product_cache import Product, ProductCache
from orchestrator.runtime import node_attempts
from orchestrator.sessions.store import SessionStore
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.errors import invalid
from servicekit.i18n.translator import LOCALES, Translator, translator_for
from servicekit.rpc.convert import encode, to_dict
from servicekit.types.ids import parse_id
from servicekit.types.markets import MARKETS


@dataclass(frozen=True, slots=True)
class SessionDetails:
    engine: Engine
    store: SessionStore
    clients: Clients
    products: ProductCache

    async def get(self, caller: Caller, request: pb.GetDossierRequest) -> pb.Dossier:
        if request.locale and request.locale not in LOCALES:
            raise invalid("locale", f"Must be one of {', '.join(LOCALES)}.")
        session_id = parse_id(request.session_id, "session")
        async with self.engine.autocommit() as db:
            session = await self.store.get_for(db, caller, session_id)
            inputs = await self.store.all_inputs(db, session_id)
            ran = await node_attempts.latest(db, session_id)
        caller = replace(caller, session_id=session_id)
        t = translator_for(request.locale or session.locale)

        dossier = encode(pb.Dossier, attempts=ran, current_node=ran[-1].node if ran else None)
        dossier.values.extend(captured_values.of_details(t, inputs))
        case = application_pb2.Case()
        if session.case_revision:  # What caused a handoff must not hide it.
            with doing_without("application", dossier.unreachable):
                case = await self.clients.case(caller)
                with doing_without("catalog", dossier.unreachable):
                    await self._add_sale(dossier, caller, t, case, inputs, session.question)
        with doing_without("identity", dossier.unreachable):
            others = history.other_sessions(self.engine, self.store, self.clients, caller, session)
            dossier.history.extend(await others)
        dossier.brief.extend(summary.brief(t, session, case, dossier))
        return dossier

    async def _add_sale(
        self,
        dossier: pb.Dossier,
        caller: Caller,
        t: Translator,
        case: application_pb2.Case,
        inputs: captured_values.Inputs,
        question: Prompt | None,
    ) -> None:
        offered = [
            (r, await self.products.version(caller, r.offer.evaluation))
            for r in case.recommendations
        ]
        product_set = await self.products.product_set(caller, case.market)
        # The versions that were quoted come last, so that their labels win.
        products = [*product_set.serving(case.needs.objective or None), *(p for _, p in offered)]
        dossier.values.extend(captured_values.of_case(t, case, products, inputs))
        if question and question.proposal:
            market = MARKETS[case.market]
            dossier.values.extend(captured_values.of_proposal(t, market, product_set, question))
        dossier.offers.extend(_offer(t, r, product) for r, product in offered)


def _offer(
    t: Translator, recommendation: application_pb2.Recommendation, product: Product
) -> pb.OfferDetail:
    evaluation = to_dict(recommendation.offer.evaluation)
    rules = [
        pb.RuleDetail(
            rule=result["rule"],
            passed=result["passed"],
            actual=t.value(result.get("actual", "")),
            limit=t.value(result.get("limit", "")),
        )
        for result in evaluation["rule_results"]
    ]
    working = [
        pb.StepDetail(name=step["name"], formula=step["formula"], result=t.value(step["result"]))
        for step in evaluation.get("price", {}).get("working", ())
    ]
    return pb.OfferDetail(
        recommendation=render.card(t, recommendation, product),
        status=recommendation.status,
        product_version=product.version,
        rules=rules,
        working=working,
    )
