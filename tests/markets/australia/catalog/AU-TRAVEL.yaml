# Sample data: the insurer is fictional and the rates are illustrative.

code: AU-TRAVEL
market: AU
name: {en: Holiday Cover}
objective: {code: TRAVEL, label: {en: A trip}, cues: [trip, holiday], implied_by: destinations}
billing_period: PER_TRIP
cover_starts: departure_date
cover_ends: return_date
cover: [{en: Cancellation and medical care}]

needs:
  destinations:
    type: COUNTRIES
    sense: destinations
    label: {en: Destination}
    question: {en: "Where are you going?"}
    why: {en: It is on your policy.}
  departure_date:
    type: DATE
    sense: period_start
    label: {en: Departure date}
    question: {en: "When do you leave?"}
    why: {en: Cover starts then.}
  return_date:
    type: DATE
    sense: period_end
    not_before: departure_date
    label: {en: Return date}
    question: {en: "When do you come home?"}
    why: {en: Cover ends then.}
  trip_cost:
    type: MONEY
    sense: amount
    label: {en: Trip cost}
    question: {en: "What does the trip cost?"}
    why: {en: It sets the price.}

rating:
  premium: {band: trip_cost, table: premiums.csv}

examples:
  given: {today: 2027-01-01, destinations: JP, departure_date: 2027-04-03, return_date: 2027-04-10}
  cases:
    a dear trip: {given: {trip_cost: 2400 AUD}, premium: 132.50 AUD}
