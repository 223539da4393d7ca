# What becomes of a message to a product of own_products.yaml. Made up, and model-labelled.
# `field=value` is stored, `~field=value` is proposed, `field?` is asked about, and `-` is nothing.
life opening: |
  I'm a 35 year old male non-smoker looking for $500k of 20 year term life => applicant_age=35 sex=MALE smoker=False face=500000USD term=20
  need life insurance, 42F, don't smoke, 5'4" 140 lbs => applicant_age=42 sex=FEMALE smoker=False height_in=64 weight_lb=140
  I want life insurance, I make $80k a year => income=80000USD
  we just had a baby and my husband says I need life insurance => -
  life insurance to cover my $300,000 mortgage => -
  my dad died of cancer at 58 so I want life insurance => -
  term life, a million dollars for 30 years => face=1000000USD term=30
  how much is life insurance for a smoker? => smoker=True
life face: |
  500k => face=500000USD
  half a million => face=500000USD
  1.5m => face=1500000USD
  I was thinking maybe 750,000 or so => face=750000USD
  enough to pay off the house, so around $400,000 => face=400000USD
  I make 80k so let's do 800k => face=800000USD income=80000USD
  $250k for 20 years => face=250000USD term=20
  between 300 and 500k => face?
  what do most people get? => -
  €200,000 => face?
life term: |
  20 years => term=20
  twenty => term=20
  the longest one => term=30
  30 please, my kids are 2 and 4 => term=30
  the middle one => term=20
  25 => term?
  10 or 20 => term?
  not 30, 20 => term=20
life sex: |
  male => sex=MALE
  I'm a woman => sex=FEMALE
  F => sex=FEMALE
  guy => sex=MALE
  female, 5'5, 130 pounds => sex=FEMALE height_in=65 weight_lb=130
life smoker: |
  no => smoker=False
  nope never => smoker=False
  non-smoker => smoker=False
  nonsmoker => smoker=False
  tobacco-free => smoker=False
  my husband smokes, I don't => smoker=False
  my husband smokes but I never have => smoker=False
  my wife does, not me => smoker=False
  my husband smokes => -
  no more than a pack a day => smoker=True
  I don't smoke, I chew tobacco => ~smoker=True
  no, but I vape => ~smoker=True
  never touched the stuff => ~smoker=False
  I quit in 2015 => smoker=False
  I used to smoke but quit 5 years ago => smoker=False
  quit 3 months ago => smoker=True
  no, I quit 6 months ago => ~smoker=True
  haven't smoked in 10 years => smoker=False
  I used to => ~smoker=False
  I'm trying to quit smoking => smoker=True
  yeah, about half a pack a day => smoker=True
  only socially => smoker=True
  the occasional cigar => smoker=True
  I do => smoker=True
  I have not => smoker=False
  unfortunately yes => smoker=True
  does vaping count? => -
  not sure => -
  no, let me talk to a person => PERSON
  stop => STOP
life height_in: |
  5'6" => height_in=66
  5’11 => height_in=71
  five foot ten => height_in=70
  6 ft => height_in=72
  five six => height_in=66
  I'm 5 ft 9 in and 170 => height_in=69
  178 cm => height_in=70
  70 => height_in=70
  about 6'1, 200 lbs => height_in=73 weight_lb=200
life weight_lb: |
  I'm 110 => weight_lb=110
  one eighty => weight_lb=180
  around 165 on a good day => weight_lb=165
  80 kg => weight_lb=176
  I was 220 last year but now I'm 190 => weight_lb=190
  lost 20 pounds, so 175 => weight_lb=175
  170-180 => weight_lb?
  under 200 => ~weight_lb=200
life diabetes: |
  yes, type 2 => diabetes=True
  type 2, diagnosed in 2019 => diabetes=True
  yes but no insulin, my a1c is 6.8 => diabetes=True insulin=False a1c=6.8
  no diabetes and no cancer => diabetes=False cancer=False
  no, it runs in my family though => diabetes=False
  I'm not diabetic => diabetes=False
  healthy as a horse => ~diabetes=False
life insulin: |
  no, just metformin => insulin=False
  yep, twice a day => insulin=True
  I don't take it => insulin=False
life a1c: |
  6.5 => a1c=6.5
  it was 7.1% in March => a1c=7.1
  seven point two => a1c=7.2
  7 => a1c=7
life cancer: |
  no, but my mother had cancer => cancer=False
  cancer-free => cancer=False
  my dad did, I haven't => cancer=False
  I had breast cancer in 2022 => cancer=True
  no, I had it 15 years ago => cancer=False
  thank god no => cancer=False
  not that I know of => cancer=False
