title: Approvals
waiting:
  one: One is waiting for a manager.
  other: "{count} are waiting for a manager, the longest first."
waited: "Waiting {time}"
none_waiting: Nothing is waiting. Referred applications, refunds for review and drafts of messages will appear here.
none: No approval matches.
column:
  status: Status
  kind: Kind
kind:
  REFERRAL: Referral
  WITHDRAWAL: Refund
  MESSAGE: Follow-up message
status:
  PENDING: Waiting
  APPROVED: Approved
  CHANGES_REQUESTED: Sent back
  REJECTED: Rejected
  SUPERSEDED: Superseded
  ALL: All
heading:
  REFERRAL: "Referral: {name}"
  WITHDRAWAL: "Refund: {name}"
amount:
  REFERRAL: Premium
  WITHDRAWAL: Proposed refund
asked: Asked
conversation: Open the conversation
sent_again:
  title: Sent again
  asked: Changes asked for
  answer: The customer's answer
  no_answer: They wrote nothing.
verdict: Decision
decided_by: By
decided_at: When
managers_only: Only a manager or an admin can decide this.
bound: "A decision holds only for the details on this page, whose hash begins"
decision:
  REFERRAL:
    APPROVE: Approve and submit
    REQUEST_CHANGES: Ask for changes
    REJECT: Reject the application
  WITHDRAWAL:
    APPROVE: Offer the refund
    REQUEST_CHANGES: Send the request back
    REJECT: Refuse the withdrawal
form:
  decision: What do you decide?
  refund: "Refund to offer ({currency})"
  refund_hint: Up to what has been paid. The customer then confirms it.
  refund_granted: Refund
  note: Note to the customer
  note_hint: They read it word for word. Needed unless you approve.
  send: Send decision
errors:
  decision: Choose one.
  note: Tell the customer why, in up to 2,000 characters.
  refund: Enter an amount from 0 up to what has been paid, such as 1,250.
decided_first: "{name} had already decided this ({status}). That decision stands, and yours was not recorded."
sequel:
  title: Where it stands now
  RUNNING: The assistant is carrying this out.
  FAILED: The next step failed, and the insurer may not have it. Open the conversation to see why.
  retrying: It will be tried again by itself.
  WITH_AGENT: The conversation is with staff. Nothing more happens until it is handed back to the assistant.
  ASKED_AGAIN: The customer has sent it again, and it waits for a manager.
  newer: Open the new approval
  WITH_CUSTOMER: It waits for the customer's answer. Nothing more has been sent to the insurer.
  SUBMITTED: The application was submitted.
  CARRIER_DECLINED: The insurer declined the application.
  ENDED: The conversation ended with no sale.
  CANCELLED: The cover has been cancelled.
  COVER_STANDS: Nothing was cancelled, and the cover stands.
  UNKNOWN: What followed can't be shown just now. Look again in a moment.
  reference: "Reference: {reference}."
attention: waiting
done:
  SUBMITTED: Approved, and the application is submitted.
  APPROVE: Approved. It now waits for the customer to confirm.
  REQUEST_CHANGES: Sent back with your note.
  REJECT: Rejected. The customer has been told why.
refusals:
  ALREADY_DECIDED: This had already been decided differently. That decision stands.
  APPROVAL_SUPERSEDED: The customer changed or ended this before anyone decided. If they send it again, it will be a new approval.
  CONTENT_CHANGED: That form was for other details. Read this page, then decide.
