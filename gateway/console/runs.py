"""Follow-up runs."""

from fastapi import APIRouter

router = APIRouter()
