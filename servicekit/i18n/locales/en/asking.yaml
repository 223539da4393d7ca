# Asking for a product's own fields.
rest_of_address: "So far I have {begun}. I still need the {parts}."
address:
  street: street address
  city: city
  postal_code: ZIP code
  hint: With the city, state and ZIP code.
more_records: "{label}: I need at least {least}. Tell me about the next one."
misfit: "I've left out ‘{label}: {value}’, since it doesn't go with your answer to ‘{cause}’."
doubt: "What you say about ‘{label}’ doesn't go with what I have for ‘{cause}’, so let me check."
only_if: "Only if ‘{label}’ is {values}."
single_name: This is the whole name
taken_off: "I've taken {names} off the application."
others_taken_off: I've taken everyone else off the application, so it covers only you.
put_back: Put them back
covers:
  available: "Optional extras, if you want them: {covers}."
  add: "Add {cover}"
  remove: "Remove {cover}"
