"""The console's pages for drafts, messages and reports, for its tour."""

from tests.outreach.delivery.calls import RESEARCH, SCORE
from tests.outreach.delivery.recipients import recipient


async def console_pages(stack, markup):
    """Addresses by route, with `markup` wherever a person or a model could have written it."""
    them = await recipient(stack, name=f"Dana {markup}", company=markup, industry=markup)
    run, words = them.run, {"subject": markup, "body": markup}
    draft = {"channel": "EMAIL", **words, "follow_ups": [{"after_days": 3, **words}]}
    await run("RecordScore", score=SCORE)
    await run("RecordResearch", research=RESEARCH | {"risks": [{"text": markup}]})
    await run.propose(draft)
    await run.decide(note=markup)
    await them.queue()
    sent, waiting = await them.reaches("DELIVERED", "QUEUED")
    await stack.sandbox.react(them.email, text=markup)
    await stack.sandbox.fail("mail", "refusal")
    another = draft | {"subject": f"Again {markup}", "follow_ups": []}
    [dead] = await them.send(another, until=["DEAD REFUSED"])
    await run("RecordReport", lead_name=markup, summary=markup)
    pending = await run.propose(draft, remarks=[markup])
    stack.clock.reset()
    return {
        "/console/approvals/{approval_id:uuid}": [
            f"/console/approvals/{each['approval_id']}" for each in (pending, waiting)
        ],
        "/console/messages": ["/console/messages"],
        "/console/messages/{message_id:uuid}": [
            f"/console/messages/{each['message_id']}" for each in (sent, dead)
        ],
        "/console/reports": ["/console/reports"],
        "/console/reports/{run_id:uuid}": [f"/console/reports/{run.ids['run_id']}"],
    }
