# What the phone and laptop plans share, along with device.yaml.

objective:
  code: DEVICE
  label: {en: A phone or laptop, ko: 휴대폰·노트북}
  example:
    en: Insure my iPhone 15, bought yesterday for $799
    ko: 어제 125만 원에 산 아이폰 15 보험 들고 싶어요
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
    help:
      en: >-
        A crack, liquid damage or a fault counts as damage. Light scratches and a cracked case or
        screen protector do not, and the plan will not repair them.
      ko: >-
        깨짐, 침수, 고장은 파손에 해당합니다. 가벼운 흠집이나 케이스, 보호필름의 손상은 해당하지
        않으며, 보장 대상도 아닙니다.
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
    cues: [damage, screen, 액정, 화면]
    covers:
      accident:
        label:
          en: "accidental damage, such as a drop or a cracked screen"
          ko: "낙하, 액정 파손 등 우연한 파손"
        phrases: [cracked, cracked drunk,
          screen/back/camera/lens/hinge/display/액정/화면/뒷판/후면/카메라/렌즈/힌지 cracked/damage,
          accidental/accidentally/실수로 damage,
          relative/dog/cat/toddler/baby/pet/강아지/고양이 damage, my-fault/제-실수/제-과실/제-잘못]
  liquid:
    title: {en: Water and other liquids, ko: 침수}
    text:
      en: Damage from water or a spill is covered, just as other accidental damage is.
      ko: 물에 빠뜨리거나 음료를 쏟아 생긴 침수 손해도 파손과 똑같이 보장합니다.
    covers:
      liquid:
        label: {en: damage from water or a spill, ko: 침수와 음료 쏟음}
        phrases: [liquid, liquid drunk, glass-of/cup-of liquid,
          liquid cracked/damage/breakdown/death/lost]
  breakdown:
    title: {en: Faults and batteries, ko: 고장과 배터리}
    text:
      en: >-
        Once the maker's warranty has ended, we repair mechanical and electrical faults, and replace
        a battery that holds less than 80% of its first capacity.
      ko: >-
        제조사 보증이 끝난 뒤에 생긴 기계적·전기적 고장을 수리하고, 성능이 80% 미만으로 떨어진 배터리를
        교체해 드립니다.
    about: [warranty after/end/over/during/still]
    covers:
      faults:
        label:
          en: "faults, once the maker's warranty has ended"
          ko: 제조사 보증이 끝난 뒤에 생긴 고장
        phrases: [breakdown, dies/died/just-dies,
          motherboard/logic-board/gpu/ssd/hard-drive/fan/speaker/microphone/port/button/keyboard/trackpad/메인보드/스피커/충전-단자/키보드/버튼 breakdown/death/stop/안-되/안-돼/나가,
          screen/display/화면/액정 breakdown/goes-black]
      battery:
        label:
          en: "a worn battery, once the maker's warranty has ended"
          ko: 제조사 보증이 끝난 뒤 성능이 떨어진 배터리
        phrases: [battery, battery replacement/wear/drain/death/swell]
  cover_period:
    title: {en: When cover starts and ends, ko: 보험기간}
    text:
      en: >-
        Cover starts when the insurer accepts your application and receives the first premium. It
        runs from month to month for up to 36 months, at home and abroad.
      ko: >-
        보험회사가 청약을 승낙하고 첫 보험료를 받은 때부터 보장합니다. 매월 보험료를 내시는 동안 최대
        36개월까지 국내외에서 보장됩니다.
    about: [when/how-soon/what-day start, immediately start cover/it/policy, start immediately does,
      when end, 언제 start/end, how-long last/covered/coverage/policy/good-for/cover, how-many years/months,
      waiting-period/대기-기간/면책-기간, covered immediately, immediately 보장/보상/되나/돼요,
      언제부터/언제까지/몇-년/몇-개월/보장-기간/보험기간, abroad, while/when travel/trip,
      여행 중/가서/가는데/갔다]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text:
      en: >-
        We do not cover damage from before you applied, deliberate damage, scratches and other
        cosmetic wear, unauthorized repairs, accessories, software or data.
      ko: >-
        가입 전에 있던 손상, 고의로 낸 파손, 흠집 등 외관상 마모, 사설 수리로 인한 손해, 액세서리,
        소프트웨어와 데이터는 보장하지 않습니다.
    about: [exclusion, what not-cover/doesn't-cover/isn't-covered/won't-pay/won't-cover/don't-cover]
    excludes:
      earlier:
        label: {en: damage from before you applied, ko: 가입 전에 있던 손상}
        phrases: [already cracked/damage/liquid/breakdown, pre-existing/preexisting,
          깨져-있/금이-가-있/깨진-상태]
      deliberate:
        label: {en: deliberate damage, ko: 고의로 낸 파손}
        phrases: [deliberate]
      cosmetic:
        label: {en: scratches and other cosmetic wear, ko: 흠집 등 외관상 마모}
        phrases: [scratch/scuff/cosmetic/discolor/paint/fade/wear-and-tear/흠집/기스/스크래치/긁히/긁혀/긁힘/변색/도색/외관/까짐/벗겨]
      repairs:
        label: {en: unauthorized repairs, ko: 사설 수리로 인한 손해}
        phrases: [unauthorized/third-party-repair/repair-it-myself/fix-it-myself/fix-myself/diy/mall-kiosk/local-shop/jailbreak/rooted/사설/자가-수리/직접-수리/직접-고치/동네-수리/탈옥/개조,
          repair myself/own-shop/own-guy/any-shop]
      accessories:
        label: {en: accessories, ko: 액세서리}
        phrases: [accessory/charger/cable/adapter/screen-protector/phone-case/my-case/stylus/pencil/s-pen/펜/mouse/earbuds/airpods/headphones/액세서리/악세사리/악세서리/충전기/케이블/어댑터/케이스/필름/펜슬/마우스/이어폰/에어팟/버즈]
      data:
        label: {en: software and data, ko: 소프트웨어와 데이터}
        phrases: [data/files/software/virus/malware/hacked/ransomware/apps/operating-system/데이터/파일/자료/소프트웨어/바이러스/랜섬웨어/해킹/포맷/윈도우,
          data/photos/pictures/files/데이터/사진/파일/자료 lost/recover/gone/back/복구/날아/살려]
  limits:
    title: {en: Limits, ko: 보상 한도}
    text:
      en: We pay for up to 2 claims in any 12 months, each up to the purchase price.
      ko: 12개월 동안 최대 2회, 사고당 구매 가격까지 보상합니다.
    about: [how-many-claims/how-many-times/how-many-repairs/how-many-replacements/how-many-incidents,
      how-many-claims/how-many-times year/can,
      limit/maximum/max/cap is-there/what/any/claim/payout/repair, unlimited/한도/횟수/무제한,
      more-than/exceed paid/price/worth repair, 수리비 가격/구매가 넘/많이/초과/비싸, most pay/get,
      up-to how-much,
      twice/second-time/third-time/again/more-than-once/multiple-times/keep-breaking/keeps-breaking/두-번/세-번/여러-번/몇-번/몇-회/또 cracked/damage/breakdown/claim/lost/repair/stolen/보상/보장/되나/돼요,
      얼마까지/최대-얼마]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    about: [deductible, pay each/per/every claim/repair/visit/time,
      pay anything/extra claim/repair/replacement,
      how-much do-i-pay/would-i-pay/will-i-pay/do-i-owe/cost-me claim/repair/replacement/cracked/lost/stolen,
      repair free/무료/무상/공짜, repair/replacement/claim 내야/내나요/내는/부담/출장비,
      much repair/replacement cost/fee/charge,
      cost-me/charge-me/cost-to/i-owe/i-pay repair/replacement/claim/cracked/lost/stolen]
  theft_and_loss:
    title: {en: Theft and loss, ko: 도난과 분실}

not_in_wording: [transfer/양도/승계/명의, trade-in/기기변경/기변, upgrade transfer/move/carry/new,
  income/wages, work miss/lose, discount, loaner/임대폰/대여폰, 택배/수거/주말, upgrade ram/storage,
  fraudulent/unauthorized-charges/apple-pay/runs-up/bank-account/identity/소액결제/보이스피싱]
