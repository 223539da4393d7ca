research:
  source:
    SESSION_IDLE: "{name} started a conversation and left it unfinished."
    SESSION_DECLINED: "{name} was given a price and turned it down."
    API: "{name} was sent to us by another system."
    IMPORT: "{name} came from an imported file."
  company: "Their company is given as {value}."
  industry: "Their industry is given as {value}."
  quoted: "On {day} they were quoted {product} at {price}."
  insight:
    IDENTITY: They stopped before being verified, perhaps because the code did not arrive.
    PROFILING: They stopped before getting a price, perhaps lacking a detail such as a date or a cost.
    RECOMMENDATION: They stopped on seeing the price, and may be comparing it.
    APPLICATION: They chose an offer and stopped short of sending it, so they may only have been interrupted.
    SUBMITTED: They have since applied.
    DECLINED: The price or the cover may not have suited them.
    UNKNOWN: Nothing on record says what they want to insure, so ask and do not pitch.
  competitors: None is on record. They may be offered similar cover by a retailer, a card issuer or an insurer that they already use.
  risks:
    no_consent: They have not agreed to marketing, so nothing will be sent even if it is approved.
    declined: They have already said no once.
    price_may_change: A quote is held for a day at most, so the price may differ when they return.
    no_quote: They have had no price, and may not be eligible.
    unchecked_details: Nobody has verified their details.

# 0 and 1 are two wordings of the same thing, which redrafts take in turn.
draft:
  greeting: {plain: "Hello {name},", formal: "Dear {name},"}
  closing: {plain: "If you have a question, just reply to this email.", formal: "Please reply to this email with any questions. Thank you for your time."}
  subject:
    quoted: {0: "Your {product} quote", 1: "Still thinking about {product}?"}
    unfinished: {0: Finish getting your insurance quote, 1: Your insurance quote is where you left it}
    new: {0: An exact insurance price by conversation, 1: Would you like an insurance quote?}
  opening:
    quoted:
      0: "You asked us about {product} and haven't applied. Your answers are saved, so you can finish whenever you like."
      1: "In case it's still useful, we've kept your answers for {product}."
    declined:
      0: "You decided against {product}, which is fine. If your plans have changed, your answers are saved."
      1: "{product} wasn't for you last time. If you'd like another look, you can change the details and see a new price."
    unfinished:
      0: You started getting a quote with us and didn't reach a price. What you told us is saved.
      1: In case it's still useful, you can carry on with your quote from where you stopped.
    new:
      0: "Whether it's for {on_sale}, we can give you an exact insurance price."
      1: "If you have {on_sale} in mind, we can tell you exactly what cover would cost."
  how: You describe what you need in your own words, and can ask for a person at any point. Nothing is bought until you confirm it.
  price: "On {day} the price was {price}. We work it out afresh when you return, so it may have changed."
  call:
    resume: "Pick up where you left off:\n{link}"
    start: "Get your price:\n{link}"
  reminder:
    subject: Any questions about your cover?
    text: We wrote a few days ago about insurance. If anything was unclear, a person will be glad to help.
  last:
    subject: A last note about insurance
    text: This is the last of these reminders. If you no longer need cover, there's nothing that you need to do.
  whatsapp:
    quoted:
      0: "Hello {name}, your answers for {product} are saved. See today's price here:"
      1: "Hello {name}, would you like another look at {product}? Today's price is here:"
    unfinished:
      0: "Hello {name}, you can finish getting your insurance quote here:"
      1: "Hello {name}, your insurance quote is where you left it:"
    new:
      0: "Hello {name}, you can get an exact insurance price here:"
      1: "Hello {name}, would you like an insurance quote? Start here:"

# A `cue` or an `undo` is a regular expression that finds a wish, or its opposite, in a manager's note.
wishes:
  shorter:
    cue: \b(shorte[rn]|brief(er)?|concise|trim|too\ (long|wordy)|(it|this)\ short)\b
    undo: \b(longer|more\ detail|too\ (short|brief)|(not|don.?t)\ (\w+\ ){0,3}(shorte[rn]|trim))
    done: It is shorter, as a note asked.
  formal:
    cue: \b(formal|professional|politer?)\b|too\ (casual|informal|chatty)
    undo: \b(less|too|not|don.?t)\ (\w+\ ){0,3}formal\b|\b(friendlier|more\ (casual|friendly))\b
    done: Its tone is formal, as a note asked.
  no_price:
    cue: \b(no|not|don.?t|without|remove|drop|omit|(leave|take)\ out)\ (\w+\ ){0,2}(price|premium|amount)s?\b
    undo: \b(price|premium)\ back\b|(?<!not\ )(?<!n.t\ )\b(keep|restore|include|add)\ the\ (price|premium)\b|(not|n.t)\ (remove|drop|omit)\ the\ price
    done: It gives no price, as a note asked.
  no_follow_ups:
    cue: \b(no|not|don.?t|without|remove|drop|omit)\ (\w+\ ){0,2}(follow.?ups?|reminders?|sequence)\b|\b(one|single)\ e?-?mail\b
    undo: \b(follow.?ups|reminders)\ back\b|((?<!not\ )(?<!n.t\ )\b(keep|restore|add)|(not|n.t)\ (remove|drop))\ (the\ )?(follow.?ups|reminders)\b
    done: It has no follow-ups, as a note asked.
# What a note wants done with words in quotes, for which “” stands.
quotes:
  add: \b(add|say|include|mention|write|tell\ them)\b[^“]*“”
  remove: \b(remove|delete|drop|cut|without|not|don.?t|never|instead\ of|(leave|take)\ out)\b[^“]*“”

remarks:
  built_in: The built-in writer made this from the records.
  by_model: A model wrote the first paragraph. The rest is from the records.
  added: The words that a note put in quotes have been added.
  limits: >-
    With no model, a note can ask for a shorter or more formal draft, for no price or for no
    follow-ups, or say to add a sentence in quotes. For anything else, edit the draft.

off_sale: What they were offered is no longer on sale, so nothing more is sent.

report:
  scored: "They scored {score} of 100. Next action: {action}."
  EMAIL: {APPROVED: The email was approved., REJECTED: The email was rejected.}
  WHATSAPP: {APPROVED: The WhatsApp message was approved., REJECTED: The WhatsApp message was rejected.}
