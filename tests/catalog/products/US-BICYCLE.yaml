# A product of a kind that no sample is, with a list of records.

code: US-BICYCLE
market: US
name: {en: Bicycle Cover}
objective: {code: BICYCLE, label: {en: Bicycles}, cues: [bike, bicycle]}
billing_period: ANNUAL
cover_starts: start_date
cover:
  - en: Theft and crash damage

needs:
  start_date:
    type: DATE
    sense: future_day
    label: {en: Start date}
    question: {en: "When should cover start?"}
    why: {en: It runs for a year from then.}
  kept_in:
    type: COUNTRIES
    default: US
    label: {en: Country}
    question: {en: "Where do you keep them?"}
    why: {en: Theft is likelier in some places.}
  claims:
    type: INTEGER
    minimum: 0
    default: 0
    label: {en: Past claims}
    question: {en: "How many claims have you made?"}
    why: {en: They affect the price.}
  bikes:
    type: RECORDS
    label: {en: Bicycles}
    question: {en: "Which bicycles?"}
    why: {en: Each is priced.}
    fields:
      style:
        type: CHOICE
        choices:
          ROAD: {label: {en: Road bike}}
          ELECTRIC: {label: {en: E-bike}}
          RACING: {label: {en: Racing bike}}
        label: {en: Style}
        question: {en: "What kind is it?"}
        why: {en: It sets the rate.}
      value:
        type: MONEY
        label: {en: Value}
        question: {en: "What is it worth?"}
        why: {en: It is the most we pay.}
      locked:
        type: BOOLEAN
        default: no
        label: {en: Locked}
        question: {en: "Do you lock it?"}
        why: {en: It earns a discount.}
      frame_number:
        type: TEXT
        required: false
        label: {en: Frame number}
        question: {en: "What is its frame number?"}
        why: {en: The police ask for it.}
      rider_born:
        type: DATE
        sense: birth_date
        label: {en: Rider's date of birth}
        question: {en: "When was its rider born?"}
        why: {en: Young riders crash more.}

derived:
  rider_ages: {age: [bikes.rider_born, start_date]}
  bike_count: {count: bikes}

eligibility:
  some_bikes:
    fact: bike_count
    at_least: 1
    reason: {en: "You listed {actual} bicycles, and we need {limit} or more."}
  no_racing:
    fact: bikes.style
    one_of: [ROAD, ELECTRIC]
    reason: {en: "We cover {limit}, not {actual}."}
  country:
    fact: kept_in
    none_of: [NO, SE]
    reason: {en: "They are kept in {actual}, and we exclude {limit}."}

target_markets:
  household:
    when: {fact: bike_count, over: 1}
    weight: 10
    reason: {en: One policy covers them all.}

rating:
  rates:
    lookup: bikes.style
    table: {ROAD: 4%, ELECTRIC: 7.5%, RACING: 20%}
  lock_factors:
    lookup: bikes.locked
    table: {yes: 0.9, no: 1}
  age_factors:
    band: rider_ages
    table: {12: 1.25, 25: 1}
  each_bike: {multiply: [bikes.value, rates, lock_factors, age_factors]}
  bikes_total: {sum: each_bike}
  loading: {multiply: [claims, 20 USD]}
  loaded: {add: [bikes_total, loading]}
  discounted: {subtract: [loaded, 5 USD]}
  premium: {round_up: [discounted, 1 USD]}

examples:
  given: {today: 2027-05-01, start_date: 2027-06-01}
  cases:
    one road bike:
      given:
        bikes:
          - {style: ROAD, value: 1000 USD, rider_born: 1990-01-01}
      premium: 35 USD
    no bikes: {given: {bikes: []}, fails: some_bikes}
