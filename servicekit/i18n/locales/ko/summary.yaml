title: 청약 내용 요약
lead: 청약하신 내용을 정리한 문서입니다. 보험증권은 보험사가 따로 발급합니다.
cancelled: 고객님의 요청으로 취소된 청약입니다. 더 이상 보장되지 않습니다.
declined: 보험사가 인수를 거절한 청약입니다. 보장되지 않습니다.
section:
  outcome: 보험사 심사 결과
  offered_cover: 청약하신 보장 내용
  cancellation: 취소 내역
  price: 보험료 내역
  cover: 주요 보장
  past_cover: 취소 전 보장 내용
  disclosures: 청약 전에 안내받으신 사항
  terms: 주요 약관
  consents: 동의 내역
  record: 처리 기록
refund: 환급금
basis: 환급 근거
reviewed: 심사 담당자가 요청을 검토해 금액을 정했습니다.
cancellation_ref: 취소 접수 번호
agreed: 동의함
not_agreed: 동의하지 않음
confirmed_at: 청약 확인
approved_at: 심사 승인
submitted_at: 보험사 접수
cancelled_at: 취소 일시
product: "{code} (버전 {version})"
time_pattern: "y년 M월 d일 HH:mm (zzzz)"
footer: "{reference} · 전자서명된 판매 기록을 바탕으로 작성했습니다 (버전 {version}, 서명 {start}…)"
