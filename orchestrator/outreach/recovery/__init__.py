"""The way back for a customer with no link: their phone number and birth date."""
