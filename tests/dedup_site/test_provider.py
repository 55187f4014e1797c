"""Single sign-on, against an OpenID Connect server on loopback."""

import socket

import oidc_provider_mock
import pytest
import requests
from django.test import Client
from playwright.sync_api import expect

from dedup_site.accounts.models import User
from dedup_site.accounts.services import create_account, update_account
from dedup_site.accounts.tasks import send_password_links
from dedup_site.audit.models import Entry
from tests.catalog.factories import make_merchant
from tests.dedup_site.helpers import is_signed_in
from tests.dedup_site.test_sign_in import PASSWORD, sign_in
from tests.support.site import Site

ANN = {"preferred_username": "ann", "email": "ann@example.com", "email_verified": True, "roles": ["dedup-moderator"]}


@pytest.fixture(scope="module")
def issuer():
    """It takes only the clients that have registered, each with its secret and callback."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        with oidc_provider_mock.run_server_in_thread(require_client_registration=True) as server:
            yield f"http://localhost:{server.server_port}"


def register(issuer, site_url):
    asked = {"redirect_uris": [f"{site_url}/sso/callback/"], "token_endpoint_auth_method": "client_secret_basic"}
    return requests.post(f"{issuer}/oauth2/clients", json=asked).json()


def use(issuer, settings, site_url="http://testserver"):
    client = register(issuer, site_url)
    app = {"provider_id": "sso", "client_id": client["client_id"], "secret": client["client_secret"]}
    app["settings"] = {"server_url": issuer, "oauth_pkce_enabled": True, "token_auth_method": "client_secret_basic"}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APP": app}}
    return app


@pytest.fixture
def app(db, issuer, settings):
    return use(issuer, settings)


@pytest.fixture
def visit(app, issuer):
    """Goes to the provider, is someone there, and returns the page that the site then shows."""

    def visit(subject="1", browser=None, start=("/sso/", {}), action="authorize", **claims):
        browser = browser or Client()
        requests.put(f"{issuer}/users/{subject}", json=ANN | claims).raise_for_status()
        address = browser.post(*start)["Refresh"].removeprefix("0; url=")
        back = requests.post(address, {"sub": subject, "action": action}, allow_redirects=False).headers["Location"]
        return browser.get(back, follow=True)

    return visit


def test_the_first_visit_makes_an_account_and_later_ones_follow_the_claim(visit):
    page = visit(start=("/sso/", {"next": "/account/"}))
    assert "which keeps your password" in page.text
    assert page.client.session.get_expiry_age() <= 12 * 3600
    assert list(User.objects.values_list("username", "email", "role")) == [("ann", "ann@example.com", "moderator")]
    visit(preferred_username="renamed", roles=["other", "dedup-merchant", "dedup-admin"])
    assert list(User.objects.values_list("username", "role")) == [("ann", "admin")]
    assert Entry.objects.get(action="user.changed").via == "provider"


@pytest.mark.parametrize(
    ("claim", "claims"),
    [
        ("groups", {"groups": "trust"}),
        ("realm_access.roles", {"realm_access": {"roles": ["trust"]}}),
        ("https://shop.example/roles", {"https://shop.example/roles": ["trust"]}),
    ],
)
def test_the_claim_and_its_values_can_be_named(visit, settings, claim, claims):
    settings.OIDC_ROLE_CLAIM, settings.OIDC_ROLES = claim, settings.OIDC_ROLES | {"admin": ["trust"]}
    visit(**claims)
    assert User.objects.get().role == "admin"


@pytest.mark.parametrize("roles", [[], None, "not-dedup-admin", ["admin"]])
def test_without_a_role_nobody_gets_in_or_stays_in(visit, roles):
    assert "no role on this site" in visit(roles=roles).text
    assert not User.objects.exists()
    earlier = visit().client
    assert is_signed_in(earlier)
    assert (is_signed_in(visit(roles=roles).client), is_signed_in(earlier)) == (False, False)


def test_a_suspension_holds(visit):
    visit()
    update_account(user=User.objects.get(), is_active=False)
    page = visit()
    assert "is suspended" in page.text and not is_signed_in(page.client)


def test_an_existing_account_is_connected_by_its_owner_and_not_by_its_name_or_address(visit, mailoutbox):
    ann = create_account(username="Ann", role="merchant", password=PASSWORD, email="ann@example.com")
    page = visit()
    assert "connect it under Account" in page.text and not is_signed_in(page.client)

    sign_in(client=(browser := Client()))
    assert "not your password" in browser.post("/account/", {"form": "connect", "password": "wrong"}).text
    visit(browser=browser, start=("/account/", {"form": "connect", "password": PASSWORD}))
    assert is_signed_in(browser) and is_signed_in(visit().client)
    assert list(User.objects.values_list("pk", "role")) == [(ann.pk, "moderator")]
    send_password_links("ann@example.com", "http://testserver")
    assert ("Wrong user name" in sign_in().text, mailoutbox) == (True, [])


def test_an_identity_connects_to_one_account(visit):
    visit()
    create_account(username="bob", role="admin", password=PASSWORD)
    sign_in("bob", client=(browser := Client()))
    page = visit(browser=browser, start=("/account/", {"form": "connect", "password": PASSWORD}))
    assert "already signs in as ann" in page.text


def test_a_merchant_of_that_name_takes_an_account_that_an_admin_made_for_the_verified_address(visit):
    shop = make_merchant("ANN")
    assert "already a merchant of your name" in visit(roles=["dedup-merchant"]).text
    create_account(username="ann", role="merchant", email="Ann@example.com", merchant=shop)
    assert not is_signed_in(visit(roles=["dedup-merchant"], email_verified=False).client)
    assert is_signed_in(visit(roles=["dedup-merchant"]).client)
    assert User.objects.get().merchant == shop


def test_the_provider_stands_for_the_second_factor(visit, settings):
    settings.SECOND_FACTOR_ROLES = ["moderator"]
    assert is_signed_in(visit().client)


def test_a_refusal_a_wrong_secret_or_another_browsers_answer_signs_nobody_in(visit, app, caplog):
    class Stranger(Client):
        def get(self, *arguments, **options):
            return Client().get(*arguments, **options)

    pages = [visit(action="deny"), visit(browser=Stranger())]
    app["secret"] = "wrong"
    assert all("did not succeed" in page.text for page in [*pages, visit()])
    assert "invalid_client" in caplog.records[-1].cause
    assert not User.objects.exists()


def test_a_site_without_a_provider_offers_none(db):
    assert ("Continue with" in Client().get("/").text, Client().post("/sso/").status_code) == (False, 404)


def test_a_browser_signs_in_on_a_site_that_is_set_up_as_the_docs_say(issuer, page, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    client = register(issuer, f"http://127.0.0.1:{port}")
    requests.put(f"{issuer}/users/7", json=ANN | {"groups": ["it"]}).raise_for_status()
    variables = {"ISSUER": issuer, "CLIENT_ID": client["client_id"], "CLIENT_SECRET": client["client_secret"]}
    variables |= {"NAME": "Acme ID", "ROLE_CLAIM": "groups", "ADMINS": "board, it"}
    site = Site(tmp_path / "home", environment={f"DEDUP_OIDC_{name}": value for name, value in variables.items()})
    site.port = port
    with site:
        page.goto(f"{site.url}/admin/audit-log/")
        page.get_by_role("button", name="Continue with Acme ID").click()
        page.fill("input[name=sub]", "7")
        page.keyboard.press("Enter")
        expect(page.get_by_role("cell", name="Connected to single sign-on")).to_be_visible()
