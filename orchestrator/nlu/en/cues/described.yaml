# For fields that are read from their own description. An `of_` cue is sought in a field's label
# or question, and the others in the message.
statement:
  end: |
    [;!?]|,(?!\d{3}(?!\d))|(?<!\b[a-z])(?<!\b(?:st|dr|mr|ft|sq|no|mt))\.(?!\d)|(?<=\bno)\.| - |\(|\)
    ^(?:no|nope|nah|yes|yeah|yep)(?= (?:i|i'm|i've|we|we're|it|it's|its|s?he|s?he'?s|they|there|my|our) )
    (?= so \$?\d)
    (?= (?:but|because|bc|cuz|though|although|however|while|except|unless|so (?:no|none|nothing|yes|i|it|we|add|make|include|give)) )
    (?= and (?:i|i'm|i've|we|we're|my|our|it|it's|its|s?he|s?he'?s|they|no|not|never|don't|do|also|have|want|need|make|change|add|remove|drop|weigh) )
    (?<!\band)(?<!\bbut)(?<!\bif)(?= (?:i (?:don't|do not|never|haven't|have not|am not)|i'm not|not me)(?![a-z]))
  anothers: |
    (?<!with )(?<!for )(?<!to )(?<!from )(?<!me and )(?<!i and )(?:(?:my|our|a|his|her) (?:[a-z]{3,8} )?|^(?:(?:but|only|just|though) ){0,2}(?!buddy|boss|friend|ex))(?:friend|buddy|coworker|colleague|neighbou?r|sister|brother|sibling|cousin|mom|mum|mother|dad|father|parent|grand(?:ma|pa|mother|father|parent)|roommate|boss|ex(?![ -]smoker)|uncle|aunt|son|daughter|kid|wife|husband|spouse|partner|(?:girl|boy)friend|fiancee?)s?(?:'s)?(?![a-z]|(?: also| just)? (?:says|said|thinks|reckons|told me|wants me) (?:the|it|we|our|i|to|(?!s?he|they|his|her)[a-z]{2,15} is)| (?:and|&) (?:i|me|myself)(?![a-z]))
    ^(?:hers|his|theirs) is|runs? in (?:the|my|our) family|family history|(?:in|on) (?:the|my) (?:[a-z]{3,7}'s )?(?:family|side)|second[ -]?hand|2nd[ -]?hand smoke
  own: |
    i|i'm|i've|i'd|me|my|mine|myself|we|we're|us|our|no|nope|yes|yeah|personally|^(?:so )?(?:make|change|add|raise|bump|lower|drop|remove)
  unreal: |
    if(?! possible| you can| that)|unless|might(?! as well)|would(?:'ve| have)|(?:was|were) (?:going to|gonna|supposed)|thinking (?:about|of) (?:get|buy|start)[a-z]{0,4}|considering|someday|eventually|plan(?:ning)? (?:to|on) (?:get|buy|install|start|quit)[a-z]{0,5}|getting (?:one|1)|next (?:week|month|year)(?= ?$)|soon|yet to|wish|hope to|trying to get
  past: |
    used to|originally|previously|last time|formerly|(?:my|our) (?:old|last|previous)|(?:i|it|we) (?:was|were)(?! (?:built|born|diagnosed|made|thinking|hoping|looking|appraised|valued))|down from|up from
  wish: |
    (?:i|we)(?:'d| would)? (?:want|need|like|prefer)|i'?ll (?:take|do|go)|let'?s (?:do|go|try|make)|give me|go with|looking for|how about|what about
    (?:can|could|may) (?:i|we|you|u) (?:get|have|do|go|try|take|use|bump|up)|(?:i|we)(?:'d|d| would) (?:rather|like)|(?:i|we) do want|requir(?:es?|ed|ing)|wants|needs|(?:has|have|got) to be|ask(?:ing)? for|^(?:try|go|do|bump|up it)
  trial: |
    what if (?:i|we|the|it|my)|(?:can|could) i (?:also )?(?:add|include)|how about|what about|how much (?:is it |would it be |more |less |cheaper )?(?:for|with|without|if|at)|what (?:would|will|does) (?:it|that|\$?[\d,]{1,12}(?: years)?) (?:be|cost)|what's (?:it|the price) (?:for|with|without|at)
  relative: |
    (?:which|who)(?: is| was|'s)[^?]{1,80}$
  light: |
    [a-z]{1,6}n't|(?:i|we|you|s?he|it|they|that|there|who|what|let)'[a-z]{1,2}
  request: |
    ^(?:(?:and|but|so|also|ok|okay|wait|actually|oh|hm{1,3}),? ){0,2}(?:(?:can|could|would|will) (?:you|u|ya|we)(?: please| also| just)? (?:add|include|throw|put|take|give|do|make|go|use|set|bump|raise|up|lower|drop|change|switch)|(?:can|could|may) (?:i|we)(?: please| also| just)? (?:get|have|do|go|try|take))
flag:
  preamble: |
    (?:(?:oh|ah|u[hm]{1,3}(?![ -]?h?uh)|hm{1,4}|well|hi|sorry|honestly|actually|so|ha(?:ha)?|lol|(?:thank )?god|thank goodness|heck|hell|thankfully|luckily|sadly|unfortunately|thanks|i said|(?:i'm |i'll |i'd |i )?(?:gonna |going to |have to |gotta )?say(?= (?:no|yes))|that's a|that would be a|umm|and|but|y(?:eah?|a)(?=,? (?:no|nah)(?![a-z ]))),? ){1,3}
  no: |
    (?:no{1,4}|never|none|nothing|not)(?=$| (?:i|i'm|i've|we|we're|it|it's|its|s?he|s?he'?s|they|there|ill|i'll|thx|not|no|never|none|nothing|thanks?|thank|sir|ma'am|way|need|but|just|only|my|our|the|and|lol|haha|please|skip|that's)(?![a-z]))(?<!not)
    no ?(?:one|1|body)|nothing (?:so far|yet|like that)|neither|n(?=$)|nopes?|nah{1,2}|naw|negative|not (?:at all|yet|really|that i know of|to my knowledge|as far as i know|currently|right now|at the moment|at this time|now|me|once|ever|a chance|interested|needed|necessary|for me|this time|personally)(?=$| (?:no|i|thanks?|but))
    (?:absolutely|definitely|certainly|of course) not|false(?=$)
  yes: |
    y(?=$)|ye[sa]{1,4}h?|yeh|yah|ya|yep{1,2}|yup{1,2}|sure(?! (?:don't|hope))|(?:absolutely|definitely|certainly|of course)(?! not| no| never| don't)|indeed|correct|affirmative|uh[ -]?huh|guilty|(?:true|ok|okay|please|pls|plz|why not|unfortunately|sadly|afraid so|always)(?=$)
  closing_no: |
    (?<=[a-z] )(?<!say )(?:no|nope|nah|none)(?=[.!]?$)
  closing_yes: |
    (?<=[a-z] )(?<!not )(?<!say )(?<!for )(?:yes|yeah|yep|yup|(?<!'m )(?<!make )(?<!be )sure)(?=[.!]?$)
  asking_for: |
    add|adding|added|include|including|included|want|need|like|with|w|plus|take|get|ask(?:ing)? for|throw in|yes|please|also|too$|keep|cover (?:the|my|for)|requires?|needs|wants
  unsure: |
    (?:a|2|some) questions?|(?:don't|do not) (?:get it|want to (?:say|answer))|^no,? wait|not (?:so |too |really |quite |entirely |100% )?(?:sure|certain)|unsure|^maybe|(?:don't|do not) (?:know|remember|understand|recall)|dunno|idk|no (?:idea|clue)|let me (?:think|check|see|ask)|depends|yes and no|hard to say|rather not (?:say|answer)|prefer not|none of your|(?:have|need) to (?:check|ask|look)|can't remember
  negation: |
    no|not|never|non|none|nothing|neither|nor|without|zero|(?<![\d,.])0(?![\d.])|[a-z]{1,6}n't|cant|wont|wasnt|havent|hasnt|aint|wouldnt|cannot|instead of|free (?:of|from)|clear of|negative for|skip|decline|pass on|leave (?:off|out)|lacks?
  negation_after: |
    -? ?free(?! (?:of|from))|(?:[a-z]{2,12} )?(?:(?:is|are|was|does|do|has)(?:n't| not)|is (?:broken|off|disconnected)|no(?: thanks?(?: you)?)?$|never$|none$|not (?:needed|necessary|included|wanted))|[:=-] ?(?:no|none|never)
  no_negation: |
    no more than|not (?:much|a lot|often|many|that (?:much|often)|every ?day|daily|heavily|only|just)|can't (?:quit|stop|kick)|(?:haven't|not|never) (?:quit|stopped)|not gonna lie|why not|no (?:problem|worries|doubt)|(?:can'?t|couldn'?t|never|won'?t) hurts?|not a bad idea|no[ -]brainer|can'?t seem to
  scope_end: |
    (?<=[a-z] )(?:with|just|only|and (?:an?|have|has|is|am))(?= )|(?<=smoker)(?= )
  refusal: |
    skip|pass|decline|leave (?:it|that) (?:off|out)|i'm (?:good|fine|ok|okay|all set)|(?:i'm|we're|count me) out$|forget it|drop it|remove it|no,? thank(?:s| you)|leave it$|take my chances
  wish: |
    (?:add|include|throw|put|keep) (?:it|that|them)|(?:i'?ll|we'?ll) take (?:it|that)|(?:i|we)(?:'d| would)? (?:want|like|love|need) (?:it|that)|let'?s do (?:it|that)|sign me up|(?:i'm|we're|count me) in$|go (?:for it|ahead)|sounds (?:good|great|worth it)|might as well|(?:can'?t|couldn'?t|never|won'?t) hurts?|not a bad idea|no[ -]brainer|better safe than sorry|throw (?:it|that) (?:in|on)
  wanting: |
    want|wanna|need
  of_offer: |
    want|would you like|add|include|interested|shall|should we|optional|rider(?= \|)
  echo: |
    (?:i|we|it|s?he|they|there|that)(?: (?:sure|really|certainly|definitely|both|all|still))? (?:do|does|am|is|are|have|has|did|was|were|will|would|got)|(?:i|we|they)'ve|(?:it|s?he|there)'s|^(?:got|have) (?:one|1)|^both(?= )|^(?:took|did|passed) (?:it|one|1)|(?:does|do|did|has|is)$
  someone: |
    wife|husband|spouse|partner|son|daughter|mom|mother|dad|father|brother|sister|roommate
  padding: |
    i|i'm|i've|i'd|i'll|we|we're|we've|it|it's|its|s?he|s?he'?s|they|they're|there|there's|that|that's|them|those|these|one|any|some|so|an?|the|my|our|me|us|am|is|are|do|does|did|have|has|had|been|be|will|would|needed|necessary|required|pls|thx|own|taken|took|made|filed|bother|believe|go|got|use|take|need|want|think
    ever|really|yet|at|all|still|both|of|too|and|but|just|only|myself|personally|probably|definitely|please|thanks|thank|you|sure|actually|currently|now|anymore|before|let's|good|great|ok|okay|lol|we'll|we'd|ill|for|on|rn|right|better
  figure: |
    [02-9]|1[\d,.]
  statement: |
    ^(?:(?:just|only|well|and|but) )?(?:took|did|passed|still|ill|i|i'm|i've|we|we're|we've|it|it's|its|s?he|s?he'?s|they|there|there's|an?|about|type|since|got|never|not|no|pretty|very|have|had|\d{1,4}|all|clean|healthy|perfectly)(?![a-z])
  seldom: |
    occasional(?:ly)?|social(?:ly)?|(?:in|on) and (?:out|off)|sometimes|rarely|seldom|now and (?:then|again)|once in a while|on (?:the )?weekends|here and there|an? (?:little|bit|few)|no more than|not (?:much|a lot|often|many|that (?:much|often)|every ?day|daily|heavily)|regularly|most (?:days|of the time)
  ceased: |
    quit|stopped|gave (?:it |them |that )?up|used to|former(?:ly)?|ex(?=[ -][a-z])|no longer|any ?more|kicked|got rid of|in the past|(?:free|clean|remission|sober) (?:for|since)
  not_ceased: |
    (?:trying|want|need|going|plan|planning|hope|hoping|about|tried|have|got) to (?:quit|stop|give)|(?:can't|haven't|not|never|should|will|gonna) (?:quit|stop|stopped)|still
  past: |
    was|were|did|had|[a-z]{3,12}ed
  ago: |
    ago|back|quit|stopped|gave|clean|free|sober
  since: |
    since|(?:for|in)(?: the (?:last|past))?(?: over| about| almost| nearly| like| more than)? \d{1,2}(?!\d)
  age: |
    old|age
  lately: |
    (?:last|this) (?:week|month)|yesterday|recently|just (?:quit|stopped)|(?:few|couple(?: of)?) (?:days|weeks|months) (?:ago|back)|a (?:week|month) ago
  last_year: |
    last year|a year ago
  long_ago: |
    (?:years|ages|decades|long|long time) ago|in college|as a (?:kid|child|teen)|in (?:years|ages|decades)
  reach: |
    (?:last|past|previous|within) (?:\d{1,2} )?(?:years?|months?)
  ever: |
    ever
  perfect: |
    (?:have|has) (?:you|it|s?he|they|your|any)
  only: |
    only|just
  but: |
    ^(?:but|though|although|except|apart from|other than)|though$
  condition: |
    ^(?:unless|if|only if|as long as)|but only if
  either: |
    or|[a-z]/[a-z]
  listed: |
    ,? or |,(?= )|such as|like
  inverted: |
    ^(?:non|no)(?![a-z] )|^non[a-z]{4,12}|[a-z]{3,12}[ -]free
  trouble: |
    problems?|issues?|complaints?|trouble|wrong|damage
  sound: |
    healthy|clean|(?:good|perfect|great|excellent) (?:health|shape)|all (?:good|clear)|(?:is|'s|are|'m|am) (?:fine|normal|ok|okay|great)
    (?<=[a-z] )(?:good|fine|normal|ok|okay|great|perfect|strong|solid|clear|negative|benign)(?=[.!]?$)
  of_soundness: |
    (?:good|sound|working) (?:health|condition|order|repair|shape)|healthy|fit
  of_others: |
    any ?(?:one|body)|family|household|relatives?|parents?|siblings?|spouse|partner|mother|father|child(?:ren)?|kids?|dependa?e?nts?|roommates?|people|others|everyone|couple|bride|groom|who
  of_company: |
    (?:have|hire|employ)(?: any)? (?:employees?|staff|workers?|roommates?)|any ?(?:one|body) else
  alone: |
    (?:(?:it's|its|i'm|i am|i work|i live|work|just|only|all) ){0,3}(?:alone|solo|by myself|on my own|the only (?:one|1|employee|worker|person)|(?<=just )me|(?<=only )me|myself|an? (?:1|one)[ -](?:wo)?man (?:show|shop|band|operation))(?: (?:for|right) now)?
  less: |
    ^(?:just|only)|only$
  of_always: |
    only|always|full[ -]time|every (?:day|night)|year[ -]round
  adding: |
    add|include|throw in|tack on|put|gimme|give me|yes to|sign (?:me|us) up for|i'?ll take|(?:cover|insure) (?:my|the|our)
  harmless: |
    an? (?:day|week|month|year)|years?|months?|free|ago|back|since|last|this|in|with|on|about|around|like|when|diagnosed|treated|having|getting|serving|using|add|include|throw|keep|ive|hes|shes|theres|unfortunately|sadly|yes|yeah|yep|always|strictly|completely|totally|fully|lives?|stays?|kept|passed|completed|installed|(?:heavy|light|current|daily)(?= [a-z])
  twice_negated: |
    (?:not|never|[a-z]{2,6}n'?t)(?: [a-z]{1,12}){0,3} without
  intended: |
    (?:need|needs|want|have|going|meaning|about) to (?:get|be|have|take|do)|gonna (?:get|be|take)
  mostly: |
    mostly|mainly|usually|generally|not (?:only|always)|half and half|part[ -]time
  often: |
    every ?day|daily|all the time
  unpunctuated_no: |
    ^no(?= [a-z])(?! more than)
quantity:
  no_figure: |
    \d\d?(?::\d\d)? ?(?:[ap]\.?m|o'?clock)|\d\d?:\d\d|24/7|\d\d? (?:minutes?|mins?|secs?|seconds?)|(?:until|till?) \d\d?(?![\d,])|(?<![\d,.])0\d{3,9}|\d{1,3}(?:st|nd|rd|th)(?! (?:floor|story|level))|(?:in|over|within|for|during) the (?:last|past) \d\d? (?:years?|months?)|\d{3}[ .-]\d{3}[ .-]\d{4}|401 ?k|(?:(?<=which )|(?<=middle )|(?<=[a-z]{3}er )(?<!over )(?<!under )(?<!ever )|(?<=[a-z]{3}est ))1(?=[.!]?$| please| is)|(?:(?<=no )|(?<=never had )|(?<=never made )|(?<=never filed )|(?<=n't have )|(?<=n't had ))1(?![\d,.])|1(?= (?:is|of them|named|called|more thing))
  no_day: |
    \d{1,3}(?:\.\d)? ?(?:%|percent|years? old|months? old|weeks? old)|\$ ?[\d,.]{1,12}
  no_unit: |
    in (?!tall|and|high|long|about|weigh)[a-z]{1,20}|in \d{4}|m(?=[ ,]{1,2}(?:non|smok))|'s
  code_after: |
    (?!x|ish|st|nd|rd|th|[mf](?![a-z])|br|bd|ba|bed)[a-z]
  half: |
    [ ](?:and (?:a )?half|1/2)|1⁄2
  dateless: |
    \D{0,12}\d{4}\D{0,4}|'\d\d|\d\d?\.\d\d?|(?:about |around )?\d\d? (?:years?|yrs?|months?) ago|\d\d?-\d\d?|\d\d?(?:st|nd|rd|th)
  counted_before: |
    \d|an?|per|each|every|last|past|this|next|what|which|model
  concluded_before: |
    (?:so|let's (?:say|do|go with)|call it|make it|i'd like|(?:i )?(?:only )?(?:want|need)|now(?: it'?s| i'm)?|but only|but (?:i )?(?:expect|expecting|now(?: i'm)?))(?: (?:about|around|maybe|like))?
  lasting_before: |
    for(?: about| almost| over)?
  lasting_after: |
    ago
  when_before: |
    in|since|from|of|summer|spring|fall|winter
  this_year: |
    this year
  last_year: |
    last year
  ago_after: |
    ago
  year_after: |
    model
  at_most: |
    under|below|up to|less than|fewer than|or (?:less|fewer|under|below|younger)|and (?:under|below)|at most|<|≤
  at_least: |
    over|above|more than|or (?:more|over|above|older)|and (?:up|over|above)|at least|\+|>|≥
  strictly: |
    (?<!or )(?<!and )(?:under|below|less than|fewer than|over|above|more than)|[<>]
  range: |
    [-~]|to|between
  yearly: |
    (?:a|per|each|every|/) ?(?:year|yr|annum)|annual(?:ly)?|yearly
  monthly: |
    (?:a|per|each|every|/) ?(?:month|mo)|monthly
  weekly: |
    (?:a|per|each|every|/) ?week|weekly
  daily: |
    (?:a|per|each|every|/) ?day|daily
  foreign_before: |
    (?:(?:i|we) (?:make|earn|owe|pay)|(?:i|we) (?:clear|net|take home)|profit|salary|income|rent|mortgage|loan|debt|budget|premium|quoted?(?: me)?|deposit|charg(?:es?|ing)(?: me)?|lost|gained)(?: (?:is|of|was|about|around|like|roughly|only)){0,3}
  foreign_after: |
    (?:in )?(?:rent|salary|income|mortgage|debt|deposit|premium|profit)|after(?= expenses| costs| tax)
  limit_before: |
    (?<!just )(?<!little )(?<!bit )(?<!slightly )(?:under|over|more than|less than|fewer than|at least|at most|below|above)|plus|another|an extra|all|since (?:i|we) (?:was|were)
  limit_after: |
    (?:-|to|until|till?) ?\d|(?:or )?more(?! or less)|or less|plus (?:me|us|myself)|\+|(?:of us )?(?:besides|not counting|counting|excluding|including) (?:me|myself)|each way
  over_before: |
    over|above|more than
  over_after: |
    \+|plus
  under_before: |
    under|below|less than|fewer than
  of_people: |
    people|persons|residents|occupants|household
  of_others: |
    others?|else|besides|with you|guests|(?:not (?:counting|including)|excluding) your?(?:self)?
  of_staff: |
    employees?|staff|workers?
  apart: |
    (?<![a-z])(?:and|plus|but|with)(?![a-z])
  link_after: |
    -?|of|in|for|on|worth of|(?:for|on|of|in) (?:my|the|our)|(?:full|part)[ -]time
  several: |
    or|and|to|plus|\d-\d
  none: |
    none|zero|zilch|nada|nil|^zip$|clean (?:record|slate)|neither|not me|^no(?:pe)?(?! more than| idea| clue)|no (?:one|1|body)|nobody|never|not (?:[a-z]{3,6} )?(?:any|a single|one|1)|^(?:but )?i (?:haven'?t|have not)|i (?:haven'?t|have not)$|[a-z]{2,5}n'?t (?:[a-z]{3,6} ){0,2}any|nothing|(?<=had |ave |ade |led |got )no(?= [a-z])(?! more| idea| clue)
  within_a_length: |
    [ ,.]{0,2}(?:tall|high|long|plus)?
  counting: |
    times?|filed?|knock (?:on )?wood|so far|whatsoever|thank(?:fully| god| goodness)|luckily|going on|coming up on
  one: |
    once|(?:just|only) (?:me|myself|the one|the 1|one|an?)(?! and|,? my)|^(?:an?|one|single|myself|me)(?! (?:few|couple|lot|bit|little|dozen|and|while|long|number|sec|second|moment|minute|year|month|week|day|decade))|alone|solo|by myself
  two: |
    twice|a (?:pair|couple)(?! (?:of )?(?:hundred|thousand|dozen))|both of us
  new: |
    brand[ -]new|^(?:it's |just |its )?new|just (?:start(?:ed|ing)(?: out)?|open(?:ed|ing)|began|launched)|(?:my |our |^)1st year|(?:under|less than|not even) (?:a|1) year
  halved: |
    (?<!better )(?<!my other )half
  quarter: |
    quarter
  a_year_old: |
    a year old
  all: |
    all|everything|whole|entire(?:ly)?|sole(?:ly)?|only|just|full(?! name)
  of_height: |
    tall|height
  of_weight: |
    weighs?|weight|heavy
  of_age: |
    how old|age
  of_share: |
    shares?|percentage|proportion|pct
  of_year: |
    (?:what|which) year|year (?:built|made|of|founded|established)|(?:model|build|construction|founding|purchase) year|^year(?!s)
  of_each: |
    each|per
  former_before: |
    (?:paid|bought(?: it| him| her| them)?(?: for| in)?|was|had|(?:down|up) from|started at|trying to get (?:down )?to)(?: about| around| like)?
  not_yet_before: |
    almost|nearly|turning|turns|will be|not (?:even|quite|yet)|under
  times: |
    (?<![\d:,.])(?:(?:1[0-2]|[1-9])(?::[0-5]\d)? ?(?:[ap]\.?m\.?)?|noon|midnight) ?(?:-|to|until|till?|thru|through) ?(?:about |around )?(?:(?:1[0-2]|[1-9])(?::[0-5]\d)?(?![\d,])(?: ?[ap]\.?m)?|noon|midnight)
option:
  bare: |
    yes|no|none|other|neither|n/a|unknown|not sure
  negative: |
    ^(?:no|non|not|none|never|without|neither|nothing|decline[d]?)(?![a-z] )|^non[a-z]{4,12}|[a-z]{3,12}[ -]free
  code: |
    (?<![a-z'.-])[a-z]{1,3}\d?(?![a-z'])
  former_before: |
    used to (?:be|have|live in|rent|own)(?: an?)?|(?:switch(?:ed|ing)?|chang(?:e|ed|ing)|mov(?:ed|ing)) from(?: an?| the)?|(?:was|were|had)(?: in)?(?: an?)?(?= [a-z ]{3,20} (?:but|before))
  ceased: |
    former|ex|quit|past|previous(?:ly)?|used to
  never: |
    never
  other: |
    ^other|or other|something else|^misc[a-z]{0,10}
  or: |
    (?<=[a-z]) or |(?<=[a-z]{2})/(?=[a-z]{2})
  a_thing: |
    (?:(?:it's|it is|s?he'?s|s?he is|just|we're|i'm) )?an? |[a-z-]{3,20}(?: [a-z-]{3,20})?[.!]?$
  cheapest: |
    cheaper|cheapest|least expensive
  of_deductible: |
    deductible|excess
  stated: |
    (?:it'?s|it is|i'm|i am|s?he'?s|s?he is|we're) an?
  mixed: |
    mix(?:ed)?|cross(?:breed)?|mutt
  endless: |
    unlimited
  initial: |
    (?<=\b\d\d)[mf]|(?<=\b\d\d[ /])[mf](?=,|$)
  any_before: |
    (?:any|all|every|whatever)(?: old| (?:kinds?|sorts?|types?) of)?|depends on(?: the)?
  none_of_them: |
    other|something else|none of (?:those|these|them|the above)|neither
  polar: |
    ^(?:do|does|did|is|are|have|has|will|would|was|were)(?![^|]{0,80} or )
  ordinal: |
    [1-9](?:st|nd|rd|th)(?= ?$|[.!,]| (?:one|1|option|please))|(?:option|number) [1-9]|the former
  last: |
    (?:the )?(?:last (?:one|1|option)|latter)|^(?:the )?last$
  middle: |
    middle
text:
  of_name: |
    name|called
  of_full_name: |
    full name|legal name
  of_firm: |
    insurer|carrier|company|lender|lienholder|bank|who
  of_business: |
    (?:business|company|trade|trading|shop|store|boat|vessel|event|organi[sz]ation)(?:'s)? name|name of (?:your|the) (?:business|company|shop|store|boat|event)
  of_thing: |
    item|product|model|equipment
  of_address: |
    (?<!e-mail )(?<!email )address
  of_breed: |
    breed
  of_relation: |
    relation(?:ship)?|related
  of_story: |
    describe|description|explain|details?|tell (?:us|me) (?:about|more)|what happened|why|reason|anything else|notes?|comments?
  no_answer: |
    ^(?:i'm |i am |i )?(?:not sure|don't know|do not know|don't remember|dunno|idk|no idea|no clue|haven't (?:decided|picked|chosen))|rather not (?:say|answer)|(?:want|need|switch to|looking for)[a-z ]{1,24}insurance|^(?:hold on|wait|1 sec|one sec|let me (?:check|look|see|think))
    ^no name|^(?:hang on|(?:just )?(?:a )?(?:sec|second|moment|minute))[.!]?$|(?:don't|do not) have (?:one|1|a name)
    ^(?:wdym|wym|wdyt|wth|wtf|huh|explain|define|meaning of|what do (?:you|u) mean|(?:i'm |i am )?confused)|(?:deductibles?|premiums?|exclusions?|refunds?|cancell?ation)[.?]?$
  only_courtesy: |
    (?:hi|hello|hey|thanks?|thank you|hm{1,4}|u[hm]{1,3}|ok|okay|what|huh|sorry|lol)[ .!?]{0,4}
  bare: |
    yes|yeah?|ya|yep|yup|sure
  link: |
    (?:is|are|was|be|'s|'re|'m|its)(?: (?:called|named|at|in|with|through|thru|from|by))?(?= )|^(?:with|through|thru|at|send (?:it )?to)(?= )|(?<=he )has(?= )|^(?:i|we) have(?= )|called|named|:(?= )|goes by|go by|call (?:him|her|it)|(?:work|working) (?:as|at|for|in)|(?:i|we) (?:run|own|have|ride|drive|use|operate|got|bought)(?= (?:an?|the) )|(?:held|having it|married) at
  opening: |
    [ ]?(?:(?:oh|u[hm]{1,3}|well|so|sure|ok|okay|yes|yeah|hi|actually|sorry|just|probably|at(?= the)|(?:my|our) (?:wife|husband|partner|fiancee?|son|daughter|mother|mom|father|dad|brother|sister|friend)(?=,? [a-z])|my(?= [a-z]{3,12}$))[,.!]? ){1,3}
  article: |
    (?:an?|the) (?=\S)
  end: |
    [;!?(]|(?<=[a-z\d]{4})\.(?= |$)| - |,(?! ?(?:inc|llc|ltd|jr|sr|co)(?![a-z]))(?= (?:an?|and|but|s?he|s?he'?s|it|it's|its|i|i'm|i've|we|we're|they|my|our|the|about|around|aged?|male|female|worth|bought|please|thanks?|mostly|which|who|been|just|no|not|\$?\d{1,9})(?![a-z]))
    (?= (?:and|but) (?:s?he|s?he'?s|it|it's|i|i'm|i've|we|we're|they|my|our)(?![a-z]))|(?= (?:please|thanks|lol|haha|i think|i believe|i guess)[.!]?$)|(?= worth )
  talk: |
    i|i'm|i'll|me|you|u|we|it|it's|is|was|not|don't|lemme|gonna|wanna|that|this|what|anything|^(?:to|on|at|in|my|any|been|no|more|let)
  speaker: |
    i|i'm|i'll|we|we're
  of_self: |
    ^(?:i'm|i am|we're|we are) an? |work(?:ing)? as|named|called|name is
  named: |
    named|called|name is|name's
  vague: |
    (?:(?:any|some|every|whatever|all)(?: old| (?:kinds?|sorts?|types?) of)? )?(?:jobs?|work|stuff|things?)|(?:good|great) question
  tail: |
    (?<=[a-z]),(?= [a-z])|(?<=[a-z] )(?:for|since|at|with|through)(?= )
breed:
  adjective_before: |
    black|yellow|chocolate|english|american|french|miniature|mini|toy|standard|orange|gr[ae]y|domestic
  mixed_before: |
    part(?:ly)?|half|mostly|mainly|(?:has|with|got) some|(?<!\d)\d\d ?%|[1-3]/[24]|something (?:and|&)|(?:mix|cross) (?:of|between)(?: an?)?
  mixed_after: |
    [ -]?(?:mix|cross|mixed|ish)(?! with)|x(?! ?\d)|(?:mixed|crossed) with(?: an?| some)?
    (?:(?:and|&|\+|plus|(?:mixed |crossed )?with|/) ?)?(?:something(?: else)?|(?:who|god) knows what(?: else)?|(?:some |a few )?other (?:stuff|things|breeds))(?= ?$|[,;.!)]| \d| and| lol| i )|\+ ?(?=$)
  hedged_before: |
    (?:kind|sort|type) of(?: an?)?|looks? like(?: an?)?|(?:mom|mother|dad|father) (?:is|was)(?: an?)?
  hedged_after: |
    or something|[ -]?type(?= ?$|[,;.!)]| dog| cat)
  more_after: |
    (?:and|&|with|/) ?(?:some )?[a-z]{3,20}(?= ?$|[,;.!)])
  # What stands between two breeds of one animal.
  crossed: |
    /|cross(?:ed)? with(?: an?)?
  and: |
    and|&|\+|with
  mix_of: |
    (?:mix|cross) (?:of|between)
  and_another: |
    (?:,|and|&|, and)(?: an?)?
  family: |
    (?:retriever|terrier|hound|spaniel|pointer|setter|doodle|shorthair|longhair|tabby|calico|tuxedo|tortie)s?
  of_one_before: |
    (?:is|'s)(?: an?)?(?: [\d.]{1,4}[ -]?(?:years?|yrs?|months?)[ -]old)?
  several: |
    and|&|they|they're|are|have|got|own|both|dogs|cats|pets
proper:
  joint: |
    of|and|&|the|at|an?|de|la|for|of the|and (?:an?|the)
  small: |
    of|and|the|an?|to|by|for|in|on|it|n
  talk: |
    [a-z]{4,12}(?<!l)(?<!mi)(?<!ber)(?<!ta)ly|thru|through|via|manage[sd]|own(?:s|ed)|finance[sd]|holds?|runs|handles|\d{3}[-.]?\d{3}[-.]?\d{4}
  # What is no part of a name, though it be written with capitals.
  beside: |
    \d{3}[-. ]?\d{3}[-. ]?\d{4}|^(?:currently|probably|just|only|maybe)|named|called
  place_before: |
    in|on|near|out of
  introduced_before: |
    named|called|is|it's|its|be|with|w|thru|through|from|by|to
address:
  street: |
    (?:(?:apt|unit|suite)\.? #?[a-z\d]{1,5},? )?(?<![\d$,.])\d{1,6}[a-z]?(?:-\d{1,4})? (?!(?:years?|months?|days?|miles?|bed(?:room)?s?|story|people|square|sq|feet|foot|minutes?|blocks?|and|or|in|on|to|for|of|is|a)(?![a-z]))(?:(?!(?:in|on|to|the|a|and|for|with|my|our|per|at|each|one|from) )[a-z\d.'-]{1,20} ){1,4}(?:st|street|ave|av|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|ter|terrace|cir|circle|pkwy|parkway|hwy|highway|trl|trail|sq|square|loop|row|plaza|alley|pike)(?![a-z])\.?(?: (?:n|s|e|w|ne|nw|se|sw)(?![a-z]))?(?:,? (?:(?:apt|apartment|unit|suite|ste)\.? #?|# ?)[a-z]?\d{0,5}[a-z]?(?![a-z]))?
    p\.? ?o\.? box \d{1,6}
  postal: |
    (?:zip|postal)(?: code)?(?: is|:|'s)?(?: actually)? \d{5}
  number: |
    (?<![\d$,.])\d{1,6} (?=[a-z]{1,20}[ ,])(?!(?:is|and|years?|i|for)(?![a-z]))[a-z]{1,20}
  end: |
    [;!?]|(?<=[a-z\d]{5})\.(?= [a-z]|$)|,? (?:and|but|i|i'm|i've|we|we're|with|it's|my|moving|starting|please|thanks)(?![a-z])
  opening: |
    (?:(?:oh|sure|ok|okay|yes|sorry|actually|it's|its|it is|that's|(?:i|we) live|i'm|we're|the|my|zip|code|postal|city|town|state|is|in|at)[,:]? ){1,6}
  link: |
    (?<= )(?:(?:here|over|down|out) )?in(?= [A-Za-z])|(?:and )?(?:the |my )?(?:[zZ]ip|ZIP)(?: code)?(?: is|:)?
  home_before: |
    (?:live|living|based|located|am|i'm|we're|are|is|it's|apartment|apt|house|home|condo|place|here|rent|renting|business|shop|wedding|married|kept|docked|moored|moving|moved|insurance|coverage)(?: out| down| up| over| here)? (?:in|to)(?: [a-z]{3,12}(?: [a-z]{3,12})?,)?|state(?: is| of| to)?|(?<![a-z])in(?: [a-z]{3,12}(?: [a-z]{3,12})?,)?|i'm from
  home_after: |
    resident
  former_before: |
    (?:mov(?:ed|ing)|relocat(?:ed|ing)|came|originally|coming|here) from|used to (?:live|be) in|(?:grew up|born|work|was|lived) in|leaving
  former_after: |
    to [a-z]{2}
record:
  relation: |
    wife|husband|spouse|partner|(?:girl|boy)friend|fiancee?|(?:step|grand|god)?(?:sons?|daughters?|child(?:ren)?|kids?|mother|father|parents?)|mom|mum|dad|brothers?|sisters?|siblings?|grand(?:ma|pa)|aunt|uncle|cousins?|nieces?|nephews?|(?:best )?friends?|twins|(?:better|(?<=my )other) half
  filler: |
    everything|whole|equal(?:ly)?|even(?:ly)?|split|shares?|rest|remainder|remaining|half|between|among|gets?|goes|leave|leaving|worth|valued?|apprais(?:ed|al)|costs?|paid|bought|aged?|old|young|years?|months?|little|sweet|lovely|rescue|adopted|primary|sole|beneficiar(?:y|ies)|percent|money|payout|pets?|items?|remove|drop|delete|schedule|list|total|apiece|born|turn(?:ed|s|ing)|weighs?|names?|male|female|boy|girl|oldest|youngest|older|younger|forgot|sold|died|passed|away|new(?=[.,!]|$)
  verb: |
    [a-z]{3,12}(?<!k)(?<!r)(?<!dd)ing|[a-z]{3,12}(?<![aeiou]{2})(?<!fr)(?<!ar)ed|[a-z]{4,12}(?<!l)(?<!mi)(?<!ber)ly
  initial: |
    [a-z]|mrs?|ms|dr|st
  name_start: |
    little|sweet|old|young|lovely|sole|good|great
  joint: |
    (?<=[a-z] )(?:de la|de los|de|del|van der|van|von|bin|da|di|la|le)(?= [a-z])
  introduced_before: |
    named|called|name is|name's|wife|husband|spouse|partner|sons?|daughters?|mother|father|mom|dad|brother|sister|friend|(?:%|percent|half|all|goes|go|everything|rest|each) to
  placed_before: |
    \d{1,3}|and|&|,|:|is|add|remove|drop|for|%|between|kids|children|dogs?|cats?|puppy|kitten|just|only|have|got|it's
  name_after: |
    is|gets|the|who|,|\(|-|and|an?|s?he|s?he'?s|\d{1,3}|[a-z]{2,12} \d|[.!]?$
  kind_before: |
    an?|(?:an?|is|'s) [\d.]{1,4}[ -]?(?:years?|yrs?|months?|mos?|weeks?)[ -]old(?: (?:male|female))?|an? [\d.]{1,4} ?y/?o|[\d.]{1,4}[ -]?(?:years?|yrs?|months?)[ -]old|an? (?:male|female)
  another_before: |
    (?:,|and|plus|also) (?:an?|my|another|some)(?<!, a)(?<!, an)
  stop: |
    ;|\.(?!\d)
  and: |
    (?:and|&|\+|plus|also|then|as well as)(?! (?:s?he|s?he'?s|it|it's|is|weighs|they|they're|worth|about|a half)(?![a-z]))|;
  pause: |
    ,(?!\d{3})
  each: |
    both|each|all|apiece|they're|they are
  plural: |
    [a-z ]{2,30}(?<!s)s|[a-z ]{2,30}(?:ese|fish)|children|twins
  count: |
    (?<![\d$.,/-])[1-9](?= [a-z])
  only_one: |
    (?<=just )1(?=[.,:!]| -)|(?<=only )1(?=[.,:!]| -)|^1(?=[.,:!] [a-z])
  adjective: |
    (?!years?|months?|yrs?|and|old)[a-z]{3,12}
  equally: |
    equal(?:ly)?|even(?:ly)?|half(?: each| and half| to)|down the middle|same share|split (?:it )?between
  rest: |
    rest|remainder|remaining|what's left|other half|balance
  none: |
    ^(?:(?:oh|um|uh|hm{1,3}|well|actually|honestly)[,.]? )?(?:no|nope|nah|negative|none|nothing|nobody|never|zero|0|n/a|not (?:really|any|at|right|that|now|yet|for)|skip)(?![a-z\d])|^clean|(?:don't|do not|haven't|have not|never) (?:really )?(?:have|own|had|need|want|got|made|filed)|(?:have|had|got|own|are|there's) (?:no|none|nothing)|nothing (?:to|like|special|worth|valuable|fancy|of)|^(?:i'm|we're) (?:good|fine)|no(?= [a-z]{4})|(?:so|had) (?:none|no)[.!]?$
  disowned: |
    none|never had|hers|theirs|(?:is|are|thats|that's) his|not (?:me|mine|ours)|sold|not an? mix
  nothing: |
    nothing (?:special|fancy|valuable|expensive|major|much|comes)|(?:have|own) any(?:thing)?|^not at (?:this time|the moment|present)|nothing (?:worth|to) [a-z]{3,12}[.!]?$|nothing like that|^clean|filed|(?:so|had) (?:none|no)[.!]?$
  introduction: |
    (?:my|our) (?:wife|husband|spouse|partner|fiancee?|son|daughter|kids|children|mother|mom|father|dad|brother|sister|niece|nephew),? (?!first|handles|is |says|does|will)|named|name is|equally|evenly|beneficiary
  none_after_all: |
    (?:so|had) (?:none|no)[.!]?$
  not_ours: |
    ^(?:hers|his|theirs) is
  it: |
    s?he(?:'?s| is)
  everything: |
    everything|it all|all (?:of it|to)|the rest
  except: |
    but|except|just|only|apart from|other than|besides
  retraction: |
    no,? (?:wait|sorry)|i mean|make (?:that|it)
  denial: |
    no|not|nothing|none|[a-z]{2,5}n't
  add: |
    add|also|another|too|as well|forgot|plus|1 more|include
  new: |
    add|also have|another|1 more|forgot
  gone_before: |
    (?:take|took) (?:off|out)(?: my| the)?|sold(?: my| the)?|(?:don't|do not) (?:need|want)(?: to (?:cover|insure|list|schedule))?(?: my| the)?|no longer (?:have|own)(?: my| the)?
  gone_after: |
    off|died|passed away|is gone|was sold
  hedge: |
    but|almost|nearly|used to|wish|someday|want to|[a-z]{2,5}n't|never|without|(?:her|his|their) own|separately|already|cheap|not worth|(?:i|we) (?:rent|borrow|lease)
  little: |
    ^(?:just |only )?(?:me|myself)$|i wish|zip|zilch|nada|spotless|stock|1st (?:time|[a-z]{3,8})
  of_any: |
    any|none|else|other
  # Small words that can be a part of a thing's name: "zero turn", "stand on mower", "drill set".
  first_word: |
    (?<=my |an )0|(?<=a )0|^0(?= [a-z]{3,12} [a-z]{3,12},? (?:worth )?\$?\d)
    (?:(?<=\ba )|(?<=\bmy )|^)go(?= (?!with|for|ahead|back|on)[a-z]{3,12},? (?:worth )?\$?\d)
  link: |
    of|on|in|off|up
  last_word: |
    sets?
  detail: |
    for|from|with|in|on|at|by|to|of|that|which|i|we|it|it's|its|is|was
  price: |
    \$?\d[\d,]{1,9}
  price_later: |
    [a-z]{2,15}(?: [a-z]{2,15})?(?:,? (?:is )?(?:worth|valued at|for|at) (?:about )?\$?|(?:,| -) \$)\d
  model: |
    [a-z]{0,3}\d{2,4}[a-z]{0,3}(?![,.]?\d)(?= [a-z]|,)(?! (?:years?|yrs?|months?|dollars|bucks))
  priced: |
    worth|valued|appraised
  price_after: |
    ,? ?(?:worth |for |at |about )?\$?\d
  # What an animal is, and is not called.
  trait: |
    stray|senior|adult|service|guard|therapy|feral|foster|shelter|family|house|farm|barn|working|hunting|purebred|crazy|lazy|fat|small|large
  animal_after: |
    (?:dog|doggy|puppy|pup|cat|kitty|kitten)(?= ?$|[,;.!)]| is )
  source_after: |
    says|said|thinks|guesses|told (?:me|us)
  place_before: |
    (?:from|in|at|near)(?: the| an?)?
