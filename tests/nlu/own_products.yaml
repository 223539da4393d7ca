# Made-up products of kinds that the reader knows nothing of, cut down to what it is told.
# A field is `[TYPE, label, question, anything else]`.
life:
  cues: [life, life insurance, term life]
  needs:
    face: [MONEY, Coverage amount, "How much coverage do you want?", {cues: [coverage]}]
    term: [CHOICE, Term, "For 10, 20 or 30 years?", {sense: scale, cues: [term, year, years], choices: {10: 10 years, 20: 20 years, 30: 30 years}}]
    sex: [CHOICE, Sex at birth, "What was your sex at birth?", {choices: {MALE: Male, FEMALE: Female}}]
    smoker: [BOOLEAN, Tobacco use, "Have you used tobacco in the last 12 months?"]
    height_in: [INTEGER, Height in inches, "How tall are you?", {minimum: 48, maximum: 90}]
    weight_lb: [INTEGER, Weight, "What do you weigh?", {minimum: 70, maximum: 600}]
    diabetes: [BOOLEAN, Diabetes, "Have you been diagnosed with diabetes?"]
    insulin: [BOOLEAN, Insulin, "Do you take insulin?", {when: {fact: diabetes, one_of: yes}}]
    a1c: [DECIMAL, A1C, "What was your last A1C?", {places: 1, minimum: 3, maximum: 20, when: {fact: diabetes, one_of: yes}}]
    cancer: [BOOLEAN, Cancer, "Have you had cancer in the last 10 years?"]
    family: [BOOLEAN, Family heart disease, "Has a parent or sibling had heart disease before 60?"]
    drinks: [CHOICE, Alcohol, "Do you drink?", {choices: {NEVER: Never, FORMER: Former drinker, CURRENT: Current drinker}}]
    job: [TEXT, Occupation, "What do you do for work?"]
    income: [MONEY, Annual income, "What do you earn in a year?"]
  questions:
    heirs:
      - RECORDS
      - Beneficiaries
      - "Who should get the money, and in what shares?"
      - fields:
          name: [TEXT, Name, "What is their name?", {sense: person_name}]
          relation: [CHOICE, Relationship, "How are they related to you?", {choices: {SPOUSE: Spouse, CHILD: Child, PARENT: Parent, SIBLING: Sibling, OTHER: Other}}]
          share: [INTEGER, Share in percent, "What share?", {minimum: 1, maximum: 100}]
renters:
  cues: [renters, renter, apartment, landlord]
  needs:
    home: [ADDRESS, Address, "What is the address?"]
    dwelling: [CHOICE, Type of home, "What kind of home is it?", {choices: {APARTMENT: Apartment, HOUSE: House, CONDO: Condo, TOWNHOUSE: Townhouse}}]
    contents: [MONEY, Contents limit, "How much cover for your belongings?"]
    deductible: [CHOICE, Deductible, "Which deductible would you like?", {choices: {250: $250, 500: $500, 1000: "$1,000"}}]
    liability: [CHOICE, Liability limit, "How much liability cover?", {choices: {100000: "$100,000", 300000: "$300,000"}}]
    start: [DATE, Start date, "When should cover start?"]
    alarm: [BOOLEAN, Burglar alarm, "Does the home have a burglar alarm?"]
    dog: [BOOLEAN, Restricted dog breed, "Do you have a pit bull, rottweiler or doberman?"]
    backup: [BOOLEAN, Water backup cover, "Would you like to add water backup cover?"]
    claims: [INTEGER, Claims, "How many claims have you made in the last 5 years?", {maximum: 20}]
    area: [INTEGER, Size, "How big is it, in square feet?", {minimum: 100, maximum: 9000}]
    items:
      - RECORDS
      - Scheduled items
      - "Any valuables to schedule, such as jewelry or cameras?"
      - fields:
          kind: [CHOICE, Kind, "What kind of item?", {choices: {JEWELRY: [Jewelry, ring, watch], CAMERA: Camera, ART: Fine art, MUSIC: Musical instrument}}]
          value: [MONEY, Value, "What is it worth?"]
