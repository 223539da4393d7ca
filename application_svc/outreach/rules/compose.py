"""Composes a message: the approved text, plus the label and footer that are required.

A manager's preview and the sending both come through here, so they cannot differ.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

import phonenumbers

from application_svc.outreach.model.drafts import LINK, DraftPart
from application_svc.outreach.model.messages import Letter, Message
from application_svc.outreach.model.texts import one_line
from servicekit.i18n.translator import translator_for
from servicekit.types.brand import Brand
from servicekit.types.markets import MARKETS

TEMPLATE_LENGTH = 1_024  # WhatsApp's most for a template's body, with its parameter filled in.
_WHATSAPP_WINDOW = timedelta(hours=24)
_NO_MARKETING_TEMPLATES = {"US"}  # By the number's country, whatever the market.


@dataclass(frozen=True, slots=True)
class Sender:
    name: str
    postal_address: str
    brand: Brand | None = None

    def under(self, brand: Brand | None) -> "Sender":
        """The operator's sender, or a tenant's brand in its place."""
        return Sender(brand.name, self.postal_address, brand) if brand else self


@dataclass(frozen=True, slots=True)
class Recipient:
    market: str
    locale: str
    link: str
    unsubscribe_link: str


def mail(part: DraftPart, sender: Sender, recipient: Recipient) -> Letter:
    footer = _footer("footer", sender, recipient.locale, link=recipient.unsubscribe_link)
    return Letter(
        subject=_labelled(part.subject, recipient),
        text=f"{part.body.replace(LINK, recipient.link)}\n\n-- \n{footer}",
        after_days=part.after_days,
    )


def notice(message: Message, sender: Sender, link: str) -> Letter:
    """A mail about the customer's own application. It is no advertising, and has no opt-out."""
    footer = _footer("notice_footer", sender, message.locale)
    text = f"{message.body.replace(LINK, link)}\n\n-- \n{footer}"
    return Letter(subject=message.subject, text=text)


def whatsapp(part: DraftPart, sender: Sender, recipient: Recipient) -> Letter:
    """A WhatsApp text, worded like the template so that both read alike."""
    t, text = translator_for(recipient.locale), whatsapp_parameter(part, recipient)
    framed = t("outreach.letter.whatsapp", sender=sender.name, text=text)
    return Letter(text=_labelled(framed, recipient))


def whatsapp_parameter(part: DraftPart, recipient: Recipient) -> str:
    """A template's parameter cannot hold a line break."""
    return one_line(part.body.replace(LINK, recipient.link))


def is_window_open(last_heard: datetime | None, now: datetime) -> bool:
    return last_heard is not None and now - last_heard < _WHATSAPP_WINDOW


def takes_marketing_templates(phone: str) -> bool:
    number = phonenumbers.parse(phone)
    # A number too new for the library counts as one of its calling code's main country.
    country = phonenumbers.region_code_for_number(number)
    country = country or phonenumbers.region_code_for_country_code(number.country_code or 0)
    return country not in _NO_MARKETING_TEMPLATES


def _footer(phrase: str, sender: Sender, locale: str, **values: str) -> str:
    t, brand = translator_for(locale), sender.brand
    values |= {"sender": brand.company if brand else sender.name}
    footer = t(f"outreach.letter.{phrase}", postal_address=sender.postal_address, **values)
    if brand and brand.contacts:
        return f"{t('brand.help', contacts=', '.join(brand.contacts))}\n{footer}"
    return footer


def _labelled(text: str, recipient: Recipient) -> str:
    label = MARKETS[recipient.market].marketing.label
    return text if text.startswith(label) else f"{label} {text}"
