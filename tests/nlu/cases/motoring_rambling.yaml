# Model-written and model-labelled: asides, second thoughts, slips, rough dates and whose it was.
auto driver: |
  got my license in 09 => years=17
  10 years for me, my husband Carl Doe (2/11/1989) has 14 => drivers={Carl_Doe/1989-02-11/14} years=10
  4 years but my dad will drive it too => drivers={} years=4
  저는 9년, 다른 운전자는 없어요 => drivers= years=9
  I am 34, licensed 10 => years=10
  my wife has her own car but drives mine sometimes => AUTO drivers={}
  me and my wife Ann Lee, we both have 10 years => drivers={Ann_Lee/10} years=10
  got my license March 2015, just me => drivers= years=11
  born 3/4/92, licensed since 2010 => years=16
auto years: |
  a decade give or take => years=10
  twelve, no wait thirteen => years=13
  5 years here and before that 6 in India => years?ambiguous(5|6)
  just got it last month => years=0
  2 and a half => years=2
  had a permit for 2 years, full license for 4 => years=4
  ummm 6 i think? => years=6
  a lil over 3 => years=3
  passed my test in june => years=0
  it was suspended for 1 year but ive had it 14 years total => years=14
  two decades => years=20
  15 yeras => years=15
  5년이요 아 아니다 6년 => years=6
  2010 => years=16
auto drivers: |
  no, my husband has his own truck => NO drivers=
  kids are too young to drive so no => NO drivers=
  my ex used to but not anymore => drivers=
  hubby - mike doe - 1/15/90 - 18 yrs => drivers={mike_doe/1990-01-15/18}
  딸 박지은 050312 면허 1년 => drivers={박지은/2005-03-12/1}
  my twins, Ava Doe and Mia Doe, both born 2/2/2009, 1 year each => drivers={Ava_Doe/2009-02-02/1},{Mia_Doe/2009-02-02/1}
  my friend Tom Hall got a license in 2020, born 1/1/2000 => drivers={Tom_Hall/2000-01-01/6}
  my roommate doesn't drive => drivers=
  my husband never drives it => NO drivers=
  no, my kids don't have licenses => NO drivers=
  just me and my husband => drivers={}
auto vehicle: |
  traded my 2012 corolla for a 2023 rav4 => AUTO car=RAV4 make=Toyota year=2023
  nissan altima, 2017 i think. no 2018 => AUTO car=Altima make=Nissan year=2018
  my wife has a 2020 Odyssey but this is for my 2014 Tacoma => AUTO car=Tacoma make=Toyota year=2014
  toyta camery 2019 => AUTO car=Camry make=Toyota year=2019
  Kia Telluride '23, lease, 10k/yr => AUTO car=Telluride driven=10000 make=Kia owned=LEASED year=2023
  I had a Civic, now a 2020 Accord => AUTO car=Accord make=Honda year=2020
  it was a 2019 Camry, sorry 2020 => AUTO car=Camry make=Toyota year=2020
  2020 Kia Rio, no loan => AUTO car=Rio make=Kia owned=OWNED year=2020
  2020 Camry, no 2nd owner => AUTO car=Camry make=Toyota year=2020
  I had it since 2020, a 2018 Camry => AUTO car=Camry make=Toyota year=2018
auto owned: |
  its mine, title in hand => owned=OWNED
  not paid off yet => owned=FINANCED
  was a lease but I bought it out with cash => owned=OWNED
  I don't owe anything on it => owned=OWNED
  리스 아니고 제 차예요 다 냈어요 => owned=OWNED
  paying 420 a month to the bank => owned=FINANCED
  almost paid off => owned=FINANCED
  대출 없어요 => owned=OWNED
  할부였는데 지난달에 끝났어요 => owned=OWNED
  the bank has the title => owned=FINANCED
  fully mine => owned=OWNED
  financed it originally but its paid off now => owned=OWNED
  finaced => owned=FINANCED
  아직 다 못 갚았어요 => owned=FINANCED
  it's mine but the bank has a lien => owned?ambiguous(OWNED|FINANCED)
  할부 안 끝났어요 => owned=FINANCED
  my dad is paying for it => owned=FINANCED
