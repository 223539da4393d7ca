title: 잠재 고객
count:
  other: "잠재 고객 {count:,}명, 점수 높은 순"
none: 아직 잠재 고객이 없습니다. 직접 등록하거나 파일에서 가져오세요. 마케팅에 동의한 고객이 견적 도중 이탈해도 잠재 고객이 됩니다.
no_match: 조건에 맞는 잠재 고객이 없습니다.
truncated: 일치하는 사람이 많아 최근 등록된 사람만 검색했습니다. 검색어를 더 자세히 입력하세요.
search: 이름, 이메일, 전화번호
source: 유입 경로
added: 등록일
details: 기본 정보
timeline: 활동 내역
session: 상담 보기

fields:
  full_name: 이름
  email: 이메일 주소
  phone: 전화번호
  company: 회사
  industry: 업종
  intent_score: 구매 의향 점수
  market: 국가
  locale: 언어
  first_name: 이름(성 제외)
  last_name: 성
  whatsapp_consent: WhatsApp 수신 동의

sessions:
  title: 이 이메일 주소의 상담
  bought: 가입함
  refusal: 이 상담에서 마케팅 동의를 선택하지 않았다면 거부로 보며, 파일의 동의로는 바뀌지 않습니다.

followed_up:
  title: 후속 안내
  "no": 아직 안 함
  "yes": 진행함

batch:
  select: "{name} 선택"
  selected: 선택한 리드 후속 안내
  all: 조건에 맞는 리드 모두 후속 안내
  all_counted: "{number:,}명 모두 후속 안내"
  none_selected: 후속 안내할 리드를 먼저 선택해 주세요.
  none_started: 시작한 후속 안내가 없습니다
  started:
    other: 후속 안내 {count:,}건을 시작했습니다
  next: 초안을 작성하고 있습니다. 매니저가 승인하기 전에는 발송되지 않습니다.
  more: 한 번에 시작할 수 있는 수보다 리드가 많습니다. 목록을 ‘동의’와 ‘아직 안 함’으로 좁힌 뒤 다시 눌러 주세요.
  skipped: 건너뛴 리드
  first_named: 처음 {number}명만 보여 드립니다.
  reasons:
    NOT_FOUND: 삭제된 리드
    OPTED_OUT: 수신 거부
    NO_CONSENT: 마케팅 수신 동의 없음
    HAS_RUN: 이미 후속 안내함

drafts:
  title: 승인할 초안
  link: 초안 검토
  count:
    other: "초안 {count:,}건이 대기 중입니다. {{link}} 자리에는 각자의 링크가 들어가고, 수신 거부 안내가 덧붙습니다."
  none: 대기 중인 초안이 없습니다.
  writing:
    other: 초안 {count:,}건을 더 작성하고 있습니다.
  look_again: 새로 고침
  open: 수정·반려
  approve_selected: 선택한 초안 승인
  approve_all:
    other: 이 페이지의 {count}건 모두 승인
  warned: 경고가 있는 초안은 직접 선택해야 승인됩니다.
  none_selected: 승인할 초안을 먼저 선택해 주세요.
  approved: 초안을 승인했습니다. 곧 발송됩니다.
  some_refused: "{approved}건을 승인했습니다. {refused}건은 내용이 바뀌었거나, 이미 결정되었거나, 연결되지 않아 승인하지 못했습니다. 아래 링크에서 확인해 주세요."
  refused: 승인하지 못한 초안 {number}

correct:
  title: 정보 수정
  consent: 동의는 주소마다 따로 받습니다. 이메일 주소나 전화번호를 바꾸면, 아래 확인란을 선택하지 않는 한 그 동의는 끝납니다.
  marketing: 이 이메일 주소로 마케팅 수신에 동의했습니다
  whatsapp: 이 번호로 WhatsApp 수신에 동의했습니다
  button: 저장
  done: 리드 정보를 수정했습니다.

delete:
  title: 리드 삭제
  text: 이 리드의 정보와 동의, 후속 안내, 메시지를 삭제하며 되돌릴 수 없습니다. 나중에 파일로 다시 추가될 수는 있습니다.
  opt_out: 다시 가져오더라도 마케팅을 보내지 않습니다
  button: 영구 삭제

