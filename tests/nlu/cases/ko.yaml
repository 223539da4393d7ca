# Model-written and model-labelled. Today is Friday 2026-12-25; see notation.py and scenes.py.
opening KR: |
  아이폰 15 프로 어제 155만원 주고 샀어요 => DEVICE kind=PHONE model=아이폰_15_프로 bought=2026-12-24 price=1550000KRW
  갤럭시 S24 울트라 지난주 금요일에 백오십만 원에 구매했습니다 => DEVICE kind=PHONE model=갤럭시_S24_울트라 bought=2026-12-18 price=1500000KRW
  34살이고 아이폰16 12월 3일에 125만원에 샀어요 => DEVICE kind=PHONE model=아이폰16 bought=2026-12-03 price=1250000KRW
  맥북에어 M3 사흘 전에 159만 9천원 => DEVICE kind=LAPTOP model=맥북에어_M3 bought=2026-12-22 price=1599000KRW
  iPhone 15 Pro를 그저께 1,550,000원에 샀어요 => DEVICE kind=PHONE model=iPhone_15_Pro bought=2026-12-23 price=1550000KRW
  아이폰15프로어제155만원주고샀어요 => DEVICE kind=PHONE model=아이폰15프로 bought=2026-12-24 price=1550000KRW
  갤럭시 Z 플립6 지난달에 샀는데 보험 들 수 있나요? => DEVICE kind=PHONE model=갤럭시_Z_플립6 bought=2026-11-01..2026-11-30
  LG 그램 16 산 지 일주일 됐어요 => DEVICE kind=LAPTOP model=LG_그램_16 bought=2026-12-18
  핸드폰 보험 들고 싶어요 => DEVICE kind=PHONE
  냉장고 보증 연장하고 싶어요 => WARRANTY kind=APPLIANCE
  아이패드 프로 11인치 오늘 샀음 149만 => DEVICE kind=TABLET model=아이패드_프로_11인치 bought=2026-12-25 price=1490000KRW
  3월 3일부터 7일까지 일본 여행 가요 => TRAVEL places=JP out=2027-03-03 back=2027-03-07
  다음 주 금요일에 오사카로 3박 4일 아내랑 가요 => TRAVEL places=JP out=2027-01-01 back=2027-01-04 party=2
  인천에서 다낭으로 1월 10일 출국 1월 14일 귀국, 성인 2명 아이 1명 => TRAVEL places=VN out=2027-01-10 back=2027-01-14 party=3
  출국은 2월 1일이고 귀국은 2월 8일이에요. 하와이 갑니다 => TRAVEL places=US out=2027-02-01 back=2027-02-08
  12월 30일~1월 2일 대만 친구 두 명이랑 => TRAVEL places=TW out=2026-12-30 back=2027-01-02 party=3
  내일부터 열흘간 프랑스랑 이탈리아 가요 => TRAVEL places=FR,IT out=2026-12-26 back=2027-01-04
  부모님 모시고 장가계 4월 5일부터 4박 5일 => TRAVEL places=CN out=2027-04-05 back=2027-04-09 party=3
  3/3~3/7 도쿄 혼자 => TRAVEL places=JP out=2027-03-03 back=2027-03-07 party=1
  여행자보험 가입하고 싶어요 => TRAVEL
  세부로 가족 4명 여행갑니다 => TRAVEL places=PH party=4
  다음주에일본가요 => TRAVEL places=JP out=2026-12-28..2027-01-03
  Bangkok 1월 5일부터 일주일 => TRAVEL places=TH out=2027-01-05 back=2027-01-11
  일본 가는데 스키도 보장되나요? => TRAVEL places=JP COVER_QUESTION
  두바이 경유해서 스페인 가요 => TRAVEL places=ES
  설날에 괌 가요 => TRAVEL places=GU out=2027-02-07
  저희 부부가 2월 14일에 발리로 떠나서 20일에 돌아와요 => TRAVEL places=ID out=2027-02-14 back=2027-02-20 party=2
  3월 3일에 출발해서 5일 동안 베트남에 있을 거예요 => TRAVEL places=VN out=2027-03-03 back=2027-03-07
  상해도 보장되나요? => COVER_QUESTION
  세부 내용 알려주세요 => COVER_QUESTION
  오늘 도쿄 날씨 어때요? => OFF_TOPIC
  점심 뭐 먹지 => OFF_TOPIC
  친구가 연락이 안 돼 => OFF_TOPIC
  안녕하세요 => SMALL_TALK
  감사합니다~ => SMALL_TALK
  잠시만요 => SMALL_TALK
  ㅁㄴㅇㄹ => -
  음... => -
  잘 모르겠어요 => -
