"""What the withdrawal graph passes between nodes."""

from orchestrator.conversation.context import TurnContext, WorkerContext
from orchestrator.conversation.state import NEW_CONVERSATION, ConversationState


class WithdrawalState(ConversationState, total=False):
    withdrawal_status: str | None  # A `WithdrawalStatus` of application.proto, EXPIRED or KEPT.


Work = WorkerContext[WithdrawalState]
Turn = TurnContext[WithdrawalState]

# Each request to cancel starts from this, since a customer who kept their cover can ask again.
INITIAL: WithdrawalState = {**NEW_CONVERSATION, "stage": "SUBMITTED", "withdrawal_status": None}
