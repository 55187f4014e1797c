from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.conf import settings as django_settings
from playwright.sync_api import expect
from rest_framework.test import APIClient

from catalog.access import Role
from dedup_site.accounts.models import User
from dedup_site.accounts.services import create_account
from dedup_site.launcher import programs
from dedup_site.launcher.servers import start_postgres, start_valkey
from dedup_site.launcher.supervisor import Supervisor
from dedup_site.valkey import valkey
from tests.support import chromium
from tests.support.site import Site

SHARED = Path(__file__).resolve().parents[2] / "shared"
BROWSER_PATIENCE = 90_000  # Milliseconds. Only a failing test waits this long.


@pytest.fixture(scope="session")
def servers():
    """The same Postgres and Valkey that `dedup up` starts. No worker listens: tests call tasks, or use `live_site`."""
    with Supervisor(django_settings.HOME) as supervisor:
        start_postgres(supervisor, ["fsync=off"])
        start_valkey(supervisor)
        yield supervisor


@pytest.fixture(scope="session")
def django_db_modify_db_settings(servers):
    """pytest-django asks for this before it creates the test database."""


@pytest.fixture(autouse=True)
def clean_storage_and_broker(request, settings, tmp_path_factory):
    if request.node.get_closest_marker("django_db") or {"db", "transactional_db"} & set(request.fixturenames):
        request.getfixturevalue("servers")
        valkey().flushall()
        settings.DEDUP_HOME = tmp_path_factory.mktemp("home")
        settings.MEDIA_ROOT = settings.DEDUP_HOME / "files"


@pytest.fixture
def user_as(db):
    """user_as("merchant") is always the same account; user_as("merchant", "other") is a second one."""

    def account(role, name=None):
        name = name or str(role)
        return User.objects.filter(username=name).first() or create_account(username=name, role=Role(role))

    return account


@pytest.fixture
def client_as(user_as):
    """A client for pages and the API, signed in with a role or "anonymous". Its account is `client.user`."""

    def signed_in(role, name=None):
        client = APIClient()
        if role != "anonymous":
            client.user = user_as(role, name)
            client.force_login(client.user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    return signed_in


@pytest.fixture
def short_fits(monkeypatch):
    """A whole training run fits some twenty scorers."""
    monkeypatch.setattr("ml.training.fit.scorers._STEPS", 120)
    monkeypatch.setattr("ml.training.fit.calibration.FOLDS", 2)
    monkeypatch.setattr("ml.training.data.mixed_scenes._count", lambda stock, least, most: least + 2)
    monkeypatch.setattr("review.retraining.training.DEEP_SCENES", 1)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the real photos and feeds in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def live_site(tmp_path_factory):
    """A real `dedup up` with the accounts "merchant", "moderator" and "admin". All tests share its data."""
    listed = {"DEDUP_FETCH_PRIVATE_HOSTS": "localhost"}  # By that name only: 127.0.0.1 stays refused.
    with Site(tmp_path_factory.mktemp("live") / "home", environment=listed) as site:
        with ThreadPoolExecutor() as pool:
            list(pool.map(site.add_user, Role.values, Role.values))
        yield site


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: Playwright leaves an event loop running, which other tests should not meet."""
    programs.install()  # It needs a loop of its own.
    with pytest.MonkeyPatch.context() as patch, chromium.launched() as launched:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        expect.set_options(timeout=BROWSER_PATIENCE)
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies of its own. A script error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(BROWSER_PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
