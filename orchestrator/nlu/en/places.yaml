# Cities, islands, regions and other names, by country. Babel supplies the countries themselves.
places:
  US: >-
    usa, u.s.a, the us, the states, america, united states of america, alabama, alaska, arizona,
    arkansas, california, cali, colorado, connecticut, delaware, florida, hawaii, idaho, illinois,
    indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota,
    mississippi, missouri, montana, nebraska, nevada, new hampshire, new jersey, new mexico,
    new york, north carolina, north dakota, ohio, oklahoma, oregon, pennsylvania, rhode island,
    south carolina, south dakota, tennessee, texas, utah, vermont, virginia, washington,
    west virginia, wisconsin, wyoming, new england, carolina, dakota, nyc, ny, nj, dc, sf, la,
    new york city, manhattan, brooklyn, bronx, long island, los angeles, chicago, houston, phoenix,
    philadelphia, philly, san antonio, san diego, dallas, austin, jacksonville, fort worth,
    columbus, charlotte, san francisco, san fran, indianapolis, seattle, denver, boston, el paso,
    nashville, detroit, portland, las vegas, vegas, memphis, louisville, baltimore, milwaukee,
    albuquerque, tucson, fresno, sacramento, atlanta, omaha, raleigh, miami, oakland, minneapolis,
    tulsa, tampa, new orleans, wichita, cleveland, honolulu, anaheim, orlando, pittsburgh,
    cincinnati, st louis, saint louis, newark, buffalo, anchorage, reno, boise, richmond, spokane,
    des moines, salt lake city, fort lauderdale, key west, maui, oahu, kauai, waikiki, aspen, vail,
    lake tahoe, yellowstone, yosemite, grand canyon, disney world, napa, palm springs, savannah,
    charleston, myrtle beach, santa fe, santa barbara, hollywood, scottsdale, sedona, hartford,
    providence, albany, madison, little rock, knoxville, norfolk, fort myers, palm beach, cape cod,
    long beach, laguardia, o'hare, dulles, fairbanks, juneau, baton rouge, lexington, rochester,
    syracuse, tallahassee, fargo, akron, allentown, amarillo, ann arbor, annapolis, arlington,
    asheville, atlantic city, bakersfield, berkeley, billings, bismarck, boca raton, bozeman,
    burbank, burlington, chattanooga, cheyenne, colorado springs, corpus christi, dayton, daytona,
    duluth, durham, flagstaff, fort wayne, gainesville, galveston, grand rapids, green bay,
    greensboro, greenville, harrisburg, hilo, huntsville, irvine, jackson hole, kona, lansing,
    laredo, lubbock, malibu, martha's vineyard, monterey, nantucket, newport, palo alto, park city,
    pasadena, pensacola, queens, rapid city, san bernardino, santa cruz, santa monica, sarasota,
    shreveport, sioux falls, springfield, st paul, tacoma, topeka, trenton, virginia beach,
    wilmington, silicon valley, disneyland, tx, fl, big apple
  CA: >-
    toronto, vancouver, montreal, calgary, ottawa, quebec, edmonton, winnipeg, halifax, banff,
    whistler, ontario, alberta, british columbia, nova scotia, yellowknife, yukon, newfoundland,
    manitoba, saskatchewan, saskatoon, kelowna, new brunswick, prince edward island
  MX: >-
    cancun, tulum, cabo, los cabos, cabo san lucas, puerto vallarta, playa del carmen, cozumel,
    oaxaca, guadalajara, monterrey, tijuana, acapulco, riviera maya, yucatan, baja california,
    mazatlan
  GB: >-
    uk, u.k, britain, great britain, england, scotland, wales, northern ireland, edinburgh, glasgow,
    liverpool, oxford, belfast, cardiff, bristol, leeds, heathrow, gatwick, cotswolds, aberdeen,
    brighton, cornwall, inverness, newcastle, nottingham, sheffield, southampton, leicester,
    scottish highlands
  IE: dublin, galway, cork, killarney
  FR: >-
    nice, lyon, marseille, bordeaux, toulouse, strasbourg, cannes, provence, normandy, corsica,
    chamonix, french riviera, french alps, charles de gaulle, orly, versailles, avignon, annecy,
    biarritz, lille, montpellier, nantes, brittany, burgundy, st tropez
  IT: >-
    rome, roma, milan, turin, bologna, verona, pisa, sicily, sardinia, tuscany, amalfi, capri,
    positano, sorrento, lake como, cinque terre, palermo, dolomites, genoa, italia, bari, catania,
    puglia, siena, taormina, pompeii, lake garda, umbria
  ES: >-
    madrid, barcelona, seville, valencia, malaga, granada, bilbao, ibiza, mallorca, majorca,
    menorca, tenerife, canary islands, gran canaria, lanzarote, andalusia, san sebastian, espana,
    alicante, marbella, costa brava, costa del sol, catalonia, zaragoza
  PT: lisbon, porto, algarve, madeira, azores, sintra, faro
  DE: >-
    berlin, munich, frankfurt, hamburg, cologne, dusseldorf, stuttgart, dresden, heidelberg,
    bavaria, nuremberg, leipzig, deutschland, bonn, bremen, hanover, black forest
  NL: holland, amsterdam, rotterdam, the hague, schiphol, utrecht
  BE: brussels, bruges, antwerp, ghent
  CH: >-
    zurich, geneva, bern, basel, lucerne, interlaken, zermatt, lausanne, swiss alps, swiss,
    st moritz
  AT: vienna, salzburg, innsbruck, hallstatt
  CZ: czech republic, czech, prague, cesky krumlov
  HU: budapest
  PL: warsaw, krakow, gdansk, wroclaw
  GR: santorini, mykonos, crete, rhodes, corfu, thessaloniki, greek islands, zakynthos
  HR: dubrovnik, zagreb, split, hvar
  SI: ljubljana, lake bled
  SK: bratislava
  RS: belgrade
  BA: bosnia, sarajevo
  ME: kotor
  AL: tirana
  MK: macedonia, skopje
  RO: bucharest, transylvania
  BG: sofia
  TR: turkey, istanbul, ankara, antalya, cappadocia, izmir, bodrum
  DK: copenhagen
  SE: stockholm, gothenburg
  NO: oslo, bergen, tromso, lofoten
  FI: helsinki, rovaniemi, lapland
  IS: reykjavik
  EE: tallinn
  LV: riga
  LT: vilnius
  RU: moscow, vladivostok, siberia, sochi
  UA: kyiv, kiev, lviv
  BY: minsk
  MT: valletta
  VA: vatican
  MC: monte carlo
  GE: tbilisi, batumi
  AM: yerevan
  AZ: baku
  JP: >-
    tokyo, osaka, kyoto, fukuoka, sapporo, hokkaido, okinawa, nagoya, yokohama, kobe, nara,
    hiroshima, nagasaki, hakone, niseko, narita, haneda, kansai, kyushu, mount fuji, sendai,
    kanazawa, kagoshima, kumamoto, beppu, nikko, hakuba, kamakura, ishigaki, nagano
  KR: >-
    korea, s korea, republic of korea, seoul, busan, pusan, jeju, incheon, daegu, gyeongju, gimpo,
    gwangju, daejeon, gangneung, sokcho, jeonju, yeosu, suwon, ulsan
  KP: pyongyang, dprk
  CN: >-
    beijing, peking, shanghai, guangzhou, shenzhen, chengdu, xian, hangzhou, qingdao, chongqing,
    guilin, harbin, hainan, tibet, nanjing, wuhan, suzhou, zhangjiajie, xiamen, kunming, tianjin,
    dalian, sanya, lhasa, yunnan
  HK: hong kong, hk, kowloon
  MO: macau, macao
  TW: taipei, kaohsiung, taichung
  MN: ulaanbaatar
  TH: bangkok, phuket, chiang mai, pattaya, krabi, koh samui, ko samui, phi phi, hua hin, chiang rai
  VN: hanoi, ho chi minh, saigon, da nang, hoi an, nha trang, phu quoc, ha long, da lat, sapa
  PH: manila, cebu, boracay, palawan, bohol, el nido, siargao, davao
  ID: >-
    bali, jakarta, lombok, ubud, yogyakarta, surabaya, sumatra, komodo, denpasar, bandung, medan,
    batam, palembang, makassar, semarang, sulawesi, gili islands, pekanbaru, padang, manado
  MY: >-
    kuala lumpur, penang, langkawi, kota kinabalu, malacca, johor bahru, ipoh, kuching, sabah,
    sarawak, kl
  SG: changi, sentosa
  KH: phnom penh, siem reap, angkor wat
  LA: vientiane, luang prabang, vang vieng
  MM: burma, yangon, bagan
  IN: >-
    delhi, new delhi, mumbai, bombay, bangalore, bengaluru, chennai, madras, kolkata, calcutta,
    hyderabad, pune, ahmedabad, jaipur, agra, goa, kochi, cochin, lucknow, varanasi, chandigarh,
    amritsar, surat, nagpur, indore, bhopal, patna, kanpur, coimbatore, madurai, trichy,
    tiruchirappalli, tirunelveli, tuticorin, erode, vellore, thanjavur, tirupur, ooty, kodaikanal,
    kanyakumari, pondicherry, puducherry, tirupati, vijayawada, visakhapatnam, vizag, mysore,
    mysuru, mangalore, trivandrum, thiruvananthapuram, calicut, kozhikode, munnar, udaipur, jodhpur,
    shimla, manali, srinagar, leh, ladakh, darjeeling, rishikesh, dehradun, guwahati, bhubaneswar,
    ranchi, raipur, vadodara, rajkot, noida, gurgaon, gurugram, jammu, kashmir, andaman, port blair,
    taj mahal, andhra pradesh, andhra, arunachal pradesh, assam, bihar, chhattisgarh, gujarat,
    haryana, himachal pradesh, jharkhand, karnataka, kerala, madhya pradesh, maharashtra, manipur,
    meghalaya, mizoram, nagaland, odisha, orissa, punjab, rajasthan, sikkim, tamil nadu, telangana,
    tripura, uttar pradesh, uttarakhand, west bengal, ajmer, aligarh, allahabad, alleppey,
    aurangabad, ayodhya, belgaum, bikaner, chidambaram, cuddalore, cuttack, dharamshala, dharmapuri,
    dindigul, ernakulam, faridabad, gangtok, ghaziabad, gorakhpur, guntur, gwalior, hampi, haridwar,
    hosur, hubli, imphal, jabalpur, jaisalmer, jalandhar, jamshedpur, kakinada, kanchipuram, kannur,
    karaikudi, karur, kolhapur, kollam, kottayam, krishnagiri, kumbakonam, kurnool, lakshadweep,
    ludhiana, mathura, meerut, nagapattinam, nagercoil, nainital, namakkal, nashik, nellore,
    palakkad, pollachi, prayagraj, pudukkottai, rajahmundry, rameswaram, secunderabad, shillong,
    shirdi, siliguri, sivakasi, thane, thoothukudi, thrissur, tiruvannamalai, ujjain, villupuram,
    virudhunagar, warangal, wayanad, kovai, pondy
  NP: kathmandu, pokhara, everest
  LK: colombo, kandy, ceylon
  PK: karachi, lahore, islamabad, peshawar, rawalpindi, multan
  BD: dhaka, chittagong, sylhet
  BT: thimphu
  AF: kabul
  UZ: tashkent, samarkand
  KZ: almaty, astana
  KG: bishkek
  AE: uae, emirates, dubai, abu dhabi, sharjah
  QA: doha
  SA: saudi, riyadh, jeddah, mecca, medina, dammam
  OM: muscat
  BH: manama
  IL: tel aviv, jerusalem, haifa
  PS: palestine
  JO: amman, petra
  LB: beirut
  IR: tehran
  IQ: baghdad
  EG: cairo, luxor, giza, sharm el sheikh, hurghada, alexandria, aswan, dahab
  MA: marrakech, marrakesh, casablanca, fez, tangier, rabat, agadir, essaouira, chefchaouen
  TN: tunis
  ZA: cape town, johannesburg, durban, kruger, pretoria
  KE: nairobi, mombasa, masai mara
  TZ: zanzibar, serengeti, kilimanjaro, dar es salaam
  ET: addis ababa
  NG: lagos, abuja
  GH: accra
  SN: dakar
  RW: kigali
  UG: kampala
  CI: ivory coast, abidjan
  CD: drc, kinshasa, democratic republic of the congo
  CV: cabo verde, cape verde
  SZ: swaziland
  TL: east timor
  AU: >-
    sydney, brisbane, perth, adelaide, cairns, gold coast, canberra, tasmania, hobart, queensland,
    new south wales, great barrier reef, uluru
  NZ: nz, auckland, queenstown, wellington, christchurch, rotorua
  FJ: nadi
  PF: tahiti, bora bora, moorea
  MP: saipan
  BR: rio, rio de janeiro, sao paulo, brasilia, brasil, florianopolis, iguazu
  AR: buenos aires, mendoza, bariloche, ushuaia
  CL: santiago, easter island, atacama
  PE: lima, cusco, cuzco, machu picchu
  CO: bogota, medellin, cartagena
  EC: quito, galapagos, guayaquil
  BO: la paz, uyuni
  UY: montevideo
  VE: caracas
  PY: asuncion
  CU: havana
  JM: montego bay, negril, ocho rios, kingston
  DO: dominican, punta cana, santo domingo
  BS: nassau
  PR: san juan
  HN: roatan
  VI: st thomas, st croix, usvi
  VG: bvi, tortola
  KY: grand cayman, cayman, caymans
  TC: turks and caicos, turks & caicos, providenciales
  LC: saint lucia
  SX: st maarten
  BL: st barts
  KN: st kitts
  AG: antigua
  TT: trinidad, tobago
  CR: tamarindo, arenal, monteverde, guanacaste
  BZ: ambergris caye
  CX: christmas island
