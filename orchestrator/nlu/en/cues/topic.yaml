# Whether a message has anything to do with insurance.
topic:
  insurance: |
    (?:un|re)?insur[a-z]{1,6}|policyholder|deductibles?|co-?pays?|coverage|underwrit[a-z]{1,4}|warrant(?:y|ies)|beneficiar(?:y|ies)|exclusions?|pre-?existing|applecare
    (?:health|medical|dental|vision|my|plan|of the) benefits|benefits (?:do i|are (?:provided|included))|(?:health|health ?care|medical|dental|protection) plans?|(?:get|need|want|buy|for|travel|phone|device|it|this|you|plan) cover|cover (?:for|my|me|us)|(?:a|my|the) quote(?! (?:from|by|of|about))
    allstate[a-z]{0,5}|geico|state farm|aetna|cigna|humana|blue cross|medicare|medicaid|liberty mutual|allianz|metlife|hmo|ppo|imei|free look|protect (?:my|a|an|the|our)|(?:had|report|been in) an accident
    (?:in|out of)[ -]network|out[ -]of[ -]pocket|open enrol{1,2}ment|adjusters?|co-?insurance|obamacare|term life|whole life|annuit(?:y|ies)|liability|roadside assistance|fender[ -]bender|rear[ -]ended|no[ -]claims?|sum assured|mediclaim|endorsement|prior authori[sz]ation|(?:auto|car|home|life|pet|vision|renters?'?|homeowners?'?|travel) (?:plans?|polic(?:y|ies)|cover|claims?)|health ?care (?:provider|options?|benefits)|(?:new|my|change|switch) health ?care
    (?:report|had|been in|got in(?:to)?) (?:an? |my )?(?:car |auto |minor |small )?(?:accident|crash|wreck|collision)|(?:add|remove) (?:an?|my) (?:[a-z]{3,8} )?(?:driver|dependent|dependant)|progressive (?:app|account|agent)|usaa|kaiser|united ?health(?:care)?|aflac|asurion
    (?:gadget|device|phone|screen|trip|travel|purchase|income|payment) protection|referral (?:for|to) (?:see )?an? specialist|(?:will|would|do) (?:you|it|they) (?:pay|reimburse)(?= ?\??$| for| me| if)
    (?:pay|owe|cost)[a-z ]{0,24} (?:the er|emergency room|urgent care|ambulance)
  false_friend: |
    (?:foreign|monetary|fiscal|economic|public|return|privacy|immigration|government|carry[ -]on|baggage|vacation) polic(?:y|ies)|(?:spotify|youtube|hulu) premium|premium (?:gas|fuel|channels?)|claims? (?:that|to)|baggage claim|covered (?:in|with)|(?:cell|phone|data|network|news|media) coverage (?:map|area|of)
    (?:speed|credit|spending|age|weight|time|data|card) limits?|(?<!health )benefits of (?!my|the plan|this)|tax refunds?|difference between (?!the|these|them|those)|cover (?:band|letter|song|art)s?
    cancel (?:my |the |an? )?(?:[a-z]{3,10} )?(?:reservation|appointment|meeting|order|subscription|alarm|timer|membership|card)
    (?:cancel|refund) (?:my |the |an? |our )?(?!(?:it|this|that|my|the|an?|our|me|us|you|i|everything|trip|flights?|travel|vacation|holiday|cruise|tour|hotel|booking|tickets?|policy|plans?|cover|coverage|insurance|contract|purchase|application|warranty|protection|premiums?|money|whole|full|entire|rest|part|later|any|anytime|after|afterwards|before|within|during|for|if|at|in|on|to|by|from|and|or|but|because|due|with|without|when|whenever|once|early|now|online|period|fees?|free|halfway|mid|midway|is|are|work|possible|available|rules|terms|last|next|tomorrow|today|too|then|though|should|[a-z]{3,9}ly)\b)[a-z]{3,14}
    my plans? for (?:today|tomorrow|tonight|the (?:day|week|weekend))|limits? (?:on|of|for) my (?:[a-z]{3,10} )?(?:card|account)|(?:luggage|baggage) (?:tags?|allowance|fees?)|covered by (?:snow|water|ice|forests?)
    medical (?:terms?|school|degree|names?)|limit of (?!the|my|this|it|cover|liab)|protected (?:species|area|class)
    (?:how|where) (?:do|can|should) i pay for (?!it|this|that|the|my)|(?:included|includes?) in an? (?!claim|policy|plan|trip|quote)
    (?:company|school|store|office|hr|sick|leave|pet|smoking) polic(?:y|ies)(?: on)?|who claims?|cover (?:a|an|up) (?!trip|phone|laptop|car|claim|device|rental)[a-z]{3,10}|protect (?:my|a|an|the|our) (?:plants?|skin|hair|eyes|garden|lawn|password|privacy|identity|account|environment|planet|wood|deck)
    policy[ -]?mak(?:ing|ers?)
    carry[ -]on (?:limits?|rules?)
  undertaking: |
    trip|travell?ing|(?:going|flying|heading|off) to|vacation|honeymoon|bought|purchased|just got
    just (?:ordered|picked up)
  business: |
    dates?|expensive|refund[a-z]{0,4}|price|cost|travel|trip|device|phone|laptop|offer|plan|option|application|code|email|name|leav(?:e|ing)|return(?:ing)?|back|bought|going|paid|pay|help|cheaper|consent|agree|wife|husband|born|birthday|number|passport|card|ssn|•
    record|licen[sc]ed?|drivers?|tickets?|mileage
  failed_answer: |
    (?:don'?t|do not|can'?t|cannot) (?:know|remember|recall|say|tell|find)|not (?:sure|decided|yet)|no (?:idea|clue)|haven'?t (?:decided|booked)|dunno|idk|whatever|some ?(?:where|time)|any ?(?:where|time)|already (?:told|said)|rather not|none of your|forgot|a lot|not much
  elsewhere: |
    weather|forecast|temperature|raining|jokes?|recipes?|movies?|songs|(?:a|that|this|what) song|music|lyrics|news|stocks?|bitcoin|horoscope|restaurants?|pizza|capital of|population|president(?!'?s'? day)|who won|what time is it|what day is|time zone|exchange rate|translate|alarm|remind me|poem|homework|favou?rite|super bowl|things to do
  # Words of ours that other businesses use too.
  trade: |
    polic(?:y|ies)|premiums?|covered|claims?|reimburs[a-z]{1,6}|(?:what|which) plan|my (?:current )?plan|pay ?outs?|excluded|renewals?|lapsed?|grace period
    (?:flood|water|fire|storm|accidental|liquid|wind) damage
    (?:safe|good) drivers?|multi-?(?:car|policy)|(?:my|the) rates? (?:go|went|going|increase|drop)|(?:how (?:do|can) i|want to|need to|when (?:do|does|should) (?:i|it)) renew(?= ?\??$)|health ?care|health provider|primary care|(?:take|accept|insure) (?:people|anyone|someone|drivers|travell?ers) (?:over|under|with|aged)|proof of (?:cover|financial)|dependents|comprehensive and|full cover
    referrals?|specialist|pre-?approv[a-z]{2}|prescriptions? (?:plan|cost)
    (?:am i|are we) eligible|eligibility
  # With one of these, only a word of `insurance` makes a message ours.
  other_business: |
    netflix|spotify|hulu|youtube|disney ?(?:plus|\+)|amazon prime|steam|uber|doordash|gym|lottery|prize|(?:apple|google) pay|paypal|venmo|(?:visa|credit|debit) card limit|dress code|premium economy|subscriptions?|taxes|irs|library|pto|(?:workout|meal|diet|lesson|study|business|data|floor) plan
  # Enough by itself.
  harm: |
    pick ?pocket(?:ed)?|mugged|burgl(?:ed|ary|arized)|(?:was|got|been|were) robbed|broken into|broke into (?:my|our)|break-in|vandali[sz]ed|hospitali[sz]ed|food poisoning|totall?ed|side[ -]?swiped|t-boned|hit[ -]and[ -]run|hydroplaned|(?:was|were|been) in an? (?:[a-z]{3,8} )?(?:crash|accident|wreck|collision)|medevac|airlifted
    (?:hit|struck|ran (?:into|over)|backed into|crashed into|slid into|clipped) (?:an?|the|my|our|another|someone'?s) (?:[a-z]{3,8} )?(?:deer|moose|pole|tree|guardrail|curb|pothole|pedestrian|cyclist|fence|mailbox|car|truck|van|vehicle|bumper)|(?:someone|somebody|a [a-z]{3,6}) (?:hit|ran into|backed into) (?:me|us)
    (?:broke|fractured|sprained|twisted|dislocated|tore) (?:my|his|her|an?) (?:[a-z]{4,5} )?(?:leg|arm|ankle|wrist|knee|hip|ribs?|collarbone|shoulder|foot|hand|tooth|nose|acl|finger|toe)|(?:ended up|was|were|been|landed) in (?:the |a )?(?:hospital|er|emergency room)|(?:taken|rushed|went) to (?:the |a )?(?:hospital|er|emergency room|urgent care)|(?:hospital|medical|er|vet|ambulance|doctor'?s?) bills?
    missed (?:my|our|the|a) (?:connect(?:ion|ing)|flight|cruise|ferry)|(?:need|send|call) a tow|tow truck|stranded
    thie(?:f|ves)|(?:hurt|injured) (?:my|his|her)(?:self)?(?! feelings| pride)|(?:slipped|tripped|fell) (?:on|off|down)(?: the| a)? (?:ice|stairs|steps|ladder|bike|horse|floor)
  # Counts beside something insurable, or a place.
  mishap: |
    (?:never|didn'?t|did not|hasn'?t|has not) (?:arrived?|came|come|show(?:ed|n)? up|turn(?:ed)? up|made? it)|missing|lost|misplaced|vanished|disappeared|(?:is|was|are|were) gone|left (?:my|our|it|the)(?: [a-z]{2,10}){1,2} (?:in|on|at|behind)|stolen?|theft|snatched|swiped|nicked|(?:someone|somebody|thief|thieves) (?:took|grabbed)
    crack(?:ed)?|broke|broken|busted|damaged?|dropped|smashed|shattered|crushed|bent|dent(?:ed)?|scratched|scraped|keyed|chipped|ripped|torn|snapped|ruined|destroyed|wrecked|crash(?:ed)?|collision|accident(?:ally)?|chewed|(?:sat|stepped) on|ran over|knocked (?:over|off)|threw|fell|came down|blew (?:off|down|away|over)|collapsed|caved in
    flood(?:ed|ing)?|burst|leak(?:s|ed|ing)?|spill(?:ed|t)|soaked|got wet|(?:in|into|through) the (?:pool|toilet|ocean|sea|lake|sink|wash|bath)|hail|caught fire|a fire|burn(?:ed|t)|lightning|power surge|fried|overheat(?:s|ed|ing)|exploded|swollen
    died|dead|(?:stopped|quit|not|isn'?t) (?:working|charging|responding|cooling|turning on)|(?:won'?t|doesn'?t|will not|wouldn'?t) (?:work|turn on|charge|start|boot|power)|malfunction[a-z]{0,3}|faulty|defective|flicker(?:s|ing)|went (?:black|blank)|(?:has|shows|got) (?:[a-z]{3,8} )?lines|repair(?:ed)?|refund|towed
    delayed|cancell?ed|(?:had|have|need) to (?:cancel|cut)|pushed back|diverted|overbooked|grounded|bumped|hours? late|can'?t (?:go|travel|fly)|injur(?:y|ed)|hurt|hospital|(?:got|fell|get|gets|been|was) (?:really |very )?(?:sick|ill|covid|bitten|stung)|(?:saw|see|needed) a (?:doctor|dentist)|stitches|surgery|quarantined
    ding(?:ed)?
  insurable: |
    trip|vacation|holiday|honeymoon|cruise|tour|flights?|plane|airline|airport|hotel|bags?|backpack|suitcases?|luggage|baggage|passport|abroad|overseas|skiing|snowboarding|diving|hiking|surfing
    i?phones?|laptop|computer|tablet|screen|display|keyboard|battery|device|pixel|galaxy|samsung|ipad|macbook|tv|television|camera|lens|drone|(?:smart ?)?watch|headphones|earbuds|airpods|console|xbox|playstation|ps5|kindle|fridge|refrigerator|freezer|washer|washing machine|dryer|dishwasher|oven|ring|jewel(?:le)?ry|bike|bicycle
    car(?! repair)|truck|suv|van|vehicle|motorcycle|scooter|rental|windshield|windscreen|bumper|fender|mirror|catalytic converter|house|home|roof(?! repair)|basement|apartment|condo|garage|ceiling|kitchen|pipes?|windows?|fence|water heater
    resort|moped|shingles|tires?|hood|engine
    my door
  figurative: |
    how (?:do|can|to|would|should)(?: i| you)? (?:fix|repair|treat|find|clean|get rid of)[a-z ]{0,30}|(?:find|locate|track|ring) my(?: [a-z]{2,10}){1,3}|fell (?:asleep|in love)|(?:credit|debit|bank) card|(?:got|get|am|i'm) lost|lost (?:weight|track)|who (?:stole|broke|died)|dropped (?:out|off|by)|broke up
    (?:we|they|i|you) (?:was|were) gone
  # A statement about oneself, and neither a question nor a command.
  story: |
    ^(?:(?:so|well|hi|hello|help|yesterday|today|last [a-z]{4,7}),? ){0,2}(?:my|our|the|an?|some(?:one|body|thing)|they|there|water|i (?:got|was|had|just|think|accidentally|[a-z]{2,10}ed)|we (?:got|were|had|[a-z]{2,10}ed))(?![^?]{0,200}\?)
  harmless: |
    love[sd]?|likes?|enjoy(?:ed)?|wants?|wanted|wish|needs?|great|nice|beautiful|awesome|amazing|fun|best|favou?rite|cute|new|bought|ordered|booked|cleaned|washed|painted|watched|moved|wonder(?:ed|ing)?|what|how|where|when|who|which|tell me|can you|please
    (?:is|are) (?:on|in|at|closed|open|ready|here|called|named)(?! (?:the shop|pieces|fire))
