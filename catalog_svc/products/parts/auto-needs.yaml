# What car insurance asks, topic by topic, and what it looks up.

objective:
  code: AUTO
  label: {en: A car, ko: 자동차}
  example: {en: I need insurance for my 2021 Toyota Camry, ko: 2021년식 토요타 캠리 보험이 필요해요}
  cues: [car, auto, automobile, vehicle, truck, suv, minivan, sedan, car insurance, auto insurance, 자동차, 차량, 자동차보험,
         자동차 보험, 차 보험]
  implied_by: [vehicle_make, vin]

topics:
  driver:
    label: {en: Drivers, ko: 운전자}
    introduction: {en: "First, who will be driving.", ko: 먼저 운전하실 분에 대해 여쭤볼게요.}
    needs: [years_licensed, other_drivers]
    cues: [driver, drivers, 운전자]
  vehicle:
    label: {en: Your car, ko: 차량}
    introduction: {en: Now the car., ko: 이제 차량에 대해 여쭤볼게요.}
    needs: [vehicle_year, vehicle_make, vehicle_model, vin, ownership, annual_miles]
    cues: [car, vehicle, 차량, 자동차]
  history:
    label: {en: Driving history, ko: 운전 이력}
    introduction:
      en: Next, your history. We check it against each driver's record.
      ko: 다음은 운전 이력입니다. 알려 주신 내용은 운전자별 기록과 대조해 확인합니다.
    needs: [incidents, months_uninsured]
    cues: [history, driving history, 이력, 운전 이력]
  coverage:
    label: {en: Coverage, ko: 보장 내용}
    introduction: {en: "Last, the coverage you want.", ko: 마지막으로 원하시는 보장을 골라 주세요.}
    needs: [liability_limit, damage_cover, deductible, start_date]
    cues: [coverage, cover, 보장, 담보]