# In more than one country: the first, unless the words beside it name another.
shared:
  FR US: paris
  GB CA: london
  GR US: athens
  IT US: venice, naples, florence
  AU US: melbourne
  GB US: manchester, birmingham, cambridge
  RU US: st petersburg, saint petersburg
  IN US: salem
  US CA: niagara falls
# In more than one country, and neither can be assumed.
ambiguous:
  US GE: georgia
  US CR: san jose
  CD CG: congo
  VI VG: virgin islands
  AR CL: patagonia
  MY ID: borneo
  MF SX: st martin
# Not one country, so the customer is asked which.
regions: >-
  europe, asia, southeast asia, africa, south america, central america, latin america, north america,
  caribbean, middle east, scandinavia, balkans, mediterranean, oceania, the alps
# IATA codes. These are places only where a place is expected.
airports:
  US: jfk, lga, ewr, lax, sfo, ord, atl, dfw, iah, iad, dca, bos, mco, phx, msp, dtw, phl, clt, slc, pdx, hnl, ogg, fll, bwi, tpa
  CA: yyz, yvr, yul, yyc
  MX: cun, sjd, pvr
  GB: lhr, lgw, stn, edi
  FR: cdg, ory, nce
  DE: fra, muc
  NL: ams
  IT: fco, mxp, vce
  ES: bcn
  CH: zrh, gva
  CZ: prg
  DK: cph
  IS: kef
  JP: nrt, hnd, kix, fuk, cts, oka
  KR: icn, gmp, cju
  CN: pek, pvg
  HK: hkg
  TW: tpe
  TH: bkk, dmk, hkt, cnx
  VN: sgn, cxr
  PH: mnl, ceb
  ID: dps, cgk
  MY: kul
  IN: bom, blr, maa, ccu, hyd
  AE: dxb, auh
  AU: syd, bne
  NZ: akl
  BR: gru
  ZA: jnb, cpt
