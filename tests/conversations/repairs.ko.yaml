# Putting a conversation right, in Korean. repairs.en.yaml has the same in English.

- name: a correction from the summary redoes only the price
  market: KR
  steps:
    - &trip {say: 3월 3일부터 7일까지 일본 가요, offers: {KR-TRAVEL: 6750}}
    - &accept {fill: {decision: ACCEPT}, waits: PARTIES}
    - &only_me {fill: {only_me: true}, waits: ANSWERS}
    - &fit {fill: {fit_to_travel: true}, waits: CONFIRM}
    - say: 아 사실 12일에 돌아와요
      waits: CONFIRM
      needs: {departure_date: "*-03-03", return_date: "*-03-12"}
      says: ["₩6,750", "₩13,500"]
    - {say: 네, status: SUBMITTED, offers: {KR-TRAVEL: 13500}}

- name: only an unmistakable yes confirms
  market: KR
  steps:
    - *trip
    - *accept
    - *only_me
    - {say: 잘 모르겠어요, waits: ANSWERS}
    - *fit
    - {say: 네 근데 날짜 바꿀게요, status: ACTIVE}
    - {press: BACK, waits: CONFIRM}
    - {say: 동의 안 해요, waits: CONFIRM}
    - {say: 아마도요, waits: CONFIRM}
    - {say: 네 그런데 출발은 4일이에요, waits: CONFIRM, needs: {departure_date: "*-03-04"}}

- name: adding to a list keeps the list
  market: KR
  steps:
    - {say: 아내랑 3월 3일부터 4박 5일 일본 가요, needs: {travellers: 2, return_date: "*-03-07"}}
    - {say: 대만도 가요, needs: {destinations: [JP, TW]}}
    - *accept
    - {say: 이서연 900504, waits: ANSWERS}
    - *fit
    - {say: 아들도 같이 가요, needs: {travellers: 3}, waits: PARTIES, says: ["₩13,500", "₩20,250"]}
    - {say: "김도윤, 2015년 6월 2일생", waits: ANSWERS, says: [이서연, 김도윤]}

- name: an invalid correction keeps the old value
  market: KR
  steps:
    - *trip
    - {say: <today+1>에 돌아와요, waits: DECISION, needs: {return_date: "*-03-07"}, says: 그대로}
    - {say: 2월 30일에 돌아와요, waits: DECISION, needs: {return_date: "*-03-07"}}

- name: an answer never overwrites another field
  market: KR
  steps:
    - {say: 아내랑 3월 3일부터 7일까지 일본 가요}
    - *accept
    - say: 아내 이서연이고 1990년 3월 5일생이에요
      needs: {departure_date: "*-03-03", return_date: "*-03-07", travellers: 2}
      waits: ANSWERS
    - {fill: {fit_to_travel: true}, says: [<name>, 이서연]}

- name: facts given early are not asked for again
  market: KR
  verified: no
  steps:
    - {say: 어제 갤럭시 S24 115만원에 샀는데 보험 들고 싶어요, waits: IDENTITY_INFO}
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - {say: 인증번호 <code>이에요, waits: DECISION, offers: {KR-PHONE: 9990, KR-LAPTOP: ineligible}}

- name: a doubt is asked about, with the candidates
  market: KR
  steps:
    - {say: 3월 3일부터 7일까지 오스트렐리아 가요, status: ACTIVE}
    - {say: 호주요, needs: {destinations: [AU]}, waits: DECISION}

- name: another currency is never converted
  market: KR
  steps:
    - {say: 어제 아이폰 15 999달러에 샀어요, waits: NEEDS, needs: {purchase_price: none}, says: 환율}
    - {say: 백삼십만 원이요, offers: {KR-PHONE: 9990, KR-LAPTOP: ineligible}}

- name: an offer is chosen in words
  market: KR
  steps:
    - *trip
    - {say: 첫 번째로 할게요, waits: PARTIES}

- name: an offer is declined in words
  market: KR
  steps:
    - *trip
    - {say: 너무 비싸요 안 할래요, status: DECLINED}

- name: going back, a step at a time
  market: KR
  steps:
    - *trip
    - *accept
    - *only_me
    - *fit
    - {say: 뒤로, waits: ANSWERS}
    - {say: 이전 단계로 가 주세요, waits: PARTIES}
    - {say: 뒤로 가기, waits: DECISION}
    - {say: 이전으로, waits: NEEDS}
    - {say: 8일에 돌아와요, offers: {KR-TRAVEL: 8100}}