life family: |
  my dad had a heart attack at 55 => family=True
  no, nobody => family=False
  yes my mother => family=True
life drinks: |
  never => drinks=NEVER
  yes => drinks=CURRENT
  no => ~drinks=NEVER
  I quit two years ago => drinks=FORMER
life job: |
  I'm a nurse => job=nurse
  software engineer => job=software_engineer
  I work as an insurance agent => job=insurance_agent
  Truck driver, mostly local => job=Truck_driver
  I don't know => -
  why do you need that? => -
life income: |
  about 85k a year => income=85000USD
  I make $6,000 a month => ~income=72000USD
life heirs: |
  my husband Tom Reyes 60% and my daughter Ana Reyes 40% => heirs={Tom_Reyes/SPOUSE/60},{Ana_Reyes/CHILD/40}
  All to my wife, Maria Lopez => heirs={Maria_Lopez/SPOUSE/100}
  my kids Ben Cho and Mia Cho, split equally => heirs={Ben_Cho/CHILD/50},{Mia_Cho/CHILD/50}
  Ann Lee and Bob Lee 70/30 => heirs={Ann_Lee/70},{Bob_Lee/30}
  50% to my wife jane doe, 25% each to my sons sam doe and max doe => heirs={jane_doe/SPOUSE/50},{sam_doe/CHILD/25},{max_doe/CHILD/25}
  Will Park (brother) gets 80 percent, the rest to my mom Grace Park => heirs={Will_Park/SIBLING/80},{Grace_Park/PARENT/20}
  my wife => heirs={SPOUSE}
  Dana O'Neil, spouse, 100 => heirs={Dana_O'Neil/SPOUSE/100}
life heirs after my wife Ann Lee and my son Bob Lee: |
  60 => heirs={Ann_Lee/SPOUSE/60},{Bob_Lee/CHILD}
  half each => heirs={Ann_Lee/SPOUSE/50},{Bob_Lee/CHILD/50}
  Ann 70, Bob 30 => heirs={Ann_Lee/SPOUSE/70},{Bob_Lee/CHILD/30}
  60 and 40 => heirs={Ann_Lee/SPOUSE/60},{Bob_Lee/CHILD/40}
life heirs after Tom Reyes 60%: |
  Ana Reyes 40% => heirs={Tom_Reyes/60},{Ana_Reyes/40}
  make Tom 100% => heirs={Tom_Reyes/100}
life heirs after my wife: |
  Her name is Ann Lee => heirs={Ann_Lee/SPOUSE}
life offer: |
  actually make it $750k => face=750000USD
  can you change the term to 30 years? => term=30
  what if I did 30 years? => ~term=30
  oh wait, I do smoke => smoker=True
  sorry I weigh 160 not 150 => weight_lb=160
  my brother has a million in coverage => -
  $34.17 is fine => -
  man, that's a lot => -
  I'll take the 20 year one => -
  my other quote was $28 a month => -
renters opening: |
  renters insurance for my apartment at 412 Oak Street, Austin, TX 78701 with $25k for my stuff => home=412_Oak_Street,_Austin,_TX_78701 dwelling=APARTMENT contents=25000USD
  my landlord wants me to get renters insurance, rent is $1,500 => -
  need renters starting Feb 1, $500 deductible => start=2027-02-01 deductible=500
renters home: |
  412 Oak Street => home=412_Oak_Street
  it's 88 Elm Ave Apt 4B, Boston MA 02134 => home=88_Elm_Ave_Apt_4B,_Boston,_MA_02134
  I live at 9 Palm Ct in Miami => home=9_Palm_Ct,_Miami,_FL
  1200 n main st, dayton oh 45402 and I need it from tomorrow => home=1200_n_main_st,_dayton,_OH_45402 start=2026-12-26
  02134 => home=MA_02134
  350 Broadway, New York, NY 10013 => home=350_Broadway,_New_York,_NY_10013
  I don't have it handy => -
renters dwelling: |
  a 2 bedroom apartment => dwelling=APARTMENT
  we rent a house => dwelling=HOUSE
  it's a townhome => dwelling=TOWNHOUSE
  not a house, a condo => dwelling=CONDO
renters contents: |
  30k should do it => contents=30000USD
  maybe $20,000, I don't own much => contents=20000USD
  $40,000 with a $1,000 deductible => contents=40000USD deductible=1000
renters deductible: |
  500 => deductible=500
  a thousand => deductible=1000
  the lowest => deductible=250
  $750 => deductible?
renters liability: |
  my landlord requires 300k => liability=300000
  100 => ~liability=100000
