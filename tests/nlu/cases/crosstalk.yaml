# Values that must not land in the wrong slot. Model-written and model-labelled; see notation.py.
asking US name email phone born: |
  Minho Song => name=Minho_Song
  Sarah Day => name=Sarah_Day
  Jane => -
  jane@x.com 2125550100 jane doe 01/02/1990 => name=jane_doe email=jane@x.com phone=2125550100 born=1990-01-02
  Name: Jane Doe Email: jane@x.com Phone: 212.555.0100 DOB: 1990-05-04 => name=Jane_Doe email=jane@x.com phone=212.555.0100 born=1990-05-04
  It's Bob van der Berg => name=Bob_van_der_Berg
  Jane Doe here, you can reach me at 212-555-0100 => name=Jane_Doe phone=212-555-0100
  I'm Jane Doe and I'm going to Japan March 3-10 => name=Jane_Doe TRAVEL places=JP out=2027-03-03 back=2027-03-10
  I bought an iPhone 15 yesterday for $999 => DEVICE kind=PHONE model=iPhone_15 bought=2026-12-24 price=999USD
  Chad Jordan => name=Chad_Jordan
  Kim Min-jun => name=Kim_Min-jun
  June Park, born June 3 1988 => name=June_Park born=1988-06-03
  Augustin Marsh => name=Augustin_Marsh
  Dell Watson => name=Dell_Watson
  I'm 34 => -
  Jane Doe. Why do you need my birthday? => name=Jane_Doe WHY about=born
  I agree. Jane Doe => name=Jane_Doe YES!
  one.two@mail.com => email=one.two@mail.com
  agent007@mail.com => email=agent007@mail.com
  my name is not Jane Doe, it's Joan Doe => name=Joan_Doe
  I'm Korean American => -
  March 3 2027 => born=2027-03-03
asking KR name email phone born: |
  이름 김철수 전화 010 1234 5678 생일 1990년 1월 2일 => name=김철수 phone=010_1234_5678 born=1990-01-02
  김철수/900102/01012345678/kim@naver.com => name=김철수 born=1990-01-02 phone=01012345678 email=kim@naver.com
  김영화입니다 => name=김영화
  오세훈이라고 합니다 => name=오세훈
  이준 => name=이준
  박하나 => name=박하나
  이세 => name=이세
  전지현이요 => name=전지현
  한국인이에요 => -
  정하지 않았어요 => -
  서울이요 => TRAVEL places=KR
  조금만요 => -
  김 철수 => name=김_철수
  이만수 => name=이만수
  오일남 => name=오일남
  백만수입니다 => name=백만수
  강내일 => name=강내일
  아이폰 15 프로 어제 155만원 주고 샀어요 => DEVICE kind=PHONE model=아이폰_15_프로 bought=2026-12-24 price=1550000KRW
  정말 모르겠어요 => -
  우선은요 => -
  인도네시아 => TRAVEL places=ID
asking US kind model bought price: |
  Nokia XR21 => DEVICE kind=PHONE model=Nokia_XR21
  Fairphone 5 => model=Fairphone_5
  iphone 15 999 => DEVICE kind=PHONE model=iphone_15 price=999USD
  iPhone 15 12/20 999 => DEVICE kind=PHONE model=iPhone_15 bought=2026-12-20 price=999USD
  it's a Samsung => -
  3 weeks ago => bought=2026-12-04
  about a month ago, around 800 => bought=2026-11-10..2026-12-10 price=800USD
  it's 2 weeks old => bought=2026-12-11
  brand new, got it this morning => bought=2026-12-25
  in November => bought=2026-11-01..2026-11-30
  I'm paying $33 a month for it => -
  PS5 for 499 => DEVICE kind=OTHER model=PS5 price=499USD
  a phone and a laptop => DEVICE kind?ambiguous(PHONE|LAPTOP)
  Galaxy S24 FE 128GB => DEVICE kind=PHONE model=Galaxy_S24_FE_128GB
  2024 MacBook Pro => DEVICE kind=LAPTOP model=MacBook_Pro
  MacBook Pro 2023, $1,999 => DEVICE kind=LAPTOP model=MacBook_Pro price=1999USD
  iphone 15, I'm 34 => DEVICE kind=PHONE model=iphone_15
  what about a trip to Japan instead => TRAVEL places=JP
