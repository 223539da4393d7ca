"""Who is calling, and what they may call: tokens, policies, scopes and revocation."""
