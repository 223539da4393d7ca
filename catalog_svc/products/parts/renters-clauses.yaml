# The terms of renters insurance, and what is said of them before a sale.

clauses:
  belongings:
    title: {en: Your belongings, ko: 가재도구}
    text:
      en: >-
        We pay to repair your belongings or replace them with new ones, up to your limit and less
        your deductible, after fire, smoke, lightning, wind, hail, vandalism or water from a burst
        pipe. Wear, pests, mold and things that you break or mislay are not covered.
      ko: >-
        화재, 연기, 낙뢰, 강풍, 우박, 기물 파손, 배관 파열로 가재도구가 손상되면 자기부담금을 빼고 한도까지
        수리비나 새로 사는 비용을 보상합니다. 마모, 해충, 곰팡이와 직접 파손하거나 분실하신 물건은
        보상하지 않습니다.
    about: [replacement-cost/actual-cash-value/depreciation/depreciated, 감가상각/재조달]
    covers:
      fire: {label: {en: fire and smoke, ko: 화재와 연기}, phrases: [fire/smoke/burn/burned/lightning, 화재/불나/불이-나/낙뢰]}
      storm: {label: {en: wind and hail, ko: 강풍과 우박}, phrases: [wind/windstorm/hail/tornado/hurricane, 태풍/강풍/우박/토네이도]}
      pipe: {label: {en: water from a burst pipe, ko: 배관 파열로 인한 누수}, phrases: [pipe burst/leak/freeze/break, water-damage, 누수/동파/배관]}
      vandalism: {label: {en: vandalism, ko: 기물 파손}, phrases: [vandalism/vandal/vandalized]}
    excludes:
      pests:
        label: {en: "wear, pests and mold", ko: "마모, 해충, 곰팡이"}
        phrases: [bed-bug/bedbug/mice/rat/roach/termite/pest/mold/mould/wear-and-tear, 곰팡이/해충/빈대/바퀴벌레]
      mishaps:
        label: {en: things that you break or mislay, ko: 직접 파손하거나 분실한 물건}
        phrases: [drop/spill/lose/misplace phone/laptop/tv/wallet, 떨어뜨/잃어버/분실]
  theft:
    title: {en: Theft, ko: 도난}
    text:
      en: >-
        We pay for belongings that are stolen from your home. Away from home, even from a car or on
        a trip, we pay up to 10% of your limit. Cash is covered up to $200. A car itself is not
        covered.
      ko: >-
        집에서 도난당한 가재도구를 보상합니다. 차 안이나 여행지 등 집 밖에서의 도난은 한도의 10%까지, 현금은
        $200까지 보상합니다. 자동차 자체는 보상하지 않습니다.
    covers:
      theft: {label: {en: theft, ko: 도난}, phrases: [stolen/burglary/burglar/break-in/robbed, 도난/도둑/훔쳐]}
      away:
        label: {en: "belongings away from home, up to 10% of your limit", ko: 집 밖에 있는 물건(한도의 10%까지)}
        phrases: [away-from-home/outside-the-home/storage-unit/while-traveling, stolen from-my-car/out-of-my-car/hotel/gym]
    excludes:
      car: {label: {en: a car, ko: 자동차}, phrases: [car-is-stolen/car-gets-stolen/steals-my-car/cover-my-car, 차량-도난]}
  valuables:
    title: {en: Valuables, ko: 귀중품}
    text:
      en: >-
        Jewelry, cameras, instruments and art are covered up to $1,500 an item. One that you list is
        covered for its listed value, anywhere, even if you lose it, and with no deductible.
      ko: >-
        보석, 카메라, 악기, 미술품은 한 점당 $1,500까지 보상합니다. 등록하신 귀중품은 장소에 관계없이,
        분실하신 경우에도 자기부담금 없이 등록 가액을 보상합니다.
    about: [jewelry/ring/watch/camera/guitar/instrument/painting/valuables, 귀중품/보석/반지/시계/카메라/악기]
  liability:
    title: {en: Liability, ko: 배상책임}
    text:
      en: >-
        If you or your pet injure someone or damage their property by accident, we pay what you owe
        up to your liability limit, and for your defense. We also pay up to $1,000 of a guest's
        medical bills, whoever is at fault. Driving, business and harm done on purpose are not
        covered.
      ko: >-
        고객님이나 반려동물이 우연히 다른 사람을 다치게 하거나 재물을 손상하면 배상책임 한도까지 배상금과
        소송 비용을 보상합니다. 손님의 치료비는 과실에 관계없이 $1,000까지 보상합니다. 운전, 영업, 고의로
        인한 손해는 보상하지 않습니다.
    about: [liability mean/cover/work, 배상책임]
    covers:
      others:
        label: {en: injuries and damage that you cause to others, ko: 다른 사람에게 입힌 부상과 재물 손해}
        phrases: [guest/friend/visitor hurt/injured/slip/fall, dog bite/bites, sue/sued/lawsuit,
          neighbor/downstairs damage/flood/leak, 손님 다치, 아랫집/소송/물면/물었]
    excludes:
      business: {label: {en: business, ko: 영업}, phrases: [business/airbnb/sublet, 영업/사업]}
  living_costs:
    title: {en: If you cannot live at home, ko: 임시 거주비}
    text:
      en: >-
        If covered damage makes your home unfit to live in, we pay the extra cost of lodging and
        meals, up to 30% of your limit for belongings.
      ko: >-
        보상하는 손해로 집에서 살 수 없게 되면 추가로 드는 숙박비와 식비를 가재도구 보상한도의 30%까지
        보상합니다.
    covers:
      lodging:
        label: {en: lodging while your home is unfit to live in, ko: 집에서 살 수 없는 동안의 숙박비}
        phrases: [loss-of-use/temporary-housing/uninhabitable/unlivable/place-to-stay, pay/cover hotel, 숙박비/임시-거주/호텔비]
  water:
    title: {en: Floods and drains, ko: 홍수와 하수 역류}
    text:
      en: >-
        Floods are never covered. Water that backs up through a drain or sewer is covered only if
        you add water backup cover, up to the limit that you choose.
      ko: >-
        홍수는 보상하지 않습니다. 하수구 역류는 하수 역류 특약에 가입하신 경우에만 선택하신 한도까지
        보상합니다.
    about: [sewer/sewage/drain/sump/water-backup, 역류/하수구]
    excludes:
      flood: {label: {en: floods, ko: 홍수}, phrases: [flood/flooding/storm-surge, 홍수/침수]}
  earthquake:
    title: {en: Earthquakes, ko: 지진}
    text:
      en: >-
        Earthquakes are covered only if you add earthquake cover, which we offer in Nevada, Oregon,
        Utah and Washington.
      ko: 지진은 지진 특약에 가입하신 경우에만 보상하며, 특약은 네바다, 오리건, 유타, 워싱턴주에서 판매합니다.
    about: [earthquake/quake, 지진]
  identity_theft:
    title: {en: Identity theft, ko: 명의도용}
    text:
      en: If you add identity theft cover, we pay up to $15,000 of the cost of restoring your identity.
      ko: 명의도용 특약에 가입하시면 명의를 회복하는 데 드는 비용을 $15,000까지 보상합니다.
    about: [identity stolen/theft/fraud, 명의도용/명의-도용]
  household:
    title: {en: Who and what is insured, ko: 피보험자와 보험의 목적}
    text:
      en: >-
        The policy covers you and relatives who live with you. A roommate needs a policy of their
        own. The building is your landlord's to insure.
      ko: >-
        고객님과 함께 사는 가족을 보장합니다. 룸메이트는 따로 가입하셔야 하며, 건물은 임대인이 보험에
        가입합니다.
    covers:
      family:
        label: {en: relatives who live with you, ko: 함께 사는 가족}
        phrases: [spouse/wife/husband/kids/children/family cover/include, 가족/배우자]
    excludes:
      roommate: {label: {en: a roommate, ko: 룸메이트}, phrases: [roommate/housemate/flatmate, 룸메이트]}
      building: {label: {en: the building, ko: 건물}, phrases: [building/roof/structure, 건물/지붕]}
  cancellation:
    title: {en: Cancelling, ko: 해지}
    text:
      en: >-
        You can cancel at any time, and get back the premium and tax for the days that are left.
        The policy fee is refunded only if cover has not started, or on the day that you apply.
      ko: >-
        언제든 해지하실 수 있으며, 남은 기간의 보험료와 세금을 돌려드립니다. 증권 발급 수수료는 보장이
        시작되기 전이나 청약하신 당일에만 돌려드립니다.
    about: [cancel/refund/move-out, 해지/환불/취소]

disclosures:
  flood:
    en: This policy does not cover floods. Flood insurance is sold separately.
    ko: 이 보험은 홍수를 보상하지 않습니다. 홍수보험은 따로 가입하셔야 합니다.
  cancellation:
    en: You can cancel at any time. The policy fee is refunded only before cover starts, or on the day that you apply.
    ko: 언제든 해지하실 수 있습니다. 증권 발급 수수료는 보장이 시작되기 전이나 청약하신 당일에만 돌려드립니다.
  no_earthquake:
    when: {fact: earthquake_cover, one_of: no}
    text:
      en: You were offered earthquake cover and did not take it, so earthquakes are not covered.
      ko: 지진 특약을 안내받고 가입하지 않으셨으므로 지진은 보상하지 않습니다.
  new_york_fraud:
    when: {fact: rental_address.state, one_of: NY}
    text:
      en: >-
        In New York, knowingly giving false information in an application for insurance is a crime,
        and also carries a civil penalty.
      ko: 뉴욕주에서는 보험 청약서에 고의로 거짓을 적으면 형사 처벌과 민사 제재를 받을 수 있습니다.
