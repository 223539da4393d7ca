# Every way of being verified, and of not being.

- name: a vouched customer whom the partner knows needs no code, and is offered their purchase
  verified: no
  vouched: yes
  purchases: &pixel
    - {device_category: PHONE, device_model: Pixel 9, purchase_date: <today-3>, purchase_price: 799, imei: "490154203237518"}
  steps:
    - &with_lookup
      fill: &details {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true, consent_partner_lookup: true}
      waits: NEEDS
      asks: [purchase, objective]
      says: Pixel 9
    - say: I'd like to insure my phone
      needs: {device_model: Pixel 9, purchase_date: <today-3>, purchase_price: 799.00}
      offers: {US-PHONE: 10.99, US-LAPTOP: ineligible}
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}, asks: undamaged}
    - {fill: {undamaged: true}, says: "490154203237518"}

- name: without a voucher, a match shows nothing until the code is entered
  verified: no
  purchases: *pixel
  steps:
    - {fill: *details, waits: OTP_CODE, never_says: Pixel}
    - {fill: {code: <code>}, waits: NEEDS, says: Pixel 9}
    - {say: the first one, needs: {objective: DEVICE, device_model: Pixel 9}, waits: DECISION}

- name: naming another device drops what the partner said of the first
  purchases: *pixel
  steps:
    - {say: cover my Pixel please, needs: {purchase_price: 799.00}}
    - {say: "actually it's a Galaxy S24", waits: NEEDS, needs: {purchase_price: none, purchase_date: none}}

- name: a voucher for other details does not count
  verified: no
  vouched: yes
  purchases: *pixel
  steps:
    - fill: {full_name: <name>, email: someone.else@example.com, phone: <phone>, date_of_birth: <born>, consent_processing: true, consent_partner_lookup: true}
      waits: OTP_CODE

- name: without that consent the partner is not asked
  verified: no
  vouched: yes
  purchases: *pixel
  steps:
    - fault: {target: partner, count: 100}
    - &gives_details
      fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
      waits: OTP_CODE
    - {fill: {code: <code>}, waits: NEEDS, asks: objective}

- name: a resend does not give back a try, and the document is then asked for
  verified: no
  passport: yes
  purchases: *pixel
  steps:
    - {fill: *details}
    - {fill: {code: <wrong code>}, waits: OTP_CODE, says: 2 tries left}
    - {say: <wrong code>, says: one try left}
    - {fill: {resend: true}, waits: OTP_CODE}
    - {fill: {code: <wrong code>}, waits: IDENTITY_INFO, asks: [id_document_type, id_document_number]}
    - {say: "my passport number is <passport>", waits: IDENTITY_INFO, says: hidden}
    # A document does not show that the phone is theirs, so the purchases stay hidden.
    - {fill: {id_document_type: PASSPORT, id_document_number: <passport>}, waits: NEEDS, never_says: Pixel}

- name: a document given at the start is checked as soon as the code fails
  verified: no
  passport: yes
  steps:
    - &gives_document
      fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true, id_document_type: PASSPORT, id_document_number: <passport>}
      waits: OTP_CODE
    - &wrong {fill: {code: <wrong code>}}
    - *wrong
    - {fill: {code: <wrong code>}, waits: NEEDS}

- name: an agent verifies a customer whose document failed
  verified: no
  steps:
    - *gives_document
    - *wrong
    - *wrong
    - {fill: {code: <wrong code>}, waits: AGENT, status: HANDOFF, handoff: IDENTITY_FAILED, asks: []}
    - {fill: {resolution: VERIFIED}, refused: AGENT_ONLY}
    - {by: agent, fill: {resolution: VERIFIED, note: Called them back}, waits: NEEDS, handoff: none, says: automated assistant, never_says: Called them}

- name: CONTINUE after a failed identity starts it afresh
  verified: no
  steps:
    - *gives_document
    - *wrong
    - *wrong
    - {fill: {code: <wrong code>}, handoff: IDENTITY_FAILED}
    - {by: agent, fill: {resolution: CONTINUE}, waits: IDENTITY_INFO}
    - *gives_details
    - {fill: {code: <wrong code>}, says: 2 tries left}
    - {fill: {code: <code>}, waits: NEEDS}

- name: codes to one phone are limited, and the last one still works
  verified: no
  steps:
    - *gives_details
    - &resend {say: "I didn't get the code", waits: OTP_CODE, says: new code}
    - *resend
    - *resend
    - *resend
    - {fill: {resend: true}, waits: OTP_CODE, says: too many codes, never_says: new code}
    - {fill: {code: <code>}, waits: NEEDS}

