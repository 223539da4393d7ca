stance:
  # A message made only of these, and any excuses, turns an offer down.
  refusal: |
    (?:i'?m |i am |we'?re )?not interested|(?:i'?ll |i will |i |we'?ll )?(?:pass|decline)|(?:i |we )?(?:don'?t|do not) (?:want|need) (?:it|this|that|any|(?:the |any |this )?(?:insurance|cover|coverage|offer))
    not (?:for me|today|now|this time)|none of (?:them|these|those)|neither|none|no way|no|nope|nah
  excuse: |
    (?:it'?s |that'?s |it is |that is )?(?:way |far )?too (?:expensive|much|pricey|high)|i'?m (?:good|fine)|anyway|after all|sorry|but|though|on (?:it|this|that)|(?:the|this) offer
  # Beside a yes to cancelling, these only say what it is a yes to.
  cancellation: |
    (?:i (?:want|would like) to |i'd like to )?cancel(?: (?:it|that|this|(?:the|my|this) (?:policy|insurance|cover|coverage|plan|application)))?
  # A message made only of these calls a cancellation off.
  keeping: |
    (?:(?:i|we)(?:'ll| will|'d like to|'d rather| would like to| want to) |let'?s |just )?(?:keep|leave) (?:it|(?:the|my|our|this) (?:policy|insurance|cover|coverage|plan))(?: as(?: it)? is)?
    (?:don'?t|do not) cancel(?: (?:it|anything|(?:the|my|our) (?:policy|insurance|cover|coverage|plan)))?|never ?mind
  second_thought: |
    on second thoughts?|actually|after all|wait|then|no
