"""The products that the stack sells, as far as playing and judging a customer needs them."""

from dataclasses import dataclass
from typing import Any, Self

from cli.play.conversation import Json, StackClients, checked
from cli.score.customers import Customer


@dataclass(frozen=True, slots=True)
class Products:
    by_code: dict[str, Json]

    @classmethod
    async def of(cls, clients: StackClients) -> Self:
        headers = {"Authorization": f"Bearer {clients.staff_token}"}
        found: list[Json] = []
        query: Json = {}
        while True:
            page = checked(await clients.api.get("/api/products", params=query, headers=headers))
            found += page["products"]
            if not page["next_page_token"]:
                return cls({product["code"]: product for product in found})
            query = {"page_token": page["next_page_token"]}

    def fault_in(self, customer: Customer) -> str | None:
        """Something that the customer names and their product lacks, which would score as wrong."""
        product = self.by_code.get(customer.product)
        if product is None or product["market"] != customer.market:
            codes = [code for code, p in self.by_code.items() if p["market"] == customer.market]
            return (
                f"{customer.market} has no product {customer.product}. It has {', '.join(codes)}."
            )
        quoted = {name for aside in customer.asides for name in aside.clauses}
        needs = customer.truth.keys() - {"objective"} - self.questions(customer.product)
        for noun, named, known in (
            ("need", needs, [f["name"] for f in product["needs"]]),
            ("question", set(customer.forms), [f["name"] for f in product["questions"]]),
            ("clause", quoted, [clause["id"] for clause in product["clauses"]]),
        ):
            if stray := sorted(named.difference(known)):
                return f"{customer.product} has no {noun} {stray[0]}. It has {', '.join(known)}."
        return None

    def questions(self, code: str) -> set[str]:
        return {question["name"] for question in self.by_code[code]["questions"]}

    def defaults(self, code: str) -> dict[str, Any]:
        """The needs that are in a session's view though nobody has given them."""
        needs = self.by_code[code]["needs"]
        return {need["name"]: need["default"] for need in needs if need["default"] is not None}

    def party_size_field(self, code: str) -> str | None:
        needs = self.by_code[code]["needs"]
        return next((need["name"] for need in needs if need["sense"] == "party_size"), None)

    def examples(self, code: str) -> dict[str, str]:
        """The example answer of each of a product's questions that has one."""
        questions = self.by_code[code]["questions"]
        return {q["name"]: min(q["example"].items())[1] for q in questions if q["example"]}

    def quoted_in(self, text: str) -> set[tuple[str, str]]:
        """The product and ID of each clause whose whole wording, in any language, is in a text."""
        return {
            (code, clause["id"])
            for code, product in self.by_code.items()
            for clause in product["clauses"]
            if any(wording in text for wording in clause["text"].values())
        }
