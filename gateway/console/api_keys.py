"""Keys for programs."""

from fastapi import APIRouter

router = APIRouter()
