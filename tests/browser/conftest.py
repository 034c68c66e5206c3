"""The built site, served from a sub-path with no special headers, and readers of it."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from support.chromium import launch_options
from support.host import Host
from support.reader import Reader

expect.set_options(timeout=20_000)

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture
def host(site):
    with Host({"/curso/valle/": site}) as host:
        yield host


@contextmanager
def visiting(browser, url, save_data=False, **options):
    with browser.new_context(
        **{"service_workers": "block", "locale": "es-ES"} | options
    ) as context:
        if save_data:
            context.add_init_script(SAVE_DATA)
        reader = Reader(context.new_page(), url)
        yield reader
        assert reader.unexpected() == []


@pytest.fixture
def new_reader(browser, host):
    """Takes Playwright's context options, `url`, and `save_data`, which spares loading Python.

    The test fails on any console error that the reader's `tolerated` does not list.
    """
    with ExitStack() as stack:
        yield lambda url=host.url, **options: stack.enter_context(visiting(browser, url, **options))


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(scope="module")
def lasting_reader(browser, site):
    """One reader for a whole module, so that Python starts once."""
    with Host({"/curso/valle/": site}) as host, visiting(browser, host.url) as reader:
        yield reader
