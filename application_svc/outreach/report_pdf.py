"""A run's report on paper."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from application_svc.outreach.model.drafts import LINK, Channel, DraftApproval
from application_svc.outreach.model.follow_ups import Report, Research
from application_svc.outreach.model.leads import Score
from application_svc.outreach.model.messages import Message
from application_svc.pdf import Paper, Row
from servicekit.i18n.translator import Translator, translator_for


def render(report: Report, locale: str) -> bytes:
    words = translator_for(locale)
    name = words("outreach.report.title")
    paper = Paper(report.lead.market, words, name, str(report.run_id))
    return paper.render(f"{name} {report.run_id}", lambda: _story(report, paper, words))


def _story(report: Report, paper: Paper, words: Translator) -> Iterator[Flowable]:
    lead = report.lead
    source = words(f"outreach.sources.{lead.source}")
    about = [lead.company, lead.industry, words.country(lead.market), source]
    name = report.lead_name or words("outreach.unnamed")
    yield from paper.title(name, " · ".join(filter(None, about)))
    if score := report.score:
        yield paper.figures(_figures(score, words))
    yield from paper.prose(words("outreach.report.summary"), report.summary)
    if score:
        yield from paper.rows(words("outreach.working"), _working(score, words), 0.6)
    if report.research:
        yield from paper.rows(words("outreach.research"), _research(report.research, words), 0.22)
    decisions = (_decision(approval, paper, words) for approval in report.approvals)
    yield from paper.rows(words("outreach.report.decisions"), decisions, 0.22)
    for channel, last in {a.draft.channel: a for a in report.approvals}.items():
        heading = words(f"outreach.report.draft.{channel}", status=_status(last, words))
        yield from paper.rows(heading, _draft(last, words), 0.22)
    fates = (_fate(message, paper, words) for message in report.messages)
    yield from paper.rows(words("outreach.report.messages"), fates, 0.22)
    yield from paper.small_print(words("outreach.report.made", time=paper.time(report.create_time)))


def _figures(score: Score, words: Translator) -> list[Row]:
    return [
        (words("outreach.score"), f"{score.score} / 100"),
        (words("outreach.priority"), words(f"outreach.priorities.{score.priority}")),
        (words("outreach.qualification"), words(f"outreach.qualifications.{score.qualification}")),
    ]


def _working(score: Score, words: Translator) -> Iterator[Row]:
    """A report outlives the rules that scored it, so a key that has no words now is shown bare."""
    for line in score.working:
        yield words.phrases.get(f"scoring.factors.{line.factor}", line.factor), f"{line.points:+}"
    action = words.phrases.get(f"scoring.next_actions.{score.next_action}", score.next_action)
    yield words("outreach.next_action"), action


def _research(research: Research, words: Translator) -> Iterator[Row]:
    parts = {
        "summary": [research.summary],
        "insight": [research.insight],
        "competitors": research.competitors,
        "risks": research.risks,
    }
    label = f"[{words('outreach.unverified')}] "
    for name, findings in parts.items():
        if texts := [("" if f.verified else label) + f.text for f in findings if f and f.text]:
            yield words(f"outreach.findings.{name}"), "\n".join(texts)


def _decision(approval: DraftApproval, paper: Paper, words: Translator) -> Row:
    channel = words(f"outreach.channels.{approval.draft.channel}")
    when = paper.time(approval.decide_time or approval.create_time)
    said = [f"{_status(approval, words)} · {when}", approval.note]
    label = words("outreach.round", channel=channel, round=approval.round)
    return label, "\n".join(filter(None, said))


def _status(approval: DraftApproval, words: Translator) -> str:
    return words(f"outreach.decisions.{'EDITED' if approval.proposed_draft else approval.status}")


def _draft(approval: DraftApproval, words: Translator) -> Iterator[Row]:
    for step, part in enumerate(approval.draft.parts):
        body = part.body.replace(LINK, words("outreach.letter.link"))
        label = _step(approval.draft.channel, step, words)
        if step:
            label += f"\n{words('outreach.after_days', count=part.after_days)}"
        yield label, f"{part.subject}\n\n{body}".strip()


def _fate(message: Message, paper: Paper, words: Translator) -> Row:
    when = message.send_time or message.end_time or message.due_time
    parts = [
        words(f"outreach.statuses.{message.status}"),
        paper.time(when) if when else "",
        words(f"outreach.reasons.{message.reason}") if message.reason else "",
        words("outreach.events.REPLIED") if message.reply_time else "",
        words("outreach.events.COMPLAINED") if message.complain_time else "",
    ]
    return _step(message.channel, message.step, words), " · ".join(filter(None, parts))


def _step(channel: Channel | None, step: int, words: Translator) -> str:
    return words("outreach.follow_up", step=step) if step else words(f"outreach.channels.{channel}")
