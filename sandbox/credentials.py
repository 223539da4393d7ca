"""The sandbox takes any credential, but only if it is sent as the real system would need it."""

from fastapi import Depends
from fastapi.security import HTTPBasic, HTTPBearer

ANY_BEARER_TOKEN = Depends(HTTPBearer())
ANY_PASSWORD = Depends(HTTPBasic())
