# What a prompt needs, said after a message that could not be used.
with_example: "계속하려면 ‘{label}’ 항목이 필요해요. “{example}”처럼 적어 주세요."
without_example: "계속하려면 ‘{label}’ 항목이 필요해요. 입력란에 적으시거나 상담원을 요청하셔도 돼요."
such_as: "{question} “{example}”처럼 적어 주세요."
yes_or_no: 계속하려면 “네” 또는 “아니요”로 답해 주세요.
waits:
  IDENTITY_INFO: 입력란에 적으시거나 상담원을 요청하셔도 돼요.
  OTP_CODE: 계속하려면 인증번호 여섯 자리가 필요해요.
  NEEDS: 계속하려면 어떤 보험을 찾으시는지 알아야 해요. 말씀해 주시거나 아래에서 골라 주세요.
  CHANGE: 어떤 내용을 어떻게 바꿀지 알려 주세요. 바꿀 내용이 없으면 없다고 말씀해 주세요.
  DECISION: 상품을 고르시거나, 바꿀 내용을 알려 주시거나, 보장 내용을 물어보셔도 돼요.
  PARTIES: 함께 가입하는 분마다 이름과 생년월일이 필요해요. “김하나 1990년 5월 14일”처럼 적어 주세요.
  ANSWERS: 어떤 답변을 바꿀지 알려 주세요. 바꿀 내용이 없으면 없다고 말씀해 주세요.
  CONFIRM: 청약을 확정하시거나, 바꿀 내용을 알려 주시거나, 보장 내용을 물어보셔도 돼요.
  CONFIRM_STOP: 계속하려면 “네” 또는 “아니요”로 답해 주세요.
  APPROVAL: 기다리시는 동안 보장 내용을 물어보시거나, 내용을 고치시거나, 그만두실 수 있어요.
  AGENT: 상담원이 여기에서 답변드릴 거예요.
  WITHDRAWAL: 계속하려면 “네” 또는 “아니요”로 답해 주세요.

# By sense, for a field whose product gives no example.
examples:
  person_name: 김하나
  email: hana@example.com
  address: 12 Elm St, Boston, MA 02134
  destinations: 일본

# Replies to tap.
replies:
  affirm: 네
  deny: 아니요
  agree: 네, 동의합니다
  confirm: 네, 확인했습니다
  no_change: 바꿀 내용이 없어요
