name: Coverline 콘솔
skip: 본문으로 건너뛰기
nothing: 아직 항목이 없습니다.
problem: 문제가 있습니다
copy: 복사
copied: 복사됨
offline: 연결이 끊겨 다시 연결하고 있습니다. 입력한 내용은 그대로 있습니다.

sections:
  label: 콘솔
  menu: 메뉴
  inbox: 상담함
  approvals: 승인
  follow_up: 후속 관리
  leads: 잠재 고객
  runs: 실행 내역
  messages: 메시지
  reports: 보고서
  dashboard: 대시보드
  catalog: 상품
  models: 모델
  staff: 직원
  setup: 판매 설정
  brand: 브랜드
  partners: 제휴사
  api: API
  api_keys: API 키
  webhooks: 웹훅
  people: 개인정보
  audit: 감사 기록

account:
  label: 언어 및 계정
  open: 내 계정
  sign_out: 로그아웃

roles:
  ADMIN: 관리자
  MANAGER: 매니저
  AGENT: 상담원
  VIEWER: 열람자
  PARTNER: 제휴사
  CARRIER: 보험사

filters:
  apply: 적용
  any: 전체

pager:
  label: 페이지
  first: 첫 페이지
  next: 다음 페이지

refusals:
  UNAVAILABLE: 서비스가 응답하지 않습니다. 입력한 내용은 그대로 있으니 잠시 후 다시 시도하세요.
  CLAIMED: 다른 직원이 맡고 있는 상담이어서 변경하지 않았습니다.
  NOT_CLAIMED: 지금은 내가 맡은 상담이 아닙니다. 계속하려면 다시 맡으세요.
  STALE_PROMPT: 대화가 이미 다음으로 넘어가 답변을 반영하지 않았습니다. 최근 메시지를 확인하세요.
  STALE_DRAFT: 초안이 이미 전송되었거나 바뀌어 보내지 않았습니다. 수정한 내용은 그대로 있습니다.
  NOT_SUBMITTED: 청약이 완료된 건만 철회할 수 있습니다.
  WITHDRAWAL_UNDER_WAY: 이미 철회가 진행 중입니다. 상담 화면에서 진행 상황을 확인하세요.
  CUSTOMER_ONLY: 고객만 답할 수 있는 항목입니다.
  NOT_STUCK: 상담이 이미 다음으로 진행되어 변경하지 않았습니다.
  NOTHING_TO_SETTLE: 고객이 확정한 내용 중 전송을 기다리는 것이 없습니다.
  SUBMISSION_IN_DOUBT: 보험사에 청약이 접수되었을 수 있습니다. 매니저가 먼저 확인해야 합니다.
  CANCELLATION_IN_DOUBT: 보험사에 철회가 접수되었을 수 있습니다. 매니저가 먼저 확인해야 합니다.
  TURN_RUNNING: 어시스턴트가 아직 처리하고 있습니다. 잠시 후 다시 시도하세요.
  REQUEST_ID_REUSED: 이미 한 번 전송된 양식입니다. 바뀐 내용을 확인한 뒤 필요하면 다시 보내세요.

trouble:
  inbox: 상담함으로 이동
  denied:
    title: 권한이 없습니다
    text: 변경된 내용은 없습니다. 업무에 필요하면 관리자에게 요청하세요.
  forged:
    title: 양식이 만료되었습니다
    text: 변경된 내용은 없습니다. 이전 페이지를 새로 고친 뒤 다시 시도하세요.
  not_found:
    title: 페이지를 찾을 수 없습니다
    text: 주소를 직접 입력하거나 붙여 넣었다면 빠진 부분이 없는지 확인하세요.
  too_large:
    title: 보내려는 내용이 너무 큽니다
    text: 변경된 내용은 없습니다. 크기를 줄여서 다시 보내세요. 잠재 고객 파일은 50MB까지, 상품 파일은 모두 합쳐 600kB까지 올릴 수 있습니다.
  too_many:
    title: 시도 횟수가 너무 많습니다
    text: 몇 분 뒤에 다시 시도하세요.
  refused:
    title: 요청을 처리할 수 없습니다
    text: 변경된 내용은 없습니다.
  unavailable:
    title: 서비스가 응답하지 않습니다
    text: 이미 저장된 작업은 안전합니다. 잠시 후 다시 시도하세요.

