"""`coverline read`: runs the built-in reader, or a model, on a file of cases."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from cli.failure import Failure
from servicekit.errors import Misconfigured

if TYPE_CHECKING:
    from orchestrator.nlu.evaluate import Case, Verdict


def read(
    file: Annotated[
        Path,
        typer.Argument(
            exists=True,
            dir_okay=False,
            help='JSON Lines: {"id", "locale", "kind", "text", "today"?, "expect"?} on each line.',
        ),
    ],
    route: Annotated[
        str | None,
        typer.Option(
            metavar="PROVIDER:MODEL[,...]",
            help="Score these models in place of the built-in reader, with cost and latency.",
        ),
    ] = None,
    timeout: Annotated[float, typer.Option(min=0.1, help="Seconds for each model's answer.")] = 8,
) -> None:
    """Read each case as the conversation would, and score those that say what to expect."""
    from orchestrator.nlu.evaluate import answer, judge

    verdicts: defaultdict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
    cases = _cases(file)  # A bad line stops the run before anything is printed.
    values, spending = _ask_models(cases, route, timeout) if route else (map(answer, cases), [])
    for case, value in zip(cases, values, strict=True):
        typer.echo(json.dumps({"id": case.id, "value": value}))
        if case.is_labelled:
            verdicts[case.kind, case.locale][judge(case, value)] += 1
    for line in (*(_score_table(verdicts) if verdicts else ()), *spending):
        typer.echo(line, err=True)


def _ask_models(cases: list["Case"], route: str, timeout: float) -> tuple[list[Any], list[str]]:
    import asyncio

    from rich.console import Console
    from rich.progress import track

    from orchestrator.llm import evaluate

    console = Console(stderr=True)
    shown = track(cases, "Asking", console=console, transient=True, disable=not console.is_terminal)
    try:
        values, attempts = asyncio.run(evaluate.run(shown, evaluate.candidates(route), timeout))
    except Misconfigured as problem:
        _fail(str(problem))
    return values, list(evaluate.report(attempts))


def _cases(file: Path) -> list["Case"]:
    from cli.json_lines import read_lines
    from orchestrator.nlu.evaluate import Case

    try:
        return list(read_lines(file, Case.model_validate_json, "cases").values())
    except Failure as problem:
        _fail(str(problem))


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)


def _score_table(verdicts: Mapping[tuple[str, str], Counter["Verdict"]]) -> Iterator[str]:
    from orchestrator.nlu.evaluate import Verdict

    yield f"{'kind':<12}{'locale':<7}{'cases':>6}" + "".join(f"{name:>8}" for name in Verdict)
    everything = sum(verdicts.values(), Counter[Verdict]())
    for (kind, locale), counts in [*sorted(verdicts.items()), (("all", ""), everything)]:
        shares = "".join(f"{counts[verdict] / counts.total():>8.1%}" for verdict in Verdict)
        yield f"{kind:<12}{locale:<7}{counts.total():>6}{shares}"
