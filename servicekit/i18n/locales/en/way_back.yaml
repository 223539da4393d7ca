# In the conversation, on being asked for a link.
answer:
  SENT: Your answers are saved, and I've texted you a link that opens this conversation on any device.
  JUST_SENT: Your answers are saved. I texted you a link a moment ago, so it should be with you shortly.
  UNVERIFIED: Your answers are saved. I can't text you a link yet, as I only text a number once it's verified.
  NO_ADDRESS: Your answers are saved. I can't text you a link, as I don't have a verified mobile number for you.
  LIMITED: Your answers are saved. I can't send any more texts for now, but a link from an earlier one still works.
  REFUSED: Your answers are saved, but I couldn't text your number.
  UNAVAILABLE: Your answers are saved, but I can't send texts just now.
  IN_DOUBT: Your answers are saved. I tried to text you a link, but I can't tell whether it went.
  instead: In this browser, our start page will bring you back here. For another device, choose “{button}” at the top of this page.

code_undelivered: The text with your code didn't reach your number. If the number is wrong, tell me the right one. Or else ask for a new code, or for a person.

text:
  asked: "Here's the link to your conversation. Don't share it. {link}"
  recovered: "You asked for your link. Don't share it.\n{links}"
  conversation: "Your conversation of {day}: {link}"
  SUBMITTED: "Your application of {day}: {link}"
  CANCELLED: "Your cancelled application of {day}: {link}"

continue:
  title: Welcome back
  text: You have a conversation with us in this browser.
  go: Continue it
  forget: Forget it on this device

recover:
  question: Already started, or bought cover?
  open: Get your link by text
  title: Get your link by text
  lead: Give the mobile number and date of birth that you were verified with. We’ll text you a link to your conversation, or to your summary and cancellation.
  market: Country of your mobile number
  send: Text me my link
  sent:
    title: Check your texts
    lead: If those details match a verified customer, a text with the link is on its way to {phone}.
    why: To keep everyone’s details private, we don’t say whether they match.
    none: No text after a few minutes?
    details: Check the number and the date of birth.
    unverified: We can only find you if you entered a code that we texted to that number, or came to us already verified. If you bought cover, the link in your confirmation email works too.
    limit: We send a number five of these in half an hour at most.
    again: Try again
    inbox: Find it in the demo inbox (opens in a new tab)
  later: If you lose it, and have verified your mobile number, we can text you a new one.