asking US places out back cost: |
  2400 => cost=2400USD
  Japan, 3/3-3/10, 2400, 2 people => TRAVEL places=JP out=2027-03-03 back=2027-03-10 cost=2400USD party=2
  Japan March 3-10 2000 => TRAVEL places=JP out=2027-03-03 back=2027-03-10 cost=2000USD
  Japan March 3 2027 to March 10 2027 => TRAVEL places=JP out=2027-03-03 back=2027-03-10
  Japan, flight AA 175 => TRAVEL places=JP
  I'm 45 years old => -
  Rome for my 40th birthday, June 3-9 => TRAVEL places=IT out=2027-06-03 back=2027-06-09
  Rome for our 10th anniversary in June => TRAVEL places=IT out=2027-06-01..2027-06-30
  it's my first time in Japan => TRAVEL places=JP
  Going to Japan for my birthday March 3-10 => TRAVEL places=JP out=2027-03-03 back=2027-03-10
  Going to Japan for my birthday on March 3 => TRAVEL places=JP out=2027-03-03
  I need it today, going to Peru Jan 5-9 => TRAVEL places=PE out=2027-01-05 back=2027-01-09
  Japan March 3-10 and Korea March 10-15 => TRAVEL places=JP,KR out=2027-03-03 back=2027-03-15
  going back to India March 3-10 => TRAVEL places=IN out=2027-03-03 back=2027-03-10
  going home to Mexico on March 3 => TRAVEL places=MX out=2027-03-03
  3 days in Rome and 4 days in Paris from March 3 => TRAVEL places=IT,FR out=2027-03-03
trip_summary US: |
  I'll think about it tomorrow => COVER_QUESTION
  my birthday is next week => -
  I'll call you back on Monday => COVER_QUESTION
  thanks, have a good day => SMALL_TALK
  I love Japan => TRAVEL
  my sister went to Thailand => -
  $144 is too expensive => CHEAPER
  can we come back 2 days later? => back=2027-03-12
  can I add my son? => party=3
  can I add Thailand? => TRAVEL places=JP,VN,TH
  my wife is pregnant => -
  I need to check with my wife => COVER_QUESTION
  yes for me and my wife => party=2
  actually March 5 => CHANGE
  right => YES
trip_summary KR: |
  내일 다시 올게요 => COVER_QUESTION
  아내랑 상의해 볼게요 => COVER_QUESTION
  아내한테 물어볼게요 => COVER_QUESTION
  태국도 추가할 수 있나요? => TRAVEL places=JP,VN,TH
  12일에 와도 되나요? => back=2027-03-12
  일본 좋죠 => TRAVEL
  네 근데 12일 귀국이에요 => back=2027-03-12
  동의 안함 => NO
  확인 => YES!
  확인해 주세요 => YES
  신청 취소 => STOP
  오늘 가입할게요 => YES
parties US: |
  me and my wife Mary Lee => people=INSURED/Mary_Lee/-
  Mary Lee born 4 May 1990 and Tom Lee born 1 June 2015 => people=INSURED/Mary_Lee/1990-05-04+INSURED/Tom_Lee/2015-06-01
  it's for my mother, Ann Doe, 2/3/1955. I'm paying => people=INSURED/Ann_Doe/1955-02-03
  Mary Lee, wife, 1990-05-04 => people=INSURED/Mary_Lee/1990-05-04
  my wife May Lee born May 4 1990 => people=INSURED/May_Lee/1990-05-04
  only me => people=
  no => NO
  Jane Doe and Mary Lee => people=INSURED/Mary_Lee/-
  my wife Mary Lee born Feb 30 1990 => people=INSURED/Mary_Lee/-
parties KR: |
  저랑 아내 김영희요 900504 => people=INSURED/김영희/1990-05-04
  김영희 900504, 김철수 150601 => people=INSURED/김영희/1990-05-04+INSURED/김철수/2015-06-01
  딸 이서연 2015년 6월 1일생이요 => people=INSURED/이서연/2015-06-01
  본인입니다 => people=
  저 혼자 가입하고 결제도 제가 해요 => people=
asking KR bought: |
  999년 전 999년 전 999년 전 => bought?impossible
asking US fit: |
  yes we're all fit to travel => TRAVEL fit=True YES
  yes we are => fit=True YES!
  everyone is healthy => fit=True
  my wife is sick => fit=False
  no, nobody is sick => fit=True
  no one has been advised not to travel => fit=True
  I have diabetes => -
  no problem => YES
  sure => fit=True YES!
  not really => fit=False NO
  no idea => -
asking KR fit: |
  네 모두 건강해요 => fit=True YES
  아픈 사람 없어요 => fit=True
  어머니가 입원 중이세요 => fit=False
  네 가능합니다 => fit=True YES!
  건강하지 않아요 => fit=False
offers US: |
  that's cheap => -
  Phone Protection Plus => offer=0
  cheapest => offer=1
  $7.99 => offer=1
  I'll take the phone protection basic => offer=1
  the second one, thanks => offer=1
  ok let's go with the 7.99 plan => offer=1 YES
  what's the difference? => REPEAT
  actually I bought it on the 2nd => bought=2026-12-02
  I don't want the expensive one => NO
  give me a second => SMALL_TALK
  accept => YES!
  decline => NO DECLINE
