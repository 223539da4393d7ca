# The console's page for the brand.
lead: 고객이 보는 모든 화면, 문자, 메일, PDF와 동의문에 표시됩니다.
save: 저장
saved: 브랜드를 저장했습니다. 5초 안에 고객에게 반영됩니다.
name:
  label: 이름
  hint: 고객에게 보이는 이름입니다.
legal_name:
  label: 법인명
  hint: 고객의 동의를 받는 회사입니다.
color:
  label: 색상
  hint: "#0b6259처럼 입력하세요. 글자에는 읽기 좋은 밝기로 조정해 씁니다."
logo:
  label: 로고
  hint: 500kB 이하의 PNG, JPEG 또는 WebP 파일입니다. 이름 옆에 표시됩니다.
  remove: 로고 삭제
support_email:
  label: 고객센터 이메일
  hint: 고객이 문의를 보낼 주소입니다.
support_phone:
  label: 고객센터 전화번호
  hint: 고객이 전화할 번호입니다.
mail_from:
  label: 보내는 메일 주소
  hint: 메일 서버에서 발송할 수 있는 자사 도메인의 주소입니다.
staffed_hours:
  label: 상담 시간
  hint: 상담원을 기다리는 고객에게 안내됩니다. 상담하지 않는 요일은 비워 두세요.
  opens: "{day} 시작"
  closes: "{day} 종료"
time_zone:
  label: 시간대
preview:
  title: 미리 보기
  button: 미리 보기
  unsaved: 아직 저장되지 않았습니다.
  action: 계속
  text: 문자 메시지
  mail: 보낸 사람
errors:
  name: 이름을 60자 이내로 입력하세요.
  legal_name: 법인명을 100자 이내로 입력하세요.
  color: "#0b6259처럼 색상을 입력하세요."
  logo: 500kB, 4,000×4,000픽셀 이하의 PNG, JPEG 또는 WebP 파일을 선택하세요. SVG는 PNG로 내보내 주세요.
  support_email: help@example.com처럼 이메일 주소를 입력하세요.
  support_phone: 1588-0100처럼 전화번호를 입력하세요.
  mail_from: 이 사이트 호스트와 같은 도메인의 주소를 입력하세요.
  staffed_hours: 상담하는 요일마다 09:00, 18:00처럼 시작과 종료 시각을 모두 입력하세요.
  time_zone: 시간대를 선택하세요.
