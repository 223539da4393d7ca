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
