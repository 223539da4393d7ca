title: 메시지
status: 상태
none: 해당하는 메시지가 없습니다. 접수 안내와 매니저가 승인한 초안이 여기에 표시됩니다.
dead:
  other: 발송에 실패한 메시지 {count}건을 확인해 주세요.
awaits_turn: 앞선 메시지가 발송되기를 기다립니다
from: 보내는 사람
to: 받는 사람
subject: 제목
body: 본문
delivery: 발송 내역
due: 다음 시도
attempts: 시도 횟수
provider_code: 발송 업체 코드
replies: 받은 답장
no_text: (글 없음)
resend: 다시 보내기
resent: 다시 대기열에 넣었습니다. 후속 메시지는 보내기 전에 수신 동의와 야간 제한을 확인합니다.
dismiss: 발송 포기하기
dismissed: 발송을 포기했습니다. 이 메시지와 뒤따르는 후속 메일은 보내지 않습니다.
managers_only: 매니저나 관리자만 다시 보낼 수 있습니다.
open:
  session: 상담 보기
  lead: 잠재 고객 보기
  run: 실행 보기
  approval: 승인 내역 보기
notices:
  SUBMITTED: 가입 접수 안내
  CANCELLED: 취소 안내
  ISSUED: 증권 발급 안내
  DECLINED: 인수 거절 안내
  ANSWERED: 담당자 답변 알림
advice:
  UNAVAILABLE: 모든 시도가 실패해 전달되지 않았습니다. 다시 보내도 중복되지 않습니다.
  REFUSED: 발송 업체가 받지 않았습니다. 코드로 원인을 확인한 뒤 다시 보내 주세요.
  IN_DOUBT: 발송 업체가 접수했는지 확인하지 못했습니다. 다시 보내면 두 번 전달될 수 있으니 업체의 발송 기록을 먼저 확인해 주세요.
  NOT_CONFIGURED: 운영 담당자에게 이 채널의 설정을 요청한 뒤 다시 보내 주세요.
  NO_TEMPLATE: 템플릿을 설정한 뒤, 또는 고객이 메시지를 보낸 지 24시간 안에 보낼 수 있습니다.
  TEMPLATE_BLOCKED: 고객이 먼저 메시지를 보내지 않으면 WhatsApp으로 보낼 수 없습니다. 이메일을 이용해 주세요.
  TOO_LONG: 고객이 메시지를 보낸 지 24시간 안에는 보낼 수 있습니다. 아니면 새로 실행해 더 짧은 문구를 승인해 주세요.
hindrances:
  SUBMITTED: 잠재 고객으로 등록된 뒤 가입했으므로 후속 메시지를 보내지 않습니다.
  OPTED_OUT: 수신을 거부했으므로 보내지 않습니다.
  NO_CONSENT: 수신에 동의하지 않았으므로 보내지 않습니다.
  NO_ADDRESS: 연락처가 없어 보내지 않습니다.
  BOUNCED: 이 주소로 보낸 메시지가 반송되어 더 보내지 않습니다.
  OTHER_SEQUENCE: 같은 사람이 다른 잠재 고객으로도 등록되어 그쪽 메시지를 받고 있거나 최근에 받았습니다. 중복으로 보내지 않습니다.
  ALREADY_SENT: 똑같은 내용을 이미 보냈으므로, 문구를 고치지 않으면 보내지 않습니다.
run:
  title: 이 실행의 메시지
  dead: 발송 실패
  dead_hint: 이 실행의 메시지가 발송되지 않았습니다. 메시지를 열어 원인을 확인하고 다시 보내 주세요.
refusals:
  NOT_A_DEAD_LETTER: 이제 발송 실패 상태가 아니어서 바뀐 것이 없습니다.
draft:
  heading:
    EMAIL: "{name} 님께 보내는 이메일"
    WHATSAPP: "{name} 님께 보내는 WhatsApp"
    SMS: "{name} 님께 보내는 문자"
  round: "{round}차 초안"
  newer: 더 새로운 초안이 있습니다.
  asked: "이전 초안에 대한 요청: {note}"
  superseded: 결정하기 전에 새 초안으로 대체되었습니다.
  bound: "승인한 문구 그대로만 발송됩니다. 해시 앞부분:"
  decisions:
    APPROVE: 승인하고 보내기
    REQUEST_CHANGES: 새 초안 요청
    REJECT: 반려하고 보내지 않기
  note: 메모
  note_hint: 새 초안을 요청할 때는 고칠 점을 적어 주세요. 고객에게는 보이지 않습니다.
  without_link: 링크 없이 보내기
  edit: 직접 고쳐서 승인
  to_edit: 문구 직접 고치기
  while_editing: 초안을 고치는 중입니다. 편집 칸에서 승인하거나, 편집 칸을 닫고 원래 초안에 대해 결정해 주세요.
  edit_hint: "{{link}} 자리에는 고객 전용 링크가 들어갑니다. 보내는 사람 정보, 수신거부 방법, 광고 표시는 자동으로 붙습니다."
  after_days: 앞선 메일을 보낸 뒤 기다릴 일수
  drop: 이 메일은 보내지 않기
  approve_edited: 고친 내용으로 승인하고 보내기
  errors:
    without_link: "수정하면서 메시지에서 링크가 빠져, 고객이 그 메시지로는 견적을 열 수 없습니다. 다시 넣거나, 이 항목을 선택하고 다시 승인해 주세요."
    decision: 하나를 선택해 주세요.
    note: 고칠 점을 2,000자 이내로 적어 주세요.
    subject: 링크나 중괄호 없이 200자 이내로 적어 주세요.
    body: 10,000자 이내로 적어 주세요. 중괄호는 링크 자리에만 쓸 수 있습니다.
    whatsapp_text: 700자 이내로 적어 주세요. 중괄호는 링크 자리에만 쓸 수 있습니다.
    after_days: 1부터 90까지의 정수를 입력해 주세요.
  done:
    APPROVE: 승인했습니다. 수신 동의와 야간 제한을 확인한 뒤 발송합니다.
    REQUEST_CHANGES: 수정을 요청했습니다. 곧 새 초안이 여기에 표시됩니다.
    REJECT: 반려했습니다. 이 초안은 발송하지 않습니다.
reports:
  title: 보고서
  heading: "보고서: {name}"
  none: 아직 보고서가 없습니다. 후속 관리 실행이 끝날 때마다 하나씩 만들어집니다.
  download: PDF 내려받기
