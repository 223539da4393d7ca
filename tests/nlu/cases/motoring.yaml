# Model-written and model-labelled: drivers, vehicles, history, cover and tiers.
auto opening: |
  I need car insurance => AUTO
  insure my 2021 Toyota Camry, financed, 12k miles a year => AUTO car=Camry driven=12000 make=Toyota owned=FINANCED year=2021
  car insurance for me and my wife Ann Lee, born 4 May 1990 => AUTO drivers={Ann_Lee/1990-05-04}
  2019 F-150 => AUTO car=F-150 make=Ford year=2019
  going to Colorado March 3-10 => TRAVEL back=2027-03-10 out=2027-03-03 places=US
  Malibu and Tahoe in June => TRAVEL out=2027-06-01..2027-06-30 places=US
  자동차 보험 들고 싶어요 2021년식 캠리예요 => AUTO car=Camry make=Toyota year=2021
  Japan March 3-10, $2400, renting a car => TRAVEL back=2027-03-10 cost=2400USD out=2027-03-03 places=JP
  I need auto insurance, clean record, full coverage, 100/300 => AUTO damage=FULL incidents= limits=100_300
  I want to insure my car => AUTO
  quote for a 2018 Nissan Altima please => AUTO car=Altima make=Nissan year=2018
  trip to Tucson, renting a Jeep, March 3-10 => TRAVEL back=2027-03-10 out=2027-03-03 places=US
  my name is Sam Ford => name=Sam_Ford
  Santa Fe March 3-10 $2000 => TRAVEL back=2027-03-10 cost=2000USD out=2027-03-03 places=US
  현대카드로 결제한 일본 여행이요 => TRAVEL places=JP
  order number AB12345678901234C => -
  car insurance for a 2026 Porsche 911, paid off, 5000 miles a year, just me, licensed 15 years, no accidents, no lapse => AUTO car=911 driven=5000 drivers= incidents?partly_denied lapse=0 make=Porsche owned=OWNED year=2026 years=15
auto driver: |
  just me, licensed 12 years => drivers= years=12
  me and my wife Ann, born 4 May 1990, driving since 2010 => drivers={Ann/1990-05-04/16}
  12 => years=12
  12 years => years=12
  since 2010 => years=16
  since I was 16 => years=18
  about twenty years => years=20
  I got my license in 2015 => years=11
  6 months => years=0
  just got my license => years=0
  I've been driving 15 years and my wife Ann Lee, born 5/4/1990, has been driving for 8 years => drivers={Ann_Lee/1990-05-04/8} years=15
  me and my husband Tom Lee (born 2 June 1988), we've both been licensed 10 years => drivers={Tom_Lee/1988-06-02/10} years=10
  only me => drivers=
  I'm 34 and have been licensed for 16 years => years=16
  10+ years, no other drivers => drivers= years=10
  3 years ago => years=3
  me and my wife => drivers={}
  저만 운전해요, 경력 12년이에요 => drivers= years=12
  2010년에 면허 땄어요 => years=16
  12년이요 => years=12
  저랑 아내 김영희요, 1990년 5월 4일생이고 운전 경력 8년이에요 => drivers={김영희/1990-05-04/8}
  스무 살 때부터요 => years=14
  십 년 정도요 => years=10
  no => NO
  I've had my license for about 8 years, it's just me => drivers= years=8
  25 yrs => years=25
  licensed in 2009 => years=17
  been driving since 18 => years=16
  me, 20 years; wife Sara Kim 3/2/1985 18 years; son Joe Kim 1/9/2008 1 year => drivers={Sara_Kim/1985-03-02/18},{Joe_Kim/2008-01-09/1} years=20
  5 years, and my husband drives too => drivers={} years=5
  one and a half years => years=1
  less than a year => years=0
  a long time => -
  I'm 40 => -
  면허 딴 지 5년 됐어요 => years=5
  5년차요 => years=5
  혼자 운전해요 => drivers=
  12 years. Nobody else drives it. => drivers= years=12
  12, just me => drivers= years=12
  not sure => -
