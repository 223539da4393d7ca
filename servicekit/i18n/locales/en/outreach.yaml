letter:
  footer: "This is a marketing email from {sender}, sent because you agreed to hear from us.\n{postal_address}\nUnsubscribe: {link}"
  notice_footer: "{sender} sent you this about your own insurance. It is not marketing.\n{postal_address}"
  whatsapp: "A message from {sender} about your insurance:\n\n{text}\n\nReply STOP to opt out."
  link: "[their link]"
  unsubscribe_link: "[their link to unsubscribe]"
unnamed: Unnamed lead
score: Score
priority: Priority
qualification: Qualification
next_action: Next action
working: How the score adds up
research: Research
unverified: Unverified
round: "{channel}, draft {round}"
follow_up: Follow-up {step}
after_days:
  one: "{count} day later"
  other: "{count} days later"
findings:
  summary: Summary
  insight: Insight
  competitors: Competitors
  risks: Risks
channels:
  EMAIL: Email
  WHATSAPP: WhatsApp
  SMS: Text
priorities:
  HIGH: High
  MEDIUM: Medium
  LOW: Low
qualifications:
  QUALIFIED: Qualified
  NURTURE: Nurture
  UNQUALIFIED: Unqualified
sources:
  SESSION_IDLE: Left a quote unfinished
  SESSION_DECLINED: Declined a quote
  API: Added directly
  IMPORT: Imported
decisions:
  PENDING: Waiting
  APPROVED: Approved
  EDITED: Edited and approved
  REJECTED: Rejected
  CHANGES_REQUESTED: Changes requested
  SUPERSEDED: Superseded
events:
  CREATED: Became a lead
  SCORED: Scored
  RESEARCHED: Researched
  DRAFTED: Draft put to a manager
  APPROVED: Draft approved
  REJECTED: Draft rejected
  CHANGES_REQUESTED: Changes requested
  REPORTED: Report made
  SENT: Message sent
  DELIVERED: Message delivered
  BOUNCED: Message bounced
  COMPLAINED: Reported as spam
  REPLIED: Replied
  FAILED: Message failed
  STOPPED: Message stopped
statuses:
  QUEUED: Queued
  SENDING: Sending
  SENT: Sent
  DELIVERED: Delivered
  BOUNCED: Bounced
  DEAD: Dead letter
  STOPPED: Stopped
reasons:
  QUIET_HOURS: Waiting for quiet hours to end
  UNAVAILABLE: The provider was not available
  REFUSED: The provider refused it
  IN_DOUBT: It may have been sent
  NOT_CONFIGURED: The channel is not set up
  NO_TEMPLATE: They have not written in 24 hours, and no template is set up
  TEMPLATE_BLOCKED: They have not written in 24 hours, and US numbers take no marketing templates
  NOT_APPROVED: These words were not approved
  NO_CONSENT: They have not agreed to this
  OPTED_OUT: They opted out
  NO_ADDRESS: We have no address for them, or no verified mobile number
  SUBMITTED: They have applied
  REPLIED: They replied
  BOUNCED: An earlier message bounced
  OFF_SALE: What it offers is no longer on sale
  ALREADY_SENT: They have been sent these words before
  OTHER_SEQUENCE: They are another lead too, and have had that one's messages
  TOO_LONG: With its link it is too long for a WhatsApp template
  DISMISSED: A manager gave it up
  REPLACED: A newer draft was approved
report:
  title: Follow-up report
  summary: Summary
  decisions: Drafts and decisions
  draft:
    EMAIL: Last email draft ({status})
    WHATSAPP: Last WhatsApp draft ({status})
  messages: Messages, as they stand now
  made: Made on {time}. The score has no bearing on price or eligibility. Anything marked unverified is not in our records.
