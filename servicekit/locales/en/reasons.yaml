# Why a product is not offered, where the cause is no rule of its own.
lacking: "We can't offer this until we know: {facts}."
unrated: We have no price for these details.
birth_dates: Date of birth of each person insured