inboxes:
  ALL: 전체
  WAITING: 대기
  MINE: 내 상담
  CLAIMED: 상담 중

statuses:
  ACTIVE: 진행 중
  HANDOFF: 상담원 연결
  SUBMITTED: 청약 완료
  DECLINED: 가입 안 함
  WITHDRAWN: 중단
  EXPIRED: 만료
  CANCELLED: 청약 철회

stages:
  IDENTITY: 본인 확인
  PROFILING: 정보 입력
  RECOMMENDATION: 상품 추천
  APPLICATION: 청약서 작성
  REFERRED: 승인 대기
  SUBMITTED: 청약 완료
  HANDOFF: 상담원 연결
  DECLINED: 가입 안 함
  WITHDRAWN: 중단
  EXPIRED: 만료
  CANCELLED: 청약 철회

waits:
  IDENTITY_INFO: 고객 정보 입력
  OTP_CODE: 인증번호 입력
  NEEDS: 보장 대상 입력
  DECISION: 상품 선택
  PARTIES: 피보험자 입력
  ANSWERS: 청약 질문 답변
  CONFIRM: 고객의 최종 확인
  CONFIRM_STOP: 중단 여부 확인
  AGENT: 상담원 처리
  APPROVAL: 매니저 승인
  WITHDRAWAL: 철회 여부 확인

reasons:
  IDENTITY_FAILED: 본인 확인 실패
  NO_ELIGIBLE_PRODUCT: 가입 가능 상품 없음
  NEEDS_INCOMPLETE: 정보 입력 미완료
  PARTIES_INCOMPLETE: 피보험자 입력 미완료
  ANSWERS_INCOMPLETE: 질문 답변 미완료
  SUMMARY_REJECTED: 청약 내용 거부
  CUSTOMER_REQUEST: 상담원 요청
  ERROR: 시스템 오류

speakers:
  customer: 고객
  assistant: 어시스턴트
  agent: 상담원
  system: 안내

queue:
  parts: 상담함 구분
  choose: 상담을 선택하면 내용을 보거나 직접 맡을 수 있습니다.
  search: 검색
  search_label: 이름, 이메일, 전화번호, 접수 번호, 증권번호 또는 상담 ID로 검색
  search_hint: 이름, 전화번호, 접수 번호
  filters: 필터
  clear: 초기화
  by:
    status: 상태
    stage: 단계
    handoff_reason: 연결 사유
    market: 국가
  unverified: "미인증 고객 #{id}"
  waited: "{time} 대기"
  news:
    other: 고객 {count}명이 상담원을 기다리고 있습니다.
  cut_short: 일치하는 고객이 많아 최근 고객만 표시합니다. 검색어를 더 입력하세요.
  empty:
    ALL: 아직 상담이 없습니다. 고객이 대화를 시작하면 바로 표시됩니다.
    WAITING: 상담원을 기다리는 고객이 없습니다.
    MINE: 맡은 상담이 없습니다. 대기 목록에서 상담을 맡으세요.
    CLAIMED: 상담원이 맡은 상담이 없습니다.
    narrowed: 일치하는 상담이 없습니다. 검색어를 확인하거나 필터를 초기화하세요.

session:
  you: 나
  yours: 내가 맡은 상담입니다
  held_by: "{name} 님이 맡고 있습니다"
  unclaimed: 상담원 대기 {time}
  automatic: 어시스턴트가 진행 중입니다
  conflict: "{name} 님이 맡고 있는 상담이어서 보내지 않았습니다. 입력한 내용은 그대로 있으며, 내부 메모는 남길 수 있습니다."
  take_over: 상담 맡기
  take_from: "{name} 님에게서 가져오기"
  hand_back: 어시스턴트에게 넘기기
  finish: 상담 마치기
  to_queue: 대기열로 보내기
  transcript: 대화 내용
  private: 직원에게만 표시
  working: 어시스턴트가 처리하고 있습니다…
  news: 새 메시지

