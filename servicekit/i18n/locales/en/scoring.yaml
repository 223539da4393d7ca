factors:
  reached_identity: Started a conversation
  reached_profiling: Was verified
  reached_recommendation: Was given a price
  reached_application: Chose an offer
  declined: Turned the offers down
  intent: Intent, as rated by the lead's source
  intent_unknown: Intent not known
  email: Has an email address
  phone: Has a phone number
  consent: Agreed to marketing
  company: Company is known
next_actions:
  invite_back: Invite them back to finish
  offer_quote: Offer a quote now
  nurture: Keep in touch, gently
  find_address: Find an email address
  leave_be: Send nothing, since they have not agreed to marketing