auto drivers: |
  no => NO drivers=
  nope, just me => NO drivers=
  nobody else => drivers=
  yes => YES!
  my son Tim Lee, born 1 May 2008, licensed 2 years => drivers={Tim_Lee/2008-05-01/2}
  Ann Lee, 4 May 1990, 10 years => drivers={Ann_Lee/1990-05-04/10}
  Ann Lee 5/4/1990 10 years and Tim Lee 5/1/2008 1 year => drivers={Ann_Lee/1990-05-04/10},{Tim_Lee/2008-05-01/1}
  my wife => drivers={}
  없어요 => drivers=
  아니요 => NO drivers=
  김영희 900504 경력 8년 => drivers={김영희/1990-05-04/8}
  no one => drivers=
  none => NO drivers=
  just myself => drivers=
  my two kids => drivers={},{}
  yes my wife => YES drivers={}
  yes, my wife Ann Lee born 5/4/1990 licensed since 2010 => YES drivers={Ann_Lee/1990-05-04/16}
  my wife doesn't drive => drivers=
  my girlfriend sometimes => drivers={}
  저만 운전해요 => drivers=
  남편도 운전해요 => drivers={}
  that's all => NO drivers=
  250/500 full coverage 1000 deductible starting today => damage=FULL deductible=1000 limits=250_500 starts=2026-12-25
  my son Tom Lee, he's 17 => drivers={Tom_Lee}
auto gap drivers: |
  May 4 1990 => drivers={Ann_Lee/1990-05-04}
  8 => drivers={Ann_Lee/8}
  8 years => drivers={Ann_Lee/8}
  born 4 May 1990, driving since 2010 => drivers={Ann_Lee/1990-05-04/16}
  no => NO
auto vehicle: |
  2021 Toyota Camry worth about 22k, 12,000 miles a year, financed => AUTO car=Camry driven=12000 make=Toyota owned=FINANCED year=2021
  '19 civic, paid off => AUTO car=Civic make=Honda owned=OWNED year=2019
  a leased 2023 Tesla Model Y => AUTO car=Model_Y make=Tesla owned=LEASED year=2023
  2018 Honda CR-V with 60,000 miles on it, I drive about 1,000 a month => AUTO car=CR-V driven=12000 make=Honda year=2018
  camry 2020 => AUTO car=Camry make=Toyota year=2020
  2015 bmw 328i => AUTO car=328i make=BMW year=2015
  chevy silverado 1500, 2017, own it outright => AUTO car=Silverado make=Chevrolet owned=OWNED year=2017
  4T1G11AK5MU123456 => AUTO vin=4T1G11AK5MU123456
  VIN 4T1G11AK5MU12345 => AUTO vin?impossible
  2020 Ford Escape, still making payments, $400 a month => AUTO car=Escape make=Ford owned=FINANCED year=2020
  2022 Mazda 3, 8k miles => AUTO car=3 driven=8000 make=Mazda year=2022
  it's a 2016 Subaru Outback, bought last March, no loan => AUTO car=Outback make=Subaru owned=OWNED year=2016
  2021 => year=2021
  2012 Honda financed => AUTO make=Honda owned=FINANCED year=2012
  2021년식 현대 쏘나타, 할부, 연 1만 마일 => AUTO car=Sonata driven=10000 make=Hyundai owned=FINANCED year=2021
  21년식 그랜저 리스예요 => AUTO car=Grandeur make=Hyundai owned=LEASED year=2021
  2020 Kia Soul 15000 km a year => AUTO car=Soul driven?ambiguous(9300) make=Kia year=2020
  2019 Ram 1500 => AUTO car=1500 make=Ram year=2019
  2024 Rivian R1T => AUTO car=R1T make=Rivian year=2024
  2010 Jeep, 5000 miles => AUTO driven=5000 make=Jeep year=2010
  a Civic and a Camry => AUTO car?ambiguous(Civic|Camry) make?ambiguous(Honda|Toyota)
  2017 Lexus RX 350 => AUTO car=RX make=Lexus year=2017
  It's a twenty nineteen Honda Accord => AUTO car=Accord make=Honda year=2019
  2020 toyota rav 4 => AUTO car=RAV4 make=Toyota year=2020
  2014 ford f150 xlt, paid off, 15k a year => AUTO car=F-150 driven=15000 make=Ford owned=OWNED year=2014
  2023 Tesla Model Y => AUTO car=Model_Y make=Tesla year=2023
  chevy silverado 1500, 2017 => AUTO car=Silverado make=Chevrolet year=2017
  08 Corolla => AUTO car=Corolla make=Toyota year=2008
  2016 Mercedes C300 => AUTO car=C300 make=Mercedes-Benz year=2016
  2019 Hyundai Santa Fe, leased, about 10,000 miles per year => AUTO car=Santa_Fe driven=10000 make=Hyundai owned=LEASED year=2019
  2021 Camry, 45k miles on the odometer, 9k a year => AUTO car=Camry driven=9000 make=Toyota year=2021
  my 2005 Buick LeSabre that I inherited => AUTO car=LeSabre make=Buick year=2005
  I bought a 2020 Civic in 2022 for $18,000 => AUTO car=Civic make=Honda year=2020
  2022 Jeep Grand Cherokee worth $35,000 => AUTO car=Grand_Cherokee make=Jeep year=2022
  2020 Mini Cooper => AUTO car=Cooper make=Mini year=2020
  Toyota => AUTO make=Toyota
  2019 Honda, not sure of the model => AUTO make=Honda year=2019
  2018 Kia Optima 1000 miles a month => AUTO car=Optima driven=12000 make=Kia year=2018
  2020 벤츠 E300 => AUTO car=E300 make=Mercedes-Benz year=2020
  아반떼 2019년식이요 완납했어요 => AUTO car=Elantra make=Hyundai owned=OWNED year=2019
  a 2021 Camry but actually it's a 2022 => AUTO car=Camry make=Toyota year=2022
