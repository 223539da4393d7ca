title: 실행 내역
lead: 잠재 고객의 점수를 매기고 조사한 뒤, 메시지 초안을 작성해 관리자의 승인을 기다립니다.
none: 실행 내역이 없습니다. 잠재 고객 페이지에서 시작할 수 있습니다.
of: "{name} 님 후속 연락"
unnamed: "실행 #{id}"
whom: 잠재 고객
status: 상태
started: 시작
changed: 최근 변경
steps: 단계
step: 단계
result: 결과
took: 소요 시간
done: 완료
attempt: "{number}번째 시도"
no_steps: 대기 중이며, 아직 실행한 단계가 없습니다.
given_up: 여러 시간 동안 진행하지 못했습니다. 다시 시도하면 멈춘 곳부터 이어서 진행합니다.
failed: "“{step}” 단계에서 멈췄습니다. 다시 시도하면 이 단계부터 시작하며, 앞 단계는 반복하지 않습니다."
retry: 다시 시도
cancel: 실행 취소
retried: 실행을 다시 시작했습니다.
refresh: 새로 고침
report: 보고서 보기
draft: 초안 보기
see_lead: 잠재 고객 보기
statuses:
  RUNNING: 실행 중
  AWAITING_APPROVAL: 승인 대기
  FAILED: 실패
  CANCELLED: 취소
  COMPLETED: 완료
nodes:
  score_lead: 점수 산정
  research_lead: 조사
  draft_message: 초안 작성
  approval_gate: 승인 대기
  read_decision: 결정 확인
  queue_messages: 발송 예약
  write_report: 보고서 작성
  finish: 종료
categories:
  TIMEOUT: 시간 초과
  UNAVAILABLE: 서비스 응답 없음
  REFUSED: 거부됨
  INTERNAL: 내부 오류
checks:
  in_range: {holds: 점수가 0~100 범위에 있습니다., fails: 점수가 범위를 벗어났습니다.}
  reachable: {holds: 연락할 수 있는 고객입니다., fails: 연락할 수 없는 고객입니다.}
  figures_on_record: {holds: 모든 숫자가 기록과 일치합니다., fails: 기록에 없는 숫자가 있습니다.}
  has_link: {holds: 메시지마다 링크가 하나씩 있습니다., fails: 링크가 없거나 여러 개인 메시지가 있습니다.}
  short_subject: {holds: 제목 길이가 적당합니다., fails: 제목이 잘릴 수 있습니다.}
refusals:
  NOT_FAILED: 실패한 실행이 아닙니다.
