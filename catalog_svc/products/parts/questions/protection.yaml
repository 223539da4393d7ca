# Sample questions, written and labelled by a model.

clauses:
  accidental_damage:
    covers:
      accident:
        sample_questions: |
          Is a cracked screen covered?
          what if i drop it
          Does it cover accidental damage?
          my toddler threw it and the glass shattered
          i sat on it and it bent
          ran over it with my car
          back glass is smashed
          the dog knocked it off the table
          dropped on concrete and now the display is black
          camera lens cracked in a fall
          stepped on it
          hinge snapped when it fell off the bed
          closed the lid on a pen and broke the display
          I'm really clumsy and work on building sites. If it falls off a ladder and won't turn on, do you fix it?
          got crushed in my backpack
          my puppy chewed it up
          flew off my bike mount
          are drops covered
          broken screen repair included?
          someone tripped over the cord and it hit the floor
          액정 깨지면 보상돼요?
          떨어뜨려서 파손되면요
          뒷유리 깨진 것도 되나요
          아이가 던져서 망가지면
          깔고 앉아서 휘었어요
          차에 깔리면요
          카메라 렌즈 깨져도 돼요
          책상에서 떨어져서 화면이 안 나오면
          실수로 밟으면 수리돼요?
          강아지가 물어뜯으면
          가방 안에서 눌려서 화면에 금 가면
          제 과실로 부서져도 되나요
          낙하로 힌지 부러지면요
          파손 보장되죠?
          박살 나면 고쳐줘요
          액정 나가면 됨?
          떨궈서 깨진 거 됨?
          주머니에서 빠져서 액정에 줄이 갔어요
          손에서 미끄러져 떨어졌는데 화면이 이상해요
          가방에서 빠져서 깨지면
          shut the lid on an earbud and now the screen has lines
          my dog pulled it off the table by the cord and the screen went black
          the cat pushed it off the counter
          kid stood on it
          it slid off the car roof
          dropped it down the stairs, do you fix that
          아이가 밟아서 화면이 깨졌는데요
          고양이가 밀어서 떨어뜨리면
          펜 끼운 채로 덮어서 액정 나가면
  liquid:
    covers:
      liquid:
        sample_questions: |
          Is water damage covered?
          what if i spill coffee on it
          dropped it in the toilet
          fell in the pool
          it went through the laundry
          got soaked in the rain and won't turn on
          Does it cover liquid damage?
          water bottle leaked in my bag
          took it in the ocean
          kid poured juice on the keyboard
          if it gets wet
          I kayak most weekends. If it takes a dunk and dies, am I covered?
          knocked a glass of wine over it
          steam from the shower got in
          cat tipped my tea onto it and now the keys don't work
          침수도 보상되나요
          물에 빠뜨리면요
          커피 쏟으면 돼요?
          변기에 빠졌어요
          비 맞아서 안 켜지면
          세탁기에 돌려버리면
          가방에서 물병이 새서 젖으면요
          바닷물 들어가도 되나요
          키보드에 음료 엎지르면
          수영장에서 쓰다가 물 들어가면
          라면 국물 흘려도 돼요
          습기 차서 고장 나면
          soda in the keyboard, covered?
          energy drink all over it
          mountain dew all over the keyboard
          pop spilled in the keys
          beer on it
          gatorade in the keyboard
          spilled a smoothie, is that covered
          텀블러 새서 노트북 젖었는데 되나요
          콜라 쏟으면 됨?
          cat knocked a glass of water onto it
          backpack got drenched and now it won't boot
          went through the washer in my jeans
          텀블러가 새서 가방 안에서 젖었어요
  breakdown:
    covers:
      faults:
        sample_questions: |
          What if it just stops working?
          Does it cover mechanical failure?
          won't turn on for no reason
          charging port stopped working
          Are defects covered after the warranty ends?
          motherboard dies
          speaker quit on its own
          green line appeared on the display and i never dropped it
          keys stop responding
          fan is grinding and it overheats
          the hard drive fails
          My last one died by itself a month after the manufacturer's warranty ran out. Would you have fixed that?
          face id stopped working
          hardware faults?
          does it overlap with the maker's warranty for malfunctions
          그냥 고장 나도 되나요
          갑자기 전원이 안 켜지면요
          충전 단자 고장도 돼요?
          메인보드 나가면
          보증 기간 끝나고 고장 나면 수리돼요
          떨어뜨린 적 없는데 화면에 줄이 생기면
          스피커가 안 나오면요
          자연 고장도 보장되나요
          키보드가 저절로 안 눌리면
          기기 결함은요
          터치가 먹통 되면
      battery:
        sample_questions: |
          Is battery replacement covered?
          battery doesn't hold a charge anymore
          battery health is down to 75%
          what if the battery wears out
          it dies by noon, will you swap the battery
          swollen battery
          배터리 교체도 되나요
          배터리가 빨리 닳으면요
          배터리 효율 80 밑으로 떨어지면
          배터리 수명 다 되면 바꿔줘요?
          배터리 부풀면
  cover_period:
    sample_questions: |
      When does coverage start?
      how long does the plan last
      Does it work abroad?
      is there a waiting period
      am i covered right away
      what if it breaks while i'm traveling in Europe
      how many years can i keep it
      does it end after a while
      is it worldwide
      I'm doing a semester in Spain. Am I still covered there?
      is it month to month
      covered from today?
      언제부터 보장돼요
      보장 기간이 얼마나 돼요
      해외에서도 되나요
      가입하면 바로 적용돼요?
      최대 몇 년까지 유지돼요
      외국 여행 중에 깨져도 보상되나요
      대기 기간 있어요
      유학 가서도 적용되나요
      언제 끝나요
      오늘 가입하면 내일 깨져도 돼요
      해외에서 깨져도 됨?
      언제부터 됨?
      교환학생이나 출장 가서도 적용돼요?
      does it still apply if it's damaged overseas
      stolen while i'm abroad, does the plan work there
  exclusions:
    sample_questions: |
      What isn't covered?
      what are the exclusions
      what's the catch
      anything you won't pay for
      보장 안 되는 건 뭐예요
      면책 사항이 뭐죠
      제외되는 경우 알려줘요
    excludes:
      earlier:
        sample_questions: |
          my screen is already cracked, will you fix it
          Does it cover existing damage?
          it broke last week, can i buy this and claim
          there was a dent before i signed up
          what about a problem it has now
          이미 깨진 것도 되나요
          가입 전에 파손된 건요
          지금 금 가 있는데 가입하고 고쳐도 돼요?
          원래 있던 고장도 보상돼요
          어제 떨어뜨렸는데 오늘 들면 되나요
          지금 살짝 금 가 있는 것도 나중에 청구돼요?
          이미 있는 파손도 나중에 보상되나요
      deliberate:
        sample_questions: |
          what if i break it on purpose
          i threw it at the wall in a rage
          is intentional damage covered
          smashed it because i was angry
          일부러 부수면요
          화나서 던진 것도 되나요
          고의 파손은요
      cosmetic:
        sample_questions: |
          Are scratches covered?
          scuffs and small dings that don't affect use
          paint is wearing off
          is cosmetic damage covered
          the letters rubbed off the keys
          normal wear and tear
          discolored casing
          기스 난 것도 되나요
          생활 흠집은요
          모서리 찍힘도 수리돼요?
          도색 벗겨지면
          외관 스크래치만 있어도 돼요
          변색은요
      repairs:
        sample_questions: |
          Can I use a third party repair shop?
          what if i fix it myself
          the mall kiosk replaced the screen and messed it up
          does an unauthorized repair void it
          i opened it up and broke something
          my cousin repairs phones, can he do it
          사설 수리 받아도 되나요
          동네 수리점에서 고치면요
          제가 직접 뜯어서 고치다 망가지면
          비공식 업체 수리도 보상돼요?
          자가 수리하면요
      accessories:
        sample_questions: |
          Is the charger covered?
          what about my case and screen protector
          are earbuds included
          does it cover the stylus or apple pencil
          my mouse and dock
          cable frayed
          are accessories covered
          충전기도 보상되나요
          케이스나 필름은요
          이어폰도 포함이에요?
          애플펜슬 고장도 돼요
          마우스나 어댑터는요
          액세서리도 되나요
          펜 잃어버리면
          충전기 고장은 어떻게 돼요
          펜슬 부러지면요
          only the stylus broke, is that covered
          charger stopped working
          펜만 고장 나도 보상되나요
          충전기만 망가지면요
      data:
        sample_questions: |
          Do you cover data recovery?
          what if i get a virus
          will you get my photos back
          software problems
          operating system won't update
          ransomware locked my files
          lost my thesis when it died, do you pay to retrieve it
          apps keep crashing
          what if it gets hacked
          데이터 복구도 되나요
          사진 날아가면요
          바이러스 걸리면
          소프트웨어 오류도 봐주나요
          랜섬웨어는요
          자료 복원 비용 나와요?
          윈도우 문제도 돼요
  limits:
    sample_questions: |
      How many claims can I make?
      is there a limit per year
      what's the most you'll pay
      can i claim a third time
      what if i break it twice
      is there a maximum payout
      unlimited repairs?
      do you pay up to what i paid for it
      My son breaks his about every three months. How often would you fix it?
      does the claim count reset
      1년에 몇 번까지 돼요
      보상 횟수 제한 있나요
      한도가 얼마예요
      최대 얼마까지 보상돼요
      세 번 깨져도 다 되나요
      여러 번 청구해도 돼요?
      구매가만큼 나오나요
      무제한인가요
      일 년에 몇 번까지 됩니까
      연간 몇 회 가능해요
      could i claim three times in a year
      what if i crack the screen four times
      is there a cap on water damage claims
      액정 여러 번 깨져도 매번 되나요
  deductible:
    sample_questions: |
      What's the deductible?
      how much do i pay for a screen repair
      is there a service fee
      what does a replacement cost me
      do i pay anything when i claim
      out of pocket if it's stolen?
      are repairs free
      how much is my share
      what would i owe to get it fixed
      자기부담금 얼마예요
      수리할 때 제가 내는 돈은요
      교체받으면 얼마 내야 돼요
      본인 부담 있나요
      액정 수리하면 자부담 얼마
      수리비 전액 나오나요
      공짜로 고쳐주는 거예요?
      분실하면 제 돈은 얼마 들어요
      how much outta pocket for a cracked screen
      what's a screen gonna cost me
      what's the 79 dollar charge for
      what's the 29 for
      why would i pay 149
      3만원은 언제 내는 돈이에요
      깨지면 얼마 냄?
      what's my cost if it needs replacing
      what's my cost if i crack the screen
      how much do i pay if it's lost
      what's the fee for water damage
      액정 깨지면 제가 얼마 내요
      침수 수리는 본인 부담 얼마예요
