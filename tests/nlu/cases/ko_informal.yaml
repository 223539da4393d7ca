# Model-written and model-labelled. Today is Friday 2026-12-25; see notation.py and scenes.py.
opening KR: |
  안녕하세요 이번에 가족이랑 괌 가는데 보험 좀 알아보려구요 => TRAVEL places=GU party?ambiguous
  담달 15일에 방콕 갔다가 20일에 들어옵니다 저랑 여자친구요 => TRAVEL places=TH out=2027-01-15 back=2027-01-20 party=2
  1월 8일(금) ~ 1월 11일(월) 후쿠오카 => TRAVEL places=JP out=2027-01-08 back=2027-01-11
  신혼여행으로 몰디브 갑니다 5월 2일~9일 => TRAVEL places=MV out=2027-05-02 back=2027-05-09 party=2
  미국 출장 1월 둘째 주 월요일부터 2주 => TRAVEL places=US out=2027-01-11 back=2027-01-24
  65세 어머니랑 둘이서 대만 3박4일 2월 1일 출발이에요 => TRAVEL places=TW out=2027-02-01 back=2027-02-04 party=2
  일본 2박 3일 보험료 얼마예요? => TRAVEL places=JP
  내일 베트남 가는데 지금 가입 가능한가요? => TRAVEL places=VN out=2026-12-26
  어제 예약했고 3월 3일에 다낭 가요 => TRAVEL places=VN out=2027-03-03
  폰 새로 샀어요 갤럭시 s25 135만 => DEVICE kind=PHONE model=갤럭시_s25 price=1350000KRW
  이틀 전에 아이폰 17 프로 맥스 256기가 199만원에 구입했어요 => DEVICE kind=PHONE model=아이폰_17_프로_맥스_256기가 bought=2026-12-23 price=1990000KRW
  노트북을 11월 11일에 이백만원 주고 샀는데요 => DEVICE kind=LAPTOP bought=2026-11-11 price=2000000KRW
  갤탭 s9 쿠팡에서 12/1에 89만원 => DEVICE kind=TABLET model=갤탭_s9 bought=2026-12-01 price=890000KRW
  아이폰 13 쓰다가 어제 아이폰 16으로 바꿨어요 => DEVICE kind=PHONE model=아이폰_16 bought=2026-12-24
  엄마가 사준 아이패드 보험 되나요? => DEVICE kind=TABLET
  일본에서 산 아이폰 15도 가입되나요? => DEVICE kind=PHONE model=아이폰_15
  삼성 티비 65인치 250만원 보증 연장 => WARRANTY kind=TV model=삼성_티비_65인치 price=2500000KRW
  자기부담금 얼마예요 => COVER_QUESTION
  폰 잃어버리면 어떻게 돼요 => COVER_QUESTION
  비행기 지연되면 보상 받을 수 있어요? => COVER_QUESTION
  스쿠버다이빙도 되나요? => COVER_QUESTION
  임산부도 가입할 수 있나요? => COVER_QUESTION
asking KR places: |
  도쿄랑 오사카 => TRAVEL places=JP
  베트남 하노이랑 라오스 루앙프라방이요 => TRAVEL places=VN,LA
  인천에서 출발해서 홍콩 경유 런던 도착 => TRAVEL places=GB
  김해공항에서 타이베이로 => TRAVEL places=TW
  목적지는 캐나다입니다 => TRAVEL places=CA
  남편 따라 독일에 가게 됐어요 => TRAVEL places=DE
  LA요 => TRAVEL places=US
  튀르키예 일주 => TRAVEL places=TR
  뉴질렌드요 => TRAVEL places=NZ
  코타키나바루 => TRAVEL places=MY
  이번엔 몽골이에요 => TRAVEL places=MN
  작년엔 일본 갔었는데 이번에는 태국 가요 => TRAVEL places=TH
  부산 사는데 오사카 가요 => TRAVEL places=JP
  미국에서 한국으로 가요 => TRAVEL places=KR
  스페인이랑 포르투갈 돌 예정 => TRAVEL places=ES,PT
  일본여행이요 => TRAVEL places=JP
  괌이요 => TRAVEL places=GU
  중국 상해요 => TRAVEL places=CN
  체코 프라하, 오스트리아 빈 => TRAVEL places=CZ,AT
  오스트레일리아 시드니 => TRAVEL places=AU
  필리핀으로 어학연수 가요 => TRAVEL places=PH
  베트남요~ => TRAVEL places=VN
  다낭이라고요 => TRAVEL places=VN
  영국갑니다 => TRAVEL places=GB
  일본일 것 같아요 => TRAVEL places=JP
  태국일듯 => TRAVEL places=TH
  가족여행이요 => TRAVEL
  시댁에 가요 => -
  인천발 나리타행 => TRAVEL places=JP
  서울 → 뉴욕 => TRAVEL places=US
