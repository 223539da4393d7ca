title: Runs
lead: A run scores a lead, researches it and drafts a message, then waits for a manager.
none: No runs here. Start one from a lead's page.
of: "Follow-up of {name}"
unnamed: "Run #{id}"
whom: Lead
status: Status
started: Started
changed: Last change
steps: Steps
step: Step
result: Result
took: Took
done: Done
attempt: "Attempt {number}"
no_steps: It is queued, and no step has run yet.
given_up: It could not be worked on for hours. Retrying carries on from where it was.
failed: "It stopped at “{step}”. Retrying starts there, and repeats nothing before it."
retry: Retry
cancel: Give up
retried: The run is going again.
refresh: Refresh
report: See the report
draft: See the draft
see_lead: See the lead
statuses:
  RUNNING: Running
  AWAITING_APPROVAL: Waiting for approval
  FAILED: Failed
  CANCELLED: Cancelled
  COMPLETED: Completed
nodes:
  score_lead: Score
  research_lead: Research
  draft_message: Draft
  approval_gate: Wait for approval
  read_decision: Read the decision
  queue_messages: Queue the messages
  write_report: Report
  finish: End
categories:
  TIMEOUT: Timed out
  UNAVAILABLE: A service was down
  REFUSED: Refused
  INTERNAL: Our fault
checks:
  in_range: {holds: The score is from 0 to 100., fails: The score is out of range.}
  reachable: {holds: The lead can be written to., fails: The lead cannot be written to.}
  figures_on_record: {holds: Every figure is in our records., fails: A figure is not in our records.}
  has_link: {holds: Each message has one link., fails: A message does not have exactly one link.}
  short_subject: {holds: The subject is short enough., fails: The subject may be cut off.}
refusals:
  NOT_FAILED: This run has not failed.
