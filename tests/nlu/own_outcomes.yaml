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
  I need life insurance for me and my wife => -
  quote for 250k life insurance => face=250000USD
  my wife smokes and I want life insurance => -
  I'm a dad of two, 38, want term life => -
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
  5 feet 4 inches => height_in=64
  six two => height_in=74
  6'0" => height_in=72
  5ft10 => height_in=70
  6 foot even => height_in=72
  five-eleven => height_in=71
life weight_lb: |
  I'm 110 => weight_lb=110
  one eighty => weight_lb=180
  buck 75 => weight_lb=175
  around 165 on a good day => weight_lb=165
  80 kg => weight_lb=176
  I was 220 last year but now I'm 190 => weight_lb=190
  lost 20 pounds, so 175 => weight_lb=175
  170-180 => weight_lb?
  under 200 => ~weight_lb=200
  185 give or take => weight_lb=185
  about 200 even => weight_lb=200
  two hundred and ten pounds => weight_lb=210
  a buck fifty => weight_lb=150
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
  I had breast cancer in 2022 => ~cancer=True
  I had cancer in 2012 => ~cancer=False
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
  Any Job => ~job=Any_Job
  all kinds of work => ~job=all_kinds_of_work
  social work => job=social_work
  I'm a nurse => job=nurse
  software engineer => job=software_engineer
  I work as an insurance agent => job=insurance_agent
  Truck driver, mostly local => job=Truck_driver
  I don't know => -
  why do you need that? => -
  student => job=student
  sales manager at a car dealership => ~job=sales_manager_at_a_car_dealership
  self employed => job=self_employed
  claims adjuster => job=claims_adjuster
  police officer => job=police_officer
  i'm an accountant => job=accountant
  I work in marketing => job=marketing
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
  Ana Reyes 40% => ~heirs={Tom_Reyes/60},{Ana_Reyes/40}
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
  I'm moving to 55 Birch Lane, Denver, Colorado 80203 next week => home=55_Birch_Lane,_Denver,_CO_80203
  742 Evergreen Terrace #3, Springfield, IL 62704 => home=742_Evergreen_Terrace_#3,_Springfield,_IL_62704
  Sure, it's 10 Maple Dr, Smallville, Kansas 66002. => home=10_Maple_Dr,_Smallville,_KS_66002
  2100 Main St apt 12 in Houston TX, zip is 77002 => home=2100_Main_St_apt_12,_Houston,_TX_77002
  17 Indiana Ave, Tampa FL 33602 => home=17_Indiana_Ave,_Tampa,_FL_33602
  I live in Miami => home=Miami,_FL
  1600 W 5th St, Austin, Texas => home=1600_W_5th_St,_Austin,_TX
renters dwelling: |
  a 2 bedroom apartment => dwelling=APARTMENT
  we rent a house => dwelling=HOUSE
  it's a townhome => dwelling=TOWNHOUSE
  not a house, a condo => dwelling=CONDO
renters contents: |
  30k should do it => contents=30000USD
  maybe $20,000, I don't own much => contents=20000USD
  $40,000 with a $1,000 deductible => contents=40000USD deductible=1000
  I'd guess all my stuff is worth about 25 thousand => contents=25000USD
  Not much, $15k tops => contents=15000USD
  probably 35000 between furniture, clothes and electronics => contents=35000USD
  20 => contents=20USD
renters deductible: |
  500 => deductible=500
  a thousand => deductible=1000
  the lowest => deductible=250
  $750 => deductible?
renters liability: |
  my landlord requires 300k => liability=300000
  100 => liability=100000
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
  just one, in 2023 => ~claims=1
  one, 3 years ago for $2,000 => ~claims=1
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
  Yes, my wife's wedding ring, it was appraised at $7,500 last year => items={JEWELRY/7500USD}
  a Rolex worth 9 grand => items={JEWELRY/9000USD}
  I've got a Sony A7 camera, probably worth $2,200 with the lenses => items={CAMERA/2200USD}
  a ring and a watch, 4000 and 2500 => items={JEWELRY/4000USD},{JEWELRY/2500USD}
  No, I don't own anything that expensive => items=
  not that I can think of => items=
  nothing really => items=
  my grandmother's painting, valued at $5,000 in 2019 => items={ART/5000USD}
  just my laptop and TV => ~items=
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
  Max is a lab and something, 4 => pets={Max/DOG/lab_and_something/4}
  lab and poodle => ~pets={DOG/lab_and_poodle}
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
  I have a golden retriever named Cooper who just turned 5 => pets={Cooper/DOG/golden_retriever/5}
  We've got Bear (German Shepherd, 6) and Oreo (tuxedo cat, 3) => pets={Bear/DOG/German_Shepherd/6},{Oreo/CAT/tuxedo/3}
  Sure! Daisy is our 2-year-old Labradoodle. She's spayed. => pets={Daisy/DOG/Labradoodle/2/True}
  three cats: Tom 4, Jerry 5, and Spike 10 => pets={Tom/CAT/4},{Jerry/CAT/5},{Spike/CAT/10}
  her name's nala, she's a 7 yr old rescue mutt => pets={nala/DOG/mutt/7}
  Just one. Winston, French bulldog, four years old => pets={Winston/DOG/French_bulldog/4}
  my dog's name is Duke and he is about 8 => pets={Duke/DOG/8}
  Peanut the beagle, age 3 => pets={Peanut/DOG/beagle/3}
  I adopted a kitten last week, her name is Willow, 12 weeks old => pets={Willow/CAT/0}
  We have two labs, Honey and Sunny. Honey is 3 and Sunny is 5. => pets={Honey/DOG/labs/3},{Sunny/DOG/labs/5}
  Max, a 4 year old lab who weighs 70 lbs and loves to swim => pets={Max/DOG/lab/4}
  a 5 year old male pug, Otis => pets={Otis/DOG/pug/5}
  Loki and Thor, both huskies, both 2 => pets={Loki/DOG/huskies/2},{Thor/DOG/huskies/2}
  Ziggy. Dog. 9. => pets={Ziggy/DOG/9}
  Max => pets={Max}
  max, dog, 4 => pets={max/DOG/4}
  Bella, 3 => pets={Bella/3}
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
  fishin boat => ~type=FISHING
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
  25 ft seats 12 => ~length=25
boat power: |
  150hp => power=150
  it has a 90 horse Mercury => power=90
  no motor => ~power=0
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
  I do charters in the summer => ~charter=True
boat years: |
  about 12 years => years=12
  since 2010 => ~years=16
boat losses: |
  no => losses=
  storm damage on June 3 2024, they paid $4,000 => losses={STORM/2024-06-03/4000USD}
