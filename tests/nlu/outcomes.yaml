# What becomes of a message, in the context that its heading names. Made up, and model-labelled.
# `field=value` is stored, `~field=value` is proposed, `field?` is asked about, and `-` is nothing.
trip_summary US: |
  my friend paid $90 for her insurance => -
  my mom gave me her old iPad, it was $600 new three years ago => -
  my last trip to Peru cost 3000 => ~places=PE ~cost=3000USD
  we leave in 2 months, is that too early? => ~out=2027-02-25
  The cost went up by $500 => cost=2900USD
  add $600 for the hotel => ~cost=3000USD
  $300 cheaper => cost=2100USD
  the cost went up to $4500 => cost=4500USD
  actually we come back on the 12th => back=2027-03-12
  what if we made it $3,000? => -
  can you change the cost to $3,000? => cost=3000USD
  change the cost to $3,000 and move the departure => cost=3000USD UNUSED
  the cost is $5 => ~cost=5USD
  oh we're also spending the last 2 days in Chile, can you add that => ~places=JP,VN,CL
  oh we're also doing a couple days in spain, can you add that => ~places=JP,VN,ES
  also 2 days in Spain => places=JP,VN,ES
  actually add Spain for 3 days => places=JP,VN,ES
  we're staying 3 days in Spain too => places=JP,VN,ES
  add Spain, we're staying 2 more days => places=JP,VN,ES back=2027-03-12
  add Spain and make it 14 days total => places=JP,VN,ES back=2027-03-16
  destinations are Portugal and Spain => places=PT,ES
  Please change the return date. It's March 12 => back=2027-03-12
trip_summary KR: |
  아 말레이시아도 이틀 들러요 추가해주세요 => places=JP,VN,MY
  귀국일 변경해주세요. 3월 12일입니다 => back=2027-03-12
  출발은 오후 3시 20분이에요 => -
  공항까지 20분 걸려요 => -
  남편도 가요 => party=3
  아내는 안 가요 => party=1
  남편은 못 가게 됐어요 => party=1
  일본 말고도 대만도 들르기로 했어요 => places=JP,VN,TW
  딸이 더 있다 가라네요 3월 15일에 오는걸로 고쳐주세요 => ~back=2027-03-15
trip_for_one US: |
  Three => party=3
  me, my wife and 3 kids => party=5
  wow, 4 of us are already packed => ~party=4
  ok lets do it => ACCEPT
  yeah my sister used you guys => -
trip_for_one KR: |
  좋아요 가입할게요 => ACCEPT
  좋네요 남편도 좋아하겠어요 => ~party=2
opening US: |
  do you sell extended warranties for apple watch => WARRANTY kind=WATCH
  Japan from March 3, also 2 days in Korea => TRAVEL ~places=JP,KR out=2027-03-03
  Sydney for a week then Auckland, leaving March 3 => TRAVEL places=AU,NZ out=2027-03-03
  Sydney for a week then home, leaving March 3 => TRAVEL places=AU out=2027-03-03 back=2027-03-09
  Going to Japan March 3-10, about $2,400 => TRAVEL places=JP out=2027-03-03 back=2027-03-10 cost=2400USD
  we're going to Japan => TRAVEL places=JP party?
  my husband and i are finally doing japan and my mom says we need insurance => TRAVEL places=JP party=2
  going to a wedding in portugal, the venue has like 200 guests => TRAVEL places=PT ~cost=200USD
  dropped my last iphone 13, just got the 16 => DEVICE ~kind=PHONE ~model=iphone_13
  need to insure my new tv => WARRANTY kind=TV
  I need cover for my iphone => DEVICE kind=PHONE
opening KR: |
  원래 일본 가려다가 대만으로 바꿨어요 => TRAVEL places=TW
asking US places: |
  We were going to do Italy but went with Portugal => places=PT party?
  barcelona! my friends are going on to morocco after => places=ES party?
  bangkok first and then over to hanoi => places=TH,VN
  Lisbon, Porto and Tarifa => ~places=PT
  a Mediterranean cruise out of Barcelona => places?
asking KR places: |
  친구는 태국 가고 저는 베트남 가요 => places=VN party?
