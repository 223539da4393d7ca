request: I'd like to cancel
requested_by_agent: I've started a cancellation for you.
claim_made:
  ask: I can help with that. First, have you made a claim on this cover?
  "true": Yes, I've claimed
  "false": No, I haven't claimed
confirmed:
  ask: "Shall I cancel your cover, with a refund of {refund}? This can't be undone."
  "true": Yes, cancel it
  "false": No, keep my cover
retry:
  ask: Something went wrong on our side, and I've told a person. Shall I try again?
  ask_meanwhile: >-
    One of our systems isn't answering. Your answer is saved, and I'll keep trying by myself, so you can
    wait here or come back later.
  paused: I've paused until a person has read this. Choose Try again to go on with cancelling, or Keep my cover.
  "true": Try again
  "false": Keep my cover
summary:
  heading: Check your cancellation
  cover: Cover
  reference: Reference
  premium: Premium
  refund: Refund
in_review: "{why} I've passed your request to a manager, and you'll see their answer here. Your cover stands until then."
reviewed:
  OFFERED: A manager has approved this refund.
  REFUSED: A manager has reviewed your request, and can't cancel this cover. It stays as it is.
  DROPPED: A manager has sent your request back, so your cover stays as it is. You can write to them here, or ask again.
managers_note: "They wrote: “{note}”"
expired: That refund was worked out for an earlier day, so I've worked it out again. Nothing is cancelled yet.
already_sent: Your cancellation had already been sent and may have arrived, so I have to see it through.
refused: "I can't cancel this cover. {why} That was an automated decision. Write here if you'd like a person to review it."
kept: Nothing has been cancelled, and your cover stays as it is.
cancelled: "Your cover is cancelled, with a refund of {refund}. The reference for this is {ref}."
earlier_claim: An earlier request to cancel mentioned a claim, so a manager must look at the refund.
earlier_rejection: An earlier request to cancel was turned down, so a manager must look at this one.
