"""What a process of the fleet runs: `coverline serve` or `coverline migrate`, and no more."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Mapping
from pathlib import Path

from cli.services import Service, variable


def main(service: Service | None, settings: Mapping[str, str], log: Path) -> None:
    """With no service, it migrates."""
    from cli.migrate import MigrateSettings, migrate  # Not for whoever only names this function.
    from cli.serve import serve

    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    os.environ.clear()
    os.environ.update({variable(name): value for name, value in settings.items()})
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if service:
        serve(service, held=False)
    else:
        asyncio.run(migrate(MigrateSettings()))


def _end_with_parent() -> None:
    multiprocessing.parent_process().join()
    os._exit(1)
