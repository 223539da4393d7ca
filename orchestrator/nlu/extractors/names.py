"""People's names. No list holds them all, so they are known by their shape and their place."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from orchestrator.nlu.extractors.gazetteer import gazetteer
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import BLANK, MessageText, blanked, fold, span_of
from orchestrator.nlu.vocabulary import cue, word_set

_WORD = re.compile(r"[a-z][a-z'-]{0,30}(?:(?<=\b[a-z])\.|(?<=\b[js]r)\.)?")
LONGEST_NAME = 5  # Words.
_PIECE = re.compile(rf"[^,;/|()!?:{BLANK}]{{1,200}}")


@cache
def _korean_name() -> re.Pattern[str]:
    surnames = "|".join(sorted(word_set("names", "surnames"), key=len, reverse=True))
    given = "".join(word_set("names", "syllables"))
    ending = cue("name.ending").source
    name = rf"(?:{surnames})(?: [{given}]{{2}}|[{given}]{{1,2}})"  # "안 가" is no Mr An.
    return re.compile(name + rf"(?<!요)(?=(?:{ending})?(?![가-힣]))")


def name_at(page: MessageText, start: int, *, shortest: int) -> Span | None:
    """The name that begins here, if one does and has at least `shortest` words."""
    gap = page.rest[start : start + 3]
    start += len(gap) - len(gap.lstrip(" ,:(-"))
    korean = _korean_name().match(page.rest, start)
    if korean:
        # The 도 of "엄마도 가요" is a particle, though it is also a surname.
        attached = page.rest[start - 1 : start].isalpha() and len(korean[0].split()[0]) < 3
        everyday = korean[0] in word_set("words", "common") or _is_relation(korean[0])
        return None if attached or everyday else span_of(korean)
    words: list[Span] = []
    while len(words) <= LONGEST_NAME and (word := _WORD.match(page.rest, start)):
        if not _may_be_name(page, word, follows_one=bool(words)):
            break
        words.append(span_of(word))
        start = word.end() + 1
        if page.rest[word.end() : start] != " ":
            break
    if shortest <= len(words) <= LONGEST_NAME:
        return Span(words[0].start, words[-1].end)
    return None


def parts_of(full_name: str | None) -> list[str]:
    """What someone can be called: their whole name, a word of it, or a Korean given name."""
    name = fold(full_name or "")
    words = name.split() if name.isascii() or " " in name else [name[-2:]]
    return [part for part in dict.fromkeys([name, *words]) if len(part) > 1]


def places_of(page: MessageText, spellings: Iterable[str]) -> Iterator[Span]:
    for spelling in spellings:
        pattern = re.compile(rf"(?<![a-z가-힣]){re.escape(spelling)}(?![a-z])")
        yield from map(span_of, pattern.finditer(page.rest))


def _is_relation(word: str) -> bool:
    """엄마랑 has the shape of a name, but 손주희 is no grandchild."""
    relation = cue("people.relation").opens(word)
    rest = word[relation.end() :] if relation else word
    return bool(relation) and (not rest or cue("name.ending").is_all(rest))


def _may_be_name(page: MessageText, word: re.Match[str], *, follows_one: bool) -> bool:
    spelling = word[0]
    if spelling in word_set(
        "names", "also_words"
    ):  # Will Smith and Mary Long, not "mary will pay".
        last = not page.rest[word.end() :][:2].strip().isalpha()
        return last or not follows_one or page.text.as_typed(span_of(word)).istitle()
    if len(spelling) > 3 and not re.search("[aeiouy]", spelling):
        return False
    if cue("name.nonsense").is_all(spelling):
        return False
    return not (spelling in word_set("words", "common") or cue("people.relation").is_all(spelling))


def find_bare_names(page: MessageText) -> list[Span]:
    """Full names that stand between commas or other values, with nothing else beside them."""
    names = []
    labels = map(span_of, cue("name.divider").pattern.finditer(page.rest))
    for piece in _PIECE.finditer(blanked(page.rest, labels)):
        name = name_at(page, piece.end() - len(piece[0].lstrip(" .-")), shortest=2)
        if name is None or is_a_place(page.rest[name.start : name.end]):
            continue
        trail = page.rest[name.end : piece.end()].partition(". ")[0].strip(" .-~")
        short = name.end - name.start == 2  # Many everyday Korean words have that shape.
        ends = not trail or cue("name.ending").is_all(trail)
        if ends or (not short and cue("name.then").opens(trail)):
            names.append(name)
    page.take(names)
    return names


def find_leading_name(page: MessageText) -> list[Span]:
    """A full name that opens the message with a word which could also be read as something else."""
    name = name_at(page, 0, shortest=2)
    if name is None or page.rest.split()[0] not in word_set("names", "also_words"):
        return []
    page.take([name])
    return [name]


def ends_in_an_animal(words: str) -> bool:
    """Tiger is a name. Lucky Dog may be one, but is more often a remark."""
    return " " in words and cue("name.animal").closes(words) is not None


def is_a_place(words: str) -> bool:
    """New York is no one's name; Austin Kim and Sydney Jordan are."""
    return any(span == (0, len(words)) for span, _ in gazetteer().find(words))
