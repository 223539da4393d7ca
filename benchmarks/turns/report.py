"""What the measures found, as the Markdown of docs/performance.md."""

import platform
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import psutil


@dataclass(slots=True)
class Report:
    _targets: list[Sequence[str]] = field(default_factory=list)
    _sections: list[str] = field(default_factory=list)

    def target(self, measure: str, target: str, found: str, *, is_met: bool) -> None:
        self._targets.append((measure, target, found, "yes" if is_met else "**no**"))

    def ratio(self, measure: str, most: float, over: float, under: float, unit: str) -> None:
        found = f"{over / under:.2f} ({over:,.1f} ÷ {under:,.1f} {unit})"
        self.target(measure, f"at most {most}", found, is_met=over / under <= most)

    def section(self, heading: str, *paragraphs: str) -> None:
        self._sections += [f"### {heading}", *paragraphs]

    def __str__(self) -> str:
        machine = (
            f"Measured with `make bench` on {psutil.cpu_count()} {platform.machine()} cores and "
            f"{psutil.virtual_memory().total / 2**30:.0f} GiB, under {platform.system()} and "
            f"Python {platform.python_version()}. The stack, PostgreSQL and the load share them."
        )
        targets = [table(("Measure", "Target", "Measured", "Met"), self._targets)]
        return "\n\n".join([machine, *(targets if self._targets else []), *self._sections])


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])
