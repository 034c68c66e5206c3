"""Says in Spanish what probably caused an error or a warning. A wrong guess is worse than none,
so an error that no rule recognises is only told what its kind means."""

import re

from . import arrays, browser, frames, general, models, names, operations, plots, syntax
from .failure import Failure
from .rule import Rule

LONGEST_LINE = 1000

# The first rule that has something to say wins.
RULES = [
    *browser.RULES,
    *syntax.RULES,
    *operations.CAUSES,
    *models.RULES,
    *plots.RULES,
    *frames.RULES,
    *arrays.RULES,
    *names.RULES,
    *operations.RULES,
    *general.RULES,
]


def error(failure: Failure) -> str:
    if failure.is_deliberate and not isinstance(failure.error, SystemExit):
        return ""
    return next(filter(None, (apply(rule, failure) for rule in RULES)), "")


def apply(rule: Rule, failure: Failure) -> str | None:
    if not any(kind.__name__ in rule.errors.split() for kind in type(failure.error).__mro__):
        return None
    in_message = re.search(rule.message, failure.message, re.DOTALL)
    in_line = in_message and re.search(rule.line, failure.code[:LONGEST_LINE])
    if not (in_message and in_line):
        return None
    groups = (*in_message.groups(), *in_line.groups())
    if isinstance(rule.says, str):
        return rule.says.format(*groups)
    try:
        return rule.says(failure, *groups)
    except Exception:  # an odd object must not hide the reader's own error
        return None
