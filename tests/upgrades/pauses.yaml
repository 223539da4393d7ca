# Where a release's recording leaves each conversation (`steps`), and how it is finished (`then`).
# Every wait needs one. A recording keeps its own copy of `then`. The database is dumped while
# the turn of each `during` waits on the contract system or on SMS.

- name: before any details
  verified: no
  steps:
    - {waits: IDENTITY_INFO}
  then:
    - &details
      fill: &person {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - &code {fill: {code: <code>}, waits: NEEDS}
    - &trip {say: "Japan March 3-10, $2,400", waits: DECISION, offers: {US-TRAVEL: 144.00}}
    - &accept {fill: {decision: ACCEPT}, waits: PARTIES}
    - &only_me {fill: {only_me: true}, waits: ANSWERS}
    - &fit {fill: {fit_to_travel: true}, waits: CONFIRM}
    - &submit {fill: {confirmed: true}, status: SUBMITTED, says: Your reference is}

- name: with a code on its way
  verified: no
  steps: [*details]
  then: [*code, *trip, *accept, *only_me, *fit, *submit]

- name: with half of the needs
  steps:
    - {say: "Japan March 3-10", waits: NEEDS}
  then:
    - {say: "$2,400", offers: {US-TRAVEL: 144.00}}
    - *accept
    - *only_me
    - *fit
    - *submit

- name: between two topics of car cover
  steps:
    - fill:
        years_licensed: 12
        other_drivers: []
        vehicle_year: 2022
        vehicle_make: Toyota
        vehicle_model: Camry
        ownership: OWNED
        annual_miles: 12000
      topic: history
  then:
    - {fill: {incidents: [], months_uninsured: 0}, topic: coverage}
    - {fill: {liability_limit: "100_300", damage_cover: FULL, deductible: "500", start_date: <today+7>}}
    - &choose {choose: CHOSEN}
    - &declare {fill: {details_true: true}}
    - *submit

- name: at an offer
  steps: [*trip]
  then: [*accept, *only_me, *fit, *submit]

- name: at the parties, in Korean
  market: KR
  age: 35
  steps:
    - {say: 3월 3일부터 7일까지 두 명이서 일본 가요}
    - *accept
  then:
    - fill: {parties: [{role: INSURED, full_name: 박순자, date_of_birth: <born 65>}]}
      offers: {KR-TRAVEL: 16870}
    - *fit
    - {fill: {confirmed: true, explanation_understood: true}, status: SUBMITTED}

- name: at the questions
  steps: [*trip, *accept, *only_me]
  then: [*fit, *submit]

- name: at the summary
  steps: [*trip, *accept, *only_me, *fit]
  then: [*submit]

- name: about to stop
  steps: [*trip, {press: STOP, waits: CONFIRM_STOP}]
  then: [{say: "no", waits: DECISION}, *accept, *only_me, *fit, *submit]

- name: waiting for a person
  steps: [*trip, *accept, *only_me, *fit, {press: PERSON, waits: AGENT}]
  then: [&carry_on {by: agent, fill: {resolution: CONTINUE}}, *submit]

- name: taken over by an agent
  steps: [*trip, *accept, *only_me, {desk: CLAIM}]
  then: [{by: agent, fill: {fit_to_travel: true}}, {desk: RELEASE}, *submit]

- name: after a node failed
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - fault: {target: contract, count: 100}
    - {fill: {confirmed: true}, handoff: ERROR}
  then: [*carry_on, {status: SUBMITTED}]

- name: referred to a manager
  steps:
    - fill:
        years_licensed: 12
        other_drivers: []
        vehicle_year: 2022
        vehicle_make: Toyota
        vehicle_model: Camry
        ownership: OWNED
        annual_miles: 12000
        incidents: []
        months_uninsured: 9
        liability_limit: "100_300"
        damage_cover: FULL
        deductible: "500"
        start_date: <today+7>
    - *choose
    - *declare
    - {fill: {confirmed: true}, waits: APPROVAL}
  then: [{decide: APPROVE, status: SUBMITTED}]

- name: submitted
  steps: [*trip, *accept, *only_me, *fit, *submit]
  then:
    - &cancel {say: I want to cancel my policy, waits: WITHDRAWAL}
    - &no_claim {fill: {claim_made: false}, refund: 144.00}
    - &refund {fill: {confirmed: true}, status: CANCELLED}

- name: offered a refund
  steps: [*trip, *accept, *only_me, *fit, *submit, *cancel, *no_claim]
  then: [*refund]

- name: with a refund before a manager
  steps:
    - {say: I bought a Pixel 9 yesterday for $799}
    - *accept
    - *only_me
    - {fill: {imei: "490154203237518", undamaged: true}}
    - *submit
    - *cancel
    - {fill: {claim_made: true}, waits: APPROVAL}
  then: [{decide: APPROVE, waits: WITHDRAWAL}, *refund]

- name: with a value put back to the customer
  steps: [{say: "Japan March 3-10"}, {say: hotel is 2400, needs: {trip_cost: none}}]
  then: [{say: "yes", offers: {US-TRAVEL: 144.00}}, *accept, *only_me, *fit, *submit]

- name: price first, at an estimate
  price_first: yes
  steps:
    - &estimate {say: "Japan March 3-10, $2,400, I'm 34", offers: {US-TRAVEL: 144.00}, estimate: yes}
  then:
    - &take_estimate {fill: {decision: ACCEPT}, waits: IDENTITY_INFO}
    - *details
    - &verified {fill: {code: <code>}, waits: PARTIES, estimate: no}
    - *only_me
    - *fit
    - *submit

- name: price first, with a code on its way
  price_first: yes
  steps: [*estimate, *take_estimate, *details]
  then: [*verified, *only_me, *fit, *submit]

- name: handed over by a partner
  from_partner: yes
  steps: [{waits: DECISION, offers: {US-TRAVEL: 144.00}}]
  then: [*take_estimate, *details, *verified, *only_me, *fit, *submit]

- name: sold by a partner
  from_partner: yes
  steps: [*take_estimate, *details, *verified, *only_me, *fit, *submit]
  then: [*cancel, *no_claim, *refund]

- name: with half of an address
  steps:
    - {say: I need renters insurance}
    - {say: 412 Oak Street, says: city and ZIP code}
  then:
    - say: Austin 78701
      needs: {rental_address: {street: 412 Oak Street, city: Austin, state: TX, postal_code: "78701"}}
    - fill:
        belongings_limit: "30000"
        start_date: <today+7>
        scheduled_valuables: []
        home_claims: "0"
        water_backup: false
      offers: {US-RENTERS CHOSEN: 207.88, US-RENTERS SAVER: "*", US-RENTERS PLUS: "*"}
    - *choose
    - *only_me
    - {say: "no"}
    - *submit

- name: at the offers of an insurer's own product
  own_products: yes
  steps:
    - &pets
      fill:
        pets:
          - {pet_name: Max, species: DOG, breed: LABRADOR, pet_age: "3"}
          - {pet_name: Luna, species: CAT, breed: SIAMESE, pet_age: "13", indoor: true}
        pet_home: 412 Oak Street, Austin, TX 78701
        wellness: true
      offers: {US-PETS CHOSEN: 79.73, US-PETS SAVER: "*", US-PETS PLUS: "*"}
  then: [*choose, &itemised {fill: {only_me: true}, says: Multi-pet discount}, *submit]

- name: with an insurer's own product sold
  own_products: yes
  steps: [*pets, *choose, *itemised, *submit]
  then: [{status: SUBMITTED, needs: {pet_home: {street: 412 Oak Street, city: Austin, state: TX, postal_code: "78701"}}}]

- name: at a follow-up to a look-up
  own_products: yes
  steps:
    - fill: {site: "2 Shore Rd, Burlington, VT 05401", heating: FURNACE, fuel: OIL, sheds: []}
      asks: [on_stilts]
  then:
    - {say: "yes", offers: {US-CABIN: 300.00}}
    - {choose: US-CABIN}
    - {fill: {only_me: true}}
    - {fill: {is_let: false, flooded: false, lenders_none: true}}
    - *submit

- name: in the middle of a turn
  steps: [*trip, *accept, *only_me, *fit]
  during: {fill: {confirmed: true}}
  then: [{status: SUBMITTED}]

- name: in the middle of texting a code, price first
  price_first: yes
  steps: [*estimate, *take_estimate]
  during: {fill: *person, waits: OTP_CODE}
  then: [*verified, *only_me, *fit, *submit]

- name: in the middle of a cancellation
  steps: [*trip, *accept, *only_me, *fit, *submit, *cancel, *no_claim]
  during: {fill: {confirmed: true}}
  then: [{status: CANCELLED}]
