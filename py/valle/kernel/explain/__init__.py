"""Says in Spanish what probably caused an error or a warning, or says nothing."""

from .failure import Failure


def error(failure: Failure) -> str:
    return ""


def warning(category: str, message: str, said: set[str]) -> tuple[str, str]:
    return category + message, ""