refusals:
  ALREADY_LISTED: 그 이메일 주소를 쓰는 다른 리드가 있습니다.
  OPTED_OUT: 수신 거부한 주소는 바꿀 수 없습니다.
  LEAD_FROM_SESSION: 상담에서 본인이 직접 입력한 정보이므로 그 상담과 함께 보관합니다.

imports:
  title: 가져오기 기록
  none: 최근에 가져온 파일이 없습니다.
  unnamed: 이름 없는 파일
  by: 담당자

download:
  row: 가져오기 행
  problem: 가져오기 문제
  full_name: 성명
  email: 이메일
  phone: 전화번호
  market: 국가
  locale: 언어
  company: 회사
  industry: 업종
  intent_score: 관심도
  marketing_consent: 마케팅 수신 동의
  whatsapp_consent: WhatsApp 수신 동의
  opted_out: 수신 거부
  phone_opted_out: 전화 수신 거부

consent:
  title: 수신 동의
  MARKETING: 마케팅
  WHATSAPP: WhatsApp
  given: 동의
  none: 미동의
  opted_out: 수신 거부
  own: 본인이 직접 응답
  asserted: "기록: {name}"

opt_out:
  title: 수신 거부 등록
  text: 이 이메일 주소와 전화번호로 가는 마케팅을 모두 중단합니다. 파일로 다시 가져와도 유지되며, 되돌릴 수 없습니다.
  button: 마케팅 모두 중단
  done: 수신 거부를 등록했습니다.

runs:
  title: 실행 내역
  start: 후속 연락 시작
  open: 진행 중인 실행 보기

new:
  title: 잠재 고객 등록
  intent_hint: 가입할 가능성을 0에서 100 사이로 입력하세요.
  marketing: 마케팅 수신에 동의했습니다
  whatsapp: WhatsApp 수신에도 동의했습니다
  consent_hint: 등록한 담당자의 이름과 함께 기록됩니다. 동의가 없으면 아무것도 발송되지 않습니다.
  button: 등록
  added: 잠재 고객을 등록했습니다.
  known: 이미 등록된 잠재 고객입니다. 비어 있던 정보만 채웠습니다.
  errors:
    blank:
      full_name: 이름을 입력하세요.
    full_name: 이름을 100자 이내로 입력하세요.
    email: 이메일 주소를 name@example.com 형식으로 입력하세요.
    phone: 전화번호를 앞자리부터 모두 입력하세요.
    company: 회사 이름을 200자 이내로 입력하세요.
    industry: 업종을 200자 이내로 입력하세요.
    intent_score: 구매 의향 점수를 0에서 100 사이로 입력하세요.
    market: 국가를 선택하세요.

import:
  title: 파일에서 가져오기
  lead: 이름 열과 이메일 열이 꼭 있어야 합니다. 휴대폰, 회사, 업종, 구매 의향 점수, 국가, 마케팅 동의 열도 읽습니다. 열 순서는 상관없고, 열 이름은 한국어와 영어 모두 됩니다. 수신 거부는 주소만 있으면 등록되므로, 수신 거부 명단에는 이름이 없어도 됩니다.
  file: 파일
  file_hint: CSV 또는 엑셀 파일, 최대 20만 행, 50MB. 이미 있는 리드의 행은 그 정보를 수정합니다.
  market_hint: 국가가 적혀 있지 않은 행에 적용합니다. 비워 두면 전화번호로 판단합니다.
  encoding: 인코딩
  encoding_hint: 보통은 자동으로 찾습니다. CSV 파일의 글자가 깨질 때만 선택하세요.
  encodings:
    utf-8: UTF-8
    cp949: 한국어 Windows (CP949)
    cp1252: 서유럽어 Windows (CP1252)
    utf-16: 유니코드 텍스트 (UTF-16)
  consent: 마케팅 동의는 파일을 가져온 담당자의 이름과 함께 기록됩니다. 값이나 열이 없으면 미동의로 처리합니다.
  button: 가져오기
  question: "‘{column}’ 항목이 수신 거부를 뜻할 수 있어 아무것도 가져오지 않았습니다. column 옵션에 HEADING=MEANING 형식으로 뜻을 지정하세요: opt_out(빈칸이나 아니요가 아니면 영구 수신 거부), phone_opt_out(전화와 문자만 거부), consent(예는 마케팅 동의, 아니요는 철회), ignore(읽지 않음)."
  meaning_needed: 뜻을 지정하세요.
  ask: ‘{column}’ 항목이 수신 거부를 뜻할 수 있습니다. 뜻을 선택하세요.
  choose_again: 아직 아무것도 가져오지 않았습니다. 파일을 다시 선택하세요.
  other_file: 앞서 확인한 열이 이 파일에는 없습니다. 파일을 다시 선택해 처음부터 진행하세요.
  mapping_lead: "아직 가져오지 않았습니다. {file}에 알 수 없는 열이 있습니다. 필요한 열은 내용을 선택하고, 나머지는 그대로 두세요."
  name_and_email: 이름과 이메일 주소가 있는 열을 선택해 주세요.
  sample: "첫 행의 값: {cell}"
  meaning: ‘{column}’ 항목은 무슨 뜻인가요?
  meaning_hint: 수신 거부를 선택하면 빈칸이나 아니요가 아닌 모든 행에 적용되며, 되돌릴 수 없습니다.
  meanings:
    opt_out: 모든 마케팅 수신 거부
    phone_opt_out: 전화와 문자만 수신 거부
    consent: 예는 마케팅 동의, 아니요는 동의 철회
    ignore: 그 밖의 내용이므로 읽지 않음

