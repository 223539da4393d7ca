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
          lifted from my pocket at a concert
          guy on an e-bike ripped it out of my hand
          swiped off the bar
          mugged for it
          Does It Cover A Stolen Phone?
          someone walked away with it
          클럽에서 폰 도둑맞았어요
          헬스장 락커에서 누가 빼갔어요
          카페 테이블에 둔 걸 집어 갔어요
          길에서 낚아채 갔어요
          폰 절도 당하면 새로 줘요?
          Can I make a claim if it's stolen?
          what if it's stolen
          Am I liable for the bill if it's stolen?
          is it excluded when it's stolen
          Can I claim on the insurance if my phone gets stolen?
          before i buy, is it covered if my phone gets stolen
          Who pays if my phone gets stolen?
          What happens when my phone gets stolen?
          Could I put in a claim if someone steals it?
          Am I covered if someone steals it?
          Would the claim be denied if someone steals it?
          Is there an exclusion if someone steals it?
          도난당하면 청구 가능해요?
          안녕하세요, 가입 전에 하나만 여쭤볼게요. 도난당하면 되나요?
          도난당하면 보장에서 제외되나요
          도난당하면 배상받을 수 있나요
          폰을 도둑맞으면 보험금 청구할 수 있나요
          폰을 도둑맞으면 어떻게 돼요?
          폰을 도둑맞으면 보험 적용돼요?
          폰을 도둑맞으면 얼마나 받을 수 있나요
          도난당하면 경찰에 신고해야 하나요
          잃어버리면 통신사에 먼저 신고해요?
          분실 신고는 어디에 하나요
          도둑맞았을 때 경찰 신고 안 해도 되나요
          분실도 경찰서 가야 돼요?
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
          no clue where it went
          forgot it on the bus
          fell out on a roller coaster and never found
          sank to the bottom of the lake for good
          find my shows nothing
          Is A Lost Phone Covered?
          gone after a night out
          버스에 두고 내렸어요
          어디 뒀는지 도저히 모르겠어요
          등산하다 흘려서 못 찾았어요
          회식하고 일어나니 폰이 없어요
          강에 빠져서 못 건졌어요
          분실도 보장 대상이에요?
          dropped it in the ocean and couldn't get it back
          I had it at the festival and by the end of the night it was nowhere. No idea if it fell out or what. Do I get another?
          어제 술자리 후에 택시에서 잃어버린 것 같은데 전화해도 안 받아요. 새 폰으로 보상되나요?
          can i claim when I lose it
          Does it pay out when I lose it?
          My last insurer was useless. Would you help if I lose it?
          Do I get anything back if I lose it?
          would i have a claim if my phone goes missing
          Will I be reimbursed if my phone goes missing?
          How much would I get if my phone goes missing?
          Is it on me if my phone goes missing?
          분실하면 보험 처리 돼요?
          분실하면 보험금 나오나요
          분실하면 제가 전부 부담하나요
          분실하면 배상받을 수 있나요
          폰을 잃어버리면 청구해도 되나요
          폰을 잃어버리면 얼마나 받을 수 있나요
          폰을 잃어버리면 어떻게 돼요?
          폰을 잃어버리면 보험 적용돼요?
