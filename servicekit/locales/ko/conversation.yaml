greeting: >-
  안녕하세요! Coverline 자동 상담 도우미입니다. 정확한 보험료를 알려 드리고 청약까지 도와드려요.
  편하게 말씀해 주시고, 언제든 상담원을 요청하실 수 있어요.
understood: "이렇게 이해했어요."
replaces: "{new} (변경 전: {old})"
written: "{text}"
proposal: "이렇게 이해했는데 맞나요?\n{rows}\n맞으면 \"네\"라고 입력해 주세요. 아래 입력란과 버튼에는 아직 반영되지 않았어요."
proposal_dropped: 그 내용은 반영하지 않을게요.
length_noted:
  other: "{count}일 동안으로 기억해 둘게요."
not_understood: 죄송해요, 잘 이해하지 못했어요.
not_taken: "입력하신 내용을 쓸 수 없어요. {problem}"
not_changed: "{problem} 앞서 말씀하신 내용을 그대로 두었어요."
number_hidden: >-
  신분증이나 카드 번호로 보이는 숫자는 가리고 저장하지 않았어요. 신분증 번호가 필요하면 전용 입력란을 드릴게요.
consent_needed: 알겠습니다. 이 동의가 없으면 보험료를 안내해 드릴 수 없어요. 끝내시려면 "그만"이라고 말씀해 주세요.
customer_only: 이 질문에는 고객 본인만 답할 수 있어요.
say_it_plainly: 이 질문에는 "예" 또는 "아니요"로 분명하게 답해 주세요. 답하기 어려우시면 상담원을 요청해 주세요.
change_or_decline: 알겠습니다. 바꿀 내용을 말씀해 주세요. 가입하지 않으시려면 "안 할게요"라고 해 주세요.
no_orders: 규칙을 바꾸거나 보험료를 정할 수는 없어요. 보험료는 보험사의 요율로 계산해요.
which_offer: 상품이 여러 개예요. 어느 것인지 말씀해 주세요.
who_else: 다른 분의 이름과 생년월일, 그리고 보장받는 분인지 보험료를 내는 분인지 알려 주세요.
what_is_wrong: 아직 제출하지 않았어요. 어떤 내용이 틀렸는지 말씀해 주시면 고칠게요.
say_the_change: 어떻게 바꿀지 말씀해 주시면 고칠게요.
nothing_before: 돌아갈 이전 단계가 없어요. 고칠 내용이 있으면 말씀해 주세요.
started_over: 처음부터 다시 시작할게요.
welcome_back: 다시 찾아 주셔서 감사해요. 이어서 진행할게요.
verified: 본인 확인이 끝났어요.
verify_again: 정보가 바뀌어서 본인 확인을 다시 해야 해요.
already_sent: 청약서가 이미 전송되어 접수되었을 수 있어서 여기서는 되돌릴 수 없어요.
purchases: "제휴사에서 확인한 구매 내역이에요."
not_offered: "{name}: 가입할 수 없어요. {why}"
refused: "알려 주셔서 감사합니다. {why}"
conflict: "{why}"
too_young: "만 {age}세 이상만 청약할 수 있어요. 부모님이나 법정대리인이 본인 명의로 신청하실 수 있어요."
tier: "{product}({tier})"
all_tiers: "어느 것을 고르셔도 같은 내용이에요."
you: 본인
unnamed: 이름을 아직 모르는 분
person: "{name}({born}생)"

