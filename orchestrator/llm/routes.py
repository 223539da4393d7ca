"""The language tasks, and which models a tenant puts behind each. No I/O."""

from collections.abc import Collection
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Self

import yaml
from pydantic import model_validator

from orchestrator.llm.providers import DEFAULT_MODELS, Provider, is_model_name
from servicekit.types.record import Record

MAX_CANDIDATES = 5
MAX_PROMPT_LENGTH = 8_000


class Task(StrEnum):
    READ = auto()  # Free text that the built-in reader did not fully understand.
    COVER = auto()  # Which clause answers a question.
    EXPLAIN = auto()  # A sentence or two ahead of the offers.
    SUMMARY = auto()  # A sentence ahead of the summary.
    RESEARCH = auto()
    EMAIL = auto()
    REPORT = auto()


CONVERSATION = {Task.READ, Task.COVER, Task.EXPLAIN, Task.SUMMARY}


class Candidate(Record):
    provider: Provider
    model: str

    @model_validator(mode="after")
    def _is_only_a_name(self) -> Self:
        if not is_model_name(self.provider, self.model):
            raise ValueError(f"that is not the name of a model of {self.provider}")
        return self


class Route(Record):
    task: Task
    candidates: tuple[Candidate, ...] = ()
    prompt_version: int = 0


class Prompt(Record):
    task: Task
    version: int
    text: str


# The routes that a session started with, less those that have no candidates.
Plan = dict[Task, Route]

# EXPLAIN and SUMMARY would add a call and a wait to every sale, so an admin has to turn them on.
_PREFERENCE: dict[Task, tuple[Provider, ...]] = {
    Task.READ: ("openai", "anthropic", "google", "bedrock"),
    Task.COVER: ("openai", "anthropic", "google", "bedrock"),
    Task.RESEARCH: ("google", "openai", "anthropic", "bedrock"),
    Task.EMAIL: ("openai", "anthropic", "google", "bedrock"),
    Task.REPORT: ("anthropic", "openai", "google", "bedrock"),
}


def default_candidates(task: Task, configured: Collection[Provider]) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(provider=provider, model=DEFAULT_MODELS[provider])
        for provider in _PREFERENCE.get(task, ())
        if provider in configured
    )


@cache
def built_in_prompt(task: Task) -> Prompt:
    prompts = yaml.safe_load((Path(__file__).parent / "prompts.yaml").read_bytes())
    return Prompt(task=task, version=0, text=prompts[task].strip())
