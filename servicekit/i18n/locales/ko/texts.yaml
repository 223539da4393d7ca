code: "[{brand.name}] 인증번호는 {code}입니다. 10분 안에 입력해 주세요. 타인에게 알려 주지 마세요."
notice: "[{brand.name}] {text}"
