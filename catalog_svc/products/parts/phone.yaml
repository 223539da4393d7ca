# What the phone plans share, along with protection.yaml.

cover:
  - en: Cracked screens and other accidental damage
    ko: 액정 파손 등 우연한 파손 수리
  - en: Water and other liquid damage
    ko: 침수 손해 보장
  - en: A replacement if it is lost or stolen
    ko: 도난·분실 시 기기 교체
  - en: Faults after the maker's warranty ends
    ko: 제조사 보증 종료 후 고장 수리

questions:
  imei:
    type: TEXT
    sense: imei
    depends_on: [device_model, device_category]
    label: {en: IMEI, ko: IMEI}
    example: {en: "490154203237518", ko: "490154203237518"}
    question:
      en: What is the phone's IMEI?
      ko: 휴대폰의 IMEI 번호를 알려 주시겠어요?
    hint:
      en: "It has 15 digits. Dial *#06# to see it."
      ko: "15자리 숫자입니다. 전화 앱에서 *#06#을 누르면 확인하실 수 있습니다."
    help:
      en: >-
        The IMEI is a number of 15 digits that identifies your phone. Dial *#06# to see it, or
        look in Settings under About, or on the box. If there are two, give the first.
      ko: >-
        IMEI는 휴대폰마다 고유한 15자리 식별 번호입니다. 전화 앱에서 *#06#을 누르거나 설정의
        휴대전화 정보, 제품 상자에서 확인하실 수 있습니다. 두 개라면 첫 번째 번호를 알려 주세요.
    why:
      en: It tells your phone from every other, so the insurer knows which one is covered.
      ko: 휴대폰마다 고유한 번호여서 보장 대상 기기를 확인하는 데 필요합니다.
    cues: [imei, 단말기 식별번호, 고유번호]

target_markets:
  phone:
    when: {fact: device_category, one_of: PHONE}
    weight: 50
    reason:
      en: It is made for phones, and covers drops, spills, theft and loss.
      ko: 휴대폰 전용 상품으로 파손, 침수, 도난, 분실을 모두 보장합니다.
  costly:
    weight: 30
    reason:
      en: A phone at this price is expensive to repair or replace on your own.
      ko: 고가의 휴대폰은 수리비와 교체 비용 부담이 큽니다.

clauses:
  theft_and_loss:
    text:
      en: >-
        We replace a phone that is lost or stolen. Ask your carrier to block it, and report a theft
        to the police.
      ko: >-
        도난당하거나 분실한 휴대폰은 교체해 드립니다. 통신사에 분실 신고를 하시고, 도난은 경찰에도 신고해
        주세요.
    covers:
      theft:
        label: {en: a phone that is stolen, ko: 도난}
        phrases: [stolen, stolen replacement]
      loss:
        label: {en: a phone that is lost, ko: 분실}
        phrases: [lost, lost replacement, lost drunk,
          leave/left/forget bus/taxi/uber/train/cab/bar/restaurant/somewhere]
