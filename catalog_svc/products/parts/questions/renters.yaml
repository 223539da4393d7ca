# Sample questions, written and labelled by a model.

clauses:
  belongings:
    sample_questions: |
      Is it replacement cost or actual cash value?
      do you depreciate my stuff
      would i get a new couch or what the old one's worth
      What does personal property coverage pay for?
      is my furniture covered
      are my clothes and electronics insured
      My TV is six years old. If it's destroyed do I get enough for a new one?
      새 물건 값으로 보상되나요
    covers:
      fire:
        sample_questions: |
          Does renters insurance cover fire?
          what if the building burns down and i lose everything
          smoke from a neighbor's kitchen ruined my clothes
          lightning fried my computer
          i left a candle on and my bed caught fire
          is wildfire damage to my things covered
          grease fire destroyed my stuff
          불이 나면 제 물건 보상돼요?
      storm:
        sample_questions: |
          Does renters insurance cover tornado damage?
          wind blew the window in and wrecked my desk
          is hail covered
          hurricane winds take the roof off and my things are ruined
          storm damage to my furniture
          태풍으로 물건이 망가지면요
      pipe:
        sample_questions: |
          Does renters insurance cover water damage?
          a pipe burst and soaked my mattress
          what if the pipes freeze
          plumbing broke upstairs and it came through my ceiling onto my laptop
          water line split and flooded my closet
          배관이 터져서 가구가 젖으면요
      vandalism:
        sample_questions: |
          Is vandalism covered?
          someone trashed my place
          my ex slashed my furniture
          vandals spray painted my things
    excludes:
      pests:
        sample_questions: |
          Does renters insurance cover bed bugs?
          is mold covered
          mice chewed my couch
          roaches
          do you pay for an exterminator
          my mattress is worn out
          moths ate my sweaters
          mildew on my clothes
          곰팡이 피해도 되나요
      mishaps:
        sample_questions: |
          what if i drop my phone
          spilled coffee on my laptop
          i knocked my own tv over
          Does renters insurance cover lost items?
          left my headphones on the bus
          my kid broke my tablet
          제가 떨어뜨려서 깨진 것도 돼요?
  theft:
    sample_questions: |
      is stolen cash covered
      how much money is covered if i'm burgled
    covers:
      theft:
        sample_questions: |
          Does renters insurance cover theft?
          what if someone breaks in
          burglars took my tv and xbox
          apartment got robbed while i was at work
          package stolen from my doorstep
          bike taken from my balcony
          There have been three break-ins in my building this year. If I'm next, do you replace what they take?
          도둑이 들면 보상되나요
      away:
        sample_questions: |
          Does renters insurance cover things stolen from my car?
          laptop stolen at a coffee shop
          luggage stolen on vacation
          bike stolen outside work
          phone pickpocketed downtown
          someone broke into my storage unit
          is theft away from home covered
          they smashed my car window and took my bag
          차에 둔 노트북을 도난당하면요
    excludes:
      car:
        sample_questions: |
          Does renters insurance cover my car being stolen?
          what if my car is taken from the apartment lot
          is my vehicle covered
          차를 도난당해도 되나요
  valuables:
    sample_questions: |
      Does renters insurance cover jewelry?
      is my engagement ring covered
      what's the limit on a watch
      what if i lose my ring
      my guitar is worth 4000, is it fully covered
      do i need to list my camera
      is artwork covered
      what does scheduling an item get me
      diamond fell out and is gone
      is there a deductible on listed valuables
      my violin travels with me, is it covered everywhere
      반지도 보상되나요
  liability:
    sample_questions: |
      What does renters liability cover?
      how much liability do i get
      what's medical payments to others
      배상책임은 뭘 보상해요
    covers:
      others:
        sample_questions: |
          What if a guest gets hurt in my apartment?
          Does renters insurance cover dog bites?
          my bathtub overflowed into the unit below
          what if i get sued
          friend slipped in my kitchen and broke her wrist
          my kid threw a ball through the neighbor's window
          i start a fire by accident and the landlord bills me for the damage
          my cat scratched a visitor
          do you pay for a lawyer
          my washer leaked and ruined the downstairs ceiling
          my dog knocked someone over at the park
          what if i damage someone else's property
          아랫집에 물이 새면 물어주나요
          우리 개가 사람을 물면요
    excludes:
      business:
        sample_questions: |
          a client gets hurt at my home business
          can i airbnb my place and be covered
          i run a daycare from home, is liability covered
          what if a paying guest is injured
  living_costs:
    covers:
      lodging:
        sample_questions: |
          Does renters insurance pay for a hotel?
          where do i stay if there's a fire
          what is loss of use coverage
          if my apartment is unlivable do you cover rent somewhere else
          are meals covered while i'm displaced
          we have to move out for a month during repairs after a burst pipe, who pays for lodging
          how much for temporary housing
          집에서 못 살게 되면 숙박비 나오나요
  water:
    sample_questions: |
      Is sewer backup covered?
      toilet backed up and ruined my rug
      what if the drain overflows with sewage
      sump pump fails
      what does the water backup option do
      하수구가 역류하면요
    excludes:
      flood:
        sample_questions: |
          Does renters insurance cover floods?
          i'm in a basement unit, what if rain floods it
          the river overflows into my apartment
          storm surge
          flash flood ruined my furniture
          is flood insurance included
          홍수 피해도 보상되나요
  earthquake:
    sample_questions: |
      Does renters insurance cover earthquakes?
      what if a quake knocks my tv over
      can i get earthquake coverage in my state
      is seismic damage included
      tremor broke my dishes
      지진도 보장돼요?
  identity_theft:
    sample_questions: |
      Is identity theft covered?
      someone opens a credit card in my name
      what does the identity option pay
      my social security number gets stolen
      help restoring my credit after fraud
      명의도용도 보상되나요
  household:
    sample_questions: |
      Who is covered by the policy?
      is my boyfriend covered if he lives with me
      does it cover my unmarried partner
      누가 보장되나요
    covers:
      family:
        sample_questions: |
          Is my wife covered too?
          does it cover my kids' things
          my mom lives with me, is her stuff included
          does my spouse need a separate policy
          my brother shares the apartment
          같이 사는 가족도 돼요?
    excludes:
      roommate:
        sample_questions: |
          Does renters insurance cover my roommate?
          can my roommates and i share one policy
          is my housemate's laptop covered
          i live with two friends, are they included
          룸메이트 물건도 되나요
      building:
        sample_questions: |
          Does it cover the building?
          who pays if the roof is damaged
          are the walls and floors insured
          doesn't my landlord insure the structure
          the landlord's furnace breaks
  deductible:
    sample_questions: |
      What's the deductible?
      do i pay the deductible on every claim
      how much comes out of my pocket
      is there a deductible for liability
      if my 800 dollar bike is stolen how much do i pay myself
      is the deductible per year
      자기부담금은 매번 내나요
  cover_period:
    sample_questions: |
      When does coverage start?
      how long does the policy last
      can it start on my move in day
      is it for a year
      when does it expire
      am i covered right away
      언제부터 보장돼요
  claims:
    sample_questions: |
      How do I file a claim?
      what do i need to prove what i owned
      do i need receipts
      do i need a police report after a burglary
      who do i call after a fire
      how soon must i report it
      should i throw out the damaged stuff first
      청구는 어떻게 해요
  cancellation:
    sample_questions: |
      Can I cancel anytime?
      what if i move out early
      do i get a refund if i break my lease
      is there a cancellation fee
      is the policy fee refundable
      i'm buying a house in six months, can i get the rest back
      중간에 해지하면 환불돼요?
unanswered_questions: |
  Can I transfer the policy to a new apartment?
  does it cover spoiled food in a power outage
  can you add my landlord as an interested party
  does it pay my rent if i lose my job
  will it get my security deposit back
  are vet bills for my pet covered
  do you cover lockouts or lost keys
  is damage by movers covered
  will a claim raise my rate
  does it renew automatically
  can the insurer drop me
  are my own medical bills covered
  what about eviction
  are there dog breed restrictions
  is renters insurance required by law
  is it tax deductible
  do you cover sinkholes
  이사하면 보험도 옮겨지나요
  보증금도 보장돼요?
