# Sample questions, written and labelled by a model.

clauses:
  theft_and_loss:
    covers:
      theft:
        sample_questions: |
          What if my phone is stolen?
          Is theft covered?
          pickpocketed on the subway
          someone snatched it out of my hand
          taken from my gym locker
          got mugged
          stolen out of my car
          do i need to tell the police if it's stolen
          도난도 보상되나요
          누가 훔쳐가면요
          소매치기 당하면
          폰 도둑맞으면 새로 줘요?
          술집에서 누가 가져가면
      loss:
        sample_questions: |
          What if I lose it?
          Is loss covered?
          left it in an uber
          can't find it anywhere
          fell off the boat and it's gone for good
          i misplace my phone all the time
          forgot it at a bar and it never turned up
          does it cover lost phones or only damage
          went missing at a festival
          분실도 되나요
          잃어버리면 보상돼요?
          택시에 두고 내리면요
          어디 뒀는지 못 찾으면
          분실 보장 포함이에요
          술 먹고 폰 없어지면
          지하철에 놓고 내렸으면
          파손만 되나요 분실도 되나요
          lost it on a hike, do i get another
          dropped it somewhere and can't find it
          버스에 흘린 것 같은데 분실 보상돼요?
