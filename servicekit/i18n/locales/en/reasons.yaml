# Why a product is not offered, or a manager is needed, where the cause is no rule of its own.
lacking: "We can't offer this until we know: {facts}."
unrated: We have no price for these details.
birth_dates: Date of birth of each person insured
unchecked: "A manager must look at this, since we don't know: {facts}."
no_withdrawal_rule: A manager will look at your request and decide on the refund.
withdrawal_unchecked: The refund depends on something that we do not know, so a manager must look at it.
closed_choice: "{field}: {choice} is not available with your other answers."
