"""Starts a whole stack, in the order that gets it ready soonest, and stops it again."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection, HTTPException
from typing import NoReturn

from cli.keys.key_set import Keys
from cli.services import BACKENDS, Service, variable
from cli.stack import ports
from cli.stack.folder import DataFolder
from cli.stack.manifest import Manifest, SignIn
from cli.stack.postgres import Cluster
from cli.stack.supervisor import Program, Supervisor, supervising
from cli.stack.wiring import ADMIN_EMAIL, Wiring

# -P keeps a package called `cli` or `gateway` in the current folder from being taken for ours.
_COVERLINE = (sys.executable, "-P", "-m", "cli")


@dataclass(frozen=True, slots=True)
class Stack:
    folder: DataFolder
    wiring: Wiring
    supervisor: Supervisor

    @property
    def manifest(self) -> Manifest:
        wiring = self.wiring
        return Manifest(
            url=wiring.url(Service.GATEWAY),
            sandbox_url=wiring.url(Service.SANDBOX),
            database_url=wiring.database_url,
            api_key=wiring.keys.api_key,
            sale_file_key=str(self.folder.sale_file_key),
            admin=SignIn(ADMIN_EMAIL, wiring.keys.admin_password),
            grpc={service: wiring.address(service) for service in BACKENDS},
            pids=self.supervisor.pids,
        )

    def publish(self) -> None:
        self.manifest.write(self.folder.manifest)

    def keep_alive(self) -> NoReturn:
        self.supervisor.keep_alive(on_recovery=self.publish)


@contextmanager
def launched(
    folder: DataFolder, port: int, *, database_url: str | None, durable: bool
) -> Iterator[Stack]:
    """Yields once every process is healthy. With no `database_url` it has a cluster of its own."""
    with ExitStack() as running:
        lock = running.enter_context(folder.locked())
        keys = Keys.kept_in(folder.keys)
        folder.sale_file_key.write_text(keys.sale_file_public_pem())
        supervisor = running.enter_context(supervising(folder.logs, inherited=[lock]))
        running.callback(supervisor.stop, Service)  # Before the database that they use.
        # First of all, since what they have accepted needs the others to finish it.
        running.callback(supervisor.stop, [Service.GATEWAY, Service.ORCHESTRATOR])

        # Loading their code is most of the wait, so the services do that while the database is
        # made ready. Each then holds until its standard input ends, at the end of this block.
        held, opener = os.pipe()
        running.callback(os.close, held)
        wanted = dict.fromkeys(Service, ports.ANY_PORT) | {Service.GATEWAY: port}
        with (
            os.fdopen(opener, "w"),
            ports.reserved(wanted) as numbers,
            ports.reserved({"smtp": ports.ANY_PORT}) as others,
        ):
            cluster = None
            if database_url is None:
                cluster = Cluster(folder.postgres, keys.cluster_password, durable=durable)
                database_url = cluster.url
            wiring = Wiring(keys, numbers, database_url, folder.sandbox, others["smtp"])
            for service in Service:
                server = _coverline(["serve", service], wiring, wiring.for_service(service))
                supervisor.start(replace(server, stdin=held), _readiness(service, numbers[service]))
            supervisor.run(
                _coverline(["migrate"], wiring, wiring.for_migrate()),
                meanwhile=lambda: cluster.start(supervisor) if cluster else None,
            )
        supervisor.wait_for(*BACKENDS, Service.SANDBOX, Service.GATEWAY)

        stack = Stack(folder, wiring, supervisor)
        running.callback(folder.manifest.unlink, missing_ok=True)
        stack.publish()
        yield stack


def _coverline(arguments: list[str], wiring: Wiring, settings: Mapping[str, str]) -> Program:
    """A `coverline` subprocess. It inherits all variables but those that the stack itself sets."""
    everyones = [wiring.for_migrate(), *map(wiring.for_service, Service)]
    ours = {variable(name) for each in everyones for name in each}
    inherited = {name: value for name, value in os.environ.items() if name.upper() not in ours}
    environment = inherited | {variable(name): value for name, value in settings.items()}
    return Program(arguments[-1], [*_COVERLINE, *arguments, "--held"], environment)


def _readiness(service: Service, port: int) -> Callable[[int], bool]:
    probe = _reports_ready if service is Service.GATEWAY else ports.accepts
    return lambda _pid: probe(port)


def _reports_ready(port: int) -> bool:
    """The gateway's probe asks every service behind it for its health."""
    try:
        with closing(HTTPConnection(ports.LOOPBACK, port, timeout=3)) as http:
            http.request("GET", "/readyz")
            return http.getresponse().status == 200
    except (OSError, HTTPException):
        return False
