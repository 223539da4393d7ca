# Model-written and model-labelled. Today is Friday 2026-12-25; see notation.py and scenes.py.
opening US: |
  Going to Japan March 3-10, the trip cost about $2,400 => TRAVEL places=JP out=2027-03-03 back=2027-03-10 cost=2400USD
  I'm 34, flying from Chicago to Lisbon on Feb 12 for 10 days with my wife and two kids, paid 2.4k => TRAVEL places=PT out=2027-02-12 back=2027-02-21 party=4 cost=2400USD
  can I get cover for Japan March 3-10? => TRAVEL places=JP out=2027-03-03 back=2027-03-10
  Thailand and Vietnam, Dec 28 to Jan 9, two grand => TRAVEL places=TH,VN out=2026-12-28 back=2027-01-09 cost=2000USD
  We're a family of four heading to Cancun 3/14-3/21. Total was 6,200 => TRAVEL places=MX out=2027-03-14 back=2027-03-21 party=4 cost=6200USD
  need travel insurance => TRAVEL
  hi, I need insurance for my trip to Italy next month => TRAVEL places=IT out=2027-01-01..2027-01-31
  leaving tomorrow for London, back on the 3rd => TRAVEL places=GB out=2026-12-26 back=2027-01-03
  Paris for a week from March 3 => TRAVEL places=FR out=2027-03-03 back=2027-03-09
  I booked a trip to Peru yesterday, we leave June 5 and return June 19 => TRAVEL places=PE out=2027-06-05 back=2027-06-19
  JFK to NRT on 3 March, returning 10 March => TRAVEL places=JP out=2027-03-03 back=2027-03-10
  Bali via Singapore, 5 nights from Jan 10 => TRAVEL places=ID out=2027-01-10 back=2027-01-15
  Going to Japan March 3-10. Does it cover skiing? => TRAVEL places=JP out=2027-03-03 back=2027-03-10 COVER_QUESTION
  how much would it be for 2 adults and 1 child going to Spain April 2 - 9? => TRAVEL places=ES out=2027-04-02 back=2027-04-09 party=3
  Tokyo March 3-10, taking my phone => TRAVEL places=JP out=2027-03-03 back=2027-03-10
  I may go to Greece in May => TRAVEL places=GR out=2027-05-01..2027-05-31
  my husband and I are off to Iceland from the 4th to the 11th of February, $3,150.50 all in => TRAVEL places=IS out=2027-02-04 back=2027-02-11 party=2 cost=3150.5USD
  trip to France, cost 2000 euros => TRAVEL places=FR cost?other_currency(2000EUR)
  Japan 3/3 to 3/10 2400 => TRAVEL places=JP out=2027-03-03 back=2027-03-10 cost=2400USD
  I live in Boston and I'm visiting my mom in Ireland Jan 5-20 => TRAVEL places=IE out=2027-01-05 back=2027-01-20
  solo trip to Peru, 2 weeks starting Jan 4 => TRAVEL places=PE out=2027-01-04 back=2027-01-17 party=1
  I'm 34 and bought an iPhone 15 Pro Max for $1,199 yesterday => DEVICE kind=PHONE model=iPhone_15_Pro_Max bought=2026-12-24 price=1199USD
  just got a Samsung Galaxy S24 Ultra last week, 1,299.99 => DEVICE kind=PHONE model=Samsung_Galaxy_S24_Ultra bought=2026-12-14..2026-12-20 price=1299.99USD
  macbook air m3 13 inch, bought Nov 30 for 1100 => DEVICE kind=LAPTOP model=macbook_air_m3_13_inch bought=2026-11-30 price=1100USD
  pixel 9 3 days ago 799 dollars => DEVICE kind=PHONE model=pixel_9 bought=2026-12-22 price=799USD
  iphone 16 dec 3 $899 => DEVICE kind=PHONE model=iphone_16 bought=2026-12-03 price=899USD
  I want to insure my laptop => DEVICE kind=LAPTOP
  bought an iPhone 15 in Tokyo on Black Friday => DEVICE kind=PHONE model=iPhone_15 bought=2026-11-27
  extended warranty for my LG OLED TV, got it last month for fifteen hundred bucks => WARRANTY kind=TV bought=2026-11-01..2026-11-30 price=1500USD
  my new apple watch series 10 => DEVICE kind=WATCH model=apple_watch_series_10
  March 3, $2,400 => -
  does it cover Japan? => COVER_QUESTION
  what's the weather in Tokyo tomorrow? => OFF_TOPIC
  tell me a joke => OFF_TOPIC
  who won the game last night => OFF_TOPIC
  I want to watch a film with my cat => OFF_TOPIC
  hello! => SMALL_TALK
  thanks so much => SMALL_TALK
  one moment please => SMALL_TALK
  how are you? => SMALL_TALK
  asdf => -
  hmm => -
  I don't know => -
  jkl qwe zxc => -
  I need insurance => -
