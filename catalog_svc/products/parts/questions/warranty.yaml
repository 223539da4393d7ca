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
  exclusions:
    sample_questions: |
      What isn't covered?
      what are the exclusions
      what's the catch
      보장 안 되는 건 뭐예요
      제외 항목 알려주세요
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
      repairs:
        sample_questions: |
          Can my own handyman fix it?
          what if i try to repair it myself
          does an unauthorized repair void it
          local shop already opened it
          사설 업체에서 고쳐도 되나요
          직접 분해하면요
          동네 수리점 맡겨도 돼요?
      data:
        sample_questions: |
          are software problems covered
          smart tv apps freeze
          data recovery
          firmware bug or virus
          소프트웨어 문제도 되나요
          데이터 복구는요
          앱이 안 되면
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
