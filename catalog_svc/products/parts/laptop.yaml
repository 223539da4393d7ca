# What the laptop plans share, along with protection.yaml.

cover:
  - en: Drops, cracked screens and other accidental damage
    ko: 낙하, 화면 파손 등 우연한 파손 수리
  - en: Spills and other liquid damage
    ko: 음료 쏟음 등 침수 손해 보장
  - en: A replacement if it is stolen
    ko: 도난 시 기기 교체
  - en: Faults after the maker's warranty ends
    ko: 제조사 보증 종료 후 고장 수리

target_markets:
  computer:
    when: {fact: device_category, one_of: [LAPTOP, TABLET]}
    weight: 50
    reason:
      en: It is made for laptops and tablets, and covers drops, spills and theft.
      ko: 노트북·태블릿 전용 상품으로 파손, 침수, 도난을 보장합니다.
  costly:
    weight: 30
    reason:
      en: At this price, a new screen or main board is expensive to pay for on your own.
      ko: 고가의 기기는 화면이나 메인보드 수리비 부담이 큽니다.

clauses:
  theft_and_loss:
    text:
      en: >-
        We replace a device that is stolen, if you report it to the police. One that is lost, or
        left unattended in a public place, is not covered.
      ko: >-
        도난당한 기기는 경찰에 신고하시면 교체해 드립니다. 단순 분실과 공공장소에 방치해 생긴 도난은
        보장하지 않습니다.
    covers:
      theft:
        label:
          en: "a device that is stolen, if you report it to the police"
          ko: 경찰에 신고한 도난
        phrases: [stolen, stolen replacement]
    excludes:
      loss:
        label: {en: a device that is lost, ko: 단순 분실}
        phrases: [lost, leave/left/forget bus/taxi/uber/train/cab/plane/somewhere]
      unattended:
        label: {en: a device left unattended in a public place, ko: 공공장소에 방치해 생긴 도난}
        phrases: [unattended/방치/자리-비우/자리-비운/자리를-비,
          stolen bathroom/restroom/step-away/walk-away/화장실,
          stolen leave/left/두고/놓고 library/cafe/coffee-shop/table/starbucks/카페/도서관]
