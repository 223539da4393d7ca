"""`coverline up`: a stack that lasts, until SIGINT or SIGTERM."""

import logging
import os
from contextlib import suppress
from pathlib import Path

import typer

from cli import terminal
from cli.stack.folder import DataFolder
from cli.stack.launch import Stack, launched

log = logging.getLogger(__name__)


def up(port: int, data_dir: Path) -> None:
    terminal.set_up()
    folder = DataFolder(data_dir.resolve())
    database_url = os.environ.get("COVERLINE_DATABASE_URL") or None
    log.info("Starting Coverline in %s", folder.path)
    with (
        suppress(KeyboardInterrupt),
        launched(folder, port, database_url=database_url, durable=True) as stack,
    ):
        _welcome(stack)
        stack.keep_alive()
    log.info("Stopped.")


def _welcome(stack: Stack) -> None:
    manifest = stack.manifest
    rows = {
        "App": typer.style(manifest.url, bold=True),
        "Staff console": f"{manifest.url}/console",
        "Sandbox inbox": f"{manifest.sandbox_url}  (your verification code arrives here)",
        "Sample shop": f"{manifest.sandbox_url}/shop  (a partner's checkout)",
        "API": f"{manifest.url}/docs  (or /openapi.json)",
        "Sign-in": f"{manifest.admin.email}  {manifest.admin.password}",
        "API key, ports": stack.folder.manifest,
        "Logs": stack.folder.logs,
    }
    typer.secho("\nCoverline is ready.\n", fg="green", bold=True)
    for label, value in rows.items():
        typer.echo(f"  {label:<16}{value}")
    typer.echo("\nPress Ctrl+C to stop. Your data is kept.")
