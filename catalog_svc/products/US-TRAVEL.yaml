# Sample data: the insurer is fictional and the rates are illustrative.

code: US-TRAVEL
include: [parts/us.yaml, parts/travel.yaml]
name: {en: Trip Protection, ko: 여행 종합보험}

cover:
  - en: Cancellation or interruption, up to your trip cost
    ko: 여행 취소·중단 시 여행 경비까지 보상
  - en: Emergency medical care up to $100,000
    ko: 응급 의료비 최대 $100,000
  - en: Lost, stolen or damaged baggage up to $1,500
    ko: 수하물 분실·도난·파손 최대 $1,500
  - en: Travel delay up to $600
    ko: 여행 지연 비용 최대 $600

needs:
  trip_cost:
    type: MONEY
    sense: amount
    plausible: {least: 50, most: 100000, currency: USD}
    label: {en: Trip cost, ko: 여행 경비}
    question:
      en: How much does the trip cost in total?
      ko: 여행 경비는 모두 얼마인가요?
    hint:
      en: What you prepay for everyone, such as flights, hotels and tours.
      ko: 항공권, 숙소, 투어 등 일행 전체가 미리 결제하는 금액입니다.
    why:
      en: It is the most we pay if you have to cancel, and the price is a share of it.
      ko: 여행 취소 시 보상 한도이자 보험료를 계산하는 기준이기 때문입니다.
    cues: [trip cost, cost, total, paid, spent, 여행 경비, 경비, 비용, 총액]

derived:
  ages: {age: [insured_birth_dates, departure_date]}
  oldest_age: {highest: ages}

eligibility:
  departure: {fact: departure_date, at_least: today}
  trip_length: {fact: trip_days, at_most: 90}
  trip_cost:
    fact: trip_cost
    at_most: 50,000 USD
    reason:
      en: Your trip costs {actual}, and we cover trips of up to {limit}.
      ko: 여행 경비가 {actual}입니다. 최대 {limit}까지 가입하실 수 있습니다.
  age:
    fact: oldest_age
    under: 80
    reason:
      en: The oldest traveler will be {actual} on departure, and everyone must be under {limit}.
      ko: 가장 나이가 많은 분이 출발일 기준 만 {actual}세입니다. 만 {limit}세 미만만 가입하실 수 있습니다.

target_markets:
  prepaid_costs:
    when: {fact: trip_cost, at_least: 1000 USD}
    weight: 30
    reason:
      en: You have a lot prepaid, and it is refunded if you must cancel for a covered reason.
      ko: 미리 결제하신 경비가 큰 만큼, 보장 사유로 취소하시면 그 금액을 보상받으실 수 있습니다.
  abroad:
    when: {fact: destinations, none_of: US}
    weight: 20
    reason:
      en: You are going abroad, where US health plans often pay little or nothing.
      ko: 해외에서는 미국 건강보험이 거의 적용되지 않는 경우가 많습니다.

rating:
  rate:
    band: oldest_age
    table:  # From this age: this share of the trip cost.
      0: 6%
      60: 8%
      70: 11%
  share: {multiply: [trip_cost, rate]}
  rounded: {round_half_up: [share, 0.01 USD]}
  premium: {greater_of: [rounded, 50 USD]}

