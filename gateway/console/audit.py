"""The audit trail of all services, as one timeline."""

from fastapi import APIRouter

router = APIRouter()
