"""A session that keeps the outputs of its latest run."""

import os
import subprocess
import sys

from valle.kernel.session import Session


class Reader:
    def __init__(self, **options):
        self.outputs = []
        self.session = Session(self.outputs.append, **options)

    def run(self, source, cell="celda", isolated=False):
        self.outputs.clear()
        return self.session.run(cell, source, isolated)

    def check(self, source, exercise):
        self.outputs.clear()
        return self.session.check("ejercicio", source, exercise)

    @property
    def kinds(self):
        return [output["kind"] for output in self.outputs]

    @property
    def printed(self):
        return "".join(output["text"] for output in self.all("text"))

    def all(self, kind):
        return [output for output in self.outputs if output["kind"] == kind]

    def one(self, kind):
        (output,) = self.all(kind)
        return output

    def value(self, source):
        self.run(source)
        return self.one("value")["text"]


def fresh_python(script, *flags):
    """What a script prints in an interpreter that has imported nothing yet."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, *flags, "-c", script]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()
