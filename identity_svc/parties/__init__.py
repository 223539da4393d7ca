"""A party (a customer or a lead): their details, consents and verification."""
