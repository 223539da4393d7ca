kept: "{label} (not refundable)"
made_of: "Made up of: {lines}."
not_refunded: Not refunded
total: Total
whole:
  PER_TRIP: Price for the trip
  MONTHLY: Monthly price
  ANNUAL: Annual price
  ONE_TIME: Price, paid once
