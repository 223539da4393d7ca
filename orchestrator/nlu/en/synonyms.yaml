# In a product's phrases, the word that heads an entry stands for all of its words. Endings make no
# difference, so one form of a word is enough. Every language uses the same heads.

ignored: a, an, the
# Their stems are those of other words: an insurer is not insurance, nor totaled a total.
unstemmed: others, things, theirs, insurer, insurers, totaled, totalled, accidental, accidentally, used, parked, moving, wearing, universal, university, engineer, tired, dying, listed, animated, animation, organic, news, additional, deduct, deducted, deduction, boarding, passing

# Words that help a phrase, and are no subject by themselves.
general:
  car: auto, automobile, vehicle, truck, suv, van, minivan
  device: phone, iphone, smartphone, cell, mobile, laptop, macbook, computer, notebook, tablet, ipad, tv, television, appliance, fridge, washer, galaxy, pixel
  trip: vacation, holiday, cruise, tour, honeymoon, travel, getaway, booking, reservation
  flight: plane, airline, airport, connection, layover, train, ferry, fly, flew, bus, boat, shuttle
  policy: plan, insurance, contract, subscription, protection
  insurer: insurers, insurance company, insurance companies, insurance carrier, insurance provider, underwriter, you guys
  cancel: cancellation, scrapped, canceled, cancelation, call off, called off, terminate, scrap, scrub, bail, pull out
  cannot: can't, can not, couldn't, unable, not able, won't be able, not be able, no longer
  relative: mom, mum, mother, dad, father, parent, wife, husband, spouse, son, daughter, kid, child, children, brother, sister, sibling, grandma, grandmother, grandpa, grandfather, grandson, granddaughter, family, in law, aunt, uncle, cousin, niece, nephew, partner, teen, teenager, fiance, fiancee
  friend: buddy, girlfriend, boyfriend, roommate, roomate, neighbor, neighbour, coworker, co worker, guest, nanny, babysitter, visitor, pal, mate, colleague, sitter, caregiver, housemate, valet
  someone: somebody, anyone, anybody, another person, other person, other people, others, stranger, guy, people
  much: amount, maximum, max, limit, cap, up to, most
  start: begin, kick in, kicks in, take effect, takes effect, go into effect, goes into effect, effective, active, activate, commence
  end: expire, expiration, run out, runs out, finish
  immediately: right away, straight away, today, instantly, day one, same day, right now, as soon as, tomorrow, first day
  repair: fix, mend, service, technician, repairman, repair man, mechanic, body shop, bodywork
  damage: harm, ruin, destroy, wreck, break, broke, broken, bust, crush, smash, mangle, trash, rip, torn
  pay: paid, owe, charge, cost, fee, payment
  home: house, garage, driveway, apartment, household
  work: job, business, employer, boss, office, company
  already: before i bought, before i applied, before i buy, before i signed, before i got, prior, previous, existing, old damage, beforehand
  hit: strike, struck, clip, bump, knock, ram, tap, scrape, sideswipe, side swipe, rear end, t bone, run into, ran into, back into, backed into, backing into, crash into, smash into, plow, slam, slide into, slid into, roll into, run over, ran over, take out, took out, collide, ding
  property: fence, mailbox, building, storefront, house, garage, gate, lawn, yard, porch, sign
  drive: drove, driven, wheel, operate
  stuck: stranded, overnight, trapped, grounded

