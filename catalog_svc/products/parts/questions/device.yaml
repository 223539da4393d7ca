# Sample questions, written and labelled by a model.

clauses:
  claims:
    sample_questions: |
      How do I file a claim?
      what do i do when it breaks
      What do I need to send for a claim?
      how long does a claim take
      Do I need the receipt?
      can i get it fixed first and send the bill
      who do i contact if something happens to it
      how fast do you approve repairs
      do you need photos
      what's the process to get it repaired
      I lost the receipt, can I still claim?
      how soon do i have to report it
      I can't be without it for long. Once I tell you it's broken, how many days until I hear back?
      청구는 어떻게 해요
      고장 나면 어디에 접수해요
      필요한 서류가 뭐예요
      심사는 며칠 걸려요
      영수증 꼭 있어야 하나요
      먼저 수리하고 청구해도 돼요?
      사진 찍어 보내야 하나요
      보상 절차 알려주세요
      파손되면 뭐부터 해야 돼요
      언제까지 신고해야 하나요
      수리 신청은 어떻게 합니까
      처리 빨리 되나요
      it's cracked, what are the steps
      if it stops working who do i call
      should i go to the repair shop first or tell you
      how do i report it stolen
      고장 나면 센터부터 가면 되나요
      깨지면 어디로 연락해요
      수리받고 나서 영수증 보내면 돼요?
  replacement:
    sample_questions: |
      Will I get a new one or a refurbished one?
      what if it can't be fixed
      Do I get the same model?
      will the replacement be the same color
      what if they don't make my model anymore
      is the replacement used
      if it's beyond repair what do you send me
      do i get cash or another device
      could i end up with a reconditioned unit
      Would I get an upgrade if mine is no longer sold?
      what kind of replacement do you give
      수리가 안 되면 어떻게 돼요
      새 제품으로 바꿔주나요
      리퍼로 주는 건가요
      같은 모델로 교체돼요?
      색상도 똑같이 주나요
      단종되면 뭘로 줘요
      교체품은 중고인가요
      못 고치면 현금으로 주나요
      수리 불가 판정 나면요
      교환받는 건 새것 맞아요?
      if my model is discontinued what do i get
      no parts available, then what
      부품이 없어서 못 고치면요
