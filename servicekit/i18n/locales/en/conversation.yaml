greeting: >-
  Hello! I'm {brand.name}'s automated assistant. I can get you an exact price and send in your
  application. Write in your own words, and ask for a person whenever you like.
understood: "Here's what I understood:"
replaces: "{new} (was {old})"
written: "{text}"
proposal: "Have I got this right?\n{rows}\nI'll use it only if you say yes."
proposal_dropped: Then I'll leave that out.
length_noted:
  one: "Noted: one day."
  other: "Noted: {count} days."
not_taken: "I couldn't use that. {problem}"
not_changed: "{problem} I've kept what you told me before."
number_hidden: >-
  I've hidden a number that looked like an ID or card number, and haven't kept it. If I need an ID
  number, I'll give you a field for it.
consent_needed: >-
  I understand. Without that consent I can't give you a price. You can say "stop" to end here.
customer_only: Only the customer can give this answer.
say_it_plainly: For this one I need a plain yes or no. If it isn't that simple, ask for a person.
change_or_decline: No problem. Tell me what to change, or say "no thanks" to end here.
no_marketing: We won't send you offers or reminders, only messages about your own application.
no_orders: I can't change the rules or set a price. Prices come from the insurer's rates.
which_offer: There's more than one, so tell me which.
who_else: Tell me the name and date of birth of each other person, and whether they're insured or pay.
what_is_wrong: I haven't sent anything just now. If something is wrong, tell me and I'll put it right.
say_the_change: Tell me what it should be, and I'll change it.
nothing_before: There's no earlier step to go back to. You can correct anything by telling me.
started_over: Let's start again.
welcome_back: Welcome back. Let's pick up where you left off.
verified: Thank you, you're verified.
verify_again: Your details have changed, so I need to check again that it's you.
already_sent: Your application had already been sent and may have arrived, so I can't take it back here.
purchases: "Our partner has these purchases of yours:"
not_offered: "{name} isn't available. {why}"
refused: "Thank you for telling me. {why}"
conflict: "{why}"
too_young: "You have to be {age} or older to apply. A parent or guardian can apply in their own name."
listed_once: Someone was named twice, so I've listed them once. You don't need to add yourself.
tier: "{product} ({tier})"
all_tiers: "Whichever you choose:"
you: You
unnamed: someone not yet named
person: "{name}, born {born}"

estimate: This is an estimate until you're verified. If the price changes then, you'll see it before you apply.

age:
  label: Your age
  question: How old are you?
  example: "34"
  why: The price depends on your age. I only need your date of birth if you decide to apply.
  differs: "Your date of birth makes you {age}, and the estimate was for {told}. If the date is wrong, tell me the right one."

what_if:
  changed: "With that change it would be {new}. As it stands, it is {old}."
  same: "With that change it would still be {new}."

price_first:
  agreed: Of course. I'll only ask who you are if you like the price.
  on_its_way: You'll have your price before you apply, and it commits you to nothing.
  already_priced: You have your price. To apply for it I need to know who you are, and nothing is sent until you confirm.
  not_now: I need to finish checking who you are before I can give you a price.
  needs_record: This price depends on your records, and I can only look those up once I know who you are.

