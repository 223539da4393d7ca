"""The queue of sessions."""

from fastapi import APIRouter, Response

from gateway.console.visits import SignedIn

router = APIRouter()


@router.get("")
async def inbox_page(visit: SignedIn) -> Response:
    return visit.render("frame.html")
