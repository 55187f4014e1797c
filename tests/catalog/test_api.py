import base64
import csv
import io

import pytest
from PIL import Image

from catalog import search, services
from catalog.models import FeedImport, Merchant, Product
from catalog.services import retire_products
from dedup_site.accounts.services import issue_token
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.catalog.helpers import finish, imported, table, upload

PRODUCTS, IMPORTS = "/api/v1/products/", "/api/v1/imports/"


@pytest.fixture
def client(client_as):
    return client_as("merchant")


@pytest.fixture
def shop(client):
    return client.user.merchant


def post_product(client, *images, **fields):
    images = images or [upload("a.jpg", photo_bytes())]
    return client.post(PRODUCTS, {"sku": "mug", "title": "Mug", "images": images} | fields)


def skus(client, **query):
    return [row["sku"] for row in client.get(PRODUCTS, query).json()["results"]]


def test_a_product_is_created_and_a_known_sku_updates_it(client):
    created = post_product(client, price="5", currency="eur", gtin="'0012345678905", listed_at="2020-01-01T00:00Z")
    updated = post_product(client, title="Big mug")
    assert (created.status_code, created.data["sku"], created.data["status"]) == (201, "mug", "pending")
    assert (updated.status_code, updated.data["id"]) == (200, created.data["id"])
    shown = client.get(f"{PRODUCTS}{created.data['id']}/").json()
    assert [shown[name] for name in ("title", "price", "currency", "gtin")] == [
        "Big mug",
        "5.00",
        "EUR",
        "0012345678905",
    ]
    assert shown["listed_at"].startswith("2020-01-01")
    assert shown["images"] == updated.json()["images"] != created.json()["images"]


BROKEN = {
    "empty.jpg": (b"", "empty"),
    "cut, 茶.jpg": (photo_bytes()[:900], "truncated"),
    "page.jpg": (b"<html>", "web page"),
}


def test_unreadable_photos_are_named_and_the_rest_is_saved(client):
    broken = [upload(name, data) for name, (data, _) in BROKEN.items()]
    response = post_product(client, *broken, upload("FINE.PNG", photo_bytes()))
    assert (response.status_code, [image["name"] for image in response.data["images"]]) == (201, ["FINE.PNG"])
    assert [refusal["name"] for refusal in response.data["refused_images"]] == list(BROKEN)
    assert all(BROKEN[refusal["name"]][1] in refusal["cause"] for refusal in response.data["refused_images"])


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"images": []}, "images", "at least one photo"),
        ({"images": [upload("page.jpg", b"<html>")]}, "images", "page.jpg: the file is a web page"),
        (
            {"images": [upload("big.jpg", bytes(30 * 2**20 + 1))]},
            "images",
            "big.jpg: the file is over the limit of 30 MB",
        ),
        ({"images": [upload("a.jpg", b"")] * 51}, "images", "at most 50"),
        ({"sku": "\u200b"}, "sku", "blank"),
        ({"price": "-1"}, "price", "greater than or equal to 0"),
        ({"url": "javascript:alert(1)"}, "url", "web address"),
        ({"gtin": "9.0095E+12"}, "gtin", "spreadsheet"),
        ({"listed_at": "0001-01-01T00:00+05:00"}, "listed_at", ""),
        ({"listed_at": "9999-12-31T23:00Z"}, "listed_at", "between"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, fields, field, cause):
    response = post_product(client, **fields)
    assert (response.status_code, Product.objects.count()) == (400, 0)
    assert cause in response.json()["error"]["fields"][field][0]


def test_an_unreadable_replacement_keeps_the_stored_photos(client, shop):
    product = make_product(shop, sku="mug")
    assert post_product(client, upload("bad.jpg", b"")).status_code == 400
    assert post_product(client, upload("bad.jpg", b""), upload("new.jpg", photo_bytes())).status_code == 200
    assert [image.name for image in product.images.all()] == ["1.jpg", "new.jpg"]


