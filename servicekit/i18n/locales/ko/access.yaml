name: 이름
email: 이메일 주소
role: 역할
status: 상태
language: 언어
never: 없음
or: 또는
cancel: 취소
done: 완료

roles:
  VIEWER: 상담 내역, 대시보드, 상품을 조회합니다.
  AGENT: 열람자 권한에 더해 상담을 맡아 고객을 응대합니다.
  MANAGER: 상담원 권한에 더해 승인 처리, 상품 게시, 감사 기록 조회를 할 수 있습니다.
  ADMIN: 매니저 권한에 더해 직원, API 키, 모델을 관리합니다.

statuses:
  INVITED: 초대됨
  ACTIVE: 사용 중
  DEACTIVATED: 비활성
  EXPIRED: 만료됨
  REVOKED: 폐기됨

scopes:
  its_own: 자신의 것만
  SESSIONS:
    name: 상담
    hint: 대화, 상담함, 고객 정보
  APPLICATIONS:
    name: 청약
    hint: 청약 건, 승인, 판매 기록
  CATALOG:
    name: 상품
    hint: 상품과 보험료
  MODELS:
    name: 모델
    hint: 라우팅, 프롬프트, 사용량
  AUDIT:
    name: 감사 기록
    hint: 작업 이력 (매니저 또는 관리자 역할 필요)
  LEADS:
    name: 후속 연락
    hint: 잠재 고객, 실행 내역, 메시지, 보고서
  EVENTS:
    name: 이벤트
    hint: 개인정보를 뺀 상담 진행 내역 (관리자 역할이면 웹훅 포함)
  PRIVACY:
    name: 개인정보
    hint: 내보내기와 삭제 (매니저 또는 관리자 역할 필요)
  everywhere:
    name: 모든 영역
    hint: 관리자 역할이면 직원과 API 키 관리도 포함됩니다.

sign_in:
  title: "{tenant} 로그인"
  button: 로그인
  with: "{provider} 계정으로 로그인"
  forgotten: 비밀번호를 잊으셨다면 관리자에게 초기화를 요청하세요.
  signed_out: 로그아웃되었습니다.

invitation:
  title: 비밀번호 설정
  lead: "{name} 님, 환영합니다. 로그인에 사용할 이메일은 {email}입니다."
  button: 저장하고 로그인
  gone:
    title: 사용할 수 없는 링크입니다
    text: 링크는 7일 안에 한 번만 사용할 수 있습니다. 이미 비밀번호를 설정했다면 로그인하세요. 아직이라면 관리자에게 새 링크를 요청하세요.

account:
  name_hint: 동료에게 표시되는 이름입니다.
  save: 저장
  saved: 변경 사항을 저장했습니다.
  no_password: 통합 로그인(SSO)을 사용하고 있어 별도의 비밀번호가 없습니다.

password:
  label: 비밀번호
  title: 비밀번호 변경
  lead: 변경하면 다른 브라우저에서는 모두 로그아웃됩니다.
  current: 현재 비밀번호
  new: 새 비밀번호
  hint: 12자 이상 입력하세요. 서로 관련 없는 단어 몇 개를 이으면 좋습니다.
  again: 새 비밀번호 확인
  button: 비밀번호 변경
  changed: 비밀번호를 변경했습니다.

staff:
  lead: 콘솔에 로그인할 수 있는 직원과 권한을 관리합니다.
  last_sign_in: 마지막 로그인
  you: 나

invite:
  title: 직원 초대
  lead: 비밀번호를 설정할 수 있는 링크를 만들어 드립니다. 초대할 직원에게 전달하세요.
  button: 링크 만들기

link:
  title: "{name} 님에게 링크를 전달하세요"
  lead: 이메일은 자동으로 발송되지 않습니다. {email} 주소로 직접 보내 주세요.
  label: 일회용 링크
  hint: "{time}까지 링크를 가진 사람은 누구나 사용할 수 있습니다. 이 화면을 벗어나면 다시 볼 수 없습니다."

member:
  activity: 활동 기록 보기
  change_role: 역할 저장
  role_changed: 역할을 저장했습니다.
  reactivate: 다시 활성화
  reactivated: 계정을 다시 활성화했습니다.

deactivate:
  title: "{name} 님의 계정을 비활성화할까요?"
  text: 즉시 로그아웃되며 다시 로그인할 수 없습니다. 지난 업무 기록에는 이름이 그대로 남고, 나중에 다시 활성화할 수 있습니다.
  links: 이 직원이 발급한 초대·초기화 링크는 만료되며, 초대받고 아직 로그인하지 않은 사람도 함께 비활성화됩니다.
  keys: 이 직원이 만든 API 키
  keys_hint: 이 직원이 키를 알고 있을 수 있으며, 폐기하지 않은 키는 계속 작동합니다. 키를 폐기하면 그 키를 쓰는 프로그램은 멈춥니다.
  revoke: "{name} 폐기"
  button: 비활성화
  done: 계정을 비활성화했습니다.

