# Model-written and model-labelled: answers about cars in everyday wording.
auto years drivers: |
  I've had it about 9 years now, and nobody else drives => drivers= years=9
  got my license back in 2004 => years=22
  going on 30 years => years=30
  like 7 yrs, only me => drivers= years=7
  14 years for me. My husband Raj Patel, born 7/19/1984, has 20 years => drivers={Raj_Patel/1984-07-19/20} years=14
  I passed my test two months ago => years=0
  eleven years, sorry, twelve => years=12
  면허 딴 지 7년 됐고 저 혼자 몰아요 => drivers= years=7
  2015년에 취득했습니다 => years=11
  경력은 20년 넘었어요 => years=20
auto drivers: |
  my daughter Emma Cole, DOB 03/12/2007, licensed for 2 years => drivers={Emma_Cole/2007-03-12/2}
  it'll only be me behind the wheel => drivers=
  my partner Luis Ortega, born Feb 9 1988, driving 15 years => drivers={Luis_Ortega/1988-02-09/15}
  nah I'm the only one who drives it => NO drivers=
  남편 박준호, 1985년 7월 2일생, 경력 15년입니다 => drivers={박준호/1985-07-02/15}
  저 말고는 없어요 => drivers=
auto gap drivers: |
  her birthday is October 3rd, 1991 => drivers={Ann_Lee/1991-10-03}
  11/23/89 and she's been driving since she was 18 => drivers={Ann_Lee/1989-11-23/19}
  1991년 10월 3일이고 면허는 5년 됐어요 => drivers={Ann_Lee/1991-10-03/5}
auto vehicle: |
  it's a 2017 Mazda CX-5 and I own it free and clear => AUTO car=CX-5 make=Mazda owned=OWNED year=2017
  2022 Kia Telluride, we're leasing it, maybe 14k a year => AUTO car=Telluride driven=14000 make=Kia owned=LEASED year=2022
  an old 2009 Honda Accord => AUTO car=Accord make=Honda year=2009
  Ford Explorer, 2020, still have a loan on it => AUTO car=Explorer make=Ford owned=FINANCED year=2020
  I drive a '15 Prius around 8,000 miles a year => AUTO car=Prius driven=8000 make=Toyota year=2015
  brand new 2026 Subaru Forester, financed through the dealer => AUTO car=Forester make=Subaru owned=FINANCED year=2026
  2019 Nissan Rogue, no wait, 2018 => AUTO car=Rogue make=Nissan year=2018
  2020년식 투싼이고 할부 남아 있어요 => AUTO car=Tucson make=Hyundai owned=FINANCED year=2020
  기아 쏘렌토 2022년형, 리스 차량입니다 => AUTO car=Sorento make=Kia owned=LEASED year=2022
  혼다 시빅 18년식이요 => AUTO car=Civic make=Honda year=2018
auto owned driven: |
  the bank still owns it => owned=FINANCED
  I made the last payment in June => owned=OWNED
  bought it with cash => owned=OWNED
  not paid off yet, two more years on the loan => owned=FINANCED
  it's a 3 year lease, 10k miles a year => driven=10000 owned=LEASED
  it's mine, no payments => owned=OWNED
  아직 할부 갚는 중이에요 => owned=FINANCED
  현금으로 샀어요 => owned=OWNED
  할부는 작년에 끝났어요 => owned=OWNED
auto driven: |
  probably 250 miles a week => driven=13000
  not much, 5k or so => driven=5000
  roughly fifteen thousand => driven=15000
  1년에 8천 마일쯤 타요 => driven=8000
