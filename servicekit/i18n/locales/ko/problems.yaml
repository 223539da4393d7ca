# What is wrong with an answer. None of these repeats the customer's own text.
required: 계속하려면 꼭 필요한 항목이에요.
unknown_field: 이 질문에는 없는 항목이에요.
empty: 내용을 입력해 주세요.
too_long: "{limit}자 이내로 입력해 주세요."
too_many: "{limit}개까지 입력할 수 있어요."
too_few: "{limit}개 이상 입력해 주세요."
too_exact:
  other: "소수점 아래 {count}자리까지 입력해 주세요."
wrong_zip: 우편번호와 주가 서로 맞지 않아요. 둘 다 확인해 주세요.
no_choices: 다른 답변에 맞는 선택지가 없어요.
single_name: 성과 이름을 모두 입력하거나, 전체 이름이 맞다고 체크해 주세요.
out_of_range: "{least}부터 {most}까지의 숫자를 입력해 주세요."
out_of_order: "{later}({last}): {earlier}({first})보다 빠를 수 없어요."
in_the_future: 미래의 날짜는 입력할 수 없어요.
too_long_ago: 너무 오래전이에요. 연도를 확인해 주세요.
other_currency: "{currency} 금액으로 입력해 주세요."
ambiguous: "{candidates} 중 어느 것인지 알 수 없어요. 정확히 입력해 주세요."
other_objective: 선택하신 보험과 관계없는 항목이에요.
consent_needed: 계속하려면 이 동의가 필요해요.
consent_for_document: 신분증을 쓰시려면 동의해 주세요. 원하지 않으시면 신분증 정보를 비워 주세요.
only_me_and_others: 본인만 선택하거나 다른 분을 입력하거나, 둘 중 하나만 해 주세요.
no_parties: 다른 분을 입력하거나 본인만 선택해 주세요.
nobody_insured: 보장받는 분이 한 명 이상 있어야 해요.
confirmed_and_changed: 제출과 변경 중 하나만 선택해 주세요.
acknowledgement_needed: 계속하려면 체크해 주세요. 이해되지 않는 내용은 물어보시거나 상담원을 요청해 주세요.
list_or_none: 하나 이상 입력하거나 없음에 체크해 주세요.
none_and_listed: 없음에 체크하거나 목록을 입력하거나, 둘 중 하나만 해 주세요.
nothing_to_retry: 실패한 단계가 없어서 다시 시도할 내용이 없어요.
agent_has_it: 지금은 상담원이 맡고 있어요. 바꿀 내용은 메시지로 남겨 주세요.

unfit:
  TEXT: 글자를 입력해 주세요.
  INTEGER: 정수를 입력해 주세요.
  DECIMAL: 6.5처럼 숫자를 입력해 주세요.
  ADDRESS: 12 Elm St, Boston, MA 02134처럼 도로명, 도시, 주, 우편번호를 입력해 주세요.
  BOOLEAN: 예 또는 아니요로 답해 주세요.
  DATE: 2027-03-03처럼 실제 있는 날짜를 입력해 주세요.
  MONEY: "0보다 큰 {currency} 금액을 입력해 주세요."
  CHOICE: "다음 중에서 골라 주세요: {choices}."
  COUNTRIES: 일본, JP처럼 나라를 하나 이상 입력해 주세요.
  RECORDS: 목록으로 입력해 주세요.
  EMAIL: name@example.com 같은 이메일 주소를 입력해 주세요.
  PHONE: 휴대폰 번호를 끝까지 입력해 주세요. 해외 번호는 국가 번호도 필요해요.
  CODE: 문자로 받은 숫자 6자리를 입력해 주세요.
  PERSON_NAME: 이름을 100자 이내로 입력해 주세요.
  BIRTH_DATE: 1992-06-15처럼 생년월일을 입력해 주세요.
  IMEI: "올바른 IMEI가 아니에요. 숫자 15자리이고, *#06#을 누르면 확인할 수 있어요."
  VIN: 차대번호는 영문과 숫자 17자리이고, I, O, Q는 들어가지 않아요.
  DOCUMENT: 신분증에 적힌 번호를 문자와 숫자 4~30자로 입력해 주세요.
  RESIDENT_NUMBER: 주민등록번호 13자리를 입력해 주세요.
  NOTE: 4,000자 이내의 글을 입력해 주세요.
