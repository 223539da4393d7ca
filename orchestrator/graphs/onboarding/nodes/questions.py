"""Answers a side question in the middle of a sale."""

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation import answers
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text import llm_fallback
from orchestrator.nlu import Intent

_ASKS = Reply(parts=("ASIDE",), intent=Intent.COVER_QUESTION)
_WANTS_A_PERSON = Reply(parts=("PERSON",), intent=Intent.PERSON)


async def answer_question(turn: Turn) -> None:
    situation = await _situation(turn)
    response = await answers.answer_in_thread(turn.input.text or "", situation)
    if response.is_unsure:
        response = await _by_a_model(turn, situation) or response
    for text in response.texts:
        turn.show(pb.Message(text=text))
    for question in response.follow_ups:
        turn.suggest(question, reply=_ASKS)
    if response.is_for_a_person:
        turn.pass_to_agent()
    elif response.is_unsure:
        turn.suggest(turn.t("answers.ask.person"), reply=_WANTS_A_PERSON)


async def _situation(turn: Turn) -> answers.Situation:
    asked = turn.input.question.asked if turn.input.question else ()
    return await answers.situation_of(
        turn.t, turn.market, await turn.product_set(), await turn.case(), turn.product, asked
    )


async def _by_a_model(turn: Turn, situation: answers.Situation) -> answers.Response | None:
    """A model may pick the clause. The words are still the policy's, and marked as uncertain."""
    t = turn.t
    every = [(p, index) for p in situation.products for index in range(len(p.clauses))]
    texts = [
        f"{t.pick(p.name)}: {t.pick(p.clauses[i].title)}. {t.pick(p.clauses[i].text)}"
        for p, i in every
    ]
    picked = await llm_fallback.clause_for(turn, texts)
    return None if picked is None else answers.likely_clause(situation, *every[picked])
