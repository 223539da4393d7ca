marketing:
  # "Offers" are also the plans on show, so they count only beside "sending".
  refusal: |
    unsubscribe(?!(?: me)? from)
    (?:unsubscribe|opt(?: me)?[ -]out|(?:remove|take) me(?: off)?|withdraw|revoke|stop|no more|(?:stop|do not|don'?t|never) (?:want|send|sending|e-?mail|e-?mailing)) (?:(?:me|us|any|all|more|your|the|these|those|my|of|from|for|to|consent|get|receive) ){0,4}(?:marketing|promotion(?:al|s)?|promos?|newsletters?|ads|advertising|spam|mailing list)
    ^(?:please )?no (?:marketing|promotion(?:al|s)|promos|newsletters?|ads|spam)(?: e-?mails?| texts?| messages?)?(?: please| thanks)?$
    (?:stop sending|(?:do not|don'?t) send) (?:(?:me|us|any|more|your) ){0,4}(?:offers|reminders)
  denial: |
    (?:not|don'?t|didn'?t|never) (?:(?:want|wish|mean) to )?(?:unsubscribe|opt|remove|take|stop)
  # A clause ends at one of these, as it does at a comma.
  joiner: |
    (?:oh )?and(?: also)?|but|also
