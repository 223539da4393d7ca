# What the phone and laptop plans share, along with device.yaml.

objective:
  code: DEVICE
  label: {en: A phone or laptop, ko: 휴대폰·노트북}
  cues: [device, gadget, phone insurance, laptop insurance, device protection, 기기, 휴대폰 보험,
         핸드폰 보험, 폰 보험, 노트북 보험, 파손 보험]
  implied_by: [device_category, device_model]

billing_period: MONTHLY
cover_months: 36

questions:
  undamaged:
    type: BOOLEAN
    sense: declaration
    depends_on: [device_model, device_category]
    label: {en: The device is undamaged and working, ko: 기기 파손 없음·정상 작동}
    question:
      en: Is the device undamaged and working properly today?
      ko: 기기가 현재 파손 없이 정상적으로 작동하나요?
    hint:
      en: Answer no if it has a crack, liquid damage or a fault.
      ko: 깨진 곳이나 침수, 고장이 있다면 ‘아니요’를 선택해 주세요.
    why:
      en: The plan covers only what happens after it starts.
      ko: 가입 후에 생긴 사고만 보장하기 때문입니다.
    refusal:
      en: We can only cover a device that is undamaged and working when you apply.
      ko: 가입 시점에 파손이나 고장이 없는 기기만 가입하실 수 있습니다.
    cues: [undamaged, damage, condition, working, 파손, 기기 상태, 정상 작동]

target_markets:
  just_bought:
    when: {fact: days_owned, at_most: 30}
    weight: 20
    reason:
      en: It is still new, and the maker's warranty does not cover accidents.
      ko: 아직 새 기기이고, 제조사 보증으로는 사고로 인한 파손이 보장되지 않습니다.

clauses:
  accidental_damage:
    title: {en: Accidental damage, ko: 파손}
    text:
      en: We repair accidental damage, such as a cracked screen or damage from a drop.
      ko: 떨어뜨리거나 부딪혀 생긴 액정 파손 등 우연한 사고로 인한 파손을 수리해 드립니다.
    cues: [accidental damage, crack, cracked, screen, drop, dropped, shattered, 파손, 액정, 화면, 깨지면,
           떨어뜨리면]
  liquid:
    title: {en: Water and other liquids, ko: 침수}
    text:
      en: Damage from water or a spill is covered, just as other accidental damage is.
      ko: 물에 빠뜨리거나 음료를 쏟아 생긴 침수 손해도 파손과 똑같이 보장합니다.
    cues: [water, liquid, spill, wet, pool, toilet, rain, coffee, 침수, 물에, 빠뜨리면, 쏟으면, 커피]
  breakdown:
    title: {en: Faults and batteries, ko: 고장과 배터리}
    text:
      en: >-
        Once the maker's warranty has ended, we repair mechanical and electrical faults, and replace
        a battery that holds less than 80% of its first capacity.
      ko: >-
        제조사 보증이 끝난 뒤에 생긴 기계적·전기적 고장을 수리하고, 성능이 80% 미만으로 떨어진 배터리를
        교체해 드립니다.
    cues: [breakdown, fault, defect, malfunction, stops working, battery, 고장, 결함, 배터리]
  cover_period:
    title: {en: When cover starts and ends, ko: 보험기간}
    text:
      en: >-
        Cover starts when the insurer accepts your application and receives the first premium. It
        runs from month to month for up to 36 months, at home and abroad.
      ko: >-
        보험회사가 청약을 승낙하고 첫 보험료를 받은 때부터 보장합니다. 매월 보험료를 내시는 동안 최대
        36개월까지 국내외에서 보장됩니다.
    cues: [cover start, coverage start, cover begin, coverage begin, take effect, waiting period,
           abroad, overseas, 보험기간, 보장 기간, 보장 시작, 보장 개시, 언제부터, 언제까지, 해외]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text:
      en: >-
        We do not cover damage from before you applied, deliberate damage, scratches and other
        cosmetic wear, unauthorized repairs, accessories, software or data.
      ko: >-
        가입 전에 있던 손상, 고의로 낸 파손, 흠집 등 외관상 마모, 사설 수리로 인한 손해, 액세서리,
        소프트웨어와 데이터는 보장하지 않습니다.
    cues: [exclusion, excluded, not covered, pre-existing, already damaged, scratch, cosmetic,
           accessories, charger, data, 면책, 보장 제외, 보장하지 않는, 보장 안 되는, 흠집, 기스, 사설 수리,
           액세서리, 충전기, 데이터]
  limits:
    title: {en: Limits, ko: 보상 한도}
    text:
      en: We pay for up to 2 claims in any 12 months, each up to the purchase price.
      ko: 12개월 동안 최대 2회, 사고당 구매 가격까지 보상합니다.
    cues: [limit, maximum, how many claims, how many times, 한도, 횟수, 몇 번]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    cues: [deductible, excess, out of pocket, service fee, 자기부담금, 본인부담금]
  theft_and_loss:
    title: {en: Theft and loss, ko: 도난과 분실}
    cues: [theft, stolen, steal, lost, lose, loss, 도난, 분실, 잃어버리면, 도둑]
