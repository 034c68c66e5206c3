"""The one error that a build reports to its user without a traceback."""


class BuildError(Exception):
    """A fault with a cause and a remedy that the message names."""
