# What the travel products share. Each product's own file sets the limits and the rates.

objective:
  code: TRAVEL
  label: {en: A trip, ko: 여행}
  cues: [trip, travel, traveling, travelling, vacation, holiday, honeymoon, cruise, abroad, overseas,
         여행, 여행자보험, 해외여행, 신혼여행, 출장, 휴가, 출국]
  implied_by: destinations

billing_period: PER_TRIP
cover_starts: departure_date
cover_ends: return_date

needs:
  destinations:
    type: COUNTRIES
    sense: destinations
    label: {en: Destination, ko: 여행지}
    question:
      en: Where are you going?
      ko: 어디로 여행을 가시나요?
    hint:
      en: Include every country you will visit.
      ko: 방문하실 나라를 모두 알려 주세요.
    why:
      en: Your policy names the countries where you are covered.
      ko: 보장받으실 국가를 보험증권에 기재해야 하기 때문입니다.
    cues: [destination, country, countries, 여행지, 목적지, 나라, 국가]
  departure_date:
    type: DATE
    sense: period_start
    label: {en: Departure date, ko: 출발일}
    question:
      en: When do you leave?
      ko: 언제 출발하시나요?
    why:
      en: Your cover starts on the day you leave.
      ko: 출발하시는 날부터 보장이 시작되기 때문입니다.
    cues: [departure, depart, leave, leaving, start date, 출발, 출발일, 출국, 가는 날]
  return_date:
    type: DATE
    sense: period_end
    not_before: departure_date
    label: {en: Return date, ko: 귀국일}
    question:
      en: When do you get back?
      ko: 언제 돌아오시나요?
    why:
      en: Your cover runs until you get back, and there is a limit to how long a trip can be.
      ko: 돌아오시는 날까지 보장하며, 가입할 수 있는 여행 기간에 제한이 있기 때문입니다.
    cues: [return, returning, get back, come back, coming back, end date, 귀국, 귀국일, 오는 날, 돌아오는]
  travellers:
    type: INTEGER
    sense: party_size
    required: false
    default: 1
    minimum: 1
    maximum: 20
    label: {en: Number of travelers, ko: 여행 인원}
    example: {en: 2 people, ko: 2명}
    question:
      en: How many people are traveling?
      ko: 모두 몇 분이 여행하시나요?
    hint:
      en: Count yourself if you are going.
      ko: 본인도 가신다면 본인을 포함해 주세요.
    why:
      en: Only the people on the policy are covered, and their ages affect the price.
      ko: 보험에 가입된 분만 보장되며, 각자의 나이가 보험료에 반영되기 때문입니다.
    cues: [travelers, travellers, people, passengers, 인원, 여행 인원, 일행]

questions:
  fit_to_travel:
    type: BOOLEAN
    sense: declaration
    depends_on: insured
    label: {en: Everyone insured is fit to travel, ko: 피보험자 모두 여행 가능한 건강 상태}
    question:
      en: Is everyone on this policy fit to travel today?
      ko: 가입하시는 분 모두 현재 여행이 가능한 건강 상태이신가요?
    hint:
      en: Answer no if a doctor has advised anyone not to travel.
      ko: 의사에게 여행을 삼가라는 권고를 받은 분이 있다면 ‘아니요’를 선택해 주세요.
    why:
      en: The policy covers illness that is unexpected, so it matters that everyone can travel now.
      ko: 예상하지 못한 질병과 사고를 보장하는 보험이라 현재 건강 상태를 확인해야 합니다.
    refusal:
      en: We can only offer this cover when everyone on the policy is fit to travel.
      ko: 가입하시는 분 모두 여행이 가능한 건강 상태여야 가입하실 수 있습니다.
    cues: [fit to travel, fit, healthy, health, 건강, 건강 상태]

derived:
  trip_days: {days_inclusive: [departure_date, return_date]}

eligibility:
  departure:
    reason:
      en: Your departure date ({actual}) has passed. The earliest we can cover is {limit}.
      ko: "출발일({actual})이 이미 지났습니다. {limit} 또는 그 이후에 출발하는 여행만 가입하실 수 있습니다."
  trip_length:
    reason:
      en: Your trip lasts {actual} days, and we cover trips of up to {limit} days.
      ko: 여행 기간이 {actual}일입니다. 최대 {limit}일까지 가입하실 수 있습니다.

