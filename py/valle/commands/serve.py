"""`valle serve`: builds the course and serves it to this computer."""

import contextlib
import errno
import tempfile
from pathlib import Path

from valle.classroom.launcher import LOOPBACK, Server
from valle.commands.generate import generate
from valle.errors import BuildError


def take_port(site: Path, port: int) -> Server:
    try:
        return Server(site, LOOPBACK, port)
    except (OSError, OverflowError) as error:
        is_busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another El Valle" if is_busy else f"is not usable ({error})"
        raise BuildError(f"Port {port} {cause}. Choose another with --port.") from None


def serve(port: int) -> None:
    # The port comes first, so that a busy one is not found after minutes of building.
    with (
        tempfile.TemporaryDirectory(prefix="el-valle-") as scratch,
        take_port(Path(scratch), port) as server,
    ):
        generate(server.site)
        with contextlib.suppress(KeyboardInterrupt):
            print(f"El Valle is at {server.url()} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
