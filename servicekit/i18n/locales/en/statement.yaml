section:
  rules: Rules that did not pass
  offer: The offer
  people: People
  needs: What is insured
  answers: Answers
  lookups: What outside records say
  working: How the premium was worked out
  withdrawal: The request
  refund_working: How the refund was worked out
role:
  POLICYHOLDER: Policyholder
  INSURED: Insured
  PAYER: Payer
premium:
  PER_TRIP: Premium for the trip
  MONTHLY: Monthly premium
  ANNUAL: Annual premium
  ONE_TIME: Premium, paid once
product_code: Product
product_version: Version
tier: Tier
reference: Reference
applied: Applied on
requested: Asked to withdraw on
claim_made: A claim was made
actual: Found
limit: Limit
none: None
