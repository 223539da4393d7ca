"""The built-in writer. Every price, date and product in a draft is from a record. No I/O."""

from orchestrator.graphs.followup.lead_profile import Profile
from orchestrator.graphs.followup.manager_notes import ManagerNotes
from orchestrator.graphs.followup.state import Channel
from servicekit.types.record import Record

LINK = "{link}"  # Filled in at each sending.
_FOLLOW_UP_DAYS = {"reminder": 3, "last": 7}
_WORDINGS = 2


class FollowUp(Record):
    after_days: int
    subject: str
    body: str


class Draft(Record):
    channel: Channel
    subject: str
    body: str
    follow_ups: tuple[FollowUp, ...]
    whatsapp_text: str


def write(
    lead: Profile, channel: Channel, notes: ManagerNotes, opening: str | None = None
) -> Draft:
    """`opening` is a model's, to stand in place of the built-in first paragraph."""
    quote = None if "no_price" in notes.wishes else lead.quote
    values = {
        "name": lead.full_name,
        "link": LINK,
        "on_sale": lead.t.join([kind.lower() for kind in lead.on_sale], "or"),
        "product": lead.quote and lead.quote.product,
        "price": quote and quote.price,
        "day": quote and lead.t.value(quote.day),
    }

    def say(key: str) -> str:
        return lead.t(f"followup.draft.{key}", **values)

    def letter(*paragraphs: str | None) -> str:
        tone = "formal" if "formal" in notes.wishes else "plain"
        parts = say(f"greeting.{tone}"), *paragraphs, say(f"call.{way}"), say(f"closing.{tone}")
        return "\n\n".join(filter(None, parts))

    way = "resume" if lead.stage else "start"
    about = "quoted" if lead.quote else "unfinished" if lead.stage else "new"
    situation = "declined" if lead.quote and lead.signals.has_declined else about
    is_short = "shorter" in notes.wishes
    priced = say("price") if quote else None
    cover = "\n".join(f"- {line}" for line in lead.quote.cover) if lead.quote else say("how")
    sequence = {} if "no_follow_ups" in notes.wishes else _FOLLOW_UP_DAYS
    # A draft that is sent back never returns word for word, whatever its note said.
    variant = notes.count % _WORDINGS
    return Draft(
        channel=channel,
        subject=say(f"subject.{about}.{variant}"),
        body=letter(
            opening or say(f"opening.{situation}.{variant}"),
            None if is_short else cover,
            priced,
            *notes.additions,
        ),
        follow_ups=[
            FollowUp(
                after_days=days,
                subject=say(f"{step}.subject"),
                body=letter(say(f"{step}.text"), priced),
            )
            for step, days in sequence.items()
        ],
        whatsapp_text=" ".join([say(f"whatsapp.{about}.{variant}"), *notes.additions[-1:], LINK]),
    )


def remarks(
    lead: Profile, notes: ManagerNotes, checks: dict[str, bool], *, by_model: bool
) -> list[str]:
    """What the manager should know before deciding."""
    t = lead.t
    said = [t(f"runs.checks.{check}.fails") for check, holds in checks.items() if not holds]
    said += [t(f"followup.remarks.{'by_model' if by_model else 'built_in'}")]
    said += [t(f"followup.wishes.{wish}.done") for wish in sorted(notes.wishes)]
    if notes.additions:
        said.append(t("followup.remarks.added"))
    if notes.count and not by_model:
        said.append(t("followup.remarks.limits"))
    if not lead.signals.has_consent:
        said.append(t("followup.research.risks.no_consent"))
    return said
