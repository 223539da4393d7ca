# Sample data: the insurer is fictional and the rates are illustrative.

code: US-AUTO
include:
  - parts/us.yaml
  - parts/shopping.yaml
  - parts/auto-needs.yaml
  - parts/auto-clauses.yaml
  - parts/refunds.yaml
  - parts/questions/auto.yaml
name: {en: Auto Insurance, ko: 자동차보험}
billing_period: ANNUAL
cover_starts: start_date

cover:
  - en: Injuries and damage that you cause, up to your limits
    ko: 대인·대물 배상, 선택하신 한도까지
  - en: Injuries and damage from an uninsured driver
    ko: 무보험차로 인한 상해와 차량 손해
  - en: With full coverage, your own car after a crash, theft, fire or storm
    ko: 자차 포함 시 충돌·도난·화재·자연재해로 인한 내 차의 손해

derived:
  ages: {age: [insured_birth_dates, start_date]}
  youngest_age: {lowest: ages}
  driver_count: {count: insured_birth_dates}
  least_experience: {lowest: [years_licensed, other_drivers.years_licensed]}
  own_age: {first: ages}
  possible_experience: {subtract: [own_age, 14]}
  other_ages: {age: [other_drivers.date_of_birth, start_date]}
  ages_when_licensed: {subtract: [other_ages, other_drivers.years_licensed]}
  years_since_incidents: {age: [incidents.date, today]}
  within_five_years: {band: years_since_incidents, table: {0: 1, 5: 0}}
  incident_count: {sum: within_five_years}
  recent_duis:
    grid: [incidents.kind, years_since_incidents]
    table: {DUI: &recent {0: 1, 5: 0}, otherwise: {0: 0}}
  major_count: {highest: [recent_duis, record_major_violations]}
  # Each kind is compared with the record by itself, so that one cannot stand in for the other.
  recent_accidents:
    grid: [incidents.kind, years_since_incidents]
    table: {AT_FAULT_ACCIDENT: *recent, NOT_AT_FAULT_ACCIDENT: *recent, otherwise: {0: 0}}
  listed_accidents: {sum: recent_accidents}
  listed_violations: {subtract: [incident_count, listed_accidents]}
  recorded_violations: {add: [record_violations, record_major_violations]}
  known_accidents: {greater_of: [listed_accidents, record_accidents]}
  known_violations: {greater_of: [listed_violations, recorded_violations]}
  known_count: {add: [known_accidents, known_violations]}
  days_until_start: {days_between: [today, start_date]}

eligibility:
  age:
    fact: youngest_age
    at_least: 16
    reason:
      en: The youngest driver is {actual}, and every driver must be at least {limit}.
      ko: 가장 어린 운전자가 만 {actual}세입니다. 만 {limit}세 이상만 가입하실 수 있습니다.
  license:
    fact: license_status
    one_of: VALID
    reason:
      en: The driving record shows a suspended license, and every driver must have a valid one.
      ko: 운전 기록에 면허가 정지된 분이 있습니다. 운전자 모두 유효한 면허가 있어야 합니다.
  salvage:
    fact: salvage_title
    one_of: no
    reason:
      en: The registry shows a salvage title for this car, and we do not cover those.
      ko: 전손 이력이 있는 차량은 가입하실 수 없습니다.
  value:
    fact: vehicle_value
    at_most: 200,000 USD
    reason:
      en: The car is worth {actual}, and we cover cars of up to {limit}.
      ko: 차량 가액이 {actual}입니다. {limit} 이하의 차량만 가입하실 수 있습니다.
  incidents:
    fact: known_count
    at_most: 5
    reason:
      en: The drivers have had {actual} incidents in 5 years, and we can accept up to {limit}.
      ko: 최근 5년간 사고·위반이 {actual}건입니다. {limit}건까지만 가입하실 수 있습니다.

  major_violation:
    fact: major_count
    at_most: 0
    otherwise: refer
    reason:
      en: A driver has had a DUI or another major violation in the last 5 years.
      ko: 최근 5년 안에 음주운전 등 중대한 위반 이력이 있는 운전자가 있습니다.
  several_incidents:
    fact: known_count
    at_most: 2
    otherwise: refer
    reason:
      en: The drivers have had {actual} incidents in 5 years, which is more than {limit}.
      ko: 최근 5년간 사고·위반이 {actual}건으로, {limit}건을 넘습니다.
  record_differs:
    fact: known_count
    at_most: incident_count
    otherwise: refer
    reason:
      en: The driving record shows an accident or a violation that you did not list.
      ko: 운전 기록에 알려 주시지 않은 사고나 위반이 있습니다.
  high_value:
    fact: vehicle_value
    at_most: 100,000 USD
    otherwise: refer
    reason:
      en: The car is worth {actual}, which is more than {limit}.
      ko: 차량 가액이 {actual}로, 기준 금액({limit})을 넘습니다.
  long_lapse:
    fact: months_uninsured
    at_most: 6
    otherwise: refer
    reason:
      en: You were without insurance for {actual} months, which is more than {limit}.
      ko: 무보험 기간이 {actual}개월로, {limit}개월을 넘습니다.

  lender:
    when: {fact: ownership, one_of: [FINANCED, LEASED]}
    fact: damage_cover
    one_of: FULL
    otherwise: conflict
    reason:
      en: A financed or leased car must have collision and comprehensive coverage.
      ko: 할부나 리스 차량은 자기차량손해(자차)를 반드시 포함하셔야 합니다.
  start_passed:
    fact: start_date
    at_least: today
    otherwise: conflict
    reason:
      en: Coverage cannot start in the past. The earliest day is {limit}.
      ko: 지난 날짜부터 보장할 수는 없습니다. 가장 빠른 시작일은 {limit}입니다.
  start_far_off:
    fact: days_until_start
    at_most: 60
    otherwise: conflict
    reason:
      en: That is {actual} days away, and coverage must start within {limit} days.
      ko: 시작일이 {actual}일 뒤입니다. {limit}일 안에 시작하는 보험만 가입하실 수 있습니다.
  experience:
    fact: years_licensed
    at_most: possible_experience
    otherwise: conflict
    reason:
      en: Going by your age, you cannot have been licensed for {actual} years.
      ko: 고객님의 나이로 보아 운전 경력이 {actual}년일 수는 없습니다.
  others_experience:
    when: {fact: youngest_age, at_least: 16}
    fact: ages_when_licensed
    at_least: 14
    otherwise: conflict
    ask_again: other_drivers
    reason:
      en: Going by their years licensed, another driver got a license before the age of {limit}.
      ko: 알려 주신 경력대로라면 만 {limit}세가 되기 전에 면허를 받은 운전자가 있습니다.