asking KR places: |
  일본이요 => TRAVEL places=JP
  호주요 => TRAVEL places=AU
  사이판으로 갑니다 => TRAVEL places=MP
  세부요 => TRAVEL places=PH
  상해 => TRAVEL places=CN
  부산에서 후쿠오카 => TRAVEL places=JP
  김포 출발 하네다 도착 => TRAVEL places=JP
  인천-방콕 => TRAVEL places=TH
  서울에서 출발해서 파리로 가요 => TRAVEL places=FR
  태국, 라오스, 캄보디아 => TRAVEL places=TH,LA,KH
  스위스하고 독일이요 => TRAVEL places=CH,DE
  일본에서 일주일 있을 거예요 => TRAVEL places=JP
  인도네시아 => TRAVEL places=ID
  인도요 => TRAVEL places=IN
  배트남 => TRAVEL places=VN
  필리핀 보라카이 => TRAVEL places=PH
  말래이시아로 가요 => TRAVEL places=MY
  오사까요 => TRAVEL places=JP
  유럽이요 => TRAVEL places?ambiguous
  미국 조지아 => TRAVEL places=US
  제주도 => TRAVEL places=KR
  일본 아니면 대만 => TRAVEL places?ambiguous(JP|TW)
  한국에서 미국으로 => TRAVEL places=US
  아직 안 정했어요 => -
  뉴욕에 사는 언니 보러 가요 => TRAVEL places=US
  홍콩 갔다가 마카오 가요 => TRAVEL places=HK,MO
  일본 말고 중국이요 => TRAVEL places=CN
  나트랑이요 => TRAVEL places=VN
  싱가폴 출장입니다 => TRAVEL places=SG
  런던에서 3일, 파리에서 4일 => TRAVEL places=GB,FR
did_you_mean KR: |
  두 번째요 => places=JP,AT
  첫번째 => places=JP,AU
  오스트리아요 => TRAVEL places=JP,AT
asking KR out back: |
  3월 3일 => out=2027-03-03
  3월 3일부터 3월 10일까지요 => out=2027-03-03 back=2027-03-10
  3월3일-10일 => out=2027-03-03 back=2027-03-10
  3월 3~10일 => out=2027-03-03 back=2027-03-10
  3.3~3.10 => out=2027-03-03 back=2027-03-10
  2027. 3. 3. ~ 2027. 3. 10. => out=2027-03-03 back=2027-03-10
  27년 3월 3일(수)부터 10일(수)까지 => out=2027-03-03 back=2027-03-10
  삼월 삼일부터 삼월 십일까지 => out=2027-03-03 back=2027-03-10
  십이월 삼십일일 => out=2026-12-31
  시월 십오일 => out=2027-10-15
  내년 1월 2일부터 2주간 => out=2027-01-02 back=2027-01-15
  모레 출발 3박 5일 => out=2026-12-27 back=2026-12-31
  담주 월요일부터 금요일까지 => out=2026-12-28 back=2027-01-01
  다음 달 5일에 가서 12일에 와요 => out=2027-01-05 back=2027-01-12
  출국 3월 3일 귀국 3월 10일 => TRAVEL out=2027-03-03 back=2027-03-10
  3월 10일에 귀국하고 3월 3일에 출국해요 => TRAVEL out=2027-03-03 back=2027-03-10
  3월 3일부터 5일간 => out=2027-03-03 back=2027-03-07
  3월 3일부터 한 달 => out=2027-03-03 back=2027-04-02
  2월 30일 => out?impossible
  3월 초 => out=2027-03-01..2027-03-10
  이번 달 말일 => out=2026-12-31
  지금으로부터 2주 후 => out=2027-01-08
  0303~0310 => out=2027-03-03 back=2027-03-10
  20270303 => out=2027-03-03
  3월 3일 오전 10시 출발, 10일 밤 도착 => out=2027-03-03 back=2027-03-10
  크리스마스 다음날 => out=2026-12-26
  오늘부터 3일 뒤 => out=2026-12-28
  이번 주 일요일 => out=2026-12-27
  다다음주 화요일이요 => out=2027-01-05
  3월 3일에 취소하면 어떻게 되나요? => COVER_QUESTION
  3월 3일이나 4일 => out?ambiguous(2027-03-03|2027-03-04)
  12월 28일에서 1월 3일 => out=2026-12-28 back=2027-01-03
  낼 가요 => out=2026-12-26
  폰도 가져가요 => -
