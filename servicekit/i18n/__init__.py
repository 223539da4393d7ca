"""Text in English and Korean."""
