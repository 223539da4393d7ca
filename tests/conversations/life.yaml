# Term life, on tests/catalog/products/US-TERM.yaml.

- name: in words, with follow-ups and beneficiaries who are not insured
  age: 26
  steps:
    - say: I want term life insurance
    - say: $500,000
    - say: 10 years
    - say: male
    - say: non-smoker
    - say: 5'10"
    - say: 170 pounds
      says: diagnosed with diabetes?
    - say: "yes"
      says: Do you take insulin?
    - say: "no"
      says: What was your last A1C?
    - say: "7.0"
    - say: "no"
      offers: {US-TERM: 48.75}
    - say: actually I don't have diabetes
      needs: {diabetes: "False", insulin: none, a1c: none}
      offers: {US-TERM: 34.17}
    - choose: US-TERM
    - say: just me
      says: Who should get the money
      never_says: Will this replace
    - say: my husband Tom Reyes 80% and my daughter Ana Reyes 70%
      says: [The shares add up to 150%, Who should get the money]
    - say: Tom Reyes 60% and Ana Reyes 40%
    - say: "no"
      waits: CONFIRM
      says: ["Tom Reyes, 60%; Ana Reyes, 40%", "Insured: Dana Lee"]
    - say: yes, I confirm
      status: SUBMITTED

- name: by forms, with a question and a choice that turn on age
  age: 55
  steps:
    - fill:
        face_amount: 500,000
        term: "30"
        sex: MALE
        smoker: false
        height_in: 5'10"
        weight_lb: "170"
        diabetes: false
        cancer: false
      needs: {height_in: "70"}
      asks: [term]
    - fill: {term: "10"}
      asks: [heart_disease]
    - fill: {heart_disease: false}
      offers: {US-TERM: 180.00}
    - choose: US-TERM
    - fill: {only_me: true}
      asks: [beneficiaries, replacing]
    - fill: {beneficiaries: [], replacing: false}
      refused: beneficiaries
    - fill:
        beneficiaries: [{beneficiary_name: Tom Reyes, share: "80"}, {beneficiary_name: Ana Reyes, share: "70"}]
      refused: beneficiaries
    - fill:
        beneficiaries: [{beneficiary_name: Tom Reyes, share: "60"}, {beneficiary_name: Ana Reyes, share: "40"}]
        replacing: true
        replaced_insurer: Old Oak Mutual
      says: "Present insurer: Old Oak Mutual"
    - fill: {confirmed: true}
      status: SUBMITTED

- name: the answer to a follow-up that was not called for puts the earlier answer in doubt
  steps:
    - fill: {face_amount: "100000", term: "10", sex: FEMALE, smoker: false, height_in: "64", weight_lb: "130", diabetes: false, cancer: false}
    - say: I take insulin
      says: diagnosed with diabetes?
    - say: "yes"
      offers: {US-TERM: ineligible}

- name: a beneficiary who is named without a share is asked about
  steps:
    - fill: {face_amount: "100000", term: "10", sex: FEMALE, smoker: false, height_in: "64", weight_lb: "130", diabetes: false, cancer: false}
    - choose: US-TERM
    - fill: {only_me: true}
    - say: my husband Tom Reyes
      says: "Tom Reyes: What share should they get?"
    - say: 100%
      says: Will this replace
    - say: "yes"
      says: Which insurer
    - say: Old Oak Mutual
      waits: CONFIRM
      says: "Present insurer: Old Oak Mutual"

- name: an age that was understated brings its follow-up once it is verified
  age: 55
  price_first: yes
  steps:
    - fill: {applicant_age: "45", face_amount: "500000", term: "10", sex: MALE, smoker: false, height_in: "70", weight_lb: "170", diabetes: false, cancer: false}
      estimate: yes
    - choose: US-TERM
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - fill: {code: <code>}
      asks: [heart_disease]
    - fill: {heart_disease: false}
      offers: {US-TERM: 180.00}
      waits: DECISION

- name: a form's answer to a follow-up that does not apply is left out, and the reply says so
  steps:
    - fill: {face_amount: "100000", term: "10", sex: FEMALE, smoker: false, diabetes: false, insulin: true}
      needs: {diabetes: "False", insulin: none}
      says: "left out ‘Insulin: Yes’, since it doesn't go with your answer to ‘Diabetes’"
    # As a browser sends the fields that it hides: an unticked box, and something half typed.
    - fill: {height_in: "64", weight_lb: "130", cancer: false, insulin: false, a1c: "seven or"}
      waits: DECISION
      never_says: left out
    - choose: US-TERM
    - fill: {only_me: true}
    - fill: {beneficiaries: [{beneficiary_name: Tom Reyes, share: "100"}], replacing: false, replaced_insurer: Old Oak Mutual}
      waits: CONFIRM
      says: "left out ‘Present insurer: Old Oak Mutual’"
