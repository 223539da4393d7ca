"""What waits for a manager's decision."""

from fastapi import APIRouter

router = APIRouter()
