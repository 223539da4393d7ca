"""Products and their versions."""

from fastapi import APIRouter

router = APIRouter()
