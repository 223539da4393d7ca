# Every reason for a handoff, and every resolution.

- name: three answers that add nothing to the needs
  steps:
    - &gibberish {say: asdf qwer, status: ACTIVE}
    - *gibberish
    - {say: asdf qwer, handoff: NEEDS_INCOMPLETE, waits: AGENT}
    - {say: "Hello? It's a trip to Japan", waits: AGENT, needs: {objective: none}}
    - {by: agent, say: I'm here to help, waits: AGENT, says: I'm here to help}
    - {by: agent, fill: {resolution: VERIFIED}, refused: resolution}
    - &continue {by: agent, fill: {resolution: CONTINUE}, status: ACTIVE, handoff: none}
    - *gibberish
    - *gibberish
    - {by: agent, fill: {destinations: [JP]}, waits: NEEDS, needs: {objective: TRAVEL}}

- name: an answer that makes progress resets the count
  steps:
    - *gibberish
    - *gibberish
    - {say: Going to Japan, waits: NEEDS}
    - {say: Going to Japan, waits: NEEDS}
    - {fill: {}, waits: NEEDS}
    - {fill: {destinations: [JP]}, handoff: NEEDS_INCOMPLETE}

- name: three answers that name nobody
  steps:
    - {say: "Japan March 3-10 with my wife, $2,400", needs: {travellers: 2}}
    - &accept {fill: {decision: ACCEPT}, waits: PARTIES}
    - *gibberish
    - *gibberish
    - {say: asdf qwer, handoff: PARTIES_INCOMPLETE}
    - *continue
    - {say: "Mary Lee, born May 4 1990", waits: ANSWERS}

- name: three answers that answer nothing
  steps:
    - &trip {say: "Japan March 3-10, $2,400", waits: DECISION}
    - *accept
    - &only_me {fill: {only_me: true}, waits: ANSWERS}
    - *gibberish
    - {fill: {}, waits: ANSWERS}
    - {say: asdf qwer, handoff: ANSWERS_INCOMPLETE}
    - {by: agent, fill: {resolution: END}, status: WITHDRAWN}

- name: three rejected summaries
  steps:
    - *trip
    - *accept
    - *only_me
    - &fit {fill: {fit_to_travel: true}, waits: CONFIRM}
    - {fill: {confirmed: false}, waits: CONFIRM}
    - {say: "no", waits: CONFIRM}
    - {fill: {confirmed: false}, handoff: SUMMARY_REJECTED}
    - {by: agent, fill: {resolution: CONTINUE}, waits: CONFIRM, says: Check your application}
    - {fill: {confirmed: false}, waits: CONFIRM}
    - {by: agent, fill: {confirmed: true}, refused: CUSTOMER_ONLY}
    - {by: agent, say: "yes", waits: CONFIRM}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: a correction is not a rejection
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - {fill: {confirmed: false}}
    - {fill: {confirmed: false}}
    - {say: "no, it cost $2,500", waits: CONFIRM}
    - {fill: {confirmed: false}, waits: CONFIRM}

- name: no eligible product, with the rule and both values
  steps:
    - say: Japan March 3-10, $60,000
      handoff: NO_ELIGIBLE_PRODUCT
      offers: {US-TRAVEL: ineligible}
      says: ["$60,000", "$50,000"]
    - {by: agent, fill: {resolution: CONTINUE}, waits: NEEDS}
    - {say: "it cost $6,000", offers: {US-TRAVEL: 360.00}}

- name: a traveller who is too old, once named
  steps:
    - {say: "Japan March 3-10 for two people, $2,400"}
    - *accept
    - fill: {parties: [{role: INSURED, full_name: Robin Lee, date_of_birth: <born 84>}]}
      handoff: NO_ELIGIBLE_PRODUCT
      says: "84"
    - {by: agent, fill: {resolution: CONTINUE}, waits: PARTIES}
    - {say: "it's just me now", says: Have I got this right}
    - {say: "yes", offers: {US-TRAVEL: 144.00}}

- name: a companion's mistyped birth date is put right after the refusal
  steps:
    - {say: "Japan March 3-10 for two people, $2,400"}
    - *accept
    - fill: {parties: [{role: INSURED, full_name: Robin Lee, date_of_birth: <born 84>}]}
    - {by: agent, fill: {resolution: CONTINUE}, waits: PARTIES}
    - fill: {parties: [{role: INSURED, full_name: Robin Lee, date_of_birth: <born 48>}]}
      offers: {US-TRAVEL: 144.00}
    - {fill: {decision: ACCEPT}, waits: ANSWERS}

