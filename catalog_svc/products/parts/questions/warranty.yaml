# Sample questions, written and labelled by a model.

clauses:
  breakdown:
    sample_questions: |
      Do you come to my house to fix it?
      do i have to bring the tv in
      is it in-home service
      will a technician visit
      출장 수리 되나요
      기사님이 방문하시나요
      제가 센터에 들고 가야 해요?
      집에서 고쳐주나요
      do you come out to the house
      are parts and labor both paid
      do i have to haul the tv anywhere
      is it on site service
      what kind of failures do you fix
      부품비랑 공임 다 포함이에요?
      무거운데 센터로 들고 가야 해요?
      어떤 고장을 고쳐 줘요
      기사 방문해서 고쳐 주나요
    covers:
      faults:
        sample_questions: |
          What if it stops working?
          Are parts and labor covered?
          the compressor fails
          washer won't spin
          tv has no picture
          Does it cover mechanical breakdown?
          control board dies
          fridge isn't cooling
          dryer stops heating
          the motor burns out
          dishwasher pump goes in the second year
          lines across the panel
          ice dispenser stops
          is labor included
          My last oven's element went after eighteen months and the repair was 400 dollars. Would this have paid?
          won't power on
          it starts leaking by itself
          고장 나면 수리해 주나요
          부품비랑 공임 다 돼요?
          컴프레서 고장도 되나요
          세탁기가 탈수가 안 되면
          TV 화면이 안 나오면요
          냉장고가 안 시원하면
          메인보드 나가면
          모터 고장은요
          패널 불량도 보장돼요
          전원이 안 들어오면
          에어컨 찬바람 안 나오면 고쳐줘요
          수리비 나오나요
          ice maker quits in the second year
          건조기가 갑자기 안 돌아가면 고쳐주는 거죠
          compressor quit
          dryer won't heat
          washer drum stopped turning
          dishwasher won't drain
          ice maker died
          tv has sound but no picture
          oven control board failed
          vertical lines across the panel out of nowhere
          microwave quits heating
          freezer isn't getting cold
          pump is leaking from a failed seal
          hdmi ports went dead
          backlight burned out
          motor bearing is screaming
          thermostat is shot
          Does The Warranty Cover Mechanical Failure?
          ac unit blows warm
          냉장고가 안 시원해요
          세탁기 탈수가 안 돼요
          건조기 열이 안 나와요
          TV 소리만 나고 화면이 안 나와요
          에어컨 찬바람이 안 나오면
          식기세척기 배수 펌프 고장
          백라이트 나가면요
          컴프레서 교체도 되나요
          전자레인지가 안 데워져요
          기판 고장이래요
          저절로 패널에 줄 갔어요
          제빙기 작동을 안 해요
          인덕션 전원이 안 들어와요
          Could I put in a claim if it stops working?
          How much would I get if it stops working?
          Will I be reimbursed if it stops working?
          Can I claim on the insurance if the motor dies?
          Can I use this insurance when the motor dies?
          My last insurer was useless. Would you help if the motor dies?
          Am I liable for the bill if the motor dies?
          would i have a claim if it breaks down
          Am I covered if it breaks down?
          What happens when it breaks down?
          is it excluded when it breaks down
          고장 나면 청구 가능해요?
          고장 나면 보상되나요
          고장 나면 보험금 나오나요
          고장 나면 특약 없어도 되나요
          모터가 나가면 보험금 청구할 수 있나요
          모터가 나가면 보험 적용돼요?
          모터가 나가면 돈 돌려받을 수 있어요?
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 모터가 나가면 되나요?
          can i file a claim for a dead compressor
      surge:
        sample_questions: |
          Are power surges covered?
          lightning fried it
          died after a power outage
          voltage spike killed the board
          zapped in a thunderstorm
          낙뢰로 고장 나면요
          과전압도 되나요
          정전 후에 안 켜지면
          번개 맞아서 나가면 보상돼요?
          a surge fried my tv
          voltage spike killed it
          died when the power came back after an outage
          thunderstorm zapped it
          brownout damaged the board
          정전됐다 들어오면서 고장 났어요
          과전압으로 타 버리면
          낙뢰 맞고 안 켜져요
          전기 튀어서 기판 나가면
          서지 피해도 돼요?
  cover_period:
    sample_questions: |
      When does it start?
      how long does the extended warranty last
      does it overlap with the manufacturer's warranty
      is it covered in the first year
      when does it expire
      how many years do i get
      does it begin today or after the factory warranty
      would year four be covered
      언제부터 보장돼요
      몇 년 연장되는 거예요
      제조사 보증이랑 겹치나요
      언제 끝나요
      산 지 1년 안에 고장 나면요
      보증 기간이 총 얼마나 돼요
      무상 AS 끝나고 시작인가요
      does it begin on the purchase date
      how many extra years do i get
      breaks in month six, is that you or the manufacturer
      does it run alongside the factory warranty
      still covered in year three?
      When Does The Extended Warranty Start?
      연장 기간이 몇 년이에요
      제조사 보증 끝난 다음부터예요?
      산 지 6개월 만에 고장 나면 여기서 해줘요?
      구매일부터 계산하나요
      총 몇 년 보장받는 셈이에요
      4년째에도 되나요
      만료가 언제예요
      it fails in the first year, who fixes it
  accidents:
    excludes:
      accident:
        sample_questions: |
          What if I drop it?
          Is accidental damage covered?
          kid threw a controller at the tv and cracked it
          fell off the wall mount
          movers dented it and broke the door
          cracked screen
          knocked it over
          떨어뜨려서 깨지면요
          아이가 장난감 던져서 액정 깨지면
          이사하다 파손되면 돼요?
          제 실수로 부서져도 되나요
          넘어뜨려서 망가지면
          my son threw a remote into the screen
          옮기다가 넘어뜨렸어요
          tv fell off the wall mount
          movers dropped the fridge
          ball hit the screen
          knocked it over vacuuming
          toddler whacked the display with a toy
          cracked the glass cooktop with a pan
          dropped it and it broke
          Does The Warranty Cover Accidental Damage?
          벽걸이 TV가 떨어졌어요
          이사하다 부딪혀서 망가졌어요
          아이가 공 차서 액정 깨졌어요
          청소하다 넘어뜨렸어요
          냄비 떨어뜨려 상판 깨짐
          리모컨 던져서 패널 금 갔어요
          제 실수로 파손한 것도 돼요?
          떨어뜨려서 고장 나면
          Can I claim on the insurance if I drop it?
          Does it pay out when I drop it?
          Is there a refund if I drop it?
          Hello, I'd like to know if I'm insured when I drop it. Thank you
          Could I put in a claim if the screen gets cracked?
          Do I get anything back if the screen gets cracked?
          Is it on me if the screen gets cracked?
          Would the claim be denied if the screen gets cracked?
          실수로 파손되면 청구해도 되나요
          실수로 파손되면 보장에서 제외되나요
          실수로 파손되면 배상받을 수 있나요
          가입하기 전에 문의드려요. 실수로 파손되면 보장되는지 궁금해요
      liquid:
        sample_questions: |
          Is water damage covered?
          spilled a drink on it
          basement flooded and ruined it
          it got wet
          물 쏟아서 고장 나면요
          침수도 되나요
          음료 엎지르면
          비 들이쳐서 젖으면
          spilled a drink into it
          basement flooded and soaked the washer
          sprayed cleaner and it seeped in
          got rained on
          물 쏟아서 고장 나면
          침수된 것도 되나요
          음료 흘려 들어갔어요
          비 들이쳐서 젖었어요
  theft_and_loss:
    excludes:
      gone:
        sample_questions: |
          What if it's stolen?
          is theft covered
          if i lose it
          burglars took the tv
          goes missing in a move
          도난도 되나요
          잃어버리면요
          도둑이 가져가면 보상돼요?
          분실은요
          burglar took the tv
          went missing in a move
          what if it's stolen from my porch
          도둑이 가져가면요
          잃어버린 것도 보상돼요?
          이사 중에 없어졌어요
          can i claim when it gets stolen
          Will insurance pay if it gets stolen?
          Is there an exclusion if it gets stolen?
          Am I protected when it gets stolen?
          도둑맞으면 청구 가능해요?
          도둑맞으면 보장에서 제외되나요
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 도둑맞으면 되나요?
          도둑맞으면 특약 없어도 되나요
  exclusions:
    sample_questions: |
      What isn't covered?
      what are the exclusions
      what's the catch
      보장 안 되는 건 뭐예요
      제외 항목 알려주세요
      what doesn't the warranty include
      any fine print
      보증에서 빠지는 게 뭐예요
      안 해 주는 경우는요
    excludes:
      earlier:
        sample_questions: |
          it's already making a noise, will you fix that
          Does it cover a problem it has now?
          it was acting up before i bought the plan
          existing faults
          지금 이미 고장인데 되나요
          가입하기 전부터 이상했던 건요
          원래 있던 문제도 고쳐줘요?
          벌써 소리가 나는데요
          it's been making that noise since before i bought the plan
          already faulty, can i sign up and get it fixed
          지금 이미 고장인데 가입하면 고쳐줘요?
          가입 전부터 소리 났는데요
      consumables:
        sample_questions: |
          Are filters covered?
          does it replace the battery
          light bulbs and belts
          parts that wear out
          door gasket wore out
          remote batteries
          vacuum brushes and bags
          필터 교체도 되나요
          배터리도 갈아줘요?
          소모품은요
          고무 패킹 닳으면
          전구 나가면
          are water filters included
          fridge water filter replacement
          air filter changes
          정수 필터도 포함돼요?
          water filter replacements
          light bulb inside the fridge
          vacuum brushes and belts wear out
          projector lamp
          worn door gasket
          정수 필터 갈아 주나요
          청소기 배터리 닳은 건요
          고무 패킹 낡은 거
          전구나 램프 교체는요
          소모성 부품도 돼요?
          브러시 마모되면
          Can I file a claim if a filter needs changing?
          Can I use this insurance when a filter needs changing?
          Do I need to add anything in case a filter needs changing?
          Does it pay out when a filter needs changing?
          소모품이 닳으면 보험금 청구할 수 있나요
          소모품이 닳으면 보험 적용돼요?
          소모품이 닳으면 보상되나요
          소모품이 닳으면 배상받을 수 있나요
          could i make a claim for a worn filter
      cosmetic:
        sample_questions: |
          Are scratches and dents covered?
          rust spots on the door
          finish is peeling
          cosmetic wear
          yellowed plastic
          흠집도 되나요
          외관 변색은요
          문에 기스 나면
          칠 벗겨지면 고쳐줘요?
          dent in the door but runs fine
          finish is yellowing
          scratched stainless
          rust spots on the outside
          문짝 흠집도 돼요?
          누렇게 변색된 건요
          겉에 칠 벗겨짐
          외관 찌그러짐만 있어요
      commercial:
        sample_questions: |
          Can I use it in my restaurant?
          it's for my business
          the washer is in my airbnb
          tv is going in my bar
          is commercial use ok
          we use it at the office
          it runs all day in my shop or daycare
          가게에서 쓰는 것도 되나요
          식당 냉장고인데요
          업소용으로 쓰면요
          사무실에서 사용해도 돼요?
          미용실에서 쓰는 세탁기예요
          영업용은요
          the dryer's for towels in my salon, is that ok
          i'd be using it at my gym, does that matter
          tv is for my sports bar
          using the dryer in my airbnb business
          fridge goes in our cafe
          it's for the office break room
          laundromat use
          runs all day in my barber shop
          for my daycare's laundry
          Is Business Use Covered?
          카페에서 쓸 제빙기인데요
          미용실 수건 빨래용이에요
          펜션 객실에 둘 TV예요
          업소용으로 써도 돼요?
          사무실에서 쓰는 건요
          장사하는 데 쓸 거예요
          학원에 설치할 에어컨인데
          it's going in my restaurant's kitchen
          for the salon i own
          가게에 놓고 쓸 냉장고예요
          헬스장에서 쓸 건조기인데요
      repairs:
        sample_questions: |
          Can my own handyman fix it?
          what if i try to repair it myself
          does an unauthorized repair void it
          local shop already opened it
          사설 업체에서 고쳐도 되나요
          직접 분해하면요
          동네 수리점 맡겨도 돼요?
          my handyman took it apart first
          tried fixing it from a youtube video
          local unapproved shop worked on it
          동네 전파사에서 고친 적 있어요
          직접 뜯어봤는데 괜찮나요
          사설 기사 불렀다가 더 고장 나면
      data:
        sample_questions: |
          are software problems covered
          smart tv apps freeze
          data recovery
          firmware bug or virus
          소프트웨어 문제도 되나요
          데이터 복구는요
          앱이 안 되면
          smart tv apps stopped loading
          firmware bug
          recover my recordings
          virus on it
          펌웨어 오류는요
          앱이 안 열리는 것도 돼요?
          저장된 자료 복구는요
  limits:
    sample_questions: |
      How many times can I claim?
      is there a maximum payout
      what if repairs cost more than it did
      is there a cap
      unlimited repairs?
      if it keeps breaking will you keep fixing it
      몇 번까지 수리돼요
      한도가 얼마예요
      횟수 제한 있어요?
      수리비가 구입가보다 많이 나오면
      계속 고장 나도 계속 해줘요
      수리비가 산 값을 넘으면 어떻게 돼요
      how many service calls do i get
      is there a lifetime cap
      what if repairs add up to more than it cost
      can i claim again and again
      what's the maximum payout
      수리 횟수 제한 있나요
      누적 한도가 얼마예요
      수리비가 구입가 넘으면요
      여러 번 고장 나도 다 돼요?
      총 얼마까지 보장돼요
  deductible:
    sample_questions: |
      Is there a deductible?
      do i pay for the service call
      any fee per repair
      what do i pay when the technician comes
      is it free when i claim
      자기부담금 있나요
      수리 때 제가 내는 돈 있어요?
      출장비 따로 내요
      완전 무상인가요
      본인 부담은요
      is there a trip charge
      do i pay per visit
      any copay on repairs
      is the fix totally free
      출장비 제가 내요?
      수리받을 때 부담금 있나요
      완전 무료예요?
      건당 비용 내야 하나요
