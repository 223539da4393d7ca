# Sample data: the insurer is fictional and the rates are illustrative.

code: KR-TRAVEL
include:
  - parts/kr.yaml
  - parts/shopping.yaml
  - parts/travel.yaml
  - parts/refunds.yaml
  - parts/questions/travel.yaml
  - parts/questions/kr-travel.yaml
name: {en: Overseas Travel Insurance, ko: 해외여행보험}

cover:
  - en: Medical care abroad up to ₩50,000,000
    ko: 해외 상해·질병 의료비 최대 5,000만 원
  - en: Stolen or damaged belongings up to ₩1,000,000
    ko: 휴대품 도난·파손 최대 100만 원
  - en: Flight or baggage delay up to ₩300,000
    ko: 항공기·수하물 지연 비용 최대 30만 원
  - en: Personal liability up to ₩30,000,000
    ko: 배상책임 최대 3,000만 원

derived:
  insurance_ages: {insurance_age: [insured_birth_dates, today]}
  oldest_age: {highest: insurance_ages}

eligibility:
  departure: {fact: departure_date, at_least: today}
  trip_length: {fact: trip_days, at_most: 90}
  abroad:
    fact: destinations
    none_of: KR
    reason:
      en: Your trip includes {actual}, and this covers only travel outside {limit}.
      ko: "여행지({actual})는 가입 대상이 아닙니다. {limit} 밖으로 가는 여행만 가입하실 수 있습니다."
  age:
    fact: oldest_age
    under: 80
    reason:
      en: The oldest traveler's insurance age is {actual}, and everyone's must be under {limit}.
      ko: 가장 나이가 많은 분의 보험나이가 {actual}세입니다. {limit}세 미만만 가입하실 수 있습니다.

target_markets:
  abroad:
    when: {fact: destinations, none_of: KR}
    weight: 30
    reason:
      en: Korea's National Health Insurance does not pay for treatment abroad, and this does.
      ko: 국민건강보험이 적용되지 않는 해외 병원비를 보장합니다.
  together:
    when: {fact: travellers, at_least: 2}
    weight: 10
    reason:
      en: One application covers everyone who is going.
      ko: 함께 가시는 분 모두 한 번에 가입하실 수 있습니다.

rating:
  age_factors:
    band: insurance_ages
    table:  # From this insurance age: this factor.
      0: 1.0
      60: 1.5
      70: 2.2
  each_traveller: {multiply: [1350 KRW, trip_days, age_factors]}
  rounded: {round_down: [each_traveller, 10 KRW]}
  premium: {sum: rounded}

