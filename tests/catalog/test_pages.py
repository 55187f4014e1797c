import pytest

from catalog.models import FeedImport, Product
from catalog.views import products as product_views
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.catalog.helpers import finish, imported, table, upload

MARKUP = "<img src=x>\"'"


@pytest.fixture
def client(client_as):
    return client_as("merchant")


@pytest.fixture
def shop(client):
    return client.user.merchant


def test_a_merchant_sees_and_changes_only_their_own(client, shop):
    make_product(shop, title="My mug")
    theirs = make_product(title="Their mug")
    job = imported("sku,title\n1,Cap\n", theirs.merchant)
    page = client.get("/listings/").text
    assert ("My mug" in page, "Their mug" in page) == (True, False)
    assert "state-" not in client.get(f"/listings/states/?ids={theirs.pk}").text
    for url in theirs.get_absolute_url(), f"/listings/{theirs.pk}/edit/", job.get_absolute_url():
        assert client.get(url).status_code == 404
    for url in f"/listings/{theirs.pk}/edit/", f"/listings/{theirs.pk}/retry/", f"/imports/{job.pk}/act/":
        assert client.post(url, {"title": "Mine", "action": "retry"}).status_code == 404
    client.post("/listings/delete/", {"ids": [theirs.pk]})
    assert Product.objects.get(pk=theirs.pk).title == "Their mug"


def test_the_form_does_not_overwrite_a_listing_with_the_same_sku(client, shop):
    make_product(shop, sku="mug", title="First mug")
    page = client.post("/listings/new/", {"sku": "mug", "title": "Second", "images": upload("a.jpg", photo_bytes())})
    assert "“First mug” already has this SKU" in page.text
    assert Product.objects.get().title == "First mug"


def test_an_admin_adds_a_listing_for_a_merchant(client_as):
    fields = {"merchant_name": "Acme", "sku": "mug", "title": "Mug", "listed_at": "2020-05-01"}
    client_as("admin").post("/listings/new/", fields | {"images": upload("a.jpg", photo_bytes())})
    assert Product.objects.get(merchant__name="Acme").listed_at.year == 2020


def test_editing_text_keeps_the_state_and_replacing_a_photo_checks_again(client, shop):
    product = make_product(shop, status="duplicate")
    url, fields = f"/listings/{product.pk}/edit/", {"title": "New", "listed_at": product.listed_at.date()}
    client.post(url, fields)
    edited = Product.objects.get()
    assert (edited.title, edited.status, edited.listed_at) == ("New", "duplicate", product.listed_at)
    client.post(url, fields | {"remove": photo_of(product).pk, "images": upload("new.jpg", photo_bytes())})
    assert (Product.objects.get().status, product.images.get().name) == ("pending", "new.jpg")


def test_the_list_is_paged_in_a_fixed_number_of_queries(client, shop, monkeypatch, django_assert_max_num_queries):
    monkeypatch.setattr(product_views, "PAGE_SIZE", 8)
    products = [make_product(shop) for _ in range(9)]
    with django_assert_max_num_queries(7):
        page = client.get("/listings/")
    assert f"cursor={products[1].pk}" in page.text
    assert client.get(f"/listings/?cursor={products[1].pk}").context["page"].products == products[:1]


def test_merchants_text_stays_text(client, client_as, shop):
    client.post(
        "/imports/", {"file": upload(f"{MARKUP}.csv", table(("sku", "title", "category", "url"), [MARKUP] * 4))}
    )
    job, product = finish(FeedImport.objects.get()), Product.objects.get()
    urls = [
        "/listings/",
        product.get_absolute_url(),
        f"/listings/{product.pk}/edit/",
        "/imports/",
        job.get_absolute_url(),
    ]
    for url in urls:
        page = client_as("admin").get(url).text
        assert ("&lt;img src=x&gt;" in page, "<img src=x>" in page) == (True, False)


def test_an_empty_site_says_what_to_do_and_offers_samples(client, client_as):
    assert "Load the sample catalogue" in client_as("admin").get("/listings/").text
    assert "Load the sample catalogue" not in client_as("moderator").get("/listings/").text
    assert "Remove the samples" in client.post("/listings/samples/", follow=True).text
    newcomer = client_as("merchant", "newcomer").get("/listings/").text
    assert ("Add your first listings" in newcomer, "sample catalogue" in newcomer) == (True, False)
    client.post("/listings/samples/", {"remove": "1"})
    assert not Product.objects.exists()


def test_the_import_page_asks_before_retiring_and_offers_a_retry(client, shop, server):
    server.answers["/a.jpg"] = [404, photo_bytes()]
    imported("sku,title\n1,Mug\n2,Absent cap\n3,Absent hat\n", shop)
    client.post("/imports/", {"file": upload("a.csv", f"sku,images\n1,{server.url}/a.jpg".encode()), "full_sync": "on"})
    job = finish(FeedImport.objects.latest("pk"))
    page = client.get(job.get_absolute_url()).text
    assert all(
        text in page for text in ("Retire 2 absent listings?", "Absent cap", "404 Not Found", "Retry the failed")
    )
    for action in "retire", "retry":
        client.post(f"/imports/{job.pk}/act/", {"action": action})
        finish(FeedImport.objects.latest("pk"))
    assert list(Product.objects.live().values_list("sku", "status")) == [("1", "pending")]


class TestAFormOpenedEarlier:
    @pytest.fixture
    def opened(self, client, shop):
        product = make_product(shop, sku="mug", title="Mug", price=5, category="Cups")
        url = f"/listings/{product.pk}/edit/"
        fields = {field.name: field.value() or "" for field in client.get(url).context["form"]}
        make_product(shop, [photo_bytes()], "mug", title="Newer", price=0, gtin="96385074")
        return url, fields

    def test_it_saves_only_what_was_changed_in_it(self, client, opened):
        url, fields = opened
        client.post(url, fields | {"category": ""})
        product = Product.objects.get()
        assert (product.title, product.price, product.gtin, product.category) == ("Newer", 0, "96385074", "")

    def test_it_shows_a_newer_value_of_the_same_field_before_replacing_it(self, client, opened):
        url, fields = opened
        page = client.post(url, fields | {"title": "Mine"})
        assert ("changed to “Newer”" in page.text, Product.objects.get().title) == (True, "Newer")
        client.post(url, fields | {"title": "Mine", "seen": page.context["form"]["seen"].value()})
        assert Product.objects.values_list("title", "price").get() == ("Mine", 0)
