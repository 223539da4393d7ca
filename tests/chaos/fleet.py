"""Real processes on a private PostgreSQL: two gateways, two orchestrators and one of the rest.

Replica 1 is `gateway-1` and `orchestrator-1`, which that gateway calls, and so for 2.
"""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from multiprocessing.process import BaseProcess
from pathlib import Path
from uuid import uuid4

from cli.keys.key_set import Keys
from cli.services import Service
from cli.stack import ports, postgres
from cli.stack.folder import temporary_folder
from cli.stack.supervisor import Supervisor, supervising
from cli.stack.wiring import Wiring
from identity_svc.access.model import DEFAULT_TENANT_ID
from servicekit.auth.tokens import Caller, Role, Signer
from servicekit.clock import system_clock
from tests.chaos import child
from tests.chaos.network import Link, RemoteCluster
from tests.chaos.taps import Taps
from tests.harness.command import eventually
from tests.harness.database import connection
from tests.upgrades.release import postgres as run_postgres

REPLICAS = (1, 2)
REPLICATED = (Service.GATEWAY, Service.ORCHESTRATOR)
DOMAIN = (Service.IDENTITY, Service.CATALOG, Service.APPLICATION)

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.chaos.preload"])


def name_of(service: Service, replica: int | None) -> str:
    return f"{service}-{replica}" if service in REPLICATED else service


@dataclass(slots=True)
class Fleet:
    wiring: Wiring  # Replica 1's.
    lease_seconds: float
    staff_token: str
    taps: Taps
    logs: Path
    _cluster: postgres.Cluster
    _supervisor: Supervisor
    _link: Link | None  # To PostgreSQL, unless it is on loopback.
    _programs: dict[str, tuple[Service, Mapping[str, str]]] = field(default_factory=dict)
    _processes: dict[str, BaseProcess] = field(default_factory=dict)
    _absent: set[str] = field(default_factory=set)

    def url(self, name: str) -> str:
        return f"http://{ports.LOOPBACK}:{self._port(name)}"

    def gateways(self) -> list[str]:
        """The URLs that a load balancer would use, since their readiness probes would pass."""
        ready = [n for n in REPLICAS if not self._absent & {name_of(s, n) for s in REPLICATED}]
        return [self.url(name_of(Service.GATEWAY, n)) for n in ready or REPLICAS]

    def crashed(self) -> list[str]:
        """Processes that ended although nobody ended them."""
        ended = {name for name, process in self._processes.items() if not process.is_alive()}
        return sorted(ended - self._absent)

    def note(self, fault: str) -> None:
        """Adds to a timeline that can be read beside the services' logs."""
        with self._log("faults").open("a") as timeline:
            print(system_clock().isoformat(timespec="milliseconds"), fault, file=timeline)

    def signal(self, name: str, number: signal.Signals) -> None:
        """SIGCONT puts a process back into service, and any other signal takes it out."""
        assert self._processes[name].is_alive(), f"{name} ended by itself"
        os.kill(self._processes[name].pid, number)
        self.note(f"{name} gets {number.name}")
        (self._absent.discard if number is signal.SIGCONT else self._absent.add)(name)

    async def ended(self, name: str) -> int:
        """Waits for a process that was signalled, and gives its exit status."""
        await eventually(lambda: not self._processes[name].is_alive())
        return self._processes[name].exitcode

    async def start(self, name: str) -> None:
        self._absent.add(name)
        process = self._processes[name] = self._fork(name, *self._programs[name])
        await eventually(lambda: ports.accepts(self._port(name)) or not process.is_alive())
        assert process.is_alive(), self._log(name).read_text()[-2_000:]
        self._absent.remove(name)

    async def restart_postgres(self, *, crash: bool, after: float = 0) -> None:
        """A crash writes no checkpoint, so the next start recovers from the write-ahead log."""
        self.note(f"postgres {'crashes' if crash else 'restarts'}")
        if crash:
            os.kill(self._supervisor.pids[postgres.NAME], signal.SIGQUIT)
        await asyncio.to_thread(self._supervisor.stop, [postgres.NAME])
        await asyncio.sleep(after)
        await asyncio.to_thread(self._cluster.start, self._supervisor)

    @contextmanager
    def database_silent(self) -> Iterator[None]:
        self.note("postgres goes silent")
        self._link.drop_packets()
        try:
            yield
        finally:
            self._link.carry_packets()
            self.note("postgres is heard again")

    async def back_up(self) -> None:
        self.note("a backup is taken")
        await run_postgres("pg_dump", "--format=custom", f"--file={self._dump}", self._cluster.url)

    async def restore(self) -> None:
        """As docs/upgrades.md says. The sandbox is the outside world, and goes on running."""
        services = [name for name in self._programs if name != Service.SANDBOX]
        for name in services:
            self.signal(name, signal.SIGTERM)
        await asyncio.gather(*map(self.ended, services))
        server, _, database = self._cluster.url.rpartition("/")
        async with connection(f"{server}/template1") as db:
            await db.execute(f"DROP DATABASE {database} WITH (FORCE)")
            await db.execute(f"CREATE DATABASE {database}")
        options = "--no-owner", "--no-privileges", "--single-transaction"
        await run_postgres("pg_restore", *options, f"--dbname={self._cluster.url}", self._dump)
        self.note("the backup is restored")
        await self._migrate()
        await asyncio.gather(*map(self.start, services))

    @property
    def _dump(self) -> Path:
        return self.logs / "backup.dump"

    async def _start_postgres(self) -> None:
        await asyncio.gather(
            asyncio.to_thread(self._cluster.start, self._supervisor),
            asyncio.to_thread(_load_code),
        )

    async def _migrate(self) -> None:
        process = self._fork("migrate", None, self.wiring.for_migrate())
        await eventually(lambda: not process.is_alive())
        assert process.exitcode == 0, self._log("migrate").read_text()

    def _fork(self, name: str, service: Service | None, settings: Mapping[str, str]) -> BaseProcess:
        process = _FORKS.Process(target=child.main, args=(service, settings, self._log(name)))
        process.start()
        return process

    def _kill_all(self) -> None:
        for process in self._processes.values():
            process.kill()
            process.join()

    def _port(self, name: str) -> int:
        return int(self._programs[name][1]["port"])

    def _log(self, name: str) -> Path:
        return self.logs / f"{name}.log"


