"""The one exception that is meant for the user's eyes."""


class Problem(Exception):
    """The input cannot be used. The message is one line that names the cause."""
