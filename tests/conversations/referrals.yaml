# An application that a rule refers, and what a manager makes of it.

- name: approved
  steps:
    - &long_lapse
      fill:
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
      says: [A manager would have to approve it, 9 months]
    - &choose {choose: CHOSEN}
    - &declare {fill: {details_true: true}, says: to a manager}
    - &confirm {fill: {confirmed: true}, stage: REFERRED, waits: APPROVAL, asks: [], says: aren't covered yet}
    - {say: "are you a bot?", waits: APPROVAL, says: still with a manager}
    - {fill: {confirmed: true}, refused: confirmed}
    - {decide: APPROVE, status: SUBMITTED, says: [has approved, Your reference is]}
    - {decide: APPROVE, status: SUBMITTED, never_says: has approved}
    - {decide: REJECT, refused: ALREADY_DECIDED}

- name: rejected, with the manager's reason
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - {decide: REJECT, note: The gap is too recent., status: DECLINED, says: [can't accept, The gap is too recent.]}

- name: changes are asked for, and then no manager is needed
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - {decide: REQUEST_CHANGES, note: Please check the gap., waits: NEEDS, says: Please check the gap.}
    - {fill: {months_uninsured: 0}, waits: CONFIRM, says: changes the price, never_says: to a manager}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: a correction while waiting takes the request back, and needs a new yes
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - {say: actually I drive 20000 miles a year, waits: CONFIRM}
    - {decide: APPROVE, refused: APPROVAL_SUPERSEDED}
    - *confirm
    - {decide: APPROVE, status: SUBMITTED}

- name: an approval does not overtake a customer who is stopping
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - {say: stop, waits: CONFIRM_STOP, says: Nothing will be submitted}
    - {decide: APPROVE, waits: CONFIRM_STOP, says: has approved}
    - {say: "yes", status: WITHDRAWN}

- name: an approval during a handoff is acted on when the agent hands back
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - {press: PERSON, handoff: CUSTOMER_REQUEST}
    - {decide: APPROVE, waits: AGENT, says: has approved}
    - {by: agent, fill: {resolution: CONTINUE}, status: SUBMITTED}

- name: changes are asked for, and it is sent again as it is
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - &why_the_gap {decide: REQUEST_CHANGES, note: "Why the gap?", waits: NEEDS, says: write an answer}
    - {say: just send it again as it is, waits: CONFIRM}
    - *confirm
    - {decide: APPROVE, status: SUBMITTED}

- name: changes are asked for, and they answer in words
  steps:
    - *long_lapse
    - *choose
    - *declare
    - *confirm
    - *why_the_gap
    - {say: I was working overseas and had sold everything, waits: CONFIRM, says: The manager will see that, never_says: couldn't use}
    - *confirm
