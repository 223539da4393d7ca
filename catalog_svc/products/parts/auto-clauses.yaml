# The terms of car insurance, and what is said of them before a sale.

clauses:
  liability:
    title: {en: Liability, ko: 배상책임}
    text:
      en: >-
        If a listed driver causes an accident, we pay for injuries to others up to your limits, and
        for damage to their property up to your limit for one person. We also pay for your defense.
      ko: >-
        등록된 운전자가 사고를 내면 다른 사람의 부상은 선택하신 한도까지, 재물 손해는 1인당 한도와 같은
        금액까지 보상합니다. 소송 비용도 부담해 드립니다.
    cues: [liability, limits, 한도]
    about: [liability much/include/work/mean, what liability cover/pay,
      liability-cover/liability-insurance-cover/liability-pay, what-is-liability/what's-liability,
      liability-insurance/liability-coverage/liability-auto/liability-car what,
      exceed/over/above/more-than/beyond/higher-than limit/my-coverage, policy-limit,
      100-300/25-50/50-100/250-500]
    covers:
      others:
        label:
          en: injuries and damage that a listed driver causes to others
          ko: 등록된 운전자가 다른 사람에게 입힌 부상과 재물 손해
        phrases: [bodily-injury, property-damage,
          other-car/other-vehicle/other-party/other-guy's/other-person/other-driver's-car/other-people/their-car/his-car/her-car damage/repair/pay/cover/injured/hospital/bills,
          other-driver's-injuries/other-driver's-medical/other-driver's-damage/other-driver-is-hurt/other-driver-gets-hurt,
          his-bumper/her-bumper/their-bumper/his-stuff/their-stuff/their-bills/their-repairs/their-damage/their-injuries/their-medical/his-medical/her-medical/their-property,
          i-hit/i-injure/i-hurt/i-kill/i-damage/i-run-over/i-cause/i-back-into/i-crash-into/i-run-into/i-rear-end/you-hit someone/neighbor/parked/another-car/another-vehicle,
          hitting-someone/hitting-another,
          hit/injured/death/crash pedestrian/cyclist/bicyclist/biker/motorcyclist/jogger,
          damage/injured someone-else's/other-people's/to-others/another-person's/neighbor's/their-property/others,
          hit/crash/damage someone-else's/neighbor's/landlord's/parked-car/building/storefront/store/house,
          city/county/owner wants/bill/charge hit, who-pays their/his/her door/car/damage,
          hit/crash/damage neighbor's/someone's/somebody's/their/his/her property,
          damage-to property, cause/caused injured, at-fault/my-fault other/their/them/others,
          대인/대물, someone 다치게/치면/쳤/박으/긁으/치료비/수리비, 사람 치면/쳤/다치게,
          상대-차/상대방-차/남의-차]
      defense:
        label:
          en: your defense if you are sued after an accident
          ko: 사고로 소송을 당했을 때의 소송 비용
        phrases: [sue/sued/court/lawsuit/lawyer/attorney/legal-fee/legal-cost/defense/defend/take-me-to-court/come-after-me,
          소송/변호사/고소]
  collision:
    title: {en: Collision, ko: 충돌 사고}
    text:
      en: >-
        With full coverage, we repair your car after a crash, whoever was at fault. If it is totaled,
        we pay its market value, less your deductible.
      ko: >-
        자차를 포함하시면 과실과 관계없이 충돌 사고로 파손된 내 차를 수리해 드립니다. 전손이면 차량
        시세에서 자기부담금을 뺀 금액을 드립니다.
    cues: [crash, hit, full coverage, 자차]
    about: [collision cover/pay/mean/work/include, what-is-collision/what's-collision, totaled,
      market-value/blue-book/cash-value/book-value/시세, what-i-paid, car worth pay/get,
      replacement-value/replacement-cost, beyond-repair, full-coverage what cover/include/get/do]
    covers:
      crash:
        label:
          en: "with full coverage, your own car after a crash, whoever was at fault"
          ko: "자차 포함 시, 과실과 관계없이 충돌 사고로 파손된 내 차"
        phrases: [crash/hit my-own/own-car/내차/제차, crash/hit/blame/fault repair,
          my-car/my-vehicle/my-truck/your-car fixed/crash,
          at-fault/my-fault/own-fault/your-fault/whose-fault/제-과실/제-잘못/제-실수/내-잘못,
          own-car/own-vehicle/own-damage damage/cover/pay,
          damage-to-my-car/damage-to-my-own/damage-to-your-car,
          hit/crash/into/박으/박았 pole/curb/guardrail/guard-rail/wall/pillar/post/ditch/barrier/median/object/debris/boulder/bollard/hydrant/my-garage/my-own-garage/전봇대/가드레일/벽/기둥,
          hit-tree/into-tree, hit/crash fence/mailbox, pothole,
          single-car/single-vehicle/one-car/no-other-car/단독-사고,
          i-crash/i-wreck/i-roll/cover-accidents/cover-crashes/have-accident/get-in-accident/rollover/roll-over/hydroplane/black-ice/on-ice/icy/slide-off/spin-out/swerve/lose-control/빙판,
          hit/dent shopping-cart/while-parked,
          someone-hits-my/someone-hit-my/someone-hits-me/rear-ends-me/get-rear-ended]
  comprehensive:
    title: {en: Comprehensive, ko: 도난·화재·자연재해}
    text:
      en: >-
        With full coverage, we pay for theft, vandalism, fire, flood, hail, broken glass and hitting
        an animal, up to the car's market value.
      ko: >-
        자차를 포함하시면 도난, 고의 훼손, 화재, 침수, 우박, 유리 파손, 동물과의 충돌로 인한 손해를 차량
        시세까지 보상합니다.
    cues: [comprehensive, comp, weather, disaster]
    about: [comprehensive cover/pay/mean/work/include, what-is-comprehensive/what's-comprehensive,
      other-than-collision]
    covers:
      theft:
        label: {en: "with full coverage, theft of the car", ko: "자차 포함 시, 차량 도난"}
        phrases: [stolen, stolen car, catalytic]
      vandalism:
        label: {en: "with full coverage, vandalism", ko: "자차 포함 시, 고의 훼손"}
        phrases: [vandalism, someone scratch/긁, scratch keyed, vandalism tire/paint, riot,
          sugar tank, someone deliberate scratch/dent/my-car]
      fire:
        label: {en: "with full coverage, fire", ko: "자차 포함 시, 화재"}
        phrases: [fire, wildfire/산불, fire engine/electrical/breakdown/motor]
      weather:
        label: {en: "with full coverage, flood and hail", ko: "자차 포함 시, 침수와 우박"}
        phrases: [flood, flood engine/motor, hail/hailstorm/우박, hurricane/tornado/weather-damage/storm/태풍/폭우]
      glass:
        label: {en: "with full coverage, broken glass", ko: "자차 포함 시, 유리 파손"}
        phrases: [glass, glass cracked/damage/replacement/repair/rock/hit,
          glass someone break/smash, glass stolen damage, rock-chip]
      animal:
        label: {en: "with full coverage, hitting an animal", ko: "자차 포함 시, 동물과의 충돌"}
        phrases: [animal, animal hit/crash/부딪, animal hit/crash my-car/i-hit/fault/repair,
          animal damage radiator/engine/bumper, hit/run-over dog/cat]
  uninsured_drivers:
    title: {en: Uninsured drivers, ko: 무보험차 사고}
    text:
      en: >-
        If a driver with no insurance hits you, or drives off, we pay for your injuries up to your
        limits and for your car, less your deductible ($500 with liability only). Every policy has
        this.
      ko: >-
        무보험차나 뺑소니 사고를 당하시면 부상은 선택하신 한도까지, 차량 손해는 자기부담금(자차 제외 시
        $500)을 빼고 보상합니다. 모든 계약에 포함됩니다.
    about: [uninsured-motorist/uninsured-driver/um-coverage/umpd/umbi,
      uninsured cover/coverage/include, um included/have]
    covers:
      uninsured:
        label:
          en: "your injuries and your car, if a driver with no insurance hits you"
          ko: 무보험차 사고로 인한 부상과 차량 손해
        phrases: [uninsured hit/crash/other/someone/driver/they/he/she/person/lady/who,
          uninsured someone/other/driver/who/person hit/crash,
          uninsured hit/crash my-car/me/injured/my/hospital,
          card/policy/insurance turned-out/had-been-canceled/fake/bogus/was-expired/had-expired/had-lapsed/was-canceled,
          무보험, someone 보험 없/없으/없는/안-들]
      hit_and_run:
        label:
          en: "your injuries and your car, if the driver who hit you drives off"
          ko: 뺑소니 사고로 인한 부상과 차량 손해
        phrases: [hit-and-run/hit-n-run/hit-run/뺑소니/물피도주,
          hit-and-run/hit-n-run parked/parking/my-car/damage/injured/repair/liability,
          no-note/leave-note/leaving-note/without-note/left-scene/leaves-scene/flee/fled,
          hit/crash/박고/치고/긁고 drives-off/drove-off/drives-away/drove-away/takes-off/took-off/and-leaves/and-left/speeds-off/sped-off/doesn't-stop/didn't-stop/runs-off/도망/도주/그냥-가,
          someone hit/crash drives-off/drove-off/drives-away/takes-off/took-off/flee/leaves/left/note,
          don't-know-who hit]
  deductible:
    title: {en: Deductible, ko: 자기부담금}
    text:
      en: >-
        You pay your deductible on each claim for your own car. There is none on a liability claim.
        With liability only, it is $500, for damage by an uninsured driver.
      ko: >-
        내 차의 손해는 청구 건마다 자기부담금을 내시며, 배상책임에는 자기부담금이 없습니다. 자차를
        제외하시면 무보험차 사고로 인한 차량 손해에 $500가 적용됩니다.
    about: [deductible, deductible liability/collision/comprehensive/uninsured/pay/claim,
      pay each/per/every/both claim, pay/charged twice/both-times/each-time,
      end-up-paying/do-i-pay/my-share repair]
  who_can_drive:
    title: {en: Who can drive, ko: 운전자 범위}
    text:
      en: >-
        The listed drivers are covered, and so is a licensed guest who borrows the car now and then.
        Anyone in your household who drives it must be listed.
      ko: >-
        등록된 운전자와, 면허가 있고 가끔 차를 빌려 타는 분을 보장합니다. 함께 사는 분이 운전하시려면
        반드시 등록하셔야 합니다.
    about: [who-can/who's-allowed/who-is-allowed/who-else/who-may drive,
      who-is-covered/who's-covered/who-is-insured/who-all, who-does cover, who listed/on-my,
      follow car/driver,
      car-or-driver/car-or-person/driver-or-car/person-or-car/vehicle-or-driver/driver-or-vehicle/person-or-vehicle/me-or-car/me-or-my-car/you-or-car/car-or-me,
      permissive,
      listed/list/unlisted/named/add/added/on-my-policy/on-policy/on-my-insurance/on-my-car-insurance/on-my-auto/on-your/be-on-here/be-on-it/be-on-this driver/relative/friend/drive/household/everyone/she/he,
      household/lives-with/live-with/living-with/same-house/lives-at-home/moved-in/같이-사는/함께-사는,
      relative-drives/can-my/if-my/lets/let relative drive/borrow/use/permit,
      relative permit/license/borrow/운전/몰아/몰면/몰고,
      relative drive-my/drives-my/driving-my/drive-it/drives-it/drive-your/drive-our,
      relative covered drive/car-insurance/auto-insurance/policy,
      cover other-drivers/another-driver/any-driver/all-drivers/anyone/everyone/other-people-driving,
      additional-driver/occasional-driver/second-driver/student-driver/learner/unlicensed/no-license,
      운전자-범위, 누가/누구나/아무나 운전]
    covers:
      guest:
        label:
          en: a licensed guest who borrows the car now and then
          ko: 면허가 있고 가끔 차를 빌려 타는 분
        phrases: [borrow, relative use/uses/takes my-car/our-car/car,
          put/add him/her/them on-here/on-policy/on-it/on-my,
          friend/someone-else/somebody-else/anyone/anybody/another-person/others/other-people drive/use/takes,
          friend/someone drives-my/drive-my/driving-my/drive-your/driving-your/drives-it/drive-it/crashes-my/wrecks-my/crashes-it/wrecks-it/totals-my/takes-mine,
          let friend/someone drive, take-turns/share-driving/split-driving,
          빌려주/빌려줘/빌려줬/빌려-타, friend/다른-사람 운전/몰아/몰면/몰다, 대신-운전/대리운전]
  cover_period:
    title: {en: When coverage starts and ends, ko: 보험기간}
    text:
      en: Coverage runs for a year from your start date, in the United States and Canada.
      ko: 보험 시작일부터 1년간 미국과 캐나다에서 보장합니다.
    cues: [보험기간, 보장 기간]
    about: [when/how-soon/what-day start, start immediately coverage/insurance/policy/does,
      how-long last/term/covered/good-for, how-long-is policy/coverage, when end,
      6-month/six-month/12-month/twelve-month/full-year policy/term/coverage,
      policy-term/policy-period/waiting-period, covered immediately, 언제부터/언제까지/몇-년,
      mexico/tijuana/baja/멕시코, abroad, border, where valid/covered/apply]
    covers:
      territory:
        label: {en: driving in the United States and Canada, ko: 미국과 캐나다에서의 운전}
        phrases: [canada/toronto/vancouver/montreal/ontario/quebec/캐나다,
          another-state/other-state/out-of-state/different-state/all-states/50-states/any-state/every-state/state-lines/cross-country/nationwide/alaska/hawaii/다른-주]
  exclusions:
    title: {en: What is not covered, ko: 보장하지 않는 손해}
    text: &exclusions
      en: >-
        We do not cover deliveries, ride-sharing, racing, deliberate damage, wear, breakdowns,
        towing or a rental car.
      ko: >-
        배달, 유상 운송, 경주 중의 사고와 고의로 낸 사고, 마모와 고장, 견인 비용, 렌터카 비용은 보장하지
        않습니다.
    about: [exclusion, what not-cover/doesn't-cover/isn't-covered/won't-pay/won't-cover/don't-cover]
    excludes:
      business:
        label: {en: deliveries and ride-sharing, ko: 배달과 유상 운송}
        phrases: [rideshare/taxi/gig/courier/for-hire/deliver/delivery/paying-passengers/유상/택배]
      racing:
        label: {en: racing, ko: 경주 중의 사고}
        phrases: [race/racing/track-day/racetrack/autocross/on-track/drag-strip/경주/레이싱/서킷]
      deliberate:
        label: {en: deliberate damage, ko: 고의로 낸 사고}
        phrases: [deliberate]
      wear:
        label: {en: wear and breakdowns, ko: 마모와 고장}
        phrases: [breakdown,
          wear/worn/rust/corrosion/maintenance/oil-change/tune-up/brake-pad/마모/소모품/엔진오일,
          engine/transmission/alternator/clutch/gasket/brakes/battery/air-conditioning/starter/timing-belt/엔진/미션,
          motor blown/blow/seize/repair/problem/replacement,
          cover-repairs/cover-car-repairs/cover-auto-repairs/regular-repairs/general-repairs/normal-repairs,
          repair not-accident/no-accident/without-accident/non-accident]
      towing:
        label: {en: towing, ko: 견인 비용}
        phrases: [towing]
      rental:
        label: {en: a rental car, ko: 렌터카 비용}
        phrases: [rental, rent car, car while in-shop/being-fixed/being-repaired give/get/provide]
  claims:
    title: {en: How to claim, ko: 보험금 청구}
    text:
      en: >-
        Tell the insurer as soon as you can, before any repair. Send photos, the other driver's
        details and any police report.
      ko: >-
        수리하시기 전에 가능한 한 빨리 보험회사에 알리고, 사진과 상대 운전자 정보, 경찰 신고서를 보내
        주세요.
    about: [how-do/how-to/how-can/how-would/how-does/how-should claim,
      where/whom/who send bills/receipts, what send/need/submit after/claim,
      process/procedure/steps breaks/breakdown/damage/stolen/repair/crash,
      make/start/submit/report/open/put-in claim,
      claim process/form/online/deadline/documents/paperwork/proof/receipt/photo,
      how-long/how-fast/how-quickly/how-soon claim/reimburse, need/want to-claim, need-to-file,
      what documents/paperwork/proof need/send, who call/contact/notify/tell,
      keep/save/need receipt, need police-report,
      how-do-i/how-do-we/how-to get-reimbursed/get-paid/report,
      claim 어떻게/방법/절차/서류/어디/언제/하려/하고-싶/할게, 서류 필요/뭐/어떤,
      보험금 언제/어떻게/며칠, 보상 어떻게-받/얼마나-걸/며칠, 어디 연락/전화,
      영수증/진단서 챙겨/필요/있어야/없으/없어,
      what-do-i-do/what-should-i-do/what-to-do/steps crash/stolen, report crash/insurer,
      repair before/first claim/tell/approval/report/insurer/call, police-report,
      what info/information/details/photos get/collect/need/exchange scene/crash/other-driver,
      need/take/send photos/pictures/pics, repair first/before bill/afterward/send,
      call police/cops, 사고-나면 어떻게-해/뭐부터]
  cancellation:
    title: {en: Canceling the policy, ko: 해지와 환불}
    text: &cancellation
      en: >-
        You can cancel at any time. We refund the whole premium before coverage starts, and the
        unused days after. If you have made a claim, a manager looks at the refund first.
      ko: >-
        언제든지 해지하실 수 있습니다. 보장 시작 전에는 보험료 전액을, 시작 후에는 남은 기간의 보험료를
        돌려드립니다. 보험금을 청구하신 경우에는 담당자가 먼저 검토합니다.
    about: [quit,
      cancel later/anytime/any-time/whenever/early/fee/policy/coverage/cover/midway/after/within,
      cancel refund, can-i-cancel/can-we-cancel/how-do-i-cancel/how-to-cancel,
      refund policy/premium/unused/partial/full,
      is-it-refundable/is-this-refundable/can-i-get-refund, contract/term minimum/long/is-there,
      cancel 나중에/언제든/중간에/수수료/가능/보험료, refund 보험료/가능/되나/돼요/규정/남은,
      cancel sell/sold/switch/move,
      switch any-time/anytime/mid/middle/before/early/months/later/better/companies/insurer/cheaper,
      i-cancel/cancel-my/cancel-your/cancel-car-insurance/cancel-auto-insurance,
      cancel any-time/anytime car-insurance/auto-insurance be-canceled/be-cancelled,
      refund sell/sold/before/start/all/rest/car-insurance/auto-insurance,
      prorated, get/lose rest/remainder/remaining/unused year/paid/months/premium/back,
      before start-date/it-starts/coverage-starts back/refund]

not_in_wording: [belongings stolen/inside/in-my-car/in-car, belongings stolen car,
  stolen from-my-car/from-car/from-vehicle/from-my-vehicle/from-your/out-of-my/out-of-car/out-of-your/inside,
  stolen car from-my/from-your/out-of/inside, personal-items/personal-belongings/personal-property,
  차-안/차에-둔/차에-있던/차에-놔둔, insurer cancel/drop/non-renew/refuse/deny/raise,
  insurer cancel policy/any-time/anytime/after/my,
  can-you-cancel-my/they-cancel/cancel-me/drop-me/drop-you/be-dropped/get-dropped/cancel-you,
  be-canceled/be-cancelled/get-canceled/get-cancelled/gets-canceled/gets-cancelled/insurance-cancel-you/insurance-cancel-my/non-payment/nonpayment,
  grace-period, lapse, reinstate, renew,
  gap-insurance/gap-coverage/is-gap/cover-gap/offer-gap/include-gap, pause/suspend/storage,
  subrogation/go-after, owe loan/more, pay-off loan, sr-22/sr22, underinsured,
  pip/personal-injury-protection/no-fault/medpay/med-pay/medical-payments, diminished,
  accident-forgiveness, lost-wages/lost-income/pain-and-suffering,
  rate/premium/price/insurance go-up/goes-up/increase/go-down/affect/raise/lower, points license,
  tax, deduct tax, deductible tax, discount, stay-on/stays-on, should-i-drop/when-to-drop,
  required/mandatory/illegal law/state,
  i-drive/i-borrow/me-driving/i-am-driving/i'm-driving/me-in/me-to-drive/me-when/can-i-drive/you-drive someone-else's/another-car/other-car/friend's/any-car/another-vehicle/other-vehicle/borrowed/company-car/parents/mom's/dad's,
  trailer/camper/rv/motorcycle/boat, tow trailer/camper/boat, lost/locked/replacement keys,
  locksmith/lockout, flat-tire/blowout/tire-damage, rodent/rat/mice/mouse/chew,
  wrong-fuel/wrong-gas, aftermarket/custom/modification/mods/oem/stereo, car-seat,
  suspended/expired-license, new-car automatically, test-drive, turo, vet/pet,
  my-dog/my-cat injured,
  i/you drive/driving/caught/don't-have uninsured without/penalty/fine/ticket,
  my-injuries/my-medical/my-own-injuries/my-hospital/passengers-covered/cover-passengers/my-passengers, 동승자, 보험료 오르/올라/할증]

answers:
  lower_price:
    text:
      en: >-
        A higher deductible, lower liability limits, or liability only on a paid-off car each
        lower the price, and leave you more to pay after an accident.
      ko: >-
        자기부담금을 높이거나, 배상책임 한도를 낮추거나, 완납 차량의 자차를 제외하시면 보험료가 낮아지는
        대신 사고 시 부담이 커집니다.

glossary:
  limits:
    phrases: [25-50/50-100/100-300/250-500, liability limit, numbers, slash, 숫자]
    text:
      en: >-
        Liability limits are in thousands of dollars. 100/300 means that we pay up to $100,000 for
        each person whom you injure, and up to $300,000 for one accident in all.
      ko: >-
        배상책임 한도의 단위는 1,000달러입니다. 100/300은 다친 사람 1인당 $100,000,
        사고당 총 $300,000까지 보상한다는 뜻입니다.
  liability:
    phrases: [liability, bodily-injury, property-damage]
    text:
      en: >-
        Liability coverage pays other people for injuries and damage that you cause. It does not
        pay for your own car.
      ko: >-
        배상책임(대인·대물)은 내가 낸 사고로 다른 사람이 입은 피해를 보상하며, 내 차는 보상하지
        않습니다.
  full_coverage:
    phrases: [full-coverage, collision, comprehensive, comp, 자차, 자기차량]
    text:
      en: >-
        Full coverage is liability, plus collision and comprehensive for your own car. Collision
        pays for a crash. Comprehensive pays for theft, fire, weather, glass and hitting an
        animal.
      ko: >-
        자차(자기차량손해)는 내 차의 손해를 보상합니다. 충돌 사고와 도난, 화재, 자연재해, 유리
        파손이 해당합니다.
  uninsured:
    phrases: [uninsured-motorist, uninsured-driver, 무보험차]
    text:
      en: Uninsured motorist coverage pays you when the driver who hit you has no insurance.
      ko: 무보험차 보장은 사고 상대방에게 보험이 없을 때 내 피해를 보상합니다.
  totaled:
    phrases: [totaled, total-loss, 전손]
    text:
      en: A car is totaled when it would cost more to repair than it is worth.
      ko: 전손은 수리비가 차량 시세보다 커서 수리하지 않는 경우입니다.
  ownership:
    phrases: [leased, financed, paid-off, lien, 리스, 완납]
    text:
      en: >-
        Paid off means that you own the car and owe nothing on it. Financed means that you bought
        it with a loan that you are still paying. Leased means that you rent it from a leasing
        company, and do not own it.
      ko: >-
        완납은 갚을 돈이 남지 않은 내 차, 할부는 대출을 갚고 있는 차, 리스는 리스 회사에서 빌려
        타는 차입니다.
  vin:
    phrases: [vin, identification-number, 차대번호]
    text:
      en: >-
        The VIN is the car's own number, of 17 letters and digits. It is on the registration, the
        title, the dealer's papers, the driver's door frame and the foot of the windshield. It is
        optional: I can price the car without it.
      ko: >-
        차대번호(VIN)는 차량마다 고유한 17자리 번호로, 자동차등록증이나 운전석 문틀, 앞유리
        아래쪽에 있습니다. 모르셔도 보험료를 계산할 수 있습니다.
  lapse:
    phrases: [lapse, 무보험-기간, 공백]
    text:
      en: >-
        A lapse is a time when you owned a car and had no insurance on it. Time with no car does
        not count.
      ko: >-
        무보험 기간은 차를 갖고 있으면서 보험이 없었던 기간입니다. 차가 없던 기간은 해당하지 않습니다.
  at_fault:
    phrases: [at-fault, 과실]
    text:
      en: >-
        An accident is at-fault if you, or a driver on the policy, were found to have caused it.
      ko: 본인 과실 사고는 등록하실 운전자에게 책임이 있다고 판정된 사고입니다.
  salvage:
    phrases: [salvage]
    text:
      en: A salvage title marks a car that an insurer has once written off.
      ko: 전손 이력은 보험회사가 전손 처리한 적이 있는 차라는 뜻입니다.
  dui:
    phrases: [dui, dwi]
    text:
      en: A DUI is a conviction for driving under the influence of alcohol or drugs.
      ko: DUI는 음주나 약물 운전으로 처벌받은 이력입니다.

disclosures:
  records_checked:
    en: >-
      The price rests on a vehicle registry and on each driver's record, as well as on your answers.
      If a record is wrong, ask for a person to review it.
    ko: >-
      보험료는 답변하신 내용과 차량 조회 결과, 운전자별 운전 기록을 바탕으로 정했습니다. 기록이 사실과
      다르면 담당자에게 검토를 요청하실 수 있습니다.
  exclusions: *exclusions
  cancellation: *cancellation
