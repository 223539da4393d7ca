"""The dashboard's and the alerts' queries, and what each of them names."""

import json
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.harness.tools import tool

FOLDER = Path(__file__).parents[2] / "deploy/helm/coverline/monitoring"

_GROUPING = r"\bby \(([^)]*)\)"
_MATCHERS = r"\{([^}]*)\}"


class Query(NamedTuple):
    title: str
    expr: str
    caption: str  # A legend or a summary, which can name labels.

    @property
    def metrics(self):
        """Every word that is not a function, a label or a keyword."""
        bare = re.sub(rf"{_GROUPING}|{_MATCHERS}|\[.*?\]", " ", self.expr)
        return set(re.findall(r"\b[a-z_]\w*\b(?!\s*\()", bare)) - {"or", "offset"}

    @property
    def labels(self):
        grouped = re.findall(r"\w+", " ".join(re.findall(_GROUPING, self.expr)))
        matched = re.findall(r"(\w+)(?:=|=~|!=|!~)\"", self.expr)
        shown = re.findall(r"\{\{(?: \$labels\.)?(\w+) ?\}\}", self.caption)
        return {*grouped, *matched, *shown}


def alerts():
    groups = yaml.safe_load((FOLDER / "alerts.yaml").read_text())["groups"]
    rules = (rule for group in groups for rule in group["rules"])
    return [Query(rule["alert"], rule["expr"], rule["annotations"]["summary"]) for rule in rules]


def panels():
    def filled(expr):
        return expr.replace("$job", "coverline-.+").replace("$__range", "1h")

    return [
        Query(panel["title"], filled(target["expr"]), target.get("legendFormat", ""))
        for panel in json.loads((FOLDER / "dashboard.json").read_text())["panels"]
        for target in panel.get("targets", ())
    ]


def promtool(*arguments):
    ran = subprocess.run([tool("promtool"), *arguments], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def evaluate(folder, series, cases):
    """`series` have values by the minute. `cases` are (minute, query, its one value)."""
    test = {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in series.items()],
        "promql_expr_test": [
            {
                "expr": expr,
                "eval_time": f"{minute}m",
                "exp_samples": [{"labels": "{}", "value": is_}],
            }
            for minute, expr, is_ in cases
        ],
    }
    whole = {"rule_files": [str(FOLDER / "alerts.yaml")], "tests": [test]}
    (folder / "cases.yaml").write_text(yaml.safe_dump(whole))
    promtool("test", "rules", folder / "cases.yaml")