boat value: |
  its a 2004, maybe 6k => ~value=6000USD
  paid 24 new but worth 19,500 now => value=19500USD
wedding opening: |
  wedding insurance for June 12, 150 guests, $30k budget => day=2027-06-12 guests=150 budget=30000USD
wedding day: |
  the wedding is on October 9th => day=2027-10-09
  we're tying the knot June 12, 2027 => day=2027-06-12
wedding venue: |
  It's at The Grand Oak Barn => venue=The_Grand_Oak_Barn
  St. Mary's Church, Dayton => venue=St._Mary's_Church,_Dayton
  at a vineyard in Napa => venue=vineyard_in_Napa
  the marriott downtown => venue=marriott_downtown
wedding guests: |
  around 120 people => guests=120
  we invited 200 but expect 150 => guests=150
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
  blue moon bakery => name=blue_moon_bakery
  ACME TOOL AND DIE => name=ACME_TOOL_AND_DIE
  We're called Two Guys Moving => name=Two_Guys_Moving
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
  마흔 살 여자인데요 생명보험 2억 정도 들고 싶어요 => applicant_age=40 sex=FEMALE face=200000000KRW
  애가 태어나서 정기보험 알아봐요 => -
생명 face: |
  2억이요 => face=200000000KRW
  5천만원 정도로 할게요 => face=50000000KRW
  5000 => ~face=50000000KRW
  1억 5천이요 => face=150000000KRW
  대출이 2억이라 3억으로 할게요 => face=300000000KRW
  한 1억쯤? => face=100000000KRW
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
  아뇨 담배 안 해요 => smoker=False
  ㄴㄴ => smoker=False
  흡연자예요 => smoker=True
  하루 한 갑 정도요 => smoker=True
  금연한 지 10년 넘었어요 => smoker=False
  아내만 피워요 => ~smoker=False
  전자담배 피웁니다 => smoker=True
  안펴요 => smoker=False
  술은 마시는데 담배는 안 피워요 => smoker=False
  네 => smoker=True
생명 height: |
  175요 => height=175
  키 168에 몸무게 55예요 => height=168 weight=55
  172cm 68kg => height=172 weight=68
생명 cancer: |
  없어요 => cancer=False
  아니요, 어머니가 유방암이셨어요 => cancer=False
  2024년에 갑상선암 진단 받았어요 => cancer=True
  있습니다 => cancer=True
  그런 적 없습니다 => cancer=False
  저는 없고 아버지가 위암이셨어요 => cancer=False
  건강해요 => ~cancer=False
  아니요 없어요 => cancer=False
생명 job: |
  간호사예요 => job=간호사
  저는 회사원입니다 => job=회사원
  직업은 초등학교 교사요 => job=초등학교_교사
  자영업 하고 있어요 => job=자영업
  그냥 사무직이요 => job=사무직
  주부 => job=주부
  개발자로 일해요 => job=개발자
  남편한테 물어볼게요 => -
  너무 비싸요 => -
  하루만 생각해 보겠습니다 => -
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
  좋아요 => rider=True
  안 할래요 => rider=False
  그것도 해주세요 => rider=True
  오빠랑 상의해보고 할게요 => -
생명 heirs: |
  아내 김미영 60%, 아들 박준호 40%요 => heirs={김미영/60},{박준호/40}
  남편 이철수한테 전부요 => heirs={이철수/100}
  김하나랑 김두리 반반이요 => heirs={김하나/50},{김두리/50}
  배우자 박지은에게 100% => heirs={박지은/100}
  아들 김민준 50, 딸 김서연 50이요 => heirs={김민준/50},{김서연/50}
  와이프 최수진이 70프로, 나머지는 어머니 이순자요 => heirs={최수진/70},{이순자/30}
  수익자는 남편 정우성으로 해주세요 => heirs={정우성}
  잠깐만요 => -
  남편이랑 상의 좀 해볼게요 => -
생명 offer: |
  가입금액을 2억으로 바꿔주세요 => face=200000000KRW
  입원 특약도 넣어 주세요 => rider=True
  친구는 3억 들었대요 => -
생명 weight: |
  70키로요 => weight=70
  요즘 좀 쪄서 82키로요 => weight=82
펫 pets: |
  초코는 말티즈랑 푸들 믹스고 3살이에요 => pets={초코/DOG/말티즈랑_푸들_믹스/3}
  초코는 3살 푸들이고 나비는 5살 고양이예요 => pets={초코/DOG/푸들/3},{나비/CAT/5}
  강아지 두 마리요. 콩이 2살, 보리 7살 => pets={콩이/DOG/2},{보리/DOG/7}
  말티즈 한 마리 키워요. 이름은 두부고 네 살이에요 => pets={두부/DOG/말티즈/4}
  고양이요 => pets={CAT}
  이름은 뭉치, 포메라니안이고 5살이에요 => pets={뭉치/DOG/포메라니안/5}
  고양이 둘이요 나비 3살 치즈 1살 => pets={나비/CAT/3},{치즈/CAT/1}
  저희 집 강아지 코코는 올해 7살 된 비숑이에요 => pets={코코/DOG/비숑/7}
  생후 8개월 코숏이고 이름은 호두예요 => pets={호두/CAT/코숏/0}
  첫째는 보리 6살 진돗개, 둘째는 쌀이 2살 믹스견입니다 => pets={보리/DOG/진돗개/6},{쌀이/DOG/믹스견/2}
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
  결혼반지 300만원, 시계 500만원 있어요 => items={JEWELRY/3000000KRW},{WATCH/5000000KRW}
  아뇨 따로 없어요 => items=
펫 opening: |
  우리 강아지 보험 들려고요 => -
  3살 말티즈 초코 펫보험 가입하고 싶어요 => pets={초코/DOG/말티즈/3}
펫 pets after 초코는 강아지예요: |
  세 살이요 => pets={초코/DOG/3}
  이제 두 살 됐어요 => pets={초코/DOG/2}
bike opening: |
  need cover for my ebike, paid 1800 for it last March => bike_type=ELECTRIC bike_value=1800USD bought=2026-03-01..2026-03-31
  my last bike got stolen so I want to insure the new one => -
bike bike_type: |
  its electric => bike_type=ELECTRIC
  mtb => bike_type=MOUNTAIN
  just a regular city bike => bike_type=HYBRID
  road => bike_type=ROAD
  It's a road bike, a Specialized Tarmac => bike_type=ROAD
  an electric mountain bike => bike_type?
bike brand: |
  Specialized => brand=Specialized
  it's a cannondale => brand=cannondale
  Trek. Bought it used => brand=Trek
  Rad Power Bikes => brand=Rad_Power_Bikes
  giant => brand=giant
  no idea, it was a gift => -
