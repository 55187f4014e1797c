from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from rest_framework.test import APIClient

from dedup_site.accounts.models import ApiToken, User
from dedup_site.accounts.services import issue_token, update_account
from tests.catalog.factories import make_merchant
from tests.dedup_site.helpers import secret_on
from tests.dedup_site.test_security import METHODS, address_of
from tests.dedup_site.url_roles import URL_ROLES

TOKENS = "/api/v1/tokens/"


def status_with(secret):
    return APIClient().get(TOKENS, headers={"Authorization": f"Token {secret}"}).status_code


def adduser(*arguments):
    output = StringIO()
    call_command("adduser", *arguments, stdout=output)
    return output.getvalue().splitlines()[-1]


def test_a_token_is_shown_once_and_stored_hashed(client_as):
    client = client_as("merchant")
    secret = secret_on(page := client.post("/account/tokens/", {"name": "Shop sync"}, follow=True))
    assert page.request["REQUEST_METHOD"] == "GET"  # So reloading it makes no second token.
    assert status_with(secret) == 200
    assert secret not in str(list(ApiToken.objects.values()))
    assert secret not in client.get("/account/tokens/").text + client.get(TOKENS).text


def test_only_its_owner_can_revoke_a_token(client_as):
    made = client_as("merchant").post(TOKENS, {"name": "Shop sync"}).json()
    other = client_as("merchant", "other")
    assert other.get(TOKENS).json()["results"] == []
    assert other.delete(f"{TOKENS}{made['id']}/").status_code == 404
    assert other.post(f"/account/tokens/{made['id']}/revoke/").status_code == 404
    assert status_with(made["token"]) == 200
    client_as("merchant").post(f"/account/tokens/{made['id']}/revoke/")
    assert status_with(made["token"]) == 401


def test_suspending_an_account_stops_its_tokens_and_sessions(client_as):
    client = client_as("moderator")
    _, secret = issue_token(user=client.user, name="Script")
    update_account(user=client.user, is_active=False)
    assert (status_with(secret), client.get(TOKENS).status_code) == (401, 401)


def test_adduser_prints_a_token_last_and_can_be_repeated(db):
    first, second = adduser("ann", "--role=merchant"), adduser("ann", "--role=merchant")
    assert (status_with(first), status_with(second)) == (200, 200)
    assert User.objects.get().merchant.name == "ann"


@pytest.mark.parametrize(("name", "cause"), [("Merchant", "with the role merchant"), ("two words", "valid username")])
def test_adduser_names_what_it_refuses(user_as, name, cause):
    user_as("merchant")
    with pytest.raises(CommandError, match=cause):
        adduser(name, "--role=admin")


def test_the_rate_limit_is_for_each_user_and_says_how_long_to_wait(client_as, settings):
    settings.API_REQUESTS_PER_MINUTE = 2
    client = client_as("merchant")
    # Five requests are over the limit even if a minute ends among them.
    refusal = next(answer for answer in (client.get(TOKENS) for _ in range(5)) if answer.status_code == 429)
    assert refusal.json()["error"]["code"] == "throttled"
    assert 0 < int(refusal["Retry-After"]) <= 60
    assert client_as("moderator").get(TOKENS).status_code == 200


def test_a_storefront_token_opens_only_the_storefronts_calls(client_as):
    made = client_as("admin").post(TOKENS, {"name": "Shop", "scope": "storefront"}).json()
    storefront = APIClient(headers={"Authorization": f"Token {made['token']}"})
    answers = {
        (method, route.removeprefix("/api/v1/")): storefront.generic(method, address_of(route))
        for route in URL_ROLES
        for method in METHODS
        if route.startswith(("/api/v1/", "/photos/", "/metrics"))
    }
    assert {call for call, answer in answers.items() if answer.status_code not in (401, 403, 405)} == {
        ("POST", "checks/"),
        ("GET", "group-changes/"),
        ("GET", "groups/csv/"),
        ("GET", "groups/"),
        ("GET", "groups/{}/"),
        ("GET", "hidden-listings/"),
        ("GET", "hidden-listings/csv/"),
        ("GET", "display-changes/"),
    }
    assert answers["POST", "tokens/"].json()["error"]["code"] == "out_of_scope"


@pytest.mark.parametrize(("role", "scope"), [("merchant", "storefront"), ("admin", "everything")])
def test_a_scope_that_cannot_be_had_is_refused(client_as, role, scope):
    assert "scope" in client_as(role).post(TOKENS, {"name": "Shop", "scope": scope}).json()["error"]["fields"]
    assert not ApiToken.objects.exists()


def test_the_page_and_the_command_make_storefront_tokens(client_as):
    page = client_as("moderator").post("/account/tokens/", {"name": "Shop", "scope": "storefront"}, follow=True)
    assert (status_with(secret_on(page)), status_with(adduser("shop", "--role=moderator", "--scope=storefront"))) == (
        403,
        403,
    )


def test_adduser_asks_about_a_merchant_of_that_name(db):
    shop = make_merchant("Ann")
    with pytest.raises(CommandError, match="--merchant Ann or --new-merchant"):
        adduser("ann", "--role=merchant")
    adduser("ann", "--role=merchant", "--merchant=Ann")
    assert User.objects.get().merchant == shop