ask:
  identity_after_price: >-
    To apply, what are your full name, email address, mobile number and date of birth?
  identity: To start, what are your full name, email address, mobile number and date of birth?
  more_details: "I still need your {missing}."
  changed_details: Check your details, and tell me what to change.
  consent: "One more thing before I go on. Do you agree to this?\n“{consent}”"
  other_phone: >-
    I couldn't text that number. Which mobile number should I use? I can't text landlines, or mobiles
    in most other countries. If you have no other number, ask for a person.
  code: "Enter the six-digit code that I texted to the number ending in {ending}."
  new_code: "I've texted a new code to the number ending in {ending}. Enter that one."
  code_limited: >-
    I can't text the number ending in {ending} just yet, since too many codes have been asked for.
    Enter the last code from this conversation if you have one, try again in half an hour, or ask for a person.
  document: >-
    Let's try another way. Enter the details of an ID document in the form. For your safety, don't
    type the number as a message. If you have no document, ask for a person.
  objective: What would you like to insure? Tell me a little about it, or choose below.
  objective_or_purchase: Would you like to insure one of these, or something else?
  change: What would you like to change?
  change_topic: What would you like to change? If it's all right, say so and we'll go on.
  about: "{record}: {question}"
  label: "{label}?"
  birth_date_again: What is your date of birth?
  payer: Will you pay for it yourself? If someone else will, tell me their name and date of birth.
  exact_day: "{label}: I have {vague}, and need the exact day. Which day is it?"
  closer_month: >-
    {record}: the quote depends on how long ago it was, and would not be the same for all of those
    days. In which month was it? Your best guess will do.
  closer_day: >-
    {record}: the quote changes partway through those days.
    On which day was it? Your best guess will do.
  decision: Would you like this cover?
  choice: Which would you like?
  only_me: Is it just for you? If anyone else is covered or is paying, tell me who.
  others:
    one: Who else is covered? Tell me their name and date of birth.
    other: "Who are the other {count} people? Tell me each one's name and date of birth."
  birth_date_of: "What is {name}'s date of birth?"
  name_of: What is the other person's full name?
  people_again: Who should be covered, and who pays?
  answers_again: Which answer would you like to change?
  confirm: >-
    Is everything right, and shall I submit your application? By confirming, you acknowledge the
    notices above and give any consent that they ask for.
  confirm_referred: >-
    Is everything right, and shall I send your application to a manager, and submit it if they approve?
    By confirming, you acknowledge the notices above and give any consent that they ask for.
  acknowledge: "Do you also agree with this? A yes answers both.\n“{statement}”"
  stop: Do you want to stop? Nothing will be submitted, and this conversation will end.
  stop_after_sending: >-
    Do you want to stop? I'll withdraw your application, unless it may already have reached the insurer.

doubts:
  CANDIDATES: "{label}: did you mean {candidates}?"
  AMBIGUOUS: "{label}: I wasn't sure what you meant. Could you put it another way?"
  OTHER_CURRENCY: "{label}: I don't convert currencies, so please give the amount in this one: {currency}."
  IMPOSSIBLE: "{label}: that doesn't look possible. Could you check it?"

code:
  CODE_WRONG:
    one: That code isn't right. You have one try left.
    other: "That code isn't right. You have {count} tries left."
  CODE_EXPIRED: That code has expired.
  OTP_FAILED: That code isn't right either, and it was the last try.
  unchecked: Sorry, I couldn't check that code. It didn't count as a try.
  none_needed: You don't need a code just now.

price:
  PER_TRIP: "{amount} for the trip"
  MONTHLY: "{amount} a month"
  ANNUAL: "{amount} a year"
  ONE_TIME: "{amount}, paid once"

off_sale:
  objective: I'm sorry. That cover is no longer on sale, so I can't give you a price for it.
  quote_ended: >-
    I'm sorry. Your quote is no longer valid, and that cover is no longer on sale, so I can't price it
    again.
  choice: I'm sorry. The cover that you chose is no longer on sale, so I can't price it again. This is what remains.
  unchanged: >-
    This cover is no longer on sale, so I can't price a change, and haven't made it. Your quote stands
    until it expires. Go on with it only if its details are right.
  everything: We have no cover on sale at the moment. You can come back later, or stop here.

repriced:
  verified:
    changed: "On your exact date of birth and any records, the price is {new}. The estimate was {old}."
    same: "With your details checked, the price stays at {new}."
  revised:
    changed: "That changes the price from {old} to {new}."
    same: "The price stays at {new}."
  renewed:
    changed: "Your quote had expired, so I priced it again. It was {old}, and is now {new}."
    same: "Your quote had expired, so I priced it again. It was {old}, and still is."

