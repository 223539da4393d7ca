# Sample data, and not legal advice. docs/markets.md explains each key.

market: US
names: [usa, america, united states of america]
language: en
currency: USD
time_zone: America/New_York
date_order: mdy
distances: miles
paper: letter
adult_age: 18
example_amount: 1200
consents: [partner_lookup, marketing]

marketing:
  quiet_hours:  # TCPA
    from: "21:00"
    until: "08:00"
    channels: [WHATSAPP]
    time_zones: [America/New_York, America/Los_Angeles]  # And so all between.
    by_number:
      "+1907": [America/Anchorage, America/Adak]
      "+1808": [Pacific/Honolulu]
      "+1787": [America/Puerto_Rico]
      "+1939": [America/Puerto_Rico]
      "+1340": [America/St_Thomas]
      "+1671": [Pacific/Guam]
      "+1670": [Pacific/Saipan]
      "+1684": [Pacific/Pago_Pago]
