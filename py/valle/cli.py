"""The `valle` command."""

import argparse
import logging
import signal
import sys
from pathlib import Path

from valle.classroom.launcher import PORT
from valle.commands.build import build
from valle.commands.bundle import bundle
from valle.commands.check import check
from valle.commands.serve import serve
from valle.errors import BuildError

INTERRUPTED = 130


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="valle",
        description="El Valle, a Spanish course on linear regression that runs in the browser.",
        epilog="Building needs Node.js 20 or later and, the first time, the network.",
    )
    commands = parser.add_subparsers(title="commands", metavar="command", required=True)

    def add_command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    command = add_command("serve", "Build the course and serve it to this computer.")
    command.add_argument(
        "--port",
        type=int,
        default=PORT,
        help="the browser keeps saved work by port (default: %(default)s)",
    )
    command.set_defaults(run=lambda options: serve(options.port))

    command = add_command("build", "Write the site to a folder, for any static host.")
    command.add_argument(
        "folder",
        type=Path,
        nargs="?",
        default="public",
        help="new, empty, or holding only an earlier build (default: %(default)s)",
    )
    command.set_defaults(run=lambda options: build(options.folder))

    command = add_command("bundle", "Write a zip for a classroom with no internet.")
    command.add_argument(
        "file", type=Path, nargs="?", default="el-valle.zip", help="(default: %(default)s)"
    )
    command.set_defaults(run=lambda options: bundle(options.file))

    command = add_command("check", "Run one lesson and print its outputs.")
    command.add_argument("page", type=Path, help="the lesson's Markdown file")
    command.add_argument("--figures", type=Path, help="a folder to write the figures to")
    command.set_defaults(run=lambda options: check(options.page, options.figures))
    return parser


def run(arguments: list[str]) -> None:
    options = make_parser().parse_args(arguments or ["--help"])
    try:
        options.run(options)
    except BuildError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or 'valle'}: {error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    # Being told to end must remove the temporary folders too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    run(sys.argv[1:])