pet:
  cues: [pet, pets, dog, cat, puppy, kitten]
  needs:
    pets:
      - RECORDS
      - Pets
      - "Tell me about your pets."
      - fields:
          name: [TEXT, Name, "What is their name?"]
          species: [CHOICE, Species, "Dog or cat?", {choices: {DOG: Dog, CAT: Cat}}]
          breed: [TEXT, Breed, "What breed?", {required: no}]
          age: [INTEGER, Age, "How old?", {maximum: 25}]
          fixed: [BOOLEAN, Spayed or neutered, "Are they spayed or neutered?"]
    plan: [CHOICE, Plan, "Which plan?", {choices: {ACCIDENT: Accident only, FULL: Accident and illness}}]
    rate: [CHOICE, Reimbursement, "70, 80 or 90 percent back?", {choices: {70: 70%, 80: 80%, 90: 90%}}]
    limit: [CHOICE, Annual limit, "What annual limit?", {choices: {LOW: "$5,000", MID: "$10,000", UNLIMITED: Unlimited}}]
    wellness: [CHOICE, Wellness, "Would you like wellness cover?", {choices: {NONE: No wellness, BASIC: Basic wellness, PLUS: Wellness Plus}}]
    zip: [TEXT, ZIP code, "What is your ZIP code?"]
boat:
  cues: [boat, sailboat, pontoon]
  needs:
    type: [CHOICE, Boat type, "What kind of boat is it?", {choices: {SAIL: Sailboat, PONTOON: Pontoon, FISHING: Fishing boat, PWC: Personal watercraft, OTHER: Other}}]
    name: [TEXT, Boat name, "What is the boat called?"]
    model: [TEXT, Make and model, "What is its make and model?"]
    year: [INTEGER, Year built, "What year was it built?"]
    length: [DECIMAL, Length, "How long is it, in feet?", {places: 1, maximum: 80}]
    power: [INTEGER, Engine power, "How much horsepower?"]
    value: [MONEY, Hull value, "What is it worth?"]
    waters: [CHOICE, Waters, "Where do you use it?", {choices: {FRESH: Inland lakes and rivers, SALT: Coastal waters}}]
    state: [CHOICE, State, "Which state is it kept in?", {choices: {FL: Florida, IN: Indiana, OR: Oregon, ME: Maine, TX: Texas, WA: Washington, DC: District of Columbia, OK: Oklahoma, MI: Michigan, NY: New York}}]
    owned: [CHOICE, Ownership, "Do you own it outright?", {choices: {OWNED: Owned outright, FINANCED: Financed}}]
    charter: [BOOLEAN, Commercial use, "Is the boat used commercially?"]
    years: [INTEGER, Boating experience, "How many years have you been boating?", {sense: years}]
    losses:
      - RECORDS
      - Past losses
      - "Any losses in the last 5 years?"
      - sense: events
        fields:
          kind: [CHOICE, Kind, "What happened?", {sense: choice, choices: {THEFT: Theft, STORM: Storm damage, COLLISION: Collision}}]
          day: [DATE, Date, "When was it?", {sense: past_day}]
          paid: [MONEY, Amount paid, "How much was paid?"]
wedding:
  cues: [wedding]
  needs:
    day: [DATE, Wedding date, "When is the wedding?"]
    venue: [TEXT, Venue, "Where is it being held?"]
    guests: [INTEGER, Guests, "How many guests?"]
    budget: [MONEY, Total budget, "What is the total budget?"]
    alcohol: [BOOLEAN, Alcohol served, "Will alcohol be served?"]
    setting: [CHOICE, Setting, "Is it indoors or outdoors?", {choices: {INDOOR: Indoors, OUTDOOR: Outdoors, BOTH: Both}}]
    hours: [INTEGER, Length, "How many hours will it last?", {maximum: 24}]
    notes: [TEXT, Notes, "Is there anything else we should know?"]
business:
  cues: [business, small business, general liability]
  needs:
    name: [TEXT, Business name, "What is the business called?"]
    trade: [CHOICE, Industry, "What line of work is it in?", {choices: {RETAIL: Retail, FOOD: Restaurant, OFFICE: Office or consulting, TRADE: Contractor}}]
    staff: [INTEGER, Employees, "How many employees do you have?"]
    revenue: [MONEY, Annual revenue, "What is your annual revenue?"]
    size: [CHOICE, Floor area, "How large are the premises?", {choices: {SMALL: "Under 1,000 sq ft", MID: "1,000 to 5,000 sq ft", LARGE: "Over 5,000 sq ft"}}]
    age: [INTEGER, Years in business, "How long have you been in business?"]
    remote: [DECIMAL, Remote work, "What percentage of the work is off site?", {maximum: 100}]
    street: [TEXT, Address, "What is the address?"]
    gear:
      - RECORDS
      - Equipment
      - "Any equipment to list?"
      - fields:
          what: [TEXT, Description, "What is it?"]
          cost: [MONEY, Replacement cost, "What would it cost to replace?"]
