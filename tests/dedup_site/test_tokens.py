from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from rest_framework.test import APIClient

from dedup_site.accounts.models import ApiToken, User
from dedup_site.accounts.services import issue_token, update_account

TOKENS = "/api/v1/tokens/"


def status_with(secret):
    return APIClient().get(TOKENS, headers={"Authorization": f"Token {secret}"}).status_code


def adduser(*arguments):
    output = StringIO()
    call_command("adduser", *arguments, stdout=output)
    return output.getvalue().splitlines()[-1]


def test_a_token_is_shown_once_and_stored_hashed(client_as):
    client = client_as("merchant")
    secret = client.post("/account/tokens/", {"name": "Shop sync"}).context["secret"]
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