subjects:
  stolen: steal, stole, theft, thief, thieves, rob, robbery, pickpocket, pick pocket, mugged, mugging, burglar, burglary, burglarize, snatch, swipe, nicked, jacked, carjack, someone takes, someone took, somebody takes, somebody took, someone grabs, someone grabbed, it gets taken, it is taken, it was taken, walks off with, runs off with, drives off with, never found, never recovered, grabbed my, break in, broke into, breaks into, broken into, joyride, kids take it, ripped off, disappears from, gone from
  lost: lose, loose, misplace, go missing, goes missing, went missing, missing, disappear, vanish, can't find, leave it, leaves it, left it, leave my, left my, forget it, forget my, forgot it, left behind, leave behind, never shows up, never showed up, never arrives, never arrived, doesn't show up, doesn't arrive, never came, doesn't make it
  cracked: crack, shatter, smash, drop, chip, dent, bent, bend, crush, snap, spiderweb, accidental damage, physical damage, sit on, sat on, sits on, step on, stepped on, run over, ran over, runs over, throw, threw, knock, chew, falls off, fell off, falls out, fell out, falls down, falls over, fell over, tips over, break it, breaks it, broke it, clumsy, ran it over, run it over, runs it over, drive over, drove over, slips out, slipped out, falls, fall off, busted screen, broken screen, screen breaks, breaks screen, break screen
  liquid: water, spill, spilt, wet, toilet, pool, coffee, tea, soda, juice, beer, wine, milk, drink, ocean, sea, lake, river, sink, bath, bathtub, tub, shower, rain, soak, submerge, splash, swim, puddle, moisture, sweat, through the wash, in the wash, waterproof, hot tub, latte, espresso, cola, coke, smoothie, soup, washing machine, laundry, dunk, drench, drown, gatorade
  breakdown: break down, breaks down, broke down, broken down, stop working, stopped working, stops working, quit working, quits, not working, doesn't work, won't work, malfunction, defect, defective, faulty, mechanical, electrical, failure, fails, won't turn on, doesn't turn on, won't start, won't boot, won't charge, stops charging, won't power, on its own, by itself, for no reason, goes out, gives out, conks out, craps out, bricked, overheat, glitch, dead pixel, flicker, burn out, burns out, lemon, acting up, acts up, goes bad, stops cooling, stops heating, stops spinning, stops draining, just stops, just quits, black screen, goes black, blue screen, crashes on
  sick: ill, illness, sickness, unwell, flu, fever, infection, food poisoning, stomach bug, disease, virus, heart attack, stroke, appendicitis, allergic, diarrhea, pneumonia, covid, corona, coronavirus, dengue, malaria, catch something, come down with, strep, cold, bronchitis, norovirus, kidney stone
  injured: injury, hurt, wound, sprain, fracture, concussion, whiplash, bitten, stung, stitches, break leg, break my leg, broke my leg, broken leg, break arm, break my arm, broken arm, break bone, broken bone, ankle, wrist, bodily
  hospital: hospitalize, hospitalization, doctor, dr, clinic, er, emergency room, urgent care, ambulance, surgery, operation, medical, treatment, prescription, medicine, medication, pharmacy, x ray, xray, physician, chiropractor, health
  death: die, died, dying, dead, passes away, pass away, passed away, passes, funeral, killed, bereavement
  evacuation: evacuate, evac, medevac, medivac, repatriate, repatriation, airlift, air ambulance, flown home, fly me home, flown back, helicopter, rescue
  baggage: bag, luggage, suitcase, backpack, carry on, duffel
  belongings: stuff, things, items, possessions, valuables, contents, personal property, personal effects, purse, wallet, handbag, camera, laptop, phone, iphone, ipad, tablet, electronics, airpods, headphones, clothes, clothing, jewelry, jewellery, ring, sunglasses, glasses, tools, gear, equipment, golf clubs, stroller, gps, cds, gifts, bag, backpack, luggage, suitcase
  delay: late, postpone, hold up, held up, pushed back, missed connection, divert, bumped, overbooked, reschedule
  weather: storm, hurricane, typhoon, cyclone, blizzard, snowstorm, snow, tornado, wind, windstorm, lightning, hail, monsoon, ice storm, hailstorm, storm surge, nor'easter
  disaster: earthquake, volcano, volcanic, eruption, tsunami, wildfire, landslide, mudslide, sinkhole, act of god, acts of god, act of nature, acts of nature, mother nature
  fire: burn, burnt, arson, flames, explode, explosion, smoke
  flood: submerge, water damage, high water, standing water, underwater
  crash: collision, collide, accident, wreck, fender bender, rear end, sideswipe, side swipe, t bone, back into, backed into, backing into, run into, ran into, rollover, roll over, flip, hydroplane, skid, slid, slide into, spin out, spun out, swerve, pileup, pile up, smash into, smashed into, lose control, lost control, off road into, roll it, roll my, rolled it
  animal: deer, elk, moose, raccoon, bear, bird, coyote, cow, horse, wildlife, turkey, boar, rabbit, fox, hog, possum, squirrel, antelope, livestock, goose, skunk
  glass: windshield, windscreen, window, sunroof, moonroof
  vandalism: vandalize, vandal, keyed, keying, keys my, key my, graffiti, slash, egged, spray paint, malicious
  refund: money back, get back, give back, prorate, pro rate, pro rata
  quit: back out, get out of, opt out, change my mind, changed my mind, change our mind, change your mind, locked in, lock in, stuck with, commitment, tied in, cancellation fee, termination fee, penalty, free look, cooling off, second thoughts, stop paying, unsubscribe, discontinue, withdraw, leaving early, leave policy, drop plan, drop coverage, drop policy, drop insurance, stop coverage, stop plan, stop policy, end plan, end policy, end my policy, end coverage, return policy
  cash: currency, banknotes
  claim: file for, filing
  replacement: replace, refurbish, refurb, brand new, new one, used one, same model, same color, reconditioned, swap
  abroad: overseas, international, out of country, outside country, another country, other countries, foreign, worldwide, anywhere in world, europe, asia, outside us, outside of us, out of us, outside usa, outside united states, outside of country, japan, france, italy, spain, germany, england, uk, london, paris, india, china, vietnam, thailand, australia, costa rica, puerto rico, ireland, canada trip, mexico trip, korea, greece, portugal, brazil, study abroad, deployed
  deductible: deductable, excess, out of pocket, copay, co pay, service fee, service charge, my share, out of my pocket, my own pocket, my portion, my part
  uninsured: no insurance, without insurance, doesn't have insurance, don't have insurance, not have insurance, isn't insured, not insured, no coverage, no policy, no car insurance, no auto insurance, without car insurance, without auto insurance
  borrow: lend, lent, loan my, loan out, take turns
  totaled: totalled, total loss, write off, written off, i total, total my, total it, total your, total car
  rideshare: uber, lyft, ride share, doordash, door dash, grubhub, instacart, ubereats, amazon flex, postmates
  towing: wrecker, roadside, road side, jump start
  liability: liable, sue, sued, lawsuit, legal, lawyer, attorney, court, third party
  exclusion: exclude, what is not covered, what's not covered, what isn't covered, what doesn't it cover, what does it not cover, what don't you cover, what won't you cover, what won't it cover, anything not covered, what do you not cover, what's catch, any catch, loophole, what is excluded, not cover anything