asking KR out back: |
  다음주 수욜 => out=2026-12-30
  1월 첫째 주 토요일 => out=2027-01-02
  내년 삼월 이십오일이요 => out=2027-03-25
  이천이십칠년 삼월 삼일 => out=2027-03-03
  3 월 3 일 부터 3 월 7 일 까지 => out=2027-03-03 back=2027-03-07
  28일부터 31일까지 => out=2026-12-28 back=2026-12-31
  12/30-1/2 => out=2026-12-30 back=2027-01-02
  2027-03-03~2027-03-07 => out=2027-03-03 back=2027-03-07
  2027.03.03-03.07 => out=2027-03-03 back=2027-03-07
  내일 가서 모레 와요 => out=2026-12-26 back=2026-12-27
  오늘부터 일주일 => out=2026-12-25 back=2026-12-31
  이번주 토요일에서 다음주 화요일까지요 => out=2026-12-26 back=2026-12-29
  3월 3일부터 일주일 동안이요 => out=2027-03-03 back=2027-03-09
  3월 3일 출발 2박 => out=2027-03-03 back=2027-03-05
  3월 3일부터 보름간 => out=2027-03-03 back=2027-03-17
  3월 3일과 10일 사이 => out=2027-03-03 back=2027-03-10
  3월 3일부터 이박삼일 => out=2027-03-03 back=2027-03-05
  2박3일로 1월 5일에 떠나요 => out=2027-01-05 back=2027-01-07
  3월 3일부터 같은 달 9일까지 => out=2027-03-03 back=2027-03-09
  3월 30일부터 다음 달 2일까지 => out=2027-03-30 back=2027-04-02
  다음 달 초하루 => out=2027-01-01
  두 달 뒤 => out=2027-02-25
  삼일 후에 떠나요 => out=2026-12-28
  열흘 뒤요 => out=2027-01-04
  내일부터 2주 뒤 => out=2027-01-09
  2월 마지막 날 => out=2027-02-28
  1월 5일 화요일 오후 3시 비행기 => out=2027-01-05
  1월 5일 가능할까요? => out=2027-01-05
  1월 5일쯤 갈 것 같아요 => out=2027-01-05
  3월 3일 아니고 4일이요 => out=2027-03-04
  내년 추석 => out=2027-09-15
  가는 날 1/5 오는 날 1/9 => out=2027-01-05 back=2027-01-09
  1월 5일에 나가서 9일 아침에 한국 도착해요 => out=2027-01-05 back=2027-01-09
  1월 5일부터 9일까지 4박 5일 => out=2027-01-05 back=2027-01-09
  3월 3일 ~ 3월 7일 (5일간) => out=2027-03-03 back=2027-03-07
  다음 주말 => out=2027-01-02..2027-01-03
  일주일 후 출발해서 사흘간 => out=2027-01-01 back=2027-01-03
  3월3일출발3월7일귀국 => out=2027-03-03 back=2027-03-07
  십일월 십일일 => out=2027-11-11
  유월 이십일 => out=2027-06-20
  올해 마지막 날 => out=2026-12-31
  이달 28일 => out=2026-12-28
  오는 30일 => out=2026-12-30
  1월 5일 출발이고 한달 살기 해요 => out=2027-01-05 back=2027-02-04