progress:
  RUNNING:
    title: 가져오는 중
    text: 이 페이지를 닫아도 계속 진행됩니다.
  COMPLETED:
    title: 가져오기 완료
    text: 새 잠재 고객의 점수를 산정했습니다. 후속 연락을 시작하고 승인을 받기 전에는 아무것도 발송되지 않습니다.
  FAILED:
    title: 가져오기가 중단되었습니다
    text: 같은 파일을 다시 가져오면 나머지가 등록됩니다. 중복으로 등록되지는 않습니다.
  rows: "{total:,}행 중 {done:,}행 처리"
  imported: 신규
  duplicates: 기존 리드
  rejected_rows: 제외
  opt_outs: "수신 거부 {number:,}건 등록"
  ignored_columns: "읽지 않은 열: {names}"
  ignored_sheets: "숨겨져 있거나 머리글이 없어 수신 거부만 읽은 시트: {names}"
  rejections: 제외된 행
  warnings: 경고가 있는 행
  download: 내려받아 고친 뒤 다시 가져오기
  follow_up: 모두 후속 안내
  see: 리드 보기
  where: 행
  why: 사유
  row: "{row}행"

files:
  EMPTY: 내용이 있는 CSV 또는 xlsx 파일을 선택하세요.
  NO_HEADER: 파일에서 이름 열이나 이메일 열을 찾지 못했습니다. 위쪽 행에 ‘이름’(Name) 열과 ‘이메일’(Email) 열이 있어야 합니다.
  ENCODING_WRONG: 파일의 인코딩이 {encoding} 형식이 아닙니다. CP949 등 맞는 인코딩을 선택하거나, xlsx 또는 CSV UTF-8로 저장하세요.
  ENCODING_UNKNOWN: 알 수 없는 인코딩입니다. UTF-8, CP949, CP1252, UTF-16 중에서 선택하세요.
  QUOTE_UNCLOSED: 파일의 {row}행에 닫히지 않은 따옴표나 지나치게 긴 셀이 있습니다.
  TOO_LARGE: 파일이 50MB를 넘습니다. 나누어 가져오세요.
  TOO_MANY_ROWS: 파일이 20만 행을 넘습니다. 나누어 가져오세요.
  TOO_MANY_LINES: 파일이 빈 줄을 포함해 200만 줄을 넘습니다. 빈 행을 삭제하세요.
  TOO_MANY_CELLS: 파일의 셀이 2천만 개를 넘거나 읽을 값이 400만 개를 넘습니다. 빈 행과 필요 없는 열을 삭제하거나 나누어 가져오세요.
  TOO_MANY_COLUMNS: 열 이름이 1,000개를 넘거나 같은 항목의 열이 20개를 넘습니다. 필요 없는 열을 삭제하세요.
  ROW_TOO_WIDE: 파일의 {row}행이 셀 16,384개 또는 100만 자를 넘습니다.
  COLUMN_NOT_FOUND: 파일에 ‘{column}’ 열이 없습니다.
  WORKBOOK_TOO_LARGE: 파일을 풀면 400MB 또는 셀 2천만 개를 넘거나, 지나치게 긴 셀이 있습니다. 목록에서 멀리 떨어진 셀을 지우거나 CSV로 저장하세요.
  WORKBOOK_UNREADABLE: 엑셀 파일을 읽을 수 없습니다. 손상되었거나 암호가 걸려 있을 수 있습니다. xlsx 또는 CSV로 다시 저장하세요.

