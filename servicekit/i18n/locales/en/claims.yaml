# Regular expressions for what a model's prose must not hold, outside a phrase copied from the records.
# They err on the side of throwing it away, which costs only a sentence.
amounts: |
  \b(dollars?|cents?|bucks?|grand|won|usd|krw|euros?|percent|free|discount\w*|no\ (cost|charge)|nothing|half|zero
    |two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty
    |seventy|eighty|ninety|hundreds?|thousands?|millions?|unlimited)\b
dates: |
  \b(january|february|march|april|(?-i:May)|june|july|august|september|october|november|december
    |\w+day(?<!holiday)|tomorrow|tonight|(week|month|year)(s|ly)?|daily|annual\w*)\b
references: |
  \b(reference|(policy|confirmation|application|claim)\ (number|no|id|code))\b
completion: |
  \b(submitted|approved|issued|confirmed|accepted|purchased|paid|charged|activated|active|bound|booked
    |filed|processed|finali[sz]ed|complete[d]?|done|sent|received|enrolled|signed\ up|all\ set|congratulations
    |live|went\ through|(in)?eligible|cannot|declined|rejected
    |guarantee\w*|in\ (force|effect|place)|you(['’]re|\ are)\ (\w+\ )?(covered|insured|protected))\b