asking KR price: |
  백만 원이요 => price=1000000KRW
  삼십오만 오천 원 => price=355000KRW
  2백만 => price=2000000KRW
  1,200만원 => price=12000000KRW
  1천5백만원 => price=15000000KRW
  120만원쯤 했어요 => price=1200000KRW
  1.5억 => price=150000000KRW
  9만9천원 => price=99000KRW
  155만 원에 샀고 케이스는 별도예요 => price=1550000KRW
  일백오십만원정 => price=1500000KRW
  KRW 1550000 => price=1550000KRW
  백오십 => price?ambiguous(1500000KRW)
  24개월 할부로 180만원 => price=1800000KRW
  기계값 132만원이요 => price=1320000KRW
  한 이백만원 => price=2000000KRW
  대략팔십만원 => price=800000KRW
  구십구만구천구백구십원 => price=999990KRW
  십만원 => price=100000KRW
  150만 원 조금 넘어요 => price=1500000KRW
  미화 1,200달러 => price?other_currency(1200USD)
  오백 유로 => price?other_currency(500EUR)
  오 달러 => price?other_currency(5USD)
  155마넌 => price=1550000KRW
  150만원 아니고 160만원 => price=1600000KRW
  천오백원 => price=1500KRW
  삼천만 원 => price=30000000KRW
  2억 => price=200000000KRW
  1억 2천 5백 => price=125000000KRW
  \1,550,000 => price=1550000KRW
asking KR party: |
  세명이요 => party=3
  혼자 갑니다 => party=1
  부부 둘이요 => party=2
  성인 두 명에 아이 한 명이요 => party=3
  저희 가족 다섯이요 => party=5
  나 포함 4 => party=4
  남편이랑 저, 애 둘 => party=4
  친구 셋이랑 같이 가요 => party=4
  저까지 세 명 => party=3
  두분이요 => party=2
  총 인원 7명 => party=7
  어른 2, 초등학생 2 => party=4
  저 빼고 3명 => party=4
  남자 둘 여자 둘 => party=4
  열 명 => party=10
  스무 명이요 => party=20
  와이프랑 둘이서요 => party=2
  부모님과 저 => party=3
  3인이요 => party=3
  일곱 => party=7
  아들 둘 딸 하나 데리고 가요 => party=4
  4명인데 그중 2명은 아이예요 => party=4
  두 명 아니고 세 명 => party=3
  혼자 아니에요 => -
  저하고 동생하고 엄마 => party=3
  7살 딸이랑 가요 => party=2
  단둘이 가요 => party=2
trip_summary KR: |
  예 => YES!
  네네 맞습니다 => YES!
  응 좋아 => YES
  그래 그렇게 하자 => YES
  당연하지 => YES
  오케이 => YES
  좋네요 => YES
  그럼요 => YES!
  넵! => YES!
  맞음 => YES!
  네 그렇게 해주세요 => YES!
  예스 => YES
  그러세요 => YES
  네 괜찮아요 => YES
  응응 => YES!
  어 맞아 => YES!
  그치 => YES
  네 알겠습니다 감사합니다 => YES!
  👌 괜찮아 => YES
  이대로 진행할게요 => YES!
  좋은 생각이에요 => YES
  그렇다고 생각해요 => YES
  아니오 => NO
  아닌데요 => NO
  아니 됐어 => NO
  안 돼요 => NO
  노노 => NO
  ㄴㄴ => NO
  동의할 수 없습니다 => NO
  그렇지 않아요 => NO
  절대 안 됩니다 => NO
  별로예요 => NO
  원하지 않아요 => NO
  그렇게 생각하지 않아요 => NO
  아니아니 그게 아니라 => NO
  사실이 아니에요 => NO
  동의안함 => NO
  아직이요 => NO
  아니용 => NO
  하지 마세요 => NO
  거부합니다 => NO
  네 아니요 => -
  동의해야 하나요? => COVER_QUESTION
  맞나요? => COVER_QUESTION
  생각해 볼게요 => COVER_QUESTION
  확인 중이에요 => -
  출발을 하루 늦출게요 => out=2027-03-04
  귀국일 이틀 미뤄주세요 => back=2027-03-12
  인원 3명으로 바꿔주세요 => party=3
  저 혼자 가게 됐어요 => party=1
  일본을 중국으로 바꿔주세요 => TRAVEL places=VN,CN
  일본만 가요 => TRAVEL places=JP
  이름이 잘못됐어요 => NO CHANGE about=name
  이름은 김민서예요 => name=김민서
  그만 => STOP
  그냥 안 할래요 => NO
  상담사 바꿔줘 => PERSON
  너 AI야? => IS_BOT
  뒤로 => BACK
  English please => LANGUAGE locale=en
  코드 다시 보내줘 => RESEND
