# Sample questions, written and labelled by a model.

clauses:
  withdrawal:
    sample_questions: |
      Can I cancel anytime?
      is there a cancellation fee
      do i get a refund if i cancel
      what if i sell it, can i stop the plan
      am i locked into a contract
      how do i cancel the plan
      what if i change my mind
      is there a minimum term
      if i return the device do i get the premium back
      I upgrade every year. Can I drop the plan when I do?
      is the refund prorated
      can i quit after a few months
      중간에 해지할 수 있나요
      해지하면 환불돼요?
      위약금 있어요
      청약 철회 되나요
      팔게 되면 보험 해지 가능해요
      약정 기간 있나요
      마음 바뀌면 취소돼요
      며칠 안에 취소해야 전액 돌려받아요
      언제든 그만둘 수 있어요?
      남은 기간 보험료는 돌려주나요
      기기 반품하면 보험료는요
      can i drop this whenever i want
      can i drop it any time
      am i free to drop coverage
      can i drop the plan whenever
      can i drop this anytime i want
      could i stop it at any point
      can i get out of it later
      아무 때나 끊어도 돼요?
      아무 때나 해지돼요?
      청약 철회 기간이 며칠이에요
      가입하고 일주일 안에 취소하면 전액 환불?
      중도 해지 위약금 있어요?
      기기 팔면 보험 그만둘 수 있죠
      남은 기간 보험료 돌려줘요?
      최소 유지 기간 있나요
      단순 변심으로 환불돼요?
      이제 필요 없는데 없앨 수 있어요?
      제품 반품하면 보험료도 돌려받나요