def _load_code() -> None:
    first = _FORKS.Process()
    first.start()
    first.join()


@asynccontextmanager
async def running_fleet(
    logs: Path, *, link: Link | None = None, lease_seconds: float = 10, **settings: object
) -> AsyncIterator[Fleet]:
    """`settings` are given to every service, and each takes those that it knows."""
    shared = {name: str(value) for name, value in settings.items()}
    shared |= {"lease_seconds": str(lease_seconds), "codes_per_tenant": "1000000"}
    async with AsyncExitStack() as stack:
        folder, keys, taps = stack.enter_context(temporary_folder()), Keys(), Taps()
        folder.sandbox.mkdir()
        supervisor = stack.enter_context(supervising(logs))
        names = [*DOMAIN, Service.SANDBOX, *(name_of(s, n) for s in REPLICATED for n in REPLICAS)]
        with ports.reserved(dict.fromkeys([*names, "smtp"], ports.ANY_PORT)) as port:
            cluster = (
                RemoteCluster(folder.postgres, keys.cluster_password, link)
                if link
                else postgres.Cluster(folder.postgres, keys.cluster_password, durable=False)
            )
            wirings = {
                n: Wiring(
                    keys,
                    {service: port[name_of(service, n)] for service in Service},
                    cluster.url,
                    folder.sandbox,
                    port["smtp"],
                )
                for n in REPLICAS
            }
            first = wirings[1]
            fleet = Fleet(first, lease_seconds, _token(keys), taps, logs, cluster, supervisor, link)
            await fleet._start_postgres()
            await fleet._migrate()

            outside = await stack.enter_async_context(taps.before_sandbox(port[Service.SANDBOX]))
            for service in (*DOMAIN, Service.SANDBOX):
                tapped = {
                    name: value.replace(first.url(Service.SANDBOX), outside)
                    for name, value in first.for_service(service).items()
                }
                fleet._programs[service] = service, tapped | shared
            addresses = {service: first.address(service) for service in DOMAIN}
            for n, wiring in wirings.items():
                tap = await stack.enter_async_context(taps.before_services(n, addresses))
                for service in REPLICATED:
                    own = wiring.for_service(service) | shared
                    if service is Service.ORCHESTRATOR:
                        own |= {f"{each}_address": tap for each in DOMAIN}
                    fleet._programs[name_of(service, n)] = service, own
        stack.callback(fleet._kill_all)
        await asyncio.gather(*map(fleet.start, names))
        yield fleet


def _token(keys: Keys) -> str:
    """An admin's, which outlasts any run."""
    signer = Signer("identity", keys.for_service(Service.IDENTITY)["signing_key"])
    admin = Caller(DEFAULT_TENANT_ID, Role.ADMIN, uuid4())
    return signer.sign(admin, system_clock() + timedelta(days=1))
