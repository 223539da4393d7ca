# What the transcript shows a person saying when they press a button.
ACCEPT: I'll take it
CHOOSE: "I'll take {offer}"
CHANGE: I'd like to change something
DECLINE: No, thank you
RESEND: Send a new code
ONLY_ME: Just me
REJECT: That's not right
WITHDRAW: Yes, stop
CARRY_ON: No, keep going
NOTHING: Nothing to add
STOP: Stop
PERSON: I'd like to talk to a person
BACK: Go back
REPEAT: Say that again
START_OVER: Start over
RETRY: Try again
PRICE_FIRST: Show me a price first
RETURN: Go back to the assistant
CORRECT: Correct something
AS_IT_IS: Send it again as it is
