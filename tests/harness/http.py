"""An HTTP client for a server on this machine."""

import ssl

import httpx

# No server here speaks TLS, and loading the authorities takes each client a tenth of a second.
_TRUSTING_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def http_client(url: str) -> httpx.AsyncClient:
    """It takes no proxy from the environment, and outwaits the longest turn."""
    return httpx.AsyncClient(base_url=url, timeout=30, trust_env=False, verify=_TRUSTING_NOBODY)