auto driven: |
  12000 => driven=12000
  12k => driven=12000
  about ten thousand => driven=10000
  30 miles a day => driven=10950
  200 a week => driven=10400
  85,000 miles => driven?ambiguous(85000)
  한 달에 천 마일 => driven=12000
  2000 => driven=2000
auto car: |
  Corolla => AUTO car=Corolla make=Toyota
  Fortwo => car=Fortwo
  Soul => AUTO car=Soul make=Kia
auto owned driven: |
  paid off => owned=OWNED
  leased => owned=LEASED
  it's financed => owned=FINANCED
auto history: |
  clean record => incidents=
  no accidents => NO incidents?partly_denied
  no tickets => NO incidents?partly_denied
  no DUIs, clean record => NO incidents=
  none => NO incidents=
  no => NO incidents=
  one speeding ticket last March and an at-fault accident in 2024 => incidents={SPEEDING/2026-03-01..2026-03-31},{FAULT/2024-01-01..2024-12-31}
  I was uninsured for 3 months => lapse=3
  no accidents or tickets, no lapse => NO incidents= lapse=0
  no accidents, tickets or claims => NO incidents=
  no accidents, one speeding ticket in 2025 => NO incidents={SPEEDING/2025-01-01..2025-12-31}
  two speeding tickets, in 2023 and 2025 => incidents={SPEEDING/2023-01-01..2023-12-31},{SPEEDING/2025-01-01..2025-12-31}
  an accident last year but it wasn't my fault => incidents={BLAMELESS/2025-01-01..2025-12-31}
  I was rear-ended in June 2025 => incidents={BLAMELESS/2025-06-01..2025-06-30}
  a DUI 3 years ago => incidents={DUI/2023-06-25..2024-06-25}
  got a ticket for running a red light in May => incidents={OTHER/2026-05-01..2026-05-31}
  a speeding ticket => incidents={SPEEDING}
  no accidents in the last 5 years, always insured => NO incidents?partly_denied lapse=0
  never had an accident => NO incidents?partly_denied
  clean except for a speeding ticket in 2025 => incidents={SPEEDING/2025-01-01..2025-12-31}
  speeding 2024, accident 2025 => incidents={SPEEDING/2024-01-01..2024-12-31},{2025-01-01..2025-12-31}
  in 2024 I had an accident and last month a ticket => incidents={2024-01-01..2024-12-31},{2026-11-01..2026-11-30}
  clean record but a 2 month gap => incidents= lapse=2
  my wife had a fender bender 6 months ago => incidents={2026-06-10..2026-07-10}
  2 tickets last year => incidents={2025-01-01..2025-12-31},{2025-01-01..2025-12-31}
  무사고예요 => incidents=
  없어요 => NO incidents=
  사고나 위반 없어요 => incidents=
  작년 3월에 과속 한 번, 2024년에 사고 한 번 있었어요 => incidents={SPEEDING/2025-03-01..2025-03-31},{2024-01-01..2024-12-31}
  3개월 무보험이었어요 => lapse=3
  작년에 사고 났는데 상대 과실이에요 => incidents={BLAMELESS/2025-01-01..2025-12-31}
  사고는 없고 2025년에 신호 위반 있어요 => incidents={OTHER/2025-01-01..2025-12-31}
  yes => YES!
  a parking ticket => -
  nope, clean => NO incidents=
  No accidents or violations in the past 5 years => NO incidents=
  just one ticket, speeding, about 2 years ago => incidents={SPEEDING/2024-06-26..2025-06-25}
  I got rear-ended in 2023, not my fault => incidents={BLAMELESS/2023-01-01..2023-12-31}
  I rear-ended someone in 2024 => incidents={FAULT/2024-01-01..2024-12-31}
  had a small accident on 3/14/2025, my fault => incidents={FAULT/2025-03-14}
  two accidents, one in 2022 and one in 2025 => incidents={2022-01-01..2022-12-31},{2025-01-01..2025-12-31}
  one accident in 2023 and two speeding tickets in 2024 => incidents={2023-01-01..2023-12-31},{SPEEDING/2024-01-01..2024-12-31},{SPEEDING/2024-01-01..2024-12-31}
  no DUIs, but a ticket in January => NO incidents={2026-01-01..2026-01-31}
  nothing => NO incidents=
  no tickets but I had an accident last year => NO incidents={2025-01-01..2025-12-31}
  we've never had any accidents => incidents?partly_denied
  a ticket in '23 => incidents={2023-01-01..2023-12-31}
  I had a gap of about 6 months in 2024 => lapse=6
  never been uninsured => NO lapse=0
  an accident 7 years ago => incidents={2019-06-25..2020-06-25}
  no claims, no gaps => NO incidents= lapse=0
  not that I know of => NO incidents=
  I don't think so => NO incidents=
  accident-free for 10 years => incidents=
  I haven't had any tickets => incidents?partly_denied
  음주운전 2023년에 한 번 있어요 => incidents={DUI/2023-01-01..2023-12-31}
  사고 난 적 없어요 => incidents?partly_denied
  과속 두 번이요 작년에 => incidents={SPEEDING/2025-01-01..2025-12-31},{SPEEDING/2025-01-01..2025-12-31}
  무사고 10년이에요 => incidents=
  보험 공백 없어요 => lapse=0
  아뇨 없습니다 => NO incidents=
