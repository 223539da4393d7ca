# Sample data: the insurer is fictional and the rates are illustrative.

code: US-TRAVEL
include:
  - parts/us.yaml
  - parts/shopping.yaml
  - parts/travel.yaml
  - parts/questions/travel.yaml
  - parts/questions/us-travel.yaml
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
    help:
      en: >-
        Give the total for everyone, not the cost per person: all that you prepay and would lose
        by canceling, such as flights, hotels and tours, with taxes. Leave out spending money and
        points. Your booking emails have the amounts, and an estimate will do.
      ko: >-
        1인당이 아닌 일행 전체의 금액입니다. 항공권, 숙소, 투어처럼 미리 결제해 취소하면 돌려받지
        못하는 비용을 합해 주세요. 현지에서 쓰실 돈은 빼며, 대략적인 금액이면 됩니다.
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
    cues: [interruption]
    about: [cancellation-covered/cover-cancellation/include-cancellation/cancellation-coverage,
      cancel trip, cancel trip refund/much, cannot go/travel/make-it, cannot 가게/가면, 못-가,
      have-to-cancel/need-to-cancel/had-to-cancel, covered-reason, what/which reasons cancel,
      trip-interruption, non-refundable/nonrefundable/prepaid,
      refund flight/hotel/trip/deposit/airfare,
      cancel flight/hotel i-cancel/we-cancel/cancel-my/cancel-our]
    covers:
      illness:
        label:
          en: "canceling or cutting the trip short because of illness, injury or a death in the family"
          ko: "질병, 상해, 가족의 사망으로 인한 여행 취소나 중단"
        phrases: [sick/injured/hospital/death cancel/cannot/before-we-leave/before-i-leave/before-trip/before-we-go/before-i-go/before-departure/stay-home/출발-전,
          sick/injured/hospital/death cancel/cannot trip/go/relative/refund, relative death,
          family-emergency, cut short, home/back/leave/return early,
          fly-home/go-home/come-home/head-home sick/injured/death part/missed/unused/rest/have-to,
          home/back/leave early sick/injured/hospital/death/emergency,
          조기-귀국/중도-귀국/일찍-귀국/일찍-돌아]
      weather:
        label:
          en: canceling or cutting the trip short because of severe weather
          ko: 악천후로 인한 여행 취소나 중단
        phrases: [weather, weather cancel/cannot, weather cancel/cannot trip/go]
      duty:
        label:
          en: canceling because of jury duty or losing your job
          ko: 배심원 소환이나 실직으로 인한 여행 취소
        phrases: [jury/배심원, laid-off/layoff/fired/unemployed/let-go/실직/해고, lose/lost job,
          lose/lost job cancel/cannot]
    excludes:
      choice:
        label: {en: deciding not to go, ko: 단순 변심}
        phrases: [any-reason/cfar/whatever-reason/no-reason/단순-변심/그냥-가기-싫,
          decide/feel/want/chicken not-to-go/not-go/like-going/don't-want-to-go/not-to-travel,
          don't-want-to-go/don't-feel-like, change-my-mind/change-our-mind going/trip/go,
          afraid/scared/nervous go/travel, break-up/broke-up]
  medical:
    title: {en: Emergency medical care, ko: 응급 의료비}
    text:
      en: >-
        If you fall sick or are injured on the trip, we pay for emergency treatment up to $100,000
        a person, including $750 of emergency dental care, and for evacuation up to $250,000.
      ko: >-
        여행 중 질병이나 상해로 받은 응급 치료비를 1인당 $100,000(응급 치과 치료 $750 포함)까지, 긴급 후송
        비용을 $250,000까지 보상합니다.
    covers:
      care:
        label:
          en: emergency treatment if you fall sick or are injured on the trip
          ko: 여행 중 질병이나 상해의 응급 치료비
        phrases: [sick, injured, hospital, hospital much, sick/injured hospital,
          sick/injured/hospital abroad/there/현지/여행-중, emergency, crash injured/hospital]
      dental:
        label: {en: emergency dental care, ko: 응급 치과 치료}
        phrases: [dental, dental cracked/damage/lost/injured]
      evacuation:
        label: {en: emergency evacuation, ko: 긴급 구조와 송환}
        phrases: [evacuation, evacuation sick/injured/hospital]
  baggage:
    title: {en: Baggage and belongings, ko: 수하물과 휴대품}
    text:
      en: >-
        We pay up to $1,500 a person, and $500 an item, for baggage and belongings that are lost,
        stolen or damaged, and up to $100 to replace a passport. Cash is not covered.
      ko: >-
        수하물과 휴대품의 분실, 도난, 파손을 1인당 $1,500(품목당 $500)까지, 여권 재발급 비용을 $100까지
        보상합니다. 현금은 보장하지 않습니다.
    cues: [baggage, belongings]
    covers:
      things:
        label:
          en: "baggage and belongings that are lost, stolen or damaged"
          ko: "수하물과 휴대품의 분실, 도난, 파손"
        phrases: [stolen, baggage/belongings stolen/damage/cracked/liquid,
          baggage/belongings stolen/damage flight/hotel/car, baggage/belongings much,
          per-item/each-item/품목당/개당, baggage/belongings lost, baggage lost flight]
      passport:
        label: {en: replacing a passport, ko: 여권 재발급 비용}
        phrases: [passport/여권, passport/여권 lost/stolen]
    excludes:
      cash:
        label: {en: cash, ko: 현금}
        phrases: [cash, money/돈 stolen/lost]
  delay:
    title: {en: Travel delay, ko: 여행 지연}
    text:
      en: >-
        If your flight or other transport is delayed by 6 hours or more, or canceled, we pay for
        meals and a hotel up to $200 a day and $600 in all.
      ko: >-
        항공편 등 교통편이 6시간 이상 지연되거나 결항되면 식비와 숙박비를 하루 $200, 총 $600까지 보상합니다.
    covers:
      transport:
        label:
          en: "meals and a hotel, if your transport is canceled or long delayed"
          ko: 교통편이 결항되거나 오래 지연될 때의 식비와 숙박비
        phrases: [delay, flight delay/stuck, stuck,
          flight cancel hotel/room/meals/food/night/next/rebook,
          hours gate/airport/sat/wait food/meals/hotel, 비행기/항공편/배 안-뜨/못-뜨,
          flight-got-canceled/flight-is-canceled/flight-gets-canceled/flight-was-canceled/flight-canceled/flight-is-cancelled/flight-gets-cancelled/flights-get-canceled/airline-cancels/canceled-flight/cancelled-flight/flight-cancellation/결항/비행기-취소/비행기가-취소/항공편-취소/항공편이-취소,
          airline-cancels/flight-is-canceled/flight-gets-canceled/결항 weather/flight/hotel/strike,
          flight delay/stuck weather/hotel/meals/hours,
          miss/놓치/놓쳐 connection/connecting/환승/연결편, 결항 weather 호텔/숙박]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: You pay the first $50 of a medical or baggage claim. Other claims have no deductible.
      ko: 의료비와 수하물은 청구 건당 $50를 부담하시며, 그 밖의 보장에는 자기부담금이 없습니다.
    about: [deductible, pay first/anything/myself/part claim/hospital/baggage]
  free_look:
    title: {en: Canceling the policy, ko: 청약 철회와 환불}
    text:
      en: >-
        You can cancel the policy for a full refund within 10 days of receiving it, or 15 if it came
        by mail, unless your trip has started or you have made a claim.
      ko: >-
        보험증권을 받은 날부터 10일(우편 수령은 15일) 안에 철회하시면 보험료를 전액 돌려드립니다. 여행을
        시작했거나 보험금을 청구하신 경우는 제외됩니다.
    cues: [cancel, refund]
    about: [quit,
      cancel-policy/cancel-my-policy/cancel-this-policy/cancel-insurance/cancel-my-insurance/cancel-plan/cancel-my-plan/cancel-coverage,
      cancel-policy/cancel-insurance/cancel-my-policy refund/trip, policy return/mistake,
      return-policy refund, cancel later/anytime/any-time/within/after-i-buy/after-buying, cancel-this/cancel-it,
      refund policy/premium, refundable-policy, is-it-refundable/is-this-refundable,
      can-i-get-refund, 보험-취소/보험을-취소, refund 보험료/되나/돼요/가능]

not_in_wording: [rental, baggage delay,
  miss-my-flight/miss-our-flight/miss-flight/oversleep/overslept,
  bankrupt/out-of-business/goes-under/insolvent, visa, pet/dog/cat,
  terrorism/terrorist, liability, cosmetic/elective/checkup/check-up,
  i-die/accidental-death/death-benefit, work cancel/cannot boss/meeting/time-off/pto,
  scooter/moped/motorcycle/motorbike, quarantine, home/house stolen while]

answers:
  lower_price:
    text:
      en: >-
        The price is a share of the trip cost, so it is lower if you leave out whatever you could
        get refunded anyway. There is a minimum price, and no cheaper plan.
      ko: >-
        보험료는 여행 경비에 비례하므로, 어차피 환불받으실 수 있는 비용을 빼시면 낮아집니다. 최저
        보험료가 있으며, 더 저렴한 상품은 없습니다.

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
