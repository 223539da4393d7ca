"""Checks on the patterns and tables themselves."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest
import yaml

from orchestrator import nlu
from orchestrator.nlu.extractors.gazetteer import country_codes
from orchestrator.nlu.language import languages_in
from orchestrator.nlu.lexicon import squeeze
from orchestrator.nlu.vocabulary import FOLDERS, cue_sources, table

# What is left of a pattern without its escapes and character classes is its operators.
_LITERALS = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]")
_UNBOUNDED = re.compile(r"[*+]|\{\d*,\}")


def patterns() -> Iterator[str]:
    yield from (line for lines in cue_sources().values() for line in lines)
    yield from (r.pattern.pattern for language in languages_in("a가") for r in language.date_rules)
    for module in walk_packages(nlu.__path__, f"{nlu.__name__}."):
        constants = vars(import_module(module.name)).values()
        yield from (value.pattern for value in constants if isinstance(value, re.Pattern))


def test_no_pattern_repeats_without_bound() -> None:
    """So an attempt to match costs the same in any text, and reading is linear in its length."""
    assert [p for p in patterns() if _UNBOUNDED.search(_LITERALS.sub("", p))] == []


def needs_hangul(pattern) -> bool:
    """Whether a parsed pattern can match only where there is a Korean letter."""

    def needs(operator, operand) -> bool:
        match operator.name:
            case "LITERAL":
                return is_hangul(operand)
            case "IN":
                return all(op.name in {"LITERAL", "RANGE"} and is_hangul(x) for op, x in operand)
            case "BRANCH":
                return all(map(needs_hangul, operand[1]))
            case "MAX_REPEAT" | "MIN_REPEAT":
                return operand[0] > 0 and needs_hangul(operand[2])
            case "SUBPATTERN" | "ASSERT":
                return needs_hangul(operand[-1])
        return False

    def is_hangul(code) -> bool:
        return "ㄱ" <= chr(code if isinstance(code, int) else code[0]) <= "힣"

    return any(needs(*step) for step in pattern)


def test_no_korean_pattern_can_match_an_english_message() -> None:
    """Punctuation and figures, which both languages write, are among the English patterns."""
    files = (yaml.safe_load(path.read_bytes()) for path in FOLDERS["ko"].glob("cues/*.yaml"))
    cues = (lines for file in files for section in file.values() for lines in section.values())
    patterns = [line for lines in cues for line in lines.splitlines()]
    assert patterns
    assert [line for line in patterns if not needs_hangul(re._parser.parse(line))] == []


def test_every_cue_that_the_code_names_is_defined() -> None:
    sections = {name.partition(".")[0] for name in cue_sources()}
    defined = {re.sub("_(before|after)$", "", name) for name in cue_sources()} | set(cue_sources())
    named = {
        node.value
        for path in Path(nlu.__path__[0]).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and re.fullmatch(rf"({'|'.join(sections)})\.[a-z_]+", node.value)
    }
    assert named
    assert named - defined == set()


@pytest.mark.parametrize("section", ["places", "airports", "capitals"])
def test_a_place_is_in_one_real_country(section: str) -> None:
    countries = defaultdict(set)
    for name, code in table("places", section):
        countries[squeeze(name)].add(code)
    assert {name for name, codes in countries.items() if len(codes) > 1} == set()
    assert set().union(*countries.values()) <= country_codes()
