# From first words to a reference.

- name: a trip to Japan, all in words
  verified: no
  steps:
    - {waits: IDENTITY_INFO, says: automated assistant}
    - say: "I'm <name>, <email>, <phone>, born <born>"
      waits: IDENTITY_INFO
      says: Do you agree
    - {say: "Yes, I agree", waits: OTP_CODE}
    - {say: "The code is <code>", waits: NEEDS}
    - say: Going to Japan March 3-10, the trip cost about $2,400
      waits: DECISION
      needs: {objective: TRAVEL, destinations: [JP], departure_date: "*-03-03", return_date: "*-03-10", travellers: 1, trip_cost: 2400.00}
      offers: {US-TRAVEL: 144.00}
      says: $144.00
    - {say: "I'll take it", waits: PARTIES}
    - {say: just me, waits: ANSWERS, asks: fit_to_travel}
    - {say: "yes", waits: CONFIRM, says: [$144.00, Japan, <name>, Pre-existing]}
    - {say: "Yes, submit it", status: SUBMITTED, says: Your reference is}

- name: a new iPhone, all in Korean
  market: KR
  verified: no
  steps:
    - {waits: IDENTITY_INFO, says: 자동 상담}
    - {say: "<name>, <email>, <phone>, <born>", waits: IDENTITY_INFO, says: 동의하시나요}
    - {say: 동의합니다, waits: OTP_CODE}
    - {say: "<code>", waits: NEEDS}
    - say: 아이폰 15 프로 어제 155만원 주고 샀어요
      waits: DECISION
      needs: {objective: DEVICE, device_category: PHONE, purchase_date: <today-1>, purchase_price: 1550000}
      offers: {KR-PHONE: 15990, KR-LAPTOP: ineligible}
      says: 월 ₩15,990
    - {say: 네 가입할게요, waits: PARTIES}
    - {say: 저만요, waits: ANSWERS, asks: [imei, undamaged]}
    - {say: "490154203237518", waits: ANSWERS, asks: undamaged}
    - {say: 네, waits: CONFIRM, says: ["월 ₩15,990", "490154203237518"]}
    - {say: 네 제출해 주세요, status: SUBMITTED, says: 접수번호}

- name: forms alone, with values as people type them
  steps:
    - {fill: {objective: travel}, waits: NEEDS, asks: [destinations, departure_date, return_date, travellers, trip_cost]}
    - fill: {destinations: "Japan, Thailand", departure_date: <today+30>, return_date: <today+37>, travellers: "", trip_cost: "$600"}
      needs: {destinations: [JP, TH], travellers: 1}
      offers: {US-TRAVEL: 50.00}
    - {fill: {decision: ACCEPT}, waits: PARTIES}
    - {fill: {only_me: true}, waits: ANSWERS}
    - {fill: {fit_to_travel: true}, waits: CONFIRM}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: only what is missing is asked for
  steps:
    - {say: "I'm going to Portugal", waits: NEEDS, asks: [departure_date, return_date, trip_cost]}
    - {say: June 2, waits: NEEDS, asks: [return_date, trip_cost]}
    - {say: June 9, waits: NEEDS, asks: trip_cost}
    - {say: "1500", offers: {US-TRAVEL: 90.00}}

- name: two travellers in Korea are priced at the applicant's age until the other is named
  market: KR
  age: 35
  steps:
    - {say: 3월 3일부터 7일까지 두 명이서 일본 가요, offers: {KR-TRAVEL: 13500}}
    - {fill: {decision: ACCEPT}, waits: PARTIES, says: 1명의 이름}
    - fill: {parties: [{role: INSURED, full_name: 박순자, date_of_birth: <born 65>}]}
      waits: ANSWERS
      offers: {KR-TRAVEL: 16870}
      says: ["₩13,500", "₩16,870"]
    - {fill: {fit_to_travel: true}, waits: CONFIRM, says: [박순자, "₩16,870"]}
    - {fill: {confirmed: true, explanation_understood: true}, status: SUBMITTED}

- name: cover for someone else, who is the only one insured
  market: KR
  steps:
    - {say: 3월 3일부터 7일까지 베트남 여행, offers: {KR-TRAVEL: 6750}}
    - {fill: {decision: ACCEPT}}
    - fill: {applicant_insured: false, parties: [{role: INSURED, full_name: 박순자, date_of_birth: <born 65>}]}
      needs: {travellers: 1}
      offers: {KR-TRAVEL: 10120}

