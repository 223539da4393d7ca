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
ANSWERED:
  text: "Our team has answered you. Read it here: {link}"