- name: consent to processing is required, and only the customer can give it
  verified: no
  steps:
    - {fill: &bare {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>}, refused: consent_processing}
    - {fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: false}, refused: consent_processing}
    - {by: agent, fill: *details, refused: CUSTOMER_ONLY}
    - {by: agent, fill: *bare, waits: IDENTITY_INFO, says: Do you agree}
    - {by: agent, say: "Yes, I agree", waits: IDENTITY_INFO, says: Only the customer}
    - {say: not sure, waits: IDENTITY_INFO}
    - {say: "no", waits: IDENTITY_INFO, says: Without that consent}
    - {fill: {consent_processing: true}, waits: OTP_CODE}

- name: in Korea an ID number needs its own consent, and has no check digit
  market: KR
  verified: no
  steps:
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true, id_document_type: NATIONAL_ID, id_document_number: 921114-2345678}
      refused: consent_unique_id
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true, consent_unique_id: true, id_document_type: NATIONAL_ID, id_document_number: 921314-2345678}
      refused: id_document_number
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true, consent_unique_id: true, id_document_type: NATIONAL_ID, id_document_number: 921114-2345678}
      waits: OTP_CODE

- name: 동의 안 해요 is no consent
  market: KR
  verified: no
  steps:
    - {say: "<name> <email> <phone> <born>", says: 동의하시나요}
    - {say: 동의 안 해요, waits: IDENTITY_INFO, says: 이 동의가 없으면}

- name: details can come a few at a time
  verified: no
  steps:
    - {say: "My name is <name>", says: "email address, mobile number, and date of birth"}
    - {say: <email>, says: mobile number and date of birth}
    - {say: "<phone>, born <born>", says: Do you agree}
    - {say: I agree, waits: OTP_CODE}

- name: a changed birth date voids the verification and the price
  steps:
    - {say: "Japan March 3-10, $2,400", offers: {US-TRAVEL: 144.00}}
    - {fill: {decision: ACCEPT}}
    - {say: "actually my date of birth is <born 65>", waits: OTP_CODE, says: check again}
    - {fill: {code: <code>}, waits: PARTIES, offers: {US-TRAVEL: 192.00}, says: [$144.00, $192.00]}

- name: a declaration about one person does not stand for another
  steps:
    - {say: "Japan March 3-10, $2,400"}
    - {fill: {decision: ACCEPT}}
    - {fill: {only_me: true}}
    - {fill: {fit_to_travel: true}, waits: CONFIRM}
    - {say: "actually my date of birth is <born 45>", waits: OTP_CODE}
    - {fill: {code: <code>}, waits: ANSWERS, asks: fit_to_travel}

- name: a vouched customer who mistyped goes back, and is matched
  verified: no
  vouched: yes
  purchases: *pixel
  steps:
    - fill: {full_name: <name>, email: typo@example.com, phone: <phone>, date_of_birth: <born>, consent_processing: true, consent_partner_lookup: true}
    - {press: BACK, waits: IDENTITY_INFO}
    - {fill: {email: <email>}, waits: NEEDS}

- name: an agent cannot give an ID number before the customer has consented
  verified: no
  steps:
    - by: agent
      fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, id_document_type: PASSPORT, id_document_number: <passport>}
      refused: id_document_number

- name: a child cannot apply, and is sent no code
  verified: no
  age: 17
  steps:
    - fill: {full_name: <name>, email: <email>, phone: <phone>, date_of_birth: <born>, consent_processing: true}
      handoff: NO_ELIGIBLE_PRODUCT
      says: 18 or older
      never_says: code
    - {by: agent, fill: {resolution: VERIFIED}, refused: resolution}
    - {by: agent, fill: {resolution: CONTINUE}, waits: IDENTITY_INFO, says: date of birth}
    - {fill: {date_of_birth: <born 18>, consent_processing: true}, waits: OTP_CODE}

- name: in Korea an applicant is at least 19, even after being verified
  market: KR
  age: 19
  steps:
    - {say: 생년월일은 <born 18>이에요, handoff: NO_ELIGIBLE_PRODUCT, says: 만 19세}
    - {by: agent, fill: {resolution: CONTINUE}, waits: IDENTITY_INFO}

- name: an agent's yes in words is not the customer's consent
  verified: no
  steps:
    - {say: "I'm <name>, <email>, <phone>, born <born>", says: Do you agree}
    - {by: agent, say: "Yes, I agree", waits: IDENTITY_INFO, says: Only the customer}
