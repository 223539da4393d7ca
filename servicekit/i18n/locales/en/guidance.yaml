# What a prompt needs, said after a message that could not be used.
with_example: "To go on, I need an answer for ‘{label}’. You could write something like “{example}”."
without_example: "To go on, I need an answer for ‘{label}’. You can give it in the form, or ask for a person."
such_as: "{question} You could write something like “{example}”."
yes_or_no: I need a yes or a no to go on.
waits:
  IDENTITY_INFO: You can fill in the form, or ask for a person.
  OTP_CODE: I need the six-digit code to go on.
  NEEDS: To go on, I need to know what you'd like to insure. Name it, or choose one below.
  CHANGE: Tell me which detail to change and what it should be, or say that nothing changes.
  DECISION: You can choose an offer, tell me what to change, or ask what is covered.
  PARTIES: >-
    I need the name and date of birth of each other person. You could write something like
    “Ann Lee, born May 14, 1990”.
  ANSWERS: Tell me which answer to change, or say that nothing changes.
  CONFIRM: You can confirm your application, tell me what to change, or ask what is covered.
  CONFIRM_STOP: I need a yes or a no to go on.
  APPROVAL: While you wait, you can ask what is covered, correct a detail or stop.
  AGENT: A person will answer you here.
  WITHDRAWAL: I need a yes or a no to go on.

# By sense, for a field whose product gives no example.
examples:
  person_name: Ann Lee
  email: ann@example.com
  address: 12 Elm St, Boston, MA 02134
  destinations: Japan

# Replies to tap.
replies:
  affirm: "Yes"
  deny: "No"
  agree: Yes, I agree
  confirm: Yes, I confirm
  no_change: Nothing to change
