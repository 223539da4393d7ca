# What customers read.
hours:
  range: "{first}–{last}"
  all_day: "{days} all day"
  all: "{shifts} ({zone})"
  label: "Our team answers {hours}"
  open: "Our team answers {hours}."
  closed: "Nobody is here right now. Our team answers {hours}."
help: "For help: {contacts}"
return: Back to {site}
continue: Continue
