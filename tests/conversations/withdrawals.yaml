# Cancelling on the same link, once the application is submitted.

- name: a trip is refunded in full within the free look
  steps:
    - &trip {say: "Japan March 3-10, $2,400"}
    - &accept {fill: {decision: ACCEPT}}
    - &only_me {fill: {only_me: true}}
    - &fit {fill: {fit_to_travel: true}}
    - &submit {fill: {confirmed: true}, status: SUBMITTED}
    - &cancel {say: I want to cancel my policy, waits: WITHDRAWAL, asks: claim_made}
    - {say: "no", asks: confirmed, refund: 144.00, says: $144.00}
    - {say: "no", status: SUBMITTED, waits: none, says: Nothing has been cancelled}
    - *cancel
    - {say: "no, I'll keep it", status: SUBMITTED, waits: none, says: Nothing has been cancelled}
    - *cancel
    - {fill: {claim_made: false}}
    - {say: actually keep it, status: SUBMITTED, waits: none, says: Nothing has been cancelled}
    - *cancel
    - {fill: {claim_made: false}}
    - {say: yes cancel it, status: CANCELLED, says: $144.00}

- name: a claim that is taken back goes to a manager
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - *submit
    - *cancel
    - {fill: {claim_made: true}, status: SUBMITTED, waits: none, says: [can't cancel, automated decision]}
    - *cancel
    - {fill: {claim_made: false}, waits: APPROVAL, says: mentioned a claim}
    - {decide: APPROVE, waits: WITHDRAWAL, refund: 144.00}

- name: a refund after a claim is a manager's to decide
  steps:
    - {say: I bought a Pixel 9 yesterday for $799}
    - *accept
    - *only_me
    - {fill: {imei: "490154203237518", undamaged: true}}
    - *submit
    - *cancel
    - &claimed {fill: {claim_made: true}, waits: APPROVAL, status: SUBMITTED}
    - {decide: REJECT, note: The claim was paid., status: SUBMITTED, says: The claim was paid.}
    - *cancel
    - *claimed
    - {decide: APPROVE, waits: WITHDRAWAL, asks: confirmed}
    - {fill: {confirmed: true}, status: CANCELLED}
