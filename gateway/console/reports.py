"""Reports on follow-up runs."""

from fastapi import APIRouter

router = APIRouter()
