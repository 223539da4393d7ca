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