clauses:
  medical:
    title: {en: Medical care abroad, ko: 해외 의료비}
    text:
      en: >-
        If you fall sick or are injured on the trip, we pay for treatment abroad up to ₩50,000,000
        a person, and for rescue and evacuation up to ₩30,000,000.
      ko: >-
        여행 중 상해나 질병으로 해외에서 받은 치료비를 1인당 5,000만 원까지, 구조·송환 비용을 3,000만
        원까지 보상합니다.
    covers:
      care:
        label:
          en: treatment abroad if you fall sick or are injured on the trip
          ko: 여행 중 상해나 질병으로 해외에서 받은 치료비
        phrases: [sick, injured, hospital, hospital much, sick/injured hospital,
          sick/injured/hospital abroad/there/현지/여행-중, emergency, crash injured/hospital]
      evacuation:
        label: {en: emergency evacuation, ko: 긴급 구조와 송환}
        phrases: [evacuation, evacuation sick/injured/hospital]
  baggage:
    title: {en: Baggage and belongings, ko: 휴대품 손해}
    text:
      en: >-
        We pay up to ₩1,000,000 a person, and ₩200,000 an item, for baggage and belongings that are
        stolen or damaged, and the fee to replace a passport. Cash, and things that you lose or
        leave behind, are not covered.
      ko: >-
        수하물과 휴대품의 도난, 파손을 1인당 100만 원(품목당 20만 원)까지 보상하며, 여권 재발급 비용도
        드립니다. 현금과 단순 분실은 보장하지 않습니다.
    cues: [baggage, belongings]
    covers:
      things:
        label:
          en: baggage and belongings that are stolen or damaged
          ko: "수하물과 휴대품의 도난, 파손"
        phrases: [stolen, baggage/belongings stolen/damage/cracked/liquid,
          baggage/belongings stolen/damage flight/hotel/car, baggage/belongings much,
          per-item/each-item/품목당/개당]
      passport:
        label: {en: replacing a passport, ko: 여권 재발급 비용}
        phrases: [passport/여권, passport/여권 lost/stolen]
    excludes:
      cash:
        label: {en: cash, ko: 현금}
        phrases: [cash, money/돈 stolen/lost]
      lost:
        label: {en: things that you lose or leave behind, ko: 단순 분실}
        phrases: [lost, baggage/belongings lost]
  delay:
    title: {en: Flight delay, ko: 항공기 지연}
    text:
      en: >-
        If your flight is canceled or delayed by 4 hours or more, or checked baggage arrives 6 hours
        late, we pay for meals, a hotel and essentials up to ₩300,000.
      ko: >-
        항공편이 결항되거나 4시간 이상 지연된 경우, 위탁 수하물이 6시간 이상 늦게 도착한 경우에 식비,
        숙박비, 생필품 구입비를 30만 원까지 보상합니다.
    covers:
      flight:
        label:
          en: "meals, a hotel and essentials, if your flight is canceled or long delayed"
          ko: "항공편이 결항되거나 오래 지연될 때의 식비, 숙박비, 생필품 구입비"
        phrases: [delay, flight delay/stuck, stuck,
          flight cancel hotel/meals/food/night/next/rebook,
          hours gate/airport/sat/wait food/meals/hotel, 비행기/항공편/배 안-뜨/못-뜨,
          flight-got-canceled/flight-is-canceled/flight-gets-canceled/flight-was-canceled/flight-canceled/flight-is-cancelled/flight-gets-cancelled/flights-get-canceled/airline-cancels/canceled-flight/cancelled-flight/flight-cancellation/결항/비행기-취소/비행기가-취소/항공편-취소/항공편이-취소,
          airline-cancels/flight-is-canceled/flight-gets-canceled/결항 weather/flight/hotel/strike,
          flight delay/stuck weather/hotel/meals/hours,
          miss/놓치/놓쳐 connection/connecting/환승/연결편, 결항 weather 호텔/숙박]
      baggage:
        label:
          en: "essentials, if checked baggage arrives late"
          ko: 위탁 수하물이 늦게 도착할 때의 생필품 구입비
        phrases: [baggage delay, baggage 다음날/이틀/뒤에/나중에,
          baggage 안-오/안-와/안-나오/안-나와/안-왔/도착-안]
  liability:
    title: {en: Personal liability, ko: 배상책임}
    text:
      en: >-
        We pay up to ₩30,000,000 if you accidentally hurt someone or damage their property. Accidents
        while driving, and damage to a rental car, are not covered.
      ko: >-
        실수로 다른 사람을 다치게 하거나 남의 물건을 망가뜨려 생긴 배상책임을 3,000만 원까지 보상합니다.
        운전 중 사고와 렌터카 손해는 보장하지 않습니다.
    about: [liability]
    covers:
      others:
        label:
          en: accidentally hurting someone or damaging their property
          ko: 실수로 다른 사람을 다치게 하거나 남의 물건을 망가뜨린 경우
        phrases: [다치게, someone injured/damage/cracked/crash/맞으/맞아,
          someone belongings damage/cracked,
          호텔/숙소/에어비앤비/가게/매장/객실/hotel/airbnb/shop/store 넘어뜨/망가/파손/깨뜨/깨면/깨트/깨먹/부수/부숴/훼손/기물/비품/break/damage,
          호텔/숙소/가게/매장/hotel belongings/티비 망가뜨/깨뜨/부수/부숴/파손하/파손시]
    excludes:
      driving:
        label:
          en: "accidents while driving, and damage to a rental car"
          ko: 운전 중 사고와 렌터카 손해
        phrases: [rental, 운전/driving crash/하다, 몰다 crash]
  trip_cancellation:
    title: {en: Trip cancellation and interruption, ko: 여행 취소와 중단}
    text:
      en: >-
        The cost of canceling a trip before you leave is not covered. If a hospital stay or a death
        in the family brings you home early, we pay extra fares up to ₩500,000.
      ko: >-
        출발 전 여행 취소 비용은 보장하지 않습니다. 입원이나 가족의 사망으로 일찍 귀국하시면 추가 교통비를
        50만 원까지 보상합니다.
    cues: [interruption, 여행 중단]
    covers:
      early:
        label:
          en: "extra fares, if a hospital stay or a death in the family brings you home early"
          ko: 입원이나 가족의 사망으로 일찍 귀국할 때의 추가 교통비
        phrases: [cut short, home/back/return early,
          조기/중도/일찍/중간에/급하게/급히/먼저/도중에 귀국/돌아오/돌아와/들어오/들어와/돌아가야,
          조기/중도/일찍/중간에/급하게/급히/먼저/도중에 귀국/돌아오/돌아와/들어오/들어와 sick/injured/hospital/death,
          relative death, 여행-중단]
    excludes:
      before:
        label: {en: the cost of canceling a trip before you leave, ko: 출발 전 여행 취소 비용}
        phrases: [cancel trip, 못-가/못-떠나, cannot go/travel, have-to-cancel,
          취소 항공권/호텔/숙소/비행기표/티켓, refund 항공권/호텔/숙소/여행비/경비/비행기표,
          취소-수수료 trip/항공/호텔/숙소, cancel sick/injured/death/weather]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: You pay the first ₩10,000 of a belongings or liability claim, and nothing on the others.
      ko: 휴대품 손해와 배상책임은 사고당 1만 원을 부담하시며, 그 밖의 보장에는 자기부담금이 없습니다.
    about: [deductible]
  withdrawal:
    title: {en: Canceling the policy, ko: 청약 철회와 해지}
    text: &withdrawal
      en: >-
        The right to withdraw does not apply to a contract of 90 days or less, such as this. You can
        still cancel: we refund the whole premium before cover starts, and the unused days after.
      ko: >-
        보험기간이 90일 이내인 계약이므로 청약을 철회하실 수 없습니다. 다만 해지는 가능하며, 보장 시작
        전에는 보험료 전액을, 시작 후에는 남은 기간의 보험료를 돌려드립니다.
    cues: [cancel, refund]
    about: [quit,
      cancel later/anytime/any-time/whenever/early/fee/policy/coverage/cover/midway/after/within,
      cancel refund, can-i-cancel/can-we-cancel/how-do-i-cancel/how-to-cancel,
      refund policy/premium/unused/partial/full,
      is-it-refundable/is-this-refundable/can-i-get-refund, contract/term minimum/long/is-there,
      cancel 나중에/언제든/중간에/수수료/가능/보험료, refund 보험료/가능/되나/돼요/규정/남은,
      cancel trip 보험료/보험도/보험은/보험-취소/보험-환불/premium,
      못-가 보험료/보험-취소/보험-환불/보험도, cancel trip refund 보험료/보험도/보험은/premium,
      보험-취소/보험을-취소, 일찍 귀국/돌아오 보험료]

