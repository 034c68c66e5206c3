"""One browser at a time, on a network that has only loopback."""

import socket

import pytest

from support.engines import ENGINES, visiting
from support.host import Host


@pytest.fixture(scope="session", params=ENGINES)
def engine(request):
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.exit("Run these with `make engines`, which keeps the browsers off the network.", 1)
    return request.param


@pytest.fixture(scope="module")
def host(engine, site):
    # Nothing stays fresh in the browser's own cache, so offline only the service worker answers.
    with Host({"/curso/valle/": site}, max_age=0) as host:
        yield host


@pytest.fixture(scope="module")
def visitor(engine, host):
    with visiting(engine, host.url) as visitor:
        yield visitor
