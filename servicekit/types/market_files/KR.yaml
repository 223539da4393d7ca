# Sample data, and not legal advice. docs/markets.md explains each key.

market: KR
names: [kor, korea, s korea, republic of korea, korea republic of, korea south, 한국]
language: ko
currency: KRW
time_zone: Asia/Seoul
date_order: ymd
distances: km
paper: A4
adult_age: 19
example_amount: 1200000
consents: [partner_lookup, marketing, unique_id, overseas_transfer]  # PIPA art. 22 and 28-8
national_id: resident_registration_number

marketing:
  label: (광고)
  quiet_hours:
    from: "21:00"
    until: "08:00"
    by_number:
      "+82": [Asia/Seoul]
