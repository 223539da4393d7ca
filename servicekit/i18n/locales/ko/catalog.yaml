lead: 판매 중인 상품과 적용 예정인 버전입니다. 수정하려면 상품을 여세요.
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
  actions: 작업
  edit: 수정
  edit_version: 버전 {version} 수정
  restore: 버전 {version} 복원
upload:
  title: 파일 올리기
  lead: 파일을 검사하고 예제를 실행한 뒤 달라지는 내용을 보여 드립니다. 아직 판매에는 반영되지 않습니다.
  files: 파일
  hint: 상품과 시장 규정의 YAML 파일, 그리고 거기서 참조하는 파일과 CSV·xlsx 요율표를 올려 주세요. zip으로 묶어도 됩니다. 최대 4MB입니다.
  button: 검사하기
  problems:
    other: 파일에 오류가 {count}건 있습니다
  errors:
    none: YAML, CSV, xlsx 파일이나 이 파일이 들어 있는 zip을 선택해 주세요.
    wrong_kind: YAML, CSV, xlsx, zip 파일만 읽을 수 있습니다. 스프레드시트는 xlsx나 CSV UTF-8로 저장해 주세요.
    other_kind: 요율표는 요율표만, YAML은 YAML만 대신할 수 있습니다.
    same_name: 이름이 같은 파일이 두 개 있습니다. 브라우저는 폴더를 보내지 않으니 zip으로 묶어 올려 주세요.
    which_one: 그 이름의 파일이 여러 개입니다. ‘바꿀 파일’을 고른 뒤 다시 올려 주세요.
    not_a_zip: zip 파일을 열 수 없습니다. 손상되었거나 암호가 걸려 있을 수 있습니다.
    too_large: 파일 크기의 합이 4MB를 넘거나 파일이 200개보다 많습니다.
over:
  title: 파일 바꿔 올리기
  version: 버전 {version}의 파일 바꿔 올리기
  file: 파일
  hint: 새 요율을 담은 CSV나 xlsx 요율표 등을 올려 주세요. 나머지 파일은 그대로 둡니다.
  instead_of: 바꿀 파일
  namesake: 이름이 같은 파일
  button: 올리고 비교하기
editor:
  title: "{codes} 수정"
  untitled: 파일 수정
  lead: 다른 파일로 옮겨도 수정한 내용은 유지되며, 다른 상품에는 영향이 없습니다. 게시하기 전에는 저장되지 않습니다.
  added: 이름이 같은 파일이 없어 {paths} 파일을 새로 추가했습니다. 상품에서 참조하기 전에는 쓰이지 않습니다. 기존 파일을 바꾸려면 ‘바꿀 파일’을 고른 뒤 다시 올려 주세요.
  grid_hint: 행을 추가하려면 맨 아래 빈 행에 입력하고, 삭제하려면 그 행을 모두 비우세요.
  cells: "{path}의 셀"
  cell: "{row}행, {column}"
  not_editable: 엑셀 파일이거나, UTF-8이 아니거나, 너무 커서 여기서는 수정할 수 없습니다. 내려받아 고친 뒤 아래에서 올려 주세요.
  compare: 비교하기
  as_text: 텍스트로 수정
  download: 이 파일 내려받기
  save: 모두 zip으로 내려받기
examples:
  title:
    other: 예제 {count}건의 결과가 달라졌습니다
  text: 예제가 모두 맞아야 게시할 수 있습니다. 새 결과가 의도한 것인지 확인한 뒤 예제를 고쳐 주세요.
  button: 예제의 보험료 고치기
review:
  title: 달라지는 내용
  lead: 파일에 문제가 없습니다. 아직 게시하지는 않았습니다.
  nothing: 파일에 문제가 없으며, 이미 게시된 내용과 같습니다.
  examples_next: 예제 외에는 파일에 문제가 없습니다. 아직 게시하지는 않았습니다.
  restoring: 버전 {version}의 파일입니다. 게시하면 내용이 같은 새 버전이 만들어집니다.
  overtaken: "작업하시는 동안 {name} 님이 {code}의 새 버전({version})을 게시했습니다. 지금 파일에는 그 변경이 없으므로, 게시하면 그 변경은 취소됩니다."
  edit: 파일 수정
  warnings: 게시할 수는 있지만 다음 사항을 먼저 확인해 주세요.
  more: "변경 {count:,}건 중 200건만 보여 드립니다. 전체는 다음 명령으로 확인하세요:"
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
  replace: 작업하는 동안 게시된 버전을 대체합니다
  replace_needed: 새 버전을 대체하려면 확인란을 선택하세요. 그 변경을 유지하려면 파일에 반영해 주세요.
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
