# What questions about cover are about, so that a question and a clause can meet in other words.
subject:
  theft: |
    theft|stolen|steals?|stole|robbed|robbery|pickpocket[a-z]{0,3}|mugged|burglar[a-z]{0,3}
  loss: |
    (?:lose|lost|losing|loss of|misplaced?)(?! (?:my |our |the |a )?(?:bags?|baggage|luggage|suitcases?|job|money|data))|loss(?= (?:and|or|is)|,|$)
  damage: |
    crack(?:s|ed)?|drops?|dropp(?:ed|ing)|shatter(?:s|ed)?|smash(?:ed)?|accidental(?:ly)?|screens?|break (?:it|my (?:phone|laptop))
  liquid: |
    water|liquids?|spill(?:s|ed)?|spilt|wet|toilet|pool|coffee
  breakdown: |
    break ?downs?|breaks down|stops? working|malfunctions?|defects?|defective|faults?|faulty|mechanical|electrical|dies
  medical: |
    medical|hospital[a-z]{0,7}|doctors?|sick(?:ness)?|ill(?:ness)?|injur(?:y|ies|ed)|hurt|ambulance|treatment|surgery|break (?:a|my) (?:leg|arm)
  evacuation: |
    evacuat[a-z]{1,3}|repatriat[a-z]{1,3}|airlift(?:ed)?|flown home
  baggage: |
    bags?|baggage|luggage|suitcases?|belongings
  delay: |
    delay(?:s|ed)?|miss(?:ed)? (?:my |a |the )?connections?|(?:flight|plane) is late
  trip_cancellation: |
    cancel(?:l?ing)? (?:my|our|the|a|your) (?:trip|vacation|holiday|flight)|(?:trip|flight) (?:is |gets |was )?cancel[a-z]{0,6}|can'?t (?:go|travel)|cannot (?:go|travel)|interruption|cut (?:[a-z]{2,4} ){0,2}short
  withdrawal: |
    cancel (?:(?:the|my|this|your) (?:policy|plan|insurance|cover|coverage)|later|any ?time|at any time|it|within)|free[ -]look|cooling[ -]off|change (?:my|your) mind|money back|refund(?:s|ed|able)?|withdraw(?:al)?
  claims: |
    (?:make|file|submit|making|filing|start|report) (?:a |my |the )?claim|how (?:do i|to|can i) claim|^claims?|claims? process|documents|receipts
  limits: |
    limits?|maximum|how many (?:claims|times)|cap
  replacement: |
    refurbished|replacements?|replaced?
  start: |
    (?:cover|coverage|it|policy) (?:start|begin|end)s?|waiting period|take effect|how long
  liability: |
    liability|liable|sued
  exclusions: |
    exclusions?|(?:what is|what'?s) (?:not covered|excluded)|what isn'?t covered|doesn'?t it cover
# What changes the answer. A clause that does not name them cannot be quoted.
decisive:
  pre_existing: |
    pre[ -]?existing|existing (?:medical )?conditions?|chronic|diabet[a-z]{2}|asthma|cancer|heart condition|already (?:have|had|sick|ill)
  sports: |
    ski(?:s|ing)?|snowboard[a-z]{0,3}|scuba|diving|surfing|climbing|bungee|skydiv[a-z]{1,3}|paraglid[a-z]{1,3}|sports?|mountaineering|motor(?:bike|cycle)s?
  pregnancy: |
    pregnan[a-z]{1,2}|childbirth
  epidemic: |
    covid|corona[a-z]{0,5}|pandemics?|epidemics?|quarantine[d]?
  war: |
    war|terror[a-z]{0,3}|riots?|unrest
  disaster: |
    hurricanes?|typhoons?|earthquakes?|volcan[a-z]{1,3}|natural disasters?
  intoxication: |
    drunk|alcohol|drugs|intoxicat[a-z]{2,3}
  vehicle: |
    rental cars?|car rental|rent a car
  pets: |
    pets?|dogs?|cats?
  dental: |
    dental|dentist|tooth|teeth
  battery: |
    batter(?:y|ies)
  cosmetic: |
    cosmetic|scratch(?:es|ed)?|wear and tear
  intent: |
    on purpose|deliberate(?:ly)?|intentional(?:ly)?
  cash: |
    cash|jewel[a-z]{1,4}
  deductible: |
    deductibles?|excess|out of pocket|service fee|co-?pay
