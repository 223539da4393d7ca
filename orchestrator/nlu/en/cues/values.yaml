# Words that say what a value is for. One pattern a line, against lower-case text whose numbers
# are digits. A `_before` cue leads into the value and an `_after` cue follows it.
word:
  ending: |
    s|es|ed|ing|ling|led
  courtesy: |
    please|pls|plz|kindly|thanks?(?: you| u)?(?: (?:so|very) much| a lot)?|thx|tq|ty|cheers
    hi{1,3}|hello|hey|good (?:morning|afternoon|evening)|sir|ma'?am|madam|sorry|u[hm]m{0,2}(?![ -]huh)|hm{1,4}|oh|ah|lol|haha
  copula: |
    the|it'?s|it is|maybe|probably|just|only|actually|i (?:said|meant?)
  padding: |
    about|around|approx|on|the|to|and|only|total|people|years? old|yo
  emphatic: |
    at all
repair:
  denied_before: |
    (?:not|n't|isn't|wasn't|instead of|rather than|no longer|never)(?: (?:going|travell?ing|flying|leaving|visiting|coming back))?(?: (?:to|on|in|for))?(?: (?:the|an?|my))?
    (?:aren|don|won|can)'?t (?:be )?(?:go|going|visit|visiting|want)(?: to)?
    anything (?:but|except|other than)
  denied_after: |
    (?:is|was) (?:wrong|a mistake|a typo|incorrect)
  correction: |
    actually|instead|i meant?|sorry|oops|whoops|correction|typo|mistake|really (?:is|was)|(?:is|was) really|should (?:be|have been|say|read)
    chang(?:e|ed|ing)|switch(?:ed)?|make (?:it|that)|mov(?:e|ed)|push(?:ed)?|update|no,? wait|wait,? no|scratch that|rather|turns out|^no(?=,)|, not
    oh,? wait|^wait|not(?: an?)? (?:19|20)\d\d
    went with|decided on|ended up|settled on|but now
    my (?:bad|mistake)|on 2nd thought|(?:just |double[ -])checked|i was wrong|misread|left out
  slip: |
    [,. -]{0,4}(?:no,? wait|wait,? no|no|sorry|oops|i meant?|sorry,? i meant?|actually|or rather|make that)[, ]{0,2}
  or: |
    or(?: maybe| possibly| else)?(?: on| to| the)?
  added_before: |
    (?:add|added|adding|include|including|also|plus|^and|^oh and|as well as)(?: (?:be )?(?:going|visiting|stopping|heading|go|visit|stop))?(?: (?:to|in|by))?(?: my)?
    stop(?:ping)? (?:in|by|at)
  added_after: |
    ,? ?(?:too|as well|also)
  removed_before: |
    (?:drop|dropping|dropped|remove|removing|delete|skip|skipping|cancel|cancell?ed|without|minus|except|take off|take out|scratch|forget|exclude|replace|swap|no more)(?: (?:the|my|our))?
  removed_after: |
    (?:is|are|got|was) (?:off|out|cancell?ed)|off the (?:list|policy|trip)
    off(?= ?$|[,.!]| (?:of )?(?:the|my) (?:quote|insurance|car)| please| as a)
  only_before: |
    just|only|only (?:going )?to
  only_after: |
    only
  none_before: |
    (?:no|zero|(?<![\d,.])0|never|without|nor|not|(?:have|has|had|did|do|was)n'?t)(?: (?:had|have|been|gotten|got|get|made|filed|received|in|any|an?|single|even|prior|recent|other|moving|at-fault|major|ever|want|need|coverage|insurance)){0,4}
  none_listed_before: |
    (?:no|zero|never (?:had|been in)(?: an?| any)?|n'?t had (?:any|an?)|without(?: any)?)(?: [a-z-]{3,12}){1,2}(?:(?:,| or|, or| nor|/) ?(?:any )?(?!an? |one |just |only |but )[a-z-]{3,12}(?: [a-z]{3,12})?){0,3}(?:,| or|, or| nor|/)(?: an?y?(?<!, a)(?<!, an))?
  stated_before: |
    it'?s|it is|car is|it'?s still|i(?:'d| would)? (?:want|like|prefer)|i'?ll take|give me|go with
    (?:i|we)(?:'ve| have)?(?: just| already| finally)?
  # It was so once, which counts only if nothing else is said.
  outdated_before: |
    (?:was|were|had|used to (?:be|have|do|drive)|traded(?: in)?|sold|replacing|originally)(?: (?:an?|my|our|the|about|around|like)){0,2}
  outdated_after: |
    (?:it )?(?:before|originally|at 1st)|(?:right )?now,? but
date:
  birth_before: |
    born|(?<!for my )(?<!for her )(?<!for his )(?<!for a )(?<!\dth )birth ?day|birth ?date|date of birth|d\.?o\.?b|b-?day
  birth_after: |
    ^ is my (?:birthday|date of birth|dob)
  purchase_before: |
    bought|purchased?|got (?:it|this|mine|them|an?|my|the|one)|picked (?:it |this )?up|ordered|booked|paid|acquired|received
  purchase_after: |
    ^ (?:i|we) (?:bought|purchased|got|booked|paid)
  booked_on: |
    (?:booked|bought|paid|purchased)(?: for)?(?: (?:it|them|the [a-z]{3,8}))?(?: on| in)?
  start_before: |
    leav(?:e|es|ing)|depart(?:s|ing|ure)?|start(?:s|ing)?|begin(?:s|ning)?|outbound|set(?:ting)? off|(?:fly|flying|head|heading) out|check(?:ing)?[ -]in
    (?:go|going|fly|flying)(?! back| home)|arriv(?:e|ing)(?! back| home)|from(?= (?:the )?$| ?: ?$)|out(?= (?:on )?$)
  start_after: |
    ^ (?:departure|start)(?! date| is| on| ?:)|^ is (?:the|our|my) (?:departure|start)
  end_before: |
    (?<!going )(?:back|home)|going (?:back|home)(?! to)|return(?:s|ing)?|to(?= ?: ?$)|until|till?|through|thru|end(?:s|ing)?|inbound|check(?:ing)?[ -]out
  end_after: |
    ^ return(?! date| is| on| ?:| ?$)|^ is (?:the|our|my) return
  past_tense: |
    went|was|were|had|did|came|met|arrived|left|bought|got|returned|finished|happened|ago|since|past|last
  of_the_past: |
    did|was|were|bought|purchased?|last|since|founded|built|adopted
  range_link: |
    [-~]{1,2}|-?>|,? ?(?:to|until|untill|till?|'til|through|thru|up to|through to)(?: the)?
  between: |
    between
    (?:departure|start|leave|leaving) (?:and|&) (?:return|end|returning)|dates are
  between_link: |
    and|&
  apposition: |
    [,(]?(?: ?(?:on|so|which is|that'?s))?
  later_than: |
    after
  earlier_than: |
    before|prior to
  figures_before: |
    on|from|back|until|leaving|returning
  move_before: |
    (?:chang|mov|push|switch|shift|extend)[a-z]{0,3}(?: [a-z]{2,9}){0,4}
  # A length is the whole trip's, though a stop is added beside it.
  whole_before: |
    (?:total(?: of)?|(?:whole|entire|the|our|my) trip(?: is| will be| to| lasts)?|make (?:it|the trip)|mak(?:es|ing) it)(?: now)?
  whole_after: |
    (?:in )?total|in all|altogether|overall|all told
  leg_break: |
    [,.;]|and|also|plus
  first_leg_after: |
    (?:(?:in|at) [a-z]{3,12}(?: [a-z]{3,12})?)?,? ?(?:(?:and )?then|followed by|before (?:head|go|fly|mov)ing)(?! (?:(?:i|we)(?:'ll|'re)? )?(?:(?:come|coming|fly|flying|head|heading|go|going|straight) )?(?:back|home|return))
  stay_before: |
    for
  stay: |
    stay(?:ing)?|trip|away|there for|going for|gone for|lasts?|long
  longer: |
    longer|extra|extend(?:ing|ed)? (?:it |the trip |our stay )?by|another
    more (?:days?|nights?|weeks?)|add(?:ing)?(?= an? | \d)
  shorter: |
    shorter|less|fewer|shorten
  afterwards: |
    later|after that|after(?= ?$| (?:i|we) (?:leave|go|depart)| leaving| departure)
  article: |
    (?:an?|the) (?=\S)|(?<![\w ] )(?<!\w)(?=day (?:after|before))|(?<=back )(?=day (?:after|before))|(?<=on )(?=day (?:after|before))
  one: |
    an?
  counting_from: |
    from
  length_link: |
    ,|,? ?and|/|-|^$
  and_a_bit: |
    and a (?:half|bit)
  put_off: |
    later|push(?:ed)?|postponed?|delay(?:ed)?
  brought_forward: |
    earlier|sooner|early
  of_start: |
    leav(?:e|ing)|depart(?:ing|ure)?|start
  of_end: |
    return(?:ing)?|(?:com(?:e|ing)|get(?:ting)?|fly(?:ing)?) (?:back|home)|end
  loose_before: |
    (?:days?|[a-z]{3,6}days?|weeks?|weekend|months?|years?) (?:after|before|prior to|following)|(?:business|working|week) ?days? from|week of|any ?time (?:after|before)
  within_year: |
    ,? ?(?:from|on|between|in)?
  happened_before: |
    (?:(?:was|were) (?:out|away|abroad|gone|there|in|on (?:vacation|holiday|leave))|went|(?:have|has) been|stayed|travell?ed)(?: [a-z]{2,12}){0,3}
  whole_before: |
    all(?: of)?|(?:whole|entire)(?: month)?(?: of)?|throughout
    (?:for|during) the month of
  therefore: |
    ,? ?so(?: (?:start|starting|from|on|make it|let'?s do|let'?s say)){0,2}
  at_once: |
    asap|as soon as (?:possible|you can)|right (?:away|now)|immediately|^now|(?:start(?:ing|s)?|begin(?:ning)?|from|as of|effective)(?: it)? now
  # The day is a limit, and not the day itself.
  bound_before: |
    (?<!day )(?<!days )(?<!week )(?<!weeks )(?<!weekend )(?<!month )(?<!months )(?<!year )(?<!years )(?<!on or )(?:after|before|prior to|(?:no )?(?:later|earlier) than)
  time_of_day: |
    (?:early |late )?(?:morning|afternoon|evening|night)(?:,| of)?|at \d\d?(?::\d\d)? ?(?:[ap]m)?,?
  landing_before: |
    (?:land|arriv|get(?:ting)? (?:there|in))(?:e|es|s|ing)?(?: there| in [a-z]{3,12})?(?: early| late| on)?
  contrast: |
    but|so|though
  counted_from: |
    ^$
number:
  unit_after: |
    -? ?(?:days?|nights?|weeks?|months?|years?|yrs?|hours?|hrs?|minutes?|mins?|people|persons?|ppl|pax|adults?|kids?|child(?:ren)?|of us|travell?ers?|passengers?)
    -? ?(?:[ap]\.?m|o'?clock|%|percent|gb|tb|inch(?:es)?|"|mm|miles?|km|stars?|times?|bags?|rooms?|cities|countries|stops?|st|nd|rd|th|dollars?|bucks)
  anniversary: |
    (?:(?<='s )|(?<=my )|(?<=our )|(?<=his )|(?<=her ))\d{1,3}(?:st|nd|rd|th)(?! of| (?:day|night|week|choice|option|car|one|1|trip|time|name|ticket|accident)| \w{3,9} \d)(?= ?$|[,.]| (?:and|birthday|bday|anniversary|wedding|so|in|next|this))
  label_before: |
    flight(?: [a-z]{2}(?<!is)(?<!at)(?<!of))?|gate|room|seat|order|terminal|version|zip|#|no\.|policy number
money:
  cents: |
    cents?|pence|¢
  price_before: |
    (?:costs?|costing|costed|price[ds]?|paid|pay(?:ing)?|spent|spend(?:ing)?|worth|total(?:s|ing)?|budget|value[d]?|came to|comes to|ran me|set me back)(?: (?:is|was|of|at|me|us|will be|should be|actually|really)){0,3}(?: (?:about|around|roughly|approx\.?|approximately|like|maybe|only|just|nearly|almost|~))?
    (?:for|at|was) (?:about |around )?(?=\d{3})
  price_after: |
    (?:in )?total|all in|altogether|for (?:it|the (?:whole )?(?:trip|thing))|trip
  total_before: |
    (?:total(?: cost| price)?|altogether|all in|in all|overall)(?: (?:is|was|of|about|around|comes to|it'?s)){0,3},?
  total_after: |
    (?:in )?total(?! (?:is |of |was )?\W?\d)|all in|altogether|in all|overall|for (?:both|all|everyone|everything)
  each_after: |
    each|apiece|pp|(?:per|a|/) ?(?:person|head|travell?er|ticket)
  range_before: |
    \d[a-z]{0,8} ?(?:[-~]|to|or)|between \S{1,9} and
  range_after: |
    (?:[-~]|to|or|and) ?\W?\d{1,9}
  aside_before: |
    deductible(?: of| is)?|premium(?: of| is)?|discount of|saved|(?:list|retail) price(?: is| was)?
    not (?:counting|including)(?: the)?|excluding
  aside_after: |
    off|deductible|discount|(?:a|per|/) ?(?:month|mo|night|day)|monthly
  # Beside a confirmation, these show that an amount is not the premium said back.
  of_insured: |
    trip|cost|costs|paid|bought|spent|worth
  currency_link: |
    in|but in|that'?s(?: in)?|\(
  # The amount is a difference from the one that we have.
  more_before: |
    (?:(?:went|gone|go|goes|going|is|was|'s) up|increased?|rose|raise[d]?(?: (?:it|that|the [a-z ]{4,14}))?|higher|more|bump(?:ed)?(?: it)?(?: up)?|up) by(?: about| another| like)?|(?:went|gone) up(?: another| about)?|add(?:ed|ing)?(?: on)?(?: another| an extra| about)?|^(?:oh,? |and )?plus|an? (?:extra|additional)|another|tack on
  more_after: |
    more(?! or less)|extra|higher|pricier|on top
  less_before: |
    (?:down|dropped|decreased?|fell|reduced?(?: (?:it|that|the [a-z ]{4,14}))?|lower(?:ed)?(?: (?:it|that|the [a-z ]{4,14}))?|cheaper|less) by(?: about| like)?|(?:went|gone|came) down|dropped|subtract|take off|knock off|^minus
  less_after: |
    less|cheaper|lower
  count_before: |
    (?<![\d,./$-])\d\d? ?(?:x|×|\*|times|@)|(?:^|(?<=[a-z] )(?<!for )(?<!of )(?<!the )(?<!pixel )(?<!fold )(?<!flip ))[2-9](?= $)
  count_after: |
    (?:x|×|\*|times) ?\d\d?(?![\d,])
age:
  marked_before: |
    aged?(?: is| of)?|(?:i'?m|i am|(?:s?he)(?:'s| is)|turn(?:ed|ing|s)?|(?:wife|husband|son|daughter|mom|dad|mother|father) is)(?: (?:only|just|now|almost|about))?
  marked_after: |
    -? ?(?:years?|yrs?)[ -](?:old|of age)|y[./]?o|yrs?(?= ?$)
  own_before: |
    (?:i'?m|i am|i(?:'ve)?(?: just)? turned|my age(?: is|:)?|(?:for )?me,? \(?)(?: (?:only|just|now|actually|currently|an?|(?:an? )?(?:healthy|male|female|man|woman),?))?
  # With nobody else in the clause, these make an age the speaker's.
  own_after: |
    -? ?(?:(?:years?|yrs?)[ -](?:old|of age)|y[./]?o\.?)(?= ?$|[,;]| (?:and|with|from|in|looking|going|here|male|female|man|woman|guy|non|smoker|mom|dad|mother|father|healthy))|,? ?/?(?:[mf]|male|female|man|woman)(?![a-z'])
  labelled_before: |
    aged?
  of_speaker: |
    how old are you|your (?:current )?age
  sex_before: |
    ^ ?(?:male|female|man|woman),?
  nobody_before: |
    [ ]?(?:(?:and|also|btw|oh|hi|for|an?|healthy|male|female|man|woman|aged?:?|just me|solo) ){0,4}\|
  not_own_after: |
    ['′"]|-? ?(?:minutes?|mins?|miles?|k|kg|kilos?|lbs?|pounds|cm|ft|feet|foot|weeks|months)(?![a-z])|[,.]\d| ?years? (?:smoke|sober|clean|into|in|younger|older)
place:
  target_before: |
    to|for|in|into|at|2|reach|towards?|visit(?:ing)?|go|going|see(?:ing)?|tour(?:ing)?|around|across
    (?:destinations?|arrival|arriving)(?: (?:city|location|place|airport|country))?(?: (?:is|are|in|at|will be|should be))?|(?:to|in|visiting) the
    countr(?:y|ies) (?:is|are|will be|should be)
  # A stop is added, with its verb or its length in between: "also doing a couple days in Spain".
  added_before: |
    (?:also|add|adding|plus)(?: (?:be|gonna|going to|want to|do|doing|spend|spending|stay|staying|stop|stopping|fly|flying|drive|driving|travell?ing|have|take|taking|for|about|the|last|1st|an?|another|extra|more|couple|few|of|side|trip|\d{1,3}|days?|nights?|weeks?|weekend)){1,7}(?: (?:in|to|at))?(?: the)?
  added_after: |
    for (?:[a-z\d]{1,7} ){1,3}(?:days?|nights?|weeks?|weekend),? (?:too|as well|also)
    (?:for (?:[a-z\d]{1,7} ){1,3}(?:days?|nights?|weeks?|weekend))?,? ?(?:(?:can|could) (?:you|u|we) |please )?add (?:that|it)
  instead: |
    instead|rather than
  target_after: |
    trip|vacation|holiday|tour|cruise|honeymoon
  # Enough to make a place of a word that is usually something else.
  firm_before: |
    (?:go|going|fly|flying|flights?|travel|travell?ing|trip|off|head(?:ing|ed)?|tickets?|vacation|holiday|cruise|moving|driving) (?:in)?to|visit(?:ing)?
    (?:destination|arrival)(?: (?:city|location|airport))?(?: is)?|(?:vacation|holiday|honeymoon|weeks?|days|nights|land(?:ing)?|arriving) in|from [a-z ]{2,20} to
  origin_before: |
    (?<!back )(?<!home )(?<!returning )(?<!return )from(?: the)?|out of|(?:live|living|based|located|currently|i'?m|i am|we'?re|we are|born|made|bought(?: it)?) in|leaving|departing|leave
    (?:d[ae]p[ae]r?ture|origin|source|starting|boarding)(?: (?:city|location|place|point|airport))?(?: (?:is|in|at|will be))?
  origin_after: |
    is (?:my|the|our) (?:departure|origin|home)
  passing_before: |
    via|(?:layover|stopover|transit|transiting|connecting|connection|changing planes) (?:in|at|through)|(?<!going )(?<!go )(?:back|home|return|returning) (?:home )?to|(?:land|landing|arrive|get|getting|be) back (?:in|at|into)
    went to|been to|was in|were in|visited
  passing_after: |
    layover|stopover|citizen|passport|resident
  not_after: |
    dollars?|airlines?|airways|air lines|time|sandwich|times
    's
  route_link: |
    (?:(?:international )?airport |city )?(?:to|2|-?>|→)(?: the)?
  list_link: |
    ,|,? ?(?:and|&|or|then|and then|/|\+)
  within_link: |
    ,?|in|\(
  onward: |
    to|-?>|→
  # Leads to a place that someone else is going to.
  anothers: |
    (?<!and )(?<!with )(?:(?:my|our) [a-z]{3,10}|s?he|they|the others)(?:'s|'re| is| are| will be| will)? (?:going|heading|continuing|flying|goes|go|continues?)(?: on)? to
device:
  trim: |
    (?:pro|max|plus|mini|ultra|air|lite|fe|se|xl|xr|xs|x|edge|fold|flip|z|note|series|slim|classic|carbon|oled|qled|neo|uhd|4k|\+)(?!\d)|\d{2,4} ?[gt]b|\d\d(?:\.\d)?[ -]?(?:inch|")|gen ?\d\d?|\d\d?(?:st|nd|rd|th) gen(?:eration)?
  date_after: |
    (?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|january|february|march|april|june|july|august|september|october|november|december)(?! \d\d?(?!\d|,\d))
  not_after: |
    numbers?|no\.|#|calls?|shows?|bill|:? ?▪
  owned_before: |
    my|an?|new|the|this|our|his|her|smart|for|insure
  former_before: |
    old|previous|replaced? my|traded in(?: my)?|upgraded from(?: an?| my)?
  model_before: |
    (?:it'?s|it is|the model is|model:?)(?: an?| the)? (?=\S)|(?:an?|the) (?=\S)
  imei: |
    imei
  # Among the words of a model, these show that more is being said.
  talk: |
    w|yesterday|ago|\d{1,2}(?:st|nd|rd|th)(?! gen)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6} \d\d?|(?<![a-z\d-])\d{3,9}$
party:
  adjectives: |
    (?:(?:of|my|our|other|more|little|young|small|adult|teenage|best|close|good|older|younger|grown|extra|fewer|less|additional) ?){0,2}
  one_before: |
    an|one|another
  possessive_after: |
    's(?! (?:coming|going|joining|not))
  count_before: |
    (?:party|family|group|total) of|(?:we are|we'?re|there (?:are|will be)|there'?ll be|we'?ll be)|(?:travell?ers|people|passengers)(?: is)?
    (?:insurance|cover|coverage|tickets?|trip|quote|booking|it'?s|travel) for(?= \d\d?(?!\d))
  of_us: |
    of us
  alone: |
    (?:just|only|it'?s) (?:for |covering |insuring |need it for )?(?:me|myself)(?! and|,? my| &| plus| with)|(?:me|myself) only|alone(?! (?:is|was|costs?) )|solo|^single$|by myself|on my own|^(?:me|myself|for me|for myself)[.!]?$
    (?:a )?single (?:person|passenger|travell?er|ticket|seat|adult)
    (?:just|only) the one[.!]?$
    (?:i'?m|i am) the (?:only|sole) (?:driver|one)
    only be me(?! and|,? my| &| plus| with)
    jus(?:s|t)? me$|(?:this|it)(?: is|'s) (?:just|only) for me
  pair: |
    both of us|(?:as|we'?re|we are) a couple|^a couple$|me (?:plus|\+) (?:1|one)|honeymoon
    the pair of us|us both
  with_speaker: |
    with|w/|(?:me|myself|i)(?:,| and| &| plus| \+)|(?:and|&|plus) (?:i|me|myself)(?!')
  company: |
    taking|bringing|joining|accompan(?:y|ied|ying)|(?:is|are) coming
  and: |
    and|plus
  besides_before: |
    (?:me|myself) (?:and|plus|\+)|(?:going|travell?ing|flying|me|along) with|^with
  besides_after: |
    (?:plus|and|besides|apart from) (?:me|myself)|with me
  joining_before: |
    (?:add|adding|include|also (?:bringing|taking|with)|forgot)(?: (?:my|our|an?))?|another
  joining_after: |
    (?:'s |is |are |will be |will |'ll )?(?:also|now) (?:be )?(?:coming|going|joining|travell?ing|come|join)
    (?:'s |is |are |will be |will |'ll |wants to |decided to )?(?:(?:coming|going|travell?ing|come|go|comes)(?: with (?:us|me)| along)?,? (?:too|as well|also|now|after all)|join(?:ing|s)?|coming along)|too|as well
    (?:will |would )?(?:also |sometimes |occasionally )(?:be )?driv(?:e|es|ing)|(?:will )?(?:be )?driv(?:e|es|ing)(?: it| the car)?,? (?:too|as well|also|sometimes)
  absent_after: |
    (?:'s |is |are |will )?(?:not|no longer|isn'?t|aren'?t|won'?t|can'?t|cannot|can no longer|couldn'?t) (?:be )?(?:coming|going|joining|travell?ing|come|go|make it|join)
    (?:has |have )?(?:dropped|backed|pulled) out|(?:is |are )?stay(?:ing|s) (?:at )?(?:home|behind)|cancell?ed|(?:has )?(?:passed|died)(?! (?:his|her|the|a) )
    (?:doesn'?t|does not|won'?t|will not|isn'?t|is not|no longer) (?:be )?driv(?:e|es|ing)
    (?:has |just )?moved (?:out|away)|[a-z' ]{0,24},? (?:so |please ){0,2}(?:remove (?:him|her)|take (?:him|her) off)
  recount: |
    too|as well|also|actually|add|another|not coming|isn'?t|can'?t|won'?t|of us|people
  visited_before: |
    (?:visit(?:ing)?|see(?:ing)?|meet(?:ing)?|stay(?:ing)? with|from|ask|tell|told)(?: (?:my|our|an?|some))?
  count_after: |
    ,? ?(?:including|incl|counting)(?! (?:tax|flights?|hotels?))
  more: |
    more|extra|additional
  fewer: |
    fewer|less
  among_before: |
    of (?:them|whom|which)
  among_after: |
    of (?:them|whom)
  only_before: |
    (?:just|only)(?: [a-z]{1,6}){0,3}
  # The one group that is named takes in the speaker: "we are four friends".
  whole_before: |
    we are|we'?re|we r|group of|party of
  plus: |
    plus|\+|and(?= an? )
  adults_before: |
    (?:(?<![\d$,./-])\d\d? ?(?:\+|plus)|(?:both|\d|the \d) of us,? (?:and|plus|with|\+)|(?:us \d|us both|a couple),? (?:and|plus|with|\+))(?: (?:the|an?|our|my))?
  nobody: |
    no ?(?:one|1|body) else|no others?
  of_which: |
    ,? (?:and )?\d (?:person )?(?:is|are) (?:an? )?(?:kids?|child|children|infant|baby)
  another_before: |
    (?:an)?other|second|younger|older|(?:his|her)
  visited_after: |
    (?:says?|said|told|tells|thinks?|thought|recommend(?:s|ed)|suggest(?:s|ed)|insist(?:s|ed)|wants (?:me|us)|keeps|gave|bought|paid|booked|lives?|is (?:getting married|watching|driving us)|will (?:be )?(?:watch|meet)(?:ing)?)
people:
  relation: |
    wife|wifey|husband|hubby|gf|bf|roommate|spouse|partner|(?:girl|boy)?friend|fiancee?|son|daughter|child|kids?|baby|mom|mum|mother|dad|father|parents|brother|sister|colleague|coworker|boss
    grand(?:ma|pa|mother|father|son|daughter)|aunt|uncle|cousin|niece|nephew
  introduction: |
    (?:wife|wifey|husband|hubby|gf|bf|roommate|spouse|partner|(?:girl|boy)?friend|fiancee?|son|daughter|child|baby|mom|mum|mother|dad|father|brother|sister|colleague|coworker|boss|grand(?:ma|pa|mother|father|son|daughter)|aunt|uncle|cousin|niece|nephew)(?:-in-law)?
    (?:his|her|their) (?:full )?name|payer|insured(?: person)?|paid (?:for )?by|other travell?er
  name_link: |
    [ ]?[-:](?= )
    (?:'s (?:full )?name)?(?: is(?: called| named)?| named| called| will be)|'s(?: name)?
  other: |
    his|her|their|s?he|they|s?he's
  speaker: |
    i|i'm|im|mine|myself|me|we|my (?:own|full|name|date|birth|birthday|dob|e-?mail|phone|number|cell)
  own_birth: |
    i was born|i'?m born|my (?:own )?(?:birth|birthday|date of birth|dob)|mine
  pays: |
    pay(?:s|ing|er)?|paid (?:for )?by|bill(?:ed)?
  speaker_pays: |
    (?:i|i'll|i will|i'm|i am|i'll be) pay(?:ing)?|paid by me
  next: |
    ;|(?:and|but|,) (?:my|our|the)
  nobody: |
    no ?(?:one|1|body)(?: else)?|no others?|^none|(?:i am|i'?m) the (?:only )?(?:one|1|insured)(?! paying| who pays)|(?:it'?s|this is) for me|my own
    ^(?:it'?s |this is |that'?s )?(?:all |just )?(?:mine|for myself)
    no other drivers?|(?:only|sole) driver
    not any ?more[.!]?$
  birth: |
    born|birth ?(?:day|date|year)?|d\.?o\.?b|b-?day
  # Says in so many words that someone is no longer to be insured.
  leaving: |
    (?:isn'?t|aren'?t|not|won'?t be|no longer) (?:coming|going|travell?ing|joining)|(?:can'?t|cannot|won'?t) (?:come|go|join|make it)|drop(?:ped|s)?|remove|take [a-z ]{1,30} off|staying (?:at )?home|(?:just|only) me|alone|by myself|(?:1|one) (?:person|travell?er|adult)
    (?:doesn'?t|won'?t|isn'?t|no longer|not) (?:be )?driv(?:e|es|ing)|no ?(?:one|1|body) else|no other|backed out|pulled out|delete|exclude|without
  listed: |
    (?:also|will|who|to|doesn'?t|won'?t|not|longer)(?: be)? driv(?:e|es|ing)|drives|driving it
    (?:take|remove|drop) my (?:wife|husband|spouse|partner|son|daughter|kid|mom|dad|mother|father|brother|sister)
  each: |
    both|each|all
  owner_after: |
    's(?! name)
  only: |
    (?<!not )(?:just|only) (?:me|myself) (?:and|&)
  unlisted: |
    (?:never|can'?t|cannot|don'?t|do not|doesn'?t|too young to) drives?|(?:no|do(?:es)?n'?t have(?: an?| their| his| her)?) licen[sc]es?
  birth_year: |
    born in (?:19|20)?\d\d(?![\d/-])
name:
  own_before: |
    my (?:full |legal |real )?name(?: is|'s| should be| was)?(?: (?:actually|really|spell?ed|spelt))?|^(?:the )?(?:full )?name(?: is|'s)?|(?:full )?name(?= ?:)|(?<=, )name(?: is)?|(?:change|correct|update) my name to
  self_before: |
    i'?m|i am|this is|it'?s|call me
  divider: |
    (?:and )?(?:my )?(?:e-?mail(?: address)?|(?:cell |mobile )?phone(?: number)?|mobile|cell|tel|number|dob|date of birth|birthday|born)(?: is| on)?
    and|&|here|hi|hello|hey|sure|ok|okay|yes|thanks|please|add|remove|drop|with|for|also|plus|mrs?\.?|ms\.?|dr\.?|is|was|will (?:pay|be)|pays
    (?<=[a-z]{3})\.(?= )
    as (?:an?|another|the) (?:[a-z]{3,10} )?driver|(?:(?:has|who'?s|been) ){0,2}(?:licen[sc]ed|driving)|drives
  # A run along the keyboard, letters that no name has, or a placeholder.
  animal: |
    dog(?:gy|gie)?|pup(?:py)?|cat|kitten|pet|animal|elephant|monkey|donkey|horse|cow|pig|chicken|goat|bunny|rabbit|tiger|unicorn
  nonsense: |
    [a-z]{0,30}(?:sdf|dfg|ghj|hjk|jkl|lkj|kjh|fds|zxc|xcv|cvb|vbn|qwer|rewq|uiop|tyui|abcd|xyz|[b-df-hj-np-tv-xz]{7}|q[cdfgjkpvxz]|[fjv][qx]|aaa|eee|iii(?=[a-z])|ooo|uuu)[a-z]{0,30}
    (?:asd|qwe|abc|zx)[a-z]{0,1}|(?:asd|qwe|ha|bla|la|da){3,9}|asdasd
    lorem|ipsum|bar|foobar|baz|testing|dummy|fake|random|gibberish|anonymous|unknown|user(?:name)?|(?:first|last|sur)name|lmao|omg|wtf|bla|yada
  becomes: |
    ,? ?(?:to|should (?:be|read|say)|is (?:actually|really|spell?ed|spelt)|(?:is wrong,? )?it'?s|it is|but|-?>)(?: actually)? |, 
  should_be: |
    should|spell?ed|spelt|actually|really|>
  changed_before: |
    change|correct|fix|rename|update
  rather_than: |
    not|instead of|rather than
  respelled_before: |
    (?:(?:his|her|their|(?<=[a-z]')s) (?:full |first |real )?name(?: is|'s| should be)|(?:it'?s|it is) (?:spell?ed|spelt))(?: (?:actually|really|spell?ed|spelt))?
contact:
  phone_label: |
    (?:cell ?|mobile |tele)?phone(?: number)?(?: is)?|mobile(?: is)?|cell(?: is)?
  own_before: |
    (?:my|^(?:the )?|(?<=, )|(?<=actually )|(?<=sorry )|(?<=and ))(?: ?(?:new|right|correct|real|work|other|personal|own))? ?(?:e-?mail(?: address)?|(?:cell ?|mobile )?phone(?: number)?|number|mobile|cell|address)(?:'s| is| should be| was| to| has changed to)?(?: (?:actually|really|now|wrong,? it'?s))?
    (?:it'?s|it is|should be|should have been|i meant?|use|try|mine is|make (?:it|that)|(?:change|switch|update) (?:it|that) to|(?:send|text) (?:it|the code|a code) to|(?:reach|text|call|e-?mail|contact) me (?:at|on)|^(?:oops|sorry|no|actually|typo|correction)[,!]?)(?: actually)?
  own_after: |
    instead|is (?:my|the (?:right|correct))|,? not \S{0,40}[@\d]
declaration:
  holds: |
    (?:no|not|isn'?t|never been|without|zero)(?: any| a)? (?:damaged?|cracks?|cracked|scratch(?:es)?|broken|issues|health (?:issues|problems)|medical (?:issues|conditions))(?: (?:or|and) [a-z]{4,9})?
    undamaged|(?:perfect|mint|good|great|excellent) (?:condition|shape|health|working order)|works (?:fine|perfectly)|(?<!not )(?:fit|healthy)(?: (?:enough )?to (?:travel|fly))?|like new
    (?:no (?:one|1)|nobody|none of us) (?:is|are|has been|was) (?:sick|ill|unwell|injured|(?:told|advised) not to (?:travel|fly))
  breach: |
    crack(?:ed|s)?|broken?|damaged?|shattered|smashed|dent(?:ed)?|scratch(?:ed|es)?|chipped|unfit|sick(?! of| and tired)|unwell|(?:is|am|i'm|are|been|feels?|very|fell) ill|injured|hospitali[sz]ed
    not (?:fit|healthy|working|well)|(?:doesn'?t|does not|won'?t) (?:work|turn on|charge)|(?:told|advised) (?:me |us )?not to (?:travel|fly)
  unfit: |
    not (?:fit|healthy|working|well)|(?:doesn'?t|does not|won'?t) (?:work|turn on|charge)|(?:told|advised) (?:me |us )?not to (?:travel|fly)
  negated: |
    not|never|[a-z]{2,6}n'?t(?<!ent)(?<!ant)|no(?![,.]| (?:it|the|there|i))|nobody|nothing|none
  hedge: |
    but|except|mostly|almost|nearly|think|guess|probably|maybe|pretty|fairly|apart|other than|should|hope|was|if
  all: |
    both|all|everything
  # Firm enough to send an application, but they state no fact.
  approval: |
    (?:it |that |everything |all )?looks (?:good|right|correct|great)|go ahead|proceed|submit|send it|do it|sign me up|approved?
objective:
  wish_before: |
    (?:insure|protect|cover|(?:insurance|cover|coverage|protection|plan|quote|policy) (?:for|on))(?: (?:my|an?|the|our|this))?(?: new)?(?: trip to)?
    (?:want|need|like|get|buy|prefer|do|switch to|change to|looking for|meant?)(?: just)?(?: (?:an?|the))?(?: extended)?
  wish_after: |
    insurance|insured|ins|cover|coverage|protection|plan|policy|instead
  passing_before: |
    (?:taking|bringing|take|bring|using|use|with|on|from|to|has|have|under)(?: (?:my|an?|the|our))?
    (?:has|have|got) an? (?:big|large|small|little|old|young|new)
  idle_before: |
    (?:in|of|all) my
  contact_after: |
    is (?:\W?\d{3}|\+)|:? ?(?![$₩]|\d{1,3},?000|\d{2,4}00000)\W?\d{3}\W{0,2}\d{3}
  insuring: |
    ins|in[sc]h?[uaoe]{0,2}r[a-z]{1,7}(?<!insert)(?<!increase)(?<!incorrect)|cover(?:ed|age)?|protect(?:ed|ion)?|policy|quote|(?:an?|for) plans?|plans? for
  bought: |
    bought|purchased|just got
  pricing: |
    how much (?:is|for|would|will|to)|costs?|prices?|run (?:me|us)|quote|rates?
secret:
  label_before: |
    (?:passport|licen[sc]e|dl|ssn|social(?: security)?|national id|id|card|visa|mastercard|amex)(?: (?:number|no\.?|num|#))?(?: is)?(?: #)?
  card_code_before: |
    (?:cv[vc]2?|csc|security code)(?: (?:code|number))?(?: is)?
  money_after: |
    won|krw|usd|dollars?|yen
  code: |
    code|otp|pin
# What people call each kind of slot, beside the cues that a product file gives.
sense:
  period_start: |
    dates?|departure(?: date)?|start date|when (?:i|we) leave
  period_end: |
    return(?: date)?|end date|when (?:i|we) (?:come|get) back
  past_day: |
    date|purchase date|when i bought
  future_day: |
    date
  birth_date: |
    birth ?day|birth ?date|date of birth|dob|age|how old
  amount: |
    cost|price|amount
  party_size: |
    travell?ers|(?:number of|how many) people|head ?count
  destinations: |
    destinations?|countr(?:y|ies)|where (?:i'?m|we'?re|i am) going
  device_category: |
    device
  device_model: |
    model
  imei: |
    imei
  person_name: |
    name
  email: |
    e-?mail(?: address)?
  phone: |
    (?:phone|mobile|cell|my) number
  age: |
    age|how old
choice:
  # Beside a choice, these change an earlier answer.
  settled_before: |
    (?:ok|okay|fine|alright|then|so|let'?s do|i'?ll do|do)(?:,| then)?
  settled_after: |
    ,? ?(?:then|it is|after all|please)
  # It was so once, or will be.
  not_now_before: |
    almost|nearly|(?:paid off|finished|done with|ended|bought out)(?: paying)?(?: (?:the|my|our))?(?: car| auto)?|used to (?:be|have)(?: an?)?
    (?:will|'ll) (?:be|have(?: it)?)
  not_now_after: |
    (?:is |was |'s |has been |are )(?:all |fully |now )?(?:paid off|paid in full|over|done|finished)|ended|off(?= ?$|[,.])
    (?:by )?next (?:year|month|spring|summer|fall)|soon|in \d\d? (?:more )?(?:months?|years?)
  unwanted_before: |
    (?:don'?t|do not) (?:add|include)
    (?:don'?t|do not) (?:want|need) to (?:get|add|have|keep|include)
  wanted_before: |
    with|want|need|keep|get
  with: |
    with(?: it| them| both)?|include(?:d| it| them)?|add (?:it|them)|both
  without: |
    without(?: it| them)?|exclude(?:d| it| them)?|leave (?:it|them) (?:out|off)
  # What surrounds a one-word answer.
  padding: |
    ^(?:(?:ok|okay|yes|yeah|just|the|i'?ll take|i want|let'?s do),? ){1,3}|(?:one|then|is fine)$
  ordinal: |
    [1-9](?:st|nd|rd|th)(?: 1| option)?
