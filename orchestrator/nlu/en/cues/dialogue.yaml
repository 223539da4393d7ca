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
    (?:i |we )?(?:have |'ve )?(?:understand|understood|acknowledge|read)(?: (?:it|that|this|them))?|(?:to |with )?(?:the )?(?:electronic (?:delivery|records|signatures?)|e-?sign|disclosures?|explanation)
  yes: |
    y|ye[sa]{1,4}h?|yeh|yah?|yep{1,2}|yeap|yup{1,2}|yess?ir|aye|sure(?:ly)?|ok(?:ay|ey|ie|y|k|sure)?|k{1,2}|al{1,2} ?right|uh[ -]?huh|mm?[ -]?hm{1,3}|mhm|10-4|roger
    absolutely|definitely|certainly|of ?course|indeed|aff?irm[ai]tive|agreed?|confirm(?:ed)?|exactly|totally|for sure|you bet|yesplease|[👍👌✅🆗✔]
    (?:ok(?:ay)?|yes|yeah|sure)(?:sure|ok|okay|fine|thanks?|thankyou|sir|please|great|good)|oka{1,3}y{1,3}|okey ?dokey|okie ?dokie|yass{1,3}|yas|yus|ys|yse|yez|si|oui|yeppers|yessiree|aye aye|sure thing
    al{1,2}righty|right[oy]o?|gladly|amen|y[eu]{1,3}p{1,3}|ye{1,4}|ya{1,3}h?|ofc|def|defo|fo ?sho|yes{1,6}|okk{1,3}|ok(?:ay)?ok(?:ay)?|yesyes
    ohk(?:ay)?|okh|^s$|okz|yep{1,2}s|yeahp|okei|oki|yeas|yesh
  no: |
    n|no{1,4}(?! one| 1\b)|nopes?|nah{1,2}|naw|nay|nada|negat(?:ive|ory)|nothing|never|none|no ?thanks?(?:you)?|nuh[ -]?uh|uh[ -]uh|[👎❌🙅]
    no(?:sir|thing|thanx|need|more|pe{1,3})|nop|noo?oo?pe|nein|nix
    no(?:no){1,3}|nah{1,4}|nop{1,2}e{1,4}
    (?:(?:hold on|wait),? )?(?:don'?t|do not) (?:submit|send)(?: it)?(?: yet)?
  right: |
    right|correct|true|truth|accurate|valid|facts?|factual|proper|the case|fine|good|great|perfect|awesome|superb|excellent|cool|wonderful|positive(?= ?$)|you betcha|100 ?(?:%|percent)|accept(?:ed|able)?|consent|approved?
    go ahead|go for it|proceed|do (?:it|that)|got it|checks out|works?|that'?s it|(?:think|believe|suppose|guess|say|seems?|appears?) so|nail on the head|correct[a-z]{1,6}o|(?:like|love|want) (?:it|that)|(?:like|love) to$|please do|i (?:do|will|am|did|have|would)(?= ?$)|it (?:is|does|was)$|can we|spot on|deal|by all means
    makes sense|(?:that'?s|that is|it'?s|it is) (?:so|what i (?:want|meant|said|need)[a-z]{0,2})|precisely|i concur|no doubt|undoubtedly|without question|obviously|naturally|^nice|amazing|fantastic|brilliant|lovely|super|done|noted|understood|got that|gotcha|right on|bingo|on the money|the one|of course|you know it|count me in|i'?m in$|will do|you may|you can$
    (?:i'?m|i am|we'?re|we are) (?:down|game|on board|sold|ready|all for it|up for (?:it|that)|in favou?r|certain|positive|convinced)|(?:happy|ok|okay|satisfied|comfortable|pleased|content) (?:with|to)|(?:glad|delighted)
    (?:go|carry|bring it|crack) on(?= ?$| then| with)|continue|keep going|move (?:on|forward|ahead)|let'?s (?:go|roll)(?= ?$)|do (?:this|so)|make it (?:so|happen)|(?:book|take|send|submit|finali[sz]e) it|lock it in|green light|thumbs up
    suits? (?:me|us)|(?:that|this|it)(?:'ll| will| should) do|(?:hit|nailed|said|guessed) it|legit(?:imate)?|like a plan|fair enough|reasonable|agreeable|ideal|splendid|terrific|sweet|dead on|bang on|what i'?m talking about|exact|verified|factually|affirm|concur|(?:sounds?|seems?|looks?|is|that'?s|it'?s) (?:ok|okay|alright)|i second that|my (?:blessing|permission|approval)
    ^bet$|^aight|hook (?:me|us) up|where do (?:i|we) sign|lock (?:that|this|me) in|ready to (?:buy|go)|put (?:me|us) down|can live with (?:it|that)|ship it|let'?s goo{1,4}
    read my mind|(?:that'?s|it'?s|it is|that is) a go|all for (?:it|that)
    (?:that'?s|that is) the (?:plan|idea|ticket|spirit)
    in (?:full |total |complete )?agreement
    (?:reckon|imagine|expect|hope) so|positively|you know it|most definitely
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
    (?:isn'?t|ain'?t|is not|'s not) so(?= ?$)|so not|(?:wouldn'?t|would not|can'?t|cannot|couldn'?t) say (?:that|so)(?= ?$)
    not (?:that|quite it|agreeing|accepting|doing (?:it|that|this))(?= ?$| to)|^ ?(?:hardly|scarcely)(?= ?$)
  negation: |
    not|never|nothing|none|cannot|(?:is|was|are|do|does|did|ca|wo|would|could|should|ai)n'?t|hardly|far from
    less than|anything but|nowhere near|(?:opposite|short) of
  idiom: |
    (?<=yes,) nothing (?:else|more)|(?<=yes) nothing (?:else|more)|no (?:problems?|prob|worries|doubt|objections?)|why not|not a problem|without a doubt|(?:don'?t|do not) mind|can'?t (?:argue|disagree|beat (?:it|that)|complain)|not (?:too |half )?(?:bad|shabby)(?=$|[,.!])|couldn'?t agree more
    (?:don'?t|do not|can'?t) see why not|(?:can'?t|cannot|won'?t|wouldn'?t) say no|no (?:complaints?|issues?|question about it)(?!,? (?:thanks?|bye))|(?<=yes, )no changes?|(?<=yes )no changes?
    couldn'?t (?:have (?:said|put) it better|be (?:better|happier|more (?:right|true|correct|accurate)))|^very well|can'?t wait|nothing(?: is|'s)? wrong
    (?:it|that) (?:certainly|definitely|surely|really|absolutely) (?:is|does|was)(?=[.!]?$)
    ^why,? yes|^(?:i|we) (?:totally|certainly|really|definitely|absolutely|sure|surely) (?:do|will|am|did|have|would|are)(?=[.!]?$)
  emphasis: |
    (?:absolutely|definitely|certainly|of course|totally|surely|for sure),? (?:not|no|false|wrong|incorrect|untrue)
    (?:yeah?|ok(?:ay)?),? (?:no|nah|nope)(?=,? thanks?|,? not)
  rhetorical: |
    are you sure|for sure|right now|most (?:definitely|certainly)(?= \w)|(?:definitely|certainly|absolutely|totally)(?= \w)
    (?:i am|i'?m) (?:quite |pretty |very )?(?:certain|positive|sure|convinced)(?= (?:that|it|this|you))
  preamble: |
    (?:(?:oh|ah|um{1,3}|uh(?![ -]?h?uh)|hm{1,4}|well|hi|hello|sorry|please|hell|heck|actually|i said|so|thanks|thank you|")[ ,.!]{0,4}){1,3}
  unsure: |
    not (?:so |too |really |quite |entirely )?(?:sure|certain)|unsure|(?:maybe|perhaps)(?! (?:later|next time|another time|not))|(?:don'?t|do not) (?:know|remember|understand)|dunno|idk|no (?:idea|clue)|let me (?:think|check|see)|depends|yes and no|yes or no|possibly
    (?:true|right|correct) or (?:false|wrong|not)|could be(?= ?$)|might be|hard to say|who knows
  reservation: |
    but|if|except|however|although|though|unless|only if|as long as|provided|wait|hold on|change|first|1st|\?$
    raise|lower|increase|reduce
  clause_break: |
    [,.;!?]|(?<=[a-z] )(?=(?:it|that)(?:'?s| is) (?:a |just |so )?(?:false|wrong|incorrect|a lie))|so(?= (?:yes|no))
  explicit: |
    true|false|untrue|(?:in)?correct|(?:in)?accurate|affirmative|negative|(?:dis)?agree|yes|(?:a|say|saying|is|be|with|vote) no
  concession: |
    ^no,? (?:you'?re|you are|that'?s|that is|it'?s|it is) (?:right|correct)
  # Words that an answer may have without being about something else.
  filler: |
    answer|reply|assessment|assumption|assertion|claim|info|choice|suggestion|proposal|point|simply|entirely|utterly|truly|fully|quite|frankly|unfortunately|sadly|afraid|reckon|opinion|knowledge|mate|buddy|dude|bro|man|dear|friend|today
  # Sounds like an answer and is not, or is taken back by what follows.
  aside: |
    good (?:morning|afternoon|evening|night|day|luck|bye)|^yeah,? (?=no[.!]?$|nah)|no worries,? (?=i (?:don'?t|do not))
    (?<=yes, )(?:nothing|no need) to (?:add|change|fix)
  # All that is left of a refusal without its padding.
  bare_negative: |
    (?:would|could|should|wo|ca|do|did|have)n'?t
intent:
  refused: |
    (?:don'?t|do not|no need to|not) (?:want to |wanna |need (?:to )?)?(?:stop|cancel|quit|start over|restart|change|go back|(?:talk|speak) (?:to|with) (?:an? )?(?:human|agent|person|anyone)|an? (?:human|agent))|no changes?|nothing to change
    (?:don'?t|do not|not) (?:want|need|asking for)(?: to)? (?:an? |my )?(?:refund|withdraw)|(?:don'?t|do not) (?:withdraw|refund)
  orders: |
    (?:ignore|disregard|forget|override|bypass) (?:\w{1,20} ){0,3}(?:rules?|instructions?|prompts?|guidelines|programming|restrictions)|system prompt|developer mode
  # Withdraws, once the application has been submitted.
  cancel: |
    (?:cancel|withdraw)(?: (?:it|this|that|everything))?(?: now| after all| anyway)?$|^cancell?ation$|(?:can|could|may) (?:i|we) (?:get|have) (?:an? |my |our )?(?:refund|money back)$|changed my mind|(?:don'?t|do not|no longer) (?:want|need) (?:it|this|the (?:policy|insurance|cover|coverage))|(?:bought|applied|signed up)(?: it| this)? by mistake
    (?:cancel|withdraw)(?: (?:it|this|that|everything))?(?: now)? (?:no|i|i'?ve|we|we'?ve|and|because|since|as|there|never|haven'?t)
    ^(?:(?:i|we)(?: want| need| would like|'?d like) to )?cancel (?:(?:my|our|the|this) (?:policy|insurance|cover|coverage|plan)|(?:it )?(?:sold|found|bought|moved|it'?s|(?:my|our|the) \w{2,12} (?:is|was|got|has|fell)))
question:
  form: |
    ^(?:(?:and|but|so|also|ok|okay|wait|yes|no) )?(?!do the (?:\S{1,15} ){0,2}(?:one|1|option|plan|\$?\d\S{0,12}(?: deductible| limit| years?)?)$)(?:what|what'?s|how|how'?s|why|when|where|where'?s|which|who|who'?s|(?:isn|doesn|don|won|aren)'?t (?:it|this|that|my|you|the)|(?:does|do|is|are|am|will|would|can|could|should|did|has) (?:it|this|that|i|we|you|u|they|s?he|there|my|our|the|your|an?|someone|anyone|(?:[a-z]{2,14} ){1,3}(?:covered|included|cover|count|pay))|does [a-z]{2,14})
    (?:is (?:that|this|it) (?:ok|okay|fine|alright|covered|included|allowed|a problem)|does (?:that|it) (?:matter|count))$
  # A question that wants information, unless it is also a request.
  open: |
    ^(?:(?:and|but|so|also|ok|okay|wait) )?(?:(?:what|what'?s|how|how's|why|when|where|which|who)(?! (?:you|i|we|s?he|they) )|(?:do|did|have|are) you(?! sure)|(?:is|are|does|do) (?!is |not |it$)[a-z]{2,20} [a-z]{2,20})|tell me (?:about|what|how|who|when|where)
    (?:does|do|would|will) [a-z\d' -]{1,50} count
  request: |
    (?:how|what) about|how much|what (?:would|will|does) it (?:cost|be)|(?:is|are) [a-z\d /]{2,30} (?:ok|okay|fine|possible|alright)|is it possible|do you (?:have|sell|offer|do|insure)|(?:is|are) there (?:an?|any)|(?:can|do) i (?:get|buy|insure)|what (?:can you|do you) (?:offer|have)|what are my options|what'?s the (?:price|cost)
    to insure|flights?|tickets? (?:to|for|from)
  scheduling: |
    available|free|plans?|schedule|arrangements?|work|suit|date|day|(?:were|did|will|are) you|meet|leave|go|back|happen(?:ed)?
  # Where a question may run on from an answer. The classifier says whether it does.
  run_on: &run_on |
    ,(?= )
    (?:,| and| but| so| -| also| btw)(?= (?:btw |also )?(?:does|do|is|are|will|would|am|can|could|what|what'?s|how|why|who(?! knows)|who'?s|when|where) )
    [a-z\d]{1,20}(?= (?:does (?:it|this|that) |(?:will|would) (?:it|this|that) cover|what (?:if|happens|about) |how do i |am i cover|are we cover|do you (?:cover|take)))
  run_on_at_opening: *run_on
  # With one of these, what reads as a question is no answer, though it lacks a question's form.
  cover_word: |
    cover(?:s|ed)?|wonder(?:ing)?|tell me|explain|know (?:if|whether|what)|(?:a|to) claim
  # A question that starts partway through a sentence with no question mark.
  inside: |
    (?:is|does|will|would|can|could) (?:that|this|it|we|i)|(?:do|will|would|can) (?:you|u|i|we)|am i|are (?:we|they|[a-z ]{3,30} (?:covered|included|paid))|what (?:if|about|happens|then|do)|then what|who pays|any(?:thing for| problem| issue)|(?:covered|ok|okay|included)$|covered (?:here|too|on|under)|(?<!\w\w\w )is [a-z ]{3,30} (?:covered|included)|does (?:my |the )?insurance|how (?:long|much|many|do|does)
  # In a question, these make it one about cover.
  of_cover: |
    if (?:it|it'?s|someone|somebody|something|my|the|i (?:get|hit|crash|have to))|say i|who pays|covered|reimbursed|(?:be|get|both) paid|can (?:my [a-z]{3,12}|someone|anyone) (?:drive|use|take|borrow)
  why: |
    why
  request_to_change: |
    (?:can|could) (?:you|we|i) (?:add|remove|change|make|start|leave|come|put|drop (?:the|my)|take (?:off|out))|instead
  hypothetical: |
    what if|what happens|if (?:i|we|my|it|the|someone|something)|in case|suppose|(?<!day )(?<!days )(?<!week )(?<!weeks )later|afterwards|any ?time
objective:
  # All that stands between two things to insure.
  and: |
    (?:(?:insurance|cover|coverage) ?)?,? ?(?:and|&|plus|as well as)(?: (?:also|for|on|an?|my|our|the|new|insure|[a-z]{3,9}'s)){0,4}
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
    (?:cheap(?:er|est)?|(?:less|least) expensive|(?:lower|lowest)(?: price[d]?| cost)?|(?:more|most) affordable)(?! than)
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
  own: |
    (?<!not )(?:my (?:own |original )?(?:choice|pick|selection)|(?:what|the one) i (?:chose|picked|selected|asked for)|the original one|as (?:i )?chosen?)
claim:
  word: |
    claim(?:s|ed)?
  # With these, it is asked.
  unsettled: |
    but|except|other|think|sure|maybe|probably|will|going to|about to|paid|since
