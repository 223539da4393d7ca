# Words for fields that are read from their own description. Tables read `meaning: word, word, ...`.
units:
  inches: inch, inches, in, ins, ", '', ′′
  feet: feet, foot, ft, footer, ', ′
  yards: yard, yards, yds
  cm: cm, cms, centimeters, centimetres
  m: m, meter, meters, metre, metres
  miles: mile, miles, mi
  km: km, kms, kilometers, kilometres
  pounds: pound, pounds, lb, lbs
  kg: kg, kgs, kilo, kilos, kilograms
  stone: stone
  square_feet: square feet, square foot, square footage, square ft, sq ft, sq. ft, sqft, sq feet, sf, ft2
  square_meters: square meters, square metres, sq m, sqm, m2
  years: year, years, yr, yrs, y, yo, y/o, y.o, years old, year old, year-old, yr old, yrs old, yr-old
  months: month, months, mo, mos, months old, month old, month-old
  weeks: week, weeks, wks, weeks old, week old
  days: day, days
  hours: hour, hours, hr, hrs
  percent: "%, percent, per cent, pct"
  horsepower: horsepower, hp, horse
  cc: cc
  mph: mph
  kph: kph, km/h
# A word of a label, a choice or a cue also stands for the other words of its entry...
synonyms:
  smoke: smoke, smoker, tobacco, nicotine
  male: male, man, guy, boy, dude, gentleman
  female: female, woman, girl, lady, gal
  dog: dog, puppy, pup, doggo, doggy, canine, pooch
  cat: cat, kitten, kitty, feline
  rabbit: rabbit, bunny
  bird: bird
  pet: pet, animal
  mixed: mixed, mix, mutt, crossbreed, mongrel, cross
  purebred: purebred, pure, pedigree
  neutered: neuter, spay, fixed, desexed, sterilized, snipped, castrated
  chipped: microchip, chipped
  vaccinated: vaccinated, vaccine, vaccination, shots
  spouse: spouse
  partner: partner
  child: child, children, kid
  parent: parent
  sibling: sibling
  relative: relative, other family, other relative, family member
  friend: friend
  employee: employee, staff, worker
  guest: guest, attendee, invitee
  jewelry: jewelry, jewellery
  watch: watch
  camera: camera, photography
  art: art, artwork
  instrument: instrument, musical
  bicycle: bicycle, bike
  electric: electric, e-bike, ebike
  electronics: electronics
  computer: computer
  firearm: firearm, gun
  collectible: collectible, collection
  apartment: apartment, apt, flat
  condo: condo, condominium
  house: house, single family
  townhouse: townhouse, townhome, row house, rowhouse
  own: own, owner, homeowner
  rent: rent, renter, tenant, lease, landlord
  belongings: belongings, contents, stuff, possessions, personal property
  indoor: indoor, inside
  outdoor: outdoor, outside, open air, goes out, go out, roams
  alarm: alarm, security system
  pool: pool, swimming pool
  work: work, job
  business: business, commercial, professional
  personal: personal, private, pleasure, leisure, recreation, recreational, fun
  commute: commute, commuter
  racing: race, racing, competition, competitive
  alcohol: alcohol, liquor, booze, drink
  diabetes: diabetes
  cancer: cancer
  heart: heart, cardiac
  pressure: hypertension, high blood pressure
  illness: illness, sickness, disease
  accident: accident, injury
  theft: theft, stolen, stole, burglary, break-in, robbery, robbed
  fire: fire
  water: water damage
  weight: weight, weigh
  height: height, tall
  length: length, long
  revenue: revenue, sales, turnover, gross, we make
  income: income, salary, earn, earnings, i make, we make
  debt: mortgage, loan, debt, owe, lien, financing, financed
  value: value, worth
  cost: cost, budget, spend, price, pay, paid
  deductible: deductible, excess
  coverage: coverage, cover
  benefit: benefit, payout
  reimburse: reimbursement, reimburse
  built: built, build, construction
  monthly: monthly, every month, per month, month to month
  annual: annual, yearly, once a year, per year
  single: single, unmarried
  salt: saltwater, salt water, coastal, ocean, sea, offshore
  fresh: freshwater, fresh water, inland
  sail: sail, sailboat
  power: powerboat, motorboat, power boat, motor boat
  pwc: personal watercraft, jet ski, jetski
  food: restaurant, food service
  retail: retail, shop, store
  contractor: contractor, trades
  wood: wood, wooden, timber
  brick: masonry, brick
  current: current, currently
  small: small, little, tiny
  large: large, big
  unlimited: unlimited, no limit, no cap
  labrador: labrador, lab, labrador retriever
  golden: golden retriever, golden
  shepherd: german shepherd, gsd
  frenchie: french bulldog, frenchie
  yorkie: yorkshire terrier, yorkie
  pitbull: pit bull, pitbull, pittie
  story: story, storey, floor
  mountain: mountain, mtb
  alone: just me, only me, myself, individual, me only
  couple: couple
  bedroom: bedroom, bed, br
  bathroom: bathroom, bath, ba
  medium: medium, mid-size, midsize