needs:
  years_licensed:
    type: INTEGER
    sense: years
    minimum: 0
    maximum: 90
    plausible: {least: 0, most: 70}
    label: &years_label {en: Years licensed, ko: 운전 경력(년)}
    example: {en: 12 years, ko: 12년}
    question:
      en: How many years have you had a driver's license?
      ko: 운전면허를 따신 지 몇 년 되셨나요?
    hint: &years_hint
      en: Whole years. Under a year is 0.
      ko: 만으로 계산하며, 1년이 안 되면 0입니다.
    help:
      en: >-
        Count whole years since your first full license, in any state or country. A learner's
        permit does not count. The issue date may be on the license.
      ko: >-
        어느 나라든 정식 면허를 처음 따신 때부터 만으로 세어 주세요. 연습 면허 기간은 빼며, 취득일은
        면허증에서 확인하실 수 있습니다.
    why: &years_why
      en: New drivers have more accidents, so experience lowers the price.
      ko: 경력이 짧을수록 사고가 잦아, 운전 경력이 보험료에 반영되기 때문입니다.
    cues: &years_cues [licensed, license, driving, experience, 면허, 운전 경력, 경력]
  other_drivers:
    type: RECORDS
    sense: people
    label: {en: Other drivers, ko: 추가 운전자}
    example: {en: "Ann Lee, born May 14, 1990", ko: 김하나 1990년 5월 14일생}
    question:
      en: >-
        Will anyone else drive the car? Give each one's name, date of birth and years licensed, or
        say "just me".
      ko: >-
        함께 운전하실 분이 있나요? 있다면 성함과 생년월일, 운전 경력을 알려 주시고, 없다면 ‘저만
        운전해요’라고 답해 주세요.
    hint:
      en: Leave yourself out. Include everyone in your household who will drive it.
      ko: 본인을 빼고, 이 차를 운전하실 가족을 모두 알려 주세요.
    help:
      en: >-
        List everyone who lives with you and will drive the car, even now and then. Leave out
        yourself, and guests who only borrow it once in a while.
      ko: >-
        함께 살면서 이 차를 가끔이라도 운전하실 분을 모두 알려 주세요. 본인과, 어쩌다 빌려 타는 분은
        빼셔도 됩니다.
    why:
      en: Only the drivers on the policy are covered, and the youngest and newest affect the price.
      ko: 등록된 운전자만 보장되며, 가장 어린 분과 경력이 가장 짧은 분이 보험료의 기준이 되기 때문입니다.
    cues: [driver, drivers, other drivers, 운전자, 추가 운전자]
    fields:
      full_name:
        type: TEXT
        sense: person_name
        label: {en: Full name, ko: 성명}
        question: {en: "What is the driver's full name?", ko: "그분의 성함이 어떻게 되나요?"}
        why: {en: The policy names each driver., ko: 보험증권에 운전자를 기재해야 하기 때문입니다.}
      date_of_birth:
        type: DATE
        sense: birth_date
        label: {en: Date of birth, ko: 생년월일}
        question: {en: "What is their date of birth?", ko: "그분의 생년월일이 어떻게 되나요?"}
        why:
          en: Age affects the price, and we need it to find their driving record.
          ko: 나이가 보험료에 반영되며, 운전 기록을 조회하는 데도 필요하기 때문입니다.
      years_licensed:
        type: INTEGER
        sense: years
        minimum: 0
        maximum: 90
        label: *years_label
        example: {en: 12 years, ko: 12년}
        question:
          en: How many years have they had a driver's license?
          ko: 그분은 운전면허를 따신 지 몇 년 되셨나요?
        hint: *years_hint
        why: *years_why
        cues: *years_cues

  vehicle_year:
    type: INTEGER
    sense: model_year
    minimum: 1900
    maximum: 2100
    label: {en: Model year, ko: 연식}
    example: {en: 2022 Toyota Camry, ko: 2022년식 토요타 캠리}
    question:
      en: What is the car's year, make and model?
      ko: 차량의 연식과 제조사, 모델명이 어떻게 되나요?
    help:
      en: >-
        The year, make and model are on the registration, the title and the sticker inside the
        driver's door. The trim is not needed.
      ko: >-
        연식과 제조사, 모델명은 자동차등록증이나 운전석 문 안쪽 스티커에 있습니다. 세부 트림은 필요
        없습니다.
    why: &car_why
      en: We use it to look up the car's value, safety rating and risk of theft.
      ko: 차량 가액과 안전 등급, 도난 위험을 조회하는 데 필요하기 때문입니다.
    cues: [year, model year, 연식, 년식]
  vehicle_make:
    type: TEXT
    sense: vehicle_make
    label: {en: Make, ko: 제조사}
    example: {en: Toyota, ko: 토요타}
    question: {en: "What make is it?", ko: "어느 제조사의 차량인가요?"}
    hint: {en: "For example, Toyota.", ko: "예: 현대"}
    why: *car_why
    cues: [make, brand, 제조사, 브랜드]
  vehicle_model:
    type: TEXT
    sense: vehicle_model
    label: {en: Model, ko: 모델명}
    example: {en: Camry, ko: 캠리}
    question: {en: "What model is it?", ko: "모델명이 어떻게 되나요?"}
    hint: {en: "For example, Camry.", ko: "예: 쏘나타"}
    why: *car_why
    cues: [model, 모델, 모델명, 차종]
  vin:
    type: TEXT
    sense: vin
    required: false
    label: {en: VIN, ko: 차대번호}
    question: {en: "What is its VIN?", ko: "차대번호가 어떻게 되나요?"}
    hint:
      en: 17 letters and digits, on the registration or at the foot of the windshield.
      ko: 자동차등록증이나 앞유리 아래쪽에 있는 17자리 번호입니다.
    why:
      en: It lets us look up your very car.
      ko: 고객님의 차량을 정확하게 조회할 수 있기 때문입니다.
    cues: [vin, vehicle identification number, 차대번호]
  ownership:
    type: CHOICE
    sense: choice
    label: {en: Ownership, ko: 소유 형태}
    question:
      en: Is it paid off, financed or leased?
      ko: 차량은 완납하셨나요, 아니면 할부나 리스로 이용 중이신가요?
    help:
      en: >-
        Paid off means that you own it and owe nothing. Financed means that you are still paying a
        loan. Leased means that you rent it from a leasing company.
      ko: >-
        완납은 갚을 돈이 없는 경우, 할부는 대출을 갚고 있는 경우, 리스는 리스 회사에서 빌려 타는
        경우입니다.
    why:
      en: A lender or leasing company requires collision and comprehensive coverage.
      ko: 할부나 리스 차량은 자기차량손해 보장이 꼭 필요하기 때문입니다.
    cues: [ownership, 소유, 소유 형태]
    choices:
      OWNED:
        label: {en: Paid off, ko: 완납}
        cues: [paid off, it is paid for, own it, owned, outright, paid cash, no loan, paid in full, bought it cash,
               free and clear, paid it off, paid off the loan, paid off my loan, paid the loan off,
               paid the car off, finished paying, done paying, made the last payment,
               made the final payment, no payments, with cash, in cash, bought it out, it's mine,
               fully mine, all mine, title in hand, have the title, don't owe, owe nothing, 다 냈,
               끝났, 할부 없, 대출 없, 다 갚았, 할부 끝났, 할부는 끝났, 할부가 끝났, 현금, 완납,
               자가, 일시불, 제 소유]
      FINANCED:
        label: {en: Financed, ko: 할부}
        cues: [financed, financing, finance, loan, payments, still paying, car note, owe, bank owns,
               bank still owns, not paid off yet, not yet paid off, almost paid off,
               nearly paid off, paying, the bank, 못 갚, 갚는 중, 할부, 대출]
      LEASED:
        label: {en: Leased, ko: 리스}
        cues: [leased, lease, leasing, 리스]
  annual_miles:
    type: INTEGER
    sense: yearly_distance
    minimum: 0
    maximum: 200000
    plausible: {least: 500, most: 60000}
    label: {en: Miles a year, ko: 연간 주행거리(마일)}
    example: {en: "12,000 miles", ko: "12,000마일"}
    question:
      en: About how many miles a year is it driven?
      ko: 1년에 몇 마일 정도 운행하시나요?
    hint: {en: An estimate will do., ko: 대략적인 거리면 됩니다.}
    help:
      en: >-
        An estimate will do, for all drivers together. It is not the odometer reading: compare two
        service records, or tell me the miles in a usual week or month.
      ko: >-
        모든 운전자를 합한 대략적인 거리면 됩니다. 계기판의 누적 거리가 아니며, 한 달 주행거리로
        말씀하셔도 됩니다.
    why:
      en: The less it is on the road, the lower the price.
      ko: 주행거리가 짧을수록 보험료가 낮아지기 때문입니다.
    cues: [miles, mileage, annual mileage, 마일, 주행거리, 주행]

  incidents:
    type: RECORDS
    sense: events
    label: {en: Accidents and violations, ko: 사고·법규 위반}
    example: {en: a speeding ticket 2 months ago, ko: 2개월 전에 과속 딱지}
    question:
      en: >-
        Has any driver had an accident, ticket or DUI in the last 5 years? Say what and when, or
        "none".
      ko: >-
        최근 5년 동안 운전자 중에 사고나 법규 위반, 음주운전 이력이 있는 분이 있나요? 있다면 내용과 시기를
        알려 주시고, 없다면 ‘없어요’라고 답해 주세요.
    hint: {en: Parking tickets do not count., ko: 주차 위반은 해당하지 않습니다.}
    help:
      en: >-
        List every accident, whoever was at fault, and every moving violation or DUI, for all the
        drivers. Parking tickets and warnings do not count. A rough date will do, and your state's
        DMV has your record.
      ko: >-
        모든 운전자의 사고(과실 무관)와 주행 중 법규 위반, 음주운전을 알려 주세요. 주차 위반과
        경고는 해당하지 않으며, 날짜는 대략이면 됩니다.
    why:
      en: Recent incidents raise the price, and count for less as they get older.
      ko: 최근의 사고와 위반은 보험료에 반영되며, 오래될수록 영향이 줄어듭니다.
    cues: [record, incidents, accidents, tickets, violations, claims, 사고, 위반]
    fields:
      kind:
        type: CHOICE
        sense: choice
        label: {en: What happened, ko: 내용}
        question:
          en: Was it an accident (and whose fault), a speeding ticket, another violation or a DUI?
          ko: 사고(본인 과실 여부), 과속, 그 밖의 위반, 음주운전 중 어느 것인가요?
        why: {en: Some count for more than others., ko: 종류에 따라 할증률이 다르기 때문입니다.}
        choices:
          AT_FAULT_ACCIDENT:
            label: {en: At-fault accident, ko: 본인 과실 사고}
            cues: [at-fault accident, at fault, my fault, accident, crash, fender bender, wreck,
                   crashed, hit a, hit a parked, hit a pole, hit a tree, hit a wall, hit a fence,
                   hit a guardrail, hit a mailbox, backed into, I rear-ended, I caused, my bad,
                   제 실수, 제가 박, 앞차를 박, 앞차를 들이받, 제가 들이받, 과실 사고, 제 잘못,
                   제 과실, 본인 과실, 접촉 사고, 사고]
          NOT_AT_FAULT_ACCIDENT:
            label: {en: Not-at-fault accident, ko: 상대 과실 사고}
            cues: [not-at-fault accident, not at fault, not my fault, wasn't my fault, rear-ended,
                   their fault, his fault, her fault, other driver's fault, hit me, was hit,
                   got hit, hit and run, hit my, backed into me, while parked, while it was parked,
                   deer, elk, moose, animal, hail, flood, flooded, theft, stolen, broken into,
                   vandalized, vandalism, other guy's fault, other person's fault, ran into me,
                   crashed into me, fell on, sideswiped, t-boned, clipped, backed into my car,
                   ran into my car, crashed into my car, 상대방 100, 상대 100, 제 차를 박, 긁고 갔,
                   고라니, 사슴, 멧돼지, 로드킬, 우박, 침수, 도난, 뺑소니 당, 받혔, 상대 잘못,
                   상대방 잘못, 상대 과실, 상대방 과실, 피해 사고]
          SPEEDING:
            label: {en: Speeding ticket, ko: 과속}
            cues: [speeding ticket, speeding, too fast, ticket, 과속, 속도위반, 속도 위반]
          OTHER_VIOLATION:
            label: {en: Other violation, ko: 그 밖의 위반}
            cues: [violation, red light, stop sign, texting, reckless driving, careless driving,
                   citation, illegal turn, traffic ticket, red light ticket, seat belt,
                   phone ticket, 중앙선 침범, 신호위반, 신호 위반, 법규 위반]
          DUI:
            label: {en: DUI, ko: 음주운전}
            cues: [dui, dwi, owi, oui, drunk driving, 음주운전, 음주 운전]
      date:
        type: DATE
        sense: past_day
        plausible: {least: -2200, most: 0}  # Days. Older ones were not asked about.
        label: {en: Approximate date, ko: 대략적인 날짜}
        question: {en: "About when was it?", ko: "언제쯤이었나요?"}
        why: {en: Older incidents count for less., ko: 오래된 일일수록 적게 반영되기 때문입니다.}
      driver:
        type: TEXT
        sense: person_name
        required: false
        label: {en: Driver, ko: 운전자}
        question: {en: "Who was driving?", ko: "누가 운전하셨나요?"}
        why:
          en: If a driver leaves the policy, their incidents stop counting.
          ko: 운전자를 빼시면 그분의 이력도 보험료에서 빠지기 때문입니다.
  months_uninsured:
    type: INTEGER
    sense: months
    minimum: 0
    maximum: 36
    label: {en: Months without insurance, ko: 무보험 기간(개월)}
    example: {en: 2 months, ko: 2개월}
    question:
      en: >-
        In the last 3 years, for how many months did you own a car with no insurance? Say "none" if
        you never did.
      ko: 최근 3년 동안 차를 갖고 계시면서 보험이 없었던 기간이 몇 개월인가요? 없다면 ‘없어요’라고 답해 주세요.
    hint: {en: 0 if there was no lapse., ko: 공백이 없었다면 0입니다.}
    help:
      en: >-
        Count only the months in which you owned a car and had no insurance on it. Time with no
        car, or on someone else's policy, does not count.
      ko: >-
        차를 갖고 계시면서 보험이 없었던 달만 세어 주세요. 차가 없었거나 다른 분의 보험에 등록돼 있던
        기간은 해당하지 않습니다.
    why:
      en: Unbroken insurance earns the lowest price.
      ko: 보험을 끊김 없이 유지하셨다면 보험료가 더 낮기 때문입니다.
    cues: [uninsured, lapse, gap, without insurance, no insurance, 무보험, 공백, 보험이 없]

  liability_limit:
    type: CHOICE
    sense: scale
    label: {en: Liability limits, ko: 배상책임 한도}
    question:
      en: "Which liability limits do you want: 25/50, 50/100, 100/300 or 250/500?"
      ko: 배상책임 한도는 25/50, 50/100, 100/300, 250/500 중 어느 것으로 하시겠어요?
    hint:
      en: The most we pay for injuries to others, in thousands of dollars a person and an accident.
      ko: 다른 사람이 다쳤을 때 보상하는 1인당/사고당 한도이며, 단위는 1,000달러입니다.
    help:
      en: >-
        They are the most that we pay for injuries to others, in thousands of dollars: 100/300 is
        $100,000 a person and $300,000 an accident. You pay anything above them. Your present
        limits are on your policy's declarations page.
      ko: >-
        다른 사람이 다쳤을 때 보상하는 최대 금액입니다. 100/300은 1인당 $100,000, 사고당
        $300,000이며, 이를 넘는 금액은 직접 부담하셔야 합니다.
    why:
      en: You pay anything above the limit yourself. A higher limit costs more.
      ko: 한도를 넘는 금액은 직접 부담하셔야 하며, 한도가 높을수록 보험료도 오르기 때문입니다.
    cues: [limits, limit, liability limits, liability limit, liability, 한도, 배상 한도, 배상책임 한도, 대인]
    choices:
      25_50:
        label: {en: "$25,000/$50,000", ko: "$25,000/$50,000"}
        cues: [25/50, state minimum, state requires, legal minimum, 최소 한도]
      50_100: {label: {en: "$50,000/$100,000", ko: "$50,000/$100,000"}, cues: 50/100}
      100_300: {label: {en: "$100,000/$300,000", ko: "$100,000/$300,000"}, cues: 100/300}
      250_500: {label: {en: "$250,000/$500,000", ko: "$250,000/$500,000"}, cues: 250/500}
  damage_cover:
    type: CHOICE
    sense: choice
    label: {en: Coverage for your own car, ko: 자기차량손해}
    question:
      en: Do you want full coverage, with collision and comprehensive, or liability only?
      ko: 자기차량손해(자차)를 포함하시겠어요, 제외하시겠어요?
    hint:
      en: Collision pays for a crash. Comprehensive pays for theft, fire, weather and glass.
      ko: 자차는 충돌 사고와 도난, 화재, 자연재해, 유리 파손으로 인한 내 차의 손해를 보상합니다.
    help:
      en: >-
        Liability only pays for harm to others, and nothing for your own car after a crash that
        you cause. Full coverage adds collision, for a crash, and comprehensive, for theft, fire,
        weather and glass. A lender or leasing company requires it.
      ko: >-
        자차를 제외하면 다른 사람의 피해만 보상하고, 포함하면 충돌과 도난, 화재, 자연재해로 인한 내
        차의 손해도 보상합니다. 할부나 리스 차량은 자차가 꼭 필요합니다.
    why:
      en: Without them, you pay to repair or replace your own car.
      ko: 자차를 제외하시면 내 차의 수리비를 직접 부담하셔야 하기 때문입니다.
    cues: [collision, comprehensive, own car, 자차, 자기차량손해]
    choices:
      FULL:
        label: {en: Collision and comprehensive, ko: 자차 포함}
        cues: [full coverage, full cover, full, collision and comprehensive,
               comprehensive and collision, comp and collision, everything covered, the works,
               자차 포함, 종합보험, 풀커버]
      LIABILITY_ONLY:
        label: {en: Liability only, ko: 자차 제외}
        cues: [liability only, just liability, only liability, no collision, no comprehensive, 자차 제외,
               자차 빼고, 자차 없이, 책임보험만, 책임보험, liability coverage only]
  deductible:
    type: CHOICE
    sense: scale
    when: {fact: damage_cover, one_of: FULL}
    label: {en: Deductible, ko: 자기부담금}
    question:
      en: "Which deductible do you want: $250, $500, $1,000 or $2,000?"
      ko: 자기부담금은 $250, $500, $1,000, $2,000 중 어느 것으로 하시겠어요?
    hint:
      en: What you pay of each claim for your own car, even if an uninsured driver hit it.
      ko: 내 차의 손해를 청구하실 때마다 부담하시는 금액이며, 무보험차 사고에도 적용됩니다.
    help:
      en: >-
        It is the amount you pay out of pocket on each claim for your own car. A higher one lowers
        the price.
      ko: >-
        내 차의 손해를 청구하실 때마다 직접 부담하시는 금액이며, 높을수록 보험료가 낮아집니다.
    why:
      en: A higher deductible lowers the price.
      ko: 자기부담금이 높을수록 보험료가 낮아지기 때문입니다.
    cues: [deductible, excess, 자기부담금, 본인부담금]
    choices:
      250: {label: {en: $250, ko: $250}}
      500: {label: {en: $500, ko: $500}}
      1000: {label: {en: "$1,000", ko: "$1,000"}}
      2000: {label: {en: "$2,000", ko: "$2,000"}}
  start_date:
    type: DATE
    sense: future_day
    label: {en: Start date, ko: 보험 시작일}
    question: {en: "When should coverage start?", ko: "보험은 언제부터 시작할까요?"}
    hint: {en: Today or any of the next 60 days., ko: 오늘부터 60일 안의 날짜를 고르실 수 있습니다.}
    why: {en: The policy runs for a year from that day., ko: 그날부터 1년간 보장하기 때문입니다.}
    cues: [start, starting, start date, effective, begin, 시작, 시작일, 개시일]