not_in_wording: [비행기/flight 놓치면/놓쳤/늦잠, miss-my-flight,
  국내/한국/귀국-후/돌아와서 hospital, 사망-보험금/사망하면/후유장해, 격리, 오토바이/스쿠터/킥보드,
  반려/강아지/고양이, 비자, 성형/미용/검진/제휴/통역, 빈집, 집에 stolen/fire, 무사고/무사히/무사-귀국,
  파산/부도]

answers:
  lower_price:
    text:
      en: >-
        The price follows from the days, the number of travelers and their ages, so it is lower
        only for a shorter trip or fewer people. There is no cheaper plan.
      ko: >-
        보험료는 여행 일수와 인원, 나이로 정해지므로 기간이나 인원이 줄어야 낮아집니다. 더 저렴한
        상품은 없습니다.

glossary:
  insurance_age:
    phrases: [insurance-age, 보험나이]
    text:
      en: >-
        Insurance age is your age in whole years, plus one from six months after a birthday.
      ko: >-
        보험나이는 만 나이를 기준으로 하되, 생일에서 6개월이 지나면 한 살을 더한 나이입니다.
  liability:
    phrases: [liability]
    text:
      en: >-
        Personal liability is what you owe someone for accidentally hurting them or damaging their
        property.
      ko: 배상책임은 실수로 다른 사람을 다치게 하거나 남의 물건을 망가뜨려 물어줘야 하는 책임입니다.

