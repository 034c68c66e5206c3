"""Calls a program's functions with an exercise's hidden inputs."""

import copy
import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from ..outputs import Channel
from .results import plain, same

# {"solution": str, "check": str, "mistakes": [{"code": str, "says": str}]}
Exercise = dict[str, Any]
SEED = 0
GIST = 32


class Case(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    rtol: float
    atol: float


class Outcome(NamedTuple):
    """What one call did. `fault` is "missing", "signature", a kind of exception or nothing."""

    value: Any = None
    fault: str = ""
    error: BaseException | None = None
    printed: bool = False
    is_tuple: bool = False

    def matches(self, other: "Outcome", case: Case) -> bool:
        return self.fault == other.fault and same(self.value, other.value, case.rtol, case.atol)


class Marker:
    def __init__(self, exercise: Exercise, channel: Channel) -> None:
        self._channel = channel
        self._mistakes = exercise.get("mistakes", [])
        self.cases: list[Case] = []
        self.load(exercise["check"], case=self._add_case, rng=np.random.default_rng(SEED))
        self.names = tuple(dict.fromkeys(case.name for case in self.cases))
        self.solution = self.load(exercise["solution"])
        self.expected = self.outcomes(self.solution)

    def load(self, source: str, **names: object) -> dict[str, Any]:
        """Run an author's program in a clean namespace."""
        namespace = {"__name__": "__main__", "np": np, **names}
        with self._quietly():
            exec(compile(source, "<ejercicio>", "exec"), namespace)
        return namespace

    def outcomes(self, namespace: dict[str, Any]) -> list[Outcome]:
        with self._quietly():
            return [self._call(namespace.get(case.name), case) for case in self.cases]

    def failures(self, outcomes: list[Outcome]) -> list[int]:
        """The positions of the cases that differ from the solution."""
        return self._differences(outcomes, self.expected)

    def known_mistake(self, outcomes: list[Outcome]) -> str:
        """The message of the listed mistake that behaves like this: in every function, or else
        in the first one that fails."""
        first = self.failures(outcomes)[0]
        if "ellipsis" in str(outcomes[first].error):
            return ""
        partial = ""
        for mistake in self._mistakes:
            differences = self._differences(outcomes, self.outcomes(self.load(mistake["code"])))
            if not differences:
                return mistake["says"]
            if all(self.cases[i].name != self.cases[first].name for i in differences):
                partial = partial or mistake["says"]
        return partial

    def _add_case(self, name: str, *arguments: Any, rtol: float = 1e-6, atol: float = 1e-9) -> None:
        self.cases.append(Case(name, copy.deepcopy(arguments), rtol, atol))

    def _differences(self, ours: list[Outcome], theirs: list[Outcome]) -> list[int]:
        return [i for i, case in enumerate(self.cases) if not ours[i].matches(theirs[i], case)]

    def _call(self, function: Any, case: Case) -> Outcome:
        if not callable(function):
            return Outcome(fault="missing")
        writes = self._channel.muted_writes
        try:
            result = function(*copy.deepcopy(case.arguments))
            value = plain(result)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            fault = _fault(error) if _accepts(function, case) else "signature"
            return Outcome(fault=fault, error=error)
        printed = self._channel.muted_writes > writes
        return Outcome(value, printed=printed, is_tuple=isinstance(result, tuple))

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        muted, self._channel.muted = self._channel.muted, True
        try:
            with np.errstate(all="ignore"):
                yield
        finally:
            self._channel.muted = muted


def _fault(error: BaseException) -> str:
    # These two have so many causes that their name alone would pass for an unrelated mistake.
    if type(error) in (TypeError, AttributeError):
        return f"{type(error).__name__}: {error}"[:GIST]
    return type(error).__name__


def _accepts(function: Any, case: Case) -> bool:
    try:
        inspect.signature(function).bind(*case.arguments)
    except TypeError:
        return False
    except ValueError:  # a built-in that does not tell its parameters
        pass
    return True