생명:
  cues: [정기보험, 생명보험]
  needs:
    face: [MONEY, 가입금액, "가입금액은 얼마로 하시겠어요?"]
    term: [CHOICE, 보험기간, "보험기간은 몇 년으로 할까요?", {choices: {10: 10년, 20: 20년, 30: 30년}}]
    sex: [CHOICE, 성별, "성별이 어떻게 되세요?", {choices: {MALE: 남성, FEMALE: 여성}}]
    smoker: [BOOLEAN, 흡연 여부, "최근 1년 동안 담배를 피우셨나요?"]
    height: [INTEGER, 키, "키가 어떻게 되세요?", {minimum: 120, maximum: 230}]
    weight: [INTEGER, 몸무게, "몸무게는요?", {minimum: 30, maximum: 200}]
    cancer: [BOOLEAN, 암 진단, "최근 5년 이내에 암 진단을 받은 적이 있나요?"]
    job: [TEXT, 직업, "어떤 일을 하세요?"]
    house: [CHOICE, 주거 형태, "어떤 집에 사세요?", {choices: {APT: 아파트, VILLA: 빌라, HOUSE: 단독주택}}]
    area: [INTEGER, 면적(평), "집은 몇 평인가요?"]
    street: [TEXT, 주소, "주소가 어떻게 되세요?"]
    rider: [BOOLEAN, 입원 특약, "입원 특약을 추가하시겠어요?"]
  questions:
    heirs:
      - RECORDS
      - 수익자
      - "수익자와 지분을 알려 주세요."
      - fields:
          name: [TEXT, 이름, "성함이 어떻게 되세요?", {sense: person_name}]
          share: [INTEGER, 지분, "몇 퍼센트인가요?", {minimum: 1, maximum: 100}]
펫:
  cues: [펫보험, 강아지, 고양이, 반려동물]
  needs:
    pets:
      - RECORDS
      - 반려동물
      - "반려동물에 대해 알려 주세요."
      - fields:
          name: [TEXT, 이름, "이름이 뭐예요?"]
          species: [CHOICE, 종류, "강아지인가요, 고양이인가요?", {choices: {DOG: 강아지, CAT: 고양이}}]
          breed: [TEXT, 품종, "품종이 뭐예요?", {required: no}]
          age: [INTEGER, 나이, "몇 살이에요?", {maximum: 25}]
    fixed: [BOOLEAN, 중성화, "중성화 수술을 했나요?"]
    rate: [CHOICE, 보상 비율, "보상 비율은 어떻게 할까요?", {choices: {50: 50%, 70: 70%, 90: 90%}}]
    deductible: [CHOICE, 자기부담금, "자기부담금은 얼마로 할까요?", {choices: {LOW: 1만 원, MID: 3만 원, HIGH: 5만 원}}]
    items:
      - RECORDS
      - 귀중품
      - "따로 가입할 귀중품이 있나요?"
      - fields:
          kind: [CHOICE, 종류, "어떤 물건인가요?", {choices: {JEWELRY: 귀금속, CAMERA: 카메라, WATCH: 시계}}]
          value: [MONEY, 가액, "얼마짜리인가요?"]
bike:
  cues: [bike, bicycle, ebike]
  needs:
    bike_type: [CHOICE, Type of bicycle, "Is it a road bike, a mountain bike or an e-bike?", {choices: {ROAD: Road bike, MOUNTAIN: Mountain bike, ELECTRIC: E-bike, HYBRID: Hybrid or city bike}}]
    brand: [TEXT, Brand, "What brand is it?"]
    bike_value: [MONEY, Bicycle value, "What did the bike cost?"]
    bought: [DATE, Purchase date, "When did you buy it?"]
    storage: [CHOICE, Overnight storage, "Where do you keep it at night?", {choices: {HOME: Inside my home, GARAGE: Locked garage or shed, STREET: On the street}}]
    lock: [BOOLEAN, Approved lock, "Do you use a U-lock or a heavy chain?"]
    races: [BOOLEAN, Racing, "Do you race?"]
    miles: [INTEGER, Weekly miles, "About how many miles do you ride a week?"]
    serial: [TEXT, Frame number, "What is the frame number?"]
    thefts: [INTEGER, Previous thefts, "How many bikes have you had stolen?"]
    extras:
      - RECORDS
      - Accessories
      - "Any accessories to add?"
      - fields:
          item: [TEXT, Item, "What is it?"]
          worth: [MONEY, Value, "What is it worth?"]
