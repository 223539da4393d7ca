"""A follow-up run's report as a PDF."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from application_svc.outreach.model.drafts import LINK, Channel, DraftApproval
from application_svc.outreach.model.leads import Score
from application_svc.outreach.model.messages import Message
from application_svc.outreach.model.runs import Report, Research
from application_svc.pdf import PdfLayout, Row
from servicekit.i18n.translator import Translator, translator_for


def render(report: Report, locale: str) -> bytes:
    t = translator_for(locale)
    name = t("outreach.report.title")
    layout = PdfLayout(report.lead.market, t, name, str(report.run_id))
    return layout.render(f"{name} {report.run_id}", lambda: _story(report, layout, t))


def _story(report: Report, layout: PdfLayout, t: Translator) -> Iterator[Flowable]:
    lead = report.lead
    source = t(f"outreach.sources.{lead.source}")
    about = [lead.company, lead.industry, t.country(lead.market), source]
    name = report.lead_name or t("outreach.unnamed")
    yield from layout.title(name, " · ".join(filter(None, about)))
    if score := report.score:
        yield layout.figures(_figures(score, t))
    yield from layout.prose(t("outreach.report.summary"), report.summary)
    if score:
        yield from layout.rows(t("outreach.working"), _working(score, t), 0.6)
    if report.research:
        yield from layout.rows(t("outreach.research"), _research(report.research, t), 0.22)
    decisions = (_decision(approval, layout, t) for approval in report.approvals)
    yield from layout.rows(t("outreach.report.decisions"), decisions, 0.22)
    for channel, last in {a.draft.channel: a for a in report.approvals}.items():
        heading = t(f"outreach.report.draft.{channel}", status=_status(last, t))
        yield from layout.rows(heading, _draft(last, t), 0.22)
    messages = (_message_row(message, layout, t) for message in report.messages)
    yield from layout.rows(t("outreach.report.messages"), messages, 0.22)
    yield from layout.small_print(t("outreach.report.made", time=layout.time(report.create_time)))


def _figures(score: Score, t: Translator) -> list[Row]:
    return [
        (t("outreach.score"), f"{score.score} / 100"),
        (t("outreach.priority"), t(f"outreach.priorities.{score.priority}")),
        (t("outreach.qualification"), t(f"outreach.qualifications.{score.qualification}")),
    ]


def _working(score: Score, t: Translator) -> Iterator[Row]:
    """The score's lines. A report outlives the scoring rules, so an unknown key is shown raw."""
    for line in score.working:
        yield t.phrases.get(f"scoring.factors.{line.factor}", line.factor), f"{line.points:+}"
    action = t.phrases.get(f"scoring.next_actions.{score.next_action}", score.next_action)
    yield t("outreach.next_action"), action


def _research(research: Research, t: Translator) -> Iterator[Row]:
    parts = {
        "summary": [research.summary],
        "insight": [research.insight],
        "competitors": research.competitors,
        "risks": research.risks,
    }
    label = f"[{t('outreach.unverified')}] "
    for name, findings in parts.items():
        if texts := [("" if f.verified else label) + f.text for f in findings if f and f.text]:
            yield t(f"outreach.findings.{name}"), "\n".join(texts)


def _decision(approval: DraftApproval, layout: PdfLayout, t: Translator) -> Row:
    channel = t(f"outreach.channels.{approval.draft.channel}")
    when = layout.time(approval.decide_time or approval.create_time)
    said = [f"{_status(approval, t)} · {when}", approval.note]
    label = t("outreach.round", channel=channel, round=approval.round)
    return label, "\n".join(filter(None, said))


def _status(approval: DraftApproval, t: Translator) -> str:
    return t(f"outreach.decisions.{'EDITED' if approval.proposed_draft else approval.status}")


def _draft(approval: DraftApproval, t: Translator) -> Iterator[Row]:
    for step, part in enumerate(approval.draft.parts):
        body = part.body.replace(LINK, t("outreach.letter.link"))
        label = _step(approval.draft.channel, step, t)
        if step:
            label += f"\n{t('outreach.after_days', count=part.after_days)}"
        yield label, f"{part.subject}\n\n{body}".strip()


def _message_row(message: Message, layout: PdfLayout, t: Translator) -> Row:
    when = message.send_time or message.end_time or message.due_time
    parts = [
        t(f"outreach.statuses.{message.status}"),
        layout.time(when) if when else "",
        t(f"outreach.reasons.{message.reason}") if message.reason else "",
        t("outreach.events.REPLIED") if message.reply_time else "",
        t("outreach.events.COMPLAINED") if message.complain_time else "",
    ]
    return _step(message.channel, message.step, t), " · ".join(filter(None, parts))


def _step(channel: Channel | None, step: int, t: Translator) -> str:
    return t("outreach.follow_up", step=step) if step else t(f"outreach.channels.{channel}")
