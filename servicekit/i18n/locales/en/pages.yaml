name: "{brand.name}"
heading: Your conversation
language: Language
tools: Conversation options
skip: Skip to the current question
question: Current question
working: Working on it
start_again: Start a new conversation

start:
  title: Get insured by having a conversation
  lead: Say what you want to cover, in your own words. You’ll see the price before we ask who you are.
  ask: What would you like to insure?
  placeholder: What, when, and what it’s worth
  go: See my price
  covers: Or start with one of these
  example: "Like “{example}”"
  market: "{country} residents. Prices in {currency}."
  other_market: "Change to {country}"
  how: How it works
  tell:
    title: See your price.
    text: No name, email or phone number is needed.
  verify:
    title: If you like it, tell us who you are.
    text: We’ll text a code to your mobile phone.
  confirm:
    title: Check and confirm.
    text: Nothing is submitted until you say so.
  automated: You’ll be talking to an automated assistant. You can ask for a person at any time.

stages:
  IDENTITY: About you
  PROFILING: Your needs
  RECOMMENDATION: Your price
  APPLICATION: Apply
  SUBMITTED: Application submitted
  HANDOFF: With our team
  DECLINED: Conversation ended
  WITHDRAWN: Conversation ended
  REFERRED: With a manager for review
  CANCELLED: Cover cancelled

progress:
  label: Progress
  done: (done)
  topic: "{topic} ({number} of {count})"

speakers:
  customer: "You:"
  assistant: "Assistant:"
  agent: "{brand.name} agent"
  system: "Notice:"

composer:
  label: Your message
  placeholder: Type a message
  send: Send
  news: Latest message
  offline: Connection lost. Reconnecting… What you typed is still here.

actions:
  BACK: Go back
  PERSON: Talk to a person
  STOP: Stop
  RETRY: Try again
  KEEP: Keep my cover

form:
  continue: Continue
  optional: (optional)
  choose: Choose…
  row: "{number} of {count}"
  date_example: For example, {day}.
  add_row: Add another
  remove_row: Remove
  problem: There is a problem
  error: "Error:"

notices:
  moved_on:
    title: The conversation has moved on
    text: Your answer was to an earlier question, so we haven’t used it. Check the latest message, then answer again.
  too_many:
    title: Too many tries for now
    text: Wait a few minutes, then try again.
  session_full:
    title: This conversation is too long to go on
    text: You can still stop here. To carry on, start a new conversation.
  not_sent:
    title: That didn’t go through
    text: What you typed is still here. Try again in a moment.

identity:
  document: Add an ID document (optional)

code:
  check: Verify
  demo: This is a demo, so no text reaches your phone.
  inbox: Find your code in the demo inbox (opens in a new tab)

offer:
  best: Best match
  accepted: Your choice
  also_refused: Plans that don’t fit, and why
  ineligible: Not available
  estimate: Estimate, until you’re verified
  previous: "Previous price: {price}"
  cover: What’s covered
  why: Why it suits you
  why_not: Why we can’t offer it
  choose: Choose this plan
  selected: Selected
  notes: Good to know
  shared: With every option
  referred: A manager reviews this before it’s submitted.
  choose_named: Choose {name}
  CHANGE: Change something
  DECLINE: No, thanks

parties:
  others: Add other people

stop:
  yes: Yes, stop
  no: No, keep going

waiting:
  agent: Our team replies here. You can keep writing, or come back later.
  retrying: I’m trying again by myself. You can wait here, or come back later.
  joined: You’re talking with our team.
  approval: Waiting for a manager’s answer.
  refresh: Check for replies

ending:
  title: Application submitted
  ISSUED: Policy issued
  DECLINED: Application declined
  pay: Pay the insurer
  document: The insurer’s document
  reference: Your reference
  summary: Download summary (PDF)
  reopen: Get a fresh price
  withdraw: Cancel this cover
  cancelled: Cover cancelled
  refund: Your refund

transcript:
  title: The whole conversation
  earlier: Read earlier messages
  later: Later messages

link:
  open: Save link
  title: Come back whenever you like
  lead: This link opens your conversation where you left it, on any device, until {day}.
  label: Your link
  private: Keep it to yourself. Anyone who has it can read the conversation and answer as you.
  copy: Copy link
  copied: Link copied.
  back: Back to the conversation

trouble:
  retry: Try again
  link_expired:
    title: This link has expired
    text: Links stop working after a while, to keep your details safe, or when a newer one is sent to you. Any application that you submitted is not affected.
  deleted:
    title: This conversation has been deleted
    text: We delete conversations that have been quiet for a while, and any that we are asked to, so that your details aren’t kept for longer than needed. Any application that you submitted is not affected.
  no_link:
    title: We can’t open this conversation
    text: Open it from the link that you saved or were sent, and check that you have the whole link. Your browser needs to allow cookies.
  not_found:
    title: Page not found
    text: If you typed or pasted the address, check that it is complete.
  refused:
    title: We couldn’t accept that
    text: Nothing has changed. Load the page again and have another try.
  too_large:
    title: That was too long to send
    text: Nothing has changed. Try again with something shorter.
  too_many:
    title: Too many tries for now
    text: Wait a few minutes, then try again.
  unavailable:
    title: Sorry, something went wrong on our side
    text: The answers that you have already given are saved. Try again in a moment.