unanswered_questions: |
  Do I get a loaner while it's repaired?
  Can I transfer the plan to a new owner?
  can i move the plan to my next device
  do you pay for lost income
  fraudulent charges if someone uses it
  is identity theft included
  can i go to the apple store
  who pays shipping
  is there same day or weekend repair
  do you use genuine parts
  do you offer tech support
  can i trade it in
  will my price go up after a claim
  can you upgrade the storage
  does it cover my phone bill
  do you set up the new one
  what if i switch carriers
  is there a family plan
  what if i miss a payment
  is jailbreaking allowed
  do you help track it
  recall on my model
  does a technician come to me
  do you pay for the class or job i miss without it
  is there a no claims reward
  임대폰 주나요
  수리 기간에 대여해 줘요?
  다른 사람한테 양도돼요
  기기 바꾸면 보험 옮길 수 있나요
  소액결제 피해도 보상돼요
  스미싱 당하면요
  택배비는 누가 내요
  방문 수거 되나요
  주말에도 수리돼요
  정품 부품 쓰나요
  통신사 바꿔도 되나요
  보상받으면 보험료 올라요?
  중고 보상 판매도 해요
  램 업그레이드 되나요
  일 못 한 손해도 주나요
  통신 요금도 나와요
  보험료 밀리면 어떻게 돼요
  유심 재발급비는요
  무사고면 환급 있나요
  how long does it take to ship the replacement
  how fast does the new one arrive
  how many days is the repair
  do i keep the broken one
  is the replacement unlocked
  교체품 배송은 며칠 걸려요
  수리는 며칠이나 걸려요
  고장 난 기기는 반납해야 돼요?
  사고 없으면 보험료 돌려줘요
  배터리 터져서 다치면 치료비도 나와요
  남의 폰 망가뜨린 것도 돼요
  수리 맡기러 가는 교통비는요
  보험 명의 변경돼요
  위치 추적 해주나요
  can i pick which authorized store fixes it
  do you cover earnings lost while it's in repair
  공식 센터 아무 데나 골라 가도 되나요
  중고로 팔 때 보험도 넘겨줄 수 있어요?
