# Test data: the insurer is fictional and the rates are illustrative.

code: US-TERM
market: US
name: {en: Harbor Term Life}
objective:
  code: LIFE
  label: {en: Term life}
  cues: [life insurance, term life, life cover, life policy]
billing_period: MONTHLY
cover_months: term_months
cover:
  - en: A level death benefit for the whole term

needs:
  face_amount:
    type: MONEY
    label: {en: Coverage amount}
    question: {en: "How much coverage do you want?"}
    why: {en: It is what we pay.}
    cues: [coverage, death benefit]
    plausible: {least: 25000, most: 5000000, currency: USD}
  term:
    type: CHOICE
    sense: scale
    label: {en: Term}
    question: {en: "For 10, 20 or 30 years?"}
    why: {en: The price is level for that long.}
    choices:
      10: {label: {en: 10 years}}
      20: {label: {en: 20 years}}
      30: {label: {en: 30 years}, when: {fact: issue_age, at_most: 50}}
  sex:
    type: CHOICE
    label: {en: Sex at birth}
    question: {en: "What was your sex at birth?"}
    why: {en: It affects the price.}
    choices:
      MALE: {label: {en: Male}, cues: [man, guy]}
      FEMALE: {label: {en: Female}, cues: [woman]}
  smoker:
    type: BOOLEAN
    label: {en: Tobacco use}
    question: {en: "Have you used tobacco in the last 12 months?"}
    why: {en: It affects the price.}
    cues: [smoke, smoker, smoking, tobacco]
  height_in:
    type: INTEGER
    unit: inches
    minimum: 48
    maximum: 90
    label: {en: Height in inches}
    question: {en: "How tall are you?"}
    why: {en: It sets your build class.}
    cues: [tall, height]
  weight_lb:
    type: INTEGER
    unit: pounds
    minimum: 70
    maximum: 600
    label: {en: Weight in pounds}
    question: {en: "What do you weigh?"}
    why: {en: It sets your build class.}
    cues: [weigh, weight]
  diabetes:
    type: BOOLEAN
    label: {en: Diabetes}
    question: {en: "Have you been diagnosed with diabetes?"}
    why: {en: It affects eligibility.}
    cues: [diabetes, diabetic]
  insulin:
    type: BOOLEAN
    when: &diabetic {fact: diabetes, one_of: yes}
    label: {en: Insulin}
    question: {en: "Do you take insulin?"}
    why: {en: It affects eligibility.}
    cues: [insulin]
  a1c:
    type: DECIMAL
    when: [*diabetic, {fact: insulin, one_of: no}]
    places: 1
    minimum: 3
    maximum: 20
    unit: percent
    label: {en: A1C}
    question: {en: "What was your last A1C?"}
    why: {en: It affects the price.}
    cues: [a1c, hba1c]
  cancer:
    type: BOOLEAN
    label: {en: Cancer}
    question: {en: "Have you had cancer in the last 10 years?"}
    why: {en: It affects eligibility.}
    cues: [cancer]
  heart_disease:
    type: BOOLEAN
    when: {fact: issue_age, over: 50}
    label: {en: Heart disease}
    question: {en: "Have you ever been treated for heart disease?"}
    why: {en: An underwriter must look at it.}
    cues: [heart]
  accidental_death:
    type: BOOLEAN
    optional_cover: yes
    default: no
    label: {en: Accidental death benefit}
    question: {en: "Do you want to double the benefit after an accident?"}
    why: {en: It is an optional rider.}
    cues: [accidental death, accident rider]

questions:
  beneficiaries:
    type: RECORDS
    minimum: 1
    label: {en: Beneficiaries}
    question: {en: "Who should get the money, and in what shares?"}
    why: {en: We pay them.}
    fields:
      beneficiary_name:
        type: TEXT
        sense: person_name
        label: {en: Name}
        question: {en: "What is their name?"}
        why: {en: To pay them.}
      share:
        type: INTEGER
        unit: percent
        minimum: 1
        maximum: 100
        label: {en: Share in percent}
        question: {en: "What share should they get?"}
        why: {en: To split the benefit.}
  replacing:
    type: BOOLEAN
    label: {en: Replaces another policy}
    question: {en: "Will this replace a life policy that you have now?"}
    why: {en: We must tell that insurer.}
    cues: [replace, replacing, replacement]
  replaced_insurer:
    type: TEXT
    when: {fact: replacing, one_of: yes}
    label: {en: Present insurer}
    question: {en: "Which insurer is that policy with?"}
    why: {en: We must tell them.}

