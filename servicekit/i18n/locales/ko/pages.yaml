name: "{brand.name}"
heading: 보험 상담
language: 언어
tools: 상담 메뉴
skip: 현재 질문으로 건너뛰기
question: 현재 질문
working: 확인하고 있어요
start_again: 새 상담 시작하기

start:
  title: 대화로 간편하게 보험에 가입하세요
  lead: 무엇을 보장받고 싶은지 편하게 말씀해 주세요. 개인정보 없이 보험료부터 알려 드려요.
  ask: 어떤 보험이 필요하세요?
  placeholder: 무엇을, 언제부터 보장받을지 적어 주세요
  go: 보험료 보기
  covers: 아래에서 골라 시작하셔도 돼요
  example: "예: “{example}”"
  market: "{country} 거주자 기준이에요. 통화: {currency}."
  other_market: "{country} 기준으로 보기"
  how: 이렇게 진행돼요
  tell:
    title: 보험료를 확인하세요.
    text: 이름, 이메일, 휴대폰 번호는 필요 없어요.
  verify:
    title: 마음에 들면 본인 확인을 해 주세요.
    text: 휴대폰으로 인증번호를 보내 드려요.
  confirm:
    title: 내용을 확인하고 신청하세요.
    text: 직접 확인하시기 전에는 접수되지 않아요.
  automated: 자동 상담 도우미가 안내해 드려요. 언제든지 상담원 연결을 요청할 수 있어요.

stages:
  IDENTITY: 본인 확인
  PROFILING: 필요한 보장
  RECOMMENDATION: 보험료
  APPLICATION: 가입 신청
  SUBMITTED: 접수 완료
  HANDOFF: 상담원 연결
  DECLINED: 상담 종료
  WITHDRAWN: 상담 종료
  REFERRED: 담당자 심사 중
  CANCELLED: 취소 완료

progress:
  label: 진행 단계
  done: (완료)
  topic: "{topic} ({number}/{count})"

speakers:
  customer: "나:"
  assistant: "상담 도우미:"
  agent: "{brand.name} 상담원"
  system: "알림:"

composer:
  label: 메시지
  placeholder: 메시지를 입력하세요
  send: 보내기
  news: 최신 메시지
  offline: 연결이 끊겨 다시 연결하고 있어요. 입력한 내용은 그대로 있어요.

actions:
  BACK: 이전으로
  PERSON: 상담원 연결
  STOP: 그만하기
  RETRY: 다시 시도
  KEEP: 보험 유지하기

form:
  continue: 다음
  optional: (선택)
  choose: 선택해 주세요
  row: "{number} / {count}"
  date_example: "예: {day}"
  add_row: 추가하기
  remove_row: 삭제
  problem: 입력한 내용을 확인해 주세요
  error: "오류:"

notices:
  moved_on:
    title: 질문이 바뀌었어요
    text: 이전 질문에 대한 답변이라 반영하지 않았어요. 마지막 메시지를 확인하고 다시 답해 주세요.
  too_many:
    title: 시도 횟수가 너무 많아요
    text: 몇 분 뒤에 다시 시도해 주세요.
  session_full:
    title: 대화가 너무 길어져 더 이어갈 수 없어요
    text: 여기서 그만둘 수는 있어요. 계속하려면 새 대화를 시작해 주세요.
  not_sent:
    title: 전송하지 못했어요
    text: 입력한 내용은 그대로 있어요. 잠시 후 다시 시도해 주세요.

identity:
  document: 신분증 정보 입력하기 (선택)

code:
  check: 인증하기
  demo: 데모에서는 실제 문자가 발송되지 않아요.
  inbox: 데모 수신함에서 인증번호 보기(새 탭)

offer:
  best: 추천
  accepted: 선택한 상품
  also_refused: 가입할 수 없는 상품과 그 이유
  ineligible: 가입 불가
  estimate: 본인 확인 전 예상 보험료
  previous: "이전 보험료: {price}"
  cover: 보장 내용
  why: 추천하는 이유
  why_not: 가입이 어려운 이유
  choose: 이 상품 선택하기
  selected: 선택함
  notes: 참고해 주세요
  shared: 모든 플랜 공통
  referred: 담당자 심사를 거친 뒤에 접수돼요.
  choose_named: "{name} 선택하기"
  CHANGE: 조건 바꾸기
  DECLINE: 가입하지 않기

parties:
  others: 다른 사람 추가하기

stop:
  yes: 네, 그만할게요
  no: 아니요, 계속할게요

waiting:
  agent: 상담원이 이곳에서 답해 드려요. 메시지를 더 남기거나, 나중에 다시 와서 확인하셔도 돼요.
  retrying: 자동으로 다시 시도하고 있어요. 기다리시거나 나중에 확인하셔도 돼요.
  joined: 상담원과 대화하고 있어요.
  approval: 담당자의 답변을 기다리고 있어요.
  refresh: 새 답변 확인하기

ending:
  ISSUED: 보험증권이 발급되었어요
  DECLINED: 보험사가 인수하지 않았어요
  pay: 보험사에 보험료 내기
  document: 보험사 문서 보기
  title: 신청이 접수되었어요
  reference: 접수번호
  summary: 청약 요약서 받기(PDF)
  reopen: 보험료 다시 알아보기
  withdraw: 가입 취소하기
  cancelled: 가입이 취소되었어요
  refund: 환급금

transcript:
  title: 전체 대화 내용
  earlier: 이전 메시지 보기
  later: 다음 메시지 보기

link:
  open: 링크 저장
  title: 언제든지 이어서 하세요
  lead: "{day}까지 어느 기기에서든 이 링크로 상담을 이어 갈 수 있어요."
  label: 내 상담 링크
  private: 다른 사람과 공유하지 마세요. 링크가 있으면 누구나 상담 내용을 보고 대신 답할 수 있어요.
  copy: 링크 복사
  copied: 링크를 복사했어요.
  back: 상담으로 돌아가기

trouble:
  retry: 다시 시도하기
  link_expired:
    title: 링크가 만료되었어요
    text: 개인정보 보호를 위해 링크는 일정 기간이 지나거나 새 링크가 발급되면 만료돼요. 이미 접수된 신청에는 영향이 없어요.
  deleted:
    title: 삭제된 상담이에요
    text: 개인정보를 필요 이상으로 보관하지 않기 위해, 한동안 이용하지 않은 상담과 삭제를 요청하신 상담은 삭제하고 있어요. 이미 접수된 신청에는 영향이 없어요.
  no_link:
    title: 상담을 열 수 없어요
    text: 저장했거나 전달받은 링크로 열어 주세요. 링크가 잘리지 않았는지, 브라우저에서 쿠키를 허용했는지도 확인해 주세요.
  not_found:
    title: 페이지를 찾을 수 없어요
    text: 주소를 직접 입력하거나 붙여 넣었다면 빠진 부분이 없는지 확인해 주세요.
  refused:
    title: 요청을 처리하지 못했어요
    text: 바뀐 내용은 없어요. 페이지를 다시 열어 시도해 주세요.
  too_large:
    title: 보내려는 내용이 너무 길어요
    text: 바뀐 내용은 없어요. 내용을 줄여서 다시 시도해 주세요.
  too_many:
    title: 시도 횟수가 너무 많아요
    text: 몇 분 뒤에 다시 시도해 주세요.
  unavailable:
    title: 일시적인 문제가 생겼어요
    text: 지금까지 답하신 내용은 저장되어 있어요. 잠시 후 다시 시도해 주세요.
