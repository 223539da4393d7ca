# Sample data: the insurer is fictional and the rates are illustrative.

code: KR-WARRANTY
include:
  - parts/kr.yaml
  - parts/shopping.yaml
  - parts/device.yaml
  - parts/warranty.yaml
  - parts/kr-device.yaml
  - parts/refunds.yaml
  - parts/questions/device.yaml
  - parts/questions/warranty.yaml
  - parts/questions/kr-device.yaml
name: {en: Extended Warranty, ko: 보증 연장 보험}

eligibility:
  category: {fact: device_category, one_of: [PHONE, LAPTOP, TABLET, WATCH, TV, APPLIANCE]}
  bought_recently: {fact: days_owned, at_most: 330}
  price: {fact: purchase_price, at_most: 12000000 KRW}

rating:
  rate:
    lookup: device_category
    table:  # This share of the purchase price.
      TV: 5%
      APPLIANCE: 6%
      otherwise: 8%
  share: {multiply: [purchase_price, rate]}
  rounded: {round_down: [share, 100 KRW]}
  premium: {greater_of: [rounded, 20000 KRW]}

disclosures:
  explanation:
    en: >-
      You pay once. Faults are covered for two years after the maker's warranty ends, up to the
      purchase price in all, with no deductible. Accidental damage, theft, loss and parts that wear
      out are not covered.
    ko: >-
      보험료는 한 번만 내시며, 제조사 보증 종료 후 2년간 생긴 고장을 자기부담금 없이 누적 구매 가격까지
      보장합니다. 사고로 인한 파손, 도난, 분실과 소모품은 보장하지 않습니다.

examples:
  given:
    today: 2027-11-27
    device_category: TV
    device_model: LG OLED C4
    purchase_date: 2027-11-01
    purchase_price: 2,000,000 KRW
  cases:
    a TV: {premium: 100000 KRW}
    an appliance: {given: {device_category: APPLIANCE}, premium: 120000 KRW}
    a laptop: {given: {device_category: LAPTOP}, premium: 160000 KRW}
    something else: {given: {device_category: OTHER}, fails: category}
    the minimum premium: {given: {purchase_price: 300000 KRW}, premium: 20000 KRW}
    rounded down to ₩100: {given: {purchase_price: 1999000 KRW}, premium: 99900 KRW}
    the dearest TV: {given: {purchase_price: 12000000 KRW}, premium: 600000 KRW}
    a won dearer: {given: {purchase_price: 12000001 KRW}, fails: price}
    bought 330 days ago: {given: {purchase_date: 2027-01-01}, premium: 100000 KRW}
    bought 331 days ago: {given: {purchase_date: 2026-12-31}, fails: bought_recently}
