# What must be said of any product for a device in the United States.

clauses:
  cancellation:
    title: {en: Canceling the plan, ko: 해지와 환불}
    text: &cancellation
      en: You can cancel at any time, and we refund the premium for any cover that you have not had.
      ko: 언제든지 해지하실 수 있으며, 남은 기간의 보험료는 돌려드립니다.
    cues: [cancel, refund]
    about: [quit,
      cancel later/anytime/any-time/whenever/early/fee/policy/coverage/cover/midway/after/within,
      cancel refund, can-i-cancel/can-we-cancel/how-do-i-cancel/how-to-cancel,
      refund policy/premium/unused/partial/full,
      is-it-refundable/is-this-refundable/can-i-get-refund, contract/term minimum/long/is-there,
      cancel 나중에/언제든/중간에/수수료/가능/보험료, refund 보험료/가능/되나/돼요/규정/남은,
      cancel sell/sold/return/upgrade, month-to-month,
      drop-it/drop-this whenever/anytime/any-time]

disclosures:
  cancellation: *cancellation
