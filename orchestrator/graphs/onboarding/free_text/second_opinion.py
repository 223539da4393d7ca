"""When a message needs a model's reading, and how that is weighed against the rules'. No I/O.

Where the two agree, that is evidence enough to store a value. Anything else that a model reads is
proposed. So a model that is wrong, or is talked into something, costs a turn and moves no price.
"""

from collections.abc import Sequence
from dataclasses import replace

from orchestrator.graphs.onboarding.free_text import changes
from orchestrator.llm.tasks.extract_guard import Reading
from orchestrator.nlu import Ambiguity, Evidence, Intent, Parse, ParseContext, Span, Trouble
from orchestrator.nlu.commands import (
    OBJECTIVE,
    Ask,
    Change,
    Command,
    Note,
    Request,
    SetValue,
    first,
    stored_value,
)
from orchestrator.nlu.form import rows_of

_MOST_UNEXPLAINED = 1  # Words. One is seldom more than a slip or a filler.


def is_needed(parse: Parse) -> bool:
    """Whether the rules left something in a message that a model could account for."""
    if (parse.agreement or parse.offer is not None) and not (parse.found or parse.people):
        return False  # A model can give no yes, no or choice, and must not stand in the way of one.
    if parse.intent not in {None, Intent.OFF_TOPIC, Intent.CHANGE} and not parse.found:
        return False
    if parse in (Parse(), Parse(intent=Intent.OFF_TOPIC)):
        return True
    return (
        any(found.evidence is Evidence.WEAK for found in parse.found.values())
        or any(_is_open(doubt) for doubt in parse.doubts)
        or any(not person.full_name for person in parse.people or ())
        or bool(parse.unused or parse.unsettled or parse.who_is_unclear)
        or parse.unexplained > _MOST_UNEXPLAINED
    )


def _is_open(doubt: Ambiguity) -> bool:
    is_unread = doubt.trouble is Trouble.AMBIGUOUS and not doubt.candidates
    return is_unread or doubt.trouble is Trouble.WHICH_RECORD


def merged(
    text: str, context: ParseContext, rules: Sequence[Command], model: Reading
) -> list[Command]:
    """The rules' commands, with the model's changes weighed in. Its yes or no is never used."""
    ours = changes.resolve((each for each in rules if isinstance(each, Change)), context)
    theirs = changes.resolve((each for each in model.commands if isinstance(each, Change)), context)
    aside = first(model.commands, Ask) or first(model.commands, Request)
    if OBJECTIVE in ours or context.objective or (aside and len(theirs) == 1):
        theirs.pop(OBJECTIVE, None)
    is_question = "?" in text or "？" in text or any(map(_is_question, (*rules, *model.commands)))

    weighed = dict(ours)
    for name, read in theirs.items():
        if name not in ours:
            if read.value != stored_value(context, name):
                weighed[name] = read
        elif read.value != ours[name].value:
            weighed[name] = _disputed(ours[name], read)
        elif not (is_question or name in model.overruled):
            weighed[name] = replace(
                ours[name], evidence=max(ours[name].evidence, Evidence.EXPLICIT)
            )

    others: list[Command] = [each for each in rules if not isinstance(each, Change)]
    if weighed:
        quoted = [read.span for read in theirs.values() if read.span]
        return [*weighed.values(), *(_less_what_is_read(each, quoted) for each in others)]
    # A question about cover can end up in the staff's list, so it has to look like a question.
    is_fit = aside and (aside.intent is not Intent.COVER_QUESTION or "?" in text)
    return [aside] if aside and is_fit and others in ([], [Ask(Intent.OFF_TOPIC)]) else others


def _is_question(command: Command) -> bool:
    return isinstance(command, Ask) and command.intent is not Intent.SMALL_TALK


def _disputed(ours: SetValue, theirs: SetValue) -> SetValue:
    """What the rules fully accounted for stands. Otherwise the likelier reading is proposed."""
    if ours.evidence is Evidence.WEAK or _says_more(theirs, ours):
        return replace(theirs, voids=ours.voids)
    return ours if ours.evidence >= Evidence.EXPLICIT else replace(ours, evidence=Evidence.WEAK)


def _says_more(theirs: SetValue, ours: SetValue) -> bool:
    """Whether it has the same records, with cells that the rules did not find."""
    mine, fuller = rows_of(ours.value), rows_of(theirs.value)
    is_as_long = bool(mine) and len(mine) == len(fuller)
    return is_as_long and all(a.items() <= b.items() for a, b in zip(mine, fuller, strict=True))


def _less_what_is_read(command: Command, quoted: list[Span]) -> Command:
    if not isinstance(command, Note):
        return command
    unused = (
        s for s in command.unused if not any(s.start < q.end and q.start < s.end for q in quoted)
    )
    return replace(command, unused=tuple(unused))
