name: Coverline 콘솔
skip: 본문으로 건너뛰기
nothing: 아직 항목이 없습니다.
copy: 복사
copied: 복사됨

sections:
  label: 콘솔
  inbox: 상담함
  approvals: 승인
  dashboard: 대시보드
  catalog: 상품
  models: 모델
  staff: 직원
  api_keys: API 키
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

filters:
  apply: 적용
  any: 전체

pager:
  label: 페이지
  first: 첫 페이지
  next: 다음 페이지

refusals:
  UNAVAILABLE: 서비스가 응답하지 않습니다. 입력한 내용은 그대로 있으니 잠시 후 다시 시도하세요.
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
    text: 변경된 내용은 없습니다. 크기를 줄여서 다시 보내세요.
  too_many:
    title: 시도 횟수가 너무 많습니다
    text: 몇 분 뒤에 다시 시도하세요.
  refused:
    title: 요청을 처리할 수 없습니다
    text: 변경된 내용은 없습니다.
  unavailable:
    title: 서비스가 응답하지 않습니다
    text: 이미 저장된 작업은 안전합니다. 잠시 후 다시 시도하세요.
