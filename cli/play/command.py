"""Plays files of conversations against the stack that `coverline up` is running."""

from pathlib import Path

import httpx
from rich.console import Console
from rich.text import Text

from cli.failure import Failure
from cli.play.conversation import StackClients, checked
from cli.play.player import Outcome, play_script
from cli.play.script import load
from cli.stack.manifest import Manifest
from servicekit.clock import system_clock


async def play(files: list[Path], data_dir: Path, *, show: bool) -> None:
    scripts = [script for file in files for script in load(file)]
    no_stack = Failure(f"No stack is running in {data_dir}. Start one with: coverline up")
    if not (data_dir / "stack.json").exists():
        raise no_stack
    stack, console, failed = Manifest.read(data_dir / "stack.json"), Console(), 0
    async with (
        httpx.AsyncClient(base_url=stack.url, timeout=30, trust_env=False) as api,
        httpx.AsyncClient(base_url=stack.sandbox_url, trust_env=False) as sandbox,
    ):
        try:
            token = checked(await api.post("/api/tokens", json={"api_key": stack.api_key}))
            clients = StackClients(api, sandbox, token["access_token"])
            for script in scripts:
                outcome = await play_script(clients, script, system_clock())
                failed += outcome.failure is not None
                _report(console, script.name, outcome, show=show)
        except httpx.TransportError:
            raise no_stack from None
    if failed:
        raise Failure(f"{failed} of {len(scripts)} conversations went otherwise than expected.")


def _report(console: Console, name: str, outcome: Outcome, *, show: bool) -> None:
    verdict = ("FAILED ", "bold red") if outcome.failure else ("passed ", "green")
    console.print(Text.assemble(verdict, name))
    if show or outcome.failure:
        for message in outcome.transcript:
            text = message["text"].replace("\n", "\n" + " " * 14)
            console.print(Text.assemble((f"  {message['role']:<12}", "dim"), text))
    if outcome.failure:
        console.print(Text(f"  {outcome.failure}", "red"))