renters start: |
  March 1st => start=2027-03-01
  my lease starts on January 15 => start=2027-01-15
  asap => start=2026-12-25
  I get the keys on the 3rd of January => start=2027-01-03
renters alarm: |
  it does => alarm=True
  there isn't one => alarm=False
  yes, ADT => alarm=True
  no alarm => alarm=False
  just a deadbolt => ~alarm=False
  we have a burglar alarm => alarm=True
renters dog: |
  no dogs => dog=False
  I have a dog => ~dog=True
  no, just a cat => dog=False
  no, a beagle => dog=False
  yes a rottweiler => dog=True
renters backup: |
  sure, add it => backup=True
  no thanks => backup=False
  I'll pass => backup=False
  skip that => backup=False
  yes please => backup=True
  I don't need it => backup=False
  what is water backup? => -
renters claims: |
  none => claims=0
  no claims => claims=0
  never had one => claims=0
  just one, in 2023 => claims=1
  one, 3 years ago for $2,000 => claims=1
  2 in the last 5 years => claims=2
  once => claims=1
renters area: |
  about 850 sq ft => area=850
  1,200 => area=1200
  2 bedrooms, 900 square feet => area=900
renters items: |
  an engagement ring worth $6,000 => items={JEWELRY/6000USD}
  none => items=
  nope, nothing special => items=
  I don't have any jewelry => items=
  nothing over $1,000 => items=
  a $4,500 ring, a camera worth 2k and a painting appraised at 8,000 => items={JEWELRY/4500USD},{CAMERA/2000USD},{ART/8000USD}
  my guitar ($3,200) and my wife's necklace ($1,800) => items={MUSIC/3200USD},{JEWELRY/1800USD}
  two watches at $2,500 each => items={JEWELRY/2500USD},{JEWELRY/2500USD}
  yes a ring => items={JEWELRY}
  no jewelry but I have a Canon camera, about $1,500 => items={CAMERA/1500USD}
  a ring worth 3000 and a kayak => ~items={JEWELRY/3000USD}
  yes => -
renters items after a ring and a camera: |
  $5,000 => items={JEWELRY/5000USD},{CAMERA}
  the ring is 5k and the camera is 1200 => items={JEWELRY/5000USD},{CAMERA/1200USD}
renters offer: |
  What if the deductible was $250? => ~deductible=250
  raise the deductible => deductible=1000
  add water backup => backup=True
  actually the ring is worth $7,000 => items={JEWELRY/7000USD},{CAMERA/2000USD}
  also add a violin worth $3,000 => items={JEWELRY/6000USD},{CAMERA/2000USD},{MUSIC/3000USD}
  remove the camera => items={JEWELRY/6000USD}
  bump my contents up to 45k => contents=45000USD
  is my camera covered if I drop it? => -
pet opening: |
  I need insurance for my dog => -
  looking to insure my dog Max, he's a 4 year old beagle => pets={Max/DOG/beagle/4}
  I'm 34 and want pet insurance for my cat Luna, 2 => applicant_age=34 pets={Luna/CAT/2}
pet pets: |
  Max is a 4 year old golden retriever and Luna is a 2 yo siamese cat => pets={Max/DOG/golden_retriever/4},{Luna/CAT/siamese/2}
  two dogs, Buddy (7) and Bella (3), both fixed => pets={Buddy/DOG/7/True},{Bella/DOG/3/True}
  one cat named mochi, 5 years old, spayed => pets={mochi/CAT/5/True}
  Rex, a siamese dog, 2 => pets={Rex/DOG/siamese/2}
  a dog and a cat => pets={DOG},{CAT}
  Rex, dog, 6; Milo, cat, 1 => pets={Rex/DOG/6},{Milo/CAT/1}
  my puppy Biscuit is 8 months old, not neutered yet => pets={Biscuit/DOG/0/False}
  I have a 3 year old Xoloitzcuintli dog called Taco => pets={Taco/DOG/Xoloitzcuintli/3}
  Max and Bella, labs, 4 and 2 => pets={Max/DOG/labs/4},{Bella/DOG/labs/2}
  charlie is a beagle mix and he's 9. we also have a kitten, pepper, who is 1 => pets={charlie/DOG/beagle_mix/9},{pepper/CAT/1}
  just my cat Mr Whiskers, he is 11 => pets={Mr_Whiskers/CAT/11}
pet pets after a dog and a cat: |
  Max => pets={Max/DOG},{CAT}
  his name is Lucky => pets={Lucky/DOG},{CAT}
  the dog is Max and the cat is Luna => pets={Max/DOG},{Luna/CAT}
  Luna, cat, 2 and Max, dog, 4 => pets={Max/DOG/4},{Luna/CAT/2}
