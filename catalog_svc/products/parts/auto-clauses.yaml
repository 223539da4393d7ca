# The terms of car insurance, and what is said of them before a sale.

clauses:
  liability:
    title: {en: Liability, ko: 배상책임}
    text:
      en: >-
        If a listed driver causes an accident, we pay for injuries to others up to your limits, and
        for damage to their property up to your limit for one person. We also pay for your defense.
      ko: >-
        등록된 운전자가 사고를 내면 다른 사람의 부상은 선택하신 한도까지, 재물 손해는 1인당 한도와 같은
        금액까지 보상합니다. 소송 비용도 부담해 드립니다.
    cues: [liability, limits, bodily injury, property damage, sued, other car, 배상책임, 대인, 대물, 한도]
  collision:
    title: {en: Collision, ko: 충돌 사고}
    text:
      en: >-
        With full coverage, we repair your car after a crash, whoever was at fault. If it is totaled,
        we pay its market value, less your deductible.
      ko: >-
        자차를 포함하시면 과실과 관계없이 충돌 사고로 파손된 내 차를 수리해 드립니다. 전손이면 차량
        시세에서 자기부담금을 뺀 금액을 드립니다.
    cues: [collision, crash, totaled, total loss, full coverage, 충돌, 전손, 자차]
  comprehensive:
    title: {en: Comprehensive, ko: 도난·화재·자연재해}
    text:
      en: >-
        With full coverage, we pay for theft, vandalism, fire, flood, hail, broken glass and hitting
        an animal, up to the car's market value.
      ko: >-
        자차를 포함하시면 도난, 고의 훼손, 화재, 침수, 우박, 유리 파손, 동물과의 충돌로 인한 손해를 차량
        시세까지 보상합니다.
    cues: [comprehensive, theft, stolen, vandalism, fire, flood, hail, windshield, glass, deer, 도난,
           화재, 침수, 우박, 유리]
  uninsured_drivers:
    title: {en: Uninsured drivers, ko: 무보험차 사고}
    text:
      en: >-
        If a driver with no insurance hits you, or drives off, we pay for your injuries up to your
        limits and for your car, less your deductible. Every policy has this.
      ko: >-
        무보험차나 뺑소니 사고를 당하시면 부상은 선택하신 한도까지, 차량 손해는 자기부담금을 빼고
        보상합니다. 모든 계약에 포함됩니다.
    cues: [uninsured motorist, uninsured driver, hit and run, hit-and-run, 무보험차, 뺑소니]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: >-
        You pay your deductible on each claim for your own car. There is none on a liability claim.
      ko: 내 차의 손해는 청구 건마다 자기부담금을 내시며, 배상책임에는 자기부담금이 없습니다.
    cues: [deductible, excess, out of pocket, 자기부담금, 본인부담금]
  who_can_drive:
    title: {en: Who can drive, ko: 운전자 범위}
    text:
      en: >-
        The listed drivers are covered, and so is a licensed guest who borrows the car now and then.
        Anyone in your household who drives it must be listed.
      ko: >-
        등록된 운전자와, 면허가 있고 가끔 차를 빌려 타는 분을 보장합니다. 함께 사는 분이 운전하시려면
        반드시 등록하셔야 합니다.
    cues: [borrow, borrows, lend, friend drives, who can drive, 빌려, 운전자 범위, 대신 운전]
  cover_period:
    title: {en: When coverage starts and ends, ko: 보험기간}
    text:
      en: Coverage runs for a year from your start date, in the United States and Canada.
      ko: 보험 시작일부터 1년간 미국과 캐나다에서 보장합니다.
    cues: [cover start, coverage start, take effect, how long, canada, mexico, 보험기간, 보장 기간,
           언제까지, 캐나다]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text: &exclusions
      en: >-
        We do not cover deliveries, ride-sharing, racing, deliberate damage, wear, breakdowns,
        towing or a rental car.
      ko: >-
        배달, 유상 운송, 경주 중의 사고와 고의로 낸 사고, 마모와 고장, 견인 비용, 렌터카 비용은 보장하지
        않습니다.
    cues: [exclusion, excluded, not covered, uber, lyft, rideshare, delivery, racing, breakdown, towing,
           roadside, rental, 면책, 보장 제외, 보장하지 않는, 배달, 고장, 견인, 렌터카]
  claims:
    title: {en: How to claim, ko: 보험금 청구}
    text:
      en: >-
        Tell the insurer as soon as you can, before any repair. Send photos, the other driver's
        details and any police report.
      ko: >-
        수리하시기 전에 가능한 한 빨리 보험회사에 알리고, 사진과 상대 운전자 정보, 경찰 신고서를 보내
        주세요.
    cues: [file a claim, make a claim, how to claim, how do I claim, 청구, 보험금 청구, 사고 접수]
  cancellation:
    title: {en: Canceling the policy, ko: 해지와 환불}
    text: &cancellation
      en: >-
        You can cancel at any time. We refund the whole premium before coverage starts, and the
        unused days after. If you have made a claim, a manager looks at the refund first.
      ko: >-
        언제든지 해지하실 수 있습니다. 보장 시작 전에는 보험료 전액을, 시작 후에는 남은 기간의 보험료를
        돌려드립니다. 보험금을 청구하신 경우에는 담당자가 먼저 검토합니다.
    cues: [cancel, cancellation, refund, money back, change my mind, 해지, 철회, 취소, 환불]

disclosures:
  records_checked:
    en: >-
      The price rests on a vehicle registry and on each driver's record, as well as on your answers.
      If a record is wrong, ask for a person to review it.
    ko: >-
      보험료는 답변하신 내용과 차량 조회 결과, 운전자별 운전 기록을 바탕으로 정했습니다. 기록이 사실과
      다르면 담당자에게 검토를 요청하실 수 있습니다.
  exclusions: *exclusions
  cancellation: *cancellation
