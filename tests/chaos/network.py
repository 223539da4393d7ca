"""PostgreSQL on a host of its own, a network namespace, so that its packets can be dropped.

Nothing of this machine's network is changed but the one end of a veth pair that is added to it.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

from cli.stack.ports import LOOPBACK
from cli.stack.postgres import Cluster
from cli.stack.supervisor import Program

_FOR_TESTS = IPv4Network("198.18.0.0/15")  # RFC 2544 keeps it off the internet.
_OUR_MAC, _ITS_MAC, _NOBODYS_MAC = (f"02:00:00:00:00:0{n}" for n in (1, 2, 3))
# Its input ends however the run does, even by SIGKILL.
_CLEAN_UP = 'read _; ip link delete "$0"; ip netns delete "$0"'


class NoNamespace(Exception):
    """Says why one cannot be made here."""


@dataclass(frozen=True, slots=True)
class Link:
    name: str  # The namespace's, and that of both ends of the pair.
    near: IPv4Address
    far: IPv4Address

    def drop_packets(self) -> None:
        """Each end addresses its frames to nobody, and the other discards them.

        A link that is down, or a neighbour that does not answer, would give the sender an error.
        """
        self._address_frames(_NOBODYS_MAC, _NOBODYS_MAC)

    def carry_packets(self) -> None:
        self._address_frames(_ITS_MAC, _OUR_MAC)

    def _address_frames(self, outward: str, back: str) -> None:
        for_good = f"dev {self.name} nud permanent"
        _ip(f"neighbour replace {self.far} lladdr {outward} {for_good}")
        _ip(f"-netns {self.name} neighbour replace {self.near} lladdr {back} {for_good}")


@contextmanager
def linked_namespace() -> Iterator[Link]:
    if sys.platform != "linux" or os.geteuid() != 0:
        raise NoNamespace("a network namespace needs Linux and root")
    if not (shutil.which("ip") and shutil.which("setpriv")):
        raise NoNamespace("it needs ip, from iproute2, and setpriv, from util-linux")
    name, block = f"chaos{os.getpid()}", _FOR_TESTS[os.getpid() * 4 % _FOR_TESTS.num_addresses]
    link = Link(name, near=block + 1, far=block + 2)
    try:
        _ip(f"netns add {name}")
    except OSError as error:
        raise NoNamespace(error) from None
    with subprocess.Popen(
        ["/bin/sh", "-c", _CLEAN_UP, name], stdin=subprocess.PIPE, start_new_session=True
    ):
        peer = f"name {name} address {_ITS_MAC} netns {name}"
        _ip(f"link add {name} address {_OUR_MAC} type veth peer {peer}")
        for where, address in ("", link.near), (f"-netns {name}", link.far):
            _ip(f"{where} address add {address}/30 dev {name}")
            _ip(f"{where} link set {name} up")
        _ip(f"-netns {name} link set lo up")
        link.carry_packets()
        yield link


class RemoteCluster(Cluster):
    """One whose server runs at the far end of a link."""

    def __init__(self, folder: Path, password: str, link: Link) -> None:
        super().__init__(folder, password, durable=False)
        self._link = link

    @property
    def url(self) -> str:
        return super().url.replace(LOOPBACK, str(self._link.far))

    def _program(self, name: str, *arguments: str | Path) -> Program:
        program, link, user = super()._program(name, *arguments), self._link, self._user
        if f"--listen_addresses={LOOPBACK}" not in arguments:
            return program
        access = self._folder / "data/pg_hba.conf"
        access.write_text(f"host all all {link.near}/32 scram-sha-256\n")
        entering = "ip", "netns", "exec", link.name
        as_user = "setpriv", f"--reuid={user.pw_uid}", f"--regid={user.pw_gid}", "--clear-groups"
        command = *entering, *as_user, *program.command, f"--listen_addresses={link.far}"
        return replace(program, command=command, user=None)


def _ip(arguments: str) -> None:
    done = subprocess.run(["ip", *arguments.split()], capture_output=True, text=True)
    if done.returncode:
        raise OSError(f"ip {arguments.strip()}: {done.stderr.strip()}")
