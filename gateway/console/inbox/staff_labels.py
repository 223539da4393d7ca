"""Rewords a form for staff. It was written for the customer, in the customer's language."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from coverline.catalog.v1.catalog_pb2 import ListProductsRequest
from gateway.console.request_context import StaffContext
from gateway.schemas.models import Decoded
from gateway.ui.form_data import NONE_SUFFIX
from servicekit.errors import ServiceError
from servicekit.i18n.translator import Text, Translator, translator_for
from servicekit.rpc.convert import to_dict

# The catalogs that a form's own words come from. `console.voice.<key>` is a phrase's staff version.
_SOURCES = ("fields.", "asking.address.", "withdrawal.", "buttons.WITHDRAW")
_MOST_PRODUCTS = 500


@dataclass(frozen=True, slots=True)
class StaffLabels:
    """Maps the customer's labels to the staff's. An unknown one is left as it is."""

    words: Translator
    entries: Mapping[str, str]

    def __call__(self, text: str) -> str:
        return self.entries.get(text, text)

    def form(self, fields: list[Decoded], choices: Mapping[str, str]) -> list[Decoded]:
        """Relabels fields. `choices` has labels, by value, for those that are in no catalog."""
        lists = {field.name + NONE_SUFFIX: self(field.label) for field in fields if field.fields}
        return [
            field.but(
                label=self.words("fields.none.label", list=lists[field.name])
                if field.name in lists
                else self(field.label),
                hint=field.hint and self(field.hint),
                question=field.question and self(field.question),
                choices=[c.but(label=choices.get(c.value) or self(c.label)) for c in field.choices],
                fields=self.form(field.fields, choices),
            )
            for field in fields
        ]


def staff_labels(theirs: Translator, ours: Translator, texts: Iterable[Text] = ()) -> StaffLabels:
    own = {
        phrase: ours.phrases.get(f"console.voice.{key}") or ours.phrases.get(key, phrase)
        for key, phrase in theirs.phrases.items()
        if key.startswith(_SOURCES)
    }
    return StaffLabels(ours, own | {theirs.pick(text): ours.pick(text) for text in texts})


async def staff_labels_for(ctx: StaffContext, session: Decoded) -> StaffLabels:
    texts = await _product_texts(ctx, session) if session.locale != ctx.locale else []
    return staff_labels(translator_for(session.locale), ctx.words, texts)


async def _product_texts(ctx: StaffContext, session: Decoded) -> list[Text]:
    request = ListProductsRequest(market=session.market, page_size=_MOST_PRODUCTS)
    try:
        listed = await ctx.call(ctx.clients.catalog.ListProducts, request)
    except ServiceError as error:  # The customer's words will do until the catalog is back.
        if not error.transient:
            raise
        return []
    return [
        text
        for product in listed.products
        for part in (product.objective, *product.topics, *product.needs, *product.questions)
        for text in _texts(to_dict(part))
    ]


def _texts(part: Mapping[str, object]) -> Iterator[Text]:
    for key, value in part.items():
        if key in {"label", "hint", "question"} and isinstance(value, dict) and value:
            yield value
        elif key in {"choices", "fields"} and isinstance(value, list):
            for inner in value:
                yield from _texts(inner)
