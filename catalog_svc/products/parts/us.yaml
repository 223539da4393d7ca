# What every product in the United States shares.

market: US

disclosures:
  insurer:
    en: >-
      The insurer is Example Harbor Insurance Company, which is fictional. This is a sample product
      with illustrative rates, and gives no real cover.
    ko: >-
      보험회사는 가상의 회사인 Example Harbor Insurance Company입니다. 이 상품은 예시용이며, 보험료도
      예시일 뿐 실제로 보장되지 않습니다.
  optional:
    en: >-
      This cover is optional. You do not have to buy it in order to buy anything else.
    ko: >-
      이 보험의 가입은 선택 사항이며, 다른 상품이나 서비스를 구매하기 위해 가입하실 필요는 없습니다.
