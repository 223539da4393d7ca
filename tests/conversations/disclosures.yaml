# What must be shown before a sale, and acknowledged.

- name: in Korea the explanation has a box of its own
  market: KR
  steps:
    - {say: 3월 3일부터 7일까지 베트남 여행}
    - &accept {fill: {decision: ACCEPT}}
    - &only_me {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}, asks: [explanation_understood, confirmed, change], says: 철회}
    - {fill: {confirmed: true}, refused: explanation_understood}
    - {by: agent, fill: {confirmed: true, explanation_understood: true}, refused: CUSTOMER_ONLY}
    - {say: in English please, waits: CONFIRM, says: [withdraw, A yes answers both]}
    - {fill: {confirmed: true, explanation_understood: true}, status: SUBMITTED}

- name: the summary and its notices reach the customer though an agent has taken over
  steps:
    - {say: "Japan March 3-10, $2,400"}
    - {desk: CLAIM}
    - {by: agent, fill: {decision: ACCEPT}, never_says: just for you}
    - {desk: RELEASE, waits: PARTIES, says: [automated assistant, just for you]}
    - *only_me
    - {desk: CLAIM}
    - {by: agent, fill: {fit_to_travel: true}, asks: [confirmed, change], says: [Pre-existing, electronic, you acknowledge]}
    - {fill: {confirmed: true}, status: SUBMITTED, says: Your reference is}
