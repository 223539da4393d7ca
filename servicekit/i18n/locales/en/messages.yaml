title: Messages
status: Status
none: No message matches. Receipts come here, and so does a draft once a manager has approved it.
dead:
  one: One dead letter needs a look.
  other: "{count} dead letters need a look."
awaits_turn: Waiting for the message before it
from: From
to: To
subject: Subject
body: Message
delivery: Delivery
due: Next attempt
attempts: Attempts
provider_code: Provider's code
replies: What they wrote
no_text: (No text)
resend: Send it again
resent: Queued again. For a follow-up, consent and quiet hours are checked before it goes.
dismiss: Give it up for good
dismissed: Given up. It will not be sent, and nor will any follow-up behind it.
managers_only: Only a manager or an admin can send it again.
open:
  session: Open the session
  lead: Open the lead
  run: Open the run
  approval: Open the approval
notices:
  SUBMITTED: Receipt for a sale
  CANCELLED: Receipt for a cancellation
  ISSUED: Word that the policy is issued
  DECLINED: Word that the insurer declined
  ANSWERED: Word that staff have answered
advice:
  UNAVAILABLE: Every attempt failed, and none was delivered. It is safe to send it again.
  REFUSED: The provider will not take it. Find the cause from its code before you send it again.
  IN_DOUBT: We never learned whether the provider took it. Look in the provider's log first, since sending it again may deliver a second copy.
  NOT_CONFIGURED: Ask whoever runs Coverline to set this channel up, and then send it again.
  NO_TEMPLATE: It can go once a template is set up, or within 24 hours of a message from them.
  TEMPLATE_BLOCKED: WhatsApp will not carry it unless they write first. Email reaches them without that.
  TOO_LONG: It can go within 24 hours of a message from them. Or else start a new run, and approve a shorter text.
hindrances:
  SUBMITTED: They have bought since they became a lead, so no follow-up will be sent.
  OPTED_OUT: They have opted out, so nothing will be sent.
  NO_CONSENT: They have not agreed to this, so nothing will be sent.
  NO_ADDRESS: We have no address for them, so nothing will be sent.
  BOUNCED: A message to this address has bounced, so nothing more will be sent to it.
  OTHER_SEQUENCE: The same person is another lead too, and is getting or has just had that one's messages. No second sequence will be sent.
  ALREADY_SENT: They have been sent these very words before, so this will not be sent unless you change them.
run:
  title: Its messages
  dead: Not sent
  dead_hint: A message of this run is a dead letter. Open it to see why, and to send it again.
refusals:
  NOT_A_DEAD_LETTER: It is no longer a dead letter, so nothing has changed.
draft:
  heading:
    EMAIL: Email to {name}
    WHATSAPP: WhatsApp to {name}
    SMS: Text to {name}
  round: Draft {round}
  newer: There is a newer draft.
  asked: "Asked of the last draft: {note}"
  superseded: A newer draft took its place before anyone decided.
  bound: Only these exact words can be sent. Their hash begins
  decisions:
    APPROVE: Approve and send
    REQUEST_CHANGES: Ask for a new draft
    REJECT: Reject, and send nothing
  note: Note
  note_hint: For a new draft, say what to change. The lead never sees it.
  edit: Edit and approve
  without_link: Send it without the link
  to_edit: Change the words myself
  while_editing: You are editing. Approve your version there, or close the editor to decide on the draft as it was.
  edit_hint: "{{link}} becomes their link. The sender's details, the way to opt out and any advertising label are added for you."
  after_days: Days after the email before it
  drop: Leave this one out
  approve_edited: Approve my version and send
  errors:
    without_link: "Your edit has taken the link out of a message, so they could not open their quote from it. Put it back, or tick this and approve again."
    decision: Choose one.
    note: Say what to change, in up to 2,000 characters.
    subject: Write up to 200 characters, with no link and no braces.
    body: Write up to 10,000 characters, with no braces but the link's.
    whatsapp_text: Write up to 700 characters, fewer with a second link, and no braces but the link's.
    after_days: Enter a whole number from 1 to 90.
  done:
    APPROVE: Approved. It goes as soon as consent and quiet hours allow.
    REQUEST_CHANGES: Sent back. A new draft will appear here shortly.
    REJECT: Rejected. It will not be sent.
reports:
  title: Reports
  heading: "Report: {name}"
  none: No reports yet. Each follow-up run ends with one.
  download: Download the PDF
