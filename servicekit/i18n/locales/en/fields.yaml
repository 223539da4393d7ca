full_name:
  label: Full name
  noun: full name
  hint: As it is on your ID.
  why: The policy is issued in your name, so it has to match your ID.
email:
  label: Email address
  noun: email address
  why: It's how we reach you about your application. We send offers only if you agree to them.
phone:
  label: Mobile number
  noun: mobile number
  hint: We'll text a code to it.
  why: I text a code to it, to check that it's really you.
date_of_birth:
  label: Date of birth
  noun: date of birth
  why: It's part of verifying you, and your age can change the price.
id_document_type:
  label: ID document
  PASSPORT: Passport
  DRIVER_LICENSE: Driver's license
  NATIONAL_ID: National ID
id_document_number:
  label: Document number
  hint: It's checked only if the code doesn't work.

# A consent is stored with its label, word for word.
consent_processing:
  label: "I agree that {brand.company} may use my details to verify me, give me a price and handle my application."
  short: Use of my details
  why: The law lets us use your details only with your consent.
consent_partner_lookup:
  label: "{brand.company} may share my details with its retail partner, to find things that I have bought."
  short: Partner lookup
consent_marketing:
  label: "{brand.company} may send me offers and reminders."
  short: Offers and reminders
consent_unique_id:
  label: "I agree that {brand.company} may process my ID number to verify me."
  short: Use of my ID number
  hint: Needed only if you give a document.
consent_overseas_transfer:
  label: "{brand.company} may send my messages to a language model abroad ({recipients}), to understand and answer them."
  short: Language model abroad
  hint: Your name and contact details are taken out first. You can apply just the same without this.
  openai: OpenAI
  anthropic: Anthropic
  google: Google
  bedrock: Amazon Web Services

code:
  label: Six-digit code
resend:
  label: Send a new code
objective:
  label: What to insure
purchase:
  label: Your purchases
topic:
  label: What to change
none:
  yet: details to come
  label: "{list}: none"
  value: None
decision:
  label: Your decision
  ACCEPT: Choose this cover
  CHANGE: Change my details
  DECLINE: No, thank you
recommendation_id:
  label: Cover
only_me:
  label: Just me
parties:
  label: Other people
applicant_insured:
  label: I am covered too
role:
  label: Role
  INSURED: Insured
  PAYER: Payer
confirmed:
  label: Confirm and submit
  referred: Confirm and send for review
change:
  label: Change something
  NEEDS: Change what's insured
  PARTIES: Change the people
  PAYER: Change who pays
  ANSWERS: Change my answers
resolution:
  label: Resolution
  VERIFIED: I have verified the customer
  CONTINUE: Go on from where it stopped
  END: End the session
note:
  label: Note
  hint: Only staff see it.
