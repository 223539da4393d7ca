ISSUED: 보험사에서 보험증권을 발급했어요.
DECLINED: 죄송합니다. 보험사가 청약을 거절해 보장을 받으실 수 없어요.
told:
  policy_number: 증권번호는 {value}입니다.
  reason: "보험사가 밝힌 사유: “{value}”"
  document_url: "서류 보기: {value}"
  payment_url: "보험료 납입: {value}"
ask_a_person: 상담원의 확인이 필요하시면 이곳에 남겨 주세요.
nothing_to_pay: 내실 보험료는 없어요.
nothing_to_cancel: 보험사가 거절한 청약이어서 취소할 보장이 없어요.
policy_number: 증권번호
reason: 사유
time:
  ISSUED: 발급 일시
  DECLINED: 거절 일시
