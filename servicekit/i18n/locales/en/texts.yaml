code: "{code} is your {seller} code. It works for ten minutes. Never share it."
notice: "{seller}: {text}"