pet pets after Max is a dog: |
  he's 4 => pets={Max/DOG/4}
  02134 => -
  Boston => -
  I also have a cat called Tom => pets={Max/DOG},{Tom/CAT}
  just turned three => pets={Max/DOG/3}
pet pets after Max is a dog, 4, and Luna is a cat, 2: |
  yes => pets={Max/DOG/4/True},{Luna/CAT/2}
  not yet => pets={Max/DOG/4/False},{Luna/CAT/2}
  yes they both are => pets={Max/DOG/4/True},{Luna/CAT/2/True}
  Max is neutered but Luna isn't spayed => pets={Max/DOG/4/True},{Luna/CAT/2/False}
pet plan: |
  accident only => plan=ACCIDENT
  illness and accident => plan=FULL
  I want illnesses covered too => plan=FULL
  just accidents => plan=ACCIDENT
  the second one => ~plan=FULL
pet rate: |
  90 => rate=90
  eighty percent => rate=80
  the highest => rate=90
pet limit: |
  10k => limit=MID
  unlimited please => limit=UNLIMITED
  no limit => limit=UNLIMITED
pet wellness: |
  no thanks => wellness=NONE
  no wellness => wellness=NONE
  yes => wellness?
  the basic one => wellness=BASIC
  I don't want wellness => wellness=NONE
pet zip: |
  02134 => zip=02134
  my zip is 78701 => zip=78701
pet offer: |
  actually Max is 5 => pets={Max/DOG/5/True},{Luna/CAT/2/True}
  add my other dog Rocky, 3 => pets={Max/DOG/4/True},{Luna/CAT/2/True},{Rocky/DOG/3}
  take Luna off => pets={Max/DOG/4/True}
  Max hates the vet => -
boat opening: |
  insure my 22 ft 2019 pontoon boat, worth about $35,000 => type=PONTOON length=22 year=2019 value=35000USD
boat type: |
  it's a jet ski => type=PWC
  I use it for fishing => type=FISHING
  a kayak => ~type=OTHER
boat name: |
  She's called Second Wind => name=Second_Wind
  The Salty Dog => name=The_Salty_Dog
boat model: |
  it's a Sea Ray SPX 190 => model=Sea_Ray_SPX_190
  Boston Whaler 170 Montauk, worth about 30k => model=Boston_Whaler_170_Montauk value=30000USD
boat year: |
  2015 => year=2015
  it's a '98 => year=1998
  built in 2008, I bought it in 2020 => year=2008
boat length: |
  22.5 => length=22.5
  24 footer => length=24
  18' 6" => length=18.5
  22, and it's worth 18000 => length=22 value=18000USD
  22 or 23 => length?
boat power: |
  150hp => power=150
  it has a 90 horse Mercury => power=90
  no motor => power=0
boat waters: |
  mostly on the lake => waters=FRESH
  out on the ocean => waters=SALT
boat state: |
  I live in Miami => state=FL
  in Texas => state=TX
  tx => state=TX
  Portland => state?
  Portland, OR => state=OR
  Washington DC => state=DC
  IN => state=IN
  ok => -
  moving from Michigan to Maine => state=ME
  it's in a small town => -
boat owned: |
  yes => owned=OWNED
  no, still paying it off => owned=FINANCED
boat charter: |
  no, I just use the boat for fun => charter=False
  personal use only => charter=False
  I do charters in the summer => charter=True
boat years: |
  about 12 years => years=12
  since 2010 => ~years=16
boat losses: |
  no => losses=
  storm damage on June 3 2024, they paid $4,000 => losses={STORM/2024-06-03/4000USD}
wedding opening: |
  wedding insurance for June 12, 150 guests, $30k budget => day=2027-06-12 guests=150 budget=30000USD
wedding day: |
  the wedding is on October 9th => day=2027-10-09
  we're tying the knot June 12, 2027 => day=2027-06-12
wedding venue: |
  It's at The Grand Oak Barn => venue=The_Grand_Oak_Barn
  St. Mary's Church, Dayton => venue=St._Mary's_Church,_Dayton
wedding guests: |
  around 120 people => guests=120
  we invited 200 but expect 150 => guests?
wedding alcohol: |
  open bar! => alcohol=True
  nope, dry wedding => alcohol=False
  just beer and wine => alcohol=True
wedding setting: |
  outside => setting=OUTDOOR
  both => setting=BOTH
wedding notes: |
  We have fireworks at 10, and a horse. => notes=We_have_fireworks_at_10,_and_a_horse.
