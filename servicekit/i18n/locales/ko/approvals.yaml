title: 승인
waiting:
  other: "{count}건이 심사를 기다리고 있습니다. 오래 기다린 순서입니다."
waited: "{time} 대기"
none_waiting: 대기 중인 건이 없습니다. 심사가 필요한 청약, 환급 요청, 메시지 초안이 여기에 표시됩니다.
none: 조건에 맞는 건이 없습니다.
column:
  status: 상태
  kind: 종류
kind:
  REFERRAL: 인수 심사
  WITHDRAWAL: 환급 심사
  MESSAGE: 후속 메시지
status:
  PENDING: 대기 중
  APPROVED: 승인됨
  CHANGES_REQUESTED: 보완 요청됨
  REJECTED: 거절됨
  SUPERSEDED: 무효
  ALL: 전체
heading:
  REFERRAL: "인수 심사: {name}"
  WITHDRAWAL: "환급 심사: {name}"
amount:
  REFERRAL: 보험료
  WITHDRAWAL: 산출된 환급금
asked: 요청 시각
conversation: 대화 보기
sent_again:
  title: 재심사 요청
  asked: 보완 요청 내용
  answer: 고객 답변
  no_answer: 남긴 답변이 없습니다.
verdict: 심사 결과
decided_by: 담당자
decided_at: 일시
managers_only: 매니저나 관리자만 결정할 수 있습니다.
bound: "결정은 이 페이지에 표시된 내용에만 적용됩니다. 해시 앞자리:"
decision:
  REFERRAL:
    APPROVE: 승인하고 접수
    REQUEST_CHANGES: 보완 요청
    REJECT: 인수 거절
  WITHDRAWAL:
    APPROVE: 환급 승인
    REQUEST_CHANGES: 보완 요청
    REJECT: 철회 거절
form:
  decision: 처리 방법
  refund: "환급할 금액 ({currency})"
  refund_hint: 납입한 보험료 한도 안에서 정하세요. 고객이 확인하면 처리됩니다.
  refund_granted: 환급금
  note: 고객에게 전할 말
  note_hint: 고객에게 그대로 전달됩니다. 승인할 때는 비워 두어도 됩니다.
  send: 결정 보내기
errors:
  decision: 하나를 선택해 주세요.
  note: 고객에게 전할 사유를 2,000자 이내로 적어 주세요.
  refund: "0부터 납입한 보험료까지의 금액을 입력해 주세요. 예: 1,250"
decided_first: "{name} 님이 먼저 결정했습니다({status}). 그 결정이 유지되며, 방금 보내신 결정은 기록되지 않았습니다."
sequel:
  title: 현재 상태
  RUNNING: 어시스턴트가 처리하고 있습니다.
  FAILED: 다음 단계가 실패해 보험사에 전달되지 않았을 수 있습니다. 대화에서 원인을 확인해 주세요.
  retrying: 자동으로 다시 시도합니다.
  WITH_AGENT: 상담원이 맡은 대화입니다. 어시스턴트에게 돌려주어야 다음 단계가 진행됩니다.
  ASKED_AGAIN: 고객이 다시 요청해 매니저의 결정을 기다리고 있습니다.
  newer: 새 승인 요청 보기
  WITH_CUSTOMER: 고객의 답변을 기다리고 있습니다. 보험사에 새로 전송한 것은 없습니다.
  SUBMITTED: 청약이 접수되었습니다.
  CARRIER_DECLINED: 보험사가 청약을 거절했습니다.
  ENDED: 청약 없이 상담이 끝났습니다.
  CANCELLED: 가입이 취소되었습니다.
  COVER_STANDS: 취소되지 않았으며 보장은 그대로 유지됩니다.
  UNKNOWN: 지금은 이후 상황을 표시할 수 없습니다. 잠시 후 다시 확인해 주세요.
  reference: "접수 번호: {reference}."
attention: 건 처리 필요
done:
  SUBMITTED: 승인했고, 청약이 접수되었습니다.
  APPROVE: 승인했습니다. 이제 고객의 확인을 기다립니다.
  REQUEST_CHANGES: 적어 주신 내용으로 보완을 요청했습니다.
  REJECT: 거절했습니다. 고객에게 사유가 안내되었습니다.
refusals:
  ALREADY_DECIDED: 이미 다르게 결정된 건입니다. 먼저 내린 결정이 유지됩니다.
  APPROVAL_SUPERSEDED: 결정 전에 고객이 내용을 바꾸거나 요청을 그만두었습니다. 다시 요청하면 새 건으로 등록됩니다.
  CONTENT_CHANGED: 다른 내용에 대한 양식이었습니다. 이 페이지를 확인한 뒤 다시 결정해 주세요.