bike bike_value: |
  I paid 2,400 for it => bike_value=2400USD
  It was $1,899 plus tax => bike_value=1899USD
  retail is 3k but I got it for 2200 => bike_value?
  like twelve hundred bucks => bike_value=1200USD
bike bought: |
  got it on June 3rd => bought=2026-06-03
  two weeks ago => bought=2026-12-11
bike storage: |
  in the garage => storage=GARAGE
  I bring it inside => storage=HOME
  locked up outside on the street => storage=STREET
  shed => storage=GARAGE
  never on the street, always in my home => storage=HOME
bike lock: |
  yep a Kryptonite => lock=True
  I use a U-lock => lock=True
  always => lock=True
  I don't have one yet => lock=False
  no lock => lock=False
bike races: |
  nah just commuting => races=False
  a couple of crits a year => ~races=True
  lol no => races=False
  not competitively => races=False
  I race on weekends => races=True
  I used to but not anymore => races=False
  Nope. => races=False
  No, I don't. => races=False
  no racing for me => races=False
  Not at the moment => races=False
bike miles: |
  50ish => miles=50
  around 80 miles a week => miles=80
  10 miles a day => ~miles=70
bike serial: |
  WTU123C4567X => serial=WTU123C4567X
  the frame number is WTU 123 456 => serial=WTU_123_456
bike thefts: |
  zero, knock on wood => thefts=0
  one back in college => ~thefts=1
  two => thefts=2
  haven't had any stolen => thefts=0
bike extras: |
  a Garmin computer ($400) and carbon wheels ($1,200) => extras={Garmin_computer/400USD},{carbon_wheels/1200USD}
  helmet 150, lights 80 => extras={helmet/150USD},{lights/80USD}
  nah => extras=
  no that's it => extras=
  Not really => extras=
bike offer: |
  oops the bike was actually $2,600 => bike_value=2600USD
  actually I keep it in the garage => storage=GARAGE
  sounds good, I'll take it => -
  my friend pays $10 a month for hers => -
home built: |
  1987 => built=1987
  I think 1995 or 1996 => built?
  it was built in 2004 and the roof is 6 years old => built=2004 roof_age=6
home roof_age: |
  about 8 years => roof_age=8
  we replaced it in 2020 => ~roof_age=6
  brand new => roof_age=0
  replaced 3 years ago => roof_age=3
home walls: |
  brick => walls=MASONRY
  it's wood => walls=FRAME
home stories: |
  two story => stories=2
  single story ranch => ~stories=1
  just one floor => stories=1
  2 plus a basement => ~stories=2
home baths: |
  two and a half => baths=2.5
  3 bed 2 bath => baths=2 beds=3
  1.5 => baths=1.5
home pool: |
  neither => pool=False
  we have a trampoline => pool=True
  no pool, but the kids have a trampoline => ~pool=True
  no pool => ~pool=False
  no pool or trampoline => pool=False
home occupancy: |
  yes it's our primary residence => occupancy=PRIMARY
  no we rent it out => occupancy=RENTED
home hydrant: |
  right across the street, maybe 50 feet => hydrant=50
  100 yards => hydrant=300
home dwelling: |
  $425,000 => dwelling=425000USD
home mortgage: |
  no paid cash => ~mortgage=False
  it's paid off => mortgage=False
  yes with Wells Fargo => mortgage=True
  no, we own it outright => mortgage=False
  free and clear => mortgage=False
  still paying it off => mortgage=True
  no lien => mortgage=False
home lender: |
  Wells Fargo => lender=Wells_Fargo
  thru chase => lender=chase
  truist has the note => ~lender=truist
  Bank of America => lender=Bank_of_America
  it's through Rocket Mortgage => lender=Rocket_Mortgage
home residents: |
  four of us => residents=4
  me, my wife and two kids => residents=4
  just me => residents=1
  me and my husband => residents=2
home wind: |
  2 => wind=TWO
  two percent please => wind=TWO
home smokers: |
  my husband does => smokers=True
  nobody => smokers=False
  I don't but my wife does => ~smokers=True
  no one smokes => smokers=False
home claims: |
  a burst pipe in 2023, about $8,000, and hail damage in 2025 for 12k => claims={WATER/2023/8000USD},{WIND/2025/12000USD}
  never had one => claims=
  one for theft last year => claims={THEFT/2025}
  zero claims => claims=
  we've never filed a claim => claims=
  clean history => claims=
assorted who: |
  just me => who=SINGLE
  only myself => who=SINGLE
  the whole family => who=FAMILY
assorted visit: |
  about a year => visit=12
  6 months ago => visit=6
  2 years => visit=24
assorted ortho: |
  yes my daughter needs braces => ortho=True
  no need => ortho=False
  we don't need braces => ortho=False
  that would be great => ortho=True
  I'd like that => ortho=True
  I'm good without it => ortho=False
  Let's skip it => ortho=False
assorted tier: |
  silver sounds good => tier=SILVER
  let's go with gold => tier=GOLD
  the cheapest => -
assorted pay: |
  once a year => pay=ANNUAL
  I'd rather pay monthly => pay=MONTHLY
assorted married: |
  yes => married=MARRIED
  nope => married?
  not married => married?
  happily married for 10 years => married=MARRIED
assorted healthy: |
  yes, no health problems => healthy=True
assorted hobbies: |
  I scuba dive on vacation => ~hobbies=True
  none of those => hobbies=False
  no, just golf => hobbies=False
assorted dui: |
  never => dui=False
  no, just a speeding ticket => dui=False
  clean record => ~dui=False
assorted preexisting: |
  he has allergies => ~preexisting=True
  yes, hip dysplasia => preexisting=True
  nothing so far => preexisting=False
assorted condition: |
  he has hip dysplasia => condition=hip_dysplasia
  asthma => condition=asthma
  she has a bad hip => condition=bad_hip
  allergies and ear infections => condition=allergies_and_ear_infections
assorted smoker: |
  no => smoker=NON_SMOKER
  I don't smoke => smoker=NON_SMOKER
  non smoker => smoker=NON_SMOKER
  yeah I smoke => smoker=SMOKER
  my wife smokes, I never have => smoker=NON_SMOKER
  I quit ten years ago => smoker=NON_SMOKER
  I vape => smoker=SMOKER
assorted hours: |
  40 => hours=40
  full time, 40 hours a week => hours=40
assorted kids: |
  Emma, born March 3 2018, and Noah, born 7/14/2020 => kids={Emma/2018-03-03},{Noah/2020-07-14}
  my daughter June Park, 5 May 2015 => kids={June_Park/2015-05-05}
  no kids => kids=
