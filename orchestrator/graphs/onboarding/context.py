"""What an onboarding node is given: `Work` for a worker, and `Turn` for a turn owner."""

from collections.abc import Iterable
from datetime import date

from dateutil.relativedelta import relativedelta

from coverline.application.v1 import application_pb2
from orchestrator.conversation import anonymous, case_view
from orchestrator.conversation.context import TurnContext, WorkerContext
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding import routes, state_updates
from orchestrator.graphs.onboarding.state import NO_ROUNDS, OnboardingState
from orchestrator.product_cache import FieldDefinition, Product, ProductSet
from servicekit.types.facts import Fact, Facts


class Work(WorkerContext[OnboardingState]):
    @property
    def is_selling(self) -> bool:
        return routes.is_selling(self.state)

    async def details(self) -> dict[str, Fact]:
        """The customer's details, as far as they have given them."""
        source = self.state["identity"]["details_input"]
        return (await self.run.input(source)).reply.details if source else {}

    async def on_sale(self) -> ProductSet:
        return await self.run.products.product_set(self.input.caller, self.market.code)

    async def product_set(self) -> ProductSet:
        """What this customer can buy: all that is on sale, and what they hold an open quote for."""
        products = await self.on_sale()
        if products.retired and self.state["case"]["has_quote"]:
            retired, held = {p.code for p in products.retired}, await self.held(await self.case())
            products = products.including(p for p in held if p.code in retired)
        if not self.state["identity"]["deferred"]:
            return products
        return anonymous.with_age(products, self.market, self.age_in(await self.details()))

    def age_in(self, details: Facts) -> int | None:
        born = details.get("date_of_birth")
        return relativedelta(self.today, born).years if isinstance(born, date) else None

    async def held(self, case: application_pb2.Case) -> list[Product]:
        """The versions that priced the case's open quotes."""
        numbered, versions = self.run.products.numbered, case.progress.held_versions.items()
        return [await numbered(self.input.caller, *each) for each in sorted(versions)]

    async def refresh(self) -> bool:
        return await self.run.products.refresh(self.input.caller, self.market.code)

    async def questions(self) -> tuple[FieldDefinition, ...]:
        """What can be answered. Before an offer is accepted, that is anything but a declaration."""
        if chosen := case_view.chosen(await self.case()):
            return (await self.product(chosen)).questions
        anything = (await self.product_set()).questions(None).values()
        return tuple(question for question in anything if not question.is_declaration)

    async def mark_missing(self, names: Iterable[str]) -> application_pb2.Case:
        """Has some needs asked for again. They keep their values until then."""
        needs = application_pb2.NeedsAssessment()
        needs.CopyFrom((await self.case()).needs)
        # A path into a list holds only for the question that it was marked for.
        earlier = [name for name in needs.missing_fields if "." not in name]
        needs.missing_fields[:] = dict.fromkeys([*names, *earlier])
        return await self.change_case(
            self.application.RecordNeeds, application_pb2.RecordNeedsRequest, needs=needs
        )


class Turn(Work, TurnContext[OnboardingState]):
    async def mean(self, reply: Reply) -> None:
        """Stores what the input means, for the nodes that take its parts."""
        self.run.inputs[self.input.input_id] = received = self.input.but(reply=reply)
        await self.run.session_access.replace_input(received)

    def counted(self, case: application_pb2.Case) -> OnboardingState:
        """The case's progress, with this answer counted by a loop guard if it added nothing."""
        if case.revision == self.state["case_revision"]:
            return state_updates.of_case(case) | self.fruitless()
        self._turn["has_progressed"] = True
        return state_updates.of_case(case) | {"rounds": NO_ROUNDS}

    def fruitless(self) -> OnboardingState:
        """Counts an answer that added nothing, once its last part has been taken."""
        rounds = self.state["rounds"]
        if self.state["turn"]["has_progressed"] or self.pending:
            return {}
        match self.answering:
            case "NEEDS":
                return {"rounds": {"needs": rounds["needs"] + 1}}
            case "PARTIES":
                return {"rounds": {"parties": rounds["parties"] + 1}}
            case "ANSWERS":
                return {"rounds": {"answers": rounds["answers"] + 1}}
        return {}