composer:
  kind: 작성 유형
  reply: 답장
  reply_label: 고객에게 보낼 메시지
  reply_hint: 고객에게 {language}로 답장하세요
  send: 보내기
  take_and_send: 상담 맡고 보내기
  ended: 종료된 대화입니다.
  note: 내부 메모
  note_label: 직원용 메모
  note_hint: 직원만 볼 수 있습니다
  add_note: 메모 남기기
  empty: 메시지를 입력하세요.

draft:
  title: 어시스턴트 초안
  unsent: 아직 고객에게 보이지 않습니다.
  send: 초안 보내기
  edit: 수정
  label: 수정한 내용
  send_edited: 수정해서 보내기
  drop: 버리기

side:
  label: 상세 정보
  brief: 요약
  reason: 연결 사유
  stage: 단계
  wait: 대기 항목
  node: 노드
  approvals: 승인 건 열기
  unreachable: "다음 서비스가 응답하지 않아 일부 정보가 빠져 있습니다: {services}"

rescue:
  retrying: 재시도 중
  stuck: 어시스턴트 멈춤
  empty: 보험사 접수번호를 입력하세요.
  abandon:
    title: 이 응답 중단
    about: 상담을 종료하고 고객에게 알립니다. 고객은 상담을 새로 시작할 수 있습니다. 되돌릴 수 없습니다.
    after_sale: 철회 요청을 취소하고 고객에게 알립니다. 보장은 그대로 유지되며 고객은 다시 요청할 수 있습니다.
    submit: 중단
  settle:
    title: 보험사에 직접 확인
    about: 계약 시스템 오류가 계속되면, 고객이 확정한 내용이 접수되었는지 다른 방법으로 보험사에 확인하거나 직접 접수를 요청한 뒤 그 결과를 기록하세요.
    reference: 보험사 접수번호
    taken: 접수됨
    not_taken: 접수되지 않음

resolve:
  title: 연결 건 처리
  how: 어떻게 처리할까요?
  choices:
    VERIFIED: 본인임을 직접 확인함, 계속 진행
    CONTINUE: 멈춘 곳부터 계속 진행
    END: 대화 종료
  note: 내부 메모
  submit: 처리 완료

form:
  title: 현재 양식 대신 입력
  submit: 고객 대신 저장
  held: 초안을 보내거나 어시스턴트에게 넘기면 고객에게 이 양식이 보입니다.
  customers_part: 동의와 최종 확인은 고객이 자신의 화면에서만 할 수 있습니다.
  repeat: 질문 초안 다시 만들기
  back: 이전 단계로
  unsaved: 저장하기 전에 대화가 다음으로 넘어갔습니다. 같은 항목을 다시 물으면 아래 내용이 자동으로 채워집니다.
  discard: 지우기

voice:
  fields:
    full_name:
      hint: 신분증에 적힌 대로 입력하세요.
    phone:
      hint: 이 번호로 인증번호가 발송됩니다.
    purchase:
      label: 고객의 구매 내역
    decision:
      label: 고객의 선택
      ACCEPT: 이 상품으로 진행
      CHANGE: 조건 변경 요청
      DECLINE: 가입하지 않음
    only_me:
      label: 고객 본인만
    applicant_insured:
      label: 고객 본인도 보장 대상
    change:
      ANSWERS: 고객의 답변 바꾸기
  buttons:
    WITHDRAW: 고객이 중단을 원함
  withdrawal:
    claim_made:
      ask: 고객이 이 보험으로 보험금을 청구한 적이 있습니까?
    retry:
      ask: 철회 처리에 실패했습니다. 다시 시도할까요?

values:
  title: 입력된 정보
  none: 아직 입력된 정보가 없습니다.
  by_agent: "{name} 님이 입력"
  sections:
    DETAILS: 고객
    NEEDS: 보장 대상
    PARTIES: 관계자
    ANSWERS: 답변
    LOOKUPS: 외부 기록 조회 결과
    PROPOSED: 고객 확인 대기 중 (아직 저장되지 않음)
  origins:
    TEXT: 고객의 말
    FORM: 고객이 양식에 입력
    PARTNER: 제휴사 기록
    DEFAULT: 상품 기본값

offers:
  title: 추천 상품
  referred: 승인 필요
  working: 보험료 산출 과정
  rules: 적용된 규칙
  against: "{actual} (기준: {limit})"
  passed: 통과
  failed: 미충족
  statuses:
    OFFERED: 제안함
    INELIGIBLE: 가입 불가
    ACCEPTED: 선택함
    DECLINED: 고객 거절
    EXPIRED: 만료

