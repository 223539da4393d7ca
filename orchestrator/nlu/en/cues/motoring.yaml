# Vehicles, lengths and distances, scales of cover, and things that happened.
vehicle:
  vin_before: |
    vin(?: number| no\.?| #)?(?: is)?
  year_before: |
    (?:it'?s|it is|car is|car's|make it|make that)(?: actually| really)? an?|(?:model )?year(?: is| was| should be| to)?(?: actually)?
    (?:is|'s)(?: actually| really)? an?
  year_after: |
    model
    for the (?:car|vehicle|year)
  not_year_before: |
    in|since|until|worth|for|paid|about|around|january|february|march|april|may|june|july|august|september|october|november|december
  not_year_after: |
    miles?|mi|km|dollars?|bucks|(?:a|per|/) ?(?:year|month|week)|years?|months?|k|deductible
    (?:[a-z-]{3,9} )?(?:accident|crash|ticket|violation|dui)
  not_model: |
    worth|valued?|sedan|suv|truck|pickup|coupe|hatchback|wagon|van|minivan|hybrid|car|vehicle|vin|roughly|approx|approximately|driven|drive|miles|dealer|dealership|owned|used
    ma(?:kes?|de)|builds?|built|brand|i think
  not_model_after: |
    ,\d|miles?|mi|km|dollars?|(?:a|per) (?:year|month)|years?
  trim_after: |
    (?<=[a-z] )(?:[123]500|[1-7][05]0)(?![\d,]\d|\d| ?(?:miles?|mi|km|an?|per|/)\b)
  # Between a car and its year.
  year_link: |
    (?:is|'s)(?: actually| really)?(?: an?)?
  aged_before: |
    an old
  # Beside the one that is known.
  further: |
    (?:add|also (?:insure|cover|have)|include) (?:an?|my|our|another)(?: (?:other|2nd|wife'?s|husband'?s))? (?:car|vehicle|truck|suv)(?! (?:loan|payment|accident|seat|insurance))|(?:add|also (?:insure|cover)) (?:an?|my|our) '?(?:19|20)?\d\d (?!(?:[a-z-]{3,9} )?(?:ticket|accident|dui|crash|month|year))[a-z]{2,12}(?= [a-z\d-]{2,12}(?: too)?$|$| too)|(?:other|2nd) (?:car|vehicle) (?:too|as well)
measure:
  break: |
    [,;]|and|but
  half_before: |
    half
  not_duration_before: |
    \d(?: miles| mi| km)?(?= an? )|(?:in|within|over|for) the (?:last|past)|(?:miles|mi|km|times|once|twice)
    (?:permit|suspended|revoked) for
  not_duration_after: |
    -? ?old|of age
  ago_after: |
    ago|back
  since_year: |
    (?:since|in|from) (?:about |around )?(?:19|20)\d\d(?![\d/-])
    (?:since|in) '?[0789]\d(?![\d/-]| [a-z]{3,6}s\b)|(?:since|in) '\d\d
    ^(?:19|20)\d\d$
  since_age: |
    (?:since|when) (?:i|s?he|they) (?:was|were|turned) \d\d|(?:since|at|from) (?:the )?(?:age (?:of )?)?(?:1[4-9]|[2-6]\d)(?![\d/:,]|[a-z]| [a-z]{3,9} \d{4})
  just_begun: |
    just (?:got|passed) (?:my|his|her|their) (?:driver'?s |driving )?(?:licen[sc]e|test)|newly licen[sc]ed|(?:a|brand) new driver|(?:less than|under|not even) a year
  opening: |
    (?:(?:about|around|roughly|maybe|like|over|almost|nearly|just me and|just|it'?s|for|u[hm]{1,4}|a (?:lil|little|bit)) ?){0,3}
  unbroken: |
    (?:always|continuously|been continuously|currently and always) (?:been |had |have |carried |kept )?(?:car |auto )?(?:insured|covered|insurance|coverage)|continuous(?:ly)? (?:coverage|insurance|cover)|insured (?:the (?:whole|entire) time|throughout|continuously|all along)|never (?:been |gone )?without
    my 1st car|never owned|always had (?:it|some)|^not once
    covered (?:the (?:whole|entire) time|throughout|all along)|never let (?:it|my [a-z]{5,9}) lapse
    years (?:straight|running|in a row)|no (?:breaks?|interruptions?)
    (?<!not )(?<!n't )on (?:my|our) [a-z']{3,10} (?:policy|insurance|plan) the (?:whole|entire) time
  distance: |
    miles?|mi|mls|kms?|kilomet(?:er|re)s?
  metric: |
    k[a-z]{1,9}
  other_unit: |
    dollars?|bucks|usd|deductible|years?|months?|days?|down|left|owing|payments?
  covering: |
    driv(?:e|es|ing|en)|put on|mileage|commute
  yearly_before: |
    (?:annual|yearly)(?: mileage| miles)?(?: is| of| to)?(?: about| around)?
    last year,? (?:i|we) (?:put|drove|did)(?: on)?(?: about| around| like)?
  yearly_after: |
    (?:or so )?(?:(?:an?|per|each|every|/) ?(?:year|yr|annum)|annually|yearly|annual)
  monthly_after: |
    (?:or so )?(?:(?:an?|per|each|every|/) ?(?:month|mo)|monthly)
  weekly_after: |
    (?:or so )?(?:(?:an?|per|each|every|/) ?week|weekly)
  daily_after: |
    (?:or so )?(?:(?:an?|per|each|every|/) ?day|daily)
  odometer_before: |
    odometer(?: reads| says| is| at)?|(?:has|with|got|at)(?: about| around| only)?
  odometer_after: |
    on (?:it|the (?:clock|odometer|car))|so far|total
  unitless: |
    (?<![\d.,/$-])\d\d?(?= ?$|[,.;!?](?!\d)| (?:and|but|now|or so|too|i think|in [a-z])|ish)
  link: |
    (?:about|around|like|maybe) ?$
  # Beside the day on which a licence was got.
  begun_before: |
    (?:(?:got|passed|had) (?:it|mine|(?:my|his|her|their|the) (?:driver'?s |driving )?(?:licen[sc]e|test))|licen[sc]ed|driving)(?: (?:earlier|just|only|back|since|in|on)){0,2}|^since
  # After one count with its unit, these lead to another without.
  likewise_before: |
    has|had|for|before that|plus
  # A time with insurance, and so no lapse.
  insured_before: |
    (?<!not )(?<!n't )(?<!n't been )(?:(?:been )?(?:with [a-z ]{3,16}|insured|covered)|(?:had|have) (?:insurance|coverage))(?: for)?(?: (?:about|over|like))?
  insured_after: |
    straight|running|in a row
  as_own: |
    (?:the )?same (?:as (?:me|mine)|here)|as long as (?:me|i have)
  # Before "a month", these make it a rate and no length of time.
  rate_before: |
    \d(?:ish| dollars| bucks)?
scale:
  break: |
    [,;]|and|but|with
  up: |
    rais(?:e|ing)|increas(?:e|ing)|higher|high|bump|boost|up|more|bigger|larger|greater|double
  down: |
    lower(?:ing)?|low|reduc(?:e|ing)|decreas(?:e|ing)|drop|cut|down|less|smaller
  too: |
    too (?:high|low)
  kept: |
    keep|leave|same|don'?t|do not|not|no need|without
  lowest: |
    lowest|minimum|min|smallest|shortest|least|bare
  highest: |
    highest|maximum|max|biggest|largest|longest|top
  # A question that asks for a change, and not about the cover.
  request: |
    (?:can|could|would|will) (?:you|we|i)(?: just| also)? (?:raise|increase|bump|lower|reduce|decrease|drop|cut|make|change|switch|set|put|try|do|go|get|have|see)(?! (?:a |my )?(?:refund|money))|(?:how|what) about|what (?:would|will) it (?:be|cost) with|how much (?:is it |would it be )?(?:with|for|at)
  # A change that is only supposed, to see its price.
  trial: |
    (?:if|suppose) (?:i|we)(?: were to| just)? (?:rais(?:e|ed)|increas(?:e|ed)|bump(?:ed)?|lower(?:ed)?|reduc(?:e|ed)|decreas(?:e|ed)|drop(?:ped)?|cut|chang(?:e|ed)|switch(?:ed)?|(?:go|went) (?:with|for|to|up|down)|cho(?:o)?se|pick(?:ed)?|did|had|made|took)
    if (?:the|my) [a-z ]{4,20} (?:was|were|is|went)(?: (?:only|just|up to|down to|lower|higher))?(?= ?$| \d)
  figure: |
    \d{2,3}/\d{2,3}
  # It is then a question about the policy, and not about the quote.
  some_day: |
    later|after(?:wards)?|next year|renewal|mid[ -]?term|claims?|accident|crash|cancel
  wish_before: |
    (?:try|about|with|want|take|do|prefer|go to|up to|down to)(?: an?| the)?
  by_before: |
    by
  former_before: |
    from
  other_before: |
    worth(?: about| around)?|paid|budget(?: is| of)?|under|owe
  other_after: |
    (?:a|per|/) ?(?:month|mo|year)|miles?|years?|months?|days?|one|plan|option
  former_after: |
    (?:is|'s|was|seems|sounds) (?:way |a bit )?too
event:
  none: |
    clean(?= ?$|[,.!]| driving| record| history| licen| slate| and| as| for| so)|spotless|perfect (?:driving )?record|nothing (?:on (?:my|the|our) record|to (?:report|declare))|(?:accident|claims?)[ -]free
    (?:just|only)(?: [a-z\d]{1,7}){0,3} parking (?:tickets?|violations?|fines?)
    (?:otherwise|other than that),? (?:none|nothing|no)
    no (?:problems|issues|trouble)
    no (?:accident|wreck|crash)(?:e?s)?,? (?:and )?no (?:tickets?|violations?)|no (?:tickets?|violations?),? (?:and )?no (?:accident|wreck|crash)(?:e?s)?
    not a thing|(?:neither|none) of us (?:has|have)(?: had)? any(?:thing)?
    not (?:so much as|even) an? [a-z ]{3,16}$
  break: |
    [,;.+]|and|plus|also|then|but|or|nor|as well as|just|only
  about_before: |
    (?:it|that|which) (?:was|is)(?: an?| totally| partly)?|it'?s|(?:when|where) (?:i|we|someone)(?: was| were| got)?|, (?:i|we) (?:was|were|got)
  blame: |
    fault|blame|my bad|rear[ -]ended|parked
  not_before: |
    (?:was|is|were)n'?t|not|no|non-?|never
  general: |
    (?:accident|crash|wreck|collision|fender[ -]bender|ticket|violation|citation|claim)(?:s|es|ed)?|hit an?
  had_before: |
    (?:i|i was|had|have|has|got|forgot(?: about| to mention)?|was in|been in|there was|add|also)(?: (?:an?|\d|one|another|minor|small)){0,2}
  known_before: |
    (?:the|that|my|our|his|her|(?<!it)(?<!that)(?<!there)(?<!he)(?<=[a-z])'s)(?: (?:'?\d{2,4}|january|february|march|april|may|june|july|august|september|october|november|december|old|older|recent|last|1st|2nd)){0,2}
  count_before: |
    (?<![\d/-])[2-9](?: [a-z]{3,8}(?<!ago)(?<!and))?|a couple(?: of)?
  count_after: |
    twice|[2-9] times|x ?[2-9]
  # Has an event's word in it, and is none.
  harmless: |
    parking (?:tickets?|violations?|fines?)|(?:accident|claims?)[ -]free
    (?:swerv[a-z]{2,3} (?:for|around)|avoid(?:ing)?) an? [a-z]{3,9}
  doer: |
    i|we|was|got
    hit|backed
  # Whose fault it was depends on who did it.
  two_sided: |
    rear[ -]?ended|hit(?: my)?|t[ -]?boned|side[ -]?swiped|clipped
  doer_before: |
    i|we|wife|husband|son|daughter
  own_fault: |
    my fault
  retold_before: |
    ^(?:(?:no|oh|wait|sorry|actually),? ){0,2}(?:it|that) was(?: actually| really)?(?: an?)?
  further_before: |
    (?:another|(?:a|1) (?:2nd|more|other)|also(?: had| got| have| has)?(?: an?| my| the)?|add(?: an?| my| the)?)
  removed_before: |
    (?:never ?mind|remove|delete|drop|erase|scratch|strike|get rid of|take (?:off|out)|ignore|disregard)(?: (?!(?:and|but|add|i|we|after|because|since|for|with|keep|not)\b)[a-z\d'/-]{1,12}(?:(?<=\d),)?){0,5}
  removed_after: |
    (?:(?!and|but)[a-z\d'/,-]{1,12} ){0,4}(?:off(?= ?$|[,.]| (?:the|my) (?:list|policy|quote|record)| please)|never happened)
  each: |
    all|both|(?:ticket|accident|violation|dui)s
  feared_before: |
    (?:cover(?:ed|age)?|protect(?:ion|ed)|insur(?:ance|ed)) (?:for|against|from)(?: an?)?|in case of(?: an?)?|worried about
  feared_after: |
    cover(?:age)?|protection|forgiveness
  # Says whose fault it was, whatever else the tale suggests.
  verdict: |
    fault
  anothers_fault: |
    (?:his|her|their) fault
  other_doer_before: |
    (?:someone|somebody|some 1|(?:a|some|another|the other) (?:drunk )?(?:guy|driver|person|party|car|truck|lady|woman|man))(?: else)?(?: who)?(?: was(?= ?$)| (?:ran|blew) (?:a|the))?
  years_ago: |
    (?:year|yr)s? (?:ago|back)(?! today)
  months_ago: |
    months? (?:ago|back)(?! today)
  weeks_ago: |
    weeks? (?:ago|back)(?! today)
  result_before: |
    (?:and|so)(?: i)? got an?
  removed_too_before: |
    (?:remove|delete|drop)(?: [a-z\d']{1,12}){1,4} and(?: the| my)?(?: \d{4})?
  kept_before: |
    (?:don'?t|do not|not to|never) (?:remove|delete|drop|take)(?: [a-z\d']{1,12}){0,3}
  # Tells of what a product calls by the next.
  speed: |
    (?:doing|going) \d{2,3}(?: ?mph)? in an? \d\d|\d\d? (?:mph )?over
  speeding: |
    speeding
  doer_after: |
    (?:an?|the|another) (?!few|couple|year|month|week|while|day|long|other day)[a-z]{3,9}|someone|somebody|some 1
  joined: |
    and|plus|also|then
  # Whose it was.
  speakers: |
    i (?:also )?(?:got|had|was|ran|hit|caused|crashed|rear[ -]?ended|backed)(?! (?:wrong|mistaken|told))|(?:was|is|'s)(?: actually)? mine
  relatives: |
    my (?:wife|husband|spouse|partner|son|daughter)(?:'s(?= (?:[a-z]{3,9} )?(?:ticket|accident|dui))|(?: also)? (?:got|had|has|was|ran|hit|caused|crashed))
  # It came to nothing.
  void_after: |
    (?:(?!and |not )[a-z\d'/,-]{1,12} ){0,6}(?:(?:(?:only|just) (?:got )?a|let (?:me )?off with a) warning|(?:was|got) (?:dismissed|thrown out|dropped|expunged))
  neither: |
    none of (?:those|these|them|the above)|nothing happened|^neither[.!]?$
  passive: |
    got|was|were|been|getting
  spring: |
    (?:this(?: past)?|the) spring
  summer: |
    (?:this(?: past)?|the) summer
  autumn: |
    (?:this(?: past)?|the) (?:fall|autumn)
  winter: |
    (?:this(?: past)?|the) winter
  early: |
    early|(?:beginning|start)(?= of)
  middle: |
    mid|middle
  late: |
    late|end(?= of)
  or_before: |
    \d ?(?:or|to|[-~])
  roughly_before: |
    around|sometime around
  gone_by: |
    past
  his_fault: |
    (?:his|her) fault
aside:
  # Has values in it that answer nothing: another's policy or car, or what came to nothing.
  clause: |
    (?:my|our) (?:[a-z]{2,10} (?:pays(?= \$?\d)|has an? \$?[\d,]{3,5} deductible|(?:said|says|recommend(?:s|ed)|suggest(?:s|ed))(?= \$?\d[^.;]{1,20} but))|(?:old|last|previous|current) (?:policy|plan|insurance|insurer) (?:had|has|was|is))(?:(?! (?:but|so|and i)\b)[^,.;!?]|(?<=\d)[,.](?=\d)){0,80}
    (?:(?:my|our) [a-z]{2,10}|s?he|they) (?:has|have|drives?|got) (?:his|her|their) own [a-z]{3,9}(?![^.;]{0,30}(?<!not )(?<!n't )(?<!never )drives?)
    (?:my|our) [a-z]{2,10} (?:got|had|has) [^.;]{0,60}(?:not|isn't|won't be) (?:on (?:this|the|my) (?:policy|insurance|quote)|a driver|listed)
    didn't (?:have|own) a (?:car|vehicle)(?:(?! (?:but|so|and i)\b)[^,.;!?]|(?<=\d)[,.](?=\d)){0,80}
    (?:my|a) (?:friend|buddy|coworker|neighbou?r|ex) (?:got (?:an?|pulled|caught)|had an?|(?:crashed|wrecked|totall?ed) (?:his|her|their))(?![^.;]{0,50}(?:my|this|our) car)(?:(?! (?:but|so|and i)\b)[^,.;!?]|(?<=\d)[,.](?=\d)){0,80}
    (?:my|our) [a-z]{2,10} (?:has|drives) an? '?\d\d[^.;]{0,30}(?= but)
    (?:almost|nearly) (?:got|had|hit|crashed)(?:(?! (?:but|so|and i)\b)[^,.;!?]|(?<=\d)[,.](?=\d)){0,80}
    not sure (?:if |whether )?i (?:need|want)(?:(?! (?:but|so|and i)\b)[^,.;!?]|(?<=\d)[,.](?=\d)){0,80}
    (?:(?<!only )(?<!just )(?<!only got )(?<!just got )(?<!with )an? warning|paid (?:it|the fine)|went to court) (?:in|on|last) [a-z\d/]{3,10}(?: \d{4})?
    leave (?:the|my|our) [a-z]{3,12}(?: [a-z]{3,12})? alone|leave (?:it|that|them) alone
    (?<!you )(?:quoted|offered) (?:me|us)(?:(?! (?:but|so|and i)\b)[^,.;!?]|(?<=\d)[,.](?=\d)){0,80}
  # Leads up to a no, and so lists nothing: "the kids are too young, so no".
  reason_for_none: |
    (?:^|(?<=[,.;] ))[^,.;]{1,100},? (?:so|but)(?= (?:no|nope|none|not any ?more)[.!]?$)
  # What was meant to be, and is followed by what is.
  dropped_plan: |
    (?:(?:was|(?<=we )were|(?<=originally )were) (?:originally |initially )?(?:going to|gonna|supposed to|meant to|planning|thinking|hoping|looking at)|(?:had|originally|initially) (?:planned|wanted|booked)|(?<!just )wanted to (?:go|do|visit|leave|get(?! (?:a quote|insur|cover)))|thought about|considered|originally|at 1st)(?:(?! but\b)[^.;!?]){1,60}(?= but (?!need|want (?:insur|cover|a quote)))