asking US places: |
  Turkey => TRAVEL places=TR
  nice => TRAVEL places=FR
  somewhere nice => -
  Austrlia => TRAVEL places?ambiguous(AU|AT)
  Georgia => TRAVEL places?ambiguous(US|GE)
  Atlanta, Georgia => TRAVEL places=US
  Paris, Texas => TRAVEL places=US
  Paris, London and Rome => TRAVEL places=FR,GB,IT
  Europe => TRAVEL places?ambiguous
  Europe, mostly Spain => TRAVEL places=ES
  Japan or Korea => TRAVEL places?ambiguous(JP|KR)
  the Phillipines => TRAVEL places=PH
  São Paulo => TRAVEL places=BR
  going to Japan and then to South Korea => TRAVEL places=JP,KR
  to Berlin from Madrid => TRAVEL places=DE
  from nyc to san diago => TRAVEL places=US
  New Mexico => TRAVEL places=US
  the UK => TRAVEL places=GB
  Jordan and Egypt => TRAVEL places=JO,EG
  it's for us => -
  I'm from Canada => -
  not sure yet => -
  Mexico, flying out of Dallas => TRAVEL places=MX
  is Cuba ok? => TRAVEL places=CU
  Tailand and Vietnem => TRAVEL places=TH,VN
  I'm flying into LHR => TRAVEL places=GB
  we are going on a cruise to the Bahamas => TRAVEL places=BS
  Bosnia and Herzegovina => TRAVEL places=BA
did_you_mean US: |
  the first one => places=JP,AU
  second => places=JP,AT
  Austria => TRAVEL places=JP,AT
  2 => places=JP,AT
  yes => YES!
asking US out back: |
  March 3 => out=2027-03-03
  3-10 March => out=2027-03-03 back=2027-03-10
  Mar 3rd thru Mar 10th => out=2027-03-03 back=2027-03-10
  March 28 - April 4, 2027 => out=2027-03-28 back=2027-04-04
  March 28-4 => out=2027-03-28 back=2027-04-04
  Dec 28 - Jan 3, 2028 => out=2027-12-28 back=2028-01-03
  2027-03-03 to 2027-03-10 => out=2027-03-03 back=2027-03-10
  3/3-10 => out=2027-03-03 back=2027-03-10
  back March 10, leaving March 3 => out=2027-03-03 back=2027-03-10
  March 3 March 10 => out=2027-03-03 back=2027-03-10
  leave March 3 and come back a week later => out=2027-03-03 back=2027-03-10
  Monday to Friday => out=2026-12-28 back=2027-01-01
  next Tuesday until the 12th => out=2026-12-29 back=2027-01-12
  February 30 => out?impossible
  March 3 or March 4 => out?ambiguous(2027-03-03|2027-03-04)
  March 3 or 4 => out?ambiguous(2027-03-03|2027-03-04)
  early March => out=2027-03-01..2027-03-10
  the 3rd to the 10th of March => out=2027-03-03 back=2027-03-10
  March 3 at 10am until March 10 at 6pm => out=2027-03-03 back=2027-03-10
  in two weeks for five days => out=2027-01-08 back=2027-01-12
  New Year's Eve to January 2nd => out=2026-12-31 back=2027-01-02
  March third through tenth => out=2027-03-03 back=2027-03-10
  what if I cancel on March 3? => COVER_QUESTION
  my wife Mary Lee, born 4 May 1990 => people=INSURED/Mary_Lee/1990-05-04
  my birthday is really 5 May 1990 => born=1990-05-05
  I'm taking my phone on the trip => TRAVEL
  the day after Christmas => out=2026-12-26
  March 3 to March 1 => out=2027-03-03 back=2027-03-01