auto incidents: |
  just a couple parking tickets => incidents=
  I rear ended someone about two years ago => incidents={FAULT/2024-06-26..2025-06-25}
  my brother got a DUI last year but he's not on this policy. I'm clean => incidents=
  got pulled over for speeding in June but only got a warning => incidents=
  one fender bender in a parking lot last october, my bad => incidents={FAULT/2026-10-01..2026-10-31}
  someone sideswiped me in 2023 => incidents={BLAMELESS/2023-01-01..2023-12-31}
  tix for doing 80 in a 65, summer 2024 => incidents={SPEEDING/2024-06-01..2024-08-31}
  almost got in an accident last week but no => NO incidents=
  my friend crashed his car while I was a passenger, otherwise none => incidents=
  rolled a stop sign a year and a half ago => incidents={OTHER/2025-03-25..2025-09-25}
  speding ticket jan 2025 and a wreck in aug 2025 that wasnt my fault => incidents={SPEEDING/2025-01-01..2025-01-31},{BLAMELESS/2025-08-01..2025-08-31}
  OWI in 2023 => incidents={DUI/2023-01-01..2023-12-31}
  주차 딱지 말고는 없어요 => incidents=
  3년 전쯤 제가 앞차를 박았어요 => incidents={FAULT/2023-06-26..2024-06-24}
  음주는 없고 작년 11월에 접촉사고 났는데 상대방 100% 과실이었어요 => incidents={BLAMELESS/2025-11-01..2025-11-30}
  got t-boned by a drunk driver in may 2024 => incidents={BLAMELESS/2024-05-01..2024-05-31}
  I had a speeding ticket in April but it was thrown out in court => incidents=
  accident on 2/14/2025, the other driver ran a red light => incidents={BLAMELESS/2025-02-14}
  speeding, sept 2023, sorry I mean 2024 => incidents={SPEEDING/2024-01-01..2024-12-31}
  does a red light camera ticket count? => COVER_QUESTION
  my neighbor backed into my car 6 months ago => AUTO incidents={BLAMELESS/2026-06-10..2026-07-10}
  친구가 음주운전 걸린 적은 있는데 저는 없어요 => incidents=
  2023년 가을에 사고 한 번 냈어요 => incidents={FAULT/2023-09-01..2023-11-30}
  nothing since 2019 => NO incidents=
  I've been driving since 2010 with no problems => incidents=
  speeding ticket in 2024 and failure to yield in 2025 => incidents={SPEEDING/2024-01-01..2024-12-31},{2025-01-01..2025-12-31}
  speeding ticket in 2024 and paid it in 2025 => incidents={SPEEDING/2024-01-01..2024-12-31}
  I got a speeding ticket in May and my wife got a warning => incidents={SPEEDING/2026-05-01..2026-05-31}
  a warning in 2023 and a speeding ticket in 2024 => incidents={SPEEDING/2024-01-01..2024-12-31}
  speeding ticket in June, not just a warning => incidents={SPEEDING/2026-06-01..2026-06-30}
  got a speeding ticket in 2024 and another time only a warning => incidents={SPEEDING/2024-01-01..2024-12-31}
  my friend crashed my car in 2024 => AUTO incidents={2024-01-01..2024-12-31}
  I sideswiped a pole in 2024 => incidents={FAULT/2024-01-01..2024-12-31}
  sideswiped a parked car in 2024 => AUTO incidents={FAULT/2024-01-01..2024-12-31}
  was rear ended a month ago => incidents={BLAMELESS/2026-11-10..2026-12-10}
  I was going 15 over in 2025 => incidents={SPEEDING/2025-01-01..2025-12-31}
  accident in 2024, I was speeding => incidents={2024-01-01..2024-12-31}
  I hit a pedestrian in 2023 => incidents={2023-01-01..2023-12-31}
  my car was stolen in 2024 => AUTO incidents={BLAMELESS/2024-01-01..2024-12-31}
  cracked windshield last year => incidents={2025-01-01..2025-12-31}
  not a DUI, it was reckless driving in 2024 => incidents={OTHER/2024-01-01..2024-12-31}
  this spring I got a speeding ticket => incidents={SPEEDING/2026-03-01..2026-05-31}
  speeding ticket over the summer => incidents={SPEEDING/2026-06-01..2026-08-31}
  speeding ticket in early 2025 => incidents={SPEEDING/2025-01-01..2025-04-30}
  speeding ticket 2 or 3 years ago => incidents={SPEEDING/2023-06-25..2025-06-25}
  speeding ticket the year before last => incidents={SPEEDING/2024-01-01..2024-12-31}
  speeding ticket around christmas last year => incidents={SPEEDING/2025-12-10..2026-01-09}
  작년 봄에 과속했어요 => incidents={SPEEDING/2025-03-01..2025-05-31}
  지난 겨울에 사고 당했어요 => incidents={BLAMELESS/2025-12-01..2026-02-28}
  작년 말에 신호위반 => incidents={OTHER/2025-09-01..2025-12-31}
  제가 낸 사고는 없고 작년에 사고 당한 적은 있어요 => incidents={BLAMELESS/2025-01-01..2025-12-31}
  아내가 작년에 과속했고 저는 없어요 => incidents={SPEEDING/2025-01-01..2025-12-31}
  사고 낸 적 없어요 => incidents?partly_denied
