title: Audit trail
lead: Who did what, newest first. Nobody can change it. The time zone is {zone}.
export: Download as CSV
from: From
to: To
who: Who
what: What
when: When
session: Session
session_id: Session ID
empty: Nothing matches these filters.
customer: Customer
nobody: Someone not signed in
operator: Operator
system: Coverline
taken_from: taken from {name}

errors:
  from: Enter the first day, like 2027-03-01.
  to: Enter the last day, like 2027-03-31.
  session_id: Paste a session’s whole ID, or the address of its page.
  actor_id: Select who from the list.
  action: Select what from the list.
  page_token: This link is incomplete. Go to the first page.

subjects:
  api_key: API keys
  sign_in: Sign-ins
  staff: Staff
  tenant: Workspace
  partner: Partners
  token: API tokens
  party: Identity and consent
  session: Sessions
  claim: Takeovers that ended by themselves
  decision: Decisions received
  link: Session links
  input: Answers given
  turn: Assistant’s turns
  message: Messages
  draft: Drafts
  note: Notes
  webhook: Webhooks
  model_route: Model routes
  model_prompt: Model prompts
  market_rules: Market rules
  product: Products
  case: Cases
  applicant: Applicants
  objects: Things insured
  needs: Needs
  lookup: Look-ups
  offers: Offers
  offer: Offers accepted
  parties: People on applications
  answers: Declarations
  step: Steps reopened
  application: Applications
  approval: Approvals
  withdrawal: Withdrawals
  contact: Contacts and opt-outs
  lead: Leads
  outbox: Outgoing messages
  export: Exports of personal data
  erasure: Erasures
  sale_file: Sale files

# An action that is not here is shown by its own name.
actions:
  api_key:
    created: API key created
    revoked: API key revoked
  sign_in:
    code_asked: Code asked for
    wrong_code: Wrong code
    recovery_code_used: Recovery code used
    started: Signed in
    ended: Signed out
    failed: Sign-in failed
  staff:
    second_factor_added: Two-step sign-in turned on
    second_factor_removed: Two-step sign-in turned off
    recovery_codes_replaced: Recovery codes replaced
    invited: Invited
    invitation_ended: Link ended with its issuer’s access
    role_changed: Role changed
    deactivated: Deactivated
    reactivated: Reactivated
    reset: Sign-in reset
    profile_changed: Name or language changed
    password_changed: Password changed
  tenant:
    policy_changed: Sign-in rule changed
    created: Workspace created
    branded: Brand changed
  partner:
    created: Partner added
    changed: Partner changed
  token:
    issued: Token issued
  party:
    created: Customer record opened
    details_recorded: Details and consents recorded
    attempted: Verification step taken
    verification_reset: Verification reset
    erased: Customer record deleted
  session:
    started: Session started
    claimed: Session taken over
    released: Session handed back
    requeued: Session returned to the queue
    resumed: Session resumed
    retried: Failed step tried again
    settled: Settled with the insurer by hand
    purged: Idle conversation deleted
    erased: Session erased
  claim:
    lapsed: Takeover lapsed
    revoked: Takeover ended with its holder’s access
  decision:
    received: Decision received
  link:
    opened: Link opened
    issued: Link issued
    reissued: Link reissued
    code_sent: Code for a mailed link sent
    code_refused: Wrong code for a mailed link
    unlocked: Mailed link unlocked
  input:
    accepted: Answer accepted
  turn:
    finished: Turn finished
    abandoned: Turn given up on
  message:
    sent: Message sent
  draft:
    sent: Draft sent
    dropped: Draft dropped
  note:
    added: Note added
  webhook:
    disabled: Switched off by its receiver
    created: Webhook endpoint added
    updated: Webhook endpoint changed
    rotated: Webhook secret replaced
    deleted: Webhook endpoint deleted
    resent: Webhook resent
  model_route:
    updated: Model route changed
  model_prompt:
    published: Prompt published
  market_rules:
    published: Market rules published
  product:
    retired: Product retired
    published: Product published
  case:
    reopened: Case reopened
    opened: Case opened
    withdrawn: Case withdrawn
    erased: Case deleted
  applicant:
    recorded: Applicant recorded
  objects:
    recorded: Things to insure recorded
  needs:
    recorded: Needs recorded
  lookup:
    recorded: Look-up recorded
  offers:
    recorded: Offers recorded
    declined: Offers declined
  offer:
    accepted: Offer accepted
  parties:
    recorded: People recorded
  answers:
    recorded: Answers recorded
  step:
    reopened: Step reopened
  application:
    confirmed: Application confirmed
    sent: Application sent
    submitted: Application submitted
    not_taken: Application not taken by the contract system
    cancelled: Application cancelled
    issued: Policy issued by the carrier
    declined: Application declined by the carrier
    submitted_by_hand: Submission recorded by hand
    found: Submission found in the contract system
    found_cancelled: Cancellation found in the contract system
    cancelled_by_hand: Cancellation recorded by hand
  approval:
    asked: Approval asked for
    decided: Approval decided
  withdrawal:
    adjudicated: Withdrawal assessed
    confirmed: Withdrawal confirmed
    sent: Withdrawal sent again
    dropped: Withdrawal dropped
    not_taken: Withdrawal not taken by the contract system
  contact:
    recorded: Contacts recorded
    checked: Leave to send checked
    opted_out: Opted out
  lead:
    imported: File of leads taken
    recorded: Leads recorded
    scored: Lead scored
    researched: Lead researched
    reported: Report made
    erased: Lead deleted
  outbox:
    queued: Message queued
    sending: Attempt begun
    sent: Message sent
    delivered: Message delivered
    bounced: Message bounced
    dead: Message became a dead letter
    stopped: Message stopped
    heard: Provider’s news received
  export:
    requested: Export asked for
    completed: Export made
    downloaded: Export downloaded
  erasure:
    requested: Erasure asked for
    completed: Erasure completed
  sale_file:
    deleted: Sale file deleted
