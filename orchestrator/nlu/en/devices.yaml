kinds:
  PHONE: phone, phones, telephone, smartphone, cellphone, mobile phone, mobile, cell, handset, android, phne, fone
  LAPTOP: laptop, laptops, labtop, notebook, ultrabook, notebook computer, computer
  TABLET: tablet, tab, e-reader
  WATCH: watch, smartwatch, fitness tracker
  TV: tv, television, telly, smart tv, oled tv, qled tv, 4k tv, flatscreen
  APPLIANCE: >-
    appliance, fridge, refrigerator, freezer, washer, washing machine, dryer, dishwasher, oven, stove,
    microwave, air conditioner, vacuum, vacuum cleaner, air purifier, air fryer, coffee machine,
    espresso machine, dehumidifier
  OTHER: camera, headphones, earbuds, console, drone, monitor, desktop, desktop computer, printer, speaker, projector, soundbar
# Names that a model number may follow.
families:
  PHONE: >-
    iphone, iphon, ipone, iphome, galaxy, galexy, galaxy note, galaxy z, z flip, z fold, pixel, oneplus,
    moto, motorola, razr, xperia, redmi, nothing phone, nokia, poco, oppo, s21, s22, s23, s24, s25, s26
  LAPTOP: >-
    macbook, mackbook, mbp, thinkpad, ideapad, xps, inspiron, latitude, alienware, spectre, envy, pavilion,
    elitebook, omen, zenbook, vivobook, zephyrus, chromebook, surface laptop, surface book, galaxy book,
    lg gram, gram, razer blade, legion, yoga, aspire, pixelbook
  TABLET: ipad, galaxy tab, surface pro, surface go, kindle, fire hd, pixel tablet
  WATCH: apple watch, iwatch, galaxy watch, pixel watch, fitbit, garmin
  TV: bravia, lg oled, neo qled, vizio
  APPLIANCE: roomba, dyson, bespoke
  OTHER: >-
    airpods, galaxy buds, pixel buds, playstation, ps4, ps5, xbox, nintendo switch, steam deck, gopro, imac,
    mac mini, mac studio, meta quest, vision pro, apple tv
brands: >-
  apple, samsung, google, lg, sony, dell, hp, lenovo, asus, acer, microsoft, xiaomi, huawei, msi, tcl,
  hisense, whirlpool, bosch, ge, kitchenaid, maytag, canon, nikon, bose, panasonic
# Usually something else: a device only with a model number, after "my", or when one was asked for.
wary: watch, tab, cell, mobile, gram, envy, yoga, legion, omen, aspire, latitude, pavilion, spectre, monitor, speaker, console, vacuum, bespoke, poco, moto, galaxy
