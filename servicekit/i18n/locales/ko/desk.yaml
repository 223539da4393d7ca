joined: 상담원이 대화에 참여했습니다.
passed_on: 상담원이 이곳에서 답변드리겠습니다.
retries_paused: 상담원이 이 메시지를 확인할 때까지 멈춰 둘게요. 앞서 말씀하신 내용 그대로 진행하시려면 '다시 시도'를 눌러 주세요.
went_wrong: 죄송합니다. 저희 쪽에 문제가 생겼어요.
in_queue: 상담원 연결을 기다리고 있어요. 상담원이 이 메시지를 확인하고 여기로 답변드릴 거예요.

orders:
  price_first: 보험료 먼저
  identity_first: 본인 확인 먼저

brief:
  stuck: 어시스턴트가 계속 응답에 실패해 고객이 기다리고 있습니다. 재시도는 계속되며, 원인은 로그에서 확인할 수 있습니다.
  handoff:
    IDENTITY_FAILED: 인증번호와 신분증 확인에 모두 실패했습니다. 다른 방법으로 본인을 확인하거나 다시 시도하게 해 주세요.
    NO_ELIGIBLE_PRODUCT: 인수 기준상 가입할 수 있는 상품이 없습니다. 고객에게는 상담원이 검토한다고 안내했습니다.
    NEEDS_INCOMPLETE: 보장 대상에 관해 세 번 연속 새로운 답을 받지 못했습니다.
    PARTIES_INCOMPLETE: 피보험자에 관해 세 번 연속 새로운 답을 받지 못했습니다.
    ANSWERS_INCOMPLETE: 청약 질문에 세 번 연속 답을 받지 못했습니다.
    SUMMARY_REJECTED: 고객이 신청 내용이 틀렸다고 세 번 답했습니다.
    CUSTOMER_REQUEST: 고객이 상담원 연결을 요청했습니다.
    ERROR: "{node} 단계에서 오류({error})가 났습니다. 입력 내용은 보존되어 있으며, 계속하면 이 단계를 다시 실행합니다."
  cancellation_failed: 고객의 청약 철회를 처리하지 못했습니다. 요청 내용은 그대로 남아 있습니다.
  retrying: 자동으로 다시 시도하고 있습니다. 상담을 인수하면 재시도가 멈춥니다.
  question: 자동 상담으로 답할 수 없는 문의가 있습니다.
  erased: 이 고객의 개인정보는 삭제되었습니다. 상담 결과와 판매 기록만 남아 있습니다.
  unverified: 아직 본인 확인 전입니다.
  verified:
    OTP: "{name} 님은 문자 인증번호로 본인 확인을 마쳤습니다."
    PARTNER: "{name} 님은 제휴사 정보로 본인 확인을 마쳤습니다."
    DOCUMENT: "{name} 님은 신분증으로 본인 확인을 마쳤습니다."
    AGENT: "{name} 님은 상담원이 본인을 확인했습니다."
  offered: "제안한 상품: {name}, {price}"
  accepted: "선택한 상품: {name}, {price}"
  refused: "가입 불가: {name}. {why}"
  submitted: "신청이 접수되었습니다. 접수 번호: {reference}"
