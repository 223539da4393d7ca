# Model-written and model-labelled. Today is Friday 2026-12-25; see notation.py and scenes.py.
opening US: |
  Hi there! My family (2 adults, 3 kids) is going to Costa Rica from Feb 13th - 20th. We spent approx $7,800. => TRAVEL places=CR out=2027-02-13 back=2027-02-20 party=5 cost=7800USD
  need coverage for a 10-day trip to Portugal starting April 3rd => TRAVEL places=PT out=2027-04-03 back=2027-04-12
  im going 2 mexico jan 4-11 w/ my gf, trip was like 1800 => TRAVEL places=MX out=2027-01-04 back=2027-01-11 party=2 cost=1800USD
  Honeymoon in Bora Bora!! June 12 to June 22. 12k total => TRAVEL places=PF out=2027-06-12 back=2027-06-22 party=2 cost=12000USD
  We fly out of Newark on 1/15 and get back from Rome on 1/25 => TRAVEL places=IT out=2027-01-15 back=2027-01-25
  I am 72 and my wife is 70. We are going to Ireland May 1-14. => TRAVEL age=70 places=IE out=2027-05-01 back=2027-05-14
  Went to Spain last year, this time it's Greece, July 1-8 => TRAVEL places=GR out=2027-07-01 back=2027-07-08
  business trip to Singapore next Monday, back Thursday => TRAVEL places=SG out=2026-12-28 back=2026-12-31
  Is it too late to insure my trip to Canada tomorrow? => TRAVEL places=CA out=2026-12-26
  What would it cost to insure a $3,000 trip to Japan? => TRAVEL places=JP cost=3000USD
  do you cover laptops? I got a Dell XPS 13 on Dec 1 for $1,399 => DEVICE kind=LAPTOP model=Dell_XPS_13 bought=2026-12-01 price=1399USD
  My daughter got an iPhone 14 for Christmas, it was $699 => DEVICE kind=PHONE model=iPhone_14 bought=2026-12-25 price=699USD
  picked up a Pixel 8a at Best Buy two weeks ago, 499 plus tax => DEVICE kind=PHONE model=Pixel_8a bought=2026-12-11 price=499USD
  I traded in my old iPhone 12 and got the iPhone 16 Pro for 999 on Tuesday => DEVICE kind=PHONE model=iPhone_16_Pro bought=2026-12-22 price=999USD
  65" Samsung TV, want a warranty => WARRANTY kind=TV
  am I ok to go skiing on this? => COVER_QUESTION
  What happens if my flight is cancelled => COVER_QUESTION
  whats the deductible => COVER_QUESTION
asking US places: |
  i need a flight from pune to shimla => TRAVEL places=IN
  i wanna go to hongkong => TRAVEL places=HK
  dallas tx to portland oregon => TRAVEL places=US
  from london england to paris france => TRAVEL places=FR
  departure city chennai destination usa => TRAVEL places=US
  toronto canada to sydney australia => TRAVEL places=AU
  leaving from Miami, arriving in Lima => TRAVEL places=PE
  I'm in Seattle and need to get to Tokyo => TRAVEL places=JP
  switzerlnd => TRAVEL places=CH
  Amsterdam then Brussels => TRAVEL places=NL,BE
  my parents place => -
  the beach => -
  St. Lucia => TRAVEL places=LC
  Washington D.C. => TRAVEL places=US
  the US => TRAVEL places=US
  Lake Tahoe => TRAVEL places=US
  my destination is austrailia => TRAVEL places=AU
  chennai-dubai => TRAVEL places=IN,AE
  Paris with a layover in Dublin => TRAVEL places=FR
  are there flights to Denver => TRAVEL places=US
  what flights go from Boston to Madrid => TRAVEL places=ES
  a week in Turkey => TRAVEL places=TR
  going to see my friend Jordan in Berlin => TRAVEL places=DE
