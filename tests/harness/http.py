"""An HTTP client for a server on this machine."""

import httpx


def http_client(url: str) -> httpx.AsyncClient:
    """It takes no proxy from the environment, and outwaits the longest turn."""
    return httpx.AsyncClient(base_url=url, timeout=30, trust_env=False)
