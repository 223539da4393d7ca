# What the transcript shows a person saying when they press a button.
ACCEPT: 이 상품으로 할게요
CHOOSE: "이걸로 할게요: {offer}"
CHANGE: 조건을 바꿀게요
DECLINE: 가입하지 않을게요
RESEND: 인증번호 다시 보내 주세요
ONLY_ME: 저만 가입해요
REJECT: 내용이 맞지 않아요
WITHDRAW: 네, 그만할게요
CARRY_ON: 아니요, 계속할게요
NOTHING: 추가할 내용이 없어요
STOP: 그만할게요
PERSON: 상담원 연결해 주세요
BACK: 이전으로
REPEAT: 다시 말해 주세요
START_OVER: 처음부터 다시 할게요
RETRY: 다시 시도
PRICE_FIRST: 보험료부터 볼게요
RETURN: 자동 상담으로 돌아갈게요
CORRECT: 잘못 입력한 내용을 고칠게요
AS_IT_IS: 그대로 다시 보낼게요
