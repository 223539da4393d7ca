title: 고객님의 개인정보
lead: 저희가 보유한 고객님의 정보입니다. 전체 내용은 맨 아래의 파일에 담겨 있습니다. 시각은 {zone} 기준입니다.
given: 직접 입력하신 정보({time})
listed: 연락처 목록에서 받은 정보({time})
country: 국가
verified: 본인 확인
opted_out: 마케팅 수신 거부
consents: 동의 내역
purposes:
  PROCESSING: 개인정보 이용
  PARTNER_LOOKUP: 구매 내역 조회
  MARKETING: 혜택 및 안내 수신
  WHATSAPP: WhatsApp
  UNIQUE_ID: 고유식별정보 처리
  OVERSEAS_TRANSFER: 국외 언어 모델 이용
lead_record: 잠재 고객 정보
score: 점수(100점 만점)
score_means: 이 점수는 가입 가능성을 추정한 것으로, 보험료나 가입 가능 여부에는 영향을 주지 않습니다.
conversation: 상담 내용({time})
deleted: 대화 내용은 삭제되었습니다.
roles:
  CUSTOMER: 고객님
  ASSISTANT: 자동 상담 도우미
  AGENT: 상담원
  SYSTEM: 알림
  NOTE: 직원 메모
sent: 보내 드린 메시지
reply: "고객님의 답장:"
named: 다른 분의 청약
named_text:
  other: 다른 분의 청약 {count}건에 고객님의 성함이 있습니다. 나머지 내용은 그분의 정보이므로 제공하지 않습니다.
files: 파일
files_text: JSON 형식이며, 프로그램으로 읽거나 텍스트 편집기로 열 수 있습니다.
kinds:
  person: 고객님의 것으로 본 기록
  parties: 인적 사항과 동의, 본인 확인 내역
  conversations: 상담 내용과 거기서 파악한 정보
  cases: 요청하신 보장과 보험료, 청약 내용
  notices: 접수 확인 등 안내
  sale-files: 서명된 판매 기록
  leads: 마케팅 조사와 초안, 메시지
