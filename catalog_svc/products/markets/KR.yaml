# What every sale in Korea must do. Sample data, and not legal advice.
# Each `from` is the day on which the sample insurer applies the rule, not the law's own date.

market_rules: KR

disclosures:
  # An entry with no text is one that each product must word for itself.
  explanation:
    basis: Financial Consumer Protection Act art. 19
    from: 2024-01-01
    acknowledgement:
      field: explanation_understood
      label:
        en: I have read and understood the explanation of cover, premium, limits, claims and withdrawal
        ko: 보장 내용과 보험료, 보상 한도, 보험금 청구, 청약 철회에 대한 설명을 읽고 이해했습니다
  withdrawal: {basis: Financial Consumer Protection Act art. 19, from: 2024-01-01}
  intermediary:
    basis: Financial Consumer Protection Act and its decree
    from: 2024-01-01
    text:
      en: >-
        We pass your application to the insurer and cannot make the contract for you. It is made only
        when the insurer accepts.
      ko: >-
        저희는 청약을 보험회사에 전달할 뿐, 고객님을 대신해 계약을 체결할 수 없습니다. 계약은 보험회사가
        승낙해야 성립합니다.
  automated_assistant:
    basis: The sample insurer's own policy
    from: 2024-01-01
    text:
      en: >-
        This service uses an automated assistant, and fixed rules set the price. You can
        ask for a person at any time.
      ko: >-
        이 서비스는 자동 상담 도우미를 이용하며, 보험료는 정해진 기준에 따라 산출합니다. 언제든 상담원
        연결을 요청하실 수 있습니다.
  duty_to_disclose:
    basis: Standard policy terms
    from: 2024-01-01
    text:
      en: If an answer is untrue, the insurer may end the contract or refuse a claim.
      ko: 청약 시 질문에 사실과 다르게 답하시면 계약이 해지되거나 보험금 지급이 제한될 수 있습니다.

withdrawal:
  right_to_withdraw:
    basis: Standard policy terms
    from: 2024-01-01
    when:
      - {fact: days_since_policy, at_most: 15}
      - {fact: days_since_applying, at_most: 30}
      - {fact: cover_days, over: 90}
    outcome: full
    reason:
      en: >-
        You are within 15 days of receiving the policy and 30 of applying, so we refund the whole
        premium.
      ko: 보험증권을 받은 날부터 15일, 청약일부터 30일 이내이므로 보험료를 전액 돌려드립니다.

record_keeping:
  basis: Financial Consumer Protection Act and its decree
  from: 2024-01-01
  years: 10
