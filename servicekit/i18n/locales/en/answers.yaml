# Answers to a shopper's questions. A product's own `answers` replace payment, documents,
# other_cover and privacy.
clause: "{product}, under “{title}”, says:\n“{text}”"
covered: "Covered: {subjects}."
excluded: "Not covered: {subjects}."
likely_clause: I'm not certain that this clause answers your question. If it doesn't, ask for a person.
unsure: >-
  I can't find a clause that plainly answers that, and won't guess. The nearest is {titles}. You can
  read that, ask for the full wording, or ask for a person.
passed_on: >-
  I can't find that in the policy wording, and won't guess. I've passed your question to a person,
  who will answer here. We can carry on meanwhile.
overview: "{product} covers:\n{cover}\nLimits and exclusions apply. Ask about anything in particular, or for the full wording."
which_product: That depends on the plan, so tell me first what you'd like to insure.
on_sale: "On sale here: {products}. We don't sell any other cover."
one_at_a_time: >-
  I can't add anything else to this application, so it stays as it is. For another of those, start a
  new conversation once this one is done.
two_things: >-
  An application covers one thing, so let's take them one after the other. When the first is done,
  start a new conversation for the second.
claim: A claim is made to the insurer, so I can't take one here.
field: "{label}: {text}"
billing:
  PER_TRIP: You pay once for the trip, and not in installments.
  ONE_TIME: You pay once, in full, and not in installments.
  MONTHLY: You pay monthly.
  ANNUAL: You pay once for the year, and not monthly.
payment: Nothing is charged here. The insurer arranges payment with you once it has accepted your application.
payment_after_sale: Nothing is charged here. The insurer collects the payment, and tells you how and when to pay.
price: "{product} is {price}."
price_to_come: >-
  The price comes from the insurer's rates and your answers. I'll give you the exact figure as soon as
  I have them, and it commits you to nothing.
price_basis: >-
  That is the whole price, for everyone on the application. It comes from the insurer's rates and your
  answers, and if one of them changes it I'll tell you. For prices in the future, ask for a person.
no_discount: I can't discount a price. Fixed rules set it, from your details and the coverage you choose.
cheaper_by: "You can lower it by changing these: {labels}."
change_or_decline: Tell me what to change, or say "no thanks" to end here.
other_cover: >-
  I can't compare other policies or match their prices, since fixed rules set ours. Cover that you
  already have may overlap with this, so check its limits, deductible and exclusions against ours.
no_advice: I can't advise you on what to choose, but I can give you the facts. For advice, ask for a person.
documents: >-
  Once your application is submitted, you can download a PDF summary on this page. The policy itself
  comes from the insurer.
reference: "Your reference is {reference}."
privacy: >-
  Your details are used to verify you, price the cover and apply to the insurer. You get marketing only
  if you agree to it. To see or erase what we hold, ask for a person.
process: >-
  I ask what I need for a price, you choose an offer, and then you check a summary. It takes a few
  minutes. Until you confirm that summary you can change anything, and nothing is bought or sent.
  Then the insurer decides.
submitted: "Your application has gone to the insurer, which issues the policy. Your reference is {reference}."
think: Take your time. Nothing is bought, and your answers are saved, so come back to this page whenever you're ready.
ask:
  wording: Show me the full wording
  person: Talk to a person
  claim: How do I make a claim?
