# Sample questions, written and labelled by a model.

clauses:
  cover_period:
    sample_questions: |
      When does the coverage start?
      When does travel insurance end?
      How long am I covered?
      Am I covered on the way to the airport?
      does it cover the day i fly home
      What if my return is delayed past the end date?
      If we get stuck there extra days does the insurance keep going?
      Can the policy be extended if my flight home is cancelled?
      is it active as soon as i buy
      When does travel insurance take effect?
      does it run out at midnight on my return date
      what if i stay longer than planned
      am i covered for the whole trip
      A storm could keep us on the island three more days. Would we still be insured for those days?
      what dates does it cover
      do i pay more if a delay makes me get home late
      Does cover begin when I leave or when I pay?
      is the last day included
      보장은 언제부터 시작되나요
      보험 기간이 어떻게 돼요
      언제까지 보장돼요
      공항 가는 길에 다쳐도 되나요
      귀국하는 날도 보장되나요
      귀국이 늦어지면 보험 연장되나요
      결항으로 하루 더 있게 되면 그날도 보험 적용돼요?
      가입하자마자 효력 있나요
      출발일 몇 시부터 적용이에요
      일정보다 늦게 들어오면 보험 끝나버리나요
      태풍 때문에 발 묶이면 기간 자동으로 늘어나요?
      집에 도착할 때까지 되는 거죠
      연장되면 추가 보험료 내야 해요?
      보험 언제 끝나요
      며칠 더 머물면 어떻게 돼요
      여행 기간 내내 적용되는 건가요
      does coverage run through the day i get back
      if a cancelled flight keeps us two more days does the policy still apply
      we're stuck past our return date, are we still insured if someone gets sick
      if i buy today and leave today am i covered today
      delayed coming home, does coverage stretch
      결항돼서 하루 늦게 귀국하면 그날도 보장돼요?
      비행기 지연으로 날짜 넘어가면 보험은 유지되나요
      오늘 가입하면 오늘 출발부터 적용되는 거 맞죠
      당일 가입해도 바로 보장되나요
      귀국편이 취소돼서 더 머무는 동안에도 보험 되나요
      When Does Travel Insurance Coverage Begin?
      is the drive home from the airport covered
      flight back is pushed two days, am i still insured meanwhile
      what day does the protection stop
      Can I Extend My Travel Insurance?
      does it start today or on departure
      보장 시작이 출국일부터예요?
      돌아오는 비행기가 밀리면 보험도 같이 늘어나요?
      보험 효력은 언제까지예요
      귀국 다음 날은 안 되죠
      집에서 나설 때부터 보장인가요
      기간 연장 가능해요?
      결항돼서 하루 늦게 들어오면 그날까지 보장되나요
      비행기가 취소돼서 귀국이 밀린 날도 보험이 살아 있나요
      지연 때문에 늘어난 날에 다쳐도 보장돼요?
      연착으로 자정 넘겨 도착해도 보장 기간에 들어가나요
      if the flight home is cancelled is the extra day covered by the policy
      does the insurance keep running while we're stranded
  pre_existing_conditions:
    sample_questions: |
      What counts as a pre-existing condition?
      How far back is the look-back period?
      is there a pre-existing condition waiver
      I had cancer ten years ago and have been clear since. Is that a problem?
      my condition has been stable for years, does it count
      기왕증 기준이 뭐예요
      몇 년 전에 완치된 병도 문제 되나요
      과거 병력은 얼마 전까지 보나요
    excludes:
      recent:
        sample_questions: |
          Does travel insurance cover pre-existing conditions?
          I have diabetes, am I covered?
          what if my asthma flares up over there
          I take blood pressure pills, does that matter
          had knee surgery two months ago, covered if it acts up?
          My doctor changed my medication last month
          Is my heart condition covered?
          I was just diagnosed with a-fib
          does it cover an illness i already have
          my husband is on chemo, would a complication be covered
          Are chronic conditions covered?
          I'm being treated for a bad back. If it goes out on the trip do you pay?
          i have epilepsy what if i have a seizure abroad
          I was in the hospital in the spring for my kidneys and I'm fine now, but if the same thing comes back while we're in Italy would it be paid?
          ongoing health issues ok?
          My mother had a stroke recently and she's coming with us. Is she covered if it happens again?
          Can I get travel insurance with a medical condition?
          I see a doctor regularly for COPD
          what about my existing anxiety disorder
          my dose was just increased
          got a pacemaker put in this year
          I have a history of blood clots and I'm on thinners
          지병이 있어도 보장되나요
          당뇨가 있는데 괜찮나요
          고혈압 약 먹고 있는데 보상돼요?
          원래 있던 허리디스크가 도지면요
          두 달 전에 수술했는데 그 부위가 아프면 되나요
          천식 있는데 현지에서 발작 오면요
          기존에 앓던 병도 되나요
          지난달에 약을 바꿨어요 문제 되나요
          암 치료 중인데 보장받을 수 있나요
          어머니가 심장약 드시는데 심장 문제 생기면 보상되나요
          기저질환 있으면 안 돼요?
          최근에 진단받은 게 있는데요
          무릎 치료 다니는 중인데 여행 가서 심해지면요
          만성질환도 보장됩니까
          얼마 전에 입원했었는데 재발하면 어떻게 돼요
          평소 먹는 약이 있는데 상관없나요
          아이가 아토피로 통원 중인데 그것도 돼요
          스텐트 시술 받은 지 석 달 됐습니다 괜찮습니까
          i got a cortisone shot in my knee last month, if it hurts again there is the doctor covered
          i was treated for an ulcer in the summer, what if it flares and i need the hospital
          i've been seeing a doctor for migraines, would an ER visit for one be paid
          had pneumonia six weeks ago, if it returns on the trip
          just started new meds, is a reaction covered
          already have a bad hip, what if it gets worse and we have to cancel
          i'm under a cardiologist's care
          지난주에 허리 치료받았는데 여행 가서 또 아프면 병원비 나와요?
          한 달 전에 어깨 주사 맞았는데 다시 아프면요
          요즘 위염으로 병원 다니는데 현지에서 심해지면
          최근에 발목 다쳐서 깁스 풀었는데 또 탈 나면
          원래 편두통이 있는데 그걸로 병원 가도 되나요
          지난달 폐렴 앓았는데 재발하면 치료비 돼요
          정신과 약 복용 중인데요
          예전에 수술한 데가 또 아프면 보상됩니까
          Does Travel Insurance Cover Existing Medical Conditions?
          i'm type 1 and on insulin, covered if something goes wrong
          had a bypass in the fall, what if i get chest pains there
          my wife has MS
          started a new heart medication three weeks ago
          if my old shoulder injury that i'm in PT for gets worse
          Dad has Parkinson's and sees a neurologist every month. If he has a bad turn on the cruise, is that paid?
          recently treated for kidney stones, what if they come back
          갑상선 약 복용 중인데 보장에 지장 있나요
          아버지가 협심증이 있으신데 현지에서 악화되면요
          석 달 전 디스크 시술했는데 재발하면 보상돼요?
          예전부터 있던 통풍이 도지면
          고지혈증 약 먹는 것도 기존 질병인가요
          투석 받는 중인데 괜찮을까요
          우울증으로 병원 다니고 있어요 상관있나요
          얼마 전부터 다니던 병원이 있는데 같은 증상이면요
          약 타 먹는 병이 있는데 그걸로 아프면 됨?
          몇 달 전 다친 데가 덧나면요
          아버지 당뇨 있으신데 저혈당 오면 병원비 돼요
          my back's been bad since summer, if it seizes up there is the doctor paid
          i'm on antidepressants, does that affect cover
          mom's diabetic, if her sugar crashes is the hospital covered
          지병 있으면 보장 안 되는 거죠?
  sports:
    sample_questions: |
      Are adventure sports covered?
      Which activities are covered?
      Does travel insurance cover extreme sports?
      what about kayaking
      is ziplining covered
      Are excursions like rafting included?
      can i go jet skiing
      does it cover horseback riding
      I'm running a marathon there
      is parasailing ok
      mountain biking?
      do i need extra cover for water sports
      레저 활동도 보장되나요
      액티비티 하다가 다치면요
      어떤 스포츠가 보장돼요
      래프팅은 되나요
      짚라인 타도 돼요?
      제트스키 타다 다치면
      수상 스포츠 포함인가요
      마라톤 대회 나가는데요
      패러세일링 괜찮아요?
    covers:
      leisure:
        sample_questions: |
          Does travel insurance cover skiing?
          Am I covered if I get hurt snowboarding?
          is snorkeling covered
          we're hiking the Inca trail
          what if i break my leg on the slopes
          taking surf lessons, ok?
          Does it cover golf?
          injured while swimming in the ocean
          Are winter sports included?
          trekking in Patagonia, am i covered if i twist an ankle
          My kids are doing ski school in Austria, just the groomed runs. If one of them gets hurt is that covered?
          day hikes in the alps
          if i wipe out surfing and need stitches
          tore my ACL on a blue run
          스키 타다 다치면 보상되나요
          스노보드도 되나요
          스노클링 하다가 다치면요
          서핑 강습 받을 건데 괜찮나요
          골프 치다 다쳐도 돼요
          등산하다 발목 삐면 보장돼요?
          트레킹 가는데 보장되나요
          수영하다 다친 것도 되나요
          호핑투어 물놀이 중 사고도 돼요?
          삿포로 스키장에서 골절되면요
          라운딩 중에 허리 다치면
          보드 타러 가는데 적용돼요
          just walking trails, no ropes, is that covered
          if i need the hospital after a ski fall
          hurt playing golf
          장비 없이 걷는 트레킹 코스인데 보장되나요
          둘레길 걷다가 다치면요
          골프 라운딩하다 부상당하면 병원비 나와요
          Does Travel Insurance Cover Ski Accidents?
          hurt myself on a hike, covered?
          we'll be snorkelling every day
          golf trip to scotland, is playing covered
          snowboarding at the resort in niseko
          니세코에서 보드 타다 손목 부러지면
          바다 수영하다 다치면 보상돼요
          올레길 같은 하이킹도 되죠
          스노쿨링 보장돼요?
          골프 여행인데 운동 중 부상도 되나요
          발리에서 서핑하다 다치면요
          로프 없이 걷는 산행인데 보장되는지요
          가벼운 트레킹만 하는데 괜찮죠
          스키 타다 제가 다치면 치료비 나와요?
          surfing isn't an extreme sport to you right
    excludes:
      dangerous:
        sample_questions: |
          Does travel insurance cover scuba diving?
          is skydiving covered
          what about bungee jumping
          going paragliding in Interlaken
          I plan to go rock climbing with ropes
          getting my PADI open water certificate
          Is mountaineering covered?
          I'm competing in a pro tournament
          driving in a race at the Nurburgring
          tandem parachute jump ok?
          what if i get the bends on a dive
          climbing with a harness and belay
          I'm a paid athlete travelling to a match
          We booked two tank dives in Cozumel. If something goes wrong underwater will you pay for the chamber?
          스쿠버다이빙도 보장되나요
          스카이다이빙 할 건데요
          번지점프 하다 다치면요
          패러글라이딩 예약했는데 돼요?
          암벽 등반 가는데 보장돼요
          체험 다이빙은요
          오픈워터 자격증 따러 가요 보험 되나요
          프로 선수로 시합 나가는데요
          서킷에서 레이싱 하다 사고 나면
          로프 쓰는 전문 등반도 되나요
          산소통 메고 잠수하는 것도 돼요?
          roped climbing on sea cliffs
          if i end up in hospital after scuba diving
          injured skydiving, are the medical bills paid
          다이빙하다 다쳐서 병원 가면 치료비 나와요?
          Is Scuba Covered?
          jumping out of a plane in dubai
          wreck diving to 30 meters
          ice climbing with a guide
          doing the bungy in queenstown
          세부에서 다이빙 할 건데 보장돼요?
          스위스에서 패러 타는데요
          번지 뛰어도 되나요
          스쿠버 하다 사고 나면 치료비 나와요
          빙벽 타러 가요
          getting my padi in thailand is that ok
          doing a dive course
      off_piste:
        sample_questions: |
          Is off-piste skiing covered?
          what about backcountry snowboarding
          heli skiing?
          skiing out of bounds in the powder
          ski touring outside the resort's marked trails
          백컨트리 스키도 되나요
          슬로프 밖에서 타다 다치면요
          비정규 코스에서 보드 타는 건요
  exclusions:
    sample_questions: |
      What does travel insurance not cover?
      What are the exclusions?
      anything that's not covered?
      what's the catch
      when wouldn't you pay
      what would void my coverage
      보장 안 되는 건 뭐예요
      면책 사항 알려주세요
      보상 못 받는 경우는요
      제외되는 항목이 있나요
      어떤 경우에 보험금이 안 나와요
      What Is Excluded From Travel Insurance?
      what won't this pay for
      안 되는 경우는 뭐가 있어요
      보상 제외되는 거 정리해 주세요
    excludes:
      war:
        sample_questions: |
          Does travel insurance cover war?
          what if a war breaks out while i'm there
          Am I covered if there's a missile attack or invasion?
          what if fighting starts between the two countries and we have to cancel
          armed conflict in the region
          전쟁 나면 보상되나요
          현지에서 내전이 터지면요
          미사일 공격으로 다치면
          무력 충돌이 생기면 어떻게 돼요
          if the conflict next door spills over
          Does Travel Insurance Cover Acts Of War?
          전쟁 터져서 다치면 보상 되나요
      deliberate:
        sample_questions: |
          What if I get hurt doing something illegal?
          am i covered if i get arrested
          Is self-harm covered?
          what if i start a fight and get injured
          injured while breaking the law
          what if i damage my things on purpose
          일부러 낸 사고도 되나요
          불법 행위 하다 다치면요
          자해도 보상돼요?
          현지에서 법을 어겨서 생긴 사고는요
          고의로 망가뜨리면요
      alcohol:
        sample_questions: |
          Am I covered if I get hurt while drunk?
          Does travel insurance cover alcohol related accidents?
          what if i fall after a few cocktails
          it's a bachelor party so we'll be drinking, does that void it
          injured while high on weed in Amsterdam
          if i had wine at dinner and trip on the stairs
          alcohol poisoning at Oktoberfest
          what about drugs
          hammered and broke my wrist
          술 마시고 다치면 보상되나요
          음주 상태에서 넘어지면요
          맥주 한두 잔 하고 사고 나도 돼요?
          취해서 다친 것도 되나요
          약물 복용 후 사고는요
          클럽에서 술 먹다 다치면
          만취해서 병원 실려 가면요
          need the ER after a night of drinking
          i was buzzed and cut my hand, is the hospital paid
          lost my phone while wasted
          술 먹고 넘어져서 병원 가면 치료비 나오나요
          한잔하고 다쳐서 응급실 가면요
          all inclusive with open bar, if i'm tipsy and fall am i covered
          Does Drinking Void Travel Insurance?
          hurt after too many beers
          와인 좀 마시고 계단에서 구르면 보상돼요?
          술김에 다친 건요
          음주 후 사고도 보장됩니까
      pregnancy:
        sample_questions: |
          Does travel insurance cover pregnancy?
          I'm 24 weeks pregnant, am I covered?
          what if i give birth abroad
          are prenatal checkups covered
          my wife is expecting
          What if I go into labor on the trip?
          babymoon, is maternity care included
          can i cancel if i find out i'm pregnant
          임신 중인데 보장되나요
          태교 여행인데 산부인과 진료도 돼요?
          현지에서 출산하게 되면요
          임산부도 보상받을 수 있나요
          아내가 임신 7개월이에요 괜찮나요
          산전 검사 비용도 나와요?
          i'm 30 weeks along, is a hospital delivery covered
          due in june, what if the baby comes while we're away
          second trimester, are doctor visits for the baby paid
          임신 20주인데 현지 병원 진료비 나오나요
          Is Childbirth Covered By Travel Insurance?
          i'll be in my third trimester, is delivery covered
          need an ultrasound while away
          임신 초기인데 검진받으면 나와요?
          만삭 여행인데 출산 비용도 되나요
      warning:
        sample_questions: |
          Am I covered if there's a travel advisory?
          what if the State Department says do not travel
          going to a level 4 country
          Does it apply in places the government warns against?
          there's an official warning for that region
          여행 금지 국가에 가도 되나요
          여행 경보 내려진 지역도 보장돼요?
          외교부에서 가지 말라는 곳이면요
          출국 권고 지역인데 괜찮나요
          state dept says don't go but i'm going anyway
          the government advises against going there, still covered?
          Does A Travel Warning Affect My Coverage?
          여행 자제 지역인데 보장되나요
  claims:
    sample_questions: |
      How do I file a claim?
      What documents do I need to claim?
      How long does it take to get reimbursed?
      Do I need to keep receipts?
      Do I need a police report for a theft claim?
      how do i get paid back
      who do i contact if something happens
      Can I claim after I get home?
      what proof do you need for a delay
      how fast are claims decided
      where do i send the hospital bills
      Is there a deadline to submit a claim?
      do i need a doctor's note
      what's the claim process like
      Last time an insurer took five months to answer me. How long do you take once I've sent everything in?
      what paperwork should i get from the airline
      I need to make a claim
      보험금 청구는 어떻게 해요
      청구할 때 필요한 서류가 뭐예요
      보험금은 며칠 만에 나와요
      영수증 챙겨야 하나요
      도난당하면 경찰 신고서 필요해요?
      귀국해서 청구해도 되나요
      사고 나면 어디로 연락해요
      진단서 꼭 있어야 돼요
      병원비는 어떻게 돌려받아요
      접수는 어디서 하나요
      지급까지 얼마나 걸려요
      지연 확인서 받아와야 하나요
      보상 절차가 궁금해요
      청구 기한이 있나요
      병원 다녀오면 뭐 떼 와야 해요
      증빙은 뭘 내면 됩니까
      심사 오래 걸리나요
      폴리스 리포트 있어야 보상돼요?
      if i see a doctor there what paperwork do i bring back
      how do i get reimbursed for a hospital visit
      my bag's stolen, what do i need to send you
      how do i claim for a delayed flight
      what documents for a cancellation claim
      how long do you guys take to pay
      how long until i get the money
      if i get sick how does the money get to me
      병원 가면 어떤 서류 떼 와야 돼요
      현지에서 진료받으면 뭘 챙겨 와야 하나요
      아파서 병원비 내면 나중에 어떻게 받아요
      소매치기 당하면 어떤 서류가 필요해요
      비행기 지연되면 뭘 제출해야 돼요
      캐리어 파손은 어떻게 청구하나요
      다치면 보험금 받는 절차가 어떻게 되는지요
      치료비 청구 서류 알려주세요
      폰 깨지면 청구는 어떻게 해요
      How Do I Claim On Travel Insurance?
      How Long Do Travel Insurance Claims Take?
      what should i hang on to for a claim
      how do i get my money after seeing a doctor there
      do i need something in writing from the airline
      how would i report a stolen bag to you
      보험금 받으려면 뭐 해야 돼요
      현지에서 뭘 받아와야 청구돼요
      돈은 언제쯤 들어와요
      도난 신고는 어떻게 접수하죠
      청구 방법 알려주세요
      다치면 어디에 알려야 하나요
      아프면 보험금은 어떻게 받는 거예요
      병원비는 제가 먼저 내고 나중에 청구하나요
      폰 도난당하면 뭐 챙겨야 돼요
      지연되면 증빙 뭐 필요함?
      what do i do if i get robbed over there, who do i tell
      what do you need from me if my bag goes missing
