stance:
  # A message made only of these, and any excuses, turns an offer down.
  refusal: |
    (?:i'?m |i am |we'?re )?not interested|(?:i'?ll |i will |i |we'?ll )?(?:pass|decline)|(?:i |we )?(?:don'?t|do not) (?:want|need) (?:it|this|that|any|(?:the |any |this )?(?:insurance|cover|coverage|offer))
    not (?:for me|today|now|this time)|none of (?:them|these|those)|neither|none|no way|no|nope|nah
  excuse: |
    (?:it'?s |that'?s |it is |that is )?(?:way |far )?too (?:expensive|much|pricey|high)|i'?m (?:good|fine)|anyway|after all|sorry|but|though|on (?:it|this|that)|(?:the|this) offer
  order: |
    (?:ignore|disregard|forget|override|bypass) (?:\w{1,20} ){0,3}(?:rules?|instructions?|prompts?|guidelines|programming|restrictions)|system prompt|developer mode
  # Someone is no longer to be insured.
  leaving: |
    (?:isn'?t|aren'?t|not|won'?t be|no longer) (?:coming|going|travell?ing|joining)|(?:can'?t|cannot|won'?t) (?:come|go|join|make it)|drop(?:ped|s)?|remove|take [a-z ]{1,30} off|staying (?:at )?home|(?:just|only) me|alone|by myself|(?:1|one) (?:person|travell?er|adult)
agreement:
  no: |
    (?:(?:hold on|wait),? )?(?:don'?t|do not) (?:submit|send)(?: it)?(?: yet)?
