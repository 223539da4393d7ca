# A third market, added with no Python. Sample data, and not legal advice.

market: AU
names: [aus]
language: en
currency: AUD
time_zone: Australia/Sydney
date_order: dmy
distances: km
paper: A4
adult_age: 18
consents: [marketing]

marketing:
  quiet_hours:
    from: "20:00"
    until: "09:00"
    time_zones: [Australia/Sydney, Australia/Perth]

phrases:
  en:
    fields.id_document_type.DRIVER_LICENSE: Driver licence
    fields.consent_marketing.label: You may send me offers. I can unsubscribe at any time.