home:
  cues: [homeowners, home insurance, house]
  needs:
    built: [INTEGER, Year built, "When was the house built?", {minimum: 1800, maximum: 2030}]
    roof_age: [INTEGER, Roof age, "How old is the roof?", {maximum: 100}]
    walls: [CHOICE, Construction, "What are the walls made of?", {choices: {FRAME: Wood frame, MASONRY: Brick or masonry, STUCCO: Stucco}}]
    stories: [INTEGER, Stories, "How many stories?", {maximum: 5}]
    baths: [DECIMAL, Bathrooms, "How many bathrooms?", {places: 1}]
    beds: [INTEGER, Bedrooms, "How many bedrooms?"]
    pool: [BOOLEAN, Pool or trampoline, "Is there a pool or a trampoline?"]
    occupancy: [CHOICE, Occupancy, "Do you live there?", {choices: {PRIMARY: Primary home, SECOND: Second home, RENTED: Rented out}}]
    hydrant: [INTEGER, Distance to hydrant, "How many feet is the nearest fire hydrant?"]
    dwelling: [MONEY, Rebuild cost, "What would it cost to rebuild?"]
    mortgage: [BOOLEAN, Mortgage, "Is there a mortgage on it?"]
    lender: [TEXT, Lender, "Who is the lender?"]
    residents: [INTEGER, Residents, "How many people live there?"]
    wind: [CHOICE, Wind deductible, "1%, 2% or 5%?", {choices: {ONE: 1%, TWO: 2%, FIVE: 5%}}]
    smokers: [BOOLEAN, Smokers, "Does anyone in the household smoke?"]
    claims:
      - RECORDS
      - Claims
      - "Any claims in the last five years?"
      - fields:
          cause: [CHOICE, Cause, "What was the cause?", {choices: {WATER: Water damage, FIRE: Fire, THEFT: Theft, WIND: Wind or hail, OTHER: Other}}]
          year: [INTEGER, Year, "What year?", {minimum: 2000, maximum: 2030}]
          amount: [MONEY, Amount, "How much was paid?"]
assorted:
  cues: [dental]
  needs:
    who: [CHOICE, Who is covered, "Is it for you alone, a couple or a family?", {choices: {SINGLE: Just me, COUPLE: Couple, FAMILY: Family}}]
    visit: [INTEGER, Months since last visit, "How many months since your last check-up?"]
    ortho: [BOOLEAN, Orthodontics, "Do you want cover for braces?"]
    tier: [CHOICE, Level, "Bronze, Silver or Gold?", {choices: {BRONZE: Bronze, SILVER: Silver, GOLD: Gold}}]
    pay: [CHOICE, Payment, "Monthly or annually?", {choices: {MONTHLY: Monthly, ANNUAL: Annually}}]
    married: [CHOICE, Marital status, "Are you married?", {choices: {SINGLE: Single, MARRIED: Married, DIVORCED: Divorced}}]
    healthy: [BOOLEAN, Good health, "Are you in good health?"]
    hobbies: [BOOLEAN, Hazardous hobbies, "Do you skydive, scuba dive or climb?"]
    dui: [BOOLEAN, DUI, "Have you had a DUI in the past 5 years?"]
    preexisting: [BOOLEAN, Pre-existing conditions, "Does your pet have any pre-existing conditions?"]
    condition: [TEXT, Condition, "What is the condition?"]
    smoker: [CHOICE, Smoking status, "Do you smoke?", {choices: {SMOKER: Smoker, NON_SMOKER: Non-smoker}}]
    hours: [INTEGER, Hours, "How many hours a week do you work?"]
    kids:
      - RECORDS
      - Children
      - "Which children should be covered?"
      - fields:
          child: [TEXT, Name, "What is their name?"]
          born: [DATE, Date of birth, "When were they born?", {sense: birth_date}]
    staff:
      - RECORDS
      - Vendors
      - "Which vendors have you paid deposits to?"
      - fields:
          vendor: [CHOICE, Vendor type, "What kind of vendor?", {choices: {PHOTO: Photographer, CATER: Caterer, DJ: DJ or band, FLOWERS: Florist}}]
          deposit: [MONEY, Deposit, "How much was the deposit?"]
    heirs:
      - RECORDS
      - Beneficiaries
      - "Who are your beneficiaries?"
      - fields:
          name: [TEXT, Full name, "What is their full name?"]
          relationship: [TEXT, Relationship, "How are they related to you?"]
          pct: [DECIMAL, Percentage, "What percentage?"]
