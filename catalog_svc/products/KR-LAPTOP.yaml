# Sample data: the insurer is fictional and the rates are illustrative.

code: KR-LAPTOP
include:
  - parts/kr.yaml
  - parts/shopping.yaml
  - parts/device.yaml
  - parts/protection.yaml
  - parts/laptop.yaml
  - parts/kr-device.yaml
  - parts/refunds.yaml
  - parts/questions/device.yaml
  - parts/questions/protection.yaml
  - parts/questions/laptop.yaml
  - parts/questions/kr-device.yaml
name: {en: Laptop and Tablet Insurance, ko: 노트북·태블릿 보험}

eligibility:
  category: {fact: device_category, one_of: [LAPTOP, TABLET]}
  bought_recently: {fact: days_owned, at_most: 90}
  price: {fact: purchase_price, at_most: 6000000 KRW}

target_markets:
  costly:
    when: {fact: purchase_price, at_least: 1200000 KRW}

rating:
  premium:
    band: purchase_price
    table:  # From this price: this much a month.
      0 KRW: 6,900 KRW
      1,200,000 KRW: 11,900 KRW
      2,500,000 KRW: 17,900 KRW

clauses:
  deductible:
    text:
      en: The deductible is ₩50,000 for a repair and ₩200,000 for a replacement.
      ko: 자기부담금은 수리 시 5만 원, 교체 시 20만 원입니다.

disclosures:
  explanation:
    en: >-
      You pay monthly. Damage, theft and faults after the maker's warranty are covered twice in 12
      months, up to the purchase price, less ₩50,000 for a repair or ₩200,000 for a replacement.
      Loss, and earlier, deliberate and cosmetic damage are not covered.
    ko: >-
      보험료는 매월 내시며, 파손, 침수, 도난과 제조사 보증 종료 후 고장을 12개월에 2회, 구매 가격까지
      보장합니다(자기부담금 수리 5만 원, 교체 20만 원). 분실, 가입 전 손상, 고의 파손, 외관상 흠집은
      보장하지 않습니다.

examples:
  given:
    today: 2027-04-01
    device_category: LAPTOP
    device_model: LG gram 16
    purchase_date: 2027-03-25
    purchase_price: 1,890,000 KRW
  cases:
    a laptop bought a week ago: {premium: 11900 KRW}
    a tablet: {given: {device_category: TABLET}, premium: 11900 KRW}
    just under ₩1,200,000: {given: {purchase_price: 1199999 KRW}, premium: 6900 KRW}
    exactly ₩1,200,000: {given: {purchase_price: 1200000 KRW}, premium: 11900 KRW}
    just under ₩2,500,000: {given: {purchase_price: 2499999 KRW}, premium: 11900 KRW}
    exactly ₩2,500,000: {given: {purchase_price: 2500000 KRW}, premium: 17900 KRW}
    the dearest laptop: {given: {purchase_price: 6000000 KRW}, premium: 17900 KRW}
    a won dearer: {given: {purchase_price: 6000001 KRW}, fails: price}
    bought 90 days ago: {given: {purchase_date: 2027-01-01}, premium: 11900 KRW}
    bought 91 days ago: {given: {purchase_date: 2026-12-31}, fails: bought_recently}
    a phone: {given: {device_category: PHONE}, fails: category}
