kept: "{label} (환급 불가)"
made_of: "보험료 내역: {lines}."
not_refunded: 환급 제외
