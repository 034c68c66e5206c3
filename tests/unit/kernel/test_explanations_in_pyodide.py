"""The rules match the text of errors, which the browser's newer Python may word differently."""

import re

from support.kernel_mistakes import ERRORS, SETUP
from valle.runtime.library import library
from valle.runtime.rehearse import rehearse

# These need a mocked network, end the interpreter, or raise nothing in WebAssembly.
NATIVE_ONLY = re.compile(r"https:|fetch_|@cache|inv\(np.ones")


def test_each_mistake_gets_its_explanation():
    mistakes = [mistake for mistake in ERRORS if not NATIVE_ONLY.search(mistake[0])]
    cells = [
        {
            "id": str(number),
            "source": source,
            "isolated": number > 0,
            "exercise": None,
            "fields": [],
        }
        for number, source in enumerate([SETUP, *(program for program, _ in mistakes)])
    ]
    results = rehearse("mistakes", {"table": False, "cells": cells}, library())["cells"]
    missed = []
    for number, (program, words) in enumerate(mistakes, 1):
        errors = [each for each in results[str(number)]["outputs"] if each["kind"] == "error"]
        if not any(words in error["why"] for error in errors):
            missed.append((program, [(error["message"], error["why"]) for error in errors]))
    assert missed == []
