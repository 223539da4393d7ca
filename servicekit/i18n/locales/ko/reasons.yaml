# Why a product is not offered, where the cause is no rule of its own.
lacking: "다음 정보가 있어야 가입 가능 여부를 확인할 수 있습니다: {facts}"
unrated: 입력하신 조건으로는 보험료를 산출할 수 없습니다.
birth_dates: 피보험자의 생년월일
unchecked: "다음 정보를 확인할 수 없어 담당자의 심사가 필요합니다: {facts}"
no_withdrawal_rule: 담당자가 요청을 검토한 뒤 환불 여부를 결정해 드립니다.
withdrawal_unchecked: 환불 여부를 정하는 데 필요한 정보가 없어 담당자가 검토해야 합니다.
closed_choice: "{field}: 다른 답변과 함께 선택할 수 없는 항목이에요({choice})."
