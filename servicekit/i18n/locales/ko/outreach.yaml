letter:
  footer: "이 메일은 광고성 정보 수신에 동의하신 분께 {sender}에서 보내 드렸습니다.\n{postal_address}\n수신거부(Unsubscribe): {link}"
  notice_footer: "고객님의 보험과 관련해 {sender}에서 보내 드린 안내이며, 광고가 아닙니다.\n{postal_address}"
  whatsapp: "{sender}에서 보험 안내를 드립니다.\n\n{text}\n\n받지 않으시려면 '수신거부'라고 답장해 주세요(무료)."
  link: "[고객 전용 링크]"
  unsubscribe_link: "[수신거부 링크]"
unnamed: 이름 없는 잠재 고객
score: 점수
priority: 우선순위
qualification: 판정
next_action: 다음 조치
working: 점수 산정 내역
research: 조사 내용
unverified: 미확인
round: "{channel} {round}차 초안"
follow_up: 후속 메일 {step}
after_days:
  other: "{count}일 뒤"
findings:
  summary: 요약
  insight: 시사점
  competitors: 경쟁사
  risks: 위험 요인
channels:
  EMAIL: 이메일
  WHATSAPP: WhatsApp
  SMS: 문자
priorities:
  HIGH: 높음
  MEDIUM: 보통
  LOW: 낮음
qualifications:
  QUALIFIED: 유망
  NURTURE: 육성 대상
  UNQUALIFIED: 대상 아님
sources:
  SESSION_IDLE: 견적 중 이탈
  SESSION_DECLINED: 견적 거절
  API: 직접 등록
  IMPORT: 파일로 가져옴
decisions:
  PENDING: 대기 중
  APPROVED: 승인
  EDITED: 수정 후 승인
  REJECTED: 반려
  CHANGES_REQUESTED: 수정 요청
  SUPERSEDED: 대체됨
events:
  CREATED: 잠재 고객 등록
  SCORED: 점수 산정
  RESEARCHED: 조사 완료
  DRAFTED: 초안 승인 요청
  APPROVED: 초안 승인
  REJECTED: 초안 반려
  CHANGES_REQUESTED: 수정 요청
  REPORTED: 보고서 작성
  SENT: 메시지 발송
  DELIVERED: 메시지 도착
  BOUNCED: 메시지 반송
  COMPLAINED: 스팸 신고
  REPLIED: 답장 받음
  FAILED: 발송 실패
  STOPPED: 발송 중단
statuses:
  QUEUED: 대기 중
  SENDING: 발송 중
  SENT: 발송됨
  DELIVERED: 도착
  BOUNCED: 반송
  DEAD: 발송 실패
  STOPPED: 중단됨
reasons:
  QUIET_HOURS: 야간 발송 제한 시간이 끝나기를 기다립니다
  UNAVAILABLE: 발송 업체를 이용할 수 없었습니다
  REFUSED: 발송 업체가 거부했습니다
  IN_DOUBT: 이미 발송되었을 수 있습니다
  NOT_CONFIGURED: 채널이 설정되지 않았습니다
  NO_TEMPLATE: 24시간 안에 받은 메시지가 없고 템플릿도 설정되지 않았습니다
  TEMPLATE_BLOCKED: 24시간 안에 받은 메시지가 없고, 미국 번호에는 마케팅 템플릿을 보낼 수 없습니다
  NOT_APPROVED: 승인된 내용이 아닙니다
  NO_CONSENT: 수신 동의가 없습니다
  OPTED_OUT: 수신을 거부했습니다
  NO_ADDRESS: 연락처나 인증된 휴대폰 번호가 없습니다
  SUBMITTED: 청약을 마쳤습니다
  REPLIED: 답장을 받았습니다
  BOUNCED: 앞선 메시지가 반송되었습니다
  OFF_SALE: 안내한 상품의 판매가 중지되었습니다
  ALREADY_SENT: 같은 내용을 이미 보냈습니다
  OTHER_SEQUENCE: 같은 사람이 다른 잠재 고객으로도 등록되어 이미 메시지를 받았습니다
  TOO_LONG: 링크를 넣으면 WhatsApp 템플릿의 길이 제한을 넘습니다
  DISMISSED: 매니저가 발송을 포기했습니다
  REPLACED: 새 초안이 승인되었습니다
report:
  title: 후속 관리 보고서
  summary: 요약
  decisions: 초안과 결정
  draft:
    EMAIL: 최종 이메일 초안 ({status})
    WHATSAPP: 최종 WhatsApp 초안 ({status})
  messages: 메시지 현황
  made: "{time}에 작성했습니다. 점수는 보험료나 가입 가능 여부에 영향을 주지 않습니다. '미확인'으로 표시한 내용은 당사 기록에 없는 내용입니다."
