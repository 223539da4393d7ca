"""The wait before a node is tried again. It stands apart so that settings import no LangGraph."""

FIRST_RETRY_SECONDS = 0.5  # It doubles before the third attempt, and again before the fourth.
