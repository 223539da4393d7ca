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
from orchestrator.llm.client import CallOwner
from orchestrator.llm.fallback import Ask, Output, Result
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from orchestrator.llm.tasks import extract, write
from orchestrator.nlu import Evidence, Intent, Parse, ParseContext
from orchestrator.nlu.commands import OBJECTIVE, PARTIES, Change, Command, SetValue, commands_of
from servicekit.types.facts import Fact
from servicekit.types.ids import derive_id

log = logging.getLogger(__name__)


@contextmanager
def dispensable() -> Iterator[None]:
    """Whatever a model's answer breaks, the conversation goes on as if there were none."""
    try:
        yield
    except Exception as error:
        log.error("model answer dropped", exc_info=error)


async def second_opinion(
    turn: Turn, text: str, question: Prompt, scene: ParseContext, heard: Parse
) -> Parse | None:
    """A model's reading of a message that the built-in reader did not fully understand."""
    if not _may(turn, Task.READ) or question.waiting_for == "CONFIRM_STOP":
        return None
    if (question.proposal and heard.agreement) or extract.is_understood(text, scene, heard):
        return None
    return await _ask(turn, extract.ask(text, scene, question.text, await _redactor(turn)))


def merged(text: str, context: ParseContext, rules: Parse, model: Parse) -> list[Command]:
    """The rules' commands stand. What only a model read is weak evidence, and so is proposed."""
    commands = commands_of(rules, context)
    settled = {*rules.found, *([OBJECTIVE] if rules.objective or context.objective else [])}
    added = [
        each
        for each in commands_of(replace(model, people=None), context)
        if isinstance(each, Change) and each.field not in settled
    ]
    named = [person for person in context.people if person.full_name]
    taken = {context.known.get("full_name"), *(person.full_name for person in named)}
    if newcomers := [person for person in model.people or () if person.full_name not in taken]:
        rows: list[Fact] = [p.model_dump(exclude_none=True) for p in (*named, *newcomers)]
        added.append(SetValue(field=PARTIES, value=rows, evidence=Evidence.WEAK))
    if added:
        return [*commands, *added]
    # A question about cover can end up in the staff's list, so it has to look like a question.
    is_fit = model.intent is not Intent.COVER_QUESTION or "?" in text
    if extract.is_guess(rules) and model.intent and is_fit:
        return commands_of(Parse(intent=model.intent), context)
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
    with dispensable():
        return await run.llm.ask(client, derive_id(turn.input.input_id, ask.task), ask)
    return None


async def _redactor(turn: Turn) -> Redactor:
    details, case = await turn.details(), await turn.case()
    people = case_view.people(case)
    if listed := needs.people_field(await turn.product_set(), case.needs.objective or None):
        people += list_needs.people(listed, case_view.needs_facts(case).get(listed.name))
    names = [str(details["full_name"]), *(p.full_name for p in people if p.full_name)]
    return Redactor(turn.market.code, names, [str(details["phone"])])
