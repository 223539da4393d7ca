# Vehicles, lengths and distances, scales of cover, and things that happened.
vehicle:
  vin_before: |
    vin(?: number| no\.?| #)?(?: is)?
  year_before: |
    (?:it'?s|it is|car is|car's|make it|make that)(?: actually| really)? an?|(?:model )?year(?: is| was| should be| to)?(?: actually)?
  year_after: |
    model
  not_year_before: |
    in|since|until|worth|for|paid|about|around|january|february|march|april|may|june|july|august|september|october|november|december
  not_year_after: |
    miles?|mi|km|dollars?|bucks|(?:a|per|/) ?(?:year|month|week)|years?|months?|k|deductible
  not_model: |
    worth|valued?|sedan|suv|truck|pickup|coupe|hatchback|wagon|van|minivan|hybrid|car|vehicle|vin|roughly|approx|approximately|driven|drive|miles|dealer|dealership|owned|used
  not_model_after: |
    ,\d|miles?|mi|km|dollars?|(?:a|per) (?:year|month)|years?
  trim_after: |
    (?<=[a-z] )(?:[123]500|[1-7][05]0)(?![\d,]\d|\d| ?(?:miles?|mi|km|an?|per|/)\b)
measure:
  break: |
    [,;]|and|but
  half_before: |
    half
  not_duration_before: |
    \d(?: miles| mi| km)?(?= an? )|(?:in|within|over|for) the (?:last|past)|(?:miles|mi|km|times|once|twice)
  not_duration_after: |
    -? ?old|of age
  ago_after: |
    ago|back
  since_year: |
    (?:since|in|from) (?:about |around )?(?:19|20)\d\d(?![\d/-])
  since_age: |
    (?:since|when) (?:i|s?he|they) (?:was|were|turned) \d\d|(?:since|at|from) (?:the )?(?:age (?:of )?)?(?:1[4-9]|[2-6]\d)(?![\d/:,]|[a-z]| [a-z]{3,9} \d{4})
  just_begun: |
    just (?:got|passed) (?:my|his|her|their) (?:driver'?s |driving )?(?:licen[sc]e|test)|newly licen[sc]ed|(?:a|brand) new driver|(?:less than|under|not even) a year
  opening: |
    (?:(?:about|around|roughly|maybe|like|over|almost|nearly|just me and|it'?s|licen[sc]ed|for) ?){0,2}
  closing: |
    (?:or so|i think|ish|now)?
  unbroken: |
    (?:always|continuously|been continuously|currently and always) (?:been |had )?(?:insured|covered|insurance|coverage)|continuous(?:ly)? (?:coverage|insurance|cover)|insured (?:the (?:whole|entire) time|throughout|continuously|all along)|never (?:been |gone )?without
    my 1st car|never owned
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
    lowest|minimum|min|smallest|least|bare
  highest: |
    highest|maximum|max|biggest|largest|top
  # A question that asks for a change, and not about the cover.
  request: |
    (?:can|could|would|will) (?:you|we|i)(?: just| also)? (?:raise|increase|bump|lower|reduce|decrease|drop|cut|make|change|switch|set|put|try|do|go|get|have|see)(?! (?:a |my )?(?:refund|money))|(?:how|what) about|what (?:would|will) it (?:be|cost) with|how much (?:is it |would it be )?(?:with|for|at)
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
event:
  none: |
    clean(?= ?$|[,.!]| driving| record| history| licen| slate| and| as| for| so)|spotless|perfect (?:driving )?record|nothing (?:on (?:my|the|our) record|to (?:report|declare))|(?:accident|claims?)[ -]free
  break: |
    [,;.+]|and|plus|also|then|but|or|nor|as well as|just|only
  about_before: |
    (?:it|that|which) (?:was|is)(?: an?| totally| partly)?|it'?s|(?:when|where) (?:i|we|someone)(?: was| were| got)?|, (?:i|we) (?:was|were|got)
  blame: |
    fault|blame|rear[ -]ended
  not_before: |
    (?:was|is|were)n'?t|not|no|non-?|never
  general: |
    (?:accident|crash|wreck|collision|fender[ -]bender|ticket|violation|citation|claim)(?:s|es)?
  had_before: |
    (?:i|i was|had|have|has|got|forgot(?: about| to mention)?|was in|been in|there was|add|also)(?: (?:an?|\d|one|another|minor|small)){0,2}
  known_before: |
    the|that|my|^it was(?: an?)?
  count_before: |
    (?<![\d/-])[2-9](?: [a-z]{3,8}(?<!ago)(?<!and))?|a couple(?: of)?
  count_after: |
    twice|[2-9] times|x ?[2-9]
  # Has an event's word in it, and is none.
  harmless: |
    parking (?:tickets?|violations?|fines?)|(?:accident|claims?)[ -]free
  doer: |
    i|we|was|got
  # Whose fault it was depends on who did it.
  two_sided: |
    rear[ -]ended|hit|t-boned|side[ -]?swiped
  doer_before: |
    i|we|wife|husband|son|daughter
  own_fault: |
    my fault