# These change the answer, so a clause that does not name one cannot be quoted for it.
decisive:
  preexisting: pre existing, existing condition, existing medical, medical condition, health condition, chronic, diabetes, diabetic, asthma, cancer, chemo, heart condition, heart problem, heart disease, blood pressure, hypertension, epilepsy, arthritis, copd, pacemaker, stent, insulin, bad knee, bad back, bad hip, flare up, flares up, acts up again, ongoing condition, crohn's, migraine, heart trouble, heart issue, heart surgery, replaced hip, hip replacement, knee replacement, remission, dialysis, depression, anxiety
  sport: ski, snowboard, scuba, dive, snorkel, surf, climb, bungee, skydive, sky dive, paraglide, parasail, parachute, hang glide, mountaineer, hike, trek, rafting, kayak, zipline, zip line, jet ski, marathon, atv, horseback, adventure
  pregnancy: pregnant, childbirth, give birth, giving birth, maternity, prenatal, into labor, due date
  terrorism: terror, terrorist
  war: invasion, military action, missile
  drunk: alcohol, dui, dwi, intoxicated, under influence, drugs, been drinking, was drinking, while drinking, after drinking, few drinks, few beers, tipsy, wasted
  rental: rent car, renting car, rented car, rent vehicle, hire car, car hire, loaner, courtesy car, u haul, uhaul, moving truck, moving van, rent truck
  dental: dentist, tooth, teeth, toothache
  battery: batteries, hold charge, holding charge
  deliberate: on purpose, intentional, purposely, in anger, out of anger, rage