steps:
  title: 노드별 소요 시간
  none: 아직 실행된 노드가 없습니다.
  failures:
    other: 오류 {count}건

calls:
  title: 모델 호출
  none: 모델을 호출하지 않았습니다.
  total: 입력 {sent}토큰, 출력 {received}토큰, 비용 약 {cost}
  used: 응답 사용
  unused: 기본 기능으로 처리
  outcomes:
    ANSWERED: 응답함
    TIMEOUT: 시간 초과
    RATE_LIMITED: 호출 한도 초과
    UNAVAILABLE: 연결 불가
    REJECTED: 요청 거부됨
    REFUSED: 답변 거절
    TRUNCATED: 응답 잘림
    MALFORMED: 형식 오류
    NOT_CONFIGURED: 설정 안 됨
    NO_TRANSFER_BASIS: 국외 이전 미동의
    OVER_BUDGET: 예산 초과
    CIRCUIT_OPEN: 장애로 일시 중지
    OUT_OF_TIME: 남은 시간 없음

about:
  title: 상담 정보와 링크
  started: 시작
  language: 언어
  id: 상담 ID
  audit: 이 상담의 감사 기록

sale:
  title: 청약
  reference: 접수 번호
  status: 상태
  file: 판매 증빙 파일 내려받기 (JSON)
  summary: 고객용 요약서 내려받기 (PDF)

withdrawal:
  open: 철회 접수
  title: 철회 접수
  text: 환급액을 계산해 고객에게 안내하며, 고객이 자신의 화면에서 확정합니다. 확정 전까지 보장은 유지됩니다.
  claim_made: 고객이 보험금을 청구한 적이 있나요?
  ask_them: 고객에게 묻기
  submit: 환급액 계산
  heading: 철회
  refund: 환급액
  reason: 사유
  statuses:
    OFFERED: 고객 확정 대기
    IN_REVIEW: 매니저 검토 중
    REFUSED: 철회 불가
    DROPPED: 요청 취소
    CANCELLING: 전송 후 응답 대기
    COMPLETED: 완료

links:
  new:
    open: 새 링크
    title: 상담 링크 만들기
    lead: 고객이 링크를 열면 첫 질문부터 대화가 시작됩니다.
    market: 고객이 어느 나라에 거주하나요?
    language: 언어
    language_hint: 선택하지 않으면 해당 국가의 언어를 씁니다.
    customer: 직접 확인한 고객 정보
    vouching: 세 항목을 모두 입력하거나 모두 비워 두세요. 제휴사 기록과 일치하면 인증번호 없이 진행됩니다.
    full_name: 이름
    email: 이메일 주소
    phone: 휴대전화 번호
    submit: 링크 만들기
    errors:
      market: 국가를 선택하세요.
      customer:
        full_name: 이름을 입력하거나 세 항목을 모두 비워 두세요.
        email: name@example.com 형식의 이메일 주소를 입력하거나 세 항목을 모두 비워 두세요.
        phone: 휴대전화 번호(해외 번호는 +와 국가 번호 포함)를 입력하거나 세 항목을 모두 비워 두세요.
  reissue:
    open: 고객 링크 재발급
    title: 고객 링크 재발급
    text: 같은 대화로 이어지는 새 링크를 만듭니다. 이전 링크는 모두 쓸 수 없게 됩니다.
    check: 링크가 있으면 누구나 대화를 읽고 고객 대신 답할 수 있습니다. 요청한 사람이 본인인지 꼭 확인하세요.
    submit: 링크 재발급
  issued:
    title: 링크가 준비되었습니다
    label: 고객 링크
    hint: 다시 볼 수 없으니 지금 복사하세요. 30일 동안 쓸 수 있습니다.
    open: 상담 열기

