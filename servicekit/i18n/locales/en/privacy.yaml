# For customers.
purged: "On {day}, the messages in this conversation were deleted, to keep no personal data for longer than it is needed."
unlock:
  title: Check that it’s you
  ask: This conversation holds personal details. To open it, we’ll text a code to the mobile number that you gave us.
  send: Text me a code
  sent: We’ve texted a code to the mobile number that you gave us.
  again: Text it again
  wrong: That code is wrong or has expired. Enter the six digits from the latest text.
  no_more_codes: We can’t text any more codes today. Enter one from the last few minutes, come back tomorrow, or start a new conversation.
  no_codes_now: We can’t text codes just now. Enter one from the last few minutes, or try again in half an hour.
  no_more_tries: There have been too many wrong codes. Come back tomorrow, or start a new conversation.
  undeliverable: We can’t text the number that you gave us, so this link can’t be opened. You can start a new conversation.

# For staff.
title: Personal data
lead: Find someone who has asked for a copy of their data, or for it to be erased. Check who they are first.
search: Name, email or phone
found: People found
nobody: Nobody matches that.
nameless: No details given
session: "Session #{id}"
erased_customer: "Erased #{id}"
open: Export or erase this person
requests: Requests
no_requests: Nobody has been exported or erased yet.
request: Request
status: Status
asked: Asked
asked_by: Asked by
kinds:
  EXPORT: Export
  ERASURE: Erasure
statuses:
  RUNNING: Under way
  COMPLETED: Done
history:
  title: Other sessions
  why: Verified by the same phone or ID document, with the same name and date of birth.
person:
  lead: An export or an erasure covers all of these records.
  records: Their records
  record: Record
  listed: From a list of leads
  verified: Verified
  unverified: Not verified
  others: Is any of these the same person?
  others_hint: They share an email address or a phone number, but have another name or date of birth, or nothing verified ties them to this person. Anyone can type someone else’s details, so check first. Only those that you tick are included.
named:
  open: Someone who is only named on another person’s application
  title: Named by someone else
  lead: An insured person, a payer or a driver is found by their name and date of birth together.
export:
  text: Makes a zip of all that is held about them. It can be downloaded for seven days.
  only_to: "Send it only to {email}. Every record with their name at that address is included, whoever typed it."
  button: Export their data
erase:
  text: Deletes their details, conversations, quotes and leads, ends any live conversation and drops queued messages. Sale files stay for as long as the law requires. It cancels no policy, and a policy can no longer be cancelled here.
  named: Lists the applications that name them. One that was sold stays for as long as the law requires. Any other is deleted as soon as its conversation is.
  opt_out: Never send them marketing again
  opt_out_hint: Without this, a later list of leads can bring them back. An earlier opt-out stays either way.
  sure: I have checked who asked, and I know that this cannot be undone
  button: Erase this person
  admins: Only an admin can erase a person.
errors:
  sure: Tick this to erase them.
  full_name: Enter their full name.
  date_of_birth: Enter their date of birth, like 1992-06-15.
receipt:
  EXPORT:
    RUNNING: Making the export
    COMPLETED: Export made
  ERASURE:
    RUNNING: Erasing
    COMPLETED: Erasure receipt
  running: It goes on if you leave this page, and waits for any service that is down.
  refresh: Check again
  download: Download the zip
  download_until: Available until
  completed: Completed
  check: Read it before you pass it on. It holds staff notes, and anyone else whom they named.
  erased: Deleted
  retained: Kept
  until: "It is deleted on {day}."
  beyond: This does not reach backups, or what was sent to the contract system and other providers.
erased:
  parties: Identity records
  conversations: Conversations
  cases: Cases
  leads: Leads
  messages: Marketing messages
  exports: Earlier exports
retained:
  SALE_FILE:
    name: Sale file
    why: The law requires the evidence of their purchase to be kept.
  OTHERS_SALE:
    name: Someone else’s purchase
    why: It names them, and the law requires its evidence to be kept.
  OTHERS_SESSION:
    name: Someone else’s conversation
    why: It names them. Unless it ends in a sale, it is deleted once it has been idle for the retention period.
  OPT_OUT:
    name: Opt-out
    why: A keyed digest of their address stays, so that no marketing is sent to it again.
  AUDIT_TRAIL:
    name: Audit trail and outcomes
    why: Who did what and when, and how each session ended. These hold IDs, and no personal details.
refusals:
  OWN_RECORDS: Someone with that name and date of birth has records of their own. Search for them under Personal data, which also covers the applications that name them.
  EXPORT_NOT_READY: The export is not ready yet.
  EXPORT_GONE: This export has been deleted, after seven days or by an erasure.
  SESSION_DELETED: This conversation has been deleted, so nothing more can be done in it.
