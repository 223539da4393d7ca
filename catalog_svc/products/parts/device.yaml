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
    help:
      en: >-
        On a phone or tablet, look in Settings, under About. Otherwise it is on the box, the
        receipt, or a label on the back, underneath or inside the door. The name is enough, with
        no serial number.
      ko: >-
        휴대폰과 태블릿은 설정의 ‘휴대전화 정보’나 ‘일반 > 정보’에서, 그 밖의 제품은 상자나
        영수증, 뒷면·옆면의 라벨에서 확인하실 수 있습니다. 일련번호 없이 제품 이름만 알려 주시면
        됩니다.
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
    help:
      en: >-
        It is the date on the receipt or the order email, and not the day of delivery. Your
        account with the store or carrier has it too. For a gift, it is the day on which it was
        bought.
      ko: >-
        배송받은 날이 아니라 영수증이나 주문 내역에 적힌 날짜입니다. 통신사에서 사셨다면 개통일이며,
        구매처 앱이나 카드 내역에서도 확인하실 수 있습니다.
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
    help:
      en: >-
        Give the full price on the receipt: after any discount, and before tax, a trade-in or a
        carrier's credits. If you pay in installments, give the total and not the monthly amount.
      ko: >-
        영수증에 적힌 기기의 전체 금액을 알려 주세요. 판매처 할인 후의 실제 가격이며, 통신사
        지원금이나 보상 판매 금액은 빼지 않습니다. 할부라면 월 납입액이 아닌 총액입니다.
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
    about: [how-do/how-to/how-can/how-would/how-does/how-should claim,
      where/whom/who send bills/receipts, what send/need/submit after/claim,
      process/procedure/steps breaks/breakdown/damage/stolen/repair/crash,
      make/start/submit/report/open/put-in claim,
      claim process/form/online/deadline/documents/paperwork/proof/receipt/photo,
      how-long/how-fast/how-quickly/how-soon claim/reimburse, need/want to-claim, need-to-file,
      what documents/paperwork/proof need/send, who call/contact/notify/tell,
      keep/save/need receipt, need police-report,
      how-do-i/how-do-we/how-to get-reimbursed/get-paid/report,
      claim 어떻게/방법/절차/서류/어디/언제/하려/하고-싶/할게, 서류 필요/뭐/어떤,
      보험금 언제/어떻게/며칠, 보상 어떻게-받/얼마나-걸/며칠, 어디 연락/전화,
      영수증/진단서 챙겨/필요/있어야/없으/없어, how-do-i/where-do-i/how-to/where-to repair,
      how-long repair, repair 신청/접수/맡기/맡겨/절차/얼마나-걸,
      repair before/first claim/tell/approval/reimburse, 먼저 repair, lost receipt]
  replacement:
    title: {en: Replacements, ko: 교체 기기}
    text:
      en: >-
        If it cannot be repaired, we replace it with the same or a similar model. A replacement may
        be refurbished, and may be another color.
      ko: >-
        수리할 수 없으면 같은 모델이나 동급 모델로 교체해 드립니다. 교체 기기는 리퍼 제품일 수 있고 색상이
        다를 수 있습니다.
    cues: [replacement]
    about: [refurbished/refurb/reconditioned/brand-new/new-one/used-one/same-model/same-color/same-phone/same-one/newer-model/new-or/리퍼/새-제품/새-걸/새-거/새것/새폰/중고로/같은-모델/같은-색/동급/단종,
      cannot/beyond/unfixable/irreparable/불가 repair, can't-get-it-working/can't-be-fixed/can't-be-repaired/can't-fix,
      수리-안-되/수리가-안/못-고치, discontinued, replacement color/model/kind/new/색상]

glossary:
  refurbished:
    phrases: [refurbished/refurb, 리퍼]
    text:
      en: >-
        A refurbished device is one that was returned or repaired, and then tested to work as new.
      ko: 리퍼 제품은 반품되거나 수리된 기기를 점검해 새것처럼 작동하게 만든 제품입니다.
  makers_warranty:
    phrases: [warranty, 제조사-보증, 보증-연장]
    text:
      en: >-
        The maker's warranty comes with the device, and repairs faults for a time, usually a year.
        An extended warranty carries on after it.
      ko: >-
        제조사 보증은 구매 후 보통 1년간 고장을 무상 수리해 주는 것이고, 보증 연장은 그 뒤를 이어
        보장하는 상품입니다.

answers:
  lower_price:
    text:
      en: >-
        The price is set by what the device cost, and there is no cheaper plan for it.
      ko: >-
        보험료는 기기의 구매 가격에 따라 정해진 금액이며, 더 저렴한 상품은 없습니다.
