"""Names of places and the countries that they are in."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from unicodedata import normalize

from babel import Locale
from babel.core import get_global
from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from orchestrator.nlu.lexicon import Lexicon, squeeze
from orchestrator.nlu.text import fold
from orchestrator.nlu.vocabulary import FOLDERS, table, word_set

# CLDR lists these beside the countries: unions, test locales, and parts of other countries.
_NOT_COUNTRIES = {"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ"} | {
    "AC",
    "CP",
    "CQ",
    "DG",
    "EA",
    "IC",
    "TA",
}
_LONGEST_OBSCURE_WORD = 7  # Bytes: seven letters or two syllables. Wake and Easter are zones.
_SHORTEST_TYPO = 5  # Letters, or the letters that Hangul syllables are made of.
_ROOM_FOR_TWO_SLIPS = 9


@dataclass(frozen=True, slots=True)
class Name:
    countries: tuple[str, ...]  # The likeliest first; none for a region such as Europe.
    ambiguous: bool = False  # None of several countries is likely enough to assume.
    wary: bool = False  # Also a word or a first name, so it needs its context.
    capitals: bool = False  # A place only in capitals: SEA, US.


@cache
def country_codes() -> frozenset[str]:
    return frozenset(filter(str.isalpha, Locale("en").territories)) - _NOT_COUNTRIES


@cache
def gazetteer() -> Lexicon[Name]:
    countries: dict[str, tuple[str, ...]]
    countries = {squeeze(name): (code,) for name, code in _zone_cities()}
    obscure = {key for key in countries if len(key.encode()) <= _LONGEST_OBSCURE_WORD}
    listed = {
        squeeze(name): (code,) for name, code in [*_country_names(), *table("places", "places")]
    }
    countries |= listed
    for section in ("airports", "capitals", "shared", "ambiguous"):
        countries |= {squeeze(name): tuple(key.split()) for name, key in table("places", section)}
    countries |= {squeeze(name): () for name in word_set("places", "regions")}

    def keys(section: str) -> set[str]:
        return {squeeze(name) for name, _ in table("places", section)}

    ambiguous, capitals = keys("ambiguous"), keys("capitals")
    wary = (
        (obscure - set(listed) - keys("shared") - ambiguous)
        | keys("airports")
        | set(map(squeeze, word_set("places", "wary")))
    )
    shared = lru_cache(maxsize=None)(Name)
    return Lexicon(
        (key, shared(codes, key in ambiguous or not codes, key in wary, key in capitals))
        for key, codes in countries.items()
    )


def _zone_cities() -> Iterator[tuple[str, str]]:
    """The cities that time zones are named after, which takes in most capitals."""
    for zone, code in get_global("zone_territories").items():
        if code in country_codes() and code != "AQ" and zone.count("/") == 1:
            yield fold(zone.partition("/")[2].replace("_", " ")), code
            cities = (Locale(language).time_zones.get(zone, {}).get("city") for language in FOLDERS)
            yield from ((fold(city), code) for city in cities if city)


def _country_names() -> Iterator[tuple[str, str]]:
    for language in FOLDERS:
        for code, name in Locale(language).territories.items():
            if code in country_codes():
                plain = fold(name).partition("(")[0]
                yield from ((spelling, code) for spelling in (plain, plain.replace("&", "and")))


@lru_cache(maxsize=1024)
def misspelt(word: str) -> Name | None:
    """The place that a word nearly spells; an ambiguous one if it is as near to several."""
    letters = normalize("NFD", squeeze(word))
    if len(letters) < _SHORTEST_TYPO or word in word_set("places", "lookalikes"):
        return None
    # Hangul spends three letters on a syllable, so it takes a longer word to survive two slips.
    allowed = 1 + (len(letters) >= _ROOM_FOR_TWO_SLIPS * (1 if word.isascii() else 1.25))
    spellings = _spellings().get(letters[0], {})
    near = [
        (spelling, slips)
        for spelling, slips, _ in process.extract(
            letters, list(spellings), scorer=OSA.distance, score_cutoff=2
        )
        if slips <= allowed or _sound_alike(letters, spelling)
    ]
    nearest = [spelling for spelling, slips in near if slips == near[0][1]]
    # Slips come late in a word more often than early: "san diago" is not Santiago.
    shared = {spelling: Prefix.similarity(letters, spelling) for spelling in nearest}
    likely = [s for s in nearest if shared[s] >= max(shared.values()) - 1]
    names = [spellings[spelling] for spelling in sorted(likely, key=len, reverse=True)]
    if len({name.countries for name in names}) > 1:
        codes = dict.fromkeys(name.countries[0] for name in names if name.countries)
        return Name(tuple(codes), ambiguous=len(codes) > 1)
    return names[0] if names else None


def _sound_alike(one: str, other: str) -> bool:
    """Spelling by ear gets the consonants right: Malesia, Singapoor."""
    consonants = [[c for c, _ in groupby(word) if c not in "aeiouyh"] for word in (one, other)]
    return len(one) > _SHORTEST_TYPO + 1 and one.isascii() and consonants[0] == consonants[1]


@cache
def _spellings() -> dict[str, dict[str, Name]]:
    """By first letter, which people rarely mistype."""
    by_initial: dict[str, dict[str, Name]] = {}
    for key, name in gazetteer().meanings.items():
        letters = normalize("NFD", key)
        if len(letters) >= _SHORTEST_TYPO and not name.wary:
            by_initial.setdefault(letters[0], {})[letters] = name
    return by_initial