asking_return KR: |
  10일이요 => back=2027-03-10
  4박 5일이요 => back=2027-03-07
  일주일 뒤에요 => back=2027-03-10
  일요일에 와요 => back=2027-03-07
  다음날 => back=2027-03-04
  당일치기요 => back=2027-03-03
asking KR price: |
  155만 => price=1550000KRW
  백오십만 원 => price=1500000KRW
  1억 2천 => price=120000000KRW
  1억 2천만원 => price=120000000KRW
  이백삼십오만원이요 => price=2350000KRW
  99만 9천 9백원 => price=999900KRW
  1백50만원 => price=1500000KRW
  만 오천원 => price=15000KRW
  만원 => price=10000KRW
  천만원 => price=10000000KRW
  155.5만원 => price=1555000KRW
  ₩1,550,000 => price=1550000KRW
  1550000 => price=1550000KRW
  한 150만원 정도요 => price=1500000KRW
  백 오십 만 원 => price=1500000KRW
  155 => price?ambiguous(1550000KRW)
  150~160만원 => price?ambiguous(1500000KRW|1600000KRW)
  999달러 => price?other_currency(999USD)
  15만 엔 => price?other_currency(150000JPY)
  천 불 => price?other_currency(1000USD)
  정가는 170만원인데 155만원에 샀어요 => price=1550000KRW
  89만 5000원 => price=895000KRW
  오십만원 => price=500000KRW
  가격이 백만원이에요 => price=1000000KRW
asking KR bought: |
  어제요 => bought=2026-12-24
  3일 전 => bought=2026-12-22
  지난달 15일 => bought=2026-11-15
  12월 30일 => bought=2025-12-30
  작년 3월 2일 => bought=2025-03-02
  저번 주에 => bought=2026-12-14..2026-12-20
  한 달 전에 샀어요 => bought=2026-11-25
  보름 전 => bought=2026-12-10
  며칠 전에요 => bought=2026-12-18..2026-12-25
  이번 주 월요일 => bought=2026-12-21
  20일에 개통했어요 => bought=2026-12-20
asking KR party: |
  두 명이요 => party=2
  둘이요 => party=2
  셋이서 가요 => party=3
  네 명 => party=4
  네, 3명이요 => party=3 YES
  저 혼자요 => party=1
  저만요 => party=1
  저 포함 다섯 명 => party=5
  아내랑 아이 둘이랑 같이 가요 => party=4
  저랑 남편이요 => party=2
  어른 둘 아이 하나 => party=3
  성인2 소아1 => party=3
  친구랑 둘이 가요 => party=2
  저 외 2명 => party=3
  4인 가족 => party=4
  열두 명 => party=12
  총 6명입니다 => party=6
  친구들이랑 가요 => party?ambiguous
  3~4명 => party?ambiguous(3|4)
  저랑 친구 3명 => party=4
  엄마 아빠 저 이렇게 셋이요 => party=3
  우리 부부랑 딸 하나 => party=3
  한 사람 => party=1
  네 식구 => party=4
  2 => party=2