asking US out back: |
  sometime after March 3 => out?
  before March 10 => out?
  mar 5 i think, ya mar 5 => ~out=2027-03-05 ~back=2027-03-05
  Wednesday evening next week => out=2026-12-30
  I fly out feb 10, land the next day => ~out=2027-02-10
  My departure and return dates are June 4th and the 9th => out=2027-06-04 back=2027-06-09
  the tour begins March 17 but I fly out March 16 => ~out=2027-03-16
  I had a stent put in 4 months ago. Would heart trouble be covered? => -
asking KR out back: |
  3월 3일 이후에 출발 => out?
  2월 10일 출발해서 다음날 도착해요 => ~out=2027-02-10
  식이 3월 3일이고 다음날 출국해요 => ~out=2027-03-04
  출발일과 귀국일은 6월 4일과 9일이에요 => out=2027-06-04 back=2027-06-09
asking_return US: |
  10 days, and add Spain => places=JP,ES back=2027-03-12
  red eye, leaves the 9th lands the 10th => ~back=2027-03-10
asking US cost: |
  $2,400 => cost=2400USD
  3 => ~cost=3USD
  two $600 tickets => cost?
  2 x $600 => cost?
  1200 for me, 1200 for her => cost?
  CAD $2,400 => cost?
  MXN$ 24000 => cost?
  2400 in canadian dollars => cost?
  hotel is 2000 => ~cost=2000USD
  About $2,400 with flights => cost=2400USD
  $2,400 without flights => ~cost=2400USD
asking KR price: |
  60만원짜리 두 개 => ~price=600000KRW
  캐나다 달러 2400 => price?
  공시지원금 받아서 60만원 => ~price=600000KRW
asking US model price: |
  Bosch 300 Series => model=Bosch_300_Series
  asus zephyrus g14 w the 4070 => kind=LAPTOP model=asus_zephyrus_g14
asking KR model price: |
  에이수스 젠북14 올레드 => kind=LAPTOP model=에이수스_젠북14_올레드
device_summary US: |
  can i add my airpods => -
  I also have an ipad => -
  my wife has a galaxy s24 => -
device_summary KR: |
  아이패드도 있어요 => -
  가격이 5만원 올랐어요 => price=149900KRW
companion US: |
  It's Ann Miller, not Anne Miller => WHO?
  The birth date is wrong, it should be April 20, 1984 => WHO?
  my birth date is April 20, 1984 => born=1984-04-20
  Tom's name is actually Thomas Lee => people=Thomas_Lee
companion KR: |
  생년월일이 틀렸어요, 1984년 4월 20일이에요 => WHO?
  박철수 이름은 사실 박철호예요 => people=박철호
asking US name: |
  mulling options => ~name=mulling_options
  lemme ponder => -
  priya raghunathan => name=priya_raghunathan
  June Park => name=June_Park
  Lucky Dog => ~name=Lucky_Dog
  my name is Lucky Dog => name=Lucky_Dog
  Tiger Woods => name=Tiger_Woods
asking US undamaged: |
  the screen is cracked => undamaged=False
  theres a tiny scratch on the back but screen is fine => undamaged?
asking KR undamaged: |
  액정이 깨졌어요 => undamaged=False
  뒤에 기스 조금 있는데 화면은 멀쩡해요 => undamaged?
auto owned driven: |
  paid cash, 4500 => owned=OWNED ~driven=4500
auto make car: |
  Honda makes it => make=Honda
  a Honda Zorblat => make=Honda ~car=Zorblat
auto years: |
  sorry toddler had my phone => ~DEVICE ~kind=PHONE
auto lapse: |
  geico is 140 a month can you beat that => -
  I always have insurance => lapse=0
  about a month => lapse=1
auto incidents: |
  none, had a dui 15 years ago => ~incidents={DUI/2011-06-25..2012-06-25}
auto quote: |
  What if the deductible was $250? => ~deductible=250
  lower the liability to 25/50 and make the deductible 2k => limits=25_50 deductible=2000
  geico has a 1000 deductible => ~deductible=1000
  can you raise my deductible? => deductible=1000
  what if I raise the deductible? => ~deductible=1000