reset:
  ACTIVE:
    title: "{name} 님의 로그인 정보를 초기화할까요?"
    text: 즉시 로그아웃되며 기존 비밀번호와 2단계 인증은 사용할 수 없습니다. 새 비밀번호를 설정할 수 있는 링크를 만들어 드립니다.
    button: 로그인 정보 초기화
  INVITED:
    title: "{name} 님의 링크를 새로 만들까요?"
    text: 이전에 전달한 링크는 사용할 수 없게 됩니다.
    button: 새 링크 만들기

keys:
  lead: 자체 프로그램에서 API를 호출할 때 사용하는 키입니다.
  areas: 사용 영역
  last_used: 마지막 사용
  expires: 만료
  no_expiry: 기한 없음

new_key:
  title: 키 만들기
  name_hint: “제휴사 결제 화면”처럼 어디에 쓰는 키인지 적어 주세요.
  areas_hint: 프로그램에 꼭 필요한 영역만 선택하세요.
  lifetimes:
    30: 30일 후
    90: 90일 후
    365: 1년 후
    never: 기한 없음
  button: 키 만들기

key_made:
  title: 새 키를 복사하세요
  label: API 키
  hint: 이 화면을 벗어나면 다시 볼 수 없습니다. 비밀번호처럼 안전하게 보관하세요.
  shown: 이미 만들어진 키라서 다시 표시할 수 없습니다. 분실했다면 폐기하고 새로 만드세요.

revoke:
  title: 이 키를 폐기할까요?
  text: 이 키를 쓰는 프로그램은 몇 초 안에 작동을 멈춥니다. 폐기는 되돌릴 수 없습니다.
  button: 폐기
  done: 키를 폐기했습니다.

errors:
  blank:
    name: 이름을 입력하세요.
    current_password: 현재 비밀번호를 입력하세요.
    new_password: 새 비밀번호를 입력하세요.
    password: 새 비밀번호를 입력하세요.
  no_email: 이메일 주소를 입력하세요.
  no_password: 비밀번호를 입력하세요.
  email: name@example.com 형식으로 입력하세요.
  EMAIL_TAKEN: 이미 등록된 직원의 이메일 주소입니다.
  name: 이름을 100자 이내로 입력하세요.
  role: 역할을 선택하세요.
  locale: 언어를 선택하세요.
  scopes: 필요한 영역을 선택하거나 “모든 영역”만 선택하세요.
  lifetime_days: 만료 시점을 선택하세요.
  carrier: 보험사 이름을 영문 소문자, 숫자, 밑줄로 입력하세요.
  current_password: 현재 비밀번호가 맞지 않습니다.
  password: 12자 이상 200자 이하로 입력하세요.
  new_password: 12자 이상 200자 이하로 입력하세요.
  again: 두 비밀번호가 일치하지 않습니다.

refusals:
  WRONG_CREDENTIALS: 이메일 주소 또는 비밀번호가 맞지 않습니다. 확인 후 다시 시도하세요.
  SIGN_INS_LIMITED: 비밀번호를 여러 번 잘못 입력했습니다. 몇 분 뒤에 다시 시도하세요.
  OIDC_FAILED: 통합 로그인을 완료하지 못했습니다. 다시 시도하고, 문제가 계속되면 관리자에게 문의하세요.
  OIDC_FLOW_INVALID: 로그인 시간이 지났거나 다른 탭이나 브라우저에서 시작된 로그인입니다. 다시 시도하세요.
  OIDC_EMAIL_UNVERIFIED: 로그인 제공자가 이메일 주소를 확인하지 않았습니다. 초대 링크를 열어 그곳에서 로그인하거나 비밀번호를 사용하세요.
  OIDC_OTHER_MEMBER: 이미 다른 직원의 로그인에 쓰이는 계정입니다. 본인 계정을 사용하거나 비밀번호를 설정하세요.
  OIDC_NOT_STAFF: 직원으로 등록되지 않은 계정입니다. 다른 계정을 사용하거나 관리자에게 초대를 요청하세요.
  LAST_ADMIN: 관리자는 한 명 이상 있어야 합니다. 먼저 다른 직원을 관리자로 지정하고 로그인하도록 안내하세요.
  OWN_ACCOUNT: 본인 계정은 초기화할 수 없습니다. 내 계정에서 비밀번호를 변경하세요.
  MEMBER_DEACTIVATED: 비활성화된 계정입니다. 먼저 다시 활성화하세요.
