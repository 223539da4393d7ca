# The test fills in <year> with the next one, since these are played on the real clock.

- name: a sale and its refund, in words
  market: AU
  verified: no
  steps:
    - {waits: IDENTITY_INFO, says: automated assistant}
    - {say: "I'm <name>, <email>, <phone>, born 05/06/1992", says: Do you agree}
    - {say: "Yes, I agree", waits: OTP_CODE}
    - {say: "<code>", waits: NEEDS}
    - say: Going to Japan from 3/4/<year> to 10/4/<year>, the trip cost $2,400
      needs: {departure_date: <year>-04-03, return_date: <year>-04-10, trip_cost: 2400.00}
      offers: {AU-TRAVEL: 132.50}
      says: " $132.50"
    - {say: "I'll take it", waits: PARTIES}
    - {say: just me, waits: CONFIRM, says: [5 June 1992, 3 April <year>, 14 days]}
    - {say: "Yes, submit it", status: SUBMITTED}
    - {say: I want to cancel, waits: WITHDRAWAL, asks: claim_made}
    - {say: "no", refund: 132.50, says: [cooling-off, " $132.50"]}
    - {say: yes cancel it, status: CANCELLED}

- name: US dollars are another currency
  market: AU
  steps:
    - {say: Going to Japan from 3/4/<year> to 10/4/<year>, asks: trip_cost}
    - {fill: {trip_cost: US$900}, refused: trip_cost}
    - {say: 900 dollars, offers: {AU-TRAVEL: 80.00}}
