kept: "{label} (not refundable)"
made_of: "Made up of: {lines}."
not_refunded: Not refunded
