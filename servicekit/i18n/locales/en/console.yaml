name: Coverline console
skip: Skip to the content
nothing: There is nothing here yet.
problem: There is a problem
copy: Copy
copied: Copied
offline: Connection lost. Reconnecting… What you typed is still here.

sections:
  label: Console
  menu: Menu
  inbox: Inbox
  approvals: Approvals
  follow_up: Follow-up
  leads: Leads
  runs: Runs
  messages: Messages
  reports: Reports
  dashboard: Dashboard
  catalog: Catalog
  models: Models
  staff: Staff
  setup: Selling
  brand: Brand
  partners: Partners
  api: API
  api_keys: API keys
  webhooks: Webhooks
  people: Personal data
  audit: Audit

account:
  label: Language and account
  open: Your account
  sign_out: Sign out

roles:
  ADMIN: Admin
  MANAGER: Manager
  AGENT: Agent
  VIEWER: Viewer
  PARTNER: Partner
  CARRIER: Carrier

filters:
  apply: Apply
  any: Any

pager:
  label: Pages
  first: First page
  next: Next page

refusals:
  UNAVAILABLE: A service did not answer. What you typed is still here, so try again in a moment.
  CLAIMED: A colleague has this session, so nothing was changed.
  NOT_CLAIMED: You no longer have this session. Take it over again to go on.
  STALE_PROMPT: The conversation moved on before your answer arrived, so it was not used. Check the latest message.
  STALE_DRAFT: That draft has been sent or replaced, so nothing was sent. Any edit of yours is still here.
  NOT_SUBMITTED: Only a submitted application can be withdrawn.
  WITHDRAWAL_UNDER_WAY: A withdrawal is already under way. Go back to the session to follow it.
  CUSTOMER_ONLY: Only the customer can give that answer.
  NOT_STUCK: The session has moved on, so nothing was changed.
  NOTHING_TO_SETTLE: Nothing that the customer confirmed is waiting to be sent.
  SUBMISSION_IN_DOUBT: The insurer may have this application. A manager must settle that first.
  CANCELLATION_IN_DOUBT: The insurer may have this cancellation. A manager must settle that first.
  TURN_RUNNING: The assistant is still at work. Try again in a moment.
  REQUEST_ID_REUSED: This form was already sent once. Check what changed, then send it again if you need to.

trouble:
  inbox: Go to the inbox
  denied:
    title: Your role does not allow this
    text: Nothing has changed. If you need it for your work, ask an admin.
  forged:
    title: That form has expired
    text: Nothing has changed. Go back, load the page again and have another try.
  not_found:
    title: Page not found
    text: If you typed or pasted the address, check that it is complete.
  too_large:
    title: That is too large to send
    text: Nothing has changed. Go back and send something smaller. A file of leads can be up to 50 MB, and product files 600 kB in all.
  too_many:
    title: Too many tries for now
    text: Wait a few minutes, then try again.
  refused:
    title: That could not be done
    text: Nothing has changed.
  unavailable:
    title: A service is not answering
    text: Work that was already saved is safe. Try again in a moment.

inboxes:
  ALL: All
  WAITING: Waiting
  MINE: Mine
  CLAIMED: Taken

statuses:
  ACTIVE: In progress
  HANDOFF: Handed off
  SUBMITTED: Submitted
  DECLINED: Declined
  WITHDRAWN: Stopped
  EXPIRED: Expired
  CANCELLED: Cancelled

stages:
  IDENTITY: Identity
  PROFILING: Needs
  RECOMMENDATION: Offer
  APPLICATION: Application
  REFERRED: Awaiting approval
  SUBMITTED: Submitted
  HANDOFF: Handed off
  DECLINED: Declined
  WITHDRAWN: Stopped
  EXPIRED: Expired
  CANCELLED: Cancelled

