# When renters insurance applies, and how a claim is made and paid.

clauses:
  cover_period:
    title: {en: When coverage starts and ends, ko: 보험기간}
    text:
      en: Coverage runs for a year from your start date.
      ko: 보험 시작일부터 1년간 보장합니다.
    about: [when/how-soon start, when end, how-long last/covered, 언제부터/언제까지/보험기간]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: >-
        You pay your deductible on each claim for your belongings. There is none on a liability
        claim, or for a valuable that you have listed.
      ko: >-
        가재도구의 손해는 청구 건마다 자기부담금을 내시며, 배상책임과 등록하신 귀중품에는 자기부담금이
        없습니다.
    about: [deductible]
  claims:
    title: {en: How to claim, ko: 보험금 청구}
    text:
      en: >-
        Tell the insurer as soon as you can, and keep damaged things until it has seen them. Send
        photos, a list of what was lost, any receipts, and a police report for a theft.
      ko: >-
        가능한 한 빨리 보험회사에 알리고, 손상된 물건은 확인이 끝날 때까지 보관해 주세요. 사진과 피해
        목록, 영수증을 보내 주시고, 도난이면 경찰 신고서도 함께 보내 주세요.
    about: [how-do/how-to/how-can/how-would claim, make/start/submit claim, need receipt/police-report,
      claim 어떻게/방법/절차/서류]
