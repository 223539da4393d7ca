"""`coverline serve`: one service in this process, until SIGINT or SIGTERM."""

import asyncio
import logging
import resource
import signal
import socket
from contextlib import AbstractAsyncContextManager, suppress

import uvloop

from cli.failure import Failure
from cli.loading import loading_code
from cli.production import check_for_production, in_production
from cli.services import Service, module_of, settings_of
from cli.settings import load
from servicekit.settings import ServerSettings
from servicekit.telemetry import export, logs

log = logging.getLogger(__name__)

_OPEN_FILES = 65_536


def serve(service: Service, *, held: bool) -> None:
    if service is Service.SANDBOX and in_production():
        raise Failure("The sandbox does not run when COVERLINE_ENVIRONMENT is production.")
    with loading_code(held=held):
        bootstrap = module_of(service, "bootstrap")
    settings = load(settings_of(service))
    check_for_production(settings)
    logs.start(service)
    export.start(service)
    _check_address(settings)
    _allow_open_files()
    uvloop.run(_until_signalled(bootstrap.running(settings), settings))


async def _until_signalled(
    running: AbstractAsyncContextManager[None], settings: ServerSettings
) -> None:
    signalled = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, signalled.set)
    async with running:
        log.info("serving", extra={"host": settings.host, "port": settings.port})
        await signalled.wait()
    log.info("stopped")


def _allow_open_files() -> None:
    """Raises the limit on open files, often 1,024, since each event stream is a socket."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
    with suppress(ValueError, OSError):  # macOS has a lower ceiling than it reports.
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _check_address(settings: ServerSettings) -> None:
    """Checks that the port can be bound, since gRPC's own failure does not say why."""
    with socket.socket(socket.AF_INET6 if ":" in settings.host else socket.AF_INET) as trial:
        trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            trial.bind((settings.host, settings.port))
        except (OSError, OverflowError) as error:
            raise Failure(
                f"Cannot listen on {settings.host}:{settings.port} "
                f"(COVERLINE_HOST, COVERLINE_PORT): {error}"
            ) from None