auto gap incidents: |
  last March => incidents={SPEEDING/2026-03-01..2026-03-31}
  2024 => incidents={SPEEDING/2024-01-01..2024-12-31}
  about two years ago => incidents={SPEEDING/2024-06-26..2025-06-25}
  작년 여름 => incidents={SPEEDING/2025-06-01..2025-08-31}
  last summer => incidents={SPEEDING/2026-06-01..2026-08-31}
auto lapse: |
  none => NO lapse=0
  never => NO lapse=0
  0 => lapse=0
  3 => lapse=3
  three months => lapse=3
  two weeks => lapse=1
  a year => lapse=12
  half a year => lapse=6
  no lapse => NO lapse=0
  없어요 => NO lapse=0
  두 달이요 => lapse=2
  no => NO lapse=0
  I've always had insurance => lapse=0
  never had a gap => NO lapse=0
  about 45 days => lapse=2
  1 => lapse=1
  none at all => NO lapse=0
  this is my first car => AUTO lapse=0
  6 months last year => lapse=6
  zero => lapse=0
  yes => YES!
auto coverage: |
  100/300 with a $500 deductible => deductible=500 limits=100_300
  full coverage => damage=FULL
  liability only => damage=LIABILITY
  100/300/100, full coverage, 1k deductible, starting January 1 => damage=FULL deductible=1000 limits=100_300 starts=2027-01-01
  25/50 => limits=25_50
  $100,000/$300,000 => limits=100_300
  250/500 and 250 => deductible=250 limits=250_500
  the minimum => limits=25_50
  highest limits and lowest deductible => deductible=250 limits=250_500
  a $750 deductible => deductible?ambiguous(500|1000)
  300/500 => limits?ambiguous(250_500)
  100k/300k => limits=100_300
  500 => deductible=500
  50/100 starting 1/5 => limits=50_100 starts=2027-01-05
  한도 100/300, 자차 포함, 자기부담금 500달러 => damage=FULL deductible=500 limits=100_300
  full coverage with roadside => damage=FULL towing=True
  no roadside => NO towing=False
  what's a deductible? => COVER_QUESTION
  I want cover for accidents => -
  50-100 => limits=50_100