# Codes that are also words, so they count only in capitals.
capitals:
  US: us, sea, den, las, mia, san
  MX: mex
  GB: man
  IE: dub
  ES: mad
  PT: lis
  AT: vie
  GR: ath
  TR: ist
  SG: sin
  VN: han
  IN: del
  QA: doh
  AU: mel
  GU: gum
  PE: lim
  CO: bog
# Also a word or a first name.
wary: >-
  christmas, resolute, nice, split, cork, chad, jordan, jersey, reunion, la, erode, sofia, petra, madison, charlotte, austin,
  savannah, carolina, dakota, buffalo, providence, columbus, medina, fez, kandy, nadi, faro, kobe,
  emirates, swiss, wellington, kingston, guinea, cologne, nara, sapa, leh, cali, reno, orly, mali, togo
# Words one slip away from a place, which they never mean.
lookalikes: >-
  parts, pairs, parks, parish, child, chill, chili, chilli, chide, spin, stain, slain, again, roman,
  woman, omen, indian, indie, franc, frances, trance, greet, green, greed, greek, grease, german, polish,
  island, inland, main, marine, male, malt, texts, taxis, dental, miles, milk, lions, seven, severe,
  settle, cattle, dollars, denser, bosom, button, ready, nation, manual, vanilla, chins, chain,
  crate, create, wheels, whales, walks, waves, sales, males, tales, wakes, wages, walls, water, later,
  paths, ports, porch, photo, potato, turned, turkeys, leads, needs, leeks, berry, burn, beach, bench,
  peace, perch, pert, piano, plain, plane, plans, samoan, serious, syrian, sedan, sudden, tango, toga,
  venue, venus, vegan, vegans, york, yemeni, american, canadian, mexican, russian, korean, italian,
  australian, austrian, african, european, asian, jamaican, cuban, colombian, anywhere, napkin, maples,
  apples, naps, organ, origin, orange, nigh, brain, britney, concur, cannot, canes, canned, cancel,
  cancer, hotel, house, mecha, media, median, medal, tamper, prime, pride, praise, plague, vague, bills,
  basil, based, easel, lagoons, logos, quite, quit, quota, quote, quits, aspect, ashen, noise,
  genre, congress, combo, condo, columns, deli, delay, dubious, gents, grant, giant, mains,
  maker, marry, maria, mario, maris, sunday, monday, monica, moaning, nepali, oxygen, salad,
  sales, salen, soul, tunes, tunic, turns, turing, during, tulip, hampers, bergs