derived:
  ages: {insurance_age: [insured_birth_dates, today]}
  lives: {count: insured_birth_dates}
  issue_age: {first: ages}
  term_months: {lookup: term, table: {10: 120, 20: 240, 30: 360}}
  height_squared: {multiply: [height_in, height_in]}
  scaled_weight: {multiply: [weight_lb, 703]}
  bmi: {divide: [scaled_weight, height_squared]}
  share_total: {sum: beneficiaries.share}

eligibility:
  one_life: {fact: lives, at_most: 1, reason: {en: A policy covers one life.}}
  adult: {fact: issue_age, at_least: 18, reason: {en: "You must be {limit} or over."}}
  age: {fact: issue_age, at_most: 60, reason: {en: "You must be {limit} or under."}}
  face: {fact: face_amount, at_most: 1000000 USD, reason: {en: "The most is {limit}."}}
  build: {fact: bmi, under: 40, reason: {en: "Your BMI is {actual}, and must be under {limit}."}}
  no_insulin: {fact: insulin, one_of: no, reason: {en: We cannot cover diabetes treated with insulin.}}
  control: {fact: a1c, under: 9, reason: {en: "Your A1C must be under {limit}."}}
  no_cancer: {fact: cancer, one_of: no, reason: {en: We cannot cover recent cancer.}}
  heart:
    fact: heart_disease
    one_of: no
    otherwise: refer
    reason: {en: An underwriter must look at your heart history.}
  shares:
    fact: share_total
    one_of: 100
    otherwise: conflict
    reason: {en: "The shares add up to {actual}%, and must add up to 100%."}

rating:
  rate: {grid: [issue_age, sex, smoker], table: tables/term-life.csv}
  term_factor: {lookup: term, table: {10: 1, 20: 1.45, 30: 2.3}}
  diabetes_factor: {band: a1c, table: {0: 1.25, 7: 1.5, 8: 2}, otherwise: 1}
  thousands: {divide: [face_amount, 1000]}
  yearly: {multiply: [thousands, rate, term_factor, diabetes_factor]}
  monthly: {divide: [yearly, 12]}
  life: {round_half_up: [monthly, 0.01 USD]}
  rider_monthly: {multiply: [thousands, 0.05], when: {fact: accidental_death, one_of: yes}}
  rider: {round_half_up: [rider_monthly, 0.01 USD]}

lines:
  life: {kind: premium, label: {en: Term life}}
  rider: {kind: cover, label: {en: Accidental death benefit}}
  policy_fee: {kind: fee, amount: 5 USD, label: {en: Policy fee}}

commission:
  earned: {multiply: [life, 40%]}
  commission: {round_half_up: [earned, 0.01 USD]}

disclosures:
  contestable: {en: "For two years, we can contest a claim over a wrong answer."}
  exam:
    when: {fact: face_amount, over: 500000 USD}
    text: {en: "Above $500,000, we may ask for a medical exam."}

withdrawal:
  free_look:
    when: {fact: days_since_policy, at_most: 30}
    outcome: full
    reason: {en: You are within the free look.}
  unused_days: {outcome: pro_rata, reason: {en: We refund the days that you have not used.}}

examples:
  given:
    today: 2027-01-01
    insured_birth_dates: 2000-12-01
    face_amount: 500000 USD
    term: 10
    sex: MALE
    smoker: no
    height_in: 70
    weight_lb: 170
    diabetes: no
    cancer: no
  cases:
    # 500 × 0.70 ÷ 12 = 29.1666…
    young man: {premium: 34.17 USD, lines: {life: 29.17 USD, policy_fee: 5 USD}, commission: 11.67 USD}
    woman who smokes: {given: {sex: FEMALE, smoker: yes, term: 20}, premium: 98.04 USD}
    with the rider: {given: {accidental_death: yes}, premium: 59.17 USD}
    diabetic: {given: {diabetes: yes}, asks: insulin}
    diabetic on pills: {given: {diabetes: yes, insulin: no, a1c: 7.0}, premium: 48.75 USD}
    on insulin: {given: {diabetes: yes, insulin: yes}, fails: no_insulin}
    poor control: {given: {diabetes: yes, insulin: no, a1c: 9.1}, fails: control}
    an answer that no longer counts: {given: {insulin: yes}, premium: 34.17 USD}
    over fifty: {given: {insured_birth_dates: 1972-01-01}, asks: heart_disease}
    heart history:
      given: {insured_birth_dates: 1972-01-01, heart_disease: yes}
      premium: 180.00 USD
      refers: heart
    too old for thirty years: {given: {insured_birth_dates: 1972-01-01, term: 30}, fails: choice}
    two lives: {given: {insured_birth_dates: [2000-12-01, 1990-01-01]}, fails: one_life}
    heavy: {given: {weight_lb: 279}, fails: build}
    shares over 100:
      given: {beneficiaries: [{beneficiary_name: Tom, share: 80}, {beneficiary_name: Ana, share: 70}]}
      fails: shares
