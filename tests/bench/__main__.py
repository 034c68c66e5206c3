"""`make bench`: prints Markdown tables. Run it on a machine that is doing nothing else."""

import argparse
import os
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench import actions, builds, classroom, startup, table_import
from bench.arena import Arena, build_peer
from support.site import build_site

PARTS = {
    "start": startup.start,
    "lessons": startup.lessons,
    "patient": actions.patient,
    "reruns": actions.reruns,
    "labs": actions.labs,
    "sliders": actions.sliders,
    "checks": actions.checks,
    "waits": actions.small_waits,
    "tables": table_import.tables,
    "classroom": classroom.classroom,
    "builds": builds.builds,
}


def main():
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {' '.join(PARTS)}; the default is all")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(os.environ.get("VALLE_SITE") or build_site(Path(scratch, "site")))
        arena = Arena(playwright, site, build_peer(Path(scratch, "peer")), options.rounds)
        for name in options.parts or PARTS:
            PARTS[name](arena)


main()