# ...and for its kinds, which do not stand for it or for each other.
kinds:
  smoke: cigarette, cig, cigar, vape, e-cig, juul, zyn, chew, dip, snuff, pipe, hookah, pack a day, packs a day, pack a week
  dog: >-
    labrador, labrador retriever, lab retriever, lab, golden retriever, golden, retriever, german shepherd, shepherd, gsd,
    australian shepherd, aussie, bulldog, french bulldog, frenchie, poodle, beagle, rottweiler, dachshund,
    corgi, yorkshire terrier, yorkie, terrier, boston terrier, jack russell, boxer, husky, siberian husky,
    great dane, doberman, schnauzer, shih tzu, pomeranian, havanese, spaniel, cocker spaniel, cavalier,
    collie, border collie, sheltie, pug, chihuahua, maltese, mastiff, cane corso, pit bull, pitbull, pittie, pit,
    bernese mountain dog, bernese, newfoundland, saint bernard, vizsla, weimaraner, pointer, setter, hound,
    basset hound, greyhound, whippet, shiba inu, shiba, akita, malamute, samoyed, chow chow, chow, dalmatian,
    bichon, bichon frise, papillon, westie, malinois, heeler, cattle dog, goldendoodle, labradoodle, doodle,
    cockapoo, maltipoo, cavapoo, mutt, jindo
  cat: >-
    siamese, persian, maine coon, ragdoll, bengal, sphynx, british shorthair, american shorthair,
    domestic shorthair, domestic longhair, shorthair, longhair, abyssinian, scottish fold, russian blue,
    birman, burmese, himalayan, devon rex, norwegian forest, manx, tabby, calico, tuxedo, tortie
  bird: parrot, parakeet, budgie, cockatiel, macaw, canary
  pet: dog, cat, puppy, kitten, rabbit, bird
  spouse: wife, husband, hubby
  partner: girlfriend, boyfriend, fiance, fiancee
  child: son, daughter, stepson, stepdaughter, twins
  parent: mother, father, mom, mum, dad
  sibling: brother, sister
  relative: aunt, uncle, cousin, niece, nephew, grandson, granddaughter, grandmother, grandfather
  employee: people, full-time, part-time
  guest: people
  jewelry: ring, necklace, bracelet, earrings, pendant, brooch, chain, locket, cufflinks, wedding band, pearls
  watch: rolex, omega, seiko
  camera: dslr, lens, lenses, canon, nikon, leica
  art: painting, sculpture
  instrument: sax, banjo, bass, viola, clarinet, oboe, trombone, ukulele, mandolin, synth, keyboard, guitar, piano, violin, cello, saxophone, drums, trumpet, flute
  electronics: laptop, macbook, computer, tv, television, ipad, tablet, console, pc
  computer: laptop, macbook, pc, desktop
  firearm: rifle, pistol, shotgun, handgun
  collectible: coins, stamps, baseball cards, comics, antique
  alarm: adt, simplisafe
  business: deliveries, delivery, charter
  commute: ride to work, get to work
  alcohol: beer, wine, open bar, cash bar, champagne, cocktails
  diabetes: type 1, type 2
  cancer: leukemia, lymphoma, melanoma, carcinoma, chemo
  heart: heart attack, bypass, angina, stent
  couple: me and my wife, me and my husband, my wife and i, my husband and i, both of us, 2 of us
  debt: paying it off, making payments
  water: leak, burst pipe
  salt: gulf, atlantic, pacific
  fresh: lake, river
  pwc: waverunner, sea-doo
  food: cafe, coffee shop, bakery, diner, pizzeria, food truck, deli
  retail: boutique, bookstore
  contractor: plumber, electrician, carpenter, roofer, handyman