assorted staff: |
  $1,000 to the photographer and $2,500 for catering => staff={PHOTO/1000USD},{CATER/2500USD}
  the band got 500, flowers 300 => staff={DJ/500USD},{FLOWERS/300USD}
assorted heirs: |
  Sarah Connor, my wife, 100% => heirs={Sarah_Connor/wife/100}
  It should go to my brother Luis de la Cruz (66.7%) and my niece Mary-Kate Olsen (33.3%) => heirs={Luis_de_la_Cruz/brother/66.7},{Mary-Kate_Olsen/niece/33.3}
  Half to my wife Linda Chen and half to our son Kevin Chen => heirs={Linda_Chen/wife/50},{Kevin_Chen/son/50}
  I'd like my husband David Miller to be the sole beneficiary => heirs={David_Miller/husband/100}
  Put my mother Rose Young down for everything => heirs={Rose_Young/mother/100}
  my partner alex kim gets it all => heirs={alex_kim/partner/100}
  Everything should go to Jennifer King, she's my fiancée => heirs={Jennifer_King/fiancée/100}
US-RENTERS opening: |
  cover my furniture and tv => ~RENTERS
  need tennant insurance for 5120 Ross Ave Dallas TX 75206 => rental_address=5120_Ross_Ave,_Dallas,_TX_75206
  renters with 500k liability, i have a big dog => personal_liability=500000
  Renters insurance for $30,000 of belongings => belongings_limit=30000USD
  need renters ins w 300k liability, moving in jan 15 => personal_liability=300000 start_date=2027-01-15
  moving into an apartment in Austin next month, need insurance for my laptop and stuff => ~start_date=2027-01-01..2027-01-31
  I'm 26 and renting at 55 Birch Ln, Denver, CO 80203. need renters insurance, about 20k of stuff => applicant_age=26 rental_address=55_Birch_Ln,_Denver,_CO_80203 belongings_limit=20000USD
  세입자 보험 들려고요. 가재도구 3만 달러요 => belongings_limit=30000USD
  renters insurance, I have a $5000 engagement ring too => scheduled_valuables={JEWELRY/5000USD}
  insurence for my apartmnt => -
  renters insurance w identity theft added => identity_theft=True
  renters insurance, worried about identity theft => ~identity_theft=True
US-RENTERS rental_address: |
  new place is 12 Oak Ln, Cary NC 27511, old one was in Ohio 43215 => rental_address=12_Oak_Ln,_Cary,_NC_27511
  512 state st madison 53703 wisconsin => rental_address=512_state_st,_madison,_WI_53703
  412 OAK ST AUSTIN TX 78701 => rental_address=412_OAK_ST,_AUSTIN,_TX_78701
  주소는 412 Oak Street, Austin, TX 78701이에요 => rental_address=412_Oak_Street,_Austin,_TX_78701
  Apt 3, 77 Pine Road, Salem, OR 97301 => rental_address=Apt_3,_77_Pine_Road,_Salem,_OR_97301
  its 9 w 57th st new york ny 10019 thanks => rental_address=9_w_57th_st,_new_york,_NY_10019
  I'm at 221 Baker Street in Boston, zip code 02116 => rental_address=221_Baker_Street,_Boston,_MA_02116
  500 County Road 12, Moab UT 84532 => rental_address=500_County_Road_12,_Moab,_UT_84532
  The new place is 18 Harbor View Dr, Unit 2, Portland, ME 04101, and I move in Feb 1 => rental_address=18_Harbor_View_Dr,_Unit_2,_Portland,_ME_04101 start_date=2027-02-01
  3400 Via Verde, Tucson, AZ 85701 => rental_address=3400_Via_Verde,_Tucson,_AZ_85701
  1 Main St, Truth or Consequences, NM 87901 => rental_address=1_Main_St,_Truth_or_Consequences,_NM_87901
  hello? => -
  we do like 10 loads a week => -
US-RENTERS rental_address after 412 Oak Street: |
  Austin, 78701 => rental_address=Austin,_TX_78701
  it's in Round Rock, TX 78664 => rental_address=Round_Rock,_TX_78664
  zip is 78701 => rental_address=TX_78701
  Pflugerville => rental_address=Pflugerville
US-RENTERS belongings_limit: |
  I think $50,000 would be enough. => belongings_limit=50000USD
  idk like 20 grand => belongings_limit=20000USD
  thirty thousand => belongings_limit=30000USD
  I've got a TV, couch, laptop, call it $15,000 => belongings_limit=15000USD
  25k, my roommate has her own => belongings_limit=25000USD
  2만 5천 달러 정도요 => belongings_limit=25000USD
  my laptop alone is $2,000 so let's say $25,000 => belongings_limit=25000USD
  for the 3 of us 45k => belongings_limit=45000USD
US-RENTERS start_date: |
  start it now => start_date=2026-12-25
  the 1st => start_date=2027-01-01
  today if possible => start_date=2026-12-25
  내일부터요 => start_date=2026-12-26
US-RENTERS scheduled_valuables: |
  nope just a ps5 and a couch => ~scheduled_valuables=
  gold chain 4k => scheduled_valuables={JEWELRY/4000USD}
  nope just ikea junk => ~scheduled_valuables=
  got a guitar but its worth maybe 200 => ~scheduled_valuables=
  guitar, paid 1900 but worth 2800 now => ~scheduled_valuables={INSTRUMENT/2800USD}
  theremin $1800 + diamond earrings $5k => ~scheduled_valuables={1800USD},{JEWELRY/5000USD}
  my roommate has a nice camera but thats hers => ~scheduled_valuables={CAMERA}
  she has a ring worth $6,000, i have none => ~scheduled_valuables={JEWELRY/6000USD}
  nah nothing like that => scheduled_valuables=
  No jewelry, no art, nothing => scheduled_valuables=
  i wish lol => ~scheduled_valuables=
  my gibson guitar, 2800 => scheduled_valuables={INSTRUMENT/2800USD}
  a Nikon body at $2,000 and a lens at $1,800 => scheduled_valuables={CAMERA/2000USD},{CAMERA/1800USD}
  engagement ring 6k, watch 3.5k => scheduled_valuables={JEWELRY/6000USD},{JEWELRY/3500USD}
  nothing worth over 1500 => scheduled_valuables=
  Yes I have a diamond engagement ring that's worth about $8,000 and my husband has a Fender guitar worth $2,500 => scheduled_valuables={JEWELRY/8000USD},{INSTRUMENT/2500USD}
  반지 4000달러짜리 하나 있어요 => scheduled_valuables={JEWELRY/4000USD}
  딱히 없어요 => scheduled_valuables=
  a pair of earrings worth $2,000 => scheduled_valuables={JEWELRY/2000USD}
  a Canon R5 camera ($3,400) => scheduled_valuables={CAMERA/3400USD}
  a 1965 Martin guitar worth $9,000 => ~scheduled_valuables={INSTRUMENT/9000USD}
  2 carat diamond ring, 12k => ~scheduled_valuables={JEWELRY/12000USD}
  geico wants 1900, can you beat that => -
  My piano, which is worth $9,000. => scheduled_valuables={INSTRUMENT/9000USD}
  my gf has a ring but its on her own policy so none => scheduled_valuables=
  I have a watch but it's only worth $300 so no => ~scheduled_valuables=
