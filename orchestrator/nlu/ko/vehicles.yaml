makes:
  Audi: 아우디
  BMW: 비엠더블유, 비엠
  Cadillac: 캐딜락
  Chevrolet: 쉐보레, 시보레
  Ford: 포드
  Genesis: 제네시스
  Honda: 혼다
  Hyundai: 현대, 현대차
  Jeep: 지프
  Kia: 기아, 기아차
  Land Rover: 랜드로버
  Lexus: 렉서스
  Mazda: 마쓰다, 마즈다
  Mercedes-Benz: 벤츠, 메르세데스
  Nissan: 닛산
  Porsche: 포르쉐
  Subaru: 스바루
  Tesla: 테슬라
  Toyota: 도요타, 토요타
  Volkswagen: 폭스바겐
  Volvo: 볼보
# `Model: what it is called`, for the models of any language's table.
model_names:
  Accord: 어코드
  Altima: 알티마
  Camry: 캠리
  Carnival: 카니발
  Civic: 시빅
  Corolla: 코롤라
  Elantra: 엘란트라, 아반떼
  Explorer: 익스플로러
  Grandeur: 그랜저
  Highlander: 하이랜더
  Ioniq: 아이오닉
  Ioniq 5: 아이오닉 5
  Ioniq 6: 아이오닉 6
  Jetta: 제타
  Kona: 코나
  Malibu: 말리부
  Model 3: 모델 3
  Model Y: 모델 y
  Mustang: 머스탱
  Niro: 니로
  Odyssey: 오딧세이, 오디세이
  Palisade: 팰리세이드, 펠리세이드
  Prius: 프리우스
  RAV4: 라브4
  Range Rover: 레인지로버
  Santa Fe: 싼타페, 산타페
  Seltos: 셀토스
  Sienna: 시에나
  Sonata: 쏘나타, 소나타
  Sorento: 쏘렌토
  Sportage: 스포티지
  Telluride: 텔루라이드
  Tiguan: 티구안
  Tucson: 투싼
  Wrangler: 랭글러
wary: 현대, 기아, 카니발, 코나, 말리부, 산타페, 시에나, 제타, 니로, 모델3