business name: |
  Bella's Bakery => name=Bella's_Bakery
  it's called Smith, Jones & Co => name=Smith,_Jones_&_Co
  Acme Plumbing LLC, we have 4 employees => name=Acme_Plumbing_LLC staff=4
business trade: |
  we run a small coffee shop => trade=FOOD
  consulting => trade=OFFICE
  I'm an electrician => trade=TRADE
business staff: |
  five => staff=5
  2 full time and 3 part time => ~staff=5
  just me => ~staff=1
  none => staff=0
business revenue: |
  roughly 250k last year => revenue=250000USD
  $1.2 million => revenue=1200000USD
business size: |
  about 2,400 square feet => size=MID
  800 => size=SMALL
  over 5000 => size=LARGE
business age: |
  6 years => age=6
  we opened in 2019 => ~age=7
business remote: |
  12.5% => remote=12.5
  about half => remote=50
business street: |
  we're at 12 Market St, Dayton, OH 45402 => street=12_Market_St,_Dayton,_OH_45402
business gear: |
  an espresso machine worth $8,000 and a pizza oven, $12k => gear={espresso_machine/8000USD},{pizza_oven/12000USD}
  no => gear=
생명 opening: |
  35세 남자 비흡연자인데 정기보험 1억 20년으로 알아보고 있어요 => applicant_age=35 sex=MALE smoker=False face=100000000KRW term=20
  아버지가 암으로 돌아가셔서 생명보험 들려고요 => -
생명 face: |
  2억이요 => face=200000000KRW
  5천만원 정도로 할게요 => face=50000000KRW
  5000 => ~face=50000000KRW
생명 term: |
  20년이요 => term=20
  제일 긴 걸로요 => term=30
생명 sex: |
  여자예요 => sex=FEMALE
  남 => sex=MALE
생명 smoker: |
  아니요 => smoker=False
  안 피워요 => smoker=False
  비흡연자입니다 => smoker=False
  네 하루 반 갑 피웁니다 => smoker=True
  피워요 => smoker=True
  남편은 피우는데 저는 안 피워요 => smoker=False
  5년 전에 끊었어요 => smoker=False
  끊은 지 3개월 됐어요 => smoker=True
  담배는 안 하고 전자담배만 해요 => ~smoker=True
  가끔요 => smoker=True
  피운 적 없어요 => smoker=False
생명 height: |
  175요 => height=175
  키 168에 몸무게 55예요 => height=168 weight=55
  172cm 68kg => height=172 weight=68
생명 cancer: |
  없어요 => cancer=False
  아니요, 어머니가 유방암이셨어요 => cancer=False
  2024년에 갑상선암 진단 받았어요 => cancer=True
  있습니다 => cancer=True
생명 job: |
  간호사예요 => job=간호사
  저는 회사원입니다 => job=회사원
  직업은 초등학교 교사요 => job=초등학교_교사
생명 house: |
  아파트 살아요 => house=APT
  빌라요 => house=VILLA
생명 area: |
  32평이에요 => area=32
생명 street: |
  서울시 강남구 테헤란로 123 101동 502호예요 => street=서울시_강남구_테헤란로_123_101동_502호
생명 rider: |
  네 넣어주세요 => rider=True
  그건 빼주세요 => rider=False
  필요 없어요 => rider=False
생명 heirs: |
  아내 김미영 60%, 아들 박준호 40%요 => heirs={김미영/60},{박준호/40}
  남편 이철수한테 전부요 => heirs={이철수/100}
  김하나랑 김두리 반반이요 => heirs={김하나/50},{김두리/50}
생명 offer: |
  가입금액을 2억으로 바꿔주세요 => face=200000000KRW
  입원 특약도 넣어 주세요 => rider=True
  친구는 3억 들었대요 => -
펫 pets: |
  초코는 3살 푸들이고 나비는 5살 고양이예요 => pets={초코/DOG/푸들/3},{나비/CAT/5}
  강아지 두 마리요. 콩이 2살, 보리 7살 => pets={콩이/DOG/2},{보리/DOG/7}
  말티즈 한 마리 키워요. 이름은 두부고 네 살이에요 => pets={두부/DOG/말티즈/4}
  고양이요 => pets={CAT}
펫 pets after 고양이요: |
  콩이예요 => pets={콩이/CAT}
펫 fixed: |
  했어요 => fixed=True
  아직 안 했어요 => fixed=False
펫 rate: |
  70프로요 => rate=70
펫 deductible: |
  3만원으로 할게요 => deductible=MID
  제일 낮은 거요 => deductible=LOW
펫 items: |
  없어요 => items=
  500만원짜리 반지랑 카메라 200만원이요 => items={JEWELRY/5000000KRW},{CAMERA/2000000KRW}
