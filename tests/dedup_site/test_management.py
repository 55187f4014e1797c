import pytest

from catalog.models import Merchant
from catalog.paging import ROWS
from dedup_site.accounts.models import User
from tests.catalog.factories import make_merchant
from tests.dedup_site.helpers import secret_on


@pytest.fixture
def admin(client_as):
    return client_as("admin")


def test_a_new_user_gets_a_link_instead_of_a_password(admin):
    response = admin.post("/admin/users/new/", {"username": "ann", "role": "merchant"}, follow=True)
    ann = User.objects.get(username="ann")
    assert (ann.merchant.name, ann.has_usable_password()) == ("ann", False)
    assert "/password/" in secret_on(response)


def test_a_name_taken_in_another_case_is_refused(admin):
    assert "is taken" in admin.post("/admin/users/new/", {"username": "Admin", "role": "merchant"}).text
    assert admin.post("/api/v1/users/", {"username": "Admin", "role": "merchant"}).status_code == 400
    assert User.objects.count() == 1


def test_a_merchant_from_a_feed_can_be_given_one_account(admin):
    shop = make_merchant("Corner Shop")
    admin.post(f"/admin/merchants/{shop.pk}/account/", {"username": "corner"})
    second = admin.post("/api/v1/users/", {"username": "second", "role": "merchant", "merchant": shop.pk})
    assert "already has an account" in second.json()["error"]["message"]
    assert list(Merchant.objects.values_list("name", "user__username")) == [("Corner Shop", "corner")]


@pytest.mark.parametrize("change", [{"role": "moderator"}, {"is_active": False}])
def test_the_last_admin_cannot_step_down(admin, user_as, change):
    address = f"/api/v1/users/{admin.user.pk}/"
    assert "only admin" in admin.patch(address, change, format="json").json()["error"]["message"]
    user_as("admin", "second")
    assert admin.patch(address, change, format="json").status_code == 200


def test_a_changed_role_applies_to_a_running_session(admin, client_as):
    other = client_as("admin", "other")
    admin.post(f"/admin/users/{other.user.pk}/", {"username": "other", "role": "merchant", "is_active": "on"})
    assert other.get("/admin/users/").status_code == 403
    assert Merchant.objects.filter(user=other.user).exists()


def test_lists_are_searched_and_paged(admin):
    Merchant.objects.bulk_create(Merchant(name=f"Shop {number:03}") for number in range(ROWS + 2))
    make_merchant("Stall")
    first = admin.get("/admin/merchants/", {"q": "shop"}).context
    second = admin.get(first["page"].next).context
    assert (len(first["rows"]), len(second["rows"]), second["page"].next) == (ROWS, 2, None)


@pytest.mark.parametrize("name", ["acme", "ACME"])
@pytest.mark.parametrize("is_theirs", [True, False])
@pytest.mark.parametrize("is_new_user", [True, False])
def test_the_admin_is_asked_about_a_merchant_of_the_users_name(admin, user_as, name, is_theirs, is_new_user):
    shop = make_merchant(name)
    address = "/admin/users/new/" if is_new_user else f"/admin/users/{user_as('moderator', 'acme').pk}/"
    form = {"username": "acme", "role": "merchant", "is_active": "on"}
    assert f'name="merchant" value="{shop.pk}"' in admin.post(address, form).text
    assert not User.objects.filter(role="merchant").exists()
    admin.post(address, form | {"merchant": shop.pk if is_theirs else "new"})
    assert (User.objects.get(username="acme").merchant == shop) is is_theirs


def test_the_api_asks_too(admin):
    shop, user = make_merchant("Acme"), {"username": "acme", "role": "merchant"}
    assert f"id {shop.pk}" in admin.post("/api/v1/users/", user).json()["error"]["fields"]["merchant"][0]
    made = admin.post("/api/v1/users/", user | {"new_merchant": True}).json()
    assert Merchant.objects.get(pk=made["merchant"]).name == f"acme ({made['id']})"
