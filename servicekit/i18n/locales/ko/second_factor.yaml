name: 2단계 인증
is_on: 사용
is_off: 사용 안 함
account_on: 로그인할 때마다 인증 앱의 코드를 입력합니다.
account_off: 인증 앱의 코드로 계정을 보호하세요.
manage: 2단계 인증 관리
qr: 인증 앱용 QR 코드
removed: 2단계 인증을 껐습니다.
wrong_code: 코드가 올바르지 않거나 이미 사용되었습니다. 다음 코드를 기다렸다가 다시 입력하세요.
code:
  title: 코드를 입력하세요
  label: 코드
  hint: 인증 앱의 6자리 숫자 또는 복구 코드입니다.
  lost: 둘 다 잃어버렸다면 관리자에게 로그인 정보 초기화를 요청하세요.
add:
  title: 2단계 인증 설정
  required: 관리자가 모든 직원에게 2단계 인증을 요구하고 있습니다.
  scan: 인증 앱으로 스캔하거나 키를 직접 입력하세요.
  key: 키
  hint: 지금 앱에 표시된 6자리 숫자입니다.
  button: 켜기
added:
  title: 2단계 인증 사용 중
  left:
    other: 복구 코드가 {count}개 남았습니다. 새로 만들거나, 끄거나, 다른 휴대폰으로 옮기려면 코드를 입력하세요.
  replace: 복구 코드 새로 만들기
  remove: 끄기
recovery_codes:
  title: 복구 코드를 보관하세요
  text: 휴대폰을 잃어버렸을 때 코드마다 한 번씩 로그인할 수 있습니다. 다시 볼 수 없으니 안전한 곳에 보관하세요.
  done: 보관했습니다
too_old:
  title: 다시 로그인해 주세요
  text: 2단계 인증은 로그인한 직후에만 설정할 수 있습니다.
policy:
  optional: 사용 여부를 직원이 각자 선택합니다.
  required: 모든 직원이 사용해야 합니다. 아직 쓰지 않는 직원에게는 설정 화면이 표시됩니다.
  require: 모든 직원에게 요구
  relax: 요구 해제
  saved: 규칙을 변경했습니다.
refusals:
  NO_SECOND_FACTOR: 2단계 인증이 이미 꺼져 있습니다.
  WRONG_CODES_LIMITED: 잘못된 코드를 너무 많이 입력했습니다. 한 시간 뒤에 다시 시도하거나 관리자에게 로그인 정보 초기화를 요청하세요.
  SECOND_FACTOR_ADDED: 이미 2단계 인증을 사용하고 있습니다.
