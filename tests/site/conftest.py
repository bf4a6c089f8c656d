import pytest
from filelock import FileLock

from tests.browser import chromium
from tests.site.hosting import build_site, serving


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site_folder(request, tmp_path_factory):
    """A built site, which no test changes. The workers of xdist share it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if hasattr(request.config, "workerinput") else base
    folder = shared / "host" / "course" / "apriori"
    with FileLock(shared / "site.lock"):
        if not (folder / "offline.js").exists():
            build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    with serving(site_folder.parents[1]) as host:
        yield f"{host.url}course/apriori/"