def test_patch_edits_details_and_photos(client, shop):
    product = make_product(shop, [photo_bytes(), photo_bytes()], category="Mugs")
    url = f"{PRODUCTS}{product.pk}/"
    assert client.patch(url, {"title": "New"}, format="json").data["title"] == "New"
    change = {"images": [upload("3.jpg", photo_bytes())], "add_images": True, "remove_images": [photo_of(product).pk]}
    shown = client.patch(url, change).data
    assert ([image["name"] for image in shown["images"]], shown["category"]) == (["2.jpg", "3.jpg"], "Mugs")


def test_patch_reorders_photos_without_a_new_check(client, shop):
    product = make_product(shop, [photo_bytes() for _ in range(3)], status="clear")
    shown = client.patch(f"{PRODUCTS}{product.pk}/", {"image_order": [photo_of(product, 2).pk]}, format="json").data
    assert ([image["name"] for image in shown["images"]], shown["status"]) == (["3.jpg", "1.jpg", "2.jpg"], "clear")


@pytest.mark.parametrize(("method", "status"), [("patch", 404), ("post", 400), ("form", 404)])
def test_an_edit_that_races_a_deletion_does_not_bring_the_listing_back(client, shop, monkeypatch, method, status):
    product, store_photos = make_product(shop, sku="mug"), services.store_photos

    def delete_first(uploads):
        services.delete_products([product.pk])
        return store_photos(uploads)

    monkeypatch.setattr(services, "store_photos", delete_first)
    url = {"patch": f"{PRODUCTS}{product.pk}/", "post": PRODUCTS, "form": f"/listings/{product.pk}/edit/"}[method]
    response = (client.patch if method == "patch" else client.post)(url, {"sku": "mug", "title": "New"})
    assert (response.status_code, Product.objects.count()) == (status, 0)


def test_an_admin_names_the_merchant_and_a_merchant_cannot(client, client_as):
    admin = client_as("admin")
    assert post_product(admin).status_code == 400
    assert post_product(admin, merchant="New shop").data["merchant"] == "New shop"
    assert Merchant.objects.get(name="New shop").user is None
    assert post_product(client, merchant="New shop").status_code == 403
    assert post_product(client_as("moderator"), merchant="New shop").status_code == 403


def test_a_merchant_finds_nothing_of_another(client, client_as):
    other = client_as("merchant", "other").user.merchant
    product = make_product(other, title="Secret mug")
    job, photo = imported("sku,title\n1,Secret cap\n", other), photo_of(product)
    for query in {}, {"q": "secret"}, {"merchant": "other"}, {"sku": product.sku}:
        assert skus(client, **query) == []
    assert client.get(IMPORTS).json()["results"] == []
    one, its_import = f"{PRODUCTS}{product.pk}/", f"{IMPORTS}{job.pk}/"
    calls = [("get", one), ("patch", one), ("delete", one), ("post", f"{one}retry/")]
    calls += [("get", url) for url in (photo.url, photo.thumbnail_url, its_import, f"{its_import}problems/csv/")]
    calls += [("get", f"{its_import}problems/"), ("post", f"{its_import}stop/"), ("post", f"{its_import}absent/")]
    assert {getattr(client, method)(url).status_code for method, url in calls} == {404}
    assert client_as("moderator").get(photo.url).status_code == 200
    assert client_as("anonymous").get(photo.url).status_code == 401


def test_delete(client, client_as, shop):
    for who in client, client_as("moderator"):
        assert who.delete(f"{PRODUCTS}{make_product(shop).pk}/").status_code == 204
    assert not Product.objects.exists()


