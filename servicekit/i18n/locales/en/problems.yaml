# What is wrong with an answer. None of these repeats the customer's own text.
required: This is needed to go on.
unknown_field: This question has no such field.
empty: Write something first.
too_long: "Use at most {limit} characters."
too_many: "Give at most {limit}."
too_few: "Give at least {limit}."
too_exact:
  one: "Use at most {count} decimal place."
  other: "Use at most {count} decimal places."
wrong_zip: That ZIP code and state don't go together. Check both.
no_choices: None of the choices goes with your other answers.
single_name: Enter the first and last name, or tick that this is the whole name.
out_of_range: "Enter a number from {least} to {most}."
out_of_order: "{later} ({last}) can't be before {earlier} ({first})."
in_the_future: The date can't be in the future.
too_long_ago: That is too long ago. Check the year.
other_currency: "Give the amount in {currency}."
ambiguous: "That could be {candidates}. Enter it in full."
other_objective: This doesn't belong with what is being insured.
consent_needed: We need this consent to go on.
consent_for_document: Tick this to use an ID document, or leave the document blank.
only_me_and_others: Choose just yourself, or name other people, but not both.
no_parties: Name the other people, or choose just yourself.
nobody_insured: At least one person has to be insured.
confirmed_and_changed: Either confirm or change something, but not both.
acknowledgement_needed: Tick this to go on. If anything is unclear, ask me or ask for a person.
list_or_none: Add at least one, or tick that there are none.
none_and_listed: Either tick this or fill in the list, but not both.
nothing_to_retry: Nothing has failed, so there is nothing to try again.
agent_has_it: A person has this conversation now. Write to them to change anything.

unfit:
  TEXT: Enter some text.
  INTEGER: Enter a whole number.
  DECIMAL: Enter a number, such as 6.5.
  ADDRESS: Enter the street, city, state and ZIP code, such as 12 Elm St, Boston, MA 02134.
  BOOLEAN: Answer yes or no.
  DATE: Enter a real date, such as 2027-03-03.
  MONEY: "Enter an amount in {currency}, above zero."
  CHOICE: "Choose one of: {choices}."
  COUNTRIES: Enter one or more countries, such as Japan or JP.
  RECORDS: Give a list of entries.
  EMAIL: Enter an email address, such as name@example.com.
  PHONE: Enter a whole mobile number, with its country code if it's from abroad.
  CODE: Enter the six digits from the text message.
  PERSON_NAME: Enter a name of up to 100 characters.
  BIRTH_DATE: Enter a date of birth, such as 1992-06-15.
  IMEI: "That isn't a valid IMEI. It has 15 digits, and dialing *#06# shows it."
  VIN: A VIN has 17 letters and digits, and never an I, O or Q.
  DOCUMENT: Enter the number as it is on the document, in 4 to 30 letters and digits.
  RESIDENT_NUMBER: Enter the 13 digits of a resident registration number.
  NOTE: Write up to 4,000 characters of text.
