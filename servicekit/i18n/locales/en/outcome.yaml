ISSUED: The insurer has issued your policy.
DECLINED: I'm sorry, the insurer has declined your application, so you have no cover.
told:
  policy_number: Your policy number is {value}.
  reason: "They gave this reason: “{value}”"
  document_url: "Your document: {value}"
  payment_url: "You can pay the insurer here: {value}"
ask_a_person: Write here if you'd like a person to look into it.
nothing_to_pay: You have nothing to pay.
nothing_to_cancel: The insurer declined this application, so there is no cover to cancel.
policy_number: Policy number
reason: Reason
time:
  ISSUED: Issued
  DECLINED: Declined
