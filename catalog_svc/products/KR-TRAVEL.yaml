# Sample data: the insurer is fictional and the rates are illustrative.

code: KR-TRAVEL
include: [parts/kr.yaml, parts/travel.yaml, parts/refunds.yaml]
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
    cues: [medical, hospital, doctor, sick, injured, injury, ambulance, evacuation, 의료비, 병원,
           병원비, 치료비, 아프면, 다치면, 송환]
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
    cues: [baggage, luggage, bag, suitcase, belongings, stolen, theft, passport, 수하물, 휴대품, 캐리어,
           가방, 도난, 분실, 소매치기, 잃어버리면, 여권]
  delay:
    title: {en: Flight delay, ko: 항공기 지연}
    text:
      en: >-
        If your flight is canceled or delayed by 4 hours or more, or checked baggage arrives 6 hours
        late, we pay for meals, a hotel and essentials up to ₩300,000.
      ko: >-
        항공편이 결항되거나 4시간 이상 지연된 경우, 위탁 수하물이 6시간 이상 늦게 도착한 경우에 식비,
        숙박비, 생필품 구입비를 30만 원까지 보상합니다.
    cues: [delay, delayed, missed connection, flight is canceled, flight is cancelled, 지연, 연착, 결항]
  liability:
    title: {en: Personal liability, ko: 배상책임}
    text:
      en: >-
        We pay up to ₩30,000,000 if you accidentally hurt someone or damage their property. Accidents
        while driving, and damage to a rental car, are not covered.
      ko: >-
        실수로 다른 사람을 다치게 하거나 남의 물건을 망가뜨려 생긴 배상책임을 3,000만 원까지 보상합니다.
        운전 중 사고와 렌터카 손해는 보장하지 않습니다.
    cues: [liability, someone else, rental car, 배상, 배상책임, 남의 물건, 렌터카]
  trip_cancellation:
    title: {en: Trip cancellation and interruption, ko: 여행 취소와 중단}
    text:
      en: >-
        The cost of canceling a trip before you leave is not covered. If a hospital stay or a death
        in the family brings you home early, we pay extra fares up to ₩500,000.
      ko: >-
        출발 전 여행 취소 비용은 보장하지 않습니다. 입원이나 가족의 사망으로 일찍 귀국하시면 추가 교통비를
        50만 원까지 보상합니다.
    cues: [cancel the trip, cancel my trip, cancel our trip, trip cancellation, interruption,
           cut short, can't go, 여행 취소, 여행을 취소, 여행 중단, 못 가게, 조기 귀국]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: You pay the first ₩10,000 of a belongings or liability claim, and nothing on the others.
      ko: 휴대품 손해와 배상책임은 사고당 1만 원을 부담하시며, 그 밖의 보장에는 자기부담금이 없습니다.
    cues: [deductible, excess, out of pocket, 자기부담금, 본인부담금]
  withdrawal:
    title: {en: Canceling the policy, ko: 청약 철회와 해지}
    text: &withdrawal
      en: >-
        The right to withdraw does not apply to a contract of 90 days or less, such as this. You can
        still cancel: we refund the whole premium before cover starts, and the unused days after.
      ko: >-
        보험기간이 90일 이내인 계약이므로 청약을 철회하실 수 없습니다. 다만 해지는 가능하며, 보장 시작
        전에는 보험료 전액을, 시작 후에는 남은 기간의 보험료를 돌려드립니다.
    cues: [free look, withdraw, cancel the policy, cancel my policy, cancel the insurance, refund,
           change my mind, 철회, 해지, 환불, 환급, 보험 취소]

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
