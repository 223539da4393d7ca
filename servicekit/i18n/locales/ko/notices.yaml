SUBMITTED:
  text: "가입 신청이 접수되었습니다. {product}, {price}. 접수번호 {reference}. 요약서 확인 및 취소: {link}"
  subject: "가입 신청이 접수되었습니다: {reference}"
  body: |-
    감사합니다. 가입 신청이 접수되었습니다.

    접수번호: {reference}
    상품: {product}
    보험료: {price}

    아래 링크에서 요약서를 내려받거나 취소하실 수 있습니다.
    {link}

    링크는 계속 쓸 수 있으니 이 메일을 보관해 주세요. 열 때는 본인 확인을 위해 휴대폰으로 인증번호를 보내 드립니다. 휴대폰 번호와 생년월일로도 다시 찾으실 수 있습니다: {recover}
CANCELLED:
  text: "가입이 취소되었습니다. {product}, {price}. 접수번호 {reference}. 환급금 {refund}. 자세히 보기: {link}"
  subject: "가입이 취소되었습니다: {reference}"
  body: |-
    가입이 취소되었습니다.

    접수번호: {reference}
    상품: {product}
    보험료: {price}
    환급금: {refund}
    취소 접수번호: {cancellation}

    요약서는 앞으로 몇 주 동안 아래 링크에서 내려받으실 수 있습니다.
    {link}

    열 때는 본인 확인을 위해 휴대폰으로 인증번호를 보내 드립니다.
ISSUED:
  text: "보험증권이 발급되었습니다.{policy} {product}, {price}. 접수번호 {reference}. 자세한 내용과 납입 안내: {link}"
  subject: "보험증권이 발급되었습니다: {reference}"
  body: |-
    보험사에서 보험증권을 발급했습니다.{policy}

    접수번호: {reference}
    상품: {product}
    보험료: {price}

    자세한 내용과 납입 안내는 아래 링크에서 확인해 주세요.
    {link}

    열 때는 본인 확인을 위해 휴대폰으로 인증번호를 보내 드립니다.
DECLINED:
  text: "죄송합니다. 보험사가 {product} 청약을 거절해 보장을 받으실 수 없습니다. 자세히 보기: {link}"
  subject: 청약이 거절되었습니다
  body: |-
    죄송합니다. 보험사가 {product} 청약을 거절해 보장을 받으실 수 없습니다.

    자세한 내용은 아래 링크에서 확인해 주세요.
    {link}

    열 때는 본인 확인을 위해 휴대폰으로 인증번호를 보내 드립니다.
ANSWERED:
  text: "담당자가 답변을 남겼습니다. 여기에서 확인해 주세요: {link}"
