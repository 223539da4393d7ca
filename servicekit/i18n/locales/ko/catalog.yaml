lead: 판매 중인 상품과 적용 예정인 버전입니다. 기존 상품을 바탕으로 만들려면 상품을 열어 파일을 내려받으세요.
code: 코드
name: 이름
version: 버전
from: 적용일
status: 상태
before: 변경 전
after: 변경 후
sample: 예시
market_rules: 시장 규정
from_the_start: 처음부터
day_hint: 해당 시장의 날짜 기준입니다. 비워 두면 오늘부터 적용됩니다.
statuses:
  CURRENT: 적용 중
  SCHEDULED: 적용 예정
  RETIRING: 판매 중지 예정
  SUPERSEDED: 대체됨
  RETIRED: 판매 중지
history:
  title: 버전 목록
  lead: 게시한 버전은 바뀌지 않습니다. 견적과 계약에는 산출 당시의 버전이 그대로 남습니다.
  published: 게시 일시
  by: 게시자
upload:
  title: 파일 올리기
  lead: 파일을 검사하고 예제를 실행한 뒤 달라지는 내용을 보여 드립니다. 아직 판매에는 반영되지 않습니다.
  files: 파일
  hint: 상품과 시장 규정의 YAML 파일, 그리고 거기서 참조하는 파일과 CSV 요율표를 올려 주세요. zip으로 묶어도 됩니다. 최대 600kB입니다.
  button: 검사하기
  problems:
    other: 파일에 오류가 {count}건 있습니다
  errors:
    none: YAML 파일이나 YAML이 들어 있는 zip을 하나 이상 선택해 주세요.
    wrong_kind: YAML, CSV, zip 파일만 읽을 수 있습니다. 스프레드시트는 CSV UTF-8로 저장해 주세요.
    not_a_zip: zip 파일을 열 수 없습니다. 손상되었거나 암호가 걸려 있을 수 있습니다.
    too_large: 파일 크기의 합이 600kB를 넘습니다.
review:
  title: 달라지는 내용
  lead: 파일에 문제가 없습니다. 아직 게시하지는 않았습니다.
  nothing: 파일에 문제가 없으며, 이미 게시된 내용과 같습니다.
  new: 신규
  same: 버전 {version} 대비 변경 없음
  differs: 버전 {version} 대비 변경됨
  differences: "{code} 변경 내용"
  scheduled: "{day}부터 적용될 버전({version})이 있습니다. 그날이나 그 전부터 적용되도록 게시하면 이 예약은 취소됩니다."
  off_sale: "{day}부터 판매가 중지된 상품입니다. 게시하면 판매가 다시 시작됩니다."
  retiring: "{day}부터 판매가 중지될 예정입니다. 그날이나 그 전부터 적용되도록 게시하면 판매 중지가 취소되고, 그 뒤부터 적용되도록 게시하면 그때 판매가 다시 시작됩니다."
  place: 위치
  examples:
    other: 예제 {count}건 모두 통과
rehearsal:
  title: 사전 시험
  text: 지난 상담 건을 이 파일로 다시 산출해, 보험료나 가입 가능 여부가 달라지는 건을 확인합니다.
  button: 시험하기
  summary:
    other: 지난 {count:,}건을 시험한 결과 {changes:,}건이 달라집니다.
  changes: 달라지는 건
  case: 상담 건
  more: "이 화면에서는 10,000건까지 시험하고 50건까지 보여 드립니다. 전체 결과는 다음 명령으로 받으세요:"
effects:
  dearer: 보험료 인상
  cheaper: 보험료 인하
  declined: 가입 불가로 바뀜
  accepted: 가입 가능으로 바뀜
  referred: 심사 대상이 됨
  unreferred: 심사 대상에서 빠짐
  unknown: 당시 받은 정보로는 산출 불가
results:
  none: 상품 없음
  referred: "{premium}, 심사 대상({rules})"
  declined: 가입 불가({rules})
  lacking: "정보 부족: {facts}"
publish:
  title: 게시
  text: 적용일부터 새 견적에 새 버전을 씁니다. 이미 낸 견적은 기존 버전을 유지합니다.
  day: 적용일
  button: "{codes} 게시하기"
  not_allowed: 매니저나 관리자만 게시할 수 있습니다.
  done: 게시했습니다.
retire:
  title: 판매 중지
  text: 이미 낸 견적은 만료될 때까지 유효하고, 계약은 기존 버전을 유지합니다. 이 상품의 후속 안내는 중단됩니다. 파일을 다시 게시하면 판매가 재개됩니다.
  day: 판매 중지일
  button: "{code} 판매 중지하기"
  done: 표시된 날부터 판매를 중지합니다.
refusals:
  CATALOG_CHANGED: 파일을 검사한 뒤에 다른 분이 새 버전을 게시했습니다. 아래 변경 내용을 다시 확인해 주세요.
  ALREADY_RETIRED: 그날에는 이미 판매가 중지되어 있습니다.