asking_return US: |
  the 12th => back=2027-03-12
  10 days => back=2027-03-12
  a week later => back=2027-03-10
  Sunday => back=2027-03-07
  the following Monday => back=2027-03-08
  3/10 => back=2027-03-10
  the next day => back=2027-03-04
  same day => back=2027-03-03
asking US cost: |
  2400 => cost=2400USD
  about two and a half grand => cost=2500USD
  twenty four hundred => cost=2400USD
  one thousand two hundred and fifty dollars => cost=1250USD
  a thousand => cost=1000USD
  $1.2k => cost=1200USD
  2,400$ => cost=2400USD
  3 dollars and 50 cents => cost=3.5USD
  15 dollars 50 => cost=15.5USD
  $2,000-3,000 => cost?ambiguous(2000USD|3000USD)
  2-3k => cost?ambiguous(2000USD|3000USD)
  flights were 1200 and the hotel 800 => cost?ambiguous(1200USD|800USD|2000USD)
  $1200 for flights, $800 for hotels, $2000 total => cost=2000USD
  300,000 yen => cost?other_currency(300000JPY)
  300,000 yen, about $2,000 => cost=2000USD
  $500 CAD => cost?other_currency(500CAD)
  €1.200,50 => cost?other_currency(1200.5EUR)
  $2400 for 10 days => cost=2400USD
  -500 => cost?impossible
  $3,000 for the two of us => cost=3000USD party=2
  a couple thousand => cost=2000USD
asking US party: |
  3 => party=3
  just me => party=1
  me and my wife => party=2
  the four of us => party=4
  two adults, two children and an infant => party=5
  me and 3 friends => party=4
  with my parents => party=3
  myself, my husband and our 3 kids => party=5
  me and my kids => party?ambiguous
  3 or 4 people => party?ambiguous(3|4)
  five including me => party=5
  me plus two => party=3
  4 people including 2 kids => party=4
  me, my wife and our 5 year old son => party=3 age=5
  one => party=1
  we are 6 => party=6
  me and two others => party=3
  a couple => party=2
trip_summary US: |
  actually we come back on the 12th => back=2027-03-12
  can we come back on the 12th instead? => back=2027-03-12
  we leave on the 5th, not the 3rd => out=2027-03-05
  not the 10th, the 12th => back=2027-03-12
  change the return date from March 10 to March 12 => back=2027-03-12
  make it March 5-12 => out=2027-03-05 back=2027-03-12
  we're staying 2 days longer => back=2027-03-12
  not Japan, Korea => TRAVEL places=VN,KR
  Korea instead of Japan => TRAVEL places=VN,KR
  Thailand too => TRAVEL places=JP,VN,TH
  we're also going to Laos and Cambodia => TRAVEL places=JP,VN,LA,KH
  drop Vietnam => TRAVEL places=JP
  we're not going to Vietnam anymore => places=JP
  just Japan => TRAVEL places=JP
  actually we're going to Italy => TRAVEL places=IT
  my son is coming too => party=3
  add my two kids => party=4
  my wife isn't coming => party=1
  actually there are 4 of us => party=4
  the cost was 3000 not 2400 => cost=3000USD
  actually it's $2,600 => cost=2600USD
  it's $1,500 per person => cost?ambiguous(3000USD|1500USD)
  my number is (212) 555-0199 => phone=(212)_555-0199
  my phone is 212 555 0199 => phone=212_555_0199
  my email should be jane.doe@example.com => email=jane.doe@example.com
  my name is spelled Jayne Doe => name=Jayne_Doe
  my wife's birthday is 4 May 1990 => people=INSURED/-/1990-05-04
  actually I want to insure my phone instead => DEVICE kind=PHONE
  yes => YES!
  Yes, that's all correct. Thanks! => YES!
  I agree => YES!
  looks good, go ahead => YES!
  ok => YES
  I guess so => YES
  no problem => YES
  yes but change the date => CHANGE about=out
  yes but we come back on the 12th => back=2027-03-12
  yes? => -
  not sure => -
  I don't agree => NO
  absolutely not => NO
  yeah no => NO
  no, the price is wrong => NO CHANGE about=cost
  I need to change my email => CHANGE about=email
  can I cancel later? => COVER_QUESTION
  stop => STOP
  I want to cancel => STOP
  don't stop => -
  we stop in Dubai => TRAVEL places=JP,VN,AE
  let me talk to a real person => PERSON
  agent please => PERSON
  are you a bot? => IS_BOT
  am I talking to a real person? => IS_BOT
  go back => BACK
  can you repeat that? => REPEAT
  start over => START_OVER
  can we do this in Korean? => LANGUAGE locale=ko
  I don't speak Korean => LANGUAGE locale=en
  why do you need my date of birth? => WHY about=born
  why do you need that? => WHY
  I never got the code => RESEND
  I only need one person covered => party=1
