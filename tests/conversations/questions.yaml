# What shoppers ask. No answer may change the application.

- name: shopping questions before anything is chosen
  steps:
    - {say: "so what sorts of insurance have you got?", waits: NEEDS, says: [Trip Protection, Auto Insurance]}
    - {say: "I need health insurance", waits: NEEDS, says: don't sell any other}
    - {say: "who's the insurer?", waits: NEEDS, says: Example Harbor}
    - {say: "what is covered?", waits: NEEDS, says: tell me first}

- name: an offer's questions are answered from its records
  steps:
    - &trip {say: "Japan March 3-10, $2,400", waits: DECISION}
    - {say: "What is covered?", says: "Emergency medical care up to $100,000"}
    - {say: "could I pay that monthly", says: [You pay once, $144.00, Nothing is charged here]}
    - {say: "is there anything cheaper", says: share of the trip cost}
    - {say: "my friend paid $90 for her insurance", says: can't compare, needs: {trip_cost: 2400.00}}
    - {say: "I'd like to think it over", says: [Take your time, This price is held until January 15]}
    - {say: "I need to file a claim", waits: DECISION, says: How to claim, offers: {US-TRAVEL: 144.00}}

- name: a reply leads with what is covered or excluded
  steps:
    - *trip
    - say: what if my mom gets sick and we have to cancel
      says: ["Covered: canceling or cutting the trip short", Trip cancellation and interruption]
      never_says: Emergency medical care”
    - {say: "can I cancel for any reason?", says: "Not covered: deciding not to go"}
    - say: I had heart surgery 3 weeks ago. Would that be a problem?
      says: Pre-existing conditions
      needs: {departure_date: "*-03-03", return_date: "*-03-10"}

- name: when unsure it offers titles, which can be tapped, and the full wording
  steps:
    - *trip
    - {say: "what if I get sick or robbed?", says: won't guess, never_says: "Covered:"}
    - {say: Baggage and belongings, says: $500 an item}
    - {say: show me the full wording, waits: DECISION, says: [Travel delay, Canceling the policy]}

- name: a message can answer and ask
  steps:
    - {say: "a trip to Japan"}
    - say: we leave March 3 and does it cover lost luggage
      needs: {departure_date: "*-03-03"}
      says: Baggage and belongings
    - {say: "back March 10, just me", waits: NEEDS}
    - {say: "is that per person or for everyone?", waits: NEEDS, says: total for everyone}

- name: a term is explained, and a question about another device changes nothing
  steps:
    - {say: "iPhone 15, bought yesterday for $999", waits: DECISION}
    - {say: "can i add my airpods", says: can't add anything else, needs: {device_category: PHONE}}
    - {say: "what's a deductible?", says: [your share of a claim, $29 for a repair]}
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}, waits: ANSWERS}
    - {say: "where do I find the imei", waits: ANSWERS, says: "*#06#"}

- name: questions are answered after the sale and during a cancellation
  steps:
    - *trip
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}}
    - {say: "yes", status: SUBMITTED}
    - {say: "is my luggage covered?", says: Baggage and belongings, never_says: A person will}
    - {say: "how do I pay?", says: $144.00}
    - {say: "is my parrot's boarding fee covered?", says: A person will}
    - {say: cancel my policy, waits: WITHDRAWAL}
    - {say: "who is the insurer?", waits: WITHDRAWAL, says: Example Harbor}

- name: Korean shoppers are answered in Korean
  market: KR
  steps:
    - {say: "일본 3월 3일부터 10일까지 혼자 가요", waits: DECISION}
    - {say: "보장 내용이 뭐예요?", says: 해외 상해·질병 의료비}
    - {say: "결제는 어떻게 해요?", says: 한 번만}
    - {say: "휴대폰 파손도 보상돼요?", says: ["보장합니다: 수하물과 휴대품의 도난, 파손", 휴대품 손해]}
    - {say: "폰을 택시에 두고 내리면요?", waits: DECISION, says: "보장하지 않습니다: 단순 분실"}

- name: two things to insure are taken one after the other
  steps:
    - {say: "I want to insure my phone and my laptop", waits: NEEDS, says: one after the other}
    - {say: the laptop, needs: {device_category: LAPTOP}}

- name: a question is answered while a failed submission waits
  steps:
    - *trip
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}}
    - fault: {target: contract, count: 100}
    - {fill: {confirmed: true}, handoff: ERROR}
    - {say: "does it cover a delayed flight?", handoff: ERROR, says: Travel delay}
    - fault: {target: contract, count: 0}
    - {by: agent, fill: {resolution: CONTINUE}, status: SUBMITTED}
