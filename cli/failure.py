"""The one error that the command reports in words instead of with a traceback."""


class Failure(Exception):
    """Something that whoever ran the command can put right. The message says how."""
