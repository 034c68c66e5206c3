"""The script that PyScript's worker runs. It hands messages to a global named `xworker`."""

from polyscript import xworker

from valle.worker.browser import Worker

xworker.onmessage = Worker().receive