auto quote: |
  raise my deductible => deductible=1000
  lower the limits => limits=50_100
  make it $1,000 => deductible=1000
  can you raise my deductible? => deductible=1000
  what if I raise my deductible? => deductible=1000
  what happens to the price if I lower the deductible => deductible=250
  what if I went with 250/500? => limits=250_500
  what if I chose a $2,000 deductible? => deductible=2000
  what if I drop collision? => damage=LIABILITY
  자기부담금을 올리면 어떻게 돼요? => deductible=1000
  what if I raise my deductible later? => COVER_QUESTION
  what if I can't pay my deductible? => COVER_QUESTION
  나중에 자기부담금을 올리면 어떻게 돼요? => COVER_QUESTION
  I want a lower deductible => deductible=250
  change the deductible from 500 to 2000 => deductible=2000
  my deductible is too high => deductible=250
  raise the limits and lower the deductible => deductible=250 limits=250_500
  keep the deductible but raise the limits => limits=250_500
  250/500 instead => limits=250_500
  how about a $1000 deductible? => deductible=1000
  liability only => damage=LIABILITY
  the cheapest => offer=1
  the middle one => offer=0
  Plus => offer=2
  I'll take the saver => offer=1
  my choice => offer=0
  the $1,200 one => offer=0
  the first => offer=0
  실속형으로 할게요 => offer=1
  자기부담금 올려 주세요 => deductible=1000
  한도 낮춰 주세요 => limits=50_100
  자기부담금 1000달러로 해주세요 => deductible=1000
  자기부담금 올릴 수 있나요? => deductible=1000
  add my son Tim Lee, born 1 May 2008, licensed 1 year => drivers={Ann_Lee/1990-05-04/8},{Tim_Lee/2008-05-01/1}
  my son will also drive => drivers={Ann_Lee/1990-05-04/8},{}
  add my son as a driver => drivers={Ann_Lee/1990-05-04/8},{}
  remove Ann => drivers=
  my wife won't be driving => drivers=
  it's Anne not Ann => drivers={Anne_Lee/1990-05-04/8}
  Ann has been driving 10 years => drivers={Ann_Lee/1990-05-04/10}
  actually I've been licensed 14 years => years=14
  actually it's a 2020 => year=2020
  actually it's a Honda Civic => AUTO car=Civic forget=vin make=Honda
  it's leased => owned=LEASED
  I actually drive 15,000 miles a year => driven=15000
  I forgot a speeding ticket in 2025 => incidents={FAULT/2024-12-31},{SPEEDING/2025-01-01..2025-12-31}
  the accident wasn't my fault => incidents={BLAMELESS/2024-12-31}
  the accident was in 2023 => incidents={FAULT/2023-01-01..2023-12-31}
  remove the accident => incidents=
  change the car => AUTO CHANGE topic=vehicle
  go back to the vehicle => BACK topic=vehicle
  does it cover accidents? => COVER_QUESTION
  what is my deductible? => COVER_QUESTION
  start on January 5 => starts=2027-01-05
  that's too expensive => CHEAPER
  I wanna ask my dad first => COVER_QUESTION
  yes => YES!
  1000 => deductible=1000
  deductible 250 => deductible=250
  raise my deductible by 500 => deductible=1000
  increase the deductible to 2000 => deductible=2000
  higher limits please => limits=250_500
  can I get a lower deductible? => deductible=250
  lower my premium => CHEAPER
  is there anything cheaper? => CHEAPER
  don't raise my deductible => -
  what would it be with a $1000 deductible? => deductible=1000
  drop collision => damage=LIABILITY
  max out the limits => limits=250_500
  the saver plan with a 500 deductible => deductible=500
  I'll go with plus => offer=2
  the most expensive => offer=2
  not the saver => -
  bump the deductible up => deductible=1000
  change the deductible => CHANGE about=deductible
  change my limits to 50/100 => limits=50_100
  my son is 17 => age=17
  ok raise it => CHANGE
  the 1,010 one => offer=1
  1430 => offer=2
  no accidents => NO incidents=
  my wife has been driving 20 years => drivers={Ann_Lee/1990-05-04/20}
  my wife was born in 1991 not 1990 => drivers={Ann_Lee/1991-05-04/8}
  my car is a 2020 not a 2021 => AUTO year=2020
  what's the difference? => REPEAT
  I rear-ended someone last year => incidents={FAULT/2024-12-31},{FAULT/2025-01-01..2025-12-31/Jane_Doe}
