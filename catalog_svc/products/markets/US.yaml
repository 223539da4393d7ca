# What every sale in the United States must do. Sample data, and not legal advice.
# Each `from` is the day on which the sample insurer applies the rule, not the law's own date.

market_rules: US

disclosures:
  e_sign:
    basis: E-SIGN Act
    from: 2024-01-01
    text:
      en: >-
        By confirming, you agree to sign electronically and to get your policy and notices as
        electronic records. You need a web browser and a way to open PDF files. You can ask for
        paper copies at no charge, or withdraw this consent, by contacting the insurer.
      ko: >-
        확인하시면 전자서명을 사용하고 보험증권과 안내문을 전자문서로 받는 데 동의하시게 됩니다. 웹
        브라우저와 PDF 파일을 열 수 있는 환경이 필요합니다. 보험회사에 연락하시면 종이 문서를 무료로
        받으시거나 동의를 철회하실 수 있습니다.
  automated_assistant:
    basis: NAIC model bulletin on insurers' use of AI systems
    from: 2024-01-01
    text:
      en: >-
        This service uses an automated assistant, and fixed rules set the price. You can
        ask for a person at any time.
      ko: >-
        이 서비스는 자동 상담 도우미를 이용하며, 보험료는 정해진 기준에 따라 산출합니다. 언제든 상담원
        연결을 요청하실 수 있습니다.
  optional:
    basis: State travel insurance and portable electronics acts
    from: 2024-01-01
    objectives: [TRAVEL, DEVICE, WARRANTY]
    text:
      en: This cover is optional. You do not have to buy it in order to buy anything else.
      ko: 이 보험의 가입은 선택 사항이며, 다른 상품이나 서비스를 구매하기 위해 가입하실 필요는 없습니다.

  # An entry with no text is one that each product must word for itself.
  pre_existing_conditions: {basis: State travel insurance acts, from: 2024-01-01, objectives: TRAVEL}
  free_look:
    basis: State travel insurance acts
    from: 2024-01-01
    objectives: TRAVEL
    text:
      en: >-
        You can cancel the policy for a full refund within 10 days of receiving it, or 15 if it came
        by mail, unless your trip has started or you have made a claim.
      ko: >-
        보험증권을 받은 날부터 10일(우편 수령은 15일) 안에 철회하시면 보험료를 전액 돌려드립니다. 여행을
        시작했거나 보험금을 청구하신 경우는 제외됩니다.

  insurer: &electronics
    basis: State portable electronics acts
    from: 2024-01-01
    objectives: [DEVICE, WARRANTY]
  deductible: *electronics
  cancellation: *electronics
  other_insurance:
    basis: State portable electronics acts
    from: 2024-01-01
    objectives: [DEVICE, WARRANTY]
    text:
      en: This may duplicate cover that you already have, such as homeowner's or renter's insurance.
      ko: 주택보험이나 세입자보험 등 이미 가입하신 보험과 보장이 중복될 수 있습니다.
  refurbished:
    basis: State portable electronics acts
    from: 2024-01-01
    objectives: [DEVICE, WARRANTY]
    text:
      en: A replacement may be a refurbished device of the same or a similar model.
      ko: 교체 기기는 같은 모델이나 동급 모델의 리퍼 제품일 수 있습니다.

withdrawal:
  free_look:  # Coverline's policies are electronic, so the 15 days for mail do not arise.
    basis: State travel insurance acts
    from: 2024-01-01
    objectives: TRAVEL
    when:
      - {fact: days_since_policy, at_most: 10}
      - {fact: cover_started, one_of: no}
      - {fact: claim_made, one_of: no}
    outcome: full
    reason:
      en: You are within the 10-day free look and your trip has not started, so we refund it all.
      ko: 보험증권을 받은 지 10일이 지나지 않았고 여행도 시작 전이므로 보험료를 전액 돌려드립니다.

record_keeping:
  basis: The sample insurer's own policy. Each state sets its own period
  from: 2024-01-01
  years: 7
