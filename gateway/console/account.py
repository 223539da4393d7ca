"""A member's own name, language and password."""

from fastapi import APIRouter

router = APIRouter()
