# Sample data: the insurer is fictional, and the rates, taxes and fees are illustrative.

code: US-RENTERS
include:
  - parts/us.yaml
  - parts/shopping.yaml
  - parts/renters-needs.yaml
  - parts/renters-clauses.yaml
  - parts/renters-claims.yaml
  - parts/questions/renters.yaml
  - parts/refunds.yaml
name: {en: Renters Insurance, ko: 세입자보험}
billing_period: ANNUAL
cover_starts: start_date

cover:
  - en: Your belongings after theft, fire, storm or a burst pipe, up to your limit
    ko: 도난·화재·폭풍·배관 파열로 인한 가재도구 손해, 선택하신 한도까지
  - en: Injuries and damage that you cause to others
    ko: 다른 사람에게 입힌 부상과 재물 손해
  - en: Somewhere to stay while your home is repaired
    ko: 집을 수리하는 동안의 임시 거주비

derived:
  days_to_start: {days_between: [today, start_date]}
  postal_area: {prefix: [rental_address.postal_code, 3]}

eligibility:
  available:
    fact: rental_address.state
    none_of: [AK, CA, FL, HI, LA, AS, GU, MP, PR, VI]
    reason:
      en: We do not sell renters insurance in {actual}.
      ko: "{actual}에서는 세입자보험을 판매하지 않습니다."
  least_belongings:
    fact: belongings_limit
    at_least: 10,000 USD
    otherwise: conflict
    reason:
      en: The least cover for belongings is {limit}.
      ko: 가재도구 보상한도는 {limit} 이상이어야 합니다.
  most_belongings:
    fact: belongings_limit
    at_most: 150,000 USD
    otherwise: conflict
    reason:
      en: The most cover for belongings is {limit}.
      ko: 가재도구 보상한도는 {limit}까지입니다.
  not_in_the_past:
    fact: days_to_start
    at_least: 0
    otherwise: conflict
    reason: {en: Coverage cannot start in the past., ko: 지난 날짜부터 보장할 수는 없습니다.}
  starts_soon:
    fact: days_to_start
    at_most: 60
    otherwise: conflict
    reason:
      en: Coverage must start within {limit} days.
      ko: 보험은 {limit}일 안에 시작해야 합니다.
  claims:
    fact: home_claims
    at_most: 3
    reason:
      en: We cannot insure anyone with more than {limit} claims in 3 years.
      ko: 최근 3년간 보험금 청구가 {limit}번을 넘으면 가입하실 수 없습니다.
  appraisal:
    fact: scheduled_valuables.value
    at_most: 10,000 USD
    otherwise: refer
    reason:
      en: An item worth over {limit} needs a manager's approval.
      ko: 가액이 {limit}을 넘는 귀중품은 담당자의 승인이 필요합니다.

target_markets:
  tenant:
    weight: 10
    reason:
      en: Your landlord's insurance covers the building, and not what you own.
      ko: 임대인의 보험은 건물만 보장하고 고객님의 물건은 보장하지 않습니다.

rating:
  state_base: {lookup: rental_address.state, table: tables/us-renters-states.csv, column: Base (USD)}
  area_factor:
    lookup: postal_area
    table: {021: 1.10, 100: 1.20, 104: 1.20, 112: 1.20, 191: 1.15, 482: 1.30, 606: 1.15, 770: 1.25}
    otherwise: 1
  limit_factor:
    band: belongings_limit
    table: {10000 USD: 0.8, 20000 USD: 1, 40000 USD: 1.4, 75000 USD: 2, 100000 USD: 2.6}
  deductible_factor: {lookup: renters_deductible, table: {250: 1.15, 500: 1, 1000: 0.88}}
  claims_factor: {band: home_claims, table: {0: 1, 1: 1.2, 2: 1.5}}
  belongings: {multiply: [state_base, area_factor, limit_factor, deductible_factor, claims_factor]}
  more_liability: {lookup: personal_liability, table: {100000: 0 USD, 300000: 18 USD, 500000: 30 USD}}
  unrounded_base: {add: [belongings, more_liability]}
  base: {round_half_up: [unrounded_base, 1 USD]}

  item_rates:
    lookup: scheduled_valuables.kind
    table: {JEWELRY: 1.5%, CAMERA: 1.8%, INSTRUMENT: 0.8%, ART: 0.4%}
  each_item: {multiply: [scheduled_valuables.value, item_rates]}
  all_items: {sum: each_item}
  valuables: {round_half_up: [all_items, 1 USD]}
  backup: {lookup: water_backup_limit, table: {5000: 30 USD, 10000: 50 USD}}
  identity: {value: 24 USD, when: {fact: identity_theft, one_of: yes}}
  unrounded_earthquake: {multiply: [belongings_limit, 0.2%], when: {fact: earthquake_cover, one_of: yes}}
  earthquake: {round_half_up: [unrounded_earthquake, 1 USD]}
  before_tax: {add: [base, valuables, backup, identity, earthquake]}

  tax_rate: {lookup: rental_address.state, table: tables/us-renters-states.csv, column: Tax (%)}
  unrounded_tax: {multiply: [before_tax, tax_rate]}
  state_tax: {round_half_up: [unrounded_tax, 0.01 USD]}
  policy_fee: {lookup: rental_address.state, table: tables/us-renters-states.csv, column: Fee (USD)}