unanswered_questions: |
  Is spoiled food covered?
  do you haul away the old one
  is installation included
  annual maintenance or cleaning
  Can I transfer it if I sell the house?
  do i get a loaner
  weekend appointments?
  laundromat costs while it's down
  if it leaks and ruins my floor
  can i renew after it ends
  do you use genuine parts
  what about a recall
  do you remount the tv
  is there tech support
  음식 상한 것도 보상돼요
  폐가전 수거해 주나요
  설치비도 나와요?
  청소나 점검 서비스 있어요
  양도 되나요
  수리 동안 대여해 줘요
  주말에도 오시나요
  누수로 바닥 망가지면요
  끝나고 또 연장돼요
  정품 부품 쓰나요
  이사할 때 옮겨주나요
  리콜이면요
  누수로 아랫집에 피해 주면 물어주나요
  고장으로 불이 나서 집이 타면요
  세탁기 고장으로 옷이 망가지면 옷값도 줘요
  수리는 며칠 걸려요
  전기요금 더 나온 것도 보상돼요
  사고 없으면 돌려주나요
  if it leaks into the apartment below do you pay them
  how long does a repair take
  clothes ruined by the broken washer
  groceries went bad when the fridge died
  leak ruined my floor
  clothes were shredded by the washer
  laundromat costs while i wait
  is mounting included
  annual tune up?
  does it go with the house when i sell
  can i pick the technician
  do you lend me one meanwhile
  higher power bill
  고장으로 버린 식재료 보상은요
  누수로 마루 상한 건요
  세탁물 망가진 것도 물어줘요?
  폐가전 수거해 줘요?
  분해 청소 해주나요
  정기 점검 있어요?
  중고로 팔면 보증도 넘어가요?
  벽걸이 설치비는요
  전기요금 더 나온 건
  리콜 대상이면요
  야간에도 기사 와요?
  the food spoiled when it broke down
  lost a freezer full of meat
  how many days will the repair take
  냉동실 고장으로 고기 다 녹으면 보상돼요?
  보증을 다른 사람한테 넘길 수 있나요
