joined: A person has joined the conversation.
passed_on: A person will answer you here.
retries_paused: I've paused until a person has read this. To carry on with what you told me before, choose Try again.
went_wrong: Sorry, something went wrong on our side.
in_queue: You're in the queue for a person, who will see this and answer you here.

orders:
  price_first: Price first
  identity_first: Identity first

brief:
  stuck: The assistant keeps failing to answer, and the customer is waiting. It is still trying. The logs say why it fails.
  handoff:
    IDENTITY_FAILED: The code and the ID document both failed. Verify the customer another way, or let them try again.
    NO_ELIGIBLE_PRODUCT: The rules allow no cover. The customer was told that a person would review this.
    NEEDS_INCOMPLETE: Three answers in a row said nothing new about what to insure.
    PARTIES_INCOMPLETE: Three answers in a row said nothing new about who is covered.
    ANSWERS_INCOMPLETE: Three answers in a row left the product's questions unanswered.
    SUMMARY_REJECTED: The customer said three times that the summary is wrong.
    CUSTOMER_REQUEST: The customer asked for a person.
    ERROR: "The step {node} failed with {error}. Nothing is lost, and continuing runs that step again."
  cancellation_failed: The customer's cancellation could not be carried out. Nothing is lost.
  retrying: It is being tried again in the background. Taking over stops that.
  question: The customer has written something that the assistant could not answer.
  erased: This customer's details have been deleted. Only the outcome is left, and any sale file.
  unverified: The customer is not verified yet.
  verified:
    OTP: "{name} is verified by a texted code."
    PARTNER: "{name} is verified by the partner's records."
    DOCUMENT: "{name} is verified by an ID document."
    AGENT: "{name} was verified by an agent."
  offered: "Offered: {name}, {price}."
  accepted: "Chosen: {name}, {price}."
  refused: "Refused: {name}. {why}"
  submitted: "Submitted, with the reference {reference}."
