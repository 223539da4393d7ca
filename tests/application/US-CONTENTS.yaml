# Test data: the insurer is fictional and the rates are illustrative.

code: US-CONTENTS
market: US
name: {en: Contents}
objective: {code: CONTENTS, label: {en: Contents}, cues: [contents]}
billing_period: ANNUAL
cover: [{en: Your belongings}]

needs:
  contents_home:
    type: ADDRESS
    label: {en: Address}
    question: {en: "Where do you live?"}
    why: {en: It is the place insured.}
  backup:
    type: BOOLEAN
    optional_cover: yes
    label: {en: Water backup}
    question: {en: "Do you want water backup too?"}
    why: {en: It is optional.}
    cues: [backup]

questions:
  floor:
    type: INTEGER
    label: {en: Floor}
    question: {en: "Which floor is it on?"}
    why: {en: We cover no basement.}

eligibility:
  above_ground: {fact: floor, at_least: 1, reason: {en: We cover no basement.}}

rating:
  base: {value: 120 USD}
  extra: {value: 30 USD, when: {fact: backup, one_of: yes}}
  covers: {add: [base, extra]}
  exact_tax: {multiply: [covers, 3%]}
  tax: {round_half_up: [exact_tax, 0.01 USD]}

lines:
  base: {kind: premium, label: {en: Belongings}}
  extra: {kind: cover, label: {en: Water backup}}
  tax: {kind: tax, label: {en: State tax}}
  policy_fee: {kind: fee, amount: 25 USD, refundable: no, label: {en: Policy fee}}

commission:
  exact_share: {multiply: [covers, 12.34%]}
  sellers_share: {round_half_up: [exact_share, 0.01 USD]}

withdrawal:
  same_day:
    when: {fact: days_since_applying, at_most: 0}
    outcome: full
    returns_fees: yes
    reason: {en: We refund it all.}
  unused_days: {outcome: pro_rata, reason: {en: We refund the days that you have not used.}}

examples:
  given: {today: 2027-01-01, contents_home: {postal_code: 02134}}
  cases:
    with backup: {given: {backup: yes}, premium: 179.50 USD}
