title: 감사 기록
lead: 누가 무엇을 했는지 최신순으로 보여 줍니다. 기록은 수정할 수 없습니다. 날짜와 시각은 {zone} 기준입니다.
export: CSV 다운로드
from: 시작일
to: 종료일
who: 수행자
what: 작업
when: 일시
session: 상담
session_id: 상담 ID
empty: 조건에 맞는 기록이 없습니다.
customer: 고객
nobody: 로그인하지 않은 사용자
operator: 시스템 운영자
system: Coverline
taken_from: 이전 담당자 {name}

errors:
  from: 시작일을 2027-03-01 형식으로 입력하세요.
  to: 종료일을 2027-03-31 형식으로 입력하세요.
  session_id: 상담 ID 전체나 상담 페이지 주소를 붙여 넣으세요.
  actor_id: 목록에서 수행자를 선택하세요.
  action: 목록에서 작업을 선택하세요.
  page_token: 링크가 올바르지 않습니다. 첫 페이지로 이동하세요.

subjects:
  api_key: API 키
  sign_in: 로그인
  staff: 직원
  tenant: 워크스페이스
  partner: 제휴사
  token: API 토큰
  party: 본인 확인·동의
  session: 상담
  claim: 담당 자동 해제
  decision: 결정 접수
  link: 상담 링크
  input: 답변 접수
  turn: 어시스턴트 응답
  message: 메시지
  draft: 초안
  note: 메모
  webhook: 웹훅
  model_route: 모델 라우팅
  model_prompt: 모델 프롬프트
  market_rules: 시장 규정
  product: 상품
  case: 청약 건
  applicant: 청약자
  objects: 보험 목적물
  needs: 보장 요구 사항
  lookup: 외부 조회
  offers: 추천 상품
  offer: 상품 선택
  parties: 계약 관계자
  answers: 고지 사항
  step: 단계 되돌리기
  application: 청약
  approval: 승인
  withdrawal: 청약 철회
  contact: 연락처·수신 거부
  lead: 잠재 고객
  outbox: 발송 메시지
  export: 개인정보 내보내기
  erasure: 개인정보 삭제
  sale_file: 판매 기록

actions:
  api_key:
    created: API 키 생성
    revoked: API 키 폐기
  sign_in:
    code_asked: 코드 요청
    wrong_code: 코드 불일치
    recovery_code_used: 복구 코드 사용
    started: 로그인
    ended: 로그아웃
    failed: 로그인 실패
  staff:
    second_factor_added: 2단계 인증 사용
    second_factor_removed: 2단계 인증 해제
    recovery_codes_replaced: 복구 코드 재발급
    invited: 직원 초대
    invitation_ended: 발급자 권한 종료로 링크 만료
    role_changed: 역할 변경
    deactivated: 계정 비활성화
    reactivated: 계정 재활성화
    reset: 로그인 정보 초기화
    profile_changed: 이름·언어 변경
    password_changed: 비밀번호 변경
  tenant:
    policy_changed: 로그인 규칙 변경
    created: 워크스페이스 생성
    branded: 브랜드 변경
  partner:
    created: 제휴사 추가
    changed: 제휴사 변경
  token:
    issued: 토큰 발급
  party:
    created: 고객 정보 생성
    details_recorded: 인적 사항·동의 기록
    attempted: 본인 확인 시도
    verification_reset: 본인 확인 초기화
    erased: 고객 정보 삭제
  session:
    started: 상담 시작
    claimed: 상담 인수
    released: 상담 반환
    requeued: 상담 대기열로 반환
    resumed: 상담 재개
    retried: 실패한 단계 재시도
    settled: 보험사 확인 결과 기록
    purged: 보관 기간이 지난 대화 삭제
    erased: 상담 삭제
  claim:
    lapsed: 담당 자동 해제
    revoked: 권한 상실로 담당 해제
  decision:
    received: 승인 결정 접수
  link:
    opened: 링크 열람
    issued: 링크 발급
    reissued: 링크 재발급
    code_sent: 메일 링크 인증번호 발송
    code_refused: 메일 링크 인증번호 오류
    unlocked: 메일 링크 본인 확인
  input:
    accepted: 답변 접수
  turn:
    finished: 응답 완료
    abandoned: 응답 중단
  message:
    sent: 메시지 전송
  draft:
    sent: 초안 전송
    dropped: 초안 삭제
  note:
    added: 메모 작성
  webhook:
    disabled: 수신 측 요청으로 중지
    created: 웹훅 엔드포인트 추가
    updated: 웹훅 엔드포인트 변경
    rotated: 웹훅 시크릿 교체
    deleted: 웹훅 엔드포인트 삭제
    resent: 웹훅 재전송
  model_route:
    updated: 모델 라우팅 변경
  model_prompt:
    published: 프롬프트 게시
  market_rules:
    published: 시장 규정 게시
  product:
    retired: 상품 판매 중지
    published: 상품 게시
  case:
    reopened: 청약 건 재개
    opened: 청약 건 생성
    withdrawn: 청약 중단
    erased: 청약 건 삭제
  applicant:
    recorded: 청약자 기록
  objects:
    recorded: 보험 목적물 기록
  needs:
    recorded: 보장 요구 사항 기록
  lookup:
    recorded: 외부 조회 결과 기록
  offers:
    recorded: 추천 상품 기록
    declined: 추천 상품 거절
  offer:
    accepted: 상품 선택
  parties:
    recorded: 계약 관계자 기록
  answers:
    recorded: 고지 사항 기록
  step:
    reopened: 이전 단계로 되돌림
  application:
    confirmed: 청약 내용 확인
    sent: 청약 전송
    submitted: 청약 접수
    not_taken: 계약 시스템의 청약 접수 실패
    cancelled: 청약 취소
    issued: 보험사의 증권 발급
    declined: 보험사의 인수 거절
    submitted_by_hand: 청약 접수 수기 기록
    found: 계약 시스템에서 청약 확인
    found_cancelled: 계약 시스템에서 청약 취소 확인
    cancelled_by_hand: 청약 취소 수기 기록
  approval:
    asked: 승인 요청
    decided: 승인 여부 결정
  withdrawal:
    adjudicated: 철회 심사
    confirmed: 철회 확정
    sent: 철회 재전송
    dropped: 철회 요청 취소
    not_taken: 계약 시스템의 철회 접수 실패
  contact:
    recorded: 연락처 등록
    checked: 발송 가능 여부 확인
    opted_out: 수신 거부
  lead:
    imported: 잠재 고객 파일 접수
    recorded: 잠재 고객 등록
    scored: 잠재 고객 점수 산정
    researched: 잠재 고객 조사
    reported: 보고서 작성
    erased: 잠재 고객 삭제
  outbox:
    queued: 발송 대기
    sending: 발송 시도
    sent: 발송 완료
    delivered: 도착 확인
    bounced: 반송
    dead: 발송 실패
    stopped: 발송 중단
    heard: 발송 결과 수신
  export:
    requested: 내보내기 요청
    completed: 내보내기 완료
    downloaded: 내보낸 파일 내려받기
  erasure:
    requested: 삭제 요청
    completed: 삭제 완료
  sale_file:
    deleted: 판매 기록 삭제
