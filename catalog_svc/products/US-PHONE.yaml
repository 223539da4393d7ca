# Sample data: the insurer is fictional and the rates are illustrative.

code: US-PHONE
include:
  - parts/us.yaml
  - parts/shopping.yaml
  - parts/device.yaml
  - parts/phone.yaml
  - parts/protection.yaml
  - parts/us-device.yaml
  - parts/refunds.yaml
  - parts/questions/device.yaml
  - parts/questions/protection.yaml
  - parts/questions/phone.yaml
  - parts/questions/us-device.yaml
name: {en: Phone Protection, ko: 휴대폰 보험}

eligibility:
  category: {fact: device_category, one_of: PHONE}
  bought_recently: {fact: days_owned, at_most: 60}
  price: {fact: purchase_price, at_most: 2500 USD}

target_markets:
  costly:
    when: {fact: purchase_price, at_least: 800 USD}

rating:
  premium:
    band: purchase_price
    table:  # From this price: this much a month.
      0 USD: 7.99 USD
      400 USD: 10.99 USD
      800 USD: 13.99 USD

clauses:
  deductible:
    text: &deductible
      en: The deductible is $29 for a repair and $149 for a replacement.
      ko: 자기부담금은 수리 시 $29, 교체 시 $149입니다.

disclosures:
  deductible: *deductible

examples:
  given:
    today: 2027-03-02
    device_category: PHONE
    device_model: iPhone 15 Pro
    purchase_date: 2027-03-01
    purchase_price: 999 USD
  cases:
    a phone bought yesterday: {premium: 13.99 USD}
    just under $400: {given: {purchase_price: 399.99 USD}, premium: 7.99 USD}
    exactly $400: {given: {purchase_price: 400 USD}, premium: 10.99 USD}
    just under $800: {given: {purchase_price: 799.99 USD}, premium: 10.99 USD}
    exactly $800: {given: {purchase_price: 800 USD}, premium: 13.99 USD}
    the dearest phone: {given: {purchase_price: 2500 USD}, premium: 13.99 USD}
    a cent dearer: {given: {purchase_price: 2500.01 USD}, fails: price}
    bought today: {given: {purchase_date: 2027-03-02}, premium: 13.99 USD}
    bought 60 days ago: {given: {purchase_date: 2027-01-01}, premium: 13.99 USD}
    bought 61 days ago: {given: {purchase_date: 2026-12-31}, fails: bought_recently}
    a laptop: {given: {device_category: LAPTOP}, fails: category}
