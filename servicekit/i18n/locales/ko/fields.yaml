full_name:
  label: 이름
  noun: 이름
  hint: 신분증에 적힌 대로 입력해 주세요.
  why: 보험 증권이 본인 명의로 발급되므로 신분증과 같은 이름이 필요해요.
email:
  label: 이메일 주소
  noun: 이메일 주소
  why: 청약에 관해 연락드릴 때 사용해요. 광고는 동의하신 경우에만 보내요.
phone:
  label: 휴대폰 번호
  noun: 휴대폰 번호
  hint: 이 번호로 인증번호를 보내 드려요.
  why: 본인인지 확인하기 위해 인증번호를 문자로 보내 드려요.
date_of_birth:
  label: 생년월일
  noun: 생년월일
  why: 본인 확인에 필요하고, 나이에 따라 보험료가 달라질 수 있어요.
id_document_type:
  label: 신분증 종류
  PASSPORT: 여권
  DRIVER_LICENSE: 운전면허증
  NATIONAL_ID: 주민등록증
id_document_number:
  label: 신분증 번호
  hint: 인증번호로 확인되지 않을 때만 조회해요.

# A consent is stored with its label, word for word.
consent_processing:
  label: "{brand.company}에서 본인 확인, 보험료 계산, 청약 처리를 위해 개인정보를 수집·이용하는 데 동의합니다."
  short: 개인정보 수집·이용
  why: 법에 따라 동의하신 경우에만 개인정보를 이용할 수 있어요.
consent_partner_lookup:
  label: "{brand.company}에서 구매 내역 조회를 위해 제휴 판매사에 개인정보를 제공하는 데 동의합니다."
  short: 제휴사 제공
consent_marketing:
  label: "{brand.company}의 혜택과 알림 등 광고성 정보 수신에 동의합니다."
  short: 광고성 정보 수신
consent_unique_id:
  label: "{brand.company}에서 본인 확인을 위해 고유식별정보(신분증 번호)를 처리하는 데 동의합니다."
  short: 고유식별정보 처리
  hint: 신분증 정보를 입력할 때만 필요해요.
consent_overseas_transfer:
  label: "{brand.company}에서 대화 내용의 이해와 답변을 위해 메시지를 국외 언어 모델({recipients})로 이전하는 데 동의합니다."
  short: 국외 이전
  hint: 이름과 연락처는 가린 뒤 보내요. 동의하지 않아도 똑같이 가입할 수 있어요.
  openai: OpenAI
  anthropic: Anthropic
  google: Google
  bedrock: Amazon Web Services

code:
  label: 인증번호 6자리
resend:
  label: 인증번호 다시 받기
objective:
  label: 필요한 보험
purchase:
  label: 구매 내역
topic:
  label: 바꿀 내용
none:
  yet: 확인 중
  label: "{list} 없음"
  value: 없음
decision:
  label: 선택
  ACCEPT: 이 상품으로 진행
  CHANGE: 조건 바꾸기
  DECLINE: 가입하지 않기
recommendation_id:
  label: 상품
only_me:
  label: 본인만
parties:
  label: 다른 분
applicant_insured:
  label: 본인도 보장받습니다
role:
  label: 구분
  INSURED: 피보험자
  PAYER: 보험료 납입자
confirmed:
  label: 확인하고 제출
  referred: 확인하고 심사 요청
change:
  label: 내용 바꾸기
  NEEDS: 가입 조건 바꾸기
  PARTIES: 사람 바꾸기
  PAYER: 보험료 납입자 바꾸기
  ANSWERS: 답변 바꾸기
resolution:
  label: 처리
  VERIFIED: 본인 확인 완료
  CONTINUE: 멈춘 곳부터 계속 진행
  END: 상담 종료
note:
  label: 메모
  hint: 직원만 볼 수 있어요.