waits:
  IDENTITY_INFO: The customer’s details
  OTP_CODE: The texted code
  NEEDS: What to insure
  DECISION: A choice of offer
  PARTIES: Who is insured
  ANSWERS: The product’s questions
  CONFIRM: The customer’s confirmation
  CONFIRM_STOP: Whether to stop
  AGENT: An agent
  APPROVAL: A manager’s decision
  WITHDRAWAL: Whether to cancel

reasons:
  IDENTITY_FAILED: Identity not verified
  NO_ELIGIBLE_PRODUCT: No eligible product
  NEEDS_INCOMPLETE: Stuck on needs
  PARTIES_INCOMPLETE: Stuck on people
  ANSWERS_INCOMPLETE: Stuck on questions
  SUMMARY_REJECTED: Rejected the summary
  CUSTOMER_REQUEST: Asked for a person
  ERROR: System error

speakers:
  customer: Customer
  assistant: Assistant
  agent: Agent
  system: Notice

queue:
  parts: Parts of the queue
  choose: Choose a session to read it or take it over.
  search: Search
  search_label: Search by name, email, phone, reference, policy number or session ID
  search_hint: Name, phone, reference
  filters: Filters
  clear: Clear
  by:
    status: Status
    stage: Stage
    handoff_reason: Handoff reason
    market: Market
  unverified: "Unverified #{id}"
  waited: Waiting {time}
  news:
    one: 1 customer is waiting for a person.
    other: "{count} customers are waiting for a person."
  cut_short: Many customers match, so only the newest are shown. Type more to find the others.
  empty:
    ALL: No sessions yet. One appears here as soon as a customer starts.
    WAITING: Nobody is waiting for a person.
    MINE: You have no sessions. Take one over from Waiting.
    CLAIMED: No session has been taken over.
    narrowed: No session matches. Check the spelling, or clear the filters.

session:
  you: You
  yours: You have this session
  held_by: "{name} has this session"
  unclaimed: Waiting {time} for a person
  automatic: The assistant is leading
  conflict: "{name} has this session, so nothing was sent. What you typed is still here, and you can add a private note."
  take_over: Take over
  take_from: Take from {name}
  hand_back: Hand back
  finish: Finish
  to_queue: Return to queue
  transcript: Transcript
  private: Only staff see this
  working: The assistant is working…
  news: New messages

composer:
  kind: What to write
  reply: Reply
  reply_label: Message to the customer
  reply_hint: Write to the customer in {language}
  send: Send
  take_and_send: Take over and send
  ended: This conversation has ended.
  note: Private note
  note_label: Note for staff
  note_hint: Only staff will see this
  add_note: Add note
  empty: Type a message first.

draft:
  title: The assistant’s draft
  unsent: The customer has not seen it.
  send: Send draft
  edit: Edit
  label: Your version
  send_edited: Send your version
  drop: Drop

side:
  label: Details
  brief: Brief
  reason: Handed off
  stage: Stage
  wait: Waiting for
  node: Node
  approvals: Open the approval
  unreachable: "Some details are missing, because these services are not answering: {services}."

rescue:
  retrying: Retrying
  stuck: Assistant stuck
  empty: Enter the insurer’s reference.
  abandon:
    title: Give up on this turn
    about: This ends the conversation and tells the customer, who can start a new one. It cannot be undone.
    after_sale: This drops the request to cancel and tells the customer, who keeps their cover and can ask again.
    submit: Give up
  settle:
    title: Settle with the insurer
    about: If the contract system keeps failing, ask the insurer another way whether it has what the customer confirmed, or have it entered there. Then record the answer.
    reference: The insurer’s reference
    taken: The insurer has it
    not_taken: The insurer does not have it

resolve:
  title: Resolve the handoff
  how: What happens next?
  choices:
    VERIFIED: I verified their identity. Go on
    CONTINUE: Go on from where it stopped
    END: End the conversation
  note: Private note
  submit: Resolve

