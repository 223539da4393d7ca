# Sample questions, written and labelled by a model.

clauses:
  theft_and_loss:
    covers:
      theft:
        sample_questions: |
          What if my laptop is stolen?
          Is theft covered?
          someone broke into my apartment and took it
          stolen from my locked car
          burglar took it from my dorm
          bag snatched off my shoulder
          do i need a police report if it's stolen
          도난도 보상되나요
          누가 훔쳐가면요
          집에 도둑 들어서 가져가면
          차 안에 둔 걸 털리면
          기숙사에서 도난당하면 돼요?
          dorm was broken into and it's gone
          taken from my locked trunk
          robbed of my bag on the way home
          burglars got it
          Is Laptop Theft Covered?
          기숙사에 도둑 들어서 없어졌어요
          잠긴 차 유리 깨고 훔쳐 갔어요
          가방째 날치기 당했어요
          사무실 털려서 도난당하면
          Can I file a claim if it's stolen?
          Hello, I'd like to know if I'm insured when it's stolen. Thank you
          One question before I sign up: what if it's stolen?
          Do I need to add anything in case it's stolen?
          would i have a claim if my laptop gets stolen
          Is there a refund if my laptop gets stolen?
          Does the policy still apply if my laptop gets stolen?
          so you won't pay if my laptop gets stolen?
          can i claim when someone steals it
          Do I need to add anything in case someone steals it?
          Who pays if someone steals it?
          One question before I sign up: what if someone steals it?
          도난당하면 보험 접수 가능한가요
          가입하기 전에 문의드려요. 도난당하면 보장되는지 궁금해요
          도난당하면 돈 돌려받을 수 있어요?
          도난당하면 보장에서 제외되나요
          노트북을 도둑맞으면 청구해도 되나요
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 노트북을 도둑맞으면 되나요?
          노트북을 도둑맞으면 특약 없어도 되나요
          노트북을 도둑맞으면 보상되나요
    excludes:
      loss:
        sample_questions: |
          What if I lose it?
          Is loss covered?
          left it on the train
          forgot it at airport security
          can't find it anywhere
          misplaced my tablet
          분실도 되나요
          잃어버리면 보상돼요?
          버스에 두고 내리면요
          어디 뒀는지 못 찾으면
          택시에 놓고 내렸으면
          no idea where i put it
          left it in the seat pocket on a plane
          misplaced it during a move
          지하철 선반에 놓고 내렸어요
          어디서 잃어버렸는지 몰라요
          KTX에 두고 왔어요
          그냥 분실한 것도 돼요?
          Can I make a claim if I lose it?
          Does the policy still apply if I lose it?
          so you won't pay if I lose it?
          before i buy, is it covered if I lose it
          분실하면 보험 처리 돼요?
          분실하면 제가 전부 부담하나요
          분실하면 얼마나 받을 수 있나요
          분실하면 어떻게 돼요?
      unattended:
        sample_questions: |
          left it on a cafe table and it was gone when i came back
          what if it's taken at the library while i'm in the restroom
          stepped away for a minute at starbucks and someone took it
          unattended in a public place
          도서관에 두고 자리 비운 사이 없어지면
          카페 테이블에 놔뒀는데 누가 가져가면요
          강의실에 놓고 밥 먹고 왔더니 사라졌으면
          잠깐 자리 비웠을 때 도난은요
          got up to order a coffee and it was gone
          went to the counter and it disappeared
          커피 주문하러 간 사이에 없어지면요
          stepped away to order coffee and it vanished
          saved my seat with it and someone took it
          left it in the lecture hall over lunch
          도서관 자리 맡아 두고 밥 먹고 오니 사라졌어요
          카페에서 자리 비운 사이 가져갔어요
          강의실에 잠깐 놔뒀는데 없어짐