dashboard:
  lead: 기간 중에 시작된 상담을 UTC 날짜 기준으로 집계합니다.
  period: 기간
  periods:
    1: 오늘
    7: 최근 7일
    30: 최근 30일
    90: 최근 90일
    365: 최근 365일
  started: 상담 시작
  handoffs_note:
    other: 상담원 연결 {count:,}건
  submitted: 청약 완료
  submitted_note: 시작한 상담의 {share}
  median: 청약 소요 시간 중앙값
  median_note: 90%가 {time} 이내
  cost: 모델 비용
  cost_note: 호출의 {share}를 대체 처리
  calls: 호출
  fell_back: 대체 처리
  by_model: 모델별 현황
  attempts: 시도
  failures: 응답 없음
  day: 날짜
  chart: "차트: {caption}. 이어지는 표에 같은 수치가 있습니다."
  as_table: 표로 보기
  bands:
    under: "{end} 미만"
    between: "{start}~{end}"
    over: "{start} 이상"
  funnel:
    title: 단계별 전환
    hint: 각 단계에 도달한 상담 수입니다.
    none: 이 기간에 시작된 상담이 없습니다.
  days:
    title: 일별 상담
    hint: 청약은 상담을 시작한 날로 집계합니다.
    none: 이 기간에 시작된 상담이 없습니다.
  handoffs:
    title: 상담원 연결 사유
    hint: 상담이 상담원에게 넘어간 이유입니다.
    none: 이 기간에 상담원에게 넘어간 상담이 없습니다.
  times:
    title: 청약 소요 시간
    hint: 상담 시작부터 청약 완료까지 걸린 시간입니다.
    none: 이 기간에 완료된 청약이 없습니다.
  costs:
    title: 일별 모델 비용
    hint: 정가를 기준으로 추정한 미국 달러 금액입니다.
    none: 이 기간에 모델을 호출하지 않았습니다.
  fallbacks:
    title: 모델 호출과 대체 처리
    hint: 1순위 모델이 처리하지 못한 호출을 대체 처리로 셉니다.
    none: 이 기간에 모델을 호출하지 않았습니다.

models:
  lead: 모델은 문장을 읽고 쓰는 일만 합니다. 모델이 없거나 모두 실패하면 기본 기능이 처리합니다.
  configured: "운영자가 설정한 제공사: {providers}"
  none_configured: 운영자가 설정한 제공사가 없어 모든 작업을 기본 기능이 처리합니다.
  unconfigured: "{provider} (설정 안 됨)"
  applies: 변경 사항은 이후에 시작하는 상담과 실행부터 적용됩니다.
  routes: 호출 순서
  task: 작업
  route: 호출 순서
  route_hint: 모델을 순서대로 시도하고, 모두 실패하면 기본 기능이 처리합니다.
  no_candidates: 기본 기능만 사용
  choice: "{number}순위"
  provider: 제공사
  model: 모델
  rows_hint: 순위를 없애려면 두 칸을 모두 비우세요. 저장하면 최대 다섯 개까지 빈 줄이 추가됩니다.
  no_provider: 제공사를 선택하거나 모델 이름을 지우세요.
  unfit_model: 공백이나 주소 없이 제공사의 모델 이름만 입력하세요.
  no_model: 모델 이름을 입력하거나 제공사 선택을 해제하세요.
  save_route: 호출 순서 저장
  route_saved: 호출 순서를 저장했습니다.
  prompt: 프롬프트
  prompt_hint: 지시문만 바꿀 수 있습니다. 데이터, 응답 형식, 검증은 코드가 정합니다.
  instructions: 지시문
  publish: 버전 {number} 게시
  published: 프롬프트를 게시했습니다.
  version: 버전 {number}
  built_in: 기본 제공
  in_use: 사용 중
  tasks:
    read: 메시지 해석
    cover: 보장 질문 답변
    explain: 추천 상품 소개
    summary: 청약 요약 소개
    research: 잠재 고객 조사
    email: 이메일 작성
    report: 보고서 작성
  purposes:
    read: 기본 해석기가 이해하지 못한 메시지에서 값을 제안합니다.
    cover: 기본 기능이 찾지 못한 약관 조항을 찾아 줍니다.
    explain: 추천 상품 앞에 한두 문장을 덧붙입니다.
    summary: 청약 요약 앞에 한 문장을 덧붙입니다.
    research: 잠재 고객 조사에 검증되지 않은 추정 내용을 덧붙입니다.
    email: 후속 메시지의 첫 문단을 작성합니다.
    report: 후속 관리 보고서의 도입부를 작성합니다.
