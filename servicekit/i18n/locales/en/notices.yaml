# Identity puts the seller's name before a text, and the outbox under a mail.
SUBMITTED:
  text: "Your application is submitted. {product}, {price}. Reference {reference}. For your summary, or to cancel: {link}"
  subject: "Your application is submitted: {reference}"
  body: |-
    Thank you. Your application is submitted.

    Reference: {reference}
    Cover: {product}
    Price: {price}

    Download your summary, or cancel, here:
    {link}

    Keep this email: the link goes on working. To check that it's you, it texts a code to your mobile. You can also get back with your mobile number and date of birth, at {recover}
CANCELLED:
  text: "Your cover is cancelled. {product}, {price}. Reference {reference}. Your refund is {refund}. Details: {link}"
  subject: "Your cover is cancelled: {reference}"
  body: |-
    Your cover is cancelled.

    Reference: {reference}
    Cover: {product}
    Price: {price}
    Refund: {refund}
    Cancellation reference: {cancellation}

    Download your summary here in the next few weeks:
    {link}

    To check that it's you, the link texts a code to your mobile.
# A mail's address is unverified, so the carrier's links and reasons stay behind the code.
ISSUED:
  text: "Your policy is issued.{policy} {product}, {price}. Reference {reference}. For the details, and any payment that is due: {link}"
  subject: "Your policy is issued: {reference}"
  body: |-
    The insurer has issued your policy.{policy}

    Reference: {reference}
    Cover: {product}
    Price: {price}

    See the details, and any payment that is due, here:
    {link}

    To check that it's you, the link texts a code to your mobile.
DECLINED:
  text: "We're sorry: the insurer has declined your application for {product}, so you have no cover. Details: {link}"
  subject: Your application was declined
  body: |-
    We're sorry. The insurer has declined your application for {product}, so you have no cover.

    See the details here:
    {link}

    To check that it's you, the link texts a code to your mobile.
ANSWERED:
  text: "Our team has answered you. Read it here: {link}"
