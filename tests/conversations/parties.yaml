# Who is covered and who pays.

- name: a tap on "Just me" names those whom it drops, and one more puts them back
  steps:
    - fill: {destinations: JP, departure_date: <today+30>, return_date: <today+37>, trip_cost: "2400", travellers: "3"}
    - choose: US-TRAVEL
    - fill:
        parties:
          - {role: INSURED, full_name: Tom Lee, date_of_birth: <born 65>}
          - {role: INSURED, full_name: Ann Lee, date_of_birth: <born 10>}
      offers: {US-TRAVEL: 192.00}
    - press: BACK
      waits: PARTIES
    - fill: {only_me: true}
      says: I've taken Tom Lee and Ann Lee off
      needs: {travellers: "1"}
      offers: {US-TRAVEL: 144.00}
      waits: ANSWERS
    - say: Put them back
      says: [Tom Lee, Ann Lee]
      needs: {travellers: "3"}
      offers: {US-TRAVEL: 192.00}

- name: with nobody named, "Just me" has nobody to take off
  steps:
    - say: Going to Japan March 3-10, the trip cost about $2,400
    - choose: US-TRAVEL
    - {fill: {only_me: true}, never_says: taken}

- name: just me says so when it takes off someone who is not yet named
  steps:
    - {say: "Japan March 3-10 with my wife, $2,400", needs: {travellers: 2}}
    - {fill: {decision: ACCEPT}, waits: PARTIES}
    - {fill: {only_me: true}, says: covers only you, needs: {travellers: 1}}
    - {say: Put them back, waits: PARTIES, needs: {travellers: 2}}
