# What a message does. `intent` and `question` patterns see one sentence at a time, without its
# punctuation and courtesies, so ^ and $ mean "and nothing else".
agreement:
  # A message made only of these is an unmistakable yes.
  firm: |
    y|yes{1,3}|yeah|yep|yup|yea|sure|absolutely|definitely|certainly|of course|affirmative|indeed
    (?:i |we )?(?:do )?(?:agree|consent|confirm|accept|declare)(?: to (?:that|this|it|all|the terms))?|agreed|confirmed|i do|i understand and agree
    (?:that'?s |that is |it'?s |it is |this is |everything is |everything's )?(?:all )?(?:correct|right(?<!^right)|accurate|true)|(?:it |that |everything |all )?looks (?:good|right|correct|great)
    go ahead|proceed|submit(?: it| the application)?|send it|(?:let'?s )?do it|sign me up
    i (?:hereby|can|fully) (?:agree|consent|confirm|accept)|i give (?:my )?consent|you have my consent|(?:i )?approved?|accepted
  harmless: |
    ok(?:ay)?|great|perfect|good|fine|all good|and|it is|i am|we are|we all are|i did|i have|it|that|to both|to all|both|thing|the imei is|imei(?: is)?|👍
    (?:with |to )?(?:the|these|those|all(?: the)?|my) (?:terms(?: and conditions)?|details|application|above)(?: (?:is|are))?|everything|this|now
    to (?:the |you )?(?:processing|use|using)(?: of)? my (?:personal )?(?:data|information|details)
  yes: |
    y|ye[sa]{1,4}h?|yeh|yah?|yep{1,2}|yeap|yup{1,2}|yess?ir|aye|sure(?:ly)?|ok(?:ay|ey|ie|y|k|sure)?|k{1,2}|al{1,2} ?right|uh[ -]?huh|mm?[ -]?hm{1,3}|mhm|10-4|roger
    absolutely|definitely|certainly|of ?course|indeed|aff?irm[ai]tive|agreed?|confirm(?:ed)?|exactly|totally|for sure|you bet|yesplease|[👍👌✅🆗✔]
    (?:ok(?:ay)?|yes|yeah|sure)(?:sure|ok|okay|fine|thanks?|thankyou|sir|please|great|good)|oka{1,3}y{1,3}|okey ?dokey|okie ?dokie|yass{1,3}|yas|yus|ys|yse|yez|si|oui|yeppers|yessiree|aye aye|sure thing
    al{1,2}righty|right[oy]o?|gladly|amen|y[eu]{1,3}p{1,3}|ye{1,4}|ya{1,3}h?|ofc|def|defo|fo ?sho|yes{1,6}|okk{1,3}|ok(?:ay)?ok(?:ay)?|yesyes
  no: |
    n|no{1,4}(?! one| 1\b)|nopes?|nah{1,2}|naw|nay|nada|negat(?:ive|ory)|nothing|never|none|no ?thanks?(?:you)?|nuh[ -]?uh|uh[ -]uh|[👎❌🙅]
    no(?:sir|thing|thanx|need|more|pe{1,3})|nop|noo?oo?pe|nein|nix
    no(?:no){1,3}|nah{1,4}|nop{1,2}e{1,4}
  right: |
    right|correct|true|truth|accurate|valid|facts?|factual|proper|the case|fine|good|great|perfect|awesome|superb|excellent|cool|wonderful|positive(?= ?$)|you betcha|100 ?(?:%|percent)|accept(?:ed|able)?|consent|approved?
    go ahead|go for it|proceed|do (?:it|that)|got it|checks out|works?|that'?s it|(?:think|believe|suppose|guess|say|seems?|appears?) so|nail on the head|correct[a-z]{1,6}o|(?:like|love|want) (?:it|that)|(?:like|love) to$|please do|i (?:do|will|am|did|have|would)(?= ?$)|it (?:is|does|was)$|can we|spot on|deal|by all means
    makes sense|(?:that'?s|that is|it'?s|it is) (?:so|what i (?:want|meant|said|need)[a-z]{0,2})|precisely|i concur|no doubt|undoubtedly|without question|obviously|naturally|^nice|amazing|fantastic|brilliant|lovely|super|done|noted|understood|got that|gotcha|right on|bingo|on the money|the one|of course|you know it|count me in|i'?m in$|will do|you may|you can$
    (?:i'?m|i am|we'?re|we are) (?:down|game|on board|sold|ready|all for it|up for (?:it|that)|in favou?r|certain|positive|convinced)|(?:happy|ok|okay|satisfied|comfortable|pleased|content) (?:with|to)|(?:glad|delighted)
    (?:go|carry|bring it|crack) on(?= ?$| then| with)|continue|keep going|move (?:on|forward|ahead)|let'?s (?:go|roll)(?= ?$)|do (?:this|so)|make it (?:so|happen)|(?:book|take|send|submit|finali[sz]e) it|lock it in|green light|thumbs up
    suits? (?:me|us)|(?:that|this|it)(?:'ll| will| should) do|(?:hit|nailed|said|guessed) it|legit(?:imate)?|like a plan|fair enough|reasonable|agreeable|ideal|splendid|terrific|sweet|dead on|bang on|what i'?m talking about|exact|verified|factually|affirm|concur|(?:sounds?|seems?|looks?|is|that'?s|it'?s) (?:ok|okay|alright)|i second that|my (?:blessing|permission|approval)
    read my mind|(?:that'?s|it'?s|it is|that is) a go|all for (?:it|that)
    (?:that'?s|that is) the (?:plan|idea|ticket|spirit)
  wrong: |
    wrong|incorrect|false(?:hood)?|untrue|inaccurate|invalid|fake|mistaken|erroneous|a lie|terrible
    a mistake|an error|nonsense|bogus|rubbish|off base|unacceptable|mistaken|flawed|faulty
    bad (?:idea|info(?:rmation)?)|fiction|fallacy|fallacious|baloney|hogwash|bull(?:shit)?|bs|lying|untruthful|misinformed|a myth|awful|horrible
  refusal: |
    no way|(?:i'?ll|i will|i) pass|disagree|refuse|reject|decline|rather not|^ ?not (?:that|this|now|right now|really|at all|yet|quite|today|exactly|interested|happening|a chance|for me)|(?:isn'?t|ain'?t|not) it|i doubt|(?:didn'?t|never) (?:say|said|mean)|^(?:that'?s|that is|that will be) all(?= ?$| for| thank)|further from the truth|^ ?(?:please )?(?:i )?(?:don'?t|do not)$|(?:i'?m|i am|it'?s|it is|afraid) not$
    (?:think|maybe|perhaps|let'?s|prefer|seems?|guess|hope|believe|say|suppose|appears?|probably|better|would|do|am|is|was|will|please|likely|clearly|obviously) not(?= ?$| to$)|(?:not|isn'?t|wasn'?t) what (?:i|we)|don'?t (?:want|need|like|do)|not (?:so|ok|okay)$|forget it|cancel that|(?:i'?m|we'?re) good,? thanks
    (?:it|that|i|we|you) (?:is|was|do|does|did|ca|wo|are)n'?t(?= ?$)|(?:way|completely|totally) off
    ^ ?not (?:at (?:this|the) (?:time|moment|point)|at present|in (?:a 1000000|1,?000,?000|the (?:least|slightest))(?: years)?|even (?:close|a little|remotely)|by a long shot|on your life|for now|this time|any ?more|likely|ever|much|so much|necessarily)|not (?:required|needed|necessary|possible|keen|an option)
    (?:hard|to|gonna|a) pass|count me out|far from it|thumbs down|i object|(?:i'?m|i am) (?:against|opposed)|changed my mind|(?:leave|skip|scrap|drop) (?:it|that)(?= ?$)|that'?s enough|beg to differ|out of the question|(?:the|quite the) (?:opposite|contrary)|deny|denied|declined|rejected|disapprove|over my dead body|dream on|(?:maybe|perhaps) (?:later|next time|another time)|(?:some other|another) time|hold off|(?:i'?m|we'?re) all set
    (?:i'?m|i am|we'?re|we are) not (?:interested|ready|convinced|buying)
    (?:we'?ll|we will|we) pass|(?:makes no|doesn'?t make) sense|no[ -]go
    (?:that|this|it) (?:won'?t|will not) do|not (?:on board|down|game|sold|up for|in favou?r)
    (?:don'?t|do not) bother|(?:that'?s|that is|it'?s) (?:a bit |a little )?off(?= ?$)
  negation: |
    not|never|nothing|none|cannot|(?:is|was|are|do|does|did|ca|wo|would|could|should|ai)n'?t|hardly|far from
    less than|anything but|nowhere near|(?:opposite|short) of
  idiom: |
    (?<=yes,) nothing (?:else|more)|(?<=yes) nothing (?:else|more)|no (?:problems?|prob|worries|doubt|objections?)|why not|not a problem|without a doubt|(?:don'?t|do not) mind|can'?t (?:argue|disagree)|couldn'?t agree more
    (?:don'?t|do not|can'?t) see why not|(?:can'?t|cannot|won'?t|wouldn'?t) say no|no (?:complaints?|issues?|question about it)|(?<=yes, )no changes?|(?<=yes )no changes?
    couldn'?t (?:have (?:said|put) it better|be (?:better|happier|more (?:right|true|correct|accurate)))|^very well|can'?t wait|nothing(?: is|'s)? wrong
    (?:it|that) (?:certainly|definitely|surely|really|absolutely) (?:is|does|was)(?=[.!]?$)
  emphasis: |
    (?:absolutely|definitely|certainly|of course|totally|surely|for sure),? (?:not|no|false|wrong|incorrect|untrue)
    (?:yeah?|ok(?:ay)?),? (?:no|nah|nope)(?=,? thanks?|,? not)
  rhetorical: |
    are you sure|for sure|right now|most (?:definitely|certainly)(?= \w)|(?:definitely|certainly|absolutely|totally)(?= \w)
  preamble: |
    (?:(?:oh|ah|um{1,3}|uh(?![ -]?h?uh)|hm{1,4}|well|hi|hello|sorry|please|hell|heck|actually|i said|so|thanks|thank you|")[ ,.!]{0,4}){1,3}
  unsure: |
    not (?:so |too |really |quite |entirely )?(?:sure|certain)|unsure|(?:maybe|perhaps)(?! (?:later|next time|another time|not))|(?:don'?t|do not) (?:know|remember|understand)|dunno|idk|no (?:idea|clue)|let me (?:think|check|see)|depends|yes and no|yes or no|possibly
  reservation: |
    but|if|except|however|although|though|unless|only if|as long as|provided|wait|hold on|change|first|1st|\?$
  clause_break: |
    [,.;!?]|(?<=[a-z] )(?=(?:it|that)(?:'?s| is) (?:a |just |so )?(?:false|wrong|incorrect|a lie))|so(?= (?:yes|no))
  explicit: |
    true|false|untrue|(?:in)?correct|(?:in)?accurate|affirmative|negative|(?:dis)?agree|yes|(?:a|say|saying|is|be|with|vote) no
  concession: |
    ^no,? (?:you'?re|you are|that'?s|that is|it'?s|it is) (?:right|correct)
  # Words that an answer may have without being about something else.
  filler: |
    answer|reply|assessment|assumption|assertion|claim|info|choice|suggestion|proposal|point|simply|entirely|utterly|truly|fully|quite|frankly|unfortunately|sadly|afraid|reckon|opinion|knowledge|mate|buddy|dude|bro|man|dear|friend|today
intent:
  refused: |
    (?:don'?t|do not|no need to|not) (?:want to |wanna |need (?:to )?)?(?:stop|cancel|quit|start over|restart|change|go back|(?:talk|speak) (?:to|with) (?:an? )?(?:human|agent|person|anyone)|an? (?:human|agent))|no changes?|nothing to change
  is_bot: |
    (?:are|r) (?:you|u) (?:an? |just an? |even an? )?(?:real |actual |live )?(?:bot|robot|chat ?bot|ai|human|person|machine|computer|real|automated|chatgpt)
    (?:is this|is that|am i (?:talking|speaking|chatting) (?:to|with)) (?:an? )?(?:real |actual |live )?(?:bot|robot|chat ?bot|ai|human|person|machine|computer|automated)|who am i (?:talking|speaking|chatting) (?:to|with)|^(?:who|what) are you$
  person: |
    (?:talk|speak|chat|connect|transfer|put me through|get me|give me|hand me|pass me|want|need|like|prefer|get|reach|call)(?: me)?(?: over)?(?: (?:to|with))?(?: (?:an?|the|your|some))?(?: (?:real|live|actual|human))? (?:human|person|agent|representative|rep|operator|manager|supervisor|advis[eo]r|staff|customer (?:service|support|care))(?! (?:to be|added))
    (?:talk|speak|chat) (?:to|with) (?:some|any)(?:one|body| 1)|(?:have|can) some(?:one|body) (?:call|help) me|is there (?:an? )?(?:real |live )?(?:human|person|agent|someone)
    ^(?:an? )?(?:real |live )?(?:human(?: being)?|person|agent|representative|rep|operator|customer (?:service|support))(?: now)?$
    (?:get|find) me some(?:one|body| 1)
  language: |
    (?:in|to|speak|use|do|prefer|understand) (?:english|korean)(?! (?:won|food|air))|^(?:english|korean)$|(?:change|switch) (?:the )?language
  resend: |
    re ?send|(?:send|text)(?: me)?(?: (?:it|the code|that|a code|the text))? again|(?:new|another|fresh) (?:code|text|sms)|(?:didn'?t|did not|never|haven'?t|have not|not) (?:get|got|gotten|receive|received)(?: (?:a|the|any|my|your))? (?:code|text|sms|message|it|anything|one|1)
    (?:code|text|sms) (?:has |is |still )?(?:never|didn'?t|did not|hasn'?t|has not|not|isn'?t) (?:came|come|arrive|arrived|coming|show|here)|code (?:has |is )?expired|^no (?:code|text|sms)|nothing (?:came|arrived)|^(?:didn'?t|never) (?:arrive|arrived|came|come)
  start_over: |
    (?:start|begin)(?: (?:it|this|all|everything)){0,2} (?:over|again|afresh|from (?:scratch|the (?:beginning|start|top)))|^(?:can we |let'?s |i want to )?(?:restart|reset)(?: (?:it|this|everything|the (?:chat|conversation|application)))?$|back to the (?:beginning|start)
  why: |
    why (?:do|would|should|must|are|is|does) (?:you|u|i|that|this|it|my [a-z ]{3,16}) (?:even |really )?(?:need|needed|want|ask|asking|have to|give|tell|require|required|necessary|matter|collect)|^why(?: (?:is )?(?:that|this))?$|why (?:my|the) (?:birth|date|e ?mail|phone|name|imei)[a-z]{0,4}
    what (?:do|will|would) you (?:need|use|do with|want) (?:that|this|it|my)|what(?:'s| is) (?:that|this|it|the [a-z]{3,9}) (?:for|used for|needed for)|^what for$|do (?:you|i) (?:really )?(?:need|have) (?:to give|my|that)|is (?:that|this) (?:really )?(?:necessary|required)
  stop: |
    ^(?:(?:no|ok|okay|actually|just|let'?s|i (?:want|need|would like) to|i'd like to|i wanna|can we|can you|you can) ){0,3}(?:stop|quit|exit|cancel|abort|end|withdraw|give up)(?: (?:it|this|that|here|now|everything|all|(?:the|this|my) (?:whole thing|chat|conversation|application|process|session|quote))){0,2}$
    ^(?:actually |just )?(?:forget (?:about )?(?:it|the whole thing)|never ?mind|nvm|i'?m (?:done|out|leaving)(?: here)?|i give up|i quit|(?:good ?)?bye(?: bye)?|leave me alone|stop stop)$|(?:don'?t|do not) (?:want|wish) to (?:continue|go on|proceed|do this)|(?:don'?t|do not) (?:want|need) (?:this|it|insurance) any ?more
    ^i want out$
  back: |
    ^(?:(?:can|could) (?:i|we|you) |let'?s |let me |i (?:want|need) to |wait |no )?(?:go |step |take me )?back(?: up)?(?: (?:a|1) (?:step|question)| to the (?:previous|last) (?:step|question|one))?$|^(?:the )?previous(?: (?:step|question|page))?$|^undo(?: that)?$
  repeat: |
    ^(?:(?:can|could|would) you )?repeat(?: (?:that|it|yourself|the (?:last )?question))?(?: again)?$|(?:say|ask|show)(?: me)? (?:that|it|them|the (?:question|options|offers|summary)) again|^(?:come again|pardon(?: me)?|what|huh|again|(?:one|1) more time)$|what (?:was (?:that|the question)|did you (?:just )?(?:say|ask))|didn'?t (?:catch|understand) (?:that|the question)|where were we|what do you mean
    (?:say|ask) (?:that|it) (?:one|1|once) more|^i (?:didn'?t|don'?t) (?:get|follow) that$
  change: |
    change|edit|correct (?:my|the|something)|fix|update|modify|amend|(?:made|there'?s|there is) an? (?:mistake|typo|error)|(?:my|the) [a-z ]{3,20} (?:is|are) (?:wrong|incorrect|misspelled)|^wrong [a-z]{3,12}|different (?:dates?|destination|number|email)
  decline: |
    too (?:expensive|pricey|much|costly|high|steep)|not interested|(?:i'?ll|i will|i) pass|^pass$|decline|none of (?:these|them|those)|neither|(?:don'?t|do not) (?:want|need|like) (?:it|any|this|these|them|that|insurance|either)|not (?:worth it|for me)|can'?t afford|(?:i'?ll|i will) skip|go without
  greeting: |
    hi{1,3}|hello|hey|good (?:morning|afternoon|evening)|thanks?|thx|ty|cheers|sorry|lol|haha
  small_talk: |
    there|yo|howdy|(?:there )?how(?: are|'re| r) (?:you|u)(?: doing)?(?: today)?|how'?s it going|what'?s up|nice to meet you|(?:that'?s |you'?re |you are )?(?:very |so )?(?:kind|helpful)|(?:i )?appreciate (?:it|that)|for (?:your|the) help|have a (?:nice|good|great) day
    (?:just |wait |give me |gimme )?(?:one|1|a) (?:moment|sec|second|minute|min)|hold on|hang on|wait|brb|be right back|let me (?:check|look|see|find it|get it|grab [a-z ]{2,16})|i'?m back|(?:are you|you) (?:still )?there
question:
  form: |
    ^(?:(?:and|but|so|also|ok|okay|wait|yes|no) )?(?:what|what'?s|how|why|when|where|which|who|(?:does|do|is|are|am|will|would|can|could|should|did|has) (?:it|this|that|i|we|you|they|there|my|the|your|[a-z]{3,14} (?:covered|included)))
  # A question that wants information, unless it is also a request.
  open: |
    ^(?:(?:and|but|so|also|ok|okay|wait) )?(?:(?:what|what'?s|how|how's|why|when|where|which|who)(?! (?:you|i|we|s?he|they) )|(?:do|did|have|are) you(?! sure)|(?:is|are|does|do) (?!is |not |it$)[a-z]{2,20} [a-z]{2,20})|tell me (?:about|what|how|who|when|where)
  request: |
    (?:how|what) about|how much|what (?:would|will|does) it (?:cost|be)|(?:is|are) [a-z\d /]{2,30} (?:ok|okay|fine|possible|alright)|is it possible|do you (?:have|sell|offer|do|insure)|(?:is|are) there (?:an?|any)|(?:can|do) i (?:get|buy|insure)|what (?:can you|do you) (?:offer|have)|what are my options|what'?s the (?:price|cost)
    to insure|flights?|tickets? (?:to|for|from)
  scheduling: |
    available|free|plans?|schedule|arrangements?|work|suit|date|day|(?:were|did|will|are) you|meet|leave|go|back|happen(?:ed)?
  run_on: |
    (?:,| and| but| so| -)(?= (?:does|do|is|are|will|would|am|can|could) (?:it|this|that|i|you|we|my|the) | (?:what|how|why) (?:if|do|does|is|happens))
  hypothetical: |
    what if|what happens|if (?:i|we|my|it|the|someone|something)|in case|suppose|(?<!day )(?<!days )(?<!week )(?<!weeks )later|afterwards|any ?time
  inquiry: |
    (?:want to|like to|wanna) know (?:if|whether|what)|wondering (?:if|whether)|tell me (?:about|what)(?: [a-z']{2,9}){0,2} (?:cover|covers|covered|coverage|deductible|exclusions)|explain (?:the|my|this) (?:cover|policy|plan|deductible|exclusions)[a-z]{0,3}
  cover: |
    cover(?:s|ed|age)?|includ(?:e|es|ed)|exclu(?:de|des|ded|sions?)|deductible|excess|claims?|refund(?:s|ed|able)?|reimburs(?:e|ed|ement)|pay (?:out|for)|payout|limits?|cancel(?:l?ation|l?ed|l?ing)?
    pre ?existing|waiting period|free look|protected|insured|refurbished|benefits?|theft|stolen|lost|water damage|medical|baggage|luggage|delay(?:s|ed)?|underwrit[a-z]{2,3}|insurer|difference
  # Wanting cover, though put as a question.
  purchase: |
    (?:can|could|may|do|how do|how can) (?:i|we) (?:get|buy|have|insure|purchase|add|take out)(?! (?:a |my )?(?:refund|money|reimburs|paid))|(?:can|could|would|will) you (?:insure|quote|give|get|add|include|help|cover (?:me|us|my (?:new |trip)))|do you (?:sell|offer|have|do)|how much (?:is|for|would|to|does it cost|will)(?! (?:the deductible|i get|you pay|it pay|covered))|can (?:we|i) include
  generic: |
    cover(?:s|ed|age)?|insurance|polic(?:y|ies)|plans?|includ[a-z]{1,3}|trips?|travel|phones?|devices?|what|how
  allowed: |
    (?:am i|are we|is (?:it|that)) (?:ok|okay|fine|allowed)|can (?:i|we)|what about|how about
language:
  unable_before: |
    (?:don'?t|do not|can'?t|cannot) (?:speak|read|understand)|not(?: in)?|no|instead of|from
pick:
  position: |
    (?:the )?[1-9](?:st|nd|rd|th)(?: (?:one|1|option|plan|offer|choice)|(?=[ ,.!]{0,2}(?:please|pls|is|looks|sounds|$)))(?<!on the \dst)(?<!on the \d[nrt][dh])|(?:option|number|plan|offer|choice|no\.?|#) ?[1-9](?!\d)|^[1-9](?=[.!)]?$| please)|the former|the top one
  last: |
    the (?:last|bottom)(?: (?:one|option|plan|offer)|$)|the latter|last one
  middle: |
    (?:the )?middle(?: one)?(?! of)
  cheapest: |
    cheap(?:er|est)?|(?:less|least) expensive|(?:lower|lowest)(?: price[d]?| cost)?|(?:more|most) affordable
  dearest: |
    (?<!less )(?<!least )(?<!too )expensive one|(?:more|most) expensive|pric(?:ier|iest)|dear(?:er|est)|(?:higher|highest)
  this: |
    (?:take|buy|want|get|accept|like|go with|choose|pick) (?:it|that|this)|(?:that|this) one|sign me up|^accept|sold
  refused: |
    (?:don'?t|do not|won'?t) (?:want|like|take|need|accept)|too (?:expensive|much|pricey)|(?:any|some)thing (?:cheaper|less)|(?:is there|have|got) an? cheaper|make it cheaper|^not (?:that|this) one$|even the
  none: |
    no,? thank(?:s| you)
  padding: |
    the|phone|travel|laptop|more|most|less|least|(?<=\d) \d\d|a month|dollars|protection|insurance
  choosing: |
    take|go (?:with|for)|choose|pick|select|prefer|want|would like|'d like|buy|get|give me|accept|sign me up|sold|one|plan|option|please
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
  mishap: |
    never arrived|stolen|cracked|broke|broken|damaged?|lost|delayed|cancell?ed|dropped|accident|injur(?:y|ed)|hospital|repair|refund
    flood(?:ed|ing)?|burst|leak(?:ed|ing)?|burglar(?:y|ized)|robbed|vandali[sz]ed|hail|caught fire|fell on|totall?ed|crashed|smashed|shattered|spill(?:ed|t)|stole|went missing
    soaked|got wet|fried
    never (?:showed|turned) up|didn'?t arrive|missing
  insurable: |
    trip|flight|bags?|suitcase|luggage|baggage|abroad|overseas|i?phone|laptop|tablet|screen|device
    car(?! repair)|truck|vehicle|windshield|house|roof(?! repair)|basement|apartment|pixel|galaxy|ipad|macbook|tv|camera|passport
  undertaking: |
    trip|travell?ing|(?:going|flying|heading|off) to|vacation|honeymoon|bought|purchased|just got
    just (?:ordered|picked up)
  business: |
    dates?|expensive|refund[a-z]{0,4}|price|cost|travel|trip|device|phone|laptop|offer|plan|option|application|code|email|name|leav(?:e|ing)|return(?:ing)?|back|bought|going|paid|pay|help|cheaper|consent|agree|wife|husband|born|birthday|number|passport|card|ssn|•
  failed_answer: |
    (?:don'?t|do not|can'?t|cannot) (?:know|remember|recall|say|tell|find)|not (?:sure|decided|yet)|no (?:idea|clue)|haven'?t (?:decided|booked)|dunno|idk|whatever|some ?(?:where|time)|any ?(?:where|time)|already (?:told|said)|rather not|none of your|forgot|a lot|not much
  elsewhere: |
    weather|forecast|temperature|raining|jokes?|recipes?|movies?|songs|(?:a|that|this|what) song|music|lyrics|news|stocks?|bitcoin|horoscope|restaurants?|pizza|capital of|population|president(?!'?s'? day)|who won|what time is it|what day is|time zone|exchange rate|translate|alarm|remind me|poem|homework|favou?rite|super bowl|things to do
  deferral: |
    (?:call|get|write|message) (?:you back|back to you)|think (?:about it|it over)|(?:check|talk|speak|discuss(?: it)?) (?:with|to) my|ask my|come back to (?:this|it)
  # Words of ours that other businesses use too.
  trade: |
    polic(?:y|ies)|premiums?|covered|claims?|reimburs[a-z]{1,6}|(?:what|which) plan|my (?:current )?plan|pay ?outs?|excluded|renewals?|lapsed?|grace period
    (?:flood|water|fire|storm|accidental|liquid|wind) damage
  # With one of these, only a word of `insurance` makes a message ours.
  other_business: |
    netflix|spotify|hulu|youtube|disney ?(?:plus|\+)|amazon prime|steam|uber|doordash|gym|lottery|prize|(?:apple|google) pay|paypal|venmo|(?:visa|credit|debit) card limit|dress code|premium economy|subscriptions?|taxes|irs|library|pto|(?:workout|meal|diet|lesson|study|business|data|floor) plan
