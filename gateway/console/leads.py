"""People who may want cover."""

from fastapi import APIRouter

router = APIRouter()