US-RENTERS home_claims: |
  had no claims until last year => ~home_claims=0
  0 times => home_claims=0
  never filed one => home_claims=0
  I've had no claims => home_claims=0
  havent made any => home_claims=0
  0 => home_claims=0
  I've never had renters insurance before => home_claims=0
  just the one when my bike got stolen => ~home_claims=1
  none in the last 3 years => home_claims=0
  twice => home_claims=2
  한 번 있어요 => home_claims=1
  없습니다 => home_claims=0
  no => home_claims=0
  one, a burst pipe last year => ~home_claims=1
  I would like a day or two to consider => -
  progressive is about 200 cheaper => -
  one sec => -
  my roommate had one but i havent => home_claims=0
  I have not made any. => home_claims=0
  not me, no => home_claims=0
US-RENTERS water_backup: |
  pls => water_backup=True
  im gonna say no => water_backup=False
  Better add it => water_backup=True
  ill pass on that => water_backup=False
  ok skip that one => ~water_backup=False
  cant hurt => water_backup=True
  yeah im good => ~water_backup=False
  nah I'm on the 5th floor => water_backup=False
  yeah probably smart, it's a basement unit => water_backup=True
  yes, $10,000 => water_backup=True water_backup_limit=10000
  I don't think so => water_backup=False
  no thank you => water_backup=False
  ok add that => water_backup=True
  Sounds good => water_backup=True
  nope but add identity theft => water_backup=False identity_theft=True
  I'll go without => water_backup=False
  not necessary => water_backup=False
  아니요 괜찮아요 => water_backup=False
  네 추가할게요 => water_backup=True
  probably not => water_backup=False
  yes I think so => water_backup=True
  might as well => water_backup=True
  i think so yes => water_backup=True
  I don't believe I need that. => water_backup=False
  too pricey no => water_backup=False
  no thx => water_backup=False
  the drain is fine so no => water_backup=False
  dont bother => water_backup=False
  pls do => water_backup=True
  water backup is the landlord's problem => ~water_backup=False
US-RENTERS water_backup_limit: |
  dont need 10k => ~water_backup_limit=10000
  10 is overkill => ~water_backup_limit=10000
  5k is fine => water_backup_limit=5000
  the higher one => water_backup_limit=10000
  ten => water_backup_limit=10000
  the smaller one => water_backup_limit=5000
  the cheaper one => ~water_backup_limit=5000
  go with the higher => water_backup_limit=10000
US-RENTERS tell_landlord: |
  yes please send it to them => tell_landlord=True
  no I'll do it myself => tell_landlord=False
  please do => tell_landlord=True
  yes, Greystar Properties => tell_landlord=True
  yeah my landlord needs it => tell_landlord=True
  no need, my landlord doesn't care => tell_landlord=False
  That won't be needed. => tell_landlord=False
US-RENTERS landlord_name: |
  Landlord Maria Kowalski => landlord_name=Maria_Kowalski
  greystar apparently => ~landlord_name=greystar
  Wasatch Rentals in Provo => ~landlord_name=Wasatch_Rentals
  private owner, Maria Kowalski => landlord_name=Maria_Kowalski
  Greystar manages it => ~landlord_name=Greystar
  Greystar Properties => landlord_name=Greystar_Properties
  my landlord is Bob Jenkins => landlord_name=Bob_Jenkins
  It's managed by Oak Hill Property Management LLC => landlord_name=Oak_Hill_Property_Management_LLC
  send it to Mrs. Alvarez => landlord_name=Mrs._Alvarez
  guy named dev patel => ~landlord_name=dev_patel
  send to Rittenhouse Management => landlord_name=Rittenhouse_Management
  ann lee she lives downstairs => ~landlord_name=ann_lee
  her name is Linda Park => landlord_name=Linda_Park
  집주인은 John Smith예요 => landlord_name=John_Smith
US-RENTERS offer: |
  actually add water backup, 5000 limit => water_backup=True water_backup_limit=5000
  my rent is 1000 => -
  my deductible at geico was higher, 1000 => renters_deductible?
  i want higher deductible, 1000 => renters_deductible=1000
  My son also said to ask for identity theft coverage. Please add it. => identity_theft=True
  i have a dog so 500k liability => personal_liability=500000
  can i add identity theft => ~identity_theft=True
  put identity theft on it => identity_theft=True
  can I add identity theft later? => -
  on second thought i want the drain thing => ~water_backup=True
  wait i forgot all my wifes stuff, make belongings 35k => belongings_limit=35000USD
  complex requires 300k liability => personal_liability=300000
  can i get the 1000 deductible => renters_deductible=1000
  add the identity thing => identity_theft=True
  can u add id theft protection => identity_theft=True
  make the deductible 1000 => renters_deductible=1000
  my lease needs $300,000 liability => personal_liability=300000
  oh I forgot my camera, it's worth $2,000 => scheduled_valuables={CAMERA/2000USD}
  how much would it be with a $1,000 deductible? => ~renters_deductible=1000
  does it cover identity theft? => -
  is water backup included => -
  actually make it 40k for my stuff => belongings_limit=40000USD
  my neighbor had a claim last year => -
  lower the coverage to 20,000 => belongings_limit=20000USD
  I accept => -
  what if someone steals my ring => -
  how do I make a claim => -
  my friend got water backup and said it was useless => -
  I have a dog, is that a problem => -
  Lemonade quoted me $15 a month with a $500 deductible => -
  자기부담금을 1000달러로 바꿔 주세요 => renters_deductible=1000
US-TERM opening: |
  I want a million dollar life insurance policy, 20 years => face_amount=1000000USD term=20
  life insurance. male, 45, smoker, 500k => sex=MALE applicant_age=45 smoker=True face_amount=500000USD
  I'm diabetic, can I still get life insurance? => diabetes=True
  just had a baby girl and need life insurance => -
  my husband wants me to get life insurance => -
  need a million in life insurance => face_amount=1000000USD
