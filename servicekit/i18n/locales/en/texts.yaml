code: "{code} is your {brand.name} code. It works for ten minutes. Never share it."
notice: "{brand.name}: {text}"