target_markets:
  any_car:
    weight: 40
    reason:
      en: One policy covers every driver you listed, for a year.
      ko: 알려 주신 운전자 모두를 1년간 보장합니다.
  clean_record:
    when: {fact: known_count, at_most: 0}
    weight: 30
    reason:
      en: Five years with no accident or violation means no surcharge.
      ko: 최근 5년간 사고와 위반이 없어 할증이 붙지 않습니다.
  low_mileage:
    when: {fact: annual_miles, under: 10000}
    weight: 10
    reason:
      en: You drive less than most, and that lowers the price.
      ko: 주행거리가 짧아 보험료가 할인됩니다.

rating:
  # What a year costs for a driver of no special risk.
  liability_base:
    lookup: liability_limit
    table: {25_50: 420 USD, 50_100: 500 USD, 100_300: 600 USD, 250_500: 740 USD}
  safety_factor: {band: safety_rating, table: {1: 1.10, 3: 1.05, 4: 1, 5: 0.95}}
  liability: {multiply: [liability_base, safety_factor]}
  damage_rate:  # A share of the car's value. With liability only, it is for uninsured drivers.
    lookup: damage_cover
    table: {FULL: 2.5%, LIABILITY_ONLY: 0.3%}
  deductible_factor:
    lookup: deductible
    table: {250: 1.15, 500: 1, 1000: 0.85, 2000: 0.70}
    otherwise: 1  # Liability only has a fixed $500, for damage by an uninsured driver.
  theft_factor:
    lookup: theft_risk
    table: {LOW: 0.95, MEDIUM: 1, HIGH: 1.20}
  damage: {multiply: [vehicle_value, damage_rate, deductible_factor, theft_factor]}
  base: {add: [liability, damage]}

  # Who drives, and how.
  age_factors: {band: ages, table: tables/us-auto-age.csv}
  age_factor: {highest: age_factors}
  experience_factor: {band: least_experience, table: {0: 1.40, 1: 1.25, 3: 1.10, 6: 1}}
  drivers_factor: {band: driver_count, table: {1: 1, 2: 1.10, 3: 1.20, 4: 1.30}}
  mileage_factor: {band: annual_miles, table: tables/us-auto-mileage.csv}
  surcharges: {grid: [incidents.kind, years_since_incidents], table: tables/us-auto-incidents.csv}
  unlisted_count: {subtract: [known_count, incident_count]}
  unlisted_surcharge: {multiply: [unlisted_count, 25%]}
  incident_factor: {sum: [1, surcharges, unlisted_surcharge]}
  lapse_factor: {band: months_uninsured, table: {0: 1, 1: 1.10, 3: 1.20, 7: 1.35}}

  loaded:
    multiply: [base, age_factor, experience_factor, drivers_factor, mileage_factor, incident_factor,
               lapse_factor]
  premium: {round_half_up: [loaded, 1 USD]}