form:
  title: Fill in the current form
  submit: Save for the customer
  held: The customer sees this form once you send the draft or hand back.
  customers_part: Only the customer can consent or confirm, on their own page.
  repeat: Draft the question again
  back: Go back a step
  unsaved: The conversation moved on before you saved this. It goes back in if the form asks for it again.
  discard: Discard

# What a form's phrase says to staff, where it has the customer speaking or being spoken to.
voice:
  fields:
    full_name:
      hint: As it is on their ID.
    phone:
      hint: They get a code by text.
    purchase:
      label: Their purchases
    decision:
      label: The customer’s decision
      ACCEPT: Takes the cover
      CHANGE: Wants to change the details
      DECLINE: Declines
    only_me:
      label: Only the customer
    applicant_insured:
      label: The customer is covered too
    change:
      ANSWERS: Change their answers
  buttons:
    WITHDRAW: The customer wants to stop
  withdrawal:
    claim_made:
      ask: Has the customer made a claim on this cover?
    retry:
      ask: The cancellation failed. Try it again?

values:
  title: Captured values
  none: Nothing has been captured yet.
  by_agent: Entered by {name}
  sections:
    DETAILS: Customer
    NEEDS: Needs
    PARTIES: People
    ANSWERS: Answers
    LOOKUPS: Looked up in outside records
    PROPOSED: Proposed, and not stored until they say yes
  origins:
    TEXT: The customer’s words
    FORM: Customer’s form
    PARTNER: The partner’s records
    DEFAULT: The product’s default

offers:
  title: Offers
  referred: Needs approval
  working: How the price was worked out
  rules: Rules applied
  against: "{actual}, against {limit}"
  passed: Passed
  failed: Failed
  statuses:
    OFFERED: Offered
    INELIGIBLE: Refused
    ACCEPTED: Accepted
    DECLINED: Customer declined
    EXPIRED: Expired

steps:
  title: Nodes and timing
  none: No node has run yet.
  failures:
    one: 1 error
    other: "{count} errors"

calls:
  title: Model calls
  none: No model was called.
  total: "{sent} tokens sent and {received} received, for about {cost}."
  used: answer used
  unused: built-in served
  outcomes:
    ANSWERED: Answered
    TIMEOUT: Timed out
    RATE_LIMITED: Rate limited
    UNAVAILABLE: Unavailable
    REJECTED: Request rejected
    REFUSED: Refused
    TRUNCATED: Cut short
    MALFORMED: Malformed
    NOT_CONFIGURED: Not configured
    NO_TRANSFER_BASIS: No consent to transfer
    OVER_BUDGET: Over budget
    CIRCUIT_OPEN: Resting after outages
    OUT_OF_TIME: Out of time

about:
  title: Session and link
  started: Started
  language: Language
  id: Session ID
  audit: Audit trail of this session

sale:
  title: Sale
  reference: Reference
  status: Status
  file: Download the sale file (JSON)
  summary: Download the customer’s summary (PDF)

withdrawal:
  open: Start a withdrawal
  title: Start a withdrawal
  text: The refund is worked out and put to the customer, who confirms it on their own page. Their cover stands until they do.
  claim_made: Has the customer made a claim?
  ask_them: Ask the customer
  submit: Work out the refund
  heading: Withdrawal
  refund: Refund
  reason: Why
  statuses:
    OFFERED: Waiting for the customer to confirm
    IN_REVIEW: Waiting for a manager
    REFUSED: Refused
    DROPPED: Given up
    CANCELLING: Sent, with no answer yet
    COMPLETED: Completed

