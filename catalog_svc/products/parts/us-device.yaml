# What must be said of any product for a device in the United States.

clauses:
  cancellation:
    title: {en: Canceling the plan, ko: 해지와 환불}
    text: &cancellation
      en: You can cancel at any time, and we refund the premium for any cover that you have not had.
      ko: 언제든지 해지하실 수 있으며, 남은 기간의 보험료는 돌려드립니다.
    cues: [cancel, cancellation, free look, refund, money back, change my mind, 해지, 철회, 취소, 환불]

disclosures:
  other_insurance:
    en: This may duplicate cover that you already have, such as homeowner's or renter's insurance.
    ko: 주택보험이나 세입자보험 등 이미 가입하신 보험과 보장이 중복될 수 있습니다.
  refurbished:
    en: A replacement may be a refurbished device of the same or a similar model.
    ko: 교체 기기는 같은 모델이나 동급 모델의 리퍼 제품일 수 있습니다.
  cancellation: *cancellation
