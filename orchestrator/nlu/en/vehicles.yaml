# `Make: what it is called`.
makes:
  Acura: acura
  Alfa Romeo: alfa romeo, alfa
  Aston Martin: aston martin
  Audi: audi
  Bentley: bentley
  BMW: bmw, beemer, bimmer
  Buick: buick
  Cadillac: cadillac, caddy
  Chevrolet: chevrolet, chevy, chev
  Chrysler: chrysler
  Dodge: dodge
  Ferrari: ferrari
  Fiat: fiat
  Ford: ford
  Genesis: genesis
  GMC: gmc
  Honda: honda
  Hyundai: hyundai, hyundia, hundai, hyndai
  Infiniti: infiniti
  Jaguar: jaguar
  Jeep: jeep
  Kia: kia
  Lamborghini: lamborghini, lambo
  Land Rover: land rover
  Lexus: lexus
  Lincoln: lincoln
  Lucid: lucid
  Maserati: maserati
  Mazda: mazda
  McLaren: mclaren
  Mercedes-Benz: mercedes-benz, mercedes, benz, merc
  Mercury: mercury
  Mini: mini
  Mitsubishi: mitsubishi
  Nissan: nissan, nisan
  Polestar: polestar
  Pontiac: pontiac
  Porsche: porsche, porche
  Ram: ram, dodge ram
  Rivian: rivian
  Rolls-Royce: rolls-royce
  Saab: saab
  Saturn: saturn
  Scion: scion
  Subaru: subaru, suburu
  Suzuki: suzuki
  Tesla: tesla
  Toyota: toyota, toyata, toyoda
  Volkswagen: volkswagen, volkswagon, vw
  Volvo: volvo
# `Make: Model, ...`, as the maker spells them. A model that is not here is read after its make.
models:
  Acura: MDX, RDX, TLX, Integra
  BMW: 3 Series, 5 Series, 7 Series
  Buick: Enclave, Encore
  Cadillac: Escalade
  Chevrolet: Silverado, Equinox, Malibu, Tahoe, Suburban, Traverse, Camaro, Corvette, Impala, Cruze, Colorado, Trax, Bolt, Blazer, Spark
  Chrysler: Pacifica, Town & Country
  Dodge: Charger, Challenger, Durango, Grand Caravan
  Ford: F-150, F-250, F-350, Mustang, Mustang Mach-E, Explorer, Escape, Bronco, Bronco Sport, Ranger, Expedition, Edge, Fusion, Focus, Fiesta, Maverick, Transit
  GMC: Sierra, Yukon, Acadia, Terrain
  Honda: Civic, Accord, CR-V, HR-V, Pilot, Odyssey, Fit, Ridgeline, Passport, Insight
  Hyundai: Elantra, Sonata, Tucson, Santa Fe, Palisade, Kona, Ioniq, Ioniq 5, Ioniq 6, Accent, Venue, Santa Cruz, Grandeur
  Jeep: Wrangler, Grand Cherokee, Cherokee, Compass, Gladiator, Renegade
  Kia: Sportage, Sorento, Telluride, Forte, Optima, Soul, Seltos, Carnival, Niro, EV6, EV9, Rio, K5
  Land Rover: Range Rover, Range Rover Sport, Defender, Discovery
  Mazda: CX-5, CX-30, CX-50, CX-9, CX-90, Miata, MX-5
  Mercedes-Benz: C-Class, E-Class, S-Class, GLC, GLE, Sprinter
  Mini: Cooper, Countryman
  Mitsubishi: Outlander, Mirage
  Nissan: Altima, Sentra, Rogue, Pathfinder, Frontier, Murano, Versa, Maxima, Leaf, Kicks
  Porsche: Cayenne, Macan, Taycan, Panamera
  Subaru: Outback, Forester, Crosstrek, Impreza, WRX, Ascent, Legacy
  Tesla: Model 3, Model Y, Model S, Model X, Cybertruck
  Toyota: Camry, Corolla, Corolla Cross, RAV4, Prius, Tacoma, Tundra, Highlander, Grand Highlander, 4Runner, Sienna, Avalon, Yaris, Land Cruiser, Sequoia, Venza
  Volkswagen: Jetta, Passat, Tiguan, Golf, Atlas, Beetle, ID.4, GTI
  Volvo: XC40, XC60, XC90
# `Model: what else it is called`.
model_names:
  RAV4: rav 4
  CR-V: cr v
  F-150: f 150
# Also words, people or places, so they count only beside a year, a make or a model, or when asked for.
wary: >-
  alfa, caddy, dodge, fiat, ford, genesis, jaguar, kia, lincoln, lucid, merc, mercedes, mercury, mini,
  ram, saturn, suzuki, bentley, enclave, encore, equinox, malibu, tahoe, suburban, traverse, colorado,
  bolt, blazer, spark, pacifica, charger, challenger, durango, explorer, escape, ranger, expedition,
  edge, fusion, focus, fiesta, maverick, transit, sierra, yukon, acadia, terrain, pilot, odyssey, fit,
  passport, insight, tucson, santafe, kona, accent, venue, santacruz, cherokee, compass, gladiator,
  renegade, telluride, forte, soul, carnival, rio, defender, discovery, cooper, mirage, rogue, frontier,
  murano, versa, leaf, kicks, outback, ascent, legacy, tacoma, sienna, avalon, sequoia, golf, atlas,
  beetle, 3series, 5series, 7series, model3, modely, models, modelx, k5, cayenne, tundra