clauses:
  trip_cancellation:
    title: {en: Trip cancellation and interruption, ko: 여행 취소와 중단}
    text:
      en: >-
        We refund prepaid costs that you cannot get back, up to your trip cost, if you cancel or cut
        the trip short because of illness, injury, a death in the family, severe weather, jury duty
        or losing your job. Deciding not to go is not covered.
      ko: >-
        질병, 상해, 가족의 사망, 악천후, 배심원 소환, 실직으로 여행을 취소하거나 중단하시면 환불받지 못한
        선결제 비용을 여행 경비 한도에서 보상합니다. 단순 변심은 보장하지 않습니다.
    cues: [cancel the trip, cancel my trip, cancel our trip, trip cancellation, interruption,
           cut short, can't go, hurricane, 여행 취소, 여행을 취소, 여행 중단, 못 가게, 태풍]
  medical:
    title: {en: Emergency medical care, ko: 응급 의료비}
    text:
      en: >-
        If you fall sick or are injured on the trip, we pay for emergency treatment up to $100,000
        a person, including $750 of emergency dental care, and for evacuation up to $250,000.
      ko: >-
        여행 중 질병이나 상해로 받은 응급 치료비를 1인당 $100,000(응급 치과 치료 $750 포함)까지, 긴급 후송
        비용을 $250,000까지 보상합니다.
    cues: [medical, hospital, doctor, sick, injured, injury, dental, ambulance, evacuation, 의료비,
           병원, 치료비, 아프면, 다치면, 치과, 후송]
  baggage:
    title: {en: Baggage and belongings, ko: 수하물과 휴대품}
    text:
      en: >-
        We pay up to $1,500 a person, and $500 an item, for baggage and belongings that are lost,
        stolen or damaged, and up to $100 to replace a passport. Cash is not covered.
      ko: >-
        수하물과 휴대품의 분실, 도난, 파손을 1인당 $1,500(품목당 $500)까지, 여권 재발급 비용을 $100까지
        보상합니다. 현금은 보장하지 않습니다.
    cues: [baggage, luggage, bag, suitcase, belongings, stolen, theft, passport, 수하물, 휴대품, 캐리어,
           가방, 도난, 분실, 소매치기, 여권]
  delay:
    title: {en: Travel delay, ko: 여행 지연}
    text:
      en: >-
        If your flight or other transport is delayed by 6 hours or more, or canceled, we pay for
        meals and a hotel up to $200 a day and $600 in all.
      ko: >-
        항공편 등 교통편이 6시간 이상 지연되거나 결항되면 식비와 숙박비를 하루 $200, 총 $600까지 보상합니다.
    cues: [delay, delayed, missed connection, flight is canceled, flight is cancelled, 지연, 연착, 결항]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: You pay the first $50 of a medical or baggage claim. Other claims have no deductible.
      ko: 의료비와 수하물은 청구 건당 $50를 부담하시며, 그 밖의 보장에는 자기부담금이 없습니다.
    cues: [deductible, excess, out of pocket, 자기부담금, 본인부담금]
  free_look:
    title: {en: Canceling the policy, ko: 청약 철회와 환불}
    text:
      en: >-
        You can cancel the policy for a full refund within 10 days of receiving it, or 15 if it came
        by mail, unless your trip has started or you have made a claim.
      ko: >-
        보험증권을 받은 날부터 10일(우편 수령은 15일) 안에 철회하시면 보험료를 전액 돌려드립니다. 여행을
        시작했거나 보험금을 청구하신 경우는 제외됩니다.
    cues: [free look, cancel the policy, cancel my policy, cancel the insurance, refund, money back,
           change my mind, 철회, 해지, 환불, 보험 취소]

withdrawal:  # After the market's free look. The first rule that applies decides.
  claimed:
    when: {fact: claim_made, one_of: yes}
    outcome: refuse
    reason:
      en: You have made a claim, so the premium cannot be refunded.
      ko: 보험금을 청구하신 적이 있어 보험료를 돌려드릴 수 없습니다.
  trip_started:
    when: {fact: cover_started, one_of: yes}
    outcome: refuse
    reason:
      en: Your trip has started, so the premium cannot be refunded.
      ko: 여행이 이미 시작되어 보험료를 돌려드릴 수 없습니다.
  after_free_look:
    outcome: review
    reason:
      en: The free look has ended, so a manager must decide on the refund.
      ko: 청약 철회 기간이 지나 담당자가 환불 여부를 결정해야 합니다.

examples:
  given:
    today: 2027-02-01
    insured_birth_dates: 1992-06-15
    destinations: JP
    departure_date: 2027-03-03
    return_date: 2027-03-10
    trip_cost: 2400 USD
  cases:
    a traveler of 34: {premium: 144.00 USD}
    the minimum premium: {given: {trip_cost: 600 USD}, premium: 50.00 USD}
    half a cent rounds up: {given: {trip_cost: 1000.75 USD}, premium: 60.05 USD}
    less than half rounds down: {given: {trip_cost: 1000.74 USD}, premium: 60.04 USD}
    60 the day after departure: {given: {insured_birth_dates: 1967-03-04}, premium: 144.00 USD}
    60 on departure: {given: {insured_birth_dates: 1967-03-03}, premium: 192.00 USD}
    70 the day after departure: {given: {insured_birth_dates: 1957-03-04}, premium: 192.00 USD}
    70 on departure: {given: {insured_birth_dates: 1957-03-03}, premium: 264.00 USD}
    80 the day after departure: {given: {insured_birth_dates: 1947-03-04}, premium: 264.00 USD}
    80 on departure: {given: {insured_birth_dates: 1947-03-03}, fails: age}
    the oldest sets the rate:
      given: {travellers: 2, insured_birth_dates: [1992-06-15, 1961-01-01]}
      premium: 192.00 USD
    leaving today: {given: {departure_date: 2027-02-01}, premium: 144.00 USD}
    left yesterday: {given: {departure_date: 2027-01-31}, fails: departure}
    90 days: {given: {return_date: 2027-05-31}, premium: 144.00 USD}
    91 days: {given: {return_date: 2027-06-01}, fails: trip_length}
    the dearest trip: {given: {trip_cost: 50000 USD}, premium: 3000.00 USD}
    a cent dearer: {given: {trip_cost: 50000.01 USD}, fails: trip_cost}
