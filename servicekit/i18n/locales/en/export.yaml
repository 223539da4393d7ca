# The page with which a person's export opens.
title: Your personal data
lead: This is what we hold about you. The files that are listed at the end have all of it, in full. Times are those of {zone}.
given: Details that you gave, {time}
listed: Details from a list of contacts, {time}
country: Country
verified: Verified
opted_out: Gets no marketing
consents: What was agreed to
purposes:
  PROCESSING: Use of your details
  PARTNER_LOOKUP: Looking up your purchases
  MARKETING: Offers and reminders
  WHATSAPP: WhatsApp
  UNIQUE_ID: Use of your ID number
  OVERSEAS_TRANSFER: A language model abroad
lead_record: You as a possible customer
score: Score, out of 100
score_means: The score says how likely we think you are to buy. It has no bearing on your price, or on whether you can be covered.
conversation: Conversation of {time}
deleted: Its words have been deleted.
roles:
  CUSTOMER: You
  ASSISTANT: The automated assistant
  AGENT: A member of staff
  SYSTEM: Notice
  NOTE: A note between staff
sent: Messages that we sent you
reply: "You replied:"
named: Other people's applications
named_text:
  one: You are named on 1 application of someone else's. The rest of it is theirs, and is not given here.
  other: You are named on {count} applications of other people's. The rest of each is theirs, and is not given here.
files: The files
files_text: They are in JSON, which programs can read and any text editor can open.
kinds:
  person: Which records were taken to be yours
  parties: Your details, consents and verification
  conversations: A conversation, and what was understood from it
  cases: What you asked to insure, the prices and any application
  notices: Receipts and other notices
  sale-files: The signed record of a purchase
  leads: Marketing research, drafts and messages
