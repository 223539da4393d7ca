# Questions that sound like one kind and are another.

- name: a question about the pending field gets its help, and no clause
  steps:
    - {say: "Japan March 3-10, just me", waits: NEEDS}
    - {say: "should my checked bag fees go in that total?", says: "Trip cost:", never_says: "says:"}

- name: a story of a mishap gets its clause, and changes nothing
  steps:
    - {say: "Japan March 3-10, $2,400", waits: DECISION}
    - say: >-
        My father is 88 and has been unwell since the spring. If he takes a turn for the worse and
        we stay home, do we lose what we paid?
      says: Trip cancellation and interruption
      needs: {trip_cost: 2400.00}
    - {say: "how would I claim for a stolen camera?", says: How to claim, never_says: "Covered:"}
    - {say: "can I still edit things after this?", says: change anything, never_says: "says:"}
    - {say: "what if the airline goes bust?", says: won't guess, never_says: "says:"}

- name: before a product is chosen, only one that has words for the question answers it
  steps:
    - {say: "is scuba diving covered?", says: Sports and activities, never_says: [Auto Insurance, Phone Protection]}

- name: after the sale, a question about paying is not answered as if it were still to be made
  steps:
    - {say: "Japan March 3-10, $2,400", waits: DECISION}
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}}
    - {say: "yes", status: SUBMITTED}
    - {say: "when do I get charged?", says: The insurer collects, never_says: when I ask who is covered}