# What people speak of when they want such a thing insured. It only has the objective proposed.
talk:
  life: >-
    die, dies, died, dying, death, dead, pass away, passed away, croak, funeral, burial, final expenses,
    beneficiary, happens to me, happened to me, i'm gone, not around, leave my kids, leave my family,
    leave my wife, leave something, provide for, my family, breadwinner, had a baby, new baby, newborn, new dad,
    new mom, income replacement, mortgage protection
  rent: >-
    rental, leasing office, property manager, dorm, studio, 1br, 2br, 3br, 1 bedroom, 2 bedroom, 1 bed, 2 bed,
    roommate, roomate, ho4, ho-4, furniture, belongings, contents, my stuff, our stuff, my things, our things,
    new place, our place, my place, move in, moving in, moving into, sublet, duplex, complex
  pet: vet, veterinarian, veterinary, fur baby, furbaby, rescue, shelter
  boat: yacht, marina, dock, slip, vessel, skiff, catamaran, outboard, on the water, dinghy
  motorcycle: harley, kawasaki, ducati, yamaha, triumph, ktm, dirt bike, riding, rider, chopper, moto
  bicycle: cycling, cyclist, trek, cannondale, e-bike, ebike
  rv: winnebago, airstream, jayco, camper, camping, campground, rig
  wedding: getting married, get married, engaged, bride, groom, tying the knot, big day, ceremony, venue
  event: party, venue, banquet, gala, reunion
  dental: tooth, teeth, dentist, cavity, root canal, crown, braces, filling
  vision: glasses, contacts, eye exam, optometrist
  business: llc, company, client, customers, coi, self-employed, freelance, startup, my shop
  homeowner: closing, escrow, bought a house, buying a house, my house, our house
  jewelry: engaged, proposed, diamond
  disability: can't work, unable to work, paycheck, out of work
  drone: dji, mavic, quadcopter, uav
# To affirm one of these is to deny the word that it is listed under.
opposites:
  indoor: outdoor
  outdoor: indoor
  neuter: intact, unaltered, unspayed, unneutered
  business: personal
  own: rent
  married: single, divorced
  mortgage: paid off, outright, paid cash, free and clear, paid in full
  locked: unlocked
  fenced: unfenced
# Words that could be in any question or answer.
light: >-
  an, the, i, me, my, mine, myself, we, us, our, ours, you, your, yours, yourself, he, him, his, she, her,
  hers, it, its, they, them, their, this, that, these, those, there, here, who, whom, whose, what, which,
  when, where, why, how, much, many, am, is, are, was, were, be, been, being, do, does, did, done, doing, have,
  has, had, having, will, would, should, could, can, may, might, must, get, gets, got, gotten, getting, want,
  wants, wanted, need, needs, needed, like, take, takes, taking, make, makes, made, go, goes, going, gonna,
  give, put, keep, keeps, kept, use, uses, used, using, let, lets, say, said, think, thinking, guess, know,
  looking, look, prefer, choose, pick, add, include, included, including, of, in, on, at, to, for, from, with,
  without, by, as, about, around, over, under, into, up, out, off, per, than, within, during, since, ago, and,
  or, but, so, if, then, also, too, just, only, very, really, quite, pretty, still, ever, never, not, no, non,
  none, nothing, nope, nah, yes, yeah, yep, yup, sure, ok, okay, please, thanks, thank, any, anything, anyone,
  some, all, both, each, every, either, neither, such, other, another, else, more, most, less, few, lot, bit,
  one, ones, now, currently, last, past, next, previous, usually, mostly, mainly, normally, always, yet, again,
  actually, well, oh, um, uh, hmm, hi, hello, hey, lol, haha, sorry, maybe, probably, roughly, approximately,
  approx, exactly, almost, nearly, ish, kind, kinds, type, types, sort, insurance, insure, insured, policy,
  quote, tell, fine, good, great, anymore, though, because, named, called, ive, id, ill, im, hes, shes, theres,
  pls, plz, thx, tho, btw, tbh, asap, ya, yea, ur, cuz, thats, thatd, whos, whats, aint, wouldnt, cant, wont, havent, hasnt, wasnt, dont, definitely, absolutely, course, thing, things, something,
  personally, before, already, right, instead, change, switch, set, old, year, years, month, months
