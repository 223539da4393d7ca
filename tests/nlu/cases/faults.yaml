# Model-written and model-labelled: one line for each kind of fault that fresh sentences showed.
asking US out back: |
  Jun 15, 28 => out=2028-06-15
  the Monday after March 3 => out=2027-03-08
  tomorrow week => out=2027-01-02
  a week on Monday => out=2027-01-04
  fri next wk => out=2027-01-01
  the 2nd of the month after next => out=2027-02-02
  the first of the month => out=2027-01-01
  twentyfirst of june => out=2027-06-21
  28/03 to 02/04 => out=2027-03-28 back=2027-04-02
  from:3/1 to:3/8 => out=2027-03-01 back=2027-03-08
  the whole of June => out=2027-06-01 back=2027-06-30
  all of next week => out=2026-12-28 back=2027-01-03
  first two weeks of July => out=2027-07-01 back=2027-07-14
  the last 10 days of June => out=2027-06-21 back=2027-06-30
  April 3, 4 and 5 => out=2027-04-03 back=2027-04-05
asking KR out back: |
  3월달 10일날 => out=2027-03-10
  7월 첫 2주 => out=2027-07-01 back=2027-07-14
  다음 주 금토일 => out=2027-01-01 back=2027-01-03
  내일 모래 => out=2026-12-27
  내년 오늘 => out=2027-12-25
  6월 한 달 내내 => out=2027-06-01 back=2027-06-30
  4월 5일 당일치기 => out=2027-04-05 back=2027-04-05
  4월 1일부터 그 달 말일까지 => out=2027-04-01 back=2027-04-30
asking US cost: |
  $ 1 299 => cost=1299USD
  two thousnad => cost=2000USD
  2 thousand 500 => cost=2500USD
  eight fifty => cost=850USD
  1.2m dollars => cost=1200000USD
  3 lakh 50 thousand rupees => cost?other_currency(350000INR)
asking US party: |
  we are four friends => party=4
  a couple and one child => party=3
  a family of 4 plus grandma => party=5
asking KR party: |
  친구 셋이서 => party=3
  저랑 남편 둘이요 => party=2
  아빠 엄마랑 같이 => party=3
  어른 둘에 아기 하나 => party=3
  커플 두 쌍 => party=4
  엄마랑 가요. 엄마는 65세예요 => party=2 age=65
  3명인데 한 명은 아이예요 => party=3
  동행 없어요 => party=1
asking KR places: |
  유후인 온천 여행 => TRAVEL places=JP
asking KR fit: |
  안 아파요 => -
asking US name: |
  qwer zxcv => -
  sdfsdf kjhkjh => -
  lorem ipsum => -
  Mary Teasdale => name=Mary_Teasdale
  Krzysztof Doherty => name=Krzysztof_Doherty
trip_summary US: |
  I confirm, total $144 => YES
  I confirm but the trip cost $3000 => TRAVEL cost=3000USD
  I consent to the processing of my data => YES!
  okay => YES
  I don't see why not => YES
  not at this time => NO
  How do I cancel Netflix? => OFF_TOPIC
  can I cancel whenever I want? => COVER_QUESTION
  yes I understand, submit it => YES!
  I understand => -
  good morning => SMALL_TALK
  my suitcase never showed up => COVER_QUESTION
trip_summary KR: |
  네 설명 이해했고 동의합니다 => YES!
  바라지 않습니다 => NO
  네 맞게 입력됐어요 => YES
  안 하기로 했어요 => NO
  안 할 이유가 없죠 => YES
  아직 결정 못 했어요 => COVER_QUESTION
  잠이 안 와 => -
  확인했습니다 제출해 주세요 => YES!
  개인정보 수집 및 이용에 동의합니다 => YES!
  네 이상 없습니다 제출해주세요 => YES!
  네 바꿀 거 없어요 => YES
  안 하는 게 좋겠어요 => NO
  동의하기 어렵습니다 => NO
  그러지 마세요 => NO
  엄마도 가요 => party=3
  넷플릭스 해지 어떻게 해? => OFF_TOPIC
