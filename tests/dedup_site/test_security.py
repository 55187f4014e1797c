import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver
from playwright.sync_api import expect

from dedup_site.home import Home
from tests.dedup_site.url_roles import ANYONE, URL_ROLES
from tests.support.site import REPOSITORY, Site

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
ARGUMENT = re.compile(r"\(\?P<\w+>[^)]*\)|<[^>]+>")


def routes(patterns, prefix="/"):
    for entry in patterns:
        route = prefix + re.sub(r"[$^\\]", "", ARGUMENT.sub("{}", str(entry.pattern)))
        yield from routes(entry.url_patterns, route) if hasattr(entry, "url_patterns") else [route]


def address_of(route):
    """Roles are checked before anything is looked up, so the arguments need name nothing."""
    return route.replace("{}", "0" * 64 if route.startswith("/photos/") else "987654")


def is_refusal(response):
    return response.status_code in (401, 403) or response.get("Location", "").startswith("/?next=")


def test_every_url_is_in_the_table():
    assert sorted(routes(get_resolver().url_patterns)) == sorted(URL_ROLES)


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_each_url_admits_just_its_roles(client_as, role):
    wrong = []
    for route, rule in URL_ROLES.items():
        client = client_as(role)  # One of the URLs signs out.
        for method in METHODS:
            allowed = role in (rule.get(method, rule["*"]) if isinstance(rule, dict) else rule)
            with CaptureQueriesContext(connection) as queries:
                response = client.generic(method, address_of(route))
            wrote = any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries)
            if allowed:
                is_right = not is_refusal(response)
            else:
                is_right = (is_refusal(response) or response.status_code == 405) and not wrote
            if not is_right or "default-src 'self'" not in response["Content-Security-Policy"]:
                wrong.append((method, route, response.status_code))
    assert wrong == []


@pytest.mark.parametrize("role", ["merchant", "admin"])
def test_a_session_changes_nothing_without_the_csrf_token(client_as, role):
    client = client_as(role)
    client.handler.enforce_csrf_checks = True
    answers = {route: client.post(address_of(route)) for route in URL_ROLES}
    assert {
        route
        for route, answer in answers.items()
        if answer.status_code != 403 or not re.search("CSRF Failed|has expired", answer.text)
    } == set()


def test_no_template_has_inline_code_or_loads_from_another_host():
    forbidden = re.compile(
        r"<script(?![^>]*\b(src=|type=\"application/json))|<style|\sstyle=|\son[a-z]+=|hx-on|src=\"(https?:)?//"
    )
    templates = list(REPOSITORY.glob("templates/**/*.html"))
    assert templates
    assert [str(template) for template in templates if forbidden.search(template.read_text())] == []


def test_the_deployment_checks_pass_behind_https(tmp_path):
    site = Site(tmp_path / "home", environment={"DEDUP_URL": "https://dedup.example.com"})
    result = site.run("check", "--deploy", "--fail-level=DEBUG")
    assert "no issues" in result.stdout


def test_each_site_makes_a_private_key_of_its_own(tmp_path):
    first, second = Home(tmp_path / "first"), Home(tmp_path / "second")
    first.create()
    second.create()
    assert first.secret_key() == first.secret_key() != second.secret_key()
    assert (first.path / "secret_key").stat().st_mode & 0o077 == 0


def test_the_api_reference_lists_what_the_role_may_call(client_as):
    merchant, admin = (client_as(role).get("/api/v1/schema/?format=json").json() for role in ("merchant", "admin"))
    assert {"/api/v1/products/", "/api/v1/users/"} & merchant["paths"].keys() == {"/api/v1/products/"}
    assert "/api/v1/users/" in admin["paths"]


def test_the_api_reference_loads_from_the_site_alone(live_site, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    live_site.sign_in(page, "merchant")
    page.goto(f"{live_site.url}/api/docs/")
    expect(page.locator('[data-path="/api/v1/products/"]').first).to_be_visible()
    assert [url for url in requested if not url.startswith((live_site.url, "data:", "blob:"))] == []
