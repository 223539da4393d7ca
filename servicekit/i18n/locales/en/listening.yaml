unchanged: "That's what I have already, so nothing changes:"
new_value: "{label}: what should it be?"
who_changes: >-
  I wasn't sure about that, so everyone's details are as they were. To correct something, say whose it
  is, as in "Ann was born on May 4, 1990". To take someone off, say "remove" and their name.
age_noted: >-
  You mentioned someone aged {age}. Age can change the price and who can be covered, so if they're
  to be insured I'll need their date of birth. Until then, no price takes their age into account.
end_of_scale: "{label}: it's already {value}, and there's no further step that way."
one_vehicle: A policy covers one car, so I've left this one as it is. Another car needs a quote of its own.
which_record: >-
  {label}: I wasn't sure which one you meant, so nothing has changed. I have: {listed}. Please say it
  again with what tells it from the others.
any_other: 'And has there been any other kind? These all count: {kinds}. Say what and when, or "none".'
unusual: "{label}: that's an unusual figure, so let me check."
unused: 'I wasn''t sure what to do with "{words}", so that part hasn''t changed anything.'
declaration_unclear: "I don't want to decide this one for you. {hint}"
accept_plainly: I haven't gone ahead yet. When you're ready, say "I accept", or choose an offer.
whole_name: "I need more than a first name for {names}: the full name, as on an ID. If it's the only name, put it in the form."
this_offer: "Do you mean {offer}? Say yes, or choose another."
