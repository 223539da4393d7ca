# What every product for a device shares. Each product's own file sets the limits and the rates.

needs:
  device_category:
    type: CHOICE
    sense: device_category
    label: {en: Kind of device, ko: 기기 종류}
    question:
      en: What kind of device is it?
      ko: 어떤 종류의 기기인가요?
    why:
      en: Each plan covers certain kinds of device.
      ko: 기기 종류에 따라 가입하실 수 있는 상품이 다르기 때문입니다.
    cues: [kind of device, type of device, category, 기기 종류, 종류]
    choices:
      PHONE:
        label: {en: Phone, ko: 휴대폰}
        cues: [phone, smartphone, cell phone, mobile phone, 휴대폰, 핸드폰, 스마트폰, 휴대전화]
      LAPTOP:
        label: {en: Laptop, ko: 노트북}
        cues: [laptop, notebook, 노트북, 랩톱]
      TABLET:
        label: {en: Tablet, ko: 태블릿}
        cues: [tablet, 태블릿]
      WATCH:
        label: {en: Smartwatch, ko: 스마트워치}
        cues: [smartwatch, watch, 스마트워치, 워치]
      TV:
        label: {en: TV, ko: TV}
        cues: [tv, television, 티비, 텔레비전]
      APPLIANCE:
        label: {en: Home appliance, ko: 가전제품}
        cues: [appliance, fridge, refrigerator, washer, washing machine, dryer, dishwasher, 가전,
               가전제품, 냉장고, 세탁기, 건조기, 에어컨]
      OTHER:
        label: {en: Other, ko: 기타}
        cues: [something else, other device, 기타]
  device_model:
    type: TEXT
    sense: device_model
    label: {en: Make and model, ko: 모델명}
    example: {en: iPhone 15 Pro, ko: 아이폰 15 프로}
    question:
      en: What make and model is it?
      ko: 제조사와 모델명이 어떻게 되나요?
    hint:
      en: For example, iPhone 15 Pro or MacBook Air.
      ko: "예: 갤럭시 S24, LG 그램 16"
    why:
      en: The policy names the device it covers.
      ko: 보장받으실 기기를 보험증권에 기재해야 하기 때문입니다.
    cues: [model, make and model, 모델, 모델명, 기종]
  purchase_date:
    type: DATE
    sense: past_day
    label: {en: Purchase date, ko: 구매일}
    question:
      en: When did you buy it?
      ko: 언제 구매하셨나요?
    hint:
      en: The date on your receipt.
      ko: 영수증에 적힌 날짜입니다.
    why:
      en: A device can only be covered within a set time of buying it.
      ko: 구매 후 일정 기간 안에만 가입하실 수 있기 때문입니다.
    cues: [purchase date, bought, purchased, 구매일, 구입일, 산 날]
  purchase_price:
    type: MONEY
    sense: amount
    plausible:
      - {least: 40, most: 20000, currency: USD}
      - {least: 40000, most: 20000000, currency: KRW}
    label: {en: Purchase price, ko: 구매 가격}
    question:
      en: How much did it cost?
      ko: 얼마에 구매하셨나요?
    hint:
      en: The full price, even if you pay in installments.
      ko: 할부로 구매하셨다면 전체 금액을 알려 주세요.
    why:
      en: It sets the price of your cover and the most we pay for a claim.
      ko: 보험료와 보상 한도를 정하는 기준이기 때문입니다.
    cues: [purchase price, price, paid, cost, 구매 가격, 가격, 구매가, 금액]

derived:
  days_owned: {days_between: [purchase_date, today]}

eligibility:
  category:
    reason:
      en: "This plan is for another kind of device (yours: {actual}; covered: {limit})."
      ko: "가입 대상 기기가 아닙니다(고객님의 기기: {actual}, 가입 대상: {limit})."
  bought_recently:
    reason:
      en: You bought it {actual} days ago, and this plan must be taken within {limit} days.
      ko: 구매하신 지 {actual}일이 지났습니다. 구매 후 {limit}일 안에만 가입하실 수 있습니다.
  price:
    reason:
      en: It cost {actual}, and this plan covers devices of up to {limit}.
      ko: 구매 가격이 {actual}입니다. {limit} 이하의 기기만 가입하실 수 있습니다.

clauses:
  claims:
    title: {en: How to claim, ko: 보험금 청구}
    text:
      en: >-
        Tell the insurer as soon as you can, before any repair, and send your receipt and a photo
        of the device. It decides within 3 business days of having them.
      ko: >-
        수리하시기 전에 가능한 한 빨리 보험회사에 알리고 구매 영수증과 기기 사진을 보내 주세요. 서류가
        접수되면 3영업일 안에 지급 여부를 결정합니다.
    cues: [file a claim, make a claim, how to claim, how do I claim, receipt, 청구, 보험금 청구, 서류,
           사고 접수]
  replacement:
    title: {en: Replacements, ko: 교체 기기}
    text:
      en: >-
        If it cannot be repaired, we replace it with the same or a similar model. A replacement may
        be refurbished, and may be another color.
      ko: >-
        수리할 수 없으면 같은 모델이나 동급 모델로 교체해 드립니다. 교체 기기는 리퍼 제품일 수 있고 색상이
        다를 수 있습니다.
    cues: [replacement, refurbished, brand new, new one, 교체, 교환, 리퍼, 새 제품]