lookups:
  vehicle:
    label: {en: Vehicle look-up, ko: 차량 조회}
    source: VEHICLE_REGISTRY
    subject: OBJECT
    after: history
    sends: [vehicle_year, vehicle_make, vehicle_model, vin]
    gives:
      vehicle_value: {type: MONEY, label: {en: The car's value, ko: 차량 가액}}
      safety_rating: {type: INTEGER, minimum: 1, maximum: 5, label: {en: Safety rating, ko: 안전 등급}}
      theft_risk:
        type: CHOICE
        label: {en: Risk of theft, ko: 도난 위험}
        choices:
          LOW: {label: {en: Low, ko: 낮음}}
          MEDIUM: {label: {en: Medium, ko: 보통}}
          HIGH: {label: {en: High, ko: 높음}}
      salvage_title: {type: BOOLEAN, label: {en: Salvage title, ko: 전손 이력}}
  driving_record:
    label: {en: Driving record check, ko: 운전 기록 조회}
    source: DRIVING_RECORDS
    subject: PERSON
    after: history
    sends: other_drivers
    assume: {record_accidents: 0, record_violations: 0, record_major_violations: 0, license_status: VALID}
    gives:
      record_accidents: {type: INTEGER, minimum: 0, label: {en: Accidents on record, ko: 기록상 사고}}
      record_violations: {type: INTEGER, minimum: 0, label: {en: Violations on record, ko: 기록상 위반}}
      record_major_violations:
        type: INTEGER
        minimum: 0
        label: {en: Major violations on record, ko: 기록상 중대 위반}
      license_status:
        type: CHOICE
        label: {en: License status, ko: 면허 상태}
        choices:
          VALID: {label: {en: Valid, ko: 유효}}
          SUSPENDED: {label: {en: Suspended, ko: 정지}}

questions:
  details_true:
    type: BOOLEAN
    sense: declaration
    depends_on: [other_drivers, incidents, vehicle_make, vehicle_model]
    label:
      en: The details are complete, and the car is for personal use
      ko: 알린 내용이 사실이며 개인용 차량임
    question:
      en: Have you told us of every driver and incident, and is the car only for personal use?
      ko: 운전자와 사고·위반 이력을 빠짐없이 알려 주셨고, 차량은 개인 용도로만 쓰시나요?
    hint:
      en: Commuting is personal use. Deliveries and ride-sharing are not.
      ko: 출퇴근은 개인 용도이지만, 배달이나 유상 운송은 해당하지 않습니다.
    why:
      en: The price rests on these details, and a claim can be refused if they are untrue.
      ko: 알려 주신 내용으로 보험료를 정하며, 사실과 다르면 보험금 지급이 제한될 수 있기 때문입니다.
    refusal:
      en: We can only cover a car that is for personal use, with every driver and incident listed.
      ko: 개인용 차량이고 운전자와 이력을 모두 알려 주셔야 가입하실 수 있습니다.
    cues: [personal use, details, 개인 용도, 개인용]
