"""Refuses the network during a run, before any connection is tried."""

import sys

from .outputs import Channel

SOCKET_EVENTS = frozenset({"socket.connect", "socket.getaddrinfo", "socket.gethostbyname"})
LOCAL_SCHEMES = ("file:", "data:")


class OfflineError(OSError):
    """Not a URLError, which scikit-learn would answer by waiting and trying again."""


def _refuse(event: str, arguments: tuple[object, ...]) -> None:
    is_request = event == "urllib.Request" and not str(arguments[0]).startswith(LOCAL_SCHEMES)
    if (is_request or event in SOCKET_EVENTS) and Channel.active:
        raise OfflineError("el código del curso no se conecta a internet")


_guarding = False


def guard() -> None:
    """An audit hook needs neither urllib nor socket to be loaded. It cannot be removed."""
    global _guarding
    if not _guarding:
        _guarding = True
        sys.addaudithook(_refuse)
