title: 판매 실적
hint: 보험료는 세금과 수수료를 뺀 1회 납입 기준입니다. 반환액은 환급되거나 인수가 거절된 보험료입니다.
by:
  product: 상품별
  partner: 제휴사별
column:
  product: 상품
  partner: 제휴사
  sales: 판매 건수
  premium: 보험료
  returned: 반환액
direct: 직접 판매
none: 이 기간에는 판매가 없습니다.
unavailable: 지금은 판매 실적을 표시할 수 없습니다.
not_connected: >-
  이 상품의 보험사 “{carrier}”가 연결되어 있지 않아 아무것도 전송하지 않았습니다. 운영자에게 COVERLINE_CARRIERS에 추가해
  달라고 요청한 뒤 다시 시도해 주세요.
export:
  title: 판매 내역 내보내기
  from: 시작일
  to: 종료일
  download: CSV 내려받기
outcome:
  title: 보험사 심사 결과
  badge:
    ISSUED: 증권 발급
    DECLINED: 보험사 인수 거절
  awaited: 대기 중
  ISSUED: 증권 발급
  DECLINED: 인수 거절
  document_url: 서류
  payment_url: 납입 페이지
