# What every product in Korea shares.

market: KR

disclosures:
  insurer:
    en: >-
      The insurer is Example Nuri Insurance, which is fictional. This is a sample product with
      illustrative rates, and gives no real cover.
    ko: >-
      보험회사는 가상의 회사인 예시누리손해보험입니다. 이 상품은 예시용이며, 보험료도 예시일 뿐 실제로
      보장되지 않습니다.
  intermediary:
    en: >-
      We pass your application to the insurer and cannot make the contract for you. It is made only
      when the insurer accepts.
    ko: >-
      저희는 청약을 보험회사에 전달할 뿐, 고객님을 대신해 계약을 체결할 수 없습니다. 계약은 보험회사가
      승낙해야 성립합니다.
  duty_to_disclose:
    en: >-
      If an answer is untrue, the insurer may end the contract or refuse a claim.
    ko: >-
      청약 시 질문에 사실과 다르게 답하시면 계약이 해지되거나 보험금 지급이 제한될 수 있습니다.
