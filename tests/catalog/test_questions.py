"""An import that asks: through the API and the page, and what is remembered."""

import json

import pytest

from catalog.models import FeedImport, ImportItem, ImportQuestion, Photo, Product
from tests.catalog.factories import make_merchant, photo_bytes
from tests.catalog.helpers import answered, finish, imported, live_skus, photo_names, upload, zipped

IMPORTS = "/api/v1/imports/"
pytestmark = pytest.mark.django_db


@pytest.fixture
def client(client_as):
    return client_as("merchant")


@pytest.fixture
def shop(client):
    return client.user.merchant


@pytest.fixture
def feed(server):
    return f"Nummer,Koodi,Nimike,Kuva\n17,A1,Blue mug,{server.url}/a.jpg\n".encode()


def test_nothing_is_saved_until_the_question_is_answered(client, shop, feed, server):
    job = imported(feed, shop)
    asked = client.get(f"{IMPORTS}{job.pk}/").json()
    assert (asked["status"], asked["question"]["about"]) == ("needs_answer", "columns")
    assert asked["question"]["columns"][2] == {"name": "Nimike", "role": "title", "examples": ["Blue mug"]}
    assert asked["question"]["listings"] == [
        {"sku": "17", "details": {"title": "Blue mug"}, "photos": [f"{server.url}/a.jpg"]}
    ]
    assert not any(model.objects.exists() for model in (Product, Photo, ImportItem))

    url = f"{IMPORTS}{job.pk}/answer/"
    for wrong in {"Colour": "sku"}, {"Koodi": "colour"}, {"Nummer": "ignore"}, ["sku"]:
        assert client.post(url, {"columns": wrong}, format="json").status_code == 400
    assert client.post(url, {"columns": {"Koodi": "sku"}}, format="json").json()["status"] == "running"
    assert (finish(job).status, photo_names("A1"), ImportQuestion.objects.count()) == ("done", ["a.jpg"], 0)
    assert client.post(url, {}, format="json").status_code == 400


def test_the_answer_is_remembered_for_that_merchant_and_header(shop, feed):
    answered(imported(feed, shop), columns={"Koodi": "sku"})
    assert (imported(feed.replace(b"A1", b"B2"), shop).status, live_skus()) == ("done", ["A1", "B2"])
    assert imported(feed, make_merchant()).status == "needs_answer"
    assert imported(feed.replace(b"Kuva", b"Kuvat"), shop).status == "needs_answer"


def test_a_preview_shows_the_remembered_answer_and_lets_it_be_changed(client, shop, feed):
    answered(imported(feed, shop), columns={"Koodi": "sku"})
    job = imported(feed, shop, preview=True)
    assert client.get(f"{IMPORTS}{job.pk}/").json()["question"]["listings"][0]["sku"] == "A1"
    answered(job, columns={"Nummer": "sku"})
    assert imported(feed, shop).unchanged == 1
    assert live_skus() == ["17", "A1"]


@pytest.mark.parametrize(
    "known", ["sku,title\n1,Mug\n", "<rss><item><id>1</id></item></rss>", zipped({"1.jpg": photo_bytes()})]
)
def test_a_known_file_is_previewed_only_on_request(shop, known):
    job = imported(known, shop, preview=True)
    assert (job.status, answered(job).created, imported(known, shop).unchanged) == ("needs_answer", 1, 1)


def test_a_remembered_encoding_never_garbles_a_later_file_in_utf_8(client, shop):
    job = imported("sku,title\n1,马克杯\n".encode("gb18030"), shop)
    assert client.post(f"{IMPORTS}{job.pk}/answer/", {}, format="json").status_code == 400
    answered(job, encoding="gb18030")
    imported("sku,title\n2,茶壶\n".encode("gb18030"), shop)
    imported("sku,title\n3,水壶\n", shop)
    assert list(Product.objects.order_by("sku").values_list("title", flat=True)) == ["马克杯", "茶壶", "水壶"]


@pytest.mark.parametrize("with_upload", [True, False])
def test_several_questions_can_be_answered_at_once(client, with_upload):
    reply = {"encoding": "cp1252", "columns": json.dumps({"Numéro": "sku", "Libellé": "title"})}
    file = upload("a.csv", "Libellé;Numéro\nCafé;7\n".encode("cp1252"))
    client.post(IMPORTS, {"file": file} | (reply if with_upload else {}))
    job = finish(FeedImport.objects.get())
    if not with_upload:
        client.post(f"{IMPORTS}{job.pk}/answer/", reply)
    assert (finish(job).status, Product.objects.get(sku="7").title) == ("done", "Café")


def test_a_misspelled_column_is_asked_about_even_in_a_known_file(client):
    client.post(IMPORTS, {"file": upload("a.csv", b"sku,title,code\n1,Mug,A\n"), "columns": '{"kode": "sku"}'})
    job = finish(FeedImport.objects.get())
    assert client.get(f"{IMPORTS}{job.pk}/").json()["question"]["doubts"] == ["There is no column “kode”."]


def test_an_unanswered_import_can_be_stopped_and_gives_way_to_the_same_file(client, shop, feed):
    first, second = imported(feed, shop), imported(feed, shop)
    assert client.post(f"{IMPORTS}{second.pk}/stop/").json()["stopped"]
    assert (finish(first).is_stopped, ImportQuestion.objects.count()) == (True, 0)
    page = client.get("/imports/").text
    assert (page.count(">Stopped<"), "Failed" in page) == (2, False)


def test_another_merchant_can_neither_see_nor_answer_it(client, feed):
    job = imported(feed, make_merchant())
    for url in f"{IMPORTS}{job.pk}/answer/", f"{IMPORTS}{job.pk}/retry/", f"/imports/{job.pk}/answer/":
        assert client.post(url).status_code == 404


def test_the_page_keeps_the_files_text_as_text_and_refuses_a_stale_answer(client, shop):
    job = imported("<b>x,<i>y\nA1,<img src=x> mug\n".replace("<b>", "a<b>"), shop)
    page = client.get(job.get_absolute_url()).text
    assert ("&lt;img src=x&gt;" in page, "<img src=x>" in page, "<i>" in page) == (True, False, False)
    client.post(f"/imports/{job.pk}/answer/", {"question": "an earlier one"})
    assert finish(job).status == "needs_answer"


def test_the_preview_keeps_to_the_rules_for_photo_urls(client, shop, feed, server, settings):
    settings.FETCH_PRIVATE_HOSTS = []
    assert "private network" in client.get(imported(feed, shop).get_absolute_url()).text
    assert not server.requests
