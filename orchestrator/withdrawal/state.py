"""What the withdrawal graph passes between nodes."""

from orchestrator.onboarding import state


class WithdrawalState(state.OnboardingState, total=False):
    """A turn owner is the same in either graph, and so are the fields that it reads."""

    withdrawal_status: str | None  # A `WithdrawalStatus` of application.proto, EXPIRED or KEPT.


DEFAULTS: WithdrawalState = {**state.DEFAULTS, "withdrawal_status": None}

# A customer can ask again after keeping their cover, and the thread then starts over.
OPENING: WithdrawalState = {"stage": "SUBMITTED", "withdrawal_status": None, "unfinished": None}