US-TERM face_amount: |
  10x my salary so 900k => face_amount=900000USD
  a quarter million => face_amount=250000USD
  1 mil => face_amount=1000000USD
  $500K should be enough to cover the mortgage => face_amount=500000USD
  My mortgage is 300k, so I'd like 500k => face_amount=500000USD
  500 => ~face_amount=500000USD
US-TERM sex: |
  I was born female => sex=FEMALE
  assigned male at birth => sex=MALE
  m => sex=MALE
  im a dude => sex=MALE
US-TERM smoker: |
  No way, gross => smoker=False
  I had one cigar at a wedding in June => ~smoker=True
  yes I'm a smoker => smoker=True
  Nope, never smoked a day in my life => smoker=False
  I haven't => smoker=False
  no tobacco, no nicotine => smoker=False
  I stopped 2 years ago => smoker=False
  former smoker, quit in 2020 => smoker=False
  I don't drink or smoke => smoker=False
  NO => smoker=False
  negative => smoker=False
  ex-smoker, 8 years clean => smoker=False
  I have to go => -
  I don't get it => -
  give me a little while to think about it => -
  yes I have a question => -
US-TERM diabetes: |
  i was tested for diabetes, all clear => ~diabetes=False
  no, my dad has it though => diabetes=False
  I have type 2 diabetes, controlled with diet => ~diabetes=True
  Yes, but I'm not on insulin => diabetes=True insulin=False
US-TERM insulin: |
  pills instead of insulin => insulin=False
  just pills => ~insulin=False
  no, pills only => insulin=False
  I take insulin daily => insulin=True
US-TERM cancer: |
  yes but 14 years ago => ~cancer=False
  never had cancer => cancer=False
  no cancer, knock on wood => cancer=False
  Thankfully, no => cancer=False
  I had testicular cancer 15 years ago, clear since => ~cancer=False
  had a scare but it was benign so no => cancer=False
US-TERM heart_disease: |
  no, my heart's fine => heart_disease=False
  hearts good => ~heart_disease=False
  heart strong => ~heart_disease=False
  no, just high blood pressure => heart_disease=False
US-TERM replacing: |
  no, this is my first => replacing=False
  yes, I'm dropping my old one => replacing=True
  I don't have one => replacing=False
  no its a new one => replacing=False
  it will => replacing=True
  it won't => replacing=False
US-TERM replaced_insurer: |
  explain deductible => -
  wdym deductible => -
  State Farm => replaced_insurer=State_Farm
  its thru prudential => replaced_insurer=prudential
  MetLife since 2007 => ~replaced_insurer=MetLife
  New York Life => replaced_insurer=New_York_Life
  Prudential I think => replaced_insurer=Prudential
  let me sleep on it => -
  any student pricing => -
  I'm at $1,540 with Progressive. Can you match it? => -
  state farm => replaced_insurer=state_farm
US-TERM beneficiaries: |
  Lucky Dog => ~beneficiaries={Lucky_Dog}
  Wife Ann Lee 100% => beneficiaries={Ann_Lee/100}
  The Smith Family Trust 100% => ~beneficiaries={Smith_Family_Trust/100}
  Mary St. James 100% => beneficiaries={Mary_St._James/100}
  Mary Child, all of it => ~beneficiaries={Mary_Child/100}
  my better half Jane Doe => beneficiaries={Jane_Doe}
  my boy Cody Lane => beneficiaries={Cody_Lane}
  my kids Ann Lee (12) and Bo Lee (9) evenly => ~beneficiaries={Ann_Lee/50},{Bo_Lee/50}
  Anna Lund gets 50% then Erik Lund and Sofia Lund 25% each => beneficiaries={Anna_Lund/50},{Erik_Lund/25},{Sofia_Lund/25}
  My wife Karen Smith should get all of it => beneficiaries={Karen_Smith/100}
  split it evenly between my two daughters, Amy Wu and Lily Wu => beneficiaries={Amy_Wu/50},{Lily_Wu/50}
  60/40 between John Doe and Jane Doe => beneficiaries={John_Doe/60},{Jane_Doe/40}
  Maria Garcia 50%, Luis Garcia 25%, Sofia Garcia 25% => beneficiaries={Maria_Garcia/50},{Luis_Garcia/25},{Sofia_Garcia/25}
  MY WIFE DOROTHY MILLER 100 PERCENT => beneficiaries={DOROTHY_MILLER/100}
  tom reyes 60 ana reyes 40 => beneficiaries={tom_reyes/60},{ana_reyes/40}
  half to my wife Jo Ann Baker, and a quarter each to Sam Baker and Eli Baker => beneficiaries={Jo_Ann_Baker/50},{Sam_Baker/25},{Eli_Baker/25}
  seventy percent to Priya Patel and thirty to Raj Patel => beneficiaries={Priya_Patel/70},{Raj_Patel/30}
  my husband, Mark Long => beneficiaries={Mark_Long}
  I want it all to go to my son DeShawn Brown => beneficiaries={DeShawn_Brown/100}
  my wife and kids => -
  my 8 year old son Leo Marsh, 100% => beneficiaries={Leo_Marsh/100}
  Bill Price 50%, Penny Rich 50% => beneficiaries={Bill_Price/50},{Penny_Rich/50}
  I want to talk it over with Linda first => -
  Allianz quoted me less. Why go with you? => -
  give me 5 minutes => -
  I do not want to answer that => -
  Sara Cole gets everything => beneficiaries={Sara_Cole/100}
  Everything to Joan Weller => beneficiaries={Joan_Weller/100}
US-TERM offer: |
  can we bump the coverage to 300k => face_amount=300000USD
  thats steep, try 400k => face_amount=400000USD
  im 205 not 180 => weight_lb=205
  i want the double payout for accidents => accidental_death=True
  add the accidental death rider => accidental_death=True
  let's do 30 years instead => term=30
  actually I'm 5'11 => height_in=71
  that's too expensive, drop it to 250k => face_amount=250000USD
  does it pay if I die of cancer? => -
  what if I start smoking later => -
  is accidental death covered => -
  I want cancer insurance too => -
  sorry, actually 190 => ~weight_lb=190
US-TERM beneficiaries after my wife Ann Lee: |
  100 => beneficiaries={Ann_Lee/100}
  she gets everything => beneficiaries={Ann_Lee/100}
  the whole thing => beneficiaries={Ann_Lee/100}
US-TERM a1c: |
  It was 6.8 in November => a1c=6.8
US-TERM term: |
  middle one => term=20
