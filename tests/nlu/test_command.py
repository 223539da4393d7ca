import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner, Result

from cli.read import read
from tests.nlu.notation import CASES

GOOD = '{"id": "a", "locale": "ko", "kind": "count", "text": "두 명"}'


def run(path: Path) -> Result:
    app = typer.Typer()
    app.command()(read)
    return CliRunner().invoke(app, [str(path)])


def saved(folder: Path, content: str, encoding: str = "utf-8") -> Path:
    path = folder / "cases.jsonl"
    path.write_bytes(content.encode(encoding))
    return path


def test_each_kind_of_case_is_answered() -> None:
    path = CASES / "kinds.jsonl"
    cases = map(json.loads, path.read_bytes().splitlines())
    printed = [json.loads(line) for line in run(path).stdout.splitlines()]
    assert printed == [{"id": case["id"], "value": case["expect"]} for case in cases]


def test_the_score_table_tells_right_from_asked_and_wrong(tmp_path: Path) -> None:
    case = {"id": 1, "locale": "en", "kind": "count", "expect": 2}
    lines = [json.dumps(case | {"text": text}) for text in ("two", "2", "hmm", "3")]
    table = run(saved(tmp_path, "\n".join(lines))).stderr.splitlines()
    assert table[1].split() == ["count", "en", "4", "50.0%", "25.0%", "25.0%"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_cases_without_labels_get_no_table(tmp_path: Path, encoding: str) -> None:
    result = run(saved(tmp_path, f"{GOOD}\r\n\r\n", encoding))
    assert (result.stdout, result.stderr) == ('{"id": "a", "value": 2}\n', "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "Invalid JSON"),
        ("[]", "Input should be an object"),
        (GOOD.replace("count", "colour"), "kind: Input should be 'date'"),
        (GOOD.replace('"ko"', '"fr"'), "locale:"),
        (GOOD.replace('"text"', '"txt"'), "text: Field required"),
        (GOOD.replace("두 명", "x" * 4001), "text: String should have at most 4000"),
        (GOOD.replace("}", ', "today": "3/4/27"}'), "today:"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named(tmp_path: Path, line: str, cause: str) -> None:
    result = run(saved(tmp_path, f"{GOOD}\n{line}\n"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"line 2: {cause}" in result.stderr


def test_another_encoding_is_named(tmp_path: Path) -> None:
    assert "line 1: not UTF-8" in run(saved(tmp_path, GOOD, "cp949")).stderr
