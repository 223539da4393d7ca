lead: 상담에서 선택한 이벤트가 일어나면 Coverline이 아래 주소로 알립니다.
none: 아직 엔드포인트가 없습니다.
add: 엔드포인트 추가
added: 추가일
url: 주소
url_hint: Coverline 운영자가 허용한 호스트여야 합니다.
events: 이벤트
event: 이벤트
settings: 엔드포인트 설정
save: 저장
saved: 엔드포인트를 저장했습니다.
deliveries: 전송 내역
answer: 마지막 응답
attempts: 시도 횟수
next: 다음 시도
disabled: 중지됨
disabled_text: 수신 측이 410 Gone으로 응답해 더 이상 보내지 않습니다. 설정을 저장하면 다시 켜집니다.
failing: 전송 실패 중
resend: 재전송
resent: 웹훅을 다시 보내고 있습니다.

types:
  SUBMITTED: 청약 접수
  HANDED_OFF: 상담원 연결
  WITHDRAWN: 청약 전 중단
  CANCELLED: 청약 철회
  REFERRED: 매니저 심사 요청
  RESUMED: 상담 재개
  DECLINED: 거절
  ISSUED: 증권 발급
  CARRIER_DECLINED: 청약 후 보험사 인수 거절
  EXPIRED: 만료
  ERASED: 개인정보 삭제

statuses:
  FAILED: 실패
  PENDING: 대기 중
  DELIVERED: 전송 완료

faults:
  REFUSED: 거부됨
  UNREACHABLE: 연결 실패
  TIMEOUT: 응답 시간 초과
  NOT_ALLOWED: 허용되지 않은 주소
  INTERNAL: 전송 불가

secret:
  title: 서명 시크릿을 복사하세요
  label: 시크릿
  hint: 수신 측에서 웹훅을 검증할 때 씁니다. 다시 표시되지 않습니다.
  shown: 시크릿은 이미 표시되었습니다. 보관하지 못했다면 엔드포인트 설정에서 교체하세요.

rotate:
  text: 서명 시크릿을 교체해도 직전 시크릿은 24시간 동안 유효합니다.
  button: 시크릿 교체

delete:
  title: 이 엔드포인트를 삭제할까요?
  text: 더 이상 웹훅을 보내지 않으며, 대기 중인 건을 포함한 전송 내역도 삭제됩니다. 되돌릴 수 없습니다.
  button: 엔드포인트 삭제
  done: 엔드포인트를 삭제했습니다.

errors:
  blank:
    url: 주소를 입력하세요.
  url: https://crm.example.com/hooks처럼 비밀번호가 없는 전체 주소를 입력하세요. Coverline 운영자가 COVERLINE_WEBHOOK_ORIGINS에 등록한 주소여야 합니다.
  event_types: 이벤트를 하나 이상 선택하세요.

refusals:
  ENDPOINT_DISABLED: 먼저 설정을 저장해 엔드포인트를 다시 켜세요.
  TOO_MANY_ENDPOINTS: 엔드포인트는 10개까지 등록할 수 있습니다. 먼저 하나를 삭제하세요.