US-PETS opening: |
  insurance for my cats pls => -
  pet insurance for my 3 year old lab Cooper => pets={Cooper/DOG/LABRADOR/3}
  we just got a puppy! need insurance => -
  hi I'd like to insure my two cats => -
  insurance for my beagle => -
  I need pet insurance, my dog is 12 years old => pets={DOG/12}
  insure my pets, with the wellness plan => wellness=True
US-PETS pets: |
  Lucky Dog => ~pets={Lucky/DOG}
  Lucky Dog, 4, beagle => ~pets={Lucky/DOG/BEAGLE/4}
  Lucky, dog, 4 => pets={Lucky/DOG/4}
  Guard Dog, 4, lab => pets={DOG/LABRADOR/4}
  Senior beagle, 10 => pets={DOG/BEAGLE/10}
  Max is a lab and something, 4 => pets={Max/DOG/MIXED/4}
  Max is 4, a lab and beagle mix => pets={Max/DOG/MIXED/4}
  Max is 4, a cross between a lab and a poodle => pets={Max/DOG/MIXED/4}
  Max is a 4 year old lab and poodle => ~pets={Max/DOG/MIXED/4}
  Max 4 lab poodle => ~pets={Max/DOG/MIXED/4}
  Max is 4, some kind of lab => ~pets={Max/DOG/LABRADOR/4}
  Max is 4, 100% lab => pets={Max/DOG/LABRADOR/4}
  Max is a 4 year old lab and something like 60 pounds => pets={Max/DOG/LABRADOR/4}
  Max and Bella, lab and beagle, 4 and 2 => pets={Max/DOG/LABRADOR/4},{Bella/DOG/BEAGLE/2}
  a lab and a poodle => pets={DOG/LABRADOR},{DOG/MIXED}
  lab and tabby => pets={DOG/LABRADOR},{CAT/MIXED}
  Max Beagle 4 => pets={Max/DOG/BEAGLE/4}
  Baby Girl, lab, 2 => ~pets={Baby_Girl/DOG/LABRADOR/2}
  Miss Kitty is a 3 year old siamese => ~pets={Miss_Kitty/CAT/SIAMESE/3}
  Sweet Pea, beagle, 4 => ~pets={Sweet_Pea/DOG/BEAGLE/4}
  i named him goose, vet says hes 3 months and a shorthair => ~pets={goose/CAT/MIXED/0}
  Luna siamese 3 mostly indoor => ~pets={Luna/CAT/SIAMESE/3/False}
  Luna siamese 3 indoor and Tom tabby 5 outdoor => ~pets={Luna/CAT/SIAMESE/3/True},{Tom/CAT/MIXED/5/False}
  Duke, puggle, 6 => ~pets={Duke/6}
  Tank 5 english bulldog and Mochi 2 siamese indoor => pets={Tank/DOG/BULLDOG/5},{Mochi/CAT/SIAMESE/2/True}
  Bella, lab, almost 4 => ~pets={Bella/DOG/LABRADOR/3}
  Name: Bella Breed: Lab Age: 3 => pets={Bella/DOG/LABRADOR/3}
  Ollie the beagle, 6, from Texas => pets={Ollie/DOG/BEAGLE/6}
  Biscuit is part beagle, 4 => pets={Biscuit/DOG/MIXED/4}
  two siamese => pets={CAT/SIAMESE},{CAT/SIAMESE}
  not a lab like i said before, Penny is a beagle, age 5 => pets={Penny/DOG/BEAGLE/5}
  Bella, a lab mix, 6 => pets={Bella/DOG/MIXED/6}
  Milo's a 3 year old indoor tabby => pets={Milo/CAT/MIXED/3/True}
  Rocky the bulldog is 5, and Cleo, our Maine Coon, is 9 and goes outside => pets={Rocky/DOG/BULLDOG/5},{Cleo/CAT/MAINE_COON/9/False}
  golden retriever, Sadie, 2 and a half => pets={Sadie/DOG/MIXED/2}
  two beagles named Salt and Pepper, they're both 4 => pets={Salt/DOG/BEAGLE/4},{Pepper/DOG/BEAGLE/4}
  her name is Princess Leia and she is a siamese, 1 year old, indoor only => pets={Princess_Leia/CAT/SIAMESE/1/True}
  ive got a frenchie called gus, hes 2 => pets={gus/DOG/BULLDOG/2}
  Dog: Tank, bulldog, 7. Cat: Kiki, siamese, 3 => pets={Tank/DOG/BULLDOG/7},{Kiki/CAT/SIAMESE/3}
  Zeus is a 10 month old Labrador puppy => pets={Zeus/DOG/LABRADOR/0}
  Shadow, black lab, born in 2021 => ~pets={Shadow/DOG/LABRADOR/5}
  My cat Tiger is twelve and my dog Lady is a year old => pets={Tiger/CAT/12},{Lady/DOG/1}
  hers is a beagle, mine is a 7 year old labrador called Rosie => pets={Rosie/DOG/LABRADOR/7}
  had Benny for 3 years but hes 8, mixed breed dog => pets={Benny/DOG/MIXED/8}
  nala 2yo mixed breed cat never goes outside => pets={nala/CAT/MIXED/2/True}
US-PETS pets after Max is a dog, 4: |
  lab and something => pets={Max/DOG/MIXED/4}
  a lab and who knows what => pets={Max/DOG/MIXED/4}
  part lab => pets={Max/DOG/MIXED/4}
  3/4 lab => pets={Max/DOG/MIXED/4}
  lab x poodle => pets={Max/DOG/MIXED/4}
  lab and beagle => ~pets={Max/DOG/MIXED/4}
  lab or something => ~pets={Max/DOG/LABRADOR/4}
  lab and catahoula => ~pets={Max/DOG/LABRADOR/4}
  lab and he's great => pets={Max/DOG/LABRADOR/4}
  no idea, he's a rescue => -
  he's a mutt => pets={Max/DOG/MIXED/4}
  beagle => pets={Max/DOG/BEAGLE/4}
  a poodle => pets={Max/DOG/MIXED/4}
US-PETS pets after Luna is a siamese, 2: |
  He's in and out => ~pets={Luna/CAT/SIAMESE/2/False}
  yes strictly indoors => pets={Luna/CAT/SIAMESE/2/True}
  she goes out sometimes => pets={Luna/CAT/SIAMESE/2/False}
  no she roams => pets={Luna/CAT/SIAMESE/2/False}
  indoor/outdoor => ~pets={Luna/CAT/SIAMESE/2/False}
  Luna stays inside => pets={Luna/CAT/SIAMESE/2/True}
US-PETS wellness: |
  we'll pass => wellness=False
  no, I pay for vaccines myself => wellness=False
  yes he needs his shots anyway => wellness=True
