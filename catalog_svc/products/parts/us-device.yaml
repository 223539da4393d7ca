# What must be said of any product for a device in the United States.

clauses:
  cancellation:
    title: {en: Canceling the plan, ko: 해지와 환불}
    text: &cancellation
      en: You can cancel at any time, and we refund the premium for any cover that you have not had.
      ko: 언제든지 해지하실 수 있으며, 남은 기간의 보험료는 돌려드립니다.
    cues: [cancel, cancellation, free look, refund, money back, change my mind, 해지, 철회, 취소, 환불]

disclosures:
  cancellation: *cancellation