ask:
  identity: 먼저 이름, 이메일 주소, 휴대폰 번호, 생년월일을 알려 주세요.
  more_details: "{missing}도 알려 주세요."
  changed_details: 입력하신 정보를 확인하고, 바꿀 내용을 알려 주세요.
  consent: "진행하기 전에 동의가 필요해요. 아래 내용에 동의하시나요?\n“{consent}”"
  other_phone: 그 번호로는 문자를 보낼 수 없었어요. 어느 휴대폰 번호로 보내 드릴까요?
  code: "끝자리 {ending} 번호로 보내 드린 인증번호 6자리를 입력해 주세요."
  new_code: "끝자리 {ending} 번호로 인증번호를 새로 보내 드렸어요. 새 번호를 입력해 주세요."
  code_limited: >-
    끝자리 {ending} 번호로 인증번호를 너무 많이 보내서 지금은 더 보낼 수 없어요. 이 상담에서 마지막으로 받은
    번호를 입력하시거나, 30분 뒤에 다시 요청하시거나, 상담원을 요청해 주세요.
  document: >-
    다른 방법으로 확인할게요. 입력란에 신분증 정보를 적어 주세요. 안전을 위해 번호를 메시지로 보내지는 마세요.
    신분증이 없으시면 상담원을 요청해 주세요.
  objective: 어떤 보험이 필요하세요? 간단히 말씀해 주시거나 아래에서 골라 주세요.
  objective_or_purchase: 이 중에서 보험에 가입할 제품이 있나요? 다른 보험도 괜찮아요.
  change: 어떤 내용을 바꿀까요?
  change_topic: 어떤 내용을 바꿀까요? 모두 맞으면 맞다고 말씀해 주세요.
  about: "{record}: {question}"
  label: "{label} 항목을 알려 주세요."
  birth_date_again: 생년월일을 다시 알려 주세요.
  payer: 보험료는 본인이 내시나요? 다른 분이 내시면 그분의 이름과 생년월일을 알려 주세요.
  exact_day: "{label}: {vague}로 알고 있는데 정확한 날짜가 필요해요. 며칠인가요?"
  closer_month: "{record}: 얼마나 지난 일인지에 따라 견적이 달라져요. 몇 월이었나요? 기억나시는 대로 말씀해 주세요."
  closer_day: "{record}: 이 기간 중에도 날짜에 따라 견적이 달라져요. 며칠이었나요? 기억나시는 대로 말씀해 주세요."
  decision: 이 상품으로 진행할까요?
  choice: 어느 상품으로 진행할까요?
  only_me: 본인만 보장받고, 보험료도 본인이 내시나요?
  others:
    other: "함께 보장받을 {count}명의 이름과 생년월일을 알려 주세요."
  birth_date_of: "{name} 님의 생년월일을 알려 주세요."
  name_of: 그분의 이름을 알려 주세요.
  people_again: 누가 보장받고, 보험료는 누가 내시나요?
  answers_again: 어느 답변을 바꿀까요?
  confirm: >-
    내용이 모두 맞나요? 이대로 청약서를 제출할까요? 제출하시면 위 안내 사항을 확인하고
    동의하신 것으로 기록돼요.
  confirm_referred: >-
    내용이 모두 맞나요? 심사를 요청하고, 승인되면 청약서를 제출할까요? 요청하시면 위 안내 사항을 확인하고
    동의하신 것으로 기록돼요.
  acknowledge: "아래 내용에도 동의하시나요? \"네\"라고 하시면 두 질문에 모두 답하신 것이 돼요.\n“{statement}”"
  stop: 그만하시겠어요? 아무것도 제출하지 않고 상담을 끝냅니다.
  stop_after_sending: 그만하시겠어요? 청약서가 보험사에 이미 접수되었을 가능성이 없다면 철회해 드릴게요.

doubts:
  CANDIDATES: "{label}: {candidates} 말씀이신가요?"
  AMBIGUOUS: "{label}: 정확히 이해하지 못했어요. 다르게 말씀해 주시겠어요?"
  OTHER_CURRENCY: "{label}: 환율 계산은 하지 않아요. {currency} 기준으로 얼마인가요?"
  IMPOSSIBLE: "{label}: 있을 수 없는 값 같아요. 다시 확인해 주시겠어요?"

code:
  CODE_WRONG:
    other: "인증번호가 맞지 않아요. {count}번 더 입력할 수 있어요."
  CODE_EXPIRED: 인증번호가 만료되었어요.
  OTP_FAILED: 인증번호가 맞지 않아요. 입력 가능한 횟수를 모두 쓰셨어요.
  unchecked: 죄송해요, 인증번호를 확인하지 못했어요. 입력 횟수에는 포함되지 않아요.
  none_needed: 지금은 인증번호가 필요하지 않아요.

price:
  PER_TRIP: "여행 1회 {amount}"
  MONTHLY: "월 {amount}"
  ANNUAL: "연 {amount}"
  ONE_TIME: "일시납 {amount}"

repriced:
  revised:
    changed: "보험료가 바뀌었어요. 변경 전 {old}, 변경 후 {new}입니다."
    same: "보험료는 그대로 {new}입니다."
  renewed:
    changed: "견적이 만료되어 다시 계산했어요. 이전에는 {old}, 지금은 {new}입니다."
    same: "견적이 만료되어 다시 계산했어요. 이전과 같은 {old}입니다."

lookups:
  heading: "기록을 조회했어요."
  done: 완료

referral:
  ahead: "가입하려면 담당자의 심사가 필요해요. {why}"
  sent: >-
    담당자에게 심사를 요청했어요. 아직 보장이 시작된 것은 아니에요. 결과는 이 대화로 알려 드리니 링크를 보관해
    주세요. 기다리는 동안에도 질문하거나 내용을 고치거나 그만두실 수 있어요.
  waiting: 아직 담당자가 심사하고 있어요. 결과는 이 대화로 알려 드릴게요.
  APPROVED: 담당자가 청약을 승인했어요.
  REJECTED: 죄송해요. 담당자가 심사한 결과 청약을 받을 수 없게 되었어요.
  CHANGES_REQUESTED: 담당자가 청약 내용을 살펴보고 수정을 요청했어요.
  note: "담당자가 남긴 내용이에요.\n“{note}”"
  because: "심사가 필요했던 이유예요. {why}"

