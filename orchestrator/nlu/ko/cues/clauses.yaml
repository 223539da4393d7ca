# What questions about cover are about, so that a question and a clause can meet in other words.
subject:
  theft: |
    도난|도둑|훔[쳐치]|소매치기|절도|강도
  loss: |
    분실|잃어
  damage: |
    파손|깨[지져졌진]|떨어[뜨트]|액정|부서|금이 ?가
  liquid: |
    침수|물에|액체|쏟|젖
  breakdown: |
    고장|결함|작동|안 ?켜|불량
  medical: |
    의료|병원|치료|아프|아파|다[치쳐쳤]|질병|상해|입원|수술|약값|응급
  evacuation: |
    이송|송환|후송
  baggage: |
    수[하화]물|휴대품|캐리어|가방|소지품|(?<![가-힣])짐
  delay: |
    지연|연착|결항|늦[게어]
  trip_cancellation: |
    여행[을이]? ?(?:취소|중단)|못 ?가게
  withdrawal: |
    철회|해[지약]|환[불급]|(?:보험|가입|계약)[을를]? ?취소|(?:나중에|중간에|언제든) ?취소
  claims: |
    청구|서류|접수
  limits: |
    한도|최대|몇 ?번|얼마까지|횟수
  replacement: |
    리퍼|교체|교환|재생품
  start: |
    언제부터|언제까지|개시|보[장험] ?기간|대기 ?기간
  liability: |
    배상
  exclusions: |
    면책|보[장상](?:하지|되지) ?않는|보[장상] ?안 ?되는
# What changes the answer. A clause that does not name them cannot be quoted.
decisive:
  pre_existing: |
    기왕|지병|기저 ?질환|기존 ?(?:질[병환]|병력)|당뇨|고혈압|천식|만성|앓던
  sports: |
    스키|스노[우보]|스쿠버|다이빙|서핑|등반|번지|패러글라이딩|스포츠|레저|오토바이
  pregnancy: |
    임신|출산|임산부
  epidemic: |
    코로나|[전감]염병|격리|팬데믹
  war: |
    전쟁|테러|폭동|내란
  disaster: |
    태풍|지진|화산|천재지변|자연재해
  intoxication: |
    음주|술 ?[마먹]|마약
  vehicle: |
    렌[터트]카
  pets: |
    반려|강아지|고양이
  dental: |
    치과|치아
  battery: |
    배터리
  cosmetic: |
    흠집|기스|스크래치|외관|마모
  intent: |
    고의|일부러
  cash: |
    현금|귀금속
  deductible: |
    부담금|본인 ?부담|공제
