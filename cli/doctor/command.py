"""Picks the checks that a service's settings call for, runs them and prints what they find."""

import asyncio
from pathlib import Path
from urllib.parse import urlsplit

import typer

from cli.doctor import database, neighbours, outside_systems
from cli.doctor.findings import Caution, Finding, Verdict, run_check
from cli.failure import Failure
from cli.keys.key_set import Keys
from cli.production import check_for_production, in_production
from cli.services import BACKENDS, Service, settings_of
from cli.settings import load, misspelt
from cli.stack.folder import DataFolder
from cli.stack.wiring import Wiring
from servicekit.telemetry import export

_COLOURS = {Verdict.OK: "green", Verdict.WARN: "yellow", Verdict.FAIL: "red"}


async def doctor(service: Service | None, data_dir: Path) -> bool:
    """Whether nothing failed. With no service, it checks every one of a local stack."""
    if service is Service.SANDBOX:
        raise Failure("The sandbox has nothing to check.")
    wiring = None if service else _wiring_of(DataFolder(data_dir))
    healthy = True
    for each in [service] if service else [Service.GATEWAY, *BACKENDS]:
        findings = await diagnose(each, wiring)
        typer.secho(each, bold=True)
        for verdict, subject, text in findings:
            label = typer.style(f"{verdict:<4}", fg=_COLOURS[verdict])
            typer.echo(f"  {label}  {subject:<16}  " + text.replace("\n", "\n" + " " * 26))
        healthy &= all(finding.verdict is not Verdict.FAIL for finding in findings)
    return healthy


async def diagnose(service: Service, wiring: Wiring | None = None) -> list[Finding]:
    kind = settings_of(service)
    try:
        in_production()  # Every check asks, and a bad answer is one fault.
        settings = kind.model_validate(wiring.for_service(service)) if wiring else load(kind)
    except Failure as failure:
        return [Finding(Verdict.FAIL, "settings", str(failure))]

    async def fit() -> str:
        check_for_production(settings)
        export.check()
        if not wiring and (slips := list(misspelt(kind))):
            raise Caution("\n".join(slips))
        return "Fit for production." if in_production() else "Complete, for development."

    checks = (
        {"settings": fit} | neighbours.checks(service, settings) | outside_systems.checks(settings)
    )
    if wiring:
        checks.pop("mail", None)  # Only the running stack knows the sandbox's SMTP port.
    findings, stored = await asyncio.gather(
        asyncio.gather(*(run_check(subject, check) for subject, check in checks.items())),
        database.findings(service, settings),
    )
    return [findings[0], *stored, *findings[1:]]


def _wiring_of(folder: DataFolder) -> Wiring:
    stack = folder.read_manifest("name the service whose variables are set")
    urls = {Service(name): f"//{address}" for name, address in stack.grpc.items()}
    urls |= {Service.GATEWAY: stack.url, Service.SANDBOX: stack.sandbox_url}
    ports = {service: urlsplit(url).port or 0 for service, url in urls.items()}
    return Wiring(Keys.kept_in(folder.keys), ports, stack.database_url, folder.sandbox)
