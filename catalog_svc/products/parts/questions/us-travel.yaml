# Sample questions, written and labelled by a model.

clauses:
  trip_cancellation:
    sample_questions: |
      Does travel insurance cover trip cancellation?
      What reasons can I cancel the trip for?
      How much do I get back if I cancel my trip?
      what if we can't go
      Does it cover trip interruption?
      Are nonrefundable hotel and flight costs reimbursed?
      what if i have to call off the vacation
      Will I get my cruise deposit back if I cancel?
      Does travel insurance refund airline tickets?
      what are the covered reasons
      if something comes up and we have to cancel
      is the prepaid tour refunded if we come home early
      What's the maximum for cancellation?
      Can I cancel my flight and get my money back with this?
      what if my boss cancels my vacation time and i can't go
      do you pay for the unused part of the trip
      What Does Trip Cancellation Insurance Cover?
      Will Travel Insurance Reimburse Me If I Cancel My Trip?
      Does Travel Insurance Cover Non-Refundable Hotels?
      if we end up not being able to make it do we get the airfare back
      is the whole trip cost refunded on a cancellation
      what counts as a valid reason to cancel
      we might have to come back early, is the rest reimbursed
      does it pay back the airbnb if the trip falls through
      Does Travel Insurance Cover Cancelled Trips?
      When Does Travel Insurance Pay For Cancellation?
      What Is Trip Interruption Coverage?
      Will Travel Insurance Cover A Cancelled Cruise If I Can't Go?
      Does Travel Insurance Cover Hotel Cancellation?
      Can I Claim If I Cancel My Holiday?
      Does Travel Insurance Cover Coming Home Early?
      which reasons qualify for getting my trip money back
      is trip interruption included
      do you repay nonrefundable deposits
      what's the most i get if the trip is off
      have to come home early, is the unused part refunded
      What Are Covered Reasons For Cancellation?
      are prepaid tours and hotels reimbursed if we can't go
      is the cruise fare protected if we have to back out
    covers:
      illness:
        sample_questions: |
          What if I get sick before the trip and can't go?
          Does travel insurance cover cancellation due to illness?
          what if my mom gets sick and we have to cancel
          Does it cover a death in the family?
          if i test positive for covid the day before we leave
          I break my ankle a week before departure, do I get my money back
          my father is very old, if he dies while we're away and we fly home early
          kid gets an ear infection and the doctor says no flying
          What if I need surgery and have to cancel?
          we have to cut the trip short for a funeral
          Does travel insurance cover a family emergency?
          what if grandma passes away right before
          if my husband is hospitalized and we miss the cruise
          too ill to travel, is the trip refunded
          I get injured a month ahead of the tour and have to stay home
          What if I get hurt halfway through and have to come home, do I get the rest back?
          We've put nine thousand dollars into this safari and my wife's dad isn't doing well. If he takes a turn and we stay home, do we lose it all?
          come down with flu the night before the flight
          my travel partner gets sick and we cancel
          Is bereavement a covered reason?
          appendicitis two days before we sail
          if i'm in a car accident before the vacation and can't travel
          if i break my leg a couple of weeks before we leave, what then
          get hurt before the trip and can't go
          hospitalized the week before departure
          i fall ill before the cruise
          sick on the day we're meant to fly
          too sick to continue and go home early
          출발 전에 아파서 취소하면 환불되나요
          가족이 돌아가셔서 여행을 못 가면요
          Does Travel Insurance Cover Cancellation For Medical Reasons?
          Does Travel Insurance Cover Death Of A Relative?
          Can I Cancel If My Child Is Sick?
          what if i catch something the week before and the doctor grounds me
          sprain my knee right before the hiking holiday and can't go
          my mother in law is in hospice, if she goes while we're gone and we rush back
          if one of us ends up in the hospital before we leave
          my brother dies and i skip the trip for the funeral
          We leave in six weeks. My daughter is in daycare and catches everything. If she's running a fever on the day and we stay home, are the tickets reimbursed?
          got covid and had to bail on the cruise
          have to abandon the tour midway because i'm ill
          emergency operation days before departure
          Does Travel Insurance Cover Cancellation If A Parent Is Ill?
          Can I Cancel My Trip If I Get Covid?
          Does Travel Insurance Cover Illness Before Travel?
          My grandmother is 94 and in and out of the hospital. We've paid for everything already. If we got the call halfway through and had to turn around, would the unused part be refunded?
          I coach soccer and I'm forever getting hurt. Suppose I tear something in May and can't do the June trip at all. What happens to the money?
          break my leg a week before we fly
          toddler gets an ear infection and the pediatrician says no flying
          test positive the day before departure
          father in law has a stroke and we must stay home
          my sister dies right before the trip
          need emergency surgery and miss the cruise
          funeral falls on our travel dates
          too sick to go, do i lose the airfare
          wife is hospitalized so we scrap the safari
          have to rush home because mom is dying
          doctor orders me not to travel
          car accident before vacation leaves me in a cast
          flu knocks us out the night before, is the rental house refunded
          got ill halfway and flew back, what about the nights we paid for
          Does Travel Insurance Cover Cancelling Due To Illness?
          Does Travel Insurance Cover A Death In The Family?
          nana passes and we can't leave
          cut it short after an injury, do i get the remainder
          We've put about $9,000 down on a river cruise. My husband's healthy now but if he came down with something serious the week before, would we get that back?
          My mother is 91. If she were to pass while we're in Australia and we had to fly back, would the unused hotels be refunded?
          Can I Get A Refund If I Get Sick Before My Trip?
          Does Travel Insurance Cover Cancelling For A Family Emergency?
          kid has the flu so we can't use the beach house we prepaid
          Can I claim on the insurance if I'm too ill to go?
          Will insurance pay if I'm too ill to go?
          Does the policy still apply if I'm too ill to go?
          Is there a refund if I'm too ill to go?
          Can I file a claim if I get sick before the trip?
          Is it on me if I get sick before the trip?
          what if I get sick before the trip
          What happens when I get sick before the trip?
          Could I put in a claim if I can't travel because I'm sick?
          Can I use this insurance when I can't travel because I'm sick?
          Do I need to add anything in case I can't travel because I'm sick?
          Am I covered if I can't travel because I'm sick?
          can i claim when a relative dies and I cancel
          How much would I get if a relative dies and I cancel?
          Am I liable for the bill if a relative dies and I cancel?
          Am I protected when a relative dies and I cancel?
          could i make a claim for a trip i missed through illness
      weather:
        sample_questions: |
          What if a hurricane hits and we have to cancel?
          Does travel insurance cover hurricanes?
          Can I cancel because of bad weather?
          a blizzard shuts everything down and we can't go at all
          resort closed by a typhoon, do we get the money back
          we have to leave the island early because of a storm
          It's hurricane season in the Caribbean. If one is heading for our resort and we call it off, are we reimbursed?
          Is severe weather a covered reason?
          trip ruined by a cyclone
          Does Travel Insurance Cover Cancellation Due To Weather?
          if a tropical storm makes us scrap the beach week
          hurricane warning at the destination and we don't go
          evacuated from the resort for a hurricane, are the lost nights refunded
          snowed in at home and miss the entire trip
          Does Travel Insurance Cover Bad Weather?
          Will Travel Insurance Cover A Hurricane Cancellation?
          We booked Turks and Caicos for September because it was cheap, and now everyone's telling me that's peak storm season. If the resort shuts and we stay home, are we out the money?
          hurricane is headed for the island so we can't go
          resort closed by a typhoon before we arrive
          snowed in and the whole trip is off
          booking in hurricane season, do i get my money back if one hits
          ice storm stops us leaving at all
          severe storms force us home early
          Going to the Bahamas in September. If a named storm shuts the resort and we can't go, do we get our prepaid costs back?
          Could I put in a claim if a storm cancels the trip?
          Am I covered if a storm cancels the trip?
          so you won't pay if a storm cancels the trip?
          Is there a refund if a storm cancels the trip?
      duty:
        sample_questions: |
          What if I lose my job and can't afford to go?
          Does travel insurance cover being laid off?
          I got called for jury duty
          what if i'm summoned to serve on a jury that week
          my company is downsizing, if i'm let go can i cancel
          if i get fired before the trip
          There's talk of cuts at work and we've prepaid everything. If I'm made redundant do we get it back?
          Is job loss a covered reason?
          jury summons during my vacation
          got a jury notice for that same week
          if i lose my job and we call it off do we see the money again
          Does Travel Insurance Cover Job Loss?
          Is Jury Duty A Covered Reason?
          if my position is eliminated before we go can we cancel
          i might get laid off, would the trip be refunded
          court wants me as a juror on those dates
          get picked for a jury
          summoned to serve at the courthouse that week
          i get fired before the vacation
          company downsizes and i can't afford to go
          made redundant
          position eliminated, can i recoup the trip
          pink slip a month before
          let go from work
          suddenly unemployed and need to cancel
          the court needs me as a juror during the trip
          There are rumors of cuts at my office. If I lose my position after booking, can I cancel and be reimbursed?
          Can I file a claim if I'm laid off?
          One question before I sign up: what if I'm laid off?
          What happens when I'm laid off?
          Does the policy still apply if I'm laid off?
    excludes:
      choice:
        sample_questions: |
          Can I cancel for any reason?
          What if I just change my mind about going?
          is CFAR included
          what if i don't feel like going
          we broke up and don't want to take the trip
          Can I cancel the trip because I'm nervous about traveling?
          if i decide to stay home do i get the trip cost back
          we found a better vacation and want to skip this one
          cold feet about the trip
          Does travel insurance cover fear of travel?
          what if we simply choose not to go
          the wedding is off so no honeymoon
          그냥 가기 싫어져서 취소해도 돼요?
          what if one of us chickens out
          someone in the group just backs out
          Does This Have Cancel For Any Reason?
          if i just don't wanna go anymore
          can i back out of the vacation for no reason and be reimbursed
          having second thoughts about the destination, can i cancel the trip and claim
          my friend bailed and i don't want to go alone
          worried about the news and would rather not travel
          Does Travel Insurance Cover Change Of Mind?
          Can I Cancel My Trip For Any Reason And Get A Refund?
          Does Travel Insurance Cover Change Of Plans?
          Things with my boyfriend are rocky and I might just not want to go by then. Would I get the trip refunded?
          got cold feet about the trip
          just not in the mood to travel anymore
          nervous about going so i'd rather stay home
          found a better vacation and want to ditch this one
          we split up and don't want to go
          friend bailed so i'd rather skip it
          can i call off the trip for whatever reason
          homesick and want to leave early
          Can I Cancel My Trip For Any Reason?
          decide to stay home, is the hotel refunded
          Nothing's wrong, I'm just having second thoughts about going with this group. If I pull out do you refund the tour?
  medical:
    sample_questions: |
      How much medical coverage is there?
      What is the medical limit per person?
      Does this include travel health insurance?
      is the medical maximum enough for a schengen visa
      What's the cap on hospital bills?
      How Much Medical Does Travel Insurance Cover?
      what's the most you pay for treatment
      is it 50k or 100k medical
      what's the medical maximum
      how much health coverage overseas
      does it meet the schengen medical minimum
      is the hospital limit per person
      How Much Medical Does Travel Insurance Include?
    covers:
      care:
        sample_questions: |
          Does travel insurance cover medical expenses?
          What if I get sick abroad?
          Are hospital bills covered?
          what if i get food poisoning
          Does it cover an ER visit?
          if i break my arm over there
          Does travel insurance cover covid treatment?
          do you pay for an ambulance
          my kid gets a fever and needs a doctor
          Is emergency surgery covered?
          Medicare doesn't work overseas, would this pay if I had a heart attack there?
          bitten by a dog or a monkey
          what if i'm hit by a car while sightseeing
          Are prescriptions covered if I fall ill?
          ship's doctor on a cruise
          I slip at the hotel pool and need x-rays
          caught dengue
          Does it cover accidents and injuries on the trip?
          urgent care for a UTI
          My friend got appendicitis in Thailand and the hospital wanted twelve thousand dollars. If that happened to me on this trip, would you pay?
          allergic reaction at a restaurant
          if i'm admitted to a hospital for a week
          altitude sickness or heat stroke
          traveler's diarrhea and need an IV
          여행 중에 아프면 병원비 나오나요
          다쳐서 응급실 가면요
          bitten by a stray and need rabies shots there
          Does Travel Insurance Cover Hospitalization?
          Will Travel Insurance Pay For A Doctor Visit Overseas?
          Does It Cover Illness During The Trip?
          stomach bug in mexico and need a clinic
          if i fall on the cobblestones and break a hip
          my health plan is useless abroad, does this pay the hospital
          stung by a jellyfish and need treatment
          catch pneumonia on the ship
          cut my foot and need stitches
          Our toddler gets ear infections out of nowhere. If we need a pediatrician in Lisbon, is the visit paid?
          taxi crash and i'm hurt
          what if i have a medical emergency over there
          Does Travel Insurance Cover Medical Emergencies?
          Does Travel Insurance Cover Doctor Visits?
          Does Travel Insurance Pay Hospital Bills Abroad?
          Does Travel Insurance Include Health Coverage?
          Does Travel Insurance Cover Broken Bones?
          I'm healthy but I'm 68 and my kids are worried. If I had a fall in Rome and needed an operation there, would the bills be paid?
          my health plan is useless abroad, what if i land in the ER
          appendix ruptures in spain
          montezuma's revenge puts me on a drip
          kid spikes a fever in cancun
          step on a sea urchin
          monkey bite and rabies shots
          hit by a car crossing the street in london
          need stitches after a fall
          UTI and need antibiotics
          heatstroke
          ship's infirmary bill
          gallbladder surgery overseas
          slip on cobblestones and fracture my hip
          allergic reaction needs an epipen and a hospital
          catch dengue
          admitted for five nights
          x-rays and a cast
          ambulance ride in paris
          altitude sickness in cusco
          medicare won't pay outside the US, would you
          sudden chest pains with no history
          Does Travel Insurance Cover Hospital Stays?
          Does Travel Insurance Pay For Doctor Visits Abroad?
          Does Travel Insurance Cover Getting Covid On The Trip?
          jellyfish sting treatment
          pink eye and a walk in clinic
          what if i get really ill over there
          My regular insurance says it has no coverage outside the country. If I got food poisoning in Vietnam and needed a night in hospital, would this pay the bill?
          Will Travel Insurance Pay If I Break A Bone Abroad?
          Does Travel Insurance Cover Emergency Surgery?
          Does Travel Insurance Cover Prescriptions If I Get Sick?
          Am I Covered If I Get Ill On A Cruise?
          Can I claim on the insurance if I'm hospitalized overseas?
          is it excluded when I'm hospitalized overseas
          Hello, I'd like to know if I'm insured when I'm hospitalized overseas. Thank you
          Is there an exclusion if I'm hospitalized overseas?
          can i claim when I get sick abroad
          Would the claim be denied if I get sick abroad?
          Will insurance pay if I get sick abroad?
          Can I use this insurance when I get sick abroad?
          Can I make a claim if I'm injured during the trip?
          Am I liable for the bill if I'm injured during the trip?
          How much would I get if I'm injured during the trip?
          My last insurer was useless. Would you help if I'm injured during the trip?
          would i have a claim if I need a doctor in another country
          Who pays if I need a doctor in another country?
          Do I need to add anything in case I need a doctor in another country?
          Does it pay out when I need a doctor in another country?
          can i file a claim for a doctor's visit abroad
      dental:
        sample_questions: |
          Does travel insurance cover dental?
          what if i chip a tooth
          toothache on the trip
          emergency root canal abroad
          my crown falls out, can i see a dentist
          how much for dental emergencies
          lost a filling
          Is Emergency Dental Included?
          break a molar on an olive pit
          abscess while abroad and need a dentist
          crown falls out on vacation
          abscess needs a root canal abroad
          knock out a front tooth
          lose a filling
          Does Travel Insurance Cover Dental Emergencies?
          wisdom tooth gets infected
      evacuation:
        sample_questions: |
          Does travel insurance cover medical evacuation?
          What if I need to be airlifted?
          is medevac included
          will you fly me home if i'm seriously hurt
          helicopter off a cruise ship
          How much is the evacuation limit?
          air ambulance from a remote island
          Is repatriation covered?
          We'll be days from a decent hospital. If one of us needs transporting out, who pays?
          need to be moved to a better hospital
          rescue from a remote place to a hospital
          Is Emergency Evacuation Included?
          if i need a medical flight back to the states
          getting me off a mountain and to a hospital
          what if the local hospital can't treat me and i have to be moved
          Does Travel Insurance Cover Air Ambulance?
          Will Travel Insurance Fly You Home If You Are Sick?
          need to be flown to a better hospital
          chopper off the cruise ship
          medical transport back to the states
          remote island with no hospital, how do i get out
          medical jet with a nurse
          Does Travel Insurance Include Medical Evacuation?
          stretcher flight home cost
          airlifted from a remote area to a proper hospital
          Will Travel Insurance Fly Me Home If I Am Seriously Hurt?
  baggage:
    sample_questions: |
      How much is baggage covered for?
      Is there a per item limit?
      What's the most you pay for luggage?
      my camera is worth $2,000, how much would i get
      is there a cap on valuables
      What Is The Baggage Limit?
      max per item for my stuff?
      would a $1,200 phone be paid in full
      what's the per item cap
      how much for luggage in total
      is there a single article limit
      are valuables capped
    covers:
      things:
        sample_questions: |
          Does travel insurance cover lost luggage?
          What if the airline loses my bag?
          Is my phone covered if it's stolen?
          pickpocketed in Barcelona
          Does it cover damaged suitcases?
          laptop taken from the hotel room
          Does travel insurance cover theft?
          what if i drop my camera
          my suitcase never turns up
          left my ipad on the train
          Is jewelry covered?
          backpack snatched at the beach
          baggage handlers broke my golf clubs
          Are personal belongings covered?
          lost my glasses
          stroller got crushed on the flight
          someone breaks into our rental car and takes our bags
          I'm checking a bag with my wedding suit in it and the connection is tight. If it vanishes for good, do you pay for what was inside?
          mugged and they took my watch
          phone fell in the sea
          are electronics covered
          my skis get stolen
          가방 잃어버리면 보상돼요?
          휴대폰 도난당하면요
          Does Travel Insurance Cover Stolen Items?
          Does Travel Insurance Cover A Lost Phone?
          Is Damaged Luggage Covered?
          airline sent my bag to nowhere and it's gone
          purse lifted on the metro
          wheel ripped off my suitcase
          things go missing from the hostel locker
          cracked my tablet on the trip
          forgot my headphones on the plane
          I'm bringing a drone and two lenses. If someone swipes the bag at a cafe, what do I get?
          my ring slips off at the beach
          what if we get robbed
          Does Travel Insurance Cover Lost Baggage?
          Does Travel Insurance Cover Laptops?
          Does Travel Insurance Cover Phone Damage?
          Does Travel Insurance Cover Pickpocketing?
          Does Travel Insurance Cover Lost Jewelry?
          Last time we flew the airline managed to lose both our cases and offered us fifty dollars. Would you pay for the clothes that were in them?
          airline can't find my checked bag after three weeks
          suitcase came off the belt in pieces
          phone snatched by a guy on a moped
          hotel room was burgled and my laptop's gone
          left my kindle on the train
          dropped my camera off a boat
          daypack slashed on the metro
          wedding ring goes missing at the resort
          handlers snapped my golf clubs
          stroller wrecked at gate check
          hostel locker broken into
          drone stolen
          glasses lost in the sea
          stuff taken from our rental car
          my bags never turn up
          mugged for my watch
          Does Travel Insurance Cover Stolen Electronics?
          wheel ripped off my roller bag
          souvenirs smashed in transit
          Someone cut my bag open on the night train and took my iPad and headphones. How much of that would I get back?
          my skis or surfboard get stolen
          Does Travel Insurance Cover A Broken Phone?
          Does Travel Insurance Cover Damaged Suitcases?
          snorkel gear lost by the airline
          Can I claim on the insurance if my bag is lost?
          Will I be reimbursed if my bag is lost?
          what if my bag is lost
          before i buy, is it covered if my bag is lost
          can i claim when my things are stolen
          Is it on me if my things are stolen?
          Do I get anything back if my things are stolen?
          Am I protected when my things are stolen?
          Can I file a claim if my suitcase is damaged?
          Is it on me if my suitcase is damaged?
          How much would I get if my suitcase is damaged?
          Am I liable for the bill if my suitcase is damaged?
          could i file a claim for a broken suitcase
          Can I Make A Claim For A Stolen Phone?
      passport:
        sample_questions: |
          What if I lose my passport?
          Does travel insurance cover a stolen passport?
          do you pay for an emergency passport
          embassy fee for replacing travel documents
          passport got soaked and ruined
          Does It Cover Passport Replacement?
          passport gets pickpocketed, do you pay for a new one
          misplace my passport abroad
          passport gets lifted in barcelona
          embassy fee for an emergency passport
          Does Travel Insurance Cover A Lost Passport?
    excludes:
      cash:
        sample_questions: |
          Is stolen cash covered?
          what if someone takes the money from my wallet
          Does travel insurance cover lost money?
          I'm carrying 500 euros in bills, covered if I'm robbed?
          currency taken from the hotel safe
          Does Travel Insurance Cover Cash?
          wallet stolen with $300 in it, do i get the money
          lose my spending money
          someone takes the bills out of my wallet
          500 dollars gone from the hotel safe
          robbed of my spending money
          Does Travel Insurance Cover Stolen Money?
          lost an envelope of pesos
  delay:
    sample_questions: |
      How long does a delay have to be?
      How much do you pay per day for delays?
      does a 3 hour delay count
      What's the travel delay limit?
      How Many Hours Before Delay Coverage Applies?
      what's the daily allowance when delayed
      how many hours before delay benefits start
      is a two hour wait enough
      how late does it have to be
    covers:
      transport:
        sample_questions: |
          Does travel insurance cover flight delays?
          What if my flight is cancelled?
          do you pay for a hotel if i'm stuck overnight
          Are meals covered during a delay?
          the airline cancels and rebooks us for the next day
          stranded at the airport by a snowstorm
          Does it cover a missed connection because the first flight was late?
          train is delayed 8 hours
          ferry cancelled and we need a room
          airline strike grounds our flight
          mechanical problem with the plane keeps us there all night
          Does travel insurance cover cancelled flights?
          flight delayed by weather
          We connect through Chicago in January and last time we slept on the terminal floor. Would you put us up somewhere?
          sat at the gate for ten hours, is food reimbursed
          what if the plane doesn't leave until tomorrow
          flight home gets scrubbed, who pays for the extra night
          our layover turns into an overnight
          비행기 지연되면 호텔비 나오나요
          Does Travel Insurance Pay For Delayed Flights?
          Will Travel Insurance Cover A Hotel If My Flight Is Canceled?
          plane's 7 hours late, do you buy dinner
          fog closes the airport and we're there till morning
          airline bumps our departure to the next day
          inbound was late so we missed the onward flight and need a bed
          crew timed out and the flight got axed
          Every time I fly through Denver something goes wrong. If I'm stuck there for a night because of snow, do you pay for the room and food?
          bus or train cancelled and we're stranded
          what if the airline cancels on us
          Does Travel Insurance Cover Flight Cancellation By The Airline?
          Does Travel Insurance Cover Weather Delays?
          Does Travel Insurance Cover Missed Connections?
          Does Travel Insurance Cover Strikes That Delay Flights?
          What Does Travel Delay Insurance Cover?
          sleeping at the airport because of a mechanical issue, is a hotel paid
          flight pushed to tomorrow morning
          rebooked for the next day, who buys dinner
          ten hours at the gate
          train strike leaves us waiting overnight
          ferry doesn't sail and we need a room
          airline axed my flight, food and lodging?
          fog grounds everything for half a day
          air traffic outage strands us
          missed the connection because the first leg was late and had to stay over
          diverted and spent the night in another city
          Does Travel Insurance Pay For A Hotel If My Flight Is Canceled?
          meals while we wait for a late plane
          pilot shortage kept us there till morning
          Our flight out of Newark was cancelled at 11pm and the airline wouldn't give vouchers because it was weather. We paid for a hotel and breakfast. Reimbursable?
          Does Travel Insurance Cover Being Stranded Overnight?
          What Do I Get If My Flight Is Delayed 8 Hours?
          Can I make a claim if my flight is delayed?
          what if my flight is delayed
          What happens when my flight is delayed?
          before i buy, is it covered if my flight is delayed
          Could I put in a claim if my flight is canceled?
          Does the policy still apply if my flight is canceled?
          Will insurance pay if my flight is canceled?
          My last insurer was useless. Would you help if my flight is canceled?
          can i file a claim for a delayed flight
  deductible:
    sample_questions: |
      Is there a deductible?
      How much is the deductible?
      What do I pay out of pocket on a claim?
      is there an excess on medical
      do i pay anything myself if my bag is lost
      Is there a copay at the doctor?
      does the deductible apply to cancellation
      do you pay from the first dollar
      is the deductible per claim
      what's my share of a hospital bill
      how much do you knock off a lost bag claim
      do i pay part of the hospital bill
      is there a deductible if my phone is stolen
      what's deducted from a medical claim
      자기부담금 있나요
      is the first 50 on me
      Does Travel Insurance Have A Deductible?
      do i eat the first part of a claim
      how much is taken off a baggage claim
      anything out of pocket for a doctor visit
      if i claim 300 for my bag do i get the full 300
      what do i pay first on a claim
      anything out of pocket at the doctor
      how much is knocked off a luggage claim
      is it zero deductible
      copay?
      deductible on cancellation too?
      is the first part of the bill mine
  free_look:
    sample_questions: |
      Can I cancel the policy?
      Can I get a refund on travel insurance?
      Is there a free look period?
      What if I change my mind about the insurance?
      how long do i have to return the policy
      is the premium refundable
      if i find cheaper insurance tomorrow can i get my money back
      Can I cancel this insurance after buying it?
      Is there a cooling off period?
      can i cancel the coverage once the trip has started
      bought the plan by mistake
      how many days to back out of the insurance
      If the trip is called off do I get the cost of the insurance back?
      I'd like to buy now and read the fine print tonight. If I don't like it can I undo the purchase?
      money back guarantee on the plan?
      how many days do i get to cancel the insurance itself
      cancel the plan, not the trip, is that possible
      보험 가입 취소하면 환불돼요?
      Can You Cancel Travel Insurance And Get A Refund?
      Is Travel Insurance Refundable?
      how long do i have to change my mind on this policy
      turns out my card covers me, can i return this
      can i get the premium back if i don't need it
      is there a trial or review period for the plan
      Can I Cancel My Travel Insurance Policy?
      How Do I Get A Refund On Trip Insurance?
      can i return the policy
      how many days do i have to undo this purchase
      my credit card already has coverage, can i get the premium refunded
      is the insurance itself refundable
      review period?
      bought the plan twice by mistake
      money back guarantee on the policy?
      don't want the insurance after all
      Can I Cancel Travel Insurance And Get A Refund?
      What Is The Free Look Period?
      cancel the plan two weeks after buying
      trip's off, can i get what i paid for the insurance back
      I bought the policy three days ago and realised my card includes the same thing. Can I undo it?
