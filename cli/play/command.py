"""Plays files of conversations against the stack that `coverline up` is running."""

from pathlib import Path

import httpx
from rich.console import Console
from rich.text import Text

from cli.failure import Failure
from cli.play.conversation import Stage, checked
from cli.play.player import Performance, perform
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
            stage = Stage(api, sandbox, token["access_token"])
            for script in scripts:
                performance = await perform(stage, script, system_clock())
                failed += performance.failure is not None
                _report(console, script.name, performance, show=show)
        except httpx.TransportError:
            raise no_stack from None
    if failed:
        raise Failure(f"{failed} of {len(scripts)} conversations went otherwise than expected.")


def _report(console: Console, name: str, performance: Performance, *, show: bool) -> None:
    verdict = ("FAILED ", "bold red") if performance.failure else ("passed ", "green")
    console.print(Text.assemble(verdict, name))
    if show or performance.failure:
        for message in performance.transcript:
            text = message["text"].replace("\n", "\n" + " " * 14)
            console.print(Text.assemble((f"  {message['role']:<12}", "dim"), text))
    if performance.failure:
        console.print(Text(f"  {performance.failure}", "red"))
