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
          faceplanted on the sidewalk and the glass is in bits
          fell off the roof of my car
          cat shoved it off the desk
          sat on it and it bent
          back glass is shattered
          camera lens cracked when it fell
          slammed it in the car door
          closed the lid on an earbud and the display broke
          hinge snapped when it hit the floor
          tripped on the cord and it went flying
          crushed in my backpack
          toddler hurled it across the room
          dog used it as a chew toy
          dumbbell landed on it
          black blotch on the screen after a drop
          butterfingers here, are drops ok
          tumbled down the stairs
          busted display
          bent the charging port tripping over the cable
          Does It Cover A Broken Screen?
          run over by a truck
          dropped on concrete and now touch doesn't respond
          is ADH included
          corner caved in after a fall and it won't close
          stepped on it getting out of bed
          아스팔트에 떨어뜨려서 액정 나갔어요
          주머니에서 빠져서 모서리 깨졌어요
          고양이가 책상에서 밀어 떨어뜨렸어요
          후면 유리 금 갔어요
          카메라 렌즈 깨진 것도 돼요?
          차 문에 끼여서 부서졌어요
          이어폰 끼고 덮었다가 화면 깨졌어요
          떨어져서 힌지 부러졌어요
          선에 걸려 넘어지면서 바닥에 날아갔어요
          가방 안에서 눌려 디스플레이 멍들었어요
          애기가 집어 던졌어요
          강아지가 씹어 놨어요
          차 바퀴에 깔렸어요
          자전거 타다 놓쳐서 작살났어요
          충격으로 패널 깨지면요
          떨군 뒤로 터치가 안 돼요
          제 실수로 파손해도 수리되나요
          침대에서 굴러떨어져 화면 나감
          폴더블 접는 부분 떨어뜨려 깨지면
          액정 파손 보장돼요?
          모르고 밟았어요
          I work construction and go through a screen about every year. If it falls off a ladder and shatters do you fix it?
          My four year old stood on it and now half the display is black. Is that the sort of thing this is for?
          Does The Plan Cover Drops?
          Is Accidental Damage Included?
          출근길에 버스에서 내리다가 떨어뜨려서 앞 유리가 다 깨졌는데요, 제 과실이어도 수리비 보상이 되나요?
          펜 끼운 줄 모르고 닫아서 액정 나갔어요
          Can I claim on the insurance if I crack the screen?
          Is there an exclusion if I crack the screen?
          Does it pay out when I crack the screen?
          One question before I sign up: what if I crack the screen?
          Can I make a claim if the screen breaks?
          Can I use this insurance when the screen breaks?
          Who pays if the screen breaks?
          Do I need to add anything in case the screen breaks?
          would i have a claim if I drop it
          is it excluded when I drop it
          Hello, I'd like to know if I'm insured when I drop it. Thank you
          Am I protected when I drop it?
          Can I file a claim if my screen gets cracked?
          what if my screen gets cracked
          Do I get anything back if my screen gets cracked?
          Am I liable for the bill if my screen gets cracked?
          can i claim when I break it by accident
          Am I covered if I break it by accident?
          How much would I get if I break it by accident?
          Is there an exclusion if I break it by accident?
          액정이 깨지면 보험 처리 돼요?
          액정이 깨지면 보험금 나오나요
          액정이 깨지면 얼마나 받을 수 있나요
          액정이 깨지면 돈 돌려받을 수 있어요?
          바닥에 떨어뜨리면 보험 접수 가능한가요
          바닥에 떨어뜨리면 특약 없어도 되나요
          바닥에 떨어뜨리면 보장에서 제외되나요
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 바닥에 떨어뜨리면 되나요?
          화면이 파손되면 보험금 청구할 수 있나요
          화면이 파손되면 보상되나요
          화면이 파손되면 제가 전부 부담하나요
          화면이 파손되면 배상받을 수 있나요
          can i file a claim for a cracked screen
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
          went swimming with it in my shorts
          caught in a downpour
          fell in the hot tub
          ran through the laundry
          kid poured juice on the keys
          wave got it at the beach
          dropped in a puddle and rice didn't help
          ramen broth all over it
          moisture warning and corrosion after getting wet
          went overboard and i fished it out
          energy drink spilled
          took a bath with me
          keyboard sticky after a soda accident
          세면대에 빠뜨렸어요
          텀블러가 새서 가방 안에서 다 젖었어요
          라면 국물 쏟았어요
          소나기 맞고 안 켜져요
          바지에 넣은 채로 빨래 돌렸어요
          키보드에 음료수 부었어요
          목욕하다 탕에 떨어뜨림
          파도에 휩쓸려 소금물 먹었어요
          침수 라벨 변색돼도 되나요
          소주 엎질렀는데요
          물 먹어서 먹통이에요
          우유 흘려서 자판 안 눌려요
          풀장에 풍덩 했어요
          I knocked a full mug of tea over it while working. It turned off and won't come back on. Would that be covered?
          fell in the sink and now it won't charge
          dropped it in the bath
          카페에서 공부하다가 아이스 아메리카노를 쏟았는데 그 뒤로 전원이 안 들어와요. 보상 가능할까요?
          비 맞은 뒤로 안 켜지는데요
          욕조에 떨어뜨렸어요
          물에 빠져서 고장 난 것도 돼요?
          Can I file a claim if it falls in water?
          Hello, I'd like to know if I'm insured when it falls in water. Thank you
          Does the policy still apply if it falls in water?
          Do I need to add anything in case it falls in water?
          Can I make a claim if I spill something on it?
          Am I protected when I spill something on it?
          Who pays if I spill something on it?
          is it excluded when I spill something on it
          물에 빠뜨리면 보험금 청구할 수 있나요
          물에 빠뜨리면 보험 적용돼요?
          물에 빠뜨리면 어떻게 돼요?
          물에 빠뜨리면 보험금 나오나요
          침수되면 청구해도 되나요
          침수되면 보상되나요
          침수되면 얼마나 받을 수 있나요
          침수되면 제가 전부 부담하나요
          could i make a claim for water damage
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
          logic board failed out of nowhere
          green line appeared and i never dropped it
          stuck in a boot loop
          speaker crackles and mic is dead
          charging port quit
          keys stopped registering
          fan grinds and it shuts off
          face id died
          wifi chip failed after the warranty ran out
          backlight is gone
          hard drive failed, is the drive replaced
          trackpad stopped clicking
          gpu artifacts
          power button does nothing
          it just died one day
          manufacturer defect after year one
          Does It Cover Hardware Failure?
          ghost touches for no reason
          apple's warranty is over and the camera won't focus
          떨어뜨린 적 없는데 초록 줄 생겼어요
          메인보드 나가면 수리돼요?
          보드 고장으로 전원이 안 들어와요
          스피커에서 소리가 안 나요
          충전 단자 인식이 안 돼요
          키보드 몇 개가 안 먹어요
          팬 소음 나다가 꺼져요
          제조사 보증 끝난 뒤 고장은요
          무상 기간 지나고 화면 깜빡거려요
          로고만 뜨고 안 넘어가요
          와이파이 칩 불량이래요
          터치패드가 죽었어요
          그래픽카드 사망하면
          멀쩡하다가 갑자기 안 돼요
          자연 고장도 보장돼요?
          지문 인식 센서 고장
          기계 결함이면 고쳐 주나요
          It's 18 months old, never dropped or wet, and yesterday it just wouldn't power on. Manufacturer says it's out of warranty. Would you repair it?
          산 지 1년 반 됐는데 아무 충격 없이 화면이 안 나와요. 무상 기간은 끝났다는데 이 보험으로 고칠 수 있나요?
          AS 기간 끝나고 보드 죽으면요
          can i claim when it stops working
          before i buy, is it covered if it stops working
          Will I be reimbursed if it stops working?
          Is it on me if it stops working?
          Could I put in a claim if it breaks down?
          What happens when it breaks down?
          so you won't pay if it breaks down?
          One question before I sign up: what if it breaks down?
          Can I claim on the insurance if it won't turn on?
          My last insurer was useless. Would you help if it won't turn on?
          Would the claim be denied if it won't turn on?
          Can I use this insurance when it won't turn on?
          고장 나면 보험 처리 돼요?
          고장 나면 특약 없어도 되나요
          고장 나면 보장에서 제외되나요
          고장 나면 배상받을 수 있나요
          갑자기 작동을 안 하면 보험 접수 가능한가요
          갑자기 작동을 안 하면 돈 돌려받을 수 있어요?
          가입하기 전에 문의드려요. 갑자기 작동을 안 하면 보장되는지 궁금해요
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 갑자기 작동을 안 하면 되나요?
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
          only lasts two hours on a charge
          capacity is down to 72 percent
          drains super fast now
          says service recommended for the battery
          Is Battery Replacement Included?
          has to stay plugged in all the time
          배터리 성능 75%면 교체돼요?
          충전해도 금방 닳아요
          배터리 수명 다 되면요
          완충해도 두 시간밖에 못 써요
          최대 용량 80 밑으로 떨어지면
          광탈하는 배터리도 바꿔 줘요?
          could i file a claim for a weak battery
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
      am i protected the day i sign up
      any waiting period
      does it work overseas
      breaks while i'm in japan
      when does the plan max out in time
      does it end after three years
      is it live after the first payment
      backpacking through asia with it
      does it cover a semester abroad
      How Long Does The Protection Last?
      최장 몇 개월 보장이에요
      해외여행 중에 망가져도 돼요?
      교환학생 가서도 유효해요?
      첫 보험료 내면 시작인가요
      3년 지나면 끝나요?
      외국에서 사고 나도 되나요
      보장 언제까지 이어져요
      국내에서만 되는 건가요
      출장 가서 고장 나면요
      효력 발생일이 언제예요
  exclusions:
    sample_questions: |
      What isn't covered?
      what are the exclusions
      what's the catch
      anything you won't pay for
      보장 안 되는 건 뭐예요
      면책 사항이 뭐죠
      제외되는 경우 알려줘요
      what won't the plan pay for
      any catches
      what gets a claim denied
      What Is Excluded?
      보상 안 되는 항목 알려줘요
      어떤 경우 거절돼요
      제외되는 게 뭐예요
      면책 조항은요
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
          screen's cracked right now, can i buy this and fix it
          dropped it yesterday, can i sign up today and claim
          it got wet last week before i had insurance
          has an old crack in the corner
          it's broken at the moment
          어제 깨졌는데 오늘 가입하면 돼요?
          지금 고장 난 상태인데 들 수 있나요 수리되나요
          가입 전에 생긴 파손은요
          전에 침수된 적 있는 건요
          원래 있던 흠집이랑 금도 고쳐줘요?
          깨진 채로 가입해서 청구하면
          it already has water damage from before
          there's a crack from months ago, would you fix that too
          I cracked it last weekend and don't have any coverage. If I sign up now how long until I can get that fixed?
          예전에 물에 빠졌던 기기인데 그것 때문에 고장 나면요
          사실 지금 액정에 금이 가 있는데 가입하고 나서 수리 청구해도 되나요?
      deliberate:
        sample_questions: |
          what if i break it on purpose
          i threw it at the wall in a rage
          is intentional damage covered
          smashed it because i was angry
          일부러 부수면요
          화나서 던진 것도 되나요
          고의 파손은요
          threw it at the wall in a fit
          smash it on purpose to get a new one
          rage quit and punched the screen
          열받아서 벽에 던졌어요
          새 거 받으려고 일부러 부수면
          게임하다 빡쳐서 내리쳤어요
          i broke it because i was furious
          화나서 집어 던져 깨진 건요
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
          scuffs on the frame
          paint is rubbing off
          hairline scratches but works fine
          small ding, purely looks
          letters worn off the keys
          잔기스도 수리돼요?
          도색 벗겨진 건요
          쓰는 데 지장 없는 찍힘은요
          외관 스크래치 교체되나요
          변색된 것도 돼요?
          자판 글씨 지워진 거
          would i have a claim if it gets scuffed
          Will insurance pay if it gets scuffed?
          Does it pay out when it gets scuffed?
          Is there a refund if it gets scuffed?
          흠집이 나면 청구 가능해요?
          흠집이 나면 보험금 나오나요
          흠집이 나면 특약 없어도 되나요
          흠집이 나면 돈 돌려받을 수 있어요?
          can i file a claim for scratches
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
          mall kiosk botched the screen swap
          i opened it myself and broke a cable
          third party shop made it worse
          diy repair gone wrong
          a buddy tried fixing it
          non authorized technician worked on it
          사설 수리 받았다가 고장 나면
          제가 직접 분해하다 망가뜨렸어요
          동네 수리점에서 고친 뒤 문제 생기면
          비공식 업체 맡겨도 돼요?
          자가 수리 이력 있으면요
          사제 액정으로 갈았는데요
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
          is the charger included
          stylus broke
          power brick died
          screen protector cracked
          earbuds too?
          frayed cable
          충전기 고장도 돼요?
          케이스랑 필름은요
          펜 잃어버리거나 부러지면
          어댑터 단선되면
          버즈도 같이 보장돼요?
          마우스 같은 주변기기는요
          케이블도 바꿔 줘요?
          the charging brick stopped working
          wall adapter died
          keyboard case broke
          Can I file a claim if the cable breaks?
          Will insurance pay if the cable breaks?
          Can I use this insurance when the cable breaks?
          Am I protected when the cable breaks?
          충전기가 고장 나면 보험 접수 가능한가요
          충전기가 고장 나면 보상되나요
          충전기가 고장 나면 제가 전부 부담하나요
          가입하기 전에 문의드려요. 충전기가 고장 나면 보장되는지 궁금해요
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
          can you recover my photos
          files are gone, do you pay for retrieval
          ransomware locked everything
          virus removal
          windows won't update and needs a reinstall
          get my documents back from the broken drive
          apps keep crashing after an update
          lost all my contacts
          Is Data Recovery Covered?
          malware cleanup
          rescue my work from the disk
          사진 복원 비용 나와요?
          하드에 있던 파일 살리는 비용은요
          랜섬웨어 걸리면
          바이러스 치료도 해줘요?
          윈도우 재설치 비용
          업데이트 후 앱 오류는요
          연락처 날아간 거 복구돼요?
          포맷 비용도 되나요
          데이터 백업 복구 지원돼요?
          The drive died with all my wedding photos on it. Would you pay a lab to get them back?
          고장 난 기기에서 자료 꺼내는 비용도 나와요?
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
      how often can i claim
      is there a cap per claim
      third break in one year?
      what's the most you'd pay
      do my claims reset every twelve months
      repair costs more than i paid for it
      how many screens a year
      Is There A Claim Limit?
      can i use it twice in a month
      연간 횟수 제한 있어요?
      세 번째 파손도 되나요
      한 번에 얼마까지 보상돼요
      보상 한도가 구입가예요?
      무제한으로 수리돼요?
      몇 회까지 청구 가능해요
      올해 두 번 받았는데 또 돼요?
      최대 보상 금액은요
      자주 깨먹는데 매번 되나요
      how many cracked screens per year
      broke it three times this year, still ok?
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
      what's the fee per repair
      how much is it to get a replacement
      is a screen fix free
      what's my cost if it's stolen
      service charge each time?
      how much do i chip in
      How Much Is The Deductible?
      what would a swap run me
      수리할 때 본인이 얼마 내요
      교체받으면 부담금 얼마예요
      건당 내야 하는 금액은요
      분실 보상 받을 때 얼마 내요
      화면 수리하면 제가 부담하는 건요
      자기부담 비율이 어떻게 돼요
      청구할 때마다 돈 내나요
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
  is there a spare to use during the repair
  do you do same day repair
  can i pick the repair shop
  is shipping paid
  can i get cash instead
  move the plan to my next one
  can i give the plan to my sister
  is tech support included
  someone hacked my accounts
  thief made international calls on my line
  missed a deadline and lost a client
  does it pay off my installment balance
  annual upgrade?
  does it affect my applecare
  will my premium rise after a claim
  battery caught fire and burned my desk
  does it cover my smartwatch as well
  can i keep the broken one
  do you come to my house
  sim swap fraud
  price drops after i buy
  수리 기간에 대체 기기 빌려줘요?
  당일 수리 되나요
  현금으로 받을 수 있어요?
  새 기기로 보험 옮길 수 있나요
  가족한테 넘겨도 돼요?
  해킹 피해도 보상돼요?
  스미싱 결제 피해는요
  남은 할부금도 내주나요
  통신사 보험이랑 중복돼요?
  청구하면 보험료 올라요?
  중고로 팔 때 값 떨어진 건요
  센터까지 교통비 나와요?
  고장으로 과제 못 낸 피해는
  추가 장착한 SSD도 포함돼요?
  통신 요금도 보상돼요?
  방문 수거 해주나요
  is rooting allowed
  Does It Cover Identity Theft?
  how long will the repair take
  is the new one carrier unlocked
  사고 안 나면 환급 있어요?
  수리는 보통 며칠 걸려요
  기기 폭발로 다친 치료비는요
  교체받은 뒤에 원래 폰이 나오면 돌려줘야 하나요
  분실 처리하고 나중에 찾으면요
  보상받은 후에 기기를 되찾으면 반납해요?
  제조사 케어 상품이랑 둘 다 받을 수 있나요
  애플케어 있어도 중복 청구되나요
  다른 보험에도 같이 청구해도 돼요?
  수리 기사님은 언제 와요
  what if my old phone turns up after you replace it
