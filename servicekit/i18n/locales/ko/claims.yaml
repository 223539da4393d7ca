# Regular expressions for what a model's prose must not hold, outside a phrase copied from the records.
# They err on the side of throwing it away, which costs only a sentence.
amounts: |
  [영일이삼사오육칠팔구십백천만억]\ ?(원|퍼센트|프로|개월)|달러|무료|공짜|할인|반값|전액|무제한|무한
dates: |
  오늘|내일|모레|어제|요일|(이번|다음|지난)\ ?(주|달)|매(일|주|월|달|년)|[일이삼사오유칠팔구시십]월|한\ ?달|연간|올해|내년
references: |
  (접수|증권|계약|청약|확인)\ ?번호
completion: |
  완료|불가|거절|확정|승인|발급|개시|축하|보증합|보증해
    |(제출|접수|가입|결제|체결|처리|전송)[이가을를]?\ ?(되어|되었|됐|했|하였|하셨|되셨|마쳤|끝났|해\ ?드렸)|보장\ ?(받고\ 계|중이|중입)
