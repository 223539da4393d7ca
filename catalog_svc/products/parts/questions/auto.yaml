# Sample questions, written and labelled by a model.

clauses:
  liability:
    sample_questions: |
      What does liability car insurance cover?
      How does liability coverage work?
      how much liability do i get
      What happens if the damages are more than my limits?
      what if the other side's bills go over my coverage
      Is there a cap on what you pay the other party?
      how much property damage coverage is included
      What's the property damage limit with 100/300?
      with 25/50 how much goes toward the other car
      What is the most you'd pay if I put three people in the hospital?
      Does liability only cover anything on my own car?
      What does basic auto insurance pay for?
      Is the limit per person or per accident?
      if i cause a pileup and it costs a million who pays the rest
      What does bodily injury liability pay for?
      What is covered under property damage liability?
      what does minimum coverage get me in a wreck
      Does third party insurance come with this?
      Will 50/100 be enough to pay for a Tesla if I hit one?
      am i on the hook for anything above the policy limit
      What does liability insurance cover if you are at fault?
      Does the policy have separate limits for injuries and property?
      I only want liability. What would that pay for in an accident?
      What Is Liability Car Insurance?
      How Much Does Liability Insurance Cover?
      What Does Auto Liability Coverage Protect?
      Does Liability Insurance Cover My Car If I Hit Someone?
      What happens when the accident costs more than my insurance covers?
      If I pick the lowest limits and hit a Porsche, how much of it gets paid?
      is there a ceiling on what the injured person gets
      what's the max for damage to the other person's stuff
      What Does Liability Only Insurance Cover?
      three people hurt in the other car, is the limit shared between them
      Does the 100 in 100/300 also apply to their car?
      they say their claim exceeds my policy limits, what now
      배상 한도 넘으면 어떻게 돼요
      대물 한도는 얼마예요
      What Is Covered By Liability Auto Insurance?
      What Does Basic Car Insurance Cover?
      What Does State Minimum Car Insurance Cover?
      How Much Will My Insurance Pay The Other Driver?
      What Does Bodily Injury Cover In Auto Insurance?
      What If My Liability Limits Aren't Enough?
      What Does Third Party Car Insurance Cover?
      Who Does Liability Insurance Protect?
      Say I cause a chain reaction and the injuries add up to more than I carry. How much do you pay?
      how much do you pay for the other car with 50/100
      what's the property damage number on the 25/50 option
      Does Liability Insurance Pay For My Own Repairs?
      is my own car covered if i only get liability
      what do the BI and PD numbers pay for
      is PD part of it
      how much BI do i get
      split limits or combined single limit?
      what's the most you'd pay per person and per accident
      what happens when the damage i cause is more than my limits
      am i on the hook for whatever is above the limit
      is liability only for other people
      what does the basic plan do when i cause a wreck
      state minimum only, what gets paid
      Who Is Protected By Bodily Injury Liability?
      What Does Liability Car Insurance Pay For?
      How Does Property Damage Coverage Work?
      What Happens If Damages Exceed My Policy Limits?
      whats PLPD cover
      if i total a ninety thousand dollar porsche is my limit enough
      three people hurt in the other car, is the limit shared
      liabilty, whats that pay
      is third party damage included
      does the property limit match the per person one
      If I Only Have Liability What Is Covered?
      What Does 100/300 Liability Pay?
      What Does Basic Car Insurance Cover In An Accident?
      What Is The Maximum Liability Insurance Will Pay?
      Who Pays When Damages Are Higher Than The Limit?
      What Does Bodily Injury Mean On Auto Insurance?
      Does Liability Insurance Cover The Other Driver?
      could i lose my savings if the injuries cost more than my limits
    covers:
      others:
        sample_questions: |
          If I hit someone, do you pay for their car?
          Does car insurance cover the other driver if I'm at fault?
          Does auto insurance cover damage to other people's property?
          Does my insurance pay the other person's medical bills?
          i rear ended a lady at a light, is her bumper covered
          What if I injure a pedestrian?
          Does car insurance cover hitting a cyclist?
          backed into my neighbors mailbox, do you pay for it
          what if i knock over somebody's fence
          I dinged a parked Lexus with my door. Who pays for the Lexus?
          If I cause a crash and the people in the other car get hurt, are their hospital bills paid?
          will you cover the guy i hit
          the city wants to bill me for a light pole i took out
          What if I drive through a shop window, is the building covered?
          if i wreck another person's vehicle what do you pay them
          Does auto insurance pay if I kill someone in an accident?
          who pays for the other party's repairs when its my fault
          Does car insurance cover damage I do to a house?
          what if i run over a kid on a scooter
          I clipped a motorcyclist changing lanes and he broke his collarbone. Would you pay for that?
          is damage to the other vehicle included
          Are other people's injuries covered if I cause the accident?
          scraped the car next to me in the parking garage and left a note, will you fix theirs
          What if I tear up someone's lawn and sprinklers with my truck?
          my son is a listed driver and he plowed into a neighbor's boat, is the boat paid for
          Do you pay the victim?
          If I'm to blame, does the other family get compensated?
          what if i hit a person in a crosswalk
          Would the state's guardrail be paid for if they send me the bill?
          I rolled into the back of a brand new BMW and the owner wants 9 grand
          Does my policy cover someone else's car if I damage it?
          what if i total the other guy's truck
          does it cover the other driver's whiplash
          I pulled out without looking and T-boned a minivan with a family inside. They all went to the ER. Does the policy take care of them?
          Does auto insurance cover property damage?
          Does car insurance cover bodily injury to others?
          if i back into the drive-thru sign does the restaurant get paid
          My wife hit the gas instead of the brake and went into our landlord's carport. He's demanding we rebuild it. Is that on us or the insurance?
          do you pay for damage I cause
          What if my car rolls down the hill into a neighbor's porch?
          I opened my door into a bike rider and he needed stitches
          if i cause an accident does it pay for the other people
          Last year a coworker ran a stop sign and hurt a jogger, and the jogger's surgery was eighty thousand dollars. If that were me, would you pay the jogger?
          Will insurance pay the other driver's lost wages if I caused it?
          hit a gas pump pulling out, the station wants money
          Who covers the car I crashed into?
          I smashed the gate at my apartment complex and management is charging me for it
          Does it protect me if I hurt somebody with my car?
          other cars damage covered?
          what about the other person
          if i sideswipe a row of parked cars are the owners paid
          My mother is 80 and on the policy. If she confuses the pedals and drives into a pharmacy, is the store's damage covered?
          Are the passengers in the car I hit covered?
          Does Car Insurance Cover The Other Car In An Accident?
          Will My Insurance Pay If I Hit A Parked Car?
          Does Auto Insurance Cover Pedestrian Accidents?
          Does My Car Insurance Cover Damage To Someone's Fence?
          Who Pays For The Other Driver's Injuries If I Caused The Crash?
          I tapped a guy's bumper in traffic and now he says his back hurts. Are his doctor visits covered?
          reversed out of my driveway into the car across the street. does their door get fixed
          if my kid causes a wreck are the other people taken care of
          what happens if i flatten a stop sign or a fire hydrant and the town charges me
          Took out a farmer's gate and twenty feet of fencing. He wants it replaced.
          I was at fault and the other woman's SUV is a write-off. Do you pay her?
          So say I'm looking at my GPS and bump a delivery guy on an e-bike. His bike is ruined and he's out of work with a broken wrist. Does he get paid by you or do I have to?
          do you pay for harm to third parties
          if i crash into somebody's house do you repair the house
          I scratched a stranger's car while parking, is their paint job covered
          My teen backed into a teacher's car at school. Will the teacher's repair be covered?
          what if i hurt someone
          Would you cover the repairs on the vehicle I rear-ended?
          I knocked down the neighbor's retaining wall with my truck
          say i run a light and injure a family, who pays their hospital
          if i hit someone's dog or horse do you pay the owner
          does this pay for the damage i do to other cars
          제가 사고 내면 상대방 차 수리비 나오나요
          사람을 치면 치료비 보상돼요?
          대인 대물 다 되는 거죠
          주차된 남의 차 긁으면요
          남의 집 담장을 들이받으면 물어주나요
          Does My Auto Insurance Cover The Other Person's Car?
          Does Car Insurance Cover Hitting A Person?
          Does Car Insurance Cover Hitting A Bicycle?
          Does Auto Insurance Cover Damage To A Building?
          Will Car Insurance Cover Damage To Another Car In A Parking Lot?
          Whose Insurance Pays When I Cause An Accident?
          Does Car Insurance Cover Door Dings I Cause?
          Does Liability Cover The Other Driver's Medical Bills?
          Last winter I slid through an intersection and pushed a sedan into a pole. The driver needed months of physical therapy and my old insurer fought every bill. If I injured somebody like that again, would you cover their treatment?
          We have a long steep driveway and the neighbor parks right at the bottom of it. Sooner or later one of us is going to hit his truck. Would his truck be paid for?
          My son is 17 and just got listed. I keep picturing him hitting a jogger or a kid on a bike. What would the policy do for the person he hurt?
          i wiped out a restaurant's patio furniture and railing
          I towed a light post down with my bumper at the mall and now the mall's lawyers want money for the post
          i dinged a parked car pulling out, is his repair covered
          if i total someone else's car do you pay what it's worth
          I wrote off a stranger's Audi. How much does she get?
          what if i destroy another driver's brand new truck
          the other guy's car is totaled and it's my fault
          I put the car through a neighbor's garage door. Is their door paid for?
          crashed through a bakery's plate glass window, who pays the bakery
          I hit a fire hydrant and the water department sent a bill
          I hit a delivery driver on his moped, are his injuries paid
          scratched somebody's paint with my mirror, do you pay them
          i dented a coworker's car in the office lot, will her repair be covered
          what if i break the other car's windshield and headlights
          my car slid on ice into someone's porch, is the porch covered
          I hit a rental car that a tourist was driving, do you pay for it
          knocked over a farmer's fence and he wants it replaced
          a listed driver on my policy damages a store, is the store paid
          if i hit an uninsured driver and it's my fault do you pay him
          I swerved for a deer and hit another car. Are their repairs covered?
          their bumper, their tail light, their hospital visit: all on you?
          I sideswiped a van. Is his van taken care of?
          What if I damage public property like a bridge or traffic signal?
          my dad hit the wrong pedal and ended up inside a barber shop, they want 30k for the wall
          Do you pay if I cause injuries to another motorist?
          what if i hit somebody
          a jogger runs out and i can't brake in time. who pays his surgery
          woman in the crosswalk ends up with a broken leg because of me
          i doored a bike messenger
          turned left in front of a motorcycle and the rider is in the ICU
          backed over the neighbor kid's bicycle
          took out a stop sign and the county sent an invoice
          the state wants money for the guardrail i bent
          knocked down a streetlight, who pays the town
          drove through a shop window, does the owner get paid
          hit the gas instead of the brake and went into a 7-eleven
          clipped a gas pump and the station is billing me
          ran a red and hit a minivan with a family inside, are they compensated
          i caused a three car pileup, who pays everybody else
          my door swung into the bmw next to me, owner wants it repainted
          she says her neck hurts after i tapped her, do you handle that
          the man i hit is claiming lost wages from me
          will you pay for the other driver's rental if i caused it
          what does the person i injure receive
          if someone dies in a crash i caused does their family get paid
          merged into a semi and the trucking company wants repairs
          tore up a guy's lawn and sprinklers
          flattened my landlord's carport post
          i'm to blame, do you make the other side whole
          do their doctor bills land on me
          mowed down a row of mailboxes and the HOA wants them replaced
          wife is on the policy and she rear ended a taxi, is the taxi paid for
          i ran over somebody's dog and they want the vet bill
          was looking at my phone and bumped the suv ahead. owner got a 3k estimate
          What Covers The Other Driver When I Am At Fault?
          Will My Insurance Pay For A Parked Car I Hit?
          Does Auto Insurance Pay For Damage I Do To A House?
          Who Pays The Other Party's Medical Bills?
          Does Car Insurance Cover Injuries To Pedestrians?
          Does Car Insurance Cover Damage To Other People's Property?
          are the passengers in the car i hit paid
          do you pay the people i hurt
          broke a fire hydrant and the water company is charging me
          forgot the parking brake and it rolled into another truck. is his truck handled
          I was pulling out of a spot at the mall and didn't see the car behind me. Mine is fine but hers has a big dent and she's asking for my insurance. Would you pay for hers?
          if i screw up and somebody gets hurt what do you do for them
          their insurer is demanding 12k from me for the wreck i caused
          crushed the drive thru menu board, restaurant wants payment
          I sideswiped a row of parked cars. Do the owners get paid?
          the lady i backed into wants her tail light replaced
          Will My Insurance Pay If I Am At Fault And Someone Is Injured?
          Does Auto Insurance Cover Hitting A Cyclist?
          Does Car Insurance Pay For Damage To Public Property?
          Will Insurance Pay For The Other Person's Car If It Is My Fault?
          Does Car Insurance Cover Damage To A Neighbor's Fence?
          Does My Policy Pay If I Kill Someone In An Accident?
          Who Pays If I Hit A Building?
          I was reversing out of my space and caught the corner of a Mercedes. Left my number and the owner just texted a quote for $2,400. Is that something you'd pay him directly?
          My daughter, who is on our policy, slid through a stop and hit an older gentleman's sedan. He went to hospital with chest pain. Are his costs taken care of?
          Yesterday I misjudged the driveway and took down about twenty feet of the neighbors' retaining wall. They have been nice about it but want it rebuilt. Does auto insurance handle their wall?
          So I bumped a guy at like 5 mph, no visible damage, and now two weeks later he says he has back problems and wants 15k. What would you do about his claim?
          i cracked the other guy's windshield when i hit him, is his glass paid
          i wrecked somebody's brand new truck, do they get its value
          hit a tourist's rented car, does the rental company get paid for it
          dinged a colleague's car in the office lot, will theirs be repaired
          the driver i hit missed a month of work and wants it repaid
          i knocked a biker off his harley
          scraped their paint with my mirror, do they get it redone
          i caused it and the other driver had no insurance, does he still get paid
          crashed into a restaurant's front window, is the restaurant compensated
          their car caught fire after i hit it, who pays them
          would i have a claim if I injure another driver
          How much would I get if I injure another driver?
          Is there an exclusion if I injure another driver?
          so you won't pay if I injure another driver?
          Can I make a claim if I hit a person on foot?
          Is it on me if I hit a person on foot?
          Would the claim be denied if I hit a person on foot?
          What happens when I hit a person on foot?
          Can I claim on the insurance if I damage someone's vehicle?
          Do I get anything back if I damage someone's vehicle?
          One question before I sign up: what if I damage someone's vehicle?
          Am I liable for the bill if I damage someone's vehicle?
          Could I put in a claim if I hurt somebody?
          Does it pay out when I hurt somebody?
          My last insurer was useless. Would you help if I hurt somebody?
          Will insurance pay if I hurt somebody?
      defense:
        sample_questions: |
          What if I get sued after an accident?
          Do you provide a lawyer?
          Does car insurance cover legal fees?
          Will my auto insurance defend me in court?
          the other driver hired an attorney and is coming after me
          are court costs covered
          Does auto insurance cover lawsuits?
          if someone takes me to court over a crash do i need my own attorney
          Who pays for my legal defense?
          I got served papers six months after a fender bender. Would you handle that?
          they're threatening to sue me for neck pain
          Is legal representation included?
          My uncle got sued by one of those billboard injury lawyers after a tiny bump and it dragged on for years. Would you pay to fight it?
          do you cover attorney costs if the person i hit files suit
          Can I Be Sued After A Car Accident If I Have Insurance?
          Does Car Insurance Pay For An Attorney?
          got a letter from the other guy's law firm, would you deal with it
          if it goes to trial who pays
          will you represent me if they file a lawsuit
          do i have to hire my own lawyer when the person i hit sues
          소송당하면 변호사 비용 나와요?
          got served papers over a crash, do you handle it
          do i have to hire my own counsel
          they're suing for half a million, will you fight it
          who pays court costs
          one of those billboard injury firms sent me a demand letter
          if it goes to trial do you back me up
          am i protected from being sued after a wreck
          Does Car Insurance Cover Lawsuits?
          Does Auto Insurance Pay Attorney Fees If I Am Sued?
          Will My Insurer Defend Me In Court?
          other driver is threatening legal action
          could they go after my house and savings
          do you negotiate the settlement when the victim sues
          plaintiff's lawyer keeps calling me
          is litigation covered
          What Happens If Someone Sues Me After An Accident?
          Does Liability Coverage Include Legal Defense?
          Got a letter today from a law office about a crash from last year saying they intend to file suit against me personally. I'm freaking out. Would the insurer provide a lawyer?
          Can I file a claim if someone sues me?
          before i buy, is it covered if someone sues me
          Hello, I'd like to know if I'm insured when someone sues me. Thank you
          Who pays if someone sues me?
  collision:
    sample_questions: |
      What does collision insurance cover?
      What happens if my car is totaled?
      how much do i get if its a total loss
      Do you pay what I paid for the car or what it's worth now?
      Is it actual cash value or replacement cost?
      Will insurance buy me a new car if mine is written off?
      How does collision coverage work?
      do you pay blue book
      How much will car insurance pay for a totaled car?
      if it cant be repaired after a crash what do i get
      What does full coverage pay for after an accident?
      My car is 12 years old and worth maybe 3k. If I wreck it what's the check going to be?
      I bought it for 40 thousand last year and it has already dropped to 29. If it's destroyed in a crash which number do I get?
      Does the payout take depreciation into account?
      is collision included
      How is my car valued when it's wrecked beyond repair?
      would i get market value
      What is the most you'd pay for my own car after a wreck?
      Does full coverage replace my car if I total it?
      totaled it, now what do you pay
      do i get the sticker price back if it's smashed beyond fixing
      What Does Collision Coverage Pay For?
      What Happens When Your Car Is Totaled?
      How Do Insurance Companies Determine The Value Of A Totaled Car?
      Will Car Insurance Replace My Car?
      if i write it off do i get enough to buy the same car again
      repairs would cost more than the car's worth, then what
      It's a 2015 with high miles. What would you actually hand me if it got destroyed in a wreck?
      do you go by kbb or purchase price for a total loss
      what's the payout if the car's a goner after an accident
      Is It Replacement Value Or Market Value?
      brand new car, if i total it next week do i get the full price
      전손되면 얼마 받아요
      폐차하게 되면 시세로 주나요
      What Does Full Coverage Auto Insurance Cover?
      What Is Included In Full Coverage?
      How Much Does Insurance Pay When A Car Is Totaled?
      Does Car Insurance Pay Retail Or Trade-In Value?
      Does Full Coverage Pay For A Totaled Car?
      When my last car was totaled the check was thousands less than I'd paid and I was furious. How would you work out what I get?
      what's collision good for
      explain colision coverage to me
      is collison part of full coverage
      what do i get out of having collision
      how do you value the car when it's a goner
      do you go by KBB or NADA
      actual cash value or replacement cost?
      is depreciation taken off a total loss
      bought it for 30k last year, is that what i'd get if it's destroyed
      repairs cost more than the car is worth, then what
      do i get a check or a new car if it's wrecked beyond fixing
      frame is bent and the shop says it's done for, what's the payout
      What Does Collision Insurance Pay For?
      How Much Will Insurance Pay For My Totaled Car?
      How Is Actual Cash Value Calculated?
      Does Insurance Pay What I Paid For The Car?
      When Does Collision Coverage Apply?
      fair market value on a write-off?
      airbags went off and they say it's a total, how much money do i see
      stated value or ACV
      Will Insurance Replace My Car After A Total Loss?
      How Do Insurers Decide What A Totaled Car Is Worth?
      Do I Get Full Value If My Car Is Written Off?
      What Is Covered By Collision Insurance?
      Does Collision Pay Regardless Of Fault?
      What Do You Get If Your Car Is A Total Loss?
      Does Insurance Pay Blue Book Value?
      My sister's car was totaled and she got way less than she paid two years earlier. How would you work out what mine is worth if that happened?
      can i claim when I total my car
      what if I total my car
      is it excluded when I total my car
      Can I use this insurance when I total my car?
      Can I make a claim if my car is written off?
      Is there a refund if my car is written off?
      Am I covered if my car is written off?
      Does the policy still apply if my car is written off?
    covers:
      crash:
        sample_questions: |
          Is my own car covered if I crash?
          Does car insurance cover my car if the accident is my fault?
          Will you fix my car if I caused the wreck?
          Does auto insurance cover single car accidents?
          what if i hit a pole
          slid off an icy road into a ditch
          Does car insurance cover pothole damage?
          i backed into a concrete pillar and crushed my tailgate
          Does insurance cover hitting a curb?
          What if I run into a tree?
          Am I covered if I roll my truck?
          hydroplaned into the median, is my car fixed
          Does auto insurance cover accidents in a parking lot?
          If someone rear-ends me, do you repair my car?
          does it matter whose fault it was for my repairs
          What if it's 50/50 fault, is my car still repaired?
          I scraped the whole side of my car on my garage wall
          Does car insurance cover collision damage?
          fell asleep and went off the highway, no other cars
          Is a fender bender covered?
          Does full coverage cover at-fault accidents?
          I hit a ladder lying on the freeway and it tore up the underside
          what if i get in an accident
          Does car insurance pay for body work after a crash?
          spun out in the snow and bent the frame
          Will my insurance cover me if I hit a guardrail?
          bottomed out on a speed bump and cracked the oil pan
          I misjudged a turn and ended up in a field. Bent rim, broken axle. Covered?
          if i wreck do you fix mine
          my bumper is hanging off after i bumped a post
          Does auto insurance cover my vehicle in a crash?
          a runaway shopping cart dented my door
          I got T-boned at an intersection. Who repairs my car?
          if the other driver's insurer drags its feet will you fix my car
          Does car insurance cover accidents on ice or snow?
          I swerved to miss something and hit a wall
          Does insurance cover damage to my car if I hit my own garage door?
          drove into an embankment in the fog
          What if I reverse into a boulder at a campsite?
          I'm a pretty bad parker and I've hit the column in my building twice. If I do it again and mess up my fender, would you pay for my fender?
          Is damage to my own vehicle covered when I'm to blame?
          lost control on gravel and flipped
          crashes covered?
          Does car insurance cover accidents on private property?
          my daughter is on the policy and she put it in a ditch, is the car repaired
          It was raining, I braked too late and crumpled my hood on the truck ahead. His truck is fine. What about my hood?
          Does it cover a crash that was not my fault?
          ran over a parking block and ripped the front end off
          I hit road debris and wrecked my radiator
          Will you repair my car after a head on collision?
          Does Car Insurance Cover Damage To Your Own Car?
          Does Auto Insurance Cover You If You Are At Fault?
          Does Insurance Cover Backing Into A Pole?
          Will Insurance Cover My Car If I Hit A Tree?
          Does Car Insurance Cover Sliding On Ice?
          Does Car Insurance Cover A Bent Rim From A Pothole?
          Does Full Coverage Cover My Car If I Wreck It?
          clipped a concrete barrier in a work zone and shredded my door
          I overcorrected and went into a ravine. Nobody else involved. Do you pay for the car?
          if i rear end somebody does my own front end get repaired
          someone ran a stop sign and hit me, do i go through you to get it fixed
          nobody agrees who caused it, is my car covered anyway
          scraped the roof on a low parking garage beam
          My wife backed our SUV into the basketball hoop and caved in the liftgate. Can that be claimed?
          dumb mistake, i drove into a snowbank and cracked the bumper
          tire tread flew off a semi and i ran over it, bumper's wrecked
          will my repairs be paid even if i'm the one who screwed up
          I'm a new driver and honestly I expect to bump into something in the first year. If it's only my car that's dented, is that covered?
          Are dents from an accident covered?
          went off the shoulder and rolled it
          what if i have a wreck
          smacked a curb hard and now the wheel is crooked
          제 과실로 사고 나도 제 차 고쳐주나요
          혼자 기둥 박으면 보상돼요?
          빙판에 미끄러져서 가드레일 받으면요
          접촉사고 나면 내 차 수리비는요
          Does Car Insurance Cover Self Inflicted Accidents?
          Does Auto Insurance Cover Damage From Road Hazards?
          Does Collision Cover Hitting A Wall?
          Does Car Insurance Cover Bumper Damage?
          Will Insurance Fix My Car If I Am At Fault?
          Does Car Insurance Cover Scratches From Hitting Something?
          Does Collision Insurance Cover Me No Matter Who Is At Fault?
          Does Car Insurance Cover A Rollover?
          i only have liability, if i crash is my own car repaired
          with liability only would you pay for my car after i hit a tree
          I commute over a mountain pass and it ices up from November on. A coworker spun into the rock face last year, all by himself, and wrecked the whole left side. Would you repair mine in that situation?
          The ramp in our office garage is absurdly tight and the walls are covered in everybody's paint. If I grind my door along it, can I claim?
          i hit a tree
          we both reversed into each other and can't agree on fault, is my car repaired regardless
          someone blew a red light and hit me, will you fix my car
          another driver backed into me, can i claim my repair here
          i hit a parked car and smashed my own headlight, is mine repaired
          i swerved to avoid a deer and hit a tree
          slid into my neighbor's wall, is my hood covered
          jumped the median and broke the control arm
          ended up nose down in a drainage ditch
          hit a huge pothole and blew the strut
          I clipped a mailbox and tore off my mirror, do you fix my mirror
          wrecked in a rainstorm, my fault, is the car covered
          crashed on a snowy road during a blizzard
          do you pay for my car as well as theirs
          fell asleep and went off the road, is my car fixed
          lost it on a curve and ended up in a cornfield
          fishtailed in the snow and hit the median
          flipped my jeep on the on-ramp
          ripped off the oil pan on a speed bump
          a ladder was lying on the interstate and i drove over it
          bottomed out and tore up the undercarriage
          crater in the road cracked my wheel and wrecked the suspension
          reversed into a dumpster
          took my mirror off on the garage frame
          scraped the rocker panel on a bollard
          drove under a low clearance bar and peeled the roof
          i ran the light, do you still repair my side
          both of us were partly to blame, is my vehicle repaired
          nobody else involved, just me and a telephone pole
          does fault matter for getting my own car repaired
          got rear ended and their insurer is stalling, can you fix mine
          two cars wrecked and it's on me. is mine paid for as well
          chain reaction on the freeway crushed my front and back
          head on crash, does my car get repaired
          someone backed into me at the store and stayed, can i use my own coverage
          i hit my wife's car in our driveway with mine, is mine fixed
          bodywork after a fender bender?
          spun on wet leaves into a stone wall
          brakes locked and i slid into a culvert
          curbed my rims badly parallel parking
          runaway shopping cart dented the door
          my teen is listed and put it in a ditch
          is my own ride protected in a smash up
          Does Insurance Cover A Single Car Accident?
          Will Insurance Fix My Car If I Caused The Accident?
          Does Auto Insurance Cover Sliding On Ice?
          Does Car Insurance Cover Parking Lot Accidents?
          Does Car Insurance Cover Road Debris?
          I'm honestly not the best at parking and I've scraped my last car on the pillars at work twice. If I do it again with this one, and it's entirely me, do you pay for the panel?
          It was pouring and the car just floated across two lanes into the barrier. No one was hurt but the front end is gone. Is that something you'd repair?
          misjudged the turn and creased the fender on a gate post
          i wreck it myself, what then
          got t-boned at an intersection, who fixes my car
          Will My Insurance Cover My Car If I Back Into A Pole?
          Does Auto Insurance Cover Self Caused Accidents?
          Am I Covered If I Hit A Guardrail?
          Does Insurance Cover Accidents In Snow?
          Does Car Insurance Cover Damage From Running Over Something?
          Does Car Insurance Cover Dents From An Accident?
          Does Insurance Cover Rim Damage From A Curb?
          Will Insurance Repair My Car After A Rear End Collision?
          Does Car Insurance Cover Driver Error?
          Is My Car Covered If I Drive Into A Ditch?
          Who Pays For My Car If I Am At Fault?
          Coming home last night I hit a patch of ice, did a full 360 and ended up against a concrete divider. I'm fine, no one else involved, but the axle looks bent. Can I claim for my car?
          I opened the garage only halfway and drove right into the door. Embarrassing. Forget the door, is the damage to my roof and hood covered?
          There was a piece of metal in my lane and I couldn't avoid it. It ripped the underside open and now it's leaking fluid. Would that be paid?
          The police report says I failed to yield so it's on me. My front end is destroyed. I have full coverage. Does my own vehicle get repaired?
          crashed in a whiteout
          brakes failed and i hit a wall, is the crash damage paid
          tire blew and i spun into the barrier
          scraped the underside on a steep driveway
          engine got damaged in the crash, is it repaired
          hit a column and creased my own door, would you pay for mine
          dodged a dog and hit a pole
          Can I claim on the insurance if I crash my car?
          Am I protected when I crash my car?
          Do I need to add anything in case I crash my car?
          Will I be reimbursed if I crash my car?
          would i have a claim if I run into a pole
          before i buy, is it covered if I run into a pole
          Who pays if I run into a pole?
          Will insurance pay if I run into a pole?
          Could I put in a claim if a pothole damages my car?
          One question before I sign up: what if a pothole damages my car?
          Do I get anything back if a pothole damages my car?
          Is there a refund if a pothole damages my car?
          can i claim when I slide off the road
          How much would I get if I slide off the road?
          What happens when I slide off the road?
          is it excluded when I slide off the road
          Can I Claim Pothole Damage On My Insurance?
          Can I Claim For My Own Car After An Accident?
          Can I File A Claim For Hitting A Curb?
          could i file a claim for a bumper i dented myself
  comprehensive:
    sample_questions: |
      What does comprehensive car insurance cover?
      What is covered under comp?
      Is comprehensive included?
      Does car insurance cover natural disasters?
      Does auto insurance cover acts of God?
      What if a tree falls on my car?
      Does car insurance cover a falling branch?
      Is weather damage covered?
      what about stuff that isn't a crash
      Does auto insurance cover storm damage?
      Does car insurance cover wind damage?
      Is tornado damage covered?
      Am I covered for things that happen while it's parked?
      does car insurance cover lightning strikes
      What does other than collision pay for?
      a limb came down on the roof in a windstorm
      Does comprehensive have a maximum payout?
      What non-accident damage is covered?
      What Is Comprehensive Auto Insurance?
      Does Car Insurance Cover Tree Damage?
      Does Auto Insurance Cover Falling Objects?
      Does Comprehensive Cover Weather?
      Does Car Insurance Cover Damage From A Storm?
      big oak fell across the hood during the night
      what all falls under comprehensive
      Is Mother Nature covered?
      high winds blew a trampoline into my car
      ice slid off the roof onto my car
      What Does Comprehensive Coverage Include?
      Does Car Insurance Cover Tornadoes?
      Does Car Insurance Cover Snow Or Ice Falling On It?
      Does Comprehensive Insurance Cover A Tree Falling?
      Does Auto Insurance Cover Natural Disaster Damage?
      what falls under comp
      what's comprehensive good for
      comprehesive includes what
      what about damage that isn't from a crash
      is it protected while it's just sitting parked
      acts of god?
      What Is Other Than Collision Coverage?
      What Perils Does Comprehensive Include?
      Does Auto Insurance Cover Weather Damage?
      Does Car Insurance Cover Falling Objects?
      branch dropped on the windshield and hood
      is mother nature stuff included
      neighbor's pine toppled onto my truck
      twister threw debris all over it
      up to how much does comp pay
      What Does Comprehensive Auto Insurance Pay For?
      Does Car Insurance Cover Acts Of God?
      Does Auto Insurance Cover Non Collision Damage?
      What Kind Of Damage Is Comprehensive?
      Is My Parked Car Covered For Storms?
    covers:
      theft:
        sample_questions: |
          Does car insurance cover theft?
          What if my car gets stolen?
          Does auto insurance cover a stolen car?
          is carjacking covered
          someone cut off my catalytic converter
          Will insurance pay if my car is stolen and never found?
          what if thieves take my wheels
          Does car insurance cover stolen tires and rims?
          If it's stolen and recovered with damage do you pay?
          Is my car covered if it's stolen with the keys in it?
          came outside and the car was gone
          How much do I get if my truck is stolen?
          Hyundais keep getting taken on my street. Am I covered if mine goes?
          joyriders took it and dumped it wrecked
          Does full coverage cover auto theft?
          somebody hotwired it and tore up the steering column
          what if it gets jacked
          they stole my airbags and the tailgate
          I left it running to warm up and somebody drove off in it
          Does liability cover a stolen vehicle?
          I park on the street in Oakland and three neighbors have had their cars disappear this year. If that happens to me, do I get paid?
          Is grand theft auto covered?
          found it on bricks with all four tires missing
          Does insurance pay for attempted theft damage to the ignition?
          parts stripped off my car overnight
          car theft?
          stolen from my driveway and never recovered
          what if it's stolen from my garage
          Does Liability Insurance Cover Theft?
          Will My Insurance Cover A Stolen Car?
          Does Car Insurance Cover Catalytic Converter Theft?
          What Happens If Your Car Is Stolen And Not Recovered?
          Does Comprehensive Cover Stolen Parts?
          if my truck walks away from the job site overnight am i paid
          they took the car right out of my driveway
          somebody sawed the cat off my prius
          held up at gunpoint and they drove away with my car
          Police found my stolen car stripped in a field. What would you do for me?
          am i protected if it gets ripped off
          My model is on the most-stolen list and I don't have a garage. Say it's gone one morning. What then?
          rims got taken while it was parked at the airport
          차 도난당하면 보상되나요
          누가 차를 훔쳐가면요
          Does Car Insurance Cover Theft Of The Vehicle?
          Is Car Theft Covered By Full Coverage?
          Does Insurance Cover A Stolen Car If You Left The Keys In It?
          What Insurance Covers A Stolen Car?
          Does Auto Insurance Cover Stolen Wheels?
          My coworker's Kia was taken from her apartment lot in under a minute and turned up two weeks later with the dash ripped out. I drive the same one. Would you pay for that?
          Everyone on my street has had the converter cut off their car this year and it's two grand to replace. Is that included?
          is theft covered
          theft
          is theft included
          am i covered for theft
          do you pay if it's stolen
          stolen car covered?
          car was up on blocks and the wheels were missing
          kids took it for a spin and abandoned it smashed
          is a stolen car paid at market value
          walked out of work and the spot was empty
          somebody boosted my car
          what if it gets jacked at a gas station
          they cloned my fob and drove it away
          left it running to warm up and someone hopped in and took it
          cops never found it, do i get paid
          recovered stripped in a chop shop
          cat got sawed off overnight
          thieves took the airbags and the steering wheel
          tailgate was stolen off my pickup
          my wheels were swiped
          kia boys got it
          car vanished from the airport lot
          keys were in it when it got taken
          attempted theft ruined the ignition
          auto theft is really bad here, am i protected
          someone makes off with my truck
          grand theft auto, covered?
          Does Full Coverage Pay For A Stolen Vehicle?
          What Happens If My Car Is Stolen And Not Recovered?
          Does Insurance Cover Carjacking?
          Does Car Insurance Cover Stolen Parts?
          how much would i get if it's stolen
          what if i come back and it's not there
          Does Insurance Pay If My Car Is Stolen With The Keys Inside?
          Am I Covered If My Car Is Stolen From My Driveway?
          Does Auto Insurance Cover Theft If The Car Was Unlocked?
          How Much Does Insurance Pay For A Stolen Car?
          Does Insurance Cover Damage To A Recovered Stolen Car?
          What Type Of Car Insurance Covers Theft?
          Went out this morning to go to work and there's just glass on the ground where my Elantra was. Police took a report but said not to get my hopes up. Would I be paid for the car?
          Started my Prius and it sounded like a jet. Mechanic says somebody crawled under and took the converter. Is that covered?
          the battery was stolen out from under the hood
          thief crashed my car after stealing it
          Can I file a claim if my car gets stolen?
          Will I be reimbursed if my car gets stolen?
          so you won't pay if my car gets stolen?
          Can I make a claim if the car is stolen from my garage?
          My last insurer was useless. Would you help if the car is stolen from my garage?
          Am I covered if the car is stolen from my garage?
          Am I liable for the bill if the car is stolen from my garage?
          would i have a claim if it's stolen from outside my house
          Does the policy still apply if it's stolen from outside my house?
          Is it on me if it's stolen from outside my house?
          Do I need to add anything in case it's stolen from outside my house?
          Can I Claim Theft Of My Car On My Insurance?
          Can You Make A Claim For A Stolen Catalytic Converter?
      vandalism:
        sample_questions: |
          Does car insurance cover vandalism?
          someone keyed my car
          Does auto insurance cover slashed tires?
          my ex took a bat to my car
          Is graffiti on my van covered?
          What if somebody spray paints it?
          teenagers threw eggs and ruined the paint
          Does car insurance cover riot damage?
          someone poured sugar in my gas tank
          Does insurance cover a car being keyed?
          a stranger kicked in my door panel and snapped the mirrors off
          Is malicious damage covered?
          protesters jumped on my hood
          what if someone messes up my car on purpose
          My neighbor and I are in a feud and I woke up to a long scratch down the side and a slit convertible top. Would that be paid for?
          vandals carved into the hood
          Does car insurance cover damage from a break-in?
          they pried the door and busted the lock
          somebody shot my car, bullet holes in the door
          got trashed by a mob after the game
          my ex cut all my tires
          Does Auto Insurance Cover Keying?
          Is Vandalism Covered Under Comprehensive?
          Will Insurance Pay If Someone Slashes My Tires?
          some jerk scratched a word into my door
          neighborhood kids smashed my tail lights for fun
          angry ex poured paint all over it
          people were rocking and denting cars during the protest
          somebody tagged the side of my truck
          someone intentionally damaged my car
          found all four tires cut and the antenna snapped
          Halloween pranksters covered it in eggs and shaving cream and the paint's ruined
          누가 일부러 차를 긁어놓으면요
          Does Car Insurance Cover Someone Scratching Your Car?
          Does Full Coverage Cover Vandalism?
          Does Insurance Cover Egg Damage To Paint?
          I teach high school and a student I failed took a key to both doors. If it happens again, is the repaint covered?
          somebody tagged the side of my van
          a neighbor dragged a key down the whole side
          teenagers jumped on the roof and caved it in
          poured paint thinner on my hood
          someone put sugar in the gas tank
          protesters smashed it up
          convertible top was knifed
          tires were stabbed overnight
          brick thrown at my car
          angry coworker bashed the headlights
          shot up with a bb gun
          someone trashed it for fun
          mirror kicked off by drunks
          malicious mischief included?
          Does Insurance Cover A Keyed Car?
          Does Auto Insurance Cover Riot Damage?
          Does Car Insurance Cover Graffiti?
          Is Vandalism Covered By Comprehensive?
          Does Car Insurance Cover Break In Damage?
          someone damaged it on purpose while it was parked
          door handle and lock wrecked by a break in
          road rager got out and punched a dent in my hood
          Does Car Insurance Cover Someone Scratching Your Car On Purpose?
          Will Insurance Cover Egg Damage?
          Does Auto Insurance Cover Bullet Holes?
          Does Insurance Cover Sugar In The Tank?
          I've been having a dispute with a neighbor over parking and this morning there's a deep gouge from headlight to tail light. Can't prove it was him. Would the repaint be paid?
          someone threw a rock at my door
          kids threw a cinder block off an overpass onto my hood
          Can I claim on the insurance if someone keys my car?
          Am I protected when someone keys my car?
          Hello, I'd like to know if I'm insured when someone keys my car. Thank you
          Does it pay out when someone keys my car?
          Can I file a claim if vandals scratch the paint?
          Would the claim be denied if vandals scratch the paint?
          Can I use this insurance when vandals scratch the paint?
          Is there an exclusion if vandals scratch the paint?
          Can I Claim Vandalism On My Auto Insurance?
          could i file a claim for slashed tires
      fire:
        sample_questions: |
          Does car insurance cover fire?
          What if my car catches fire?
          Is wildfire damage covered?
          Does auto insurance cover an engine fire?
          my garage burned down with the car inside
          what if the battery bursts into flames
          someone torched it
          Does car insurance cover arson?
          the car next to mine went up in flames and melted my side
          We live in the foothills and had to evacuate twice for brush fires. If the car burns up, is it covered?
          electrical short started a fire under the dash
          is it covered if it burns
          Does Auto Insurance Cover Fire Damage?
          Is A Car Fire Covered By Insurance?
          smoke started pouring from the hood and the whole thing burned
          if the forest fires reach us and it's destroyed
          house fire spreads to the car in the driveway
          EV caught fire while charging
          fireworks landed on it and set it alight
          차에 불이 나면 보상돼요?
          it burst into flames on the highway
          garage burned down with the car inside
          brush fire melted the side
          ev battery ignites while charging
          wiring shorted and it went up in smoke
          the car beside mine burned and scorched it
          fireworks set it alight
          we live in a forest fire zone
          engine bay blaze
          Does Insurance Cover An Engine Fire?
          Does Auto Insurance Cover Wildfire Damage?
          what if it burns to the ground
          Does Comprehensive Cover Fire Damage?
          What If My Car Catches Fire While Parked?
          Does Car Insurance Cover An Electrical Fire?
          Is My Car Covered In A House Fire?
          engine caught fire on the way home
          battery pack went up in flames
          Smoke started pouring out of the hood at a light and within five minutes the whole thing was burning. Fire department says it's a loss. Covered?
          can i claim when the car burns
          My last insurer was useless. Would you help if the car burns?
          How much would I get if the car burns?
          before i buy, is it covered if the car burns
          Can I Claim For Fire Damage?
      weather:
        sample_questions: |
          Does car insurance cover hail damage?
          Does auto insurance cover flood damage?
          is hail covered
          What if my car is flooded in a hurricane?
          Does car insurance cover water damage?
          drove through deep water and the engine died
          the street flooded and water got up to the seats
          hailstones dented the whole roof
          Does full coverage cover flooding?
          Is hurricane damage covered by auto insurance?
          the creek overflowed and my car was submerged
          parking garage filled up with rainwater
          baseball sized ice fell and pocked my hood
          Am I covered for storm surge?
          flash flood swept it away
          I live in Oklahoma and the car sits outside. Every spring we get storms that leave dents all over people's cars. Do you pay to get those out?
          We're near the coast and our block goes underwater at least once a year. What happens if the car is in it?
          heavy rain swamped my car
          Will insurance total a car for hail?
          hydrolocked in a flooded underpass
          Is Hail Damage Covered By Car Insurance?
          Does Car Insurance Cover A Flooded Engine?
          Does Comprehensive Cover Flood?
          Will Insurance Cover My Car In A Hurricane?
          the river came up and my car sat in three feet of water
          car is covered in little dimples after last night's storm
          tried to cross a flooded road and stalled
          we get monsoons here and the washes run, what if the car's caught in one
          ice balls beat up the roof and trunk
          king tide put saltwater through the floor
          Our apartment's basement lot floods whenever it pours. If my car's down there and gets ruined, will you pay?
          우박 맞으면 보상되나요
          홍수로 차가 침수되면요
          Does Car Insurance Cover Rain Damage?
          Does Auto Insurance Cover Hurricane Flooding?
          Does Liability Insurance Cover Hail Damage?
          We moved to Houston last year and watched the neighbors' cars float during one bad weekend. Would this pay if ours went under?
          every car on the street looked like it had been hit with hammers after the storm, is that paid
          is flood covered
          hail?
          flooding?
          ice chunks the size of quarters hammered the roof
          hailstones dimpled the hood, do you pay for paintless dent repair
          we're in hail alley and park outside
          creek overflowed and swamped it
          underground garage filled with water
          flash flood carried it off
          king tide soaked the floorboards with salt water
          levee broke and it sat underwater
          monsoon left a foot of water inside
          car was submerged
          tropical storm inundated the lot
          river rose over the hood
          Is Hail Damage Covered By Full Coverage?
          Does Auto Insurance Cover Flooded Cars?
          Does Liability Cover Hail?
          frozen stuff falls from the sky and dents it
          Will Insurance Total A Flooded Car?
          Does Insurance Cover Driving Through Flood Water?
          Will Insurance Pay For Hail Dents?
          Does Comprehensive Cover Flooding?
          Is A Flooded Engine Covered By Car Insurance?
          What Coverage Pays For Hail?
          engine sucked in water in a flooded street
          We got six inches of rain in two hours and the parking lot at my complex turned into a lake. The carpets are soaked and it won't start. Is that on me?
          Could I put in a claim if hail damages my car?
          Is it on me if hail damages my car?
          Will I be reimbursed if hail damages my car?
          One question before I sign up: what if hail damages my car?
          Could I put in a claim if my car is flooded?
          Does the policy still apply if my car is flooded?
          Can I use this insurance when my car is flooded?
          Who pays if my car is flooded?
          Can You Claim Hail Damage On Car Insurance?
          Can I File A Claim For Flood Damage?
          could i make a claim for hail
      glass:
        sample_questions: |
          Does car insurance cover windshield replacement?
          Is a cracked windshield covered?
          Does auto insurance cover broken windows?
          a rock chipped my windscreen
          do you cover glass
          gravel truck threw a stone and now there's a crack across the glass
          someone smashed my side window
          Is the sunroof covered if it shatters?
          Does insurance pay for rock chip repair?
          a baseball went through my rear window
          Does full coverage include auto glass?
          thieves broke the passenger window, is the window paid for
          windshield?
          my back glass exploded in the cold
          I drive behind dump trucks every day and I've been through three windshields in four years. Would you replace the next one?
          Does car insurance cover a broken mirror or window?
          star crack spreading in front of the driver's seat
          Does Auto Insurance Cover A Cracked Windshield?
          Is Glass Breakage Covered?
          Does Car Insurance Pay For A Broken Window?
          Will Insurance Replace My Windshield?
          pebble hit the windshield on the interstate and it's spreading
          lawn mower flung a stone through my side glass
          they smashed the window to get in, will you replace it
          panoramic roof cracked
          do you fix chips
          golf ball cracked my windscreen
          앞유리에 돌 튀어서 금 가면요
          Does Liability Insurance Cover Windshield Replacement?
          Does Comprehensive Cover Windshields?
          Does Car Insurance Cover Rock Chips?
          Does Auto Insurance Cover Window Replacement After A Break In?
          They're repaving the highway I take to work and there's loose gravel everywhere. I've already got a little star in the glass of my other car. If this one gets cracked, do you pay?
          pebble hit the windscreen and left a bullseye
          crack is creeping across the front glass
          sunroof exploded by itself
          back window shattered in the cold
          baseball went through the side window
          mower flung a stone into my window
          do you pay for safelite
          is windshield replacement part of it
          gravel truck pitted my winshield
          somebody busted out my quarter glass
          Does Insurance Cover A Cracked Windshield?
          Does Full Coverage Include Glass?
          Will Insurance Pay For Rock Chip Repair?
          moonroof cracked
          Does Car Insurance Replace Windshields?
          Will Insurance Pay For A Smashed Car Window?
          Is A Rock Hitting My Windshield Covered?
          Does Auto Insurance Cover Sunroof Glass?
          Does Liability Cover Windshield Replacement?
          A semi kicked up something on the interstate and now there's a foot long crack right in my line of sight. Do you replace it?
          would i have a claim if the windshield cracks
          Do I get anything back if the windshield cracks?
          Am I covered if the windshield cracks?
          Would the claim be denied if the windshield cracks?
          Can I claim on the insurance if a window gets broken?
          Is there an exclusion if a window gets broken?
          Do I need to add anything in case a window gets broken?
          is it excluded when a window gets broken
          Can You Claim A Broken Windshield On Insurance?
          can i file a claim for a chipped windshield
      animal:
        sample_questions: |
          Does car insurance cover hitting a deer?
          What if I hit an animal?
          a deer ran into the side of my car
          Is hitting a moose collision or comprehensive?
          hit a dog and cracked my bumper
          Does auto insurance cover animal collisions?
          a turkey flew into my grille
          what about elk
          ran over a coyote and it tore up the underside
          cow in the road at night, front end destroyed
          I commute on country roads at dawn and there are bucks jumping out all fall. If I hit one is my car fixed?
          struck a wild hog
          Are wildlife strikes covered?
          a bird smashed my headlight on the highway
          is roadkill damage covered, i hit an armadillo
          Does Auto Insurance Cover Deer Damage?
          Is Hitting A Deer Covered By Full Coverage?
          Does Liability Cover Hitting A Deer?
          a doe jumped out and took out my headlight
          hit a bear in the mountains
          what if a critter runs in front of me and i hit it
          nailed a big raccoon and it broke the radiator
          loose horse on the highway, couldn't stop
          We've got antelope everywhere out here and everyone I know has hit one. Is the damage paid for?
          사슴이랑 부딪히면 보상돼요?
          Does Car Insurance Cover Hitting A Dog?
          What Insurance Covers Hitting A Deer?
          Does Collision Cover Hitting An Animal?
          bambi ran out and wrecked the front end
          a turkey flew into the grille
          hit a moose in maine
          cow was standing in the road at night
          ran over a raccoon and it broke the radiator
          armadillo tore up my bumper
          lots of whitetail on my commute
          collided with a horse
          roadkill damage?
          critter darted out and i nailed it
          Is Hitting A Deer Collision Or Comprehensive?
          Does Auto Insurance Cover Animal Strikes?
          elk came through the windshield
          what if wildlife runs into me
          Will Insurance Pay If I Hit A Deer?
          What Coverage Applies When You Hit An Animal?
          Does Car Insurance Cover Hitting A Cow?
          Does Car Insurance Cover Bird Strikes?
          Driving home at dusk a doe came out of nowhere and wrecked the whole front end. Airbags didn't go off. Is that paid for?
          can i claim when I hit a deer
          Does it pay out when I hit a deer?
          Hello, I'd like to know if I'm insured when I hit a deer. Thank you
          Can I make a claim if I hit an animal?
          Is there a refund if I hit an animal?
          What happens when I hit an animal?
          can i put in a claim for hitting a deer
  uninsured_drivers:
    sample_questions: |
      Does this include uninsured motorist coverage?
      What does uninsured motorist insurance cover?
      Is UM included on liability only?
      How much uninsured motorist coverage do I get?
      do i have to add uninsured driver protection or is it standard
      What are the limits for uninsured motorist bodily injury?
      Does uninsured motorist cover damage to my car?
      is umpd part of it
      Does full coverage include uninsured motorists?
      What Is Uninsured Motorist Coverage For?
      Do I Have Uninsured Motorist Protection?
      is um/uim in the price
      does the cheapest plan still have uninsured motorist
      Does Uninsured Motorist Cover Medical Bills?
      How Does Uninsured Motorist Coverage Work?
      What Does Uninsured Motorist Property Damage Cover?
      is UM in every plan
      do i have to add uninsured motorist or is it built in
      what's the UM limit
      UMBI?
      does the cheapest option still have uninsured motorist
      Is Uninsured Motorist Included In Liability?
      unisured motorist included?
      Do I Have Uninsured Motorist Coverage?
      What Does UM Pay For?
      Does Uninsured Motorist Cover My Car Or Just Injuries?
      how high does the uninsured coverage go
    covers:
      uninsured:
        sample_questions: |
          What if the other driver has no insurance?
          Does my insurance cover me if I'm hit by an uninsured driver?
          someone without insurance hit me
          who pays if the guy who hit me isn't insured
          the other driver's policy had lapsed
          She gave me an insurance card but it turned out to be fake
          What happens if an uninsured motorist totals my car?
          Are my injuries covered if the at-fault driver is uninsured?
          half the people here drive with no coverage, what if one hits me
          got rear ended by a kid with no license and no insurance
          the person who crashed into me stopped paying his premiums
          What if they don't carry any insurance?
          I only have liability. If somebody uninsured wrecks my car am I out of luck?
          Will you pay my hospital bills if an uninsured driver hurts me?
          My sister was hit by a man whose coverage had been cancelled the month before and she never saw a dime. Would the same thing happen to me?
          he ran the light and it turns out he has no policy
          other party has zero coverage and no money
          hit by an uninsured drunk
          what if whoever hits me can't pay and isn't covered
          their insurer says the policy expired before the crash
          What Happens If Someone Without Insurance Hits Me?
          Will My Insurance Pay If The Other Driver Is Uninsured?
          Does Car Insurance Cover Uninsured Drivers Who Hit You?
          guy who rear ended me says he doesn't have any insurance
          she wasn't covered and she totaled my car, who pays
          other driver let his insurance run out
          the at fault driver had no coverage and i broke my arm
          if an uninsured person causes the crash do you fix my car
          A teenager on no one's policy blew through a light and hit us. My neck is a mess. Would your plan pay for me?
          what if the person at fault isn't insured at all
          his insurance was no good
          상대방이 보험이 없으면요
          무보험차에 받히면 보상되나요
          Who Pays If An Uninsured Driver Hits My Car?
          Two years ago a man ran into me at a four way stop and it turned out he'd never bought insurance at all. I ended up paying for everything myself. Would that happen again with you?
          the woman who rear ended me handed over an expired insurance card
          guy rear ended me and he doesn't have insurance
          she totaled my car and wasn't insured
          the driver who t-boned me has no coverage, who fixes my car
          he admitted his policy had lapsed after he hit me
          they crashed into me and their insurance was cancelled
          someone with no insurance wrecks my car, do i pay a deductible
          what's the most i get for injuries from an uninsured driver
          the guy who rammed me has zero coverage
          tons of people here drive with no insurance, what if one gets me
          her insurance card was fake
          he stopped paying his premiums before he crashed into me
          at fault driver turns out not to be insured
          hit by an unlicensed kid with no policy
          the other party isn't carrying anything, who fixes my car and my back
          driver who caused it has nothing, am i stuck with the bills
          their insurer says the policy wasn't active that day
          some deadbeat without coverage totals my car
          his coverage expired a week before he hit me
          who pays my ER bill if the other guy is uninsured
          i got whiplash from a driver who never bought insurance
          What Happens If An Uninsured Driver Hits Me?
          Who Pays If The Other Driver Has No Insurance?
          Am I Covered If Hit By Someone Without Insurance?
          Does Full Coverage Cover Uninsured Drivers?
          I was stopped at a light when a pickup slammed into me. The driver told the officer he'd cancelled his insurance months ago. My shoulder is a mess and so is the trunk. What would you do for me?
          what if the person at fault has no coverage at all
          other motorist was driving uninsured
          What If The At Fault Driver Has No Car Insurance?
          Does Liability Cover Me If An Uninsured Driver Hits Me?
          Who Pays My Medical Bills If The Other Driver Is Not Insured?
          Guy ran a stop sign and hit my passenger side. Gave me a card, but when I called the company they said he hasn't been a customer since March. Am I just out of luck?
          A kid with no license and no insurance totaled my car and put me in the hospital for two days. He obviously has no money. Would my own policy step in?
          the one who hit us is on nobody's policy
          Can I file a claim if the other driver is uninsured?
          so you won't pay if the other driver is uninsured?
          Am I liable for the bill if the other driver is uninsured?
          Am I protected when the other driver is uninsured?
      hit_and_run:
        sample_questions: |
          Does car insurance cover a hit and run?
          What if someone hits me and drives off?
          Does auto insurance cover hit and run damage to a parked car?
          somebody backed into me in the lot and didn't leave a note
          the driver fled the scene
          got sideswiped and they kept going
          Is a hit and run covered with liability only?
          came back from the store to a smashed fender and nobody around
          what if i never get the plate of who hit me
          a truck clipped me and took off
          Who pays if the other car speeds away?
          woke up and someone had crashed into my parked car overnight, no idea who
          Are my injuries covered in a hit-and-run?
          he hit me then bolted
          what if they don't stop
          Does full coverage cover hit and runs?
          unknown driver dented my car and vanished
          I was stopped at a light, got slammed from behind, and by the time I got out the other car was gone. Police never found him. Would you pay?
          they rammed me and ran, who repairs it
          do i need collision for a hit and run to be paid
          someone took my mirror off driving by and never stopped
          phantom driver hit me and left
          Does Insurance Cover Hit And Run Accidents?
          Will My Insurance Pay If Someone Hit My Parked Car And Left?
          Does Liability Insurance Cover A Hit And Run?
          someone crunched my door at the mall and split
          other car ran the light, hit me, and just kept driving
          found a huge dent with someone else's paint in it, no note
          what if the person who hit me can't be found
          he pulled over like he'd stop then floored it
          I park on a narrow street and twice now I've come out to a smashed mirror and a scraped side with nobody owning up. Is that covered?
          driver left before i could get his info
          got hit and they disappeared
          pickup plowed into me and raced away
          뺑소니 당하면 어떻게 돼요
          주차해 둔 차를 누가 박고 그냥 가면요
          Does Uninsured Motorist Cover Hit And Run?
          What Insurance Covers A Hit And Run?
          I work nights and park on the street by the hospital. Last month I came out to find the rear quarter caved in and nobody had left so much as a phone number. Is that sort of thing paid?
          do you cover my medical bills if the other driver flees
          someone rear ended me and drove away, who repairs my bumper
          a car crashed into mine and sped off
          got t-boned and the other driver ran
          came out of the grocery store and my fender was crunched, no note, no witness
          is a hit and run paid without full coverage
          somebody scraped my parked car and left
          she clipped me and sped away
          the truck that hit me never stopped
          driver bolted before i could get his info
          phantom vehicle hit me and disappeared
          found my bumper on the ground this morning and nobody left a number
          unknown driver smashed my parked car
          they hit me then peeled out
          he gave me a fake name and vanished
          rammed from behind and they ran
          culprit fled and police can't find him
          somebody swiped my mirror and kept driving
          i'm hurt and the other car is long gone
          no idea who hit it
          Who Pays In A Hit And Run?
          Does Liability Cover A Hit And Run?
          Does Insurance Cover A Parked Car Hit By An Unknown Driver?
          what if they don't stick around
          hit & run?
          Will Insurance Cover A Hit And Run In A Parking Lot?
          What If Someone Hits My Car And Leaves?
          Am I Covered If The Other Driver Flees The Scene?
          Woke up to find the whole driver side scraped and the mirror hanging off. No note, no cameras on the street. Is there anything you'd pay?
          Someone rear ended me on the freeway, I pulled over and they just kept on going. My neck is sore and the bumper's off. What happens?
          the other car sped off and i'm injured
          whoever did it didn't own up
          Could I put in a claim if someone hits me and leaves?
          what if someone hits me and leaves
          Is there a refund if someone hits me and leaves?
          Do I need to add anything in case someone hits me and leaves?
          Can I File A Claim For A Hit And Run?
  deductible:
    sample_questions: |
      What is the deductible?
      How does a car insurance deductible work?
      Do I pay the deductible on every claim?
      Is the deductible per year or per accident?
      Do I have to pay a deductible if I hit someone else's car?
      Is there a deductible for liability?
      how much comes out of my pocket when i claim
      Do I pay my deductible if the accident wasn't my fault?
      when do i pay the deductible
      two claims in one year, do i pay twice
      Does the deductible apply to windshield claims?
      what if the repair costs less than my deductible
      is there a deductible for hail
      What's my share of the repair bill?
      Do you have to pay a deductible for a stolen car?
      does the other driver's repair cost me anything up front
      If the damage is $3,000 and I picked $1,000, what do I owe?
      Is the $500 a one time thing or each time?
      Who pays the deductible in a car accident?
      I had three small claims in a year with my last company. Would I have to put up the first thousand for each of them?
      do i owe anything myself on a claim
      is the deductible the same for collision and comprehensive
      Does the deductible reset?
      Is there an excess?
      The shop quoted 600 and my deductible is 1000, so do you pay anything?
      do i need to meet the deductible before you pay the other person
      What do I have to chip in when my car is fixed?
      Do I pay a deductible if I hit a deer?
      Is the deductible waived for glass?
      How Do Auto Insurance Deductibles Work?
      Do I Pay A Deductible If I Am Not At Fault?
      Do You Pay A Deductible For Liability Claims?
      When Do You Have To Pay Your Deductible?
      Is The Car Insurance Deductible Annual?
      Do I Pay A Deductible For A Hit And Run?
      if i only damage their car do i still pay the 500
      is it like health insurance where once i hit it i'm done for the year
      hail in may and a crash in june, is that two deductibles
      how much of the repair is on me
      is the deductible taken out of the payout
      damage is 400 bucks and my deductible is 500, worth claiming?
      I chose the thousand dollar option. Does that mean I hand over a thousand every single time something happens?
      any out of pocket cost when i file
      자기부담금은 사고마다 내나요
      상대 차만 고쳐도 자기부담금 있어요?
      What Does A $500 Deductible Mean On A Claim?
      Do You Pay The Deductible Before Or After The Car Is Fixed?
      Does Liability Insurance Have A Deductible?
      Do I Have To Pay A Deductible If Someone Hits Me?
      Is There A Deductible For Comprehensive Claims?
      Money's tight and I'm trying to work out what a bad day would cost me. If the body shop bill is 2,500 and I picked the 1,000 option, what am I paying?
      is the deductible subtracted from a total loss check
      if i only damage the other car do i still owe my 500
      they charged me the deductible twice in a month at my old company, do you
      would i have to come up with the money for every claim
      estimate is 700 and my deductible is 1000 so i get nothing?
      is there a deductible if it's stolen
      do i pay a deductible for vandalism
      deductible on a cracked windshield?
      hail then a scrape, do i pay each time
      do i pay the first 500 on a flood claim
      what comes out of my pocket if i hit a pole
      is it per incident or annual
      how much comes out of my pocket when my car's fixed
      do i owe the first 500 each time
      do i pay it to you or to the shop
      repair is 400 and my deductible is 500, what happens
      is there one on liability
      do i have to kick in anything for the other guy's car
      is glass zero deductible
      is it waived for windshields
      does the deductable reset every year like health insurance
      anything upfront from me before you pay
      do i have a copay
      what gets taken off my check
      is there a deductible for theft
      do i still pay mine on a hit and run
      deductible for hitting a deer?
      do i cough up the thousand again on a second claim
      How Do Car Insurance Deductibles Work?
      When Do You Pay The Deductible?
      Who Pays The Deductible In An Accident?
      Is There A Deductible For Liability Claims?
      Do I Pay A Deductible If I Hit Someone?
      Does The Deductible Apply To Hail Damage?
      Is The Deductible Per Claim Or Per Year?
      how much do i have to put toward a claim
      will fixing my car cost me anything
      is the first chunk on me
      dedutible on uninsured motorist?
      Do I Have To Pay My Deductible If Someone Hits Me?
      Do You Pay A Deductible For A Stolen Car?
      Is There A Deductible For Windshield Replacement?
      Do I Pay The Deductible Before Or After Repairs?
      Does Uninsured Motorist Have A Deductible?
      Do I Pay Two Deductibles For Two Accidents?
      Do You Pay A Deductible On A Totaled Car?
      I tapped someone and only their car needs work, mine's fine. Do I still have to come up with my $1000?
  who_can_drive:
    sample_questions: |
      Who can drive my car?
      Does car insurance follow the car or the driver?
      Does auto insurance cover the car or the person?
      Who is covered under my auto policy?
      Do I have to list everyone in my household?
      Does my teenager need to be on the policy?
      Can my wife drive my car if she's not on my insurance?
      Is my son covered with a learner's permit?
      my roommate uses the car every week, does she need to be listed
      Does my car insurance cover other drivers?
      Are unlisted drivers covered?
      my boyfriend moved in and drives it sometimes
      Do I need to add my daughter who lives at home?
      Does my insurance cover my spouse?
      Can an unlicensed person drive my car?
      what if someone who lives with me but isn't on the policy crashes it
      Does auto insurance cover family members?
      my mom lives with us and takes the car to church, must she be named
      Is anyone who drives my car insured?
      Does my kid home from college have to be added?
      do all drivers have to be named
      Our au pair lives with us and does the school run in my car. Does she have to go on the policy?
      Does full coverage cover any driver?
      my husband barely ever drives it, can i leave him off
      Is my 16 year old automatically covered once he gets his license?
      Can my child drive my car without being on my insurance?
      Does insurance go with the vehicle or with me?
      my cousin is staying with us for a year and will share the car
      who's allowed behind the wheel
      Does everyone at my address need to be on here?
      stepson lives here half the time and has a license
      can both of us drive it
      What if a driver who's not on my policy has an accident in my car?
      Are additional drivers covered?
      my roommate drives it about once a month, is she covered
      housemate borrows it now and then
      my live-in girlfriend only takes it occasionally
      what if someone with no license is driving
      my son lives at home and rarely uses it
      Does Car Insurance Cover Any Driver?
      Does Auto Insurance Follow The Driver Or The Vehicle?
      Do All Household Members Need To Be On Car Insurance?
      Is My Child Covered Under My Auto Insurance?
      Does A Permit Driver Need To Be Added To Insurance?
      Can Someone Drive My Car If They Are Not On My Insurance?
      Does My Spouse Have To Be On My Policy?
      Who Is Insured To Drive My Vehicle?
      my fiance lives with me and has his own car, do i have to put him on
      grandson's living in our basement and borrows the buick
      if my housemate takes it without being named is it covered
      daughter just turned 16, is she ok to drive it
      My adult son moved back home after his divorce and uses my car most days. I'd rather not add him because of his record. Is he covered anyway?
      is it only me who's covered to drive
      does my partner need to be named to use it
      what if my teen isn't listed and wrecks it
      아내도 운전해도 되나요
      같이 사는 아들도 등록해야 돼요?
      누가 운전할 수 있어요
      Is Car Insurance On The Car Or The Driver?
      Does Auto Insurance Cover Anyone Driving The Car?
      Can My Teenager Drive My Car Without Being Insured?
      Does My Car Insurance Cover My Son?
      Do I Have To Add My Child To My Auto Insurance?
      Can I Drive My Wife's Car If I'm Not Listed On This Policy?
      Are Family Members Automatically Covered On Auto Insurance?
      Does Car Insurance Cover Unlicensed Drivers?
      Who Needs To Be Listed On Car Insurance?
      Does Car Insurance Cover A Learner Driver?
      My father in law moved in after his surgery and he still has a license. He might take the car to the store once a week. Do I have to tell you about him?
      does everyone licensed in my house need listing
      my brother moved in and wants to use the car, do i need to add him
      my nephew's living with us this semester, can he drive
      should my wife be listed if she rarely drives
      does my husband have to be named
      can i leave my teenager off to save money
      adult son moved back home and takes it to work
      my housemate drives it on weekends
      live in nanny uses it for school runs
      fiance and i share an apartment and the car
      is it only me that's insured or anybody
      do i need to tell you about everyone under my roof
      kid has a learner's permit and practices in it
      grandma lives with us and drives it to church
      what if an unlisted driver wrecks it
      can someone whose license is revoked drive it
      are other drivers insured in my car
      is my spouse automatically on it
      daughter's home from college all summer and will use it
      does the person driving need to be on the policy
      my au pair will be driving daily
      stepson stays with us and just passed his test
      is it any driver or named drivers
      Do I Have To Add My Child To My Car Insurance?
      Does Auto Insurance Cover The Vehicle Or The Person?
      Do All Household Members Need To Be Listed?
      Can My Wife Drive My Car Under My Insurance?
      Does My Insurance Cover Other Drivers?
      Should My Roommate Be On My Car Insurance?
      Is My Teen Covered On My Policy?
      Can Anyone Drive My Insured Car?
      My brother is crashing on our couch for six months and will probably take the car a few days a week. He has his own license. Do I have to do anything about that?
      we both drive it, do we both go on
      Does My Spouse Need To Be On My Auto Policy?
      Can My Son Drive My Car Without Being Insured On It?
      Does Insurance Go With The Car Or The Driver?
      Is An Unlisted Driver Covered In An Accident?
      Can My Girlfriend Drive My Car If We Live Together?
      Are Drivers Not On The Policy Covered?
      Does Car Insurance Cover All Drivers In The House?
      Do I Need To Add A Learner To My Policy?
      Can Other People Drive My Car?
      My mother is moving in with us next month and gave up her own car. She'd only drive ours to appointments once a week or so. Does she have to be added?
      My boyfriend has a bad record so I'd rather not put him on. We live together and he drives it maybe twice a month. Would he be covered?
    covers:
      guest:
        sample_questions: |
          Can a friend borrow my car?
          Does my insurance cover someone else driving my car?
          What if my friend crashes my car?
          Is my car covered if I lend it to someone?
          can my neighbor use it for an errand
          my brother is visiting for a week, can he drive it
          Does car insurance cover permissive use?
          we're splitting the driving on a road trip, is my buddy covered
          Can I let my girlfriend drive? She has her own place.
          the babysitter takes it once in a while
          If someone borrows my car and has an accident, whose insurance pays?
          Am I covered if a designated driver takes me home in my car?
          can my dad drive it when he's in town
          coworker wants my truck to move a couch on saturday
          Is an occasional driver covered?
          Can someone else drive my car on my insurance?
          i loaned it to my sister who lives across town and she hit a pole
          My in-laws fly in every Christmas and use our second car for a few days. They both have licenses. Is that all right?
          What if I hand the keys to a pal because I'm too tired?
          Does my auto insurance cover guests?
          can a valet or a mechanic drive it
          a friend who doesn't live with me drives it now and then
          I had a couple of beers so my sober friend drove my car. Is she insured?
          Can you drive my car with my permission and be covered?
          Can I Lend My Car To A Friend?
          Does My Insurance Cover My Friend Driving My Car?
          What Happens If Someone Else Wrecks My Car?
          Am I Covered If Someone Borrows My Car?
          Can My Boyfriend Drive My Car Occasionally?
          my niece is in town for the weekend and wants to use it
          can my buddy take a shift driving on the way to vegas
          lady next door sometimes takes it to the pharmacy
          if i let a coworker run to lunch in it
          visitor from overseas with a valid license, can he drive it
          My sister lives two hours away and borrows my van maybe twice a year to haul stuff. If she had a crash in it, would that be covered?
          ok for someone to borrow it for a day?
          친구가 잠깐 빌려 타도 되나요
          한국에서 놀러 온 동생이 며칠 몰아도 돼요?
          Does Car Insurance Cover Friends Who Drive Your Car?
          Can Anyone With A License Borrow My Car?
          If I Let Someone Drive My Car Are They Insured?
          Is Someone Else Covered To Drive My Car?
          We're driving to the coast with another couple and the plan is to swap every few hours. They're both licensed but obviously not on my policy. Is that fine?
          my aunt is visiting for ten days and wants to use the car while i'm at work
          my boyfriend lives elsewhere and drives it once in a while
          if i'm drunk and my friend drives me home in my car is that covered
          my mom's in town from florida next week, can she take it shopping
          friend borrowed it and hit a deer, is he a covered driver
          dad's in town for the weekend and wants to use it
          in-laws are flying in and will borrow the car
          neighbor needs my pickup for a dump run
          coworker grabs it to get lunch sometimes
          designated driver takes me home in my car
          cousin from abroad is visiting, may he drive
          can my date drive us back
          lending it to a classmate for a day
          if i toss my keys to a friend is she insured
          my aunt drove it once and dented it
          we'll swap drivers on a road trip
          someone borrows it with my ok and has an accident
          occasional driver who doesn't live with me
          my ex uses it now and then to get the kids
          is a visitor ok at the wheel
          What Happens If Someone Borrows My Car And Crashes?
          Is A Guest Driver Covered?
          Does Insurance Cover Permissive Drivers?
          Am I Covered If Someone Else Wrecks My Car?
          can my brother take it for a spin
          Can A Friend Drive My Car Under My Insurance?
          Whose Insurance Pays If My Friend Crashes My Car?
          Is Someone Covered If I Give Them Permission To Drive?
          Can A Visiting Relative Drive My Car?
          Does My Insurance Cover Someone Borrowing My Car?
          My college roommate is visiting for a week and I'll be at work all day so I told her she could use my car. She's licensed but has no insurance of her own. Is that okay?
          woman next door borrows it for errands once in a blue moon
          friend from overseas wants to drive it while he's here
          would i have a claim if a friend crashes my car
          so you won't pay if a friend crashes my car?
          Is it on me if a friend crashes my car?
          Is there an exclusion if a friend crashes my car?
          Can I make a claim if someone else is driving it?
          Will I be reimbursed if someone else is driving it?
          What happens when someone else is driving it?
          Will insurance pay if someone else is driving it?
  cover_period:
    sample_questions: |
      When does coverage start?
      How long does the policy last?
      Is this a six month or twelve month policy?
      Does car insurance take effect immediately?
      Am I covered as soon as I buy?
      when does it end
      Does my car insurance cover me in Mexico?
      Can I drive to Baja?
      Does US auto insurance work in Europe?
      Is there a waiting period?
      what's the policy term
      Am I covered if I take the car abroad?
      Where am I covered?
      can i drive it off the lot today
      Does auto insurance cover you in other countries?
      driving down to Cabo for a month, am i insured
      How long is car insurance good for?
      what date does the coverage run out
      Is it valid south of the border?
      I'm shipping the car to Germany for a posting, does the policy go with it?
      We want to overland through Guatemala and Costa Rica. How far does the coverage reach?
      is it for a full year
      what is the coverage territory
      crossing into Juarez for the day to see family
      How soon does auto insurance kick in?
      does it begin on the start date i pick
      Does my insurance work internationally?
      popping over to Nogales for a dentist appointment, is the car covered there
      When Does Car Insurance Go Into Effect?
      How Long Does An Auto Policy Last?
      Is My Car Insurance Valid In Mexico?
      Does Auto Insurance Cover International Travel?
      Does Car Insurance Start The Same Day?
      heading to Rosarito for the weekend in my car, ok?
      will i be insured tomorrow morning
      is this 6 months or a year
      does the policy stop at the border
      driving to Belize, does it still apply
      until when am i insured
      what countries does it work in
      We visit my wife's family in Monterrey every Christmas and always drive. Do I need anything extra?
      보험은 언제부터 시작돼요
      멕시코 가도 보장되나요
      Does Car Insurance Cover You In Another Country?
      When Does Auto Insurance Expire?
      How Long Does It Take For Car Insurance To Start?
      Is Auto Insurance Effective Immediately?
      Does My Auto Insurance Cover Me Overseas?
      Does American Car Insurance Work In Mexico?
      when does it kick in
      am i insured the moment i pay
      is it a twelve month contract
      semiannual or yearly policy
      what day does it lapse if i start june 1
      how many months am i buying
      when's the expiration
      can i drive off the lot today on it
      is there a waiting period before it's in force
      effective date is when?
      does it cover a weekend in tijuana
      heading to rocky point, does it work south of the border
      shipping the car to germany
      is it valid overseas
      driving to guatemala
      which countries is it good in
      where am i covered geographically
      crossing at laredo to see family in monterrey
      Does US Car Insurance Cover Mexico?
      When Does Car Insurance Take Effect?
      When Does My Auto Policy Expire?
      Does Car Insurance Start Immediately?
      Does My Auto Insurance Cover Me Abroad?
      How Long Is A Car Insurance Term?
      Is Car Insurance Valid Internationally?
      how long is it good for
      til when am i covered
      does it go live right away
      How Soon Does Auto Insurance Become Effective?
      Can I Drive To Mexico With My Insurance?
      Does American Car Insurance Work In Other Countries?
      Is Auto Insurance Six Months Or A Year?
      Where Is My Car Insurance Valid?
      What Date Does Coverage End?
      We're in San Diego and go down to Ensenada a few times a year for the weekend. Would I need to buy something separate at the border?
    covers:
      territory:
        sample_questions: |
          Does my car insurance cover me in Canada?
          Am I covered in other states?
          Does auto insurance work out of state?
          road trip to Banff, are we insured
          Is it good in all 50 states?
          driving cross country this summer, covered the whole way?
          we go to Toronto a lot
          Does it cover me driving to Alaska through British Columbia?
          I spend winters in Florida and summers in Michigan. Does the policy work in both?
          what if i have an accident in another state
          is coverage nationwide
          I work contracts all over the US and take my car along. Am I covered everywhere?
          going over to the Canadian side of Niagara Falls
          my son takes the car to college three states away, is it covered there
          Can I drive anywhere in the country?
          ski trip to Whistler ok?
          i drive to my brother's in ontario, is that covered
          visiting my daughter in vancouver by car
          we go see my parents in another state every month
          my sister lives in montreal and i drive up
          Is My Auto Insurance Valid In Canada?
          Does Car Insurance Cover You In Any State?
          Does My Insurance Cover Out Of State Accidents?
          going up to Quebec City for a week by car
          am i ok driving from texas to maine
          does it work in hawaii
          I drive all over the lower 48 visiting grandkids. Any states where I'm not insured?
          live in detroit and cross to windsor weekly
          road trips covered?
          캐나다에서도 되나요
          다른 주에서 사고 나도 돼요?
          Does Auto Insurance Cover You Across State Lines?
          Can I Drive In Canada With US Insurance?
          Is Car Insurance Valid In All States?
          skiing in whistler, driving up from seattle
          taking the alcan through the yukon
          detroit to windsor every week
          nova scotia in the fall
          does it hold up in alberta
          going to calgary for the stampede
          snowbirding in florida for the winter
          road trip from texas to california
          commute from new jersey into new york
          is it nationwide
          crash while visiting another state
          kid takes the car to school two states away
          coast to coast drive
          Does My Car Insurance Work In Canada?
          Am I Covered Out Of State?
          Does Auto Insurance Cover Road Trips?
          Does Car Insurance Cover Accidents In Other States?
          does it work north of the border
          does it cover british columbia
          Can I Drive To Canada On My US Policy?
          Does Car Insurance Cover You In Every State?
          Is My Insurance Good In Another State?
          Am I Insured Driving Across The Country?
          Planning a three week loop through Montana and up to Jasper and back. Does the policy hold the entire way?
          can i claim when I crash in another state
          Can I use this insurance when I crash in another state?
          My last insurer was useless. Would you help if I crash in another state?
          One question before I sign up: what if I crash in another state?
  exclusions:
    sample_questions: |
      What is not covered by car insurance?
      What are the exclusions?
      what won't you pay for
      Is there anything the policy doesn't cover?
      what's the catch
      What does full coverage not cover?
      When does auto insurance not pay?
      any situations where i'm not covered
      what's excluded
      What kinds of damage are left out?
      What Does Auto Insurance Not Cover?
      What Are Common Car Insurance Exclusions?
      tell me what's left out
      in what cases would you refuse to pay
      any gotchas in the coverage
      anything in the fine print i should know
      when would a claim get turned down
      what's left out
      list the exclusions
      what situations void coverage
      any carve outs
      what isn't included
      where are the holes in this policy
      What Does Car Insurance Not Cover?
      What Is Not Covered By Full Coverage?
      What Is Excluded From An Auto Policy?
      what kinds of things do you refuse
      When Does Car Insurance Not Pay?
      What Damage Is Not Covered By Auto Insurance?
      What Are The Exclusions In This Policy?
    excludes:
      business:
        sample_questions: |
          Can I drive for Uber?
          Does car insurance cover food delivery?
          Am I covered while doing DoorDash?
          Does personal auto insurance cover rideshare?
          i deliver pizzas on weekends
          is lyft ok
          what if i crash while delivering for amazon flex
          Does my insurance cover me when I carry paying passengers?
          I do Instacart on the side, is that a problem?
          gig work covered?
          can i use it as a taxi
          I have a paper route
          Does auto insurance cover delivery drivers?
          courier work with my own car
          I'm between jobs and thinking of turning on the apps a few nights a week to drop off takeout. If I got in a wreck with an order in the car, would you pay?
          do you have a rideshare endorsement
          Walmart Spark driver here, covered?
          giving people rides for money
          dropping off packages for pay
          I run flowers to customers for a florist
          Does Car Insurance Cover Uber Drivers?
          Does My Auto Insurance Cover Pizza Delivery?
          Can I Use My Car For Deliveries?
          i dash a couple nights a week
          what if i have a lyft passenger when i crash
          I shop and drop groceries for Shipt
          thinking of doing uber eats for extra cash, still covered?
          I take people to the airport for a fee
          My son wants to use the car to run orders for Domino's. Any problem with that?
          does it cover me while the driver app is on
          배달 알바 해도 되나요
          우버 운전해도 보장돼요?
          Does Personal Car Insurance Cover Delivery Driving?
          Does Auto Insurance Cover Driving For Lyft?
          Does Car Insurance Cover Business Use Like Deliveries?
          I got my hours cut and signed up to bring people their groceries on Saturdays. It's only a few runs. Would I still be insured while doing it?
          my daughter wants to deliver for a sandwich shop in it
          i crashed with a doordash order in the car
          hit someone while driving for uber, do you pay them
          car stolen while i was dropping off a delivery
          i'm a dasher
          side hustle dropping off food
          i do spark and shipt runs
          amazon flex routes on sundays
          crash while the app is on and i'm waiting for a ping
          driving people to the airport for money
          paper route every morning
          i deliver flowers for a shop
          can i do gig work in it
          is there a rideshare endorsement
          using it as a cab
          hauling packages for pay
          accident on the way to a customer with their dinner
          moonlighting for lyft
          livery use?
          medical courier with my own car
          Does Personal Auto Insurance Cover Uber Driving?
          Am I Covered While Driving For DoorDash?
          Does Car Insurance Cover Ridesharing?
          i pick up fares on friday nights
          ubering part time
          earning extra money doing drop offs
          Does Car Insurance Cover Delivery Drivers?
          Can I Use My Personal Insurance For Lyft?
          Will Insurance Deny A Claim If I Was Delivering Food?
          Does Auto Insurance Cover Carrying Passengers For Hire?
          I just started doing Uber Eats a couple nights a week to pay down debt. Nobody mentioned insurance. If I get hit with food in the car am I covered?
          my daughter wants to deliver for jimmy john's with it
          i take bouquets to customers for a florist
          had a wreck bringing a customer their order
          Can I file a claim if I'm making deliveries?
          Am I covered if I'm making deliveries?
          Does the policy still apply if I'm making deliveries?
          Would the claim be denied if I'm making deliveries?
      racing:
        sample_questions: |
          Does car insurance cover racing?
          Am I covered on a track day?
          what about autocross
          i take it to the drag strip sometimes
          Does auto insurance cover street racing?
          if i crash at a race track
          HPDE weekend at Laguna Seca, covered?
          I enter amateur rallies
          drifting competition
          What if I wreck doing timed laps on a circuit?
          Does Auto Insurance Cover Track Days?
          Is Racing Excluded?
          i do a few laps at the speedway on open nights
          blew a corner at a time attack event
          racing a buddy from a stoplight and crashed
          lapping day at the local circuit
          high performance driving school on a closed course
          quarter mile at the strip
          drift events
          autox on sundays
          put it in the wall at a track night
          time trials or hill climbs
          SCCA weekends
          speed contest
          Am I Covered On A Race Track?
          taking my miata to the raceway
          drag racing?
          Does Insurance Cover Crashing At A Racetrack?
          Does Car Insurance Cover Autocross?
          wrecked during timed laps
          My club rents out a road course twice a year, no timing, just instruction and laps. Covered?
      deliberate:
        sample_questions: |
          Does car insurance cover intentional damage?
          What if I damage my own car on purpose?
          if i ram someone deliberately in road rage
          I got mad and kicked in my own door
          Does auto insurance cover intentional acts?
          what if i set fire to it myself
          i punched my own windshield
          Would you pay if I crashed it intentionally?
          Does Insurance Cover Damage Done On Purpose By Me?
          what if i meant to hit it
          lost my temper and smashed my own mirror
          if i deliberately drive it into a lake
          i lost my temper and smashed my own windshield
          what if i ram someone on purpose
          if i torch it myself
          crashed it intentionally
          i punched the dash and broke it out of rage
          self inflicted damage to the car
          wreck it on purpose for the money
          Will Insurance Pay If I Damage My Own Car On Purpose?
          i set it on fire myself
          i kicked in my own window
          Does Insurance Cover Road Rage Ramming?
      wear:
        sample_questions: |
          Does car insurance cover engine failure?
          Does auto insurance cover mechanical problems?
          Does car insurance cover transmission repair?
          is wear and tear covered
          Does insurance cover a blown engine?
          my alternator died
          do you pay for oil changes and brakes
          Does car insurance cover rust?
          what if the car just breaks down
          Does auto insurance cover repairs that aren't from an accident?
          Does car insurance cover a dead battery?
          AC stopped blowing cold
          Is routine maintenance included?
          bald tires need replacing
          Does full coverage cover a blown head gasket?
          clutch is slipping
          Does car insurance cover electrical problems?
          the clear coat is peeling and the paint is sun faded
          check engine light came on, do you pay the mechanic
          timing chain snapped
          Does car insurance cover car repairs?
          it won't start
          hybrid battery wore out
          My car has 160,000 miles and the transmission has started to shudder. The dealer wants four thousand. Is that something the policy would pick up?
          Does auto insurance work like a warranty?
          worn shocks and suspension from age
          radiator leak and overheating
          Does insurance cover a seized motor?
          seats are cracked and worn out
          power window motor quit
          Does car insurance cover mechanical breakdown?
          starter or fuel pump goes bad
          Are old age problems like corrosion covered?
          Does Car Insurance Cover Engine Repair?
          Does Auto Insurance Cover Transmission Failure?
          Will Insurance Pay For A New Engine?
          Does Car Insurance Cover Maintenance?
          Does Auto Insurance Cover Brake Replacement?
          Does Full Coverage Cover Mechanical Failure?
          Does Car Insurance Cover Normal Wear?
          Does Car Insurance Cover Air Conditioning Repair?
          Does Auto Insurance Pay For New Tires When They Wear Out?
          water pump went
          frame is rusting through from road salt
          the turbo failed at 90k
          car died on the freeway, mechanic says it's the computer
          is a tune up covered
          my muffler rotted off
          engine's knocking and burning oil
          It's an older Subaru and they're known for head gaskets. If mine goes, can I claim it?
          what if something just stops working
          paint is oxidized and flaking
          엔진 고장도 보상되나요
          소모품 교체도 돼요?
          Does Car Insurance Cover Engine Damage From No Oil?
          Does Auto Insurance Cover A Broken Transmission?
          Does Car Insurance Cover Non Accident Repairs?
          Does Comprehensive Insurance Cover Engine Failure?
          Does Car Insurance Cover Suspension Wear?
          Does Auto Insurance Cover Battery Replacement?
          Does Car Insurance Cover Paint Fading?
          Does Car Insurance Cover Breakdowns?
          Can You Claim Car Insurance For Mechanical Faults?
          Does Auto Insurance Cover Overheating?
          The warranty ran out last month and now there's a grinding noise when I shift. I can't afford a big repair. Does insurance step in for things like that?
          engine seized at 150k, can i claim for it
          transmission blew, can i file a claim
          it's burning oil and smoking from the exhaust
          the motor just gave up on the highway
          transmission is slipping
          head gasket went
          alternator quit
          engine seized, no accident
          needs a new radiator and water pump
          turbo failed
          hybrid battery is dying
          car won't start in the morning
          muffler rusted through
          rotors and pads
          power window motor stopped
          clear coat is peeling
          threw a rod on the highway
          is this like an extended warranty
          do you pay for oil changes and servicing
          gearbox rebuild
          fuel pump gave out
          struts and ball joints are worn
          electrical gremlins
          starter is dead, will you fix it
          cvt died at 90k miles
          seats are cracking from age
          catalytic converter failed inspection
          Does Car Insurance Cover Mechanical Problems?
          Does Auto Insurance Cover Maintenance?
          Does Full Coverage Cover Repairs Not From An Accident?
          it just conks out from old age
          My car has 160,000 miles on it and lately there's a grinding noise when it shifts. The mechanic says four thousand dollars. Nothing hit it. Is that something insurance helps with?
          Will Car Insurance Pay For A New Engine?
          Does Auto Insurance Cover Brakes?
          Does Insurance Cover Car Repairs If It Breaks Down?
          Does Comprehensive Cover Mechanical Failure?
          Does Car Insurance Cover A Clutch?
          Does Auto Insurance Cover Wear And Tear?
          Does Car Insurance Cover Overheating?
          Does Car Insurance Cover General Repairs?
          Does Insurance Cover Suspension Problems?
          Does Car Insurance Pay For Tune Ups?
          I have full coverage and my transmission just went at 110k. Dealer wants $5,200. A coworker said insurance might pay since I have full. True?
          tranny is toast
          motor needs a rebuild
          Can I claim on the insurance if my engine fails?
          Hello, I'd like to know if I'm insured when my engine fails. Thank you
          is it excluded when my engine fails
          Do I get anything back if my engine fails?
          Could I put in a claim if the transmission goes?
          How much would I get if the transmission goes?
          Am I liable for the bill if the transmission goes?
          Does it pay out when the transmission goes?
          Can I make a claim if the car breaks down?
          Who pays if the car breaks down?
          Am I protected when the car breaks down?
          before i buy, is it covered if the car breaks down
          Can I Claim Engine Failure On My Car Insurance?
          can i file a claim for a bad transmission
          Could I Make A Claim For Rust?
          could i file a claim for worn out brakes
          Can You File A Claim For Mechanical Repairs?
      towing:
        sample_questions: |
          Does car insurance cover towing?
          Is roadside assistance included?
          do you send a tow truck
          Will you pay to tow my car after an accident?
          if i'm stranded on the highway will you come get me
          Does full coverage include towing?
          is it like AAA
          who pays the wrecker
          do you do jump starts
          Can I get reimbursed for a tow?
          flatbed to the shop covered?
          Does auto insurance have emergency road service?
          broke down 50 miles from home, is hauling it to a garage paid
          need to be winched out
          Does Auto Insurance Include Roadside Assistance?
          Will My Insurance Pay For A Tow?
          Is Towing Covered After A Breakdown?
          if the car's not drivable who pays to haul it away
          ran out of gas, do you send help
          is there a number to call for a tow
          Can I drop my AAA if I get this?
          stuck on the side of the road, any help?
          견인도 해주나요
          긴급출동 서비스 있어요?
          Does Liability Insurance Cover Towing?
          Does Comprehensive Cover Towing Charges?
          Does Car Insurance Cover Tow Truck Fees?
          after a crash is the tow bill covered
          slid in a ditch, do you pay to pull it out
          is a tow included
          do you send a truck if i'm stuck on the side of the road
          is roadside assistance part of it
          do i still need AAA
          winch out of a ditch
          who pays the tow bill
          getting it hauled to the dealer
          broke down and need it towed
          tow yard charged 300 to bring it in
          Does Car Insurance Include Roadside Assistance?
          Does Auto Insurance Reimburse Towing?
          emergency road service?
          Will Insurance Pay For A Tow Truck?
          Does Car Insurance Cover Towing After A Breakdown?
          Is Towing Covered After An Accident?
          Do I Get Free Towing?
          stuck in mud, do you pay to pull it out
          Car died on the turnpike at midnight and the tow was $280. Can I get that reimbursed?
          Can I file a claim if it has to be towed?
          Hello, I'd like to know if I'm insured when it has to be towed. Thank you
          Can I use this insurance when it has to be towed?
          what if it has to be towed
          Can I Claim Towing On My Insurance?
          could i file a claim for a tow
      rental:
        sample_questions: |
          Does my car insurance cover rental cars?
          Do I get a rental while my car is in the shop?
          Is rental reimbursement included?
          do you give me a loaner
          Does auto insurance cover a rental car on vacation?
          Should I buy the insurance at the Hertz counter or does this cover it?
          what do i drive while mine is being repaired
          Will insurance pay for a rental car after an accident?
          courtesy car?
          Does full coverage include a rental?
          if my car is stolen do you pay for a rental in the meantime
          Am I covered when I rent a car?
          I need a car for work every day. If mine is at the body shop for three weeks, will you put me in something?
          is a temporary replacement vehicle provided
          renting from Enterprise next week, does this extend to it
          Does car insurance pay for car hire?
          Does Auto Insurance Pay For A Rental Car?
          Does My Policy Extend To Rental Cars?
          Does Car Insurance Cover A Rental While Mine Is Being Fixed?
          Do I Need Rental Car Insurance If I Have Full Coverage?
          will i have wheels while mine's at the body shop
          can i decline the CDW at avis with this
          do you provide a substitute car
          how many days of rental do i get
          We're a one car family. If it's out of action for two weeks after a crash, do you pay for something to get around in?
          수리하는 동안 렌터카 주나요
          Does Liability Insurance Cover Rental Cars?
          Will My Auto Insurance Cover Damage To A Rental Car?
          Does Car Insurance Provide A Rental Car?
          Does My Auto Insurance Cover Car Rental Abroad?
          Does Comprehensive Cover A Rental Vehicle?
          Does Auto Insurance Cover Loaner Cars?
          after a crash do you pay for something to drive while it's repaired
          car's in the shop for hail repair, do i get a rental
          my car was totaled, is a rental covered till i buy another
          do you give me a temporary car
          courtesy vehicle?
          hertz on vacation, can i skip their insurance
          need wheels while it's in the shop
          substitute transportation after a crash
          do you pay for a rental if mine's stolen
          dented a budget rental
          Does Full Coverage Include A Rental Car?
          Does My Auto Policy Extend To Rental Vehicles?
          Do I Need Extra Insurance When Renting A Car?
          replacement vehicle during repairs?
          Will My Insurance Pay For A Rental While My Car Is Repaired?
          Am I Covered In A Rental Car?
          Does Car Insurance Give You A Loaner?
          Should I Buy The Rental Company's Insurance Or Does Mine Cover It?
          Does Auto Insurance Cover Rental Cars On Vacation?
          The body shop says three weeks for parts and I have no other way to get to work. Do you pay for a car in the meantime?
          can i claim when I need a rental
          Am I liable for the bill if I need a rental?
          Does it pay out when I need a rental?
          Who pays if I need a rental?
          can i make a claim for a rental car
  claims:
    sample_questions: |
      How do I file a claim?
      What do I do after an accident?
      Who do I call if I crash?
      What documents do I need for a claim?
      Do I need a police report?
      How long do I have to report an accident?
      Can I get the car fixed first and send you the bill?
      how does the claims process work
      What information should I get from the other driver?
      do i need to take pictures
      How soon do I have to tell you about damage?
      Should I contact you before going to the body shop?
      How do I report a stolen car to insurance?
      where do i send the photos
      Is there a time limit on filing an auto claim?
      what should i gather at the scene
      Do I need approval before repairs start?
      How do you make a car insurance claim?
      what proof do you want
      steps after a fender bender?
      I've never been in a crash and I'd probably panic. What am I meant to write down and who gets it?
      can i wait a few weeks to report it
      Do I have to call the cops for a claim?
      I already had the dent repaired. Can I still claim?
      who do i notify when something happens
      I need to report an accident
      When should I let the insurer know?
      what paperwork is needed if my car is vandalized
      How Do I File An Auto Insurance Claim?
      How Long After An Accident Can You File A Claim?
      Do You Need A Police Report To File A Claim?
      What Should I Do After A Car Accident?
      What Is Needed To Make A Claim?
      who do i ring first if i get hit
      is it ok to start repairs before i talk to you
      what details do i swap with the other driver
      how quickly must i report it
      what evidence should i keep
      can my mechanic just go ahead and fix it and i send the invoice
      how would i go about claiming for hail
      Say I get rear-ended on a Sunday night. Walk me through what I need to do and send.
      do you need pics of the damage
      what's the procedure if something happens
      사고 나면 어떻게 접수해요
      청구할 때 뭐가 필요해요
      How To File A Car Insurance Claim?
      When Should You Report An Accident To Insurance?
      How Do Car Insurance Claims Work?
      What Do I Need To File An Auto Claim?
      Can I File A Claim Without A Police Report?
      Do I Have To Report A Minor Accident To My Insurer?
      Can I Repair My Car Before The Claim Is Filed?
      can my mechanic repair it first and i mail you the invoice
      i got rear-ended, walk me through what to do
      is there a deadline to tell you about a dent
      how many days do i have to notify you
      how do i claim for a broken windshield
      how would i report vandalism to you
      if i hit a deer what do i need to send
      what do i need to give you after a hit and run
      if it's stolen what's the process
      who do i call after hitting someone's car
      do i tell you before i take it to the shop
      how do i put in a claim
      what do you need from me after a wreck
      should i snap pictures at the scene
      is a police report required
      do i need the other person's plate and insurance info
      can i repair it before telling you
      already paid the body shop, can i send the bill now
      how soon must i notify you
      it happened three weeks ago, too late to report?
      what evidence do you want
      first thing to do after a collision
      do i have to call the cops for a small bump
      what's the procedure if it's vandalized
      how do i get the ball rolling on repairs
      who do i contact when something happens
      what paperwork goes with a claim
      do you need to ok the repair beforehand
      What Information Is Needed For A Car Claim?
      How Soon After An Accident Must I File?
      Do I Have To Report An Accident To My Insurer?
      When Should I Call My Insurance After A Crash?
      How Do I Make A Hail Claim?
      Can I Fix My Car Before Filing A Claim?
      is there a time limit on filing
      what details do i collect from the other driver
      how do i report a hit and run
      How Do I Report A Car Accident To Insurance?
      How Long Do You Have To File A Car Insurance Claim?
      Do You Need A Police Report For An Insurance Claim?
      What Is The Auto Claim Process?
      Who Do I Call First After An Accident?
      Should I Get Repairs Before Calling Insurance?
      How Do I Claim For Vandalism?
      How Do I File A Claim For A Stolen Car?
      What Pictures Should I Take After An Accident?
      First accident ever, just happened an hour ago, everyone's OK. I have no idea what I'm supposed to do now or what you need from me.
  cancellation:
    sample_questions: |
      Can I cancel at any time?
      Can you cancel car insurance mid policy?
      Do I get a refund if I cancel?
      Is there a cancellation fee?
      what if i sell the car
      Is the refund prorated?
      Can I switch insurers before the year is up?
      am i locked in for 12 months
      If I cancel before it starts do I get everything back?
      How do I cancel my auto insurance?
      Can I cancel after making a claim?
      what if i change my mind
      Will I get back the unused premium?
      is there a penalty for leaving early
      I may move overseas in six months and won't need a car. Do I lose the rest of what I paid?
      the purchase fell apart and i don't need the policy, full refund?
      Can I get my money back on car insurance?
      if i find something cheaper next month can i leave
      Can I cancel my car insurance if I paid in full?
      My mother may stop driving this summer and we'd get rid of the car. Could we recover the months we didn't use?
      is it refundable
      how much comes back if i quit halfway
      Can I end the policy early?
      Is there a cooling off period?
      do i get a refund if i've had a claim
      can i back out after i sign
      can i drop this whenever
      Can I Cancel My Car Insurance Anytime?
      Do You Get Money Back If You Cancel Car Insurance?
      Is There A Fee To Cancel Auto Insurance?
      Can I Change Car Insurance Mid Policy?
      Can You Get A Refund On Auto Insurance?
      getting rid of the car in march, do i get the rest back
      what if i want out after two months
      paid for the year but leaving the country, refund?
      can i drop it whenever
      if i back out before the start date is it all returned
      I might get a company car in the summer and wouldn't need this any more. Would I be stuck paying through the end of the term?
      any charge for ending it early
      had a claim and now want to cancel, do i still get money back
      중간에 해지하면 환불돼요?
      차 팔면 남은 보험료 돌려받나요
      Can Auto Insurance Be Cancelled By Me At Any Time?
      How To Cancel Car Insurance?
      Is Car Insurance Refundable?
      Can I Switch Auto Insurance At Any Time?
      What Happens If I Cancel My Car Insurance Early?
      Do I Get A Refund If I Sell My Car?
      Can I Cancel Auto Insurance With An Open Claim?
      Are Auto Insurance Premiums Prorated?
      my father may give up driving in the spring and sell the car, can we get the unused months back
      i don't want to prepay a year if i can't get the remainder back
      the car deal fell through before coverage began, do i get a full refund
      can i drop the policy whenever i like
      if the car's totaled and i cancel do i get the rest of the premium
      can i bail halfway through the year
      paid in full, do i get the unused months back
      am i tied to a contract
      getting rid of the car in spring, what happens to what i prepaid
      is there an early termination penalty
      moving overseas and won't need it, money back?
      i want out
      how do i end the policy
      can i jump to geico later
      if i back out before it starts do i lose anything
      is my refund prorated
      filed a claim and now want to cancel, any refund
      can i walk away after a month
      do you keep the rest of the premium if i quit
      what if i change my mind tomorrow
      had a payout and now i'm leaving, do i get money returned
      do i need to give notice to stop
      Can I Cancel My Car Insurance At Any Time?
      Do You Get Money Back When You Cancel Auto Insurance?
      Is There A Penalty For Switching Car Insurance Early?
      How Do I Cancel My Auto Policy?
      Can I Cancel Car Insurance With An Open Claim?
      Can I Change Insurance Companies Mid Policy?
      Are Car Insurance Premiums Refundable?
      Can I Cancel Insurance After Selling My Car?
      unearned premium returned?
      can i drop this whenever i like
      Can You Cancel Auto Insurance Before It Expires?
      Will I Get A Refund If I Cancel Early?
      Is There A Fee To Cancel Car Insurance?
      Can I Cancel My Policy After An Accident?
      What Happens If I Cancel My Car Insurance?
      Can I Cancel Car Insurance The Day After Buying It?
      Do I Get Unused Premium Back?
      When Can I Switch Car Insurance?
      I paid the whole year up front but I'm moving to New York in four months and selling the car. Do I lose the other eight months?
      can i move to progressive halfway through
