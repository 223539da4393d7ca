"""Liveness and readiness, for whatever runs the process."""

from typing import Literal

from fastapi import APIRouter

from gateway.clients import ClientsDep
from gateway.schemas.models import Resource
from servicekit.errors import unavailable

router = APIRouter(tags=["probes"])


class Health(Resource):
    """A probe that passed."""

    status: Literal["ok"] = "ok"


@router.get("/healthz")
async def check_health() -> Health:
    """The gateway is running."""
    return Health()


@router.get("/readyz")
async def check_readiness(clients: ClientsDep) -> Health:
    """Every service is serving and can use its database; otherwise 503, naming those that fail."""
    if unready := await clients.unready():
        raise unavailable("NOT_READY", f"Not serving: {', '.join(unready)}.")
    return Health()