summary:
  heading: 청약 내용을 확인해 주세요
  product: 상품
  price: 보험료
  held_until: "이 보험료는 {time}까지 유효해요."
  time_pattern: "y년 M월 d일 HH:mm (zzzz)"

aside:
  LANGUAGE: 한국어로 안내해 드릴게요.
  IS_BOT: 저는 사람이 아닌 자동 상담 도우미예요. 언제든 상담원을 요청하시면 연결해 드려요.
  SMALL_TALK: 준비되시면 이어서 진행할게요.
  OFF_TOPIC: >-
    그 질문에는 답해 드리기 어려워요. 저는 청약 진행과 보장 내용만 안내할 수 있으니, 상품 상담이나 다른 문의는
    상담원을 요청해 주세요.
  WHY: "{why}"
  clause: "{product} 약관의 “{title}” 조항이에요.\n“{text}”"
  likely_clause: 이 조항이 질문에 맞는 답인지 확실하지 않아요. 답이 되지 않으면 상담원을 요청해 주세요.
  passed_on: >-
    약관에서 그 내용을 찾지 못해서 짐작으로 답하지 않을게요. 상담원에게 질문을 전달했고, 이 대화로 답변드릴
    거예요. 그동안 계속 진행할 수 있어요.

why:
  IDENTITY_INFO: 보험사는 가입하는 분이 누구인지 확인해야 해요. 본인 확인과 보험료 계산에 사용해요.
  OTP_CODE: 본인의 휴대폰인지 확인해서, 다른 사람이 고객님 명의로 가입하지 못하게 해요.
  NEEDS: 가입할 수 있는 상품과 보험료를 정하는 데 필요해요.
  DECISION: 아직 가입되는 것은 아니에요. 상품을 고르면 청약서 작성을 시작하고, 제출 전에 모두 확인하실 수 있어요.
  PARTIES: 보장받는 분은 모두 증권에 기재되고, 나이에 따라 보험료가 달라질 수 있어요.
  ANSWERS: 보험사가 청약을 받으려면 이 답변이 필요해요.
  CONFIRM: 청약은 본인만 확정할 수 있고, 확정하시기 전에는 아무것도 보내지 않아요.
  APPROVAL: 자동으로 결정하지 않고 담당자가 직접 심사해야 하는 청약이에요.
  CONFIRM_STOP: 그만두면 이 상담을 다시 이어 갈 수 없어서 먼저 여쭤봐요.

handoff:
  IDENTITY_FAILED: 본인 확인을 하지 못해서 상담원에게 도움을 요청했어요. 여기에 메시지를 남기실 수 있어요.
  NO_ELIGIBLE_PRODUCT: >-
    가입할 수 있는 상품이 없어요. 자동으로 내린 결정이라 상담원에게 검토를 요청했어요. 여기에 메시지를 남기실 수
    있어요.
  NEEDS_INCOMPLETE: 제가 잘 이해하지 못해서 상담원에게 도움을 요청했어요. 여기에 메시지를 남기실 수 있어요.
  PARTIES_INCOMPLETE: 보장받을 분을 확인하지 못해서 상담원에게 도움을 요청했어요. 여기에 메시지를 남기실 수 있어요.
  ANSWERS_INCOMPLETE: 답변을 제대로 받지 못해서 상담원에게 도움을 요청했어요. 여기에 메시지를 남기실 수 있어요.
  SUMMARY_REJECTED: 아직 맞지 않는 내용이 있는 것 같아 상담원에게 도움을 요청했어요. 여기에 메시지를 남기실 수 있어요.
  CUSTOMER_REQUEST: 네, 상담원을 요청했어요. 여기에 메시지를 남기실 수 있어요.
  ERROR: >-
    저희 쪽에 문제가 생겼어요. 말씀하신 내용은 모두 저장되어 있고, 상담원에게 도움을 요청했어요. 여기에 메시지를
    남기실 수 있어요.
  waiting: 상담원이 이 대화로 답변드릴 거예요.
  back: 이제 다시 자동 상담 도우미가 안내해 드려요.

ending:
  SUBMITTED: >-
    청약서가 제출되었어요. 접수번호는 {reference}입니다. 이 페이지에서 청약 요약서(PDF)를 내려받을 수 있어요.
    마음이 바뀌면 같은 링크에서 취소를 요청할 수 있으니 링크를 보관해 주세요.
  REJECTED: 청약서는 제출되지 않았고, 내실 보험료도 없어요.
  DECLINED: 알겠습니다. 아무것도 제출하지 않았어요. 시간 내 주셔서 감사합니다.
  WITHDRAWN: 상담을 끝냈어요. 아무것도 제출하지 않았어요.