- name: nobody is insured twice, by form or in words
  market: KR
  steps:
    - {say: 3월 3일부터 7일까지 세 명이서 일본 가요}
    - {fill: {decision: ACCEPT}}
    - fill: {parties: [{role: INSURED, full_name: <name>, date_of_birth: <born>}]}
      waits: PARTIES
      says: [한 번만, 2명의 이름]
    - {say: <name> <born>, waits: PARTIES, says: 2명의 이름}
    - fill:
        applicant_insured: false
        parties:
          - {role: INSURED, full_name: <name>, date_of_birth: <born>}
          - {role: INSURED, full_name: 박순자, date_of_birth: <born 65>}
          - {role: INSURED, full_name: 박 순자, date_of_birth: <born 65>}
      waits: PARTIES
      says: [한 번만, 1명의 이름]
    - fill:
        parties:
          - {role: INSURED, full_name: 박순자, date_of_birth: <born 65>}
          - {role: INSURED, full_name: <name>, date_of_birth: <born 60>}  # Only a namesake.
      waits: ANSWERS
      needs: {travellers: 3}

- name: another payer changes neither the count nor the price
  steps:
    - {say: "Japan March 3-10, $2,400"}
    - {fill: {decision: ACCEPT}}
    - fill: {parties: [{role: PAYER, full_name: Robin Lee, date_of_birth: <born 72>}]}
      needs: {travellers: 1}
      offers: {US-TRAVEL: 144.00}
      waits: ANSWERS
    - {fill: {fit_to_travel: true}, says: "Payer: Robin Lee"}

- name: a vague date that cannot change the outcome is quoted on, and made exact before the summary
  steps:
    - say: I bought a Pixel 9 last week for $799
      needs: {purchase_date: vague}
      offers: {US-PHONE: 10.99, US-LAPTOP: ineligible}
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}, asks: [purchase_date, imei, undamaged]}
    - {fill: {imei: 49-015420-323751-8, undamaged: true}, waits: ANSWERS, asks: purchase_date}
    - {fill: {purchase_date: <today-7>}, waits: CONFIRM, needs: {purchase_date: <today-7>}}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: a vague date that could change the outcome gets a question
  steps:
    - fill: {device_category: PHONE, device_model: Pixel 9, purchase_price: 799, purchase_date: {earliest: <today-70>, latest: <today-40>}}
      waits: NEEDS
      needs: {objective: DEVICE}
      asks: purchase_date
      says: exact day
    - {say: <today-50>, offers: {US-PHONE: 10.99, US-LAPTOP: ineligible}}

- name: a warranty
  steps:
    - {say: "I want an extended warranty for the MacBook Air I bought yesterday for $1,099", needs: {objective: WARRANTY}, waits: DECISION}
    - {say: "yes please", waits: PARTIES}
    - {say: "yes", waits: ANSWERS}
    - {say: "yes", waits: CONFIRM}
    - {say: I confirm, status: SUBMITTED}

- name: CHANGE prices a new version of the needs
  steps:
    - {say: "Japan March 3-10, $2,400", offers: {US-TRAVEL: 144.00}}
    - {fill: {decision: CHANGE}, waits: NEEDS, offers: {}, needs: {trip_cost: 2400.00}}
    - {fill: {trip_cost: "3,000"}, offers: {US-TRAVEL: 180.00}, says: [$144.00, $180.00]}

- name: DECLINE ends it
  steps:
    - {say: "Japan March 3-10, $2,400"}
    - {fill: {decision: DECLINE}, status: DECLINED, waits: none}

- name: a form with a bad value changes nothing
  steps:
    - {fill: {destinations: Japan, trip_cost: "-500"}, refused: trip_cost, needs: {destinations: none}}
    - {fill: {trip_cost: "€500"}, refused: trip_cost}
    - {fill: {travellers: "0"}, refused: travellers}
    - {fill: {destinations: Narnia}, refused: destinations}
    - {fill: {departure_date: <today+9>, return_date: <today+8>}, refused: return_date}
    - {fill: {objective: TRAVEL, device_model: Pixel 9}, refused: device_model}
    - {fill: {purchase_date: <today+1>}, refused: purchase_date}