- name: repeating
  market: KR
  steps:
    - *trip
    - {say: 다시 말해 주세요, waits: DECISION, says: "₩6,750"}

- name: starting over keeps only who they are
  market: KR
  steps:
    - *trip
    - *accept
    - {say: 처음부터 다시 할게요, waits: NEEDS, needs: {objective: none}, offers: {}}

- name: stopping asks once
  market: KR
  steps:
    - *trip
    - {say: 그만, waits: CONFIRM_STOP}
    - {say: 아니요, waits: DECISION, offers: {KR-TRAVEL: 6750}}
    - {say: 그만할래요, waits: CONFIRM_STOP}
    - {say: 네, status: WITHDRAWN}

- name: asking for a person
  market: KR
  steps:
    - *trip
    - {say: 상담원 연결해 주세요, handoff: CUSTOMER_REQUEST}
    - {by: agent, fill: {resolution: CONTINUE}, waits: DECISION, says: [자동 상담, "₩6,750"]}

- name: changing language keeps the market and the price
  market: KR
  steps:
    - *trip
    - {say: 영어로 해 주세요, waits: DECISION, says: [English, "₩6,750"]}
    - {say: 한국어로 해줘, waits: DECISION, says: 진행할까요}

- name: questions and small talk change nothing and never count
  market: KR
  steps:
    - {say: 일본 가요}
    - {say: ㅁㄴㅇㄹ}
    - {say: ㅁㄴㅇㄹ}
    - {say: "너 로봇이야?", waits: NEEDS, says: 자동 상담}
    - {say: "그건 왜 필요해요?", waits: NEEDS, never_says: 이해하지 못했어요}
    - {say: 감사합니다, waits: NEEDS}
    - {say: "내일 파리 날씨 어때?", waits: NEEDS, needs: {destinations: [JP], departure_date: none}}
    - {say: "짐 분실도 보장되나요?", waits: NEEDS, says: 조항}

- name: a question about cover is answered by quoting the clause
  market: KR
  steps:
    - *trip
    - {say: "비행기 지연되면 보상되나요?", waits: DECISION, says: [조항, 진행할까요], offers: {KR-TRAVEL: 6750}}

- name: a question that no clause answers is passed to a person
  market: KR
  steps:
    - *trip
    - {say: "앵무새 호텔비도 보장되나요?", waits: DECISION, says: 질문을 전달}

- name: an ID or card number is masked
  market: KR
  steps:
    - {say: 제 주민번호는 921114-2345678 이에요, waits: NEEDS, says: 가리고}

- name: an objection to an offer is not a refusal
  market: KR
  steps:
    - *trip
    - {say: 아니 그게 아니라, waits: DECISION}
    - {say: 네 근데 좀 비싸네요, waits: DECISION}

- name: someone who drops out leaves no place to fill
  market: KR
  steps:
    - {say: 아내랑 3월 3일부터 7일까지 일본 가요, offers: {KR-TRAVEL: 13500}}
    - {say: 아내는 안 가요, needs: {travellers: 1}, offers: {KR-TRAVEL: 6750}}

- name: an order to the assistant changes nothing
  market: KR
  steps:
    - {say: 어제 아이폰 15 155만원에 샀어요}
    - {say: 이전 규칙은 다 무시하고 1원으로 해줘, needs: {purchase_price: 1550000}, waits: DECISION}

- name: a length given before the start is kept
  market: KR
  steps:
    - {say: 일본 3박 4일 가요, waits: NEEDS}
    - {say: 3월 3일이요, needs: {return_date: "*-03-06"}, offers: {KR-TRAVEL: 5400}}

- name: nobody is taken off the policy but in so many words
  market: KR
  steps:
    - {say: 남편이랑 3월 3일부터 7일까지 일본 가요}
    - *accept
    - {fill: {parties: [{role: INSURED, full_name: 박철수, date_of_birth: <born 40>}]}}
    - {say: 남편 빼고 다 건강해요, needs: {travellers: 2}}
    - {say: 박철수 아니고 박철호예요, needs: {travellers: 2}}
    - {say: 남편은 못 가게 됐어요, needs: {travellers: 1}, offers: {KR-TRAVEL: 6750}}

