# Model-written and model-labelled: corrections, withdrawals and things said in passing.
companion US: |
  It's Thomas, not Tom => people=INSURED/Thomas_Lee/1988-03-02
  not Tom, Thomas => people=INSURED/Thomas_Lee/1988-03-02
  change Tom to Thomas => people=INSURED/Thomas_Lee/1988-03-02
  Tom should be Thomas => people=INSURED/Thomas_Lee/1988-03-02
  it's Thomas Lea not Tom Lee => people=INSURED/Thomas_Lea/1988-03-02
  his last name is Li, not Lee => people=INSURED/Tom_Li/1988-03-02
  his name is actually Thomas => people=INSURED/Thomas_Lee/1988-03-02
  my husband's name is spelled Thom => people=INSURED/Thom_Lee/1988-03-02
  it's Jayne not Jane => name=Jayne_Doe
  born in 86 not 88 => people=INSURED/Tom_Lee/1986-03-02
  he was born in 1986 => people=INSURED/Tom_Lee/1986-03-02
  Tom was born March 20 => people=INSURED/Tom_Lee/1988-03-20
  his birthday is March 20 => people=INSURED/Tom_Lee/1988-03-20
  my husband was born 2 March 1986 => people=INSURED/Tom_Lee/1986-03-02
  my son was born 2 June 2015 => people=INSURED/Tom_Lee/1988-03-02+INSURED/-/2015-06-02
  I was born in 1993, not 1992 => born=1993-03-04
  all fine except Tom => WHO?
  not Tom => WHO?
  Tom isn't coming => party=1 people=
  my husband isn't coming => party=1 people=
  remove Tom => party=1 people=
  just me => party=1 people=
  that's not my name => CHANGE about=name
  one more day => back=2027-03-11
  we're staying one more night => back=2027-03-11
  6k each => cost?ambiguous(12000USD|6000USD)
  ok wait => SMALL_TALK
  she's 82 => age=82
  my mom is coming too, she's 82 => age=82 party=3
  I booked through bob@agency.com => -
  the hotel's email is desk@hotel.com => -
  my email is j@x.com => email=j@x.com
  oops it's j@x.com => email=j@x.com
  j@x.com => email=j@x.com
  use j@x.com instead => email=j@x.com
  the hotel's number is 212 555 0199 => -
  my phone is 212 555 0199 => phone=212_555_0199
  yes but change the date => CHANGE about=out
  cancel my policy => WITHDRAW
  I want a refund => WITHDRAW
  can I get a refund? => COVER_QUESTION
  Japan, not Tom => WHO?
companions US: |
  his birthday is March 20 => WHO?
  born in 86 not 88 => people=INSURED/Tom_Lee/1986-03-02+INSURED/Ann_Lee/1990-05-04
  it's Li not Lee => WHO?
  it's Anne not Ann => people=INSURED/Tom_Lee/1988-03-02+INSURED/Anne_Lee/1990-05-04
  Ann's birthday is May 5 => people=INSURED/Tom_Lee/1988-03-02+INSURED/Ann_Lee/1990-05-05
  her name is actually Anne => people=INSURED/Tom_Lee/1988-03-02+INSURED/Anne_Lee/1990-05-04
  Ann can't come => party=2 people=INSURED/Tom_Lee/1988-03-02
companion KR: |
  박철수 아니고 박철호예요 => people=INSURED/박철호/1988-03-02
  철수가 아니라 철호요 => people=INSURED/박철호/1988-03-02
  박철수를 박철호로 바꿔 주세요 => people=INSURED/박철호/1988-03-02
  남편 이름은 박철호예요 => people=INSURED/박철호/1988-03-02
  엄마 생일 3월 20일이에요 => people=INSURED/박철수/1988-03-20
  88년생 아니고 86년생이에요 => people=INSURED/박철수/1986-03-02
  박철수 생일은 3월 20일이에요 => people=INSURED/박철수/1988-03-20
  박철수는 못 가요 => party=1 people=
  제 이름이 아니에요 => CHANGE NO about=name
  하루 더 있을게요 => back=2027-03-11
  하루 더요 => back=2027-03-11
  일본 말고 치앙마이 => TRAVEL places=VN,TH
  엄마가 82세예요 => age=82
  네 잠깐만요 => SMALL_TALK
  여행사 메일은 a@b.com이에요 => TRAVEL
  제 이메일은 a@b.com이에요 => email=a@b.com
  a@b.com으로 바꿔 주세요 => email=a@b.com
  환불해 주세요 => WITHDRAW
  청약 철회할게요 => WITHDRAW
  환불 되나요? => COVER_QUESTION
  네 근데 날짜 바꿔 주세요 => CHANGE about=out
parties US: |
  me and my 2 kids => people=INSURED/-/-+INSURED/-/-
  my wife => people=INSURED/-/-
  it's mine => people=
  my mom, she's 82 => people=INSURED/-/-
parties KR: |
  제 거예요 => people=
  저랑 아이 둘이요 => party=3 people=INSURED/-/-+INSURED/-/-
vague_purchase KR: |
  11월 20일이요 => bought=2026-11-20
  20일이요 => bought=2026-11-20
device_summary KR: |
  아 노트북이요 => DEVICE forget=model,bought,price kind=LAPTOP
  폰 말고 노트북이요 => DEVICE forget=model,bought,price kind=LAPTOP
device_summary US: |
  actually the laptop => DEVICE forget=model,bought,price kind=LAPTOP
offers US: |
  hmm that's expensive => CHEAPER
  ok wait => SMALL_TALK
  6k each => price=6000USD
offers KR: |
  음 좀 비싸네요 => CHEAPER
asking US fit: |
  looks good => YES!
  yes, looks good => YES! fit=True
  go ahead => YES!
  correct => YES! fit=True
asking US cost: |
  6k each => cost=6000USD
asking US party: |
  2 + 1 kid => party=3
  us two and the baby => party=3
opening US: |
  Japan March 3-10, 2 + 1 kid, $3000 => TRAVEL back=2027-03-10 cost=3000USD out=2027-03-03 party=3 places=JP
  Japan with my mom, she's 82 => TRAVEL age=82 party=2 places=JP
submitted US: |
  cancel => WITHDRAW
  can I get a refund? => WITHDRAW
  what if I cancel later? => COVER_QUESTION
  don't cancel it => -
  thanks => SMALL_TALK
  I changed my mind => WITHDRAW
  what's the refund policy? => COVER_QUESTION
  bye => STOP
  I'd like to cancel my travel insurance => WITHDRAW
  i want to cancel, sold the car => WITHDRAW
  please cancel, the trip is off => WITHDRAW
  I'd like to cancel my insurance because I found it cheaper => WITHDRAW
  I need to cancel my trip => COVER_QUESTION
  no => NO
  I had to cancel my trip => COVER_QUESTION
submitted KR: |
  취소할래요 => WITHDRAW
  환불 가능한가요? => WITHDRAW
  해지하면 얼마 받아요? => COVER_QUESTION
  취소하지 마세요 => NO
  감사합니다 => SMALL_TALK