def test_pages_follow_the_cursor_in_a_fixed_number_of_queries(client, shop, django_assert_max_num_queries):
    for number in range(5):
        make_product(shop, sku=str(number))
    url, pages = f"{PRODUCTS}?page_size=2", []
    while url:
        with django_assert_max_num_queries(6) as captured:
            page = client.get(url).json()
        assert not any("COUNT(" in query["sql"] or "OFFSET" in query["sql"] for query in captured)
        pages.append([row["sku"] for row in page["results"]])
        url = page["next"]
    assert pages == [["4", "3"], ["2", "1"], ["0"]]


def test_a_cursor_that_we_did_not_give_is_no_server_error(client):
    assert client.get(IMPORTS, {"cursor": base64.b64encode(b"p=abc").decode()}).status_code == 404
    assert client.get(PRODUCTS, {"cursor": "abc"}).status_code == 400


@pytest.fixture(params=[0, 2000], ids=["by the index", "among the latest"])
def each_way_of_searching(request, monkeypatch):
    monkeypatch.setattr(search, "LATEST", request.param)
    monkeypatch.setattr(search, "LATEST_PAGES", 0)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"status": "clear"}, ["AB-12"]),
        ({"status": "retired"}, ["old"]),
        ({"q": "MUG"}, ["ab-123", "AB-12"]),
        ({"q": "blu mug"}, ["AB-12"]),
        ({"q": "café"}, ["ab-123"]),
        ({"q": "cafe"}, ["ab-123"]),
        ({"q": "ab-123"}, ["ab-123"]),
        ({"q": "963850"}, ["AB-12"]),
        ({"q": "茶壶"}, ["old"]),
        ({"q": "' & !:*"}, []),
        ({"sku": "AB-12"}, ["AB-12"]),
    ],
)
def test_filters_and_search(client, shop, each_way_of_searching, query, found):
    make_product(shop, sku="AB-12", title="Blue mug", gtin="96385074", status="clear")
    make_product(shop, sku="ab-123", title="CAFÉ mugs/cups")
    retire_products([make_product(shop, sku="old", title="红色茶壶套装", status="clear").pk])
    assert skus(client, **query) == found


@pytest.mark.parametrize(
    "title",
    ["İstanbul IŞIK", "ΟΔΟΣ ΑΘΗΝΑΣ", "हिन्दी किताब", "Rug 3 m²", "コーヒー・カップ", "M8x1.25 1e5x ½ inch"],
)
def test_a_listing_is_found_by_its_own_title(client, shop, each_way_of_searching, title):
    make_product(shop, sku="wanted", title=title)
    make_product(shop, sku="other", title="Mug")
    assert skus(client, q=title) == ["wanted"]


@pytest.mark.parametrize(
    ("title", "typed"),
    [("Crème brûlée", "creme brulee"), ("Cafe", "café"), ("Große Łódź Søren", "grosse lodz soren"), ("머그컵", "머그")],
)
def test_accents_make_no_difference_to_a_search(client, shop, each_way_of_searching, title, typed):
    make_product(shop, sku="wanted", title=title)
    make_product(shop, sku="other", title="Mug")
    assert skus(client, q=typed) == ["wanted"]


def test_search_reaches_past_the_latest_listings(client, shop, monkeypatch):
    monkeypatch.setattr(search, "LATEST", 1)
    monkeypatch.setattr(search, "LATEST_PAGES", 1)
    for number, title in enumerate(["Mug", "Mug", "Cap", "Cap", "Cap", "Mug"]):
        make_product(shop, sku=str(number), title=title)
    assert skus(client, q="mug", page_size=2) == ["5", "1"]


def test_search_reaches_past_titles_that_hold_the_letters_inside_a_word(client, shop, monkeypatch):
    monkeypatch.setattr(search, "CANDIDATE_PAGES", 1)
    for number, title in enumerate(["Men's cap", "Women's cap", "Women's cap", "Women's cap", "Women's cap"]):
        make_product(shop, sku=str(number), title=title)
    assert skus(client, q="men", page_size=2) == ["0"]


