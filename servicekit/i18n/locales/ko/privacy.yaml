# For customers.
purged: "개인정보를 필요 이상으로 보관하지 않기 위해 {day}에 이 상담의 대화 내용을 삭제했습니다."
unlock:
  title: 본인 확인이 필요해요
  ask: 이 상담에는 개인정보가 담겨 있어요. 알려 주신 휴대폰 번호로 인증번호를 보내 드릴게요.
  send: 인증번호 받기
  sent: 알려 주신 휴대폰 번호로 인증번호를 보냈어요.
  again: 다시 받기
  wrong: 인증번호가 틀렸거나 만료되었어요. 가장 최근에 받은 6자리 숫자를 입력해 주세요.
  no_more_codes: 오늘은 인증번호를 더 보낼 수 없어요. 방금 받은 번호를 입력하시거나, 내일 다시 시도하시거나, 새 상담을 시작해 주세요.
  no_codes_now: 지금은 인증번호를 보낼 수 없어요. 방금 받은 번호를 입력하시거나 30분 뒤에 다시 시도해 주세요.
  no_more_tries: 인증번호를 너무 많이 틀렸어요. 내일 다시 시도하시거나 새 상담을 시작해 주세요.
  undeliverable: 알려 주신 번호로 문자를 보낼 수 없어 이 링크를 열 수 없어요. 새 상담을 시작해 주세요.

# For staff.
title: 개인정보
lead: 개인정보 열람이나 삭제를 요청한 사람을 찾습니다. 먼저 요청자가 본인인지 확인하세요.
search: 이름, 이메일 또는 전화번호
found: 검색 결과
nobody: 일치하는 사람이 없습니다.
nameless: 입력한 정보 없음
session: "상담 #{id}"
erased_customer: "삭제된 고객 #{id}"
open: 개인정보 내보내기·삭제
requests: 요청 내역
no_requests: 아직 내보내기나 삭제 요청이 없습니다.
request: 요청
status: 상태
asked: 요청 일시
asked_by: 요청한 직원
kinds:
  EXPORT: 내보내기
  ERASURE: 삭제
statuses:
  RUNNING: 진행 중
  COMPLETED: 완료
history:
  title: 다른 상담
  why: 같은 휴대폰 또는 신분증으로 본인 확인을 했고, 이름과 생년월일이 같습니다.
person:
  lead: 내보내기와 삭제는 아래 기록 모두에 적용됩니다.
  records: 이 사람의 기록
  record: 기록
  listed: 잠재 고객 명단
  verified: 본인 확인됨
  unverified: 미인증
  others: 이 중에 같은 사람이 있나요?
  others_hint: 이메일이나 전화번호는 같지만 이름 또는 생년월일이 다르거나, 같은 사람임이 인증되지 않았습니다. 다른 사람의 정보도 입력할 수 있으니 먼저 확인하세요. 선택한 기록만 포함됩니다.
named:
  open: 다른 사람의 청약에만 기재된 사람
  title: 다른 사람의 청약에 기재된 사람
  lead: 피보험자, 보험료 납입자, 운전자는 이름과 생년월일이 모두 일치해야 찾을 수 있습니다.
export:
  text: 보관 중인 모든 정보를 zip 파일로 만듭니다. 7일 동안 내려받을 수 있습니다.
  only_to: "{email} 주소로만 보내세요. 이름과 이 주소가 같은 기록은 누가 입력했든 모두 포함됩니다."
  button: 개인정보 내보내기
erase:
  text: 인적 사항, 상담 내용, 견적, 잠재 고객 정보를 삭제하고, 진행 중인 상담과 발송 대기 메시지도 없앱니다. 판매 기록은 법정 기간 동안 보관합니다. 보험계약은 해지되지 않으며, 이후에는 이곳에서 철회할 수 없습니다.
  named: 이 사람이 기재된 청약을 찾아 보여 줍니다. 체결된 건은 법정 기간 동안 보관하고, 나머지는 상담 내용이 삭제될 때 함께 삭제합니다.
  opt_out: 앞으로 광고성 정보를 보내지 않음
  opt_out_hint: 선택하지 않으면 이후 잠재 고객 명단으로 다시 등록될 수 있습니다. 기존 수신 거부는 항상 유지됩니다.
  sure: 요청자가 본인임을 확인했으며, 되돌릴 수 없음을 알고 있습니다
  button: 개인정보 삭제
  admins: 삭제는 관리자만 할 수 있습니다.
errors:
  sure: 삭제하려면 이 항목을 선택하세요.
  full_name: 성명을 입력하세요.
  date_of_birth: 생년월일을 1992-06-15 형식으로 입력하세요.
receipt:
  EXPORT:
    RUNNING: 내보내는 중
    COMPLETED: 내보내기 완료
  ERASURE:
    RUNNING: 삭제하는 중
    COMPLETED: 삭제 확인서
  running: 이 페이지를 떠나도 계속 진행되며, 중단된 서비스가 있으면 복구될 때까지 기다립니다.
  refresh: 다시 확인
  download: zip 파일 내려받기
  download_until: 내려받기 기한
  completed: 완료 일시
  check: 전달하기 전에 내용을 확인하세요. 직원 메모와 이 사람이 기재한 다른 사람의 정보가 들어 있습니다.
  erased: 삭제한 항목
  retained: 보관하는 항목
  until: "{day}에 삭제됩니다."
  beyond: 백업과, 계약 시스템 등 외부로 이미 전송된 정보에는 적용되지 않습니다.
erased:
  parties: 고객 정보
  conversations: 상담
  cases: 청약 건
  leads: 잠재 고객
  messages: 광고성 메시지
  exports: 이전 내보내기
retained:
  SALE_FILE:
    name: 판매 기록
    why: 법령에 따라 가입 증빙을 보관해야 합니다.
  OTHERS_SALE:
    name: 다른 사람의 가입 건
    why: 이 사람이 기재되어 있으며, 법령에 따라 증빙을 보관해야 합니다.
  OTHERS_SESSION:
    name: 다른 사람의 상담
    why: 이 사람이 기재되어 있습니다. 가입으로 이어지지 않으면 보관 기간 동안 활동이 없을 때 삭제됩니다.
  OPT_OUT:
    name: 수신 거부
    why: 광고성 정보를 다시 보내지 않도록 연락처의 해시값만 남깁니다.
  AUDIT_TRAIL:
    name: 감사 기록과 상담 결과
    why: 누가 언제 무엇을 했는지와 상담 결과입니다. ID만 있고 인적 사항은 없습니다.
refusals:
  OWN_RECORDS: 이름과 생년월일이 같은 고객의 기록이 있습니다. 개인정보 화면에서 그 고객을 검색해 처리하면, 이름이 올라간 다른 신청도 함께 처리됩니다.
  EXPORT_NOT_READY: 아직 내보내기가 끝나지 않았습니다.
  EXPORT_GONE: 7일이 지났거나 개인정보가 삭제되어 이 파일도 삭제되었습니다.
  SESSION_DELETED: 삭제된 상담이어서 더 이상 작업할 수 없습니다.
