# Tables read `meaning: word, word, ...`.
languages:
  en: english
  ko: korean
# Chat spellings and common slips, rewritten before anything is read.
shorthand:
  i'm: im
  about: bout
  nothing: nothin, nuthin
  isn't: isnt
  aren't: arent
  don't: dont
  tickets: tix
  didn't: didnt
  doesn't: doesnt
  tomorrow: 2moro, 2morow, 2mrw, 2morro, tomoz, tmoro, tmrow, tomoro, tmorrow
  today: 2day, tdy
  tonight: 2nite, 2night
  day after tomorrow: overmorrow
  next: nxt
  before: b4, bfore
  after: aftr
  week: wk
  years: yeras, yaers, yeasr, yers
  months: monts, mnths, mths, montsh
  month: mth, mnth
  between: b/w, btwn
  from: frm, outta
  three: thre, theree
  eight: eigth, eigt
  twelve: twelv, tweleve
  twelfth: twelth, twelveth
  ninth: nineth
  ninety: ninty
  fifteen: fiften, fiveteen
  fifty: fivety
lengths:
  day: day, days, more day, more days, extra day, extra days, full days, less day, fewer days
  night: night, nights, more night, more nights, extra night, extra nights
  week: week, weeks, wks, more week, more weeks, extra week
  fortnight: fortnight, fortnights
  month: month, months
  year: year, years
durations:
  day: day, days
  week: week, weeks, wks
  month: month, months, mo, mos
  year: year, years, yr, yrs, y
  decade: decade, decades
currencies:
  # The market's own dollar if it has one, and otherwise that of the United States.
  DOLLAR: $, dollar, dollars, dolars, dollers, buck, bucks
  USD: us$, us $, usd, usd$, us dollar, us dollars, u.s. dollars, american dollars, united states dollars
  KRW: ₩, krw, won, korean won, south korean won
  EUR: €, eur, euro, euros
  GBP: £, gbp, pound, pounds, quid, sterling, british pounds, pounds sterling
  JPY: ¥, jpy, yen, japanese yen
  CNY: cny, rmb, yuan, renminbi, chinese yuan
  CAD: cad, cad$, c$, ca$, canadian, canadian dollar, canadian dollars
  AUD: aud, aud$, a$, au$, australian dollar, australian dollars, aussie dollars
  NZD: nzd, nzd$, nz$, new zealand dollars
  SGD: sgd, sgd$, s$, singapore dollars
  HKD: hkd, hkd$, hk$, hong kong dollars
  TWD: twd, nt$, taiwan dollars
  INR: ₹, inr, rs, rs., rupee, rupees
  CHF: chf, franc, francs, swiss francs
  MXN: mxn, mx$, peso, pesos, mexican pesos
  PHP: ₱, php, philippine pesos
  THB: ฿, thb, baht
  VND: ₫, vnd, dong
  IDR: idr, rupiah
  MYR: myr, ringgit
  AED: aed, dirham, dirhams
  BRL: brl, r$, reais
  RUB: ₽, rubles, roubles
  TRY: ₺, lira
  SEK: sek, kronor, krona
  NOK: nok, kroner, krone
  KWD: kwd, dinar, dinars
  SAR: sar, riyal, riyals
  KES: shillings
  NGN: ₦, naira
  HUF: huf, forint, forints
  CZK: czk, koruna
  DKK: dkk
  PLN: pln, zloty
  ZAR: zar, rand
  ILS: ₪, shekels
# By how many a word stands for. `people` and `adults` include the speaker when they are counted.
people:
  one: >-
    wife, husband, spouse, partner, girlfriend, boyfriend, gf, bf, fiance, fiancee, hubby, friend,
    buddy, mom, mum, mother, dad, father, brother, sister, colleague, coworker, boss, roommate,
    grandma, grandpa, grandmother, grandfather, aunt, uncle, cousin, niece, nephew, mother-in-law,
    father-in-law, brother-in-law, sister-in-law, companion, son, daughter, child, kid, baby,
    infant, toddler, teen, teenager, grandson, granddaughter, missus, wifey, other half,
    better half, significant other, bestie, mate, pal, sis, mommy, daddy, mama, granny, nan,
    stepson, stepdaughter, grandchild, grandkid, newborn, nanny, assistant, flatmate, little one
  two: parents, grandparents, twins, twin boys, twin girls, twin sons, twin daughters, in-laws
  several: >-
    kids, children, sons, daughters, boys, girls, babies, infants, toddlers, teens, teenagers,
    friends, buddies, brothers, sisters, siblings, colleagues, coworkers, cousins, grandkids,
    grandchildren, others, companions, family, minors, mates, pals, nieces, nephews, grandsons,
    granddaughters, kiddos, little ones, relatives, classmates, roommates
  couples: couples
  adults: >-
    men, women, adult, adults, senior, seniors, grownups, ladies, gents, gentlemen, senior citizens
  people: >-
    people, peoples, person, persons, ppl, pax, traveler, travelers, traveller, travellers,
    passenger, passengers, passanger, passangers, member, members, family members, guest, guests,
    ticket, tickets, seat, seats, individuals, folks, guys, tourists, heads, students, pple,
    passengrs, pasengers