causes:
  FULL_NAME_MISSING: 이름이 없습니다.
  FULL_NAME_INVALID: 이름은 제어 문자 없이 글자를 포함해 100자 이내여야 합니다.
  EMAIL_MISSING: 이메일 주소가 없습니다.
  EMAIL_INVALID: 이메일 주소가 올바르지 않습니다. name@example.com 형식으로 하나만 적어 주세요.
  PHONE_INVALID: 전화번호의 자릿수나 형식이 맞지 않습니다.
  PHONE_ROUNDED: 엑셀이 전화번호를 반올림해 일부 숫자가 사라졌습니다. 열 서식을 텍스트로 바꾸거나 xlsx 파일로 가져오세요.
  MARKET_MISSING: 국가가 없고 전화번호로도 알 수 없습니다. 국가 열을 추가하거나 가져올 때 국가를 선택하세요.
  MARKET_INVALID: 국가는 한국(KR)처럼 보험을 판매하는 나라여야 합니다.
  LOCALE_INVALID: 언어는 영어(en) 또는 한국어(ko)여야 합니다.
  COMPANY_INVALID: 회사 이름은 제어 문자 없이 200자 이내여야 합니다.
  INDUSTRY_INVALID: 업종은 제어 문자 없이 200자 이내여야 합니다.
  INTENT_SCORE_INVALID: 구매 의향 점수는 0에서 100 사이의 정수여야 합니다. 0.8은 80 또는 80%로 입력하세요.
  MARKETING_CONSENT_INVALID: 마케팅 동의는 예, 아니요 또는 빈칸이어야 합니다. 이전 동의가 있었다면 철회됩니다.
  WHATSAPP_CONSENT_INVALID: WhatsApp 동의는 예, 아니요 또는 빈칸이어야 합니다. 이전 동의가 있었다면 철회됩니다.
  OPTED_OUT_INVALID: 수신 거부는 예, 아니요 또는 빈칸이어야 합니다.
  OPT_OUT_UNADDRESSED: 사용할 수 있는 이메일 주소나 전화번호가 없어 수신 거부를 등록하지 못했습니다.
  OTHER_COLUMN_OPT_OUT: 가져오지 않는 열에 ‘수신 거부’와 같은 내용이 있어 모든 마케팅의 수신 거부를 등록했습니다.
  OTHER_COLUMN_PHONE_OPT_OUT: 가져오지 않는 열에 ‘전화 거부’와 같은 내용이 있어 전화번호의 수신 거부를 등록했습니다.
  OTHER_COLUMN_NO: 가져오지 않는 열에 이메일이나 전화 마케팅을 거절하는 듯한 내용이 있어 동의를 철회했습니다. 수신 거부로 등록하지는 않았습니다.
  CONSENT_OVERRULED: 이 행의 마케팅 동의는 적용되지 않았습니다. 상담에서 동의하지 않는 등 본인이 이미 거부했거나, 리드의 이메일 주소가 다릅니다.
  ROW_TOO_LONG: 머리글보다 셀이 많습니다. 쉼표가 들어간 값은 따옴표로 묶어 주세요.

unsubscribe:
  button: 수신 거부
  ask:
    title: 광고성 정보 수신을 거부하시겠어요?
    text: "앞으로 {sender}의 상품 안내와 견적 알림을 보내 드리지 않습니다. 가입하신 보험에는 영향이 없습니다."
  done:
    title: 수신 거부가 완료되었습니다
    text: "앞으로 {sender}의 상품 안내와 견적 알림을 보내 드리지 않습니다. 이 페이지는 닫으셔도 됩니다."
  unknown:
    title: 사용할 수 없는 링크입니다
    text: 링크가 중간에 잘렸을 수 있습니다. 받으신 메시지에서 다시 열거나, 메시지에 답장으로 수신 거부를 요청해 주세요.