auto incidents lapse: |
  nothing at all, knock on wood => NO incidents=
  got pulled over for speeding on April 12, 2025 => incidents={SPEEDING/2025-04-12}
  a guy ran into me at a light on 8/3/2024 => incidents={BLAMELESS/2024-08-03}
  I backed into a pole in March 2024 => incidents={FAULT/2024-03-01..2024-03-31}
  a tree fell on my car on July 9 2025 => AUTO incidents={BLAMELESS/2025-07-09}
  one DWI back in 2022 => incidents={DUI/2022-01-01..2022-12-31}
  ran a stop sign on 2/2/2026 and got a ticket => incidents={OTHER/2026-02-02}
  my car got broken into on May 5, 2025 => AUTO incidents={BLAMELESS/2025-05-05}
  an accident on 6/1/2023, the other driver was at fault => incidents={BLAMELESS/2023-06-01}
  no tickets, no wrecks, and I've never let my insurance lapse => NO incidents= lapse=0
  I caused a crash on January 8, 2025 => incidents={FAULT/2025-01-08}
  a cell phone ticket on 9/9/2025 => incidents={OTHER/2025-09-09}
  2024년 5월 3일에 과속 딱지 하나 뗐어요 => incidents={SPEEDING/2024-05-03}
  작년 7월 2일에 뒤차가 제 차를 박았어요 => incidents={BLAMELESS/2025-07-02}
  사고도 위반도 전혀 없습니다 => incidents=
  2023년 11월 4일에 제 실수로 접촉 사고 냈어요 => incidents={FAULT/2023-11-04}
  주차해 둔 차를 누가 긁고 갔어요, 2025년 3월 8일에요 => incidents={BLAMELESS/2025-03-08}
auto lapse: |
  there was a 4 month stretch when I didn't have any => lapse=4
  I've been covered the whole time => lapse=0
  maybe six weeks => lapse=2
  한 번도 끊긴 적 없어요 => lapse=0
  석 달 정도 비었어요 => lapse=3
auto limits damage deductible starts: |
  let's do 50/100 with full coverage and a thousand dollar deductible => damage=FULL deductible=1000 limits=50_100
  just whatever the state requires => limits=25_50
  100/300, and I want comp and collision => damage=FULL limits=100_300
  go with the highest limits, start it next Monday => limits=250_500 starts=2026-12-28
  250/500, skip the collision => damage=LIABILITY limits=250_500
  100/300에 자차 넣고 자기부담금은 1000달러요 => damage=FULL deductible=1000 limits=100_300
  제일 낮은 한도로 하고 자차는 필요 없어요 => damage=LIABILITY limits=25_50
auto damage deductible starts: |
  I'd like everything covered => damage=FULL
  liability is enough => damage=LIABILITY
  the full one => damage=FULL
  포함으로 부탁드려요 => damage=FULL
  자차는 안 넣을게요 => damage=LIABILITY
auto deductible starts: |
  500 is fine, and start on the first of January => deductible=500 starts=2027-01-01
  make it two grand => deductible=2000
  500불로 하고 다음 주 월요일부터요 => deductible=500 starts=2026-12-28
auto family: |
  sorry, I meant 2022 for the car => AUTO year=2022
  Jake moved out, please remove him => drivers={Ann_Lee/1990-05-04/8}
  that speeding ticket got dismissed => incidents={FAULT/2024-12-31}
  the accident was actually on November 3, 2024 => incidents={FAULT/2024-11-03},{SPEEDING/2026-03-01}
  can you drop the ticket from March? => incidents={FAULT/2024-12-31}
  actually Jake has had his license 2 years => drivers={Ann_Lee/1990-05-04/8},{Jake_Lee/2008-08-02/2}
  I drive more like 9000 miles a year => driven=9000
  we finished paying it off last month => owned=OWNED
  switch the deductible to 1,000 => deductible=1000
  push the start to January 10 => starts=2027-01-10
  Jake also got a speeding ticket on 10/4/2026 => incidents={FAULT/2024-12-31},{SPEEDING/2026-03-01},{SPEEDING/2026-10-04/Jake_Lee}
  it's an Accord, not a Civic => AUTO car=Accord forget=vin make=Honda
  is there any way to get the price down? => CHEAPER
  the accident was the other guy's fault => incidents={BLAMELESS/2024-12-31},{SPEEDING/2026-03-01}
  아 연식이 2020년이에요 => year=2020
  Jake는 운전자에서 빼 주세요 => drivers={Ann_Lee/1990-05-04/8}
  그 사고는 제 잘못이 아니었어요 => incidents={BLAMELESS/2024-12-31},{SPEEDING/2026-03-01}
  과속 건은 삭제해 주세요 => incidents={FAULT/2024-12-31}
  주행거리를 만 마일로 고쳐 주세요 => driven=10000
  never mind the ticket, that was my brother's => NO incidents={FAULT/2024-12-31}
  I was wrong, we lease it => owned=LEASED