tiers:
  scales:
    liability_limit: [25_50, 50_100, 100_300, 250_500]
    deductible: [2000, 1000, 500, 250]
  names:
    MINIMUM: {en: Budget, ko: 알뜰형}
    SAVER: {en: Saver, ko: 실속형}
    CHOSEN: {en: Your choice, ko: 선택하신 보장}
    PLUS: {en: Plus, ko: 고급형}
    MAXIMUM: {en: Premier, ko: 최고급형}

examples:
  given:
    today: 2027-02-01
    insured_birth_dates: 1992-06-15
    years_licensed: 12
    other_drivers: []
    vehicle_year: 2022
    ownership: FINANCED
    annual_miles: 12,000
    incidents: []
    months_uninsured: 0
    liability_limit: 100_300
    damage_cover: FULL
    deductible: 500
    start_date: 2027-02-15
    vehicle_value: 24,000 USD
    safety_rating: 4
    theft_risk: MEDIUM
    salvage_title: no
    record_accidents: 0
    record_violations: 0
    record_major_violations: 0
    license_status: VALID
  cases:
    a driver of 34: {premium: 1200 USD}  # 600 + 24,000 × 2.5%
    a higher deductible: {given: {deductible: 1000}, premium: 1110 USD}  # 600 + 600 × 0.85
    higher limits: {given: {liability_limit: 250_500}, premium: 1340 USD}
    a dearer car: {given: {vehicle_value: 40000 USD}, premium: 1600 USD}
    liability only: {given: {ownership: OWNED, damage_cover: LIABILITY_ONLY}, premium: 672 USD}
    liability only, whatever deductible was chosen before:
      given: {ownership: OWNED, damage_cover: LIABILITY_ONLY, deductible: 2000}
      premium: 672 USD
    safe but often stolen: {given: {safety_rating: 5, theft_risk: HIGH}, premium: 1290 USD}
    4,999 miles: {given: {annual_miles: 4999}, premium: 1020 USD}
    5,000 miles: {given: {annual_miles: 5000}, premium: 1140 USD}
    licensed two years: {given: {years_licensed: 2}, premium: 1500 USD}
    25 the day after it starts:
      given: {insured_birth_dates: 2002-02-16, years_licensed: 6}
      premium: 1860 USD
    25 on the day: {given: {insured_birth_dates: 2002-02-15, years_licensed: 6}, premium: 1380 USD}
    a teenager too:  # 1,200 × 2.2 × 1.4 × 1.1
      given: {other_drivers: [{date_of_birth: 2010-05-01, years_licensed: 0}]}
      premium: 4066 USD
    an accident and an old ticket:  # 1,200 × (1 + 40% + 5%)
      given:
        incidents:
          - {kind: AT_FAULT_ACCIDENT, date: 2026-09-01}
          - {kind: SPEEDING, date: 2023-06-01}
      premium: 1740 USD
    a DUI five years ago: {given: {incidents: [{kind: DUI, date: 2022-02-01}]}, premium: 1200 USD}
    a lapse of six months: {given: {months_uninsured: 6}, premium: 1440 USD}

    a lapse of seven: {given: {months_uninsured: 7}, premium: 1620 USD, refers: long_lapse}
    a DUI a day later:
      given: {incidents: [{kind: DUI, date: 2022-02-02}]}
      premium: 1800 USD
      refers: major_violation
    a ticket left out: {given: {record_violations: 1}, premium: 1500 USD, refers: record_differs}
    a ticket left out and an accident listed:
      given: {incidents: [{kind: NOT_AT_FAULT_ACCIDENT, date: 2026-09-01}], record_violations: 1}
      premium: 1500 USD
      refers: record_differs
    three left out:
      given: {record_violations: 3}
      premium: 2100 USD
      refers: [several_incidents, record_differs]
    a costly car: {given: {vehicle_value: 120000 USD}, premium: 3600 USD, refers: high_value}

    a driver of 15:
      given: {other_drivers: [{date_of_birth: 2011-05-01, years_licensed: 0}]}
      fails: age
    suspended: {given: {license_status: SUSPENDED}, fails: license}
    salvaged: {given: {salvage_title: yes}, fails: salvage}
    too costly: {given: {vehicle_value: 200000.01 USD}, fails: value}
    six incidents: {given: {record_violations: 6}, fails: incidents}

    financed with liability only: {given: {damage_cover: LIABILITY_ONLY}, fails: lender}
    starting yesterday: {given: {start_date: 2027-01-31}, fails: start_passed}
    starting in 61 days: {given: {start_date: 2027-04-03}, fails: start_far_off}
    licensed since 13: {given: {years_licensed: 21}, fails: experience}
    licensed since 13, beside an older driver:
      given: {years_licensed: 21, other_drivers: [{date_of_birth: 1960-01-01, years_licensed: 40}]}
      fails: experience
    a teenager licensed for ten years:
      given: {other_drivers: [{date_of_birth: 2010-05-01, years_licensed: 10}]}
      fails: others_experience
