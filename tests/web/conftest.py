import pytest

from sim.card_server import CardServer
from sim.web.server import SiteServer
from sim.web.site import site_files
from tests.web.tab import Tab, quick_context


@pytest.fixture(scope="session")
def built():
    """The site is built once. Its address is part of it, so its server lasts as long."""
    with SiteServer() as server:
        yield server, site_files(api=server.url)


@pytest.fixture
def cards():
    with CardServer(seed=1) as server:
        yield server


@pytest.fixture
def site(built, cards):
    server, files = built
    server.files, server.card_service = dict(files), cards.url
    return server


@pytest.fixture
def context(browser):
    """It keeps no offline copy, which saves time."""
    return quick_context(browser, service_workers="block")


@pytest.fixture
def tab(context, site):
    return Tab(context, site.url)
