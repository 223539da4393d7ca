# What the travel products share. Each product's own file sets the limits and the rates.

objective:
  code: TRAVEL
  label: {en: A trip, ko: 여행}
  example:
    en: Going to Japan March 3-10, about $2,400, I'm 34
    ko: 3월 3일부터 10일까지 일본 여행, 34살이에요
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
    help:
      en: >-
        Name every country that you will stay in. A city will do, and a layover in which you stay
        at the airport does not count.
      ko: >-
        머무실 나라를 모두 알려 주세요. 도시 이름도 괜찮으며, 공항에서 갈아타기만 하는 경유지는 빼셔도
        됩니다.
    why:
      en: Your policy names the countries where you are covered.
      ko: 보장받으실 국가를 보험증권에 기재해야 하기 때문입니다.
    cues: [destination, country, countries, 여행지, 목적지, 나라, 국가]
  departure_date:
    type: DATE
    sense: period_start
    plausible: {least: 0, most: 730}  # Days from today.
    label: {en: Departure date, ko: 출발일}
    question:
      en: When do you leave?
      ko: 언제 출발하시나요?
    help:
      en: >-
        It is the day on which you leave home, in your own time zone, and not the day on which you
        land. Your ticket or booking email has it.
      ko: >-
        현지에 도착하는 날이 아니라 집에서 출발하시는 날(출발지 시간 기준)입니다. 항공권이나 예약
        메일에서 확인하실 수 있습니다.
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
    help:
      en: >-
        It is the day on which you arrive back home. After an overnight flight, that is the day on
        which you land.
      ko: 집에 도착하시는 날입니다. 밤 비행기로 다음 날 도착하신다면 도착하는 날짜를 알려 주세요.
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
    help:
      en: >-
        Count everyone who is to be covered, including children and babies, and yourself if you
        are going.
      ko: 아이와 아기를 포함해 보장받으실 분을 모두 세어 주세요. 본인도 가신다면 본인도 포함합니다.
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
    cues: [보험기간, 보장 기간]
    about: [when/immediately/what-day/what-time start, when end, 언제 start/end,
      how-long last/covered/coverage/policy, extend/extension/연장, stay longer/extra,
      covered immediately, before leave/depart covered, way-to-airport/drive-to-airport/공항-가는,
      언제부터/언제까지/몇-시부터, delay/stuck past/after/beyond return/end,
      extra-days/extra-night/still-run/still-apply, flight still-covered/still-run/extra-days,
      delay/stuck still-covered/extend/연장/보험기간, 귀국 delay 보험/보장, 더-있게/더-머물]
  pre_existing_conditions:
    title: {en: Pre-existing conditions, ko: 기존 질병}
    text:
      en: >-
        We do not cover a condition that was diagnosed or treated, or whose medication changed, in
        the 180 days before you applied.
      ko: >-
        청약 전 180일 안에 진단이나 치료를 받았거나 약 처방이 바뀐 질병은 보장하지 않습니다.
    about: [look-back/lookback]
    excludes:
      recent:
        label:
          en: "a condition that was diagnosed or treated, or whose medication changed, in the 180 days before you applied"
          ko: 청약 전 180일 안에 진단·치료를 받았거나 처방이 바뀐 질병
        phrases: [preexisting, already sick/injured/condition/hospital,
          take/on medication/pills/meds for, had surgery last/ago/recently, diagnosed,
          medication/meds/dose change, 약 먹고/먹는, 진단-받]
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
    about: [sports/activities/adventure/extreme/excursion/스포츠/레저/액티비티]
    covers:
      leisure:
        label:
          en: "hiking, swimming, snorkeling, surfing, golf, and skiing or snowboarding on marked runs"
          ko: "하이킹, 수영, 스노클링, 서핑, 골프, 지정 슬로프의 스키와 스노보드"
        phrases: [ski/snowboard/slopes/snorkel/surf/hike/trek/swim/golf/스키/스노보드/스노우보드/보드-타/스노클/스노쿨/서핑/하이킹/트레킹/트래킹/등산/수영/골프/라운딩/호핑,
          ski/snowboard/snorkel/surf/hike/swim/golf/스키/스노보드/보드-타/스노클/서핑/하이킹/트레킹/등산/수영/골프/라운딩 injured/hospital/fall/crash/evacuation]
    excludes:
      dangerous:
        label:
          en: "scuba diving, skydiving, bungee jumping, paragliding, climbing with ropes, motor racing and professional sport"
          ko: "스쿠버다이빙, 스카이다이빙, 번지점프, 패러글라이딩, 전문 등반, 자동차 경주, 프로 경기"
        phrases: [scuba/dive/skydive/sky-dive/parachute/bungee/paraglide/rock-climb/ice-climb/mountaineer/motor-racing/car-racing/스쿠버/다이빙/번지/패러글라이딩/암벽/빙벽/전문-등반/레이싱/프로-경기,
          climb rope, professional sport/athlete/competition/tournament, race car/track/motor]
      off_piste:
        label:
          en: skiing or snowboarding off marked runs
          ko: 지정 슬로프 밖에서 타는 스키와 스노보드
        phrases: [off-piste/backcountry/back-country/heli/out-of-bounds/백컨트리,
          off-piste/backcountry/back-country/heli/out-of-bounds/백컨트리 ski/snowboard/스키]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text:
      en: >-
        We do not cover war, deliberate harm, breaking the law, being under the influence of alcohol
        or drugs, routine pregnancy and childbirth, or travel against a government warning.
      ko: >-
        전쟁, 고의로 낸 사고, 범죄 행위, 음주나 약물로 인한 사고, 정상적인 임신과 출산, 정부가 여행을
        금지한 지역에서 생긴 손해는 보장하지 않습니다.
    about: [exclusion, what not-cover/doesn't-cover/isn't-covered/won't-pay/won't-cover/don't-cover]
    excludes:
      war:
        label: {en: war, ko: 전쟁}
        phrases: [wars/invasion/armed-conflict/military-action/missile/전쟁/내전/미사일/폭격,
          war-breaks/war-zone/there's-war/of-war]
      deliberate:
        label: {en: "deliberate harm, and breaking the law", ko: 고의로 낸 사고와 범죄 행위}
        phrases: [deliberate,
          suicide/self-harm/illegal/arrested/jail/crime/break-law/자살/자해/범죄/불법/체포]
      alcohol:
        label:
          en: anything that happens under the influence of alcohol or drugs
          ko: 음주나 약물로 인한 사고
        phrases: [drunk, drinking injured/fall/hospital, weed/marijuana]
      pregnancy:
        label: {en: routine pregnancy and childbirth, ko: 정상적인 임신과 출산}
        phrases: [pregnancy]
      warning:
        label:
          en: travel against a government warning
          ko: 정부가 여행을 금지한 지역에서 생긴 손해
        phrases: [advisory/travel-warning/government-warning/do-not-travel/state-department/state-dept/warning-against/level-4/travel-ban/여행-금지/여행-경보/금지-국가/금지-지역/위험-지역/철수-권고]
  claims:
    title: {en: How to claim, ko: 보험금 청구}
    text:
      en: >-
        Send the insurer your receipts and any doctor's, airline or police report as soon as you
        can. It decides within 10 business days of having them all.
      ko: >-
        영수증과 진단서, 항공사 확인서, 경찰 신고서 등 증빙 서류를 가능한 한 빨리 보험회사에 보내 주세요.
        서류가 모두 접수되면 10영업일 안에 지급 여부를 결정합니다.
    about: [how-do/how-to/how-can/how-would/how-does/how-should claim,
      where/whom/who send bills/receipts, what send/need/submit after/claim,
      process/procedure/steps breaks/breakdown/damage/stolen/repair/crash,
      make/start/submit/report/open/put-in claim,
      claim process/form/online/deadline/documents/paperwork/proof/receipt/photo,
      how-long/how-fast/how-quickly/how-soon claim/reimburse, need/want to-claim, need-to-file,
      what documents/paperwork/proof need/send, who call/contact/notify/tell,
      keep/save/need receipt, need police-report,
      how-do-i/how-do-we/how-to get-reimbursed/get-paid/report,
      claim 어떻게/방법/절차/서류/어디/언제/하려/하고-싶/할게, 서류 필요/뭐/어떤,
      보험금 언제/어떻게/며칠, 보상 어떻게-받/얼마나-걸/며칠, 어디 연락/전화,
      영수증/진단서 챙겨/필요/있어야/없으/없어, pay up-front/upfront/first hospital/reimburse,
      귀국 claim]

glossary:
  pre_existing:
    phrases: [pre-existing/preexisting, 기왕증, 기존-질병]
    text:
      en: A pre-existing condition is an illness or injury that you had before you applied.
      ko: 기존 질병(기왕증)은 가입 전부터 있던 질병이나 부상입니다.
  interruption:
    phrases: [interruption, trip-cancellation, 여행-중단]
    text:
      en: >-
        Cancellation is calling a trip off before you leave. Interruption is cutting it short once
        it has begun.
      ko: >-
        여행 취소는 출발 전에 여행을 그만두는 것이고, 여행 중단은 여행 도중에 일찍 돌아오는 것입니다.
  evacuation:
    phrases: [evacuation]
    text:
      en: >-
        Evacuation is emergency transport to a hospital that can treat you, or home.
      ko: 구조·송환(후송)은 치료할 수 있는 병원이나 본국으로 긴급히 옮기는 것입니다.
  belongings:
    phrases: [휴대품, personal-effects, personal-belongings]
    text:
      en: >-
        Belongings are the things that you take with you, such as bags, clothes, a phone or a
        camera.
      ko: >-
        휴대품은 가방, 옷, 휴대폰, 카메라처럼 여행에 가져가시는 물건입니다.
  fit:
    phrases: [fit, 건강-상태]
    text:
      en: >-
        Fit to travel means that no doctor has advised against the trip, and that the person is
        well enough to go today.
      ko: >-
        여행이 가능한 건강 상태란 의사에게 여행을 삼가라는 권고를 받지 않았고, 지금 여행하실 수 있는
        상태를 말합니다.

disclosures:
  pre_existing_conditions:
    en: >-
      Pre-existing conditions are not covered: any that was diagnosed or treated, or whose
      medication changed, in the 180 days before you applied.
    ko: >-
      청약 전 180일 안에 진단이나 치료를 받았거나 약 처방이 바뀐 기존 질병은 보장하지 않습니다.
