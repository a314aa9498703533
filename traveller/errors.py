"""The error that Xboat raises for bad input."""


class Refusal(ValueError):
    """Input or a request that cannot be used. The message names the cause, for whoever typed it."""
