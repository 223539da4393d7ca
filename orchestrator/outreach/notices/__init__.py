"""Service notices: texts and mails about a customer's own application, which are no marketing."""
