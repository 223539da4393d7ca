section:
  rules: 충족하지 못한 인수 기준
  offer: 상품과 보험료
  people: 계약 관계자
  needs: 가입 내용
  answers: 고지 사항
  lookups: 외부 조회 결과
  working: 보험료 산출 내역
  withdrawal: 철회 요청
  refund_working: 환급금 산출 내역
role:
  POLICYHOLDER: 계약자
  INSURED: 피보험자
  PAYER: 보험료 납입자
premium:
  PER_TRIP: 보험료 (여행 1회)
  MONTHLY: 월 보험료
  ANNUAL: 연 보험료
  ONE_TIME: 일시납 보험료
product_code: 상품
product_version: 버전
tier: 플랜
reference: 접수 번호
applied: 청약일
requested: 철회 요청일
claim_made: 보험금 청구 여부
actual: 실제
limit: 기준
none: 없음