US-PETS offer: |
  wife says max is 7 => pets={Max/DOG/BEAGLE/7}
  do the 70% one => reimbursement=70
  can you do 90 percent back instead => reimbursement=90
  highest reimbursement => reimbursement=90
  make it ninety => reimbursement=90
  Max is actually a lab => pets={Max/DOG/LABRADOR/4}
  is my dog covered if he eats chocolate => -
  my last dog lived to 15 => -
  my sister's cat has this too => -
  I also have a cat => pets={Max/DOG/BEAGLE/4},{CAT}
  he's actually 7 => pets={Max/DOG/BEAGLE/7}
senses opening: |
  motorboat insurance, I'm 52 => age=52
senses year: |
  2018 => year=2018
  it's a 2018 Bayliner VR5 => year=2018
senses make: |
  Sea Ray => make=Sea_Ray
  it's a Yamaha => make=Yamaha
  Boston Whaler => make=Boston_Whaler
senses model: |
  Sundancer 320 => model=Sundancer_320
  the 242 Limited S => model=242_Limited_S
senses value: |
  22k, and the trailer is about 3k => value=22000USD trailer=3000USD
senses offer: |
  my bad the trailer is worth 6k => trailer=6000USD
  sorry it's worth 30k => value=30000USD
senses moored: |
  at the marina => moored=MARINA
senses age: |
  52 => age=52
  just turned 40 => age=40
  I'll be 30 in May => ~age=30
senses first: |
  June 5 to 7 => first=2027-06-05 last=2027-06-07
senses contact: |
  my wife Ann Lee => contact=Ann_Lee
  Bob Jones => contact=Bob_Jones
senses crew: |
  no, just me => crew=
  my son Jake Lee, born May 4 2005 => crew={Jake_Lee/2005-05-04}
senses crew after my son Jake Lee, born May 4 2005: |
  yes => crew={Jake_Lee/2005-05-04/True}
  no he hasn't => crew={Jake_Lee/2005-05-04/False}
senses truthful: |
  yes => truthful=True
  yes it is => truthful=True
  yes, it's seaworthy => truthful=True
senses birthday: |
  she was born March 3, 2020 => birthday=2020-03-03
  3/4/21 => birthday=2021-03-04
US-TERM weight_lb: |
  10 st. 10 lbs. => weight_lb=150
  11st 4lb => weight_lb=158
  160 trying to get to 140 => ~weight_lb=160
  hundred and sixty => weight_lb=160
  a buck sixty => weight_lb=160
US-RENTERS earthquake_cover: |
  ya no => earthquake_cover=False
  yeah i dont think so => ~earthquake_cover=False
wedding hours: |
  4-5 hours => hours?
  6pm to midnight => ~hours=6
  From 1 until 5. => ~hours=4
  5 to 8 pm => ~hours=3
trades opening: |
  need contractor insurance for job => -
trades work: |
  any job => -
  all kinds of jobs => -
  depends on the job => -
  my job => ~work=HANDYMAN
  all kinds of odd jobs => work=HANDYMAN
  any cleaning job => work=CLEANING
  home inspections => ~work=HANDYMAN
trades years: |
  we've been in business 11 years => years=11
  bout 3 => years=3
  first year => years=0
  just opened last month => years=0
  10 years working for someone else => ~years=10
  20 years experience but just opened => ~years=20
  Brand new, but I have 12 years in the trade => ~years=12
trades revenue: |
  profit is 40k => ~revenue=40000USD
  60k after expenses => ~revenue=60000USD
  80k but it varies => ~revenue=80000USD
trades staff: |
  just me and my wife => -
  i am the only employee => staff=False
  i work alone => staff=False
trades limit: |
  lets do the million => limit=1000000
  1 mill => limit=1000000
trades equipment: |
  i rent my equipment => ~equipment={rent}
  only cheap stuff => ~equipment={cheap_stuff}
  mower 3000, no wait 3500 => ~equipment={mower/3500USD}
  20 ft ladder 300 => equipment={20_ft_ladder/300USD}
  mower 3000 trailer worth 2000 => ~equipment={mower_3000_trailer/2000USD}
  my John Deere Z530 is worth 5k => equipment={John_Deere_Z530/5000USD}
  Graco 395 sprayer, $1,100 => ~equipment={Graco_395_sprayer/1100USD}
  nothin => equipment=
  Not at this time => equipment=
  a mower in good shape worth 3000 => equipment={mower/3000USD}
  air compressor 500 nail gun 300 => equipment={air_compressor/500USD},{nail_gun/300USD}
  the shop has a lathe worth 2k => ~equipment={shop/2000USD}
  my business has a skid steer worth 20k => equipment={skid_steer/20000USD}
  crew cab trailer 5000 => equipment={crew_cab_trailer/5000USD}
  drill set $400 => equipment={drill_set/400USD}
  cleaning equipment $2000 => equipment={cleaning_equipment/2000USD}
  a go kart worth $3000 => equipment={go_kart/3000USD}
  stand on mower $7000 => equipment={stand_on_mower/7000USD}
  scaffolding 2500 and ladders 800 => equipment={scaffolding/2500USD},{ladders/800USD}
  a paint sprayer => equipment={paint_sprayer}
  my zero turn mower, 4500 => equipment={zero_turn_mower/4500USD}
  Carpet cleaner, 2400 dollars => equipment={Carpet_cleaner/2400USD}
  Hand tools $3000 and a conduit bender $1200 => equipment={Hand_tools/3000USD},{conduit_bender/1200USD}
trades firm: |
  Lucky Dog => firm=Lucky_Dog
  no name yet => -
  its called just right painting => ~firm=just_right_painting
  Smith Bros. Plumbing => firm=Smith_Bros._Plumbing
  A to Z Handyman => firm=A_to_Z_Handyman
  Well Done Plumbing => ~firm=Well_Done_Plumbing
  honey do helper => ~firm=honey_do_helper
US-TERM height_in: |
  5ft,11 => ~height_in=60
  5 feet tall 3 inches => ~height_in=60
  im 5 3 and 172 pounds => height_in=63 weight_lb=172
  5' - 3" => height_in=63
  5"3 => height_in=63
  5 ft. 3 => height_in=63
  5 ft. 3 in. => height_in=63
US-PETS pets after Rex is a dog: |
US-PETS pets after a 4 year old beagle: |
  Lucky Dog => ~pets={Lucky/DOG/BEAGLE/4}
  just a dog => ~pets={dog/DOG/BEAGLE/4}
  Tiger => pets={Tiger/DOG/BEAGLE/4}
