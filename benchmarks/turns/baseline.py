"""The usual LangGraph recipe, in one process and doing no work: what the stack is compared with."""

import gzip
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, TypedDict
from uuid import uuid4

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.encrypted import EncryptedSerializer
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, interrupt

# Eight of the twenty nodes wait for an answer.
_NODES = (
    "greet", "ask_details", "match_partner", "send_code", "ask_code", "check_code", "ask_needs",
    "check_needs", "evaluate", "rank", "ask_decision", "open_application", "ask_parties",
    "ask_answers", "ask_declaration", "summarise", "ask_confirmation", "submit", "notify",
    "finish",
)  # fmt: skip
TURNS = 9  # The start, and each answer.
READS = 2  # Of the checkpoint, in each turn. Its other statements each add a row.
_QUESTION = "Where are you going, on which days, and what did the trip cost?"
_ANSWER = "Going to Japan March 3-10, the trip cost about $2,400"


class _State(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]
    stage: str
    record_ids: dict[str, str]


class _Gzipped(JsonPlusSerializer):
    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = super().dumps_typed(obj)
        return kind, gzip.compress(data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        return super().loads_typed((data[0], gzip.decompress(data[1])))


def _node(name: str) -> Callable[..., Awaitable[dict[str, Any]]]:
    async def work(state: _State) -> dict[str, Any]:
        return {"stage": name, "record_ids": {name: str(uuid4())}}

    async def ask(state: _State) -> dict[str, Any]:
        answer = interrupt({"waiting_for": name, "text": _QUESTION})
        return await work(state) | {"messages": [AIMessage(_QUESTION), HumanMessage(answer)]}

    return ask if name.startswith("ask_") else work


@dataclass(frozen=True, slots=True)
class Baseline:
    graph: CompiledStateGraph[Any, Any, Any, Any]

    async def converse(self) -> None:
        config: RunnableConfig = {"configurable": {"thread_id": str(uuid4())}}
        given: Any = {"stage": "start"}
        while given:
            await self.graph.ainvoke(given, config)
            given = Command(resume=_ANSWER) if (await self.graph.aget_state(config)).next else None


@asynccontextmanager
async def running(url: str) -> AsyncIterator[Baseline]:
    builder = StateGraph(_State)
    for name in _NODES:
        builder.add_node(name, _node(name))
    for source, target in pairwise((START, *_NODES, END)):
        builder.add_edge(source, target)
    serde = EncryptedSerializer.from_pycryptodome_aes(_Gzipped(), key=os.urandom(32))
    async with AsyncPostgresSaver.from_conn_string(url, serde=serde) as saver:
        await saver.setup()
        yield Baseline(builder.compile(checkpointer=saver))