unanswered_questions: |
  Does travel insurance cover rental car damage?
  is the collision waiver for a hire car included
  What if the airline goes bankrupt?
  cruise line goes out of business
  Does it cover terrorism?
  What if my visa is denied?
  what if i'm refused entry at the border
  I forgot to renew my passport and can't board
  what if i oversleep and miss my flight
  stuck in traffic and missed the plane
  Is delayed baggage covered?
  my bag arrives two days late, can i buy clothes
  Are frequent flyer points reimbursed?
  Is there an accidental death benefit?
  does it include life insurance
  Does it cover personal liability?
  what if i damage the hotel room
  if i injure someone else
  Is my pet covered?
  dog sitter or kennel fees
  my cat gets sick before the trip
  Does it cover quarantine costs?
  cosmetic surgery abroad
  routine checkup or vaccines
  Does it cover riding a scooter or motorbike?
  my house is burgled while i'm away
  Is identity theft covered?
  credit card fraud or scams on the trip
  is there a 24 hour assistance hotline
  do you have translators or a concierge
  Is this primary or secondary coverage?
  is there a network of hospitals
  Can I transfer the policy to another trip?
  do you have an annual multi trip plan
  what if the concert we're going for is cancelled
  the hotel is awful or overbooked
  it rains all week
  price of my flight drops
  Does it cover kidnapping?
  legal fees abroad
  the cruise skips a port
  Does it cover working or volunteering abroad?
  lost my house keys
  do kids get covered free
  will a claim raise my price next time
  Can the insurer cancel my policy?
  Is travel insurance required for Europe?
  Is travel insurance tax deductible?
  do you cover roaming charges
  seat upgrade or baggage fees
  therapy or counseling after the trip
  follow-up treatment once I'm back home
  are shots or vaccines before the trip paid for
  malaria pills before we go
  will it meet visa requirements
  do you give identity theft assistance
  elective treatment abroad
  is it secondary to my health plan
  the tour company goes bust
  do we get anything back if we don't see any whales
  refund if the weather's disappointing
  the excursion gets called off for wind, is it repaid
  museum or park is closed when we get there
  no snow at the ski resort
  hotel isn't as advertised
  do i get money back if i never claim
  can you refer me to a lawyer
  Does Travel Insurance Cover Car Rental?
  Does Travel Insurance Cover Missed Flights?
  Does Travel Insurance Cover Airline Bankruptcy?
  Does Travel Insurance Cover Visa Rejection?
  Does Travel Insurance Cover Terrorist Attacks?
  Does Travel Insurance Cover Baggage Delay?
  luggage shows up a day after me, do you pay for toiletries
  long security line made me miss the flight
  tour operator folds
  i booked with miles, do i get them back
  does my family get a payout if i die
  i break something expensive in a shop
  boarding my dog extra nights
  moped rental crash damage
  do you help find a doctor or lawyer
  someone skims my card
  can i add the ski pass or event tickets if the event is called off
  is my apartment covered while i'm gone
  vacation rental turns out to be a scam
  getting dental implants or a hair transplant over there
  does it pay before my regular health insurance
  can i give the policy to a friend
  lost wages if i get back late
  border closes because of a pandemic
  Does Travel Insurance Cover Lost Tickets?
  Does Travel Insurance Cover Flight Change Fees?
  Does Travel Insurance Cover Schedule Changes?
  Does Travel Insurance Cover Name Mistakes On Tickets?
  Does Travel Insurance Cover Denied Boarding?
  Does Travel Insurance Cover Rental Car Excess?
  Does Travel Insurance Cover Pets?
  Does Travel Insurance Cover Award Tickets?
  Does Travel Insurance Cover Timeshares?
  Does Travel Insurance Cover Legal Expenses?
  Can I Use Two Travel Insurance Policies?
  do you pay the hospital directly or do i pay first
  damage to a campervan we rent
  can the policy move to next year if we reschedule
  scratch the hire car
  i break a vase in the hotel and they charge me
  points and miles reimbursed?
  award ticket fees
  life insurance payout if the plane goes down
  permanent disability benefit
  pet gets sick at home so we cancel
  boss revokes my vacation
  military orders come through
  exam gets rescheduled
  turned away at the border
  airline goes bust
  TSA line made me miss my flight
  cruise skips a port
  rain all week
  concert is postponed
  bed bugs at the hotel
  atm skimmer drains my account
  kidnap and ransom
  political evacuation
  dental implants in mexico
  cosmetic surgery trip
  do you pay the hospital directly
  is telemedicine included
  airport parking overstay
  roaming charges
  lounge access when delayed
  can i change the dates on the policy
  can i add my nephew later
  does it renew
  i need a visa letter
  crash a rented scooter
  childcare at home if we're late
  exchange rate losses
  overcharged by a taxi
  relative flies out to my bedside
  bag is delayed twelve hours, essentials?
  is it primary coverage
  bail if i'm arrested
  lost my house keys abroad
  vaccinations before departure
  i overslept and the plane left
  traffic jam made me late for check in
  Can The Insurer Drop Me?
  Does Travel Insurance Cover Civil Unrest Evacuation?
  Does Travel Insurance Cover An Expired Passport?
  Does Travel Insurance Cover Car Hire Excess?
  lifts closed for lack of snow
  Does Travel Insurance Cover Loss Of Earnings?
  the hotel cancelled on us
  Does Travel Insurance Cover Name Errors On Tickets?
  would i have a claim if I miss my plane
  Is there a refund if I miss my plane?
  Would the claim be denied if I miss my plane?
  Will I be reimbursed if I miss my plane?
  Could I put in a claim if I damage a rental car?
  Am I covered if I damage a rental car?
  so you won't pay if I damage a rental car?
  Do I get anything back if I damage a rental car?
