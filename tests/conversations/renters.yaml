# Renters insurance: an address, a list of valuables, optional covers and their follow-ups.

- name: in words, from a price to a reference
  price_first: yes
  steps:
    - say: I need renters insurance
    - say: 412 Oak Street
      says: I still need the city and ZIP code.
    - say: Seattle 98101
      needs: {rental_address: {street: 412 Oak Street, city: Seattle, state: WA, postal_code: "98101"}}
    - say: $30,000
    - say: tomorrow
    - say: an engagement ring worth $6,000 and a $2,500 camera
      needs:
        belongings_limit: 30000.00
        scheduled_valuables: [{kind: JEWELRY, value: 6000.00}, {kind: CAMERA, value: 2500.00}]
    - say: none
    - say: "yes"
      says: up to $5,000 or $10,000?
    - say: $10,000
      says: earthquake cover
    - say: "yes"
      says: "Optional extras, if you want them: Identity theft cover."
    - say: Add Identity theft cover
      offers: {US-RENTERS CHOSEN: 429.00, US-RENTERS SAVER: "*", US-RENTERS PLUS: "*"}
    - choose: CHOSEN
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - fill: {code: <code>}
    - say: just me
    - say: "yes"
      says: name of your landlord
    - say: Greystone Properties
      says: ["Landlord: Greystone Properties", "Price: $429.00 a year"]
    - say: yes, I confirm
      status: SUBMITTED

- name: a question is answered while the exact day is being asked for too
  steps:
    - say: I need renters insurance starting next week
    - fill:
        rental_address: 412 Oak Street, Austin, TX 78701
        belongings_limit: "30000"
        scheduled_valuables: []
        home_claims: "0"
        water_backup: false
    - choose: CHOSEN
    - {say: just me, says: [need the exact day, proof of cover]}
    - {say: "no", says: ["Proof for the landlord: No", need the exact day]}

- name: another state takes away the cover that is not sold there, and adds its tax
  steps:
    - fill:
        rental_address: 9 Pine St, Seattle, WA 98101
        belongings_limit: "30000"
        start_date: <today+7>
        scheduled_valuables: []
        home_claims: "0"
        water_backup: false
      asks: [earthquake_cover]
    - fill: {earthquake_cover: true}
    - say: the address is actually 412 Oak Street, Austin, TX 78701
      needs: {earthquake_cover: none}
      offers: {US-RENTERS CHOSEN: 207.88, US-RENTERS SAVER: "*", US-RENTERS PLUS: "*"}
      never_says: Earthquake

- name: in Korean
  locale: ko
  steps:
    - fill: {objective: RENTERS}
    - say: 412 Oak Street
      says: 우편번호도 알려 주세요
    - say: Austin, TX 78701
    - fill: {belongings_limit: "30000", start_date: <today+7>, scheduled_valuables_none: true, home_claims: "0", water_backup: false}
      says: 명의도용 특약도 추가하실 수 있어요.
    - say: 명의도용 특약 추가
      needs: {identity_theft: "True"}