asking US out back: |
  Jan. 5th => out=2027-01-05
  5 jan 27 => out=2027-01-05
  the first of march => out=2027-03-01
  coming Sunday => out=2026-12-27
  a week from Monday => out=2027-01-04
  2 weeks from today => out=2027-01-08
  day after tomorrow => out=2026-12-27
  3 days later => out=2026-12-28
  from Jan 5 for 2 weeks => out=2027-01-05 back=2027-01-18
  between the 5th and the 9th of January => out=2027-01-05 back=2027-01-09
  1/5 thru 1/9/27 => out=2027-01-05 back=2027-01-09
  Tue Jan 5 - Sat Jan 9 => out=2027-01-05 back=2027-01-09
  out 1/5, back 1/9 => out=2027-01-05 back=2027-01-09
  Jan 5 to the end of the month => out=2027-01-05 back=2027-01-31
  the last day of February => out=2027-02-28
  12/28/2026-01/03/2027 => out=2026-12-28 back=2027-01-03
  Marhc 3 => out=2027-03-03
  2027-03-03T10:00 => out=2027-03-03
  Feb 29 2027 => out?impossible
  leave on the 28th for a week and a half => out=2026-12-28
  March 3 for 2 weeks and 3 days => out=2027-03-03 back=2027-03-19
  we arrive in Tokyo March 4 and leave March 10 => TRAVEL places=JP out=2027-03-04 back=2027-03-10
  tomorrow through Sunday => out=2026-12-26 back=2026-12-27
  the 3rd of next month => out=2027-01-03
  Sunday, the 3rd of January => out=2027-01-03
  last Friday of January => out=2027-01-29
  second Sunday in May => out=2027-05-09
  three days after Christmas => out=2026-12-28
  the Monday after next => out=2027-01-04
asking US cost: |
  roughly 3 thousand => cost=3000USD
  USD2400 => cost=2400USD
  2400usd => cost=2400USD
  $ 2 400 => cost=2400USD
  twenty-five hundred bucks => cost=2500USD
  nine ninety nine => cost=999USD
  a grand and a half => cost=1500USD
  1.5 million dollars => cost=1500000USD
  $2m => cost=2000000USD
  fifty cents => cost=0.5USD
  2000 => cost=2000USD
  it was 2,400 dollars for 2 people => cost=2400USD party=2
  I paid $2400.00 on March 3 => cost=2400USD
  five hundred pounds => cost?other_currency(500GBP)
  2000 Swedish krona => cost?other_currency(2000SEK)
  ₹50,000 => cost?other_currency(50000INR)
  500 Turkish lira => cost?other_currency(500TRY)
  3000 Jamaican dollars => cost?other_currency(3000JMD)
  under 300 => cost=300USD
  two thousand four hundred => cost=2400USD
  a hundred and fifty => cost=150USD
  half a million won => cost?other_currency(500000KRW)
asking US party: |
  2 adults => party=2
  only one => party=1
  my wife and I => party=2
  there will be three of us => party=3
  I'm going alone => party=1
  me, my sister, and her husband => party=3
  2 adults + 2 kids (5 and 8) => party=4
  two couples => party=4
  single => party=1
  4 pax => party=4
  me and my 2 daughters aged 7 and 9 => party=3
  just the two of us => party=2
  3 nos => party=3
  one passenger only => party=1
  a dozen => party=12
  I'm taking my mom => party=2
  6 including 2 infants => party=6
  3 tickets on 5th september => party=3
trip_summary US: |
  yep all good => YES!
  sounds right => YES
  that works for me => YES
  sure, why not => YES
  please go ahead => YES!
  yes!! => YES!
  Confirm => YES!
  i suppose so => YES
  nah => NO
  not quite => NO
  that doesn't look right => NO
  I'd rather not => NO
  definitely not correct => NO
  I do not consent => NO
  no no no => NO
  yes, no problem => YES
  yes, nothing else => YES
  is that correct? => -
  do I have to agree? => COVER_QUESTION
  yes if it's refundable => -
  I agree with nothing => NO
  hmm let me think => COVER_QUESTION
  push the return back 2 days => back=2027-03-12
  we're leaving a day earlier => out=2027-03-02
  change Japan to Korea => TRAVEL places=VN,KR
  Japan is off => TRAVEL places=VN
  one more person => party=3
  it's just me now => party=1
  my wife and I are bringing our son => party=3
  I paid 2,700 in the end => cost=2700USD
  use jane@work.example instead => email=jane@work.example
  my wife's email is mary@example.com => -
  never mind => STOP
  cancel => STOP
  I want a human => PERSON
  can someone call me => PERSON
  한국어로 해주세요 => LANGUAGE locale=ko
  say that again? => REPEAT
