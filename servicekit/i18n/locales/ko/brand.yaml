# What customers read.
hours:
  range: "{first}~{last}"
  all_day: "{days} 24시간"
  all: "{shifts} ({zone})"
  label: "상담 시간: {hours}"
  open: "상담 시간은 {hours}입니다."
  closed: "지금은 상담 시간이 아니에요. 상담 시간은 {hours}입니다."
help: "문의: {contacts}"
return: "{site} 사이트로 돌아가기"
continue: 계속
