"""The merchant's pages in Chromium. The tests do the workers' part."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from catalog.imports.services import stop_import
from catalog.models import FeedImport, Product
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.catalog.helpers import finish, imported, photo_names, start, zipped

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def shop(user_as):
    return user_as("merchant").merchant


@pytest.fixture
def page(live_server, new_page, client_as):
    page = new_page(base_url=live_server.url)
    session = client_as("merchant").cookies[settings.SESSION_COOKIE_NAME].value
    page.context.add_cookies([{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": live_server.url}])
    yield page
    page.goto("about:blank")  # Ends the polling before the database is emptied.


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [folder / name for name in files]


def drop(page, *paths):
    """A real drag from the desktop, which alone gives the page folders to walk."""
    session = page.context.new_cdp_session(page)
    box = page.locator(".drop-zone").bounding_box()
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data})


def test_adding_a_listing_and_watching_its_state(page, shop, tmp_path):
    make_product(shop, sku="taken")
    page.goto("/listings/new/")
    drop(page, *write(tmp_path, {"front.jpg": photo_bytes(), "unwanted.jpg": photo_bytes(), "page.jpg": b"<html>"}))
    page.get_by_role("button", name="Remove unwanted.jpg").click()
    page.get_by_label("Title").fill("Blue mug")
    page.get_by_label("SKU").fill("taken")
    page.get_by_role("button", name="Add the listing").click()
    expect(page.get_by_text("already has this SKU")).to_be_visible()

    page.get_by_label("SKU").fill("mug")  # The photos are still chosen.
    page.get_by_role("button", name="Add the listing").click()
    expect(page.get_by_text("page.jpg: the file is a web page")).to_be_visible()
    assert Product.objects.get(sku="mug").images.get().name == "front.jpg"
    expect(page.get_by_text("Being checked")).to_be_visible()
    page.evaluate("window.notReloaded = true")
    Product.objects.update(status="clear")
    expect(page.get_by_text("All clear")).to_be_visible()
    assert page.evaluate("window.notReloaded")


def test_the_list_updates_searches_and_deletes(page, shop):
    make_product(shop, title="Blue mug")
    make_product(shop, title="Red cap")
    page.goto("/listings/")
    Product.objects.filter(title="Red cap").update(status="in_review")
    expect(page.get_by_role("row", name="Red cap")).to_contain_text("With a moderator")
    page.get_by_role("searchbox").fill("mug")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_label("Select all").check()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete the selected").click()
    expect(page.get_by_text("Deleted 1 listing.")).to_be_visible()
    assert Product.objects.get().title == "Red cap"


@pytest.mark.parametrize("how", ["dropped", "chosen"])
def test_importing_a_folder(page, tmp_path, how):
    files = {f"loose {number}.jpg": photo_bytes() for number in range(110 if how == "dropped" else 1)}
    files |= {"茶壶/1.jpg": photo_bytes(), "茶壶/2.jpg": photo_bytes(), "茶壶/.DS_Store": b"x", "empty.jpg": b""}
    write(tmp_path / "Spring", files)
    page.goto("/imports/")
    if how == "dropped":
        drop(page, tmp_path / "Spring")
    else:
        page.get_by_label("Choose a folder").set_input_files(tmp_path / "Spring")
    expect(page.locator("[data-chosen]")).to_contain_text(f"Spring ({len(files) - 1} files")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Waiting to start")).to_be_visible()
    finish(FeedImport.objects.get())
    expect(page.get_by_text("empty.jpg: the file is empty")).to_be_visible()
    assert (Product.objects.count(), Product.objects.get(sku="茶壶").images.count()) == (len(files) - 2, 2)


def test_a_photo_of_an_own_listing_is_pointed_out_before_saving(page, shop, tmp_path):
    mug = make_product(shop, [photo_bytes(2), photo_bytes(1)], title="My first mug")
    page.goto("/listings/new/")
    page.set_input_files("[name=images]", write(tmp_path, {"again.jpg": photo_bytes(1)}))
    shown = page.get_by_role("link", name="My first mug").locator("img")
    expect(shown).to_have_attribute("src", photo_of(mug, 1).thumbnail_url)  # The one that matched, not the cover.
    page.get_by_role("button", name="Remove again.jpg").click()
    expect(page.get_by_role("link", name="My first mug")).to_have_count(0)


def test_the_preview_follows_the_columns_as_they_are_chosen(page, shop, server, tmp_path):
    feed = f"Nummer;Koodi;Nimike;Kuva\n17;A1;Grüne Tasse;{server.url}/a.jpg\n".encode("cp1252")
    page.goto("/imports/")
    drop(page, *write(tmp_path, {"tuotteet.csv": feed}))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Waiting to start")).to_be_visible()
    job = finish(FeedImport.objects.get())
    page.get_by_role("radio", name="Western European (Windows) 17;A1;Grüne Tasse").check()
    page.get_by_role("button", name="Read it like this").click()
    expect(page.get_by_text("Waiting to start")).to_be_visible()
    finish(job)

    preview = page.get_by_role("region", name="The first listings")
    expect(preview).to_contain_text("Grüne Tasse SKU 17")
    expect(preview.locator("img")).to_have_js_property("naturalWidth", 96)
    page.get_by_label("Nummer").select_option("ignore")
    expect(preview).to_contain_text("Choose the column that holds the SKU")
    expect(page.get_by_role("button", name="Import like this")).to_be_disabled()
    for name in "Nummer", "Koodi":  # The second takes it from the first.
        page.get_by_label(name).select_option("sku")
    expect(preview).to_contain_text("Grüne Tasse SKU A1")
    assert not Product.objects.exists()
    page.get_by_role("button", name="Import like this").click()
    expect(page.get_by_text("Waiting to start")).to_be_visible()
    finish(job)
    expect(page.get_by_text("1 product in 1 row")).to_be_visible()
    assert (Product.objects.get().title, photo_names("A1")) == ("Grüne Tasse", ["a.jpg"])


def test_a_dropped_folder_that_would_replace_photos_shows_them_first(page, shop, tmp_path):
    imported(zipped({"teapot/a.jpg": photo_bytes(), "teapot/b.jpg": photo_bytes()}), shop)
    write(tmp_path, {"kettle/a.jpg": photo_bytes(), "kettle/b.jpg": photo_bytes()})
    page.goto("/imports/")
    drop(page, tmp_path / "kettle", *write(tmp_path, {"more.zip": zipped({"cap.jpg": photo_bytes()})}))
    expect(page.locator("[data-chosen]")).to_contain_text("3 files")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Waiting to start")).to_be_visible()
    job = finish(FeedImport.objects.latest("pk"))
    expect(page.get_by_role("img", name="A photo that a would lose")).to_have_js_property("naturalWidth", 96)
    page.get_by_role("button", name="Import like this").click()
    expect(page.get_by_text("Waiting to start")).to_be_visible()
    assert (finish(job).created, job.updated, photo_names("kettle")) == (2, 0, ["a.jpg", "b.jpg"])


def test_the_list_of_imports_follows_one_that_is_stopped(page, shop):
    job = start("sku,title\n1,Mug\n", shop)
    page.goto("/imports/")
    expect(page.get_by_role("row", name="feed")).to_contain_text("Running")
    stop_import(job)
    expect(page.get_by_role("row", name="feed")).to_contain_text("Stopped")


def test_photos_are_reordered_by_dragging_and_by_keyboard(page, shop, tmp_path):
    product = make_product(shop, [photo_bytes() for _ in range(3)], sku="mug")
    page.goto(f"/listings/{product.pk}/edit/")
    drop(page, *write(tmp_path, {"front.jpg": photo_bytes(), "back.jpg": photo_bytes()}))
    page.get_by_role("button", name="Move back.jpg", exact=True).focus()
    for key in "Home", "ArrowRight":
        page.keyboard.press(key)
    expect(page.get_by_text("back.jpg is photo 2 of 5.")).to_be_attached()
    page.get_by_role("img", name="3.jpg").drag_to(page.get_by_role("img", name="1.jpg"))
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert photo_names("mug") == ["3.jpg", "1.jpg", "back.jpg", "2.jpg", "front.jpg"]


def test_after_back_the_last_listings_photos_are_not_saved_with_the_next(page, shop, tmp_path):
    def add(sku):
        page.get_by_label("Title").fill(sku)
        page.get_by_label("SKU").fill(sku)
        page.get_by_role("button", name="Add the listing").click()

    page.goto("/listings/new/")
    page.set_input_files("[name=images]", write(tmp_path, {"mug.jpg": photo_bytes()}))
    add("mug")
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.go_back()
    add("cap")
    expect(page.get_by_text("Add at least one photo")).to_be_visible()
    assert Product.objects.count() == 1