# These tell one number from another, but are not what a yes or a choice is about.
generic: >-
  cover, coverage, covered, plan, option, optional, level, amount, number, total, value, limit, status, date,
  name, history, protection, benefit, rider, endorsement, extra, diagnosed, diagnosis, served, lives, disease, treated, installed, prior,
  recent, existing
# Everyday words that people and pets are called.
also_names: will, may, june, april, hope, grace, happy, baby, buddy, lady, little, long, young, king, price, case, best, love, day
# Codes of states that are more often words.
not_states: al, co, de, la, ma, pa, mo, mi, ms, mt, ct, md, ne
states:
  DC: washington dc, washington d.c., d.c.
  WA: washington state
  CA: cali, calif, socal, norcal, bay area
  MA: mass
  NJ: jersey
  NY: new york state, long island
# Large cities, under each state that has one of the name.
cities:
  AL: huntsville, montgomery, tuscaloosa
  AK: anchorage, fairbanks, juneau
  AZ: phoenix, tucson, mesa, scottsdale, tempe, chandler, flagstaff
  AR: little rock, bentonville
  CA: >-
    los angeles, san diego, san jose, san francisco, sf, fresno, sacramento, long beach, oakland, bakersfield,
    anaheim, irvine, santa ana, stockton, berkeley, palo alto, santa monica, santa barbara, san bernardino
  CO: denver, colorado springs, boulder, fort collins
  CT: hartford, new haven, bridgeport, stamford
  FL: >-
    miami, miami beach, orlando, tampa, jacksonville, tallahassee, fort lauderdale, st petersburg, sarasota, naples,
    west palm beach, boca raton, key west, pensacola, fort myers, hialeah
  GA: atlanta, savannah, macon
  HI: honolulu, maui, oahu
  ID: boise
  IL: chicago, naperville, evanston, rockford
  IN: indianapolis, indy, fort wayne, south bend, evansville
  IA: des moines, cedar rapids, iowa city
  KS: wichita, topeka, overland park
  KY: louisville
  LA: new orleans, baton rouge, shreveport
  MD: baltimore, annapolis, bethesda, silver spring
  MA: boston, worcester, somerville, cape cod
  MI: detroit, grand rapids, ann arbor, lansing
  MN: minneapolis, st paul, saint paul, duluth
  MS: biloxi, gulfport
  MO: st louis, saint louis
  MT: billings, missoula, bozeman
  NE: omaha
  NV: las vegas, vegas, reno
  NH: nashua
  NJ: jersey city, hoboken, trenton, atlantic city, princeton
  NM: albuquerque, santa fe, las cruces
  NY: new york city, nyc, brooklyn, queens, bronx, manhattan, staten island, buffalo, syracuse, yonkers, ithaca
  NC: charlotte, raleigh, durham, greensboro, asheville, winston-salem, chapel hill
  ND: fargo, bismarck
  OH: cleveland, cincinnati, toledo, akron, dayton
  OK: oklahoma city, okc, tulsa
  OR: eugene
  PA: philadelphia, philly, pittsburgh, allentown, harrisburg, scranton
  RI: providence
  SC: myrtle beach
  SD: sioux falls, rapid city
  TN: nashville, memphis, knoxville, chattanooga
  TX: houston, san antonio, dallas, austin, fort worth, el paso, corpus christi, plano, lubbock, laredo, waco, galveston
  UT: salt lake city, salt lake, provo
  VA: virginia beach, norfolk, roanoke, charlottesville
  WA: seattle, spokane, tacoma
  WI: milwaukee, madison, green bay
  WY: cheyenne, casper
  OR ME: portland
  MO KS: kansas city
  OH GA: columbus
  SC WV: charleston
  SC MO MD: columbia
  IL MA MO: springfield
  TX VA: arlington
  CO IL: aurora
  NY MN: rochester
  NJ DE: newark
  DE NC: wilmington
  AZ CA: glendale
  MS TN WY: jackson
  VA CA: richmond
  OR MA: salem