unanswered_questions: |
  Does car insurance cover personal items stolen from my car?
  Does auto insurance cover a laptop stolen out of the car?
  someone broke in and took my purse, is the purse covered
  are my tools in the truck bed covered
  Does car insurance cover belongings damaged in a crash?
  is stuff inside the car covered
  my phone and wallet were taken from the glovebox
  Does auto insurance cover theft of contents?
  golf clubs stolen from the trunk
  Christmas presents got stolen from the back seat
  bike stolen off the roof rack
  Can my insurance company cancel my policy?
  Can an insurer drop you after an accident?
  Can car insurance be cancelled for non-payment?
  will you drop me if i have too many claims
  Why would an auto insurer not renew me?
  Can you cancel me without notice?
  Can auto insurance companies deny coverage?
  what happens if i miss a payment
  Is there a grace period?
  Can I reinstate a lapsed policy?
  Does it auto renew?
  what happens at renewal
  Can I pause coverage while I'm deployed?
  can i suspend it while the car is in storage
  Will my rates go up after an accident?
  Does a speeding ticket raise my insurance?
  Does a windshield claim increase my premium?
  Will a hail claim affect my rate?
  How long does an accident stay on my record?
  Do you have accident forgiveness?
  Does hitting a deer make insurance go up?
  is there a disappearing deductible
  do you have a deductible rewards program
  Do you offer a no claims bonus?
  does my credit score matter
  do you use a tracking app
  Do you offer gap insurance?
  what if i owe more than the car is worth
  Does insurance pay off my loan if it's totaled?
  is there new car replacement
  Can I keep my car if it's totaled?
  can i buy back the salvage
  Do you pay for diminished value?
  Do you cover sales tax and title fees on a replacement?
  Who gets the check, me or the bank?
  at what percent do you total a car
  Does it include personal injury protection?
  Is MedPay included?
  Does car insurance cover my own medical bills if I cause the accident?
  are my passengers covered if they get hurt
  Does auto insurance cover lost wages?
  Does car insurance pay for pain and suffering?
  Does auto insurance cover chiropractic care?
  does it pay funeral costs if i die
  is there a death benefit
  Does health insurance or auto insurance pay first?
  Is this a no-fault policy?
  What about underinsured motorists?
  the other driver has insurance but not enough
  Am I covered if I'm hit while walking or riding my bike?
  Am I covered when I drive someone else's car?
  Does my insurance cover me driving a friend's car?
  can i drive my dad's truck on this policy
  Does my policy cover me in a company car?
  Am I insured on a test drive?
  if i borrow a car and crash it does this pay
  Does my auto insurance cover me in any car I drive?
  Is a new car automatically covered when I buy it?
  Can I transfer the policy to another car?
  Can I insure a car that's not in my name?
  Can I transfer my insurance to the buyer?
  Does car insurance cover a trailer?
  is my boat covered while i tow it
  Does my auto insurance cover a U-Haul moving truck?
  am i covered pulling a camper
  does this extend to a rented trailer
  Does auto insurance cover a motorcycle?
  is my golf cart or ATV covered
  Can I rent my car out on Turo?
  Does it cover off-roading?
  Does car insurance cover an RV?
  Does car insurance cover lost keys?
  locked out, do you pay a locksmith
  Does insurance replace a key fob?
  Does car insurance cover a flat tire?
  nail in my tire
  Does auto insurance cover rodent damage?
  mice chewed the wiring
  i put the wrong fuel in
  Does insurance cover mold or a spill inside?
  Are aftermarket parts and mods covered?
  is my custom stereo covered
  what about my wrap and lift kit
  Does insurance replace child car seats?
  Is my pet covered in a crash?
  vet bills for my dog?
  is the wheelchair ramp covered
  is my dash cam or charging cable covered
  Does car insurance cover earthquakes or sinkholes?
  Can I choose my own repair shop?
  Do you use original manufacturer parts?
  are repairs guaranteed
  Can I keep the claim money and not fix the car?
  do you have a mobile app
  Will an adjuster come to my house?
  Do you file SR-22?
  Does insurance pay for traffic tickets?
  impound and storage fees?
  Does it cover parking tickets or bail?
  Is car insurance tax deductible?
  Is car insurance required by law?
  What is the minimum insurance in my state?
  what's the penalty for driving without insurance
  What if my license is suspended?
  Does insurance cover me if my registration is expired?
  Does car insurance cover drunk driving accidents?
  Who decides who was at fault?
  Do you go after the other driver to get my deductible back?
  Can I sue the other driver?
  do you cover hotel and meals if i'm stuck far from home
  Do you offer umbrella coverage?
  what if i move to another state, do i need a new policy
  Does homeowners insurance cover my car?
  Can I have two policies on one car?
  does it cover a recall
  what if the car is repossessed
  do you cover classic cars at agreed value
  what if the dealer or car wash damages it
  Is identity theft covered?
  Does Car Insurance Cover Stolen Items?
  Does Auto Insurance Cover Personal Property In The Car?
  Will Insurance Cover My Phone Stolen From My Car?
  Are Contents Of My Car Insured?
  they grabbed my backpack off the seat, do you pay for it
  my camera gear was in the car when it was stolen, is the gear covered
  work equipment taken out of my van
  Can Car Insurance Drop You?
  Can An Auto Insurance Company Cancel Your Policy Without Telling You?
  When Can An Insurer Cancel Car Insurance?
  Can My Insurance Be Cancelled For A DUI?
  could you guys terminate my coverage after a ticket
  What Happens If My Car Insurance Lapses?
  Does Car Insurance Renew Automatically?
  How Much Does Insurance Go Up After A Claim?
  Will A Not At Fault Accident Raise My Rates?
  Does A Parking Ticket Affect Insurance?
  do points on my license change the premium later
  What Does Gap Insurance Cover?
  Does Car Insurance Cover The Loan Balance?
  will you pay off my lease if it's wrecked
  What Does PIP Cover?
  Does Auto Insurance Cover My Medical Bills?
  Does Car Insurance Cover Passengers?
  Does Car Insurance Cover Death?
  if i crash into a tree and get hurt are my own hospital bills paid
  my kids in the back seat, are their injuries covered if i'm at fault
  Does Car Insurance Cover Ambulance Rides For Me?
  Does My Insurance Cover Me In Another Person's Car?
  Am I Covered Driving My Parents' Car?
  i sometimes drive my girlfriend's jeep, does this follow me
  Does Auto Insurance Cover Borrowed Vehicles?
  Does Car Insurance Cover Towing A Trailer?
  utility trailer comes loose, is the trailer covered
  Does Car Insurance Cover Key Replacement?
  Does Auto Insurance Cover Tire Blowouts?
  squirrels ate my wire harness
  Does Insurance Cover Bad Gas?
  Does Car Insurance Cover Custom Wheels And Upgrades?
  Can I Use Any Body Shop?
  will you use junkyard parts
  Can I Do The Repairs Myself And Keep The Difference?
  Does Insurance Cover Loss Of Resale Value?
  do you have first accident forgiveness
  does the deductible shrink each year i don't claim
  Can I Deduct Car Insurance On My Taxes?
  Do I Need Insurance To Register A Car?
  Can You Get Car Insurance Without A License?
  Does Car Insurance Cover A DUI Crash?
  Does Insurance Pay Impound Fees?
  Can I Put My Insurance On Hold?
  Is A Newly Purchased Car Covered Under My Existing Policy?
  Does Insurance Cover Underinsured Drivers?
  Does Car Insurance Cover Bed Bugs Or Smoke Smell?
  do you pay for uber rides or bus fare while i have no car
  Are Insurance Settlements Taxable?
  What Is Subrogation?
  What Happens To Car Insurance When The Owner Dies?
  does it cover my garage or charger at home
  can i get the wreck back after you pay out
  do you reward safe driving with telematics
  사고 나면 보험료 올라요?
  차 안에 둔 노트북 도난도 되나요
  동승자 치료비도 나와요
  남의 차 운전할 때도 적용되나요
  정비소는 제가 고를 수 있어요?
  Does Auto Insurance Cover Items Stolen From A Car?
  Does Comprehensive Cover Personal Belongings?
  Does Renters Or Auto Insurance Cover Theft From My Car?
  Does Car Insurance Cover A Stolen Purse?
  Does Car Insurance Cover Stolen Money?
  Does Car Insurance Cover A Stolen GPS?
  Can An Auto Insurance Company Cancel You For Too Many Claims?
  Can My Insurer Cancel My Policy Mid Term?
  Why Did My Auto Insurance Get Cancelled?
  How Many Accidents Before Insurance Drops You?
  Can Car Insurance Refuse To Renew?
  Can An Insurance Company Raise My Rate Mid Policy?
  Does Auto Insurance Cover Medical Expenses For The Driver?
  What Does Medical Payments Coverage Cover?
  Does Auto Insurance Cover Physical Therapy For Me?
  Does Car Insurance Cover Injuries To My Passengers?
  Does Auto Insurance Cover Pets?
  Does Car Insurance Cover Tire Damage?
  Does Car Insurance Cover Interior Damage?
  Does Car Insurance Cover Locksmiths?
  Does Auto Insurance Cover Moving Trucks?
  Does Car Insurance Cover What I'm Towing?
  Does My Auto Insurance Cover Me On A Motorcycle?
  Does Car Insurance Cover Me As A Pedestrian?
  Can I Have Car Insurance In A Different State Than I Live?
  Can You Insure A Car You Don't Own?
  Can Car Insurance Be Backdated?
  How Long Does A Claim Take To Pay?
  how many days until i get the check after a claim
  Does Car Insurance Cover Suicide?
  Does Filing A Claim Raise Your Rates?
  is there a reward if i never claim
  Does Auto Insurance Cover Child Seats After An Accident?
  Does Car Insurance Cover Gap?
  What Is Non Owner Car Insurance?
  Do you pay my wages when I take time off for court?
  if i crash and get hurt are my own doctor bills paid
  who pays my hospital bill when the wreck is my fault
  are my children's injuries covered if i cause the crash
  does my policy follow me into my dad's truck
  am i covered driving my mother's car
  i borrow my roommate's car sometimes, does this cover me in it
  Does My Insurance Cover Me Driving Other Cars?
  is my personal stuff in the trunk insured
  is the bike on my rack insured
  are my mods insured
  do you report claims to carfax
  do you report to the dmv
  do you pay me for missing work
  do you offer a vanishing deductible
  rats nested in the engine and chewed hoses
  are OEM parts guaranteed
  i owe 25k on a car worth 18k, can i add gap
  can i keep it and buy it back after a total loss
  lost my fob and the dealer wants 400
  airpods and sunglasses were swiped from the console
  guitar taken from the back seat, is the guitar paid for
  luggage in the trunk when it was broken into
  groceries and laptop ruined in the crash
  stroller stolen out of my suv
  can you kick me off after two wrecks
  could the company void my policy
  will you non-renew me for tickets
  card declined, how long till you cut me off
  is there a late fee
  how much would my premium jump after a fender bender
  does a comp claim count against me
  will a glass claim cost me my discount
  upside down on the loan, who pays the remainder
  negative equity covered?
  does the lienholder get paid first
  do i keep paying the note if it's totaled
  factory parts or knockoffs
  can the dealership do the repair
  do you have preferred shops
  lifetime warranty on the repairs?
  is adas recalibration paid for
  is it worth less after the repair and do you make that up
  my own broken arm in a crash i caused
  my friend riding with me gets hurt
  rehab and therapy for me
  do you pay for child care while i recover
  their limits are too low for my bills
  can i stack coverage across cars
  UIM?
  driving my boss's van
  using grandma's buick while she's away
  am i insured in a zipcar
  riding as a passenger in an uber
  horse trailer
  jet ski on the hitch
  e-bike or scooter included
  rooftop tent and ladder rack
  subwoofers and tint
  ceramic coating and ppf
  snow plow attachment
  snapped the key in the door
  ran out of gas, do you bring fuel
  diesel in a gas engine
  kid threw up on the upholstery
  dog chewed the seat belts
  pack rats got the wiring
  bird droppings ate the paint
  mechanic damaged it during service
  car gets damaged on a ferry or transport truck
  police seized it
  booted for unpaid tickets
  red light camera fine
  can i get an FR-44
  do you take a defensive driving certificate
  is there a mileage cap
  pay per mile option?
  do you inspect the car first
  can i insure a rebuilt title
  can i add a second car later
  can i raise my limits mid term
  what if i disagree with the adjuster
  can i get a second appraisal
  how long do repairs take
  can i withdraw a claim
  should i claim or pay it myself
  do i go through my insurer or theirs
  the other insurer is lowballing me
  do you cover legal fees for a traffic charge
  hotel if i crash far from home
  is self driving mode covered
  am i covered if i wasn't wearing a seatbelt
  Does Car Insurance Cover Items Damaged In The Car?
  Can An Insurer Cancel After A Claim?
  Can Car Insurance Companies Check Your Driving Record?
  Does Car Insurance Affect Your Credit?
  Why Is Car Insurance So Expensive?
  Does Car Color Affect Insurance?
  At What Age Does Car Insurance Go Down?
  Can I Have Two Insurance Companies?
  Is A Car Insurance Deductible Tax Deductible?
  How Long Can A Child Stay On A Parent's Policy?
  Do I Need Insurance On A Car That Doesn't Run?
  Can I Get Insurance After An Accident Has Happened?
  When Should I Drop Collision Coverage?
  What Is No Fault Insurance?
  Can I Sue My Own Insurance Company?
  Does Insurance Cover Lemon Law Claims?
  Does Homeowners Insurance Cover Car Break Ins?
  Does Health Insurance Cover Car Accident Injuries?
  Can Someone Else Insure My Car?
  Do Insurance Companies Share Claims History?
  What Happens If I Lie On My Application?
  Can I Get Temporary Car Insurance?
  Does Car Insurance Cover Funeral Expenses?
  Does Auto Insurance Cover Disability?
  Does Auto Insurance Pay For Lost Income?
  What Happens If I Don't Pay My Car Insurance?
  Do I Need Insurance Before Buying A Car?
  Who Regulates Auto Insurers?
  How Do I Get Proof Of Insurance?
  Does Car Insurance Cover A Stolen Wallet?
  Does Auto Insurance Cover Stolen Tools?
  Does Car Insurance Cover A Stolen Bicycle?
  Will Insurance Replace Things Taken From My Vehicle?
  Does Car Insurance Cover Jewelry Stolen From The Car?
  Somebody got into my car overnight and took my work bag with a laptop and headphones. The car itself is fine. Can I claim the stuff?
  cash stolen from the cup holder
  Does Auto Insurance Cover Identity Fraud?
  Can An Insurance Company Cancel For Late Payment?
  Can Auto Insurance Be Cancelled By The Company For Any Reason?
  How Much Notice Must An Insurer Give Before Cancelling?
  Can I Get Insurance After Being Cancelled?
  Got a letter saying my last insurer is dropping me after two claims. Could you do the same to me?
  Will My Insurance Go Up If Someone Hits Me?
  Does A Hit And Run Claim Raise Rates?
  Does A Theft Claim Increase Premiums?
  Does Adding A Teen Driver Raise My Rate?
  How Much Does It Cost To Add A Driver?
  Will A Friend's Accident In My Car Raise My Rates?
  Does A Totaled Car Affect My Insurance Rate?
  I backed into a pole and the repair is about $900. Is it worth claiming or will my rates go up more than that?
  How Long Do Claims Stay On Your Insurance?
  Does Towing Count As A Claim?
  Do I Get My Deductible Back If I Am Not At Fault?
  Can I Change My Deductible Later?
  Can I Pay My Deductible In Installments?
  Can I Negotiate A Total Loss Settlement?
  Do I Still Pay Insurance On A Totaled Car?
  Can I Insure A Car After It Was Totaled?
  Can I Sue An Uninsured Driver?
  Can I Sue For More Than The Other Driver's Limits?
  can i take the other guy to small claims
  What Happens If I Drive Without Insurance?
  What If I Have An Accident And I Am Uninsured?
  Is Liability Insurance Required In Every State?
  How Much Liability Does My State Require?
  Is Full Coverage Required On A Financed Car?
  Can I Drive Someone Else's Car With My Insurance?
  Does My Liability Cover Me In A Borrowed Car?
  I don't own the truck, it's my uncle's, but I'll be driving it all summer. Does my policy cover me in his truck?
  Do I Have To Change Insurance When I Move?
  Can I Register A Car In One State And Insure It In Another?
  Does Car Insurance Cover Injuries To Me?
  Who Pays My Medical Bills If I Am At Fault?
  Does Auto Insurance Cover Slamming A Finger In The Door?
  Does Car Insurance Cover Family Members' Injuries In My Car?
  Does Insurance Cover The Trailer I Am Pulling?
  Does Car Insurance Cover Cargo?
  Does Car Insurance Cover A Broken Key?
  Does Car Insurance Cover Animal Chewing?
  Does Car Insurance Cover Stains?
  Does Insurance Cover Taxi Fares After An Accident?
  Does Car Insurance Pay For Storage After An Accident?
  How Long Does An Insurer Have To Settle A Claim?
  Can I Cancel A Claim After Filing?
  Can I Appeal A Denied Claim?
  Do I Have To Use The Claim Check For Repairs?
  How Many Estimates Do I Need?
  Can I File A Claim With The Other Driver's Insurance?
  Do Insurers Report Accidents To The DMV?
  Do I Need Insurance With A Learner's Permit To Take The Test?
  Can I Get Insurance With A Foreign License?
  Can Two People Insure The Same Car?
  Can I Remove My Ex From The Policy After Divorce?
  Does Marriage Lower Car Insurance?
  Is Car Insurance Paid In Advance?
  Does Car Insurance Cover Lawyer Fees For A DUI?
  Can I Insure A Car For One Day?
  Does Car Insurance Transfer To A New Owner?
  Are Electric Cars More Expensive To Insure?
  Can I claim on the insurance if my bag is stolen from the car?
  What happens when my bag is stolen from the car?
  Is there a refund if my bag is stolen from the car?
  before i buy, is it covered if my bag is stolen from the car
  would i have a claim if I lose the key
  so you won't pay if I lose the key?
  is it excluded when I lose the key
  My last insurer was useless. Would you help if I lose the key?
  can i claim when I get a flat
  Am I protected when I get a flat?
  Will I be reimbursed if I get a flat?
  One question before I sign up: what if I get a flat?
  Could I put in a claim if I'm injured and it's my fault?
  How much would I get if I'm injured and it's my fault?
  Does the policy still apply if I'm injured and it's my fault?
  Is it on me if I'm injured and it's my fault?
  Can I Claim Car Insurance On My Taxes?
  Can I Claim Lost Wages On My Car Insurance?
  Can I File A Claim For Stolen Belongings?
  could i file a claim for lost keys