trip_summary KR: |
  아 귀국은 12일이에요 => back=2027-03-12
  12일에 돌아오는 걸로 바꿔주세요 => back=2027-03-12
  10일이 아니라 12일이에요 => back=2027-03-12
  출발일을 3일에서 5일로 변경해주세요 => out=2027-03-05
  하루 더 있을 거예요 => back=2027-03-11
  일본 말고 대만이요 => TRAVEL places=VN,TW
  태국도 가요 => TRAVEL places=JP,VN,TH
  베트남은 빼주세요 => TRAVEL places=JP
  베트남은 안 가요 => places=JP
  아들도 같이 가요 => party=3
  한 명 더 추가해주세요 => party=3
  아내는 못 가요 => party=1
  2명이 아니라 3명이에요 => party=3
  제 번호는 010-1234-5678이에요 => phone=010-1234-5678
  생년월일은 사실 920305예요 => born=1992-03-05
  아내 생일은 1990년 5월 4일이에요 => people=INSURED/-/1990-05-04
  여행 말고 휴대폰 보험 들래요 => DEVICE kind=PHONE
  네 => YES!
  네, 맞아요 => YES!
  동의합니다 => YES!
  넵 진행해주세요 => YES!
  ㅇㅇ => YES!
  알겠어요 => YES
  문제없어요 => YES
  그런 것 같아요 => YES
  그렇게 해주세요 => YES
  좋아 => YES
  동의 안 해요 => NO
  동의하지 않습니다 => NO
  동의 못해요 => NO
  아니요 => NO
  아뇨 괜찮아요 => NO
  싫어요 => NO
  안 맞아요 => NO
  틀렸어요 => NO
  그건 아닌 것 같아요 => NO
  괜찮아요 => -
  네? => -
  글쎄요 => -
  네 근데 날짜 바꿔주세요 => CHANGE about=out
  이메일 수정할게요 => CHANGE about=email
  나중에 취소할 수 있나요? => COVER_QUESTION
  그만할게요 => STOP
  취소해주세요 => STOP
  상담원 연결해주세요 => PERSON
  사람이랑 얘기하고 싶어요 => PERSON
  혹시 로봇이세요? => IS_BOT
  사람이에요? => IS_BOT
  이전 단계로 돌아가 주세요 => BACK
  다시 말해주세요 => REPEAT
  처음부터 다시 할래요 => START_OVER
  영어로 해주세요 => LANGUAGE locale=en
  생년월일은 왜 필요해요? => WHY about=born
  인증번호가 안 와요 => RESEND
device_summary KR: |
  아 가격은 145만원이었어요 => price=1450000KRW
  구매일은 18일이에요 => bought=2026-12-18
  아이폰 15가 아니라 아이폰 16이에요 => DEVICE kind=PHONE model=아이폰_16
offers KR: |
  두 번째 => offer=1
  첫 번째 걸로 할게요 => offer=0
  1번이요 => offer=0
  더 싼 걸로 주세요 => offer=1
  고급형으로 할게요 => offer=0
  799원짜리요 => offer=1
  너무 비싸요 => CHEAPER
  가입 안 할래요 => DECLINE NO
  두 번째는 도난도 보장돼요? => COVER_QUESTION
asking KR name email phone born: |
  김민수 => name=김민수
  김지은입니다 => name=김지은
  홍길동, hong@example.com, 010-1234-5678, 920304 => name=홍길동 email=hong@example.com phone=010-1234-5678 born=1992-03-04
  이름은 박서준이고 번호는 01012345678이에요 => name=박서준 phone=01012345678
  저는 이수진이고 92년 3월 4일생입니다 => name=이수진 born=1992-03-04
  남궁민수 19920304 => name=남궁민수 born=1992-03-04
  안녕하세요 최유리예요 => name=최유리
  이메일은 a@b.co입니다 => email=a@b.co
  아내 김영희 1990년 5월 4일생 => people=INSURED/김영희/1990-05-04
  3월 3일부터 7일까지 일본 가요 => TRAVEL places=JP out=2027-03-03 back=2027-03-07
  정말요 => -
  고마워요 => SMALL_TALK
parties KR: |
  저만요 => people=
  저 혼자예요 => people=
  아내 김영희, 900504 => people=INSURED/김영희/1990-05-04
  김영희 1990.5.4 그리고 아들 김철수 2015.6.1 => people=INSURED/김영희/1990-05-04+INSURED/김철수/2015-06-01
  결제는 아버지 김대호(600102)가 해요 => people=PAYER/김대호/1960-01-02
  남편 이름은 박지훈이고 생일은 88년 10월 2일이에요 => people=INSURED/박지훈/1988-10-02
wife_unborn KR: |
  900504 => people=INSURED/Mary_Lee/1990-05-04
asking KR undamaged: |
  네 => undamaged=True YES!
  파손 없어요 => undamaged=True
  네 멀쩡해요 => undamaged=True YES
  액정이 깨졌어요 => undamaged=False
  아니요 => undamaged=False NO
  멀쩡한 것 같아요 => -