often_misspelt: insurance
# Everyday words, which are never taken for a name or for a misspelt place.
common: >-
  a, able, about, above, abroad, absolutely, accept, actually, add, address, afraid, after, again,
  against, age, aged, ago, agree, ahead, all, almost, alone, along, already, alright, also, always,
  am, american, an, and, another, answer, any, anyone, anything, anyway, anywhere, application, are,
  aren't, around, arrival, arriving, as, asdf, ask, asked, asking, at, attend, available, away,
  awesome, back, bad, be, because, been, before, being, believe, best, better, between, big, birth,
  birthday, bit, blah, book, booked, booking, born, both, bought, bring, british, broken, business,
  but, buy, buying, by, bye, call, called, came, can, can't, canadian, cancel, cannot, cant, card,
  care, case, celebrate, certain, change, cheap, cheaper, check, chinese, city, clue, code, come,
  comes, coming, completely, confirm, confused, consent, continue, cool, correct, cost, could,
  country, course, cover, coverage, covered, date, dates, days, decided, deductible, definite, definitely,
  departure, destination, details, device, did, didn't, different, dive, do, dob, does, doesn't,
  doing, don't, done, dont, down, drive, driver, drivers, drives, driving,
  license, licensed, occasionally, sometimes, uses, during, each, either, else, email, end, enough, even, ever, every,
  everyone, everything, exactly, expensive, explore, family, far, feel, few, find, fine, first, fit,
  flight, fly, flying, for, forget, forgot, free, from, full, get, getting, give, go, goes, going,
  gonna, good, gosh, geez, wow, got, gotta, great, guess, had, happens, happy, hard, has, hate, have, haven't,
  having, he, he's, heading, healthy, heck, hell, hello, help, her, here, hers, hey, hi, hike, him,
  his, hmm, hold, holiday, home, honestly, how, however, huh, i, i'd, i'll, i'm, i've, id, idea,
  idk, if, im, in, indeed, information, instance, instead, insurance, insure, insured, interested,
  into, is, isn't, it, it's, its, japanese, joining, just, keep, kind, know, korean, laptop, last,
  later, learn, leave, leaving, lemme, gimme, let, let's, lets, like, listed, live, lol, look, looking, looks,
  lost, lot, made, make, many, married, matter, maybe, me, mean, meant, meet, might, mind, mine,
  misspelled, moment, money, month, more, most, much, must, my, myself, name, named, need, needs,
  never, new, next, nice, no, nobody, none, nope, not, nothing, now, number, of, off, offer, oh, ok,
  okay, old, on, once, one, only, oops, option, or, other, our, out, over, own, paid, pay, payer,
  paying, pays, people, perfect, perhaps, person, phone, place, plan, planning, please, plus,
  policy, possible, pregnant, pretty, price, private, probably, problem, put, question, quite,
  quote, qwerty, rather, ready, real, really, relax, remember, remove, response, retired, return,
  returning, right, said, same, say, says, second, see, seems, send, she, she's, shop, should, sick,
  since, single, ski, skip, so, some, someone, something, somewhere, sorry, sounds, spelled, start, starting,
  statement, stay, staying, still, stop, study, stuff, such, sure, surf, take, taking, talk, teach,
  tell, test, text, than, thank, thanks, that, that'd, that's, thats, the, their, them, then, there,
  these, they, they're, thing, things, think, thinking, this, those, though, through, ticket, time,
  tired, to, today, together, told, too, totally, travel, traveling, travelling, trip, true, try,
  trying, turns, um, under, understand, until, up, us, use, vacation, very, visit, visiting,
  volunteer, wait, wanna, want, wanted, wants, warranty, was, wasn't, way, we, we'll, we're, week,
  well, went, were, what, what's, whatever, when, where, which, while, who, whole, why, with,
  without, won't, work, works, would, wrong, yeah, year, years, yep, yes, yet, you, you're, your,
  yours