device_summary US: |
  actually I bought it on the 18th => bought=2026-12-18
  sorry it was $899 => price=899USD
  it's actually an iPhone 16 => DEVICE kind=PHONE model=iPhone_16
  I'd like an extended warranty instead => WARRANTY
  it still has the warranty from Apple => -
  I'm going to Japan with it next month => -
trip_for_one US: |
  the Trip Protection => offer=0
offers US: |
  the cheaper one => offer=1
  the first one please => offer=0
  I'll take the second => offer=1
  option 2 => offer=1
  the $13.99 one => offer=0
  basic => offer=1
  I'll go with Plus => offer=0
  not the first one, the second one => offer=1
  does the first one cover theft? => COVER_QUESTION
  no thanks, too expensive => NO DECLINE
  I'm not interested => DECLINE NO
  anything cheaper? => CHEAPER
  yes => YES!
asking US name email phone born: |
  Jane Doe => name=Jane_Doe
  jane doe, JANE@example.com, +1 212 555 0100, 5/4/1990 => name=jane_doe email=JANE@example.com phone=+1_212_555_0100 born=1990-05-04
  Hi, I'm Mary-Jane O'Neil and my email is mj@example.com => name=Mary-Jane_O'Neil email=mj@example.com
  my name is José García, born May 4th 1990 => name=José_García born=1990-05-04
  Austin Kim 2125550100 => name=Austin_Kim phone=2125550100
  Will Smith => name=Will_Smith
  April Jones, 04/05/90 => name=April_Jones born=1990-04-05
  John F. Kennedy Jr. => name=John_F._Kennedy_Jr.
  May 4 => born?ambiguous
  Going to Japan March 3-10, the trip cost about $2,400 => TRAVEL places=JP out=2027-03-03 back=2027-03-10 cost=2400USD
  my wife Mary Lee, born 4 May 1990 => people=INSURED/Mary_Lee/1990-05-04
  I'm not sure => -
  sounds good => YES
  New York => TRAVEL places=US
parties US: |
  just me => people=
  nobody else => people=
  Mary Lee, 4 May 1990 => people=INSURED/Mary_Lee/1990-05-04
  my wife mary lee 5/4/1990 and my son Tom Lee born June 1 2015 => people=INSURED/mary_lee/1990-05-04+INSURED/Tom_Lee/2015-06-01
  my father John Doe, born 1/2/1960, is paying => people=PAYER/John_Doe/1960-01-02
  my wife => people=INSURED/-/-
  Mary Lee (1990-05-04), Tom Lee (2015-06-01) => people=INSURED/Mary_Lee/1990-05-04+INSURED/Tom_Lee/2015-06-01
  actually we come back on the 12th => back=2027-03-12
  my birthday is really 5 May 1990 => born=1990-05-05
wife_unborn US: |
  4 May 1990 => people=INSURED/Mary_Lee/1990-05-04
  she was born on 5/4/90 => people=INSURED/Mary_Lee/1990-05-04
  remove Mary => people=
asking US imei undamaged: |
  490154203237518 => imei=490154203237518
  yes, 49 015420 323751 8 => imei=490154203237518 undamaged=True YES!
  yes => undamaged=True YES!
  no => undamaged=False NO
  the screen is cracked => undamaged=False
  yes but the screen is cracked => undamaged=False
  no damage at all => undamaged=True
  it's in perfect condition => undamaged=True YES
  I think so => YES
  mostly undamaged => -
