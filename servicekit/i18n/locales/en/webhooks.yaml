lead: Coverline calls each of these addresses when a session reaches one of its events.
none: There are no endpoints yet.
add: Add an endpoint
added: Added
url: Address
url_hint: Whoever runs Coverline must have allowed its host.
events: Events
event: Event
settings: Endpoint settings
save: Save
saved: The endpoint has been saved.
deliveries: Deliveries
answer: Last answer
attempts: Attempts
next: Next attempt
disabled: Switched off
disabled_text: Its receiver answered 410 Gone, so nothing more is sent. Save its settings to switch it on again.
failing: Failing
resend: Resend
resent: The webhook is being sent again.

types:
  SUBMITTED: Application submitted
  HANDED_OFF: Handed to an agent
  WITHDRAWN: Stopped before a sale
  CANCELLED: Cancelled after a sale
  REFERRED: Referred to a manager
  RESUMED: Resumed
  DECLINED: Declined
  ISSUED: Policy issued
  CARRIER_DECLINED: Declined by the carrier after a sale
  EXPIRED: Expired
  ERASED: Personal data erased

statuses:
  FAILED: Failed
  PENDING: Pending
  DELIVERED: Delivered

faults:
  REFUSED: Refused
  UNREACHABLE: Could not connect
  TIMEOUT: No answer in time
  NOT_ALLOWED: Address not allowed
  INTERNAL: Could not be sent

secret:
  title: Copy the signing secret
  label: Secret
  hint: Your receiver checks each webhook with it. It will not be shown again.
  shown: The secret has been shown already. If you do not have it, replace it in the endpoint’s settings.

rotate:
  text: When you replace the signing secret, the last one keeps working for 24 hours.
  button: Replace the secret

delete:
  title: Delete this endpoint?
  text: Nothing more is sent to it, and its deliveries are deleted, pending ones too. You cannot undo this.
  button: Delete the endpoint
  done: The endpoint has been deleted.

errors:
  blank:
    url: Enter an address.
  url: Enter a full address with no password in it, like https://crm.example.com/hooks. Whoever runs Coverline must list its origin in COVERLINE_WEBHOOK_ORIGINS.
  event_types: Select at least one event.

refusals:
  ENDPOINT_DISABLED: Save this endpoint's settings first, to switch it on again.
  TOO_MANY_ENDPOINTS: You can have ten endpoints. Delete one first.
