# Asking for a product's own fields.
rest_of_address: "지금까지 받은 주소는 {begun}입니다. {parts}도 알려 주세요."
address:
  street: 도로명과 번지
  city: 도시
  postal_code: 우편번호
  hint: 도시, 주, 우편번호까지 입력해 주세요.
more_records: "{label}: {least}건 이상 필요해요. 다음 항목을 알려 주세요."
misfit: "‘{label}: {value}’ 항목은 ‘{cause}’ 답변과 맞지 않아 반영하지 않았어요."
doubt: "‘{label}’ 답변이 ‘{cause}’ 항목과 맞지 않아 다시 여쭤볼게요."
only_if: "‘{label}’ 항목이 {values}인 경우에만 입력해 주세요."
single_name: 이것이 전체 이름이에요
taken_off: "{names} 님을 청약에서 뺐어요."
others_taken_off: 다른 분들을 청약에서 빼서, 이제 본인만 보장해요.
put_back: 다시 넣기
covers:
  available: "{covers}도 추가하실 수 있어요."
  add: "{cover} 추가"
  remove: "{cover} 제외"
