# Values that are put back to the customer before they are stored.

- name: a no drops a proposal and a yes stores it, and neither leads to a handoff
  steps:
    - {say: "Japan March 3-10", waits: NEEDS}
    - &odd {say: "3", says: [unusual, $3.00], needs: {trip_cost: none}}
    - &drop {say: "no", waits: NEEDS, needs: {trip_cost: none}}
    - *odd
    - *drop
    - {say: hotel is 2400, says: "$2,400.00", needs: {trip_cost: none}}
    - {say: "are you a bot?", says: Have I got this right}
    - {say: "yes", offers: {US-TRAVEL: 144.00}}

- name: a yes to a proposal neither accepts an offer nor sends the application
  steps:
    - {say: "Japan March 3-10, $2,400"}
    - {say: add $600 for the hotel, says: "$3,000.00 (was $2,400.00)"}
    - {say: "yes", waits: DECISION, offers: {US-TRAVEL: 180.00}}
    - {say: yeah my sister used you guys, waits: DECISION}
    - {say: I accept, waits: PARTIES}
    - {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}, waits: CONFIRM}
    - {say: my friend paid $90 for her insurance, waits: CONFIRM, offers: {US-TRAVEL: 180.00}}
    - {say: "what about 3/11 for the return?", says: Have I got this right}
    - {say: "yes", waits: CONFIRM, needs: {return_date: "*-03-11"}}

- name: a party that was spoken of is counted before it is priced
  steps:
    - {say: "we're going to Japan March 3-10", says: How many people, needs: {travellers: none}}
    - {say: "it cost $2,400", waits: NEEDS, says: How many people}
    - {say: "2", waits: DECISION, needs: {travellers: 2}}

- name: a count that was proposed and refused is asked for
  steps:
    - {say: "Japan March 3-10, $2,400, maybe 3 of us", says: Have I got this right}
    - {say: "no", waits: NEEDS, says: How many people}

- name: a doubtful no to a declaration is explained and asked again
  steps:
    - {say: I bought a Pixel 9 yesterday for $799}
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}}
    - {say: theres a tiny scratch on the back but screen is fine, waits: ANSWERS, says: if it has a crack}

- name: a code is still taken while a proposal waits
  verified: no
  steps:
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - {say: "was I born on March 4, 1992?", waits: OTP_CODE, says: Have I got this right}
    - {say: <code>, waits: NEEDS}

- name: an answer to the question behind a proposal is not read as the proposed field
  steps:
    - {say: "Japan March 3-10", waits: NEEDS}
    - {say: "what about 3/11 for the return?", says: Have I got this right}
    - {say: "2400", waits: DECISION, needs: {return_date: "*-03-10", trip_cost: 2400.00}}

- name: a proposal that fills a gap outlasts a correction of something else
  steps:
    - {say: "Japan March 3-10", waits: NEEDS}
    - {say: hotel is 2400, says: "$2,400.00", needs: {trip_cost: none}}
    - {say: oh wait we come back the 12th, says: "$2,400.00", needs: {trip_cost: none}}
    - {say: "yes", says: How many people, needs: {return_date: "*-03-12", trip_cost: 2400.00}}

- name: a first name is not a full name, and nobody is dropped without a yes
  steps:
    - {say: "Japan March 3-10, $2,400, 2 travellers"}
    - {say: I accept, waits: PARTIES}
    - {say: "my wife Ann, born May 4, 1990", waits: PARTIES, says: more than a first name for Ann}
    - {say: Ann Lee, waits: ANSWERS}
    - {say: "actually just me", says: Have I got this right, needs: {travellers: 2}}
    - {say: "no", needs: {travellers: 2}}
    - {say: "actually just me", says: Have I got this right}
    - {say: "yes", needs: {travellers: 1}}

- name: the applicant's first name alone is asked about
  verified: no
  steps:
    - {say: my name is Dana, waits: IDENTITY_INFO, says: more than a first name for Dana}

- name: a yes to three tiers is asked back as the one that they chose
  vehicle: {value: 24000, theft_risk: MEDIUM}
  steps:
    - &tiers
      fill:
        {objective: AUTO, years_licensed: 12, other_drivers: [], vehicle_year: 2022, vehicle_make: Toyota, vehicle_model: Camry,
         vin: <vin>, ownership: FINANCED, annual_miles: 12000, incidents: [], months_uninsured: 0, liability_limit: "100_300",
         damage_cover: FULL, deductible: "500", start_date: <today+7>}
    - &yes {say: ok im in, waits: DECISION, says: [Do you mean, "$1,200.00"]}
    - {say: "no", waits: DECISION, says: tell me which}
    - *yes
    - {say: the cheapest one, waits: ANSWERS, needs: {deductible: "1000"}}

- name: a yes in passing, or in words that mean nothing to us, is asked back too
  vehicle: {value: 24000, theft_risk: MEDIUM}
  steps:
    - *tiers
    - {say: "that beats it, yes", waits: DECISION, says: [Do you mean, "$1,200.00"]}
    - {say: "no", waits: DECISION}
    - {say: make it official, waits: DECISION, says: [Do you mean, "$1,200.00"]}
    - {say: "yes", waits: ANSWERS, needs: {deductible: "500"}}

- name: a second yes takes the tier that they chose
  vehicle: {value: 24000, theft_risk: MEDIUM}
  steps:
    - *tiers
    - *yes
    - {say: I accept, waits: ANSWERS, needs: {deductible: "500"}}
