request: 가입을 취소하고 싶어요
requested_by_agent: 가입 취소 절차를 시작해 드렸습니다.
claim_made:
  ask: 도와드리겠습니다. 먼저, 이 보험으로 보험금을 청구하신 적이 있나요?
  "true": 네, 청구했어요
  "false": 아니요, 청구하지 않았어요
confirmed:
  ask: "가입을 취소하고 {refund}을 환급해 드릴까요? 취소는 되돌릴 수 없습니다."
  "true": 네, 취소할게요
  "false": 아니요, 유지할게요
retry:
  ask: 처리 중 문제가 생겨 상담원에게 알렸습니다. 다시 시도할까요?
  "true": 다시 시도
  "false": 가입 유지
summary:
  heading: 취소 내용을 확인해 주세요
  cover: 상품
  reference: 접수 번호
  premium: 보험료
  refund: 환급금
in_review: "{why} 담당자에게 검토를 요청했으며, 결과는 이곳에서 알려 드립니다. 그때까지 보장은 유지됩니다."
reviewed:
  OFFERED: 담당자가 이 환급을 승인했습니다.
  REFUSED: 담당자가 검토한 결과 취소할 수 없습니다. 보장은 그대로 유지됩니다.
  DROPPED: 담당자가 보완을 요청해 보장은 그대로 유지됩니다. 이곳에 답을 남기시거나 다시 요청해 주세요.
managers_note: "담당자 메모: “{note}”"
expired: 환급금을 계산한 날짜가 지나 다시 계산했습니다. 아직 취소되지 않았습니다.
already_sent: 취소 요청이 이미 전달되었을 수 있어, 끝까지 처리하겠습니다.
refused: "이 보험은 취소할 수 없습니다. {why} 자동으로 내린 결정이니, 상담원의 검토를 원하시면 이곳에 남겨 주세요."
kept: 취소하지 않았습니다. 보장은 그대로 유지됩니다.
cancelled: "가입이 취소되었습니다. 환급금은 {refund}이며, 취소 접수 번호는 {ref}입니다."
earlier_claim: 이전 해지 요청 때 보험금을 청구했다고 하셔서 담당자가 환불 여부를 검토해야 합니다.
earlier_rejection: 이전 해지 요청이 승인되지 않아 이번 요청도 담당자가 검토해야 합니다.