target_markets:
  any_trip:
    weight: 40
    reason:
      en: It covers you from the day you leave to the day you get back, for one payment.
      ko: 보험료 한 번으로 출발일부터 귀국일까지 보장합니다.
  long_trip:
    when: {fact: trip_days, at_least: 14}
    weight: 10
    reason:
      en: A trip of two weeks or more leaves more time for something to go wrong.
      ko: 2주 이상의 긴 여행은 그만큼 사고나 질병에 대비할 필요가 큽니다.
  older_traveller:
    when: {fact: oldest_age, at_least: 60}
    weight: 10
    reason:
      en: Travelers of 60 and over keep the full medical limit.
      ko: 60세 이상이신 분도 같은 한도로 의료비를 보장받습니다.

clauses:
  cover_period:
    title: {en: When cover starts and ends, ko: 보험기간}
    text:
      en: >-
        Cover starts on your departure date and ends on your return date. If a covered delay keeps
        you away, it is extended free for up to 7 days.
      ko: >-
        보장은 출발일에 시작해 귀국일에 끝납니다. 보장되는 사유로 귀국이 늦어지면 최대 7일까지 추가
        보험료 없이 연장됩니다.
    cues: [cover start, coverage start, cover begin, coverage begin, take effect, effective, extend,
           보험기간, 보장 기간, 보장 시작, 보장 개시, 언제부터, 언제까지, 연장]
  pre_existing_conditions:
    title: {en: Pre-existing conditions, ko: 기존 질병}
    text:
      en: >-
        We do not cover a condition that was diagnosed or treated, or whose medication changed, in
        the 180 days before you applied.
      ko: >-
        청약 전 180일 안에 진단이나 치료를 받았거나 약 처방이 바뀐 질병은 보장하지 않습니다.
    cues: [pre-existing, preexisting, existing condition, chronic, diabetes, asthma, heart condition,
           기존 질병, 기왕증, 지병, 기저질환, 만성질환, 당뇨, 고혈압, 천식]
  sports:
    title: {en: Sports and activities, ko: 스포츠와 레저 활동}
    text:
      en: >-
        Hiking, swimming, snorkeling, surfing, golf, and skiing or snowboarding on marked runs are
        covered. Scuba diving, skydiving, bungee jumping, paragliding, climbing with ropes, motor
        racing and professional sport are not.
      ko: >-
        하이킹, 수영, 스노클링, 서핑, 골프, 지정 슬로프에서 타는 스키와 스노보드는 보장합니다.
        스쿠버다이빙, 스카이다이빙, 번지점프, 패러글라이딩, 전문 등반, 자동차 경주, 프로 경기는 보장하지
        않습니다.
    cues: [sport, ski, skiing, snowboard, scuba, diving, skydiving, snorkeling, surfing, hiking, golf,
           bungee, paragliding, climbing, 스포츠, 레저, 스키, 스노보드, 스쿠버, 다이빙, 스노클링, 서핑,
           등산, 골프, 번지점프, 패러글라이딩]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text:
      en: >-
        We do not cover war, deliberate harm, breaking the law, being under the influence of alcohol
        or drugs, routine pregnancy and childbirth, or travel against a government warning.
      ko: >-
        전쟁, 고의로 낸 사고, 범죄 행위, 음주나 약물로 인한 사고, 정상적인 임신과 출산, 정부가 여행을
        금지한 지역에서 생긴 손해는 보장하지 않습니다.
    cues: [exclusion, excluded, not covered, war, alcohol, drunk, pregnancy, pregnant, 면책, 보장 제외,
           보장하지 않는, 보장 안 되는, 전쟁, 음주, 임신, 출산]
  claims:
    title: {en: How to claim, ko: 보험금 청구}
    text:
      en: >-
        Send the insurer your receipts and any doctor's, airline or police report as soon as you
        can. It decides within 10 business days of having them all.
      ko: >-
        영수증과 진단서, 항공사 확인서, 경찰 신고서 등 증빙 서류를 가능한 한 빨리 보험회사에 보내 주세요.
        서류가 모두 접수되면 10영업일 안에 지급 여부를 결정합니다.
    cues: [claim, file a claim, make a claim, reimburse, receipts, 청구, 보험금 청구, 서류, 사고 접수]

disclosures:
  pre_existing_conditions:
    en: >-
      Pre-existing conditions are not covered: any that was diagnosed or treated, or whose
      medication changed, in the 180 days before you applied.
    ko: >-
      청약 전 180일 안에 진단이나 치료를 받았거나 약 처방이 바뀐 기존 질병은 보장하지 않습니다.
