"""The `valle` command."""

import argparse
import logging
import sys
from pathlib import Path

from valle.check import check
from valle.errors import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(prog="valle", description="Build and serve El Valle.")
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("check", help="run one lesson and print its outputs")
    command.add_argument("page", type=Path)
    command.add_argument("--figures", type=Path, help="a folder to write the figures to")
    command.set_defaults(run=lambda options: check(options.page, options.figures))
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        options.run(options)
    except BuildError as error:
        sys.exit(str(error))
