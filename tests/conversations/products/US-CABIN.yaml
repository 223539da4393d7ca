# A made-up product that has one of every kind of follow-up.
code: US-CABIN
market: US
name: {en: Cabin Cover}
objective: {code: CABIN, label: {en: A cabin}, cues: [cabin]}
billing_period: ANNUAL
cover:
  - en: The building and its sheds

needs:
  site:
    type: ADDRESS
    label: {en: Address}
    question: {en: "What is the cabin's address?"}
    why: {en: It sets the flood zone.}
  heating:
    type: CHOICE
    label: {en: Heating}
    question: {en: "Is it heated by a stove or by a furnace?"}
    why: {en: It sets the risk of fire.}
    choices:
      STOVE: {label: {en: Stove}}
      FURNACE: {label: {en: Furnace}}
  fuel:
    type: CHOICE
    label: {en: Fuel}
    question: {en: "What does it burn?"}
    why: {en: It sets the risk of fire.}
    choices:
      WOOD: {label: {en: Wood}, when: {fact: heating, one_of: STOVE}}
      PELLETS: {label: {en: Pellets}, when: {fact: heating, one_of: STOVE}}
      OIL: {label: {en: Oil}, when: {fact: heating, one_of: FURNACE}}
      PROPANE: {label: {en: Propane}}
  clearance:
    type: DECIMAL
    when: {fact: heating, one_of: STOVE}
    places: 1
    maximum: 20
    label: {en: Clearance in feet}
    question: {en: "How many feet is the stove from the wall?"}
    why: {en: It sets the risk of fire.}
  on_stilts:
    type: BOOLEAN
    when: {fact: flood_zone, one_of: AE}
    label: {en: On stilts}
    question: {en: "Is it raised on stilts?"}
    why: {en: It is in a flood zone.}
  sheds:
    type: RECORDS
    maximum: 2
    label: {en: Sheds}
    question: {en: "Are there any sheds?"}
    why: {en: Each adds to the price.}
    fields:
      use:
        type: CHOICE
        label: {en: Use}
        question: {en: "What is it used for?"}
        why: {en: It sets the risk.}
        choices:
          STORAGE: {label: {en: Storage}}
          SAUNA: {label: {en: Sauna}}
      has_alarm:
        type: BOOLEAN
        when: {fact: use, one_of: SAUNA}
        label: {en: Smoke alarm}
        question: {en: "Does it have a smoke alarm?"}
        why: {en: It sets the risk.}
  boat_cover:
    type: BOOLEAN
    optional_cover: yes
    default: no
    label: {en: Boat cover}
    question: {en: "Would you like a boat covered too?"}
    why: {en: It is extra.}
  boat_limit:
    type: MONEY
    when: {fact: boat_cover, one_of: yes}
    default: 2000 USD
    label: {en: Boat limit}
    question: {en: "How much is the boat worth?"}
    why: {en: It is the most that we pay.}

lookups:
  flood:
    label: {en: Flood map}
    source: FLOOD_MAP
    subject: OBJECT
    sends: [site]
    gives:
      flood_zone:
        type: CHOICE
        label: {en: Flood zone}
        choices:
          X: {label: {en: Low risk}}
          AE: {label: {en: High risk}}

questions:
  is_let:
    type: BOOLEAN
    label: {en: Let to guests}
    question: {en: "Do you let it to paying guests?"}
    why: {en: We do not cover a business.}
  nights_let:
    type: INTEGER
    when: {fact: is_let, one_of: yes}
    label: {en: Nights let}
    question: {en: "For how many nights a year?"}
    why: {en: We do not cover a business.}
  flooded:
    type: BOOLEAN
    when: {fact: flood_zone, one_of: AE}
    label: {en: Flooded before}
    question: {en: "Has it ever flooded?"}
    why: {en: It is in a flood zone.}
  lenders:
    type: RECORDS
    label: {en: Lenders}
    question: {en: "Does any lender have a share in it?"}
    why: {en: We pay them first.}
    fields:
      lender: {type: TEXT, label: {en: Name}, question: {en: "What is its name?"}, why: {en: To pay it.}}
      share: {type: INTEGER, label: {en: Share in percent}, question: {en: "What share?"}, why: {en: To pay it.}}

derived:
  lent: {sum: [lenders.share, 0]}

eligibility:
  state: {fact: site.state, none_of: FL, reason: {en: "We do not sell in {actual}."}}
  stilts: {fact: on_stilts, one_of: yes, reason: {en: A cabin in a flood zone must be on stilts.}}
  business: {fact: nights_let, at_most: 30, reason: {en: "We cover at most {limit} nights of letting."}}
  shares: {fact: lent, at_most: 100, otherwise: conflict, reason: {en: "The shares add up to {actual}, which is over 100."}}

rating:
  count: {count: sheds}
  for_sheds: {multiply: [count, 25 USD]}
  building: {add: [300 USD, for_sheds]}
  boat_exact: {multiply: [boat_limit, 2%]}
  boat: {round_half_up: [boat_exact, 0.01 USD]}

lines:
  building: {kind: premium, label: {en: Building}}
  boat: {kind: cover, when: {fact: boat_cover, one_of: yes}, label: {en: Boat cover}}

disclosures:
  vermont: {when: {fact: site.state, one_of: VT}, text: {en: A notice for Vermont.}}

withdrawal:
  unused_days: {outcome: pro_rata, reason: {en: We refund the days that you have not used.}}

examples:
  given: {today: 2027-01-01, site: "1 Lake Rd, Stowe, VT 05672", heating: FURNACE, fuel: OIL, sheds: [], flood_zone: X}
  cases:
    plain: {premium: 300.00 USD}
    with a boat: {given: {boat_cover: yes}, premium: 340.00 USD}
