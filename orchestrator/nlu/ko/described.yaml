# Words for fields that are read from their own description. Tables read `meaning: word, word, ...`.
units:
  inches: 인치
  feet: 피트
  cm: 센티미터, 센티, 센치
  m: 미터
  km: 킬로미터
  miles: 마일
  kg: 킬로그램, 킬로, 키로
  pounds: 파운드
  square_meters: 제곱미터, 평방미터
  pyeong: 평, 평형
  years: 년, 년간, 살, 세
  months: 개월, 달
  weeks: 주, 주일
  days: 일간
  hours: 시간
  percent: 퍼센트, 프로, 퍼
  horsepower: 마력
  cc: 씨씨
synonyms:
  smoke: 흡연, 담배, 흡연자
  male: 남자, 남성, 남, 수컷, 남아, 숫컷
  female: 여자, 여성, 여, 암컷, 여아
  dog: 개, 강아지, 반려견, 멍멍이, 댕댕이
  cat: 고양이, 반려묘, 냥이, 야옹이
  rabbit: 토끼
  pet: 반려동물, 펫
  mixed: 믹스, 믹스견, 잡종, 혼종
  neutered: 중성화
  vaccinated: 예방접종, 접종, 백신
  spouse: 배우자
  child: 자녀, 자식, 아이
  parent: 부모
  sibling: 형제, 형제자매, 자매
  relative: 친척
  friend: 친구, 지인
  employee: 직원, 종업원, 근로자
  guest: 하객, 손님
  jewelry: 귀금속, 보석, 장신구, 주얼리
  watch: 시계
  camera: 카메라
  art: 미술품, 예술품
  instrument: 악기
  bicycle: 자전거
  electric: 전기, 전동
  electronics: 전자제품, 전자기기
  apartment: 아파트
  house: 단독주택, 단독
  townhouse: 빌라, 연립, 다세대
  own: 자가, 소유, 내 집, 제 집
  rent: 임차, 세입자, 임대
  belongings: 가재도구, 살림, 가재
  indoor: 실내
  outdoor: 야외, 실외
  alarm: 경보기, 경보
  business: 영업, 업무, 사업, 상업
  personal: 개인, 취미, 레저, 여가
  commute: 출퇴근, 통근, 출근
  racing: 대회, 경주, 시합
  alcohol: 음주, 술, 주류
  diabetes: 당뇨, 당뇨병
  cancer: 암
  pressure: 고혈압, 혈압
  illness: 질병, 질환, 병
  accident: 상해, 사고
  theft: 도난, 도둑
  fire: 화재, 불
  weight: 몸무게, 체중, 무게
  height: 키, 신장
  revenue: 매출, 매출액
  income: 소득, 연소득, 연봉, 월급, 수입
  value: 가액, 가격, 시가
  cost: 비용, 예산
  deductible: 자기부담금, 자부담, 본인부담금
  coverage: 보장, 보장금액, 가입금액, 보험금
  built: 준공, 건축, 지어, 지은
  monthly: 월납, 매달, 매월
  annual: 연납, 매년
  single: 미혼, 싱글
  small: 소형, 작은
  medium: 중형
  large: 대형
kinds:
  smoke: 피워, 피우, 피웁, 피운, 피웠, 핍니, 펴요, 피는, 전담, 연초, 궐련, 갑
  dog: >-
    말티즈, 몰티즈, 푸들, 토이푸들, 포메라니안, 포메, 비숑, 비숑프리제, 시츄, 시추, 치와와, 진돗개, 진도개, 골든리트리버,
    래브라도 리트리버, 래브라도, 리트리버, 웰시코기, 코기, 요크셔테리어, 요키, 닥스훈트, 비글, 시바견, 시바, 스피츠,
    슈나우저, 보더콜리, 프렌치불독, 불독, 퍼그, 허스키, 사모예드, 셰퍼드, 말티푸, 믹스견
  cat: >-
    코리안숏헤어, 코숏, 러시안블루, 페르시안, 샴, 스코티시폴드, 먼치킨, 랙돌, 렉돌, 벵갈, 뱅갈, 노르웨이숲, 터키시앙고라,
    브리티시숏헤어, 아메리칸숏헤어, 아비시니안, 메인쿤, 스핑크스
  pet: 강아지, 고양이
  spouse: 아내, 남편, 와이프, 집사람, 신랑
  child: 아들, 딸, 큰딸, 작은딸, 애들
  parent: 어머니, 아버지, 엄마, 아빠, 어머님, 아버님
  sibling: 형, 누나, 언니, 오빠, 동생
  relative: 조카, 삼촌, 이모, 고모, 사촌
  employee: 알바
  jewelry: 반지, 목걸이, 팔찌, 귀걸이, 예물
  art: 그림, 조각
  instrument: 피아노, 바이올린, 첼로
  electronics: 노트북, 컴퓨터, 티비
  rent: 전세, 월세
  business: 배달
  alcohol: 맥주, 소주, 와인
  cancer: 위암, 폐암, 간암, 유방암, 대장암, 갑상선암, 백혈병
  food: 식당, 카페, 음식점, 치킨집, 빵집
light: >-
  저, 제, 나, 내, 전, 난, 본인, 저희, 우리, 고객님, 네, 예, 응, 좀, 약, 한, 총, 딱, 다, 더, 또, 안, 못, 잘, 것, 거, 걸, 게, 건, 수,
  적, 중, 등, 및, 분, 때, 정도, 쯤, 대략, 아마, 혹시, 그리고, 근데, 그런데, 현재, 지금, 최근, 지난, 동안, 이내, 요즘, 아직,
  이미, 전혀, 모두, 전부, 보험, 가입, 견적, 여부, 유무, 종류, 유형, 형태, 사용, 이용, 해당, 희망, 필요, 부탁, 감사합니다,
  안녕하세요, 넣어, 넣어주세요, 주세요, 바꿔, 바꿔주세요, 알아보고, 추가, 포함, 주로, 보통, 사실, 참, 음, 아, 년, 개월, 요, 이요, 입니다, 명, 개, 마리, 번, 회, 원, 살, 세, 씩, 짜리
generic: 보장, 담보, 특약, 금액, 한도, 플랜, 상태, 이력, 경험, 진단, 치료, 설치, 이름, 날짜, 수술