- name: a refusal that a companion did not cause reopens the needs
  steps:
    - {say: "Japan March 3-10 for two people, $2,400"}
    - *accept
    - fill: {parties: [{role: INSURED, full_name: Robin Lee, date_of_birth: <born 48>}]}
    - {say: "actually it cost $60,000", handoff: NO_ELIGIBLE_PRODUCT}
    - {by: agent, fill: {resolution: CONTINUE}, waits: NEEDS}

- name: a declaration answered no bars the sale
  steps:
    - *trip
    - *accept
    - *only_me
    - {fill: {fit_to_travel: false}, handoff: NO_ELIGIBLE_PRODUCT}
    - {by: agent, fill: {resolution: CONTINUE}, waits: ANSWERS, asks: fit_to_travel}

- name: a passing fault is retried unnoticed
  verified: no
  steps:
    - fault: {target: sms, kind: rate_limit, count: 2}
    - &details
      fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - {fill: {code: <code>}, waits: NEEDS}

- name: a lasting fault hands off, and CONTINUE runs the failed node again
  verified: no
  steps:
    - fault: {target: sms, count: 100}
    - *details
    - {handoff: ERROR, never_says: send_code}
    - {by: agent, fill: {resolution: CONTINUE}, handoff: ERROR}
    - fault: {target: sms, count: 0}
    - {by: agent, fill: {resolution: CONTINUE}, waits: OTP_CODE}
    - {fill: {code: <code>}, waits: NEEDS}

- name: a submission that failed goes through on CONTINUE, with no second confirmation
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - fault: {target: contract, count: 100}
    - &fails {fill: {confirmed: true}, handoff: ERROR}
    - fault: {target: contract, count: 0}
    - {by: agent, fill: {resolution: CONTINUE}, status: SUBMITTED}

- name: END withdraws a submission that is known not to have arrived
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - fault: {target: contract, count: 100}
    - *fails
    - {by: agent, fill: {resolution: END}, status: WITHDRAWN}

- name: END does not claim that nothing was sent when it was
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - fault: {target: contract, kind: lost_reply, count: 4}
    - *fails
    - {by: agent, fill: {resolution: END}, status: SUBMITTED, says: already been sent}

- name: a customer can stop while waiting for a person
  steps:
    - {press: PERSON, handoff: CUSTOMER_REQUEST}
    - {say: stop, waits: CONFIRM_STOP, status: HANDOFF}
    - {say: "no", waits: AGENT, handoff: CUSTOMER_REQUEST}
    - {press: STOP, waits: CONFIRM_STOP}
    - {fill: {confirmed: true}, status: WITHDRAWN}

- name: a correction of what was refused carries on
  steps:
    - &too_dear {say: "Japan March 3-10, the cost is $56,000", handoff: NO_ELIGIBLE_PRODUCT, says: tell me the right one}
    - {say: "It really is $56,000, please make an exception", waits: AGENT, says: in the queue}
    - {say: "the cost is $60,000", handoff: NO_ELIGIBLE_PRODUCT, needs: {trip_cost: 60000.00}}
    - {say: "sorry, the cost is $5,600", waits: DECISION, handoff: none, needs: {trip_cost: 5600.00}}

- name: a refusal offers to correct something
  steps:
    - *too_dear
    - {say: Correct something, waits: NEEDS, status: ACTIVE}
    - {fill: {trip_cost: "5,600"}, waits: DECISION}

- name: once an agent has the session, a correction is theirs to take
  steps:
    - *too_dear
    - {desk: CLAIM}
    - {say: "sorry, the cost is $5,600", waits: AGENT, needs: {trip_cost: 56000.00}, never_says: in the queue}
    - {say: Correct something, waits: AGENT}

- name: a refused declaration cannot be taken back without an agent
  steps:
    - *trip
    - *accept
    - *only_me
    - {fill: {fit_to_travel: false}, handoff: NO_ELIGIBLE_PRODUCT, never_says: tell me the right one}
    - {say: go back to the assistant, waits: AGENT}
    - {press: BACK, refused: action}

- name: someone who asked for a person can go back to the assistant
  steps:
    - *trip
    - {press: PERSON, handoff: CUSTOMER_REQUEST}
    - {say: "hello?", waits: AGENT, says: in the queue}
    - {say: "never mind, let's carry on", waits: DECISION, status: ACTIVE}
    - {press: PERSON, waits: AGENT}
    - {press: BACK, waits: DECISION}
