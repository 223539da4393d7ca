# A price before any personal details, and what verification does to it.

- name: one message gives a price, and who they are comes after it
  price_first: yes
  steps:
    - {waits: NEEDS, stage: PROFILING, never_says: full name}
    - &trip
      say: "Going to Japan March 3-10, about $2,400, I'm 34"
      waits: DECISION
      offers: {US-TRAVEL: 144.00}
      estimate: yes
      needs: {applicant_age: 34}
    - &accept {fill: {decision: ACCEPT}, waits: IDENTITY_INFO, stage: IDENTITY}
    - &details
      fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
      waits: OTP_CODE
    - {say: <code>, waits: PARTIES, says: stays at $144.00, estimate: no, needs: {applicant_age: none}}
    - {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}, waits: CONFIRM, never_says: Your age}
    - {fill: {confirmed: true}, status: SUBMITTED}

- name: a bare number is the age that was asked for, though the form has other numbers
  price_first: yes
  steps:
    - {say: I need insurance for my 2021 Toyota Camry, says: How old are you}
    - {say: "34", needs: {applicant_age: 34, years_licensed: none}, never_says: Have I got this right}
    - {say: "12", needs: {applicant_age: 34, years_licensed: 12}}

- name: an age and the years licensed can be given together
  price_first: yes
  steps:
    - {say: I need car insurance, says: How old are you}
    - {say: "34, licensed 12 years", needs: {applicant_age: 34, years_licensed: 12}}

- name: a birth date that changes the price shows both, and they choose again
  price_first: yes
  age: 66
  steps:
    - *trip
    - *accept
    - *details
    - {say: <code>, waits: DECISION, says: [makes you 66, The estimate was $144.00], estimate: no}
    - {fill: {decision: ACCEPT}, waits: PARTIES}

- name: a birth date past the limit is refused, whatever age they gave
  price_first: yes
  age: 85
  steps:
    - *trip
    - *accept
    - *details
    - {say: <code>, handoff: NO_ELIGIBLE_PRODUCT, offers: {US-TRAVEL: ineligible}}

- name: the age is asked for last, and a child gets no price
  price_first: yes
  steps:
    - {say: "Going to Japan March 3-10, the trip cost $2,400", waits: NEEDS, says: "How old are you?"}
    - {say: "why do you need that?", says: depends on your age}
    - {fill: {applicant_age: 15}, refused: applicant_age}
    - {say: "15", waits: NEEDS, needs: {applicant_age: none}}
    - {say: "34", waits: DECISION}

- name: a birth date that is offered saves asking the age
  price_first: yes
  steps:
    - {say: "Going to Japan March 3-10, the trip cost $2,400", waits: NEEDS}
    - {say: my date of birth is <born>, waits: DECISION, needs: {applicant_age: 34}}

- name: a price that reads no age asks for none, and is no estimate
  price_first: yes
  purchases:
    - {device_category: SMARTPHONE, device_model: Pixel 9, purchase_date: <today-3>, purchase_price: 799}
  steps:
    - {say: "I bought an iPhone 15 yesterday for $999", waits: DECISION, estimate: no}
    - {never_says: [Pixel, How old]}

- name: a car is priced on a clean record until the record is read
  price_first: yes
  steps:
    - &car
      fill:
        applicant_age: 34
        years_licensed: 12
        other_drivers: []
        vehicle_year: 2022
        vehicle_make: Toyota
        vehicle_model: Camry
        ownership: OWNED
        annual_miles: 12000
        incidents: []
        months_uninsured: 0
        liability_limit: "100_300"
        damage_cover: FULL
        deductible: "500"
        start_date: <today+7>
      waits: DECISION
      estimate: yes
      says: The car's value
      never_says: Driving record
    - {choose: CHOSEN, waits: IDENTITY_INFO}
    - *details
    - {say: <code>, says: Driving record check, waits: ANSWERS, estimate: no}

- name: a change while giving details is priced at once, and they can go back to the offer
  price_first: yes
  steps:
    - *trip
    - *accept
    - {say: "actually the trip cost $3,000", waits: IDENTITY_INFO, says: from $144.00}
    - {press: BACK, waits: DECISION}

- name: a conversation that began with identity switches when asked
  verified: no
  steps:
    - {say: "Going to Japan March 3-10, the trip cost $2,400", waits: IDENTITY_INFO}
    - {say: "can I just get a price first?", waits: NEEDS, stage: PROFILING, says: "How old are you?"}
    - {say: "34", waits: DECISION}
    - *accept
    - {say: "can I get a price first?", waits: IDENTITY_INFO, says: You have your price}

- name: a switch while a code is due keeps the details, and still hides the code
  verified: no
  steps:
    - *details
    - {say: "can I see the price first?", waits: NEEDS}
    - {say: "Going to Japan March 3-10, the trip cost $2,400", waits: DECISION}
    - {fill: {decision: ACCEPT}, waits: OTP_CODE}
    - {say: <code>, waits: PARTIES}

- name: in Korean, where six digits are an amount
  market: KR
  price_first: yes
  steps:
    - {say: "3월 3일부터 10일까지 일본 여행 가요. 저는 34살이에요", waits: DECISION, estimate: yes}
    - {say: "휴대폰 보험으로 바꿀게요. 어제 산 갤럭시 S24예요", waits: NEEDS}
    - {say: "990000", needs: {purchase_price: 990000}, waits: DECISION}

- name: what if gives the price, and a no leaves the offers as they were
  price_first: yes
  steps:
    - *car
    - say: What if the deductible was $250?
      says: ["With that change it would be $1,1", "As it stands, it is $1,075.00 a year"]
      needs: {deductible: "500"}
    - {say: "no", waits: DECISION, needs: {deductible: "500"}}
    - {choose: CHOSEN, waits: IDENTITY_INFO}
    - *details
    - {say: <code>, waits: ANSWERS}
    - {say: "What if the deductible was $250?", says: With that change it would be}
    - {say: "yes", needs: {deductible: "250"}}
