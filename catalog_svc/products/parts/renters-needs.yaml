# What renters insurance asks.

objective:
  code: RENTERS
  label: {en: A rented home, ko: 임차 주택}
  cues: [renters, renter, renter's, tenant, tenants, apartment, rented home, 세입자, 임차인, 월세, 셋집]
  example:
    en: Renters insurance for $30,000 of belongings
    ko: 세입자 보험, 가재도구 30,000달러

needs:
  rental_address:
    type: ADDRESS
    label: {en: Address, ko: 주소}
    question:
      en: What is the address of the home that you rent?
      ko: 임차하신 집의 미국 주소를 알려 주시겠어요?
    hint: {en: "With the city, state and ZIP code.", ko: "도시, 주, 우편번호까지 적어 주세요."}
    example: {en: "412 Oak Street, Austin, TX 78701", ko: "412 Oak Street, Austin, TX 78701"}
    why:
      en: It is the home that we insure, and rates and taxes differ from place to place.
      ko: 보장 대상인 집이며, 지역마다 요율과 세금이 다르기 때문입니다.
    cues: [address, 주소]
  belongings_limit:
    type: MONEY
    label: {en: Cover for belongings, ko: 가재도구 보상한도}
    question:
      en: How much cover do you want for your belongings?
      ko: 가재도구는 얼마까지 보장해 드릴까요?
    hint: {en: "From $10,000 to $150,000.", ko: "$10,000부터 $150,000까지 고르실 수 있습니다."}
    example: {en: "$30,000", ko: "30,000달러"}
    help:
      en: >-
        Add up what it would cost to buy your furniture, clothes, electronics and kitchen things
        new.
      ko: 가구, 옷, 전자제품, 주방용품을 모두 새로 사는 데 드는 금액을 더해 보세요.
    why: {en: It is the most that we pay for them., ko: 보상해 드리는 최고 금액이기 때문입니다.}
    cues: [belongings, contents, personal property, stuff, possessions, 가재도구, 살림, 세간]
    plausible: {least: 2000, most: 500000, currency: USD}
  start_date:
    type: DATE
    sense: future_day
    label: {en: Start date, ko: 보험 시작일}
    question: {en: "When should coverage start?", ko: "보험은 언제부터 시작할까요?"}
    hint: {en: Today or any of the next 60 days., ko: 오늘부터 60일 안의 날짜를 고르실 수 있습니다.}
    why: {en: The policy runs for a year from that day., ko: 그날부터 1년간 보장하기 때문입니다.}
    cues: [start, starting, start date, effective, begin, 시작, 시작일, 개시일]
  scheduled_valuables:
    type: RECORDS
    maximum: 20
    label: {en: Valuables, ko: 귀중품}
    question:
      en: >-
        Do you have any jewelry, cameras, instruments or art worth over $1,500 to list? Tell me
        each item and its value, or say "none".
      ko: >-
        $1,500이 넘는 보석, 카메라, 악기, 미술품이 있으신가요? 품목과 가액을 알려 주시거나 "없어요"라고
        말씀해 주세요.
    example: {en: "A ring worth $4,000", ko: "반지 4,000달러"}
    why:
      en: We pay at most $1,500 for one that is not listed.
      ko: 등록하지 않은 귀중품은 $1,500까지만 보상하기 때문입니다.
    cues: [valuables, 귀중품]
    fields:
      kind:
        type: CHOICE
        label: {en: Kind of item, ko: 품목}
        question:
          en: Is it jewelry, a camera, an instrument or art?
          ko: 보석, 카메라, 악기, 미술품 중 어느 것인가요?
        why: {en: Each kind has its own rate., ko: 품목마다 요율이 다르기 때문입니다.}
        choices:
          JEWELRY:
            label: {en: Jewelry, ko: 보석·시계}
            cues: [jewellery, ring, watch, necklace, bracelet, earrings, rolex, 보석, 반지, 시계, 목걸이, 팔찌, 귀걸이]
          CAMERA: {label: {en: Camera, ko: 카메라}, cues: [lens, 렌즈]}
          INSTRUMENT:
            label: {en: Musical instrument, ko: 악기}
            cues: [instrument, guitar, violin, cello, piano, saxophone, trumpet, flute, 바이올린, 첼로, 피아노]
          ART:
            label: {en: Fine art, ko: 미술품}
            cues: [art, artwork, painting, sculpture, 그림, 조각]
      value:
        type: MONEY
        label: {en: Value, ko: 가액}
        question: {en: "What is it worth?", ko: "가액은 얼마인가요?"}
        why: {en: It is what we pay if it is lost., ko: 잃으셨을 때 보상해 드리는 금액이기 때문입니다.}
        cues: [worth, valued, appraised, 짜리, 상당]
        plausible: {least: 100, most: 200000, currency: USD}
  home_claims:
    type: INTEGER
    minimum: 0
    maximum: 20
    label: {en: Claims in 3 years, ko: 최근 3년간 보험금 청구}
    question:
      en: How many renters or home claims have you made in the last 3 years?
      ko: 최근 3년간 세입자보험이나 주택보험의 보험금을 몇 번 청구하셨나요?
    example: {en: None, ko: 0번}
    why: {en: Recent claims raise the price., ko: 최근 청구가 있으면 보험료가 오르기 때문입니다.}
    cues: [claim, claims, 청구]
  water_backup:
    type: BOOLEAN
    optional_cover: yes
    label: {en: Water backup cover, ko: 하수 역류 특약}
    question:
      en: Do you want to add cover for water that backs up through a drain, from $30 a year?
      ko: 하수구 역류로 인한 손해를 보장하는 특약을 추가하시겠어요? 연 $30부터입니다.
    why: {en: "It is optional, and not covered otherwise.", ko: 선택 사항이며 가입하지 않으면 보상되지 않습니다.}
    cues: [water backup, sewer backup, drain backup, 역류]
  water_backup_limit:
    type: CHOICE
    sense: scale
    when: {fact: water_backup, one_of: yes}
    label: {en: Water backup limit, ko: 하수 역류 보상한도}
    question:
      en: Should water backup be covered up to $5,000 or $10,000?
      ko: 하수 역류 보상한도는 $5,000과 $10,000 중 어느 것으로 하시겠어요?
    why: {en: The higher limit costs $20 more., ko: 높은 한도는 $20 더 비쌉니다.}
    cues: [backup limit, 역류 한도]
    choices:
      5000: {label: {en: "$5,000", ko: "$5,000"}}
      10000: {label: {en: "$10,000", ko: "$10,000"}}
  identity_theft:
    type: BOOLEAN
    optional_cover: yes
    default: no
    label: {en: Identity theft cover, ko: 명의도용 특약}
    question:
      en: Do you want to add identity theft cover, for $24 a year?
      ko: 명의도용 특약을 추가하시겠어요? 연 $24입니다.
    why: {en: "It is optional, and not covered otherwise.", ko: 선택 사항이며 가입하지 않으면 보상되지 않습니다.}
    cues: [identity theft, id theft, identity fraud, 명의도용, 명의 도용]
  earthquake_cover:
    type: BOOLEAN
    optional_cover: yes
    when: {fact: rental_address.state, one_of: [NV, OR, UT, WA]}
    label: {en: Earthquake cover, ko: 지진 특약}
    question:
      en: Do you want to add earthquake cover, at $2 a year for each $1,000 of belongings?
      ko: 지진 특약을 추가하시겠어요? 가재도구 $1,000당 연 $2입니다.
    why: {en: "It is optional, and not covered otherwise.", ko: 선택 사항이며 가입하지 않으면 보상되지 않습니다.}
    cues: [earthquake, quake, 지진]
  personal_liability:
    type: CHOICE
    sense: scale
    default: 100000
    label: {en: Liability limit, ko: 배상책임 한도}
    question:
      en: "Which liability limit do you want: $100,000, $300,000 or $500,000?"
      ko: 배상책임 한도는 $100,000, $300,000, $500,000 중 어느 것으로 하시겠어요?
    why:
      en: It is the most that we pay if you injure someone or damage their property.
      ko: 다른 사람의 부상이나 재물 손해에 대해 보상해 드리는 최고 금액입니다.
    cues: [liability, 배상책임, 배상]
    choices:
      100000: {label: {en: "$100,000", ko: "$100,000"}}
      300000: {label: {en: "$300,000", ko: "$300,000"}}
      500000: {label: {en: "$500,000", ko: "$500,000"}}
  renters_deductible:
    type: CHOICE
    sense: scale
    default: 500
    label: {en: Deductible, ko: 자기부담금}
    question:
      en: "Which deductible do you want: $250, $500 or $1,000?"
      ko: 자기부담금은 $250, $500, $1,000 중 어느 것으로 하시겠어요?
    hint:
      en: What you pay of each claim for your belongings.
      ko: 가재도구의 손해를 청구하실 때마다 부담하시는 금액입니다.
    why: {en: A higher one lowers the price., ko: 높을수록 보험료가 낮아집니다.}
    cues: [deductible, 자기부담금]
    choices:
      250: {label: {en: $250, ko: $250}}
      500: {label: {en: $500, ko: $500}}
      1000: {label: {en: "$1,000", ko: "$1,000"}}

questions:
  tell_landlord:
    type: BOOLEAN
    label: {en: Proof for the landlord, ko: 임대인에게 가입증명 발송}
    question:
      en: Should we send your landlord proof of cover?
      ko: 임대인에게 가입증명서를 보내 드릴까요?
    why: {en: Many leases require it., ko: 임대차 계약에서 요구하는 경우가 많기 때문입니다.}
    cues: [proof, interested party, 가입증명]
  landlord_name:
    type: TEXT
    when: {fact: tell_landlord, one_of: yes}
    label: {en: Landlord, ko: 임대인}
    question:
      en: What is the name of your landlord or property manager?
      ko: 임대인이나 관리회사의 이름을 알려 주시겠어요?
    why: {en: We name them on the policy., ko: 보험증권에 기재하기 때문입니다.}
    cues: [landlord, property manager, 임대인, 집주인]
