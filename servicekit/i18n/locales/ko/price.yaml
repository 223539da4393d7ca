kept: "{label} (환급 불가)"
made_of: "보험료 내역: {lines}."
not_refunded: 환급 제외
total: 합계
whole:
  PER_TRIP: 납입액 (여행 1회)
  MONTHLY: 월 납입액
  ANNUAL: 연 납입액
  ONE_TIME: 일시 납입액
