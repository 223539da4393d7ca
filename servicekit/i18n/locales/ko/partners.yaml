lead: 제휴사는 자사 결제 화면에서 보험을 안내합니다. 각 제휴사는 자신이 시작한 상담의 상태, 보험료, 접수 번호만 볼 수 있습니다.
none: 아직 제휴사가 없습니다.
add: 제휴사 추가
save: 저장
saved: 제휴사를 저장했습니다.
added: 추가일
id: 제휴사 ID
name_hint: 대시보드와 판매 내역 파일에 표시됩니다.
origins: 사이트
origins_hint: 상담 화면을 삽입할 수 있는 사이트를 https://shop.example.com처럼 한 줄에 하나씩 입력하세요.
connect:
  title: 연동하기
  text: 제휴사 서버는 전용 키로 상담을 시작합니다.
  tag: 스크립트 태그
  tag_hint: TOKEN 자리에 상담의 토큰을 넣어 제휴사 페이지에 추가합니다.
whose:
  partner: "제휴사: {name}"
  carrier_name: 보험사 이름
  carrier_hint: 상품에 적힌 이름입니다. 적혀 있지 않으면 “default”를 입력하세요.
  carrier_link: 보험사용 키 만들기
  partner_key: 이 키로는 보험료 조회, 상담 시작, 자신이 시작한 상담의 상태·보험료·접수 번호 조회만 할 수 있습니다.
  carrier_key: 이 키로는 해당 보험사 청약의 결과 통보만 할 수 있습니다.
  partner_webhook: 이 엔드포인트는 해당 제휴사 상담의 상태, 보험료, 접수 번호만 받습니다.
errors:
  name: 이름을 60자 이내로 입력하세요.
  origins: https://shop.example.com처럼 경로나 와일드카드가 없는 사이트를 20개 이내로 입력하세요.
refusals:
  TOO_MANY_PARTNERS: 제휴사는 1,000곳까지 추가할 수 있습니다.
