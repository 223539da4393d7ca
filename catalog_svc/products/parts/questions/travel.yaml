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
      am i insured on the way to the airport on departure day
      what's the last day i'm protected
      does it run through the day i land back home
      is it active as soon as i pay
      we get stuck an extra three days, does the policy stretch
      do i pay more if a delay pushes my return
      does it lapse if the airline gets me home late
      which dates does it apply
      how many days can it be extended when i'm held up
      is the return day included
      from when to when is it valid
      Does Travel Insurance Extend If My Return Is Delayed?
      leaving on the 5th, is that when it begins
      does protection stop once i'm home
      보장은 출발하는 날부터인가요
      귀국 당일도 포함이에요?
      보험 효력이 언제 끝나요
      비행기가 밀려서 늦게 들어오면 기간 늘어나요?
      자동 연장 며칠까지 돼요
      오늘 가입하면 오늘부터 되는 건가요
      공항 가는 날부터 적용돼요?
      돌아오는 날 밤까지 유효한가요
      귀국이 하루 늦어지면 추가 보험료 내요?
      보험 기간이 어디서부터 어디까지예요
      태풍 때문에 체류가 길어져도 보험 살아 있나요
      개시일이 결제일이에요 출국일이에요
      만기가 언제죠
      귀국편 결항으로 더 머무는 동안 다쳐도 보장 기간에 들어가요?
      새벽 비행기라 다음 날 도착인데 그날까지 되는 건가요
      출국 전날 다친 것도 기간에 포함돼요?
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
      how far back do you look at my medical history
      is there a look-back window
      what counts as preexisting
      does my condition need to be stable
      is there a waiver for existing conditions
      Are Pre-Existing Conditions Covered By Travel Insurance?
      do old health problems count against me
      과거 병력은 몇 개월 전까지 봐요
      기존 질환 기준이 뭐예요
      유병자도 보장받나요
      몇 년 전에 완치된 병도 기왕증이에요?
      180일 기준이 무슨 말이에요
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
          i have afib and my cardiologist changed my dose in may
          had a stent put in this spring
          my lupus acts up sometimes
          on dialysis, what if something goes wrong there
          diagnosed with gallstones last month and they might attack
          seizure disorder, covered if i have one abroad
          started a new antidepressant recently
          husband had a mini stroke in january
          in physical therapy for my back right now
          my MS relapses on the trip
          thyroid meds were adjusted six weeks ago
          just finished radiation
          i use an inhaler daily, is an attack covered
          gout flares when i travel
          knee surgery three months ago, what if it swells up
          already being treated for an ulcer
          i've had colitis for years
          mom has parkinson's and is coming along
          high cholesterol and a bypass last fall
          an illness i had before buying comes back
          Does Travel Insurance Cover Diabetes?
          Can I Claim For A Heart Condition I Already Have?
          saw the doctor for chest pain just before booking
          고지혈증 약 먹고 있는데 그걸로 탈 나면요
          지난달에 협심증 진단받았어요
          갑상선 약 용량을 최근에 올렸어요
          통풍이 있는데 여행 가서 발작 오면
          아버지가 봄에 스텐트 시술하셨는데 괜찮나요
          공황장애로 치료 중인데 현지에서 증상 오면요
          투석 받는 분도 그 병으로 보상돼요?
          아토피가 원래 있는데 심해지면
          무릎 수술한 지 석 달인데 다시 아프면요
          위염으로 계속 병원 다니는 중이에요
          뇌경색 이력이 있으신데 재발하면
          평소 있던 편두통이 도지면
          출발 전부터 감기로 약 먹었는데 가서 악화되면
          부정맥 있는데 그것 때문에 응급실 가면
          가입 전에 다친 발목이 또 아프면요
          인슐린 맞는데 저혈당 오면 보상돼요?
          원래 갖고 있던 병은 안 되죠?
          요로결석 치료받은 지 얼마 안 됐어요
          My dad is 74 and had a pacemaker fitted in February. He's been cleared to fly. If he has any heart issue in Portugal would you pay?
          I was diagnosed with Crohn's years ago but had my infusion schedule changed recently. Would a flare on the trip be excluded?
          kidney trouble put me in hospital this spring, what if it returns in italy
          i have ongoing health issues
          being treated for a bad hip, what if it makes us cancel
          제가 5년째 고혈압 약을 먹고 있고 지난달에 약을 하나 추가했는데요, 여행 가서 어지러워서 병원 가면 보상받을 수 있을까요?
          어머니가 올해 초에 암 수술 받으시고 지금 추적 관찰 중이신데 현지에서 그쪽으로 문제 생기면 어떻게 되나요
          최근에 치료받은 데가 또 탈 나면요
          천식 흡입기 쓰는 아이인데 발작하면
          얼마 전까지 물리치료 받던 어깨가 아프면
          would i have a claim if my diabetes gets worse
          Will insurance pay if my diabetes gets worse?
          Do I get anything back if my diabetes gets worse?
          Am I covered if my diabetes gets worse?
          Can I file a claim if an existing condition flares up?
          Would the claim be denied if an existing condition flares up?
          Is there an exclusion if an existing condition flares up?
          Do I need to add anything in case an existing condition flares up?
          기저질환이 심해지면 청구 가능해요?
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 기저질환이 심해지면 되나요?
          기저질환이 심해지면 배상받을 수 있나요
          기저질환이 심해지면 돈 돌려받을 수 있어요?
          원래 앓던 병이 재발하면 보험 접수 가능한가요
          가입하기 전에 문의드려요. 원래 앓던 병이 재발하면 보장되는지 궁금해요
          원래 앓던 병이 재발하면 보장에서 제외되나요
          원래 앓던 병이 재발하면 특약 없어도 되나요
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
      which activities are ok
      are adventure activities included
      is there a list of sports you don't cover
      do i need an extreme sports add on
      Does Travel Insurance Cover Hazardous Activities?
      is white water rafting allowed
      ziplining in costa rica?
      어떤 레저까지 보장돼요
      익스트림 스포츠도 되나요
      안 되는 운동 종목이 뭐예요
      수상 레저 하다 다치면요
      위험한 액티비티 기준이 뭔가요
      래프팅 체험도 되나요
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
          hitting the slopes in zermatt, staying on piste
          tear my ACL on a blue run
          boarding at niseko inside the resort
          walking the camino
          day hikes in patagonia
          inca trail on foot
          catching waves in nicaragua
          learning to surf and the board hits my face
          playing eighteen holes in scotland
          mask and fins over the reef
          swimming in the ocean and get hurt
          laps in the hotel pool
          a week in aspen on the lifts
          twisted ankle on a mountain trail
          bunny hill lessons for the kids
          tee times every day, is a golf injury ok
          trekking to a waterfall
          groomed trails only
          삿포로 스키장 슬로프에서 넘어지면요
          하쿠바에 보드 타러 가요
          리프트 타고 정규 슬로프만 탈 건데요
          골프 치다 허리 삐끗하면
          필드 나갔다가 공에 맞으면
          다낭 골프 투어인데 되나요
          서핑 배우다 보드에 맞으면요
          파도 타다가 어깨 빠지면
          바다 수영하다 다치면
          리조트 수영장에서 수영하다 다쳐도 돼요?
          스노클링 투어 예약했는데 괜찮아요?
          산티아고 순례길 걷다가 무릎 나가면
          알프스 둘레길 트레킹 가요
          가벼운 산행도 보장되나요
          오리발 끼고 물고기 구경하는 건요
          겨울에 스키 여행인데 적용돼요?
          라운딩 하러 가는데 가입하면 되나요
          We're taking the kids to Banff for a week of skiing, all inside the resort. If one of them breaks an arm is that covered or do I need a winter sports add-on?
          Doing the Tour du Mont Blanc, just walking hut to hut, no ropes. OK?
          blow out my knee on the slopes
          이번 겨울에 친구들이랑 일본으로 스키 타러 가는데 초보라 다칠까 봐 걱정이에요. 스키장에서 다친 것도 되나요?
          서핑 강습 받다가 부상 입으면
          골프 여행 중 부상도 보상되죠?
          하이킹하다 굴러서 다치면
          호핑투어에서 스노클 하다 다치면
          Can I make a claim if I'm hurt skiing?
          Will I be reimbursed if I'm hurt skiing?
          Is there an exclusion if I'm hurt skiing?
          My last insurer was useless. Would you help if I'm hurt skiing?
          Can I claim on the insurance if I get injured hiking?
          One question before I sign up: what if I get injured hiking?
          Would the claim be denied if I get injured hiking?
          before i buy, is it covered if I get injured hiking
          스노보드 타다 다치면 보험 처리 돼요?
          스노보드 타다 다치면 어떻게 돼요?
          스노보드 타다 다치면 보상되나요
          스노보드 타다 다치면 얼마나 받을 수 있나요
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
          doing a discover dive with tanks
          liveaboard in the red sea
          advanced open water course
          get the bends after a dive
          jumping from an airplane with an instructor
          tandem paraglide over the alps
          leaping off a bridge on a cord in queenstown
          roped ascent of the matterhorn
          sport climbing with a harness in kalymnos
          racing a car at the nurburgring
          motocross competition
          i'm paid to play in a tournament
          pro cyclist competing overseas
          cenote diving with a divemaster
          freefall in interlaken
          Is Skydiving Excluded?
          ice climbing and rappelling
          getting certified to dive
          bungy jump?
          세부에서 체험 다이빙 할 건데요
          산소통 메고 들어가는 것도 돼요?
          어드밴스드 자격증 따러 가요
          펀다이빙 하다 감압병 오면
          스쿠버 교육 중 사고는요
          오픈워터 코스 들어요
          비행기에서 뛰어내리는 거 예약했어요
          탠덤 스카이다이빙은요
          페티예에서 패러 탈 거예요
          낙하산 타는 체험 보장돼요?
          뉴질랜드 번지점프 하다 다치면
          로프 매고 암벽 타러 가요
          클라이밍 원정 가는데 되나요
          빙벽 등반은 안 되죠?
          프로 선수인데 시합 중 부상은요
          해외 대회에 선수로 출전해요
          I'm a certified diver and plan on six dives in Bonaire, nothing deeper than 60 feet. Would an accident underwater be covered?
          booked a canyon swing and a bungee in new zealand
          paragliding off a cliff in turkey
          사이판 가서 그로토 다이빙 할 예정인데 혹시 사고 나면 이 보험으로 처리가 될까요?
          다이빙 라이센스 취득 과정도 보장돼요?
          스위스에서 패러글라이딩 예약했는데 다치면요
          두바이 스카이다이빙 가능?
          번지 뛰다 망막 다치면
          would i have a claim if I'm hurt diving
          Does it pay out when I'm hurt diving?
          is it excluded when I'm hurt diving
          Do I get anything back if I'm hurt diving?
          스쿠버다이빙 중 사고 나면 청구해도 되나요
          스쿠버다이빙 중 사고 나면 제가 전부 부담하나요
          스쿠버다이빙 중 사고 나면 보험금 나오나요
          스쿠버다이빙 중 사고 나면 보험 적용돼요?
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
          backcountry touring with skins
          heli skiing in alaska
          ducking the rope for powder
          out of bounds snowboarding
          코스 밖 파우더 타다 다치면
          헬리스키는요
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
      what are the things you never pay for
      any fine print that gets claims denied
      what voids it
      what's left out of this
      hurt while doing something illegal
      injured while getting arrested
      보상 안 해주는 경우 알려주세요
      어떤 때 보험금 못 받아요
      제외 항목이 뭐가 있죠
      지급 거절되는 사유는요
      현지 법 어기다 사고 나면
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
          fighting breaks out while i'm there
          caught in an armed conflict
          airstrikes near my hotel
          country gets invaded
          현지에서 교전이 벌어지면요
          공습으로 다치면
          무력 충돌 나면 보상돼요?
          전쟁 나서 피해 보면
          we have to cancel because a war started there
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
          if i hurt myself on purpose
          self harm covered?
          i smash my own stuff intentionally
          자해는 보상 안 되죠
          일부러 다친 경우는요
          고의로 낸 사고도 돼요?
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
          hammered at oktoberfest and broke my wrist
          a few margaritas then slipped by the pool
          blacked out and woke up in hospital
          high on edibles in amsterdam and fell
          took mushrooms and got hurt
          pub crawl injury
          buzzed when it happened
          too much wine and tripped
          stoned and walked into traffic
          shots at the swim up bar then an accident
          맥주 몇 잔 하고 넘어지면요
          필름 끊겨서 다쳤으면
          와인 마시고 계단에서 구르면
          술김에 사고 나면 보상돼요?
          대마 하고 다치면
          과음해서 응급실 가면요
          꽐라 돼서 다친 것도 되나요
          한잔하고 미끄러진 건요
          It's a bachelor party so realistically we'll be drinking. If someone gets hurt after a night out would you refuse to pay?
          passed out drunk and needed the ER
          술 많이 마시고 병원 실려 가면 치료비 나와요?
          취한 상태에서 폰 깨먹으면요
          펍에서 마시고 나오다 넘어져 다쳤어요
          Can I make a claim if I'm injured after drinking?
          Hello, I'd like to know if I'm insured when I'm injured after drinking. Thank you
          so you won't pay if I'm injured after drinking?
          Who pays if I'm injured after drinking?
          음주 후에 다치면 보험금 청구할 수 있나요
          음주 후에 다치면 어떻게 돼요?
          음주 후에 다치면 돈 돌려받을 수 있어요?
          음주 후에 다치면 얼마나 받을 수 있나요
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
          babymoon at 26 weeks, is an ultrasound paid
          what if i deliver over there
          expecting in june, are ob visits covered
          normal birth abroad
          third trimester and flying
          having the baby while away
          임신 20주인데 초음파 보면 나와요?
          현지에서 아기 낳게 되면요
          산부인과 정기 검진도 되나요
          분만 비용 보장돼요?
          원정 출산은요
          뱃속에 아기 있는데 진료비 되나요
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
          there's a do not travel advisory for where i'm headed
          government says stay away but i'm going anyway
          embassy told citizens not to come
          country is on the red list
          Is Travel Insurance Valid Under A Travel Advisory?
          official warning was issued before i left
          여행금지 국가 가도 돼요?
          철수 권고 지역인데요
          정부에서 가지 말라는 곳 가면
          특별여행주의보 내린 나라예요
          출국 권고 떨어진 데도 보장되나요
          적색경보 지역은요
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
      how fast do you decide
      what's the turnaround on a claim
      when will i get an answer after filing
      how many days until it's approved
      what do i need to save from the hospital
      do you want a letter from the airline
      what proof for a stolen bag
      do i need itemized bills
      how do i get my money after i'm home
      where do i upload things
      how soon do i have to file
      is a doctor's note required
      sent it all in, now how long
      How Do I File A Travel Insurance Claim?
      How Long Do Travel Claims Take?
      processing time?
      steps to get paid back
      심사 기간 얼마나 걸려요
      접수하고 언제쯤 답 와요
      보험금 지급까지 며칠 걸리나요
      병원에서 무슨 서류 떼 와야 해요
      진료비 영수증만 있으면 돼요?
      항공사 지연 확인서 필요해요?
      경찰서에서 확인서 받아야 하나요
      증빙은 뭘 내면 되죠
      청구는 언제까지 해야 돼요
      다녀와서 어떻게 신청해요
      서류 다 내면 결정은 언제 나요
      사고 나면 뭐부터 해야 하나요
      소견서도 있어야 돼요?
      구비 서류 알려주세요
      처리 오래 걸려요?
      돈 받는 절차가 어떻게 돼요
      My bag was stolen in Lisbon yesterday and I'm still here. What should I be collecting now so that the claim goes through when I get back?
      what do you need from me for a delayed flight
      what do i submit if i had to cancel
      휴대폰 파손 청구하려면 서류 뭐 필요해요
      도난 당했을 때 현지에서 뭘 받아 와야 하나요
      결항 보상 받으려면 뭘 제출하죠
      어제 귀국했고 현지 병원 영수증은 있는데 이제 어떻게 청구하면 되는지 궁금합니다
      접수하면 입금까지 얼마나 걸리나요
      결항된 건 어떻게 증명해요
      지연 확인서는 어디서 떼나요
      지연됐다는 증빙은 뭐가 필요해요
      짐 늦게 온 건 뭘로 입증하나요
      도난당한 걸 어떻게 증명하죠
      병원에서 어떤 서류 받아 와야 해요
      how do I prove that the flight was late
