factors:
  reached_identity: 상담을 시작함
  reached_profiling: 본인 확인을 마침
  reached_recommendation: 보험료를 안내받음
  reached_application: 상품을 선택함
  declined: 제안을 거절함
  intent: 제공처가 매긴 가입 의향
  intent_unknown: 가입 의향을 알 수 없음
  email: 이메일 주소가 있음
  phone: 전화번호가 있음
  consent: 마케팅 수신에 동의함
  company: 회사 정보가 있음
next_actions:
  invite_back: 가입을 마치도록 안내
  offer_quote: 지금 견적을 제안
  nurture: 부담 없이 연락을 유지
  find_address: 이메일 주소를 확보
  leave_be: 마케팅 수신에 동의하지 않았으므로 발송하지 않음