links:
  new:
    open: New link
    title: Create a session link
    lead: Send it to a customer, and their conversation starts at the first question.
    market: Where does the customer live?
    language: Language
    language_hint: The market’s own, unless you choose one.
    customer: Details that you vouch for
    vouching: Give all three or none. If they match the partner’s records, the customer needs no code.
    full_name: Full name
    email: Email address
    phone: Mobile number
    submit: Create link
    errors:
      market: Choose a country.
      customer:
        full_name: Enter their full name, or leave all three details blank.
        email: Enter an email address like name@example.com, or leave all three details blank.
        phone: Enter a mobile number, with + and its country code if it is from abroad, or leave all three details blank.
  reissue:
    open: Reissue the customer’s link
    title: Reissue the customer’s link
    text: The customer gets a new link to the same conversation. Every earlier link stops working.
    check: Whoever has the link can read the conversation and answer as the customer. Be sure who is asking.
    submit: Reissue link
  issued:
    title: The link is ready
    label: Customer’s link
    hint: Copy it now, since it cannot be shown again. It works for 30 days.
    open: Open the session

dashboard:
  lead: Sessions that started in the period, by day in UTC.
  period: Period
  periods:
    1: Today
    7: Last 7 days
    30: Last 30 days
    90: Last 90 days
    365: Last 365 days
  started: Started
  handoffs_note:
    one: 1 handoff
    other: "{count:,} handoffs"
  submitted: Submitted
  submitted_note: "{share} of those started"
  median: Median time to submit
  median_note: 9 in 10 within {time}
  cost: Model cost
  cost_note: "{share} of calls fell back"
  calls: Calls
  fell_back: Fell back
  by_model: By model
  attempts: Attempts
  failures: No answer
  day: Day
  chart: "Chart: {caption}. The table after it has the same figures."
  as_table: Show as a table
  bands:
    under: Under {end}
    between: "{start} to {end}"
    over: "{start} or more"
  funnel:
    title: Funnel by stage
    hint: How many sessions reached each stage.
    none: No session started in this period.
  days:
    title: Sessions by day
    hint: A submission counts on the day that its session started.
    none: No session started in this period.
  handoffs:
    title: Handoff reasons
    hint: Why sessions went to a person.
    none: No session was handed off in this period.
  times:
    title: Time to submit
    hint: From the start of a session to its submission.
    none: Nothing was submitted in this period.
  costs:
    title: Model cost by day
    hint: Estimated from list prices, in US dollars.
    none: No model was called in this period.
  fallbacks:
    title: Model calls and fallbacks
    hint: A call falls back when its first choice does not serve it.
    none: No model was called in this period.

models:
  lead: A model only reads and writes prose. With none, or when all of them fail, the built-in serves.
  configured: "Providers that the operator has configured: {providers}."
  none_configured: The operator has configured no provider, so the built-in serves every task.
  unconfigured: "{provider} (not configured)"
  applies: A change applies to sessions and runs that start after it.
  routes: Routes
  task: Task
  route: Route
  route_hint: Models are tried in order. After the last, the built-in serves.
  no_candidates: Built-in only
  choice: Choice {number}
  provider: Provider
  model: Model
  rows_hint: To remove a choice, empty both of its boxes. Saving adds a spare row, up to five.
  no_provider: Choose a provider, or empty the model’s name.
  unfit_model: Type only the provider’s name for the model, with no spaces or address.
  no_model: Type the model’s name, or unset the provider.
  save_route: Save route
  route_saved: Route saved.
  prompt: Prompt
  prompt_hint: Only the instructions. The data, the answer’s form and the guards are code.
  instructions: Instructions
  publish: Publish as version {number}
  published: Prompt published.
  version: Version {number}
  built_in: Built-in
  in_use: In use
  tasks:
    read: Read a message
    cover: Answer a question on cover
    explain: Introduce offers
    summary: Introduce the summary
    research: Research a lead
    email: Write an email
    report: Write a report
  purposes:
    read: Proposes values when the built-in reader does not understand.
    cover: Points to a clause when the built-in finds none.
    explain: Writes a sentence or two ahead of the offers.
    summary: Writes a sentence ahead of the summary.
    research: Adds unverified suppositions to the research on a lead.
    email: Writes the first paragraph of a follow-up message.
    report: Writes the opening of a follow-up report.
