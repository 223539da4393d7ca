"""Runs the measures, each on a stack of its own, and prints what they found as Markdown."""

import argparse
import asyncio
import resource
import sys
import traceback

from benchmarks.turns import cost, counts, crowds, growth, load, rig
from benchmarks.turns.report import Report

_MEASURES = {
    measure.__name__: measure
    for measure in (
        counts.counts,
        cost.cpu,
        growth.long,
        growth.stored,
        crowds.models,
        crowds.streams,
        load.load,
        load.load_secured,
        cost.idle,
    )
}
_OPEN_FILES = 10_000  # Each event stream is a socket, here and in the gateway.


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=", ".join(_MEASURES))
    names = parser.parse_args().names or list(_MEASURES)
    if unknown := set(names) - _MEASURES.keys():
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(_MEASURES)}")
    rig.forget_own_settings()
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(_OPEN_FILES, most)), most))

    report, failed = Report(), []
    for name in names:
        print(f"Measuring: {name}", file=sys.stderr)
        try:
            asyncio.run(_MEASURES[name](report))
        except Exception:  # The others took minutes, and still stand.
            traceback.print_exc()
            failed.append(name)
    print(report)
    if failed:
        sys.exit(f"These could not be measured: {', '.join(failed)}")


if __name__ == "__main__":
    main()
