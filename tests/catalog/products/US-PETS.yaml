# Test data: the insurer is fictional and the rates are illustrative.

code: US-PETS
market: US
name: {en: Harbor Pet Health}
objective: {code: PETS, label: {en: Pets}, cues: [pet, pets, dog, dogs, cat, cats, puppy, kitten]}
billing_period: MONTHLY
cover:
  - en: Vet's fees for accidents and illness, up to $10,000 a year for each pet

needs:
  pets:
    type: RECORDS
    minimum: 1
    maximum: 6
    label: {en: Pets}
    question: {en: "Tell me about each pet: its name, breed and age."}
    why: {en: Each is priced on its own.}
    fields:
      pet_name:
        type: TEXT
        label: {en: Name}
        question: {en: "What is its name?"}
        why: {en: It goes on the policy.}
        cues: [named, called]
      species:
        type: CHOICE
        label: {en: Kind of pet}
        question: {en: "Is it a dog or a cat?"}
        why: {en: We cover only those.}
        choices:
          DOG: {label: {en: Dog}, cues: [puppy, pup]}
          CAT: {label: {en: Cat}, cues: [kitten, kitty]}
      breed:
        type: CHOICE
        label: {en: Breed}
        question: {en: "What breed is it?"}
        why: {en: Some breeds see the vet more.}
        choices:
          LABRADOR: {label: {en: Labrador}, cues: [lab], when: &dog {fact: species, one_of: DOG}}
          BEAGLE: {label: {en: Beagle}, when: *dog}
          BULLDOG: {label: {en: Bulldog}, cues: [frenchie], when: *dog}
          SIAMESE: {label: {en: Siamese}, when: &cat {fact: species, one_of: CAT}}
          MAINE_COON: {label: {en: Maine Coon}, when: *cat}
          MIXED: {label: {en: Mixed or other}, cues: [mixed, mix, mutt, tabby, shorthair]}
      pet_age:
        type: INTEGER
        unit: years
        minimum: 0
        maximum: 30
        label: {en: Age}
        question: {en: "How old is it?"}
        why: {en: Older pets cost more to treat.}
        cues: [old]
      indoor:
        type: BOOLEAN
        when: *cat
        label: {en: Lives indoors}
        question: {en: "Does it live only indoors?"}
        why: {en: Indoor cats have fewer accidents.}
        cues: [indoor, indoors, inside]
  pet_home:
    type: ADDRESS
    label: {en: Home address}
    question: {en: "What is your home address?"}
    why: {en: Vets' fees differ from place to place.}
  reimbursement:
    type: CHOICE
    sense: scale
    default: 80
    label: {en: Reimbursement}
    question: {en: "Should we pay 70%, 80% or 90% of each bill?"}
    why: {en: A higher share costs more.}
    cues: [reimbursement, reimburse]
    choices: {70: {label: {en: 70%}}, 80: {label: {en: 80%}}, 90: {label: {en: 90%}}}
  wellness:
    type: BOOLEAN
    optional_cover: yes
    label: {en: Wellness care}
    question: {en: "Do you want wellness care too, for check-ups and vaccines, at $12 a month for each pet?"}
    why: {en: It is optional.}
    cues: [wellness, check-ups, vaccines]

derived:
  pet_count: {count: pets}
  dog_ages: {value: pets.pet_age, when: {fact: pets.species, one_of: DOG}}
  area: {prefix: [pet_home.postal_code, 3]}

eligibility:
  available: {fact: pet_home.state, none_of: [AK, HI], reason: {en: "We do not sell in {actual}."}}
  dog_age: {fact: dog_ages, under: 12, reason: {en: "A dog must be under {limit}, not {actual}."}}
  age: {fact: pets.pet_age, under: 15, reason: {en: "A pet must be under {limit}, not {actual}."}}

rating:
  territory: {lookup: area, table: {021: METRO, 100: METRO, 941: METRO}, gives: class, otherwise: OTHER}
  base:
    grid: [pets.species, territory, pets.pet_age]
    table:
      DOG: {METRO: {0: 40 USD, 8: 70 USD}, OTHER: {0: 30 USD, 8: 55 USD}}
      CAT: {METRO: {0: 22 USD, 8: 36 USD}, OTHER: {0: 16 USD, 8: 28 USD}}
  breed_factor: {lookup: pets.breed, table: {BULLDOG: 1.6, LABRADOR: 1.15, MAINE_COON: 1.1, otherwise: 1}}
  indoor_factor: {lookup: pets.indoor, table: {yes: 0.9, no: 1}, otherwise: 1}
  share: {lookup: reimbursement, table: {70: 70, 80: 80, 90: 90}}
  share_factor: {divide: [share, 80]}
  each_pet: {multiply: [base, breed_factor, indoor_factor, share_factor]}
  all_pets: {sum: each_pet}
  health: {round_half_up: [all_pets, 0.01 USD]}
  saving: {multiply: [health, -10%], when: {fact: pet_count, at_least: 2}}
  discount: {round_half_up: [saving, 0.01 USD]}
  wellness_price: {multiply: [pet_count, 12 USD], when: {fact: wellness, one_of: yes}}

lines:
  health: {kind: premium, label: {en: Accidents and illness}}
  discount: {kind: premium, label: {en: Multi-pet discount}}
  wellness: {kind: cover, amount: wellness_price, label: {en: Wellness care}}
  billing_fee: {kind: fee, amount: 2 USD, refundable: no, label: {en: Billing fee}}

tiers:
  scales: {reimbursement: [70, 80, 90]}
  names:
    MINIMUM: {en: Budget}
    SAVER: {en: Saver}
    CHOSEN: {en: Your choice}
    PLUS: {en: Plus}
    MAXIMUM: {en: Premier}

disclosures:
  waiting_period: {en: Illness in the first 14 days is not covered.}
  airways:
    when: {fact: pets.breed, any_of: BULLDOG}
    text: {en: Surgery on a bulldog's airways is not covered in the first year.}

withdrawal:
  unused_days: {outcome: pro_rata, reason: {en: We refund the days that you have not used.}}

examples:
  given:
    today: 2027-01-01
    pet_home: {postal_code: 78701}
    wellness: no
    pets: [&max {pet_name: Max, species: DOG, breed: LABRADOR, pet_age: 3}]
  cases:
    one dog: {premium: 36.50 USD}
    in Boston: {given: {pet_home: {postal_code: 02134}}, premium: 48.00 USD}
    a dog and an old indoor cat:
      given:
        wellness: yes
        pets: [*max, {pet_name: Luna, species: CAT, breed: SIAMESE, pet_age: 13, indoor: yes}]
      premium: 79.73 USD
      lines: {health: 59.70 USD, discount: -5.97 USD, wellness: 24 USD, billing_fee: 2 USD}
    a cat of which we know too little:
      given: {pets: [*max, {species: CAT, breed: MIXED, pet_age: 2}]}
      asks: pets.1.indoor
    an old dog: {given: {pets: [{species: DOG, breed: MIXED, pet_age: 13}]}, fails: dog_age}
    a Siamese dog: {given: {pets: [{species: DOG, breed: SIAMESE, pet_age: 1}]}, fails: choice}
    in Hawaii: {given: {pet_home: {postal_code: 96813}}, fails: available}
