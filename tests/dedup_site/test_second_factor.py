import base64
import re
import time

import pytest
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.core.management import call_command
from django.test import Client

from dedup_site.accounts.services import create_account, issue_token, update_account
from dedup_site.audit.models import Entry
from tests.dedup_site.helpers import is_signed_in, secret_on
from tests.dedup_site.test_sign_in import NEW_PASSWORD, PASSWORD, choose_password, link_for, sign_in


@pytest.fixture
def ann(db):
    return create_account(username="ann", role="moderator", password=PASSWORD)


def code_for(key):
    return TOTP(base64.b32decode(key), 6, SHA1(), 30).generate(time.time()).decode()


def set_up(browser):
    """Returns the app's key and the recovery codes."""
    assert "Confirm that it is you" in browser.get("/account/factor/on/", follow=True).text
    key = secret_on(browser.post("/account/confirm/?next=/account/factor/on/", {"password": PASSWORD}, follow=True))
    assert "Incorrect code" in browser.post("/account/factor/on/", {"code": "wrong"}).text
    page = browser.post("/account/factor/on/", {"code": code_for(key)}, follow=True)
    return key, re.search(r'id="codes">([^<]+)', page.text)[1].split()


@pytest.fixture
def factor(ann):
    sign_in(client=(browser := Client()))
    return set_up(browser)


def gets_in(code=None, password=PASSWORD):
    sign_in(password=password, client=(browser := Client()))
    if code:
        browser.post("/sign-in/code/", {"code": code})
    return is_signed_in(browser)


def test_it_takes_the_password_and_a_code_that_works_once(factor):
    key, (recovery_code, *_) = factor
    assert [gets_in(), gets_in("wrong"), gets_in(code_for(key), password="wrong")] == [False] * 3
    for code in code_for(key), recovery_code:
        assert (gets_in(code), gets_in(code)) == (True, False)


def test_the_code_leads_on_to_the_wanted_page(factor):
    browser = Client()
    asked = browser.post("/", {"username": "ann", "password": PASSWORD, "next": "/account/"}, follow=True)
    assert "Enter your code" in asked.text
    assert browser.post("/sign-in/code/", {"code": factor[1][0]})["Location"] == "/account/"


def test_guessing_is_paused_even_from_new_sessions(factor):
    for _ in range(5):
        gets_in("wrong")
    assert not gets_in(factor[1][0])


def test_a_suspension_between_password_and_code_holds(ann, factor):
    sign_in(client=(browser := Client()))
    update_account(user=ann, is_active=False)
    update_account(user=ann, is_active=True)
    browser.post("/sign-in/code/", {"code": factor[1][0]})
    assert not is_signed_in(browser)


def test_a_password_link_does_not_get_round_it(ann, factor, client_as):
    choose_password(link_for(ann, client_as("admin")))
    assert (gets_in(password=NEW_PASSWORD), gets_in(factor[1][0], NEW_PASSWORD)) == (False, True)


@pytest.mark.parametrize("by", ["user", "page", "api", "command"])
def test_it_can_be_removed(ann, client_as, by):
    sign_in(client=(browser := Client()))
    set_up(browser)
    if by == "user":
        browser.post("/account/factor/off/")
    elif by == "command":
        call_command("removesecondfactor", "Ann")
    else:
        client_as("admin").post(f"/{'admin' if by == 'page' else 'api/v1'}/users/{ann.pk}/remove-second-factor/")
    assert gets_in()
    assert Entry.objects.get(action="user.factor_removed").actor == {"user": "ann", "command": ""}.get(by, "admin")


def test_a_role_can_be_made_to_have_one(ann, client_as, settings):
    settings.SECOND_FACTOR_ROLES = ["moderator"]
    sign_in(client=(browser := Client()))
    assert browser.get("/account/tokens/")["Location"] == "/account/factor/on/"
    assert browser.post("/api/v1/tokens/", {"name": "Way round"}).status_code == 403
    assert is_signed_in(client_as("merchant"))
    assert is_signed_in(Client(headers={"Authorization": f"Token {issue_token(user=ann, name='Script')[1]}"}))
    set_up(browser)
    assert is_signed_in(browser)
