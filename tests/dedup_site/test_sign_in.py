import re

import pytest
from django.test import Client

from dedup_site.accounts.services import create_account, update_account
from dedup_site.accounts.tasks import send_password_links
from tests.dedup_site.helpers import is_signed_in, secret_on

PASSWORD = "a long first password"
NEW_PASSWORD = "another long password"


@pytest.fixture
def ann(db):
    return create_account(username="ann", role="moderator", password=PASSWORD, email="ann@example.com")


def sign_in(name="ann", password=PASSWORD, client=None, **extra):
    return (client or Client()).post("/", {"username": name, "password": password}, **extra)


def choose_password(link, password=NEW_PASSWORD):
    client = Client()
    form_address = client.get(link).get("Location", link)
    return client.post(form_address, {"new_password1": password, "new_password2": password})


def link_for(user, admin):
    return secret_on(admin.post(f"/admin/users/{user.pk}/password-link/", follow=True))


def test_visitors_get_the_sign_in_page(client_as):
    response = client_as("anonymous").get("/")
    assert response.status_code == 200
    assert b'name="password"' in response.content


@pytest.mark.parametrize("role", ["merchant", "moderator", "admin"])
def test_each_role_has_a_home_page(client_as, role):
    response = client_as(role).get("/", follow=True)
    assert response.status_code == 200
    assert b"Sign out" in response.content


def test_the_name_may_be_typed_in_any_case(ann):
    assert sign_in("Ann").status_code == 302


def test_sign_in_leads_back_to_the_wanted_page_but_never_to_another_site(ann):
    def destination(wanted):
        return Client().post("/", {"username": "ann", "password": PASSWORD, "next": wanted})["Location"]

    assert destination("/account/") == "/account/"
    assert destination("https://example.com/") == "/"


def test_signing_out_ends_the_session(client_as):
    client = client_as("merchant")
    client.post("/sign-out/")
    assert b'name="password"' in client.get("/").content


def test_a_fragment_asked_for_after_sign_out_reloads_the_page(client_as):
    response = client_as("anonymous").get("/account/", headers={"HX-Request": "true"})
    assert (response.status_code, response["HX-Refresh"]) == (401, "true")


def test_five_wrong_passwords_pause_that_name_at_that_address(ann):
    for spelling in ("ann", "Ann", "ANN", " ann", "aNn"):
        sign_in(spelling, "wrong")
    assert sign_in().status_code == 429
    assert sign_in(REMOTE_ADDR="127.0.0.2").status_code == 302


def test_behind_a_proxy_only_its_own_word_names_the_client(ann, settings):
    settings.BEHIND_HTTPS = True
    for attempt in range(5):
        sign_in(password="wrong", HTTP_X_FORWARDED_FOR=f"127.0.1.{attempt}, 127.0.0.3")
    assert sign_in(HTTP_X_FORWARDED_FOR="127.0.0.3").status_code == 429
    assert sign_in(HTTP_X_FORWARDED_FOR="127.0.0.4").status_code == 302


def test_changing_the_password_signs_other_browsers_out(ann):
    here, elsewhere = Client(), Client()
    sign_in(client=here)
    sign_in(client=elsewhere)
    change = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    here.post("/account/", {"form": "password", **change})
    assert (here.get("/account/").status_code, elsewhere.get("/account/").status_code) == (200, 302)
    assert sign_in(password=NEW_PASSWORD).status_code == 302


@pytest.mark.parametrize(("password", "saved"), [(PASSWORD, "new@example.com"), ("wrong", "ann@example.com")])
def test_changing_the_email_address_takes_the_password(ann, client_as, password, saved):
    client_as("moderator", "ann").post("/account/", {"form": "email", "email": "new@example.com", "password": password})
    ann.refresh_from_db()
    assert ann.email == saved


def test_an_admins_link_sets_a_password_once_and_lifts_the_pause(ann, client_as):
    for _ in range(5):
        sign_in(password="wrong")
    link = link_for(ann, client_as("admin"))
    assert b"too short" in choose_password(link, "short").content
    choose_password(link)
    assert b"no longer works" in choose_password(link, "a third long password").content
    assert sign_in(password=NEW_PASSWORD).status_code == 302


def test_a_reset_by_email_does_not_tell_who_has_an_account(ann, settings, mailoutbox, monkeypatch):
    settings.SENDS_EMAIL = True
    monkeypatch.setattr(send_password_links, "delay", send_password_links)
    addresses = ("Ann@example.com", "ann@example.com", "nobody@example.com")
    answers = [Client().post("/password/", {"email": address}) for address in addresses]
    assert {(answer.status_code, answer["Location"]) for answer in answers} == {(302, "/")}
    [email] = mailoutbox
    choose_password(re.search(r"http\S+", email.body)[0])
    assert sign_in(password=NEW_PASSWORD).status_code == 302


def test_without_email_the_reset_page_says_whom_to_ask(db):
    assert b"Ask an admin" in Client().get("/password/").content


def test_a_new_link_ends_the_old_one_and_reloading_its_page_does_not(ann, client_as):
    admin = client_as("admin")
    old, new = link_for(ann, admin), link_for(ann, admin)
    assert secret_on(admin.get(f"/admin/users/{ann.pk}/")) is None
    assert b"no longer works" in choose_password(old).content
    choose_password(new)
    assert sign_in(password=NEW_PASSWORD).status_code == 302


def test_reinstating_revives_neither_sessions_nor_links(ann, client_as):
    sign_in(client=(browser := Client()))
    link = link_for(ann, client_as("admin"))
    update_account(user=ann, is_active=False)
    update_account(user=ann, is_active=True)
    assert not is_signed_in(browser)
    assert b"no longer works" in choose_password(link).content
    sign_in(client=browser)
    assert is_signed_in(browser)


def test_a_suspended_user_is_told_so_and_gets_no_link(ann, client_as):
    admin = client_as("admin")
    link = link_for(ann, admin)
    update_account(user=ann, is_active=False)
    assert b"no longer works" in choose_password(link).content
    assert link_for(ann, admin) is None
    assert "is suspended" in admin.post(f"/api/v1/users/{ann.pk}/password-link/").json()["error"]["message"]
    assert "is suspended" in sign_in().text
    assert "is suspended" not in sign_in(password="wrong").text
