"""All that our own records say of a lead."""

from datetime import date

from orchestrator.conversation.state import Stage
from orchestrator.graphs.followup.scoring import Signals
from servicekit.i18n.translator import Translator
from servicekit.types.markets import MARKETS
from servicekit.types.record import Record


class Quote(Record):
    """As it was shown to the lead, in their language."""

    product: str
    price: str
    day: date
    cover: tuple[str, ...]


class Profile(Record):
    market: str
    locale: str
    source: str
    full_name: str
    email: str | None = None
    phone: str | None = None
    consents: frozenset[str]
    company: str | None = None
    industry: str | None = None
    intent_score: int | None = None
    stage: Stage | None = None
    quote: Quote | None = None
    on_sale: tuple[str, ...]  # What can be insured in their market.
    is_off_sale: bool = False  # What they would be offered.

    @property
    def t(self) -> Translator:
        return MARKETS[self.market].translator(self.locale)

    @property
    def signals(self) -> Signals:
        return Signals(
            has_email=bool(self.email),
            has_phone=bool(self.phone),
            has_consent="MARKETING" in self.consents,
            has_company=bool(self.company),
            intent_score=self.intent_score,
            stage=self.stage,
            has_declined=self.source == "SESSION_DECLINED",
        )
