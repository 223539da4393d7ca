# Sample data: the insurer is fictional and the rates are illustrative.

code: US-WARRANTY
include:
  - parts/us.yaml
  - parts/shopping.yaml
  - parts/device.yaml
  - parts/warranty.yaml
  - parts/us-device.yaml
  - parts/refunds.yaml
  - parts/questions/device.yaml
  - parts/questions/warranty.yaml
  - parts/questions/us-device.yaml
name: {en: Extended Warranty, ko: 보증 연장 보험}

eligibility:
  category: {fact: device_category, one_of: [PHONE, LAPTOP, TABLET, WATCH, TV, APPLIANCE]}
  bought_recently: {fact: days_owned, at_most: 330}
  price: {fact: purchase_price, at_most: 10000 USD}

rating:
  rate:
    lookup: device_category
    table:  # This share of the purchase price.
      TV: 8%
      APPLIANCE: 10%
      otherwise: 12%
  share: {multiply: [purchase_price, rate]}
  rounded: {round_half_up: [share, 0.01 USD]}
  premium: {greater_of: [rounded, 25 USD]}

disclosures:
  deductible:
    en: There is no deductible. Accidental damage, theft and loss are not covered.
    ko: 자기부담금은 없습니다. 사고로 인한 파손, 도난, 분실은 보장하지 않습니다.

examples:
  given:
    today: 2027-11-27
    device_category: TV
    device_model: LG OLED C4
    purchase_date: 2027-11-01
    purchase_price: 1500 USD
  cases:
    a TV: {premium: 120.00 USD}
    an appliance: {given: {device_category: APPLIANCE}, premium: 150.00 USD}
    a laptop: {given: {device_category: LAPTOP}, premium: 180.00 USD}
    something else: {given: {device_category: OTHER}, fails: category}
    the minimum premium: {given: {purchase_price: 200 USD}, premium: 25.00 USD}
    half a cent rounds up:
      given: {device_category: APPLIANCE, purchase_price: 999.85 USD}
      premium: 99.99 USD
    the dearest TV: {given: {purchase_price: 10000 USD}, premium: 800.00 USD}
    a cent dearer: {given: {purchase_price: 10000.01 USD}, fails: price}
    bought 330 days ago: {given: {purchase_date: 2027-01-01}, premium: 120.00 USD}
    bought 331 days ago: {given: {purchase_date: 2026-12-31}, fails: bought_recently}
