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
      how do i start a repair request
      what do you need to see when it breaks
      do i need the original receipt
      should i send a picture of the damage
      can i take it to the store first and bill you
      how quickly do you approve
      how many days for a decision
      who do i tell when something happens
      is proof of purchase required
      what's the process to get it fixed
      do i contact you before the repair shop
      already had it repaired, can i still file
      How Do I File A Device Claim?
      what documents do you ask for
      how long until i hear back
      보상 신청은 어떻게 해요
      구매 영수증 꼭 있어야 돼요?
      사진 찍어서 보내야 하나요
      먼저 고치고 나중에 청구해도 돼요?
      승인까지 며칠 걸려요
      심사 결과 언제 나와요
      수리 전에 연락부터 해야 하나요
      망가지면 어디로 알려요
      접수 절차 알려주세요
      언제까지 신고해야 돼요
      증빙 뭐 내요
      보험 처리 순서가 어떻게 되죠
      서비스센터 가기 전에 뭐 해야 돼요
      it's broken, what are the steps
      who do i call when it stops working
      My screen broke this morning and I've never made a claim before. What do I send and who do I send it to?
      깨지면 뭐부터 해야 하나요
      고장 났는데 바로 센터 가도 돼요?
      이미 수리했는데 영수증으로 청구되나요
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
      what if it's beyond fixing
      is the swap a refurb
      will i get the identical model
      could it come in a different color
      my model is discontinued, what do you send
      do i get a factory sealed one
      is it a reconditioned unit
      can't be repaired, then what
      like for like?
      second hand replacement?
      Will My Replacement Be New Or Refurbished?
      no parts available anymore, what do i get
      수리 불가 판정 나면 어떻게 돼요
      똑같은 기종으로 주나요
      색깔 다른 걸로 올 수도 있어요?
      재생품으로 주는 거예요?
      미개봉 새 상품으로 받나요
      부품 없어서 못 고치면요
      동급 모델로 바꿔 줘요?
      단종되면 어떤 걸로 교환돼요
      리퍼비시로 오나요
      아예 못 살리면 뭘 받아요
      do i get the same model back
      Last time with my carrier I got a beat up refurbished unit. If mine can't be fixed, what exactly would you send?
