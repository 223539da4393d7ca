# What the words that no value used can mean. `▪` stands where a value was.
# A `doubt` cue never gives a value: it only has one proposed instead of stored.
doubt:
  # In the value's own clause.
  negation: |
    not(?! (?:sure|exactly|much|a lot))|never|[a-z]{2,6}n't|cant|wont|wasnt|havent|no longer|neither|nor
    not so much as
  unreal: |
    if(?! possible| you can)|unless|might|would(?:'ve| have)|(?:was|were) (?:going to|gonna|supposed|meant|planning|thinking|hoping)|(?<=[a-z] )planned|wanted to|considered|considering
    originally|used to|previous(?:ly)?|last time|next time|someday|eventually|at 1st|normally|wish
    (?:my|our) (?:last|old|1st|other) (?:[a-z]{3,8}|▪)|got back from
  anothers: |
    (?<!with )(?<!and )(?<!for )(?<!to )(?<!from )(?:my|our|a) (?:[a-z]{3,8} )?(?:friend|buddy|coworker|colleague|neighbou?r|sister|brother|cousin|mom|mother|dad|father|parent|roommate|boss|ex|uncle|aunt|son|daughter|wife|husband|partner)s?(?:'s)?(?![a-z]| (?:and|&) (?:i|me|my)|,)
    (?<!for )(?<!with )(?<!got )(?<!bought )(?:his|hers?|theirs?)|s?he(?:'s)?|someone|somebody
  addition: |
    add|also|too|as well|another|second|2nd
  change: |
    chang(?:e|ed)|make|mov(?:e|ed)|rais(?:e|ed)|lower|increase|reduce|switch|update|add|remove|drop|should be|wrong
  # Anywhere in the message, by the kind of value.
  amount: |
    each|apiece|per|pp|a (?:person|head|night|day|month|week|piece|ticket)|/ ?(?:mo|month|night|person)|monthly|x|times|twice|double[d]?|half|split|apart from
    plus|minus|more(?! or less)|(?<!more or )less|extra|another|additional|off|cheaper|(?:up|down)(?! to)|saved?|(?<!with )(?<!w )(?<!including )(?<!after )(?<!incl )tax(?:es)?
    deposit|so far|remaining|balance|owe|trade[ -]?in|traded|credit|rebate|refund(?:ed)?|gift card|coupon|points|miles|voucher|retail|msrp|list(?:s|ed)?|new(?= ?$|[,.])|now
    (?<!with )(?<!including )(?:flights?|airfare|hotels?)|airbnb|tickets?|rest|budget|insurance (?:is|was|costs?)|premium|quoted|for (?:the )?insurance
    under|over|at least|at most|up to(?= ▪)(?<!went up to)(?<!gone up to)|for (?:him|her)|apple ?care
  number: |
    plus|minus|each|each way|round trip|before that|another|more(?! or less)|(?<!more or )less|under|twice|half|permit|suspended|abroad|overseas|commute|but|i'll be|turning
  day: |
    (?:day|night|week|morning|weekend)s? (?:before|after|later|earlier|prior|early)|(?:next|following|previous|same) (?:day|morning|night)|eve|red[ -]?eye|overnight|midnight
    expires?|expiring|runs out|lapses|renews?|(?:policy|insurance|coverage|one|1) (?:ends|is up|is good)|(?:wedding|conference|cruise|tour|event) (?:is|starts|ends|leaves)|delivered|shipped|pre-?ordered|either|or(?! so)
  place: |
    layover|stopover|connect(?:ing|ion)?|transit|out of|cruise|sail(?:s|ing)?|ports?|cancell?ed|fell through|few (?:other|more)|other (?:places|countries)|etc
    (?:leaves?|departs?|starts?|begins?|sets? off) (?:from|in)|round
  # With more than one country.
  places: |
    or|maybe|possibly|perhaps|through|thru|but|from|home|live|last|was|were|had
  # An unknown word in a list of places may be one.
  listed: |
    ,|,? ?(?:and|&|\+|/|then|and then|plus)(?: to)?
  party: |
    maybe|might|possibly|or|own|already|separately|but|except|their|meeting|others?|rest|(?<=▪ )families|each|for my|not me
  thing: |
    (?<!year )old|older|last|replac(?:e|es|ed|ing)|traded?|trading|upgrad(?:e|ed|ing) from|sold|selling|totall?ed|or|hers|his|mine|other
  choice: |
    had|or|either|almost|nearly|soon|until|last (?:year|time)|currently|right now|old|but|except|more than|less than|at least
  records: |
    maybe|might|or so ago|dismissed|dropped|warning|fault(?= ?$)|learning|permit|except|but|other than|besides|apart from|unless|sometimes|occasionally|rarely|once in a while
  declaration: |
    but|except|tiny|small|little|minor|slight(?:ly)?|light|hairline|cosmetic|scratch(?:es|ed)?|scuff(?:s|ed)?|case|protector|was|were|had|last|old|fixed|repaired|replaced|a cold
  # Beside a yes or a choice of offer.
  assent: |
    wait|hold|later|think(?:ing)? (?:about|it over|on)|let me|lemme|ask|check|talk|tell|call|maybe|after|before|when|why|how|what|who|but|if|not|[a-z]{2,6}n't|was|had|paid|wife|husband|partner|mom|dad|friend|see|understand|know
  # The speaker is not going alone.
  company: |
    we|we're|we'll|we've|us|our|family|honeymoon|anniversary|group|couple(?! of| days| weeks)|together|everyone|each|per person|both|kids
  # Said with one such day still between, it can mean either.
  weekday: |
    (?:next|last|(?:the )?following) [a-z]{3,6}day
  # A question with no question mark.
  question: |
    ^(?:(?:and|but|so|also|ok|wait) )?(?:can|could|do|does|will|would) (?:u|ya|y'?all)|any chance|is it possible
  # Beside a day.
  roughly_before: |
    around|about|sometime|by|the (?:last|1st)
  roughly_after: |
    ish|or so|or later|or earlier|at the (?:latest|earliest)
  # Days only when one is asked for: "and now it's Scotland", "Bangkok first".
  idle_day: |
    (?:right )?now|1st|2nd|3rd
plain:
  clause_end: |
    [,;!?]|\.(?!\d)| - |(?= (?:but|so|because|bc|cause|cuz|though|although|since|while) )|(?= and (?:i|we|my|it|she|he|they|then|the|also|make|change|move|set|switch|raise|lower|increase|reduce|add|remove|drop)\b)
  # A question in form only.
  request: |
    ^(?:(?:and|but|so|also|ok|okay|wait|actually) ){0,2}(?:can|could|would|will) (?:you|u|we|i)(?: just| also)? (?:change|make|move|switch|set|put|update|correct|fix|raise|increase|bump|lower|reduce|drop|remove|push)
  own: |
    my (?:own |full |legal |real |first |last |1st |sur)? ?(?:name|birth|birthday|date of birth|dob|bday)|i was born|i'?m|i am|mine|call me
  # Numbers that no field could take: a time of day, a size, "this one".
  number: |
    \d\d?(?::\d\d)? ?(?:[ap]\.?m|o'?clock)|\d\d?:\d\d|\d{1,4} ?(?:gb|tb|inch|in\b|")|(?:this|that|the|last|new|old|no|which|an?|my|[a-z]{3,8}er) 1(?![\d,.]\d|\d)|1st|24/7
  assent: |
    bind|enroll?|purchase|sign|lock|please|fine|works|sounds|looks|seems|ill|id|then|alright|aight|bet|guess|basic|standard|recommended|middle|1st|2nd|3rd
  # Beside `common` in words.yaml, words that change no value.
  word: |
    [a-z]|it'?ll|we'?d|we'?ve|ive|ill|theres|there's|will|may|rn|ya|yo|ur|pls|tho|btw|ish|ppl|bc|cuz|tbh|approx(?:imately)?|roughly|nearly|basically|currently|finally|usually|typically|close|somewhere
    depart(?:s|ing|ure)?|arriv(?:e|es|ed|al)|land(?:s|ing)?|flights?|flies|leaves|returns|gets|head(?:ed)?|starts?|begins?|ends?|morning|afternoon|evening|night|nights|noon|early|late|day|weeks|months|weekend
    costs?|total|altogether|spent|spend|dollars?|bucks|tax|including|included|purchased?|ordered|picked|store|online|receipt|brand|bought|came|ran|worth|everything|package
    protect(?:ion|ed)?|quotes?|extended|covering|travell?ers?|adults?|kids|children|solo|loan|bank|payments?|monthly|miles?|annually|yearly|per|mi|yrs?|record|clean|continuous(?:ly)?|gaps?|lapses?|always|ago
    mostly|mainly|beach|resort|island|islands|tour|cities|seeing|spending|booking|set|bump|raise|lower|higher|increase|reduce|drop|limits?|model|color|black|white|blue|silver|gr[ae]y|pink|gold|green|gb|inch|regular|base
    specifically|finish(?:ing)?|backpacking|exploring|touring|including|cents|whole|entire|comes|okay|alright|anymore|definitely|already|turned
  # Makes a question about a kind of insurance a wish to buy it.
  wish: |
    my|our|(?:can|could|how do|how can) (?:i|we) (?:get|buy|have|insure|purchase)|(?:i|we) (?:need|want)|quote|how much
  # Says that a field is to change, ahead of its new value.
  change: |
    change|update|correct|fix|wrong|mistake
