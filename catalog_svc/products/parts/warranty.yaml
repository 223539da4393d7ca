# What the extended warranties share, along with device.yaml.

objective:
  code: WARRANTY
  label: {en: An extended warranty, ko: 보증 연장}
  example:
    en: Extended warranty for a TV, bought yesterday for $900
    ko: 어제 150만 원에 산 TV 보증 연장하고 싶어요
  cues: [warranty, extended warranty, service plan, service contract, 보증 연장, 연장 보증, 보증기간,
         워런티, 무상 수리, 보증, as 기간,
         # No other plan covers these.
         tv, television, fridge, refrigerator, washer, washing machine, dryer, dishwasher, appliance,
         티비, 텔레비전, 냉장고, 세탁기, 건조기, 식기세척기, 에어컨, 가전]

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
    cues: [repair]
    about: [repair home/in-home/come/on-site/ship/bring/haul/출장, come-to house/home,
      기사 방문/오시/와서/와주, parts/labor/labour/부품/공임]
    covers:
      faults:
        label:
          en: parts and labor for a mechanical or electrical fault
          ko: 기계적·전기적 고장의 부품비와 공임
        phrases: [breakdown, dies/died/breaks,
          compressor/motor/pump/drum/board/panel/backlight/ice-maker/컴프레서/콤프레서/모터/패널/메인보드/백라이트,
          stop spin/drain/cool/heat, won't spin/drain/cool/heat, leak/누수, water leak,
          물 새/새면/새요/샌다, screen/picture/화면 goes-black/lines/goes-out/안-나오/안-나와,
          냉동/냉장/탈수 안]
      surge:
        label: {en: a fault from a power surge, ko: 과전압으로 인한 고장}
        phrases: [surge/lightning/power-outage/voltage/과전압/낙뢰/번개/벼락/정전]
  cover_period:
    title: {en: When cover starts and ends, ko: 보험기간}
    text:
      en: Cover starts a year after you bought it, when the maker's warranty ends, and lasts two years.
      ko: 구매 후 1년이 지나 제조사 보증이 끝나면 그때부터 2년간 보장합니다.
    about: [when/how-soon/what-day start, immediately start cover/it/policy, start immediately does,
      when end, 언제 start/end, how-long last/covered/coverage/policy/good-for/cover, how-many years/months,
      waiting-period/대기-기간/면책-기간, covered immediately, immediately 보장/보상/되나/돼요,
      언제부터/언제까지/몇-년/몇-개월/보장-기간/보험기간, start/end warranty/제조사/보증,
      first-year/overlap/1년-안]
  accidents:
    title: {en: Accidental and liquid damage, ko: 파손과 침수}
    text:
      en: Accidental damage, such as a drop, a cracked screen, water or a spill, is not covered.
      ko: 낙하, 액정 파손, 침수 등 사고로 인한 손해는 보장하지 않습니다.
    excludes:
      accident:
        label:
          en: "accidental damage, such as a drop or a cracked screen"
          ko: "낙하, 액정 파손 등 사고로 인한 손해"
        phrases: [cracked, accident/accidental/accidentally/실수로,
          relative/dog/cat/toddler/movers/pet/이사/강아지/고양이 damage, screen/화면/액정 damage/hit]
      liquid:
        label: {en: damage from water or a spill, ko: 침수}
        phrases: [liquid, flood]
  theft_and_loss:
    title: {en: Theft and loss, ko: 도난과 분실}
    text:
      en: A device that is lost or stolen is not covered.
      ko: 도난과 분실은 보장하지 않습니다.
    excludes:
      gone:
        label: {en: a device that is lost or stolen, ko: 도난과 분실}
        phrases: [stolen, lost]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text:
      en: >-
        We do not cover faults from before you applied, batteries, filters and other parts that wear
        out, cosmetic wear, commercial use, unauthorized repairs, software or data.
      ko: >-
        가입 전에 있던 고장, 배터리와 필터 등 소모품, 외관상 마모, 영업용 사용, 사설 수리로 인한 손해,
        소프트웨어와 데이터는 보장하지 않습니다.
    about: [exclusion, what not-cover/doesn't-cover/isn't-covered/won't-pay/won't-cover/don't-cover]
    excludes:
      earlier:
        label: {en: faults from before you applied, ko: 가입 전에 있던 고장}
        phrases: [already breakdown/damage/noise/problem/이상/소리, pre-existing/preexisting]
      consumables:
        label: {en: "batteries, filters and other parts that wear out", ko: 배터리와 필터 등 소모품}
        phrases: [battery, filter/bulb/consumable/wear-out/wears-out/필터/소모품/전구, water-filter,
          정수-필터]
      cosmetic:
        label: {en: cosmetic wear, ko: 외관상 마모}
        phrases: [scratch/scuff/cosmetic/discolor/paint/fade/wear-and-tear/흠집/기스/스크래치/긁히/긁혀/긁힘/변색/도색/외관/까짐/벗겨/rust/녹]
      commercial:
        label: {en: commercial use, ko: 영업용 사용}
        phrases: [commercial/business/laundromat/restaurant/salon/airbnb/my-shop/영업/업소/가게/매장/식당/사업장/카페/미용실/사무실]
      repairs:
        label: {en: unauthorized repairs, ko: 사설 수리로 인한 손해}
        phrases: [unauthorized/third-party-repair/repair-it-myself/fix-it-myself/fix-myself/diy/mall-kiosk/local-shop/jailbreak/rooted/사설/자가-수리/직접-수리/직접-고치/동네-수리/탈옥/개조,
          repair myself/own-shop/own-guy/any-shop]
      data:
        label: {en: software and data, ko: 소프트웨어와 데이터}
        phrases: [data/files/software/virus/malware/hacked/ransomware/apps/operating-system/데이터/파일/자료/소프트웨어/바이러스/랜섬웨어/해킹/포맷/윈도우,
          data/photos/pictures/files/데이터/사진/파일/자료 lost/recover/gone/back/복구/날아/살려]
  limits:
    title: {en: Limits, ko: 보상 한도}
    text:
      en: You can claim any number of times, until we have paid the purchase price in all.
      ko: 횟수 제한 없이, 누적 보상액이 구매 가격에 이를 때까지 보상합니다.
    about: [how-many-claims/how-many-times/how-many-repairs/how-many-replacements/how-many-incidents,
      how-many-claims/how-many-times year/can,
      limit/maximum/max/cap is-there/what/any/claim/payout/repair, unlimited/한도/횟수/무제한,
      more-than/exceed paid/price/worth repair, 수리비 가격/구매가 넘/많이/초과/비싸, most pay/get,
      up-to how-much,
      twice/second-time/third-time/again/more-than-once/multiple-times/keep-breaking/keeps-breaking/두-번/세-번/여러-번/몇-번/몇-회/또 cracked/damage/breakdown/claim/lost/repair/stolen/보상/보장/되나/돼요,
      얼마까지/최대-얼마]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: There is no deductible.
      ko: 자기부담금은 없습니다.
    about: [deductible, pay each/per/every claim/repair/visit/time,
      pay anything/extra claim/repair/replacement,
      how-much do-i-pay/would-i-pay/will-i-pay/do-i-owe/cost-me claim/repair/replacement/cracked/lost/stolen,
      repair free/무료/무상/공짜, repair/replacement/claim 내야/내나요/내는/부담/출장비,
      much repair/replacement cost/fee/charge,
      cost-me/charge-me/cost-to/i-owe/i-pay repair/replacement/claim/cracked/lost/stolen,
      service-call/trip-charge/call-out/출장비, pay repair each/per/every time/visit,
      pay technician/repairman/repair-man come/visit]

not_in_wording: [transfer/양도/승계/명의, food/음식 spoil/lost/상하/상한, loaner,
  weekend/appointment/주말/예약, installation/설치, cleaning/maintenance/청소/세척]

answers:
  other_cover:
    text:
      en: >-
        The maker's warranty comes with the device and usually lasts a year, and this plan carries
        on after it. I can't compare other plans or match their prices, since fixed rules set ours.
        If you have another plan, check its limits and exclusions against ours.
      ko: >-
        제조사 보증은 구매 후 보통 1년간 무상 수리해 주는 것이고, 이 상품은 그 뒤를 이어 보장합니다.
        보험료는 정해진 기준으로 계산하므로 다른 상품과 비교하거나 가격을 맞춰 드릴 수는 없습니다. 이미
        가입하신 상품이 있다면 보장이 중복되지 않는지 확인해 보세요.
