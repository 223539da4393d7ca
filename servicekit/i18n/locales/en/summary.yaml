title: Application summary
lead: This is what you applied for. It is not the policy, which the insurer issues separately.
cancelled: You withdrew this application, and it has been cancelled. It gives no cover.
declined: The insurer declined this application. It gives no cover.
section:
  outcome: The insurer's decision
  offered_cover: What it would have covered
  cancellation: Cancellation
  price: What the price is made of
  cover: What it covers
  past_cover: What it covered
  disclosures: What you were told before you confirmed
  terms: Main terms
  consents: Your consents
  record: On record
refund: Refund
basis: Basis of the refund
reviewed: A manager reviewed your request and set the amount.
cancellation_ref: Cancellation reference
agreed: Agreed
not_agreed: Not agreed
confirmed_at: You confirmed
approved_at: A manager approved
submitted_at: Received by the insurer
cancelled_at: Cancelled
product: "{code}, version {version}"
time_pattern: "MMMM d, y 'at' h:mm a zzzz"
footer: "{reference} · Made from the signed record of this sale (version {version}, signature {start}…)"
