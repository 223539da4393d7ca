# Cancel at any time, and get back what has not been used. The first rule that applies decides.

withdrawal:
  ended:
    when: {fact: cover_ended, one_of: yes}
    outcome: refuse
    reason:
      en: The policy has already ended, so there is nothing left to cancel.
      ko: 보험기간이 이미 끝나 해지하실 수 없습니다.
  claimed:
    when: {fact: claim_made, one_of: yes}
    outcome: review
    reason:
      en: You have made a claim, so a manager must look at the refund.
      ko: 보험금을 청구하신 적이 있어 담당자가 환불 여부를 검토해야 합니다.
  not_started:
    when: {fact: cover_started, one_of: no}
    outcome: full
    reason:
      en: Your cover has not started, so we refund the whole premium.
      ko: 아직 보장이 시작되지 않아 보험료를 전액 돌려드립니다.
  same_day:
    when: {fact: days_since_applying, at_most: 0}
    outcome: full
    reason:
      en: You applied today, so we refund the whole premium.
      ko: 청약하신 당일이므로 보험료를 전액 돌려드립니다.
  unused_days:
    outcome: pro_rata
    reason:
      en: We refund the premium for the days that you have paid for and not used.
      ko: 이미 내신 보험료 중 남은 기간에 해당하는 금액을 돌려드립니다.
