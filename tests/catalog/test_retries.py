"""Photos that fail, and what a retry makes of them."""

import pytest

from catalog.imports import services
from catalog.models import FeedImport, PhotoRetry, Product
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.catalog.helpers import finish, imported, photo_names, problems_of, start, table, zipped

pytestmark = pytest.mark.django_db


@pytest.fixture
def shop(user_as):
    return user_as("merchant").merchant


@pytest.fixture
def feed(server):
    def rows(*names, sku="mug"):
        photos = ((sku, "" if number else "Mug", f"{server.url}/{name}") for number, name in enumerate(names))
        return table(("Handle", "Title", "Image Src"), *photos)

    return rows


def retried(job):
    return finish(services.retry_import(job, user=None))


def test_a_retry_leaves_what_the_file_names_in_its_order(server, shop, feed):
    imported(feed("old"), shop)
    server.answers = {"/a": 404, "/c": [404, 404, photo_bytes()]}
    job = imported(feed("a", "b", "c"), shop)
    del server.answers["/a"]
    assert photo_names("mug") == ["old", "b"]
    again = retried(job)
    assert (photo_names("mug")[0], [row for row, *_ in problems_of(again)]) == ("old", [4])
    retried(again)
    assert (photo_names("mug"), len(server.requests["/b"])) == (["a", "b", "c"], 1)
    assert (Product.objects.get().retry_urls, PhotoRetry.objects.count()) == (None, 0)


def test_the_cover_takes_its_place_even_while_another_photo_still_fails(server, shop, feed):
    server.answers = {"/a": [404, photo_bytes()], "/c": 404}
    retried(imported(feed("a", "b", "c"), shop))
    assert photo_names("mug") == ["a", "b"]


def test_a_retry_keeps_the_photos_that_came_in_the_zip(server, shop):
    server.answers = {"/a": [404, photo_bytes()]}
    retried(imported(zipped({"p.csv": f"sku,image 1,image 2\nmug,{server.url}/a,b.jpg", "b.jpg": photo_bytes()}), shop))
    assert photo_names("mug") == ["a", "b.jpg"]


@pytest.mark.parametrize(("dead", "outcome"), [("c", "photo"), ("abc", "failed")])
def test_a_problem_names_the_row_that_holds_the_dead_url(server, shop, feed, dead, outcome):
    server.answers = {f"/{name}": 404 for name in dead}
    found = problems_of(imported(feed("a", "b", "c"), shop))
    assert [problem[:2] for problem in found] == [("abc".index(name) + 2, outcome) for name in dead]
    assert all(f"/{name}: the server answered 404" in cause for name, (*_, cause) in zip(dead, found, strict=True))


def test_a_product_keeps_its_first_fifty_photos_with_a_remark(server, shop, feed):
    ((row, _, cause),) = problems_of(imported(feed(*map(str, range(53))), shop))
    assert (photo_names("mug"), row, "first 50" in cause) == (list(map(str, range(50))), 52, True)
    assert len(server.requests) == 50


def test_a_retry_belongs_to_its_own_import(client_as, server, shop, feed):
    server.answers = {"/a": 404, "/b": 404}
    mugs, _, fine = (imported(feed(name, sku=name), shop) for name in "abc")
    server.answers, client = {}, client_as("merchant")
    assert ["Retry the failed" in client.get(job.get_absolute_url()).text for job in (mugs, fine)] == [True, False]
    assert client.post(f"/api/v1/imports/{fine.pk}/retry/").status_code == 400
    client.post(f"/imports/{mugs.pk}/act/", {"action": "retry"})
    finish(FeedImport.objects.latest("pk"))
    assert (photo_names("a"), photo_names("b")) == (["a"], [])


def test_the_operators_retry_of_one_merchants_listing_leaves_the_others(server):
    server.answers = {"/a": 404}
    job = imported(f"merchant,sku,images\nAnn,1,{server.url}/a\nBob,1,{server.url}/a\n", None)
    server.answers = {}
    finish(services.retry_product(product=make_merchant("Ann").products.get(), user=None))
    assert (retried(job).updated, Product.objects.filter(status="pending").count()) == (1, 2)


@pytest.mark.parametrize("newer", ["upload", "import"])
def test_a_retry_gives_way_to_anything_newer_than_its_import(server, shop, feed, newer):
    server.answers = {"/a": [404, photo_bytes()]}
    job = imported(feed("a"), shop)
    later = start(feed("1.jpg"), shop) if newer == "import" else None
    retry = services.retry_import(job, user=None)
    if not later:
        make_product(shop, sku="mug")
    finish(retry)
    if later:
        finish(later)
    assert photo_names("mug") == ["1.jpg"]


def test_an_import_in_which_no_listing_got_a_photo_says_so(server, shop, feed):
    assert imported("sku,title\n1,Mug\n", shop).got_no_photo
    assert not imported(feed("a"), shop).got_no_photo
    assert not imported("sku,title\nmug,Big mug\n1,Cap\n", shop).got_no_photo
    server.answers = {"/a": 404}
    assert imported(feed("a"), shop).got_no_photo