disclosures:
  explanation:
    en: >-
      You pay once. Each person is covered for medical care up to ₩50,000,000, belongings up to
      ₩1,000,000, delay up to ₩300,000 and liability up to ₩30,000,000, less ₩10,000 on a belongings
      or liability claim. Deliberate harm, war and dangerous sports are not covered. To claim, send
      the insurer your receipts and reports.
    ko: >-
      보험료는 한 번만 내시며, 1인당 의료비 5,000만 원, 휴대품 100만 원, 지연 비용 30만 원, 배상책임
      3,000만 원까지 보장합니다(휴대품과 배상책임은 자기부담금 1만 원). 고의 사고, 전쟁, 위험한 스포츠는
      보장하지 않습니다. 보험금은 영수증과 증빙 서류를 보험회사에 보내 청구하시면 됩니다.
  withdrawal: *withdrawal

examples:
  given:
    today: 2027-02-01
    insured_birth_dates: 1992-01-15
    destinations: JP
    departure_date: 2027-03-03
    return_date: 2027-03-07
  cases:
    one traveler of 35: {premium: 6750 KRW}
    two travelers of 35:
      given: {travellers: 2, insured_birth_dates: [1992-01-15, 1991-11-30]}
      premium: 13500 KRW
    one of 65: {given: {insured_birth_dates: 1962-01-15}, premium: 10120 KRW}
    each is rounded before the sum:
      given: {travellers: 2, insured_birth_dates: [1962-01-15, 1962-01-15]}
      premium: 20240 KRW
    a day short of 59 and a half: {given: {insured_birth_dates: 1967-08-02}, premium: 6750 KRW}
    59 and a half is 60: {given: {insured_birth_dates: 1967-08-01}, premium: 10120 KRW}
    a day short of 69 and a half: {given: {insured_birth_dates: 1957-08-02}, premium: 10120 KRW}
    69 and a half is 70: {given: {insured_birth_dates: 1957-08-01}, premium: 14850 KRW}
    a day short of 79 and a half: {given: {insured_birth_dates: 1947-08-02}, premium: 14850 KRW}
    79 and a half is 80: {given: {insured_birth_dates: 1947-08-01}, fails: age}
    a day trip today:
      given: {departure_date: 2027-02-01, return_date: 2027-02-01}
      premium: 1350 KRW
    left yesterday: {given: {departure_date: 2027-01-31}, fails: departure}
    90 days: {given: {return_date: 2027-05-31}, premium: 121500 KRW}
    91 days: {given: {return_date: 2027-06-01}, fails: trip_length}
    partly in Korea: {given: {destinations: [JP, KR]}, fails: abroad}