auto lapse: |
  didn't have a car for 2 years so no => NO lapse=0
  been with geico for 6 years straight => lapse=0
  I was on my parents policy the whole time => lapse=0
  I wasn't insured for 3 months => lapse=3
  haven't been insured for 4 months => lapse=4
  I was covered for 2 years then nothing for 5 months => lapse=5
  with no insurance for 3 months => lapse=3
  uninsured 2 years straight => lapse=24
  6개월째 보험이 없어요 => lapse=6
  I didn't have a car for a year, then drove uninsured for 2 months => lapse=2
auto coverage: |
  just the bare minimum, liability only => damage=LIABILITY limits=25_50
  I have 50/100 now but want 100/300 => limits=100_300
auto damage: |
  I don't need full coverage => damage=LIABILITY
  gimme the works => damage=FULL
  liabilty => damage=LIABILITY
  not liability only => damage=FULL
  I don't want just liability => damage=FULL
  do I need full coverage? => COVER_QUESTION
  I'm not sure I need full coverage => -
auto starts: |
  asap => starts=2026-12-25
  my current policy ends jan 14 so the 15th => starts=2027-01-15
  not right away => NO
  not right now, maybe in March => starts=2027-03-01..2027-03-31
  바로는 아니고 나중에요 => -
  my policy expires Feb 14 so the 15th => starts=2027-02-15
  my policy ends on jan 14 => starts=2027-01-14
auto quote: |
  wait it's leased, not paid off => owned=LEASED
  progressive quoted me 250/500 for less => COVER_QUESTION
  actually it's leased, I make payments => owned?ambiguous(LEASED|FINANCED)
  leave the limits alone and max out the deductible => deductible=2000
  why is it so expensive? => CHEAPER
  왜 이렇게 비싸요? => CHEAPER
  Ann had an accident in 2023, her fault => incidents={FAULT/2024-12-31},{2023-01-01..2023-12-31/Ann_Lee}
  Ann had an accident in 2023, it was Ann's fault => incidents={FAULT/2024-12-31},{FAULT/2023-01-01..2023-12-31/Ann_Lee}
  add my 2015 Civic too => AUTO make?only_one
  add a 2023 speeding ticket => incidents={FAULT/2024-12-31},{SPEEDING/2023-01-01..2023-12-31}
  add my car loan => AUTO
  남편은 빼 주세요 => drivers=
  that accident was the other guys fault => incidents={BLAMELESS/2024-12-31}
  my buddy pays 900 with a 1000 deductible => -
  my old policy had 50/100 => -
  my wife got a speeding ticket last month => incidents={FAULT/2024-12-31},{SPEEDING/2026-11-01..2026-11-30/Ann_Lee}
  the accident was Ann's => incidents={FAULT/2024-12-31/Ann_Lee}
  remove Ann's accident => incidents=
  my wife said 1000 deductible is better so do that => deductible=1000
  I was told the deductible could be 1000 => deductible=1000
  my current policy is too expensive, raise the deductible => deductible=1000
auto driven: |
  used to be 20k but now I work from home so 6k => driven=6000
  about 1200/mo => driven=14400
  last year I put 13,400 on it => driven=13400
auto limits: |
  100 300 => limits=100_300
  second one => limits=50_100
  my agent said 250/500 but thats overkill, 100/300 => limits=100_300
  세 번째 거요 => limits=100_300
  what do you recommend => COVER_QUESTION
auto deductible: |
  250은 너무 낮고 500으로요 => deductible=500
  anything but 2000 => -
auto family: |
  only me and Ann => drivers={Ann_Lee/1990-05-04/8}
  the ticket was Jake's not mine => incidents={FAULT/2024-12-31},{SPEEDING/2026-03-01/Jake_Lee}
  my son got a DUI last month => incidents={FAULT/2024-12-31},{SPEEDING/2026-03-01},{DUI/2026-11-01..2026-11-30}
auto gap drivers: |
  same as me => drivers={Ann_Lee/12}
  저랑 같아요 => drivers={Ann_Lee/12}
auto fault: |
  none of those => NO incidents=