trades:
  cues: [business, contractor]
  needs:
    work: [CHOICE, Kind of work, "What kind of work do you do?", {cues: [trade], choices: {CLEANING: [Cleaning, cleaner], HANDYMAN: [Handyman, odd jobs, home repairs], PAINTING: Painting}}]
    years: [INTEGER, Years in business, "How many years have you been in business?", {unit: years, minimum: 0, maximum: 70}]
    revenue: [MONEY, Yearly revenue, "How much will the business take in this year, before expenses?"]
    staff: [BOOLEAN, Has employees, "Do you have any employees?", {cues: [crew]}]
    limit: [CHOICE, Liability limit, "Which limit do you want?", {choices: {500000: "$500,000", 1000000: "$1,000,000"}}]
    equipment:
      - RECORDS
      - Equipment
      - "Is there any equipment that you want covered?"
      - cues: [tools]
        fields:
          equipment_item: [TEXT, Item, "What is the item?"]
          worth: [MONEY, Value, "What is it worth?"]
  questions:
    firm: [TEXT, Business name, "What is the name of your business?"]
    sued: [BOOLEAN, Open claim or lawsuit, "Is there any claim or lawsuit against the business now?"]
senses:
  cues: [motorboat, event]
  needs:
    year: [INTEGER, Year, "What year is it?", {sense: model_year}]
    make: [TEXT, Make, "Who makes it?", {sense: vehicle_make}]
    model: [TEXT, Model, "Which model?", {sense: vehicle_model}]
    value: [MONEY, Value, "What is it worth?", {sense: amount, cues: [worth]}]
    trailer: [MONEY, Trailer value, "What is the trailer worth?", {sense: amount}]
    moored: [CHOICE, Mooring, "Where is it kept?", {sense: choice, choices: {MARINA: In a marina, HOME: At home on land}}]
    age: [INTEGER, Age, "How old are you?"]
    first: [DATE, First day, "When does it start?", {sense: period_start}]
    last: [DATE, Last day, "When does it end?", {sense: period_end}]
    contact: [TEXT, Emergency contact, "Who is your emergency contact?", {sense: person_name}]
    birthday: [DATE, Date of birth, "When was your horse born?"]
    crew:
      - RECORDS
      - Other operators
      - "Does anyone else operate it?"
      - sense: people
        fields:
          name: [TEXT, Name, "What is their name?", {sense: person_name}]
          born: [DATE, Date of birth, "When were they born?", {sense: birth_date}]
          course: [BOOLEAN, Safety course, "Have they passed a safety course?"]
  questions:
    truthful: [BOOLEAN, Seaworthy, "Is the boat seaworthy?", {sense: declaration, refusal: {en: We cannot cover it.}}]
# By product, what a customer at the offer has said.
given:
  senses: {value: 88000 USD, trailer: 4000 USD}
  life: {face: 500000 USD, term: "20", sex: FEMALE, smoker: false, height_in: 66, weight_lb: 150, diabetes: false, cancer: false}
  renters: {dwelling: APARTMENT, contents: 30000 USD, deductible: "500", liability: "100000", alarm: false, backup: false, items: [{kind: JEWELRY, value: 6000 USD}, {kind: CAMERA, value: 2000 USD}]}
  pet: {pets: [{name: Max, species: DOG, age: 4, fixed: true}, {name: Luna, species: CAT, age: 2, fixed: true}], plan: FULL, rate: "80"}
  생명: {face: 100000000 KRW, term: "20", sex: MALE, smoker: false, height: 175, weight: 70, rider: false}
  bike: {bike_type: ROAD, bike_value: 2400 USD, storage: HOME, lock: true, races: false, extras: []}
  US-RENTERS: {belongings_limit: 30000 USD, scheduled_valuables: [], home_claims: 0, water_backup: false}
  US-TERM: {face_amount: 500000 USD, term: "20", sex: MALE, smoker: false, height_in: 70, weight_lb: 180, diabetes: false, cancer: false}
  US-PETS: {pets: [{pet_name: Max, species: DOG, breed: BEAGLE, pet_age: 4}], wellness: false}
