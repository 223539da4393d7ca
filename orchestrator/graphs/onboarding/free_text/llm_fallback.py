"""Where the conversation turns to a model. Each of these works the same with none.

Only a verified customer's words are sent, since until then they are mostly personal details.
"""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from orchestrator.conversation import case_view, list_needs
from orchestrator.conversation.model import Prompt
from orchestrator.graphs.onboarding import needs
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text import second_opinion
from orchestrator.llm.client import CallOwner
from orchestrator.llm.fallback import Ask, Output, Result
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from orchestrator.llm.tasks import extract, write
from orchestrator.nlu import Parse, ParseContext
from orchestrator.nlu.commands import Command, commands_of
from servicekit.types.ids import derive_id

log = logging.getLogger(__name__)


@contextmanager
def _dispensable() -> Iterator[None]:
    """Whatever a model's answer breaks, the conversation goes on as if there were none."""
    try:
        yield
    except Exception as error:
        log.error("model answer dropped", exc_info=error)


async def commands_for(
    turn: Turn, text: str, question: Prompt, context: ParseContext, parse: Parse
) -> list[Command]:
    """The rules' commands, weighed against a model's if the rules left something unexplained."""
    commands = commands_of(parse, context)
    is_open = question.waiting_for != "CONFIRM_STOP" and not (question.proposal and parse.agreement)
    if not (is_open and _may(turn, Task.READ) and second_opinion.is_needed(parse)):
        return commands
    about = replace(context, objective=parse.objective or context.objective)
    if reading := await _ask(turn, extract.ask(text, about, question.text, await _redactor(turn))):
        with _dispensable():
            return second_opinion.merged(text, context, commands, reading)
    return commands


async def clause_for(turn: Turn, clauses: Sequence[str]) -> int | None:
    if not _may(turn, Task.COVER):
        return None
    return await _ask(turn, write.clause(turn.input.text or "", clauses, await _redactor(turn)))


async def introduce(
    turn: Turn, task: Task, shown: Mapping[str, Any], quotable: Iterable[str]
) -> None:
    """Says a model's few words ahead of something that is rendered from the records."""
    if _may(turn, task):
        shown = {"language": turn.t("values.language"), **shown}
        if text := await _ask(turn, write.prose(task, shown, quotable, await _redactor(turn))):
            turn.say("written", text=text)


def _may(turn: Turn, task: Task) -> bool:
    """A form or a button never waits for a model."""
    return (
        task in turn.run.plan and turn.state["identity"]["verified"] and turn.input.text is not None
    )


async def _ask(turn: Turn, ask: Ask[Output, Result]) -> Result | None:
    caller, run = turn.input.caller, turn.run
    client = CallOwner(
        caller.tenant_id,
        run.session_id,
        run.plan,
        turn.market,
        turn.state["identity"]["allows_transfer"],
    )
    with _dispensable():
        return await run.llm.ask(client, derive_id(turn.input.input_id, ask.task), ask)
    return None


async def _redactor(turn: Turn) -> Redactor:
    details, case = await turn.details(), await turn.case()
    people = case_view.people(case)
    if listed := needs.people_field(await turn.product_set(), case.needs.objective or None):
        people += list_needs.people(listed, case_view.needs_facts(case).get(listed.name))
    names = [str(details["full_name"]), *(p.full_name for p in people if p.full_name)]
    return Redactor(turn.market.code, names, [str(details["phone"])])