auto limits damage deductible starts: |
  state minimum => limits=25_50
  the highest => limits=250_500
  100k => limits=100_300
  whatever you recommend => -
  50/100 please => limits=50_100
  250/500/100 => limits=250_500
  $100k/$300k => limits=100_300
  25/50 liability only starting tomorrow => damage=LIABILITY limits=25_50 starts=2026-12-26
auto damage deductible starts: |
  full => damage=FULL
  collision and comp => damage=FULL
  yes => YES!
  full coverage please => damage=FULL
  just liability => damage=LIABILITY
  I don't need collision => damage=LIABILITY
auto deductible starts: |
  a thousand => deductible=1000
  $250 => deductible=250
  five hundred => deductible=500
  2k => deductible=2000
  the lowest => deductible=250
  750 => deductible?ambiguous(500|1000)
  0 => -
  500 dollars, starting today => deductible=500 starts=2026-12-25
  천 달러요 => deductible=1000
auto fault: |
  my fault => incidents={2024-12-31/FAULT}
  it wasn't my fault => incidents={2024-12-31/BLAMELESS}
  I was rear-ended => incidents={2024-12-31/BLAMELESS}
  an accident => incidents={2024-12-31}
  제 과실이에요 => incidents={2024-12-31/FAULT}
auto family: |
  remove the 2026 speeding ticket => incidents={FAULT/2024-12-31}
  take the ticket off => incidents={FAULT/2024-12-31}
  delete Ann's ticket => incidents={FAULT/2024-12-31}
  remove the 2019 ticket => incidents?which_record
  remove the DUI => incidents?which_record
  Mary's ticket was actually in 2019 => incidents={FAULT/2024-12-31},{SPEEDING/2019-01-01..2019-12-31}
  the ticket was on March 5 => incidents={FAULT/2024-12-31},{SPEEDING/2026-03-05}
  the ticket was for a red light, not speeding => incidents={FAULT/2024-12-31},{OTHER/2026-03-01}
  the 2024 crash wasn't my fault => incidents={BLAMELESS/2024-12-31},{SPEEDING/2026-03-01}
  I got another speeding ticket on March 1 2026 => incidents={FAULT/2024-12-31},{SPEEDING/2026-03-01},{SPEEDING/2026-03-01/Jane_Doe}
  2026년 과속 기록은 빼 주세요 => incidents={FAULT/2024-12-31}
  과속은 2019년 5월 2일이었어요 => incidents={FAULT/2024-12-31},{SPEEDING/2019-05-02}
  take Jake off => drivers={Ann_Lee/1990-05-04/8}
  take Jake off the policy please => drivers={Ann_Lee/1990-05-04/8}
  take my son off => WHO?
  oh wait, the Civic is a 2020 not 2021 => AUTO car=Civic make=Honda year=2020
  the Civic is 2020, not 2021 => AUTO car=Civic make=Honda year=2020
  I paid off the loan => owned=OWNED
  the loan is paid off => owned=OWNED
  I actually paid it off, so liability only please => damage=LIABILITY owned=OWNED
  it's almost paid off => owned=FINANCED
  할부 다 갚았어요 => owned=OWNED
  can you make it cheaper? => CHEAPER
  좀 더 싸게 안 되나요? => CHEAPER
  don't remove the ticket => incidents={FAULT/2024-12-31},{SPEEDING/2026-03-01}
  remove the ticket and the accident => incidents=
  remove the accident and keep the ticket => incidents={SPEEDING/2026-03-01}
  drop collision after the accident => damage=LIABILITY incidents={FAULT/2024-12-31},{SPEEDING/2026-03-01}
  remove the ticket, I had a DUI on 3/1/2026 instead => incidents={FAULT/2024-12-31},{DUI/2026-03-01/Jane_Doe}
  I'll have it paid off next year => -
  my cell phone is 212-555-0199 => phone=212-555-0199
  I don't want to get collision => damage=LIABILITY