@pytest.mark.parametrize("size", [(96, 96), (2000, 1500)])
def test_a_token_gets_photos_as_fresh_jpegs_without_their_metadata(client, client_as, shop, size):
    exif, file = Image.Exif(), io.BytesIO()
    exif.get_ifd(0x8825)[1] = "N"
    Image.open(io.BytesIO(photo_bytes(size=size))).save(file, "JPEG", exif=exif, comment="hidden text")
    photo = photo_of(make_product(shop, [file.getvalue() + b"hidden text"]))
    headers = {"Authorization": f"Token {issue_token(user=client.user, name='test')[1]}", "Accept": "image/*"}
    for url, side in (photo.thumbnail_url, 320), (photo.url, 1600), (photo.url, 1600):
        response = client_as("anonymous").get(url, headers=headers)
        image = Image.open(io.BytesIO(response.content))
        assert (response["Content-Type"], image.width, dict(image.getexif())) == ("image/jpeg", min(side, size[0]), {})
        assert b"hidden text" not in response.content
        assert "private" in response["Cache-Control"]


def test_an_import_runs_in_the_background_and_ends_with_counts_and_problems(client):
    feed = table(("sku", "title"), ('=HYPERLINK("x")', "Formula"), ("", "No SKU"))
    started = client.post(IMPORTS, {"file": upload("feed.csv", feed)})
    assert (started.status_code, started.data["status"], Product.objects.count()) == (202, "running", 0)
    url = f"{IMPORTS}{finish(FeedImport.objects.get()).pk}/"
    ended = client.get(url).json()
    assert [ended[name] for name in ("status", "created", "failed", "skipped_rows")] == ["done", 1, 1, 1]
    assert len(client.get(f"{url}problems/").json()["results"]) == 2
    download = b"".join(client.get(f"{url}problems/csv/", headers={"Accept": "text/csv"})).decode("utf-8-sig")
    assert [(row["row"], row["sku"], row["cause"]) for row in csv.DictReader(io.StringIO(download))] == [
        ("2", '\'=HYPERLINK("x")', "The listing has no photo."),
        ("3", "", "The row has no SKU."),
    ]


@pytest.mark.parametrize("names", [["mug.jpg"], ["cap", "mug.jpg"]])
def test_loose_photos_are_an_import_too(client, names):
    client.post(IMPORTS, {"file": [upload(name, photo_bytes()) for name in names]})
    finish(FeedImport.objects.get())
    assert sorted(skus(client, status="pending")) == [name.removesuffix(".jpg") for name in names]


def test_a_damaged_zip_is_refused_at_once(client):
    response = client.post(IMPORTS, {"file": upload("a.zip", b"PK\x03\x04 and no more")})
    assert (response.status_code, FeedImport.objects.count()) == (400, 0)
    assert "ZIP is damaged" in response.json()["error"]["message"]


@pytest.mark.parametrize(("retire", "live"), [(True, 1), (False, 4)])
def test_a_full_sync_waits_for_its_answer(client, shop, retire, live):
    imported("sku,title\n1,A\n2,B\n3,C\n4,D\n", shop)
    client.post(IMPORTS, {"file": upload("feed.csv", b"sku,title\n1,A\n"), "full_sync": True})
    job = finish(FeedImport.objects.latest("pk"))
    assert client.get(f"{IMPORTS}{job.pk}/").data["to_retire"] == 3
    assert client.post(f"{IMPORTS}{job.pk}/absent/", {"retire": retire}, format="json").data["to_retire"] == 0
    assert (finish(job).status, Product.objects.live().count()) == ("done", live)


def test_the_samples_fill_only_an_empty_site_and_can_be_removed(client_as):
    admin, url = client_as("admin"), "/api/v1/sample-catalogue/"
    assert admin.post(url).data["count"] == Product.objects.filter(status="pending").count() > 20
    assert admin.post(url).status_code == 400
    real = make_product()
    admin.delete(url)
    assert (Product.objects.get(), Merchant.objects.get()) == (real, real.merchant)
