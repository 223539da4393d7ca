"""The tenant's staff."""

from fastapi import APIRouter

router = APIRouter()
