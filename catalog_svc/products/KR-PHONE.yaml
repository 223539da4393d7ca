# Sample data: the insurer is fictional and the rates are illustrative.

code: KR-PHONE
include:
  - parts/kr.yaml
  - parts/shopping.yaml
  - parts/device.yaml
  - parts/phone.yaml
  - parts/protection.yaml
  - parts/kr-device.yaml
  - parts/refunds.yaml
  - parts/questions/device.yaml
  - parts/questions/protection.yaml
  - parts/questions/phone.yaml
  - parts/questions/kr-device.yaml
name: {en: Phone Insurance, ko: 휴대폰 보험}

eligibility:
  category: {fact: device_category, one_of: PHONE}
  bought_recently: {fact: days_owned, at_most: 60}
  price: {fact: purchase_price, at_most: 3500000 KRW}

target_markets:
  costly:
    when: {fact: purchase_price, at_least: 1000000 KRW}

rating:
  premium:
    band: purchase_price
    table:  # From this price: this much a month.
      0 KRW: 5,990 KRW
      700,000 KRW: 9,990 KRW
      1,400,000 KRW: 15,990 KRW

clauses:
  deductible:
    text:
      en: The deductible is ₩30,000 for a repair and ₩150,000 for a replacement.
      ko: 자기부담금은 수리 시 3만 원, 교체 시 15만 원입니다.

disclosures:
  explanation:
    en: >-
      You pay monthly. Damage, theft, loss and faults after the maker's warranty are covered twice
      in 12 months, up to the purchase price, less ₩30,000 for a repair or ₩150,000 for a
      replacement. Earlier, deliberate and cosmetic damage are not covered.
    ko: >-
      보험료는 매월 내시며, 파손, 침수, 도난, 분실과 제조사 보증 종료 후 고장을 12개월에 2회, 구매
      가격까지 보장합니다(자기부담금 수리 3만 원, 교체 15만 원). 가입 전 손상, 고의 파손, 외관상 흠집은
      보장하지 않습니다.

examples:
  given:
    today: 2027-03-02
    device_category: PHONE
    device_model: iPhone 15 Pro
    purchase_date: 2027-03-01
    purchase_price: 1,550,000 KRW
  cases:
    a phone bought yesterday: {premium: 15990 KRW}
    just under ₩700,000: {given: {purchase_price: 699999 KRW}, premium: 5990 KRW}
    exactly ₩700,000: {given: {purchase_price: 700000 KRW}, premium: 9990 KRW}
    just under ₩1,400,000: {given: {purchase_price: 1399999 KRW}, premium: 9990 KRW}
    exactly ₩1,400,000: {given: {purchase_price: 1400000 KRW}, premium: 15990 KRW}
    the dearest phone: {given: {purchase_price: 3500000 KRW}, premium: 15990 KRW}
    a won dearer: {given: {purchase_price: 3500001 KRW}, fails: price}
    bought today: {given: {purchase_date: 2027-03-02}, premium: 15990 KRW}
    bought 60 days ago: {given: {purchase_date: 2027-01-01}, premium: 15990 KRW}
    bought 61 days ago: {given: {purchase_date: 2026-12-31}, fails: bought_recently}
    a laptop: {given: {device_category: LAPTOP}, fails: category}