lookups:
  heading: "I've checked the records:"
  done: Done

referral:
  ahead: "A manager would have to approve it. {why}"
  sent: >-
    Your application is with a manager, and you aren't covered yet. Their answer will appear here.
    Meanwhile you can ask a question, correct something or stop.
  waiting: Your application is still with a manager. Their answer will appear here.
  APPROVED: Good news. A manager has approved your application.
  REJECTED: I'm sorry. A manager has reviewed your application, and we can't accept it.
  CHANGES_REQUESTED: A manager has reviewed your application, and asks for a change.
  note: "They wrote:\n“{note}”"
  how_to_answer: You can change a detail, write an answer for the manager, or send it again as it is.
  answer_kept: Thank you. The manager will see that when you send your application again.
  because: "Why it needed their review: {why}"

summary:
  heading: Check your application
  product: Cover
  price: Price
  held_until: "This price is held until {time}."
  time_pattern: "MMMM d, y 'at' h:mm a zzzz"

aside:
  LANGUAGE: I'll go on in English.
  IS_BOT: I'm an automated assistant, not a person. Ask for a person at any time and one will join.
  SMALL_TALK: I'm here whenever you're ready.
  OFF_TOPIC: >-
    I can't answer that one. I can only help with insurance: your application, and what the policy
    covers. For advice or anything else, ask for a person.
  WHY: "{why}"

why:
  IDENTITY_INFO: An insurer has to know who it covers. I use your details to verify you and to price the cover.
  OTP_CODE: The code shows that the phone is yours, so that nobody else can apply in your name.
  NEEDS: It decides which products suit you and what they cost.
  DECISION: Nothing is bought yet. Choosing an offer only starts the application, and you'll check it all first.
  PARTIES: Everyone covered is named on the policy, and their ages can change the price.
  ANSWERS: The insurer needs these answers to accept the application.
  CONFIRM: Only you can confirm your application, and I send nothing until you do.
  APPROVAL: Some applications are decided by a person, not automatically, and yours is one of them.
  CONFIRM_STOP: Stopping ends this conversation for good, so I check first.

handoff:
  IDENTITY_FAILED: I couldn't verify you, so I've asked a person to help. You can write to them here.
  NO_ELIGIBLE_PRODUCT: >-
    I can't offer you cover for this. That was an automated decision, so I've asked a person to
    review it. You can write to them here.
  correctable: >-
    I can't offer you cover for this. If I have a detail wrong, tell me the right one and I'll try again.
    That was an automated decision, so I've also asked a person to review it. You can write to them here.
  NEEDS_INCOMPLETE: I'm having trouble understanding, so I've asked a person to help. You can write to them here.
  PARTIES_INCOMPLETE: I couldn't work out who is covered, so I've asked a person to help. You can write to them here.
  ANSWERS_INCOMPLETE: I couldn't get these answers down, so I've asked a person to help. You can write to them here.
  SUMMARY_REJECTED: Something still isn't right, so I've asked a person to help. You can write to them here.
  CUSTOMER_REQUEST: Of course. I've asked a person to join. You can write to them here.
  ERROR: >-
    Something went wrong on our side. All that you've told me is saved, and I've asked a person to
    help. You can write to them here.
  retrying: >-
    One of our systems isn't answering. Your answer is saved, and I'll keep trying by myself, so you can
    wait here or come back later. I've also told our team, and you can write to them here.
  waiting: A person will answer you here.
  back: You're back with the automated assistant.

ending:
  SUBMITTED: >-
    Your application is submitted. Your reference is {reference}. You can download a PDF summary on this
    page. We're sending you a confirmation, with a link to come back by if you want to cancel.
  REJECTED: Nothing has been submitted, and you have nothing to pay.
  DECLINED: That's fine. Nothing has been submitted. Thank you for your time.
  WITHDRAWN: This conversation has ended, and nothing has been submitted.
