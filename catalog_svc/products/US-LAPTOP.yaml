# Sample data: the insurer is fictional and the rates are illustrative.

code: US-LAPTOP
include:
  - parts/us.yaml
  - parts/shopping.yaml
  - parts/device.yaml
  - parts/protection.yaml
  - parts/laptop.yaml
  - parts/us-device.yaml
  - parts/refunds.yaml
  - parts/questions/device.yaml
  - parts/questions/protection.yaml
  - parts/questions/laptop.yaml
  - parts/questions/us-device.yaml
name: {en: Laptop and Tablet Protection, ko: 노트북·태블릿 보험}

eligibility:
  category: {fact: device_category, one_of: [LAPTOP, TABLET]}
  bought_recently: {fact: days_owned, at_most: 90}
  price: {fact: purchase_price, at_most: 5000 USD}

target_markets:
  costly:
    when: {fact: purchase_price, at_least: 1000 USD}

rating:
  premium:
    band: purchase_price
    table:  # From this price: this much a month.
      0 USD: 8.99 USD
      1,000 USD: 14.99 USD
      2,000 USD: 21.99 USD

clauses:
  deductible:
    text: &deductible
      en: The deductible is $79 for a repair and $199 for a replacement.
      ko: 자기부담금은 수리 시 $79, 교체 시 $199입니다.

disclosures:
  deductible: *deductible

examples:
  given:
    today: 2027-04-01
    device_category: LAPTOP
    device_model: MacBook Air
    purchase_date: 2027-03-25
    purchase_price: 1299 USD
  cases:
    a laptop bought a week ago: {premium: 14.99 USD}
    a tablet: {given: {device_category: TABLET}, premium: 14.99 USD}
    just under $1,000: {given: {purchase_price: 999.99 USD}, premium: 8.99 USD}
    exactly $1,000: {given: {purchase_price: 1000 USD}, premium: 14.99 USD}
    just under $2,000: {given: {purchase_price: 1999.99 USD}, premium: 14.99 USD}
    exactly $2,000: {given: {purchase_price: 2000 USD}, premium: 21.99 USD}
    the dearest laptop: {given: {purchase_price: 5000 USD}, premium: 21.99 USD}
    a cent dearer: {given: {purchase_price: 5000.01 USD}, fails: price}
    bought 90 days ago: {given: {purchase_date: 2027-01-01}, premium: 14.99 USD}
    bought 91 days ago: {given: {purchase_date: 2026-12-31}, fails: bought_recently}
    a phone: {given: {device_category: PHONE}, fails: category}
