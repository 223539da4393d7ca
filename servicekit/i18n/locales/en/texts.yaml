code: "{code} is your Coverline code. It works for ten minutes. Never share it."