auto family deductible: |
  ok fine, full coverage then => damage=FULL
  I paid off the loan => owned=OWNED
  can you make it cheaper? => CHEAPER
  oh wait, the Civic is a 2020 not 2021 => AUTO car=Civic make=Honda year=2020
auto tickets: |
  remove the ticket => incidents?which_record
  remove the 2024 ticket => incidents={SPEEDING/2026-03-01}
  remove both tickets => incidents=
  the ticket was actually in 2019 => incidents?which_record
  the 2024 ticket was on May 2, 2023 => incidents={SPEEDING/2023-05-02},{SPEEDING/2026-03-01}
auto vague: |
  June 5 => incidents={DUI/2021-06-05}
  in June => incidents={DUI/2021-06-01..2021-06-30}
  6/5/2022 => incidents={DUI/2022-06-05}
  the DUI was on June 5 => incidents={DUI/2021-06-05}
  6월 5일이요 => incidents={DUI/2021-06-05}
  the 5th => -
auto incidents: |
  과속 빼고는 없어요 => incidents={SPEEDING}
  I swerved for a deer and hit a tree on 5/2/2025 => incidents={FAULT/2025-05-02}
  I had a DUI in 2021 => incidents={DUI/2021-01-01..2021-12-31}
  I hit a deer last October => incidents={BLAMELESS/2026-10-01..2026-10-31}
  hail damage on 5/2/2025 => incidents={BLAMELESS/2025-05-02}
  it was stolen on 5/2/2025 => incidents={BLAMELESS/2025-05-02}
  someone hit my parked car on 5/2/2025 => AUTO incidents={BLAMELESS/2025-05-02}
  someone backed into my car on 5/2/2025 => AUTO incidents={BLAMELESS/2025-05-02}
  I hit a parked car on 5/2/2025 => AUTO incidents={FAULT/2025-05-02}
  I hit my garage door on 5/2/2025 => incidents={FAULT/2025-05-02}
  I hit a truck on 5/2/2025 => AUTO incidents={2025-05-02}
  my son crashed on 5/2/2025, his fault => incidents={2025-05-02}
  2025년 5월 2일에 고라니를 쳤어요 => incidents={BLAMELESS/2025-05-02}
auto damage deductible: |
  포함 => damage=FULL
  포함할게요 => damage=FULL
  포함해 주세요 => damage=FULL
  네, 넣어 주세요 => YES damage=FULL
  제외요 => damage=LIABILITY
  빼 주세요 => damage=LIABILITY
  포함 안 할게요 => damage=LIABILITY
  자차 포함하지 마세요 => damage=LIABILITY
  한도는 100/300으로 하고 자차도 넣어주세요 => damage=FULL limits=100_300
  liability => damage=LIABILITY
  with collision => damage=FULL
  give me full coverage, the state minimum is fine, and a 500 deductible => damage=FULL deductible=500 limits=25_50
  coverage for theft starting January 5 => starts=2027-01-05
auto gap drivers lapse: |
  he was born 2009-08-02 and got his license this year => drivers={Ann_Lee/2009-08-02/0}
  she was born May 4, 1990 and she's had her license 10 => drivers={Ann_Lee/1990-05-04/10}
submitted US: |
  cancel it please, no claims => WITHDRAW
  please cancel, I haven't made any claims => WITHDRAW
  취소해 주세요, 청구한 적 없어요 => WITHDRAW
