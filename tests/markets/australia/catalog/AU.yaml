# Sample data, and not legal advice.

market_rules: AU
disclosures:
  cooling_off:
    text: {en: You have 14 days to change your mind.}
withdrawal:
  cooling_off:
    when: [{fact: days_since_policy, at_most: 14}, {fact: cover_started, one_of: no}]
    outcome: full
    reason: {en: You are within the cooling-off period.}
record_keeping: {years: 7}