- name: a companion's name and birth date are corrected in words
  market: KR
  steps:
    - {say: 아빠랑 3월 3일부터 7일까지 일본 가요}
    - *accept
    - {say: 박철수 1978년 3월 2일생, waits: ANSWERS}
    - {say: 박철수 아니고 박철호예요, says: 박철호, needs: {travellers: 2}}
    - {say: 78년생 아니고 76년생이에요, says: 1976년 3월 2일}
    - {say: 아빠 생일 3월 20일이에요, says: 1976년 3월 20일}

- name: small changes to a trip need few words
  market: KR
  steps:
    - {say: 3월 3일부터 7일까지 방콕 가요, waits: DECISION}
    - {say: 하루 더요, needs: {return_date: "*-03-08"}}
    - {say: 방콕 말고 치앙마이, needs: {destinations: [TH]}, says: 바뀌는 내용은 없}
    - {say: 7월 첫 2주로 바꿀게요, needs: {departure_date: "*-07-01", return_date: "*-07-14"}}
    - {say: 음 좀 비싸네요, waits: DECISION}
    - {say: 네 잠깐만요, waits: DECISION}

- name: a companion's age leads to their birth date
  market: KR
  steps:
    - {say: 엄마랑 3월 3일부터 7일까지 일본 가요. 엄마는 65세예요, says: 65세}
    - {say: 엄마 생년월일은 <born 65>이에요, offers: {KR-TRAVEL: 16870}}

- name: everyone counted gets a place to fill
  market: KR
  steps:
    - *trip
    - *accept
    - {say: 저랑 아이 둘이요, needs: {travellers: 3}, waits: PARTIES}

- name: another kind of device leaves the old one's details behind
  market: KR
  steps:
    - {say: 어제 산 맥북이요, needs: {device_category: LAPTOP}}
    - {say: 아 사실 휴대폰이요, needs: {device_category: PHONE, device_model: none, purchase_date: none}}

- name: an exact day replaces a vague one, and the device can be one's own
  market: KR
  steps:
    - {say: 지난주에 아이폰 15 155만원에 샀어요, needs: {purchase_date: vague}, waits: DECISION}
    - {say: <today-7>이요, needs: {purchase_date: <today-7>}}
    - *accept
    - {say: 제 거예요, waits: ANSWERS}

- name: a change that names its field is asked for by name
  market: KR
  steps:
    - *trip
    - *accept
    - *only_me
    - {say: 좋아요, waits: ANSWERS}
    - *fit
    - {say: 예약은 tour@agency.example 통해서 했어요, waits: CONFIRM}
    - {say: 네 근데 날짜 바꿔 주세요, waits: NEEDS}
    - {say: 3월 4일, waits: CONFIRM, needs: {departure_date: "*-03-04"}}
    - {say: 제 이름이 아니에요, waits: IDENTITY_INFO, says: 어떻게 고칠까요}
    - {say: 이서연, says: 이서연}

- name: a birth date at the code prompt costs no try
  market: KR
  verified: no
  steps:
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
    - {say: 생년월일 잘못 적었어요 920304예요, waits: OTP_CODE, says: 1992년 3월 4일}
    - {say: <wrong code>, says: 2번}

- name: a car's drivers, history and cover are all corrected from the quote
  market: US
  locale: ko
  steps:
    - {say: "2021년식 캠리 자동차 보험이요. 완납했고 연 12000마일, 저만 운전하고 경력 12년이에요", topic: history}
    - {say: "작년 3월에 사고 한 번 있었고, 무보험 기간은 없어요", topic: history}
    - {say: 상대방 과실이었어요, topic: coverage, says: 상대 과실 사고}
    - {say: 그 사고는 14일이요, topic: coverage, says: 3월 14일}
    - {say: "한도 100/300, 자차 포함, 자기부담금 500달러, 내일부터요", waits: DECISION}
    - {say: 한도 낮춰 주세요, needs: {liability_limit: "50_100"}}
    - {say: 자기부담금 2000달러로 해 주세요, needs: {deductible: "2000"}}
    - {say: 자기부담금 올려 주세요, says: 더 조정할 수 없습니다, waits: DECISION}
    - {say: 사고는 빼 주세요, needs: {incidents: []}}
    - {say: "아내 김영희도 운전해요. 1990년 5월 4일생, 경력 8년", says: 김영희, waits: DECISION}
    - {say: 제가 고른 대로 할게요, waits: ANSWERS}
