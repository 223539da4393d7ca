# What the extended warranties share, along with device.yaml.

objective:
  code: WARRANTY
  label: {en: An extended warranty, ko: 보증 연장}
  cues: [warranty, extended warranty, service plan, service contract, 보증 연장, 연장 보증, 보증기간,
         워런티, 무상 수리]

billing_period: ONE_TIME
cover_starts: warranty_ends
cover_months: 24

derived:
  warranty_ends: {add_months: [purchase_date, 12]}

cover:
  - en: Two more years after the maker's warranty ends
    ko: 제조사 보증 종료 후 2년 연장
  - en: Parts and labor for mechanical and electrical faults
    ko: 기계적·전기적 고장의 부품비와 공임
  - en: A replacement if it cannot be repaired
    ko: 수리 불가 시 교체
  - en: No deductible
    ko: 자기부담금 없음

questions:
  in_working_order:
    type: BOOLEAN
    sense: declaration
    depends_on: [device_model, device_category]
    label: {en: It works and is under the maker's warranty, ko: 정상 작동·제조사 보증기간 이내}
    question:
      en: Is it working properly, and still under the maker's warranty?
      ko: 제품이 정상적으로 작동하고, 제조사 보증기간이 남아 있나요?
    why:
      en: This plan carries on from the maker's warranty, and covers only new faults.
      ko: 제조사 보증에 이어서, 새로 생긴 고장만 보장하는 상품이기 때문입니다.
    refusal:
      en: We can only extend the warranty of something that works and is still under warranty.
      ko: 정상 작동하고 제조사 보증기간이 남은 제품만 보증을 연장하실 수 있습니다.
    cues: [working, working order, under warranty, 정상 작동, 제조사 보증]

target_markets:
  under_warranty:
    weight: 40
    reason:
      en: One payment covers repairs for two years after the maker's warranty ends.
      ko: 한 번 납입으로 제조사 보증이 끝난 뒤 2년간 수리비를 보장합니다.
  long_lived:
    when: {fact: device_category, one_of: [TV, APPLIANCE]}
    weight: 30
    reason:
      en: TVs and appliances are kept for years, and we repair them in your home.
      ko: TV와 가전제품은 오래 쓰는 만큼 고장 대비가 필요하며, 방문 수리를 받으실 수 있습니다.

clauses:
  breakdown:
    title: {en: Faults, ko: 고장}
    text:
      en: >-
        We pay for the parts and labor to repair a mechanical or electrical fault, including one
        from a power surge. TVs and appliances are repaired in your home.
      ko: >-
        과전압으로 인한 고장을 포함해 기계적·전기적 고장의 부품비와 공임을 보상합니다. TV와 가전제품은
        방문 수리해 드립니다.
    cues: [breakdown, fault, defect, malfunction, stops working, parts, labor, power surge, 고장, 결함,
           부품, 공임, 방문 수리]
  cover_period:
    title: {en: When cover starts and ends, ko: 보험기간}
    text:
      en: Cover starts a year after you bought it, when the maker's warranty ends, and lasts two years.
      ko: 구매 후 1년이 지나 제조사 보증이 끝나면 그때부터 2년간 보장합니다.
    cues: [cover start, coverage start, cover begin, coverage begin, take effect, 보험기간, 보장 기간,
           보장 시작, 보장 개시, 언제부터, 언제까지]
  accidents:
    title: {en: Accidental and liquid damage, ko: 파손과 침수}
    text:
      en: Accidental damage, such as a drop, a cracked screen, water or a spill, is not covered.
      ko: 낙하, 액정 파손, 침수 등 사고로 인한 손해는 보장하지 않습니다.
    cues: [accidental damage, crack, cracked, drop, dropped, water, liquid, spill, 파손, 액정, 깨지면,
           떨어뜨리면, 침수, 물에]
  theft_and_loss:
    title: {en: Theft and loss, ko: 도난과 분실}
    text:
      en: A device that is lost or stolen is not covered.
      ko: 도난과 분실은 보장하지 않습니다.
    cues: [theft, stolen, steal, lost, lose, loss, 도난, 분실, 잃어버리면]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text:
      en: >-
        We do not cover faults from before you applied, batteries, filters and other parts that wear
        out, cosmetic wear, commercial use, unauthorized repairs, software or data.
      ko: >-
        가입 전에 있던 고장, 배터리와 필터 등 소모품, 외관상 마모, 영업용 사용, 사설 수리로 인한 손해,
        소프트웨어와 데이터는 보장하지 않습니다.
    cues: [exclusion, excluded, not covered, pre-existing, battery, filter, cosmetic, data, 면책,
           보장 제외, 보장하지 않는, 보장 안 되는, 배터리, 소모품, 사설 수리]
  limits:
    title: {en: Limits, ko: 보상 한도}
    text:
      en: You can claim any number of times, until we have paid the purchase price in all.
      ko: 횟수 제한 없이, 누적 보상액이 구매 가격에 이를 때까지 보상합니다.
    cues: [limit, maximum, how many claims, how many times, 한도, 횟수, 몇 번]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: There is no deductible.
      ko: 자기부담금은 없습니다.
    cues: [deductible, excess, out of pocket, service fee, 자기부담금, 본인부담금]
