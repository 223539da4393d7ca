# What a customer is told of a sale or a cancellation whose record a restore has lost.
submitted: >-
  The insurer already has an application from this conversation. Its reference is {reference}. We had to
  restore our records and have lost its details, so please go by the insurer's documents. Nothing that you
  have said here since then has changed it. I've asked a person to help. You can write to them here.
cancelled: "Your cover had already been cancelled. The reference for this is {reference}, and the insurer can tell you the refund."
cannot_cancel: "I can't cancel this one, since only the insurer has its details. I've asked a person to help. You can also contact the insurer, quoting {reference}."