lines:
  base: {kind: premium, label: {en: Belongings and liability, ko: 가재도구·배상책임}}
  valuables: {kind: cover, label: {en: Valuables, ko: 귀중품}}
  backup: {kind: cover, label: {en: Water backup, ko: 하수 역류}}
  identity: {kind: cover, label: {en: Identity theft, ko: 명의도용}}
  earthquake: {kind: cover, label: {en: Earthquake, ko: 지진}}
  state_tax: {kind: tax, label: {en: State tax, ko: 주 세금}}
  policy_fee: {kind: fee, refundable: no, label: {en: Policy fee, ko: 증권 발급 수수료}}

commission:
  unrounded_commission: {multiply: [before_tax, 15%]}
  commission: {round_half_up: [unrounded_commission, 0.01 USD]}

tiers:
  scales:
    personal_liability: [100000, 300000, 500000]
    renters_deductible: [1000, 500, 250]
  names:
    MINIMUM: {en: Budget, ko: 알뜰형}
    SAVER: {en: Saver, ko: 실속형}
    CHOSEN: {en: Your choice, ko: 선택하신 보장}
    PLUS: {en: Plus, ko: 고급형}
    MAXIMUM: {en: Premier, ko: 최고급형}

withdrawal:
  not_started: {returns_fees: yes}
  same_day: {returns_fees: yes}

examples:
  given:
    today: 2027-01-01
    start_date: 2027-02-01
    rental_address: {postal_code: 78701}
    belongings_limit: 30,000 USD
    scheduled_valuables: []
    home_claims: 0
    water_backup: no
  cases:
    Austin:
      premium: 207.88 USD
      lines: {base: 180 USD, state_tax: 2.88 USD, policy_fee: 25 USD}
      commission: 27 USD
    Boston, with no tax: {given: {rental_address: {postal_code: 02134}}, premium: 197 USD}
    Manhattan, with no fee: {given: {rental_address: {postal_code: 10001}}, premium: 192 USD}
    the least cover: {given: {belongings_limit: 10000 USD, renters_deductible: 1000}, premium: 154.03 USD}
    the most cover:
      given: {belongings_limit: 150000 USD, renters_deductible: 250, personal_liability: 500000}
      premium: 602.09 USD
    three claims: {given: {home_claims: 3}, premium: 299.32 USD}
    every option:
      given:
        rental_address: {postal_code: 98101}
        scheduled_valuables: [{kind: JEWELRY, value: 6000 USD}, {kind: CAMERA, value: 2500 USD}]
        water_backup: yes
        water_backup_limit: 10000
        identity_theft: yes
        earthquake_cover: yes
      premium: 429 USD
      lines:
        {base: 145 USD, valuables: 135 USD, backup: 50 USD, identity: 24 USD, earthquake: 60 USD,
         policy_fee: 15 USD}
    water backup with no limit yet: {given: {water_backup: yes}, asks: water_backup_limit}
    Seattle, before earthquakes are asked about:
      given: {rental_address: {postal_code: 98101}}
      asks: earthquake_cover
    an item to appraise:
      given: {scheduled_valuables: [{kind: ART, value: 12000 USD}]}
      premium: 256.65 USD
      refers: appraisal
    Miami: {given: {rental_address: {postal_code: 33101}}, fails: available}
    too little cover: {given: {belongings_limit: 9999 USD}, fails: least_belongings}
    too much cover: {given: {belongings_limit: 150001 USD}, fails: most_belongings}
    yesterday: {given: {start_date: 2026-12-31}, fails: not_in_the_past}
    in 61 days: {given: {start_date: 2027-03-03}, fails: starts_soon}
    four claims: {given: {home_claims: 4}, fails: claims}
