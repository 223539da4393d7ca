# What must be said of any product for a device in Korea.

clauses:
  withdrawal:
    title: {en: Withdrawing or canceling, ko: 청약 철회와 해지}
    text: &withdrawal
      en: >-
        You can withdraw for a full refund within 15 days of receiving the policy, and no later than
        30 days after applying. After that you can cancel at any time, and we refund the premium for
        any cover that you have not had.
      ko: >-
        보험증권을 받은 날부터 15일 안에(청약일부터 30일 이내) 청약을 철회하시면 보험료를 전액
        돌려드립니다. 그 뒤에도 언제든지 해지하실 수 있으며, 남은 기간의 보험료는 돌려드립니다.
    cues: [cancel, refund]
    about: [quit,
      cancel later/anytime/any-time/whenever/early/fee/policy/coverage/cover/midway/after/within,
      cancel refund, can-i-cancel/can-we-cancel/how-do-i-cancel/how-to-cancel,
      refund policy/premium/unused/partial/full,
      is-it-refundable/is-this-refundable/can-i-get-refund, contract/term minimum/long/is-there,
      cancel 나중에/언제든/중간에/수수료/가능/보험료, refund 보험료/가능/되나/돼요/규정/남은,
      cancel 팔면/반품/바꾸면]

disclosures:
  claims:
    en: >-
      To claim, tell the insurer before any repair and send your receipt. A replacement may be
      refurbished. If other insurance covers the same loss, the insurers share it.
    ko: >-
      보험금은 수리 전에 보험회사에 알리고 구매 영수증을 보내 청구하시면 됩니다. 교체 기기는 리퍼 제품일 수
      있으며, 같은 손해를 보장하는 다른 보험이 있으면 비례 보상합니다.
  withdrawal: *withdrawal
